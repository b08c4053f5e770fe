import pytest
from conftest import GameMaster

from voicechase.core.dice import Dice
from voicechase.rules.challenge.checks import pool_for


def points(gm):
    return gm.chase["challenge_points"]


def test_worked_chase(challenge):
    gm = challenge
    gm.say("alice has action score 7", "base difficulty is 6", "the order is alice, carol, bob, ted")
    assert (points(gm), gm.chase["goal"]) == (10, 20)
    assert "9 against 7" in gm.say("marketplace event i rolled a one", "alice rolled 9")
    assert points(gm) == 8
    gm.say("carol rolled 8", "next round", "marketplace event i rolled a two")
    assert points(gm) == 10
    gm.is_refused("alice rolled 12")
    gm.say("alice positions for melee, ten against six")
    assert "Alice's melee position" in gm.say("next round")
    assert "no event" in gm.say("marketplace event i rolled a one")
    assert "Effect 0" in gm.say("alice rolled 6")
    gm.say("carol rolled 3", "bob aids alice, he rolled 5", "ted obstructs alice, he rolled 5", "next round")
    gm.say("marketplace event i rolled a three")
    assert "Action Score 8. Difficulty 8" in gm.asks("what does alice roll")
    assert "19 against 8, Effect 11" in gm.say("alice rolled 5, 10 and 4")
    assert (points(gm), gm.chase["winner"], gm.chase["round"]) == (0, "pursuers", 4)
    gm.is_refused("carol rolled 20")


@pytest.mark.parametrize(
    ("area", "start"),
    [
        *((area, 10) for area in ("village", "small market", "small ruins", "small cave network", "compact area")),
        *((area, 15) for area in ("large ruins", "cave network", "town", "castle")),
        *((area, 20) for area in ("large town", "large cave complex", "city sewers", "river")),
        *((area, 25) for area in ("city", "maze of canyons", "large forest", "extensive swamp")),
        ("city with 40 challenge points", 40),
    ],
)
def test_areas(gm, area, start):
    assert "pursuers or the quarry" in gm.is_asked(f"new challenge in a {area}, alice is chasing carol")
    assert (points(gm), gm.chase["goal"]) == (start, 2 * start)


def test_the_players_drive_the_points_down_even_when_they_flee(gm):
    gm.is_asked("new challenge in a town with goal 18, alice is chasing carol")
    gm.is_asked("carol rolled 10 against 6")
    assert not gm.reply.changed
    gm.say("the quarry")
    assert points(gm) == 11
    gm.say("alice rolled 30 against 6")
    assert (points(gm), gm.chase["winner"], gm.of("carol", "status")) == (18, "pursuers", "caught")


def test_no_withdraw_once_caught(gm):
    gm.say("carol withdraws and alice gives chase", "compact", "pursuers", "the quarry gives up")
    assert "no Withdraw" in gm.is_refused("carol withdraws and alice gives chase")


def test_stakes_are_read_back(challenge):
    challenge.say("the reward is the map and the consequence is a night in jail", "rounds are one hour each")
    assert challenge.asks("how long is a round") == "A round lasts 1 hour."
    said = challenge.say("the pursuers give up")
    assert said.endswith("Carol and Ted escaped. The reward, not won: the map. The consequence: a night in jail.")


def test_dice_by_action_score():
    pools = [[6], [8], [10], [12], [6, 6], [6, 8], [6, 10], [6, 12], [6, 6, 6], [6, 6, 8], [6, 6, 10], [6, 6, 12]]
    assert [pool_for(score) for score in range(2, 16)] == [*pools, [6, 6, 6, 6], [6, 6, 6, 8]]


def test_dice_explode():
    dice = Dice("seed")
    totals = [sum(dice.throw([6], exploding=True)) for _ in range(6000)]
    assert all(total % 6 for total in totals)
    assert sum(totals) / len(totals) == pytest.approx(4.2, abs=0.15)


@pytest.mark.parametrize(
    ("line", "after"),
    [
        ("alice rolled 11 against difficulty six", 5),
        ("alice rolled 10 against a moderate difficulty", 9),
        ("hard check for alice, she got 14", 8),
        ("alice rolled 5", 10),
        ("alice succeeds with an effect of four", 6),
        ("carol makes it by three", 13),
        ("alice fails", 10),
        ("alice rolled 1 and 1 against 1", 10),
    ],
)
def test_reports(challenge, line, after):
    challenge.say(line)
    assert points(challenge) == after


def test_defaults_are_said(challenge):
    assert "Action Score and base difficulty 6 assumed" in challenge.say("alice tries to close the gap")


def test_impossible_checks(challenge):
    challenge.say("alice has action score 7", "bob has action score 1")
    assert "cannot come up" in challenge.is_refused("alice rolled 6 and 8")
    assert "cannot try" in challenge.is_refused("bob tries to close the gap")


def test_benefits_and_drawbacks_stack_and_do_not_cancel(challenge):
    challenge.say("give alice a drawback", "give alice a drawback", "give alice three benefits")
    assert "Action Score 9. Difficulty 8" in challenge.asks("what does alice roll")
    assert "against 7" in challenge.say("alice rolled 8 against 5")
    assert "Action Score 6. Difficulty 6" in challenge.asks("what does alice roll")


