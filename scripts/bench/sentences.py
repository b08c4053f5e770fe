"""Commands to measure with. The shapes are model-written; names and numbers are drawn from a seed."""

import re
from random import Random
from typing import NamedTuple

from voicechase.language.conversation import single_words
from voicechase.language.numbers import spell

COMMON = """
{q} takes {n} damage|{q} takes {n}|{p} hits {q} for {n}|{q} has {big} hit points|{q} has speed {speed}|next round
summary|what round is it|{p} misses|{q} heals {n}|how many hit points does {q} have|{count} goblins join the pursuers
{p} gives up|roll a d twenty with advantage|who's still in the chase|{q} is down to {n} hit points|undo
"""
ESCAPE = """
{p} dashes|{q} dashes|{q} double dashes|{p} and {q} dash|roll volley for {terrain}|roll volley for {terrain}
{terrain} volley I rolled {roll}|set volleys to {count}|there's a ravine between them|compare speeds|everybody dashes
nobody hides this round|{q} rolled {n} for stealth|{p} rolled {n} for perception|set {p} versus {q} to {count}
can {p} hit {q} with a {weapon}|can {p} hit {q} with a five hundred foot spell|{q} has plus {count} stealth
{p} shoots {q} with a {weapon}|how far ahead is {q}|{q} is hasted for {count} rounds|who can {p} hit|{q} is grappled
{p} has advantage on perception|all the quarry dash|{q} is in difficult terrain this round|who is closest to {q}
"""
CHALLENGE = """
{p} takes the lead|{p} rolled {n} against difficulty {count}|give {p} a drawback|give {q} a benefit|{p} aids {other}
marketplace event I rolled a {face}|set the challenge points to {roll}|the pursuers give up|{q} obstructs {p}
what does {p} roll|{p} positions for melee|{q} is defeated|roll a random event|{q} succeeds with an effect of {count}
the players are the quarry|{p} tries to close the gap|{q} splits off|{p} stays behind|{q} fails
"""
TERRAINS = "forest swamp woodland hills wasteland jungle mountains desert arctic grassland farmland dungeon"
WEAPONS = "longbow,shortbow,dagger,javelin,heavy crossbow,sling,hand crossbow"
TUNING_CASTS = ("Alice Bob Carol Ted", "Marcus Elena Jack Rose", "Kate Omar Finn Lucy")
HELD_OUT_CASTS = ("Gwen Hector Nadia Pete", "Rowan Isla Duncan Mei", "Priya Tom Bridget Lars")


class Table(NamedTuple):
    """Typed lines that set a chase up, and things to say in it."""

    setup: list[str]
    commands: list[str]


def table(names, system, count, chance, only_named=False):
    pursuers, quarry = names[: len(names) // 2], names[len(names) // 2 :]
    cast = f"{', '.join(pursuers)} are chasing {', '.join(quarry)} and the skeleton"
    setup = [f"new chase {cast}"]
    if system == "challenge":
        setup = [f"new challenge in a town {cast}", "the players are the pursuers"]
    setup.append("the quarry have 40 hit points")
    shapes = re.split(r"[|\n]+", (COMMON + (ESCAPE if system == "escape" else CHALLENGE)).strip())
    shapes = [shape for shape in shapes if not only_named or re.search("{[pq]}", shape)]
    commands = []
    for shape in chance.sample(shapes * (1 + count // len(shapes)), count):
        p, other = chance.sample(pursuers, 2)
        numbers = {
            "n": chance.randint(2, 20),
            "big": chance.randint(5, 99),
            "speed": 5 * chance.randint(4, 12),
            "count": chance.randint(2, 9),
            "roll": chance.randint(6, 12),
            "face": chance.randint(1, 6),
        }
        words = {"terrain": chance.choice(TERRAINS.split()), "weapon": chance.choice(WEAPONS.split(","))}
        q = chance.choice(quarry if only_named else [*quarry, "the skeleton"])
        commands.append(shape.format(p=p, other=other, q=q, **words, **{k: spell(v) for k, v in numbers.items()}))
    return Table(setup, commands)


def plain_tables(held_out, count):
    chance = Random(2 if held_out else 1)
    casts = HELD_OUT_CASTS if held_out else TUNING_CASTS
    return [table(cast.split(), system, count, chance) for cast in casts for system in ("escape", "challenge")]


def invented_tables(names, held_out, tables, count):
    """Eight at a table. Alternate names go to tuning and to the held-out set."""
    chance = Random(4 if held_out else 3)
    usable = [name for name in names if name.isalpha() and name.lower() not in single_words("given_names")]
    drawn = chance.sample(usable[held_out::2], 8 * tables)
    return [table(drawn[8 * n : 8 * n + 8], "escape", count, chance, only_named=True) for n in range(tables)]
