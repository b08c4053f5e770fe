"""Questions that any rule system can answer."""

from collections.abc import Sequence
from typing import Any

from voicechase.core.creature import MEASURES, REMOVED, SIDE_NAMES, SIDES, Creature
from voicechase.core.events import Figure, Grain
from voicechase.core.game import Chase
from voicechase.core.naming import named
from voicechase.core.play import Play
from voicechase.rules.common.table import AnyPlay, moves
from voicechase.rules.common.turns import current


def tell_fates(play: Play[Any], leaving_out: Sequence[Creature] = ()) -> None:
    """What became of everyone who is no longer running."""
    gone = [c for c in play.chase.creatures.values() if not c.running and c.status != REMOVED and c not in leaving_out]
    for _ in play.in_full_and_as_gist():
        play.tell_each("fate", gone, lambda creature: creature.fate)


def tell_health(play: Play[Any], who: list[Creature]) -> None:
    def health(creature: Creature) -> dict[str, Any]:
        if creature.hp is None:
            return {"tally": creature.tally or None, "unset": True}
        return {"hp": Figure(creature.hp), "condition": creature.condition}

    play.tell_each("health", who, health)


def tell_changes(play: Play[Any], before: Chase, who: Creature) -> None:
    """How things differ from `before`, and where that leaves `who`."""
    chase, old = play.chase, before.creatures
    if chase.round != before.round:
        ask_round(play)
    for side in SIDES:
        if joined := [c for c in chase.running(side) if c.key not in old or not old[c.key].running]:
            play.tell("joined", who=named(joined, None), side=SIDE_NAMES[side])
    tell_fates(play, [c for c in chase.creatures.values() if c.key in old and old[c.key].status == c.status])
    _tell_wounds(
        play, [c for c in chase.running() if c.key in old and (c.hp, c.tally) != (old[c.key].hp, old[c.key].tally)]
    )
    if who.key in chase.creatures and who.running and not chase.over:
        play.system.describe_for(play, who)


def _tell_wounds(play: Play[Any], wounded: list[Creature]) -> None:
    with play.at(Grain.FULL, Grain.EXACT):
        tell_health(play, wounded)
    with play.at(Grain.GROUPED):
        play.tell_each("health", wounded, lambda creature: {"condition": creature.condition})


@moves.question()
def summary(play: AnyPlay) -> None:
    several = len(play.game.chases) > 1
    for place, chase in enumerate(play.game.chases):
        play.game.active = place
        lead = next(iter(chase.running("quarry") or chase.side("quarry")), None) if several else None
        play.tell("heading", who=lead, round=chase.round, over=chase.over)
        play.system.describe(play)
        tell_fates(play)
        _tell_wounds(play, [creature for creature in chase.running() if creature.condition != "unhurt"])
        if not chase.over and (creature := current(play)):
            play.tell("turn", who=creature)


@moves.question()
def ask_creature(play: AnyPlay, who: Creature) -> None:
    if not who.running:
        play.tell("fate", who=who, **who.fate)
    elif play.chase.over:
        ask_round(play)
    else:
        play.system.describe_for(play, who)
    if who.hp is not None or who.tally:
        tell_health(play, [who])


@moves.question("nothing")
def ask_figure(play: AnyPlay, who: list[Creature], figure: str) -> None:
    if figure == "hp":
        tell_health(play, who)
        return
    unset = [creature for creature in who if getattr(creature, figure) is None]
    if unset:
        play.tell("figure_unset", who=unset, figure=MEASURES[figure].label)
    stated = [creature for creature in who if creature not in unset]
    play.tell_each(f"set_{figure}", stated, lambda c: {"amount": Figure(getattr(c, figure)), "asked": True})


@moves.question("nothing")
def aside(play: AnyPlay, who: Sequence[Creature] = ()) -> None:
    """Narration before a command. It only says whom the command is about."""


@moves.question()
def ask_round(play: AnyPlay) -> None:
    play.tell("heading", round=play.chase.round, over=play.chase.over)


@moves.question()
def ask_cast(play: AnyPlay) -> None:
    pursuers, quarry = (named(side, None) if side else None for side in map(play.chase.running, SIDES))
    play.tell("cast", pursuers=pursuers, quarry=quarry)
    tell_fates(play)
