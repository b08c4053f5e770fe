"""`voicechase hear`: any hassil grammar, through the listening and matching code of play."""

import json
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Any

from voicechase.files.places import home
from voicechase.language.command import Utterance
from voicechase.language.grammar import Grammar, load_grammar
from voicechase.language.parser import Parser
from voicechase.language.scene import Scene
from voicechase.speech.listener import Listener
from voicechase.speech.model import check_model, default_model
from voicechase.speech.recognizer import Recognizer
from voicechase.speech.recording import open_recording, read_recording


def listener_for(grammar: Grammar, model: Path) -> Listener:
    """There is no context to hear a clip in, so every block is taken to fit."""
    context: dict[str, list[Any]] = {}
    for name, values in (item for block in grammar.blocks for item in block.requires.items()):
        context.setdefault(name, []).extend(values)
    scene = Scene(Parser(grammar, conversational=False), dict(context))
    return Listener(Recognizer(model), lambda: scene, "push")


def meaning(utterance: Utterance) -> dict[str, Any]:
    command = utterance.readings[0].commands[0] if utterance.readings else None
    slots = (
        {name: values[0] if len(values) == 1 else values for name, values in command.slots.items()} if command else {}
    )
    return {"heard": utterance.heard, "intent": command and command.intent, "slots": slots}


def run(options: Namespace) -> int:
    grammar = load_grammar([options.grammar])
    for clip in options.clips:
        open_recording(Path(clip)).close()
    model = check_model(options.model) if options.model else default_model(home(), partial(print, file=sys.stderr))
    listener = listener_for(grammar, model)
    for clip in options.clips:
        print(json.dumps({"file": clip} | meaning(listener.hear_whole(read_recording(Path(clip)))), default=str))
    return 0
