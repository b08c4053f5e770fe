"""Summaries, and questions that change nothing."""

from collections.abc import Sequence
from typing import Any

import msgspec

from voicechase.core.creature import SIDE_NAMES, SIDES, Creature, other_side
from voicechase.core.dice import pool_name
from voicechase.core.events import Figure, Grain
from voicechase.rules.challenge.actions import leader_of
from voicechase.rules.challenge.checks import DEFAULT_DIFFICULTY, pool_for, score_of, standing_difficulty
from voicechase.rules.challenge.happenings import tell_modifier
from voicechase.rules.challenge.modifiers import bearing_on, touches
from voicechase.rules.challenge.state import Challenge, ChallengePlay, Checks, moves
from voicechase.rules.common.weapons import manner_of


def tell_points(play: ChallengePlay) -> None:
    chase = play.chase
    play.tell("points_stand", points=chase.points, goal=chase.goal, to_goal=chase.goal - chase.points)


def describe(play: ChallengePlay) -> None:
    chase = play.chase
    if chase.winner:
        play.tell("winner", side=SIDE_NAMES[chase.winner])
    if chase.over:
        return
    tell_points(play)
    with play.at(Grain.FULL, Grain.EXACT, Grain.GROUPED):
        if leaders := [leader for side in SIDES if (leader := leader_of(play, side))]:
            play.tell("leaders", who=leaders)
    with play.at(Grain.FULL, Grain.EXACT):
        for modifier in chase.modifiers:
            tell_modifier(play, modifier)
    if names := list(dict.fromkeys(modifier.name or "a modifier" for modifier in chase.modifiers)):
        with play.at(Grain.GROUPED):
            play.tell("in_effect", names=names)


def describe_for(play: ChallengePlay, creature: Creature) -> None:
    tell_points(play)
    leads = leader_of(play, creature.side) is creature
    play.tell("place", who=creature, side=SIDE_NAMES[creature.side], leads=leads)
    ask_dice(play, creature)


@moves.question()
def ask_points(play: ChallengePlay) -> None:
    tell_points(play)


@moves.question()
def ask_dice(play: ChallengePlay, who: Creature, checks: Checks = "points") -> None:
    chase = play.chase
    modifiers = bearing_on(chase, who, [checks])
    score, base = score_of(who, modifiers), standing_difficulty(chase, who)
    play.tell(
        "dice_for",
        who=who,
        score=Figure(score),
        dice=Figure(pool_name(pool_for(score)) if score > 1 else None),
        difficulty=(base or DEFAULT_DIFFICULTY) + sum(modifier.drawbacks for modifier in modifiers),
        assumed=who.action_score is None and not who.secret,
    )


@moves.question()
def ask_leader(play: ChallengePlay) -> None:
    for side in SIDES:
        play.tell("leads", who=leader_of(play, side), side=SIDE_NAMES[side])


@moves.question()
def ask_attempts(play: ChallengePlay, who: Sequence[Creature] = ()) -> None:
    sides = [side for side in SIDES if not who or side == who[0].side]
    for side in sides:
        spent = side in play.chase.attempted
        play.tell("attempt_state", side=SIDE_NAMES[side], spent=spent, yes=spent and bool(who), asked=bool(who))


@moves.question()
def ask_effects(play: ChallengePlay, who: Creature | None = None) -> None:
    for modifier in play.chase.modifiers:
        if who is None or touches(play.chase, modifier, who):
            tell_modifier(play, modifier)
    if not play.events:
        play.tell("in_effect")


@moves.question("running chase", fallen_too=False)
def ask_reach(play: ChallengePlay, who: Creature, whom: Creature, weapon: str = "", manner: str = "") -> None:
    manner = manner_of(weapon, manner)
    can = {way: is_open and manner in ("", way) for way, is_open in play.chase.openings.items()}
    play.tell("can_attack", who=who, whom=whom, yes=any(can.values()), wants_melee=manner == "melee", **can)


@moves.question("running chase", fallen_too=False)
def ask_targets(play: ChallengePlay, who: Creature) -> None:
    openings = play.chase.openings
    foes = play.chase.running(other_side(who.side)) if any(openings.values()) else []
    play.tell("challenge_targets", who=who, whom=foes, **openings)


@moves.question("running chase", fallen_too=False)
def ask_options(play: ChallengePlay, who: Sequence[Creature]) -> None:
    chase = play.chase
    for creature in who:
        barred = any(modifier.no_attempts and touches(chase, modifier, creature) for modifier in chase.modifiers)
        play.tell(
            "challenge_options",
            who=creature,
            spent=creature.key in chase.spent,
            attempt=not barred and creature.side not in chase.attempted,
            position=leader_of(play, creature.side) in (None, creature),
            attack=any(chase.openings.values()),
            dodge=chase.hazard is not None and creature.key not in chase.past_hazard,
        )


def view(chase: Challenge) -> dict[str, Any]:
    sides = {"pursuer": "pursuers", "quarry": "quarry", None: None}
    return {
        "challenge_points": chase.points,
        "goal": chase.goal,
        "winner": sides[chase.winner],
        "players": sides[chase.players],
        "triggers": msgspec.to_builtins(chase.triggers),
    }
