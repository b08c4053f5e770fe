"""Where the project's data and the user's data live, and how a user's file is read."""

import json
import os
import tomllib
from pathlib import Path
from typing import Any

import platformdirs

from voicechase.problem import Problem

MAX_FILE_BYTES = 1_000_000


def bundled(folder: str) -> Path:
    """`grammars` or `models`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def home() -> Path:
    return Path(os.environ.get("VOICECHASE_HOME") or platformdirs.user_data_dir("voicechase"))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise Problem(f"{path.name} is larger than the limit of 1 megabyte.")
        return data.decode(json.detect_encoding(data))
    except OSError as error:
        raise Problem(f"I cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise Problem(f"{path.name} is not UTF-8 text, so save it again as UTF-8.") from error


def read_toml(path: Path) -> dict[str, Any]:
    """The file's tables, with keys as `field_name` writes them."""
    try:
        return dict(_tidy(tomllib.loads(read_text(path)), path))
    except (ValueError, RecursionError) as error:
        raise Problem(f"{path.name} is not valid TOML: {error}.") from error


def field_name(heading: str) -> str:
    return "_".join(heading.casefold().replace("-", " ").replace("_", " ").split())


def _tidy(value: Any, path: Path) -> Any:
    if isinstance(value, dict):
        tidy = {field_name(key): _tidy(item, path) for key, item in value.items()}
        if len(tidy) < len(value):
            raise Problem(f"{path.name} gives one key twice, in different spellings.")
        return tidy
    if isinstance(value, list):
        return [_tidy(item, path) for item in value]
    return value.strip() if isinstance(value, str) else value
