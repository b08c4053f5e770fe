"""Random play, with commands drawn from the grammar itself."""

import re
import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.sampler import sample_sentence
from voicechase.log import markdown
from voicechase.session.session import Session

CAST = "Alice and Bob are chasing Carol, Ted and the skeleton"
STARTS = {
    "escape": [f"new chase {CAST}", "everyone has 60 hit points"],
    "challenge": [f"new challenge in a city {CAST}", "the players are the pursuers", "everyone has 60 hit points"],
}
LEAVING = {"new_chase", "new_challenge", "state_cast", "use_system", "start_lesson", "load_game", "end_chase"}


def started(home, lines):
    session = Session(home, seed=1)
    for line in lines:
        reply = session.type(line)
        assert reply.status != "refused", reply.said
    return session, reply


def random_play(session, seed, length, avoid=LEAVING):
    chance = Random(seed)
    for _ in range(length):
        scene = session.scene()
        blocks = [b for b in scene.parser.grammar.blocks if b.fits(scene.context) and b.intent not in avoid]
        line = "next round" if chance.random() < 0.1 else sample_sentence(chance.choice(blocks), scene.parser, chance)
        yield session.type(line)


@pytest.mark.parametrize("system", STARTS)
@pytest.mark.parametrize("seed", range(12))
def test_invariants(home, system, seed):
    session, last = started(home, STARTS[system])
    for reply in random_play(session, seed, 150, LEAVING | {"undo", "redo", "undo_round", "correct"}):
        assert "damaged" not in reply.said
        assert not re.search(r"[{}\[\]|]|None|\.\.| \.|\bsecret\b.*\bsecret\b.*\bnull", reply.said), reply
        assert reply.said or reply.signal == "hush", reply
        assert reply.changed or reply.chase == last.chase, reply
        assert not (reply.changed and reply.status == "refused")
        chase = reply.chase
        assert all(gap >= 0 for row in chase.get("escape_points", {}).values() for gap in row.values())
        assert 0 <= chase.get("challenge_points", 0) <= chase.get("goal", 0)
        if reply.changed and (chase["over"] or seed % 2):
            assert session.type("undo").chase == last.chase, reply
            if chase["over"]:
                continue
            assert session.type("redo").chase == chase
        last = reply


@pytest.mark.parametrize("seed", range(6))
def test_points_move_at_most_one_a_round(home, seed):
    session, last = started(home, STARTS["escape"])
    chance, at_start = Random(seed), last.chase
    lines = ["{} dashes", "{} is hasted", "{} is slowed", "compare speeds", "carol tries to hide", "next round"]
    for _ in range(80):
        chase = session.type(chance.choice(lines).format(chance.choice(["alice", "bob", "carol", "ted"]))).chase
        for pursuer, row in chase["escape_points"].items():
            assert all(abs(gap - at_start["escape_points"][pursuer][quarry]) <= 1 for quarry, gap in row.items())
        at_start = chase if chase["round"] > at_start["round"] else at_start


@pytest.mark.parametrize("seed", range(6))
def test_one_attempt_a_side_a_round(home, seed):
    session, _ = started(home, STARTS["challenge"])
    chance, attempts = Random(seed), []
    for _ in range(60):
        name = chance.choice(["alice", "bob", "carol", "ted"])
        line = chance.choice([f"{name} rolled 7", f"{name} fails", f"{name} takes the lead", "next round"])
        reply = session.type(line)
        if reply.status == "done" and ("rolled" in line or "fails" in line):
            attempts.append((reply.chase["round"], reply.chase["creatures"][name]["side"]))
    assert len(attempts) == len(set(attempts)) > 5


@pytest.mark.parametrize("system", STARTS)
@pytest.mark.parametrize("seed", range(8))
def test_no_secret_is_ever_spoken(home, system, seed):
    """Carol's figures are numbers that nothing else in the game can come to."""
    figures = ["7777 hit points", "speed 913", "armour class 49", "plus 39 stealth", "action score 97"]
    lines = [*STARTS[system], "make carol secret", *(f"carol has {figure}" for figure in figures), "full detail"]
    lines += ["on round 999 the zeppelin lands, drawback to everything"] * (system == "challenge")
    session, _ = started(home, lines)
    said = [session.type(line).said for line in ("undo", "undo", "redo two", "why", "what did you hear", "repeat")]
    revealing = LEAVING | {"set_secret", "undo", "undo_round", "correct", "set_figure", "hit_points_left", "drop"}
    for reply in random_play(session, seed, 120, revealing):
        said += [reply.said, session.type("why").said]
        if reply.chase["over"] or reply.chase["creatures"].get("carol", {}).get("status") != "running":
            said.append(session.type("undo").said)
    store = session._desk.store
    said += markdown([step for _, step in store.story(store.cursor)][::-1])
    secret = r"\b(7[67]\d\d|913|1826|2739|456|plus 39|class,? 49|Score (9[6-9]|10\d)|2\d d 6|999)\b|zeppelin"
    assert [line for line in said if re.search(secret, line)] == []


@pytest.mark.parametrize(
    ("cast", "most"),
    [(CAST, 35), ("Alice, Bob, Gwen, Hector, Nadia and Pete are chasing Carol, Ted, Mei, 4 wolves and 5 goblins", 60)],
)
@pytest.mark.parametrize("seed", range(8))
def test_summaries_are_short(home, cast, most, seed):
    session, reply = started(home, [f"new chase {cast}"])
    chance = Random(seed)
    names = list(reply.chase["creatures"])
    for _ in range(6):
        for name in chance.sample(names, len(names) // 2):
            session.type(chance.choice([f"{name} dashes", f"{name} takes 3", f"{name} is slowed this round"]))
        for line in ("next round", "summary"):
            said = session.type(line).said
            assert len(said.split()) <= most, said


@given(
    st.lists(
        st.text(max_size=60) | st.from_regex(r"(add|new chase|carol takes|save as) .{1,20}( to the quarry)?"),
        max_size=8,
    )
)
def test_any_text_gets_a_reply(lines):
    with tempfile.TemporaryDirectory() as home:
        session, _ = started(Path(home), STARTS["escape"])
        for line in lines:
            reply = session.type(line)
            assert reply.said
            assert "damaged" not in reply.said
        session.close()
