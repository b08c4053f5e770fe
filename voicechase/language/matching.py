"""Matches template trees against a row of words."""

import re
from collections.abc import Sequence
from itertools import groupby, islice
from typing import Any, NamedTuple

from voicechase.language.numbers import TENS, UNFINISHED, read_number
from voicechase.language.tree import Choice, Lists, Node, Number, Series, Several, Slot, Value, Wildcard, Words
from voicechase.language.words import Word

SPLIT_NUMBER_COST = 0.7
DEAREST_LIST = 5
"""Any odd word may be a name, so a line of them would otherwise make a list from each word to each other."""
_ARTICLE = re.compile(r"\b(?:an?|the)[\s,.-]+$", re.IGNORECASE)
_LAST_LETTER = re.compile(r"([\s,.-]+a)\W*$", re.IGNORECASE)
PERSONAL = {"he", "she", "hes", "shes", "him", "his", "her"}
"""Unlike "it" and "they", these can only mean a creature, so with nobody named it is worth asking who."""
MORE = "…"
"""The value of a slot that words yet to come would fill."""


class FreeText(NamedTuple):
    text: str
    is_prose: bool
    """Any words at all, and not names or letters."""


class Span(NamedTuple):
    end: int
    cost: float
    slots: tuple[tuple[str, Any], ...]


