"""The English around commands: how people join them, take them back, and doubt them."""

from functools import cache
from typing import NamedTuple

from voicechase.files import bundled, read_toml
from voicechase.language.words import keys


class Conversation(NamedTuple):
    """The fields of grammars/en/words.toml, which says what each is for."""

    wake: list[str]
    joins: list[str]
    corrections: list[str]
    doubts: list[str]
    remarks: list[str]
    hesitations: list[str]
    everyday: list[str]


@cache
def word_lists() -> dict[str, list[str]]:
    """Each entry is written as one string: phrases between commas, or single words between spaces."""
    table = read_toml(bundled("grammars") / "en" / "words.toml")
    return {name: [part.strip() for part in text.split("," if "," in text else None)] for name, text in table.items()}


@cache
def english() -> Conversation:
    return Conversation(*(word_lists()[name] for name in Conversation._fields))


@cache
def phrases(list_name: str) -> frozenset[tuple[str, ...]]:
    return frozenset(map(keys, word_lists()[list_name]))


@cache
def single_words(list_name: str) -> frozenset[str]:
    return frozenset(phrase[0] for phrase in phrases(list_name))