def test_scope_and_duration(challenge):
    challenge.say("difficulty 9 for the pursuers and 5 for the quarry", "give bob a drawback on attacks for two rounds")
    assert "against 5" in challenge.say("carol rolled 5")
    assert "against 9" in challenge.say("bob rolled 5")
    assert "against 10" in challenge.say("next round", "bob shoots carol and rolls 5")
    assert "against 9" in challenge.say("next round", "bob shoots carol and rolls 5")


def test_one_attempt_a_side_even_after_a_failure_or_a_new_leader(challenge):
    challenge.say("alice rolled 3", "bob takes the lead")
    assert "attempt" in challenge.is_refused("bob rolled 12")
    assert "Alice takes the lead" in challenge.say("next round", "alice rolled 7")


def test_aid_lasts_until_the_giver_next_acts_or_the_next_round_ends(challenge):
    challenge.say("bob aids alice, he rolled 3", "ted obstructs alice, he rolled 4", "next round")
    assert "Action Score 7. Difficulty 7" in challenge.asks("what does alice roll")
    challenge.say("bob shoots carol and rolls 3")
    assert "Action Score 6. Difficulty 7" in challenge.asks("what does alice roll")
    challenge.say("next round")
    assert "Action Score 6. Difficulty 6" in challenge.asks("what does alice roll")


def test_obstructing_attacks_on_an_ally(challenge):
    assert "against 7" in challenge.say("bob obstructs attacks on alice, he rolled 5", "carol shoots alice and rolls 3")
    assert "against 6" in challenge.say("ted shoots bob and rolls 3")


def test_assist_is_against_the_score_capped_and_used_up(challenge):
    challenge.say("alice has action score 7", "bob has attribute 3")
    assert "12 against 7" in challenge.say("bob assists alice, he rolled 12")
    assert "Action Score 10" in challenge.asks("what does alice roll")
    challenge.say("alice rolled 5")
    assert "Action Score 7" in challenge.asks("what does alice roll")


def test_stunts(challenge):
    challenge.say("everyone has 10 hit points")
    assert "11 against 8" in challenge.say("alice tries a stunt, close the gap and obstruct carol, she rolled 11")
    assert (points(challenge), challenge.of("alice", "hp")) == (7, 9)
    assert "Difficulty 7" in challenge.asks("what does carol roll")
    challenge.say("ted's stunt fails by three")
    assert challenge.of("ted", "hp") == 7


def test_position_is_for_the_leader_and_spends_only_their_action(challenge):
    challenge.say("alice takes the lead", "ted has 9 hit points")
    challenge.is_refused("bob positions for melee")
    challenge.is_refused("bob stabs ted")
    challenge.say("position for melee, alice got ten, carol got eight")
    challenge.is_refused("alice rolled 9")
    challenge.say("bob stabs ted and rolls 10")
    assert (points(challenge), challenge.of("ted", "hp")) == (10, 5)
    challenge.say("bob rolled 7")
    assert points(challenge) == 9


def test_ranged_attacks_need_sight(challenge):
    challenge.say("they are out of sight")
    challenge.is_refused("bob shoots carol")
    assert challenge.asks("can bob hit carol with a longbow").startswith("No")
    assert "attack" in challenge.say("they can see each other again", "bob shoots carol")


def test_cabbages_hinder_only_the_players_for_a_round(challenge):
    assert "against 6" in challenge.say("marketplace event 1", "carol rolled 6")
    assert "against 7" in challenge.say("alice rolled 6")
    assert "against 6" in challenge.say("next round", "alice rolled 6")


def test_rain_lasts_touches_footing_and_can_be_waived(challenge):
    assert "against 7" in challenge.say("marketplace event 3", "next round", "carol rolled 6")
    assert "against 3" in challenge.say("bob aids alice, he rolled 2")
    assert "against 6" in challenge.say("alice rolled 6, ignoring the rain")
    assert "against 6" in challenge.say("the rain stops", "next round", "alice rolled 6")


def test_pottery(challenge):
    challenge.say("add gwen to the pursuers", "we're rolling our own dice", "marketplace event 5", "bob dodges")
    assert "d 6" in challenge.is_asked("alice rolled 6")
    assert "Merchants 1 to 5 join the pursuers, each with a dagger" in challenge.say("3")
    challenge.say("next round")
    assert len(challenge.chase["creatures"]) == 10


def test_triggers_fire_once(challenge):
    challenge.say("on round two night falls, drawback to everything", "when the points hit 7 the gate creaks")
    assert "gate creaks" in challenge.say("alice rolled 11")
    assert "gate" not in challenge.say("carol rolled 11")
    assert "Round 2. Night falls." in challenge.say("next round")
    assert "against 7" in challenge.say("next round", "alice rolled 5")


def test_a_route_unfolds_a_stage_a_round(challenge):
    assert "bridge" not in challenge.say("the route is the docks, then the bridge")
    assert "The bridge." in challenge.say("next round")


