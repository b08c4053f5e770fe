"""Benefits, Drawbacks and the like: whom they touch and how long they last."""

from collections.abc import Callable, Sequence
from typing import Any

from voicechase.core.creature import SIDE_NAMES, SIDES, Creature, Side
from voicechase.core.events import Grain
from voicechase.core.naming import key_of
from voicechase.rules.challenge.state import Challenge, ChallengePlay, Checks, Modifier, Sides, moves

MAX_MODIFIERS = 500
PURPOSES = {
    "all": ("points", "position", "attacks", "other"),
    "footing": ("points", "position"),
    "points": ("points",),
    "position": ("position",),
    "attacks": ("attacks",),
}
CHECK_NAMES = {
    "all": "",
    "footing": "checks that need footing",
    "points": "chase checks",
    "position": "positioning",
    "attacks": "attacks",
}


def touches(chase: Challenge, modifier: Modifier, creature: Creature) -> bool:
    sides = {
        "all": True,
        "players": creature.side == chase.players,
        "opponents": creature.side != chase.players,
        "pursuers": creature.side == "pursuer",
        "quarry": creature.side == "quarry",
    }
    return sides[modifier.side] and modifier.who in ("", creature.key)


def bearing_on(
    chase: Challenge, creature: Creature, purposes: Sequence[str], target: Creature | None = None, waived: bool = False
) -> list[Modifier]:
    """With `waived`, the check needs no footing."""
    return [
        modifier
        for modifier in chase.modifiers
        if touches(chase, modifier, creature) and set(purposes) & set(PURPOSES[modifier.checks])
        if modifier.target in ("", target and target.key) and not (waived and modifier.checks == "footing")
    ]


def add(play: ChallengePlay, modifier: Modifier) -> None:
    if len(play.chase.modifiers) >= MAX_MODIFIERS:
        raise play.refusal("too_many_effects", most=MAX_MODIFIERS)
    play.chase.modifiers.append(modifier)


def expire(play: ChallengePlay, is_over: Callable[[Modifier], bool]) -> None:
    ended = [modifier for modifier in play.chase.modifiers if is_over(modifier)]
    play.chase.modifiers = [modifier for modifier in play.chase.modifiers if not is_over(modifier)]
    if names := list(dict.fromkeys(modifier.name for modifier in ended if modifier.name)):
        with play.at(Grain.FULL, Grain.EXACT, Grain.GROUPED):
            play.tell("expired", names=names)
        with play.at(Grain.GIST):
            play.tell("expired", names=names if len(names) < 3 else None, count=len(names))


def begin_turn(play: ChallengePlay, creature: Creature) -> None:
    # What was given this round is due to last into the next, so a later `last_round` marks it as from this turn.
    chase = play.chase
    expire(play, lambda m: m.giver == creature.key and not (chase.order and (m.last_round or 0) > chase.round))


def take_action(play: ChallengePlay, creature: Creature) -> None:
    """With a turn order, acting shows that the turns before this one have passed."""
    chase = play.chase
    place = chase.order.index(creature.key) if creature.key in chase.order else chase.turn
    for key in chase.order[chase.turn : place]:
        if key in chase.creatures:
            begin_turn(play, chase.creatures[key])
    chase.turn = max(chase.turn, place)
    begin_turn(play, creature)


def facts_of(play: ChallengePlay, modifier: Modifier) -> dict[str, Any]:
    sides = {"all": "everyone", "opponents": "the opponents"}
    who = play.chase.creatures.get(modifier.who) or sides.get(modifier.side, f"the {modifier.side}")
    rounds = modifier.last_round and modifier.last_round - play.chase.round + 1
    return {
        "who": who,
        "name": modifier.name,
        "benefits": modifier.benefits,
        "drawbacks": modifier.drawbacks,
        "checks": CHECK_NAMES[modifier.checks],
        "once": modifier.once,
        "this_round": rounds == 1,
        "rounds": None if modifier.giver else rounds,
        "lasting": not rounds,
    }


@moves.add()
def give_modifier(
    play: ChallengePlay,
    who: list[Creature],
    kind: str,
    amount: int = 1,
    checks: Checks = "all",
    lasts: str = "",
    rounds: int | None = None,
) -> None:
    """Unless the GM says how long, it is for one creature's next check, or for a whole side's round."""
    chase = play.chase
    play.check_range(amount, range(1, 21), f"The number of {kind}")
    groups: dict[Sides, list[Creature]] = {
        "all": chase.running(),
        "pursuers": chase.running("pursuer"),
        "quarry": chase.running("quarry"),
    }
    keys = {creature.key for creature in who}
    side = next((name for name, group in groups.items() if keys == {c.key for c in group} and len(keys) > 1), None)
    once = lasts == "check" or not (lasts or rounds is not None or side)
    last_round = None if once or lasts == "chase" else play.last_of_rounds(1 if rounds is None else rounds)
    for key in [""] if side and not once else keys:
        modifier = Modifier(checks=checks, side=side or "all", who=key, once=once, last_round=last_round)
        setattr(modifier, kind, amount)
        add(play, modifier)
    play.tell("modifier", **facts_of(play, modifier) | ({} if side and not once else {"who": who}))


@moves.add()
def clear_modifier(
    play: ChallengePlay, who: Sequence[Creature] = (), kind: str = "", name: str = "", every: bool = False
) -> None:
    """By its name; or of a kind, the latest or `every` one."""
    chase = play.chase
    keys = {creature.key for creature in who}
    found = [
        modifier
        for modifier in chase.modifiers
        if (key_of(modifier.name) == key_of(name) if name else getattr(modifier, kind))
        if not who or all(touches(chase, modifier, creature) for creature in who) or modifier.who in keys
    ]
    if who and not name:
        found = [modifier for modifier in found if modifier.who or len(who) > 1]
    if not found:
        raise play.refusal("no_such_modifier", name=name or kind.title(), who=list(who))
    cleared = found if every or name else found[-1:]
    chase.modifiers = [modifier for modifier in chase.modifiers if all(modifier is not gone for gone in cleared)]
    what = cleared[0].name if len(cleared) == 1 else name
    play.tell("cleared", name=what, kind=kind.title()[: None if len(cleared) > 1 else -1], who=list(who))


@moves.add()
def set_sight(play: ChallengePlay, clear: bool) -> None:
    for modifier in play.chase.modifiers:
        modifier.no_sight &= not clear
    if not clear:
        add(play, Modifier(no_sight=True))
    play.tell("sight", clear=clear)


@moves.add("own chase")
def set_difficulty(play: ChallengePlay, difficulty: list[int], side: Sequence[Side] = ()) -> None:
    for one_side, score in zip(side or SIDES, difficulty * (1 if side else 2), strict=False):
        play.check_range(score, range(1, 101), "A difficulty")
        for modifier in play.chase.modifiers:
            modifier.difficulty.pop(one_side, None)
        play.chase.difficulty[one_side] = score
        if side:
            play.tell("difficulty_set", difficulty=score, side=SIDE_NAMES[one_side])
    if not side:
        play.tell("difficulty_set", difficulty=difficulty[0])
