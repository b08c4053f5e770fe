"""The command line."""

import argparse
import io
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from voicechase.problem import Problem
from voicechase.terminal import plain_line

COMMANDS = {"play": "app", "hear": "hear", "doctor": "doctor", "log": "log"}
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message[0].upper()}{message[1:]}; see {self.prog} --help.")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser("voicechase", description="An offline voice sidekick for tabletop chases.")
    commands = parser.add_subparsers(dest="command")
    play = commands.add_parser("play", help="run a chase by voice and keyboard (the default)")
    source = play.add_mutually_exclusive_group()
    source.add_argument("--text", action="store_true", help="take typed lines only; needs no model or microphone")
    source.add_argument("--audio", nargs="+", type=Path, metavar="FILE", help="listen to recordings instead")
    sink = play.add_mutually_exclusive_group()
    sink.add_argument("--mute", action="store_true", help="make no sound")
    sink.add_argument("--speak-to", type=Path, metavar="FILE.wav", help="speak into a file")
    play.add_argument("--json", action="store_true", help="print one JSON object for each utterance")
    play.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    play.add_argument("--listen", choices=["open", "wake", "push"], default="open", help="when to listen")
    play.add_argument("--party", type=Path, metavar="FILE", help="load characters from CSV or TOML")
    play.add_argument("--events", type=Path, metavar="FILE", action="append", default=[], help="offer an event file")
    hear = commands.add_parser("hear", help="run recordings through any hassil grammar")
    hear.add_argument("--grammar", type=Path, required=True, metavar="FILE.yaml")
    hear.add_argument("clips", nargs="+", metavar="CLIP")
    doctor = commands.add_parser("doctor", help="check the model, the microphone and the voice")
    log = commands.add_parser("log", help="print the chase as Markdown")
    log.add_argument("--all", action="store_true", help="every chase of the game, not only the latest")
    for command in (play, hear, doctor):
        model = os.environ.get("VOICECHASE_MODEL") or None
        command.add_argument("--model", type=Path, default=model, metavar="DIR", help="a Vosk model folder")
    for command in (play, doctor):
        for kind in ("input", "output"):
            command.add_argument(f"--{kind}-device", metavar="DEVICE", help="a number, or part of a name")
    return parser


def main() -> NoReturn:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "play")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        options = _parser().parse_args(arguments)
        status = import_module(f"voicechase.{COMMANDS[options.command]}").run(options)
    except Problem as problem:
        print(plain_line(str(problem)), file=sys.stderr)
        status = 2
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BrokenPipeError:
        status = 0
    with suppress(OSError):
        sys.stdout.flush()
    # Every change is already saved, and PortAudio's exit handler hangs when the sound server has frozen.
    os._exit(status)
