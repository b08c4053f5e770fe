"""Says replies in order, without blocking, to the sound card or to a file."""

import queue
import threading
import time
import wave
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicechase.problem import Problem
from voicechase.speech.samples import Samples, as_pcm
from voicechase.speech.sound_card import SoundCard
from voicechase.speech.voice import Voice, tone

FILE_RATE = 22050
GAP_SECONDS = 0.25
LOUDEST_GAIN = 1.4


class Speech(NamedTuple):
    text: str
    words_a_minute: int
    volume: int
    voice: int
    rising_tone: bool | None = None


class Speaker:
    def __init__(self, destination: SoundCard | Path, report: Callable[[str], None]) -> None:
        self._card = destination if isinstance(destination, SoundCard) else None
        self._file = _open_wav(destination) if isinstance(destination, Path) else None
        self._report = report
        self._voice = Voice()
        self._waiting: queue.Queue[tuple[int, Speech]] = queue.Queue()
        self._hushes = 0
        self._fault = ""
        threading.Thread(target=self._run, daemon=True).start()

    def say(self, speech: Speech) -> None:
        self._waiting.put((self._hushes, speech))

    def hush(self) -> None:
        if self._card:
            self._hushes += 1
            self._card.hush()

    def finish(self) -> None:
        while self._waiting.unfinished_tasks or (self._card and self._card.is_sounding):
            time.sleep(0.005)

    def close(self) -> None:
        self._voice.close()

    def _run(self) -> None:
        while True:
            hushes, speech = self._waiting.get()
            try:
                if hushes == self._hushes:
                    self._deliver(speech, hushes)
                self._fault = ""
            except Problem as problem:
                if str(problem) != self._fault:
                    self._report(str(problem))
                self._fault = str(problem)
            finally:
                self._waiting.task_done()

    def _deliver(self, speech: Speech, hushes: int) -> None:
        rate = self._card.rates.get("output", FILE_RATE) if self._card else FILE_RATE
        samples = self._voice.render(speech.text, speech.words_a_minute, speech.voice, rate)
        if speech.rising_tone is not None:
            samples = np.concatenate([samples, tone(speech.rising_tone, rate)])
        samples = np.clip(samples * (LOUDEST_GAIN * speech.volume / 100), -1, 1)
        gap: Samples = np.zeros(int(GAP_SECONDS * rate), np.float32)
        if self._file is not None:
            try:
                self._file.writeframes(as_pcm(np.concatenate([samples, gap])))
            except OSError as error:
                raise Problem(f"I cannot write any more speech to the file: {error.strerror}.") from error
        elif self._card and hushes == self._hushes:
            self._card.play(np.concatenate([gap, samples]) if self._card.is_sounding else samples)


def _open_wav(path: Path) -> wave.Wave_write:
    """`wave` keeps the header true after every write, so the file is whole even if the program is killed."""
    try:
        file = wave.open(path.open("wb", buffering=0), "wb")
    except OSError as error:
        raise Problem(f"I cannot write to {path}: {error.strerror}.") from error
    file.setparams((1, 2, FILE_RATE, 0, "NONE", ""))
    file.writeframes(b"")
    return file