@pytest.mark.parametrize(("table", "sides"), [("marketplace", 6), ("rooftops", 6), ("forest", 8)])
def test_every_shipped_event_plays(challenge, table, sides):
    for face in range(1, sides + 1):
        assert f"Event roll {face}." in challenge.say(f"{table} event {face}")
        challenge.say("next round")
    challenge.is_refused(f"{table} event {sides + 1}")


def test_a_gm_s_own_file(home):
    (home / "events").mkdir(parents=True)
    (home / "events/Docks.toml").write_text(
        '[[event]]\ntext = "Gulls."\n[[trigger]]\npoints = 12\ntext = "A crane swings."\n'
        '[[route]]\nname = "quay"\n[[route]]\nname = "nets"\npursuer_difficulty = 9\n'
    )
    gm = GameMaster(home)
    gm.say("new challenge in a town, alice is chasing carol", "pursuers", "use the docks table")
    assert "Gulls" in gm.say("roll an event")
    said = gm.say("next round", "alice rolled 12")
    assert "against 9" in said
    assert "A crane swings" in said


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[[event]]\ntext = "ok"\n[[event]]\ndrawbacks = "many"', "docks.toml, event 2, drawbacks: expected a whole"),
        ("[[event]]\ndrawback = 1", "docks.toml, event 1: there is no field called drawback"),
        ('[[event]]\nlasts = "ever"', "docks.toml, event 1: lasts must be round or chase"),
        ('[[trigger]]\ntext = "x"', "docks.toml, trigger 1: a trigger needs either"),
        ('[[event]]\ntext = "open', "docks.toml is not valid TOML"),
    ],
)
def test_a_broken_event_file_is_named_and_changes_nothing(home, tmp_path, text, message):
    (tmp_path / "docks.toml").write_text(text)
    gm = GameMaster(home, event_files=[tmp_path / "docks.toml"])
    assert message in gm.session.notices[0]
    gm.say("new challenge in a town, alice is chasing carol", "pursuers")
    assert message in gm.is_refused("use the docks table")


def test_a_group_that_nobody_follows_is_safe(challenge):
    challenge.is_asked("carol splits off")
    challenge.say("the pursuers all stay on carol")
    assert [challenge.of("ted", "status"), challenge.chase["over"]] == ["escaped", False]


def test_each_part_of_a_split_is_its_own_chase(challenge):
    challenge.say("marketplace event 3", "alice rolled 9", "next round", "carol splits off", "alice follows carol")
    assert "against 7" in challenge.say("bob rolled 10")
    assert (set(challenge.chase["creatures"]), points(challenge), challenge.chase["goal"]) == ({"bob", "ted"}, 5, 20)
    assert "no event" in challenge.say("marketplace event 3")
    challenge.say("switch to carol's chase")
    assert points(challenge) == 8
    assert all(name in challenge.asks("summary") for name in ("Carol's chase", "Ted's chase"))
    assert "goes on" in challenge.say("alice rolled 30")
    challenge.say("next round")
    assert (points(challenge), challenge.chase["over"]) == (5, False)


@pytest.mark.parametrize(("ending", "fate"), [("the quarry gives up", "rejoined"), ("bob gives up", "captured")])
def test_the_incapacitated_rejoin_or_are_captured(challenge, ending, fate):
    challenge.say("alice has 2 hit points", "alice takes 2")
    challenge.is_refused("alice rolled 9")
    challenge.say(ending)
    assert challenge.of("alice", "status") == fate


def test_a_side_with_nobody_left_loses(challenge):
    challenge.say("carol is defeated", "ted stays behind to fight")
    assert challenge.chase["winner"] == "pursuers"


def test_the_party_must_choose_for_the_dying(challenge):
    challenge.is_asked("alice is dying")
    challenge.is_refused("next round")
    challenge.say("they leave alice behind", "next round")
    assert "may not have survived" in challenge.say("the pursuers win")
    challenge.say("undo", "undo", "undo", "stop")
    assert challenge.chase["winner"] == "quarry"


def test_the_fallen_can_be_treated_in_a_shared_vehicle(challenge):
    challenge.say("we're all in one wagon", "alice is dying", "bob stabilizes alice")
    assert challenge.of("alice", "status") == "incapacitated"
    challenge.say("alice recovers", "alice rolled 7")
    assert points(challenge) == 9


def test_only_the_active_system_is_listened_for(challenge):
    challenge.is_refused("roll volley for forest")
    challenge.say("new chase alice is chasing carol")
    challenge.is_refused("give alice a drawback")


def test_an_assumption_is_said_once_and_still_explained(challenge):
    assert "assumed" in challenge.say("alice rolled 7")
    assert "assumed" not in challenge.say("next round", "alice rolled 7")
    assert "unstated" in challenge.asks("why")


def test_nameless_allies_of_the_players_are_not_characters(challenge):
    assert "Defeated" in challenge.say("a merchant joins the pursuers", "the merchant is dying")


def test_the_summary_of_an_ended_challenge_names_the_winner(challenge):
    assert "The quarry won." in challenge.say("the pursuers give up", "summary")
