# Chase Challenges.
language: en
requires_context: {system: challenge}
lists:
  area:
    values:
      - {in: "(compact|small|tiny)", out: compact}
      - {in: "([small] (village|market|marketplace|market place)|small (ruin[s]|cave network|cave[s]))", out: compact}
      - {in: "(medium [sized]|large ruin[s]|cave network|[small] town|castle)", out: medium}
      - {in: "(large|big)", out: large}
      - {in: "((large|big) (town|cave complex)|[city] sewer[s]|river)", out: large}
      - {in: "(enormous|huge|vast|[large|big] city|maze of canyons|(large|big) forest|extensive swamp)", out: enormous}
  hardness:
    values:
      - {in: very easy, out: 3}
      - {in: easy, out: 6}
      - {in: moderate, out: 9}
      - {in: hard, out: 12}
      - {in: very hard, out: 15}
      - {in: nearly impossible, out: 20}
  modifier_kind: {values: [{in: "benefit[s]", out: benefits}, {in: "(drawback[s]|draw back)", out: drawbacks}]}
  checks:
    values:
      - {in: "(everything|all [the|their] (checks|rolls|actions)|every (check|roll))", out: all}
      - {in: "(attack[s] [check[s]|roll[s]])", out: attacks}
      - {in: "([chase|leader] check[s]|attempt[s]|chase roll[s])", out: points}
      - {in: "(position[ing] [for melee|checks])", out: position}
      - {in: "([anything|checks|actions] [that need[s]|needing] footing)", out: footing}
  lasts:
    values:
      - {in: "(for the (rest|remainder) of the (chase|challenge)|for the whole (chase|challenge)|until the (chase|challenge) (ends|is over)|from now on|from then on|permanently|until further notice)", out: chase}
      - {in: "(on|for) <its> next (check|roll|action)", out: check}
  one_round: {values: [{in: "for (a|one|that) round", out: round}]}
  sides:
    values: [{in: <players>, out: players}, {in: the pursuers, out: pursuers}, {in: the quarry, out: quarry}, {in: "(everyone|everybody|both sides)", out: all}]
  outcome:
    values:
      - {in: "(fail[s]|failed|(blow[s]|blew|miss[es]|missed|fluffs) (it|the (check|roll))|(doesn't|does not|didn't) make it)", out: failure}
      - {in: "(succeed[s]|succeeded|(make[s]|made) it|passed)", out: success}
      - in: "([<rolled>] (all ones|snake eyes|double ones) [[that's] a critical failure]|[<rolled>|has] a critical (failure|fail)|critically fail[s]|fail[s] critically|fumble[s]|botch[es] [it])"
        out: critical
  waived: {values: [{in: "((ignoring|ignore|waive|waiving|without) the rain|no footing needed|[it] (needs no|doesn't need) footing)", out: true}]}
  opposed: {values: [{in: "opposed", out: true}]}
  attack_kind: {values: [melee, ranged]}
  aim:
    values:
      - {in: "<gain>", out: points}
      - {in: "(obstruct[s]|obstructing|hinder|block|trip) [{whom:hindered}|the other leader]", out: obstruct}
      - {in: "(aid[s]|aiding|help) {whom:helped}", out: aid}
      - {in: "(attack[s]|attacking|hit|shoot|kick) {whom:whom}", out: attacks}
      - {in: "position[s] for melee", out: position}
  unit: {values: [{in: "second[s]", out: second}, {in: "minute[s]", out: minute}, {in: "hour[s]", out: hour}, {in: "day[s]", out: day}]}
  market_event:
    values:
      - {in: "(cabbage[s] [cart]|cart of cabbages)", out: cabbages}
      - {in: "[religious] (parade|procession)", out: parade}
      - {in: "rain", out: rain}
      - {in: "juggler[s]", out: jugglers}
      - {in: "(pottery [guys|men|carriers]|pots|porters)", out: pottery}
  injury:
    values:
      - {in: "(defeated|beaten|taken out)", out: defeated}
      - {in: incapacitated, out: incapacitated}
      - {in: "(dying|bleeding out)", out: dying}
  staying:
    values:
      - {in: "(to|and) (fight[s] [them]|hold[s] them off|buy [them] [some] time|cover the retreat)", out: fight}
      - {in: "and fail[s] [the challenge]", out: failure}
      - {in: "(and|to|as a) withdraw[s]", out: withdraw}
