"""Wording for escape points."""

from voicechase.core.wording import Line, Wording

_SPEED = "[, speed {speed}]."
_FOR = "[ for {rounds} {rounds:round/rounds}]"
_MOVES = "[{?fell}{who:drops/drop} to|{?closed}{who:closes/close} to|{?held}{who:stays/stay}|{who:is/are}]"
_GAP = f"{{who}} {_MOVES} {{gap}} behind {{whom}}"
_GAP_WHY = "A quarry gains 1 point on each slower pursuer, and loses 1 to each faster one."
_HIDING_WHY = "To hide, Stealth has to beat Perception."
_AWAY = "[{?volleys}{distance} {distance:volley/volleys} away|{?distance}{distance} away|level]"
_REACHES = "[{?longest}reaches only {longest}|needs 0]"
_IN_VOLLEYS = "[{?wordy}{?near} Ranged attacks reach.|{?wordy}{?far} Bows at disadvantage.]"
_REACH_WHY = (
    "[{?melee}Melee and touch need 0 points.|{?short}One-handed ranged attacks and ordinary spells reach 2."
    "|{?bow}Two-handed ranged weapons reach 2, or 10 with disadvantage."
    "|{?long_spell}A spell of more than 300 feet reaches its range over 60, rounded up."
    "|{?spear}Eldritch Spear is long-ranged.] The distance is {distance}."
)
_REACH_RULING = "[{?melee}Melee reaches only at 0.|{?spear}It reaches 5.]"


def _reach(text: str) -> Line:
    return Line(text, _REACH_WHY, _REACH_RULING)


