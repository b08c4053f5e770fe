# Lists and rules that the other files share, and the sentences of any chase.
# The game supplies these lists: who, whom, whose, names, plain_names, name, letters, deed, save, table, happening.
language: en
skip_words: [a, an, the, uh, um, er, erm, ah, oh, hmm, okay, ok, alright, all right, please, well, just, now, so, hey,
  by the way, this time, let's, let's see, go ahead and, can you, could you, thanks, thank you, quickly, immediately,
  desperately, suddenly, finally, promptly, simply, instantly]

lists:
  number: {range: {from: 0, to: 9999}, likely: {from: 0, to: 29}}
  signed: {range: {from: -99, to: 99}, likely: {from: -3, to: 29}}
  large: {range: {from: 0, to: 9999}}
  distance: {range: {from: 0, to: 9999}, likely: {from: 5, to: 80, step: 5}}
  face: {range: {from: 1, to: 20}}
  text: {wildcard: true}
  me: {values: [{in: "(i|me|my)", out: "@me"}]}
  natural: {values: [{in: "(natural|nat)", out: true}]}
  ordinal:
    values: [{in: first, out: 1}, {in: second, out: 2}, {in: third, out: 3}, {in: fourth, out: 4}, {in: last, out: 0}]
  edge: {values: [{in: advantage, out: 1}, {in: disadvantage, out: -1}]}
  side:
    values:
      - {in: "the (pursuer[s]|chaser[s]|hunters|pursuit)", out: pursuer}
      - {in: "the (quarry|prey|fugitive[s]|runners)", out: quarry}
  this_round: {values: [{in: "[for] (this|the) (round|turn)", out: 1}, {in: "for a minute", out: 10}]}
  system:
    values:
      - {in: "the escape point[s] [rules|system]", out: escape}
      - {in: "the [chase] challenge[s] [rules|system]", out: challenge}
      - {in: "(challenge points|open adventure [rules])", out: challenge}
  weapon:
    values:
      - {in: "(longbow|long bow)", out: longbow}
      - {in: "(shortbow|short bow)", out: shortbow}
      - {in: "(bow|arrow)", out: bow}
      - {in: "(longsword|long sword)", out: longsword}
      - {in: "(shortsword|short sword)", out: shortsword}
      - {in: "(greatsword|great sword)", out: greatsword}
      - {in: "(greataxe|great axe)", out: greataxe}
      - {in: "(greatclub|great club)", out: greatclub}
      - {in: "(battleaxe|battle axe)", out: battleaxe}
      - {in: "(handaxe|hand axe)", out: handaxe}
      - {in: "(warhammer|war hammer|hammer)", out: warhammer}
      - {in: "(morningstar|morning star)", out: morningstar}
      - {in: "(quarterstaff|quarter staff|staff)", out: quarterstaff}
      - {in: "(blowgun|blow gun)", out: blowgun}
      - {in: "(fire bolt|firebolt)", out: fire bolt}
      - {in: "(thunderwave|thunder wave)", out: thunderwave}
      - {in: "(moonbeam|moon beam)", out: moonbeam}
      - {in: "(sword|blade)", out: sword}
      - {in: "(fist[s]|unarmed strike|bare hands)", out: fists}
      - {in: "melee (weapon|attack)", out: melee attack}
      - {in: "(touch [spell|attack])", out: touch spell}
      - {in: "[ordinary|normal|regular|ranged] (spell|cantrip)", out: spell}
      - {in: "(thrown|throwing) weapon", out: thrown weapon}
      - {in: "one handed ranged [weapon|attack]", out: one-handed ranged weapon}
      - {in: "two handed ranged [weapon|attack]", out: two-handed ranged weapon}
      - {in: "(dagger[s]|throwing knife)", out: dagger}
      - {in: "(rock|stone)", out: rock}
      - crossbow
      - light crossbow
      - heavy crossbow
      - hand crossbow
      - sling
      - dart
      - net
      - javelin
      - spear
      - trident
      - light hammer
      - knife
      - axe
      - club
      - mace
      - sickle
      - flail
      - glaive
      - halberd
      - lance
      - maul
      - pike
      - rapier
      - scimitar
      - war pick
      - whip
      - claws
      - bite
      - shocking grasp
      - inflict wounds
      - vampiric touch
      - bestow curse
      - poison spray
      - burning hands
      - produce flame
      - acid splash
      - ray of frost
      - sacred flame
      - vicious mockery
      - hold person
      - spiritual weapon
      - web
      - disintegrate
      - cone of cold
      - shatter
      - hellish rebuke
      - acid arrow
      - sleep
      - entangle
      - lightning bolt
      - eldritch blast
      - chill touch
      - magic missile
      - guiding bolt
      - scorching ray
      - call lightning
      - fireball
      - chain lightning
      - ice storm
      - eldritch spear
      - meteor swarm
  shooting:
    values:
      - {in: "(shoot[s]|fire[s]|loose[s]|snipe[s]|take[s] a shot|let[s] fly|cast[s]|aim[s]|blast[s])", out: ranged}
      - {in: "(throw[s]|hurl[s]|toss[es]|chuck[s]|fling[s]|lob[s])", out: thrown}
      - in: "(stab[s]|swing[s]|slash[es]|punch[es]|bite[s]|claw[s]|kick[s]|lunge[s]|take[s] a swing|melee attack[s])"
        out: melee
  how:
    values: [{in: "(in melee|hand to hand)", out: melee}, {in: "(at range|with a ranged (attack|weapon))", out: ranged}]

