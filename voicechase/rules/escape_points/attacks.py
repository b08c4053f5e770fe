"""Attacks, as actions and as questions of reach."""

from collections.abc import Sequence
from typing import Any

import msgspec

from voicechase.core.creature import Creature, other_side
from voicechase.core.events import Figure
from voicechase.core.play import figure_of
from voicechase.rules.common.harm import hurt
from voicechase.rules.common.plain_dice import check_roll
from voicechase.rules.common.weapons import SPELL_FEET, with_article
from voicechase.rules.escape_points.reach import BOW, MELEE, SHORT, Reach, spell_reach, weapon_reach
from voicechase.rules.escape_points.standings import band
from voicechase.rules.escape_points.state import EscapePlay, as_pair, moves


class Means(msgspec.Struct):
    weapon: str = ""
    feet: int | None = None
    manner: str = ""


def _means(attacker: Creature, said: Means) -> tuple[str, Reach | None]:
    """What the attack is made with, and its reach if that is known."""
    if said.feet is not None:
        return f"{said.feet} foot spell", spell_reach(said.feet)
    if said.weapon:
        return said.weapon, weapon_reach(said.weapon, said.manner)
    usual = weapon_reach(attacker.weapon, said.manner) if attacker.weapon else None
    if said.manner in ("melee", "thrown"):
        return f"{said.manner} attack", MELEE if said.manner == "melee" else SHORT
    if usual and not (said.manner == "ranged" and usual is MELEE):
        return attacker.weapon, usual
    return "", None


def _facts(play: EscapePlay, attacker: Creature, distance: int, weapon: str, reach: Reach) -> dict[str, Any]:
    hindered = reach.normal < distance or play.chase.runner(attacker).exhaustion >= 3
    return {
        "weapon": with_article(weapon),
        "distance": distance,
        "volleys": bool(play.chase.volleys),
        "longest": reach.longest,
        "disadvantage": hindered and distance <= reach.longest,
        reach.rule: True,
    }


@moves.add()
def attack(
    play: EscapePlay,
    who: Creature,
    whom: Creature,
    said: Means,
    total: int | None = None,
    natural: bool = False,
    amount: int | None = None,
) -> None:
    chase = play.chase
    weapon, reach = _means(who, said)
    distance = 0
    if who is whom:
        raise play.refusal("attacks_self", who=who)
    if who.side == whom.side:
        play.object_to("same_side", who=[who, whom])
    else:
        pair = as_pair(who, whom)
        distance = chase.distance(pair)
        if not chase.is_after(*pair):
            play.object_to("trail_cold", who=pair[0], whom=pair[1])
    if reach is None:
        reach = SHORT if said.manner == "ranged" else MELEE
        if distance > reach.longest and not play.anyway:
            raise play.ask("ask_weapon", "weapon", "weapon", who=who, distance=distance)
    facts = _facts(play, who, distance, weapon, reach)
    if distance > reach.longest:
        play.object_to("out_of_reach", who=who, whom=whom, **facts)
    if said.weapon and not who.weapon and said.weapon not in SPELL_FEET:
        play.record(who, weapon=said.weapon)
    play.act(who)
    chase.last_attack = (who.key, whom.key)
    play.tell("attacked", who=who, whom=whom, **facts)
    if total is not None:
        attack_roll(play, total, who, natural, amount)
    elif amount is not None:
        chase.last_attack = None
        hurt(play, [whom], amount)


@moves.add()
def attack_roll(
    play: EscapePlay, total: int, who: Creature | None = None, natural: bool = False, amount: int | None = None
) -> None:
    """A total is compared with the armour class of the target of the attack just made."""
    chase = play.chase
    who = who or (chase.creatures.get(chase.last_attack[0]) if chase.last_attack else None)
    if who is None:
        raise play.ask("ask_who", "who", "who")
    if not (chase.last_attack and chase.last_attack[0] == who.key and chase.last_attack[1] in chase.creatures):
        raise play.refusal("no_attack", who=who)
    check_roll(play, total, natural)
    target = chase.creatures[chase.last_attack[1]]
    hits = None if target.armour is None or natural else total >= target.armour
    if natural and total in (1, 20):
        hits = total == 20
    armour = None if natural else figure_of(target, target.armour)
    play.tell("attack_roll", who=who, total=Figure(total), natural=natural, hit=hits, miss=hits is False, armour=armour)
    if hits is False:
        chase.last_attack = None
    elif amount is not None:
        chase.last_attack = None
        hurt(play, [target], amount)


@moves.question()
def ask_reach(play: EscapePlay, who: Creature, whom: Creature, said: Means) -> None:
    pair = as_pair(who, whom)
    if who.side == whom.side:
        raise play.refusal("same_side", who=[who, whom])
    if fallen := [creature for creature in pair if not creature.running]:
        play.tell("reach_gone", who=fallen[0], **fallen[0].fate)
    elif not play.chase.is_after(*pair):
        play.tell("reach_lost", who=pair[0], whom=pair[1])
    else:
        distance = play.chase.distance(pair)
        weapon, reach = _means(who, said)
        if reach is None:
            reach = {"level": MELEE, "near": SHORT}.get(band(distance), BOW)
            play.tell(f"reach_any_{band(distance)}", who=who, whom=whom, **_facts(play, who, distance, "", reach))
        else:
            kind = "reach_yes" if distance <= reach.longest else "reach_no"
            play.tell(kind, who=who, whom=whom, **_facts(play, who, distance, weapon, reach))


@moves.question("running chase", fallen_too=False)
def ask_targets(play: EscapePlay, who: Creature, said: Means) -> None:
    chase = play.chase
    weapon, reach = _means(who, said)
    groups: dict[str, list[Creature]] = {}
    for foe in chase.running(other_side(who.side)):
        distance = chase.distance(as_pair(who, foe))
        if chase.is_after(*as_pair(who, foe)) and distance <= (reach or BOW).longest:
            hindered = reach and _facts(play, who, distance, weapon, reach)["disadvantage"]
            groups.setdefault("hindered" if hindered else "plain" if reach else band(distance), []).append(foe)
    for how, foes in groups.items():
        play.tell("targets", who=who, whom=foes, weapon=with_article(weapon), **{how: True})
    if not groups:
        play.tell("no_targets", who=who, weapon=with_article(weapon))


@moves.question("running chase", fallen_too=False)
def ask_threats(play: EscapePlay, who: Creature) -> None:
    chase = play.chase

    def reaches(foe: Creature) -> bool:
        longest = (_means(foe, Means())[1] or BOW).longest
        return chase.is_after(*as_pair(who, foe)) and chase.distance(as_pair(who, foe)) <= longest

    play.tell("threats", who=who, whom=list(filter(reaches, chase.running(other_side(who.side)))))


@moves.question("running chase", fallen_too=False)
def ask_options(play: EscapePlay, who: Sequence[Creature]) -> None:
    chase = play.chase
    for creature in who:
        ask_targets(play, creature, Means())
        can_hide = not chase.volleys and any(pair[1] is creature and chase.gap(pair) for pair in chase.pairs())
        play.tell("options", who=creature, dashed=bool(chase.runner(creature).dashes), can_hide=can_hide)
