"""Time and memory: every kind of command at a small and a large table, start-up, and a long evening."""

import os
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from itertools import cycle
from random import Random

import numpy as np

from bench import baseline
from bench.delay import resident_megabytes
from bench.loopback import VOICECHASE
from bench.phrases import FRESH, SETUPS, rows_of
from bench.rig import Rig
from bench.sampler import sample_sentence
from bench.sentences import plain_tables
from bench.voices import RATE, TUNING_VOICES, padded, read, speak
from voicechase.speech.activity import FRAME_BYTES
from voicechase.speech.samples import as_pcm

CASTS = {
    "2 against 3": "Alice and Bob are chasing Carol, Ted and the skeleton",
    "20 against 30": "Alice, Bob, 10 guards and 8 wolves are chasing Carol, Ted, 18 goblins and 10 skeletons",
}
OPENINGS = ("new chase", "new challenge in a city")
DISRUPTIVE = ("start_lesson", "save_game")
EVENING_COMMANDS = 3000
EVENING_SECONDS = 4 * 3600


def _spoken_milliseconds(rig, sentence):
    """How late the reply would be if the sound came at its own pace, which is what the GM waits beyond the pause."""
    audio, behind, late = as_pcm(padded(speak(sentence))), 0.0, 0.0
    for start in range(0, len(audio), FRAME_BYTES):
        began = time.perf_counter()
        replies = [rig.session.respond(each) for each in rig.listener.feed(audio[start : start + FRAME_BYTES])]
        behind = max(0, behind - FRAME_BYTES / 2 / RATE) + time.perf_counter() - began
        late = behind if replies else late
    rig.reset()
    return 1000 * late


def _typed_milliseconds(rig, sentence):
    began = time.perf_counter()
    rig.session.type(sentence)
    taken = time.perf_counter() - began
    rig.reset()
    return 1000 * taken


def _spread(times):
    return f"median {np.median(times):.0f} ms, 95th percentile {np.percentile(times, 95):.0f} ms"


def commands(data, held_out):
    for size, cast in CASTS.items():
        typed, spoken = defaultdict(list), defaultdict(list)
        for opening in OPENINGS:
            rig = Rig([f"{opening} {cast}", "the players are the pursuers", "everyone has 40 hit points"])
            rig.listener.prepare()
            scene, chance = rig.session.scene(), Random(1)
            for block in scene.parser.grammar.blocks:
                if block.fits(scene.context) and block.intent not in DISRUPTIVE:
                    for turn in range(3):
                        sentence = sample_sentence(block, scene.parser, chance)
                        typed[block.intent].append(_typed_milliseconds(rig, sentence))
                        if not turn and block.notes.example:
                            spoken[block.intent].append(_spoken_milliseconds(rig, sentence))
        for how, times in (("Typed reply", typed), ("Spoken reply, after the pause", spoken)):
            every = [value for values in times.values() for value in values]
            worst = max(times, key=lambda intent: statistics.median(times[intent]))
            slowest = f"slowest {worst.replace('_', ' ')}, {np.median(times[worst]):.0f} ms"
            yield f"{how}, {size} ({len(every)})", f"{_spread(every)}; {slowest}", ""
    rigs, rows = {system: Rig(setup) for system, setup in SETUPS.items()}, rows_of(FRESH / "free.txt")
    times = [_typed_milliseconds(rigs[system], said) for system, said, _ in rows]
    yield f"Typed reply, chatty or packed phrases ({len(times)})", _spread(times), ""
    times = [_spoken_milliseconds(rigs[system], f"sidekick, {said}") for system, said, _ in rows[::3]]
    yield f"Spoken reply to the same, after the pause ({len(times)})", _spread(times), ""


def _seconds_to_start(home):
    def once():
        began = time.perf_counter()
        subprocess.run(
            [*VOICECHASE, "--text", "--mute"],
            input="",
            capture_output=True,
            check=True,
            env=os.environ | {"VOICECHASE_HOME": home},
        )
        return time.perf_counter() - began

    return statistics.median(once() for _ in range(7))


def listening_cost(data, held_out):
    with tempfile.TemporaryDirectory() as home:
        yield "`play --text` ready", f"{_seconds_to_start(home):.2f} s", ""
    talk = np.concatenate([padded(read(path), 0, 0.3) for path in sorted((data / "reading").glob("*.flac"))])
    rig, costs = Rig(plain_tables(False, 1)[0].setup), []
    rig.listener.prepare()
    for listen in (rig.hear, baseline.transcripts):
        listen(talk[:RATE])
        began = time.process_time()
        listen(talk)
        costs.append(f"{(time.process_time() - began) / (len(talk) / RATE):.3f} of a core")
    yield "Listening to unbroken real speech", *costs


def evening(data, held_out):
    table = plain_tables(False, 60)[0]
    keeps_going = [command for command in table.commands if not any(word in command for word in ("join", "undo"))]
    clips = [speak(command, voice) for command, voice in zip(keeps_going, cycle(TUNING_VOICES))]
    rig, times, memory, hiss = Rig(table.setup), [], [], np.random.default_rng(1)
    length = int(EVENING_SECONDS / EVENING_COMMANDS * RATE)
    short_start = _seconds_to_start(rig.home)
    for count, clip in zip(range(EVENING_COMMANDS), cycle(clips)):
        samples = padded(clip, 0.5, max(1, (length - len(clip)) / RATE - 0.5))
        began = time.process_time()
        replies = rig.hear(samples + hiss.normal(0, 0.0005, len(samples)).astype(np.float32))
        times.append(1000 * (time.process_time() - began))
        memory.append(resident_megabytes(os.getpid()))
        if count % len(clips) == 0 or (replies and replies[-1].chase["over"]):
            for line in table.setup:
                rig.session.type(line)
    tenth = EVENING_COMMANDS // 10
    yield (
        "Four hours, 3,000 commands: work for each, first and last tenth",
        f"{np.mean(times[:tenth]):.0f} ms, {np.mean(times[-tenth:]):.0f} ms",
        "",
    )
    yield (
        "The same: most memory, first and last tenth",
        f"{max(memory[:tenth]):.0f} MB, {max(memory[-tenth:]):.0f} MB",
        "",
    )
    yield "The same: resuming before and after", f"{short_start:.2f} s, {_seconds_to_start(rig.home):.2f} s", ""
