"""The real model on synthetic voices, through the listening code of `play --audio`."""

from itertools import cycle
from random import Random

import numpy as np
import pytest

from bench.rig import Rig, recognizer, shares
from bench.sentences import plain_tables, table
from bench.voices import TUNING_VOICES, padded, silence, speak
from voicechase.language.tree import Words, walk
from voicechase.session.vocabulary import game_grammar

ESCAPE = ["new chase Alice and Bob are chasing Carol, Ted and the skeleton", "the quarry have 90 hit points"]
REMARKS = """what if alice dashes|bob doesn't dash|did you say carol takes five damage|alice dashes if she can
ted was late again last week|who wants the last slice|I think the next round is mine|carol should have taken the bus
we could roll volley for forest|that skeleton is really creepy|bob is hitting the snacks pretty hard
harriet takes five damage"""


def clip(*parts, pause=0.5, voice="rms"):
    return padded(np.concatenate([piece for part in parts for piece in (speak(part, voice), silence(pause))]))


def play(rig, *sentences):
    """Each sentence meets the scene that the one before it left."""
    for sentence in sentences:
        rig.follow_the_game()
        replies = rig.hear(clip(sentence))
        assert [reply.status in ("done", "asked") for reply in replies] == [True], (sentence, replies)
    return replies[0]


def grades(setup, commands):
    rig = Rig(setup)
    pairs = zip(commands, cycle(TUNING_VOICES[:3]))
    return [rig.grade(text, lambda rig, t=text, v=voice: rig.hear(clip(t, voice=v)))[0] for text, voice in pairs]


def test_commands_are_heard():
    found = shares([grade for chase in plain_tables(False, 45)[:2] for grade in grades(*chase)])
    assert found["right"] >= 93
    assert found["wrong"] == 0


def test_invented_names_are_heard():
    names = ["Zarvok", "Quillith", "Thessaly", "Brannoc", "Ysolde", "Mordekai", "Fenwyn", "Ulgrim"]
    assert shares(grades(*table(names, "escape", 30, Random(1), only_named=True)))["right"] >= 85


def test_talk_is_ignored():
    rig = Rig(ESCAPE)
    for remark, voice in zip(REMARKS.replace("\n", "|").split("|"), cycle(TUNING_VOICES)):
        assert {reply.status for reply in rig.hear(clip(remark, voice=voice))} == {"ignored"}, remark


def test_every_grammar_word_can_be_heard():
    grammar = game_grammar()
    nodes = walk([*(t for block in grammar.blocks for t in block.templates), *grammar.lists.values()], grammar.lists)
    words = {word for node in nodes if isinstance(node, Words) for word in node.spoken.split()}
    assert [word for word in words if not recognizer().vocabulary.ways_to_hear(word)] == []


def test_words_that_the_model_lacks():
    rig = Rig(ESCAPE)
    reply = play(
        rig, "two kobolds join the quarry", "an owlbear joins the pursuers", "bob shoots kobold two with a shortbow"
    )
    assert reply.said == "Bob attacks kobold 2 with a shortbow."
    assert "owlbear" in reply.chase["creatures"]


@pytest.mark.parametrize(
    ("parts", "hp"),
    [
        (("carol takes twenty", "five damage"), 65),
        (("bob hits carol", "for seven"), 83),
        (("carol", "takes five"), 85),
        (("carol takes", "twelve damage"), 78),
    ],
)
def test_a_pause_inside_a_command_makes_one_right_change(parts, hp):
    replies = Rig(ESCAPE).hear(clip(*parts))
    assert [reply.chase["creatures"]["carol"]["hp"] for reply in replies if reply.changed] == [hp]


@pytest.mark.parametrize(
    ("rest", "dashing"), [("no wait, bob", {"bob"}), ("if she can", set()), ("bob dashes", {"alice", "bob"})]
)
def test_words_after_a_quick_reply_still_count(rest, dashing):
    creatures = Rig(ESCAPE).hear(clip("alice dashes", rest, pause=0.4))[-1].chase["creatures"]
    assert {name for name, creature in creatures.items() if creature["speed"] == 60} == dashing


