"""Wording for Chase Challenges."""

from voicechase.core.wording import Line, Wording

_UNTIL_TURN = "With no turn order, it ends when its giver next acts, or with the next round."
_HOW_LONG = "[{?once}, next check|{?this_round}, this round| for {rounds} rounds|{?lasting}, from now on]"

WORDING: Wording = {
    "setting": Line(
        "[{area} area: ]{points} Challenge Points, goal {goal}.",
        why="The area sets the points. The players drive them to 0, and the other side up to the goal.",
    ),
    "withdrew": Line("The Withdraw needs no roll.", why="A Withdraw that is followed becomes a chase."),
    "no_withdraw": "{who} {who:was/were} caught, so there is no Withdraw.",
    "ask_area": "Is the area compact, medium, large or enormous?",
    "ask_players": "Are the players the pursuers or the quarry?",
    "past_goal": "That is past the goal of {goal}, and would end the chase.",
    "stakes": "[{?unset}No stakes are set.][The reward: {reward}. ][The consequence: {consequence}.]",
    "stakes_settled": "[{?won}The reward: {reward}. |The reward, not won: {reward}. ]"
    "[{?lost}The consequence: {consequence}.|The consequence, avoided: {consequence}.]",
    "round_length": "A round lasts {length}.",
    "difficulty_set": "Difficulty {difficulty}[ for {side}].",
    "check": Line(
        "{who}['s {action}][: {total} against {difficulty}], "
        "[{?critical}a critical failure|{?success}Effect {margin}|a failure]."
        "[{?full} The dice: {faces}.]",
        why="[{who} has Action Score {score}, so rolls {dice}. ][The dice showed {faces}. ]"
        "[The difficulty was {base}][{?drawbacks}, plus {drawbacks} for Drawbacks][{?extra}, plus {extra} for outcomes]"
        "[, counting {sources}][{?base}. ][{?critical}All ones is a critical failure."
        "|A total of at least the difficulty succeeds, and the Effect is the difference.]",
    ),
    "check_reported": Line(
        "{who}['s {action}] [{?critical}fails critically|{?success}succeeds, Effect {margin}|{?success}succeeds"
        "|fails by {margin}|fails].",
        why="The result was reported.",
    ),
    "assumed": Line("{figures} 6 assumed.", ruling="An unstated Action Score or difficulty is 6."),
    "ask_check": "[{who} rolls {dice}][ against {difficulty}][{?dice}. ]What is {who}'s total?",
    "ask_margin": "[{?success}What was the Effect?|By how much did it fail?]",
    "cannot_try": "{who} cannot try[, with Action Score {score}].",
    "impossible_dice": "{faces} cannot come up[ on {dice}] for {who}. A top face is rolled again and added.",
    "points": Line(
        "Challenge Points [{?down}down to|{?up}up to|stay at] {points}.",
        why="A success moves the points by its Effect: down for the players, up for the other side.",
        vivid=("Hearts pound.", "Nobody is giving an inch.", "The street flies past.", "The chase swings on."),
    ),
    "points_stand": "Challenge Points {points}[{?wordy}: the players need {points}, the other side {to_goal}].",
    "leads": "[{who} leads|Nobody leads] {side}.[{?attempted} Their attempt is spent this round.]",
    "leaders": "{who} {who:leads/lead}.",
    "lead_passes": Line("{who} takes the lead.", ruling="The lead passes to whoever makes the attempt."),
    "attempt_spent": Line(
        "{side} {side:has/have} had the attempt for this round.", why="Each side has one attempt a round."
    ),
    "attempt_state": "[{?yes}Yes. |{?asked}No. ]{side} "
    "[{?spent}{side:has/have} had the|still {side:has/have} an] attempt.",
    "no_attempts": "No attempts on the points now[, because of the {name}].",
    "attempts_barred": "No attempts on the points" + _HOW_LONG + ".",
    "action_spent": Line(
        "{who}'s action is spent this round.", ruling="Position spends the leader's action, not the side's attempt."
    ),
    "helps_self": "{who} needs someone else for that.",
    "wrong_side": "{who} and {whom} are on [{?ally}opposite sides|the same side].",
    "aided": Line("{whom} has a Benefit on {checks}.", "Aid lasts until the giver's next turn.", _UNTIL_TURN),
    "obstructed": Line(
        "{whom} has a Drawback on {checks}.", "Obstruct lasts until the giver's next turn.", _UNTIL_TURN
    ),
    "shielded": Line("Attacks on {whom} have a Drawback.", "Obstruct lasts until the giver's next turn.", _UNTIL_TURN),
    "assisted": Line(
        "{whom}'s Action Score rises[ to {score}| by {rise}].",
        "Assist adds its Effect, up to the helper's attribute, until it is used or the helper's next turn.",
    ),
    "leader_only": "Only the leader can position for melee, and that is {leader}.",
    "opposed": Line("{who} opposes with {total}.", why="The opposing roll is the difficulty."),
    "positioned": Line(
        "Both sides can melee until {who}'s next turn.",
        why="Position does not move the points.",
        ruling="Position spends the leader's action, not the side's attempt.",
        vivid=("Shoulder to shoulder.", "Close enough to grab."),
    ),
    "in_melee": "Both sides can melee.",
    "needs_position": "Melee needs a leader to position for it first.",
    "needs_sight": "The sides cannot see each other, so no ranged attacks.",
    "sight": "[{?clear}The sides can see each other.|Out of sight: no ranged attacks.]",
    "stunt_cost": Line("", why="A stunt costs 1 point on a success, or else the shortfall."),
    "modifier": Line(
        "[{name}: ][{?benefits}{benefits} {benefits:Benefit/Benefits}][{?benefits}{?drawbacks} and ]"
        "[{?drawbacks}{drawbacks} {drawbacks:Drawback/Drawbacks}] for {who}[ on {checks}]" + _HOW_LONG + ".",
        why="Each Benefit adds 1 to the Action Score, and each Drawback 1 to the difficulty.",
        ruling="[{?once}With no stated length, it is for the next check.]",
    ),
    "in_effect": "[In effect: {names}.|Nothing is in effect.]",
    "cleared": "[{name}|{kind}][ on {who}] cleared.",
    "no_such_modifier": "I have no {name} to clear[ on {who}].",
    "expired": "[Ended: {names}|{count} effects end].",
    "too_many_effects": "I can keep track of {most} of those.",
    "happened": "[{text}|Nothing happens.][ Choose: {choice:or}.]",
    "event_rolled": Line(
        "Event roll {face}[{?repeat} again: no event].",
        why="A d {sides} on the {table} table. A repeated result is no event.",
    ),
    "ask_event_roll": "Roll a d {sides} for the event. What is it?",
    "events_loaded": "Using {name}[{?sides}: events on a d {sides}].",
    "events_every_round": "[{?on}I will roll a {table} event each round|Events come only when you ask].",
    "no_table_in": "{name} has no table of events.",
    "no_such_event": "There is no event called {name}.",
    "points_trigger": Line("", ruling="A trigger on the points fires once, on reaching or passing {points}."),
    "trigger_set": "Trigger set.[{?wordy} {count} waiting.]",
    "trigger_unreachable": "That trigger could never fire.",
    "trigger_uncounted": "Say that again with how many join.",
    "triggers_waiting": "[{?count}{count}|No] {count:trigger is/triggers are} waiting.",
    "route_set": "Route set, with {count} {count:stage/stages}.",
    "hazard": "Each character dodges, or rolls a d 6 and crashes on {crash} or less.",
    "hazard_roll": Line(
        "{who} rolls {face} and [{?crashed}crashes into|gets past] the [{name}|hazard].",
        why="Anyone who does not dodge crashes on {crash} or less.",
        ruling="There is one crash at most.",
    ),
    "ask_hazard_roll": "What does {who} roll on a d 6[ for the {name}]?",
    "dodged": "{who} {who:dodges/dodge} the [{name}|hazard].",
    "no_hazard": "There is nothing to dodge.",
    "past_hazard": "{who} is already past it.",
    "injured": Line(
        "{who} {who:is/are} {status}[{?defeated}, and out|{?aboard}, and {who:stays/stay} aboard"
        "|{?incapacitated}, and {who:leaves/leave} the chase].",
        why="The fallen leave the chase, unless they are characters in a shared vehicle.",
        ruling="At 0 points a character is Incapacitated, and anyone else Defeated.",
    ),
    "ask_dying": "Leave {who}, or stop and forfeit?",
    "dying_undecided": "{who} is Dying. First say whether the party leaves {who}, or stops.",
    "nobody_dying": "Nobody is Dying.",
    "left_dying": "The party leaves {who} behind, and runs on.",
    "stopped_for": "{side} {side:stops/stop} for {who}, and {side:forfeits/forfeit}.",
    "may_die": "{who} {who:was/were} Dying, and may not have survived.",
    "needs_no_treatment": "{who} is not [{?stabilize}Dying|down].",
    "no_vehicle": "Without a shared vehicle, nobody can treat {who} and keep up.",
    "stabilized": "{who} is stable, and still Incapacitated.",
    "vehicle": "[{?shared}The party shares a vehicle|The party moves separately].",
    "stayed": "{who} [{?withdraw}{who:withdraws/withdraw}|{who:stays/stay} behind][{?fight} to fight]"
    "[{?failure}, and {who:fails/fail} the challenge].",
    "parted": "{who} {who:splits/split} off from {whom}.",
    "nobody_to_leave": "{who} has nobody to split from.",
    "ask_following": "Who follows whom? Or do all the pursuers stay on one group?",
    "ask_who_follows": "Who follows {whom}?",
    "nobody_parted": "Nobody has split off. First say who splits off.",
    "split_undecided": "The quarry has split. First say who follows whom.",
    "cannot_follow": "Pursuers follow quarry, and {who} {who:is/are} on the wrong side for that.",
    "stayed_on": Line(
        "The pursuers stay on {who}. {whom} {whom:is/are} safe.", why="A group that nobody follows is safe."
    ),
    "split": Line(
        "Each chase is at {points} Challenge Points.",
        why="Each part is its own chase, at the points of the moment.",
        ruling="Both keep the goal, the lasting effects and the events already used.",
    ),
    "follows": "{who} {who:follows/follow} {whom}.",
    "forfeit": "{side} {side:gives/give} up.",
    "won": Line(
        "{side} {side:wins/win}.",
        why="A side wins by reaching its goal, or when the other gives up or has nobody left."
        "[{?caught} There is no Withdraw now, and the winners get a reward in any fight.]",
        vivid=("And that is that.", "The dust settles.", "Everyone gasps for air."),
    ),
    "winner": "{side} won.",
    "other_chases": "The chase after {who} goes on.",
    "place": "{who} [{?leads}leads|is with] {side}.",
    "dice_for": "[{who} rolls {dice}, Action Score {score}|{who} cannot try, with Action Score {score}"
    "|{who}'s dice are secret]. Difficulty {difficulty}.[{?assumed} A base score of 6 is assumed.]",
    "can_attack": "[{?melee}{?ranged}Yes, in melee or at range.|{?melee}Yes, in melee.|{?ranged}Yes, at range."
    "|{?wants_melee}No. Melee needs position.|No. The sides cannot see each other.]",
    "challenge_targets": "{who} can hit [{whom}|nobody][{?melee}{?ranged}, in melee or at range|{?melee}, in melee"
    "|{?ranged}, at range].",
    "challenge_options": "[{?spent}{who}'s action is spent. Next round, ]{who} can [{?attempt}make the chase check, ]"
    "[{?position}position for melee, ][{?attack}attack, ][{?dodge}dodge, ]aid, assist, obstruct or try a stunt.",
    "hint_challenge": "Say who tries to gain ground, or what they rolled. Others can aid, obstruct or attack. "
    "Then say: next round.",
}
