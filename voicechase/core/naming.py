"""Names both ways: a spoken list into new creatures, and creatures into a short phrase."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from voicechase.core.creature import SIDE_NAMES, Creature, bestiary
from voicechase.core.events import Fact
from voicechase.core.game import Chase
from voicechase.core.wording import listed
from voicechase.language.conversation import single_words, word_lists
from voicechase.language.numbers import read_number
from voicechase.language.words import Word, keys, phrase_end, split

PARTY_WORDS = ("party", "players", "heroes", "we", "us")
ARTICLES = ("a", "an", "the", "another", "more")
LONGEST_NAME = 40


class Newcomer(NamedTuple):
    name: str
    kind: str = ""
    how_many: int | None = 1
    """None for a plural with no number."""


def key_of(name: str) -> str:
    return " ".join(keys(name))


def plural(kind: str) -> str:
    for ending, plural_ending in (("lf", "lves"), ("ief", "ieves"), ("man", "men"), ("folk", "folk"), ("rf", "rves")):
        if kind.endswith(ending):
            return kind.removesuffix(ending) + plural_ending
    if re.search("[^aeiou]y$", kind):
        return kind[:-1] + "ies"
    return kind + ("es" if kind.endswith(("s", "x", "ch", "sh")) else "s")


def singular(kinds: str) -> str:
    guesses = [kinds[:-3] + "y", kinds[:-3] + "f", kinds[:-2] + "an", kinds[:-2], kinds[:-1]]
    return next((guess for guess in guesses if guess and plural(guess) == kinds), kinds)


@cache
def kind_phrases() -> dict[tuple[str, ...], tuple[str, bool]]:
    """The words for a kind of creature, with that kind and whether they are plural."""
    kinds = [*bestiary(), *word_lists()["kinds"]]
    spellings = {kind: kind for kind in kinds} | {"horse": "riding horse", "owl bear": "owlbear", "warg": "worg"}
    return {keys(plural(said)): (kind, True) for said, kind in spellings.items()} | {
        keys(said): (kind, False) for said, kind in spellings.items()
    }


def read_names(text: str, known: Collection[str]) -> list[Newcomer]:
    """Reads "carol ted and two wolves". Speech has no commas, so plain words in a row are separate names."""
    familiar = {tuple(key.split()) for key in known}
    if keys(text) in familiar:
        return [Newcomer(text)]
    text = re.sub(r"\b(?:a )?(?:couple|pair)(?: of)?\b", "two", with_spellings_joined(text))
    pieces = re.split(r"[,;&]|\band\b|\bplus\b", text, flags=re.IGNORECASE)
    is_list = len(pieces) > 1 and "," not in text
    return [
        newcomer
        for place, piece in enumerate(pieces)
        for newcomer in _read_piece(piece, familiar, is_list and place < len(pieces) - 1)
    ]


def _read_piece(text: str, familiar: set[tuple[str, ...]], may_be_several: bool) -> Iterator[Newcomer]:
    words = [word for word in split(text) if word.key not in single_words("hesitations")]
    all_keys = [word.key for word in words]

    def written(part: Sequence[Word]) -> str:
        return text[part[0].start : part[-1].end]

    def recognised(start: int) -> int:
        return max(phrase_end(all_keys, start, familiar), phrase_end(all_keys, start, kind_phrases()))

    def is_plain(at: int) -> bool:
        return all_keys[at] in single_words("given_names") or recognised(at) > at

    def joins_on(at: int) -> bool:
        """Whether word `at` goes on the name before it."""
        before, word = all_keys[at - 1], all_keys[at]
        epithet = word == "the" and at + 1 < len(words) and recognised(at + 1) == at + 1 and not may_be_several
        if epithet or word == "of" or before in ("of", "the") or before in single_words("titles"):
            return True
        if not text[words[at - 1].end : words[at].start].isspace():
            return True
        if word in ARTICLES or read_number(all_keys, at):
            return at + 1 == len(words)
        if text[words[at].start].isupper() and not (may_be_several and is_plain(at) and is_plain(at - 1)):
            return not (text.isupper() and may_be_several) and recognised(at) == at
        return not (may_be_several or (is_plain(at) and is_plain(at - 1)))

    start = 0
    while start < len(words):
        article = False
        while start < len(words) - 1 and all_keys[start] in ARTICLES:
            start, article = start + 1, True
        number = read_number(all_keys, start) if recognised(start) == start else None
        count = None
        if number and number[1] < len(words):
            count, start = number[0], number[1] + (all_keys[number[1] : -1][:1] == ["more"])
        end = recognised(start)
        if end == start or (tuple(all_keys[start:end]) not in familiar and end < len(words) and joins_on(end)):
            end = start + 1
            while end < len(words) and joins_on(end):
                end += 1
        name = written(words[start:end])
        kind, many = kind_phrases().get(tuple(all_keys[start:end]), ("", False))
        if count is None and tuple(all_keys[start:end]) in familiar:
            yield Newcomer(name)
        elif kind:
            yield Newcomer(kind, kind, count if count is not None or many else 1)
        elif count is not None or (article and name.islower() and name not in PARTY_WORDS):
            kind = name.lower() if count in (1, None) else singular(name.lower())
            yield Newcomer(kind, kind, 1 if count is None else count)
        else:
            yield Newcomer(capitalised(name))
        start = end


def spelling(letters: str) -> str:
    """From "T, E, D" or "tango echo delta"."""
    return "".join(key[0] for key in keys(letters))


def with_spellings_joined(text: str) -> str:
    return re.sub(r"(?<!')\b(?:[a-z][ -]){2,}[a-z]\b", lambda found: spelling(found[0]), text, flags=re.IGNORECASE)


def capitalised(name: str) -> str:
    if not name.islower():
        return " ".join(name.split())
    return " ".join(word if word in ("the", "of") else word[0].upper() + word[1:] for word in name.split())


def _runs(numbers: Sequence[int]) -> list[str]:
    """Three or more in a row become "2 to 5"."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return [part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run))]


def named(creatures: Sequence[Creature], chase: Chase | None, most: int | None = None) -> Fact:
    """A phrase for these creatures, by group or by range where that is shorter. Past `most` names, only a count."""
    side = creatures[0].side if len({creature.side for creature in creatures}) == 1 else None
    if chase and len(creatures) > 2:
        chosen = {creature.key for creature in creatures}
        others = [c for c in chase.creatures.values() if c.key not in chosen and side in (None, c.side)]
        if not side and not others:
            return Fact("everyone")
        remain = all(c.running for c in creatures) and not any(c.running for c in others)
        if side and (remain or not others) and chosen <= chase.creatures.keys():
            return Fact(SIDE_NAMES[side].value.replace("the", "the remaining" if others else "all the"), len(creatures))
    phrases = []
    for kind, group in groupby(creatures, lambda c: c.kind if c.name.removeprefix(c.kind).strip().isdigit() else ""):
        alike = list(group)
        if kind and len(alike) > 1:
            numbers = [int(creature.name.removeprefix(kind)) for creature in alike]
            phrases.append(f"{plural(kind)} {listed(_runs(numbers))}")
        else:
            phrases += [creature.title for creature in alike]
    if most and len(creatures) > 1 and len(" ".join(phrases).split()) > most:
        return Fact(f"{len(creatures)} " + (f"of {SIDE_NAMES[side].value}" if side else "creatures"), len(creatures))
    return Fact(phrases, len(creatures))
