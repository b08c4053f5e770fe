"""From the recognizer's alternatives to readings: one, a few too close to call, or none."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from voicechase.language.command import Reading, Utterance
from voicechase.language.conversation import is_doubtful, single_words
from voicechase.language.grammar import Context
from voicechase.language.numbers import NUMBER_WORDS
from voicechase.language.parser import Manner, Parser
from voicechase.language.words import UNKNOWN, keys
from voicechase.speech.recognizer import HeardWord, Hypothesis
from voicechase.speech.word_graph import NEW_NAME


class Margins:
    """How far behind the best transcript a sentence may be."""

    overheard = 1.0
    addressed = 4.0
    tie = 0.7
    near_number = 2.0
    over_talk = 4.8
    long_over_talk = 8.0
    """How far ahead of the open vocabulary an overheard sentence must be. Rare words give a true one more of a lead."""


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


def _text(words: Sequence[HeardWord]) -> str:
    return " ".join(word.text.lstrip("~").replace(NEW_NAME, UNKNOWN) for word in words)


def _in_foreground(words: list[HeardWord], hearing: Hearing) -> list[HeardWord]:
    """Without the murmur of the room at either end."""
    loud = [place for place, word in enumerate(words) if not hearing.is_background(word)]
    return words[loud[0] : loud[-1] + 1] if loud else []


def _gaps_filled(words: Sequence[HeardWord], hearing: Hearing) -> str:
    """Where the graph had only a stand-in, the open vocabulary says what was there."""
    parts = []
    for label, group in groupby(words, lambda word: word.text if word.text in (UNKNOWN, NEW_NAME) else ""):
        run = list(group)
        within = (
            [w.text for w in hearing.as_plain_talk().words if run[0].start <= (w.start + w.end) / 2 <= run[-1].end]
            if label
            else []
        )
        parts.append(("" if label == NEW_NAME else " ").join(within) or _text(run))
    return " ".join(parts)


def _read(words: list[HeardWord], hearing: Hearing, manner: Manner) -> tuple[str, list[Reading]]:
    text = _text(words)
    # "Twenty for stealth" and "twenty four stealth" sound the same, and people rarely drop the preposition.
    for number, preposition in (("four", "for"), ("two", "to")):
        other = text.replace(f"ty {number} ", f"ty {preposition} ")
        text = other if other != text and hearing.parser.read(other, manner, hearing.context) else text
    readings = hearing.parser.read(text, manner, hearing.context)
    if readings and UNKNOWN in text:
        text = _gaps_filled(words, hearing)
        readings = hearing.parser.read(text, manner, hearing.context)
    return text, [reading for reading in readings if UNKNOWN not in reading.text]


def _is_negated(words: Sequence[HeardWord]) -> bool:
    return any(word.text.endswith("n't") or word.text.lstrip("~") in ("not", "never", "if") for word in words)


def _is_near_number(one: str, other: str) -> bool:
    """Fifteen and fifty are worth a question even when their scores are some way apart."""
    return one.replace("teen", "ty").replace("four", "for") == other.replace("teen", "ty").replace("four", "for")


def choose(hypotheses: Sequence[Hypothesis], hearing: Hearing) -> Utterance:
    parser = hearing.parser
    best = _in_foreground(hypotheses[0].words, hearing)
    called = parser.words(_text(best))[1]
    utterance = Utterance(_text(best), addressed=hearing.addressed or called, called=called)
    manner = Manner.ADDRESSED if utterance.addressed else Manner.OVERHEARD
    limit = Margins.addressed if utterance.addressed else Margins.overheard
    # A "not" or an "if" that the best transcript holds is never argued away by a runner-up.
    doubtful = parser.conversational and (any(word.text.startswith("~") for word in best) or _is_negated(best))
    if len(best) > 1 and not utterance.addressed and parser.read(utterance.heard, Manner.ADDRESSED, hearing.context):
        # The graph does not know that this sentence needs the wake word, and so has made too much of it.
        limit = Margins.addressed
    tried = set()
    for hypothesis in hypotheses[:1] if doubtful else hypotheses:
        words = _in_foreground(hypothesis.words, hearing)
        near = utterance.readings and _is_near_number(_text(words), utterance.heard)
        behind = hypotheses[0].score - hypothesis.score
        if behind > limit + (Margins.near_number if near else 0):
            continue
        if _text(words) in tried or (utterance.readings and UNKNOWN in _text(words)):
            continue
        tried.add(_text(words))
        text, readings = _read(words, hearing, manner)
        if readings and not utterance.readings:
            utterance.heard, limit = text, behind + Margins.tie
            utterance.readings = readings
        elif readings and not utterance.readings[0].free_text:
            known = [reading.commands for reading in utterance.readings]
            utterance.readings += [reading for reading in readings if reading.commands not in known]
    close = [rival.words for rival in hypotheses if hypotheses[0].score - rival.score <= Margins.tie]
    if parser.conversational and any(map(_is_negated, close)) and not is_doubtful(utterance.heard):
        negated = next(words for words in close if _is_negated(words))
        return Utterance(_text(negated), addressed=utterance.addressed, called=called)
    if utterance.readings and not utterance.addressed and _is_likelier_talk(utterance, hypotheses, hearing):
        return Utterance(_text(hearing.as_plain_talk().words))
    return utterance


def _is_likelier_talk(utterance: Utterance, hypotheses: Sequence[Hypothesis], hearing: Hearing) -> bool:
    """Talk can be bent to fit some command, so the model's own idea of English gets a say, unless the case is plain."""
    parser, reading = hearing.parser, utterance.readings[0]
    telling = set(keys(reading.text)) - single_words("everyday") - single_words("doubts") - NUMBER_WORDS
    is_distinct = len(telling) > 1 or not telling.isdisjoint(parser.name_words)
    said = [key for key in keys(utterance.heard) if key not in ("a", "an", "the")]
    is_bare = len(reading.commands) == 1 and not reading.last_start and len(said) == len(keys(reading.text))
    is_contested = any(is_stray(word.text) for rival in hypotheses for word in _in_foreground(rival.words, hearing))
    if is_distinct and is_bare and not (is_contested or reading.free_text):
        return False
    talk = hearing.as_plain_talk()
    if hypotheses[0].score - talk.score > (Margins.long_over_talk if is_distinct else Margins.over_talk):
        return False
    agreeing = parser.read(_text(talk.words), Manner.OVERHEARD, hearing.context)
    return not (agreeing and agreeing[0].commands == reading.commands)


def try_harder(utterance: Utterance, best: Hypothesis, hearing: Hearing) -> Utterance:
    """For addressed speech that matched nothing: the open vocabulary, with words repaired and remarks let pass."""
    open_text = _text(hearing.as_plain_talk().words)
    for text in dict.fromkeys([_gaps_filled(_in_foreground(best.words, hearing), hearing), open_text]):
        if readings := hearing.parser.read(text, Manner.GENEROUS, hearing.context):
            return Utterance(text, readings, addressed=True, called=utterance.called)
        if utterance.heard.count(UNKNOWN) > text.count(UNKNOWN):
            utterance.heard = text
    return utterance