WORDING: Wording = {
    "dashed": Line(
        "{who} [{?double}double ]{who:dashes/dash}[{?bonus} as a bonus action][{?always} every round]" + _SPEED,
        why="Each dash adds the modified speed once more, for this round.",
        vivid=("Boots pound the ground.", "Lungs burn.", "Everything is a blur.", "No holding back now."),
    ),
    "already_dashing": "{who} {who:is/are} already dashing: still one dash this round" + _SPEED,
    "stopped_dashing": "{who} {who:stops/stop} dashing" + _SPEED,
    "too_late_to_count": Line("Points have already moved this round.", ruling="Points move once a round."),
    "no_dashes_before": "Nobody dashed last round.",
    "effect_haste": Line("{who} {who:is/are} hasted" + _FOR + _SPEED, why="Haste doubles speed."),
    "effect_slow": Line("{who} {who:is/are} slowed" + _FOR + _SPEED, why="Slow halves speed."),
    "effect_difficult_terrain": Line(
        "{who} {who:is/are} in difficult terrain" + _FOR + _SPEED, why="Difficult terrain halves speed."
    ),
    "effect_grapple": Line("{who} {who:is/are} grappled" + _FOR + _SPEED, why="A grapple stops, but does not catch."),
    "effect_speed_change": Line(
        "{who} [{who:gets/get} {change:+} feet|{who:changes/change} pace]" + _FOR + _SPEED,
        why="Flat changes add before any doubling or halving.",
    ),
    "effect_mount": "{who} {who:is/are} mounted" + _SPEED,
    "effect_ended": "{effect} ends for {who}" + _SPEED,
    "no_such_effect": "There is no {effect}[ on {who}].",
    "ask_mount_speed": "What is the mount's speed?",
    "speed_is": "[{who} {who:has/have} speed {speed}|The speed of {who} is secret][, with {effects}].",
    "speed_compared": Line("[{who} {who:runs/run} at {speed}.]", why="[{who}: speed {speed}.]"),
    "speeds_first": "Speeds compared.",
    "already_moved": Line("Points have already moved this round.", ruling="Points move once a round."),
    "gap_level": Line(
        "{who} [{?closed}{who:draws/draw}|{?held}{who:stays/stay}|{who:is/are}] level with {whom}[{?wordy}: melee].",
        _GAP_WHY,
        vivid=("Close enough to touch.", "Breath on the back of the neck.", "Stride for stride."),
    ),
    "gap_near": Line(_GAP + ": in range.", _GAP_WHY, vivid=("It could go either way.", "Every step counts.")),
    "gap_far": Line(_GAP + ": bows at disadvantage.", _GAP_WHY, vivid=("The footsteps grow faint.", "A long shot.")),
    "gap_beyond": Line(_GAP + ": beyond bows.", _GAP_WHY, vivid=("A speck in the distance.", "Only dust is left.")),
    "band_level": "{who} {who:has/have} {whom} in melee.",
    "band_near": "{who} {who:has/have} {whom} in range.",
    "band_far": "{who} {who:has/have} {whom} at long range.",
    "band_beyond": "{who} {who:has/have} {whom} beyond bows.",
    "nearest_level": "In melee: {who}.",
    "nearest_near": "In range: {who}.",
    "nearest_far": "At long range: {who}.",
    "nearest_beyond": "Beyond bows: {who}.",
    "no_pairs": "Nobody is in pursuit.",
    "same_side": "{who} are on the same side.",
    "lost": Line(
        "{who} {who:loses/lose} {whom}.",
        why=_HIDING_WHY,
        ruling="A lost quarry stays lost until the GM says otherwise.",
        vivid=("Only shadows there now.", "The trail goes cold.", "One blink was enough."),
    ),
    "partly_lost": "{who} {who:shakes/shake} off some pursuers.",
    "found": "{who} {who:finds/find} {whom} again.",
    "trail_cold": "{who} {who:has/have} lost {whom}.",
    "still_seen": Line("{who} {who:is/are} still seen.", why=_HIDING_WHY, ruling="[{?tied}A tie is still seen.]"),
    "rolled": Line(
        "[{who}, {skill} {total}.]",
        why="{who}'s {skill}[{?passive} is a passive {total}| is {total}: rolled {faces}{?modifier}, {modifier:+}"
        "| is {total}{?edge}: rolled {faces}| is {total}"
        "| is secret][, with {edge}].",
        ruling="[{?reused}One roll a round for each creature.]",
    ),
    "roll_noted": Line(
        "{who}'s {skill}[{?natural}: natural {natural}, total {total}|: {total}| is noted].",
        why="A reported roll is a total, unless it is called natural. It is compared when the round ends.",
    ),
    "ask_roll": "[I need rolls for {everyone}. ]{who}'s {skill}[, with {edge}]?",
    "wrong_skill": "{who} rolls {skill} in this chase.",
    "already_hid": "Hiding is settled for {who} this round.",
    "too_close_to_hide": Line(
        "[{who} cannot|Nobody can] hide without at least 1 escape point.", ruling="Points gained this round count."
    ),
    "hiding_skipped": "[{who} {who:does/do} not hide|Nobody hides] this round.",
    "can_hide": "[{?asked}{?who}Yes. |{?asked}No. ][{who} can try to hide.|{?volleys}Nobody hides during volleys."
    "|{?asked}Hiding takes at least 1 escape point, once a round.|Nobody can hide at these speeds.]",
    "edge": Line(
        "{who} {who:has/have} [{edge}|a plain roll] on {skill}" + _FOR + ".[{?cancels} The two cancel out.]",
        why="Advantage and disadvantage never stack, and they cancel.",
    ),
    "caught": Line(
        "{who} {who:is/are} caught.",
        why="A quarry at 0 hit points is caught.",
        vivid=("Down in the dust.", "The running is done.", "Nowhere left to go."),
    ),
    "out": Line("{who} {who:is/are} down, and out of the chase.", why="A pursuer at 0 hit points is out."),
    "escaped": Line(
        "{who} {who:escapes/escape}.",
        ruling="A quarry that nobody has any more has escaped.",
        vivid=("Gone without a trace.", "Not even an echo.", "Free and clear."),
    ),
    "chase_over": Line("The chase is over.", why="No quarry is running."),
    "stalemate": "Stalemate: three rounds with no change."
    "[{?limited} The dash limit is on.| The dash limit may end it.]",
    "option": "{option}: [{?on}on|off].",
    "past_free_dashes": Line(
        "{who} will need a Constitution check.", why="Free dashes are 3 plus the Constitution modifier."
    ),
    "constitution": Line(
        "{who} [{?passed}passes|fails] Constitution[ with {total}][{?passed}|: exhaustion {level}].",
        why="Each dash past the limit takes a Constitution check of 10, or a level of exhaustion.",
    ),
    "tired": "{who} {who:gains/gain} exhaustion.",
    "exhaustion": Line(
        "{who} {who:has/have} [{?level}exhaustion {level}|no exhaustion]" + _SPEED,
        why="Exhaustion 1 hinders checks, 2 halves speed, 3 hinders attacks, and 5 stops a creature.",
    ),
    "dashes_left": "[{who} {who:has/have} {left} free {left:dash/dashes} left|The dashes left to {who} are secret].",
    "no_dash_limit": "Dashes are unlimited. To change that, say: use the dash limit.",
    "volleys_rolled": Line(
        "{terrain}, rolled {total}: [{?volleys}{volleys} volley {volleys:round/rounds}|no volleys, straight to melee]."
        + _IN_VOLLEYS,
        why="{terrain} takes {dice}, divided by 6. The total was {total}[, from {faces}].",
        ruling="The result is rounded down.",
        vivid=("Eyes meet across the ground.", "Hands go to weapons.", "A shout: they have been seen."),
    ),
    "volleys_dungeon": Line("Dungeon: 1 volley round.", why="A dungeon always gives 1."),
    "volleys_left": Line(
        "[{?volleys}{volleys} {volleys:volley/volleys}|No volleys] left"
        "[{?volleys}{?obstacle}, with an obstacle between]." + _IN_VOLLEYS,
        why="Volleys drop by 1 a round while a side wants to close and nothing lies between.",
    ),
    "volleys_held": "Still {volleys} {volleys:volley/volleys}: [{?obstacle}the obstacle is in the way|nobody closes].",
    "melee": Line("The sides meet in melee.", why="No volleys are left.", vivid=("Steel rings out.", "Face to face.")),
    "obstacle": "An obstacle lies between.[{?volleys} Volleys hold at {volleys}.]",
    "way_clear": "The way is clear.[{?held} Nobody is closing.|{?volleys} {volleys} {volleys:volley/volleys} left.]",
    "closing": "{sides} [{?closing}{sides:closes/close} in|{sides:holds/hold} back]. "
    "[{?held}Volleys hold at {volleys}|Volleys count down].",
    "ran": Line(
        "The quarry runs, {points} escape {points:point/points} ahead.",
        ruling="A chase from volleys starts at the volleys left.",
    ),
    "still_volleys": Line(
        "There {volleys:is/are} still {volleys} {volleys:volley/volleys} left. "
        "To start the chase, say: the quarry runs.",
        ruling="While volleys are left, points do not move and nobody hides.",
    ),
    "no_volleys": "There are no volley rounds now.",
    "impossible_total": "{total} cannot come up on {dice}, only {low} to {high}.",
    "impossible_faces": "{faces} cannot come up on {dice}.",
    "ask_terrain": "Which terrain?",
    "unknown_terrain": "I have no volley dice for {name}. Is it most like grassland, forest, hills, jungle, mountains "
    "or dungeon?",
    "ask_volley_total": "Roll {dice}. What is the total?",
    "attacked": _reach("{who} attacks {whom}[ with {weapon}][{?disadvantage}, at disadvantage]."),
    "out_of_reach": _reach(f"Out of reach. {{whom}} is {_AWAY}, and {{weapon}} {_REACHES}."),
    "ask_weapon": "The distance is {distance}. What does {who} attack with?",
    "attack_roll": Line(
        "[{?natural}Natural ][{total}|That][{?hit} hits|{?miss} misses|{?natural}: tell me the total"
        "|: no armour class is on record].",
        why="A total of at least the armour class[, {armour},] hits.",
    ),
    "ask_total": "What was the roll?",
    "no_attack": "I have no attack by {who} to match that roll to.",
    "reach_yes": _reach(f"Yes[{{?disadvantage}}, with disadvantage]. {{whom}} is {_AWAY}[, in reach of {{weapon}}]."),
    "reach_no": _reach(f"No. {{whom}} is {_AWAY}, and {{weapon}} {_REACHES}."),
    "reach_any_level": _reach("Yes[{?disadvantage}, with disadvantage]. {whom} is level, so any attack reaches."),
    "reach_any_near": _reach(f"Yes, at range[{{?disadvantage}}, with disadvantage]. {{whom}} is {_AWAY}: no melee."),
    "reach_any_far": _reach(f"Yes, with a two-handed ranged weapon, at disadvantage. {{whom}} is {_AWAY}."),
    "reach_any_beyond": _reach(f"No. {{whom}} is {_AWAY}: only a very long spell would reach."),
    "reach_gone": "No. {who} [{?by_verb}|is ]{status}.",
    "reach_lost": "No. {who} has lost {whom}.",
    "targets": "{who} can hit {whom}[ with {weapon}][{?hindered}, at disadvantage|{?level} with anything"
    "|{?near} at range|{?far} with a bow, at disadvantage].",
    "no_targets": "{who} can hit nobody[ with {weapon}].",
    "threats": "[{whom}|Nobody] can hit {who}.",
    "options": "[{?dashed}{who} is already dashing|{who} can also dash][{?can_hide}, and hides for free].",
    "hint_escape": "Say who dashes, and who hits whom for how much. Then say: next round. "
    "You can also say summary, or undo.",
    "hint_volleys": "Say who shoots whom, then: next round. To start the chase, say: the quarry runs.",
}
