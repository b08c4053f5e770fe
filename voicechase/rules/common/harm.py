"""Damage, healing, and leaving the chase by the GM's word."""

from collections.abc import Sequence
from typing import Any

from voicechase.core.creature import Creature
from voicechase.core.events import Figure
from voicechase.core.play import Play
from voicechase.rules.common.plain_dice import Throw, throw
from voicechase.rules.common.table import AnyPlay, moves


def set_hit_points(play: Play[Any], creature: Creature, hp: int) -> None:
    was_down = creature.hp == 0
    creature.hp, creature.tally = hp, 0
    creature.max_hp = max(creature.max_hp or 0, hp) or None
    if play.game.chase and not play.chase.final and creature.key in play.chase.creatures:
        if hp == 0 and creature.running:
            play.system.fall(play, [creature])
        elif hp and was_down:
            play.system.revive(play, creature)


def hurt(play: Play[Any], who: Sequence[Creature], amount: int, attacker: Creature | None = None) -> None:
    def after(creature: Creature) -> dict[str, Any]:
        return {
            "by": attacker,
            "amount": amount,
            "left": Figure(creature.hp or None),
            "condition": creature.condition if creature.secret and creature.hp != 0 else None,
            "tally": creature.tally if creature.hp is None else None,
        }

    for creature in who:
        if creature.hp is None:
            creature.tally += amount
        else:
            creature.hp = max(0, creature.hp - amount)
    play.tell_each("damaged", who, after)
    play.system.fall(play, [creature for creature in who if creature.hp == 0 and creature.running])


def _amount(play: AnyPlay, amount: int | None, dice: Throw) -> int:
    if dice.sides is not None:
        return max(0, throw(play, play.dice, dice))
    if amount is None:
        raise play.ask("ask_amount", "amount", "number")
    return amount


@moves.add()
def damage(play: AnyPlay, who: list[Creature], dice: Throw, amount: int | None = None) -> None:
    hurt(play, who, _amount(play, amount, dice))


@moves.add()
def hit(
    play: AnyPlay, dice: Throw, who: Creature | None = None, whom: Sequence[Creature] = (), amount: int | None = None
) -> None:
    """Reported damage always applies. With no target named, it is for the attack just made."""
    if not whom:
        attack = play.chase.last_attack
        target = attack and (who is None or who.key == attack[0]) and play.chase.creatures.get(attack[1])
        if not (target and target.running):
            raise play.ask("ask_whom", "whom", "who")
        whom = [target]
    if who:
        if who in whom:
            raise play.refusal("attacks_self", who=who)
        play.act(who)
    play.chase.last_attack = None
    hurt(play, whom, _amount(play, amount, dice), who)


@moves.add()
def miss(play: AnyPlay, who: Creature, whom: Creature | None = None) -> None:
    play.act(who)
    play.chase.last_attack = None
    play.tell("missed", who=who, whom=whom)


@moves.add("open chase", fallen_too=True)
def heal(play: AnyPlay, who: list[Creature], dice: Throw, amount: int | None = None, fully: bool = False) -> None:
    gain = max(c.max_hp or c.tally for c in who) if fully else _amount(play, amount, dice)
    for creature in who:
        hp = None if creature.hp is None else min(creature.hp + gain, creature.max_hp or gain)
        play.tell(
            "healed",
            who=creature,
            amount=None if fully else gain,
            hp=Figure(hp),
            capped=Figure(hp is not None and hp == creature.max_hp),
            unset=hp is None,
        )
        if hp is None:
            creature.tally = max(0, creature.tally - gain)
        else:
            set_hit_points(play, creature, hp)


@moves.add("open chase", fallen_too=True)
def hit_points_left(play: AnyPlay, who: list[Creature], amount: int) -> None:
    play.tell("set_hp", who=who, amount=Figure(amount))
    for creature in who:
        set_hit_points(play, creature, amount)


@moves.add()
def drop(play: AnyPlay, who: list[Creature]) -> None:
    for creature in who:
        creature.hp = creature.tally = 0
    play.system.fall(play, who)


@moves.add()
def give_up(play: Play[Any], who: list[Creature]) -> None:
    play.tell_each("gave_up", who, lambda creature: {"caught": creature.side == "quarry"})
    for creature in who:
        creature.status = "caught" if creature.side == "quarry" else "out"


@moves.add("open chase", fallen_too=True)
def rule_outcome(play: AnyPlay, who: list[Creature], status: str) -> None:
    if pursuers := [creature for creature in who if creature.side == "pursuer"]:
        raise play.refusal("not_quarry", who=pursuers)
    play.tell(f"ruled_{status}", who=who)
    for creature in who:
        creature.status = status
