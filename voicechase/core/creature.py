"""One creature, and the figures that a GM can state for it."""

import csv
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from voicechase.core.events import Fact

Side = Literal["pursuer", "quarry"]
SIDES: tuple[Side, Side] = ("pursuer", "quarry")
SIDE_NAMES = {"pursuer": Fact("the pursuers", 2), "quarry": Fact("the quarry")}
RUNNING = "running"
REMOVED = "removed"
_FATE_VERBS = {"escaped": "escaped", "rejoined": "rejoined", "behind": "stayed behind", "withdrawn": "withdrew"}


class Creature(msgspec.Struct, omit_defaults=True):
    key: str
    """Stays the same when the name changes."""
    name: str
    kind: str = ""
    """What it is one of, such as "goblin". Empty for someone with a name of their own."""
    side: Side = "pursuer"
    status: str = RUNNING
    speed: int = 30
    hp: int | None = None
    max_hp: int | None = None
    tally: int = 0
    """Damage taken with no hit points on record."""
    armour: int | None = None
    stealth: int = 0
    perception: int = 0
    constitution: int = 0
    action_score: int | None = None
    attribute: int | None = None
    initiative: int | None = None
    weapon: str = ""
    secret: bool = False
    player: bool = False
    own_dice: bool | None = None
    nicknames: list[str] = []
    sounds: list[str] = []
    """What the recognizer heard when the GM said the name."""

    @property
    def running(self) -> bool:
        return self.status == RUNNING

    @property
    def title(self) -> str:
        return f"the {self.name}" if self.name == self.kind else self.name

    @property
    def fate(self) -> dict[str, str | bool]:
        """The facts for saying what became of it."""
        return {"status": _FATE_VERBS.get(self.status, self.status), "by_verb": self.status in _FATE_VERBS}

    @property
    def condition(self) -> str:
        if self.hp is None or self.max_hp is None:
            return "hurt" if self.tally else "unhurt"
        return "badly hurt" if 2 * self.hp <= self.max_hp else "hurt" if self.hp < self.max_hp else "unhurt"


class Measure(NamedTuple):
    label: str
    allowed: range


MEASURES = {
    "speed": Measure("speed", range(1001)),
    "hp": Measure("hit points", range(10000)),
    "max_hp": Measure("maximum hit points", range(1, 10000)),
    "armour": Measure("armour class", range(51)),
    "stealth": Measure("Stealth", range(-10, 41)),
    "perception": Measure("Perception", range(-10, 41)),
    "constitution": Measure("Constitution modifier", range(-5, 11)),
    "action_score": Measure("Action Score", range(101)),
    "attribute": Measure("attribute", range(101)),
    "initiative": Measure("initiative", range(-10, 101)),
}


def other_side(side: Side) -> Side:
    return "quarry" if side == "pursuer" else "pursuer"


@cache
def bestiary() -> dict[str, dict[str, int]]:
    """Figures from the System Reference Document 5.1 by Wizards of the Coast, CC BY 4.0."""
    rows = csv.DictReader(Path(__file__).with_name("bestiary.csv").read_text().splitlines())
    return {row.pop("kind"): {figure: int(value) for figure, value in row.items()} for row in rows}
