"""Volley rounds: the shooting before melee."""

from collections.abc import Sequence

from voicechase.core.creature import SIDE_NAMES, SIDES, Creature
from voicechase.core.dice import pool_name
from voicechase.core.events import Fact
from voicechase.rules.escape_points.speed import dash
from voicechase.rules.escape_points.standings import band
from voicechase.rules.escape_points.state import EscapeChase, EscapePlay, moves

DIVISOR = 6
TERRAIN_DICE: dict[str, list[int]] = {
    **{terrain: [6] * 6 for terrain in ("arctic", "desert", "farmland", "grassland")},
    **{terrain: [8] * 2 for terrain in ("forest", "swamp", "woodland")},
    **{terrain: [10] * 2 for terrain in ("hills", "wasteland")},
    "jungle": [6] * 2,
    "mountains": [10] * 4,
    "dungeon": [],
}


@moves.add("own chase")
def roll_volleys(
    play: EscapePlay, terrain: str, amount: int | None = None, faces: Sequence[int] = (), our_dice: bool = False
) -> None:
    if terrain not in TERRAIN_DICE:
        raise play.ask("unknown_terrain", "terrain", "terrain", name=terrain)
    pool = TERRAIN_DICE[terrain]
    if not pool:
        _start_volleys(play, 1)
        play.tell("volleys_dungeon")
        return
    dice = pool_name(pool)
    if faces and (len(faces) != len(pool) or not all(1 <= face <= pool[0] for face in faces)):
        raise play.refusal("impossible_faces", dice=dice, faces=list(faces))
    if amount is None and not faces:
        if play.game.own_dice == "everyone" and not our_dice:
            raise play.ask("ask_volley_total", "amount", "number", dice=dice)
        faces = play.dice.throw(pool)
    total = sum(faces) if amount is None else amount
    if not len(pool) <= total <= sum(pool):
        raise play.refusal("impossible_total", dice=dice, total=total, low=len(pool), high=sum(pool))
    _start_volleys(play, total // DIVISOR)
    reach = {band(play.chase.volleys): True}
    play.tell(
        "volleys_rolled", terrain=terrain, dice=dice, faces=list(faces), total=total, volleys=total // DIVISOR, **reach
    )


def _start_volleys(play: EscapePlay, count: int) -> None:
    chase = play.chase
    chase.volleys, chase.closing = 0, False
    run_from_volleys(chase)
    chase.volleys = count


def run_from_volleys(chase: EscapeChase) -> None:
    """Every pair starts at the volleys left, so arriving in melee is running with none left."""
    for row in chase.points.values():
        row.update(dict.fromkeys(row, chase.volleys))
    chase.volleys, chase.obstacle, chase.holding_back = 0, False, []


@moves.add("own chase")
def set_volleys(play: EscapePlay, amount: int) -> None:
    play.check_range(amount, range(101), "Volleys")
    if play.chase.volleys and amount:
        play.chase.volleys = amount
    elif play.chase.volleys or amount:
        _start_volleys(play, amount)
    ask_volleys(play)


def _need_volleys(play: EscapePlay) -> None:
    if not play.chase.volleys:
        raise play.refusal("no_volleys")


@moves.add()
def set_obstacle(play: EscapePlay, present: bool = True) -> None:
    play.chase.obstacle = present
    play.tell("obstacle" if present else "way_clear", volleys=play.chase.volleys, held=_is_held(play.chase))


@moves.add()
def set_closing(play: EscapePlay, closing: bool, who: Sequence[Creature] = ()) -> None:
    _need_volleys(play)
    chase = play.chase
    sides = {creature.side for creature in who} or set(SIDES)
    chase.holding_back = sorted(set(chase.holding_back) - sides if closing else {*chase.holding_back, *sides})
    names = SIDE_NAMES[next(iter(sides))] if len(sides) == 1 else Fact("both sides", 2)
    play.tell("closing", sides=names, closing=closing, held=_is_held(chase), volleys=chase.volleys)


def _is_held(chase: EscapeChase) -> bool:
    return chase.obstacle or len(chase.holding_back) == len(SIDES)


@moves.add()
def run_away(play: EscapePlay, who: Sequence[Creature] = (), or_dash: bool = False) -> None:
    """To make a run for it is to flee from the volleys, and at any other time to dash."""
    pursuers = [creature for creature in who if creature.side == "pursuer"]
    if or_dash and (pursuers or not play.chase.volleys):
        dash(play, list(who))
        return
    if pursuers:
        raise play.refusal("not_quarry", who=pursuers)
    _need_volleys(play)
    play.tell("ran", points=play.chase.volleys)
    run_from_volleys(play.chase)


def count_down(play: EscapePlay) -> None:
    chase = play.chase
    if _is_held(chase):
        play.tell("volleys_held", volleys=chase.volleys, obstacle=chase.obstacle)
        return
    chase.volleys -= 1
    if chase.volleys:
        ask_volleys(play)
    else:
        run_from_volleys(chase)
        play.tell("melee")


@moves.question()
def ask_volleys(play: EscapePlay) -> None:
    chase = play.chase
    play.tell("volleys_left", volleys=chase.volleys, obstacle=chase.obstacle, **{band(chase.volleys): True})
