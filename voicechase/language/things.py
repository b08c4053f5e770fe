"""Picks out the names, numbers and other particulars of a sentence, which leaves its shape."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from voicechase.language.numbers import read_number, spell
from voicechase.language.words import Word, phrase_end

Glossary = Mapping[tuple[str, ...], str]
"""From a phrase to the sort of thing that it is."""

NAME, GROUP, STRANGER, SPECIES, NUMBER = "NAME", "GROUP", "STRANGER", "SPECIES", "NUMBER"
WORDLIKE = "WORDLIKE"
"""In a glossary, a name such as Will or Dash, which may as well be the word."""
CREATURES = (NAME, GROUP, STRANGER, SPECIES)


class Token(NamedTuple):
    key: str
    said: str
    sort: str = ""
    """Empty for a word that is no thing."""
    is_wordlike: bool = False

    @property
    def kind(self) -> str:
        """Things of one kind can stand in for each other."""
        return NAME if self.sort in CREATURES else self.sort

    @property
    def is_essential(self) -> bool:
        """No reading may leave it out. "One" and "zero" are as often figures of speech."""
        return self.sort in (NAME, STRANGER, NUMBER) and self.key not in ("one", "zero")


def tokens_of(words: Sequence[Word], glossary: Glossary) -> list[Token]:
    parts = [part for word in words for part in _without_ending(word, glossary)]
    keys = [part.key for part in parts]
    tokens, start = [], 0
    while start < len(parts):
        end = phrase_end(keys, start, glossary)
        sort = glossary.get(tuple(keys[start:end]), "")
        said = " ".join(part.said for part in parts[start : max(end, start + 1)])
        if end == start and (number := _number_at(keys, start)):
            sort, said, end = NUMBER, spell(number[0]), number[1]
            kind_start = end + (keys[end : end + 1] == ["more"])
            kind_end = phrase_end(keys, kind_start, glossary)
            if glossary.get(tuple(keys[kind_start:kind_end])) == SPECIES:
                sort, said, end = STRANGER, " ".join([said, *(p.said for p in parts[kind_start:kind_end])]), kind_end
        end = max(end, start + 1)
        tokens.append(Token(" ".join(keys[start:end]), said, NAME if sort == WORDLIKE else sort, sort == WORDLIKE))
        start = end
    return tokens


def _without_ending(word: Word, glossary: Glossary) -> list[Token]:
    """A name and its 's are two tokens, with or without the apostrophe."""
    owner, is_listed = glossary.get((word.key[:-1],)), (word.key,) in glossary
    is_marked = word.spoken.endswith("'s") and (owner or not is_listed)
    if is_marked or (owner == NAME and word.key.endswith("s") and not is_listed):
        return [Token(word.key[:-1], word.spoken[:-1].removesuffix("'")), Token("'s", "'s")]
    return [Token("we" if word.spoken == "we're" else word.key, word.spoken)]


def _number_at(keys: Sequence[str], start: int) -> tuple[int, int] | None:
    is_couple = keys[start : start + 2] in (["couple", "of"], ["pair", "of"])
    return (2, start + 2) if is_couple else read_number(keys, start)
