"""Stunts: several outcomes on one roll."""

from collections.abc import Sequence

from voicechase.core.creature import Creature, Side
from voicechase.rules.challenge.actions import (
    gain_ground,
    must_lead,
    other_creature,
    spend_action,
    spend_attempt,
)
from voicechase.rules.challenge.checks import Report, check, margin_of
from voicechase.rules.challenge.fighting import check_attack, open_melee
from voicechase.rules.challenge.helping import give_aid, hinder
from voicechase.rules.challenge.state import ChallengePlay, moves
from voicechase.rules.common.harm import hurt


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
    spend_action(play, who)
    if "points" in aims:
        spend_attempt(play, who, side)
    if "position" in aims:
        must_lead(play, who)
    if "attacks" in aims:
        whom = other_creature(play, who, whom, ally=False)
        check_attack(play, who, whom, "")
    purposes = [aim if aim in ("points", "position", "attacks") else "other" for aim in aims] or ["other"]
    result = check(play, who, "stunt", purposes, report, extra=count if count > 1 else 0, target=whom)
    if result.success:
        if "obstruct" in aims:
            hinder(play, who, other_creature(play, who, hindered, ally=False), "points")
        if "aid" in aims:
            give_aid(play, who, other_creature(play, who, helped, ally=True), "points")
        if "position" in aims:
            open_melee(play, who)
        if whom and "attacks" in aims:
            hurt(play, [whom], margin_of(play, result))
    play.tell("stunt_cost", who=who)
    hurt(play, [who], 1 if result.success else margin_of(play, result))
    if "points" in aims:
        gain_ground(play, who, result)