expansion_rules:
  cp: "(challenge points|c p|cp)"
  challenge: "([chase] challenge)"
  where: "[in|at|through|across|on|along|it's] {area} [area|sized area]"
  worth: "[with|at|worth|of] ({number:points} (<cp>|points)|<cp> {number:points})"
  goal: "[and] [with] [their] goal [of|is] {number:goal}"
  setting: "(<where> [<worth>] [<goal>]|<worth> [<goal>])"
  difficulty: "(difficulty [score]|d s|ds|d c|dc)"
  against: "((against|versus|vs|at|with|on) (<difficulty> [of] {number:difficulty}|{hardness:difficulty} [<difficulty>|check])|(against|versus|vs|needing) {number:difficulty}|<difficulty> [of|is] ({number:difficulty}|{hardness:difficulty})|[that's|it's|that is] {hardness:difficulty} (check|difficulty|roll)|(that's|it's|that one's|this one's) {hardness:difficulty})"
  faces: "{face:faces} [[and|plus|then] {face:faces} [[and|plus|then] {face:faces} [[and|plus|then] {face:faces} [[and|plus|then] {face:faces} [[and|plus|then] {face:faces}]]]]] (and [then]|plus|then) {face:faces}"
  effect: "(effect [of] {number:effect}|{number:effect} effect)"
  rolls: "(<rolled> ([a total of] {number:total}|<faces>))"
  verdict: "({outcome}|<margin>)"
  margin: "((succeed[s]|succeeded|(make[s]|made|beat[s]) it|pass[es]) (by {number:effect}|[with] <effect>)|(<rolled>|has) <effect>|(fail[s]|failed|miss[es] it|fall[s] short) by {number:shortfall})"
  result: "([and] [he|she|it|they|i] (<rolls>|<verdict>)|[with] <effect>|(with|rolling|total) {number:total})"
  report: "[<against> [<result>]|<result> [<against>]|{number:total} <against>] [{waived}]"
  gain: "((close[s]|closing|widen[s]|open[s]) the (gap|distance)|gain[s] ground|(catch[es]|catching) up|pull[s] (ahead|away)|get[s] away|lose them|outrun them|escape|(move|change|reduce|raise|lower|increase)[s] the (<cp>|points))"
  lead: "(the lead|the chase leader|the leader|point)"
  for_side: "[[for|of] ({side:said}|(the other|our|their|his|her) side|<players>|us|them)] <this_round>"
  event: "({market_event:name}|{happening:name})"
  scope: "[(on|to|for) <its> {checks}] [{lasts}|<for_rounds>]"
  some: "[{number:amount}|another] [extra|more] {modifier_kind:kind}"
  when: "((on|in|at [the start of]|when we (get to|reach)) round {number:round}|(when|if|once) the (<cp>|points) (hit[s]|reach[es]|get[s] to|drop[s] to|fall[s] to|rise[s] to|pass[es]) {number:points}|at {number:points} (<cp>|points))"
  trigger_effect: "[and|with|that's|giving] [({checks}|{sides}) (get[s]|has|have|take[s])] <some> [(to|on|for) {checks}] [(to|on|for) {sides}] [{lasts}|{one_round:lasts}]"
  vehicle: "(wagon|cart|carriage|boat|vehicle|coach|car|mine cart|minecart|ship|sled|raft)"
  melee: "([<tries>] (position[s] [for melee]|(pull[s] [up]|draw[s] [up]|come[s]|move[s]|get[s]) alongside [for melee]|(close[s] [in]|move[s] [in]|get[s] [in]|maneuver[s]) (for|into|to) melee [range])|(take[s]|attempts|tries) position for melee)"

