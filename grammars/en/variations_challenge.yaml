# Other word orders and turns of phrase for Chase Challenges.
language: en
requires_context: {system: challenge}
metadata: {addressed: true, typed: true}

intents:
  set_setting:
    data:
      - sentences:
          - "(call the area|(this is [all]|it's all) (happening|taking place) in|the chase goes through|we're (running|racing) through) {area}"
          - "the other side needs to (get [it] [up] to|reach) {number:goal}"
  set_challenge_points:
    data:
      - sentences: ["(knock|take) {number:amount} off the (<cp>|points)"]
        slots: {step: -1}
      - sentences: ["(we should be at|it should be|we're on|call it) {number:amount} <cp>"]
  set_stakes:
    data:
      - sentences:
          - "[<if_won>] <reward> <will_be> {text:reward}"
          - "((for|as) <reward> [say|put|it's]|<note> <reward> [as|to]) {text:reward}"
          - "[<if_won>] {text:reward} that's the reward"
          - "[<if_lost>] <consequence> <will_be> {text:consequence}"
          - "((for|as) <consequence> [say|put|it's]|<note> <consequence> [as|to]) {text:consequence}"
          - "[<if_lost>] {text:consequence} that's the consequence"
          - "(losing|failure|failing) means {text:consequence}"
          - "(winning|success) means {text:reward}"
          - "if (they|we|<players>) (lose[s]|fail[s]) it's {text:consequence}"
          - "<reward> <will_be> {text:reward} [and] <consequence> <will_be> {text:consequence}"
  ask_stakes:
    data:
      - sentences:
          - "(what's|what is) riding on (this|it|<the_chase>)"
          - "read back the reward and the consequence"
  set_round_length:
    data:
      - sentences: ["say a round (lasts|is|takes) [{number:amount}] {unit}"]
  ask_round_length:
    data:
      - sentences: ["how much time (does|is) [one] round [take]"]
  set_difficulty:
    data:
      - sentences:
          - "{side} roll[s] against {number:difficulty} [and] {side} [roll[s]] against {number:difficulty}"
          - "{side} [are|is] [at] <difficulty> {number:difficulty} [[and] ({side} [are|is]) [at] [<difficulty>] {number:difficulty}]"
  set_vehicle:
    data:
      - sentences: ["[the whole party|<players>|everyone|they] [all] (pile[s]|climb[s]|jump[s]|get[s]) (in|into|onto) [one] <vehicle>"]
  take_lead:
    data:
      - sentences: ["leader for {side:said} is <them>"]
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
          - "(<who> ([<tries>] <gaining>|<rolls>)|<whose> trying to <gaining>) and <against> [<result>]"
        metadata: {once: true}
  ask_dice:
    data:
      - sentences: ["what dice (is|are) <them> (using|throwing)"]
  ask_points:
    data:
      - sentences:
          - "how many [more] points (are|is) (<players>|we|they|{side}) [away] from (winning|zero|the goal)"
          - "how far (have|has|do|does) (<players>|we|they|{side}) (got|have) to go"
  ask_attempts:
    data:
      - sentences: ["(did|has|have) <them> [already] (roll|rolled|try|tried|go|gone) [yet|already] <this_round>"]
  aid:
    data:
      - sentences:
          - "<who> (give[s] {whom} [some] (aid|help|a hand|a boost)|(use[s]|spend[s]) <its> action (to aid|aiding) {whom}|{deed} to (aid|help) {whom}) <report>"
          - "aid <for_them> (on|to|for) {whom} <report>"
          - "<who> [<tries>] help[s] {whom} out <report>"
  assist:
    data:
      - sentences:
          - "<who> give[s] {whom} an assist <report>"
          - "[that's] <effect> for <them> assisting {whom}"
          - "<who> ((use[s]|spend[s]) <its> action (to assist|assisting)|{deed} to assist) {whom} <report>"
          - "assist <for_them> (on|to|for) {whom} <report>"
  obstruct:
    data:
      - sentences:
          - "<who> (use[s]|take[s]) obstruct [action] (on|against) {whom} <report>"
          - "<who> (get[s] in {whose:whom} way [to obstruct (him|her|them|it)]|[<tries>] (slow[s] {whom} down|cut[s] {whom} off|trip[s] {whom} up)|((use[s]|spend[s]) <its> action|{deed}) to obstruct {whom}) <report>"
          - "obstruct <for_them> (on|against) {whom} <report>"
  shield:
    data:
      - sentences: ["<who> (obstruct[s]|is obstructing|block[s]) ((anyone|anybody|whoever is) (attacking|shooting at)|[any] (attacks|shots) (aimed|made) (at|against)) {whom} <report>"]
  position:
    data:
      - sentences:
          - "<who> <rolls> (to position|for position[ing]) for melee [<against>]"
          - "<who> [<tries>] (get[s]|move[s]|maneuver[s]) (in|into) (position for melee|melee position) <report>"
          - "(melee (position|positioning)|positioning [for melee]) <for_them> <report>"
      - sentences: ["<who> (move[s]|get[s]) into melee position [he|she|it] <rolls> [and] <needs>"]
        metadata: {once: true}
  attack_check:
    data:
      - sentences:
          - "[{attack_kind:manner}] (attack|shot) <for_them> (on|at|against) {whom} <report>"
          - "<against> for <them> to ({shooting:manner} [at]|attack|hit) {whom} [<result>]"
          - "<attack> and <against> [<result>]"
  stunt:
    data:
      - sentences: ["(stunt <for_them> [he|she|it] [<tries>]|<is> (doing|trying|pulling) a stunt [to]) {aim:aims} [[and] [to] {aim:aims}] <report>"]
  give_modifier:
    data:
      - sentences: ["{checks} (has|have|gets|get|takes|take) <some> [{lasts}|<for_rounds>]"]
        slots: {who: "@everyone"}
  clear_modifier:
    data:
      - sentences:
          - "take [that|one|<its>] {modifier_kind:kind} (off|away from|from) <them>"
          - "<who> (no longer has|doesn't have) <its> {modifier_kind:kind} [anymore]"
          - "<whose> {modifier_kind:kind} (is gone|ends|wears off|goes away)"
  ask_effects:
    data:
      - sentences: ["(which|what) effects are [still] (going|on|running|up)"]
  roll_event:
    data:
      - sentences:
          - "<its_a> {number:amount} (on|for) the [{table}] (event[s] [table|die|roll]|table)"
          - "[{table}] event [die|roll|table] (<came>|came up|number) {number:amount}"
  use_events:
    data:
      - sentences:
          - "(switch|change) the events to the {table} [table]"
          - "(we'll|i'll) (take|use|roll) events (from|on) the {table} table"
  roll_events_every_round:
    data:
      - sentences:
          - "[have|do|give me] [random] event[s] (every|each) round"
          - "[at the (top|start) of] (every|each) round roll [for] [random] event[s]"
  set_trigger:
    data:
      - sentences:
          - "[(set|add|make) [up] a trigger [for|so [that]]] (<at_round>|<at_points>) [i want|have] ([{text}] <so_drawback>|{text})"
          - "(schedule|have) {text} (for|on|at|in) round {number:round} <so_drawback>"
        metadata: {alone: true}
  set_route:
    data:
      - sentences: ["([our|their|my] <where_to> [for <the_chase>] (is [going to be]|will be|(goes|runs|leads|will go) [through|via|by|past]|takes (them|us) (through|past|by))|(plan|plot|map [out]|lay out|set [up]|make) <where_to> [through|via|as|to]) {text}"]
  dodge:
    data:
      - sentences:
          - "<who> (use[s]|spend[s]) <its> (turn|action) to (get clear of|get past|avoid|dodge) <event>"
          - "<who> ((steer|jump|get)[s] clear of|swerve[s] (around|past)|sidestep[s]|duck[s] (under|past)|go[es] around) <event>"
  hazard_roll:
    data:
      - sentences: ["<whose> <event> roll (is|was) {number:amount}"]
  split_off:
    data:
      - sentences: ["<who> and {whom} (separate|go separate ways|part ways)"]
  pursuers_split:
    data:
      - sentences: ["the (pursuers|chasers) [are] (divide|dividing|split|splitting|separate) [up] <too>"]
  injure:
    data:
      - sentences: ["that leaves <them> {injury:status}"]
  choose_for_dying:
    data:
      - sentences: ["(they|we|<players>) (press on|go on|carry on|keep going|run on) without <them>"]
        slots: {stop: false}
  treat:
    data:
      - sentences:
          - "<who> manage[s] to (stabilize|stabilise) {whom}"
          - "<who> get[s] {whom} (stable|stabilized)"
        slots: {stabilize: true}
  declare_winner:
    data:
      - sentences: ["[call it|that's|it's] (win|victory) for {side}"]
