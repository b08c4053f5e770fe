import inspect
import re
from pathlib import Path

import pytest

import voicechase
from voicechase.core.binding import parameters
from voicechase.language.numbers import read_number, spell
from voicechase.language.parser import Manner
from voicechase.rules import RULEBOOK
from voicechase.session.desk import talk
from voicechase.session.vocabulary import game_grammar
from voicechase.session.wording import WORDING

BLOCKS = game_grammar().blocks
TABLES = [talk, RULEBOOK.common, *(system.moves for system in RULEBOOK.systems.values())]


@pytest.mark.parametrize("start", ["new chase", "new challenge in a town"])
def test_every_example_parses_as_its_own_intent(gm, start):
    gm.say(f"{start} Alice and Bob are chasing Carol, Ted and the skeleton", "the players are the pursuers")
    gm.say("save this as market chase")
    scene = gm.session.scene()
    for block in BLOCKS:
        if block.notes.example and block.fits(scene.context):
            manner = Manner.ADDRESSED if block.notes.addressed else Manner.OVERHEARD
            readings = scene.parser.read(block.notes.example, manner, scene.context)
            intents = [[command.intent for command in reading.commands] for reading in readings]
            assert intents == [[block.intent]], block.notes.example


def test_every_intent_has_a_move_and_every_move_a_sentence():
    moves = {name for table in TABLES for name in table}
    assert {block.intent for block in BLOCKS} ^ moves == {"retract", "load_party"}


def test_every_event_in_the_source_has_wording():
    source = "".join(path.read_text() for path in Path(voicechase.__file__).parent.rglob("*.py"))
    calls = r"\b(?:tell|tell_each|say|refusal|object_to|ask|event)\(\s*\"(\w+)\""
    assert set(re.findall(calls, source)) <= WORDING.keys()


def test_no_wording_is_defined_twice():
    kinds = [kind for system in RULEBOOK.systems.values() for kind in system.wording]
    assert len(kinds) == len(set(kinds))


def test_every_slot_that_a_sentence_may_leave_out_has_a_question():
    for block in BLOCKS:
        for move in (table[block.intent] for table in TABLES if block.intent in table and block.notes.incomplete):
            needed = [p.name for p in parameters(move.run) if p.default is inspect.Parameter.empty]
            assert {
                f"ask_{name}" for name in needed if name not in ("dice", "said", "report", "figure", "names")
            } <= WORDING.keys()


def test_numbers_read_back():
    for number in [*range(-120, 1200), 9999]:
        words = spell(number).split()
        assert read_number(words, 0) == (number, len(words))
