import json
import os
import resource
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from conftest import GameMaster, assert_one_sentence, objects, run

from bench.loopback import VOICECHASE, Program

TYPED = [*VOICECHASE, "--text", "--mute", "--json"]
START = ["new chase alice is chasing carol", "carol has 9000 hit points"]
FIXTURES = Path(__file__).parent / "saves"


def carol_hp(home):
    gm = GameMaster(home)
    assert gm.session.notices == []
    gm.say("summary")
    gm.session.close()
    return gm.of("carol", "hp")


def test_starting_again_resumes_with_a_recap():
    run("--text", "--mute", lines=[*START, "carol takes 5", "next round"])
    assert run("--text", "--mute").stdout.startswith("Welcome back. Round 2. Alice is level with Carol")


def test_a_kill_loses_no_acknowledged_change(home):
    run(*TYPED[3:], lines=START)
    chance = Random(1)
    for _ in range(8):
        program = Program(TYPED, None)
        program.type("carol takes 1\n" * 300)
        acknowledged = program.reply()
        time.sleep(chance.random() / 10)
        program.close()
        time.sleep(0.05)
        while not program.replies.empty():
            acknowledged = program.reply()
        assert acknowledged["chase"]["creatures"]["carol"]["hp"] - carol_hp(home) in (0, 1)


def test_two_copies_at_once(home):
    run(*TYPED[3:], lines=START)
    programs = [Program(TYPED, None) for _ in range(2)]
    for program in programs:
        program.type("carol takes 1\n" * 60)
    done = sum(program.reply()["changed"] for program in programs for _ in range(60))
    for program in programs:
        program.close()
    assert done > 100
    assert carol_hp(home) == 9000 - done


def test_a_full_disk_is_said_and_claims_no_change(home):
    run(*TYPED[3:], lines=START)

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (80_000, 80_000))

    replies = objects(run(*TYPED[3:], lines=["carol takes 1"] * 60, preexec_fn=limit_file_size))
    saved = sum(reply["changed"] for reply in replies)
    assert "cannot save" in replies[-1]["said"]
    assert replies[-1]["chase"]["creatures"]["carol"]["hp"] == carol_hp(home) == 9000 - saved


def test_a_read_only_folder_is_said_and_claims_no_change(home):
    run(*TYPED[3:], lines=START)
    for path in [*home.iterdir(), home]:
        path.chmod(0o555)
    # Root ignores permissions unless it gives that power up.
    prefix = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    result = subprocess.run([*prefix, *TYPED], input="carol takes 1\nsummary\n", capture_output=True, text=True)
    home.chmod(0o755)
    change, summary = objects(result)
    assert "read-only" in result.stderr
    assert (change["status"], change["changed"], summary["status"]) == ("refused", False, "done")
    assert summary["chase"]["creatures"]["carol"]["hp"] == 9000


@pytest.mark.parametrize("damage", [lambda data: b"not a database" * 99, lambda data: data[:5000]])
def test_a_damaged_save_is_kept_aside(home, damage):
    run(*TYPED[3:], lines=START)
    damaged = damage((home / "game.sqlite3").read_bytes())
    (home / "game.sqlite3").write_bytes(damaged)
    result = run(*TYPED[3:], lines=START)
    assert "kept it aside" in result.stderr
    assert (home / "damaged-1.sqlite3").read_bytes() == damaged
    assert carol_hp(home) == 9000


def test_damage_found_by_undo_keeps_the_game_going(home):
    run(*TYPED[3:], lines=[*START, "carol takes 1"])
    with closing(sqlite3.connect(home / "game.sqlite3", isolation_level=None)) as database:
        database.execute("UPDATE steps SET record = x'00' WHERE id = 2")
    gm = GameMaster(home)
    assert "kept it aside" in gm.session.type("undo").said
    gm.say("carol takes 1")
    assert gm.of("carol", "hp") == 8998


def test_a_newer_save_is_refused_and_untouched(home):
    run(*TYPED[3:], lines=START)
    with closing(sqlite3.connect(home / "game.sqlite3")) as database:
        database.execute("PRAGMA user_version = 999")
    before = (home / "game.sqlite3").read_bytes()
    assert_one_sentence(run(*TYPED[3:], lines=START), "newer")
    assert (home / "game.sqlite3").read_bytes() == before


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("format-*.sqlite3")))
def test_saves_of_every_release_open_whole(home, fixture):
    """The JSON beside each save is the chase after each of its steps."""
    home.mkdir()
    shutil.copy(fixture, home / "game.sqlite3")
    gm = GameMaster(home)
    assert gm.asks("list saved games") == "Saved games: the ford."
    for chase in reversed(json.loads(fixture.with_suffix(".json").read_text())):
        assert (gm.chase or {}).items() >= (chase or {}).items()
        gm.asks("why")
        gm.reply = gm.session.type("undo")
        assert gm.reply.changed
    assert gm.chase is None


def test_names_stay_text(home, tmp_path):
    names = "Rob\x1b[2J<b>*x*, Al') DROP TABLE steps"
    result = run(
        "--text",
        "--speak-to",
        tmp_path / "out.wav",
        lines=[
            "new chase Alice is chasing Bob",
            f"add {names} to the quarry",
            "save this as ../../x$(touch pwned)y",
            "summary",
        ],
        cwd=tmp_path,
    )
    assert "\x1b" not in result.stdout
    assert "DROP TABLE" in result.stdout
    assert sorted(path.name for path in tmp_path.rglob("*") if path.is_file()) == ["game.sqlite3", "out.wav"]
    assert r"\<b\>\*x" in run("log").stdout
