"""Synthetic speech, kept in .cache so that each sentence is rendered once."""

import hashlib
import json
import subprocess
import unicodedata
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

RATE = 16000
ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".cache"
TUNING_VOICES = ("slt", "rms", "awb", "kal16")
HELD_OUT_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
PIPER_ADDRESS = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en"


def speak(text, voice="rms"):
    """Float samples at RATE, without the silence around them."""
    if voice in TUNING_VOICES:  # flite spells out any word with an accent.
        text = unicodedata.normalize("NFKD", text.replace("’", "'")).encode("ascii", "ignore").decode()
    path = CACHE / "speech" / f"{hashlib.sha1(f'{voice} {text}'.encode()).hexdigest()}.wav"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{id(text)}.wav")
        if voice in TUNING_VOICES:
            subprocess.run(["flite", "-voice", voice, "-t", text, "-o", draft], check=True)
        else:
            soundfile.write(draft, _piper(text, voice), RATE)
        draft.rename(path)
    samples = read(path)
    loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max(initial=0))
    return samples[loud[0] : loud[-1] + 1] if len(loud) else samples


def read(path):
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return soxr.resample(samples.mean(axis=1), rate, RATE)


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def padded(samples, before=0.5, after=1.0):
    return np.concatenate([silence(before), samples, silence(after)])


def mixed(speech, noise, snr_db, chance):
    """Picovoice's method: by the loudest 2048-sample frame of each, then scaled to half of full scale."""

    def energy(samples):
        return np.square(samples[: len(samples) // 2048 * 2048]).reshape(-1, 2048).sum(axis=1).max()

    noise = np.take(noise, np.arange(len(speech)) + chance.randrange(len(noise)), mode="wrap")
    both = speech + noise * np.sqrt(energy(speech) / (energy(noise) * 10 ** (snr_db / 10)))
    return (both * 0.5 / np.abs(both).max()).astype(np.float32)


@cache
def _piper_model(voice):
    import onnxruntime
    import pooch

    pooch.get_logger().setLevel("ERROR")
    onnxruntime.set_seed(1)
    model, settings = (
        pooch.retrieve(f"{PIPER_ADDRESS}/{voice.replace('-', '/')}/{name}", None, name, CACHE / "piper")
        for name in (f"{voice}.onnx", f"{voice}.onnx.json")
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options), json.loads(Path(settings).read_text())


def _piper(text, voice):
    model, settings = _piper_model(voice)
    command = ["espeak-ng", "-q", "--ipa", "-v", settings["espeak"]["voice"], "--stdin"]
    clauses = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout.split("\n")
    symbols = ", ".join(filter(None, map(str.strip, clauses))) + "."
    numbers = settings["phoneme_id_map"]
    ids = [n for symbol in "^" + symbols if symbol in numbers for n in numbers[symbol] + numbers["_"]] + numbers["$"]
    feed = {"input": np.array([ids]), "input_lengths": np.array([len(ids)]), "scales": np.float32([0.667, 1, 0.8])}
    samples = soxr.resample(model.run(None, feed)[0].ravel(), settings["audio"]["sample_rate"], RATE)
    return samples * 0.7 / np.abs(samples).max()
