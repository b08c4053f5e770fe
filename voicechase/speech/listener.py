"""Cuts a stream of sound into utterances. The grammar decides how long a pause has to be to end one."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from voicechase.language.command import Utterance
from voicechase.language.scene import Scene
from voicechase.language.suggestion import is_doubtful
from voicechase.language.words import UNKNOWN
from voicechase.speech.activity import FRAME_BYTES, FRAME_SECONDS, Activity, level_of
from voicechase.speech.choosing import Hearing, choose, is_stray, try_harder
from voicechase.speech.recognizer import Decoder, HeardWord, Hypothesis, Recognizer

Mode = Literal["open", "wake", "push"]


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


LEAD_IN = _frames(0.4)
ONSET = _frames(0.04)
SHORT_PAUSE = _frames(0.1)
"""Ends a command that nothing could change."""
NOISY_PAUSE = _frames(0.3)
QUESTION_PAUSE = _frames(0.24)
"""Ends a question that could go on: answering it early changes nothing."""
TALK_PAUSE = _frames(0.5)
"""Ends talk that is no command."""
LONG_PAUSE = _frames(0.7)
"""Ends anything."""
SAME_BREATH = _frames(0.3)
LONGEST_UTTERANCE = _frames(30)
ADDRESSED_FOR = _frames(8)
ANSWER_WITHIN = _frames(45)
FEED_EVERY = _frames(0.1)
CLEAR_MARGIN = 32.0
"""Speech this many dB above the background has pauses that can be trusted."""
ADDRESSED_STRAY_COST = 4.0
HOPELESS_STRAYS = 5


@dataclass
class _Speech:
    """An utterance in progress."""

    frames: list[bytes]
    levels: list[float]
    scene: Scene
    addressed: bool
    peak: float = 0
    quiet: int = 0
    decoding: Decoder | None = None
    fed: int = 0
    verdict: Utterance | None = None
    """What it came to at the present pause."""
    hearing: tuple[Hypothesis, Hearing] | None = None
    sent: Utterance | None = None
    sent_at: int = 0
    resumed_after: int = 0
    adapted: bool = False
    is_talk: bool = False
    ignored: bool = False
    """There is no point in decoding the rest."""
    words: list[str] = field(default_factory=list)


def _is_close_call(verdict: Utterance) -> bool:
    """A tie, or no command though most of the words are ours."""
    words = verdict.heard.split()
    nearly = len(words) > 1 and 2 * words.count(UNKNOWN) < len(words) and not is_doubtful(verdict.heard)
    return len(verdict.readings) > 1 or (nearly and not verdict.readings)


class Listener:
    def __init__(self, recognizer: Recognizer, scene: Callable[[], Scene], mode: Mode = "open") -> None:
        self._recognizer = recognizer
        self._scene = scene
        self._mode = mode
        self._clock = 0
        self._addressed_until = -1
        self._replies = self._replied_at = 0
        self.restart()

    def restart(self) -> None:
        """Forgets the sound so far, for a new recording or a new microphone."""
        self._activity = Activity()
        self._unframed = b""
        self._lead_in: deque[tuple[bytes, float]] = deque()
        self._speech: _Speech | None = None
        self._deaf_for = 0

    def prepare(self) -> Scene:
        scene = self._scene()
        self._recognizer.tune(scene, ADDRESSED_STRAY_COST * (self._mode == "push"))
        if scene.replies != self._replies:
            self._replies, self._replied_at = scene.replies, self._clock
        return scene

    def address(self) -> None:
        """The next utterance is for us."""
        self._addressed_until = self._clock + ADDRESSED_FOR
        if self._speech and not self._speech.sent:
            self._speech.addressed = True

    @property
    def is_hearing_speech(self) -> bool:
        return bool(self._speech and not self._speech.quiet and self._speech.words)

    def feed(self, audio: bytes, our_voice: bool = False) -> Iterator[Utterance]:
        """Handle each utterance before taking the next. With `our_voice`, the speakers were sounding."""
        audio = self._unframed + audio
        whole = len(audio) - len(audio) % FRAME_BYTES
        self._unframed = audio[whole:]
        for start in range(0, whole, FRAME_BYTES):
            self._clock += 1
            frame = audio[start : start + FRAME_BYTES]
            if our_voice:
                self._ignore_own_voice()
            else:
                yield from self._take(frame, level_of(frame))

    def finish(self) -> Iterator[Utterance]:
        """The sound has ended."""
        if self._speech:
            yield from self._end(self._speech)
        self.restart()

    def hear_whole(self, clip: Iterable[bytes]) -> Utterance:
        """Takes a clip as one utterance, addressed to us, whatever its pauses."""
        scene, audio = self.prepare(), b""
        for piece in clip:
            if len(audio := audio + piece) > 2 * LONGEST_UTTERANCE * FRAME_BYTES:
                return Utterance("")
        frames = [audio[start : start + FRAME_BYTES] for start in range(0, len(audio) - FRAME_BYTES + 1, FRAME_BYTES)]
        speech = _Speech(frames, list(map(level_of, frames)), scene, addressed=True)
        self._judge_again(speech)
        return self._last_word(speech)

    def _ignore_own_voice(self) -> None:
        self._speech, self._deaf_for = None, SHORT_PAUSE
        self._lead_in.clear()
        self._addressed_until += self._addressed_until >= self._clock - 1
        self._replied_at = self._clock
        self.prepare()

    def _take(self, frame: bytes, level: float) -> Iterator[Utterance]:
        self._activity.note(level, self._speech is not None)
        speech = self._speech
        if speech is None:
            self._wait_for_speech(frame, level)
            return
        speech.frames.append(frame)
        speech.levels.append(level)
        speech.peak = max(speech.peak, level)
        if min(speech.levels[-ONSET if speech.verdict else -1 :]) > self._activity.threshold(speech.peak):
            if speech.verdict and speech.verdict is speech.sent:
                speech.resumed_after = speech.quiet
            speech.quiet, speech.verdict, speech.adapted = 0, None, False
        else:
            speech.quiet += 1
        if len(speech.frames) >= LONGEST_UTTERANCE:
            yield from self._cut_short(speech)
        elif speech.quiet >= (TALK_PAUSE if speech.is_talk and not speech.addressed else LONG_PAUSE):
            yield from self._end(speech)
        elif speech.verdict is None and not speech.ignored:
            yield from self._listen_on(speech)
        elif speech.quiet >= QUESTION_PAUSE and speech.verdict and speech.verdict is not speech.sent:
            readings = speech.verdict.readings
            if len(readings) == 1 and all(block.intent in speech.scene.parser.harmless for block in readings[0].blocks):
                yield from self._send(speech, speech.verdict)

    def _wait_for_speech(self, frame: bytes, level: float) -> None:
        scene = self.prepare()
        self._lead_in.append((frame, level))
        # Speech from the first moment of a recording is at first taken for the background, so all of that is kept.
        while len(self._lead_in) > LEAD_IN and self._activity.is_settled:
            self._lead_in.popleft()
        frames, levels = (list(column) for column in zip(*self._lead_in, strict=True))
        loud = len(levels) >= ONSET and min(levels[-ONSET:]) > self._activity.threshold()
        if self._deaf_for:
            # Whatever is still sounding began under our own voice: it is an echo, or the end of someone's sentence.
            self._deaf_for = SHORT_PAUSE if loud else self._deaf_for - 1
            if loud:
                self._lead_in.clear()
                self._lead_in.append((bytes(FRAME_BYTES), level))
        elif loud:
            addressed = self._clock <= self._addressed_until
            self._speech = _Speech(frames, levels, scene, addressed, max(levels[-ONSET:]))
            awaits_answer = scene.context.get("expects") and self._has_just_replied()
            self._speech.ignored = self._mode == "push" and not (addressed or awaits_answer)
            self._lead_in.clear()

    def _has_just_replied(self) -> bool:
        return self._clock - self._replied_at <= ANSWER_WITHIN

    def _listen_on(self, speech: _Speech) -> Iterator[Utterance]:
        clear = speech.peak - self._activity.background >= CLEAR_MARGIN
        paused = speech.quiet >= (SHORT_PAUSE if clear else NOISY_PAUSE)
        if paused and not speech.is_talk:
            verdict = self._judge(speech)
            if len(verdict.readings) == 1 and self._is_settled(speech, verdict):
                yield from self._send(speech, verdict)
        elif len(speech.frames) - speech.fed >= FEED_EVERY:
            speech.words = self._decode(speech).so_far()
            strays = sum(map(is_stray, speech.words))
            called = speech.scene.parser.words(" ".join(speech.words[:3]))[1]
            speech.is_talk = strays >= 2 and clear and not called
            opens_with_strays = sum(map(is_stray, speech.words[:3])) >= 2
            hopeless = strays >= HOPELESS_STRAYS and opens_with_strays and speech.is_talk
            speech.ignored = hopeless and not (speech.addressed or speech.sent)

    def _decode(self, speech: _Speech) -> Decoder:
        if speech.decoding is None:
            speech.decoding, speech.fed = self._recognizer.decoding(speech.scene.wants_raw_words), 0
        speech.decoding.feed(b"".join(speech.frames[speech.fed :]))
        speech.fed = len(speech.frames)
        return speech.decoding

    def _judge(self, speech: _Speech) -> Utterance:
        hypotheses = self._decode(speech).finish()
        speech.decoding = None
        audio = b"".join(speech.frames)
        murmur = min(self._activity.background + 14, speech.peak - 9)

        @cache
        def as_plain_talk() -> Hypothesis:
            decoding = self._recognizer.decoding(open_vocabulary=True)
            decoding.feed(audio)
            return decoding.finish()[0]

        def is_background(word: HeardWord) -> bool:
            levels = speech.levels[_frames(word.start) : _frames(word.end) + 1]
            return is_stray(word.text) and max(levels, default=0) < murmur

        context = dict(speech.scene.context)
        if not (self._has_just_replied() or speech.addressed):
            context.pop("expects", None)
        hearing = Hearing(speech.scene.parser, context, speech.addressed, is_background, as_plain_talk)
        speech.hearing = (hypotheses[0], hearing)
        speech.verdict = choose(hypotheses[: 1 if speech.scene.wants_raw_words else None], hearing)
        if self._mode != "open" and not speech.verdict.addressed:
            speech.verdict.readings = [r for r in speech.verdict.readings if "expects" in r.blocks[0].requires]
        return speech.verdict

    def _judge_again(self, speech: _Speech) -> Utterance:
        """Vosk hears better once it has heard the voice, so the utterance is its own introduction."""
        speech.decoding, speech.fed, speech.adapted = self._recognizer.decoding(), 0, True
        speech.decoding.adapt_to(b"".join(speech.frames))
        return self._judge(speech)

    def _is_settled(self, speech: _Speech, verdict: Utterance) -> bool:
        assert speech.hearing
        reading = verdict.readings[0]
        return not speech.scene.parser.may_go_on(verdict.heard, reading, speech.hearing[1].context)

    def _last_word(self, speech: _Speech) -> Utterance:
        verdict = speech.verdict or self._judge(speech)
        if _is_close_call(verdict) and not (speech.adapted or speech.scene.wants_raw_words):
            verdict = self._judge_again(speech)
        if verdict.addressed and not verdict.readings and speech.hearing and verdict.heard:
            return try_harder(verdict, *speech.hearing)
        return verdict

    def _end(self, speech: _Speech) -> Iterator[Utterance]:
        self._speech = None
        self._lead_in.extend(zip(speech.frames[-speech.quiet :], speech.levels[-speech.quiet :], strict=True))
        if speech.ignored:
            yield from [Utterance(" ".join(word.lstrip("~") for word in speech.words))] * bool(speech.words)
        elif speech.verdict is None or speech.verdict is not speech.sent:
            yield from self._send(speech, self._last_word(speech))

    def _cut_short(self, speech: _Speech) -> Iterator[Utterance]:
        """No command is this long, and what follows is the middle of someone's sentence."""
        speech.ignored = True
        speech.words = speech.words or [UNKNOWN]
        yield from self._end(speech)
        self._lead_in.clear()
        self._deaf_for = SHORT_PAUSE

    def _send(self, speech: _Speech, utterance: Utterance) -> Iterator[Utterance]:
        if speech.sent and not utterance.readings:
            utterance = self._after_a_command(speech, utterance)
        elif speech.sent:
            if utterance.readings[0].commands == speech.sent.readings[0].commands:
                speech.sent, speech.sent_at = utterance, len(speech.frames)
                return
            utterance.continues = True
        if utterance.heard:
            only_called = utterance.called and not speech.scene.parser.words(utterance.heard)[0]
            self._addressed_until = self._clock + ADDRESSED_FOR if only_called else -1
            speech.sent, speech.sent_at = utterance, len(speech.frames)
            utterance.out_of_the_blue = not self._has_just_replied()
            yield utterance

    def _after_a_command(self, speech: _Speech, whole: Utterance) -> Utterance:
        """More was said after a command that we acted on, and together they are no command."""
        rest = _Speech(
            speech.frames[speech.sent_at :], speech.levels[speech.sent_at :], self.prepare(), False, speech.peak
        )
        alone = self._last_word(rest)
        if alone.readings or alone.addressed or not alone.heard or whole.addressed:
            return alone
        if speech.resumed_after < SAME_BREATH or is_doubtful(alone.heard.split()[0]):
            return Utterance(whole.heard, continues=True)
        return alone
