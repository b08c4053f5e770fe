"""Events that are rolled on a table, or called by name."""

from typing import Any

from voicechase.core.game import Game
from voicechase.core.naming import key_of
from voicechase.core.play import Shelf
from voicechase.rules.challenge.event_file import read_event_file
from voicechase.rules.challenge.happenings import happen
from voicechase.rules.challenge.state import Challenge, ChallengePlay, Happening, moves

USUAL_TABLE = "marketplace"


def spoken_lists(game: Game[Any], shelf: Shelf) -> dict[str, dict[str, str]]:
    challenges = [chase for chase in game.chases if isinstance(chase, Challenge)]
    names = [entry.name for chase in challenges for entry in chase.table]
    names += [modifier.name for chase in challenges for modifier in chase.modifiers if not modifier.giver]
    tables = {"market": USUAL_TABLE} | {name: name for name in shelf}
    return {"table": tables, "happening": {name: name for name in names if key_of(name)}}


def _take_table(play: ChallengePlay, name: str) -> None:
    if name != play.chase.table_name:
        file_name, tables = play.shelf[name]()
        entries = read_event_file(file_name, tables).table
        if not entries:
            raise play.refusal("no_table_in", name=file_name)
        play.chase.table_name, play.chase.table = name, entries


@moves.add()
def roll_event(play: ChallengePlay, table: str = "", amount: int | None = None, our_dice: bool = False) -> None:
    chase = play.chase
    _take_table(play, table or chase.table_name or USUAL_TABLE)
    sides = len(chase.table)
    if amount is None:
        if play.game.own_dice == "everyone" and not our_dice:
            raise play.ask("ask_event_roll", "amount", "number", sides=sides)
        amount = play.dice.throw([sides])[0]
    play.check_range(amount, range(1, sides + 1), f"A roll on a d {sides}")
    mark = f"{chase.table_name} {amount}"
    play.tell("event_rolled", face=amount, table=chase.table_name, sides=sides, repeat=mark in chase.used_events)
    if mark not in chase.used_events:
        chase.used_events.append(mark)
        happen(play, chase.table[amount - 1])


@moves.add()
def roll_events_every_round(play: ChallengePlay, on: bool = True) -> None:
    _take_table(play, play.chase.table_name or USUAL_TABLE)
    play.chase.events_every_round = on
    play.tell("events_every_round", on=on, table=play.chase.table_name)


def find_event(play: ChallengePlay, name: str) -> tuple[str, Happening]:
    """An event of this chase's table or of the usual one, and the mark that it leaves when used."""
    for table_name in filter(None, (play.chase.table_name, USUAL_TABLE)):
        own = table_name == play.chase.table_name
        for place, entry in enumerate(play.chase.table if own else read_event_file(*play.shelf[table_name]()).table):
            if key_of(entry.name) == key_of(name):
                return f"{table_name} {place + 1}", entry
    raise play.refusal("no_such_event", name=name)


@moves.add()
def call_event(play: ChallengePlay, name: str) -> None:
    mark, happening = find_event(play, name)
    play.chase.used_events = sorted({*play.chase.used_events, mark})
    happen(play, happening)
