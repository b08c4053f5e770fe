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
SETTLING_FRAMES = 60
RISE_IN_SPEECH = 0.02
"""In dB a frame."""


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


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

    @property
    def is_settled(self) -> bool:
        return self._count >= SETTLING_FRAMES

    def note(self, level: float, in_speech: bool) -> None:
        self._recent.append(level)
        self._count += 1
        if self._count % 10 == 0 or not self.is_settled:
            ordered = sorted(self._recent)
            # A long sentence fills the memory, and must not pass for a louder room.
            ceiling = self.background + RISE_IN_SPEECH * (1 + 9 * self.is_settled) if in_speech else ordered[-1]
            self.background = min(ordered[len(ordered) // 5], ceiling)
            if not in_speech:
                self._unrest = min(MOST_UNREST, UNREST * (self.background - ordered[len(ordered) // 20]))

    def threshold(self, peak: float = 0) -> float:
        """What counts as speech in an utterance that has reached `peak`."""
        return max(QUIETEST_SPEECH, self.background + ABOVE_BACKGROUND + self._unrest, peak - BELOW_PEAK)
