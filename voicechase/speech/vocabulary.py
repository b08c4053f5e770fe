"""Which words a model knows, and what to listen for in place of those it does not."""

from collections.abc import Callable
from functools import cached_property

from voicechase.files.writing import cached
from voicechase.language.conversation import single_words
from voicechase.language.sound_alikes import Lexicon, build_lexicon, sound_alikes
from voicechase.language.words import fold

Way = tuple[tuple[int, ...], float]
"""Word numbers, and how much less likely this way is than the best."""


class Vocabulary:
    def __init__(self, find_word: Callable[[str], int], model_stamp: bytes) -> None:
        self._find_word = find_word
        self._stamp = model_stamp
        self._ways: dict[str, list[Way]] = {}
        self.new_names: frozenset[str] = frozenset()
        """Words that a model may know by a sound other than the GM's, so they get sound-alikes too."""

    def number(self, word: str) -> int:
        """0 for a word that the model lacks."""
        return max(0, self._find_word(word))

    def ways_to_hear(self, word: str) -> list[Way]:
        key = f"{word}?" if fold(word) in self.new_names else word
        if key not in self._ways:
            number = self.number(word) or self.number(fold(word))
            ways: list[Way] = [((number,), 0)] if number else []
            if not number or key != word:
                ways += [(tuple(map(self.number, words)), cost) for words, cost in self._alikes(word)]
            letters = tuple(map(self.number, word))
            self._ways[key] = ways or ([(letters, 0)] if all(letters) else [])
        return self._ways[key]

    def drop_lexicon(self) -> None:
        """It is large, and is needed again only for a new name."""
        self.__dict__.pop("_lexicon", None)

    def _alikes(self, word: str) -> list[tuple[tuple[str, ...], float]]:
        ordinary = single_words("everyday") | single_words("doubts")
        name = f"alikes/{word.encode().hex()[:200]}"
        return cached(name, self._stamp, lambda: sound_alikes(word, self._lexicon, ordinary))

    @cached_property
    def _lexicon(self) -> Lexicon:
        return cached("lexicon", self._stamp, lambda: build_lexicon(lambda word: self.number(word) > 0))
