"""A table of moves. A move is a function named after its intent, whose parameters are named after its slots."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

F = TypeVar("F", bound=Callable[..., None])
Needs = Literal["running chase", "open chase", "any chase", "own chase", "nothing"]
"""An open chase may be over, so long as it can be reopened. An own chase is started, empty, if none is running."""


class Move(NamedTuple):
    run: Callable[..., None]
    needs: Needs
    fallen_too: bool
    is_question: bool


class Moves(dict[str, Move]):
    def add(self, needs: Needs = "running chase", fallen_too: bool = False) -> Callable[[F], F]:
        """With `fallen_too`, the move may name creatures that are no longer running."""

        def register(run: F) -> F:
            self[run.__name__] = Move(run, needs, fallen_too, is_question=False)
            return run

        return register

    def question(self, needs: Needs = "any chase", fallen_too: bool = True) -> Callable[[F], F]:
        def register(run: F) -> F:
            self[run.__name__] = Move(run, needs, fallen_too, is_question=True)
            return run

        return register
