"""Whether typed phrases in a GM's own words come out as the command that they mean."""

import json
from pathlib import Path

from bench.rig import Rig

CAST = "Alice and Bob are chasing Carol, Ted and the skeleton"
SETUPS = {
    "escape": [f"new chase {CAST}", "carol has 30 hit points", "ted has 30 hit points"],
    "challenge": [f"new challenge in a town {CAST}", "the players are the pursuers", "save this as start"],
}


def _reading(rig, text):
    return rig.session._understanding.read(text).readings


def _outcome(rig, text):
    """The game after a change, or else the commands that were read."""
    commands = [reading.commands for reading in _reading(rig, text)]
    reply = rig.session.type(text)
    game = rig.session._desk.game
    rig.reset()
    return reply.changed, game if reply.changed else reply.said if reply.status == "done" else commands


def own_words(data, held_out):
    rigs = {system: Rig(setup) for system, setup in SETUPS.items()}
    seeds = [json.loads(line) for line in (data / "gm-phrases.jsonl").read_text().splitlines()]
    read = sum(len(_reading(rigs.get(seed["system"], rigs["escape"]), seed["say"])) == 1 for seed in seeds)
    yield "gm-phrases.jsonl, read as exactly one meaning", f"{read} of {len(seeds)}", ""
    rows = [
        line.split(" | ")
        for line in Path(__file__).with_name("fresh_phrases.txt").read_text().splitlines()
        if line[0] != "#"
    ]
    outcomes = [(_outcome(rigs[system], said), _outcome(rigs[system], plain)) for system, said, plain in rows]
    right = sum(said == plain for said, plain in outcomes)
    wrong = sum(said != plain and said[0] for said, plain in outcomes)
    yield (
        "Fresh phrases that do what their plain form does",
        f"{right} of {len(rows)}; {wrong} changed something else",
        "",
    )
