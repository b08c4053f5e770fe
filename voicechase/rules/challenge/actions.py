"""What a creature can do on its turn."""

from collections.abc import Sequence
from typing import Any

from voicechase.core.creature import SIDE_NAMES, Creature, Side, other_side
from voicechase.core.events import Figure
from voicechase.core.play import figure_of
from voicechase.rules.challenge.checks import Report, Result, check, margin_of, opposing_total, score_of
from voicechase.rules.challenge.modifiers import CHECK_NAMES, add, bearing_on, touches
from voicechase.rules.challenge.points import move_points
from voicechase.rules.challenge.state import ChallengePlay, Checks, Modifier, moves
from voicechase.rules.common.harm import hurt
from voicechase.rules.common.weapons import manner_of

HELPING_DIFFICULTY = 3


def leader_of(play: ChallengePlay, side: str) -> Creature | None:
    return next((c for c in play.chase.running() if c.side == side and play.chase.leaders.get(c.side) == c.key), None)


def _act(play: ChallengePlay, who: Creature) -> None:
    if who.key in play.chase.spent:
        play.object_to("action_spent", who=who)
    play.act(who)


def _lead(play: ChallengePlay, who: Creature) -> None:
    if leader_of(play, who.side) not in (None, who):
        play.tell("lead_passes", who=who)
    play.chase.leaders[who.side] = who.key


def _gift(play: ChallengePlay, giver: Creature, what: str, **fields: Any) -> None:
    add(play, Modifier(f"{giver.title}'s {what}", giver=giver.key, last_round=play.chase.round + 1, **fields))


@moves.add()
def take_lead(play: ChallengePlay, who: Creature) -> None:
    play.chase.leaders[who.side] = who.key
    play.tell("leads", who=who, side=SIDE_NAMES[who.side], attempted=who.side in play.chase.attempted)


def _spend_attempt(play: ChallengePlay, who: Creature, players: Side | None) -> None:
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


def _gain_ground(play: ChallengePlay, who: Creature, result: Result) -> None:
    step = margin_of(play, result) if result.success else 0
    move_points(play, play.chase.points + (-step if who.side == play.chase.players else step))


@moves.add()
def attempt(play: ChallengePlay, who: list[Creature], report: Report, side: Side | None = None) -> None:
    """For a group, its leader rolls. `side` answers which side the players are, if that has yet to be said."""
    leader = who[0] if len(who) == 1 else leader_of(play, who[0].side)
    if leader is None or leader not in who:
        raise play.ask_which("who", who)
    _act(play, leader)
    _spend_attempt(play, leader, side)
    _gain_ground(play, leader, check(play, leader, "", ["points"], report))


def _other_creature(play: ChallengePlay, who: Creature, whom: Creature | None, ally: bool) -> Creature:
    """The one named, or else the leader of the side that is helped or hindered."""
    other = whom or leader_of(play, who.side if ally else other_side(who.side))
    if other is None or (other is who and whom is None):
        raise play.ask("ask_whom", "whom", "who")
    if other is who:
        raise play.refusal("helps_self", who=who)
    if (other.side == who.side) != ally:
        play.object_to("wrong_side", who=who, whom=other, ally=ally)
    return other


def _aid(play: ChallengePlay, who: Creature, whom: Creature, checks: Checks) -> None:
    _gift(play, who, "aid", benefits=1, who=whom.key, checks=checks)
    play.tell("aided", who=who, whom=whom, checks=CHECK_NAMES[checks])


def _obstruct(play: ChallengePlay, who: Creature, whom: Creature, checks: Checks) -> None:
    _gift(play, who, "obstruction", drawbacks=1, who=whom.key, checks=checks)
    play.tell("obstructed", who=who, whom=whom, checks=CHECK_NAMES[checks])


@moves.add()
def aid(
    play: ChallengePlay, who: Creature, report: Report, whom: Creature | None = None, checks: Checks = "points"
) -> None:
    whom = _other_creature(play, who, whom, ally=True)
    _act(play, who)
    if check(play, who, "aid", ["other"], report, HELPING_DIFFICULTY).success:
        _aid(play, who, whom, checks)


@moves.add()
def obstruct(
    play: ChallengePlay, who: Creature, report: Report, whom: Creature | None = None, checks: Checks = "points"
) -> None:
    whom = _other_creature(play, who, whom, ally=False)
    _act(play, who)
    if check(play, who, "obstruction", ["other"], report, HELPING_DIFFICULTY).success:
        _obstruct(play, who, whom, checks)


