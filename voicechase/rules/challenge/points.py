"""Moving the Challenge Points, with the triggers and the ending that may follow."""

from voicechase.core.creature import other_side
from voicechase.rules.challenge.ending import finish
from voicechase.rules.challenge.state import ChallengePlay
from voicechase.rules.challenge.triggers import fire_triggers


def move_points(play: ChallengePlay, points: int) -> None:
    chase = play.chase
    before, chase.points = chase.points, min(chase.goal, max(0, points))
    play.tell("points", points=chase.points, down=chase.points < before, up=chase.points > before)
    if chase.points in (0, chase.goal):
        if chase.players is None:
            raise play.ask("ask_players", "side", "side")
        finish(play, other_side(chase.players) if chase.points else chase.players)
    else:
        passed = range(before + 1, chase.points + 1) if chase.points > before else range(chase.points, before)
        fire_triggers(play, lambda trigger: trigger.points is not None and trigger.points in passed)
