# Other word orders and turns of phrase. The recognizer's graph leaves them out, so they are typed, or heard by the open
# vocabulary after the wake word.
language: en
metadata: {addressed: true, typed: true}
expansion_rules:
  its_a: "[that's|it's|that is|it is|it was|that was|we have|i have]"
  came: "(<rolled>|is|was|says|shows|reads|at|of|has)"
  shot: "(arrow|bolt|shot|attack|spell|blow|swing|strike|<arm>)"
  for_them: "(for|from|by) <them>"
  needs: "(<against>|(needs|needed|has to beat|must beat) {number:difficulty}|<difficulty> (was|of) {number:difficulty})"
  gaining: "(<gain>|gain[s] on (them|{whom:chased})|(shake[s]|throw[s]) (them|{whom:chased}) off|close[s] in|keep[s] up|stay[s] ahead|put[s] [some] distance [between them]|pull[s] (clear|further ahead)|run[s] them down|make[s] up ground)"

intents:
  aside:
    data:
      - sentences:
          - "(they|we|it|it's|there's) {deed}"
        metadata: {leads: true, narrates: true}
      - sentences: ["(<who>|<whose>) {deed}"]
        metadata: {leads: true, narrates: true}
  new_chase:
    data:
      - sentences:
          - "(we've got|we have|there's|here's|set up|time for) a chase (<cast>|<terse_cast>)"
      - sentences: ["(we've got|we have|here's) a new chase [it's] (<cast>|<terse_cast>|{names:pursuers} going after {names:quarry})"]
      - sentences: ["(fresh|another|next|different) chase [with|where] (<cast>|<terse_cast>)", "chase time <cast>"]
  use_system:
    data:
      - sentences: ["(run|do|play|go) [this] [one|chase] (with|using|as|by) {system}", "{system} (for this [one|chase]|it is|mode)"]
  set_players:
    data:
      - sentences: ["<its_a> <players> [that's|who are|that is|who's] <ahead>"]
        slots: {side: quarry}
      - sentences: ["<its_a> <players> [that's|who are|that is|who's] <behind>"]
        slots: {side: pursuer}
  next_round:
    data:
      - sentences:
          - "(start|begin|do|run) another round"
          - "(new|next) round (everyone|everybody|folks|guys)"
          - "[that's] (everyone|everybody|both sides) [is|are|has|have] [done|finished|gone|acted] next round"
          - "(nobody|no one) else (acts|does anything) next round"
          - "(roll|tick|move|go|advance) [over|on|forward] (the|one) round"
  set_round:
    data:
      - sentences: ["((we should be|we're actually|we're really) (on|in|at)|it should be|it's really|call it|call this|this is really) round {number:amount}"]
  set_order:
    data:
      - sentences:
          - "order <them>"
      - sentences: ["(we go|turns go|it goes|initiative) <them> then <them> [then <them> [then <them> [then <them> [then <them>]]]]"]
  drop_order:
    data:
      - sentences: ["(forget about|skip|ditch|stop tracking|we don't need|don't bother with|don't track) (turn order|initiative [order]|turns)"]
  end_turn:
    data:
      - sentences: ["[move|go] [on] to the next (person|player|turn|creature|character)", "that's <whose> turn [done|over]", "<whose> turn is (over|done)"]
  hit:
    data:
      - sentences:
          - "<whose> <shot> (hits|strikes|catches|gets|finds|lands on) {whom} for <much> [<damage>]"
          - "<whose> <shot> (does|deals) <much> [<damage>] (to|on) {whom}"
          - "<its_a> <much> [<damage>] ((on|to) {whom} (from|by) <them>|from <them> (on|to) {whom})"
          - "<who> hit[s] {whom} [and] (that's|dealing|doing|deals|does) <much> [<damage>]"
  damage:
    data:
      - sentences: ["(that's|put|mark|apply) <much> [more] (on|to|off|against) <them>", "<much> (<hp>|points) off <them>", "<is> (down|out) [another] <much> <hp>"]
  miss:
    data:
      - sentences: ["[nope|no] <its_a> miss <for_them> [(on|against) {whom}]"]
  heal:
    data:
      - sentences: ["<much> ([points of] healing|<hp> back) (to|for|on) <them>", "(restore|put|add) <much> [<hp>] [back] (to|on) <them>", "<who> get[s] <much> [points of] healing"]
  set_figure:
    data:
      - sentences: ["{modifier:figure} (for|of) <them> is <signed>"]
      - sentences: ["(put|mark) <them> down (for|as|at) ({large:amount} ({counted:figure}|{speed:figure})|<signed> {modifier:figure})", "<is> <signed> (on|in|to|for) {modifier:figure}"]
  ask_figure:
    data:
      - sentences: ["(what is|what's) <whose> {hp:figure} (at|on|like)"]
      - sentences: ["(what is|what's) <them> (at|on|down to)", "how much [<hp>] (does|has) <them> (have|got) left", "how (is|are) <whose> <hp>"]
        slots: {figure: hp}
  join:
    data:
      - sentences: ["{names} (join[s]|show[s] up|arrive[s]|come[s] in) [in] [<the_chase>] (on|as|for|with|to help) {side} [side]", "{side} (get|gets|gain|gains|pick up|picks up|(is|are) joined by) {plain_names:names}"]
  change_sides:
    data:
      - sentences: ["<who> (change[s]|switch[es]|swap[s]) sides [and] [he's|she's|it's|they're|is] (with|joins|one of) {side}"]
  set_dice:
    data:
      - sentences: ["(we'll|we will|we) (use|roll) (real|physical|our own) dice at the table"]
        slots: {rollers: everyone}
      - sentences: ["[you] (handle|do|make|take|roll) ([all] the (rolls|rolling|dice) for the (monsters|enemies|bad guys|npcs)|the (monsters|enemies) (rolls|dice))"]
        slots: {rollers: players}
      - sentences: ["[you] (handle|do|make|take|roll) (all the (rolls|rolling|dice)|everything) [for (us|everyone|everybody)]"]
        slots: {rollers: nobody}
  summary:
    data:
      - sentences: ["(how's|how is) <the_chase> (looking|going)"]
      - sentences: ["[<tell>] (where (things|we) stand|where (everyone|everybody) is|how (things stand|it's going))", "where's (everyone|everybody) [at]"]
  ask_reach:
    data:
      - sentences:
          - "(is|are) {whom} (in|within) <arm> (range|reach) (for|of|from) <me>"
          - "is {whom} (close|near) enough (for|to) (<whose> <arm>|<them> [to (hit|{shooting:manner})] [with <arm>])"
          - "(does|do) <me> have (a shot|range|a clear shot|the range|reach) (at|on|to) {whom} [with <arm>]"
          - "(would|will|does|can) <arm> [shot|attack] from <them> (reach|hit|get to) {whom}"
          - "is <them> (in range|within range|close enough) (of|to) {whom} (with|for) <arm>"
  ask_changes:
    data:
      - sentences: ["(what|what's|what has) (changed|happened) since <me> [last] (went|acted|moved)", "catch <them> up"]
  undo:
    data:
      - sentences:
          - "[hang on|hold on|oops|whoops|no|wait|my bad] (undo|scratch|revert|reverse|take back) (that|this|the|my) [last] [one|roll|bit|part|<things>]"
          - "(roll back|take back|revert|reverse|rewind|back up|go back|scratch) [the last] {number:count} [<things>]"
  overrule:
    data:
      - sentences: ["[i'm the (gm|g m|dm)|i know|that's fine|doesn't matter] (i'll allow (it|that)|i'm allowing it|let it (happen|stand|go through)|(overrule|override) [it|that|the rule])"]
  correct:
    data:
      - sentences: ["(no no|no no no|whoops|my bad|my mistake) (i (said|meant)|(that|it) was|make that) ({whom:creatures}|{any_number:number})"]
        metadata: {alone: true}
  why:
    data:
      - sentences: ["(explain|walk (me|us) through|break down) (that|this|it) [one|result|roll] [to (me|us)|for (me|us)]", "where did that [number|result] come from"]
  set_speech:
    data:
      - sentences: ["(slow|speed) {way:pace} <bit> when you (talk|speak)", "(you're|you are) [talking|speaking] too ({too_fast:pace}|{too_loud:loudness})"]
  sleep:
    data:
      - sentences:
          - "(quit|stop) listening while we take a break"
      - sentences: ["(we're taking a break|break time) [stop listening]"]
  load_game:
    data:
      - sentences: ["(load|open|pull|bring) [up] the (one|game|save|chase) (called|named) {text:name}", "(load|pull|bring) up {save:name}"]

  dash:
    data:
      - sentences:
          - "keep <them> (dashing|sprinting)"
        slots: {always: true}
        requires_context: {system: escape}
      - sentences: ["<who> dash[es] and (does|do) <them>"]
        requires_context: {system: escape}
      - sentences:
          - "<who> (dash[es]|sprint[s]) {twice:way} this (round|turn)"
          - "{who} (dash[es]|(is|are) dashing|sprint[s]) (except [for]|but|but not|apart from) {whom:who_but}"
          - "(have|make|let) <them> (dash|sprint) this (round|turn)"
          - "<its_a> dash (for|from) <them> <this_round>"
        requires_context: {system: escape}
  stop_dashing:
    data:
      - sentences: ["(<who> (isn't|aren't|is not|are not)|<whose> not) (dashing|sprinting) (anymore|any more|any longer|after all)"]
        requires_context: {system: escape}
  add_effect:
    data:
      - sentences: ["(take|knock) {number:amount} [<feet>] off <whose> speed [<for_rounds>]"]
        slots: {effect: speed change, sign: -1}
        requires_context: {system: escape}
      - sentences: ["add {number:amount} [<feet>] to <whose> speed [<for_rounds>]"]
        slots: {effect: speed change}
        requires_context: {system: escape}
      - sentences: ["<whose> been {state:effect} [<for_rounds>]", "(someone|somebody|i) (casts|cast|puts) {effect} on <them> [<for_rounds>]"]
        requires_context: {system: escape}
  end_effect:
    data:
      - sentences: ["<who> (wriggle[s]|slip[s]|squirm[s]|get[s]|climb[s]|make[s] it) (out of|free of|clear of|through) {effect}", "<who> (isn't|aren't) {state:effect} (anymore|any more)"]
        requires_context: {system: escape}
  attack:
    data:
      - sentences:
          - "<who> <rolled> {number:total} on <its> attack [roll] (on|against) {whom}"
        requires_context: {system: escape}
      - sentences: ["<arm> (attack|shot) <for_them> (on|at|against) {whom}", "<its_a> {number:total} <for_them> to hit {whom}"]
        requires_context: {system: escape}
      - sentences:
          - "<who> {shooting:manner} (an arrow|a bolt|a stone) (from|with) <arm> at {whom}"
          - "<who> (roll[s]|<rolled>) to hit {whom} [with <arm>] [and] (<rolled>|with) {number:total}"
          - "<whose> attack [roll] (on|against) {whom} <came> {number:total}"
          - "<its_a> {number:total} to hit (<for_them> (on|against) {whom}|{whom} <for_them>)"
          - "[{attack_kind:manner}] (attack|shot) <for_them> (on|at|against) {whom} [with <arm>]"
          - "<who> (draw[s]|raise[s]|aim[s]|pull[s] out|read[y|ies]|load[s]) <arm> (and {shooting:manner} [it] [at] {whom}|at {whom} and (fires|shoots))"
          - "<who> (take[s] aim|aim[s]) at {whom} [with <arm>] [and (fires|shoots)]"
        requires_context: {system: escape}
  ask_threats:
    data:
      - sentences: ["((can (anyone|anybody) (hit|reach|attack|shoot)|does (anyone|anybody) have a shot (on|at)) <me>|who (has|has got) <me> in (range|reach))"]
        requires_context: {system: escape}
  roll_volleys:
    data:
      - sentences:
          - "(how about|time for) volley roll (for|in) <land>"
        requires_context: {opening: escape}
      - sentences:
          - "[we're in|it's] <land> (how about|time for|we need) volley roll"
          - "[i|we] <rolled> {number:amount} (on|for) the volley (dice|roll) (for|in) <land>"
        requires_context: {opening: escape}
      - sentences:
          - "(<tell>|do|get|i need|we need) <volleys> (for|in) <land>"
          - "[(it's|we're in|they're in|this is|they (spot|see|meet) each other (in|across|on|over))] <land> (do|roll [for]|give me) <volleys> [for (that|it)]"
          - "how many <volleys> (do (we|they) get|are there) (for|in) <land>"
          - "(<land> <volleys>|<volleys> (for|in) <land>) [the (dice|roll|total)|roll] <came> {number:amount}"
          - "<volleys> [roll|dice|total] <came> {number:amount} [and] (it's|in|for|we're in) <land>"
          - "[i|we] <rolled> {number:amount} (for|on) <land> [<volleys>]"
        requires_context: {opening: escape}
  set_volleys:
    data:
      - sentences:
          - "[they start right on top of each other] skip <volleys> [they're (right on top of each other|already in melee)]"
        slots: {amount: 0}
        requires_context: {opening: escape}
      - sentences: ["[there's|there are|say|it's|set] {number:amount} <volleys> [to go|left|remaining] [not {number:old}]"]
        requires_context: {opening: escape}
  set_obstacle:
    data:
      - sentences:
          - "<obstacle> (keeps|is keeping) (the [two] sides|them) apart"
        requires_context: {system: escape}
      - sentences: ["[there's] [big|deep|wide|huge|high] <obstacle> (separates|divides|is between|lies between|splits) (the [two] (groups|sides)|them|us)"]
        requires_context: {system: escape}
      - sentences: ["(nothing's|nothing is|there's nothing) (between them|in the way) [anymore]"]
        slots: {present: false}
        requires_context: {system: escape}
  compare_speeds:
    data:
      - sentences: ["(update|move|adjust|work out|calculate|tally) the (escape points|points|gaps) [for this round]", "see who's (faster|gaining)"]
        requires_context: {system: escape}
  set_points:
    data:
      - sentences:
          - "make it {number:amount} [<points>] between <them> and {whom}"
          - "(put|set) <them> (at|to|on) {number:amount} [<points>] (against|versus|from|with|behind|ahead of) {whom}"
          - "{number:amount} <points> between <them> and {whom}"
        requires_context: {system: escape}
      - sentences:
          - "[{number:amount}|another] [more|extra] <points> (for|to) <them> [(against|on|over|versus) {whom}]"
          - "(raise|increase) <whose> (lead|escape points) [(over|on|against) {whom}] by {number:amount}"
        slots: {step: 1, amount: 1}
        requires_context: {system: escape}
      - sentences: ["(lower|reduce) <whose> (lead|escape points) [(over|on|against) {whom}] by {number:amount}"]
        slots: {step: -1}
        requires_context: {system: escape}
  ask_gap:
    data:
      - sentences:
          - "where's (everyone|everybody) [at] on <points>"
        requires_context: {system: escape}
      - sentences: ["(run|go) through (everybody's|everyone's|all the|the) <points>"]
        requires_context: {system: escape}
      - sentences: ["how (big|large) is (<whose> lead [(over|on) {whom}]|the gap between <them> and {whom})", "how much of a lead (does|has) <them> (have|got) [(over|on) {whom}]"]
        requires_context: {system: escape}
  ask_closest:
    data:
      - sentences: ["<who_is> [right] (on <whose> (heels|tail)|behind <them>)"]
        requires_context: {system: escape}
  ask_dashes:
    data:
      - sentences:
          - "how many more times can <me> dash"
        requires_context: {system: escape}
      - sentences: ["(has|does) <them> (got|have) any [free] dashes [left]"]
        requires_context: {system: escape}
  report_roll:
    data:
      - sentences: ["<whose> {skill} (<rolled>|comes to|came to|came up) <roll>", "<whose> {skill:named} (check|roll) (is|was) <roll>", "<its_a> <roll> [on|for] {skill} <for_them>"]
        requires_context: {system: escape}
  report_contest:
    data:
      - sentences: ["<whose> {skill} [is|was] {signed:amount} (against|versus) {whose:whom} [{skill:other} [of]] {signed:total}"]
        requires_context: {system: escape}
  set_edge:
    data:
      - sentences: ["<who> (goes back to|is back to) rolling normally"]
        slots: {edge: 0}
        requires_context: {system: escape}
      - sentences: ["<whose> {skill} (is at|has|is with|gets) {edge} [<for_rounds>]"]
        requires_context: {system: escape}

  set_setting:
    data:
      - sentences: ["(call the area|(this is [all]|it's all) (happening|taking place) in|the chase goes through|we're (running|racing) through) {area}", "the other side needs to (get [it] [up] to|reach) {number:goal}"]
        requires_context: {system: challenge}
  set_stakes:
    data:
      - sentences: ["((for|as) the reward|the reward (if they win|for winning) is) {text:reward}", "((for|as) the consequence|the consequence (if they (lose|fail)|for losing) is) {text:consequence}"]
        requires_context: {system: challenge}
  set_difficulty:
    data:
      - sentences:
          - "{side} roll[s] against {number:difficulty} [and] {side} [roll[s]] against {number:difficulty}"
        requires_context: {system: challenge}
      - sentences: ["{side} [are|is] [at] <difficulty> {number:difficulty} [[and] ({side} [are|is]) [at] [<difficulty>] {number:difficulty}]"]
        requires_context: {system: challenge}
  attempt:
    data:
      - sentences:
          - "<its_a> {number:total} <for_them> [<needs>]"
          - "<needs> [for] <them> (<rolls>|<verdict>|[to] <gaining> [<result>])"
          - "<who> <needs> [and] (<rolls>|<verdict>)"
          - "<who> (<rolls>|has {number:total}) [(on|for) <its> [chase] (check|roll|attempt)] [and] [<needs>]"
          - "<whose> [chase] (check|roll|attempt|total) (<came>|comes to|came to) {number:total} [<needs>]"
          - "((roll|make) <whose> [chase] (check|attempt)|(have|let) <them> [try to] <gaining>|(<who>|<whose>) [<tries>|trying to] <gaining>) <report>"
          - "<who> {deed} (call it|make it) ({hardness:difficulty}|<difficulty> {number:difficulty}) [<result>]"
        requires_context: {system: challenge}
        metadata: {once: true}
  ask_attempts:
    data:
      - sentences: ["(did|has|have) <them> [already] (roll|rolled|try|tried|go|gone) [yet|already] <this_round>"]
        requires_context: {system: challenge}
  aid:
    data:
      - sentences: ["<who> (give[s] {whom} [some] (aid|help|a hand|a boost)|(use[s]|spend[s]) <its> action (to aid|aiding) {whom}|{deed} to (aid|help) {whom}) <report>", "aid <for_them> (on|to|for) {whom} <report>"]
        requires_context: {system: challenge}
  assist:
    data:
      - sentences:
          - "<who> give[s] {whom} an assist <report>"
          - "[that's] <effect> for <them> assisting {whom}"
        requires_context: {system: challenge}
      - sentences: ["<who> ((use[s]|spend[s]) <its> action (to assist|assisting)|{deed} to assist) {whom} <report>", "assist <for_them> (on|to|for) {whom} <report>"]
        requires_context: {system: challenge}
  obstruct:
    data:
      - sentences: ["<who> (use[s]|take[s]) obstruct [action] (on|against) {whom} <report>"]
        requires_context: {system: challenge}
      - sentences:
          - "<who> (get[s] in {whose:whom} way [to obstruct (him|her|them|it)]|[<tries>] (slow[s] {whom} down|cut[s] {whom} off|trip[s] {whom} up)|((use[s]|spend[s]) <its> action|{deed}) to obstruct {whom}) <report>"
          - "obstruct <for_them> (on|against) {whom} <report>"
        requires_context: {system: challenge}
  shield:
    data:
      - sentences: ["<who> (obstruct[s]|is obstructing|block[s]) ((anyone|anybody|whoever is) (attacking|shooting at)|[any] (attacks|shots) (aimed|made) (at|against)) {whom} <report>"]
        requires_context: {system: challenge}
  position:
    data:
      - sentences: ["<who> <rolls> (to position|for position[ing]) for melee [<against>]"]
        requires_context: {system: challenge}
      - sentences:
          - "<who> [<tries>] (get[s]|move[s]|maneuver[s]) (in|into) (position for melee|melee position) <report>"
          - "(melee (position|positioning)|positioning [for melee]) <for_them> <report>"
        requires_context: {system: challenge}
  attack_check:
    data:
      - sentences:
          - "[{attack_kind:manner}] (attack|shot) <for_them> (on|at|against) {whom} <report>"
          - "<against> for <them> to ({shooting:manner} [at]|attack|hit) {whom} [<result>]"
        requires_context: {system: challenge}
  stunt:
    data:
      - sentences: ["(stunt <for_them> [he|she|it] [<tries>]|<is> (doing|trying|pulling) a stunt [to]) {aim:aims} [[and] [to] {aim:aims}] <report>"]
        requires_context: {system: challenge}
  give_modifier:
    data:
      - sentences: ["{checks} (has|have|gets|get|takes|take) <some> [{lasts}|<for_rounds>]"]
        slots: {who: "@everyone"}
        requires_context: {system: challenge}
  clear_modifier:
    data:
      - sentences: ["take [that|one|<its>] {modifier_kind:kind} (off|away from|from) <them>"]
        requires_context: {system: challenge}
      - sentences: ["<who> (no longer has|doesn't have) <its> {modifier_kind:kind} [anymore]", "<whose> {modifier_kind:kind} (is gone|ends|wears off|goes away)"]
        requires_context: {system: challenge}
  roll_event:
    data:
      - sentences:
          - "<its_a> {number:amount} (on|for) the [{table}] (event[s] [table|die|roll]|table)"
          - "[{table}] event [die|roll|table] (<came>|came up|number) {number:amount}"
        requires_context: {system: challenge}
  roll_events_every_round:
    data:
      - sentences: ["[have|do|give me] [random] event[s] (every|each) round", "[at the (top|start) of] (every|each) round roll [for] [random] event[s]"]
        requires_context: {system: challenge}
  call_event:
    data:
      - sentences: ["(here comes|along comes) <event> [{deed}]", "<event> {deed}"]
        requires_context: {system: challenge}
  dodge:
    data:
      - sentences:
          - "<who> (use[s]|spend[s]) <its> (turn|action) to (get clear of|get past|avoid|dodge) <event>"
        requires_context: {system: challenge}
      - sentences: ["<who> ((steer|jump|get)[s] clear of|swerve[s] (around|past)|sidestep[s]|duck[s] (under|past)|go[es] around) <event>"]
        requires_context: {system: challenge}
  pursuers_split:
    data:
      - sentences: ["the (pursuers|chasers) [are] (divide|dividing|split|splitting|separate) [up] <too>"]
        requires_context: {system: challenge}
  split_off:
    data:
      - sentences: ["<who> and {whom} (split up|separate|go separate ways|part ways)"]
        requires_context: {system: challenge}
  treat:
    data:
      - sentences:
          - "<who> manage[s] to (stabilize|stabilise) {whom}"
        slots: {stabilize: true}
        requires_context: {system: challenge}
      - sentences: ["<who> get[s] {whom} (stable|stabilized)"]
        slots: {stabilize: true}
        requires_context: {system: challenge}
  declare_winner:
    data:
      - sentences: ["[call it|that's|it's] (win|victory) for {side}"]
        requires_context: {system: challenge}
  ask_points:
    data:
      - sentences:
          - "how many [more] points (are|is) (<players>|we|they|{side}) [away] from (winning|zero|the goal)"
        requires_context: {system: challenge}
      - sentences: ["how far (have|has|do|does) (<players>|we|they|{side}) (got|have) to go"]
        requires_context: {system: challenge}
  new_challenge:
    data:
      - sentences:
          - "set up <challenge> [<setting>] [<cast>]"
      - sentences: ["<challenge> [<setting>] (<cast>|<terse_cast>) [<setting>]", "<start> <challenge> <terse_cast> <setting>"]
  set_round_length:
    data:
      - sentences: ["say a round (lasts|is|takes) [{number:amount}] {unit}"]
        requires_context: {system: challenge}
  roll_initiative:
    data:
      - sentences: ["(everyone|everybody) roll [for] initiative"]
  resume:
    data:
      - sentences: ["(carry on|continue|pick up|resume) from last (time|week|session)"]
  set_secret:
    data:
      - sentences: ["(keep|make) <whose> <figures> (hidden|secret) from the players"]
  set_own_dice:
    data:
      - sentences: ["<who> [wants to|will] roll[s] for (himself|herself|itself|themselves)"]
  start_lesson:
    data:
      - sentences: ["(walk|talk) me through (how to play|a chase)", "show me how (to play|this works)"]
  take_lead:
    data:
      - sentences: ["leader for {side:said} is <them>"]
        requires_context: {system: challenge}
  set_challenge_points:
    data:
      - sentences: ["(knock|take) {number:amount} off the (<cp>|points)"]
        slots: {step: -1}
        requires_context: {system: challenge}
      - sentences: ["(we should be at|it should be|we're on|call it) {number:amount} <cp>"]
        requires_context: {system: challenge}
  end_chase:
    data:
      - sentences:
          - "call <the_chase> (over|done|off)"
      - sentences: ["(we're done|that's it) <the_chase> is over"]
  ask_targets:
    data:
      - sentences: ["(who's|who has|who does) <me> (got|have) a shot (at|on)"]
  ask_hiding:
    data:
      - sentences: ["is (anyone|anybody|<them>) far enough [away|ahead] to hide"]
        requires_context: {system: escape}
  use_events:
    data:
      - sentences:
          - "(switch|change) the events to the {table} [table]"
        requires_context: {system: challenge}
      - sentences: ["(we'll|i'll) (take|use|roll) events (from|on) the {table} table"]
        requires_context: {system: challenge}
  hazard_roll:
    data:
      - sentences: ["<whose> <event> roll (is|was) {number:amount}"]
        requires_context: {system: challenge}
  dash_as_before:
    data:
      - sentences:
          - "(everyone|everybody) does what they did (last time|before)"
        requires_context: {system: escape}
      - sentences: ["(everyone|everybody) does what they did last round"]
        requires_context: {system: escape}
  injure:
    data:
      - sentences: ["that leaves <them> {injury:status}"]
        requires_context: {system: challenge}
  set_party:
    data:
      - sentences: ["{plain_names:names} is joining the party"]
        slots: {change: add}
  set_exhaustion:
    data:
      - sentences:
          - "[that's] [{number:amount}|another] [more] level[s] of exhaustion (for|to|on) <them>"
        slots: {step: 1}
        requires_context: {system: escape}
  report_constitution:
    data:
      - sentences:
          - "<whose> <con> [roll] <came> <roll>"
        requires_context: {system: escape}
  ask_stakes:
    data:
      - sentences:
          - "(what's|what is) riding on (this|it|<the_chase>)"
          - "read back the reward and the consequence"
        requires_context: {system: challenge}
  set_vehicle:
    data:
      - sentences:
          - "[the whole party|<players>|everyone|they] [all] (pile[s]|climb[s]|jump[s]|get[s]) (in|into|onto) [one] <vehicle>"
        requires_context: {system: challenge}
  set_trigger:
    data:
      - sentences:
          - "once we get (down|up) to {number:points} (<cp>|points) {text}"
        requires_context: {system: challenge}
        metadata: {alone: true}
  choose_for_dying:
    data:
      - sentences:
          - "(they|we|<players>) (press on|go on|carry on|keep going|run on) without <them>"
        slots: {stop: false}
        requires_context: {system: challenge}
  save_game:
    data:
      - sentences:
          - "save as {text:name}"
        metadata: {alone: true}
      - sentences:
          - "save <game> and (call|name) it {text:name}"
  rule_outcome:
    data:
      - sentences:
          - "(they've|they have|they) caught <them>"
        slots: {status: caught}
  ask_round_length:
    data:
      - sentences:
          - "how much time (does|is) [one] round [take]"
        requires_context: {system: challenge}
  ask_dice:
    data:
      - sentences:
          - "what dice (is|are) <them> (using|throwing)"
        requires_context: {system: challenge}
  ask_effects:
    data:
      - sentences:
          - "(which|what) effects are [still] (going|on|running|up)"
        requires_context: {system: challenge}
  ask_exhaustion:
    data:
      - sentences:
          - "how much exhaustion (does|has) <me> (have|got)"
        requires_context: {system: escape}
lists:
  too_fast: {values: [{in: fast, out: -1}, {in: "slow[ly]", out: 1}]}
  too_loud: {values: [{in: "loud[ly]", out: -1}, {in: "(quiet[ly]|soft[ly])", out: 1}]}