@moves.add()
def shield(play: ChallengePlay, who: Creature, whom: Creature, report: Report) -> None:
    """Obstructs attacks on an ally, or on oneself."""
    if whom is not who:
        _other_creature(play, who, whom, ally=True)
    _act(play, who)
    if check(play, who, "obstruction", ["other"], report, HELPING_DIFFICULTY).success:
        _gift(play, who, "obstruction", drawbacks=1, target=whom.key, checks="attacks")
        play.tell("shielded", who=who, whom=whom)


@moves.add()
def assist(
    play: ChallengePlay, who: Creature, report: Report, whom: Creature | None = None, checks: Checks = "points"
) -> None:
    whom = _other_creature(play, who, whom, ally=True)
    _act(play, who)
    score = score_of(whom, bearing_on(play.chase, whom, [checks]))
    result = check(play, who, "assist", ["other"], report, score, secret_of=whom)
    if result.success:
        effect = margin_of(play, result)
        rise = effect if who.attribute is None else min(effect, who.attribute)
        _gift(play, who, "assist", benefits=rise, who=whom.key, checks=checks, once=True)
        now = figure_of(whom, score + rise)
        hidden = who.secret and who.attribute is not None
        play.tell("assisted", who=who, whom=whom, rise=Figure(rise) if hidden else rise, score=None if hidden else now)


def _must_lead(play: ChallengePlay, who: Creature) -> None:
    if (leader := leader_of(play, who.side)) not in (None, who):
        play.object_to("leader_only", who=who, leader=leader)
    _lead(play, who)


def _position(play: ChallengePlay, who: Creature) -> None:
    _gift(play, who, "melee position", melee=True)
    play.tell("positioned", who=who)


@moves.add()
def position(
    play: ChallengePlay, who: Creature, report: Report, whom: Creature | None = None, opposed: bool = False
) -> None:
    _act(play, who)
    _must_lead(play, who)
    if whom or opposed:
        opponent = _other_creature(play, who, whom, ally=False)
        if report.difficulty is None:
            report.difficulty = min(100, opposing_total(play, opponent))
        play.tell("opposed", who=opponent, total=report.difficulty)
    play.chase.spent.append(who.key)
    if check(play, who, "move for position", ["position"], report).success:
        _position(play, who)


def _may_attack(play: ChallengePlay, who: Creature, whom: Creature, manner: str) -> None:
    openings = play.chase.openings
    if who is whom:
        raise play.refusal("attacks_self", who=who)
    if who.side == whom.side:
        play.object_to("wrong_side", who=who, whom=whom)
    elif not (openings[manner] if manner else any(openings.values())):
        play.object_to("needs_position" if manner == "melee" else "needs_sight")


@moves.add()
def attack_check(
    play: ChallengePlay,
    who: Creature,
    whom: Creature,
    report: Report,
    manner: str = "",
    weapon: str = "",
    amount: int | None = None,
) -> None:
    report.effect = report.effect if amount is None else amount
    _act(play, who)
    _may_attack(play, who, whom, manner_of(weapon, manner))
    result = check(play, who, "attack", ["attacks"], report, target=whom)
    if result.success:
        hurt(play, [whom], margin_of(play, result))


@moves.add()
def stunt(
    play: ChallengePlay,
    who: Creature,
    report: Report,
    aims: Sequence[str] = (),
    hindered: Creature | None = None,
    helped: Creature | None = None,
    whom: Creature | None = None,
    outcomes: int | None = None,
    side: Side | None = None,
) -> None:
    """`outcomes` counts them all, where some are only for the GM to narrate."""
    aims = list(dict.fromkeys(aims))
    count = max(len(aims), outcomes or 0)
    play.check_range(count, range(11), "The number of outcomes")
    _act(play, who)
    if "points" in aims:
        _spend_attempt(play, who, side)
    if "position" in aims:
        _must_lead(play, who)
    if "attacks" in aims:
        whom = _other_creature(play, who, whom, ally=False)
        _may_attack(play, who, whom, "")
    purposes = [aim if aim in ("points", "position", "attacks") else "other" for aim in aims] or ["other"]
    result = check(play, who, "stunt", purposes, report, extra=count if count > 1 else 0, target=whom)
    if result.success:
        if "obstruct" in aims:
            _obstruct(play, who, _other_creature(play, who, hindered, ally=False), "points")
        if "aid" in aims:
            _aid(play, who, _other_creature(play, who, helped, ally=True), "points")
        if "position" in aims:
            _position(play, who)
        if whom and "attacks" in aims:
            hurt(play, [whom], margin_of(play, result))
    play.tell("stunt_cost", who=who)
    hurt(play, [who], 1 if result.success else margin_of(play, result))
    if "points" in aims:
        _gain_ground(play, who, result)