@pytest.mark.parametrize("parts", [("ted takes four", "ever on his turn"), ("bob gives up", "sugar every winter")])
def test_a_gap_between_words_does_not_make_a_remark_a_command(parts):
    assert not any(reply.said for reply in Rig(ESCAPE).hear(clip(*parts, pause=0.13)))


@pytest.mark.parametrize("question", ["sidekick, can alice dash", "did carol take five damage"])
def test_a_spoken_question_is_not_heard_as_an_order(question):
    assert not any(reply.changed for reply in Rig(ESCAPE).hear(clip(question)))


def test_half_a_sentence_does_not_stand_when_the_whole_is_refused():
    first, last = Rig(ESCAPE).hear(clip("sidekick alice dashes", "and dave dashes", pause=0.4))
    assert first.changed
    assert last.said == "You had not finished, so I took it back. Dave is not in this chase."
    assert last.chase["creatures"]["alice"]["speed"] == 30


def test_wake_mode_needs_the_wake_word():
    rig = Rig(ESCAPE, "wake")
    assert not any(reply.changed for reply in rig.hear(clip("alice dashes")))
    assert play(rig, "sidekick, alice dashes").changed
    assert play(rig, "sidekick", "bob dashes").changed


def test_push_mode_needs_the_key():
    rig = Rig(ESCAPE, "push")
    assert not any(reply.changed for reply in rig.hear(clip("alice dashes")))
    rig.listener.address()
    assert play(rig, "alice dashes").changed


def test_sleep_and_wake():
    rig = Rig(ESCAPE)
    play(rig, "stop listening")
    assert [reply.status for reply in rig.hear(clip("alice dashes"))] == ["ignored"]
    assert play(rig, "sidekick wake up", "alice dashes").changed


def test_addressed_speech_is_answered_generously():
    rig = Rig(ESCAPE)
    assert "not in this chase" in rig.hear(clip("sidekick, dave dashes"))[0].said
    assert play(rig, "sidekick, alice dashes down the street").said == "Alice dashes, speed 60."


def test_own_words_are_heard_after_the_wake_word():
    assert play(Rig(ESCAPE), "sidekick, go ahead and knock twelve off ted's health").said == "Ted takes 12. 78 left."


def test_free_text_is_heard_in_the_open_vocabulary():
    rig = Rig(["new challenge in a town Alice is chasing Ted", "the players are the pursuers"])
    assert play(rig, "the reward is a letter from the queen").said == "The reward: a letter from the queen."


def test_a_name_can_be_taught_by_saying_it():
    rig = Rig(["new chase Alice is chasing Siobhan"])
    assert play(rig, "learn the name alice").status == "asked"
    rig.session.type("learn the name Siobhan")
    assert play(rig, "shiv on", "shiv on dashes").said == "Siobhan dashes, speed 60."


def test_an_escape_chase_through_audio_alone():
    reply = play(
        Rig([]),
        "new chase, alice and marcus are chasing carol and a goblin",
        "carol has twelve hit points",
        "forest volley I rolled twelve",
        "the quarry runs",
        "marcus hits the goblin for seven",
        "carol rolled nineteen for stealth",
        "the pursuers rolled ten for perception",
        "next round",
    )
    assert [creature["status"] for creature in reply.chase["creatures"].values()][2:] == ["escaped", "caught"]


def test_a_challenge_through_audio_alone():
    reply = play(
        Rig([]),
        "new challenge in a small market, alice and marcus are chasing carol and ted",
        "the players are the pursuers",
        "the reward is a bag of gold",
        "marketplace event I rolled a three",
        "alice rolled eleven against difficulty six",
        "carol rolled nine",
        "next round",
        "alice succeeds with an effect of eight",
    )
    assert reply.chase["winner"] == "pursuers"
    assert "bag of gold" in reply.said
