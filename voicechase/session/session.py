"""One utterance in, one reply out. Every change is saved before the reply is returned."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from secrets import token_hex
from typing import Any, Literal

from voicechase.core.binding import arguments
from voicechase.core.events import Ask, Refusal, event
from voicechase.core.naming import key_of
from voicechase.language.command import Command, Utterance
from voicechase.language.tree import Value, phrases_of, walk
from voicechase.problem import Problem
from voicechase.rules import RULEBOOK
from voicechase.session import recall, saves
from voicechase.session import settings as settings_file
from voicechase.session.answers import settle_tie
from voicechase.session.desk import Asking, Desk, Draft, Told, game_at, question_from, talk
from voicechase.session.guidance import follow_lesson
from voicechase.session.mistakes import Redirect, retracting
from voicechase.session.party_file import read_party
from voicechase.session.records import Attempt
from voicechase.session.settings import Settings, read_settings, write_settings
from voicechase.session.shelf import stock_shelf
from voicechase.session.store import Damaged, Store, open_store, set_aside
from voicechase.session.understanding import Understanding
from voicechase.session.vocabulary import game_grammar
from voicechase.session.wording import teller_for

__all__ = ["Reply", "Session", "recall", "saves"]
REPLIES_KEPT = 30
FOLLOW_UPS = {"why", "repeat", "earlier", "correct", "overrule", "ask_heard"}
"""People say these to each other too, so they are overheard only soon after a reply."""
Status = Literal["done", "asked", "refused", "ignored"]


@dataclass
class Reply:
    heard: str
    status: Status
    changed: bool
    said: str
    chase: dict[str, Any] | None
    voice: Settings
    signal: str = ""


class Session:
    def __init__(self, home: Path, seed: int | None = None, event_files: Sequence[Path] = ()) -> None:
        self._settings_path = home / settings_file.FILE_NAME
        store, self.notices = open_store(home, game_at)
        shelf, faults = stock_shelf(home, event_files)
        self.notices += faults
        try:
            settings = read_settings(self._settings_path)
        except Problem as problem:
            settings = Settings()
            self.notices.append(f"{problem} I will use the usual settings.")
        self._desk = Desk(store, settings, shelf, token_hex() if seed is None else str(seed))
        self._understanding = Understanding(self._desk)
        self._before: tuple[int, Settings, Any] = (store.cursor, settings, None)
        self._last_was_typed = False
        self.scene = self._understanding.scene

    @property
    def settings(self) -> Settings:
        return self._desk.settings

    def close(self) -> None:
        for store in filter(None, (self._desk.store, self._desk.real_store)):
            store.close()

    def greet(self) -> Reply:
        desk = self._desk
        if not desk.game.chase or desk.game.chase.over:
            desk.draft = Draft(events=[event("welcome")])
            return self._finish()
        desk.draft = Draft(events=[event("welcome_back")])
        self._try(Attempt((Command("resume"),)))
        desk.draft.attempt = None
        return self._finish()

    def load_party(self, path: Path) -> Reply:
        weapons = [node for node in walk([game_grammar().lists["weapon"]], {}) if isinstance(node, Value)]
        party = read_party(path, {key_of(way): weapon.value for weapon in weapons for way in phrases_of(weapon.node)})
        self._desk.draft = Draft()
        self._try(Attempt((Command("load_party", {"members": party.members}),)))
        self._desk.draft.attempt = None
        if party.skipped_columns:
            self._desk.say("skipped_columns", names=party.skipped_columns)
        return self._finish()

    def type(self, line: str) -> Reply:
        try:
            return self.respond(self._understanding.read(line))
        except Damaged:
            self._desk.draft = Draft(line, refused=True)
            self._recover()
            return self._finish()

    def respond(self, utterance: Utterance) -> Reply:
        desk = self._desk
        desk.draft = Draft(utterance.heard)
        # A line typed between the two halves of a sentence must not be what the second half replaces.
        utterance.continues &= not self._last_was_typed
        self._last_was_typed = utterance.typed
        taking_back = utterance.continues and desk.last_heard.changed
        if utterance.continues:
            desk.settings, desk.pending = self._before[1:]
        else:
            self._before = (desk.store.cursor, desk.settings, desk.pending)
        if self._is_for_us(utterance) or taking_back:
            self._try(utterance, self._before[0] if taking_back else None)
            return self._finish()
        desk.last_heard = desk.draft
        return Reply(utterance.heard, "ignored", False, "", RULEBOOK.view(desk.game), desk.settings)

    def _is_for_us(self, utterance: Utterance) -> bool:
        commands = utterance.readings[0].commands if utterance.readings else ()
        intents = {command.intent for command in commands}
        if self._desk.asleep and not (utterance.typed or utterance.continues):
            return utterance.addressed and not intents.isdisjoint({"wake", "ask_listening"})
        says_i = not self.settings.me and any("@me" in values for c in commands for values in c.slots.values())
        names_a_die = [set(command.slots) for command in commands] == [{"sides"}]
        is_table_talk = utterance.out_of_the_blue and (says_i or names_a_die or intents <= FOLLOW_UPS)
        return utterance.addressed or (bool(commands) and not is_table_talk)

    def _try(self, what: Utterance | Attempt, back_to: int | None = None) -> None:
        """All of it happens and is saved, or none of it."""
        desk = self._desk
        draft, settings, lead = desk.draft, desk.settings, list(desk.draft.events)
        went_back = False
        try:
            if back_to is not None:
                # Half a sentence must not stand just because the whole of it is refused.
                with desk.store.transaction():
                    desk.move_to(back_to)
                lead, went_back = [*lead, event("half_taken_back")], True
            with desk.store.transaction():
                if isinstance(what, Attempt):
                    self._carry_out(what)
                elif what.readings:
                    self._carry_out(settle_tie(desk, what.readings))
                elif not what.addressed:
                    desk.say("taken_back")
                elif not self._understanding.scene().parser.words(what.heard)[0]:
                    draft.is_aside = True
                    desk.say("called")
                else:
                    self._understanding.puzzle_over(what)
        except (Refusal, Asking, Problem, Damaged) as fault:
            desk.forget_unsaved()
            desk.settings, draft.changed, draft.events = settings, went_back, lead
            self._note(fault)
        if desk.settings != settings:
            try:
                write_settings(self._settings_path, desk.settings)
            except Problem as problem:
                desk.say("notice", text=f"That will not be remembered. {problem}")

    def _note(self, fault: Exception) -> None:
        draft = self._desk.draft
        draft.refused = not isinstance(fault, Asking)
        if isinstance(fault, Asking):
            draft.question = fault.question
        elif isinstance(fault, Refusal):
            draft.events += [fault.reason, *[event("can_overrule")] * draft.can_overrule]
        elif isinstance(fault, Problem):
            draft.question = None
            self._desk.say("notice", text=str(fault))
        else:
            self._recover()

    def _carry_out(self, attempt: Attempt) -> None:
        desk = self._desk
        commands = list(attempt.commands)
        if commands[0].intent == "retract":
            attempt = Attempt(tuple(commands[1:]), replaces=retracting(desk, commands[1:]))
        commands = [command for command in attempt.commands if command.intent != "retract"]
        if attempt.replaces:
            desk.say("corrected")
        for is_talk, group in groupby(commands, lambda command: command.intent in talk):
            together = tuple(group)
            if is_talk:
                for command in together:
                    self._talk(Attempt((command,), attempt.anyway))
            else:
                desk.perform(Attempt(together, attempt.anyway, attempt.replaces))
        follow_lesson(desk, [command.intent for command in commands])

    def _talk(self, attempt: Attempt) -> None:
        desk, command = self._desk, attempt.commands[0]
        move = talk[command.intent]
        if command.intent == "save_game":
            desk.draft.attempt = attempt
        try:
            move.run(desk, **arguments(desk.new_play(), move, command))
        except Ask as ask:
            raise Asking(question_from(ask, attempt, 0)) from None
        except Redirect as redirect:
            self._carry_out(redirect.attempt)

    def _recover(self) -> None:
        """Damage has shown up in the middle of a game: the file goes aside, and play goes on from what is in memory."""
        desk = self._desk
        path, step = desk.store.path, desk.last_good_step
        desk.store.close()
        try:
            desk.say("notice", text=set_aside(path) if path else "")
            desk.store = Store(path)
            with desk.store.transaction():
                desk.store.append(step)
        except (OSError, Problem):
            desk.store = Store(read_only=True)

    def _finish(self) -> Reply:
        desk = self._desk
        draft = desk.draft
        if draft.question:
            draft.events.append(draft.question.asked)
        desk.reply_count += 1
        flourish = desk.reply_count if desk.settings.narration and draft.changed and draft.attempt else None
        said = teller_for(desk, draft.secrets, flourish).tell(draft.events)
        desk.last_good_step = desk.step
        if not draft.is_aside:
            # A question that the game itself waits on outlasts a summary or a refusal.
            standing = desk.step.question if desk.pending == desk.step.question and draft.attempt else None
            desk.pending = draft.question or standing
            draft.secrets |= desk.game.secrets()
            desk.replies = [*desk.replies[1 - REPLIES_KEPT :], Told(draft.events, frozenset(draft.secrets))]
            desk.last, desk.last_heard, desk.looking_back = draft, draft, 0
        status: Status = "refused" if draft.refused else "asked" if draft.question else "done"
        voice = draft.voice_once or desk.settings
        return Reply(draft.heard, status, draft.changed, said, RULEBOOK.view(desk.game), voice, draft.signal)
