"""Checks the tables of an event file."""

from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

import msgspec

from voicechase.core.naming import read_names
from voicechase.core.wording import listed
from voicechase.files.reading import plain_error
from voicechase.problem import Problem
from voicechase.rules.challenge.state import Happening

MAX_ENTRIES = 100
SECTIONS = ("event", "trigger", "route")


class EventFile(NamedTuple):
    table: list[Happening]
    triggers: list[Happening]
    route: list[Happening]


def read_event_file(file_name: str, tables: dict[str, Any]) -> EventFile:
    sections: dict[str, list[Happening]] = {section: [] for section in SECTIONS}
    for heading, entries in tables.items():
        section = heading.removesuffix("s")
        if section in ("name", "title") and isinstance(entries, str):
            continue
        if section not in SECTIONS:
            raise Problem(f"{file_name} has a part called {heading}, and I know only {listed(SECTIONS)}.")
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise Problem(f"{file_name}: head each {section} with double square brackets.")
        if len(entries) + len(sections[section]) > MAX_ENTRIES:
            raise Problem(f"{file_name} has more than the limit of {MAX_ENTRIES} entries under {section}.")
        for entry in entries:
            place = f"{file_name}, {section} {len(sections[section]) + 1}"
            sections[section].append(_read_entry(place, section, entry))
    if not any(sections.values()):
        raise Problem(f"{file_name} has no events, triggers or route.")
    return EventFile(*sections.values())


def _read_entry(place: str, section: str, entry: dict[str, Any]) -> Happening:
    hints = get_type_hints(Happening)
    for field, value in entry.items():
        if field not in hints:
            raise Problem(f"{place}: there is no field called {field}.")
        if get_origin(hints[field]) is Literal:
            entry[field] = str(value).lower()
            if entry[field] not in get_args(hints[field]):
                raise Problem(f"{place}: {field} must be {listed(get_args(hints[field]), 'or')}.")
    try:
        happening = msgspec.convert(entry, Happening, strict=False)
    except msgspec.ValidationError as error:
        raise Problem(f"{place}{plain_error(error)}.") from error
    timed = [happening.round, happening.points].count(None) < 2
    if section == "trigger" and (happening.round is None) == (happening.points is None):
        raise Problem(f"{place}: a trigger needs either a round or points.")
    if section != "trigger" and timed:
        raise Problem(f"{place}: only a trigger has a round or points.")
    if section != "event" and not (happening.name or happening.text):
        raise Problem(f"{place}: it needs a name or a text.")
    if happening.joins and not all(newcomer.how_many for newcomer in read_names(happening.joins, ())):
        raise Problem(f"{place}: joins must say how many.")
    return happening
