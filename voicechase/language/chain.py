"""Matches a row of words as one command after another, with what people say between and round them."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from voicechase.language.command import SAME, Command, Reading
from voicechase.language.conversation import phrases, single_words
from voicechase.language.grammar import Block
from voicechase.language.matching import FreeText, Matcher, Span
from voicechase.language.numbers import NUMBER_WORDS
from voicechase.language.tree import Node
from voicechase.language.words import Word, phrase_end, spoken, stem

ADDRESSED_COST = 0.02
OPENER_COST = 0.05
CHAIN_COST = 0.25
INCOMPLETE_COST = 0.6
REMARK_COST = 1.2
TIE = 0.005
MAX_COMMANDS = 10


def read_chain(
    matcher: Matcher, candidates: Sequence[tuple[Block, Node]], several: bool, names: Collection[str] | None = None
) -> list[Reading]:
    """With the cast's `names`, a remark that holds none of them may follow the commands."""
    text, words = matcher.text, matcher.words
    keys = [word.key for word in words]
    finished: list[Reading] = []
    reaching = {start: [Reading(cost=cost, text=spoken(words))] for start, cost in _openings(keys, several).items()}
    for start in range(len(words)):
        so_far = [r for r in cheapest(reaching.get(start, []))[:3] if _has_room(r)]
        follows = any(reading.commands for reading in so_far)
        is_run_on = follows and not _is_break(text, words, start)
        # "Bob cancels his dash" is not narration and then a dash.
        after_narration = follows and any(block.notes.narrates for r in so_far for block in r.blocks[-1:])
        matcher.begin_command(start, follows, not (is_run_on and after_narration))
        for block, template in candidates if so_far else ():
            for span in matcher.match(template, start):
                if span.end == start or (block.notes.alone and (follows or span.end < len(words))):
                    continue
                # "Dov helps her out" is not "Dov helps" and then "she's out".
                is_slight = block.notes.addressed and ("who", SAME) in span.slots and not after_narration
                if is_run_on and (block.notes.set_apart or is_slight):
                    continue
                longer = [_extend(reading, block, span, start) for reading in so_far]
                if span.end == len(words) and not block.notes.leads:
                    finished += longer
                elif names is not None and not block.notes.leads and _is_remark(keys[span.end :], names):
                    passing_over = dearer(longer, REMARK_COST + 0.02 * (len(keys) - span.end))
                    finished += [reading._replace(has_remark=True) for reading in passing_over]
                if several and not block.notes.closes:
                    after = span.end
                    reaching.setdefault(after, []).extend(longer)
                    while (joined := phrase_end(keys, after, phrases("joins"))) > after:
                        reaching.setdefault(after := joined, []).extend(longer)
    return finished


def _has_room(reading: Reading) -> bool:
    """Anything can pass for narration, so two pieces of it in a row lead nowhere."""
    narration = [block.notes.narrates for block in reading.blocks[-2:]]
    return len(reading.commands) < MAX_COMMANDS and narration != [True, True]


def _openings(keys: Sequence[str], several: bool) -> dict[int, float]:
    """Where the first command may start, and the cost of what comes before it."""
    openings, start = {0: 0.0}, 0
    while several and (after := phrase_end(keys, start, phrases("openers"))) > start:
        openings[start := after] = OPENER_COST
    return openings


def _is_remark(keys: Sequence[str], names: Collection[str]) -> bool:
    """Colour after a command, such as "down the alley". It holds nothing that could bear on the meaning."""
    opens = keys[0] in single_words("remarks") or (len(keys) == 1 and keys[0].endswith("ly"))
    opens &= single_words("rule_words").isdisjoint(map(stem, keys))
    weighty = (single_words("doubts"), single_words("weighty"), single_words("given_names"), NUMBER_WORDS)
    return opens and all(words.isdisjoint(keys) for words in (*weighty, set(names))) and "".join(keys).isalpha()


def dearer(readings: Iterable[Reading], cost: float) -> list[Reading]:
    return [reading._replace(cost=reading.cost + cost) for reading in readings]


def _is_break(text: str, words: Sequence[Word], at: int) -> bool:
    """Punctuation or a joining word comes before word `at`."""
    joins = {phrase[-1] for phrase in phrases("joins")}
    between = text[words[at - 1].end : words[at].start]
    return words[at - 1].key in joins or bool(re.search(r"[,.;:!?]|\b(so|ok|okay|alright|right)\b", between, re.I))


def command_of(block: Block, span: Span) -> Command:
    slots: dict[str, list[Any]] = {}
    for name, value in span.slots:
        slots.setdefault(name, []).append(value.text if isinstance(value, FreeText) else value)
    return Command(block.intent, {name: [value] for name, value in block.slots.items()} | slots)


def _block_cost(block: Block) -> float:
    return INCOMPLETE_COST * block.notes.incomplete + ADDRESSED_COST * block.notes.addressed


def _extend(reading: Reading, block: Block, span: Span, start: int) -> Reading:
    commands, command = reading.commands, command_of(block, span)
    if commands and commands[-1].intent == command.intent and (block.notes.once or reading.blocks[-1].notes.once):
        # "Carol fails, she rolled five" tells one thing twice.
        earlier = commands[-1].slots
        later = {name: values for name, values in command.slots.items() if values != [SAME]}
        if all(earlier.get(name, values) == values for name, values in later.items()):
            commands, command = commands[:-1], Command(command.intent, earlier | later)
    free_text = [value for _, value in span.slots if isinstance(value, FreeText)]
    return reading._replace(
        commands=(*commands, command),
        cost=reading.cost + span.cost + CHAIN_COST * bool(reading.commands) + _block_cost(block),
        blocks=(*reading.blocks, block),
        free_text=(*reading.free_text, *(value.text for value in free_text)),
        prose=(*reading.prose, *(value.text for value in free_text if value.is_prose)),
        last_start=start,
    )


def cheapest(readings: Iterable[Reading]) -> list[Reading]:
    best: list[Reading] = []
    for reading in sorted(readings, key=lambda reading: reading.cost):
        if best and reading.cost > best[0].cost + TIE:
            break
        if all(reading.commands != other.commands for other in best):
            best.append(reading)
    return best
