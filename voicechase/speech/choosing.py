"""From the recognizer's alternatives to readings: one, a few too close to call, or none."""

import re
from collections.abc import Sequence

from voicechase.language.command import Reading, Utterance
from voicechase.language.conversation import is_doubtful
from voicechase.language.parser import Manner, Parser
from voicechase.language.words import UNKNOWN
from voicechase.speech.recognizer import HeardWord, Hypothesis
from voicechase.speech.second_opinion import is_asked, is_bent, is_likelier_talk, opens_as_question
from voicechase.speech.transcripts import (
    Hearing,
    gaps_filled,
    heard_openly,
    in_foreground,
    text_of,
    unless_partial,
    without_prose,
)


class Margins:
    """How far behind the best transcript a sentence may be."""

    overheard = 1.0
    addressed = 4.0
    tie = 0.7
    near_number = 2.0


def choose(hypotheses: Sequence[Hypothesis], hearing: Hearing) -> Utterance:
    parser = hearing.parser
    best = in_foreground(hypotheses[0].words, hearing)
    called = parser.words(text_of(best))[1]
    utterance = Utterance(text_of(best), addressed=hearing.addressed or called, called=called)
    manner = Manner.ADDRESSED if utterance.addressed else Manner.OVERHEARD
    limit = Margins.addressed if utterance.addressed else Margins.overheard
    # A "not" or an "if" that the best transcript holds is never argued away by a runner-up.
    doubtful = parser.conversational and (any(word.text.startswith("~") for word in best) or _is_negated(best))
    if len(best) > 1 and not utterance.addressed and parser.read(utterance.heard, Manner.ADDRESSED, hearing.context):
        # The graph does not know that this sentence needs the wake word, and so has made too much of it.
        limit = Margins.addressed
    is_question = parser.conversational and opens_as_question(utterance.heard, parser)
    tried = set()
    for hypothesis in hypotheses[:1] if doubtful else hypotheses:
        words = in_foreground(hypothesis.words, hearing)
        near = utterance.readings and _is_near_number(text_of(words), utterance.heard)
        behind = hypotheses[0].score - hypothesis.score
        if behind > limit + (Margins.near_number if near else 0):
            continue
        if text_of(words) in tried or (utterance.readings and UNKNOWN in text_of(words)):
            continue
        tried.add(text_of(words))
        text, readings = _read(words, hearing, manner)
        if is_question and hypothesis is not hypotheses[0]:
            # Nor is "can Alice dash" made an order by a runner-up that lacks the "can".
            readings = list(filter(parser.is_harmless, readings))
        if readings and not utterance.readings:
            utterance.heard, limit = text, behind + Margins.tie
            utterance.readings = readings
        elif readings and not utterance.readings[0].free_text:
            known = [reading.commands for reading in utterance.readings]
            utterance.readings += [reading for reading in readings if reading.commands not in known]
    close = [rival.words for rival in hypotheses if hypotheses[0].score - rival.score <= Margins.tie]
    if parser.conversational and any(map(_is_negated, close)) and not is_doubtful(utterance.heard):
        negated = next(words for words in close if _is_negated(words))
        return Utterance(text_of(negated), addressed=utterance.addressed, called=called)
    if utterance.readings and is_asked(utterance, hypotheses[0], hearing):
        return Utterance(heard_openly(best, hearing), addressed=utterance.addressed, called=called)
    if utterance.readings and not utterance.addressed and is_likelier_talk(utterance, hypotheses, hearing):
        return Utterance(text_of(hearing.as_plain_talk().words))
    if utterance.readings and utterance.addressed and is_bent(utterance, hypotheses, hearing):
        return Utterance(text_of(best), addressed=True, called=called)
    return utterance


def _read(words: list[HeardWord], hearing: Hearing, manner: Manner) -> tuple[str, list[Reading]]:
    text = text_of(words)
    # "Twenty for stealth" and "twenty four stealth" sound the same, and people rarely drop the preposition.
    for number, preposition in (("four", "for"), ("two", "to")):
        other = text.replace(f"ty {number} ", f"ty {preposition} ")
        text = other if other != text and hearing.parser.read(other, manner, hearing.context) else text
    readings = hearing.parser.read(text, manner, hearing.context)
    if readings and (UNKNOWN in text or readings[0].prose):
        text, readings = _with_free_text(words, text, readings, hearing, manner)
    # Some little words sound alike: "eight benefit" may be "a benefit", and "and Bob hit Ted" a question.
    as_article = re.sub(r"\beight(?= (\w+)(?: (\w+))?)", lambda found: _eight_or_a(found, hearing.parser), text)
    for rival in (as_article, re.sub("^and ", "can ", text)):
        if readings and rival != text:
            readings = [*hearing.parser.read(rival, manner, hearing.context), *readings]
    return text, [reading for reading in unless_partial(readings, hearing) if UNKNOWN not in reading.text]


def _with_free_text(
    words: list[HeardWord], text: str, readings: list[Reading], hearing: Hearing, manner: Manner
) -> tuple[str, list[Reading]]:
    """The open vocabulary's whole sentence if it differs only in prose, or else its words for the gaps."""
    if readings[0].prose:
        whole = heard_openly(words, hearing)
        found = hearing.parser.read(whole, manner, hearing.context)
        if found and _frame(found[0]) == _frame(readings[0]):
            return whole, found
    filled = gaps_filled(without_prose(words, readings[0]), hearing)
    found = hearing.parser.read(filled, manner, hearing.context)
    return (filled, found) if found or UNKNOWN in text else (text, readings)


def _frame(reading: Reading) -> list[object]:
    return [
        (command.intent, slot, [value for value in values if value not in reading.prose])
        for command in reading.commands
        for slot, values in command.slots.items()
    ]


def _eight_or_a(found: re.Match[str], parser: Parser) -> str:
    is_singular = f"{found[1]}s" in parser.vocabulary and not (found[2] or "").endswith("s")
    return "a" if is_singular else "eight"


def _is_negated(words: Sequence[HeardWord]) -> bool:
    return any(word.text.endswith("n't") or word.text.lstrip("~") in ("not", "never", "if") for word in words)


def _is_near_number(one: str, other: str) -> bool:
    """Fifteen and fifty are worth a question even when their scores are some way apart."""
    return one.replace("teen", "ty").replace("four", "for") == other.replace("teen", "ty").replace("four", "for")
