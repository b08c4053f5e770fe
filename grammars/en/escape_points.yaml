# Escape points and volley rounds.
language: en
requires_context: {system: escape}
lists:
  terrain:
    values:
      - {in: "[frozen] (arctic|tundra)", out: arctic}
      - {in: "desert[s]", out: desert}
      - {in: "(farmland[s]|farm land|fields)", out: farmland}
      - {in: "(grassland[s]|grass land|plains|prairie)", out: grassland}
      - {in: "forest[s]", out: forest}
      - {in: "(swamp[s]|marsh|swampland)", out: swamp}
      - {in: "(woodland[s]|woods)", out: woodland}
      - {in: "(hill[s]|hilly)", out: hills}
      - {in: "(wasteland[s]|waste land|badlands)", out: wasteland}
      - {in: "jungle[s]", out: jungle}
      - {in: "(mountain[s]|mountainous)", out: mountains}
      - {in: "dungeon[s]", out: dungeon}
  skill: {values: [{in: "(stealth|hiding) [check[s]|roll[s]]", out: Stealth}, {in: "perception [check[s]|roll[s]]", out: Perception}]}
  bonus: {values: [{in: "(bonus|cunning) [action]", out: bonus}, {in: step of the wind, out: bonus}]}
  two_digits: {range: {from: 10, to: 45}}
  twice: {values: [{in: "(twice|two times|with both actions)", out: both}]}
  always:
    values:
      - in: "((every|each) (round|turn)|from now on|from here on|until (i say (otherwise|so|stop)|further notice)|for the rest of the chase)"
        out: true
  state:
    values:
      - {in: "(hasted|under haste)", out: haste}
      - {in: "(slowed|under slow)", out: slow}
      - {in: "(in|on|crossing|moving through|running through) (difficult|rough) (terrain|ground)", out: difficult terrain}
      - {in: "(grappled|grabbed|restrained|pinned|tackled|entangled|paralyzed)", out: grapple}
  effect:
    values:
      - {in: "haste [spell]", out: haste}
      - {in: "slow [spell]", out: slow}
      - {in: "(difficult|rough) (terrain|ground)", out: difficult terrain}
      - {in: grapple, out: grapple}
      - {in: "(longstrider|long strider|speed (bonus|penalty|change|boost))", out: speed change}
  steed:
    values:
      - {in: "[riding] horse[s]", out: riding horse}
      - {in: "(warhorse|war horse)", out: warhorse}
      - {in: "(pony|camel|mule|mount|wagon|cart|griffin)", out: mount}
      - wolf
      - dire wolf
      - worg
      - mastiff
  option:
    values:
      - {in: passive perception, out: passive Perception}
      - {in: "(dash (limit[s]|limit rule)|limited dashes|exhaustion rules)", out: dash limit}
  passed: {values: [{in: "(pass[es]|passed|makes|made|succeeds on)", out: true}, {in: "(fail[s]|failed|blows|blew)", out: false}]}
  farthest: {values: [{in: "(closest|nearest)", out: false}, {in: "(farthest|furthest) [ahead|behind|back|away]", out: true}]}
  slowest: {values: [{in: "(fastest|quickest)", out: false}, {in: slowest, out: true}]}
expansion_rules:
  volleys: "(volley[s]|volley round[s])"
  land: "[open|dense|deep|thick] {terrain} [terrain|country]"
  volley_roll: "[and] [i|we] (rolled|got|roll of|total|the dice (say|show)|with) ({number:amount}|{face:faces} [{face:faces}] [{face:faces}] [{face:faces}] [{face:faces}] and {face:faces})"
  dash: "(dash[es]|dashed|sprint[s] [for it|ahead|off]|run[s] (flat out|full out|full tilt|at full speed|as fast as (he|she|it|they) can)|(take[s] the|use[s] <its>) dash [action]|use[s] <its> action to dash|(is|are) (dashing|sprinting)|(will|is going to|are going to|decides to|chooses to|is gonna) (dash|sprint)|book[s] it|leg[s] it|bolt[s]|make[s] a dash for it|go[es] (flat out|all out)|break[s] into a (sprint|run))"
  points: "[escape] point[s]"
  versus: "(versus|vs|against|to|and|from|on|over)"
  gap: "(escape points|gap[s]|distance[s]|points|lead)"
  obstacle: "(ravine|river|chasm|gorge|canyon|cliff|wall|moat|obstacle|barrier|pit|fence|gate)"
  feet: "(feet|foot|ft)"
  roll: "({natural} {number:amount}|{signed:amount})"
  to_hit: "(({natural} {number:total}|{number:total}) to hit|[and] (<rolled>|with|rolling) ({natural} {number:total}|{number:total}) [to hit])"
  con: "(con|constitution) [check|save|saving throw]"
  close: "(close [in|the distance|the gap]|advance|approach|charge)"

