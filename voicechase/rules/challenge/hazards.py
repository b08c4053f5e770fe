"""Events that each character has to dodge or roll for, such as the pottery."""

from collections.abc import Sequence

from voicechase.core.creature import Creature
from voicechase.language.command import Command
from voicechase.rules.challenge.happenings import bring_in
from voicechase.rules.challenge.state import ChallengePlay, Happening, moves


def face_hazard(play: ChallengePlay, who: Sequence[Creature]) -> bool:
    """Rolls for those who have yet to get past the hazard. False if a roll has to come from the table."""
    chase = play.chase
    for creature in who:
        if chase.hazard and play.is_player(creature) and creature.key not in chase.past_hazard:
            if play.rolls_own_dice(creature):
                question = play.ask("ask_hazard_roll", "amount", "number", who=creature, name=chase.hazard.name)
                play.then_ask(Command("hazard_roll", {"who": [creature.key]}), question)
                return False
            hazard_roll(play, creature, play.dice.throw([6])[0])
    return True


def _hazard_for(play: ChallengePlay, who: Creature) -> Happening:
    if play.chase.hazard is None:
        raise play.refusal("no_hazard")
    if who.key in play.chase.past_hazard:
        play.object_to("past_hazard", who=who)
    play.chase.past_hazard.append(who.key)
    return play.chase.hazard


@moves.add()
def hazard_roll(play: ChallengePlay, who: Creature, amount: int) -> None:
    hazard = _hazard_for(play, who)
    play.check_range(amount, range(1, 7), "A roll on a d 6")
    play.tell("hazard_roll", who=who, face=amount, name=hazard.name, crashed=amount <= hazard.crash, crash=hazard.crash)
    if amount <= hazard.crash:
        play.chase.hazard = None
        if hazard.joins:
            bring_in(play, hazard)


@moves.add()
def dodge(play: ChallengePlay, who: list[Creature]) -> None:
    for creature in who:
        name = _hazard_for(play, creature).name
        play.act(creature)
        play.chase.spent.append(creature.key)
    play.tell("dodged", who=who, name=name)
