"""The English around commands: how people join them, take them back, and doubt them."""

from functools import cache

from voicechase.files.places import bundled
from voicechase.files.reading import read_toml
from voicechase.language.numbers import NUMBER_WORDS
from voicechase.language.words import keys, stem


@cache
def word_lists() -> dict[str, list[str]]:
    """Each entry is written as one string: phrases between commas, or single words between spaces."""
    table = read_toml(bundled("grammars") / "en" / "words.toml")
    return {name: [part.strip() for part in text.split("," if "," in text else None)] for name, text in table.items()}


@cache
def phrases(list_name: str) -> frozenset[tuple[str, ...]]:
    return frozenset(map(keys, word_lists()[list_name]))


@cache
def single_words(list_name: str) -> frozenset[str]:
    return frozenset(phrase[0] for phrase in phrases(list_name))


@cache
def everyday_stems() -> frozenset[str]:
    return frozenset(map(stem, single_words("everyday")))


def is_ordinary(key: str) -> bool:
    return key in NUMBER_WORDS or any(key in single_words(name) for name in ("everyday", "doubts", "never_names"))


def is_doubtful(text: str) -> bool:
    """Negated or hypothetical."""
    return not single_words("doubts").isdisjoint(keys(text))
