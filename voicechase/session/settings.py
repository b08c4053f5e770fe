"""How the GM likes the sidekick to speak. Kept in settings.toml, which may be edited."""

from pathlib import Path
from typing import Annotated

import msgspec

from voicechase.core.wording import Detail
from voicechase.files.reading import plain_error, read_toml
from voicechase.files.writing import write_whole
from voicechase.problem import Problem

FILE_NAME = "settings.toml"
RATES = range(80, 451)
VOLUMES = range(10, 101)


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rate: Annotated[int, msgspec.Meta(ge=RATES[0], le=RATES[-1])] = 185
    volume: Annotated[int, msgspec.Meta(ge=VOLUMES[0], le=VOLUMES[-1])] = 70
    voice: Annotated[int, msgspec.Meta(ge=0)] = 0
    detail: Detail = "normal"
    narration: bool = False
    headphones: bool = False
    me: str = ""


def read_settings(path: Path) -> Settings:
    if not path.exists():
        return Settings()
    table = {name: value.lower() if isinstance(value, str) else value for name, value in read_toml(path).items()}
    try:
        return msgspec.convert(table, Settings, strict=False)
    except msgspec.ValidationError as error:
        raise Problem(f"{path.name}{plain_error(error)}.") from error


def write_settings(path: Path, settings: Settings) -> None:
    import tomli_w

    # A file that cannot be read holds someone's edits, so it is left for them to mend.
    read_settings(path)
    try:
        write_whole(path, tomli_w.dumps(msgspec.to_builtins(settings)).encode())
    except OSError as error:
        raise Problem(f"I cannot write {path.name}: {error.strerror}.") from error
