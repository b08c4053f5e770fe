"""The two forms of sound: floats for devices and files, 16-bit bytes for Vosk."""

import numpy as np
from numpy.typing import NDArray

RATE = 16000
"""What the recognizer is fed."""
Samples = NDArray[np.float32]


def as_pcm(samples: Samples) -> bytes:
    return (np.clip(np.nan_to_num(samples), -1, 1) * 32767).astype("<i2").tobytes()
