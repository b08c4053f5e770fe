"""The state of an escape-point chase."""

import msgspec

from voicechase.core.creature import Creature, Side
from voicechase.core.game import Chase
from voicechase.core.moves import Moves
from voicechase.core.play import Play

Pair = tuple[Creature, Creature]
"""A pursuer and a quarry."""


class Effect(msgspec.Struct, omit_defaults=True):
    kind: str
    amount: int = 0
    last_round: int | None = None


class Runner(msgspec.Struct, omit_defaults=True):
    """What these rules track for one creature."""

    dashes: list[str] = []
    """This round's: with the action, with the bonus action, or both."""
    last_dashes: list[str] = []
    standing_order: list[str] = []
    effects: list[Effect] = []
    dashes_taken: int = 0
    checks_made: int = 0
    """Constitution checks for this round's dashes."""
    exhaustion: int = 0
    roll: int | None = None
    """This round's Stealth or Perception total."""
    hiding_done: bool = False

    def has(self, kind: str) -> bool:
        return any(effect.kind == kind for effect in self.effects)


class EscapeChase(Chase, tag="escape"):
    points: dict[str, dict[str, int]] = {}
    """By pursuer, then quarry. A pair is kept after its pursuit ends, in case it resumes."""
    lost: dict[str, list[str]] = {}
    runners: dict[str, Runner] = {}
    volleys: int = 0
    obstacle: bool = False
    holding_back: list[Side] = []
    moves_made: dict[str, dict[str, int]] | None = None
    """How each pair's points moved this round; None until speeds are compared."""
    moves_told: bool = False
    nobody_hides: bool = False
    hiding_now: list[str] = []
    """Quarry whose contest was called for mid-round, and waits for rolls from the table."""
    closing: bool = False
    """The round is ending, and waits for rolls from the table."""
    still_rounds: int = 0
    stalemate_told: bool = False

    def runner(self, creature: Creature) -> Runner:
        return self.runners[creature.key]

    def is_after(self, pursuer: Creature, quarry: Creature) -> bool:
        return pursuer.running and quarry.running and quarry.key not in self.lost.get(pursuer.key, ())

    def pairs(self) -> list[Pair]:
        quarry = self.running("quarry")
        return [(p, q) for p in self.running("pursuer") for q in quarry if self.is_after(p, q)]

    def gap(self, pair: Pair) -> int:
        return self.points[pair[0].key][pair[1].key]

    def distance(self, pair: Pair) -> int:
        return self.volleys or self.gap(pair)


def as_pair(one: Creature, other: Creature) -> Pair:
    return (one, other) if one.side == "pursuer" else (other, one)


EscapePlay = Play[EscapeChase]
moves = Moves()
