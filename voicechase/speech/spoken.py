"""The sound of one utterance, and what it is heard as."""

from dataclasses import dataclass, field
from functools import cache

from voicechase.language.command import Utterance
from voicechase.language.conversation import is_doubtful
from voicechase.language.grammar import Context
from voicechase.language.scene import Scene
from voicechase.language.words import UNKNOWN
from voicechase.speech.activity import Activity, frames_in
from voicechase.speech.choosing import choose
from voicechase.speech.recognizer import Decoder, HeardWord, Hypothesis, Recognizer
from voicechase.speech.second_opinion import try_harder
from voicechase.speech.transcripts import Hearing, is_stray

MURMUR_ABOVE_BACKGROUND = 14
MURMUR_BELOW_PEAK = 9


@dataclass
class Spoken:
    recognizer: Recognizer
    room: Activity
    scene: Scene
    context: Context
    frames: list[bytes]
    levels: list[float]
    peak: float = 0
    addressed: bool = False
    only_answers: bool = False
    """Unless it is addressed, it counts only as the answer to a question."""
    verdict: Utterance | None = None
    """What it comes to if it ends here."""
    words_so_far: list[str] = field(default_factory=list)
    _decoder: Decoder | None = None
    _decoded: int = 0
    _adapted: bool = False
    _last_word: Utterance | None = None
    _hearing: tuple[Hypothesis, Hearing] | None = None

    @property
    def backlog(self) -> int:
        return len(self.frames) - self._decoded

    def go_on(self) -> None:
        self.verdict, self._adapted, self._last_word = None, False, None

    def catch_up(self) -> None:
        self.words_so_far = self._decode().so_far()

    def judge(self) -> Utterance:
        hypotheses = self._decode().finish()
        self._decoder = None
        audio, adapted = b"".join(self.frames), self._adapted
        murmur = min(self.room.background + MURMUR_ABOVE_BACKGROUND, self.peak - MURMUR_BELOW_PEAK)

        @cache
        def as_plain_talk() -> Hypothesis:
            decoder = self.recognizer.decoding(open_vocabulary=True)
            if adapted:  # Scores compare only like with like.
                decoder.adapt_to(audio)
            decoder.feed(audio)
            return decoder.finish()[0]

        def is_background(word: HeardWord) -> bool:
            levels = self.levels[frames_in(word.start) : frames_in(word.end) + 1]
            return is_stray(word.text) and max(levels, default=0) < murmur

        hearing = Hearing(self.scene.parser, self.context, self.addressed, is_background, as_plain_talk)
        self._hearing = (hypotheses[0], hearing)
        self.verdict = choose(hypotheses[: 1 if self.scene.wants_raw_words else None], hearing)
        if self.only_answers and not self.verdict.addressed:
            self.verdict.readings = [r for r in self.verdict.readings if "expects" in r.blocks[0].requires]
        return self.verdict

    def judge_adapted(self) -> Utterance:
        """Vosk hears better once it has heard the voice, so the utterance is its own introduction."""
        self._decoder, self._decoded, self._adapted = self.recognizer.decoding(), 0, True
        self._decoder.adapt_to(b"".join(self.frames))
        return self.judge()

    def last_word(self) -> Utterance:
        """The verdict, after everything that is too slow to try at each pause."""
        self._last_word = self._last_word or self._think_hard()
        return self._last_word

    def _think_hard(self) -> Utterance:
        verdict = self.verdict or self.judge()
        if _is_close_call(verdict) and not (self._adapted or self.scene.wants_raw_words):
            verdict = self.judge_adapted()
        if verdict.addressed and not verdict.readings and self._hearing and verdict.heard:
            return try_harder(verdict, *self._hearing)
        return verdict

    def _decode(self) -> Decoder:
        if self._decoder is None:
            self._decoder, self._decoded = self.recognizer.decoding(self.scene.wants_raw_words), 0
        self._decoder.feed(b"".join(self.frames[self._decoded :]))
        self._decoded = len(self.frames)
        return self._decoder


def _is_close_call(verdict: Utterance) -> bool:
    """A tie, or no command though most of the words are ours."""
    words = verdict.heard.split()
    nearly = len(words) > 1 and 2 * words.count(UNKNOWN) < len(words) and not is_doubtful(verdict.heard)
    return len(verdict.readings) > 1 or (nearly and not verdict.readings)
