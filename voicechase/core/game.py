"""The saved state: a table of chases, one of them active, and the creatures remembered between chases."""

from typing import Generic, Literal, TypeVar

import msgspec

from voicechase.core.creature import REMOVED, Creature, Side

MAX_CREATURES = 100
MAX_REMEMBERED = 200


class Chase(msgspec.Struct, tag_field="system", omit_defaults=True):
    creatures: dict[str, Creature] = {}
    round: int = 1
    over: bool = False
    final: bool = False
    """Over in a way that no later event reopens."""
    players: Side | None = None
    order: list[str] = []
    turn: int = 0
    acted: list[str] = []
    last_attack: tuple[str, str] | None = None

    @property
    def system(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def has_both_sides(self) -> bool:
        return len({creature.side for creature in self.creatures.values() if creature.status != REMOVED}) == 2

    def side(self, side: Side) -> list[Creature]:
        return [creature for creature in self.creatures.values() if creature.side == side]

    def running(self, side: Side | None = None) -> list[Creature]:
        return [creature for creature in self.creatures.values() if creature.running and side in (None, creature.side)]


C = TypeVar("C", bound=Chase)


class Game(msgspec.Struct, Generic[C], omit_defaults=True):
    chases: list[C] = []
    active: int = 0
    preferred_system: str = ""
    options: list[str] = []
    own_dice: Literal["nobody", "players", "everyone"] = "nobody"
    known: dict[str, Creature] = {}
    """Each named creature as it would start a chase. Those marked `player` are the party."""
    throws: int = 0

    @property
    def chase(self) -> C | None:
        return self.chases[self.active] if self.chases else None

    @property
    def party(self) -> list[Creature]:
        return [creature for creature in self.known.values() if creature.player]

    def cast(self) -> dict[str, Creature]:
        """Everyone who can be spoken of."""
        in_chases = [creature for chase in self.chases for creature in chase.creatures.values()]
        return {creature.key: creature for creature in [*self.party, *in_chases]}

    def secrets(self) -> set[str]:
        return {key for key, creature in (self.known | self.cast()).items() if creature.secret}
