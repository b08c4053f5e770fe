"""Dice that undo cannot reroll: each throw follows from the seed and from how many throws came before it."""

from collections import Counter
from collections.abc import Sequence
from random import Random


class Dice:
    def __init__(self, seed: str, throws: int = 0) -> None:
        self._seed = seed
        self.throws = throws

    def throw(self, pool: Sequence[int], exploding: bool = False) -> list[int]:
        """The faces shown by dice of these sizes. An exploding die that shows its top face is thrown again."""
        chance = Random(f"{self._seed}:{self.throws}")
        self.throws += 1
        faces = []
        for sides in pool:
            faces.append(chance.randint(1, sides))
            while exploding and faces[-1] == sides:
                faces.append(chance.randint(1, sides))
        return faces

    def d20(self, edge: int = 0) -> tuple[int, list[int]]:
        """The face that counts and all that were thrown. `edge` is 1 for advantage and -1 for disadvantage."""
        faces = self.throw([20, 20] if edge else [20])
        return (min if edge < 0 else max)(faces), faces


def pool_name(pool: Sequence[int]) -> str:
    """For ears: "2 d 6 and a d 8"."""
    return " and ".join(f"{count if count > 1 else 'a'} d {sides}" for sides, count in Counter(pool).items())


def edge_name(edge: int) -> str:
    return {1: "advantage", -1: "disadvantage"}.get(edge, "")
