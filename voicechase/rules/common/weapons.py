"""The weapons and attack spells of the System Reference Document 5.1. Any weapon not listed here is for melee."""

TWO_HANDED = {"shortbow", "longbow", "bow", "light crossbow", "heavy crossbow", "crossbow", "two-handed ranged weapon"}
THROWABLE = {"dagger", "handaxe", "javelin", "light hammer", "spear", "trident", "knife", "axe"}
ONE_HANDED = {"sling", "blowgun", "hand crossbow", "dart", "net", "rock", "thrown weapon", "one-handed ranged weapon"}
SPELL_FEET = {
    **dict.fromkeys(("shocking grasp", "inflict wounds", "vampiric touch", "bestow curse", "touch spell"), 0),
    **dict.fromkeys(("poison spray",), 10),
    **dict.fromkeys(("burning hands", "thunderwave"), 15),
    **dict.fromkeys(("produce flame",), 30),
    **dict.fromkeys(("acid splash", "ray of frost", "sacred flame", "vicious mockery", "hold person", "spell"), 60),
    **dict.fromkeys(("spiritual weapon", "web", "disintegrate", "cone of cold", "shatter", "hellish rebuke"), 60),
    **dict.fromkeys(("acid arrow", "sleep", "entangle"), 90),
    **dict.fromkeys(("lightning bolt",), 100),
    **dict.fromkeys(("fire bolt", "eldritch blast", "chill touch", "magic missile", "guiding bolt"), 120),
    **dict.fromkeys(("scorching ray", "call lightning", "moonbeam"), 120),
    **dict.fromkeys(("fireball", "chain lightning"), 150),
    **dict.fromkeys(("ice storm", "eldritch spear"), 300),
    "meteor swarm": 5280,
}


def with_article(weapon: str) -> str:
    if weapon in ("", "claws", "fists") or (weapon in SPELL_FEET and not weapon.endswith("spell")):
        return weapon
    return f"an {weapon}" if weapon[0] in "a8" else f"a {weapon}"


def can_be_thrown(weapon: str) -> bool:
    return weapon in THROWABLE


def is_melee_only(weapon: str) -> bool:
    return not (SPELL_FEET.get(weapon) or weapon in TWO_HANDED | THROWABLE | ONE_HANDED)


def manner_of(weapon: str, said: str) -> str:
    """Melee, ranged, or nothing where it could be either."""
    if said:
        return "melee" if said == "melee" else "ranged"
    return "" if not weapon or can_be_thrown(weapon) else "melee" if is_melee_only(weapon) else "ranged"
