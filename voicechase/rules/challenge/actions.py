"""Spending an action, leading, and the attempt to move the points."""

from typing import Any

from voicechase.core.creature import SIDE_NAMES, Creature, Side, other_side
from voicechase.rules.challenge.checks import Report, Result, check, margin_of
from voicechase.rules.challenge.modifiers import add, touches
from voicechase.rules.challenge.points import move_points
from voicechase.rules.challenge.state import ChallengePlay, Modifier, moves


def leader_of(play: ChallengePlay, side: str) -> Creature | None:
    return next((c for c in play.chase.running() if c.side == side and play.chase.leaders.get(c.side) == c.key), None)


def spend_action(play: ChallengePlay, who: Creature) -> None:
    if who.key in play.chase.spent:
        play.object_to("action_spent", who=who)
    play.act(who)


def _lead(play: ChallengePlay, who: Creature) -> None:
    if leader_of(play, who.side) not in (None, who):
        play.tell("lead_passes", who=who)
    play.chase.leaders[who.side] = who.key


def grant(play: ChallengePlay, giver: Creature, what: str, **fields: Any) -> None:
    add(play, Modifier(f"{giver.title}'s {what}", giver=giver.key, last_round=play.chase.round + 1, **fields))


@moves.add()
def take_lead(play: ChallengePlay, who: Creature) -> None:
    play.chase.leaders[who.side] = who.key
    play.tell("leads", who=who, side=SIDE_NAMES[who.side], attempted=who.side in play.chase.attempted)


def spend_attempt(play: ChallengePlay, who: Creature, players: Side | None) -> None:
    chase = play.chase
    chase.players = chase.players or players
    if chase.players is None:
        raise play.ask("ask_players", "side", "side")
    if barrier := next((m for m in chase.modifiers if m.no_attempts and touches(chase, m, who)), None):
        play.object_to("no_attempts", name=barrier.name)
    if who.side in chase.attempted:
        play.object_to("attempt_spent", side=SIDE_NAMES[who.side])
    chase.attempted = sorted({*chase.attempted, who.side})
    _lead(play, who)


def gain_ground(play: ChallengePlay, who: Creature, result: Result) -> None:
    step = margin_of(play, result) if result.success else 0
    move_points(play, play.chase.points + (-step if who.side == play.chase.players else step))


@moves.add()
def attempt(play: ChallengePlay, who: list[Creature], report: Report, side: Side | None = None) -> None:
    """For a group, its leader rolls. `side` answers which side the players are, if that has yet to be said."""
    leader = who[0] if len(who) == 1 else leader_of(play, who[0].side)
    if leader is None or leader not in who:
        raise play.ask_which("who", who)
    spend_action(play, leader)
    spend_attempt(play, leader, side)
    gain_ground(play, leader, check(play, leader, "", ["points"], report))


def other_creature(play: ChallengePlay, who: Creature, whom: Creature | None, ally: bool) -> Creature:
    """The one named, or else the leader of the side that is helped or hindered."""
    other = whom or leader_of(play, who.side if ally else other_side(who.side))
    if other is None or (other is who and whom is None):
        raise play.ask("ask_whom", "whom", "who")
    if other is who:
        raise play.refusal("helps_self", who=who)
    if (other.side == who.side) != ally:
        play.object_to("wrong_side", who=who, whom=other, ally=ally)
    return other


def must_lead(play: ChallengePlay, who: Creature) -> None:
    if (leader := leader_of(play, who.side)) not in (None, who):
        play.object_to("leader_only", who=who, leader=leader)
    _lead(play, who)
