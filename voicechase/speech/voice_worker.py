"""A process that renders text with pyttsx3, so that a crash or a hang in the engine costs one reply.

It reads one JSON request a line, and answers each with its sample rate, a byte count and 16-bit samples.
Every workaround for pyttsx3 2.90 is in this file.
"""

import ctypes
import json
import os
import re
import signal
import struct
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

HEADER = struct.Struct("<II")
Renderer = Callable[[str, int, int], tuple[int, bytes]]
ESPEAK_RATE = 22050
# The driver's first voice is Afrikaans, and it lists no variants.
ESPEAK_VOICES = ("en-us", "en-us+f3", "en", "en+f4", "en-us+m3", "en-sc")


def speakable(text: str) -> str:
    """Brackets would be read as markup or phonemes, and empty text crashes eSpeak."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f<>\[\]]", " ", text).strip() or "."


def _start_engine() -> Any:
    import pyttsx3

    engine = pyttsx3.init()
    # `runAndWait` returns early after `save_to_file`, and hangs the second time.
    engine.startLoop(False)
    engine.iterate()
    return engine


def _espeak_renderer() -> Renderer:
    from pyttsx3.drivers import _espeak

    # In the mode that the driver asks for, eSpeak's thread takes 100 ms to say that it has finished.
    _espeak.AUDIO_OUTPUT_RETRIEVAL = _espeak.AUDIO_OUTPUT_SYNCHRONOUS
    engine = _start_engine()
    chunks: list[bytes] = []

    def collect(samples: Any, count: int, events: Any) -> int:
        chunks.append(ctypes.string_at(samples, 2 * count) if count > 0 else b"")
        return 0

    # The driver's own callback runs ffmpeg or aplay in a shell.
    _espeak.SetSynthCallback(collect)

    def render(text: str, rate: int, voice: int) -> tuple[int, bytes]:
        engine.setProperty("voice", ESPEAK_VOICES[voice % len(ESPEAK_VOICES)])
        engine.setProperty("rate", rate)
        chunks.clear()
        engine.save_to_file(text, os.devnull)
        return ESPEAK_RATE, b"".join(chunks)

    return render


def _file_renderer() -> Renderer:
    import soundfile

    engine = _start_engine()
    every = engine.getProperty("voices")
    english = [voice for voice in every if re.search(r"\ben[-_]|english", f"{voice.languages} {voice.name}", re.I)]

    def render(text: str, rate: int, voice: int) -> tuple[int, bytes]:
        engine.setProperty("rate", rate)
        if voice:
            engine.setProperty("voice", (english or every)[voice % len(english or every)].id)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "reply.wav"
            engine.save_to_file(text, str(path))
            while engine.isBusy():
                engine.iterate()
                time.sleep(0.002)
            samples, sample_rate = soundfile.read(path, dtype="int16", always_2d=True)
        return sample_rate, samples[:, 0].tobytes()

    return render


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Engines print, which would corrupt the answers.
    render = _file_renderer() if sys.platform in ("win32", "darwin") else _espeak_renderer()
    for line in sys.stdin:
        request = json.loads(line)
        sample_rate, samples = render(speakable(request["text"]), request["rate"], request["voice"])
        answers.write(HEADER.pack(sample_rate, len(samples)) + samples)
        answers.flush()
    os._exit(0)  # An engine's threads would keep the process alive.


if __name__ == "__main__":
    main()
