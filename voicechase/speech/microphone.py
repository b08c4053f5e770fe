"""Feeds live sound to the listener, and notices a microphone that is muted."""

from collections.abc import Callable, Iterator

import numpy as np
import soxr

from voicechase.language.command import Utterance
from voicechase.speech.listener import Listener
from voicechase.speech.samples import RATE, as_pcm
from voicechase.speech.sound_card import SoundCard

MUTED_SECONDS = 10
MUTED_AFTER_SOUND_SECONDS = 30
"""Longer, since a noise gate gives pure silence between sentences too."""
BLOCKS_AT_ONCE = 2


def overhear(
    card: SoundCard, listener: Listener, hears_us: Callable[[], bool], report: Callable[[str], None]
) -> Iterator[Utterance | None]:
    """Utterances for ever, and None while someone is in the middle of one."""
    rate, resampler = 0, None
    silent_for, patience, told = 0.0, MUTED_SECONDS, False
    while True:
        blocks = [card.blocks.get() for _ in range(BLOCKS_AT_ONCE)]
        if resampler is None or blocks[-1].rate != rate:
            rate = blocks[-1].rate
            # The better filters hold back some 30 ms of sound.
            resampler = soxr.ResampleStream(rate, RATE, 1, "float32", "LQ")
            listener.restart()
        samples = np.concatenate([block.samples for block in blocks])
        if samples.any():
            silent_for, patience = 0, MUTED_AFTER_SOUND_SECONDS
        elif (silent_for := silent_for + len(samples) / rate) > patience and not told:
            told = True
            report("The microphone is completely silent. It may be muted.")
        our_voice = hears_us() and any(block.our_voice for block in blocks)
        yield from listener.feed(as_pcm(resampler.resample_chunk(samples)), our_voice)
        if listener.is_hearing_speech:
            yield None
