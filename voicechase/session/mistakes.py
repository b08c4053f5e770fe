"""Undo, redo, corrections and overruling."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from voicechase.core.events import Event, event
from voicechase.language.command import SAME, Command
from voicechase.session.desk import Asking, Desk, refusal, talk
from voicechase.session.records import Attempt, Question

CREATURE_SLOTS = ("who", "whom", "target", "hindered", "helped", "who_but")
AFTERMATH = ("left", "tally", "condition", "speed")
"""Facts that would sound like the present state if an undo read them out."""
NUMBER_SLOTS = ("amount", "total", "effect", "shortfall", "difficulty", "points", "goal", "rounds", "feet", "round")


def _walk(desk: Desk, kind: str, count: int, next_of: Callable[[int], int | None]) -> None:
    number, taken, told = desk.store.cursor, 0, 0
    while taken < count and (onward := next_of(number)) is not None:
        told, number, taken = max(number, onward), onward, taken + 1
    if not taken:
        raise refusal(f"nothing_to_{kind}")
    desk.move_to(number)
    desk.draft.question = desk.step.question
    desk.say(kind, count=taken if taken > 1 else None)
    if taken == 1:
        step = desk.store.step(told)
        ended_round = step.starts_round and not step.starts_chase
        headline = [told_event for told_event in step.events if not told_event.grains][:2]
        if kind == "undo":
            headline = [Event(e.kind, {k: v for k, v in e.facts.items() if k not in AFTERMATH}) for e in headline]
        desk.draft.secrets.update(step.secrets)
        desk.draft.events += [event("end_of_round")] if ended_round and kind == "undo" else headline or step.events
    chase = desk.game.chase
    if chase and (taken > 1 or (kind == "undo" and ended_round)):
        desk.say("back_in_round", round=chase.round)


@talk.add("nothing")
def undo(desk: Desk, count: int = 1) -> None:
    _walk(desk, "undo", count, lambda number: desk.store.parent(number) if number else None)


@talk.add("nothing")
def redo(desk: Desk, count: int = 1) -> None:
    _walk(desk, "redo", count, lambda number: desk.store.latest_child(number) or None)


@talk.add("nothing")
def undo_round(desk: Desk) -> None:
    chase = desk.game.chase
    if chase is None:
        raise refusal("no_chase")
    number = desk.store.cursor
    while number and not ((step := desk.store.step(number)).starts_round or step.loaded):
        number = desk.store.parent(number)
    if number == desk.store.cursor:
        raise refusal("already_at_start", round=chase.round)
    desk.move_to(number)
    desk.say("start_of_round", round=(desk.game.chase or chase).round)


@talk.add("nothing")
def overrule(desk: Desk) -> None:
    asked = desk.pending and desk.pending.slot == "weapon"
    if not (desk.last.attempt and (desk.last.can_overrule or asked)):
        raise refusal("nothing_to_overrule")
    raise Redirect(msgspec.structs.replace(desk.last.attempt, anyway=True))


class Redirect(Exception):
    """The utterance stands for another attempt."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt


def _latest(desk: Desk) -> Attempt:
    """What a correction is about: the last thing said if that changed nothing, or else the latest change."""
    last = desk.last
    if last.attempt and not last.changed:
        return last.attempt
    if not desk.step.attempt.commands or (last.changed and not last.attempt):
        raise refusal("nothing_to_correct")
    return msgspec.structs.replace(desk.step.attempt, replaces=True)


def retracting(desk: Desk, commands: Sequence[Command]) -> bool:
    """For "no, I said" and a whole command: whether that takes the place of the last change, being of its kind."""
    intents = {command.intent for command in desk.step.attempt.commands}
    return desk.last_heard.changed and bool(desk.last_heard.attempt) and commands[0].intent in intents


@talk.add("nothing")
def correct(
    desk: Desk,
    creatures: Sequence[str] = (),
    number: int | None = None,
    terrain: str = "",
    weapon: str = "",
    old: Sequence[Any] = (),
) -> None:
    attempt = _latest(desk)
    slots: Sequence[str] = (
        CREATURE_SLOTS if creatures else ["terrain"] if terrain else ["weapon"] if weapon else NUMBER_SLOTS
    )
    new: list[Any] = list(creatures) or [terrain or weapon or number]
    cast = desk.game.cast()
    rivals: dict[Any, Attempt] = {}
    for place, command in enumerate(attempt.commands):
        for slot in slots:
            values = command.slots.get(slot, [])
            whole = [values] if len(new) > 1 or len(values) == 1 else [[value] for value in values]
            for replaced in [list(old)] if old else whole:
                if replaced and set(replaced) <= set(values) and SAME not in replaced and replaced != new:
                    kept = [value for value in values if value not in replaced]
                    commands = list(attempt.commands)
                    commands[place] = command.replacing(slot, [*kept, *new])
                    rivals[replaced[0]] = Attempt(tuple(commands), False, attempt.replaces)
    if len(rivals) > 1 and creatures and new[0] in cast:
        # "Bob hits Carol", then "I said Ted": Ted can only stand in for someone on his own side.
        allies = {key: rival for key, rival in rivals.items() if key in cast and cast[key].side == cast[new[0]].side}
        rivals = allies or rivals
    if len(rivals) > 1 and number is not None and not old:
        # What was rolled or dealt is far likelier to be corrected than what it was against.
        results = [v for command in attempt.commands for slot in NUMBER_SLOTS[:2] for v in command.slots.get(slot, [])]
        rivals = {value: rival for value, rival in rivals.items() if value in results} or rivals
    if not rivals:
        raise refusal("nothing_to_correct")
    if len(rivals) > 1:
        names = [cast[key].title if key in cast else str(key).lstrip("@*?").split("|")[0] for key in rivals]
        asked = event("ask_replacing", names=names if creatures or not desk.game.secrets() else None)
        raise Asking(Question(asked, "choice", options=list(rivals), rivals=list(rivals.values())))
    raise Redirect(*rivals.values())
