"""Splitting the party."""

import copy
from collections.abc import Sequence

from voicechase.core.creature import Creature
from voicechase.core.naming import named
from voicechase.language.command import Command
from voicechase.rules.challenge.ending import finish
from voicechase.rules.challenge.state import ChallengePlay, moves


@moves.add()
def split_off(play: ChallengePlay, who: list[Creature], whom: Sequence[Creature] = ()) -> None:
    chase = play.chase
    if pursuers := [creature for creature in [*who, *whom] if creature.side == "pursuer"]:
        raise play.refusal("not_quarry", who=pursuers)
    rest = [creature for creature in chase.running("quarry") if creature not in who]
    if not rest:
        raise play.ask_which("who", who) if len(who) > 1 else play.refusal("nobody_to_leave", who=who)
    chase.parting = [creature.key for creature in who]
    play.tell("parted", who=named(who, None), whom=named(rest, None))
    play.then_ask(Command("follow"), play.ask("ask_following", "target", "who", who=who[0]))


@moves.add()
def pursuers_split(play: ChallengePlay) -> None:
    parting = [play.chase.creatures[key] for key in play.chase.parting]
    if not parting:
        raise play.refusal("nobody_parted")
    play.then_ask(
        Command("follow", {"target": play.chase.parting}), play.ask("ask_who_follows", "who", "who", whom=parting)
    )


@moves.add()
def follow(play: ChallengePlay, target: list[Creature], who: Sequence[Creature] = ()) -> None:
    """With no `who`, all the pursuers stay on `target`."""
    chase = play.chase
    followers = list(who) or chase.running("pursuer")
    if misplaced := [c for c in followers if c.side == "quarry"] + [c for c in target if c.side == "pursuer"]:
        raise play.refusal("cannot_follow", who=misplaced)
    if not chase.parting:
        _cross_over(play, followers, target[0])
        return
    side_of_split = {creature.key in chase.parting for creature in target}
    if len(side_of_split) > 1 or target[0].key not in chase.creatures:
        raise play.ask_which("target", target)
    followed = [c for c in chase.running("quarry") if (c.key in chase.parting) in side_of_split]
    unfollowed = [creature for creature in chase.running("quarry") if creature not in followed]
    others = [creature for creature in chase.running("pursuer") if creature not in followers]
    chase.parting = []
    if not unfollowed or not followed:
        raise play.refusal("nobody_parted")
    if not others:
        play.tell("stayed_on", who=named(followed, None), whom=named(unfollowed, None))
        for creature in unfollowed:
            creature.status = "escaped"
        return
    part = copy.deepcopy(chase)
    leaving = {creature.key for creature in [*unfollowed, *others]}
    part.creatures = {key: creature for key, creature in chase.creatures.items() if key in leaving}
    chase.creatures = {key: creature for key, creature in chase.creatures.items() if key not in leaving}
    for half in (chase, part):
        half.modifiers = [m for m in half.modifiers if {m.who, m.giver, m.target} <= {"", *half.creatures}]
        play.tell("started", pursuers=named(half.running("pursuer"), None), quarry=named(half.running("quarry"), None))
    play.game.chases.append(part)
    play.tell("split", points=chase.points)


def _cross_over(play: ChallengePlay, followers: list[Creature], target: Creature) -> None:
    """Once the chase has split, a pursuer may still change to the other part."""
    chase = play.chase
    goal = next((other for other in play.game.chases if target.key in other.creatures and not other.over), None)
    if len(play.game.chases) < 2 or goal is None:
        raise play.refusal("nobody_parted")
    play.tell("follows", who=named(followers, None), whom=target)
    for creature in followers if goal is not chase else ():
        goal.creatures[creature.key] = chase.creatures.pop(creature.key)
    if not chase.running("pursuer"):
        finish(play, "quarry")
