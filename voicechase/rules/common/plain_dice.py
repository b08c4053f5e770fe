"""Dice that the GM asks for by name."""

from typing import Any

import msgspec

from voicechase.core.dice import Dice, edge_name
from voicechase.core.play import Play
from voicechase.rules.common.table import AnyPlay, moves

MAX_DICE = 100
MAX_SIDES = 1000


class Throw(msgspec.Struct):
    count: int = 1
    sides: int | None = None
    bonus: int = 0
    penalty: int = 0
    edge: int = 0


def throw(play: Play[Any], dice: Dice, wanted: Throw) -> int:
    sides = 20 if wanted.sides is None else wanted.sides
    play.check_range(wanted.count, range(1, MAX_DICE + 1), "The number of dice")
    play.check_range(sides, range(2, MAX_SIDES + 1), "The number of sides")
    tries = [dice.throw([sides] * wanted.count) for _ in range(2 if wanted.edge else 1)]
    modifier = wanted.bonus - wanted.penalty
    total = (min if wanted.edge < 0 else max)(map(sum, tries)) + modifier
    play.tell(
        "threw",
        dice=f"{wanted.count if wanted.count > 1 else 'a'} d {sides}",
        modifier=modifier or None,
        edge=edge_name(wanted.edge),
        faces=[face for faces in tries for face in faces],
        total=total,
    )
    return total


@moves.question("nothing")
def roll_dice(play: AnyPlay, wanted: Throw) -> None:
    throw(play, play.loose_dice, wanted)


def check_roll(play: Play[Any], amount: int, natural: bool) -> None:
    """Refuses a reported roll that no d20 could give."""
    play.check_range(amount, range(1, 21) if natural else range(-10, 61), "A natural roll" if natural else "A total")
