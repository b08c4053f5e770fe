"""A stock Vosk assistant: the open vocabulary, Vosk's own endpoint, a fuzzy match on whole sentences, pyttsx3's say."""

import json
import queue
import sys
from functools import cache

import vosk
from rapidfuzz import fuzz, process

from bench.rig import model_folder
from bench.voices import RATE
from voicechase.speech.samples import as_pcm

CUTOFF = 80


@cache
def _recognizer():
    vosk.SetLogLevel(-2)
    return vosk.KaldiRecognizer(vosk.Model(str(model_folder())), RATE)


def transcripts(samples):
    recognizer, audio, results = _recognizer(), as_pcm(samples), []
    for start in range(0, len(audio), RATE // 2):
        if recognizer.AcceptWaveform(audio[start : start + RATE // 2]):
            results.append(recognizer.Result())
    return [text for result in [*results, recognizer.FinalResult()] if (text := json.loads(result)["text"])]


def matches(samples, sentences):
    found = (
        process.extractOne(text, sentences, scorer=fuzz.ratio, processor=str.lower, score_cutoff=CUTOFF)
        for text in transcripts(samples)
    )
    return [match[0] for match in found if match]


def assistant():
    import pyttsx3
    import sounddevice

    engine, blocks, recognizer = pyttsx3.init(), queue.Queue(), _recognizer()
    engine.setProperty("voice", "en-us")
    with sounddevice.RawInputStream(
        RATE, RATE // 10, None, 1, "int16", callback=lambda data, *_: blocks.put(bytes(data))
    ):
        print("Ready", file=sys.stderr, flush=True)
        engine.startLoop(False)
        while True:
            if recognizer.AcceptWaveform(blocks.get()) and (text := json.loads(recognizer.Result())["text"]):
                engine.say(text)
                engine.iterate()


if __name__ == "__main__":
    assistant()
