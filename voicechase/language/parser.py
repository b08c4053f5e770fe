"""Reads an utterance as one or more commands."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from functools import cached_property

from voicechase.language.chain import cheapest, command_of, dearer, read_chain
from voicechase.language.command import Reading
from voicechase.language.conversation import everyday_stems, phrases, single_words
from voicechase.language.grammar import Context, Grammar
from voicechase.language.matching import MORE, FreeText, Matcher
from voicechase.language.numbers import NUMBER_WORDS, UNFINISHED
from voicechase.language.repair import REPAIR_COST, respellings, self_corrections
from voicechase.language.tree import Lists, Words, walk
from voicechase.language.words import Word, keys, phrase_end, split, spoken, stem, without

SHORT_COMMAND = 4


class Manner(IntEnum):
    OVERHEARD = 0
    ADDRESSED = 1
    """Also takes the sentences that are too ordinary to act on when overheard."""
    GENEROUS = 2
    """Also mends spelling, and lets a remark follow the command."""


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
        self._harmless = harmless

    @cached_property
    def supplied_words(self) -> frozenset[str]:
        nodes = walk(self.supplied.values(), self.lists)
        return frozenset(key for node in nodes if type(node) is Words for key in node.keys)

    @cached_property
    def name_words(self) -> frozenset[str]:
        return self.supplied_words - single_words("everyday")

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.supplied_words | self.grammar.index.vocabulary.keys() | NUMBER_WORDS

    def words(self, text: str) -> tuple[list[Word], bool]:
        """The words that count, and whether the wake word was among those that do not."""
        words = without(split(text), self.grammar.skipped)
        said = [word.key for word in words]
        if self.conversational:
            if start := phrase_end(said, 0, phrases("wake")):
                return words[start:], True
            for length in (2, 1):
                if tuple(said[-length:]) in phrases("wake"):
                    return words[:-length], True
        return words, False

    def read(self, text: str, manner: Manner, context: Context | None = None) -> list[Reading]:
        """The cheapest readings: none, one, or a tie."""
        words, _ = self.words(text)
        readings = self._read_corrected(text, words, manner, context or {})
        if manner is Manner.GENEROUS and min((r.cost for r in readings), default=REPAIR_COST) >= REPAIR_COST:
            for respelt, cost in respellings(words, self.vocabulary):
                readings += dearer(self._read_corrected(text, respelt, manner, context or {}), cost)
        return cheapest(readings)

    def is_harmless(self, reading: Reading) -> bool:
        return all(command.intent in self._harmless for command in reading.commands)

    def could_open_a_remark(self, reading: Reading) -> bool:
        """It changes the game, and is a few everyday words."""
        said = keys(reading.text)
        unusual = set(map(stem, set(said) - self.name_words - NUMBER_WORDS)) - everyday_stems()
        return len(said) <= SHORT_COMMAND and not unusual and not self.is_harmless(reading)

    def may_go_on(self, text: str, reading: Reading, context: Context) -> bool:
        """Whether words yet to come could change what the last command means."""
        words, _ = self.words(text)
        block, command = reading.blocks[-1], reading.commands[-1]
        if block.notes.incomplete or words[-1].key in UNFINISHED or reading.text != spoken(words):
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
                if not swallows and command_of(rival, span) != command:
                    return True
        return False

    def _read_corrected(
        self, text: str, words: Sequence[Word], manner: Manner, context: Context, depth: int = 2
    ) -> list[Reading]:
        readings = self._read_exactly(text, words, manner, context)
        if self.conversational and depth and not any(r.cost < REPAIR_COST and not r.free_text for r in readings):

            def is_false_start(said: Sequence[str]) -> bool:
                """Overheard, "no" and a command is a correction only after words that were on the way to one."""
                named = not self.name_words.isdisjoint(said) and self.vocabulary.issuperset(said)
                return bool(manner or named or self._read_exactly(text, words[: len(said)], manner, context))

            for corrected, cost in self_corrections(text, words, self.lists, is_false_start):
                found = self._read_corrected(corrected, self.words(corrected)[0], manner, context, depth - 1)
                readings += dearer(found, cost)
        return readings

    def _read_exactly(self, text: str, words: Sequence[Word], manner: Manner, context: Context) -> list[Reading]:
        candidates = [
            (block, template)
            for block, template in self.grammar.index.candidates(word.key for word in words)
            if block.fits(context) and (manner or not (block.notes.addressed or block.notes.incomplete))
        ]
        is_generous = manner is Manner.GENEROUS
        matcher = Matcher(text, words, self.lists, generous=is_generous)
        return read_chain(matcher, candidates, self.conversational, self.name_words if is_generous else None)
