"""Heard words as text, pieced together from the word graph and the open vocabulary."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from voicechase.language.command import Reading
from voicechase.language.conversation import phrases
from voicechase.language.grammar import Context
from voicechase.language.parser import Parser
from voicechase.language.words import UNKNOWN, keys
from voicechase.speech.recognizer import HeardWord, Hypothesis
from voicechase.speech.word_graph import NEW_NAME


class Hearing(NamedTuple):
    """What is known of one utterance beside its transcripts."""

    parser: Parser
    context: Context
    addressed: bool
    is_background: Callable[[HeardWord], bool]
    as_plain_talk: Callable[[], Hypothesis]
    """Decodes again with the open vocabulary."""


def is_stray(word: str) -> bool:
    return word == UNKNOWN or word.startswith("~")


def text_of(words: Sequence[HeardWord]) -> str:
    return " ".join(word.text.lstrip("~").replace(NEW_NAME, UNKNOWN) for word in words)


def in_foreground(words: list[HeardWord], hearing: Hearing) -> list[HeardWord]:
    """Without the murmur of the room at either end."""
    loud = [place for place, word in enumerate(words) if not hearing.is_background(word)]
    return words[loud[0] : loud[-1] + 1] if loud else []


def gaps_filled(words: Sequence[HeardWord], hearing: Hearing) -> str:
    """Where the graph had only a stand-in, the open vocabulary says what was there."""
    parts = []
    for label, group in groupby(words, lambda word: word.text if word.text in (UNKNOWN, NEW_NAME) else ""):
        run = list(group)
        within = (
            [w.text for w in hearing.as_plain_talk().words if run[0].start <= (w.start + w.end) / 2 <= run[-1].end]
            if label
            else []
        )
        parts.append(("" if label == NEW_NAME else " ").join(within) or text_of(run))
    return " ".join(parts)


def without_prose(words: Sequence[HeardWord], reading: Reading) -> list[HeardWord]:
    """The graph bends free text to its own few words, so that is left for the open vocabulary to hear."""
    text, blanked = text_of(words), list(words)
    for prose in reading.prose:
        first = text[: text.find(prose)].count(" ")
        for place in range(first, first + len(prose.split())) if prose in text else ():
            blanked[place] = blanked[place]._replace(text=UNKNOWN)
    return blanked


def wake_words(text: str, hearing: Hearing) -> set[str]:
    return {word for phrase in phrases("wake") for word in phrase} if hearing.parser.words(text)[1] else set()


def heard_openly(words: list[HeardWord], hearing: Hearing, with_names: bool = False) -> str:
    """The open vocabulary's transcript. The graph knows the wake word and the cast better, so those come from it."""
    names = hearing.parser.name_words if with_names else frozenset()
    known = names | wake_words(text_of(in_foreground(words, hearing)), hearing)
    kept = [word for word in words if not known.isdisjoint(keys(word.text))]
    others = [
        word
        for word in hearing.as_plain_talk().words
        if not any(each.start <= (word.start + word.end) / 2 <= each.end for each in kept)
    ]
    return text_of(sorted([*kept, *others], key=lambda word: word.start))


def unless_partial(readings: Sequence[Reading], hearing: Hearing) -> list[Reading]:
    """Words that would be passed over as colour are too often a command that was misheard."""
    return [reading for reading in readings if not reading.passes_over_words or hearing.parser.is_harmless(reading)]
