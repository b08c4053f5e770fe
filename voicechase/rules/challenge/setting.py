"""Starting a challenge, and stating its area, points and stakes."""

import msgspec

from voicechase.core.creature import SIDE_NAMES, Side
from voicechase.core.naming import key_of
from voicechase.language.command import Command
from voicechase.rules.challenge.points import move_points
from voicechase.rules.challenge.state import Challenge, ChallengePlay, moves
from voicechase.rules.common import starting

AREA_POINTS = {"compact": 10, "medium": 15, "large": 20, "enormous": 25}
POINTS = range(1, 5000)


class Setting(msgspec.Struct):
    area: list[str] = []
    points: int | None = None
    goal: int | None = None
    side: Side | None = None


def _apply(play: ChallengePlay, setting: Setting) -> None:
    chase = play.chase
    if setting.area or setting.points is not None:
        chase.area = setting.area[-1] if setting.area else chase.area or "custom"
        chase.points = AREA_POINTS[chase.area] if setting.points is None else setting.points
        play.check_range(chase.points, POINTS, "Challenge Points")
        if not chase.goal_stated or chase.goal <= chase.points:
            chase.goal, chase.goal_stated = 2 * chase.points, False
    if setting.goal is not None:
        play.check_range(setting.goal, range(chase.points + 1, 10000), "The goal")
        chase.goal, chase.goal_stated = setting.goal, True
    if setting.side:
        chase.players = setting.side
        play.tell("players_side", side=SIDE_NAMES[setting.side])


def _tell_setting(play: ChallengePlay) -> None:
    chase = play.chase
    if chase.area:
        play.tell("setting", area=chase.area if chase.area in AREA_POINTS else "", points=chase.points, goal=chase.goal)


def _ask_for_the_rest(play: ChallengePlay) -> None:
    chase = play.chase
    if not chase.has_both_sides:
        starting.begin(play)
        return
    party_sides = {creature.side for creature in chase.running() if creature.player}
    if chase.players is None and len(party_sides) == 1:
        chase.players = party_sides.pop()
        play.tell("players_side", side=SIDE_NAMES[chase.players])
    if not chase.area:
        play.then_ask(Command("set_setting"), play.ask("ask_area", "area", "area"))
    elif chase.players is None:
        play.then_ask(Command("set_setting"), play.ask("ask_players", "side", "side"))


def begin(play: ChallengePlay) -> None:
    _tell_setting(play)
    _ask_for_the_rest(play)


@moves.add("nothing")
def new_challenge(play: ChallengePlay, cast: starting.Cast, setting: Setting, withdrew: bool = False) -> None:
    old = play.game.chase
    if withdrew and isinstance(old, Challenge):
        cornered = [c for c in old.creatures.values() if c.status == "caught" and key_of(c.name) in key_of(cast.quarry)]
        if cornered:
            play.object_to("no_withdraw", who=cornered)
    if withdrew and old and not old.over and old.has_both_sides and not isinstance(old, Challenge):
        play.object_to("chase_under_way")
    starting.open_chase(play, play.systems["challenge"], cast)
    if withdrew:
        play.tell("withdrew")
    _apply(play, setting)
    begin(play)


@moves.add("own chase")
def set_setting(play: ChallengePlay, setting: Setting) -> None:
    _apply(play, setting)
    if setting.side is None:
        _tell_setting(play)
    _ask_for_the_rest(play)


@moves.add("own chase")
def set_players(play: ChallengePlay, side: Side) -> None:
    set_setting(play, Setting(side=side))


@moves.add("own chase")
def set_challenge_points(play: ChallengePlay, amount: int, step: int = 0, side: Side | None = None) -> None:
    """With a `step` of 1 or -1, `amount` is added or taken off. Before any area is given, it is the starting value."""
    chase = play.chase
    if not (chase.area or step or chase.attempted or chase.round > 1):
        set_setting(play, Setting(points=amount))
        return
    if amount > chase.goal and not step:
        play.object_to("past_goal", goal=chase.goal)
    chase.players = chase.players or side
    move_points(play, chase.points + step * amount if step else amount)


@moves.add("own chase")
def set_stakes(play: ChallengePlay, reward: str = "", consequence: str = "") -> None:
    play.chase.reward = reward or play.chase.reward
    play.chase.consequence = consequence or play.chase.consequence
    play.tell("stakes", reward=reward, consequence=consequence)


@moves.question()
def ask_stakes(play: ChallengePlay) -> None:
    chase = play.chase
    play.tell("stakes", reward=chase.reward, consequence=chase.consequence, unset=not chase.reward + chase.consequence)


@moves.add("own chase")
def set_round_length(play: ChallengePlay, unit: str, amount: int = 1) -> None:
    play.check_range(amount, range(1, 10000), "A round's length")
    play.chase.round_length = f"{amount} {unit}{'s' * (amount != 1)}"
    ask_round_length(play)


@moves.question()
def ask_round_length(play: ChallengePlay) -> None:
    play.tell("round_length", length=play.chase.round_length)
