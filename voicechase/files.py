"""Where the project's data and the user's data live, and how a user's file is read."""

import hashlib
import io
import json
import os
import pickle
import tomllib
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import platformdirs

from voicechase.problem import Problem

MAX_FILE_BYTES = 1_000_000
T = TypeVar("T")
_BIDI = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_PLAIN_WORDS = {
    " | null": "",
    "`int`": "a whole number",
    "`float`": "a fraction",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    ">=": "of at least",
    "<=": "of at most",
    "Object contains unknown field": "there is no field called",
    "Invalid enum value": "I do not know the value",
}


def bundled(folder: str) -> Path:
    """`grammars` or `models`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def home() -> Path:
    return Path(os.environ.get("VOICECHASE_HOME") or platformdirs.user_data_dir("voicechase"))


@cache
def _language_code() -> bytes:
    paths = [*sorted(Path(__file__).parent.glob("language/*.py")), bundled("grammars") / "en" / "words.toml"]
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


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise Problem(f"{path.name} is larger than the limit of 1 megabyte.")
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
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


def plain_error(error: Exception) -> str:
    """msgspec's complaint about a field, in plain words, to follow the name of the place."""
    cause, _, field = str(error).partition(" - at `$.")
    for jargon, plain in _PLAIN_WORDS.items():
        cause = cause.replace(jargon, plain)
    cause = cause.replace("`", "").replace("Expected", "expected")
    return f", {field.rstrip('`')}: {cause}" if field else f": {cause}"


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


def plain_line(text: str) -> str:
    """One line with no control characters, so that nobody's text can steer a terminal."""
    return " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") or c in _BIDI else c for c in text).split())