intents:
  new_challenge:
    data:
      - sentences: ["<start> <challenge> [<setting>] [[with|where] <cast>]", "<start> <challenge> <cast> <setting>", "<start> {area} <challenge> [<cast>]"]
        requires_context: {}
        metadata: {topic: challenge, example: "new challenge in a small market, Alice and Bob are chasing Carol and Ted"}
      - sentences: ["<start> <challenge> [<setting>] [with] <terse_cast>"]
        requires_context: {}
        metadata: {typed: true}
      - sentences: ["{names:quarry} (withdraw[s] [from the fight]|(pull[s]|take[s]|use[s]) a withdraw [action]) [and|but] {names:pursuers} (give[s] chase|follow[s]|chase[s]|pursue[s]|go[es] after) [him|her|them] [<setting>]"]
        slots: {withdrew: true}
        requires_context: {}
        metadata: {topic: challenge, example: Carol withdraws and Alice gives chase}
      - sentences: ["{names:pursuers} (spot[s]|have spotted|has spotted) {names:quarry} and give[s] chase [<setting>]", "{names:quarry} (is|are|has been|have been|get[s]) spotted by {names:pursuers} <setting>"]
        requires_context: {opening: challenge}
        metadata: {topic: challenge, example: two guards spot Carol and give chase in a town}
      - sentences: ["(we've|we have|they've|they have) been spotted [<setting>]"]
        requires_context: {opening: challenge}
        metadata: {addressed: true}
  set_setting:
    data:
      - sentences:
          - "(the (area|chase area|size|setting) is|set the (area|size) to|make the area|the chase (is|takes place) (in|through)) {area} [<worth>] [<goal>]"
          - "[it's|it is|this is|make it|call it] {area} (area|chase|challenge) [<worth>] [<goal>]"
          - "(it's|it is|this is|we're in|we are in) {area} call it {area}"
          - "(start (at|with)|starting) ({number:points} <cp>|<cp> [are|at] {number:points}) [<goal>]"
          - "{number:points} <cp> <goal>"
        metadata: {topic: challenge, example: the area is a large town}
      - sentences: ["(it's|it is|this is|we're in|we are in|call it|make it) {area} [<worth>] [<goal>]"]
        metadata: {addressed: true, alone: true}
      - sentences: ["((set|make|change) the [other side's|enemy] goal [to]|the [other side's|enemy] goal is|the other side (needs|wins at)) {number:goal} [<cp>|points]"]
        metadata: {topic: challenge, example: set the goal to twenty five}
  set_challenge_points:
    data:
      - sentences: ["((set|put|change|make|move) the (<cp>|points) [to|at]|the <cp> [are|is] [at]|the <cp> (go|goes|drop[s]|rise[s]) [up|down] to) {number:amount}", "(make it|we're at) {number:amount} <cp>"]
        metadata: {topic: challenge, example: set the challenge points to fourteen, prompt: true}
      - sentences: ["(the (<cp>|points) (go[es] up|rise[s]|increase[s]|up)|(raise|increase|bump) the (<cp>|points) [up]) [by] {number:amount}", "add {number:amount} (<cp>|to the <cp>)"]
        slots: {step: 1}
        metadata: {topic: challenge, example: challenge points go up by two}
      - sentences: ["(the (<cp>|points) (go[es] down|drop[s]|fall[s]|decrease[s]|down)|(lower|reduce|decrease|drop) the (<cp>|points)) [by] {number:amount}", "(subtract|remove|take [off]) {number:amount} [off|from] the <cp>"]
        slots: {step: -1}
  set_stakes:
    data:
      - sentences: ["(the reward (is|will be)|set the reward to) {text:reward} [[and] the consequence (is|will be) {text:consequence}]"]
        metadata: {topic: challenge, example: the reward is they get the map back}
      - sentences: ["(the consequence[s] (is|are|will be)|set the consequence to) {text:consequence} [[and] the reward (is|will be) {text:reward}]"]
        metadata: {topic: challenge, example: the consequence is a night in jail}
      - sentences: ["if (they|we|<players>) win[s] [the reward is] {text:reward}", "if (they|we|<players>) (lose[s]|fail[s]) [the consequence is] {text:consequence}"]
        metadata: {addressed: true}
  ask_stakes:
    data:
      - sentences: ["<what_is> the (stakes|reward|consequence[s]|reward and [the] consequence)", "<tell> what the (stakes|reward) (are|is|were)", "(what's|what is) at stake"]
        metadata: {topic: challenge, example: what are the stakes}
  set_round_length:
    data:
      - sentences: ["((each|every|a) round (is|lasts|takes)|rounds (are|last|take)|(set|make) the (round length|rounds) [to]|the round length is) [{number:amount}] {unit} [each|long] [for this (hunt|chase|one|challenge)]"]
        metadata: {topic: challenge, example: rounds are one hour each}
  ask_round_length:
    data:
      - sentences: ["how long (is a round|are the rounds|does a round last)"]
        metadata: {topic: challenge, example: how long is a round}
  set_difficulty:
    data:
      - sentences:
          - "([the] (base|default) <difficulty> [is]|the <difficulty> is|(set|make|change) the [base|default] <difficulty> [to]|make it <difficulty>) ({number:difficulty}|{hardness:difficulty}) [for (everyone|both sides)]"
          - "([the] [base] <difficulty> [is]|(set|make|change) the <difficulty> [to]|make it [<difficulty>]|it's) ({number:difficulty}|{hardness:difficulty}) for {side} [[and|but] [<difficulty>] ({number:difficulty}|{hardness:difficulty}) for {side}]"
          - "[set] (the <difficulty> for {side}|{side} <difficulty>) [is|to] ({number:difficulty}|{hardness:difficulty})"
          - "{side} (have|has|roll[s] against) <difficulty> [of] {number:difficulty}"
        metadata: {topic: checks, example: difficulty nine for the pursuers and five for the quarry}
  set_vehicle:
    data:
      - sentences: ["((we're|they're|we are|they are|<players> (is|are)|everyone is|everyone's|everybody's) [all] [riding] (in|on) [one|the same] <vehicle> [together]|(we|they|<players>) [all] (share[s]|(is|are) sharing) [one] <vehicle>)"]
        metadata: {topic: injuries, example: the party shares a wagon}
      - sentences: ["(we're|they're|we are|they are|<players> (is|are)|everyone is) [all] [back] (on foot|in separate (vehicles|wagons|carts)|moving separately)", "(we|they|<players>) (leave[s]|abandon[s]) the <vehicle>"]
        slots: {shared: false}
        metadata: {topic: injuries, example: the party is on foot}

  take_lead:
    data:
      - sentences:
          - "<who> (take[s] [over] <lead>|take[s] over [as leader]|lead[s] [the way|the chase]|will lead|becomes <lead>) <for_side>"
          - "<is> (leading [the way]|[the new|our|their] (chase leader|leader)|in the lead|taking the lead) <for_side>"
          - "(make <them> the [chase] leader|((switch|change|set|pass|give|hand) (the [chase] leader|the lead) to|the [new] [chase] leader is|keep) <them> [as [the] leader]) <for_side>"
        metadata: {topic: checks, example: Alice takes the lead, prompt: true}
  ask_leader:
    data:
      - sentences: ["(<who_is> (leading|the [chase] leader[s]|in the lead)|who has the lead|who leads) <for_side>"]
        metadata: {topic: checks, example: who is leading}
  attempt:
    data:
      - sentences:
          - "<who> (<rolls> [for the (chase|check)]|{number:total}) <against> [{waived}]"
          - "<who> <margin> [<its> (check|roll|attempt)] [<against>]"
        metadata: {topic: checks, example: Alice rolled eleven against difficulty six, prompt: true, once: true}
      - sentences:
          - "<who> <rolls> [for the (chase|check)] [{waived}]"
          - "<who> {outcome} [<its> (check|roll|attempt)] [<against>]"
        metadata: {once: true}
      - sentences:
          - "<who> ([<tries>] <gain>|(make[s]|attempt[s]|roll[s]) <its> [{hardness:difficulty}] [chase] (check|attempt|roll)|roll[s] to <gain>) <report>"
          - "<who> roll[s] <against> [<result>] [{waived}]"
          - "[roll|make] a [{hardness:difficulty}] [chase] check for <them> <report>"
          - "<whose> (check|attempt|roll) (<verdict>|(is|was) {number:total} [<against>])"
        metadata: {topic: checks, example: "Alice tries to close the gap, difficulty six", once: true}
      - sentences: ["<who> {deed} <against> [<result>]"]
        metadata: {topic: checks, example: "Carol ducks down an alley, that's an easy check"}
      - sentences: ["roll for <them> <report>", "<who> (roll[s]|tries|runs|sprints|dashes|goes for it) <report>"]
        metadata: {addressed: true}
  ask_dice:
    data:
      - sentences:
          - "(what|which) [dice] (does|do|should|will|would) <me> (roll|need [to roll]|use|get) [(for|on) <its> {checks}|to {checks}]"
          - "(what [dice] is <them> rolling|<what_is> (<whose>|{me:who}) (dice [pool]|difficulty|action dice))"
        metadata: {topic: checks, example: what does Alice roll}
  ask_points:
    data:
      - sentences:
          - "(<what_is>|where are) the (<cp>|points|goal) [at]"
          - "how many [more] (<cp>|points) [are left|are there|left|to go|are we (at|on)]"
          - "how (many|much) [more] [<cp>|points] (do|does) (<players>|we|they|{side}|the other side) [still] need [to win]"
          - "(how (close|far) (are|is) (<players>|we|{side}) (to|from) (winning|zero|the goal|escaping)|<who_is> winning)"
        metadata: {topic: checks, example: how many more do the players need}
      - sentences: ["<cp>"]
        metadata: {addressed: true}
  ask_attempts:
    data:
      - sentences: ["(has|have|did) <them> [already] (had|made|used|make|taken|have) <its> (check|attempt|roll) [yet] <this_round>", "(has|have) <them> (rolled|gone) [yet] <this_round>", "(who|which side) (still has|has had|has used) <its> (check|attempt)"]
        metadata: {topic: checks, example: has the quarry had their check this round}

  aid:
    data:
      - sentences: ["<who> ([<tries>] (aid[s]|help[s] [out])|is (aiding|helping)|give[s] aid to|take[s] the aid action [for|on]) [{whom} [(on|with) <its> {checks}]|{whose:whom} {checks}|the [chase] leader] <report>"]
        metadata: {topic: actions, example: Bob aids Alice}
  assist:
    data:
      - sentences: ["<who> ([<tries>] assist[s]|is assisting) [{whom} [(on|with) <its> {checks}]|{whose:whom} {checks}|the [chase] leader] <report>"]
        metadata: {topic: actions, example: Bob assists Alice with an effect of two}
  obstruct:
    data:
      - sentences: ["<who> ([<tries>] (obstruct[s]|hinder[s]|block[s]|trip[s] [up]|get[s] in the way of)|is obstructing) ({whom}|{whose:whom} {checks}|the (other|enemy) [chase] leader) <report>", "<who> obstruct[s] <report>"]
        metadata: {topic: actions, example: Ted obstructs Alice}
  shield:
    data:
      - sentences: ["<who> [<tries>] ((obstruct[s]|block[s]) [any|all] attacks (on|against|at)|cover[s]|protect[s]|defend[s]|shield[s]) {whom} <report>"]
        metadata: {topic: actions, example: Bob obstructs attacks on Alice}
  position:
    data:
      - sentences:
          - "(<who> <melee>|position for melee for <them>) <report>"
          - "<who> <melee> [<result>] ({opposed} [by {whom}]|[and|but] {whom} (oppose[s]|contest[s]|resist[s]) [it]|against {whom}) [(with|<rolled>) {number:difficulty}] [<result>]"
          - "<who> <melee> <result> ([and] {whom} <rolled>|against {whose:whom}) {number:difficulty}"
          - "position for melee <them> <rolls> [<against>|([and] {whom} <rolled>|against {whose:whom}) {number:difficulty}]"
        metadata: {topic: actions, example: "Alice positions for melee, ten against six", once: true}
  attack_check:
    data:
      - sentences: ["<attack> <report>", "<attack> for {number:amount} [<damage>]", "<who> make[s] a {attack_kind:manner} attack (on|against) {whom} <report>"]
        metadata: {topic: actions, example: Bob shoots Carol against difficulty six}
      - sentences: ["<who> (attack[s]|{shooting:manner})"]
        metadata: {incomplete: true}
  stunt:
    data:
      - sentences:
          - "<who> ((tries|attempts|does|pulls [off]|performs|makes|goes for) a stunt|stunts) [[to] {aim:aims} [[and|while] [to] {aim:aims} [[and] {aim:aims}]]] [with {number:outcomes} outcomes] <report>"
          - "<whose> stunt (<verdict>|<rolls>) [<against>]"
          - "<who> <tries> {aim:aims} and {aim:aims} (as a stunt|in one roll) <report>"
        metadata: {topic: actions, example: "Alice tries a stunt, close the gap and obstruct Carol"}
  give_modifier:
    data:
      - sentences:
          - "(give <them>|[it's (crowded|dark|slippery|foggy|muddy|windy)] <who> (has|have|get[s]|take[s]|gain[s])) <some> <scope>"
          - "[add|that's] <some> (for|to|on) (<them> <scope>|<whose> {checks} [{lasts}|<for_rounds>])"
        metadata: {topic: modifiers, example: give Alice a drawback, prompt: true}
      - sentences: ["[add] <some> (on|to|for) {checks} [{lasts}|<for_rounds>]"]
        slots: {who: "@everyone"}
        metadata: {topic: modifiers, example: a drawback on all checks for the rest of the chase}
  clear_modifier:
    data:
      - sentences:
          - "<event> (stops|ends|clears [up]|lets up|is over|passes|lifts) [[and] (clear|remove|drop) (that|its) (drawback|benefit)]"
          - "(clear|remove|end|stop|cancel) <event> [drawback|benefit]"
        metadata: {topic: modifiers, example: the rain stops}
      - sentences: ["it stops raining"]
        slots: {name: rain}
      - sentences: ["(clear|remove|drop|cancel|take away) ([that|one] {modifier_kind:kind} [(from|on|for) <them>]|<whose> {modifier_kind:kind})", "<who> lose[s] <its> {modifier_kind:kind}"]
        metadata: {topic: modifiers, example: "remove Alice's drawback"}
      - sentences: ["(clear|remove|drop|cancel) (all [the|of] {modifier_kind:kind} [(from|on|for) <them>]|all [of] <whose> {modifier_kind:kind})"]
        slots: {every: true}
  ask_effects:
    data:
      - sentences: ["(what's|what is) (in effect|affecting <me>)", "(what|which) (effects|modifiers|benefits [and drawbacks]|drawbacks) (are (active|there|in (effect|play))|(does|do) <me> have)"]
        metadata: {topic: modifiers, example: what is in effect}
  set_sight:
    data:
      - sentences:
          - "((they're|they are|<is>) out of sight|(they|they've|<who>) (break[s]|lose[s]|lost) (line of sight|sight of each other)|(they|the [two] sides) (can't|cannot|can no longer) see each other|[there's] no line of sight|line of sight is (broken|blocked|lost)) [no ranged attacks]"
        slots: {clear: false}
        metadata: {topic: actions, example: they are out of sight}
      - sentences: ["((they|the sides) can see each other|(they're|they are|<is>) [back] in (sight|view) [of each other]|line of sight is (back|clear|restored)) [again]"]
        slots: {clear: true}
        metadata: {topic: actions, example: they can see each other again}

  roll_event:
    data:
      - sentences:
          - "(roll [for] [another]|draw|give (me|us)|time for) [random] [{table}] event [(on|from) the {table} table]"
        metadata: {topic: events, example: roll a random event, prompt: true}
      - sentences:
          - "roll on the ({table} [event[s]]|[random] event[s]) table"
          - "[roll] ({table} event|[random] event [roll]) [i|we] (rolled|got|number|is) {number:amount}"
          - "({table} event|random event) [{number:amount}]"
          - "[i|we] rolled {number:amount} (for|on) the [{table}] (event[s] [table]|table)"
        metadata: {topic: events, example: "marketplace event, I rolled a three"}
      - sentences: ["[next] event [{number:amount}]"]
        metadata: {addressed: true}
  use_events:
    data:
      - sentences: ["(use|load|switch to) the {table} (table|event[s] [table|file]|route|triggers)"]
        metadata: {topic: events, example: use the rooftops table}
  roll_events_every_round:
    data:
      - sentences: ["roll [for] [random] event[s] (every|each) round"]
        metadata: {topic: events, example: roll an event every round}
      - sentences: ["(stop rolling [for]|no more) [random] events"]
        slots: {"on": false}
  call_event:
    data:
      - sentences:
          - "(trigger|cue|bring on|start) <event> [event]"
          - "<event> (event|blocks the (street|road|way)|comes (through|by)|starts|begins|happens|arrives|appear[s]|overturns|spill[s]) <this_round>"
          - "(they|we) run into <event>"
        metadata: {topic: events, example: the parade blocks the street}
      - sentences: ["it (starts|begins) (to rain|raining)"]
        slots: {name: rain}
  set_trigger:
    data:
      - sentences:
          - "[(set|add) a trigger] <when> ([{text}] <trigger_effect>|<event> [starts|begins|happens|arrives|event]|{names} join[s] {side})"
          - "((set|add) a trigger [for]|trigger) (<when>|round {number:round}) {text}"
        metadata: {topic: events, example: "on round three night falls, drawback to everything", alone: true}
      - sentences: ["[(set|add) a trigger] <when> it (rains|starts (to rain|raining))"]
        slots: {name: rain}
      - sentences: ["when the (<cp>|points) (hit[s]|reach[es]|get[s] to|drop[s] to|rise[s] to) {number:points} {text}"]
        metadata: {topic: events, example: when the points hit five the gate starts closing, alone: true}
      - sentences: ["<when> {text}"]
        metadata: {addressed: true, alone: true}
  clear_triggers:
    data:
      - sentences: ["(clear|remove|cancel|forget) [all] the triggers"]
        metadata: {topic: events, example: clear the triggers}
  ask_triggers:
    data:
      - sentences: ["(how many|what|which|are there any) triggers [are] [set|waiting|left|there]", "<tell> the triggers"]
        metadata: {topic: events, example: how many triggers are waiting}
  set_route:
    data:
      - sentences: ["(the route (is|goes [through])|(set|map) the route [to|as]) {text}"]
        metadata: {topic: events, example: "the route is the docks, then the bridge, then the temple"}
  dodge:
    data:
      - sentences:
          - "<who> ((spend[s]|use[s]) <its> action (dodging|avoiding|to (dodge|avoid))|dodge[s] [past|around]|avoid[s]) <event>"
          - "<who> ((spend[s]|use[s]) <its> action (dodging|to dodge)|dodge[s] [past])"
        metadata: {topic: events, example: Bob dodges the pottery}
  hazard_roll:
    data:
      - sentences: ["<who> <rolled> {number:amount} (for|on|against) (<event>|the hazard|the crash)", "<event> [roll] [for] <them> [<rolled>] {number:amount}"]
        metadata: {topic: events, example: Alice rolled a two for the pottery}

  split_off:
    data:
      - sentences:
          - "<who> ((split[s]|break[s]|peel[s]) (off|away|up) [from {whom}]|(split[s]|separate[s]) from {whom}|go[es] ((his|her|their|its) own|the other|another|a different|their separate) way[s])"
          - "<who> and {whom} (split up|go their separate ways)"
          - "<who> go[es] (left|one way) [and|while] {whom} [go[es]] (right|the other [way]|another)"
        metadata: {topic: splitting, example: Carol splits off from Ted, once: true}
  follow:
    data:
      - sentences: ["<who> ((stay[s]|stick[s]|keep[s]) (on|with|after)|follow[s]|go[es] after|chase[s]) {whom:target}", "they [all] ((stay|stick) (on|with)|follow|keep (following|chasing)|go after) {whom:target}"]
        metadata: {topic: splitting, example: the pursuers all stay on Carol}
  pursuers_split:
    data:
      - sentences: ["(the pursuers split [up] <too>|they split [up] (too|as well)|both sides split [up])"]
        metadata: {topic: splitting, example: the pursuers split up too}
  injure:
    data:
      - sentences: ["<gets> {injury:status}", "mark <them> [as] {injury:status}"]
        metadata: {topic: injuries, example: Alice is dying, prompt: true}
  choose_for_dying:
    data:
      - sentences: ["[they|we|<players>] (leave[s]|abandon[s]) <them> [behind] [and (keep[s] (going|running)|carry on|go on|press on)]"]
        slots: {stop: false}
        metadata: {topic: injuries, example: they leave Alice behind}
      - sentences: ["(they|we|everyone|everybody|<players>) (stop[s]|go[es] back|drop[s] out) (for|to (help|save|aid|tend to|look after)) <them>", "[they|we|<players>] stop[s] and forfeit[s]"]
        slots: {stop: true}
        metadata: {topic: injuries, example: they stop to help Alice}
      - sentences: ["[they|we|<players>] (leave[s] [her|him|them|it] [behind] [and keep going]|keep[s] (going|running))"]
        slots: {stop: false}
        requires_context: {system: challenge, expects: dilemma}
      - sentences: ["[they|we|<players>] (stop[s] [for (her|him|them)|to help [her|him|them]]|forfeit[s])"]
        slots: {stop: true}
        requires_context: {system: challenge, expects: dilemma}
  treat:
    data:
      - sentences: ["<who> (stabilize[s]|stabilise[s]) {whom}", "{whom} (stabilizes|stabilises|is (stable|stabilized|stabilised|no longer dying))"]
        slots: {stabilize: true}
        metadata: {topic: injuries, example: Bob stabilizes Alice}
      - sentences: ["<who> (revive[s]|treat[s]) {whom}", "<who> help[s] {whom} (recover|up)", "{whom} (recovers|gets back up|comes to|is back on <its> feet)"]
        metadata: {topic: injuries, example: Alice recovers}
  stay_behind:
    data:
      - sentences: ["<who> (stay[s]|remain[s]|hang[s]|(is|are) staying) (behind|back) [{staying:reason}]"]
        metadata: {topic: injuries, example: Ted stays behind to hold them off}
      - sentences: ["<who> withdraw[s] [from <the_chase>]"]
        slots: {reason: withdraw}
  declare_winner:
    data:
      - sentences: ["{side} (win[s]|(has|have) won) [<the_chase>]"]
        metadata: {topic: injuries, example: the pursuers win}

  answer:
    data:
      - sentences: ["[it's|it is|call it|in|make it] {area:value} [area]"]
        requires_context: {system: challenge, expects: area}
