"""Text to samples, through a worker process that is replaced when it dies or hangs."""

import json
import subprocess
import sys
import threading
from contextlib import suppress

import numpy as np
import soxr

from voicechase.problem import Problem
from voicechase.speech import voice_worker
from voicechase.speech.samples import Samples

PATIENCE_SECONDS = 3.0


class Voice:
    def __init__(self) -> None:
        self._worker = self._start()
        self._closed = False

    @staticmethod
    def _start() -> subprocess.Popen[bytes]:
        # Run as a script with -P, it starts without importing this package or anything from the current folder.
        command = [sys.executable, "-P", voice_worker.__file__]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def render(self, text: str, words_a_minute: int, voice: int, sample_rate: int) -> Samples:
        request = json.dumps({"text": text, "rate": words_a_minute, "voice": voice}).encode() + b"\n"
        for _ in range(2):
            worker = self._worker
            assert worker.stdin and worker.stdout
            watchdog = threading.Timer(PATIENCE_SECONDS + len(text) / 500, worker.kill)
            watchdog.daemon = True
            watchdog.start()
            with suppress(OSError, ValueError):
                worker.stdin.write(request)
                worker.stdin.flush()
                if len(header := worker.stdout.read(voice_worker.HEADER.size)) == voice_worker.HEADER.size:
                    rate, size = voice_worker.HEADER.unpack(header)
                    if len(data := worker.stdout.read(size)) == size:
                        watchdog.cancel()
                        return _trimmed(np.frombuffer(data, "<i2").astype(np.float32) / 32768, rate, sample_rate)
            watchdog.cancel()
            self._stop_worker()
            if self._closed:
                break
            self._worker = self._start()
        raise Problem("I have no voice, so I will only print; on Linux, install the libespeak1 package.")

    def _stop_worker(self) -> None:
        self._worker.kill()
        self._worker.wait()

    def close(self) -> None:
        self._closed = True
        self._stop_worker()


def _trimmed(samples: Samples, rate: int, wanted_rate: int) -> Samples:
    """Silence before a reply is delay, and silence after it is time spent not listening."""
    loud = np.flatnonzero(np.abs(samples) > 0.002)
    resampled: Samples = soxr.resample(
        samples[loud[0] : loud[-1] + 1] if len(loud) else samples[:0], rate, wanted_rate, "LQ"
    )
    return resampled


def tone(rising: bool, sample_rate: int) -> Samples:
    times = np.arange(int(0.09 * sample_rate)) / sample_rate
    notes = [0.25 * np.sin(2 * np.pi * pitch * times) * np.hanning(len(times)) for pitch in (523, 784)]
    chime: Samples = np.concatenate([0 * times, *(notes if rising else notes[::-1])], dtype=np.float32)
    return chime
