import re
from itertools import product

import pytest

import train_rephraser
from voicechase.language.parser import Manner
from voicechase.language.rephraser import weights


def test_the_weights_were_learned_from_these_phrasings():
    assert weights().stamp == train_rephraser.stamp(), "Run scripts/train_rephraser.py."


@pytest.mark.parametrize("system", ["escape", "challenge"])
def test_every_plain_form_is_one_command_with_any_of_its_optional_parts(request, system):
    scene = request.getfixturevalue(system).session.scene()
    for form in [form for form in weights().forms if form.system in ("", system)]:
        pieces = re.split(r"(\[.*?])", form.plain)
        parts = [[*piece[1:-1].split("|"), ""][:2] if "[" in piece else [piece] for piece in pieces]
        for chosen in product(*parts):
            text = re.sub("[{}]", "", "".join(chosen))
            assert [len(r.commands) for r in scene.parser.read(text, Manner.ADDRESSED, scene.context)] == [1], text


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("ted looks over his shoulder and dashes", "Ted dashes, speed 60."),
        ("bob is gonna floor it", "Bob dashes, speed 60."),
        ("bob is sprinting no wait alice is", "Alice dashes, speed 60."),
        ("alice attacks ted and bob shoots him", "Alice attacks Ted. Bob attacks Ted."),
        ("bob attacks ted and ted shoots him", "Bob attacks Ted. Ted attacks Bob."),
    ],
)
def test_own_words(escape, line, said):
    assert escape.say(line) == said


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("go ahead and knock nineteen off the skeleton's health", "the skeleton takes nineteen damage"),
        ("could you put Ted down as having forty hit points", "Ted has forty hit points"),
        ("Bob is a good six escape points behind Ted", "set Bob versus Ted to six"),
        ("Ted goes for a full sprint and Bob is going to hop up on a horse", "Ted dashes, Bob jumps on a horse"),
        ("five damage to Carol and three to Ted", "Carol takes five damage, Ted takes three damage"),
        ("Carol has 22 hit points and Ted has 18", "Carol has 22 hit points, Ted has 18 hit points"),
        ("a couple of kobolds pile in on the side of the pursuers", "two kobolds join the pursuers"),
    ],
)
def test_a_rephrasing_keeps_each_name_and_number_in_its_role(escape, line, plain):
    wanted = escape.say(plain), escape.chase
    escape.say("undo")
    assert (escape.say(line), escape.chase) == wanted


def test_rephrasing_knows_names_that_its_phrasings_do_not(gm):
    gm.say("new chase Sir Reginald is chasing Zoë and two goblins")
    gm.say("goblin 2 is going to spend its action sprinting", "Zoë's going to have to eat four points of damage")
    assert gm.of("goblin 2", "speed") == 60
    assert "Zoë takes 4" in gm.reply.said


@pytest.mark.parametrize(
    "line",
    [
        "carol avoids five damage",
        "is alice dashing",
        "can alice dash",
        "why alice dashes",
        "why can't alice hit carol for five",
        "alice dashes in a minute",
        "do you think carol takes five damage",
        "wait does carol take five damage",
        "that's a very dashing hat ted",
        "a crit would deal fourteen damage to the skeleton",
        "worst case bob takes seven damage",
        "i'm thinking about having alice dash",
        "in our old campaign bob took forty damage",
        "carol takes half of ten damage",
        "give carol five temporary hit points",
        "zarnak and bob put on a sprint",
        "alice really goes for the duoble dash",
        "bob will dash next round",
        "that's seven",
        "carol takes five damage from the fall plus five from the spikes",
    ],
)
def test_a_weak_or_qualified_likeness_changes_nothing(escape, line):
    escape.say("ted takes two damage")
    assert not escape.session.type(line).changed


def test_a_suggestion_waits_for_a_yes(escape):
    assert escape.is_refused("zarnak and bob put on a sprint").endswith("Did you mean: bob dashes?")
    assert escape.say("yes") == "Bob dashes, speed 60."


def test_a_suggestion_lapses_with_the_next_sentence(escape):
    escape.is_refused("zarnak and bob put on a sprint")
    assert "Did you mean" not in escape.is_refused("carol is poisoned")
    escape.is_refused("yes")


def test_a_denial_is_not_offered_back_as_a_command(escape):
    assert "Did you mean" not in escape.is_refused("carol never took five damage")


def test_a_pronoun_with_nobody_named_is_a_question(escape):
    assert escape.is_asked("she dashes") == "Who?"
    assert escape.say("Carol") == "Carol dashes, speed 60."
    assert escape.is_asked("bob shoots him") == "On whom?"


def test_an_attack_roll_needs_no_name_after_the_attack(escape):
    assert escape.is_asked("seventeen to hit") == "Who?"
    escape.say("bob attacks the skeleton")
    assert "hit" in escape.say("seventeen to hit")


def test_a_denied_dash_is_no_dash(escape):
    assert not escape.session.type("alice doesn't dash").changed
    escape.say("alice dashes", "alice isn't dashing after all")
    assert escape.of("alice", "speed") == 30


def test_the_end_of_one_command_is_not_taken_for_another(challenge):
    challenge.say("alice takes the lead and bob is going to help her out")
    assert challenge.of("bob", "status") == challenge.of("alice", "status") == challenge.of("ted", "status")


def test_a_name_that_is_also_a_word_is_not_guessed_at(gm):
    gm.say("new chase Alice and Will are chasing a wolf")
    for line in ("alice will be spending her action sprinting", "that will be another five points of damage"):
        assert not gm.session.type(line).changed
    assert gm.say("knock four off the wolf's health").startswith("The wolf takes 4.")


def test_a_long_line_in_another_language_is_refused(escape):
    assert escape.is_refused("lorem ipsum dolor sit amet " * 18).startswith("I did not understand.")


def test_why_can_follow_a_command(escape):
    escape.say("carol dashes", "next round and why")
    assert escape.chase["round"] == 2
