"""The escape points of each pair: where they start, how speed moves them, and the GM's overrides."""

from collections.abc import Sequence
from typing import Any

from voicechase.core.creature import RUNNING, Creature, other_side
from voicechase.core.events import Figure, Grain
from voicechase.rules.escape_points.speed import speed_of
from voicechase.rules.escape_points.standings import blocks, tell_standings
from voicechase.rules.escape_points.state import EscapeChase, EscapePlay, Pair, Runner, as_pair, moves
from voicechase.rules.escape_points.volleys import run_from_volleys


def admit(play: EscapePlay, creature: Creature) -> None:
    """A latecomer copies the points of the ally farthest from the other side."""
    chase = play.chase
    chase.runners.setdefault(creature.key, Runner())
    if creature.side == "pursuer":
        chase.points.setdefault(creature.key, {})
    foes = [other for other in chase.creatures.values() if other.side != creature.side]

    def gaps(ally: Creature) -> dict[str, int]:
        return {foe.key: chase.gap(as_pair(ally, foe)) for foe in foes}

    def remoteness(ally: Creature) -> tuple[int, int]:
        live = [chase.gap(pair) for foe in foes if chase.is_after(*(pair := as_pair(ally, foe)))]
        return min(live, default=-1), sum(live)

    allies = [ally for ally in chase.running(creature.side) if ally is not creature]
    copied = gaps(max(allies, key=remoteness)) if allies else {}
    for foe in foes:
        pursuer, quarry = as_pair(creature, foe)
        chase.points[pursuer.key].setdefault(quarry.key, copied.get(foe.key, 0))
    if creature.side == "quarry" and not any(chase.is_after(foe, creature) for foe in foes):
        for trails in chase.lost.values():
            trails[:] = [key for key in trails if key != creature.key]


def move_points(play: EscapePlay) -> None:
    chase = play.chase
    speeds = {creature.key: speed_of(chase, creature) for creature in chase.running()}
    chase.moves_made = {}
    for pursuer, quarry in chase.pairs():
        lead = speeds[quarry.key] - speeds[pursuer.key]
        step = max((lead > 0) - (lead < 0), -chase.gap((pursuer, quarry)))
        if step:
            chase.points[pursuer.key][quarry.key] += step
            chase.moves_made.setdefault(pursuer.key, {})[quarry.key] = step
    with play.at(Grain.FULL):
        play.tell_each("speed_compared", chase.running(), lambda creature: {"speed": Figure(speeds[creature.key])})


@moves.add()
def compare_speeds(play: EscapePlay) -> None:
    if play.chase.volleys:
        raise play.refusal("still_volleys", volleys=play.chase.volleys)
    if play.chase.moves_made is not None:
        raise play.refusal("already_moved")
    move_points(play)
    play.chase.moves_told = True
    tell_standings(play, play.chase.pairs(), play.chase.moves_made)


def pairs_between(play: EscapePlay, who: Sequence[Creature], whom: Sequence[Creature]) -> list[Pair]:
    """With no `whom`, the pairs that `who` still have."""
    if not whom:
        keys = {creature.key for creature in who}
        return [pair for pair in play.chase.pairs() if not who or pair[0].key in keys or pair[1].key in keys]
    pairs = [as_pair(one, other) for one in who for other in whom if other.side == other_side(one.side)]
    if not pairs:
        raise play.refusal("same_side", who=[*who, *whom])
    return list({(pursuer.key, quarry.key): (pursuer, quarry) for pursuer, quarry in pairs}.values())


@moves.add()
def set_points(
    play: EscapePlay, amount: int, who: Sequence[Creature] = (), whom: Sequence[Creature] = (), step: int = 0
) -> None:
    """With a `step` of 1 or -1, `amount` is added or taken off. Naming a lost pair resumes that pursuit."""
    chase = play.chase
    pairs = pairs_between(play, who, whom)
    if not pairs:
        raise play.refusal("nobody_there")
    if chase.volleys:
        if step or len(pairs) < len(chase.pairs()):
            play.object_to("still_volleys", volleys=chase.volleys)
        run_from_volleys(chase)
    for pair in pairs:
        chase.points[pair[0].key][pair[1].key] = max(0, chase.gap(pair) + step * amount) if step else amount
        _resume(chase, pair)
    tell_standings(play, pairs)


