"""Whether phrases in a GM's own words come out as the command that they mean, and other remarks as nothing."""

import json
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import msgspec

from bench.accuracy import in_parallel
from bench.rig import Rig
from bench.voices import HELD_OUT_VOICES, TUNING_VOICES, padded, speak

FRESH = Path(__file__).with_name("fresh")
GRADES = ("right", "offered", "missed", "wrong")
CAST = "Alice and Bob are chasing Carol, Ted and the skeleton"
SETUPS = {
    "escape": [f"new chase {CAST}", "carol has 30 hit points", "ted has 30 hit points"],
    "challenge": [f"new challenge in a town {CAST}", "the players are the pursuers", "save this as start"],
}


class Outcome(NamedTuple):
    commands: list
    game: bytes | None
    """None if it did not change."""
    said: str


def outcome_of(rig, sentence):
    """Of a line or a clip. With no commands, the game and the words are those that follow a "yes" to any suggestion."""
    utterances = [rig.read(sentence)] if isinstance(sentence, str) else rig.utterances(sentence)
    before = msgspec.json.encode(rig.game)
    said = ["", *(rig.session.respond(utterance).said for utterance in utterances)][-1]
    if "Did you mean" in said:
        said = rig.session.type("yes").said
    after = msgspec.json.encode(rig.game)
    rig.reset()
    commands = [reading.commands for utterance in utterances[-1:] for reading in utterance.readings]
    return Outcome(commands, None if after == before else after.lower(), said)


def grade(said, plain):
    """Two wordings agree if they are the same commands, or make the same change, or get the same answer."""
    agree = said.commands == plain.commands or (said.game or said.said) == (plain.game or plain.said)
    if not said.commands:
        return "offered" if agree else "missed"
    return "right" if agree else "wrong" if said.game else "missed"


def rows_of(path):
    return [line.split(" | ") for line in path.read_text().splitlines() if line and line[0] != "#"]


def own_words(data, held_out):
    rigs = {system: Rig(setup) for system, setup in SETUPS.items()}
    seeds = [json.loads(line) for line in (data / "gm-phrases.jsonl").read_text().splitlines()]
    read = sum(len(rigs.get(seed["system"], rigs["escape"]).read(seed["say"]).readings) == 1 for seed in seeds)
    yield "gm-phrases.jsonl, read as exactly one meaning", f"{read} of {len(seeds)}", ""
    for title, name in (("Fresh phrases of that kind", "brief"), ("Fresh phrases, chatty or packed", "free")):
        grades = [
            grade(outcome_of(rigs[system], said), outcome_of(rigs[system], plain))
            for system, said, plain in rows_of(FRESH / f"{name}.txt")
        ]
        yield f"{title} ({len(grades)}, typed)", _shares(grades), ""
    remarks = [outcome_of(rigs[system], said) for system, said in rows_of(FRESH / "remarks.txt")]
    changes = sum(bool(remark.commands and remark.game) for remark in remarks)
    yield f"Fresh remarks that are no command ({len(remarks)}, typed)", f"{changes} changed the game", ""


def _grade_aloud(system, rows, voices):
    rig, grades = Rig(SETUPS[system]), []
    for (said, plain), voice in zip(rows, cycle(voices)):
        heard = outcome_of(rig, padded(speak(f"sidekick, {said.removeprefix('sidekick')}", voice)))
        grades.append(grade(heard, outcome_of(rig, plain)))
    return grades


def own_words_aloud(data, held_out):
    rows = rows_of(FRESH / "brief.txt")
    voices = HELD_OUT_VOICES if held_out else TUNING_VOICES
    jobs = [(system, [row[1:] for row in rows if row[0] == system], voices) for system in SETUPS]
    grades = [each for part in in_parallel(_grade_aloud, jobs) for each in part]
    yield f'Fresh phrases of that kind, after "sidekick" ({len(grades)}, synthetic)', _shares(grades), ""


def _shares(grades):
    return ", ".join(f"{100 * grades.count(each) / len(grades):.1f}% {each}" for each in GRADES)
