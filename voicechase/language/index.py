"""Finds the few templates worth trying on a sentence."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from voicechase.language.tree import Choice, Lists, Node, Series, Words, walk

Owner = TypeVar("Owner")


class Index(Generic[Owner]):
    """Files each template under its anchor: rare words, one of which is in every sentence that it matches."""

    def __init__(self, entries: Sequence[tuple[Owner, Node]], lists: Lists) -> None:
        self.entries = entries
        self.vocabulary = Counter(
            key for node in walk([node for _, node in entries], lists) if type(node) is Words for key in node.keys
        )
        self._by_word: dict[str, list[int]] = {}
        for number, (_, template) in enumerate(entries):
            for word in self._anchor(template) or [""]:
                self._by_word.setdefault(word, []).append(number)

    def candidates(self, words: Iterable[str]) -> list[tuple[Owner, Node]]:
        numbers = {number for word in ["", *words] for number in self._by_word.get(word, ())}
        return [self.entries[number] for number in sorted(numbers)]

    def _anchor(self, node: Node) -> set[str]:
        if type(node) is Words:
            return {min(node.keys, key=self.vocabulary.__getitem__)} if node.keys else set()
        if type(node) is Series:
            anchors = filter(None, map(self._anchor, node.items))
            return min(anchors, key=lambda words: sum(self.vocabulary[word] for word in words), default=set())
        if type(node) is Choice:
            anchors_of_options = [self._anchor(option) for option in node.options]
            return set().union(*anchors_of_options) if all(anchors_of_options) else set()
        return set()
