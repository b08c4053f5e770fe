"""Events: tables, triggers and routes."""

import re
from collections.abc import Callable
from typing import Any

import msgspec

from voicechase.core.creature import SIDE_NAMES, Side
from voicechase.core.events import Refusal
from voicechase.core.game import Game
from voicechase.core.naming import key_of, named, read_names
from voicechase.core.play import Shelf
from voicechase.language.command import Command
from voicechase.rules.challenge.event_file import MAX_ENTRIES, read_event_file
from voicechase.rules.challenge.modifiers import add, facts_of
from voicechase.rules.challenge.state import Challenge, ChallengePlay, Checks, Happening, Modifier, Sides, moves
from voicechase.rules.common.roster import enlist

USUAL_TABLE = "marketplace"


def spoken_lists(game: Game[Any], shelf: Shelf) -> dict[str, dict[str, str]]:
    challenges = [chase for chase in game.chases if isinstance(chase, Challenge)]
    names = [entry.name for chase in challenges for entry in chase.table]
    names += [modifier.name for chase in challenges for modifier in chase.modifiers if not modifier.giver]
    tables = {"market": USUAL_TABLE} | {name: name for name in shelf}
    return {"table": tables, "happening": {name: name for name in names if key_of(name)}}


def happen(play: ChallengePlay, happening: Happening) -> None:
    chase = play.chase
    text = happening.text or happening.name
    play.tell("happened", text=text if not text or text[-1] in ".!?" else f"{text}.", choice=happening.choice)
    scores: dict[Side, int | None] = {"pursuer": happening.pursuer_difficulty, "quarry": happening.quarry_difficulty}
    modifier = Modifier(
        happening.name,
        happening.benefits,
        happening.drawbacks,
        {side: score for side, score in scores.items() if score},
        happening.no_attempts,
        happening.no_sight,
        checks=happening.checks,
        side=happening.side,
        last_round=chase.round if happening.lasts == "round" else None,
    )
    if modifier.benefits or modifier.drawbacks or modifier.difficulty or modifier.no_attempts or modifier.no_sight:
        chase.modifiers = [old for old in chase.modifiers if not modifier.name or old.name != modifier.name]
        add(play, modifier)
        tell_modifier(play, msgspec.structs.replace(modifier, name=""))
    if happening.crash:
        chase.hazard, chase.past_hazard = happening, []
        play.tell("hazard", crash=happening.crash)
    elif happening.joins:
        bring_in(play, happening)


def tell_modifier(play: ChallengePlay, modifier: Modifier) -> None:
    facts = facts_of(play, modifier)
    if modifier.benefits or modifier.drawbacks:
        play.tell("modifier", **facts)
    for side, score in modifier.difficulty.items():
        play.tell("difficulty_set", difficulty=score, side=SIDE_NAMES[side])
    if modifier.no_attempts:
        play.tell("attempts_barred", **facts)
    if modifier.no_sight:
        play.tell("sight", clear=False)
    if modifier.melee:
        play.tell("in_melee")


def bring_in(play: ChallengePlay, happening: Happening) -> None:
    side: Side = "quarry" if happening.joins_side == "quarry" else "pursuer"
    try:
        joined = enlist(play, happening.joins, side)
    except Refusal as refusal:
        # An event must not hold up the round that fires it.
        play.events.append(refusal.reason)
        return
    for creature in joined:
        creature.weapon = happening.weapon or creature.weapon
    play.tell("joined", who=named(joined, None), side=SIDE_NAMES[side], weapon=happening.weapon)


def fire_triggers(play: ChallengePlay, is_due: Callable[[Happening], bool]) -> None:
    due = list(filter(is_due, play.chase.triggers))
    play.chase.triggers = [trigger for trigger in play.chase.triggers if not is_due(trigger)]
    for trigger in due:
        if trigger.points:
            play.tell("points_trigger", points=trigger.points)
        happen(play, trigger)


def open_round_events(play: ChallengePlay) -> None:
    chase = play.chase
    if chase.route:
        happen(play, chase.route.pop(0))
    fire_triggers(play, lambda trigger: trigger.round is not None and trigger.round <= chase.round)
    if chase.events_every_round and play.game.own_dice == "everyone":
        play.then_ask(Command("roll_event"), play.ask("ask_event_roll", "amount", "number", sides=len(chase.table)))
    elif chase.events_every_round:
        roll_event(play)


def _take_table(play: ChallengePlay, name: str) -> None:
    if name != play.chase.table_name:
        file_name, tables = play.shelf[name]()
        entries = read_event_file(file_name, tables).table
        if not entries:
            raise play.refusal("no_table_in", name=file_name)
        play.chase.table_name, play.chase.table = name, entries