def _resume(chase: EscapeChase, pair: Pair) -> None:
    if pair[1].key in chase.lost.get(pair[0].key, ()):
        chase.lost[pair[0].key].remove(pair[1].key)


def lose(play: EscapePlay, pairs: Sequence[Pair]) -> None:
    chase = play.chase
    for pursuer, quarry in pairs:
        chase.lost.setdefault(pursuer.key, []).append(quarry.key)
    with play.at(Grain.FULL, Grain.EXACT):
        for pursuers, lost, _ in blocks(pairs, lambda pair: None):
            play.tell("lost", who=pursuers, whom=lost)
    still_chased = {quarry.key for _, quarry in chase.pairs()}
    if partly := [pair for pair in pairs if pair[1].key in still_chased]:
        pursuers, lost = (list({c.key: c for c in side}.values()) for side in zip(*partly, strict=True))
        for grain in (Grain.GROUPED, Grain.GIST):
            with play.at(grain):
                if len(partly) == len(pursuers) * len(lost):
                    play.tell("lost", who=pursuers, whom=lost)
                else:
                    play.tell("partly_lost", who=lost)


@moves.add()
def lose_trail(play: EscapePlay, who: list[Creature], whom: list[Creature]) -> None:
    pairs = [pair for pair in pairs_between(play, who, whom) if play.chase.is_after(*pair)]
    if not pairs:
        raise play.refusal("trail_cold", who=who, whom=whom)
    lose(play, pairs)


@moves.add("open chase", fallen_too=True)
def find_again(play: EscapePlay, who: list[Creature], whom: list[Creature]) -> None:
    pairs = pairs_between(play, who, whom)
    for pursuer, quarry in pairs:
        if quarry.status == "escaped":
            quarry.status = RUNNING
            for other in play.chase.running("pursuer"):
                if play.chase.is_after(other, quarry):
                    play.chase.lost.setdefault(other.key, []).append(quarry.key)
        for creature in (pursuer, quarry):
            if not creature.running:
                raise play.refusal("not_running", who=creature, **creature.fate)
        _resume(play.chase, (pursuer, quarry))
    play.tell("found", who=who, whom=whom)
    tell_standings(play, pairs)


@moves.question("running chase", fallen_too=False)
def ask_gap(play: EscapePlay, who: Sequence[Creature] = (), whom: Sequence[Creature] = ()) -> None:
    pairs = pairs_between(play, who, whom)
    if play.chase.volleys:
        play.tell("volleys_left", volleys=play.chase.volleys)
        return
    for pursuers, lost, _ in blocks([pair for pair in pairs if not play.chase.is_after(*pair)], lambda pair: None):
        play.tell("trail_cold", who=pursuers, whom=lost)
    live = [pair for pair in pairs if play.chase.is_after(*pair)]
    if live or not pairs:
        tell_standings(play, live, exactly=True)


@moves.question("running chase", fallen_too=False)
def ask_closest(play: EscapePlay, who: Sequence[Creature] = (), farthest: bool = False) -> None:
    pairs = pairs_between(play, who, ())
    extreme = (max if farthest else min)(map(play.chase.distance, pairs), default=0)
    tell_standings(play, [pair for pair in pairs if play.chase.distance(pair) == extreme])


def view(chase: EscapeChase) -> dict[str, Any]:
    points: dict[str, dict[str, int]] = {}
    for pair in [] if chase.over else chase.pairs():
        points.setdefault(pair[0].name.lower(), {})[pair[1].name.lower()] = chase.gap(pair)
    return {"volleys": chase.volleys, "escape_points": points}
