"""Reads an utterance as one or more commands."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property
from typing import Any

from voicechase.language.command import Command, Reading
from voicechase.language.conversation import phrases, single_words
from voicechase.language.grammar import Block, Context, Grammar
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
TIE = 0.005
MAX_COMMANDS = 10


class Manner(IntEnum):
    OVERHEARD = 0
    ADDRESSED = 1
    """Also takes the sentences that are too ordinary to act on when overheard."""
    GENEROUS = 2
    """Also mends spelling, and lets a remark follow the command."""


class Parser:
    """A grammar with its supplied lists filled in. `conversational` allows several commands and self-corrections."""

    def __init__(self, grammar: Grammar, supplied: Lists | None = None, conversational: bool = True) -> None:
        self.grammar = grammar
        self.supplied = supplied or {}
        self.lists = grammar.lists | dict(self.supplied)
        self.conversational = conversational

    @cached_property
    def supplied_words(self) -> frozenset[str]:
        nodes = walk(self.supplied.values(), self.lists)
        return frozenset(key for node in nodes if type(node) is Words for key in node.keys)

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
                found = self._read_corrected(text, respelt, manner, context or {})
                readings += [reading._replace(cost=reading.cost + cost) for reading in found]
        return _cheapest(readings)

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
                if reading.free_text or not any(isinstance(value, FreeText) for value in values):
                    if _command(rival, span) != command:
                        return True
        return False

    def _read_corrected(
        self, text: str, words: Sequence[Word], manner: Manner, context: Context, depth: int = 2
    ) -> list[Reading]:
        readings = self._read_chain(text, words, manner, context)
        if self.conversational and depth and not any(r.cost < REPAIR_COST and not r.free_text for r in readings):

            def is_false_start(keys: Sequence[str]) -> bool:
                """Overheard, "no" and a command is a correction only after words that were on the way to one."""
                named = not (self.supplied_words - single_words("everyday")).isdisjoint(keys)
                is_command = self._read_chain(text, words[: len(keys)], manner, context)
                return bool(manner or is_command or (named and self.vocabulary.issuperset(keys)))

            for corrected, cost in self_corrections(text, words, self.lists, is_false_start):
                found = self._read_corrected(corrected, self.words(corrected)[0], manner, context, depth - 1)
                readings += [reading._replace(cost=reading.cost + cost) for reading in found]
        return readings

    def _read_chain(
        self, text: str, words: Sequence[Word], manner: Manner, context: Context
    ) -> list[Reading]:
        keys = [word.key for word in words]
        matcher = Matcher(text, words, self.lists, generous=manner is Manner.GENEROUS)
        candidates = [
            (block, template)
            for block, template in self.grammar.index.candidates(keys)
            if block.fits(context) and (manner or not (block.notes.addressed or block.notes.incomplete))
        ]
        finished: list[Reading] = []
        reaching: dict[int, list[Reading]] = {0: [Reading(text=_spoken(words))]}
        opening = 0
        while self.conversational and (after := phrase_end(keys, opening, phrases("openers"))) > opening:
            reaching[opening := after] = [Reading(cost=OPENER_COST, text=_spoken(words))]
        for start in range(len(words)):
            so_far = [r for r in _cheapest(reaching.get(start, []))[:3] if len(r.commands) < MAX_COMMANDS]
            matcher.begin_command(start, any(reading.commands for reading in so_far))
            for block, template in candidates if so_far else ():
                for span in matcher.match(template, start):
                    if span.end == start or (block.notes.alone and (start > opening or span.end < len(words))):
                        continue
                    if block.notes.set_apart and start > opening and not _is_break(text, words, start):
                        continue
                    longer = [_extend(reading, block, span, start) for reading in so_far]
                    if span.end == len(words):
                        finished += [] if block.notes.leads else longer
                    elif self.conversational:
                        after = span.end
                        reaching.setdefault(after, []).extend(longer)
                        while (joined := phrase_end(keys, after, phrases("joins"))) > after:
                            reaching.setdefault(after := joined, []).extend(longer)
                        if manner is Manner.GENEROUS and not block.notes.leads and self._is_remark(keys[span.end :]):
                            cost = REMARK_COST + 0.02 * (len(keys) - span.end)
                            finished += [reading._replace(cost=reading.cost + cost) for reading in longer]
        return finished

    def _is_remark(self, keys: Sequence[str]) -> bool:
        """Colour after a command, such as "down the alley". It holds nothing that could bear on the meaning."""
        opens = keys[0] in single_words("remarks") or (len(keys) == 1 and keys[0].endswith("ly"))
        weighty = single_words("doubts") | NUMBER_WORDS | (self.supplied_words - single_words("everyday"))
        return opens and all(key.isalpha() and key not in weighty for key in keys)


def _is_break(text: str, words: Sequence[Word], at: int) -> bool:
    """Punctuation, a filler or a joining word comes before word `at`."""
    joins = {phrase[-1] for phrase in phrases("joins")}
    return words[at - 1].key in joins or text[words[at - 1].end : words[at].start].strip().lower() not in ("", "the")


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
    return reading._replace(
        commands=(*reading.commands, _command(block, span)),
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
