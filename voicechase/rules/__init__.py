"""The registry of rule systems. Nothing outside this package asks which of them is active."""

from voicechase.core.game import Game
from voicechase.core.rulebook import Rulebook
from voicechase.rules import challenge, common, escape_points

RULEBOOK = Rulebook(
    [escape_points.SYSTEM, challenge.SYSTEM],
    common.moves,
    common.WORDING,
    Game[escape_points.EscapeChase | challenge.Challenge],
)
