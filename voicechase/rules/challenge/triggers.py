"""Events that are laid out ahead: triggers and routes."""

import re
from collections.abc import Callable

import msgspec

from voicechase.core.creature import Side
from voicechase.core.naming import key_of, read_names
from voicechase.language.command import Command
from voicechase.rules.challenge.event_file import MAX_ENTRIES, read_event_file
from voicechase.rules.challenge.event_tables import find_event, roll_event
from voicechase.rules.challenge.happenings import happen
from voicechase.rules.challenge.state import ChallengePlay, Checks, Happening, Sides, moves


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
        trigger = msgspec.structs.replace(find_event(play, name)[1])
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
    between = r"[,;]|\b(?:first )?(?:and )?(?:then|finally|lastly|after that)\b|^from\b|\bto(?= the )"
    stages = [stage.strip() for stage in re.split(between, text, flags=re.IGNORECASE)]
    route = [Happening(stage[:300]) for stage in stages if key_of(stage)]
    play.confidential = True
    play.tell("route_set", count=len(route))
    _set_off(play, route)


def _set_off(play: ChallengePlay, route: list[Happening]) -> None:
    if route:
        play.chase.route = route[1:]
        happen(play, route[0])
