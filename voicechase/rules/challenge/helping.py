"""Aid, Assist and Obstruct."""

from voicechase.core.creature import Creature
from voicechase.core.events import Figure
from voicechase.core.play import figure_of
from voicechase.rules.challenge.actions import grant, other_creature, spend_action
from voicechase.rules.challenge.checks import Report, check, margin_of, score_of
from voicechase.rules.challenge.modifiers import CHECK_NAMES, bearing_on
from voicechase.rules.challenge.state import ChallengePlay, Checks, moves

HELPING_DIFFICULTY = 3


def give_aid(play: ChallengePlay, who: Creature, whom: Creature, checks: Checks) -> None:
    grant(play, who, "aid", benefits=1, who=whom.key, checks=checks)
    play.tell("aided", who=who, whom=whom, checks=CHECK_NAMES[checks])


def hinder(play: ChallengePlay, who: Creature, whom: Creature, checks: Checks) -> None:
    grant(play, who, "obstruction", drawbacks=1, who=whom.key, checks=checks)
    play.tell("obstructed", who=who, whom=whom, checks=CHECK_NAMES[checks])


@moves.add()
def aid(
    play: ChallengePlay, who: Creature, report: Report, whom: Creature | None = None, checks: Checks = "points"
) -> None:
    whom = other_creature(play, who, whom, ally=True)
    spend_action(play, who)
    if check(play, who, "aid", ["other"], report, HELPING_DIFFICULTY).success:
        give_aid(play, who, whom, checks)


@moves.add()
def obstruct(
    play: ChallengePlay, who: Creature, report: Report, whom: Creature | None = None, checks: Checks = "points"
) -> None:
    whom = other_creature(play, who, whom, ally=False)
    spend_action(play, who)
    if check(play, who, "obstruction", ["other"], report, HELPING_DIFFICULTY).success:
        hinder(play, who, whom, checks)


@moves.add()
def shield(play: ChallengePlay, who: Creature, whom: Creature, report: Report) -> None:
    """Obstructs attacks on an ally, or on oneself."""
    if whom is not who:
        other_creature(play, who, whom, ally=True)
    spend_action(play, who)
    if check(play, who, "obstruction", ["other"], report, HELPING_DIFFICULTY).success:
        grant(play, who, "obstruction", drawbacks=1, target=whom.key, checks="attacks")
        play.tell("shielded", who=who, whom=whom)


@moves.add()
def assist(
    play: ChallengePlay, who: Creature, report: Report, whom: Creature | None = None, checks: Checks = "points"
) -> None:
    whom = other_creature(play, who, whom, ally=True)
    spend_action(play, who)
    score = score_of(whom, bearing_on(play.chase, whom, [checks]))
    result = check(play, who, "assist", ["other"], report, score, secret_of=whom)
    if result.success:
        effect = margin_of(play, result)
        rise = effect if who.attribute is None else min(effect, who.attribute)
        grant(play, who, "assist", benefits=rise, who=whom.key, checks=checks, once=True)
        now = figure_of(whom, score + rise)
        hidden = who.secret and who.attribute is not None
        play.tell("assisted", who=who, whom=whom, rise=Figure(rise) if hidden else rise, score=None if hidden else now)
