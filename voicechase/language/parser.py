"""Reads an utterance as one or more commands."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from enum import IntEnum
from functools import cached_property
from typing import Any

from voicechase.language.command import SAME, Command, Reading
from voicechase.language.conversation import phrases, single_words
from voicechase.language.grammar import Block, Context, Grammar
from voicechase.language.leeway import LooseMatcher, forms_of, paraphrases, stem
from voicechase.language.matching import MORE, FreeText, Matcher, Span
from voicechase.language.numbers import NUMBER_WORDS, UNFINISHED
from voicechase.language.repair import REPAIR_COST, respellings, self_corrections
from voicechase.language.tree import Lists, Words, walk
from voicechase.language.words import Word, phrase_end, split, without

ADDRESSED_COST = 0.02
OPENER_COST = 0.05
CHAIN_COST = 0.25
INCOMPLETE_COST = 0.6
REMARK_COST = 1.2
PREAMBLE_COST = 0.7
LOOSE_COST = 0.5
STRAINED = 1.2
SLIGHT_STRAIN = 0.45
LONGEST_PREAMBLE = 8
LONGEST_LOOSE = 25
TIE = 0.005
MAX_COMMANDS = 10


class Manner(IntEnum):
    OVERHEARD = 0
    ADDRESSED = 1
    """Also takes the sentences that are too ordinary to act on when overheard."""
    GENEROUS = 2
    """Also mends spelling, takes paraphrases, and lets remarks come round the command."""


class Parser:
    """A grammar with its supplied lists filled in.

    `conversational` allows several commands and self-corrections. `harmless` names the intents that change nothing.
    """

    def __init__(
        self,
        grammar: Grammar,
        supplied: Lists | None = None,
        conversational: bool = True,
        harmless: Collection[str] = (),
    ) -> None:
        self.grammar = grammar
        self.supplied = supplied or {}
        self.lists = grammar.lists | dict(self.supplied)
        self.conversational = conversational
        self.harmless = harmless

    @cached_property
    def supplied_words(self) -> frozenset[str]:
        nodes = walk(self.supplied.values(), self.lists)
        return frozenset(key for node in nodes if type(node) is Words for key in node.keys)

    @cached_property
    def name_words(self) -> frozenset[str]:
        return self.supplied_words - single_words("everyday") - single_words("light")

    @cached_property
    def _forms(self) -> dict[str, list[str]]:
        return forms_of(self.grammar.index.vocabulary)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.supplied_words | self.grammar.index.vocabulary.keys() | NUMBER_WORDS

    def words(self, text: str) -> tuple[list[Word], bool]:
        """The words that count, and whether the wake word was among those that do not."""
        words = without(split(text), self.grammar.skipped)
        keys = [word.key for word in words]
        if self.conversational:
            if start := phrase_end(keys, 0, phrases("wake")):
                return words[start:], True
            for length in (2, 1):
                if tuple(keys[-length:]) in phrases("wake"):
                    return words[:-length], True
        return words, False

    def read(self, text: str, manner: Manner, context: Context | None = None) -> list[Reading]:
        """The cheapest readings: none, one, or a tie."""
        words, _ = self.words(text)
        readings = self._read_corrected(text, words, manner, context or {})
        if manner is Manner.GENEROUS and min((r.cost for r in readings), default=REPAIR_COST) >= REPAIR_COST:
            for respelt, cost in respellings(words, self.vocabulary):
                readings += _dearer(self._read_corrected(text, respelt, manner, context or {}), cost)
        if manner is Manner.GENEROUS and min((r.cost for r in readings), default=STRAINED) >= STRAINED:
            readings += (
                self._read_corrected(text, words, manner, context or {}, loosely=True)
                if len(words) < LONGEST_LOOSE
                else []
            )
        return _cheapest(reading for reading in readings if self._is_safe(reading, words))

    def _is_safe(self, reading: Reading, words: Sequence[Word]) -> bool:
        """A strained reading that changes things must rest on a name or a number, or any talk could be bent to it."""
        changes = [block for block in reading.blocks if block.intent not in self.harmless]
        if not (changes and (reading.strain or any(block.notes.narrates for block in reading.blocks))):
            return True
        if words[0].key in single_words("asking") or (reading.free_text and any(b.notes.addressed for b in changes)):
            return False
        anchored = any(word.key in self.name_words or word.key in NUMBER_WORDS for word in words)
        return anchored or (reading.strain <= SLIGHT_STRAIN and len(words) > 2 and len(reading.commands) == 1)

    def may_go_on(self, text: str, reading: Reading, context: Context) -> bool:
        """Whether words yet to come could change what the last command means."""
        words, _ = self.words(text)
        block, command = reading.blocks[-1], reading.commands[-1]
        if block.notes.incomplete or words[-1].key in UNFINISHED or reading.text != _spoken(words):
            return True
        matcher = Matcher(text, words, self.lists, probing=True)
        matcher.begin_command(reading.last_start, len(reading.commands) > 1)
        rivals = [(block, node) for node in block.templates] if block.notes.prompt else self.grammar.index.entries
        for rival, template in rivals:
            for span in matcher.match(template, reading.last_start) if rival.fits(context) else ():
                values = [value for _, value in span.slots]
                if span.end <= len(words) or (block.notes.prompt and MORE in values):
                    continue
                swallows = not reading.free_text and any(isinstance(value, FreeText) for value in values)
                if not swallows and _command(rival, span) != command:
                    return True
        return False

    def _read_corrected(
        self, text: str, words: Sequence[Word], manner: Manner, context: Context, loosely: bool = False, depth: int = 2
    ) -> list[Reading]:
        readings = (
            self._read_loosely(text, words, context) if loosely else self._read_exactly(text, words, manner, context)
        )
        if self.conversational and depth and not any(r.cost < REPAIR_COST and not r.free_text for r in readings):

            def is_false_start(keys: Sequence[str]) -> bool:
                """Overheard, "no" and a command is a correction only after words that were on the way to one."""
                named = not self.name_words.isdisjoint(keys) and self.vocabulary.issuperset(keys)
                return bool(manner or named or self._read_exactly(text, words[: len(keys)], manner, context))

            for corrected, cost in self_corrections(text, words, self.lists, is_false_start):
                found = self._read_corrected(corrected, self.words(corrected)[0], manner, context, loosely, depth - 1)
                readings += _dearer(found, cost)
        return readings

    def _read_exactly(self, text: str, words: Sequence[Word], manner: Manner, context: Context) -> list[Reading]:
        def admits(block: Block) -> bool:
            return block.fits(context) and bool(manner or not (block.notes.addressed or block.notes.incomplete))

        matcher = Matcher(text, words, self.lists, generous=manner is Manner.GENEROUS)
        return self._read_chain(matcher, admits, with_remarks=manner is Manner.GENEROUS)

    def _read_loosely(self, text: str, words: Sequence[Word], context: Context) -> list[Reading]:
        """Stray words are passed over only as a last resort, and only on the way to something that changes nothing."""

        def admits(block: Block) -> bool:
            is_answer = "expects" in block.requires
            return block.fits(context) and not (block.notes.incomplete or block.notes.alone or is_answer)

        readings: list[Reading] = []
        wordings = list(paraphrases(words, self.name_words))
        for strays in (False, True):
            test = (lambda block: block.intent in self.harmless and admits(block)) if strays else admits
            for wording, cost in [] if readings else wordings:
                matcher = LooseMatcher(text, wording, self.lists, self._forms, self.name_words, strays)
                found = _dearer(self._read_chain(matcher, test, with_remarks=not strays), cost)
                readings += [reading._replace(cost=reading.cost + LOOSE_COST, strain=reading.cost) for reading in found]
        return readings

    def _read_chain(self, matcher: Matcher, admits: Callable[[Block], bool], with_remarks: bool) -> list[Reading]:
        text, words = matcher.text, matcher.words
        keys = [word.key for word in words]
        candidates = [entry for entry in self.grammar.index.candidates(matcher.keys_in_play) if admits(entry[0])]
        finished: list[Reading] = []
        is_loose = isinstance(matcher, LooseMatcher)
        openings = self._openings(keys, with_remarks and is_loose)
        reaching = {start: [Reading(cost=cost, text=_spoken(words))] for start, cost in openings.items()}
        for start in range(len(words)):
            so_far = [r for r in _cheapest(reaching.get(start, []))[:3] if len(r.commands) < MAX_COMMANDS]
            follows = any(reading.commands for reading in so_far)
            is_run_on = follows and not _is_break(text, words, start)
            # "Bob cancels his dash" is not narration and then a dash, and loose matching would find commands anywhere.
            after_narration = follows and any(block.notes.narrates for r in so_far for block in r.blocks[-1:])
            matcher.begin_command(start, follows, not (is_run_on and (after_narration or is_loose)))
            if is_run_on and is_loose and not after_narration and keys[start] not in self.name_words:
                continue
            for block, template in candidates if so_far else ():
                for span in matcher.match(template, start):
                    if span.end == start or (block.notes.alone and (follows or span.end < len(words))):
                        continue
                    if block.notes.set_apart and is_run_on:
                        continue
                    longer = [_extend(reading, block, span, start) for reading in so_far]
                    rest = matcher.cost_to_finish(span.end)
                    if rest is None and with_remarks and self._is_remark(keys[span.end :], single_words("remarks")):
                        rest = REMARK_COST + 0.02 * (len(keys) - span.end)
                    if rest is not None and not block.notes.leads:
                        finished += [reading._replace(strain=rest) for reading in _dearer(longer, rest)]
                    if self.conversational:
                        after = span.end
                        reaching.setdefault(after, []).extend(longer)
                        while (joined := phrase_end(keys, after, phrases("joins"))) > after:
                            reaching.setdefault(after := joined, []).extend(longer)
        return finished

    def _openings(self, keys: Sequence[str], with_remarks: bool) -> dict[int, float]:
        """Where the first command may start, and the cost of what comes before it."""
        openings, start = {0: 0.0}, 0
        if with_remarks and keys and keys[0] not in single_words("asking"):
            ends = [end for end in range(1, min(len(keys) - 1, LONGEST_PREAMBLE)) if self._is_remark(keys[:end], keys)]
            ends = [end for end in ends if single_words("directions").isdisjoint(keys[:end])]
            openings |= {end: PREAMBLE_COST + 0.05 * end for end in ends}
        while self.conversational and (after := phrase_end(keys, start, phrases("openers"))) > start:
            openings[start := after] = OPENER_COST
        return openings

    def _is_remark(self, keys: Sequence[str], first_words: Collection[str]) -> bool:
        """Colour round a command, such as "down the alley". It holds nothing that could bear on the meaning."""
        opens = keys[0] in first_words or (len(keys) == 1 and keys[0].endswith("ly"))
        opens &= single_words("rule_words").isdisjoint(map(stem, keys))
        weighty = (single_words("doubts"), single_words("weighty"), single_words("given_names"), NUMBER_WORDS)
        return (
            opens and all(words.isdisjoint(keys) for words in (*weighty, self.name_words)) and "".join(keys).isalpha()
        )


def _dearer(readings: Iterable[Reading], cost: float) -> list[Reading]:
    return [reading._replace(cost=reading.cost + cost) for reading in readings]


def _is_break(text: str, words: Sequence[Word], at: int) -> bool:
    """Punctuation or a joining word comes before word `at`."""
    joins = {phrase[-1] for phrase in phrases("joins")}
    between = text[words[at - 1].end : words[at].start]
    return words[at - 1].key in joins or bool(re.search(r"[,.;:!?]|\b(so|ok|okay|alright|right)\b", between, re.I))


def _spoken(words: Sequence[Word]) -> str:
    return " ".join(word.spoken for word in words)


def _command(block: Block, span: Span) -> Command:
    slots: dict[str, list[Any]] = {}
    for name, value in span.slots:
        slots.setdefault(name, []).append(value.text if isinstance(value, FreeText) else value)
    return Command(block.intent, {name: [value] for name, value in block.slots.items()} | slots)


def _block_cost(block: Block) -> float:
    return INCOMPLETE_COST * block.notes.incomplete + ADDRESSED_COST * block.notes.addressed


def _extend(reading: Reading, block: Block, span: Span, start: int) -> Reading:
    commands, command = reading.commands, _command(block, span)
    if commands and commands[-1].intent == command.intent and (block.notes.once or reading.blocks[-1].notes.once):
        # "Carol fails, she rolled five" tells one thing twice.
        earlier = commands[-1].slots
        later = {name: values for name, values in command.slots.items() if values != [SAME]}
        if all(earlier.get(name, values) == values for name, values in later.items()):
            commands, command = commands[:-1], Command(command.intent, earlier | later)
    return reading._replace(
        commands=(*commands, command),
        cost=reading.cost + span.cost + CHAIN_COST * bool(reading.commands) + _block_cost(block),
        blocks=(*reading.blocks, block),
        free_text=(*reading.free_text, *(value.text for _, value in span.slots if isinstance(value, FreeText))),
        last_start=start,
    )


def _cheapest(readings: Iterable[Reading]) -> list[Reading]:
    best: list[Reading] = []
    for reading in sorted(readings, key=lambda reading: reading.cost):
        if best and reading.cost > best[0].cost + TIE:
            break
        if all(reading.commands != other.commands for other in best):
            best.append(reading)
    return best
