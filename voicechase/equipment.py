"""The recordings, devices and voice that `play` is asked for. Imports are late, so that `--text` starts at once."""

from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from voicechase.problem import Problem

if TYPE_CHECKING:
    from voicechase.speech.sound_card import Kind, SoundCard
    from voicechase.speech.speaker import Speaker

Report = Callable[[str], None]


def check_sources(options: Namespace) -> None:
    if options.audio:
        from voicechase.speech.recording import open_recording

        for path in options.audio:
            open_recording(path).close()
            if options.speak_to and options.speak_to.exists() and path.samefile(options.speak_to):
                raise Problem(f"{path.name} is a recording to listen to, so I will not speak into it.")
    if options.speak_to and options.speak_to.suffix.lower() != ".wav":
        raise Problem("The file for --speak-to must end in .wav.")
    if options.model and not options.text:
        from voicechase.speech.model import check_model

        check_model(options.model)


def open_sound(
    options: Namespace, report: Report, report_unspoken: Report
) -> tuple["SoundCard | None", "Speaker | None"]:
    card = speaker = None
    devices: dict[Kind, str | None] = {}
    if not (options.text or options.audio):
        devices["input"] = options.input_device
    if not (options.mute or options.speak_to):
        devices["output"] = options.output_device
    if devices:
        from voicechase.speech.sound_card import SoundCard, find_device

        for kind, name in devices.items():
            if name is not None:
                find_device(name, kind)
        card = SoundCard(devices, report)
    if destination := options.speak_to or (card if "output" in devices else None):
        from voicechase.speech.speaker import Speaker

        speaker = Speaker(destination, report_unspoken)
    if card:
        card.start()
    return card, speaker
