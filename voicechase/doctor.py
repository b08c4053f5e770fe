"""`voicechase doctor`: checks the model, the microphone, its level and the voice, and says what it finds."""

import queue
import time
from argparse import Namespace
from contextlib import closing, suppress

import numpy as np

from voicechase.files.places import home
from voicechase.problem import Problem
from voicechase.session.settings import FILE_NAME, Settings, read_settings
from voicechase.speech.model import check_model, default_model
from voicechase.speech.sound_card import LABELS, Kind, SoundCard, find_device
from voicechase.speech.speaker import Speaker, Speech
from voicechase.terminal import plain_line

LISTEN_SECONDS = 3
FAINT = 0.01
CLIPPING = 0.99


def level_fault(card: SoundCard) -> str:
    peak, until = 0.0, time.monotonic() + LISTEN_SECONDS
    while time.monotonic() < until:
        with suppress(queue.Empty):
            block = card.blocks.get(timeout=0.1)
            peak = peak if block.our_voice else max(peak, float(np.abs(block.samples).max()))
    if not peak:
        return "The microphone is completely silent, so unmute it, or choose another with --input-device."
    if peak < FAINT:
        return "The microphone is very faint, so move closer or raise its level."
    return "The microphone is overloaded, so lower its level." if peak > CLIPPING else ""


def run(options: Namespace) -> int:
    devices: dict[Kind, str | None] = {"input": options.input_device, "output": options.output_device}
    for kind, name in devices.items():
        if name is not None:
            find_device(name, kind)
    faults: list[str] = []
    settings = Settings()
    card = SoundCard(devices, faults.append)
    card.start()
    with closing(Speaker(card, faults.append)) as speaker:

        def say(text: str) -> None:
            print(plain_line(text))
            speaker.say(Speech(text, settings.rate, settings.volume, settings.voice))
            speaker.finish()

        try:
            settings = read_settings(home() / FILE_NAME)
        except Problem as problem:
            faults.append(str(problem))
        try:
            check_model(options.model) if options.model else default_model(home(), say)
            say("The speech model works.")
        except Problem as problem:
            faults.append(str(problem))
        for kind, name in devices.items():
            if card.works(kind):
                say(f"The {LABELS[kind]} is {find_device(name, kind)['name']}.")
        if card.works("input"):
            say("Say something now.")
            faults += filter(None, [level_fault(card)])
        for fault in list(dict.fromkeys(faults)):
            say(fault)
        if not faults:
            say("The level and the voice are good. All is well.")
    return 1 if faults else 0
