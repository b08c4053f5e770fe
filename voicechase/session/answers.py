"""Questions back to the GM: making them from a tie, and taking their answers."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec

from voicechase.core.events import Refusal, event
from voicechase.language.command import Command, Reading
from voicechase.language.conversation import single_words
from voicechase.language.numbers import NUMBER_WORDS
from voicechase.language.words import keys
from voicechase.problem import Problem
from voicechase.session.desk import Asking, Desk, refusal, talk
from voicechase.session.mistakes import Redirect
from voicechase.session.records import Attempt, Question


def _pending(desk: Desk) -> Question:
    if desk.pending is None:
        raise refusal("no_question")
    return desk.pending


def _filled(desk: Desk, question: Question, values: Sequence[Any], **extra: bool) -> Redirect:
    commands = list(question.attempt.commands)
    command = commands[question.place]
    given = [] if question.options and question.replacing is None else command.slots.get(question.slot, [])
    if values:
        command = command.replacing(
            question.slot, [*(value for value in given if value != question.replacing), *values]
        )
    if question.replacing == "@me" and values[0] in desk.game.cast():
        desk.settings = msgspec.structs.replace(desk.settings, me=values[0])
    commands[question.place] = Command(command.intent, command.slots | {name: [True] for name in extra if extra[name]})
    return Redirect(msgspec.structs.replace(question.attempt, commands=tuple(commands)))


def _pick(desk: Desk, question: Question, place: int) -> Redirect:
    return Redirect(question.rivals[place]) if question.rivals else _filled(desk, question, [question.options[place]])


@talk.add("nothing")
def answer(desk: Desk, value: Sequence[Any] = (), natural: bool = False, our_dice: bool = False) -> None:
    question = _pending(desk)
    cast = desk.game.cast()
    for place, option in enumerate(question.options):
        numbered = option in cast and cast[option].name.endswith(f" {value[0]}")
        if list(value) == [option] or numbered:
            raise _pick(desk, question, place)
    if question.rivals or (question.expects == "who" and isinstance(value[0], int)):
        raise Asking(question)
    if question.expects == "number" and value and value[0] < 0 and question.asked.kind != "ask_roll":
        raise Asking(question)
    raise _filled(desk, question, value, natural=natural, our_dice=our_dice)


@talk.add("nothing")
def choose(desk: Desk, ordinal: int = 1, agreed: bool = False) -> None:
    question = _pending(desk)
    if question.expects == "side":
        question = msgspec.structs.replace(question, options=["pursuer", "quarry"])
    count = len(question.rivals or question.options)
    if not count or ordinal > count or (agreed and count > 1):
        raise Asking(question)
    raise _pick(desk, question, ordinal - 1)


@talk.add("nothing")
def cancel(desk: Desk) -> None:
    desk.say("cancelled")


def settle_tie(desk: Desk, readings: Sequence[Reading]) -> Attempt:
    """The first reading, unless another that the game allows would do something else: then it is a question."""
    outcomes: dict[bytes, Reading] = {}
    for reading in readings if len(readings) > 1 else ():
        play = desk.new_play()
        outcome = repr(reading.commands).encode()
        try:
            if not any(command.intent in talk for command in reading.commands):
                with suppress(Asking):
                    desk.rehearse(Attempt(reading.commands), play)
                    outcome = msgspec.json.encode([play.game, play.events])
        except (Refusal, Problem):
            if reading is not readings[0]:
                continue
        desk.draft.confidential |= play.confidential
        outcomes.setdefault(outcome, reading)
    if len(outcomes) < 2:
        return Attempt(readings[0].commands)
    rivals = list(outcomes.values())[:3]
    options = _differences(rivals)
    cast = desk.game.cast()
    names = [cast[option].title if option in cast else option for option in options]
    if not options or any(str(name).startswith(("@", "*", "?")) for name in names):
        names = [reading.text for reading in rivals]
    if len(set(names)) < len(names) or is_sensitive(desk, rivals[0].text, rivals[0].commands):
        raise refusal("two_meanings")
    asked = event("ask_between", names=names)
    raise Asking(Question(asked, "choice", options=options, rivals=[Attempt(reading.commands) for reading in rivals]))


def _differences(readings: Sequence[Reading]) -> list[Any]:
    """The one value in which each reading differs from the rest; nothing if they differ by more."""
    rows = [
        [
            (command.intent, slot, value)
            for command in r.commands
            for slot in command.slots
            for value in command.slots[slot]
        ]
        for r in readings
    ]
    if len({tuple(cell[:2] for cell in row) for row in rows}) > 1:
        return []
    differing = [column for column in zip(*rows, strict=True) if len(set(column)) > 1]
    return [cell[2] for cell in differing[0]] if len(differing) == 1 else []


def is_sensitive(desk: Desk, text: str, commands: Sequence[Command]) -> bool:
    """Whether saying this back could give away a trigger or a secret figure. What was not understood may be either."""
    words = set(keys(text))
    if words.isdisjoint(NUMBER_WORDS) or not (commands or words.isdisjoint(single_words("plot_words"))):
        return desk.draft.confidential or not words.isdisjoint(NUMBER_WORDS)
    secrets = desk.game.secrets()
    values = [value for command in commands for slot in command.slots.values() for value in slot]
    tokens = {key for value in values if isinstance(value, str) for key in value.lstrip("*?").split("|")}
    named = not tokens.isdisjoint(secrets) or any(token.startswith("@") for token in tokens) or not tokens
    return desk.draft.confidential or (bool(secrets) and named)
