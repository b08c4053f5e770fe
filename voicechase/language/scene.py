"""What there is to listen for at a given moment."""

from dataclasses import dataclass, field

from voicechase.language.grammar import Context
from voicechase.language.parser import Parser


@dataclass(frozen=True)
class Scene:
    parser: Parser
    """A new one only when the supplied lists change."""
    context: Context = field(default_factory=dict)
    replies: int = 0
    """How many there have been. The context's `expects` holds only for a while after the last."""
    wants_raw_words: bool = False
    """The next utterance is a name, whatever it sounds like."""
    interruptible: bool = False
    """Headphones are on, so the microphone cannot hear our own voice."""
