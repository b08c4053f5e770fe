"""Finds the files of events: ours, those in the home folder, and those named on the command line."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from voicechase import rules
from voicechase.core.naming import key_of
from voicechase.core.play import Shelf
from voicechase.files.reading import read_toml
from voicechase.problem import Problem


def _read(path: Path) -> tuple[str, dict[str, Any]]:
    return path.name, read_toml(path)


def stock_shelf(home: Path, named: Sequence[Path]) -> tuple[Shelf, list[str]]:
    """The shelf, and what is wrong with any of the GM's own files."""
    ours = sorted(Path(rules.__file__).parent.glob("*/tables/*.toml"))
    theirs = [*sorted(home.glob("events/*.toml", case_sensitive=False)), *named]
    faults = []
    for path in theirs:
        try:
            for system in rules.RULEBOOK.systems.values():
                system.check_file(*_read(path))
        except Problem as problem:
            faults.append(str(problem))
    return {key_of(path.stem): partial(_read, path) for path in [*ours, *theirs] if key_of(path.stem)}, faults
