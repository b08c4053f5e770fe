"""Defeated, Incapacitated and Dying; and staying behind."""

from collections.abc import Sequence

from voicechase.core.creature import RUNNING, SIDE_NAMES, Creature, other_side
from voicechase.language.command import Command
from voicechase.rules.challenge.ending import finish
from voicechase.rules.challenge.state import ChallengePlay, moves

FALLEN = ("incapacitated", "dying")


def fall(play: ChallengePlay, creatures: list[Creature]) -> None:
    injure(play, creatures, "incapacitated")


def revive(play: ChallengePlay, creature: Creature) -> None:
    if creature.status in FALLEN and play.chase.vehicle:
        treat(play, creature)


@moves.add(fallen_too=True)
def injure(play: ChallengePlay, who: list[Creature], status: str) -> None:
    """Only characters are Incapacitated or Dying; anyone else is Defeated."""
    chase = play.chase
    for creature in who:
        if not (creature.running or creature.status in FALLEN):
            raise play.refusal("not_running", who=creature, **creature.fate)
        if play.is_player(creature):
            creature.status = "incapacitated" if status == "defeated" else status
        else:
            creature.status = "defeated"
        if creature.status == "dying" and not chase.vehicle:
            chase.dying_question = creature.key
    play.tell_each("injured", who, lambda c: {"status": c.status.title(), c.status: True, "aboard": chase.vehicle})


def ask_about_dying(play: ChallengePlay) -> None:
    creature = play.chase.creatures.get(play.chase.dying_question)
    if creature and creature.status == "dying" and not play.chase.vehicle:
        play.then_ask(Command("choose_for_dying"), play.ask("ask_dying", "stop", "dilemma", who=creature))
    else:
        play.chase.dying_question = ""


@moves.add(fallen_too=True)
def choose_for_dying(play: ChallengePlay, stop: bool, who: Sequence[Creature] = ()) -> None:
    chase = play.chase
    dying = [creature for creature in who or chase.creatures.values() if creature.status == "dying"]
    if not dying:
        if stop or not who:
            raise play.refusal("nobody_dying")
        stay_behind(play, [creature for creature in who if creature.running] or list(who))
        return
    chase.dying_question = ""
    if stop:
        play.tell("stopped_for", who=dying, side=SIDE_NAMES[dying[0].side])
        for creature in dying:
            creature.status = "tended"
        finish(play, other_side(dying[0].side))
    else:
        play.tell("left_dying", who=dying)


@moves.add(fallen_too=True)
def treat(play: ChallengePlay, whom: Creature, who: Creature | None = None, stabilize: bool = False) -> None:
    if whom.status not in (("dying",) if stabilize else FALLEN):
        raise play.refusal("needs_no_treatment", who=whom, stabilize=stabilize)
    if not play.chase.vehicle:
        play.object_to("no_vehicle", who=whom)
    if who and not who.running:
        raise play.refusal("not_running", who=who, **who.fate)
    if who:
        play.act(who)
    whom.status = "incapacitated" if stabilize else RUNNING
    whom.hp = 1 if whom.hp == 0 and not stabilize else whom.hp
    play.tell("stabilized" if stabilize else "brought_back", who=whom)


@moves.add("own chase")
def set_vehicle(play: ChallengePlay, shared: bool = True) -> None:
    play.chase.vehicle = shared
    play.tell("vehicle", shared=shared)


@moves.add()
def stay_behind(play: ChallengePlay, who: list[Creature], reason: str = "") -> None:
    play.tell("stayed", who=who, **{reason or "plainly": True})
    for creature in who:
        if creature.running:
            creature.status = "withdrawn" if reason == "withdraw" else "behind"
