"""The course of a chase: its start, the end of each round, capture and escape."""

from voicechase.core.creature import RUNNING, Creature
from voicechase.language.command import Command
from voicechase.rules.common.questions import tell_fates
from voicechase.rules.common.turns import open_round, open_turn
from voicechase.rules.escape_points.dash_limit import checks_owed, roll_checks
from voicechase.rules.escape_points.hiding import ask_for_rolls, contest, contests, resume_hiding
from voicechase.rules.escape_points.points import move_points
from voicechase.rules.escape_points.speed import refresh
from voicechase.rules.escape_points.standings import tell_standings
from voicechase.rules.escape_points.state import EscapePlay
from voicechase.rules.escape_points.volleys import ask_volleys, count_down

STALEMATE_ROUNDS = 3


def begin(play: EscapePlay) -> None:
    if play.chase.volleys:
        ask_volleys(play)


def fall(play: EscapePlay, creatures: list[Creature]) -> None:
    for side, status in (("quarry", "caught"), ("pursuer", "out")):
        if fallen := [creature for creature in creatures if creature.side == side]:
            play.tell(status, who=fallen)
        for creature in fallen:
            creature.status = status


def revive(play: EscapePlay, creature: Creature) -> None:
    if creature.status in ("caught", "out"):
        creature.status = RUNNING
        play.tell("brought_back", who=creature)


def end_round(play: EscapePlay) -> None:
    """`settle` does the work, so that it can go on as each roll comes in from the table."""
    chase = play.chase
    if not chase.volleys and not chase.has_both_sides:
        raise play.refusal("needs_both_sides")
    if chase.moves_made is None and not chase.volleys:
        move_points(play)
    chase.closing, chase.hiding_now = True, []


def settle(play: EscapePlay) -> None:
    chase = play.chase
    if chase.hiding_now:
        resume_hiding(play)
    _note_escapes(play)
    if chase.closing and not chase.over:
        _close_round(play)


def _note_escapes(play: EscapePlay) -> None:
    chase = play.chase
    if not chase.has_both_sides:
        return
    chased = {quarry.key for _, quarry in chase.pairs()}
    if free := [quarry for quarry in chase.running("quarry") if quarry.key not in chased]:
        for _ in play.in_full_and_as_gist():
            play.tell("escaped", who=free)
        for quarry in free:
            quarry.status = "escaped"
    was_over, chase.over = chase.over, not chased
    if chase.over and not was_over:
        chase.closing = False
        play.tell("chase_over")
        if len(chase.side("quarry")) > max(1, len(free)):
            tell_fates(play, leaving_out=free)


def _close_round(play: EscapePlay) -> None:
    chase = play.chase
    pairs = contests(chase)
    if ask_for_rolls(play, pairs):
        return
    followed = len(chase.pairs())
    contest(play, pairs)
    _note_escapes(play)
    if chase.over:
        return
    for creature in chase.running():
        if checks_owed(play, creature) and play.rolls_own_dice(creature):
            question = play.ask("ask_roll", "amount", "number", who=creature, skill="Constitution")
            play.then_ask(Command("report_constitution", {"who": [creature.key]}), question)
            return
    if chase.volleys:
        count_down(play)
    else:
        tell_standings(play, chase.pairs(), None if chase.moves_told else chase.moves_made or {})
        _watch_for_stalemate(play, bool(chase.moves_made) or len(chase.pairs()) < followed)
    roll_checks(play)
    refresh(play)
    chase.moves_made, chase.moves_told, chase.nobody_hides, chase.closing = None, False, False, False
    open_round(play)
    open_turn(play)


def _watch_for_stalemate(play: EscapePlay, stirred: bool) -> None:
    chase = play.chase
    chase.still_rounds = 0 if stirred else chase.still_rounds + 1
    stuck = chase.still_rounds >= STALEMATE_ROUNDS and not all(map(chase.gap, chase.pairs()))
    if stuck and not chase.stalemate_told:
        chase.stalemate_told = True
        play.tell("stalemate", limited="dash limit" in play.game.options)
