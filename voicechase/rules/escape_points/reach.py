"""How far each kind of attack reaches, in escape points or volley rounds."""

from typing import NamedTuple

from voicechase.rules.common.weapons import ONE_HANDED, SPELL_FEET, THROWABLE, TWO_HANDED

SHORT_REACH = 2
BOW_REACH = 10
LONG_SPELL_FEET = 300
FEET_PER_POINT = 60


class Reach(NamedTuple):
    rule: str
    normal: int
    longest: int


MELEE = Reach("melee", 0, 0)
SHORT = Reach("short", SHORT_REACH, SHORT_REACH)
BOW = Reach("bow", SHORT_REACH, BOW_REACH)


def spell_reach(feet: int) -> Reach:
    if feet > LONG_SPELL_FEET:
        points = -(-feet // FEET_PER_POINT)
        return Reach("long_spell", points, points)
    return SHORT if feet > 5 else MELEE


def weapon_reach(weapon: str, manner: str = "") -> Reach:
    """`manner` is "melee", "ranged" or "thrown" where the verb says so. Anything can be thrown."""
    if weapon == "eldritch spear":
        return Reach("spear", 5, 5)
    if weapon in SPELL_FEET:
        return spell_reach(SPELL_FEET[weapon])
    if weapon in TWO_HANDED and manner != "thrown":
        return BOW
    if weapon in ONE_HANDED or manner == "thrown" or (weapon in THROWABLE and manner != "melee"):
        return SHORT
    return MELEE
