"""Starting, switching and ending chases."""

from typing import Any

import msgspec

from voicechase.core.creature import SIDE_NAMES, Creature, Side
from voicechase.core.naming import named
from voicechase.core.play import Play, System
from voicechase.language.command import Command
from voicechase.rules.common.roster import enlist
from voicechase.rules.common.table import AnyPlay, moves


class Cast(msgspec.Struct):
    pursuers: str = ""
    quarry: str = ""
    pursuer_counts: list[int] = []
    quarry_counts: list[int] = []


def open_chase(play: Play[Any], system: System[Any], cast: Cast) -> None:
    """An empty chase is kept, since its volleys or its area may have been given before its cast."""
    current = play.game.chase
    if not (current and current.system == system.name and not current.creatures and not current.over):
        play.start_afresh(system.chase_type())
    if cast.pursuers:
        pursuers = enlist(play, cast.pursuers, "pursuer", cast.pursuer_counts)
        quarry = enlist(play, cast.quarry, "quarry", cast.quarry_counts)
        play.tell("started", pursuers=named(pursuers, None), quarry=named(quarry, None))
    else:
        play.tell("started_empty", system=system.title)


def begin(play: Play[Any]) -> None:
    if play.chase.has_both_sides:
        play.system.begin(play)
    else:
        play.then_ask(Command("state_cast"), play.ask("ask_cast", "", "cast"))


@moves.add("nothing")
def new_chase(play: AnyPlay, cast: Cast, system: str = "") -> None:
    open_chase(play, play.systems.get(system, play.preferred_system), cast)
    begin(play)


@moves.add("own chase")
def state_cast(play: AnyPlay, cast: Cast) -> None:
    if play.chase.creatures:
        play.object_to("chase_under_way")
    open_chase(play, play.system, cast)
    begin(play)


@moves.add("nothing")
def use_system(play: AnyPlay, system: str) -> None:
    """A chase under the other rules starts afresh, with whoever is still running."""
    chosen, old = play.systems[system], play.game.chase
    play.game.preferred_system = system
    play.tell("using_system", system=chosen.title)
    if old and old.system != system:
        play.start_afresh(chosen.chase_type(players=None if old.over else old.players))
        for creature in [] if old.over else old.running():
            play.chase.creatures[creature.key] = creature
            chosen.admit(play, creature)
        if play.chase.has_both_sides:
            chosen.begin(play)


@moves.add("own chase")
def set_players(play: AnyPlay, side: Side) -> None:
    play.chase.players = side
    play.tell("players_side", side=SIDE_NAMES[side])


@moves.add("any chase", fallen_too=True)
def switch_chase(play: AnyPlay, who: Creature | None = None) -> None:
    if who is None:
        play.game.active = (play.game.active + 1) % len(play.game.chases)
    quarry = play.chase.side("quarry")
    play.tell("switched", who=named(quarry, None) if quarry else None, round=play.chase.round)
    play.system.describe(play)


@moves.add()
def end_chase(play: AnyPlay) -> None:
    for chase in play.game.chases:
        chase.over = chase.final = True
    play.tell("ended")
