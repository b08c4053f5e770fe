"""The phrases that the rephraser takes for things: names, weapons, places and the like."""

from collections.abc import Mapping, Sequence
from functools import cache

from voicechase.core.naming import kind_phrases
from voicechase.language.conversation import is_ordinary, phrases, single_words
from voicechase.language.things import GROUP, NAME, SPECIES, STRANGER, WORDLIKE, Glossary
from voicechase.language.tree import phrases_of
from voicechase.language.words import keys, split, without
from voicechase.session.vocabulary import game_grammar

THING_LISTS = {
    "weapon": "WEAPON",
    "steed": "STEED",
    "terrain": "PLACE",
    "area": "PLACE",
    "hardness": "HARDNESS",
    "market_event": "EVENT",
}
THING_SUPPLIED = {"table": "PLACE", "happening": "EVENT"}


@cache
def _lasting_glossary() -> Glossary:
    grammar = game_grammar()
    given = [name for name in single_words("given_names") if not _is_our_word(name)]
    return (
        {keys(phrase): sort for name, sort in THING_LISTS.items() for phrase in phrases_of(grammar.lists[name])}
        | {(name,): STRANGER for name in given}
        | dict.fromkeys(kind_phrases(), SPECIES)
        | {("horse",): "STEED", ("horses",): "STEED"}
        | dict.fromkeys(phrases("not_things"), "")
    )


def glossary(ways: Mapping[str, str], known: Sequence[str], others: Mapping[str, Mapping[str, str]]) -> Glossary:
    """The arguments are those of `supplied_lists`."""
    sorts = {phrase: THING_SUPPLIED[name] for name in THING_SUPPLIED for phrase in others.get(name, ())}
    sorts |= dict.fromkeys(known, STRANGER) | {way: GROUP if token[0] == "@" else NAME for way, token in ways.items()}
    skipped = game_grammar().skipped
    found = {tuple(word.key for word in without(split(phrase), skipped)): sort for phrase, sort in sorts.items()}
    lasting = _lasting_glossary()
    words = [name for name, sort in found.items() if sort == NAME and len(name) == 1 and _is_our_word(name[0])]
    return {**lasting, **found, **{name: WORDLIKE for name in words if lasting.get(name) != SPECIES}}


def _is_our_word(key: str) -> bool:
    return is_ordinary(key) or key in game_grammar().index.vocabulary
