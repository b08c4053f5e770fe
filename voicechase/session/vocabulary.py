"""The grammar, and the lists that the game supplies to it: who can be named, and what a new name looks like."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from voicechase.core.naming import PARTY_WORDS, key_of, kind_phrases, with_spellings_joined
from voicechase.files.places import bundled
from voicechase.files.writing import cached
from voicechase.language.command import SAME
from voicechase.language.conversation import is_ordinary, single_words, word_lists
from voicechase.language.grammar import Grammar, load_grammar
from voicechase.language.numbers import NUMBER_WORDS
from voicechase.language.tree import Choice, Node, Several, Value, Wildcard, Words
from voicechase.language.words import UNKNOWN, split, stem, without

SUPPLIED = ("who", "whom", "whose", "names", "plain_names", "name", "letters", "deed", "save", "table", "happening")
PRONOUN_COST = 0.1
ELISION_COST = 0.2
STRANGER_COST = 1.5
SEVERAL_TARGETS_COST = 0.3
"""More than a second command costs: in "Bob aids Alice and Ted rolls ten", Ted is no target."""


@cache
def game_grammar() -> Grammar:
    paths = sorted((bundled("grammars") / "en").glob("*.yaml"))
    return cached("grammar", b"".join(path.read_bytes() for path in paths), lambda: load_grammar(paths, SUPPLIED))


def supplied_lists(
    grammar: Grammar, ways: Mapping[str, str], known: Sequence[str], others: Mapping[str, Mapping[str, str]]
) -> dict[str, Node]:
    """`known` are the names of creatures from earlier chases, and `others` any plain lists from phrase to value."""

    def values(phrases: Iterable[tuple[str, str]], cost: float = 0, refers_back: bool = False) -> list[Node]:
        by_words = {}
        for phrase, value in phrases:
            words = split(phrase)
            keys = tuple(word.key for word in without(words, grammar.skipped))
            if keys or refers_back:
                by_words[keys] = Value(Words(keys, " ".join(w.spoken for w in words)), value, cost, refers_back)
        return list(by_words.values())

    def pronouns(text: str) -> list[Node]:
        return [Choice(values([(word, SAME) for word in text.split()], PRONOUN_COST, True))]

    def stranger(keys: Sequence[str], text: str) -> float | None:
        key = keys[0]
        plain = key in single_words("given_names") or (key,) in kind_phrases()
        odd = key.isalpha() and not (is_ordinary(key) or key in grammar.index.vocabulary or key.endswith("ly"))
        return STRANGER_COST if (plain or odd) and cast_words.isdisjoint({key, key.removesuffix("s")}) else None

    cast_words = {word for phrase, token in ways.items() if token[0] != "@" for word in key_of(phrase).split()}
    plain_words = {word for name in known for word in key_of(name).split()} | single_words("given_names")
    plain_words |= (
        {word for phrase in kind_phrases() for word in phrase}
        | NUMBER_WORDS
        | {"and", "more", "another", "couple", "pair"}
    )
    plain_words |= set(PARTY_WORDS[:3])

    def names(keys: Sequence[str], text: str) -> float | None:
        if (joined := with_spellings_joined(text)) != text:
            keys, text = [word.key for word in without(split(joined), grammar.skipped)] or keys, joined
        edge_words = single_words("never_names") - set(PARTY_WORDS)
        if keys[0] in edge_words or keys[-1] in edge_words or UNKNOWN in keys:
            return None if UNKNOWN not in keys or {keys[0], keys[-1]} & edge_words else 0.8
        if re.search("['’]s$", text):
            return None
        odd = [key for key in keys if key not in plain_words and key != "of"]
        capitals = {word.key for word in split(text) if text[word.start].isupper()} if not text.isupper() else set()
        if any(key in edge_words or (key in single_words("doubts") and key not in capitals) for key in odd):
            return None
        telling = [k for k in odd if is_ordinary(k) or k in grammar.index.vocabulary and k not in capitals]
        for piece in re.split(r"[,;&]|\band\b", text, flags=re.IGNORECASE) if telling else ():
            inner = [key for key in key_of(piece).split() if key not in ("the", "a", "an")][1:-1]
            if any(key in telling and key not in capitals | single_words("titles") for key in inner):
                return None
        return 0.3 + 0.02 * len(keys) + 0.4 * len(telling)

    def plain_names(keys: Sequence[str], text: str) -> float | None:
        price = names(keys, text) if plain_words.issuperset(keys) else None
        return price and price - 0.01

    def one_name(keys: Sequence[str], text: str) -> float | None:
        price = names(keys, text) if "and" not in keys and keys[-1] not in NUMBER_WORDS else None
        return price and price + 0.3

    def letters(keys: Sequence[str], text: str) -> float | None:
        return 0.1 if all(len(key) == 1 or key in single_words("alphabet") for key in keys) else None

    def deed(keys: Sequence[str], text: str) -> float | None:
        """Narration in the GM's own words, with nothing in it that the rules would care about."""
        weighty = cast_words | NUMBER_WORDS | single_words("doubts") | single_words("weighty")
        is_colour = weighty.isdisjoint(keys) and single_words("rule_words").isdisjoint(map(stem, keys))
        return 0.8 + 0.02 * len(keys) if is_colour else None

    decoys = [name for name in word_lists()["given_names"] if name not in cast_words]
    unknown = Wildcard(stranger, 1, decoys, generous_only=True)
    # Nested choices make a single creature likelier to the ear than a group, and either likelier than a pronoun.
    singles, groups = ([(p, t) for p, t in ways.items() if (t[0] in "@*") == is_group] for is_group in (False, True))
    some = Several(Choice([Choice(values(singles)), Choice(values(groups)), unknown]))
    owners = [(f"{phrase}'s", token) for phrase, token in ways.items() if not phrase.startswith(("all ", "both "))]
    spelt_owners = [(" ".join(w.spoken for w in split(phrase[:-2])) + "'s", token) for phrase, token in owners]
    kinds = [" ".join(["the", *phrase]) for phrase in kind_phrases()]
    spoken_known = [" ".join(word.spoken for word in split(name)) for name in known]
    samples = list(dict.fromkeys([*spoken_known, *word_lists()["given_names"], *kinds, "the party"]))
    lists: dict[str, Node] = {
        "who": Choice([some, *pronouns("he she it they"), Value(Words((), ""), SAME, ELISION_COST, True)]),
        "whom": Choice([Several(some.node, SEVERAL_TARGETS_COST), *pronouns("him her them")]),
        "whose": Choice(
            [
                *values(spelt_owners),
                *values([(phrase[:-2], token) for phrase, token in owners], PRONOUN_COST),
                *pronouns("his her its their he's she's they're"),
                unknown,
            ]
        ),
        "names": Wildcard(names, samples=samples, shape="list"),
        "plain_names": Wildcard(plain_names, samples=samples, shape="list", open_ended=False),
        "name": Wildcard(one_name, 4, word_lists()["given_names"], "one"),
        "letters": Wildcard(letters, 40, [*"abcdefghijklmnopqrstuvwxyz", *word_lists()["alphabet"]], open_ended=False),
        "deed": Wildcard(deed, 12),
    }
    return lists | {name: Choice(values(phrases.items())) for name, phrases in others.items()}
