"""Reads characters from CSV, as a spreadsheet saves it, or from TOML."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from voicechase.core.creature import MEASURES
from voicechase.core.game import MAX_CREATURES
from voicechase.core.naming import key_of
from voicechase.files.reading import field_name, read_text, read_toml
from voicechase.problem import Problem

HEADINGS = {
    "name": "name character character_name creature pc",
    "speed": "speed walking_speed movement",
    "hp": "hp hit_points hitpoints health current_hp",
    "max_hp": "max_hp hp_max maximum_hp max_hit_points",
    "armour": "ac armour armor armour_class armor_class",
    "stealth": "stealth",
    "perception": "perception",
    "constitution": "con constitution",
    "action_score": "action_score as",
    "attribute": "attribute",
    "weapon": "weapon usual_weapon",
    "nicknames": "nickname nicknames",
    "secret": "secret",
    "player": "party in_party",
}
FIELDS = {heading: field for field, headings in HEADINGS.items() for heading in headings.split()}
TRUTHS = dict.fromkeys(("yes", "y", "true", "x", "1"), True) | dict.fromkeys(("no", "n", "false", "0"), False)
_FOOTNOTE = re.compile(r"#.*|(totals?|sum|average):?", re.IGNORECASE)
Row = tuple[str, list[tuple[str, Any]]]
"""Where in the file it is, and its headings with their values."""


class Party(NamedTuple):
    members: list[dict[str, Any]]
    skipped_columns: list[str]


def read_party(path: Path, weapons: Mapping[str, str]) -> Party:
    """`weapons` gives our name for each way of writing one."""
    members: dict[str, dict[str, Any]] = {}
    skipped: dict[str, None] = {}
    for place, cells in _toml_rows(path) if path.suffix.lower() == ".toml" else _csv_rows(path):
        member: dict[str, Any] = {}
        for heading, value in cells:
            text = " ".join((", ".join(map(str, value)) if isinstance(value, list) else str(value)).split())
            if not (field := _field(heading)):
                skipped |= {heading: None} if heading and text else {}
            elif field in member:
                raise Problem(f"{place} gives {field} twice.")
            elif text not in ("", "-", "–", "—"):
                member[field] = _value(f"{place}: {heading.strip()}", field, text, weapons)
        key = key_of(member.get("name", ""))
        if not key:
            raise Problem(f"{place} has no name.")
        if key in members:
            raise Problem(f"{place} repeats the name {member['name']}.")
        if full := member.get("max_hp", member.get("hp")):
            member |= {"max_hp": max(full, member.get("hp", 0)), "hp": member.get("hp", full)}
        members[key] = {"player": True} | member
        if len(members) > MAX_CREATURES:
            raise Problem(f"{path.name} has more than the limit of {MAX_CREATURES} characters.")
    if not members:
        raise Problem(f"{path.name} has no characters in it.")
    return Party(list(members.values()), list(skipped))


def _field(heading: str) -> str | None:
    bare = field_name(re.sub(r"\(.*\)|[.:]", " ", heading))
    return FIELDS.get(re.sub("_(mod|modifier|bonus|ft|feet)$", "", bare))


def _value(place: str, field: str, text: str, weapons: Mapping[str, str]) -> Any:
    if field in MEASURES:
        allowed = MEASURES[field].allowed
        found = re.fullmatch(r"'?([-+−–]?) ?(\d{1,6})(?:[.,]0{1,2})? ?(?:ft\.?|feet|'|hp)?", text, re.IGNORECASE)
        number = found and int(found[2]) * (1 if found[1] in "+" else -1)
        if number is None or number not in allowed or (field == "hp" and not number):
            raise Problem(f"{place} must be a whole number from {allowed[0] or int(field == 'hp')} to {allowed[-1]}.")
        if field == "constitution" and number > 7 and found and not found[1]:
            raise Problem(f"{place} looks like a score, so write its modifier with a sign, such as +2.")
        return number
    if field in ("secret", "player"):
        if text.lower() not in TRUTHS:
            raise Problem(f"{place} must be yes or no.")
        return TRUTHS[text.lower()]
    if field == "weapon":
        if key_of(text) not in weapons:
            raise Problem(f"{place} is {text}, which is no weapon or spell that I know.")
        return weapons[key_of(text)]
    return [name.strip() for name in re.split("[,;/]", text) if key_of(name)] if field == "nicknames" else text


def _csv_rows(path: Path) -> Iterator[Row]:
    """The header is the first row with a name column, and the separator is the one that shows most known columns."""
    text = read_text(path)
    try:
        tables = [list(csv.reader(io.StringIO(text, newline=""), delimiter=d, skipinitialspace=True)) for d in ",;\t"]
    except csv.Error as error:
        raise Problem(f"{path.name} is not valid CSV: {error}.") from error
    headers = [
        (sum(bool(_field(cell)) for cell in row), -place, table)
        for table in tables
        for place, row in enumerate(table[:20])
        if "name" in map(_field, row)
    ]
    if not headers:
        raise Problem(f"{path.name} has no header row with a column called name.")
    _, above, table = max(headers, key=lambda header: header[:2])
    header = table[-above]
    for number, row in enumerate(table[1 - above :], 2 - above):
        if any(cell.strip() for cell in row[len(header) :]):
            raise Problem(f"{path.name}, row {number} has more cells than the header.")
        if any(cell.strip() for cell in row) and row != header and not _FOOTNOTE.fullmatch(row[0].strip()):
            yield f"{path.name}, row {number}", list(zip(header, row, strict=False))


def _toml_rows(path: Path) -> Iterator[Row]:
    for heading, entries in read_toml(path).items():
        if isinstance(entries, dict):
            # A table for each character, headed by the name, perhaps inside one for the whole party.
            nested = all(isinstance(entry, dict) for entry in entries.values()) and entries
            tables = entries if nested else {heading: entries}
            entries = [{"name": name.replace("_", " ").title()} | table for name, table in tables.items()]
        for number, entry in enumerate(entries if isinstance(entries, list) else [], 1):
            if not isinstance(entry, dict):
                entry = {"name": entry}
            yield f"{path.name}, {heading} {number}", list(entry.items())
