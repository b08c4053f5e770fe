"""Rounds, and turn order for tables that want it."""

from typing import Any

from voicechase.core.creature import Creature
from voicechase.core.play import Play
from voicechase.rules.common.table import AnyPlay, moves


def current(play: Play[Any]) -> Creature | None:
    """Whose turn it is: the first creature from the turn marker on that is still running."""
    waiting = (play.chase.creatures.get(key) for key in play.chase.order[play.chase.turn :])
    return next((creature for creature in waiting if creature and creature.running), None)


def open_round(play: Play[Any]) -> None:
    chase = play.chase
    chase.round += 1
    chase.acted, chase.turn, chase.last_attack = [], 0, None
    play.tell("round", round=chase.round)


def open_turn(play: Play[Any]) -> None:
    if creature := current(play):
        play.chase.turn = play.chase.order.index(creature.key)
        play.tell("turn", who=creature)
        play.system.begin_turn(play, creature)


def order_by_initiative(play: AnyPlay) -> None:
    creatures = play.chase.running()
    if creatures and all(creature.initiative is not None for creature in creatures):
        set_order(play, sorted(creatures, key=lambda creature: -(creature.initiative or 0)))


@moves.add()
def next_round(play: AnyPlay) -> None:
    play.system.end_round(play)


@moves.add()
def set_round(play: AnyPlay, amount: int) -> None:
    play.check_range(amount, range(1, 10000), "The round")
    play.chase.round = amount
    play.tell("round", round=amount)


@moves.add()
def set_order(play: AnyPlay, who: list[Creature]) -> None:
    """Anyone left out goes last."""
    chase = play.chase
    chase.order = list(dict.fromkeys([*(creature.key for creature in who), *chase.creatures]))
    chase.turn = 0
    ask_order(play)


@moves.add()
def drop_order(play: AnyPlay) -> None:
    play.chase.order, play.chase.turn = [], 0
    play.tell("no_order")


@moves.add()
def roll_initiative(play: AnyPlay) -> None:
    if not play.chase.running():
        raise play.refusal("nobody_there")
    for creature in play.chase.running():
        if creature.initiative is None or not play.rolls_own_dice(creature):
            creature.initiative = None if play.rolls_own_dice(creature) else play.dice.d20()[0]
    if waiting := [creature for creature in play.chase.running() if creature.initiative is None]:
        play.tell("need_initiative", who=waiting)
    order_by_initiative(play)


@moves.add(fallen_too=True)
def end_turn(play: AnyPlay, who: Creature | None = None) -> None:
    chase, ending = play.chase, who or current(play)
    if not chase.order:
        if who is None:
            raise play.refusal("no_order")
        play.mark_acted(who)
        ask_waiting(play)
        return
    marked = chase.creatures.get(chase.order[min(chase.turn, len(chase.order) - 1)])
    if who and who not in (marked, current(play)):
        play.object_to("not_their_turn", who=who, now=current(play))
    # The marked creature may have fallen on its own turn, which is then the turn to end.
    if ending := who or marked or ending:
        play.mark_acted(ending)
        chase.turn = chase.order.index(ending.key) + 1
    if current(play):
        open_turn(play)
    else:
        play.system.end_round(play)


@moves.question()
def ask_turn(play: AnyPlay) -> None:
    if creature := current(play):
        play.tell("turn", who=creature)
    else:
        play.tell("no_order")


@moves.question()
def ask_order(play: AnyPlay, after_this: bool = False) -> None:
    chase = play.chase
    in_order = [chase.creatures[key] for key in chase.order if key in chase.creatures and chase.creatures[key].running]
    now = current(play)
    if not in_order:
        play.tell("no_order")
    elif after_this and now:
        play.tell("up_next", who=now, then=in_order[(in_order.index(now) + 1) % len(in_order)])
    else:
        play.tell("order", names=[creature.title for creature in in_order])


@moves.question()
def ask_waiting(play: AnyPlay) -> None:
    play.tell("waiting", who=[creature for creature in play.chase.running() if creature.key not in play.chase.acted])
