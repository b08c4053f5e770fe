"""The microphone and the speaker. They are watched and reopened together, since PortAudio restarts as a whole."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, NamedTuple

import numpy as np

from voicechase.problem import Problem
from voicechase.speech.samples import Samples

BLOCK_SECONDS = 0.01
LATENCY_SECONDS = 0.03
ECHO_SECONDS = 0.2
FROZEN_SECONDS = 2.0
RETRY_SECONDS = 1.0
BACKLOG_SECONDS = 30
Kind = Literal["input", "output"]
LABELS = {"input": "microphone", "output": "speaker"}


class Block(NamedTuple):
    samples: Samples
    rate: int
    our_voice: bool


class UnknownDevice(Problem):
    pass


def portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise Problem("I cannot use sound without PortAudio; on Linux, install the libportaudio2 package.") from error
    return sounddevice


def find_device(wanted: str | None, kind: Kind) -> dict[str, Any]:
    """By number or by part of its name; the system's default for None."""
    sounddevice = portaudio()
    devices: list[dict[str, Any]] = [d for d in sounddevice.query_devices() if d[f"max_{kind}_channels"]]
    if wanted is None:
        with suppress(sounddevice.PortAudioError, ValueError):
            return dict(sounddevice.query_devices(kind=kind))
        raise Problem(f"I can find no {LABELS[kind]}, so plug one in, or name one with --{kind}-device.")
    exact = [d for d in devices if wanted.casefold() in (str(d["index"]), d["name"].casefold())]
    if matching := exact or [d for d in devices if wanted.casefold() in d["name"].casefold() and not wanted.isdigit()]:
        return matching[0]
    names = ", ".join(f"{device['index']} {device['name']}" for device in devices) or "none"
    raise UnknownDevice(f"There is no {LABELS[kind]} called {wanted} (I have: {names}).")


class SoundCard:
    def __init__(self, devices: dict[Kind, str | None], report: Callable[[str], None]) -> None:
        self.blocks: queue.Queue[Block] = queue.Queue(int(BACKLOG_SECONDS / BLOCK_SECONDS))
        self.rates: dict[Kind, int] = {}
        self._wanted = devices
        self._report = report
        self._streams: dict[Kind, Any] = {}
        self._beats: dict[Kind, float] = {}
        self._playing: deque[Samples] = deque()
        self._lock = threading.Lock()
        self._sounding_until = 0.0
        self._ready = threading.Event()

    def start(self) -> None:
        """Opening can hang as well as fail, so it happens on the watcher's thread."""
        threading.Thread(target=self._watch, daemon=True).start()
        if not self._ready.wait(2 * FROZEN_SECONDS):
            self._report("The sound system is not answering. Typing works, and I will keep trying.")

    @property
    def is_sounding(self) -> bool:
        return time.monotonic() < self._sounding_until or (bool(self._playing) and self.works("output"))

    def works(self, kind: Kind) -> bool:
        return kind in self._streams and time.monotonic() - self._beats[kind] < FROZEN_SECONDS

    def play(self, samples: Samples) -> None:
        # The speaker is briefly closed whenever PortAudio restarts to look for a microphone.
        if "output" in self._beats and time.monotonic() - self._beats["output"] < FROZEN_SECONDS:
            self._playing.append(samples)

    def hush(self) -> None:
        with self._lock:
            self._playing.clear()

    def _watch(self) -> None:
        missing = set()
        for kind in self._wanted:
            if fault := self._open(kind):
                missing.add(kind)
                self._report(fault)
        self._ready.set()
        while True:
            time.sleep(RETRY_SECONDS / 4)
            if lost := [kind for kind in self._wanted if not self.works(kind) and kind not in missing]:
                self.hush()
                labels = " and the ".join(LABELS[kind] for kind in lost)
                self._report(f"I have lost the {labels}. Typing still works, and I will keep trying.")
                missing.update(lost)
            for kind in [kind for kind in missing if self.works(kind)]:
                missing.remove(kind)
                self._report(f"The {LABELS[kind]} is back.")
            if missing and not self.is_sounding:
                self._retry(missing)

    def _retry(self, missing: set[Kind]) -> None:
        """A frozen server makes this wait until it thaws, which is when there is something to do."""
        time.sleep(RETRY_SECONDS)
        with suppress(Problem):
            sounddevice = portaudio()
            for kind in [kind for kind in missing if kind in self._streams and not self.works(kind)]:
                self._streams.pop(kind).close()
            if not self._streams or ("input" not in self._streams and not self.is_sounding):
                # The list of devices is fixed until PortAudio restarts, which a working microphone must not suffer.
                while self._streams:
                    self._streams.popitem()[1].close()
                with suppress(sounddevice.PortAudioError):
                    sounddevice._terminate()
                with suppress(sounddevice.PortAudioError):
                    sounddevice._initialize()
            for kind in self._wanted.keys() - self._streams.keys():
                self._open(kind)

    def _open(self, kind: Kind) -> str:
        """What went wrong, if anything. A device is opened at its own rate, since some take no other."""
        try:
            sounddevice = portaudio()
            try:
                device = find_device(self._wanted[kind], kind)
                rate = self.rates[kind] = int(device["default_samplerate"])
                stream_type, callback = {
                    "input": (sounddevice.InputStream, self._record),
                    "output": (sounddevice.OutputStream, self._fill),
                }[kind]
                size = int(rate * BLOCK_SECONDS)
                stream = stream_type(rate, size, device["index"], 1, "float32", LATENCY_SECONDS, callback=callback)
                stream.start()
                self._beats[kind] = time.monotonic()
            except sounddevice.PortAudioError:
                return (
                    f"I cannot open the {LABELS[kind]}, so check that it is plugged in and that nothing else holds it."
                )
        except Problem as problem:
            return str(problem)
        self._streams[kind] = stream
        return ""

    def _record(self, samples: Samples, *_: object) -> None:
        now = self._beats["input"] = time.monotonic()
        with suppress(queue.Full):
            self.blocks.put_nowait(Block(samples[:, 0].copy(), self.rates["input"], now < self._sounding_until))

    def _fill(self, out: Samples, *_: object) -> None:
        now = self._beats["output"] = time.monotonic()
        out.fill(0)
        with self._lock:
            if self._playing:
                part, rest = np.split(self._playing.popleft(), [len(out)])
                out[: len(part), 0] = part
                self._playing.extendleft([rest] if len(rest) else [])
                stream = self._streams.get("output")
                self._sounding_until = now + ECHO_SECONDS + (stream.latency if stream else 0)
