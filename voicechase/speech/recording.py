"""Audio files as a stream of the samples that the listener takes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicechase.problem import Problem
from voicechase.speech.samples import RATE, as_pcm


def open_recording(path: Path) -> soundfile.SoundFile:
    try:
        if not path.is_file():
            raise Problem(f"There is no file called {path}.")
        recording = soundfile.SoundFile(path) if path.stat().st_size else None
    except (soundfile.SoundFileError, TypeError, OSError) as error:
        raise Problem(f"{path.name} is not a WAV, FLAC, Ogg or MP3 recording that I can read.") from error
    if recording is None or not recording.frames:
        raise Problem(f"{path.name} is empty.")
    return recording


def read_recording(path: Path) -> Iterator[bytes]:
    with open_recording(path) as recording:
        resampler = soxr.ResampleStream(recording.samplerate, RATE, 1, "float32")
        try:
            while len(block := recording.read(recording.samplerate, "float32", always_2d=True)):
                yield as_pcm(resampler.resample_chunk(block.mean(axis=1)))
        except soundfile.SoundFileError as error:
            raise Problem(f"{path.name} is damaged part of the way through.") from error
        yield as_pcm(resampler.resample_chunk(np.zeros(0, np.float32), last=True))
