"""hassil's expressions, which are made of characters, turned into trees of whole words."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby, product

from hassil import expression as hassil
from hassil.parse_expression import parse_sentence

from voicechase.language.tree import Choice, Node, Series, Slot, Words
from voicechase.language.words import split, without


class TemplateReader:
    def __init__(self, rules: Mapping[str, str], skipped: Collection[tuple[str, ...]]) -> None:
        self._rules = rules
        self._skipped = skipped
        self._read_rules: dict[str, Node] = {}
        self._words: dict[str, Words] = {}

    def read(self, template: str) -> Node:
        if not re.search(r"[(\[{<|)\]}>]", template):
            return self.words(template)
        return self._convert(parse_sentence(template))

    def words(self, text: str) -> Words:
        if text not in self._words:
            words = split(text)
            kept = tuple(word.key for word in without(words, self._skipped))
            self._words[text] = Words(kept, " ".join(word.spoken for word in words))
        return self._words[text]

    def _convert(self, expression: hassil.Expression) -> Node:
        if isinstance(expression, hassil.TextChunk):
            return self.words(expression.text)
        if isinstance(expression, hassil.ListReference):
            return Slot(expression.list_name, expression.slot_name)
        if isinstance(expression, hassil.RuleReference):
            name = expression.rule_name
            if name not in self._read_rules:
                self._read_rules[name] = self.read(self._rules[name])
            return self._read_rules[name]
        assert isinstance(expression, hassil.Sequence)
        if expression.type == hassil.SequenceType.ALTERNATIVE:
            return Choice([self._convert(item) for item in expression.items])
        if len(expression.items) == 1:
            return self._convert(expression.items[0])
        return Series([node for cluster in _clusters(expression.items) for node in self._join(cluster)])

    def _join(self, cluster: list[hassil.Expression]) -> Iterator[Node]:
        """Pieces with no space between them, such as `dash[es]`, are multiplied out into whole words."""
        if len(cluster) == 1:
            yield self._convert(cluster[0])
            return
        for literal, pieces in groupby(cluster, _is_literal):
            if literal:
                yield Choice([self.words(text) for text in _spellings(hassil.Sequence(list(pieces)))])
            else:
                yield from map(self._convert, pieces)


def _clusters(items: list[hassil.Expression]) -> Iterator[list[hassil.Expression]]:
    cluster: list[hassil.Expression] = []
    for item in items:
        text = item.text if isinstance(item, hassil.TextChunk) else "_"
        if text[:1].isspace() and cluster:
            yield cluster
            cluster = []
        if text.strip():
            cluster.append(item)
        if text[-1:].isspace() and cluster:
            yield cluster
            cluster = []
    if cluster:
        yield cluster


def _is_literal(expression: hassil.Expression) -> bool:
    if isinstance(expression, hassil.Sequence):
        return all(map(_is_literal, expression.items))
    return isinstance(expression, hassil.TextChunk)


def _spellings(expression: hassil.Expression) -> list[str]:
    if isinstance(expression, hassil.TextChunk):
        return [expression.text]
    assert isinstance(expression, hassil.Sequence)
    parts = [_spellings(item) for item in expression.items]
    if expression.type == hassil.SequenceType.ALTERNATIVE:
        return [text for part in parts for text in part]
    return ["".join(texts) for texts in product(*parts)]
