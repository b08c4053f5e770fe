"""From the end of speech to the first sound of the reply, on the loopback sound card."""

import statistics
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

import numpy as np

from bench.loopback import VOICECHASE, Loopback, Program, wait_for
from bench.rig import model_folder
from bench.sentences import plain_tables
from bench.voices import HELD_OUT_VOICES, ROOT, TUNING_VOICES, padded, speak

COMMANDS_A_TABLE = 20


def resident_megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def _delay(card, samples):
    card.speaker.wait_for_quiet(0.6)
    began = time.monotonic()
    card.say(padded(samples, 0.2, 0.02))
    try:
        reply = wait_for(lambda: card.speaker.first_after(began), 3)
    except AssertionError:
        return None
    return 1000 * (reply - max(loud for loud in card.microphone.loud if loud < reply))


def _summary(delays):
    answered = [delay for delay in delays if delay is not None]
    spread = f"median {statistics.median(answered):.0f} ms, 90th percentile {np.percentile(answered, 90):.0f} ms"
    return f"{spread}; {len(answered)} answered"


def reply_time(data, held_out):
    card, ours, stock, starts, memory = Loopback(), [], [], [], []
    voices = HELD_OUT_VOICES if held_out else TUNING_VOICES
    try:
        for table in plain_tables(held_out, 60)[:2]:
            clips = [speak(command, voice) for command, voice in zip(table.commands[:COMMANDS_A_TABLE], cycle(voices))]
            with tempfile.TemporaryDirectory() as home:
                env = card.env | {"VOICECHASE_HOME": home, "VOICECHASE_MODEL": str(model_folder())}
                for greeting, lines in (
                    ("Ready", [*table.setup, "speak at 400 words a minute", "save as start"]),
                    ("Welcome", []),
                ):
                    began = time.monotonic()
                    program = Program([*VOICECHASE, "--json"], env)
                    program.wait_for_notice(greeting)
                    starts.append(time.monotonic() - began)
                    for line in lines:
                        program.type(line)
                        program.reply()
                    for clip in [] if lines else clips:
                        ours.append(_delay(card, clip))
                        program.type("load start\n!")
                        time.sleep(0.6)
                    memory.append(resident_megabytes(program.process.pid))
                    program.close()
            program = Program([sys.executable, "-m", "bench.baseline"], env | {"PYTHONPATH": str(ROOT / "scripts")})
            program.wait_for_notice("Ready")
            stock += [_delay(card, clip) for clip in clips]
            program.close()
    finally:
        card.stop()
    yield (
        f"End of speech to first sound of the reply ({len(ours)} commands, synthetic)",
        _summary(ours),
        _summary(stock),
    )
    yield "Ready to listen", f"{statistics.median(starts):.2f} s", ""
    yield "Memory while listening", f"{max(memory):.0f} MB", ""
