"""The end of a round, and what follows from any move."""

from voicechase.rules.challenge.ending import note_empty_side
from voicechase.rules.challenge.hazards import face_hazard
from voicechase.rules.challenge.injuries import ask_about_dying
from voicechase.rules.challenge.modifiers import expire
from voicechase.rules.challenge.reports import tell_points
from voicechase.rules.challenge.state import ChallengePlay
from voicechase.rules.challenge.triggers import open_round_events
from voicechase.rules.common.turns import open_round, open_turn


def end_round(play: ChallengePlay) -> None:
    """`settle` does the work, so that it can go on as each roll comes in from the table."""
    chase = play.chase
    if not chase.has_both_sides:
        raise play.refusal("needs_both_sides")
    if chase.dying_question:
        play.object_to("dying_undecided", who=chase.creatures[chase.dying_question])
    if chase.parting:
        play.object_to("split_undecided")
    chase.closing, chase.dying_question, chase.parting = True, "", []


def settle(play: ChallengePlay) -> None:
    chase = play.chase
    note_empty_side(play)
    if chase.over:
        return
    at_risk = [creature for creature in chase.running() if chase.closing or creature.key in chase.acted]
    if face_hazard(play, at_risk) and chase.closing:
        _close_round(play)
    ask_about_dying(play)


def _close_round(play: ChallengePlay) -> None:
    chase = play.chase
    expire(play, lambda modifier: modifier.last_round is not None and modifier.last_round <= chase.round)
    chase.attempted, chase.spent, chase.hazard, chase.closing = [], [], None, False
    tell_points(play)
    open_round(play)
    open_round_events(play)
    open_turn(play)
