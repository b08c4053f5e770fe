"""A private PulseAudio server with a microphone and a speaker, and a program running on it."""

import json
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from bench.voices import RATE
from voicechase.speech.samples import as_pcm

RAW = ["--raw", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=10"]
VOICECHASE = [sys.executable, "-m", "voicechase"]


def wait_for(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.01)
    return result


class Monitor:
    """Notes when a sink is sounding."""

    def __init__(self, sink, env):
        self.loud = []
        self._process = subprocess.Popen(["parec", "-d", f"{sink}.monitor", *RAW], stdout=subprocess.PIPE, env=env)
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self):
        while data := self._process.stdout.read(RATE // 100):
            if np.abs(np.frombuffer(data, "<i2").astype(int)).max() > 200:
                self.loud.append(time.monotonic())

    def first_after(self, moment):
        return next((loud for loud in self.loud if loud > moment), None)

    def wait_for_quiet(self, seconds=0.7):
        start = time.monotonic()
        wait_for(lambda: time.monotonic() - max([start, *self.loud[-1:]]) > seconds, 60)

    def close(self):
        self._process.kill()
        self._process.wait()


class Loopback:
    def __init__(self):
        self._scratch = tempfile.TemporaryDirectory()
        self._folder = folder = Path(self._scratch.name)
        (folder / "asound.conf").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        self.env = os.environ | {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_COOKIE": f"{folder}/cookie",
            "ALSA_CONFIG_PATH": f"{folder}/asound.conf",
            "PULSE_SINK": "spk",
            "PULSE_SOURCE": "mic.monitor",
        }
        self.start()

    def start(self):
        folder = self._folder
        (folder / "socket").unlink(missing_ok=True)
        modules = [f"module-native-protocol-unix socket={folder}/socket auth-cookie={folder}/cookie"]
        modules += [f"module-null-sink sink_name={name} rate=48000 channels=1 norewinds=1" for name in ("spk", "mic")]
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        self._server = subprocess.Popen(
            ["pulseaudio", *options, *(f"--load={module}" for module in modules)],
            env=self.env | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)},
            stderr=subprocess.DEVNULL,
        )
        wait_for(lambda: "mic" in self._control("list", "short", "sinks"))
        self.speaker, self.microphone = Monitor("spk", self.env), Monitor("mic", self.env)

    def _control(self, *arguments):
        return subprocess.run(["pactl", *arguments], env=self.env, capture_output=True, text=True).stdout

    def leak(self):
        """From now on the microphone hears the speaker."""
        assert self._control(
            "load-module", "module-loopback", "source=spk.monitor", "sink=mic", "latency_msec=30", "adjust_time=0"
        )

    def say(self, samples):
        subprocess.run(
            ["pacat", "-d", "mic", *RAW[:-1], "--latency-msec=60"], input=as_pcm(samples), env=self.env, check=True
        )

    def freeze(self, frozen=True):
        self._server.send_signal(signal.SIGSTOP if frozen else signal.SIGCONT)

    def stop(self):
        self.speaker.close()
        self.microphone.close()
        self._server.kill()
        self._server.wait()


class Program:
    """A running program whose standard output is JSON lines and whose standard error is notices."""

    def __init__(self, command, env):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, env=env, text=True, start_new_session=True
        )
        self.replies = queue.Queue()
        self.notices = []
        threading.Thread(
            target=lambda: [self.replies.put(json.loads(line)) for line in self.process.stdout], daemon=True
        ).start()
        threading.Thread(
            target=lambda: [self.notices.append(line) for line in self.process.stderr], daemon=True
        ).start()

    def wait_for_notice(self, text):
        wait_for(lambda: any(text in notice for notice in self.notices), 40)

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def reply(self, seconds=20):
        return self.replies.get(timeout=seconds)

    def close(self):
        self.process.kill()
        self.process.wait()
