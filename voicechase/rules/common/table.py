"""Where the shared moves register."""

from voicechase.core.game import Chase
from voicechase.core.moves import Moves
from voicechase.core.play import Play

AnyPlay = Play[Chase]
moves = Moves()
