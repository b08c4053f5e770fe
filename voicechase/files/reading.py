"""Reading the files that users write, with faults in plain words."""

import io
import json
import tomllib
from pathlib import Path
from typing import Any

from voicechase.problem import Problem

MAX_FILE_BYTES = 1_000_000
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
