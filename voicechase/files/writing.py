"""Writing a file whole, and keeping on disk what is slow to build."""

import hashlib
import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

import platformdirs

from voicechase.files.places import bundled

T = TypeVar("T")


@cache
def _language_code() -> bytes:
    paths = [*sorted(Path(__file__).parents[1].glob("language/*.py")), bundled("grammars") / "en" / "words.toml"]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).digest()


def cached(name: str, inputs: bytes, build: Callable[[], T]) -> T:
    """What `build` gives, kept on disk for as long as `inputs` and the code that reads grammars stay the same."""
    stamp = hashlib.sha256(_language_code() + inputs).digest()
    path = platformdirs.user_cache_path("voicechase") / f"{name}.pickle"
    with suppress(Exception):
        kept = path.read_bytes()
        if kept.startswith(stamp):
            return cast(T, pickle.loads(kept[len(stamp) :]))
    built = build()
    with suppress(OSError):
        write_whole(path, stamp + pickle.dumps(built))
    return built


def write_whole(path: Path, data: bytes) -> None:
    """A reader sees the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
