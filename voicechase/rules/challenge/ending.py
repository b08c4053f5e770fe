"""The end of a challenge: each creature's fate, and the stakes read back."""

from collections.abc import Sequence

from voicechase.core.creature import SIDE_NAMES, Creature, Side, other_side
from voicechase.rules.challenge.state import ChallengePlay, moves
from voicechase.rules.common import harm
from voicechase.rules.common.questions import tell_fates


def finish(play: ChallengePlay, winner: Side) -> None:
    chase = play.chase
    chase.winner, chase.over, chase.final, chase.closing = winner, True, True, False
    play.follow_up = None
    dying = [creature for creature in chase.creatures.values() if creature.status == "dying"]
    for creature in chase.creatures.values():
        if creature.running and creature.side == "quarry":
            creature.status = "escaped" if winner == "quarry" else "caught"
        elif creature.status in ("incapacitated", "dying"):
            on_board = chase.vehicle and creature.side == winner
            creature.status = creature.status if on_board else "rejoined" if creature.side == winner else "captured"
    play.tell("won", side=SIDE_NAMES[winner], caught=winner == "pursuer")
    tell_fates(play)
    if dying:
        play.tell("may_die", who=dying)
    if chase.reward or chase.consequence:
        lost = chase.players not in (None, winner)
        play.tell("stakes_settled", reward=chase.reward, consequence=chase.consequence, lost=lost, won=not lost)
    if others := [other for other in play.game.chases if not other.over]:
        play.tell("other_chases", who=[other.running("quarry")[0].title for other in others if other.running("quarry")])


def note_empty_side(play: ChallengePlay) -> None:
    chase = play.chase
    if chase.has_both_sides and not chase.over:
        escaped = any(creature.status == "escaped" for creature in chase.creatures.values())
        caught = any(creature.status != "escaped" for creature in chase.side("quarry"))
        if not chase.running("quarry"):
            finish(play, "quarry" if escaped and not caught else "pursuer")
        elif not chase.running("pursuer"):
            finish(play, "quarry")


@moves.add()
def give_up(play: ChallengePlay, who: Sequence[Creature]) -> None:
    """A whole side forfeits. Anyone else only drops out."""
    side = who[0].side
    if {creature.key for creature in who} == {creature.key for creature in play.chase.running(side)}:
        play.tell("forfeit", side=SIDE_NAMES[side])
        finish(play, other_side(side))
    else:
        harm.give_up(play, list(who))


@moves.add()
def declare_winner(play: ChallengePlay, side: Side) -> None:
    finish(play, side)