@moves.add("own chase")
def use_events(play: ChallengePlay, table: str) -> None:
    chase = play.chase
    found = read_event_file(*play.shelf[table]())
    if found.table:
        chase.table_name, chase.table = table, found.table
    chase.triggers += [trigger for trigger in found.triggers if trigger not in chase.triggers]
    play.tell("events_loaded", name=table, sides=len(found.table), route=bool(found.route))
    _set_off(play, found.route)
    fire_triggers(play, lambda trigger: trigger.round is not None and trigger.round <= chase.round)


@moves.add()
def roll_event(play: ChallengePlay, table: str = "", amount: int | None = None, our_dice: bool = False) -> None:
    chase = play.chase
    _take_table(play, table or chase.table_name or USUAL_TABLE)
    sides = len(chase.table)
    if amount is None:
        if play.game.own_dice == "everyone" and not our_dice:
            raise play.ask("ask_event_roll", "amount", "number", sides=sides)
        amount = play.dice.throw([sides])[0]
    play.check_range(amount, range(1, sides + 1), f"A roll on a d {sides}")
    mark = f"{chase.table_name} {amount}"
    play.tell("event_rolled", face=amount, table=chase.table_name, sides=sides, repeat=mark in chase.used_events)
    if mark not in chase.used_events:
        chase.used_events.append(mark)
        happen(play, chase.table[amount - 1])


@moves.add()
def roll_events_every_round(play: ChallengePlay, on: bool = True) -> None:
    _take_table(play, play.chase.table_name or USUAL_TABLE)
    play.chase.events_every_round = on
    play.tell("events_every_round", on=on, table=play.chase.table_name)


def _find(play: ChallengePlay, name: str) -> tuple[str, Happening]:
    """An event of this chase's table or of the usual one, and the mark that it leaves when used."""
    for table_name in filter(None, (play.chase.table_name, USUAL_TABLE)):
        own = table_name == play.chase.table_name
        for place, entry in enumerate(play.chase.table if own else read_event_file(*play.shelf[table_name]()).table):
            if key_of(entry.name) == key_of(name):
                return f"{table_name} {place + 1}", entry
    raise play.refusal("no_such_event", name=name)


@moves.add()
def call_event(play: ChallengePlay, name: str) -> None:
    mark, happening = _find(play, name)
    play.chase.used_events = sorted({*play.chase.used_events, mark})
    happen(play, happening)


@moves.add("own chase")
def set_trigger(
    play: ChallengePlay,
    round: int | None = None,
    points: int | None = None,
    text: str = "",
    name: str = "",
    kind: str = "",
    amount: int = 1,
    checks: Checks = "all",
    sides: Sides = "all",
    lasts: str = "chase",
    names: str = "",
    side: Side = "pursuer",
) -> None:
    chase = play.chase
    play.confidential = True
    if (round is not None and round <= chase.round) or (points is not None and not 0 < points < chase.goal):
        raise play.refusal("trigger_unreachable")
    if len(chase.triggers) >= MAX_ENTRIES:
        raise play.refusal("too_many_effects", most=MAX_ENTRIES)
    play.check_range(amount, range(1, 21), "The number of Benefits or Drawbacks")
    if name:
        trigger = msgspec.structs.replace(_find(play, name)[1])
    else:
        trigger = Happening(text[:40], text[:300], checks=checks, side=sides, joins=names[:300])
        trigger.lasts = "chase" if lasts == "chase" else "round"
        trigger.joins_side = "quarry" if side == "quarry" else "pursuers"
        if not all(newcomer.how_many for newcomer in read_names(names, ())):
            raise play.refusal("trigger_uncounted")
        if kind:
            setattr(trigger, kind, amount)
    trigger.round, trigger.points = round, points
    chase.triggers.append(trigger)
    play.tell("trigger_set", count=len(chase.triggers))


@moves.add()
def clear_triggers(play: ChallengePlay) -> None:
    play.chase.triggers = []
    play.tell("triggers_waiting", count=0)


@moves.question()
def ask_triggers(play: ChallengePlay) -> None:
    play.tell("triggers_waiting", count=len(play.chase.triggers))


@moves.add("own chase")
def set_route(play: ChallengePlay, text: str) -> None:
    stages = [
        stage.strip() for stage in re.split(r"[,;]|\b(?:and )?then\b|^from\b|\bto(?= the )", text, flags=re.IGNORECASE)
    ]
    route = [Happening(stage[:300]) for stage in stages if key_of(stage)]
    play.confidential = True
    play.tell("route_set", count=len(route))
    _set_off(play, route)


def _set_off(play: ChallengePlay, route: list[Happening]) -> None:
    if route:
        play.chase.route = route[1:]
        happen(play, route[0])
