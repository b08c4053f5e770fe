"""Position for Melee, and attacks."""

from voicechase.core.creature import Creature
from voicechase.rules.challenge.actions import grant, must_lead, other_creature, spend_action
from voicechase.rules.challenge.checks import Report, check, margin_of, opposing_total
from voicechase.rules.challenge.state import ChallengePlay, moves
from voicechase.rules.common.harm import hurt
from voicechase.rules.common.weapons import manner_of


def open_melee(play: ChallengePlay, who: Creature) -> None:
    grant(play, who, "melee position", melee=True)
    play.tell("positioned", who=who)


@moves.add()
def position(
    play: ChallengePlay, who: Creature, report: Report, whom: Creature | None = None, opposed: bool = False
) -> None:
    spend_action(play, who)
    must_lead(play, who)
    if whom or opposed:
        opponent = other_creature(play, who, whom, ally=False)
        if report.difficulty is None:
            report.difficulty = min(100, opposing_total(play, opponent))
        play.tell("opposed", who=opponent, total=report.difficulty)
    play.chase.spent.append(who.key)
    if check(play, who, "move for position", ["position"], report).success:
        open_melee(play, who)


def check_attack(play: ChallengePlay, who: Creature, whom: Creature, manner: str) -> None:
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
    spend_action(play, who)
    check_attack(play, who, whom, manner_of(weapon, manner))
    result = check(play, who, "attack", ["attacks"], report, target=whom)
    if result.success:
        hurt(play, [whom], margin_of(play, result))
