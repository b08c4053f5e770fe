"""What a session remembers. These are saved, so a change to them is a change to the save format."""

from typing import Any

import msgspec

from voicechase.core.events import Event
from voicechase.language.command import Command


class Attempt(msgspec.Struct, frozen=True, omit_defaults=True):
    """Commands to carry out together, or not at all."""

    commands: tuple[Command, ...] = ()
    anyway: bool = False
    replaces: bool = False
    """It corrects the latest change."""


class Question(msgspec.Struct, frozen=True, omit_defaults=True):
    asked: Event
    expects: str
    attempt: Attempt = Attempt()
    place: int = 0
    """Which of the attempt's commands the answer goes into."""
    slot: str = ""
    options: list[Any] = []
    replacing: Any = None
    rivals: list[Attempt] = []
    """Whole attempts to choose between, one for each option."""


class Step(msgspec.Struct, frozen=True, omit_defaults=True):
    """One change to the game."""

    snapshot: msgspec.Raw = msgspec.Raw(b"{}")
    heard: str = ""
    attempt: Attempt = Attempt()
    events: list[Event] = []
    actors: list[str] = []
    secrets: list[str] = []
    question: Question | None = None
    loaded: int = 0
    """The step that this one is a loaded copy of."""
    starts_chase: bool = False

    @property
    def starts_round(self) -> bool:
        return self.starts_chase or any(event.kind == "round" for event in self.events)
