import pytest
from conftest import GameMaster, assert_one_sentence, objects, run

from voicechase.problem import Problem

CLEAN = "name,speed,hp,stealth,weapon\nÉowyn,35,20,3,longbow\nO'Brien,25,31,-1,\n"
VARIANTS = {
    "clean.csv": CLEAN.encode(),
    "marked.csv": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "wide.txt": CLEAN.replace(",", "\t").encode("utf-16"),
    "untidy.csv": "My party;;\n\n NAME ; Speed (ft) ;Hit Points;Stealth Bonus;Weapon;Class\n"
    "Éowyn ; 35 ft;20;+3;Long bow;fighter\n;;;\nO'Brien;25ft.;31.0;−1;;\n".encode(),
    "list.toml": """[[character]]\nname = "Éowyn"\nspeed = "35 ft"\nHP = 20\nstealth = 3\nweapon = "Longbow"
[[character]]\nname = "O'Brien"\nspeed = 25\nhit-points = 31\nstealth = -1\n""".encode("utf-8-sig"),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_party_files_as_people_save_them(gm, tmp_path, name):
    (tmp_path / name).write_bytes(VARIANTS[name])
    assert gm.session.load_party(tmp_path / name).said.startswith("Loaded Éowyn and O'Brien.")
    gm.say("new chase a wolf is chasing the party")
    assert gm.chase["creatures"]["éowyn"] == {"side": "quarry", "status": "running", "hp": 20, "speed": 35}
    assert gm.asks("what is o'brien's stealth") == "O'Brien has minus 1 Stealth."
    assert "longbow" in gm.asks("who can eowyn hit")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no header row"),
        (b"name,speed\n", "no characters"),
        (b"name,speed\nAlice,fast\n", "row 2: speed must be a whole number"),
        (b"name,speed\n,30\n", "row 2 has no name"),
        (b"name\nAlice\nalice\n", "repeats the name"),
        (b"name,con\nAlice,14\n", "Constitution|con"),
        (b"name,speed\nAlice,30,5\n", "more cells"),
        ("name\nÉowyn\n".encode("cp1252"), "UTF-8"),
        pytest.param(b"name\n" + b"x" * 2_000_000, "1 megabyte", id="huge"),
    ],
)
def test_bad_party_files_name_the_cause(gm, tmp_path, content, message):
    (tmp_path / "party.csv").write_bytes(content)
    with pytest.raises(Problem, match=message):
        gm.session.load_party(tmp_path / "party.csv")


def test_loading_the_party_again_heals_nobody(gm, tmp_path):
    (tmp_path / "party.csv").write_text(CLEAN)
    gm.session.load_party(tmp_path / "party.csv")
    gm.say("new chase a wolf is chasing the party", "eowyn takes 5")
    assert gm.session.load_party(tmp_path / "party.csv").chase["creatures"]["éowyn"]["hp"] == 15


def test_a_missing_party_file_is_one_sentence(tmp_path):
    assert_one_sentence(run("--text", "--mute", "--party", tmp_path / "nobody.csv"), "nobody.csv")


def test_edited_settings(home):
    home.mkdir()
    (home / "settings.toml").write_bytes('Rate = "300"\r\nDETAIL = " Brief "\r\n'.encode("utf-8-sig"))
    settings = GameMaster(home).session.settings
    assert (settings.rate, settings.detail) == (300, "brief")


def test_broken_settings_are_named_and_kept(home):
    home.mkdir()
    (home / "settings.toml").write_text("rate = 9000\n")
    gm = GameMaster(home)
    assert "settings.toml, rate" in gm.session.notices[0]
    assert "not be remembered" in gm.say("speak faster")
    assert (home / "settings.toml").read_text() == "rate = 9000\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_typed_scripts_as_people_save_them(tmp_path, encoding):
    script = tmp_path / "script.txt"
    script.write_bytes("# tonight\r\n  New chase: Zoë is chasing Bob.\r\n\r\nZOË DASHES".encode(encoding))
    with script.open("rb") as lines:
        replies = objects(run("--text", "--mute", "--json", lines=None, stdin=lines))
    assert [reply["said"] for reply in replies] == ["Zoë is chasing Bob.", "Zoë dashes, speed 60."]
