from collections import Counter
from itertools import product

import pytest

from voicechase.core.dice import Dice
from voicechase.rules.escape_points.volleys import TERRAIN_DICE


def points(gm, pursuer, quarry):
    return gm.chase["escape_points"].get(pursuer, {}).get(quarry)


def test_worked_chase(escape):
    gm = escape
    gm.say("bob has speed 25", "bob has a longbow", "carol has 12 hit points", "ted has speed 25 and 9 hit points")
    gm.say("all the quarry and alice dash", "compare speeds")
    assert gm.chase["escape_points"] == {
        "alice": {"carol": 0, "ted": 0, "skeleton": 0},
        "bob": {"carol": 1, "ted": 1, "skeleton": 1},
    }
    gm.say("ted takes nine", "the skeleton takes six", "carol rolled 17 for stealth", "bob rolled 9 for perception")
    said = gm.say("the skeleton rolled 9 for stealth", "next round")
    assert "Bob loses Carol. The skeleton is still seen." in said
    assert gm.of("ted", "status") == "caught"
    assert gm.chase["escape_points"] == {"alice": {"carol": 0, "skeleton": 0}, "bob": {"skeleton": 1}}

    gm.say("same as last round", "compare speeds")
    assert "disadvantage" not in gm.say("bob shoots the skeleton")
    gm.say("the skeleton rolled 6 for stealth", "bob rolled 12 for perception", "next round")
    assert points(gm, "bob", "skeleton") == 2

    gm.say("same as last round", "compare speeds")
    assert "disadvantage" in gm.say("bob shoots the skeleton")
    gm.say("the skeleton takes eight", "next round")
    assert gm.of("skeleton", "status") == "caught"

    gm.say("carol dashes", "carol rolled 19 for stealth", "alice rolled 11 for perception", "next round")
    assert (gm.of("carol", "status"), gm.chase["over"], gm.chase["round"]) == ("escaped", True, 4)


def test_points_move_by_one_and_never_below_zero(escape):
    escape.say("carol has speed 200", "ted has speed 5", "set bob versus ted to 4", "compare speeds")
    assert [points(escape, "alice", "carol"), points(escape, "alice", "ted"), points(escape, "bob", "ted")] == [1, 0, 3]


def test_points_move_once_a_round(escape):
    escape.say("carol dashes", "compare speeds")
    assert "already" in escape.is_refused("compare speeds")
    escape.say("nobody hides this round", "next round")
    assert points(escape, "alice", "carol") == 1


def test_a_latecomer_copies_the_farthest_ally(escape):
    escape.say("set bob versus the quarry to 3", "set bob versus ted to 5", "add thorin to the pursuers")
    assert escape.chase["escape_points"]["thorin"] == {"carol": 3, "ted": 5, "skeleton": 3}
    escape.say("a wolf joins the quarry")
    assert [points(escape, name, "wolf") for name in ("alice", "bob", "thorin")] == [0, 5, 5]


@pytest.mark.parametrize(
    ("lines", "speed"),
    [
        ([], 30),
        (["carol dashes", "carol dashes"], 60),
        (["carol double dashes"], 90),
        (["carol uses cunning action to dash"], 60),
        (["carol dashes", "carol dashes as a bonus action"], 90),
        (["carol is hasted", "carol dashes"], 120),
        (["carol is slowed"], 15),
        (["carol is slowed", "carol is in difficult terrain"], 7),
        (["carol is hasted", "carol gets ten extra feet of speed"], 80),
        (["carol loses 10 feet of speed"], 20),
        (["bob grapples carol", "carol dashes"], 0),
        (["carol is grappled", "carol breaks free"], 30),
        (["carol jumps on a horse"], 60),
        (["carol is on a pony speed 40", "carol dismounts"], 30),
        (["carol dashes", "carol stops dashing"], 30),
        (["set carol's exhaustion to 2"], 15),
        (["set carol's exhaustion to 5"], 0),
    ],
)
def test_speed(escape, lines, speed):
    escape.say("summary", *lines)
    assert (escape.of("carol", "speed"), escape.of("carol", "status")) == (speed, "running")


def test_a_second_dash_is_called_out(escape):
    assert "still one dash" in escape.say("alice dashes", "alice dashes")


