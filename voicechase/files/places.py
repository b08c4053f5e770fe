"""Where the project's data and the user's data live."""

import os
from pathlib import Path

import platformdirs


def bundled(folder: str) -> Path:
    """`grammars` or `models`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder


def home() -> Path:
    return Path(os.environ.get("VOICECHASE_HOME") or platformdirs.user_data_dir("voicechase"))
