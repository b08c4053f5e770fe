"""Tells speech from background by loudness, whatever the background's own level."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from voicechase.speech.samples import RATE

FRAME_SECONDS = 0.02
FRAME_BYTES = 2 * int(RATE * FRAME_SECONDS)
QUIETEST_SPEECH = 28.0
"""In dB above the smallest step of a 16-bit sample."""
ABOVE_BACKGROUND = 7.0
UNREST = 2.0
MOST_UNREST = 5.0
"""Babble rises and falls where a fan does not, so speech has to clear it by more."""
BELOW_PEAK = 38.0
MEMORY_FRAMES = 200


def level_of(frame: bytes) -> float:
    samples: NDArray[np.float32] = np.frombuffer(frame, "<i2").astype(np.float32)
    # A gentle high-pass takes out hum and rumble, and gives hissing consonants their due.
    changes = samples[1:] - 0.9 * samples[:-1]
    return 10 * float(np.log10(changes @ changes / len(changes) + 1))


class Activity:
    def __init__(self) -> None:
        self._recent: deque[float] = deque(maxlen=MEMORY_FRAMES)
        self._count = 0
        self.background = 0.0
        self._unrest = 0.0

    def note(self, level: float) -> None:
        self._recent.append(level)
        self._count += 1
        if self._count % 10 == 1 or self._count < 30:
            ordered = sorted(self._recent)
            self.background = ordered[len(ordered) // 5]
            self._unrest = min(MOST_UNREST, UNREST * (self.background - ordered[len(ordered) // 20]))

    def threshold(self, peak: float = 0) -> float:
        """What counts as speech in an utterance that has reached `peak`."""
        return max(QUIETEST_SPEECH, self.background + ABOVE_BACKGROUND + self._unrest, peak - BELOW_PEAK)
