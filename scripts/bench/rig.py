"""A session and a listener joined as `play --audio` joins them, so that many clips can meet the same game."""

import os
import tempfile
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

from bench.voices import CACHE
from voicechase.session.desk import Draft
from voicechase.session.session import Session
from voicechase.session.settings import Settings
from voicechase.speech.listener import Listener
from voicechase.speech.recognizer import Recognizer
from voicechase.speech.samples import as_pcm


def model_folder():
    return Path(os.environ.get("VOICECHASE_MODEL") or CACHE / "test-model")


@cache
def recognizer():
    return Recognizer(model_folder())


class Rig:
    def __init__(self, setup, mode="open"):
        self._scratch = tempfile.TemporaryDirectory()
        self.home = self._scratch.name
        self.session = Session(Path(self.home), seed=1)
        for line in setup:
            reply = self.session.type(line)
            assert reply.status != "refused", (line, reply.said)
        self._scene = self.session.scene()
        self._store = self.session._desk.store
        self._after_setup = self._store.cursor
        self.listener = Listener(recognizer(), lambda: self._scene, mode)

    def hear(self, samples):
        """The replies to a clip. The listener keeps the scene of the set-up, which saves rebuilding its graph."""
        replies = [self.session.respond(utterance) for utterance in self.listener.feed(as_pcm(samples))]
        return replies + [self.session.respond(utterance) for utterance in self.listener.finish()]

    def read(self, text):
        return self.session._understanding.read(text)

    def utterances(self, samples):
        """The listener keeps the scene of the set-up, which saves rebuilding its graph."""
        return [*self.listener.feed(as_pcm(samples)), *self.listener.finish()]

    @property
    def game(self):
        return self.session._desk.game

    def follow_the_game(self):
        self._scene = self.session.scene()

    def reset(self):
        desk = self.session._desk
        desk.store, desk.real_store, desk.lesson = self._store, None, None
        desk.asleep, desk.pending, desk.settings, desk.last, desk.last_heard = False, None, Settings(), Draft(), Draft()
        self._store.move_to(self._after_setup)

    def grade(self, command, replies_to):
        """Compares with what the same words do when typed. `replies_to` takes this rig and gives its replies."""
        start = self.session.type("summary").chase
        typed = self.session.type(command)
        meant = self.session._desk.last.attempt
        self.reset()
        self._scene = replace(self._scene, replies=self._scene.replies + 1)
        replies = replies_to(self)
        same_words = meant and self.session._desk.last.attempt == meant
        self.reset()
        answered = [reply for reply in replies if reply.status != "ignored"]
        last = answered[-1] if answered else None
        if last and last.chase == typed.chase and (last.said == typed.said or same_words):
            return "right", replies
        if (
            last
            and any(reply.changed for reply in answered)
            and (last.changed and "took it back" not in last.said or last.chase != start)
        ):
            return "wrong", replies
        return ("asked" if last and last.status == "asked" else "missed"), replies


def shares(grades):
    counts = Counter(grades)
    return {grade: round(100 * counts[grade] / len(grades), 1) for grade in ("right", "asked", "missed", "wrong")}
