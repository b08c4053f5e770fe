"""Cuts a stream of sound into utterances. The grammar decides how long a pause has to be to end one."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from voicechase.language.command import Utterance
from voicechase.language.conversation import is_doubtful
from voicechase.language.scene import Scene
from voicechase.speech.activity import FRAME_BYTES, Activity, frames_in, level_of
from voicechase.speech.recognizer import Recognizer
from voicechase.speech.spoken import Spoken
from voicechase.speech.transcripts import is_stray

Mode = Literal["open", "wake", "push"]


LEAD_IN = frames_in(0.4)
ONSET = frames_in(0.04)
SHORT_PAUSE = frames_in(0.1)
"""Ends a command that nothing could change."""
NOISY_PAUSE = frames_in(0.3)
QUESTION_PAUSE = frames_in(0.24)
"""Ends a question that could go on, since an early answer changes nothing, and a command that could open a remark."""
TALK_PAUSE = frames_in(0.5)
"""Ends talk that is no command."""
LONG_PAUSE = frames_in(0.7)
"""Ends anything."""
SAME_BREATH = frames_in(0.3)
LONGEST_UTTERANCE = frames_in(30)
ADDRESSED_FOR = frames_in(8)
ANSWER_WITHIN = frames_in(45)
FEED_EVERY = frames_in(0.1)
CLEAR_MARGIN = 32.0
"""Speech this many dB above the background has pauses that can be trusted."""
ADDRESSED_STRAY_COST = 4.0
HOPELESS_STRAYS = 5
BREATH_BELOW_PEAK = 20.0


@dataclass
class _Turn:
    """One stretch of speech, up to a long pause."""

    spoken: Spoken
    quiet: int = 0
    sent: Utterance | None = None
    sent_at: int = 0
    resumed_after: int = 0
    is_talk: bool = False
    is_whole: bool = False
    """No words to come could make the verdict another command."""
    ignored: bool = False
    """There is no point in decoding the rest."""

    @property
    def is_answered(self) -> bool:
        return self.sent is not None and self.sent is self.spoken.verdict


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
        self._turn: _Turn | None = None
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
        if self._turn and not self._turn.sent:
            self._turn.spoken.addressed = True

    @property
    def is_hearing_speech(self) -> bool:
        return bool(self._turn and not self._turn.quiet and self._turn.spoken.words_so_far)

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
        if self._turn:
            yield from self._end(self._turn)
        self.restart()

    def hear_whole(self, clip: Iterable[bytes]) -> Utterance:
        """Takes a clip as one utterance, addressed to us, whatever its pauses."""
        scene, audio = self.prepare(), b""
        for piece in clip:
            if len(audio := audio + piece) > 2 * LONGEST_UTTERANCE * FRAME_BYTES:
                return Utterance("")
        frames = [audio[start : start + FRAME_BYTES] for start in range(0, len(audio) - FRAME_BYTES + 1, FRAME_BYTES)]
        spoken = self._spoken(scene, frames, list(map(level_of, frames)), addressed=True)
        spoken.judge_adapted()
        return spoken.last_word()

    def _spoken(self, scene: Scene, frames: list[bytes], levels: list[float], addressed: bool) -> Spoken:
        heeds_answers = addressed or self._has_just_replied()
        context = {name: values for name, values in scene.context.items() if name != "expects" or heeds_answers}
        spoken = Spoken(self._recognizer, self._activity, scene, context, frames, levels)
        spoken.addressed, spoken.only_answers = addressed, self._mode != "open"
        return spoken

    def _ignore_own_voice(self) -> None:
        self._turn, self._deaf_for = None, SHORT_PAUSE
        self._lead_in.clear()
        self._addressed_until += self._addressed_until >= self._clock - 1
        self._replied_at = self._clock
        self.prepare()

    def _take(self, frame: bytes, level: float) -> Iterator[Utterance]:
        self._activity.note(level, self._turn is not None)
        turn = self._turn
        if turn is None:
            self._wait_for_speech(frame, level)
            return
        spoken = turn.spoken
        spoken.frames.append(frame)
        spoken.levels.append(level)
        spoken.peak = max(spoken.peak, level)
        if min(spoken.levels[-ONSET if spoken.verdict else -1 :]) > self._activity.threshold(spoken.peak):
            turn.resumed_after = turn.quiet if turn.is_answered else turn.resumed_after
            turn.quiet = 0
            spoken.go_on()
        else:
            turn.quiet += 1
        if len(spoken.frames) >= LONGEST_UTTERANCE:
            yield from self._cut_short(turn)
        elif turn.quiet >= (TALK_PAUSE if turn.is_talk and not spoken.addressed else LONG_PAUSE):
            yield from self._end(turn)
        elif spoken.verdict is None and not turn.ignored:
            yield from self._listen_on(turn)
        elif turn.quiet >= QUESTION_PAUSE and spoken.verdict and not turn.is_answered:
            readings = spoken.verdict.readings
            if len(readings) == 1 and (turn.is_whole or spoken.scene.parser.is_harmless(readings[0])):
                yield from self._send(turn, spoken.verdict)
            elif turn.quiet >= NOISY_PAUSE and (readings or spoken.verdict.addressed):
                # The slow work is done while the long pause runs out, and is thrown away if speech goes on.
                spoken.last_word()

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
            spoken = self._spoken(scene, frames, levels, self._clock <= self._addressed_until)
            spoken.peak = max(levels[-ONSET:])
            is_wanted = self._mode != "push" or spoken.addressed or spoken.context.get("expects")
            self._turn = _Turn(spoken, ignored=not is_wanted)
            self._lead_in.clear()

    def _has_just_replied(self) -> bool:
        return self._clock - self._replied_at <= ANSWER_WITHIN

    def _listen_on(self, turn: _Turn) -> Iterator[Utterance]:
        spoken, parser = turn.spoken, turn.spoken.scene.parser
        clear = spoken.peak - self._activity.background >= CLEAR_MARGIN
        if turn.quiet >= (SHORT_PAUSE if clear else NOISY_PAUSE) and not turn.is_talk:
            verdict = spoken.judge()
            reading = verdict.readings[0] if len(verdict.readings) == 1 else None
            turn.is_whole = bool(reading and not parser.may_go_on(verdict.heard, reading, spoken.context))
            # The gap between two words can be as long as the short pause: "Ted takes for...ever on his turn".
            if reading and turn.is_whole and (verdict.addressed or not parser.could_open_a_remark(reading)):
                yield from self._send(turn, verdict)
        elif spoken.backlog >= FEED_EVERY:
            spoken.catch_up()
            strays = [is_stray(word) for word in spoken.words_so_far]
            called = parser.words(" ".join(spoken.words_so_far[:3]))[1]
            turn.is_talk = sum(strays) >= 2 and clear and not called
            hopeless = turn.is_talk and sum(strays) >= HOPELESS_STRAYS and sum(strays[:3]) >= 2
            turn.ignored = hopeless and not (spoken.addressed or turn.sent)

    def _end(self, turn: _Turn) -> Iterator[Utterance]:
        spoken, self._turn = turn.spoken, None
        self._lead_in.extend(zip(spoken.frames[-turn.quiet :], spoken.levels[-turn.quiet :], strict=True))
        if turn.ignored and spoken.words_so_far:
            yield Utterance(" ".join(word.lstrip("~") for word in spoken.words_so_far))
        elif not (turn.ignored or turn.is_answered):
            yield from self._send(turn, spoken.last_word())

    def _cut_short(self, turn: _Turn) -> Iterator[Utterance]:
        """No command is this long, and what follows is the middle of someone's sentence."""
        turn.ignored = True
        yield from self._end(turn)
        self._lead_in.clear()
        self._deaf_for = SHORT_PAUSE

    def _send(self, turn: _Turn, utterance: Utterance) -> Iterator[Utterance]:
        is_news = True
        if turn.sent and not utterance.readings:
            utterance = self._after_a_command(turn, utterance)
        elif turn.sent and turn.sent.readings:
            is_news = utterance.readings[0].commands != turn.sent.readings[0].commands
            utterance.continues = True
        if utterance.heard:
            only_called = utterance.called and not turn.spoken.scene.parser.words(utterance.heard)[0]
            self._addressed_until = self._clock + ADDRESSED_FOR if only_called else -1
            turn.sent, turn.sent_at = utterance, len(turn.spoken.frames)
            utterance.out_of_the_blue = not self._has_just_replied()
            yield from [utterance] * is_news

    def _after_a_command(self, turn: _Turn, whole: Utterance) -> Utterance:
        """More was said after a command that we acted on, and together they are no command."""
        spoken = turn.spoken
        rest = self._spoken(self.prepare(), spoken.frames[turn.sent_at :], spoken.levels[turn.sent_at :], False)
        rest.peak = spoken.peak
        alone = rest.last_word()
        if alone.readings or alone.addressed or not alone.heard:
            return alone
        is_a_voice = max(rest.levels, default=0) > spoken.peak - BREATH_BELOW_PEAK
        if (is_a_voice and turn.resumed_after < SAME_BREATH) or is_doubtful(alone.heard.split()[0]):
            return replace(whole, continues=True)
        return alone