def test_a_dash_lasts_a_round_and_a_standing_order_until_cancelled(escape):
    escape.say("alice dashes", "bob keeps dashing", "next round")
    assert [escape.of("alice", "speed"), escape.of("bob", "speed")] == [30, 60]
    escape.say("bob stops dashing", "next round")
    assert escape.of("bob", "speed") == 30


def test_effects_run_out_aloud(escape):
    assert "Haste" not in escape.say("alice is hasted for two rounds", "next round")
    assert "Haste ends for Alice" in escape.say("next round")
    assert escape.of("alice", "speed") == 30


def test_damage_without_hit_points_is_tallied(escape):
    assert "No hit points are set: 9 damage" in escape.say("carol takes 4", "carol takes 5")
    assert escape.of("carol", "status") == "running"


def test_healing_stops_at_the_maximum_and_frees_the_fallen(escape):
    escape.say("the skeleton takes 20", "the skeleton heals 50")
    assert (escape.of("skeleton", "hp"), escape.of("skeleton", "status")) == (13, "running")


def test_rolled_damage(escape):
    escape.say("carol has 100 hit points", "two d six plus three on carol")
    assert 85 <= escape.of("carol", "hp") <= 95


def test_the_quarry_escapes_when_no_pursuer_is_left(escape):
    escape.say("alice has 3 hit points", "alice takes 3")
    assert escape.of("alice", "status") == "out"
    escape.say("ted surrenders", "bob gives up")
    assert [escape.of(name, "status") for name in ("carol", "ted")] == ["escaped", "caught"]
    assert escape.chase["over"]


def test_a_tie_is_still_seen_and_why_calls_it_a_ruling(escape):
    escape.say("carol dashes", "carol rolled 12 for stealth", "the pursuers rolled 12 for perception", "next round")
    assert points(escape, "bob", "carol") == 1
    assert "ruling" in escape.asks("why")


def test_a_natural_roll_takes_the_modifier(escape):
    escape.say("carol has plus 4 stealth", "carol dashes", "carol rolled a natural 9 for stealth")
    escape.say("alice rolled 12 for perception", "bob rolled 13 for perception", "next round")
    assert [points(escape, "alice", "carol"), points(escape, "bob", "carol")] == [None, 1]


def test_advantage_and_disadvantage_cancel(escape):
    escape.say("carol has advantage on stealth", "carol has advantage on stealth", "carol dashes", "next round")
    assert "with advantage" in escape.asks("why")
    escape.say("undo")
    assert "cancel" in escape.say("carol has disadvantage on stealth")
    escape.say("next round")
    assert "advantage" not in escape.asks("why")


def test_losing_and_finding_again(escape):
    escape.say("set bob versus carol to 2", "alice loses carol", "bob loses carol")
    assert escape.of("carol", "status") == "escaped"
    escape.say("bob spots carol again")
    assert [escape.of("carol", "status"), points(escape, "bob", "carol")] == ["running", 2]
    assert points(escape, "alice", "carol") is None


def test_hiding_needs_a_point(escape):
    assert "at least 1" in escape.is_refused("carol tries to hide")
    assert escape.asks("can carol hide").startswith("No")
    escape.say("carol dashes")
    assert escape.asks("who can hide") == "Carol can try to hide."


def test_own_dice_are_asked_for_and_never_rolled(escape):
    escape.say("we're rolling our own dice", "set bob versus carol to 1")
    assert escape.is_asked("next round").endswith("Carol's Stealth?")
    assert escape.is_asked("15").endswith("Bob's Perception?")
    assert escape.chase["round"] == 1
    assert "Bob loses Carol" in escape.say("fourteen")
    assert escape.chase["round"] == 2
    assert "2 d 8" in escape.is_asked("roll volley for forest")


def test_passive_perception(escape):
    escape.say("use passive perception", "bob has plus 3 perception", "carol dashes", "carol rolled 13 for stealth")
    escape.say("next round")
    assert [points(escape, "alice", "carol"), points(escape, "bob", "carol")] == [None, 1]


