"""Who is how far behind whom, told for ears: changes first, equals grouped, meaning with the figure."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import TypeVar

from voicechase.core.creature import Creature
from voicechase.core.events import Figure, Grain
from voicechase.rules.escape_points.reach import BOW_REACH, SHORT_REACH
from voicechase.rules.escape_points.speed import speed_of
from voicechase.rules.escape_points.state import EscapePlay, Pair

Trait = TypeVar("Trait", bound=Hashable)
BANDS = ("level", "near", "far", "beyond")


def band(distance: int) -> str:
    return BANDS[(distance > 0) + (distance > SHORT_REACH) + (distance > BOW_REACH)]


def blocks(
    pairs: Sequence[Pair], trait_of: Callable[[Pair], Trait]
) -> Iterator[tuple[list[Creature], list[Creature], Trait]]:
    """Pursuers and quarry such that every pair between them has the same trait."""
    rows: dict[tuple[str, Trait], tuple[Creature, list[Creature]]] = {}
    for pair in pairs:
        rows.setdefault((pair[0].key, trait_of(pair)), (pair[0], []))[1].append(pair[1])
    merged: dict[object, tuple[list[Creature], list[Creature], Trait]] = {}
    for (_, trait), (pursuer, quarry) in rows.items():
        merged.setdefault((trait, *(creature.key for creature in quarry)), ([], quarry, trait))[0].append(pursuer)
    return iter(merged.values())


def tell_standings(
    play: EscapePlay, pairs: Sequence[Pair], steps: Mapping[str, Mapping[str, int]] | None = None, exactly: bool = False
) -> None:
    """`steps` are this round's moves. With `exactly`, every figure is told, however long that takes."""
    chase = play.chase
    if not pairs:
        play.tell("no_pairs")
        return

    def step(pair: Pair) -> int:
        return (steps or {}).get(pair[0].key, {}).get(pair[1].key, 0)

    changes_first = sorted(pairs, key=lambda pair: not step(pair))
    with play.at(*([] if exactly else [Grain.FULL, Grain.EXACT])):
        for pursuers, quarry, (gap, moved) in blocks(changes_first, lambda pair: (chase.distance(pair), step(pair))):
            motion = {"fell": moved > 0, "closed": moved < 0, "held": steps is not None and not moved}
            play.tell(f"gap_{band(gap)}", who=pursuers, whom=quarry, gap=gap, **motion)
    if exactly:
        return
    with play.at(Grain.GROUPED):
        for pursuers, quarry, reach in blocks(changes_first, lambda pair: band(chase.distance(pair))):
            play.tell(f"band_{reach}", who=pursuers, whom=quarry)
    nearest: dict[str, int] = {}
    for pair in pairs:
        nearest[pair[1].key] = min(chase.distance(pair), nearest.get(pair[1].key, chase.distance(pair)))
    with play.at(Grain.GIST):
        for reach in BANDS:
            if quarry := [c for c in chase.running("quarry") if c.key in nearest and band(nearest[c.key]) == reach]:
                play.tell(f"nearest_{reach}", who=quarry)


def describe(play: EscapePlay) -> None:
    chase = play.chase
    if chase.over:
        return
    if chase.volleys:
        play.tell("volleys_left", volleys=chase.volleys, obstacle=chase.obstacle)
    else:
        tell_standings(play, chase.pairs())
    with play.at(Grain.FULL):
        play.tell_each("speed_is", chase.running(), lambda creature: {"speed": Figure(speed_of(chase, creature))})


def describe_for(play: EscapePlay, creature: Creature) -> None:
    chase = play.chase
    if chase.volleys:
        play.tell("volleys_left", volleys=chase.volleys, obstacle=chase.obstacle)
    else:
        tell_standings(play, [pair for pair in chase.pairs() if any(creature is member for member in pair)])
    effects = [effect.kind for effect in chase.runner(creature).effects]
    play.tell("speed_is", who=creature, speed=Figure(speed_of(chase, creature)), effects=effects)
