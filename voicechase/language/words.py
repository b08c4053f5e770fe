"""Text to words, so that typed and spoken forms of a sentence look the same."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from voicechase.language.numbers import spell

UNKNOWN = "[unk]"
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff])"
_WORD = re.compile(
    rf"""\[unk\]
    | \d{{1,3}}(?:,\d{{3}})+(?!\d) | \d+(?:[.,/]\d+)+ | \b[123](?:st|nd|rd)\b | \d+
    | {_LETTER}+(?:['’]{_LETTER}+)*
    | (?<!{_LETTER})[-−–](?=\d) | (?<=\d\ )[-−–](?=\ \d) | (?<=\d)['’]s\b | [+&%]""",
    re.VERBOSE,
)
_SIGNS = {"+": "plus", "-": "minus", "−": "minus", "–": "minus", "&": "and", "%": "percent"}
_SHORTHAND = _SIGNS | {"1st": "first", "2nd": "second", "3rd": "third", "'s": ""}


class Word(NamedTuple):
    key: str
    spoken: str
    start: int
    end: int


def fold(word: str) -> str:
    """A word without case, accents or apostrophes."""
    if not word.isascii():
        word = re.sub("[\u0300-\u036f’]", "", unicodedata.normalize("NFKD", word))
    return word.casefold().replace("'", "")


def split(text: str) -> list[Word]:
    words = []
    for found in _WORD.finditer(text):
        written = found[0].lower().replace("’", "'")
        if re.fullmatch(r"\d{1,6}|\d{1,3},\d{3}", written):
            written = spell(int(written.replace(",", "")))
        words += [Word(fold(part), part, *found.span()) for part in _SHORTHAND.get(written, written).split()]
    return words


def keys(text: str) -> tuple[str, ...]:
    return tuple(word.key for word in split(text))


def phrase_end(words: Sequence[str], start: int, phrases: Collection[tuple[str, ...]]) -> int:
    """The position after the longest of `phrases` at `start`; `start` itself if there is none."""
    for end in range(min(len(words), start + 6), start, -1):
        if tuple(words[start:end]) in phrases:
            return end
    return start


def run_end(words: Sequence[str], start: int, phrases: Collection[tuple[str, ...]]) -> int:
    """The position after as many of `phrases` as come in a row from `start`."""
    while (after := phrase_end(words, start, phrases)) > start:
        start = after
    return start


def without(words: Sequence[Word], phrases: Collection[tuple[str, ...]]) -> list[Word]:
    all_keys = [word.key for word in words]
    kept, position = [], 0
    while position < len(words):
        end = phrase_end(all_keys, position, phrases)
        if end == position:
            kept.append(words[position])
        position = max(end, position + 1)
    return kept


def spoken(words: Sequence[Word]) -> str:
    return " ".join(word.spoken for word in words)


@lru_cache(4096)
def stem(key: str) -> str:
    bare = re.sub(r"(?<=[a-z]{3})(ing|ed|es|(?<!s)s|e)$", "", key)
    return re.sub(r"(.)\1$", r"\1", bare) if len(key) > 3 else key
