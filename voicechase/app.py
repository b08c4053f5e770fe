"""`voicechase play`: the one loop that takes utterances and gives replies."""

import json
import os
import queue
import sys
import threading
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from voicechase.equipment import check_sources, open_sound
from voicechase.files.places import home
from voicechase.language.command import Utterance
from voicechase.language.scene import Scene
from voicechase.problem import Problem
from voicechase.session.session import Reply, Session
from voicechase.session.understanding import LONGEST_LINE
from voicechase.terminal import plain_line, typed_lines

if TYPE_CHECKING:
    from voicechase.speech.listener import Listener
    from voicechase.speech.sound_card import SoundCard
    from voicechase.speech.speaker import Speaker

SPEECH_KEYS = {"+": "speak faster", "-": "speak slower", "]": "speak louder", "[": "speak quieter"}
KEYS = SPEECH_KEYS | {".": "repeat that", ",": "previous reply", "/": "another voice", "?": "help", "!": "stop talking"}


class App:
    """The keyboard and the microphone post jobs from their threads. Only `run` does them, so only it changes state."""

    def __init__(self, options: Namespace, session: Session) -> None:
        self._options = options
        self._session = session
        self._jobs: queue.Queue[Callable[[], None]] = queue.Queue()
        self._scene: Scene = session.scene()
        self._card: SoundCard | None = None
        self._speaker: Speaker | None = None
        self._listener: Listener | None = None
        self._running = True

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
        self._session.close()

    def run(self) -> None:
        options = self._options
        check_sources(options)
        party = self._session.load_party(options.party) if options.party else None
        if party and party.status == "refused":
            raise Problem(party.said)
        self._card, self._speaker = open_sound(options, self._report, partial(self._print, is_notice=True))
        self._scene = self._session.scene()
        if not options.text:
            self._open_ears()
        for notice in self._session.notices:
            self._notify(notice)
        self._do_waiting_jobs()
        for reply in filter(None, (party, self._session.greet())):
            self._notify(reply.said)
        self._scene = self._session.scene()
        if options.audio:
            self._play_recordings()
        else:
            threading.Thread(target=self._read_keyboard, daemon=True).start()
            while self._running:
                self._jobs.get()()
        if self._speaker:
            self._speaker.finish()
        self._do_waiting_jobs()

    def _do_waiting_jobs(self) -> None:
        while self._running and not self._jobs.empty():
            self._jobs.get()()

    def _post(self, job: Callable[[], None]) -> None:
        """From another thread: waits until the job is done, so that the next utterance meets the new scene."""
        done = threading.Event()
        self._jobs.put(job)
        self._jobs.put(done.set)
        done.wait()

    def _report(self, notice: str) -> None:
        self._jobs.put(partial(self._notify, notice))

    def _open_ears(self) -> None:
        from voicechase.speech.listener import Listener
        from voicechase.speech.model import default_model
        from voicechase.speech.recognizer import Recognizer

        try:
            recognizer = Recognizer(self._options.model or default_model(home(), self._notify))
            self._listener = Listener(recognizer, lambda: self._scene, self._options.listen)
            self._listener.prepare()
        except Problem as problem:
            if self._options.audio:
                raise
            self._notify(f"{problem} Typing still works.")
        else:
            if not self._options.audio:
                threading.Thread(target=self._read_microphone, daemon=True).start()

    def _read_microphone(self) -> None:
        from voicechase.speech.microphone import overhear

        assert self._card and self._listener
        try:
            for utterance in overhear(self._card, self._listener, lambda: not self._scene.interruptible, self._report):
                if utterance:
                    self._post(partial(self._respond, utterance))
                elif self._scene.interruptible:
                    self._hush()
        except Problem as problem:
            self._report(f"{problem} Typing still works.")

    def _play_recordings(self) -> None:
        from voicechase.speech.recording import read_recording

        listener = self._listener
        assert listener
        for path in self._options.audio:
            if self._options.listen == "push":
                listener.address()
            silent = True
            for utterance in chain(chain.from_iterable(map(listener.feed, read_recording(path))), listener.finish()):
                silent = False
                self._respond(utterance, path)
                if not self._running:
                    return
            if silent:
                self._respond(Utterance(""), path)

    def _read_keyboard(self) -> None:
        """The end of the input ends the program, unless it is the null device and there is a microphone."""
        for line in typed_lines(LONGEST_LINE):
            self._post(partial(self._take_line, line))
        has_no_keyboard = not sys.stdin or os.path.samestat(os.fstat(0), Path(os.devnull).stat())
        if not (has_no_keyboard and self._listener and self._card and self._card.works("input")):
            self._jobs.put(self._stop)

    def _take_line(self, line: str) -> None:
        # A line that was cut at the limit has to stay too long, or its first part would be obeyed.
        line = line if len(line) > LONGEST_LINE + 1 else line.strip().lstrip("\ufeff")
        if not line or sys.stdin.isatty():
            self._hush()
        if not line and self._listener and self._options.listen == "push":
            self._listener.address()
        elif line and not line.startswith("#"):
            self._give(self._session.type(KEYS.get(line, line)))

    def _respond(self, utterance: Utterance, recording: Path | None = None) -> None:
        if utterance.continues and not recording:
            self._hush()
        self._give(self._session.respond(utterance), recording)

    def _give(self, reply: Reply, recording: Path | None = None) -> None:
        if reply.signal == "hush":
            self._hush()
        self._say(reply.said, reply)
        if self._options.json:
            fields = {"heard": reply.heard, "status": reply.status, "changed": reply.changed, "said": reply.said}
            print(json.dumps(fields | {"chase": reply.chase} | ({"file": str(recording)} if recording else {})))
        else:
            self._print(reply.said)
        self._scene = self._session.scene()
        if reply.signal == "quit":
            self._stop()

    def _notify(self, notice: str) -> None:
        self._say(notice)
        self._print(notice, is_notice=True)

    def _say(self, text: str, reply: Reply | None = None) -> None:
        if self._speaker and text:
            from voicechase.speech.speaker import Speech

            voice = reply.voice if reply else self._session.settings
            rising = {"wake": True, "sleep": False}.get(reply.signal if reply else "")
            self._speaker.say(Speech(text, voice.rate, voice.volume, voice.voice, rising))

    def _print(self, text: str, is_notice: bool = False) -> None:
        if text:
            print(plain_line(text), file=sys.stderr if is_notice and self._options.json else sys.stdout)

    def _hush(self) -> None:
        if self._speaker:
            self._speaker.hush()

    def _stop(self) -> None:
        self._running = False


def run(options: Namespace) -> int:
    with closing(App(options, Session(home(), options.seed, options.events))) as app:
        app.run()
    return 0