class Matcher:
    """With `probing`, the words may be only a beginning: a span that needs more ends one past the last word."""

    def __init__(
        self, text: str, words: Sequence[Word], lists: Lists, *, generous: bool = False, probing: bool = False
    ) -> None:
        self.text = text
        self.words = words
        self._keys = tuple(word.key for word in words)
        self._count = len(words)
        self._lists = lists
        self._generous = generous
        self._probing = probing
        self._command_start = 0
        self._follows = False
        self._known: dict[tuple[Node, int], list[Span]] = {}

    def begin_command(self, start: int, follows_another: bool, may_leave_out: bool = True) -> None:
        self._command_start = start if may_leave_out else -1
        self._follows = follows_another
        self._known = {}

    def match(self, node: Node, start: int) -> list[Span]:
        if type(node) is Words:
            end = start + len(node.keys)
            if self._keys[start:end] == node.keys:
                return [Span(end, 0, ())]
            if self._probing and end > self._count and node.keys[: max(0, self._count - start)] == self._keys[start:]:
                return [Span(self._count + 1, 0, ())]
            return []
        spans = self._known.get((node, start))
        if spans is None:
            spans = self._known[node, start] = self._branch(node, start)
        return spans

    def _branch(self, node: Node, start: int) -> list[Span]:
        if type(node) is Series:
            spans = self.match(node.items[0], start) if node.items else [Span(start, 0, ())]
            for item in node.items[1:]:
                if not spans:
                    break
                spans = [
                    Span(after.end, before.cost + after.cost, before.slots + after.slots)
                    for before in spans
                    for after in self.match(item, before.end)
                ]
                if len(spans) > 1:
                    spans = self._distinct(spans)
            return spans
        if type(node) is Choice:
            return self._distinct([span for option in self._options(node, start) for span in self.match(option, start)])
        if type(node) is Slot:
            if self._probing and start >= self._count:
                return [Span(self._count + 1, 0, ((node.name, MORE),))]
            found = self.match(self._lists[node.list_name], start)
            return [Span(end, cost, tuple((name or node.name, v) for name, v in slots)) for end, cost, slots in found]
        return self._value(node, start)

    def _options(self, node: Choice, start: int) -> Sequence[Node]:
        if start < self._count:
            return node.by_first_word.get(self._keys[start], []) + node.others
        return node.options if self._probing else node.others

    def _value(self, node: Node, start: int) -> list[Span]:
        if type(node) is Value:
            spans = self.match(node.node, start)
            if node.refers_back:
                # A subject may be left out altogether, but only at the head of a later command.
                may_vanish = self._follows and start == self._command_start
                may_refer = self._follows or (self._generous and not PERSONAL.isdisjoint(self._keys[start : start + 1]))
                spans = [span for span in spans if (may_refer if span.end > start else may_vanish)]
            return [Span(end, cost + node.cost, (("", node.value), *slots)) for end, cost, slots in spans]
        if type(node) is Several:
            return self._several(node, start)
        if type(node) is Number:
            return self._number(node, start)
        assert type(node) is Wildcard
        if node.generous_only and not self._generous:
            return []
        spans = []
        for end in range(start + 1, min(self._count, start + node.longest) + 1):
            text = self._free_text(start, end)
            price = node.price(self._keys[start:end], text)
            if price is not None:
                spans.append(Span(end, price, (("", FreeText(text, not node.samples)),)))
                if self._probing and end == self._count:
                    spans.append(Span(end + 1, price, (("", MORE),)))
        return spans

    def _free_text(self, start: int, end: int) -> str:
        """As it was written, with any article before it, or last letter of a spelling, that matching skips."""
        first, last = self.words[start].start, self.words[end - 1].end
        article = _ARTICLE.search(self.text, self.words[start - 1].end if start else 0, first)
        letter = _LAST_LETTER.match(self.text, last) if len(self._keys[end - 1]) == 1 else None
        return self.text[article.start() if article else first : letter.end(1) if letter else last]

    def _several(self, node: Several, start: int) -> list[Span]:
        spans = list(self.match(node.node, start))
        for first in spans[:]:
            if start < first.end <= self._count:
                after = first.end + (self._keys[first.end : first.end + 1] == ("and",))
                if after < self._count:
                    spans += [
                        Span(
                            rest.end,
                            first.cost + rest.cost + (0.01 if len(rest.slots) > 1 else node.cost + 0.01),
                            first.slots + rest.slots,
                        )
                        for rest in self.match(node, after)
                    ]
                elif self._probing:
                    spans.append(Span(after + 1, 0, (*first.slots, ("", MORE))))
        # Only the cheapest ways to each end are kept, or overlapping names would multiply.
        spans = sorted((span for span in spans if span.cost < DEAREST_LIST), key=lambda span: (span.end, span.cost))
        return [span for _, group in groupby(spans, lambda span: span.end) for span in islice(group, 3)]

    def _number(self, node: Number, start: int) -> list[Span]:
        spans = []
        found = read_number(self._keys, start)
        if found and found[1] - start > 1:
            # Digits show where a number ends. In words, "speed thirty seven hit points" may hold two.
            digits = [at for at in range(start, found[1]) if self.text[self.words[at].start].isdigit()]
            if digits:
                end = max(at for at in digits if self.words[at].start == self.words[digits[0]].start) + 1
                found = read_number(self._keys[:end], start)
            elif self._keys[found[1] - 2] in TENS and (tens := read_number(self._keys[: found[1] - 1], start)):
                spans += [Span(tens[1], SPLIT_NUMBER_COST, (("", tens[0]),))] * (tens[0] in node.allowed)
        if found and found[0] in node.allowed:
            spans.append(Span(found[1], 0, (("", found[0] * (node.multiplier or 1)),)))
        if self._probing:
            rest = self._keys[found[1] if found else start :]
            last = self._keys[-1]
            if (found and not rest and last in UNFINISHED) or (not found and rest in (("minus",), ("negative",))):
                spans.append(Span(self._count + 1, 0, (("", MORE),)))
        return spans

    def _distinct(self, spans: list[Span]) -> list[Span]:
        cheapest: dict[object, Span] = {}
        for span in spans:
            # Past the last word, only whether anything is still to be filled matters.
            unfilled = span.end > self._count and any(value is MORE for _, value in span.slots)
            key = MORE if unfilled else (span.end, repr(span.slots))
            if key not in cheapest or span.cost < cheapest[key].cost:
                cheapest[key] = span
        return list(cheapest.values())
