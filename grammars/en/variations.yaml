# Other word orders and turns of phrase for any chase. The recognizer's graph leaves the variations out, so they are
# typed, or heard by the open vocabulary after the wake word.
language: en
metadata: {addressed: true, typed: true}
lists:
  too_fast: {values: [{in: fast, out: -1}, {in: "slow[ly]", out: 1}]}
  too_loud: {values: [{in: "loud[ly]", out: -1}, {in: "(quiet[ly]|soft[ly])", out: 1}]}
expansion_rules:
  its_a: "[that's|it's|that is|it is|it was|that was|we have|i have]"
  came: "(<rolled>|is|was|says|shows|reads|at|of|has)"
  shot: "(arrow|bolt|shot|attack|spell|blow|swing|strike|<arm>)"
  for_them: "(for|from|by) <them>"
  needs: "(<against>|(needs|needed|has to beat|must beat) {number:difficulty}|<difficulty> (was|of) {number:difficulty})"
  gaining: "(<gain>|gain[s] on (them|{whom:chased})|(shake[s]|throw[s]) (them|{whom:chased}) off|close[s] in|keep[s] up|stay[s] ahead|put[s] [some] distance [between them]|pull[s] (clear|further ahead)|run[s] them down|make[s] up ground)"
  if_won: "(if|when|should) (they|we|you|<players>) (win[s]|succeed[s]|pull[s] (it|this) off|make[s] it)"
  if_lost: "(if|when|should) (they|we|you|<players>) (lose[s]|fail[s]|blow[s] it|mess[es] (it|this) up)"
  reward: "[their|our] (reward|prize|payoff) [for winning|for success|<if_won>]"
  consequence: "[their|our] (consequence[s]|penalty|(price|cost) of (failure|losing|failing)) [for (losing|failing|failure)|<if_lost>]"
  will_be: "(is [going to be|gonna be|that]|are|will be [that]|should be|would be)"
  note: "((set|make|put|record|note|write) [down])"
  at_round: "((come|schedule [for]|(once|when|as soon as) (we|they) (get to|reach|hit)|starting [in|on]|from|at the (top|start|beginning) of|in|on|at) round {number:round}|(when|once) round {number:round} (comes [around]|starts|begins|arrives))"
  at_points: "((when|once|as soon as|the moment) the (<cp>|points) (hit[s]|reach[es]|(get[s]|go[es]|drop[s]|fall[s]|climb[s]|come[s]|is|are) [down|up] (to|at)) {number:points}|(when|once|as soon as) (we|they) (hit|reach|get [down|up] to) {number:points} (<cp>|points))"
  so_drawback: "[and|with|so] [that's|it's|there's|that means|giving|everything's at] [({checks}|{sides}) (get[s]|has|have|take[s]|is at|are at)] <some> [(to|on|for) {checks}] [(to|on|for) {sides}] [{lasts}|{one_round:lasts}]"
  where_to: "(route|path|course)"

