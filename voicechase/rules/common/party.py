"""The party that is remembered between evenings, and how the table likes its dice."""

from collections.abc import Sequence
from typing import Any, Literal

from voicechase.core.creature import Creature
from voicechase.core.naming import named
from voicechase.rules.common.roster import newcomers, sheet_for
from voicechase.rules.common.table import AnyPlay, moves


def _member(play: AnyPlay, name: str) -> Creature:
    sheet = sheet_for(play, name)
    return play.game.cast().get(sheet.key, sheet)


def _tell_party(play: AnyPlay) -> None:
    play.tell("party", who=named(play.game.party, None) if play.game.party else None)


@moves.add("nothing")
def set_party(play: AnyPlay, names: str, change: Literal["set", "add", "drop"] = "set") -> None:
    play.subject = [_member(play, newcomer.name) for newcomer in newcomers(play, names)]
    for member in [play.game.cast()[sheet.key] for sheet in play.game.party] if change == "set" else []:
        play.record(member, player=False)
    for member in play.subject:
        play.record(member, player=change != "drop")
    _tell_party(play)


@moves.add("nothing")
def load_party(play: AnyPlay, members: list[dict[str, Any]]) -> None:
    """Only what differs from the record is applied, so loading the same file again heals nobody."""
    for fields in members:
        creature = _member(play, fields["name"])
        sheet, hp = play.game.known[creature.key], creature.hp
        play.record(creature, **{name: value for name, value in fields.items() if getattr(sheet, name) != value})
        if hp is not None and creature is not sheet:
            creature.hp = min(hp, creature.max_hp or hp)
    play.tell("party_loaded", names=[fields["name"] for fields in members])


@moves.question("nothing")
def ask_party(play: AnyPlay) -> None:
    _tell_party(play)


@moves.add("nothing")
def set_dice(play: AnyPlay, rollers: Literal["nobody", "players", "everyone"]) -> None:
    play.game.own_dice = rollers
    for creature in play.game.cast().values():
        play.record(creature, own_dice=None)
    play.tell(f"dice_{rollers}")


@moves.add("nothing")
def set_own_dice(play: AnyPlay, who: Sequence[Creature], own: bool = True) -> None:
    for creature in who:
        play.record(creature, own_dice=own)
    play.tell("own_dice" if own else "our_dice", who=who)
