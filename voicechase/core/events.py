"""Events are facts. Wording them is a separate step, so detail, secrets and "why" all work from the same record."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import msgspec


class Grain(IntEnum):
    """How finely a report is told. A reply uses the finest grain that fits its length."""

    FULL = 0
    EXACT = 1
    GROUPED = 2
    GIST = 3


class Fact(msgspec.Struct, frozen=True, array_like=True):
    value: Any
    count: int = 1
    """What a verb or noun agrees with."""
    owners: tuple[str, ...] = ()
    """The creatures whose figure this is. It goes unsaid if any of them is secret."""


class Figure(NamedTuple):
    """Marks a value as a figure of the creatures in the event's `who`."""

    value: Any


class Event(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: str
    facts: dict[str, Fact] = {}
    grains: tuple[int, ...] = ()
    """The grains that it is told at; empty for all."""


def as_fact(value: Any) -> Fact:
    if isinstance(value, Fact):
        return value
    return Fact(value, len(value) if isinstance(value, list) else value if type(value) is int else 1)


def event(kind: str, /, **facts: Any) -> Event:
    return Event(kind, {name: as_fact(value) for name, value in facts.items()})


class Refusal(Exception):
    """The command cannot be carried out. Nothing changes."""

    def __init__(self, reason: Event, can_overrule: bool = False) -> None:
        self.reason = reason
        self.can_overrule = can_overrule


class Ask(Exception):
    """The command lacks something. Nothing changes until an answer fills `slot`."""

    def __init__(
        self, question: Event, slot: str, expects: str, options: Sequence[Any] = (), replacing: Any = None
    ) -> None:
        self.question = question
        self.slot = slot
        self.expects = expects
        self.options = options
        self.replacing = replacing
