"""The table options, and the exhaustion that the dash limit brings."""

from collections.abc import Sequence

from voicechase.core.creature import Creature
from voicechase.core.events import Figure, Grain
from voicechase.rules.common.plain_dice import check_roll
from voicechase.rules.escape_points.speed import free_dashes_left, speed_of
from voicechase.rules.escape_points.state import EscapePlay, moves

DIFFICULTY = 10
WORST_EXHAUSTION = 6


@moves.add("nothing")
def set_option(play: EscapePlay, option: str, on: bool = True) -> None:
    play.game.options = sorted({*play.game.options, option} - (set() if on else {option}))
    play.tell("option", option=option, on=on)


def checks_owed(play: EscapePlay, creature: Creature) -> int:
    runner = play.chase.runner(creature)
    past_limit = min(len(runner.dashes), -free_dashes_left(play.chase, creature))
    return max(0, past_limit - runner.checks_made) if "dash limit" in play.game.options else 0


def roll_checks(play: EscapePlay) -> None:
    tired = []
    for creature in play.chase.running():
        for _ in range(checks_owed(play, creature)):
            face = _throw(play, creature)
            with play.at(Grain.FULL, Grain.EXACT):
                if not _check(play, creature, face + creature.constitution) and creature not in tired:
                    tired.append(creature)
    for grain in (Grain.GROUPED, Grain.GIST) if tired else ():
        with play.at(grain):
            play.tell("tired", who=tired)


def _throw(play: EscapePlay, who: Creature) -> int:
    return play.dice.d20(-bool(play.chase.runner(who).exhaustion))[0]


def _check(play: EscapePlay, who: Creature, total: int | None, passed: bool = False) -> bool:
    runner = play.chase.runner(who)
    passed = passed if total is None else total >= DIFFICULTY
    runner.checks_made += 1
    runner.exhaustion = min(WORST_EXHAUSTION, runner.exhaustion + (not passed))
    play.tell("constitution", who=who, total=Figure(total), passed=passed, level=runner.exhaustion)
    return passed


@moves.add()
def report_constitution(
    play: EscapePlay,
    who: Creature,
    amount: int | None = None,
    natural: bool = False,
    passed: bool | None = None,
    our_dice: bool = False,
) -> None:
    if our_dice:
        amount, natural = _throw(play, who), True
    if amount is None and passed is None:
        raise play.ask("ask_amount", "amount", "number")
    if amount is not None:
        check_roll(play, amount, natural)
        amount += who.constitution * natural
    _check(play, who, amount, bool(passed))


@moves.add()
def set_exhaustion(play: EscapePlay, who: list[Creature], amount: int = 1, step: int = 0) -> None:
    play.check_range(amount, range(WORST_EXHAUSTION + 1), "Exhaustion")
    for creature in who:
        runner = play.chase.runner(creature)
        runner.exhaustion = min(WORST_EXHAUSTION, max(0, runner.exhaustion + step * amount)) if step else amount
    ask_exhaustion(play, who)


@moves.question("running chase")
def ask_exhaustion(play: EscapePlay, who: list[Creature]) -> None:
    chase = play.chase
    play.tell_each(
        "exhaustion", who, lambda c: {"level": chase.runner(c).exhaustion, "speed": Figure(speed_of(chase, c))}
    )


@moves.question("running chase", fallen_too=False)
def ask_dashes(play: EscapePlay, who: Sequence[Creature] = ()) -> None:
    if "dash limit" not in play.game.options:
        play.tell("no_dash_limit")
        return
    chase = play.chase
    play.tell_each(
        "dashes_left", who or chase.running(), lambda c: {"left": Figure(max(0, free_dashes_left(chase, c)))}
    )
