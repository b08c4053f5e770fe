"""The features of a sentence that the rephraser weighs. Its training reads them from here too."""

from collections.abc import Sequence
from itertools import pairwise

from voicechase.language.conversation import single_words
from voicechase.language.things import NAME, NUMBER, STRANGER, Token
from voicechase.language.words import stem

EDGE = "#"
NEGATION_REACH = 4


def shape_of(tokens: Sequence[Token]) -> list[str]:
    return [EDGE, *(token.kind or stem(token.key) for token in tokens), EDGE]


def _plainly(token: Token) -> str:
    return token.sort if token.is_essential else token.key


def _with_negations(row: Sequence[str], tokens: Sequence[Token]) -> list[str]:
    """So that "isn't rolling her own dice" lends no weight to rolling one's own dice."""
    nots = [place for place, token in enumerate(tokens, 1) if token.key in single_words("negations")]
    reached = {place + step for place in nots for step in range(1, NEGATION_REACH + 1)}
    return [f"!{word}" if place in reached and word.islower() else word for place, word in enumerate(row)]


def sentence_cues(tokens: Sequence[Token]) -> set[str]:
    shape, wording = (_with_negations(row, tokens) for row in (shape_of(tokens), [EDGE, *map(_plainly, tokens), EDGE]))
    essentials = [token.sort for token in tokens if token.is_essential]
    return {
        *shape[1:-1],
        *wording[1:-1],
        *(f"{first} {second}" for row in (shape, wording) for first, second in pairwise(row)),
        *(f"{first} _ {third}" for first, third in zip(shape, shape[2:], strict=False)),
        "=" + "".join(str(min(essentials.count(sort), 3)) for sort in (NAME, STRANGER, NUMBER)),
    }


def role_cues(tokens: Sequence[Token], place: int, form: int) -> set[str]:
    """For the thing at `place`, in a sentence that is taken to mean the form of that number."""
    shape = [EDGE, *shape_of(tokens), EDGE]
    token, at = tokens[place], place + 2
    alike = [other for other, each in enumerate(tokens) if each.kind == token.kind]
    cues = {
        f"is {_plainly(token)}",
        f"place {alike.index(place)} of {len(alike)}",
        f"again {token in tokens[:place]}",
        "order " + " ".join("*" * (n == place) + _plainly(each) for n, each in enumerate(tokens) if each.sort),
        *(f"{'after' if n < place else 'before'} {stem(each.key)}" for n, each in enumerate(tokens) if not each.sort),
        *(f"{step} {shape[at + step]}" for step in (-2, -1, 1, 2)),
        f"before {shape[at - 2]} {shape[at - 1]}",
        f"after {shape[at + 1]} {shape[at + 2]}",
    }
    return {f"{scope} {cue}" for cue in cues for scope in (token.kind, f"{form} {token.kind}")}