expansion_rules:
  who: "{who} [(but|except [for]|apart from|other than) {whom:who_but}] [both|all|each|also|then]"
  them: "{whom:who}"
  whose: "{whose:who}"
  is: "(<who> (is|are)|<whose>)"
  gets: "(<who> (is|are|get[s]|got|becomes|has been)|<whose>)"
  has: "(<who> [has|have|has got|have got|get[s]|starts with|with]|<whose> got)"
  me: "({whom:who}|{me:who})"
  its: "[his|her|its|their|my]"
  tries: "(tries|try|attempts|wants|is trying|is going|goes) to"
  rolled: "(rolled|rolls|roll|got|gets|scores|scored|throws|threw)"
  tell: "(tell (me|us)|give (me|us)|read [me|us] [out]|show (me|us)|remind (me|us) [of]|list)"
  what_is: "(what is|what's|what are|what was|<tell>)"
  who_is: "(who is|who's|who are)"
  too: "[too|as well|again]"
  this_round: "[this (round|turn)]"
  for_rounds: "({this_round:rounds}|for [the next] {number:rounds} (round[s]|turn[s]))"
  hp: "(hit point[s]|hitpoints|h p|hp|health)"
  the_chase: "(the|this) (chase|challenge|chase challenge|encounter)"
  dice: "[{number:count}] d {large:sides} [plus {number:bonus}|minus {number:penalty}]"
  kind: "(fire|cold|acid|poison|lightning|thunder|force|radiant|necrotic|psychic|slashing|piercing|bludgeoning|falling)"
  damage: "([points of] [<kind>] damage|<kind>|points|<hp>)"
  much: "({number:amount} [more]|<dice>)"
  arm: "<its> ({weapon}|{large:feet} (foot|feet|ft) [range] spell|spell (of|with [a] range [of]) {large:feet} [feet|foot] [range])"
  ahead: "(quarry|prey|ones (running [away]|fleeing|escaping|being chased)|running [away]|fleeing|escaping|being chased)"
  behind: "(pursuers|chasers|hunters|ones (chasing|pursuing|giving chase|doing the chasing)|chasing|pursuing|giving chase|doing the chasing)"
  players: "(the (players|heroes|party|characters|adventurers|p c s|pcs|our heroes|our players|whole party))"
  chasing: "((is|are) (chasing|pursuing|hunting|running after|going after) [after|down]|(is|are) after|go[es] after|chase[s] [after]|pursue[s]|hunt[s])"
  fleeing: "((is|are) ((fleeing|running [away]|escaping) from|fleeing|being (chased|pursued|hunted) by)|(flee[s]|run[s] [away]) from)"
  cast: "({names:pursuers} <chasing> {names:quarry}|{names:quarry} <fleeing> {names:pursuers}|pursuers [are] {names:pursuers} [and] quarry [is|are] {names:quarry})"
  terse_cast: "({names:pursuers} (chasing|pursuing|hunting|[going|running|coming] after|[hot] on the heels of|vs|versus) {names:quarry}|{names:quarry} (fleeing [from]|(running [away]|escaping|on the run) from|[being] chased by) {names:pursuers})"
  plain_cast: "({plain_names:pursuers} <chasing> {plain_names:quarry}|{plain_names:quarry} <fleeing> {plain_names:pursuers})"
  start: "((start|begin|set up|run|do|have) [a new|another]|[it's] a new|time for a [new])"
  strike: "(attack[s]|strike[s] [at]|go[es] for|target[s]|<tries> (hit|attack)|make[s] an attack (on|against))"
  attack: >-
    (<who> [turn[s] and] (<strike> {whom} [(with|using) <arm>|{how:manner}]
    |[<tries>] {shooting:manner} [back] ([at] {whom} [(with|using) <arm>]|<arm> (at|on|toward[s]) {whom})
    |use[s] <arm> (on|at|against) {whom}|hit[s] {whom} with <arm>|<arm> (at|on) {whom})
    |<arm> from <them> (on|at|to|against) {whom})

