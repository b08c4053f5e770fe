"""A plain command with holes in it, such as "{Alice} hits {Carol} [for {five}]", and the ways to fill them."""

import re
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from voicechase.language.things import NAME, NUMBER, Token

HOLE = re.compile(r"\{(.*?)\}")
_OPTIONAL = re.compile(r"\[(.*?)(?:\|(.*?))?\]")
Filling = Mapping[str, int]
"""From a hole to the place of the token that fills it."""


class Form(msgspec.Struct, frozen=True):
    plain: str
    system: str
    """Empty if it belongs to any chase."""
    holes: dict[str, str]
    """The kind of thing that each takes."""
    usual: list[str] = []
    """The words, cautions and hedges that its phrasings have, and that therefore do not tell against it."""

    def fillings(self, tokens: Sequence[Token]) -> Iterator[Filling]:
        """Each uses every name and number of the sentence, and any other thing that the form has a hole for."""
        fillings: list[dict[str, int]] = [{}]
        for hole, kind in self.holes.items():
            places = [place for place, token in enumerate(tokens) if token.kind == kind]
            filled = [old | {hole: place} for old in fillings for place in places if place not in old.values()]
            fillings = filled if hole in self._required else filled + fillings
        kinds = {token.kind for token in tokens}
        wanted = {hole for hole, kind in self.holes.items() if kind not in (NAME, NUMBER) and kind in kinds}
        return (filling for filling in fillings if filling.keys() >= wanted and _leaves_out_nothing(filling, tokens))

    def filled(self, filling: Filling, tokens: Sequence[Token]) -> str:
        return self._with({hole: tokens[place].said for hole, place in filling.items()})

    @property
    def example(self) -> str:
        return self._with({hole: hole for hole in self._required})

    @property
    def _required(self) -> list[str]:
        return HOLE.findall(_OPTIONAL.sub("", self.plain))

    def _with(self, said: Mapping[str, str]) -> str:
        """An optional part whose hole is empty gives way to what follows its bar, if anything does."""
        plain = _OPTIONAL.sub(lambda m: m[1] if said.keys() >= {*HOLE.findall(m[1])} else m[2] or "", self.plain)
        return " ".join(HOLE.sub(lambda hole: said[hole[1]], plain).split()).replace(" ,", ",")


def _leaves_out_nothing(filling: Filling, tokens: Sequence[Token]) -> bool:
    """A name may be said twice and count once, but "five and another five" is not five."""
    named = {tokens[place].said for place in filling.values() if tokens[place].kind == NAME}
    left = [token for place, token in enumerate(tokens) if place not in filling.values()]
    return all(token.said in named for token in left if token.is_essential)
