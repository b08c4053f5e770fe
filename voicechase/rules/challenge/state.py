"""The state of a Chase Challenge."""

from typing import Annotated, Literal

import msgspec

from voicechase.core.creature import Side
from voicechase.core.game import Chase
from voicechase.core.moves import Moves
from voicechase.core.play import Play

Checks = Literal["all", "points", "footing", "position", "attacks"]
Sides = Literal["all", "players", "opponents", "pursuers", "quarry"]
Few = Annotated[int, msgspec.Meta(ge=0, le=20)]
Score = Annotated[int, msgspec.Meta(ge=1, le=9999)]
Text = Annotated[str, msgspec.Meta(max_length=300)]


class Happening(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """An entry of an event file. docs/files.md describes each field."""

    name: Text = ""
    text: Text = ""
    benefits: Few = 0
    drawbacks: Few = 0
    checks: Checks = "all"
    side: Sides = "all"
    lasts: Literal["round", "chase"] = "round"
    no_attempts: bool = False
    no_sight: bool = False
    pursuer_difficulty: Score | None = None
    quarry_difficulty: Score | None = None
    joins: Text = ""
    joins_side: Literal["pursuers", "quarry"] = "pursuers"
    weapon: Text = ""
    crash: Annotated[int, msgspec.Meta(ge=0, le=6)] = 0
    choice: list[Text] = []
    round: Score | None = None
    points: Score | None = None


class Modifier(msgspec.Struct, omit_defaults=True):
    """Anything that bears on checks for a while."""

    name: str = ""
    benefits: int = 0
    drawbacks: int = 0
    difficulty: dict[Side, int] = {}
    no_attempts: bool = False
    no_sight: bool = False
    melee: bool = False
    checks: Checks = "all"
    side: Sides = "all"
    who: str = ""
    """The one creature whose checks it touches, if it is not for a side."""
    target: str = ""
    """It touches only attacks on this creature."""
    giver: str = ""
    """It ends when this creature's next turn starts."""
    once: bool = False
    last_round: int | None = None


class Challenge(Chase, tag="challenge"):
    area: str = ""
    points: int = 15
    goal: int = 30
    goal_stated: bool = False
    winner: Side | None = None
    reward: str = ""
    consequence: str = ""
    round_length: str = "6 seconds"
    difficulty: dict[Side, int] = {}
    leaders: dict[Side, str] = {}
    attempted: list[Side] = []
    spent: list[str] = []
    """Those whose action this round went on positioning or dodging."""
    modifiers: list[Modifier] = []
    vehicle: bool = False
    dying_question: str = ""
    """A Dying character whom the party has yet to leave, or stop for."""
    parting: list[str] = []
    """Quarry who have split off, until the pursuers choose whom to follow."""
    table_name: str = ""
    table: list[Happening] = []
    used_events: list[str] = []
    events_every_round: bool = False
    triggers: list[Happening] = []
    route: list[Happening] = []
    hazard: Happening | None = None
    past_hazard: list[str] = []
    closing: bool = False
    assumptions_told: list[str] = []

    @property
    def openings(self) -> dict[str, bool]:
        """Which manners of attack are possible now."""
        return {
            "melee": any(modifier.melee for modifier in self.modifiers),
            "ranged": not any(modifier.no_sight for modifier in self.modifiers),
        }


ChallengePlay = Play[Challenge]
moves = Moves()
