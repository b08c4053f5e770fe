import pytest
from conftest import GameMaster

from voicechase.session.guidance import LESSON


def dashing(gm):
    return {name for name, creature in gm.chase["creatures"].items() if creature["speed"] > 30}


@pytest.mark.parametrize(
    ("line", "who"),
    [
        ("Alise dashes", {"alice"}),
        ("Okay, um, ALICE dashes!", {"alice"}),
        ("Alice dashes, no wait, Bob", {"bob"}),
        ("Ted, I mean Carol, dashes", {"carol"}),
        ("alice dashes and then bob sprints", {"alice", "bob"}),
        ("bob dashes down the alley", {"bob"}),
    ],
)
def test_ways_to_say_it(escape, line, who):
    escape.say(line)
    assert dashing(escape) == who


@pytest.mark.parametrize(
    "line",
    [
        "what if alice dashes",
        "alice dashes if she can",
        "alice might dash",
        "carol almost takes five damage",
        "don't end the round",
        "alice bashes",
        "alice dashes next round",
    ],
)
def test_doubts_and_rhymes_change_nothing(escape, line):
    escape.is_refused(line)


def test_a_tie_is_a_question(gm):
    gm.say("new chase Mara and Mira are chasing Bob")
    assert gm.is_asked("Mora dashes") == "Mara or Mira?"
    gm.say("Mira")
    assert dashing(gm) == {"mira"}


def test_a_new_command_drops_a_question(escape):
    escape.is_asked("roll volley")
    escape.say("alice dashes")
    escape.is_refused("forest")


def test_one_breath_is_all_or_nothing_and_one_undo(escape):
    escape.is_refused("alice dashes and forest volley i rolled 40")
    escape.say("alice dashes and bob dashes", "undo")
    assert dashing(escape) == set()


def test_undo_and_redo_go_to_any_depth(gm):
    states = [None]
    for line in ["new chase alice is chasing carol", *["carol takes 1", "next round"] * 30]:
        gm.say(line)
        states.append(gm.chase)
    for state in reversed(states[:-1]):
        gm.say("undo")
        assert gm.chase == state
    gm.is_refused("undo")
    gm.say("redo 61")
    assert gm.chase == states[-1]


def test_back_to_the_start_of_the_round(escape):
    escape.say("the skeleton takes 1", "next round", "alice dashes", "the skeleton takes 1", "bob dashes", "undo two")
    assert (dashing(escape), escape.of("skeleton", "hp")) == ({"alice"}, 12)
    escape.say("back to the start of the round")
    assert (dashing(escape), escape.chase["round"]) == (set(), 2)


def test_corrections(escape):
    escape.say(
        "the quarry have 30 hit points", "bob hits carol for five", "no, I said Ted", "that should have been nine"
    )
    assert [escape.of("carol", "hp"), escape.of("ted", "hp")] == [30, 21]
    escape.say("alice dashes", "no I said bob dashes")
    assert dashing(escape) == {"bob"}


def test_a_corrected_name_does_not_reroll(escape):
    escape.say("the quarry have 900 hit points", "10 d 20 on carol")
    left = escape.of("carol", "hp")
    escape.say("no, I said Ted")
    assert [escape.of("carol", "hp"), escape.of("ted", "hp")] == [900, left]


def test_repeat_earlier_and_what_was_heard(escape):
    first, second = escape.say("alice dashes"), escape.say("bob dashes")
    assert escape.asks("what did you hear") == "I heard: bob dashes."
    assert [escape.asks("repeat that"), escape.asks("previous reply")] == [second, first]


def test_a_player_s_own_view(escape):
    escape.say("alice dashes", "the skeleton takes 3", "set alice versus carol to 2")
    escape.is_asked("where am I")
    assert "2 behind Carol" in escape.say("alice")
    assert "Carol at range" in escape.asks("who can I hit")
    assert "already dashing" in escape.asks("what can I do")
    assert escape.asks("what changed since my turn").startswith("The skeleton takes 3")


def test_speech_settings_are_remembered(gm, home):
    gm.say("speak at 400 words a minute", "speak faster", "a bit louder", "another voice", "brief replies")
    settings = GameMaster(home).session.settings
    assert (settings.rate, settings.volume, settings.voice, settings.detail) == (425, 85, 1, "brief")


def test_detail_levels(escape):
    escape.say("carol dashes", "set bob versus ted to 4")
    lengths = []
    for detail in ("brief", "normal", "full"):
        lengths.append(len(escape.say(f"{detail} detail", "next round")))
        escape.say("undo")
    assert lengths == sorted(set(lengths))


def test_narration_varies_and_keeps_every_fact(escape):
    plain = escape.say("the skeleton takes 2")
    told = {escape.say("narration on", "undo", "the skeleton takes 2") for _ in range(4)}
    assert len(told) > 1
    assert all(said.startswith(plain) and said != plain for said in told)


def test_games_by_name(escape):
    escape.say("alice dashes", "save this as Market Chase", "new chase gwen is chasing a wolf")
    escape.is_refused("save this as market chase")
    assert escape.asks("list saved games") == "Saved games: Market Chase."
    escape.say("load market chase")
    assert dashing(escape) == {"alice"}
    escape.say("undo")
    assert "gwen" in escape.chase["creatures"]


def test_help_fits_the_moment(gm):
    assert "new chase" in gm.asks("help")
    gm.say("new chase alice is chasing bob", "set volleys to 3")
    assert "the quarry runs" in gm.asks("help")
    assert "Carol tries to hide" in gm.asks("help with hiding")


def test_the_lesson_plays_a_chase_and_leaves_the_game_alone(escape):
    before = escape.chase
    said = escape.say("teach me to play")
    for _ in LESSON:
        said = escape.say(said.rpartition(": ")[2])
    assert "The goblin is caught" in said
    assert "lesson is over" in said
    assert escape.chase == before
