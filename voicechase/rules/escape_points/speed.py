"""Speed: dashes, standing orders, and effects that last."""

from collections.abc import Sequence
from typing import Any

from voicechase.core.creature import MEASURES, Creature, bestiary
from voicechase.core.events import Figure
from voicechase.rules.escape_points.state import Effect, EscapeChase, EscapePlay, moves

FREE_DASHES = 3
WAYS = {"action": ["action"], "bonus": ["bonus"], "both": ["action", "bonus"]}


def speed_of(chase: EscapeChase, creature: Creature) -> int:
    runner = chase.runner(creature)
    if runner.has("grapple") or runner.exhaustion >= 5:
        return 0
    base = next((effect.amount for effect in runner.effects if effect.kind == "mount"), creature.speed)
    flat = max(0, base + sum(effect.amount for effect in runner.effects if effect.kind == "speed change"))
    halvings = runner.has("slow") + runner.has("difficult terrain") + (runner.exhaustion >= 2)
    return ((flat << runner.has("haste")) >> halvings) * (1 + len(runner.dashes))


def free_dashes_left(chase: EscapeChase, creature: Creature) -> int:
    """Below 0 once the creature has dashed past its limit. This round's dashes count."""
    runner = chase.runner(creature)
    return max(0, FREE_DASHES + creature.constitution) - runner.dashes_taken - len(runner.dashes)


def _tell_speeds(play: EscapePlay, kind: str, who: list[Creature], **facts: Any) -> None:
    play.tell_each(kind, who, lambda creature: {"speed": Figure(speed_of(play.chase, creature)), **facts})
    if play.chase.moves_made is not None:
        play.tell("too_late_to_count")


@moves.add()
def dash(play: EscapePlay, who: list[Creature], way: str = "action", always: bool = False) -> None:
    chase = play.chase
    wanted = WAYS[way]
    repeating = [creature for creature in who if set(wanted) <= set(chase.runner(creature).dashes) and not always]
    fresh = [creature for creature in who if creature not in repeating]
    for creature in fresh:
        runner = chase.runner(creature)
        runner.dashes = sorted({*runner.dashes, *wanted})
        if always:
            runner.standing_order = list(wanted)
        if way != "bonus":
            play.act(creature)
    for double in (False, True):
        if dashing := [creature for creature in fresh if (len(chase.runner(creature).dashes) > 1) == double]:
            _tell_speeds(play, "dashed", dashing, double=double, bonus=way == "bonus" and not double, always=always)
    play.tell_each("already_dashing", repeating, lambda creature: {"speed": Figure(speed_of(chase, creature))})
    if "dash limit" in play.game.options and (tiring := [c for c in fresh if free_dashes_left(chase, c) < 0]):
        play.tell("past_free_dashes", who=tiring)


@moves.add()
def stop_dashing(play: EscapePlay, who: list[Creature]) -> None:
    for creature in who:
        runner = play.chase.runner(creature)
        runner.dashes, runner.standing_order = [], []
    _tell_speeds(play, "stopped_dashing", who)


@moves.add()
def dash_as_before(play: EscapePlay) -> None:
    chase = play.chase
    again = [creature for creature in chase.running() if chase.runner(creature).last_dashes]
    if not again:
        raise play.refusal("no_dashes_before")
    for way, ways in WAYS.items():
        if alike := [creature for creature in again if chase.runner(creature).last_dashes == ways]:
            dash(play, alike, way)


@moves.add()
def add_effect(
    play: EscapePlay, who: list[Creature], effect: str, amount: int = 0, sign: int = 1, rounds: int | None = None
) -> None:
    """Flat changes add up. Any other effect replaces its like."""
    last_round = play.last_of_rounds(rounds)
    play.check_range(amount, MEASURES["speed"].allowed, "A speed")
    for creature in who:
        runner = play.chase.runner(creature)
        runner.effects = [old for old in runner.effects if old.kind != effect or effect == "speed change"]
        runner.effects.append(Effect(effect, sign * amount, last_round))
    change = Figure(sign * amount if effect == "speed change" else None)
    _tell_speeds(play, f"effect_{effect.replace(' ', '_')}", who, rounds=rounds, change=change)


@moves.add()
def mount(play: EscapePlay, who: list[Creature], steed: str = "", amount: int | None = None) -> None:
    if amount is None and steed not in bestiary():
        raise play.ask("ask_mount_speed", "amount", "number")
    add_effect(play, who, "mount", bestiary()[steed]["speed"] if amount is None else amount)


@moves.add()
def end_effect(play: EscapePlay, effect: str, who: Sequence[Creature] = ()) -> None:
    affected = [creature for creature in who or play.chase.running() if play.chase.runner(creature).has(effect)]
    if not affected:
        raise play.refusal("no_such_effect", who=list(who), effect=effect)
    for creature in affected:
        runner = play.chase.runner(creature)
        runner.effects = [old for old in runner.effects if old.kind != effect]
    _tell_speeds(play, "effect_ended", affected, effect=effect)


def refresh(play: EscapePlay) -> None:
    """Readies everyone for the next round, and announces the effects that have run out."""
    chase = play.chase
    ended: dict[str, list[Creature]] = {}
    for creature in chase.creatures.values():
        runner = chase.runner(creature)
        runner.dashes_taken += len(runner.dashes)
        runner.last_dashes, runner.dashes = runner.dashes, list(runner.standing_order) if creature.running else []
        runner.roll, runner.hiding_done, runner.checks_made = None, False, 0
        spent = [effect for effect in runner.effects if (effect.last_round or chase.round + 1) <= chase.round]
        runner.effects = [effect for effect in runner.effects if effect not in spent]
        for kind in dict.fromkeys(effect.kind for effect in spent if creature.running):
            ended.setdefault(kind, []).append(creature)
    for kind, who in ended.items():
        for _ in play.in_full_and_as_gist():
            play.tell("effect_ended", who=who, effect=kind)


@moves.question("running chase", fallen_too=False)
def ask_speed(play: EscapePlay, who: list[Creature]) -> None:
    play.tell_each("speed_is", who, lambda creature: {"speed": Figure(speed_of(play.chase, creature))})


@moves.question("running chase")
def ask_fastest(play: EscapePlay, slowest: bool = False) -> None:
    speeds = {c.key: speed_of(play.chase, c) for c in play.chase.running() if not c.secret}
    if not speeds:
        raise play.refusal("nobody_there")
    extreme = (min if slowest else max)(speeds.values())
    ask_speed(play, [creature for creature in play.chase.running() if speeds.get(creature.key) == extreme])
