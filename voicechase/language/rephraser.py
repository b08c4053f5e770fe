"""Finds the plain command that a sentence in someone's own words stands for, with weights learned from phrasings."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from math import inf, sqrt
from typing import NamedTuple

import msgspec

from voicechase.files.places import bundled
from voicechase.language.cues import role_cues, sentence_cues
from voicechase.language.forms import Filling, Form
from voicechase.language.things import Token

WEIGHTS_FILE = bundled("grammars") / "en" / "rephraser.msgpack"
UNIT = 25
"""Weights are stored as whole numbers of this part."""
UNUSED = ""
"""The hole of a thing that fills none."""
MOST_THINGS = 7
FORMS_TRIED = 6


class Scorer(msgspec.Struct):
    """A linear model. A cue's weights stay packed until it is met, which keeps loading quick and memory small."""

    biases: list[float]
    by_cue: dict[str, msgspec.Raw]

    def scores(self, cues: Collection[str]) -> list[float]:
        scores, scale = list(self.biases), 1 / (UNIT * sqrt(len(cues)))
        for cue in sorted(self.by_cue.keys() & cues):
            labels, weights = msgspec.msgpack.decode(self.by_cue[cue])
            for label, weight in zip(labels, weights, strict=True):
                scores[label] += weight * scale
        return scores


class Weights(msgspec.Struct):
    stamp: str
    """Of the phrasings that they were learned from."""
    forms: list[Form]
    holes: list[str]
    for_forms: Scorer
    for_holes: Scorer


class Rephrasing(NamedTuple):
    text: str
    form: Form
    score: float
    """Above zero, the form is likelier than not."""
    role_lead: float
    """How far this filling of the holes is ahead of the next."""


class Ranking(NamedTuple):
    """The likeliest plain commands, and the scores of two other ways to take the sentence."""

    rephrasings: Iterator[Rephrasing]
    as_talk: float
    as_several: float
    nearest: Form
    """The likeliest form, even if the sentence cannot fill it."""
    nearest_score: float


@cache
def weights() -> Weights:
    return msgspec.msgpack.decode(WEIGHTS_FILE.read_bytes(), type=Weights)


def rank(tokens: Sequence[Token], systems: Collection[str]) -> Ranking:
    forms = weights().forms
    *scores, as_talk, as_several = weights().for_forms.scores(sentence_cues(tokens))
    allowed = [number for number, form in enumerate(forms) if form.system in ("", *systems)]
    likeliest = sorted(allowed, key=scores.__getitem__, reverse=True)[:FORMS_TRIED]
    is_crowded = sum(bool(token.sort) for token in tokens) > MOST_THINGS
    found = (_best_filled(tokens, number, scores[number]) for number in likeliest if not is_crowded)
    return Ranking(filter(None, found), as_talk, as_several, forms[likeliest[0]], scores[likeliest[0]])


def _best_filled(tokens: Sequence[Token], number: int, score: float) -> Rephrasing | None:
    form = weights().forms[number]
    fillings = list(form.fillings(tokens))
    if len(fillings) < 2:
        return Rephrasing(form.filled(fillings[0], tokens), form, score, inf) if fillings else None
    roles = {
        place: dict(zip(weights().holes, weights().for_holes.scores(role_cues(tokens, place, number)), strict=True))
        for place, token in enumerate(tokens)
        if token.kind in form.holes.values()
    }
    fits = sorted(((_fit(filling, roles), form.filled(filling, tokens)) for filling in fillings), reverse=True)
    best_fit, text = fits[0]
    # "Alice and Bob dash" has no rival in "Bob and Alice dash".
    rivals = (fit for fit, other in fits if _in_any_order(other) != _in_any_order(text))
    return Rephrasing(text, form, score, best_fit - next(rivals, -inf))


def _fit(filling: Filling, roles: Mapping[int, Mapping[str, float]]) -> float:
    holes = {place: hole for hole, place in filling.items()}
    return sum(scores[holes.get(place, UNUSED)] for place, scores in roles.items())


def _in_any_order(text: str) -> str:
    return re.sub(r"\w+(?: and \w+)+", lambda names: " ".join(sorted(names[0].split())), text)