def test_dash_limit(escape):
    escape.say("use the dash limit", "alice has plus 1 constitution", "alice keeps dashing", *["next round"] * 2)
    assert escape.asks("how many dashes does alice have left") == "Alice has 1 free dash left."
    escape.say("alice rolls her own dice", "next round", "next round")
    assert escape.is_asked("next round").endswith("Alice's Constitution?")
    assert "exhaustion 1" in escape.say("9")
    escape.is_asked("next round")
    assert "passes" in escape.say("10")


def test_exhaustion_hinders_checks_then_attacks(escape):
    escape.say("carol gains a level of exhaustion", "carol dashes", "next round")
    assert "with disadvantage" in escape.asks("why")
    escape.say("set alice's exhaustion to 3")
    assert "disadvantage" in escape.asks("can alice hit ted with a sword")


def test_stalemate_is_said_once(escape):
    assert ["dash limit" in escape.say("next round") for _ in range(5)] == [False, False, True, False, False]


@pytest.mark.parametrize(
    ("line", "volleys"),
    [
        ("forest volley i rolled eleven", 1),
        ("swamp volley i rolled 5", 0),
        ("desert volley i rolled 36", 6),
        ("hills volley i rolled 8 and 10", 3),
        ("roll volley for a dungeon", 1),
        ("set volleys to four", 4),
    ],
)
def test_volley_counts(escape, line, volleys):
    escape.say(line)
    assert escape.chase["volleys"] == volleys


