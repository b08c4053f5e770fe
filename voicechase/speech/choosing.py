"""From the recognizer's alternatives to readings: one, a few too close to call, or none."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from voicechase.language.command import Reading, Utterance
from voicechase.language.conversation import is_doubtful, phrases, single_words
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
    over_own_words = 3.0
    over_addressed_talk = 0.0
    """The same for an addressed sentence, when the open vocabulary hears another command and when it hears none."""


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
    if readings and (UNKNOWN in text or readings[0].prose):
        filled = _gaps_filled(_without_prose(words, readings[0]), hearing)
        found = hearing.parser.read(filled, manner, hearing.context)
        text, readings = (filled, found) if found or UNKNOWN in text else (text, readings)
    # "Eight benefit" is as likely to have been "a benefit".
    as_article = re.sub(r"\beight(?= (\w+)(?: (\w+))?)", lambda found: _eight_or_a(found, hearing.parser), text)
    if readings and as_article != text:
        readings = [*hearing.parser.read(as_article, manner, hearing.context), *readings]
    return text, [reading for reading in readings if UNKNOWN not in reading.text]


def _eight_or_a(found: re.Match[str], parser: Parser) -> str:
    is_singular = f"{found[1]}s" in parser.vocabulary and not (found[2] or "").endswith("s")
    return "a" if is_singular else "eight"


def _without_prose(words: Sequence[HeardWord], reading: Reading) -> list[HeardWord]:
    """The graph bends free text to its own few words, so that is left for the open vocabulary to hear."""
    text, blanked = _text(words), list(words)
    for prose in reading.prose:
        first = text[: text.find(prose)].count(" ")
        for place in range(first, first + len(prose.split())) if prose in text else ():
            blanked[place] = blanked[place]._replace(text=UNKNOWN)
    return blanked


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
    if utterance.readings and utterance.addressed and _is_bent(utterance, hypotheses, hearing):
        return Utterance(_text(best), addressed=True, called=called)
    return utterance


def _is_bent(utterance: Utterance, hypotheses: Sequence[Hypothesis], hearing: Hearing) -> bool:
    """Someone's own words can be heard as a template, which then scores no better than the open vocabulary."""
    if not hearing.parser.conversational or "expects" in utterance.readings[0].blocks[0].requires:
        return False
    if _is_plain_case(utterance, hypotheses, hearing):
        return False
    lead = hypotheses[0].score - hearing.as_plain_talk().score
    found = hearing.parser.read(_openly(hypotheses[0], hearing), Manner.GENEROUS, hearing.context)
    if found:
        return lead < Margins.over_own_words and found[0].commands != utterance.readings[0].commands
    return lead < Margins.over_addressed_talk


def _is_distinct(reading: Reading, parser: Parser) -> bool:
    telling = set(keys(reading.text)) - single_words("everyday") - single_words("doubts") - NUMBER_WORDS
    return len(telling) > 1 or not telling.isdisjoint(parser.name_words)


def _is_plain_case(utterance: Utterance, hypotheses: Sequence[Hypothesis], hearing: Hearing) -> bool:
    """One command with words of its own, nothing round it, and no rival transcript that doubts it."""
    reading = utterance.readings[0]
    said = [key for key in keys(utterance.heard) if key not in ("a", "an", "the") and not _is_wake(key)]
    is_bare = len(reading.commands) == 1 and not reading.last_start and len(said) == len(keys(reading.text))
    is_contested = any(is_stray(word.text) for rival in hypotheses for word in _in_foreground(rival.words, hearing))
    return _is_distinct(reading, hearing.parser) and is_bare and not (is_contested or reading.free_text)


def _is_likelier_talk(utterance: Utterance, hypotheses: Sequence[Hypothesis], hearing: Hearing) -> bool:
    """Talk can be bent to fit some command, so the model's own idea of English gets a say, unless the case is plain."""
    if _is_plain_case(utterance, hypotheses, hearing):
        return False
    parser, reading = hearing.parser, utterance.readings[0]
    talk = hearing.as_plain_talk()
    if hypotheses[0].score - talk.score > (
        Margins.long_over_talk if _is_distinct(reading, parser) else Margins.over_talk
    ):
        return False
    agreeing = parser.read(_text(talk.words), Manner.OVERHEARD, hearing.context)
    return not (agreeing and agreeing[0].commands == reading.commands)


def _is_wake(word: str) -> bool:
    return any(word in phrase for phrase in phrases("wake"))


def _openly(best: Hypothesis, hearing: Hearing, with_names: bool = False) -> str:
    """The open vocabulary's transcript. The graph knows the wake word and the cast better, so those come from it."""
    names = hearing.parser.name_words if with_names else frozenset()
    kept = [word for word in best.words if _is_wake(word.text) or not names.isdisjoint(keys(word.text))]
    others = [
        word
        for word in hearing.as_plain_talk().words
        if not any(each.start <= (word.start + word.end) / 2 <= each.end for each in kept)
    ]
    return _text(sorted([*kept, *others], key=lambda word: word.start))


def try_harder(utterance: Utterance, best: Hypothesis, hearing: Hearing) -> Utterance:
    """For addressed speech that matched nothing: the open vocabulary, read generously."""
    from_graph = _gaps_filled(_in_foreground(best.words, hearing), hearing)
    lead = best.score - hearing.as_plain_talk().score
    texts = [_openly(best, hearing), _openly(best, hearing, with_names=True)]
    if lead > Margins.over_addressed_talk:
        texts.insert(0 if lead > Margins.over_own_words else len(texts), from_graph)
    for text in dict.fromkeys(texts):
        if readings := hearing.parser.read(text, Manner.GENEROUS, hearing.context):
            return Utterance(text, readings, addressed=True, called=utterance.called)
    return replace(utterance, heard=texts[0])
