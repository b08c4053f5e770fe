"""The phrases that pick out creatures of the cast."""

from collections.abc import Sequence

from voicechase.core.creature import Creature
from voicechase.core.naming import key_of, plural
from voicechase.language.conversation import is_ordinary
from voicechase.language.words import split

GROUPS = {
    "@everyone": "everyone, everybody, all of them",
    "@pursuer": "the pursuers, all the pursuers, all of the pursuers, "
    "both pursuers, both of the pursuers, the chasers, every pursuer",
    "@quarry": "the quarry, both of the quarry, all the quarry, all of the quarry, "
    "the whole quarry, the prey, the fugitives, the quarries",
    "@players": "the players, the party, the heroes, all the players, the whole party",
    "@monsters": "the monsters, the enemies, all the monsters, all the enemies, the bad guys",
}


def ways_to_name(cast: Sequence[Creature]) -> dict[str, str]:
    """Each phrase for one or more creatures, with the slot value that stands for them."""
    loose: dict[str, list[str]] = {}
    plurals: dict[str, list[str]] = {}
    for creature in cast:
        parts = [word.spoken for word in split(creature.kind or creature.name)]
        if creature.kind:
            for kind in {creature.kind, parts[-1]}:
                loose.setdefault(f"the {kind}", []).append(creature.key)
                plurals.setdefault(plural(kind), []).append(creature.key)
        elif len(parts) > 1:
            for part in {part for part in parts if len(part) > 2 and not is_ordinary(key_of(part))}:
                loose.setdefault(part, []).append(creature.key)
    ways = {phrase: token for token, phrases in GROUPS.items() for phrase in phrases.split(", ")}
    for kinds, keys in plurals.items():
        for lead in ("the", "all the", "all of the", "both"):
            ways[f"{lead} {kinds}"] = "*" + "|".join(keys)
    ways |= {phrase: keys[0] if len(keys) == 1 else "?" + "|".join(keys) for phrase, keys in loose.items()}
    for creature in cast:
        number = creature.name.removeprefix(creature.kind).strip() if creature.kind else ""
        if number.isdecimal():
            ways[f"{creature.kind} number {number}"] = creature.key
            ways.setdefault(f"{creature.kind.split()[-1]} {number}", creature.key)
            for ordinal in ("first", "second", "third", "fourth", "fifth", "sixth")[int(number) - 1 : int(number)]:
                ways[f"the {ordinal} {creature.kind}"] = creature.key
        ways |= dict.fromkeys([*creature.sounds, *creature.nicknames], creature.key)
    return ways | {creature.title: creature.key for creature in cast}