intents:
  new_chase:
    data:
      - sentences: ["<start> chase [with|where] <cast>", "<start> escape point[s] chase <cast>"]
        metadata: {topic: starting, example: "new chase, Alice and Bob are chasing Carol, Ted and the skeleton"}
      - sentences: ["<start> chase [with] <terse_cast>"]
        metadata: {typed: true}
      - sentences: ["(new|start a [new]) chase"]
        metadata: {topic: starting, example: new chase}
      - sentences: ["<start> chase", "start (over|again|from scratch)", "new game"]
        metadata: {addressed: true}
  state_cast:
    data:
      - sentences: ["<cast>"]
        metadata: {addressed: true, alone: true}
      - sentences: ["<terse_cast>"]
        requires_context: {expects: cast}
        metadata: {typed: true}
      - sentences: ["<cast>"]
        requires_context: {expects: cast}
      - sentences: ["<plain_cast>"]
        requires_context: {stage: setting up}
  use_system:
    data:
      - sentences: ["(use|switch to|change to|play|we're using|we'll use|we are using) {system} [for this [one|chase]|instead|tonight]"]
        metadata: {topic: starting, example: use escape points}
  set_players:
    data:
      - sentences: ["<players> (are|is) the <ahead>", "we are the quarry"]
        slots: {side: quarry}
        metadata: {topic: starting, example: the players are the quarry, prompt: true}
      - sentences: ["<players> (are|is) the <behind>", "we are the pursuers"]
        slots: {side: pursuer}
      - sentences: ["(we're|we are) the <ahead>"]
        slots: {side: quarry}
        metadata: {addressed: true}
      - sentences: ["(we're|we are) the <behind>"]
        slots: {side: pursuer}
        metadata: {addressed: true}
  end_chase:
    data:
      - sentences:
          - "(end|stop|finish|call off|cancel|close|wrap up) <the_chase> [here|there]"
          - "(<the_chase> is|the chase's) (over|done|finished)"
          - "(that's the end of|that ends) <the_chase>"
        metadata: {topic: starting, example: end the chase}
  switch_chase:
    data:
      - sentences:
          - "(switch|go|cut|jump|move) [over|back] to (<whose> (chase|challenge|group)|the other (chase|challenge|group))"
          - "(switch|cut) [over|back] to <them>"
          - "switch chases"
          - "(meanwhile|back) (with|to) <them>"
        requires_context: {system: challenge}
        metadata: {topic: splitting, example: "switch to Ted's chase"}

  next_round:
    data:
      - sentences:
          - "(on to|onto|go to|move to|move on to|start|begin|top of) the (next|new) round"
          - new round
          - "(end|finish|close|wrap up|advance|top) [of] (the|this) round"
          - "(that's the end of|that ends) the round"
          - "(the round is|the round's|round) (over|done)"
        metadata: {prompt: true, once: true}
      - sentences: [next round]
        metadata: {topic: rounds, example: next round, prompt: true, set_apart: true}
      - sentences: ["(another|that's the) round", "(move|moving) on", "(on to|onto) round {number}"]
        metadata: {addressed: true, once: true, set_apart: true}
  set_round:
    data:
      - sentences: ["(set|change) the round to {number:amount}", "(make it|skip to) round {number:amount}"]
        metadata: {topic: rounds, example: set the round to four}
  set_order:
    data:
      - sentences:
          - "(the [turn|initiative] order (is|goes)|(turn|initiative) order|set the [turn|initiative] order [to]|initiative (is|goes)) <them> [then <them> [then <them> [then <them> [then <them> [then <them>]]]]]"
          - "<them> go[es] first [[and] then <them> [[and] then <them> [[and] then <them> [[and] then <them>]]]]"
        metadata: {topic: turns, example: "the order is Alice, Carol, Bob, Ted"}
  drop_order:
    data:
      - sentences: ["(no|drop the|clear the|forget the|turn off) (turn|initiative) order"]
        metadata: {topic: turns, example: no turn order}
  roll_initiative:
    data:
      - sentences: ["roll [for] initiative [for (everyone|everybody)]"]
        metadata: {topic: turns, example: roll initiative, addressed: true}
  end_turn:
    data:
      - sentences: ["next turn"]
        metadata: {topic: turns, example: next turn, set_apart: true}
      - sentences: ["<is> (done|finished) [with <its> turn]", "<who> (ends|finishes) <its> turn", "end [of] <whose> turn"]
      - sentences: ["next [up|player|person]", "end [of] [the|my] turn", "<who> (passes|waits|does nothing)"]
        metadata: {addressed: true, set_apart: true}
  ask_turn:
    data:
      - sentences: ["(whose|who's) (turn|go) is it"]
        metadata: {topic: turns, example: whose turn is it}
      - sentences: ["whose (turn|go)", "<who_is> up"]
        metadata: {addressed: true}
  ask_order:
    data:
      - sentences: ["<what_is> the (turn|initiative) order"]
        metadata: {topic: turns, example: what is the turn order}
      - sentences: ["<what_is> the order"]
        metadata: {addressed: true}
      - sentences: ["(<who_is> [up]|who goes) next"]
        slots: {after_this: true}
  ask_waiting:
    data:
      - sentences:
          - "who (hasn't|has not|haven't) (gone|acted|moved|had a turn|had their turn) [yet] <this_round>"
          - "(who still (has|needs)|<who_is> (left|yet|still)) to (go|act|move) <this_round>"
        metadata: {topic: turns, example: "who hasn't gone yet"}

  damage:
    data:
      - sentences:
          - "<who> (takes|took|suffers) [another] <much> [<damage>] <too>"
          - "<who> (take|suffer|gets|get|eats) [another] <much> ([points of] [<kind>] damage|<kind>) <too>"
          - "<who> (lose[s]|lost) [another] <much> <hp>"
          - "[deal|do|roll|apply|put|mark|that's] <much> [points of] [<kind>] damage (to|on|for|against) <them>"
          - "(deal|do) <much> to <them>"
          - "[roll] <dice> (on|to|against) <them>"
          - "(take|knock) <much> [<hp>] off [of] <them>"
          - "(damage|hit|hurt) <them> for <much> [<damage>]"
          - "(give <them>|<them>) <much> [points of] damage"
          - "<gets> (hit|hurt|shot|struck|damaged) for <much> [<damage>]"
        metadata: {topic: damage, example: Carol takes five damage, prompt: true}
      - sentences: ["<who> take[s] [some] [damage|a hit]", "damage <them>"]
        metadata: {incomplete: true}
  hit:
    data:
      - sentences:
          - "<who> (hit[s]|wound[s]|get[s]|tag[s]|nail[s]|clip[s]) {whom} [again] for <much> [<damage>]"
          - "<who> (deal[s]|does|do|dealt|inflict[s]) <much> [<damage>] (to|on) {whom}"
          - "<who> (hit[s] for <much> [<damage>]|(deal[s]|does) <much> <damage>)"
          - "({whom} (is|are|get[s]|got|was)|{whose:whom}) (hit|shot|struck) (by <them> for <much> [<damage>]|for <much> [<damage>] by <them>)"
          - "{whom} take[s] <much> [<damage>] from <them>"
        metadata: {topic: damage, example: Bob hits Carol for seven, prompt: true}
      - sentences: ["[(it|that) hits for|that's|for] <much> [points of] damage", "(it|that) hits for <much>"]
        metadata: {addressed: true}
      - sentences: ["<who> hit[s] [{whom}] [for]"]
        metadata: {incomplete: true}
  miss:
    data:
      - sentences: ["<who> (miss[es]|missed|whiffs) [{whom}]", "<whose> (attack|shot|arrow|swing|spell) (misses|missed|goes wide)"]
        metadata: {topic: damage, example: Bob misses, prompt: true}
  heal:
    data:
      - sentences:
          - "<who> (heal[s] [for]|regain[s]|recover[s]|get[s] back) <much> [<hp>|points|damage]"
          - "<who> (get[s] <much> <hp> back|gain[s] <much> <hp>)"
          - "(heal <them> [for|by]|<gets> healed (for|by)) <much> [<hp>|points]"
          - "{whom:healer} (heal[s]|cure[s]) <them> [for|by] <much> [<hp>|points]"
          - "<who> (drink[s]|use[s]|take[s]) a [healing] potion [of healing] (for|and (heals|regains)) <much> [<hp>]"
          - "give <them> <much> <hp> back"
        metadata: {topic: damage, example: Carol heals four, prompt: true}
      - sentences: ["<is> (back (to|at|on) full [<hp>]|fully healed)", "heal <them> (fully|to full)"]
        slots: {fully: true}
      - sentences: ["<who> heal[s]", "heal <them>"]
        metadata: {incomplete: true}
  hit_points_left:
    data:
      - sentences:
          - "(<is> (down|back [up]|up) (to|at|on)|<who> (drops|goes [down]|falls) to) {number:amount} <hp>"
          - "(<is>|put <them>) (at|on) {number:amount} <hp>"
          - "<has> [only] {number:amount} <hp> (left|remaining)"
        metadata: {topic: damage, example: Ted is down to two hit points}
  drop:
    data:
      - sentences:
          - "<who> (drop[s]|go[es] down|collapse[s]|fall[s] unconscious|dies|pass[es] out)"
          - "<is> (down|dead|unconscious|knocked out|out cold|killed)"
        metadata: {topic: damage, example: the skeleton drops}
  give_up:
    data:
      - sentences:
          - "<who> (give[s] up|gave up|surrender[s]|yield[s]|quit[s]|drop[s] out [of]|abandon[s]|forfeit[s]|concede[s]|call[s] off|break[s] off) [<the_chase>|the pursuit]"
          - "<who> (stop[s] (chasing|pursuing)|throw[s] down <its> weapon[s])"
        metadata: {topic: damage, example: Bob gives up}
  rule_outcome:
    data:
      - sentences: ["<gets> (caught|captured|arrested|taken prisoner)", "mark <them> [as] caught", "{whom:captor} (catch[es]|capture[s]) <them>"]
        slots: {status: caught}
        metadata: {topic: damage, example: Ted is caught}
      - sentences:
          - "<who> (escape[s]|[has|have] escaped|(get[s]|got) [clean] away|(teleport[s]|vanish[es]|disappear[s]) [away]) [(she's|he's|it's|they're|and is) gone]"
          - "<is> gone [for good]"
          - "mark <them> [as] escaped"
        slots: {status: escaped}
        metadata: {topic: damage, example: Carol escapes}
  roll_dice:
    data:
      - sentences: ["(roll [me|us]|throw) <dice> [(with|at) {edge}] [for me]"]
        metadata: {topic: dice, example: roll a d twenty with advantage}
      - sentences: ["[give me] <dice> [(with|at) {edge}]", "roll (with|at) {edge}"]
        metadata: {addressed: true}
  set_dice:
    data:
      - sentences:
          - "((we're|we are|i'm|i am) (rolling|using)|(we|we'll|i|i'll|we will|i will) (roll|use)|use) ((our|my) own|physical|real) [dice] [tonight|today|from now on]"
          - "(physical|real|own|manual) dice [mode|on]"
          - "(don't|do not|never) roll for us"
          - "(we'll|i'll) (roll|do) all the (dice|rolling)"
        slots: {rollers: everyone}
        metadata: {topic: dice, example: "we're rolling our own dice"}
      - sentences:
          - "you [can] roll for the (monsters|enemies|bad guys|n p c s|npcs|villains)"
          - "<players> (roll|rolls|are rolling) (their own [dice]|for themselves)"
        slots: {rollers: players}
        metadata: {topic: dice, example: you roll for the monsters}
      - sentences: ["you [can] (roll|do) (all the (dice|rolling|rolls)|for (everyone|everybody|us)|everything) [tonight|from now on]", "use your [own] dice"]
        slots: {rollers: nobody}
        metadata: {topic: dice, example: you roll for everyone}
      - sentences: ["you (roll the dice|do the rolling) [tonight|from now on]"]
        slots: {rollers: nobody}
        metadata: {addressed: true}
  set_own_dice:
    data:
      - sentences: ["<who> (roll[s]|is rolling) (his|her|its|their) own dice"]
        metadata: {topic: dice, example: Alice rolls her own dice}
      - sentences: ["you roll for <them>"]
        slots: {own: false}
        metadata: {addressed: true}

  summary:
    data:
      - sentences:
          - "[<tell>] a [quick|short|full|round] (summary|rundown|status report|status update) [of <the_chase>]"
          - "(summarize|summarise|sum up|recap) <the_chase>"
          - "(where do (we|things) stand|where (is everyone|is everybody)|how do things stand)"
        metadata: {topic: questions, example: summary, prompt: true, once: true}
      - sentences:
          - "[<what_is>] the [quick|current] (recap|status|situation|update|standings|score|overview|state of <the_chase>|positions)"
          - "(summarize|summarise|sum it up|sum up|catch (me|us) up|where are we [at]|where were we|what's (going on|happening)|how (are we doing|is it looking|is it going))"
        metadata: {addressed: true}
  ask_creature:
    data:
      - sentences:
          - "(tell (me|us) about|status (of|for|on)|<tell> (a summary|an update|the status) (of|for|on)) <them>"
          - "[<what_is>] <whose> (status|situation|position|summary)"
          - "[read it [out]|[<tell>] a summary|tell it|describe it] from <whose> (point of view|side|perspective|view)"
          - "(how is|how's) <them> doing"
        metadata: {topic: players, example: tell me about Alice}
      - sentences: ["where am {me:who}"]
        metadata: {topic: players, example: where am I}
      - sentences: ["(where is|where's|how is|how's|what about) <them>", "how am {me:who} doing"]
        metadata: {addressed: true}
  ask_targets:
    data:
      - sentences:
          - "(who|what|whom) can <me> (hit|reach|attack|target|{shooting:manner} [at]) [from here] [with <arm>|{how:manner}]"
          - "(<who_is>|is (anyone|anybody)|what's) (in|within) (range|reach) (for|of) <me> [with <arm>]"
          - "can <me> (hit|reach|attack) (anyone|anybody) [with <arm>]"
        metadata: {topic: reach, example: who can Alice hit}
  ask_reach:
    data:
      - sentences:
          - "(can|could) <me> [still] (hit|reach|attack|get|target|{shooting:manner} [at]) {whom} [from here] [(with|using) <arm>|{how:manner}] [from here|from there|yet]"
          - "can <me> [still] ({shooting:manner}|use) <arm> (at|on) {whom} [from here]"
          - "(would|will|does|can) <whose> <arm> [still] (reach|hit) {whom} [from here]"
          - "(would|will|does|can) <arm> (reach|hit) {whom} from [where] <them> [is]"
          - "(is|are) {whom} [still] (in|within) (range|reach) (of|for) (<me> [with <arm>]|<whose> <arm>)"
          - "is <them> (close enough to (hit|{shooting:manner})|in range to (hit|{shooting:manner})) {whom} [with <arm>]"
        metadata: {topic: reach, example: can Bob hit Carol with a longbow}
      - sentences: ["is {whom} in (range|reach)", "can <them> (hit|reach)"]
        metadata: {incomplete: true}
  ask_options:
    data:
      - sentences: ["what can <them> do", "what are <whose> options"]
        metadata: {topic: players, example: what can Alice do}
      - sentences: ["what can {me:who} do", "what are {me:who} options"]
  ask_round:
    data:
      - sentences: ["(what|which) round (is (it|this)|are we (on|in|at)|it is)", "<what_is> the (round number|current round)", "how many rounds (has it been|have (passed|we had))"]
        metadata: {topic: questions, example: what round is it}
      - sentences: ["(what|which|<what_is> the) round"]
        metadata: {addressed: true}
  ask_cast:
    data:
      - sentences: ["<who_is> [still|left] in <the_chase>", "<who_is> (still running|chasing (who|whom))", "<who_is> (been caught|escaped)"]
        metadata: {topic: questions, example: "who's still in the chase"}
      - sentences: ["<who_is> (left|here|caught|out|still in|still up)", "(<tell>|<what_is>) the (cast|roster|creatures|participants)", "(who are|list) {side}", "list (everyone|everybody)"]
        metadata: {addressed: true}
