"""What an event does when it happens."""

import msgspec

from voicechase.core.creature import SIDE_NAMES, Side
from voicechase.core.events import Refusal
from voicechase.core.naming import named
from voicechase.rules.challenge.modifiers import add, facts_of
from voicechase.rules.challenge.state import ChallengePlay, Happening, Modifier
from voicechase.rules.common.roster import enlist


def happen(play: ChallengePlay, happening: Happening) -> None:
    chase = play.chase
    text = happening.text or happening.name
    play.tell("happened", text=text if not text or text[-1] in ".!?" else f"{text}.", choice=happening.choice)
    scores: dict[Side, int | None] = {"pursuer": happening.pursuer_difficulty, "quarry": happening.quarry_difficulty}
    modifier = Modifier(
        happening.name,
        happening.benefits,
        happening.drawbacks,
        {side: score for side, score in scores.items() if score},
        happening.no_attempts,
        happening.no_sight,
        checks=happening.checks,
        side=happening.side,
        last_round=chase.round if happening.lasts == "round" else None,
    )
    if modifier.benefits or modifier.drawbacks or modifier.difficulty or modifier.no_attempts or modifier.no_sight:
        chase.modifiers = [old for old in chase.modifiers if not modifier.name or old.name != modifier.name]
        add(play, modifier)
        tell_modifier(play, msgspec.structs.replace(modifier, name=""))
    if happening.crash:
        chase.hazard, chase.past_hazard = happening, []
        play.tell("hazard", crash=happening.crash)
    elif happening.joins:
        bring_in(play, happening)


def tell_modifier(play: ChallengePlay, modifier: Modifier) -> None:
    facts = facts_of(play, modifier)
    if modifier.benefits or modifier.drawbacks:
        play.tell("modifier", **facts)
    for side, score in modifier.difficulty.items():
        play.tell("difficulty_set", difficulty=score, side=SIDE_NAMES[side])
    if modifier.no_attempts:
        play.tell("attempts_barred", **facts)
    if modifier.no_sight:
        play.tell("sight", clear=False)
    if modifier.melee:
        play.tell("in_melee")


def bring_in(play: ChallengePlay, happening: Happening) -> None:
    side: Side = "quarry" if happening.joins_side == "quarry" else "pursuer"
    try:
        joined = enlist(play, happening.joins, side)
    except Refusal as refusal:
        # An event must not hold up the round that fires it.
        play.events.append(refusal.reason)
        return
    for creature in joined:
        creature.weapon = happening.weapon or creature.weapon
    play.tell("joined", who=named(joined, None), side=SIDE_NAMES[side], weapon=happening.weapon)
