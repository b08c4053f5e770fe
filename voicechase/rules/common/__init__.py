"""The moves that every rule system shares. Importing a module here registers its moves."""

from voicechase.rules.common import figures, harm, party, plain_dice, questions, roster, starting, turns
from voicechase.rules.common.table import moves
from voicechase.rules.common.wording import WORDING

__all__ = ["WORDING", "figures", "harm", "moves", "party", "plain_dice", "questions", "roster", "starting", "turns"]
