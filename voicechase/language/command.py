"""What the parser gives."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from voicechase.language.grammar import Block

SAME = "@same"
"""The value of a pronoun: the subject of the command before."""


class Command(msgspec.Struct, frozen=True):
    intent: str
    slots: dict[str, list[Any]] = {}
    """A slot has one value for each time the sentence filled it."""

    def replacing(self, slot: str, values: list[Any]) -> "Command":
        return Command(self.intent, self.slots | {slot: values})


class Reading(NamedTuple):
    """One way to understand an utterance. The cheapest is the likeliest."""

    commands: tuple[Command, ...] = ()
    cost: float = 0
    blocks: tuple[Block, ...] = ()
    free_text: tuple[str, ...] = ()
    prose: tuple[str, ...] = ()
    """The free text that is not names."""
    last_start: int = 0
    text: str = ""
    has_remark: bool = False

    @property
    def passes_over_words(self) -> bool:
        """A remark after the last command, or narration before one."""
        return self.has_remark or any(block.notes.narrates for block in self.blocks)


@dataclass
class Utterance:
    heard: str
    readings: list[Reading] = field(default_factory=list)
    """The best reading, then any that are too close to it to rule out."""
    addressed: bool = False
    called: bool = False
    """It began or ended with the wake word."""
    typed: bool = False
    out_of_the_blue: bool = False
    """We had not spoken for some time."""
    continues: bool = False
    """It is the utterance before, with words that came after a pause."""