intents:
  roll_volleys:
    data:
      - sentences:
          - "(roll [for] <volleys>|<volleys> [roll]) (for|in|on) <land> [<volley_roll>]"
          - "roll [for] (<land> <volleys>|<volleys> <land>)"
          - "(it's|it is|this is|we're in|we are in|they're in|they are in|the terrain is|terrain) <land> roll [for] <volleys>"
          - "<land> roll [for] <volleys>"
          - "[i|we] rolled {number:amount} (for|on) (<land> <volleys>|<volleys> (in|for) <land>)"
          - "(roll|check) [the] (encounter|starting) distance (for|in) <land>"
        requires_context: {opening: escape}
        metadata: {topic: volleys, example: roll volley for forest, prompt: true}
      - sentences: ["(<land> <volleys>|<volleys> <land>) [<volley_roll>]", "<land> <volleys> {number:amount}"]
        requires_context: {opening: escape}
        metadata: {topic: volleys, example: "forest volley, I rolled eleven"}
      - sentences: ["roll [for] <volleys> [<volley_roll>]"]
        requires_context: {opening: escape}
      - sentences: ["(roll [for] <volleys>|<volleys>) (for|in|on) {name:terrain} [<volley_roll>]"]
        requires_context: {opening: escape}
      - sentences: ["(it's|we're in|we are in|the terrain is) <land>", "roll for <land>", "how many <volleys> (for|in) <land>"]
        requires_context: {opening: escape}
        metadata: {addressed: true}
  set_volleys:
    data:
      - sentences:
          - "(set|change|put) <volleys> [count] (to|at) {number:amount}"
          - "(make it|start with|there are|we have|give (us|them)|call it) {number:amount} <volleys> [left]"
          - "{number:amount} volley rounds [left]"
        requires_context: {opening: escape}
        metadata: {topic: volleys, example: set volleys to four, prompt: true}
      - sentences: ["(skip|no more|end) <volleys>", "[go] straight (to|into) melee", "(they|the sides|both sides) (meet in|reach|are in) melee"]
        slots: {amount: 0}
        metadata: {topic: volleys, example: straight to melee}
  next_round:
    data:
      - sentences: ["next volley [round]", "end [of] the volley [round]"]
        metadata: {prompt: true}
  set_obstacle:
    data:
      - sentences:
          - "(there's|there is) [a|an] [deep|wide|big] <obstacle> [in] (between (them|us|the (two sides|sides|groups))|between|the way)"
          - "<obstacle> ((is|lies) (between them|in the way)|blocks the way|separates them|between them)"
          - "the way is blocked"
        metadata: {topic: volleys, example: "there's a ravine between them", prompt: true}
      - sentences:
          - "the (way|path) is (clear|open) [again]"
          - "(the <obstacle> is (gone|cleared|crossed|behind them)|no more <obstacle>|(remove|clear) the <obstacle>)"
          - "(they|<who>) (cross[es]|crossed|get[s] (past|across|over|around)|clear[s]) the <obstacle>"
        slots: {present: false}
        metadata: {topic: volleys, example: the way is clear, prompt: true}
  set_closing:
    data:
      - sentences:
          - "(neither side|nobody|no one) ((wants to|will) <close>|closes [in]|is closing [in]|advances|is advancing)"
          - "(both sides|<who>) (hold[s] (back|position|<its> (ground|position|distance))|keep[s] <its> distance|stay[s] (put|back)|hang[s] back|stop[s] (closing [in]|advancing))"
          - "<who> (don't|doesn't|do not|does not) want to <close>"
          - "(pause|hold|freeze) the (<volleys>|countdown)"
        slots: {closing: false}
        metadata: {topic: volleys, example: neither side wants to close in}
      - sentences:
          - "(both sides|<who>) ((is|are|start[s]|keep[s]) (closing [in]|moving in|advancing|charging)|want[s] to <close>|close[s] (in|the distance)|advance[s]|charge[s] [in])"
          - "(resume|restart) the (<volleys>|countdown)"
        slots: {closing: true}
        metadata: {topic: volleys, example: the pursuers close in}
  run_away:
    data:
      - sentences:
          - "<who> [turn[s] [tail|around] and] (run[s] [away|off|for it]|flee[s]|start[s] (running|to run|fleeing)|take[s] off|turn[s] tail|retreat[s])"
          - "(start|begin) running from the volleys"
        metadata: {topic: volleys, example: the quarry runs, prompt: true}
      - sentences: ["<who> make[s] a (run|break) for it <too> <this_round>"]
        slots: {or_dash: true}
        metadata: {prompt: true}
      - sentences: ["(they|we) [turn and] (run [away|for it]|flee)", "the chase (is on|begins|starts)"]
        metadata: {addressed: true}
  ask_volleys:
    data:
      - sentences: ["how many [more] <volleys> [are|do we have|are there] [left|remaining|to go]", "<what_is> the volley count", "how (long|many rounds) (until|till|before) melee"]
        metadata: {topic: volleys, example: how many volleys are left}

  dash:
    data:
      - sentences:
          - "<who> <dash> [after ({whom:chased}|them)|away] <too> <this_round>"
          - "<whose> (dashing|sprinting|going to dash|gonna dash) <too> <this_round>"
          - "<who> (dash[es]|sprint[s]|will dash|(is|are) dashing) ({twice:way}|{always}|(as|with|using) <its> {bonus:way})"
          - "<who> ({bonus:way} dash[es]|use[s] <its> {bonus:way} (to|and) dash[es]|take[s] a {bonus:way} dash) [{always}] <too>"
          - "(dash|a dash action) (for|from) <them>"
          - "{bonus:way} dash for <them>"
          - "(have|make|let) <them> dash"
          - "mark <them> as dashing"
        metadata: {topic: speed, example: Alice dashes, prompt: true}
      - sentences:
          - "<who> (double dash[es]|(is|are) double dashing|double move[s]) [{always}] <too> <this_round>"
          - "<who> (dash[es] with|use[s]) [both] <its> action and <its> bonus action [to dash]"
          - "double dash for <them>"
        slots: {way: both}
        metadata: {topic: speed, example: Carol double dashes, prompt: true}
      - sentences: ["<who> [will] (keep[s] [on]|continue[s]) (dashing|sprinting|to dash) [{always:said}]", "<who> always dash[es]"]
        slots: {always: true}
        metadata: {topic: speed, example: Carol keeps dashing}
      - sentences: ["dash", "(dash|sprint) <them>"]
        metadata: {incomplete: true}
  stop_dashing:
    data:
      - sentences:
          - "<who> (stop[s]|quit[s]|(is|are) no longer|(is|are) done) (dashing|sprinting)"
          - "(cancel|remove|take back|clear) <whose> (dash|standing order)"
          - "no more dashing for <them>"
        metadata: {topic: speed, example: Ted stops dashing}
  dash_as_before:
    data:
      - sentences:
          - "[(everyone|everybody) does] the same [thing|dashes|moves] as (last|the previous) (round|turn)"
          - "the same dashes [again|as (before|last time)]"
          - "repeat (last round's|the) dashes"
        metadata: {topic: speed, example: same as last round, prompt: true}
      - sentences: ["[(everyone|everybody) does] the same [thing] (again|as (before|last time))"]
        metadata: {addressed: true}
  add_effect:
    data:
      - sentences:
          - "<gets> {state:effect} [by {whom:source}] [<for_rounds>]"
          - "([{whom:source}] (cast[s]|put[s]) {effect} on|{effect} (on|for)) <them> [<for_rounds>]"
          - "(<who> (has|have|get[s]|hit[s]|enter[s]|run[s] into)|give <them>) {effect} [<for_rounds>]"
        metadata: {topic: speed, example: Alice is hasted for three rounds}
      - sentences: ["{whom:source} (grapple[s]|grab[s]|tackle[s]|pin[s]|restrain[s]) <them> [<for_rounds>]"]
        slots: {effect: grapple}
      - sentences: ["(haste|{whom:source} hastes) <them> [<for_rounds>]"]
        slots: {effect: haste}
      - sentences: ["(slow|{whom:source} slows) <them> [<for_rounds>]", "(<whose> speed is halved|<is> at half speed) [<for_rounds>]"]
        slots: {effect: slow}
      - sentences:
          - "(<who> (get[s]|gain[s]|has|have)|give <them>) (plus {number:amount} [<feet>]|{number:amount} (extra|more) [<feet>]|an extra {number:amount} [<feet>]) [of|to] (speed|movement) [from (longstrider|long strider|a spell|a potion)] [<for_rounds>]"
          - "(<who> (get[s]|gain[s])|give <them>) (plus {number:amount}|{number:amount} (extra|more)|an extra {number:amount}) <feet> [<for_rounds>]"
          - "<who> gain[s] {number:amount} (<feet> [of (speed|movement)]|speed) [<for_rounds>]"
          - "(<whose> speed (goes up|increases|rises|is increased)|(increase|raise|boost) <whose> speed) by {number:amount} [<feet>] [<for_rounds>]"
          - "<is> {number:amount} <feet> faster [<for_rounds>]"
        slots: {effect: speed change}
        metadata: {topic: speed, example: Carol gets ten extra feet of speed}
      - sentences:
          - "<who> (lose[s]|(get[s]|has|have) minus) {number:amount} (<feet> [of (speed|movement)]|[to] speed) [<for_rounds>]"
          - "(<whose> speed (goes down|drops|decreases|is reduced)|(reduce|lower|decrease) <whose> speed|<gets> slowed) by {number:amount} [<feet>] [<for_rounds>]"
          - "<is> {number:amount} <feet> slower [<for_rounds>]"
        slots: {effect: speed change, sign: -1}
        metadata: {topic: speed, example: Bob loses ten feet of speed this round}
  mount:
    data:
      - sentences:
          - "(<who> ((jump[s]|get[s]|climb[s]|hop[s]|leap[s]) (on|onto)|mount[s] [up on]|ride[s]|steal[s])|<is> (on|riding|mounted on)) <its> {steed} [[with|at] speed [of] {distance:amount}]"
          - "(<is> mounted|<who> mount[s] up) [[with|at] speed [of] {distance:amount}]"
        metadata: {topic: speed, example: Carol jumps on a horse}
  end_effect:
    data:
      - sentences:
          - "{effect} (wears off|ends|is over|runs out|ran out|wore off|expires|drops|fades) [(on|for|from) <them>]"
          - "<whose> {effect} (wears off|ends|is over|runs out|ran out|wore off|expires|drops|fades)"
          - "(remove|end|clear|cancel|dispel|drop|no more) ({effect} [(on|for|from) <them>]|<whose> {effect})"
          - "<is> (no longer {state:effect}|not {state:effect} (anymore|any more))"
          - "(<is> (out of|clear of|past|through)|<who> (leave[s]|lose[s]|get[s] out of|escape[s]|break[s] [out of|free of])) {effect}"
        metadata: {topic: speed, example: haste wears off on Alice}
      - sentences: ["<who> (break[s]|get[s]|wriggle[s]|pull[s]|slip[s]) (free|loose)", "{whom:source} (let[s] go of|release[s]) <them>", "<is> (free|released)"]
        slots: {effect: grapple}
        metadata: {topic: speed, example: Ted breaks free}
      - sentences: ["<who> (dismount[s]|(get[s] [down]|fall[s]|jump[s]|climb[s] [down]|is knocked|is thrown) off <its> {steed})", "<is> [back] on foot"]
        slots: {effect: mount}
        metadata: {topic: speed, example: Carol dismounts}
  ask_speed:
    data:
      - sentences: ["how fast (is|are|am) <me> [going|moving|running] <this_round>", "<what_is> (<whose>|{me:who}) [current] speed[s] <this_round>", "<what_is> the speed (of|for) <them>"]
        metadata: {topic: questions, example: how fast is Carol}
      - sentences: ["<what_is> [all] the speeds"]
        slots: {who: "@everyone"}
  ask_fastest:
    data:
      - sentences: ["(<who_is>|which (one|of them) is) the {slowest} [one] [here] <this_round>"]
        metadata: {topic: questions, example: who is fastest}

  attack:
    data:
      - sentences: ["<attack> [<to_hit>] [(for|and (does|deals)|and hits for|dealing) {number:amount} [<damage>]]"]
        metadata: {topic: reach, example: Bob fires his longbow at the skeleton}
      - sentences: ["<who> <rolled> ({natural} {number:total}|{number:total}) to hit {whom} [with <arm>] [for {number:amount} [<damage>]]"]
        metadata: {topic: reach, example: Alice rolled fifteen to hit the skeleton}
      - sentences: ["<who> (attack[s]|{shooting:manner} [<arm>])"]
        metadata: {incomplete: true}
  attack_roll:
    data:
      - sentences: ["<who> <rolled> ({natural} {number:total}|{number:total}) (to hit|(on|for) <its> attack [roll]) [for {number:amount} [<damage>]]"]
  ask_threats:
    data:
      - sentences: ["who can (hit|reach|attack|shoot) <me>"]
        metadata: {topic: reach, example: who can hit Carol}

  compare_speeds:
    data:
      - sentences: ["(compare|check|resolve|apply) [the|their|everyone's] speed[s]", "(move|update|resolve|work out) the (escape points|points)", "(resolve|do the) movement", "[do the] speed (check|comparison)"]
        metadata: {topic: rounds, example: compare speeds, prompt: true, once: true}
  set_points:
    data:
      - sentences:
          - "(set|put|change) [the <gap> (for|between|of|from)] <them> <versus> {whom} (to|at) {number:amount} [<points>]"
          - "<them> (versus|vs|against) {whom} (is|should be) [at] {number:amount} [<points>]"
          - "(<is>|put <them>) {number:amount} [<points>] (ahead of|behind|away from|from|in front of) {whom}"
          - "<has> {number:amount} escape point[s] [(against|on|over|from|versus) {whom}]"
          - "(set|put) (<them> (to|at) {number:amount} escape point[s]|<whose> escape points to {number:amount}) [(against|versus) {whom}]"
          - "(set|reset|put) (all [the] <points>|the escape points|every pair) (to|at) {number:amount}"
          - "<who> start[s] (at|with|on) {number:amount} [<points>] [(they were|they're|we were) in melee]"
          - "the <gap> between <them> and {whom} is {number:amount}"
        metadata: {topic: points, example: set Bob versus Carol to three, prompt: true}
      - sentences:
          - "(give <them>|<who> (gain[s]|get[s])) [{number:amount}|another] [extra|more] <points> [(against|on|over|from|versus) {whom}]"
          - "add [{number:amount}|another] <points> (to|for|between) <them> [<versus> {whom}]"
        slots: {step: 1, amount: 1}
        metadata: {topic: points, example: give Carol an extra escape point against Bob}
      - sentences:
          - "<who> lose[s] [{number:amount}|another] escape point[s] [(against|to|on|versus) {whom}]"
          - "<who> lose[s] [{number:amount}|another] point[s] (against|to|on|versus) {whom}"
          - "(take|remove|knock) [{number:amount}|another] escape point[s] [away] (from|off) <them> [<versus> {whom}]"
        slots: {step: -1, amount: 1}
        metadata: {topic: points, example: Carol loses an escape point}
      - sentences: ["<who> (catch[es] up (to|with)|is level with) {whom}"]
        slots: {amount: 0}
        metadata: {addressed: true}
  ask_gap:
    data:
      - sentences:
          - "how (far|close) [ahead|behind|back|away] (is|are|am) <me> [ahead|behind] [(from|of|to|behind) {whom}]"
          - "how far apart are <them> and {whom}"
          - "how many escape points ((does|do|has) <me> (have|got) [(against|on|over|from) {whom}]|[are there] between <them> and {whom})"
          - "<what_is> the <gap> (between|from|for) <them> [(and|to|versus) {whom}]"
          - "<what_is> <whose> (lead|escape points) [(on|over|against) {whom}]"
        metadata: {topic: questions, example: how far ahead is Carol}
      - sentences: ["<what_is> [all] the (escape points|gaps|distances)", "how far apart (is everyone|are they)"]
        metadata: {topic: questions, example: read me all the escape points}
      - sentences: ["escape points", "how far"]
        metadata: {addressed: true}
  ask_closest:
    data:
      - sentences: ["(<who_is>|which (pursuer|one) is) the {farthest} (to|from) <me>"]
        metadata: {topic: questions, example: who is closest to the skeleton}
      - sentences: ["<who_is> the {farthest}"]

  hide:
    data:
      - sentences:
          - "<who> (<tries> (hide|slip away|sneak (away|off)|get away|lose (them|{whom:pursuer}))|hide[s]|make[s] a stealth (check|roll)|roll[s] [for] stealth)"
          - "roll (stealth|hiding|the (contest|stealth check)) for <them>"
          - "(roll|run|resolve|do) the (hiding [contest[s]|rolls|checks]|contests|stealth contest[s])"
        metadata: {topic: hiding, example: Carol tries to hide}
  skip_hiding:
    data:
      - sentences:
          - "(nobody|no one) (hides|is hiding|can hide|tries to hide) <this_round>"
          - "(no|skip the) (hiding|stealth [checks|rolls]|contest[s]) [for <them>] <this_round>"
          - "<who> (skip[s] hiding <this_round>|(doesn't|does not|don't|can't|cannot) hide this round)"
        metadata: {topic: hiding, example: nobody hides this round, prompt: true}
  report_roll:
    data:
      - sentences:
          - "<who> <rolled> <roll> [for|on|in] <its> {skill}"
          - "<who> <rolled> {skill} [of] <roll>"
          - "(<roll> (on|for) <whose> {skill}|<roll> {skill} for <them>|{skill} (<roll> for <them>|for <them> [is] <roll>))"
          - "<whose> {skill} ((roll is|total is|was) <roll>|is {two_digits:amount})"
          - "<them> {skill} ({natural} {number:amount}|{number:amount})"
        metadata: {topic: hiding, example: Carol rolled eighteen for stealth, prompt: true}
      - sentences: ["<who> <rolled> <roll>"]
        metadata: {addressed: true}
      - sentences: ["<who> [<rolled>] <roll>"]
        requires_context: {system: escape, expects: number}
  report_contest:
    data:
      - sentences:
          - "<who> <rolled> {signed:amount} [[for|on] {skill}] (against|versus|to) ({whose:whom} [{skill:other} [of]] {signed:total}|{signed:total} (for|from) {whom})"
        metadata: {topic: hiding, example: "Ted rolled fourteen stealth against Alice's nine"}
      - sentences: ["<them> {number:amount} (against|versus) {whom} {number:total}"]
  set_edge:
    data:
      - sentences:
          - "(<who> (has|have|get[s]|roll[s] (with|at))|<is> at|give <them>) {edge} [(on|to|for) <its> {skill}] [<for_rounds>]"
          - "{edge} ((on|to) (<whose> {skill}|{skill} for <them>)|(for|to) <them> [on {skill}]) [<for_rounds>]"
          - "<who> (hide[s]|roll[s] {skill}) (with|at) {edge} [<for_rounds>]"
        metadata: {topic: hiding, example: Bob has disadvantage on perception this round}
      - sentences: ["<who> (lose[s]|no longer (has|have)) (advantage|disadvantage) [on {skill}]", "(remove|clear|cancel) (<whose> (advantage|disadvantage)|(advantage|disadvantage) (from|on|for) <them>)", "<who> roll[s] normally [again]"]
        slots: {edge: 0}
        metadata: {topic: hiding, example: Bob rolls normally}
  lose_trail:
    data:
      - sentences: ["<who> (lose[s]|[has|have] lost) ([sight of|track of] {whom}|{whose:whom} trail)", "{whom} (shake[s] off|slip[s] away from) <them>", "{whom} give[s] <them> the slip"]
        metadata: {topic: hiding, example: Bob loses Carol}
  find_again:
    data:
      - sentences:
          - "<who> ((spot[s]|find[s]|found|see[s]|catch[es] sight of) {whom} again|(spot[s]|find[s]|found) {whom}|(pick[s] up|find[s]|(is|are) back on) {whose:whom} (trail|tracks|scent) [again])"
        metadata: {topic: hiding, example: Bob spots Carol again}
  ask_hiding:
    data:
      - sentences: ["(who can [try to]|who gets to|(<who_is>|is anyone|is anybody) (able|eligible|allowed|far enough [ahead]) to|can (anyone|anybody) [try to]) hide [yet] <this_round>", "can <me> [try to] hide [yet] <this_round>"]
        metadata: {topic: hiding, example: who can hide}

  set_option:
    data:
      - sentences: ["(use|turn on|enable|we're using|switch on|play with|switch to) {option} [for the pursuers]", "[turn] {option} on", "the pursuers use {option}"]
        requires_context: {opening: escape}
        metadata: {topic: options, example: use the dash limit}
      - sentences: ["(stop using|turn off|disable|switch off|no [more]|don't use|drop) {option}", "[turn] {option} off"]
        slots: {"on": false}
        requires_context: {opening: escape}
        metadata: {topic: options, example: turn off passive perception}
  report_constitution:
    data:
      - sentences:
          - "<who> {passed} <its> <con> [[and] (give (her|him|it|them)|(she|he|it) (gains|takes|gets)|gains|takes|gets|that's) [one] [level of] exhaustion]"
          - "<who> <rolled> <roll> (for|on) <its> <con>"
        metadata: {topic: options, example: Carol rolled eight for constitution}
  set_exhaustion:
    data:
      - sentences: ["(<who> (gain[s]|take[s]|get[s]|suffer[s])|give <them>) [another|{number:amount}] [more] [level[s] of] exhaustion"]
        slots: {step: 1}
        metadata: {topic: options, example: Carol gains a level of exhaustion}
      - sentences: ["<who> (lose[s]|recover[s]) [{number:amount}] [level[s] of] exhaustion", "remove [{number:amount}] [level[s] of] exhaustion from <them>"]
        slots: {step: -1}
      - sentences: ["(<who> (has|have)|<is> at) (exhaustion [level] {number:amount}|{number:amount} level[s] of exhaustion)", "set <whose> exhaustion to {number:amount}"]
  ask_exhaustion:
    data:
      - sentences: ["how (exhausted|tired) is <them>", "<what_is> <whose> exhaustion [level]"]
        metadata: {topic: options, example: how exhausted is Carol}
  ask_dashes:
    data:
      - sentences: ["how many [more] [free] dashes ((does|do|has|have) <me> (have|got) [left]|[are] left [for <them>])", "can <me> (still dash|dash again)"]
        metadata: {topic: options, example: how many dashes does Carol have left}

  answer:
    data:
      - sentences: ["[it's|it is|in|for|use|like|call it] [open] {terrain:value}"]
        requires_context: {system: escape, expects: terrain}
  correct:
    data:
      - sentences: ["<i_said> {terrain} [not {terrain:old}]"]
        metadata: {alone: true}
