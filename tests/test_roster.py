import pytest
from conftest import GameMaster


@pytest.mark.parametrize(
    ("names", "keys"),
    [
        ("carol ted and the skeleton", ["carol", "ted", "skeleton"]),
        ("three wolves and a dire wolf", ["wolf 1", "wolf 2", "wolf 3", "dire wolf"]),
        ("Éowyn, O'Brien and Mary Jane", ["éowyn", "o'brien", "mary jane"]),
        ("sir reginald and Grog the Mighty", ["sir reginald", "grog the mighty"]),
        ("Hunter, Dash and Will", ["hunter", "dash", "will"]),
        ("two smugglers and the bandit captain", ["smuggler 1", "smuggler 2", "bandit captain"]),
        ("T H O R A K", ["thorak"]),
    ],
)
def test_names(gm, names, keys):
    gm.say(f"new chase Alice is chasing {names}")
    assert list(gm.chase["creatures"]) == ["alice", *keys]
    for key in keys:
        gm.say(f"{key} dashes")
        assert gm.reply.changed
        assert gm.of(key, "speed") >= 60


def test_creatures_bring_their_figures(gm):
    gm.say("new chase an owlbear is chasing twelve kobolds", "kobold 12 takes 2")
    assert [gm.of("owlbear", "speed"), gm.of("owlbear", "hp")] == [40, 59]
    assert [gm.of(f"kobold {number}", "hp") for number in (1, 2, 12)] == [5, 5, 3]


def test_one_of_several_is_a_question(gm):
    gm.say("new chase alice is chasing a goblin", "a goblin joins the quarry")
    assert gm.is_asked("the goblin takes 3") == "Goblin 1 or goblin 2?"
    gm.say("two")
    assert [gm.of("goblin 1", "hp"), gm.of("goblin 2", "hp")] == [7, 4]


@pytest.mark.parametrize(
    ("group", "dashing"),
    [
        ("the pursuers", {"alice", "bob"}),
        ("everyone but Bob", {"alice", "carol", "ted", "skeleton"}),
        ("Alice and Ted", {"alice", "ted"}),
        ("all the quarry except the skeleton", {"carol", "ted"}),
    ],
)
def test_groups(escape, group, dashing):
    escape.say(f"{group} dash")
    assert {name for name, creature in escape.chase["creatures"].items() if creature["speed"] == 60} == dashing


def test_nicknames_spelling_and_renaming(escape):
    escape.say("ted's nickname is Teddy", "carol is spelled K A R A", "rename bob to Robert")
    escape.say("teddy, kara and robert dash")
    assert [escape.of(name, "speed") for name in ("ted", "kara", "robert")] == [60, 60, 60]
    escape.is_refused("rename alice to teddy")


def test_similar_names_get_a_warning(gm):
    assert "Kara and Cara sound alike" in gm.say("new chase Kara is chasing Cara")
    assert "sound alike" not in gm.say("add Bob to the quarry")


def test_the_party_is_remembered_between_evenings(home):
    GameMaster(home).say("the party is Alice and Bob", "alice has 20 hit points and speed 35")
    gm = GameMaster(home)
    gm.say("new chase the party is chasing a wolf", "alice takes 5", "new chase a wolf is chasing the party")
    assert gm.chase["creatures"]["alice"] == {"side": "quarry", "status": "running", "hp": 20, "speed": 35}


def test_removing_and_bringing_back(escape):
    escape.say("take ted out of the chase")
    assert "ted" not in escape.chase["escape_points"]["alice"]
    escape.say("bring ted back in")
    assert "ted" in escape.chase["escape_points"]["alice"]


def test_turn_order(escape):
    escape.say("the order is carol, alice, ted, bob", "ted surrenders")
    assert escape.asks("whose turn is it") == "Carol's turn."
    assert escape.say("next turn", "alice is done") == "Bob's turn."
    assert escape.say("next turn", "next turn").endswith("Round 2. Carol's turn.")


def test_plain_dice_change_nothing(gm):
    assert gm.asks("roll a d twenty with advantage").startswith("A d 20 with advantage: ")
    assert len({gm.asks("roll 3d6+2") for _ in range(10)}) > 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("500 goblins join the quarry", "1 to 100 creatures"),
        (f"add {'X' * 41} to the quarry", "at most 40"),
        ("carol takes 123456", "up to 9999"),
        ("carol takes 2.5", "whole numbers"),
        pytest.param("alice dashes " * 1000, "500 characters", id="long line"),
    ],
)
def test_limits(escape, line, message):
    assert message in escape.is_refused(line)