intents:
  aside:
    data:
      - sentences:
          - "(they|we|it|it's|there's) {deed}"
          - "(<who>|<whose>) {deed}"
        metadata: {leads: true, narrates: true}
  new_chase:
    data:
      - sentences:
          - "(we've got|we have|there's|here's|set up|time for) a chase (<cast>|<terse_cast>)"
          - "(we've got|we have|here's) a new chase [it's] (<cast>|<terse_cast>|{names:pursuers} going after {names:quarry})"
          - "(fresh|another|next|different) chase [with|where] (<cast>|<terse_cast>)"
          - "chase time <cast>"
  use_system:
    data:
      - sentences:
          - "(run|do|play|go) [this] [one|chase] (with|using|as|by) {system}"
          - "{system} (for this [one|chase]|it is|mode)"
  set_players:
    data:
      - sentences: ["<its_a> <players> [that's|who are|that is|who's] <ahead>"]
        slots: {side: quarry}
      - sentences: ["<its_a> <players> [that's|who are|that is|who's] <behind>"]
        slots: {side: pursuer}
  end_chase:
    data:
      - sentences:
          - "call <the_chase> (over|done|off)"
          - "(we're done|that's it) <the_chase> is over"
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
          - "(we go|turns go|it goes|initiative) <them> then <them> [then <them> [then <them> [then <them> [then <them>]]]]"
  drop_order:
    data:
      - sentences: ["(forget about|skip|ditch|stop tracking|we don't need|don't bother with|don't track) (turn order|initiative [order]|turns)"]
  roll_initiative:
    data:
      - sentences: ["(everyone|everybody) roll [for] initiative"]
  end_turn:
    data:
      - sentences:
          - "[move|go] [on] to the next (person|player|turn|creature|character)"
          - "that's <whose> turn [done|over]"
          - "<whose> turn is (over|done)"
  damage:
    data:
      - sentences:
          - "(that's|put|mark|apply) <much> [more] (on|to|off|against) <them>"
          - "<much> (<hp>|points) off <them>"
          - "<is> (down|out) [another] <much> <hp>"
  hit:
    data:
      - sentences:
          - "<whose> <shot> (hits|strikes|catches|gets|finds|lands on) {whom} for <much> [<damage>]"
          - "<whose> <shot> (does|deals) <much> [<damage>] (to|on) {whom}"
          - "<its_a> <much> [<damage>] ((on|to) {whom} (from|by) <them>|from <them> (on|to) {whom})"
          - "<who> hit[s] {whom} [and] (that's|dealing|doing|deals|does) <much> [<damage>]"
  miss:
    data:
      - sentences: ["[nope|no] <its_a> miss <for_them> [(on|against) {whom}]"]
  heal:
    data:
      - sentences:
          - "<much> ([points of] healing|<hp> back) (to|for|on) <them>"
          - "(restore|put|add) <much> [<hp>] [back] (to|on) <them>"
          - "<who> get[s] <much> [points of] healing"
          - "(healing word|cure wounds|[healing] potion) (on|for) <them> (for|heals) <much> [<hp>]"
  rule_outcome:
    data:
      - sentences: ["(they've|they have|they) caught <them>"]
        slots: {status: caught}
  roll_dice:
    data:
      - sentences: ["[give me] <dice> roll (with|at) {edge}"]
  set_dice:
    data:
      - sentences: ["(we'll|we will|we) (use|roll) (real|physical|our own) dice at the table"]
        slots: {rollers: everyone}
      - sentences:
          - "[you] (handle|do|make|take|roll) ([all] the (rolls|rolling|dice) for the (monsters|enemies|bad guys|npcs)|the (monsters|enemies) (rolls|dice))"
          - "<players> will roll (for themselves|their own [dice])"
        slots: {rollers: players}
      - sentences: ["[you] (handle|do|make|take|roll) (all the (rolls|rolling|dice)|everything) [for (us|everyone|everybody)]"]
        slots: {rollers: nobody}
  set_own_dice:
    data:
      - sentences: ["<who> [wants to|will] roll[s] for (himself|herself|itself|themselves)"]
  summary:
    data:
      - sentences:
          - "(how's|how is) <the_chase> (looking|going)"
          - "[<tell>] (where (things|we) stand|where (everyone|everybody) is|how (things stand|it's going))"
          - "where's (everyone|everybody) [at]"
  ask_targets:
    data:
      - sentences: ["(who's|who has|who does) <me> (got|have) a shot (at|on)"]
  ask_reach:
    data:
      - sentences:
          - "(is|are) {whom} (in|within) <arm> (range|reach) (for|of|from) <me>"
          - "is {whom} (close|near) enough (for|to) (<whose> <arm>|<them> [to (hit|{shooting:manner})] [with <arm>])"
          - "(does|do) <me> have (a shot|range|a clear shot|the range|reach) (at|on|to) {whom} [with <arm>]"
          - "(would|will|does|can) <arm> [shot|attack] from <them> (reach|hit|get to) {whom}"
          - "is <them> (in range|within range|close enough) (of|to) {whom} (with|for) <arm>"
  join:
    data:
      - sentences:
          - "{names} (join[s]|show[s] up|arrive[s]|come[s] in) [in] [<the_chase>] (on|as|for|with|to help) {side} [side]"
          - "{side} (get|gets|gain|gains|pick up|picks up|(is|are) joined by) {plain_names:names}"
  change_sides:
    data:
      - sentences: ["<who> (change[s]|switch[es]|swap[s]) sides [and] [he's|she's|it's|they're|is] (with|joins|one of) {side}"]
  set_figure:
    data:
      - sentences:
          - "{modifier:figure} (for|of) <them> is <signed>"
          - "(put|mark) <them> down (for|as|at) ({large:amount} ({counted:figure}|{speed:figure})|<signed> {modifier:figure})"
          - "<is> <signed> (on|in|to|for) {modifier:figure}"
  ask_figure:
    data:
      - sentences: ["(what is|what's) <whose> {hp:figure} (at|on|like)"]
      - sentences:
          - "(what is|what's) <them> (at|on|down to)"
          - "how much [<hp>] (does|has) <them> (have|got) left"
          - "how (is|are) <whose> <hp>"
        slots: {figure: hp}
  set_secret:
    data:
      - sentences:
          - "(keep|make) <whose> <figures> (hidden|secret) from the players"
          - "(don't|do not|never) (say|read [out]|reveal|announce|tell [us|them|the players]) <whose> <figures> [out loud|aloud]"
  rename:
    data:
      - sentences:
          - "[can i|i want to|i'd like to] (change|switch) <whose> name to {name} [would you|for me]"
          - "(from now on|from here on) (<them> is called|call <them>) {name}"
          - "<is> (now|actually|really) (called|named) {name}"
  nickname:
    data:
      - sentences: ["((we|everyone|the players) [also|sometimes] call[s] <them>|<who> [also] (goes by|answers to)|<is> [also] known as) {name} [for short|too|as well]"]
  set_party:
    data:
      - sentences: ["{plain_names:names} is joining the party"]
        slots: {change: add}
  undo:
    data:
      - sentences:
          - "[hang on|hold on|oops|whoops|no|wait|my bad] (undo|scratch|revert|reverse|take back) (that|this|the|my) [last] [one|roll|bit|part|<things>]"
          - "(roll back|take back|revert|reverse|rewind|back up|go back|scratch) [the last] {number:count} [<things>]"
  correct:
    data:
      - sentences: ["(no no|no no no|whoops|my bad|my mistake) (i (said|meant)|(that|it) was|make that) ({whom:creatures}|{any_number:number})"]
        metadata: {alone: true}
  overrule:
    data:
      - sentences: ["[i'm the (gm|g m|dm)|i know|that's fine|doesn't matter] (i'll allow (it|that)|i'm allowing it|let it (happen|stand|go through)|(overrule|override) [it|that|the rule])"]
  why:
    data:
      - sentences:
          - "(explain|walk (me|us) through|break down) (that|this|it) [one|result|roll] [to (me|us)|for (me|us)]"
          - "where did that [number|result] come from"
  ask_changes:
    data:
      - sentences:
          - "(what|what's|what has) (changed|happened) since <me> [last] (went|acted|moved)"
          - "catch <them> up"
  set_speech:
    data:
      - sentences:
          - "(slow|speed) {way:pace} <bit> when you (talk|speak)"
          - "(you're|you are) [talking|speaking] too ({too_fast:pace}|{too_loud:loudness})"
  sleep:
    data:
      - sentences:
          - "(quit|stop) listening while we take a break"
          - "(we're taking a break|break time) [stop listening]"
  start_lesson:
    data:
      - sentences:
          - "(walk|talk) me through (how to play|a chase)"
          - "show me how (to play|this works)"
  save_game:
    data:
      - sentences:
          - "save as {text:name}"
          - "save this one (as|under) {text:name}"
        metadata: {alone: true}
      - sentences:
          - "save <game> and (call|name) it {text:name}"
          - "(save|store) <game> [for (me|us)] [and] ((call|name) it|calling it|with the name|under [the name]|as) {text:name}"
          - "(save our (place|spot)|make a save) [and] ((call|name) it|called|named|as|under) {text:name}"
  load_game:
    data:
      - sentences:
          - "(load|open|pull|bring) [up] the (one|game|save|chase) (called|named) {text:name}"
          - "(load|pull|bring) up {save:name}"
          - "(load|open|pull|bring|restore|resume) [up] [my|our] (one|game|save|saved game|chase) (called|named|(i|we) (called|named|saved as)) {text:name}"
          - "(load|open|pull|bring|restore) [up] [my|our] {save:name} (save|game|saved game)"
          - "load up {text:name}"
  resume:
    data:
      - sentences: ["(carry on|continue|pick up|resume) from last (time|week|session)"]
  new_challenge:
    data:
      - sentences:
          - "set up <challenge> [<setting>] [<cast>]"
          - "<challenge> [<setting>] (<cast>|<terse_cast>) [<setting>]"
          - "<start> <challenge> <terse_cast> <setting>"
