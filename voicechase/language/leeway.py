"""Looser matching for addressed speech: other forms of a word, little words added or left out, and paraphrases."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache

from voicechase.files.places import bundled
from voicechase.files.reading import read_toml
from voicechase.language.conversation import single_words
from voicechase.language.matching import Matcher, Span
from voicechase.language.numbers import NUMBER_WORDS
from voicechase.language.tree import Choice, Lists, Node, Number, Wildcard, Words
from voicechase.language.words import Word, keys, phrase_end, split

FORM_COST = 0.12
LIGHT_COST = 0.15
OMISSION_COST = 0.25
STRAY_COST = 0.35
PARAPHRASE_COST = 0.1
MOST_COST = 1.6
MOST_PARAPHRASES = 6


@cache
def stem(key: str) -> str:
    if key in NUMBER_WORDS or key in single_words("doubts") or len(key) < 4:
        return key
    bare = re.sub(r"(?<=[a-z]{3})(ing|ed|es|(?<!s)s|e)$", "", key)
    return re.sub(r"(.)\1$", r"\1", bare)


def forms_of(vocabulary: Collection[str]) -> dict[str, list[str]]:
    forms: dict[str, list[str]] = {}
    for key in vocabulary:
        forms.setdefault(stem(key), []).append(key)
    return forms


@cache
def _thesaurus() -> dict[tuple[str, ...], list[str]]:
    table: dict[tuple[str, ...], list[str]] = {}
    for plain, others in read_toml(bundled("grammars") / "en" / "paraphrases.toml").items():
        for other in others.split(","):
            # Articles never reach the matcher, and every form of a word has the same paraphrases.
            phrase = tuple(stem(key) for key in keys(other) if key not in ("a", "an", "the"))
            table.setdefault(phrase, []).append(plain.replace("_", " "))
    return table


def paraphrases(words: Sequence[Word], names: Collection[str]) -> Iterator[tuple[list[Word], float]]:
    """The words as they are, then with the phrases of the thesaurus put in plain terms."""
    stems = [word.key if word.key in names else stem(word.key) for word in words]
    swaps: list[tuple[int, int, list[str]]] = []
    start = 0
    while start < len(words):
        end = phrase_end(stems, start, _thesaurus())
        if end > start:
            swaps.append((start, end, _thesaurus()[tuple(stems[start:end])]))
        elif words[start].spoken.endswith("'s") and words[start].key in names:
            swaps.append((start, start + 1, [f"{words[start].spoken[:-2]} {verb}" for verb in ("is", "has")]))
        start = max(end, start + 1)
    yield list(words), 0
    together = [[(start, end, plain[choice % len(plain)]) for start, end, plain in swaps] for choice in (0, 1)]
    singly = [[(start, end, one)] for start, end, plain in swaps for one in plain]
    for chosen in list(dict.fromkeys(map(tuple, filter(None, [*together, *singly]))))[:MOST_PARAPHRASES]:
        changed = list(words)
        for start, end, plain in reversed(chosen):
            span = (words[start].start, words[end - 1].end)
            changed[start:end] = [
                Word(word.key, word.spoken, *span) for word in split(plain) if word.key not in ("a", "the")
            ]
        yield changed, PARAPHRASE_COST


class LooseMatcher(Matcher):
    """With `strays`, any word but a name, a number or a doubt may be passed over, which is safe only for questions."""

    def __init__(
        self,
        text: str,
        words: Sequence[Word],
        lists: Lists,
        forms: Mapping[str, Sequence[str]],
        names: frozenset[str],
        strays: bool,
    ) -> None:
        super().__init__(text, words, lists)
        self._stands_for = [
            ({} if key in names else dict.fromkeys(forms.get(stem(key), ()), FORM_COST)) | {key: 0.0}
            for key in self._keys
        ]
        self._names = names
        self._reach = [dict(self._passing_over(start, strays)) for start in range(self._count + 1)]
        self.keys_in_play = {key for options in self._stands_for for key in options} | single_words("omissible")

    def _passing_over(self, start: int, strays: bool) -> Iterator[tuple[int, float]]:
        cost = 0.0
        yield start, cost
        for place in range(start, self._count):
            extra = self._cost_of_passing(place, strays)
            if extra is None:
                return
            yield place + 1, (cost := cost + extra)

    def _cost_of_passing(self, place: int, strays: bool) -> float | None:
        key = self._keys[place]
        if key in NUMBER_WORDS or key in self._names or key in single_words("given_names") | single_words("doubts"):
            return None
        # "Raise it to five" is not "raise it five", and "is Bob dashing" is not "Bob dashing".
        before_number = not NUMBER_WORDS.isdisjoint(self._keys[place + 1 : place + 2])
        binds = (key == "to" and before_number) or (not place and key in single_words("asking"))
        if key in single_words("light") and not binds:
            return LIGHT_COST
        return STRAY_COST if strays else None

    def cost_to_finish(self, end: int) -> float | None:
        return self._reach[end].get(self._count)

    def match(self, node: Node, start: int) -> list[Span]:
        spans = self._known.get((node, start))
        if spans is None:
            spans = self._words_loosely(node, start) if type(node) is Words else self._branch(node, start)
            spans = self._known[node, start] = [span for span in spans if span.cost <= MOST_COST]
        return spans

    def _words_loosely(self, node: Words, start: int) -> list[Span]:
        costs = {start: 0.0}
        for key in node.keys:
            steps = [(end, cost + OMISSION_COST) for end, cost in costs.items() if key in single_words("omissible")]
            steps += [
                (place + 1, cost + passed + self._stands_for[place][key])
                for end, cost in costs.items()
                for place, passed in self._reach[end].items()
                if place < self._count and key in self._stands_for[place]
            ]
            costs = dict(sorted(steps, reverse=True))
        return [Span(end, cost, ()) for end, cost in costs.items()]

    def _options(self, node: Choice, start: int) -> Sequence[Node]:
        return [
            o for key in node.by_first_word.keys() & self.keys_in_play for o in node.by_first_word[key]
        ] + node.others

    def _value(self, node: Node, start: int) -> list[Span]:
        if type(node) is Wildcard:
            # A loose frame round free text would fit almost anything, so the text has to be plain.
            plain = {word for sample in node.samples for word in sample.split()} | NUMBER_WORDS | {"and", "more"}
            return [span for span in super()._value(node, start) if plain.issuperset(self._keys[start : span.end])]
        if type(node) is not Number:
            return super()._value(node, start)
        found = [(passed, span) for place, passed in self._reach[start].items() for span in self._number(node, place)]
        return [span._replace(cost=span.cost + passed) for passed, span in found]
