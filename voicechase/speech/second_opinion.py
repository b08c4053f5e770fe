"""What Vosk's open vocabulary makes of an utterance that the word graph heard doubtfully, or not at all."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from voicechase.language.command import Reading, Utterance
from voicechase.language.conversation import single_words
from voicechase.language.numbers import NUMBER_WORDS
from voicechase.language.parser import Manner, Parser
from voicechase.language.words import keys
from voicechase.speech.recognizer import Hypothesis
from voicechase.speech.transcripts import (
    Hearing,
    gaps_filled,
    heard_openly,
    in_foreground,
    is_stray,
    text_of,
    unless_partial,
    wake_words,
)


class Leads:
    """How far ahead of the open vocabulary a sentence must be."""

    over_talk = 4.8
    distinct_over_talk = 8.0
    """Rare words give a true command more of a lead."""
    over_own_words = 3.0
    addressed_over_talk = 0.0


def is_asked(utterance: Utterance, best: Hypothesis, hearing: Hearing) -> bool:
    """The graph has no "did Carol take five damage", and hears the order in it. The bare verb gives it away."""
    parser, reading = hearing.parser, utterance.readings[0]
    said = keys(reading.text)
    name_at = next((place for place, key in enumerate(said[:2]) if key in parser.name_words), None)
    verb = "" if name_at is None else "".join(said[name_at + 1 : name_at + 2])
    if not parser.conversational or not verb or parser.is_harmless(reading) or opens_as_question(reading.text, parser):
        return False
    if parser.vocabulary.isdisjoint({f"{verb}s", f"{verb}es"}):
        return False
    lead = takewhile(lambda key: key not in parser.name_words, keys(utterance.heard))
    is_misheard = not single_words("like_auxiliaries").isdisjoint(lead)
    return is_misheard or opens_as_question(heard_openly(best.words, hearing), parser)


def opens_as_question(text: str, parser: Parser) -> bool:
    return any(word.key in single_words("auxiliaries") for word in parser.words(text)[0][:1])


def is_likelier_talk(utterance: Utterance, hypotheses: Sequence[Hypothesis], hearing: Hearing) -> bool:
    """Talk can be bent to fit some command, so the model's own idea of English gets a say, unless the case is plain."""
    if _is_plain_case(utterance, hypotheses, hearing):
        return False
    parser, reading = hearing.parser, utterance.readings[0]
    talk = hearing.as_plain_talk()
    least = Leads.distinct_over_talk if _is_distinct(reading, parser) else Leads.over_talk
    if hypotheses[0].score - talk.score > least:
        return False
    agreeing = parser.read(text_of(talk.words), Manner.OVERHEARD, hearing.context)
    return not (agreeing and agreeing[0].commands == reading.commands)


def is_bent(utterance: Utterance, hypotheses: Sequence[Hypothesis], hearing: Hearing) -> bool:
    """Someone's own words can be heard as a template, which then scores no better than the open vocabulary."""
    if not hearing.parser.conversational or "expects" in utterance.readings[0].blocks[0].requires:
        return False
    if _is_plain_case(utterance, hypotheses, hearing):
        return False
    lead = hypotheses[0].score - hearing.as_plain_talk().score
    reading, found = utterance.readings[0], _read_generously(heard_openly(hypotheses[0].words, hearing), hearing)
    if not found:
        return lead < Leads.addressed_over_talk
    # Any sound fits the place of a new name, so such a sentence proves nothing by its score.
    has_new_names = len(reading.free_text) > len(reading.prose) and reading.blocks[0].notes.addressed
    return (lead < Leads.over_own_words or has_new_names) and found[0].commands != reading.commands


def try_harder(utterance: Utterance, best: Hypothesis, hearing: Hearing) -> Utterance:
    """For addressed speech that matched nothing: the open vocabulary, read generously."""
    from_graph = gaps_filled(in_foreground(best.words, hearing), hearing)
    lead = best.score - hearing.as_plain_talk().score
    texts = [heard_openly(best.words, hearing), heard_openly(best.words, hearing, with_names=True)]
    if lead > Leads.addressed_over_talk and not opens_as_question(texts[0], hearing.parser):
        texts.insert(0 if lead > Leads.over_own_words else len(texts), from_graph)
    for text in dict.fromkeys(texts):
        if readings := _read_generously(text, hearing):
            return Utterance(text, readings, addressed=True, called=utterance.called)
    return replace(utterance, heard=texts[0])


def _read_generously(text: str, hearing: Hearing) -> list[Reading]:
    return unless_partial(hearing.parser.read(text, Manner.GENEROUS, hearing.context), hearing)


def _is_plain_case(utterance: Utterance, hypotheses: Sequence[Hypothesis], hearing: Hearing) -> bool:
    """One command with words of its own, nothing round it, and no rival transcript that doubts it."""
    reading = utterance.readings[0]
    unsaid = {"a", "an", "the"} | wake_words(utterance.heard, hearing)
    said = [key for key in keys(utterance.heard) if key not in unsaid]
    is_bare = len(reading.commands) == 1 and not reading.last_start and len(said) == len(keys(reading.text))
    is_contested = any(is_stray(word.text) for rival in hypotheses for word in in_foreground(rival.words, hearing))
    return _is_distinct(reading, hearing.parser) and is_bare and not (is_contested or reading.free_text)


def _is_distinct(reading: Reading, parser: Parser) -> bool:
    telling = set(keys(reading.text)) - single_words("everyday") - single_words("doubts") - NUMBER_WORDS
    return len(telling) > 1 or not telling.isdisjoint(parser.name_words)