def test_forest_gives_no_volleys_in_10_of_64():
    assert sum(sum(faces) // 6 == 0 for faces in product(*(range(1, s + 1) for s in TERRAIN_DICE["forest"]))) == 10


@pytest.mark.parametrize(
    ("terrains", "count", "sides"),
    [
        ("arctic desert farmland grassland", 6, 6),
        ("forest swamp woodland", 2, 8),
        ("hills wasteland", 2, 10),
        ("jungle", 2, 6),
        ("mountains", 4, 10),
    ],
)
def test_volley_dice_match_their_distributions(terrains, count, sides):
    exact = Counter(sum(faces) // 6 for faces in product(range(1, sides + 1), repeat=count))
    for terrain in terrains.split():
        dice = Dice(terrain)
        thrown = Counter(sum(dice.throw(TERRAIN_DICE[terrain])) // 6 for _ in range(5000))
        assert thrown.keys() <= exact.keys()
        assert all(abs(thrown[volleys] / 5000 - ways / sides**count) < 0.025 for volleys, ways in exact.items())


def test_volleys_count_down_only_while_a_side_closes_freely(escape):
    escape.say("set volleys to 3", "carol dashes", "next round")
    assert (escape.chase["volleys"], points(escape, "bob", "carol")) == (2, 0)
    escape.is_refused("compare speeds")
    escape.is_refused("carol tries to hide")
    escape.say("there's a ravine between them", "next round", "the way is clear")
    escape.say("neither side wants to close in", "next round")
    assert escape.chase["volleys"] == 2
    assert "melee" in escape.say("the pursuers close in", "next round", "next round")
    assert escape.chase["volleys"] == 0


def test_running_from_volleys_starts_at_the_volleys_left(gm):
    gm.say("desert volley i rolled 24", "new chase alice is chasing carol", "next round", "the quarry runs")
    assert (gm.chase["volleys"], points(gm, "alice", "carol")) == (0, 3)


@pytest.mark.parametrize(
    ("weapon", "normal", "longest"),
    [
        ("a longsword", 0, 0),
        ("shocking grasp", 0, 0),
        *((weapon, 2, 2) for weapon in ("a dagger", "a sling", "a blowgun", "a hand crossbow", "fire bolt")),
        *((weapon, 2, 10) for weapon in ("a shortbow", "a longbow", "a light crossbow", "a heavy crossbow")),
        ("a 300 foot spell", 2, 2),
        ("a 301 foot spell", 6, 6),
        ("a five hundred foot spell", 9, 9),
        ("eldritch spear", 5, 5),
    ],
)
@pytest.mark.parametrize("distance", ["set bob versus carol to {}", "set volleys to {}"])
def test_reach(escape, weapon, normal, longest, distance):
    for gap in sorted({normal, normal + 1, longest, longest + 1}):
        escape.say(distance.format(gap))
        said = escape.asks(f"can bob hit carol with {weapon}")
        assert said.startswith("Yes" if gap <= longest else "No")
        assert ("disadvantage" in said) == (normal < gap <= longest)


def test_out_of_reach_is_refused_until_overruled(escape):
    escape.say("set bob versus the skeleton to 3")
    assert "reaches only 2" in escape.is_refused("bob hits the skeleton with a sling for 4")
    escape.say("do it anyway", "bob hits the skeleton for 2")
    assert escape.of("skeleton", "hp") == 7


def test_the_usual_weapon_is_asked_for_and_remembered(escape):
    escape.say("set bob versus the quarry to 4")
    escape.is_asked("bob shoots carol")
    escape.say("a longbow")
    assert escape.asks("who can bob hit") == "Bob can hit all the quarry with a longbow, at disadvantage."


def test_an_attack_total_meets_armour_class(escape):
    assert "12 misses" in escape.say("alice attacks the skeleton, 12 to hit, for 5")
    assert "13 hits" in escape.say("alice attacks the skeleton, 13 to hit, for 5")
    assert escape.of("skeleton", "hp") == 8


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("forest volley i rolled 17", "only 2 to 16"),
        ("forest volley i rolled 9 and 3", "cannot come up"),
        ("dave dashes", "Dave is not in this chase"),
        ("carol rolled a natural 21 for stealth", "from 1 to 20"),
        ("bob rolled 12 for stealth", "rolls Perception"),
        ("set alice versus bob to 2", "same side"),
        ("roll 500 d 6", "from 1 to 100"),
    ],
)
def test_impossible_reports(escape, line, reason):
    assert reason in escape.is_refused(line)


def test_an_unknown_terrain_is_a_question(escape):
    escape.is_asked("roll volley for the moon")
    assert not escape.reply.changed
    assert escape.say("jungle").startswith("Jungle")


def test_questions(escape):
    escape.say("set bob versus carol to 3", "carol dashes", "set volleys to 0")
    assert "Bob is 3 behind Carol" in escape.asks("how far ahead is carol")
    assert escape.asks("how fast is carol") == "Carol has speed 60."
    assert escape.asks("who is closest to carol").startswith("Alice is level")
    assert escape.asks("how many volleys are left") == "No volleys left."


def test_those_who_fall_together_are_told_together(gm):
    gm.say("new chase alice is chasing carol and four goblins")
    assert gm.say("the goblins take 9 damage") == "Goblins 1 to 4 take 9. Goblins 1 to 4 are caught."
    assert gm.is_refused("goblin 2 dashes") == "Goblin 2 is already caught."


def test_fates_do_not_call_the_fallen_remaining(gm):
    gm.say("new chase alice is chasing three goblins and three orcs", "the goblins are caught", "the orcs escape")
    assert gm.asks("summary").endswith("Goblins 1 to 3 are caught. Orcs 1 to 3 escaped.")
    assert gm.asks("tell me about alice") == "The chase ended in round 1."


def test_a_roll_that_was_asked_for_can_be_left_to_us(escape):
    escape.say("alice rolls her own dice", "set alice versus carol to 2")
    assert "Alice's Perception?" in escape.is_asked("next round")
    assert "Alice's Perception: natural" in escape.say("you roll")
    assert escape.chase["round"] == 2 or escape.of("carol", "status") == "escaped"


def test_much_news_since_a_turn_becomes_a_digest(escape):
    escape.say("carol has 20 hit points", "alice dashes", "nobody hides this round", "next round")
    escape.say("carol takes 2", "carol takes 3", "the skeleton drops", "bob dashes", "ted is hasted", "carol takes 4")
    said = escape.asks("what changed since alice's turn")
    assert said.startswith("Round 2. The skeleton is caught. Carol has 11 hit points.")
    assert "Alice is level with Carol and Ted: melee." in said
    assert len(said.split()) <= 35


def test_a_run_for_it_ends_the_volleys_and_is_otherwise_a_dash(escape):
    escape.say("set volleys to three", "the quarry makes a run for it")
    assert (escape.chase["escape_points"]["alice"]["carol"], escape.of("carol", "speed")) == (3, 30)
    assert escape.say("carol makes a run for it") == "Carol dashes, speed 60."
