"""What every command to the sidekick works on: the saved game, the settings, and the reply so far."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, NamedTuple

import msgspec

from voicechase.core.dice import Dice
from voicechase.core.events import Ask, Event, Refusal, event
from voicechase.core.game import Game
from voicechase.core.moves import Moves
from voicechase.core.play import Play, Shelf
from voicechase.language.spelling import sound_much_alike
from voicechase.rules import RULEBOOK
from voicechase.session.records import Attempt, Question, Step
from voicechase.session.settings import Settings
from voicechase.session.store import Damaged, Store

talk = Moves()
"""The commands that are about the sidekick, not the chase. Each takes the desk in place of a play."""


class Asking(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Told(NamedTuple):
    """A reply as events, with the creatures that were secret at the time."""

    events: Sequence[Event] = ()
    secrets: frozenset[str] = frozenset()


@dataclass
class Draft:
    """One reply in the making."""

    heard: str = ""
    events: list[Event] = field(default_factory=list)
    secrets: set[str] = field(default_factory=set)
    attempt: Attempt | None = None
    refused: bool = False
    can_overrule: bool = False
    changed: bool = False
    question: Question | None = None
    confidential: bool = False
    is_aside: bool = False
    """It is about earlier replies or the voice, so it is not itself a reply to repeat or explain."""
    voice_once: Settings | None = None
    signal: str = ""
    """For the app: "sleep", "wake", "hush" or "quit"."""


@dataclass
class Desk:
    store: Store
    settings: Settings
    shelf: Shelf
    seed: str
    draft: Draft = field(default_factory=Draft)
    last: Draft = field(default_factory=Draft)
    last_heard: Draft = field(default_factory=Draft)
    pending: Question | None = None
    replies: list[Told] = field(default_factory=list)
    reply_count: int = 0
    looking_back: int = 0
    asleep: bool = False
    lesson: int | None = None
    real_store: Store | None = None
    """The game that a lesson has set aside."""

    def __post_init__(self) -> None:
        self._loose_dice = Dice(f"{self.seed} loose")
        self._cached: tuple[Store, int, Step, Game[Any]] | None = None
        self.last_good_step = self.step

    def _current(self) -> tuple[Store, int, Step, Game[Any]]:
        cursor = self.store.cursor
        if not self._cached or self._cached[:2] != (self.store, cursor):
            step = self.store.step(cursor)
            self._cached = (self.store, cursor, step, game_at(step))
        return self._cached

    def forget_unsaved(self) -> None:
        """After a rollback, the number of a step that was never saved will be used again."""
        self._cached = None

    @property
    def step(self) -> Step:
        return self._current()[2]

    @property
    def game(self) -> Game[Any]:
        """For reading only."""
        return self._current()[3]

    def say(self, kind: str, /, **facts: Any) -> None:
        self.draft.events.append(event(kind, **facts))

    def retell(self, told: Told | Step) -> None:
        self.draft.events += told.events
        self.draft.secrets.update(told.secrets)

    def move_to(self, number: int) -> None:
        self.store.move_to(number)
        self.draft.changed = True

    def new_play(self) -> Play[Any]:
        game = game_at(self.step)
        return Play(
            game, RULEBOOK.systems, Dice(self.seed, game.throws), self._loose_dice, self.shelf, self.settings.me
        )

    def rehearse(self, attempt: Attempt, play: Play[Any]) -> None:
        play.anyway = attempt.anyway
        for place, command in enumerate(attempt.commands):
            try:
                RULEBOOK.run(play, command)
            except Ask as ask:
                raise Asking(question_from(ask, attempt, place)) from None

    def perform(self, attempt: Attempt) -> None:
        """Carries out moves, and saves the result if the game has changed."""
        draft = self.draft
        draft.attempt = attempt
        if attempt.replaces:
            self.move_to(self.store.parent(self.store.cursor))
        play = self.new_play()
        try:
            self.rehearse(attempt, play)
        except Refusal as refusal:
            draft.can_overrule = refusal.can_overrule
            raise
        finally:
            draft.confidential |= play.confidential
        if play.follow_up:
            draft.question = question_from(play.follow_up.ask, Attempt((play.follow_up.command,)), 0)
        draft.events += play.events
        snapshot = msgspec.json.encode(play.game)
        if snapshot != msgspec.json.encode(self.game):
            warnings = list(_alike_names(self.game, play.game))
            secrets = sorted(play.game.secrets())
            step = Step(msgspec.Raw(snapshot), draft.heard, attempt, play.events, play.actors, secrets, draft.question)
            self.store.append(msgspec.structs.replace(step, starts_chase=play.started_afresh))
            draft.changed = True
            draft.events += warnings


def _alike_names(before: Game[Any], after: Game[Any]) -> Iterator[Event]:
    old = {creature.name for creature in before.cast().values()}
    names = [creature.name for creature in after.cast().values() if not creature.kind]
    for pair in combinations(names, 2):
        if not old.issuperset(pair) and sound_much_alike(*pair):
            yield event("sound_alike", names=list(pair))
            return


def game_at(step: Step) -> Game[Any]:
    try:
        return RULEBOOK.decode(bytes(step.snapshot))
    except msgspec.DecodeError as error:
        raise Damaged from error


def question_from(ask: Ask, attempt: Attempt, place: int) -> Question:
    return Question(ask.question, ask.expects, attempt, place, ask.slot, list(ask.options), ask.replacing)


def refusal(kind: str, /, **facts: Any) -> Refusal:
    return Refusal(event(kind, **facts))
