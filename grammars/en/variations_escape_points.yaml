# Other word orders and turns of phrase for escape points.
language: en
requires_context: {system: escape}
metadata: {addressed: true, typed: true}

intents:
  roll_volleys:
    data:
      - sentences:
          - "(how about|time for) volley roll (for|in) <land>"
          - "[we're in|it's] <land> (how about|time for|we need) volley roll"
          - "[i|we] <rolled> {number:amount} (on|for) the volley (dice|roll) (for|in) <land>"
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
          - "skip <volleys> [and] [go] straight (to|into) melee"
        slots: {amount: 0}
        requires_context: {opening: escape}
      - sentences: ["[there's|there are|say|it's|set] {number:amount} <volleys> [to go|left|remaining] [not {number:old}]"]
        requires_context: {opening: escape}
  set_obstacle:
    data:
      - sentences:
          - "<obstacle> (keeps|is keeping) (the [two] sides|them) apart"
          - "[there's] [big|deep|wide|huge|high] <obstacle> (separates|divides|is between|lies between|splits) (the [two] (groups|sides)|them|us)"
      - sentences: ["(nothing's|nothing is|there's nothing) (between them|in the way) [anymore]"]
        slots: {present: false}
  dash:
    data:
      - sentences: ["keep <them> (dashing|sprinting)"]
        slots: {always: true}
      - sentences:
          - "<who> dash[es] and (does|do) <them>"
          - "<who> (dash[es]|sprint[s]) {twice:way} this (round|turn)"
          - "{who} (dash[es]|(is|are) dashing|sprint[s]) (except [for]|but|but not|apart from) {whom:who_but}"
          - "(have|make|let) <them> (dash|sprint) this (round|turn)"
          - "<its_a> dash (for|from) <them> <this_round>"
  stop_dashing:
    data:
      - sentences: ["(<who> (isn't|aren't|is not|are not)|<whose> not) (dashing|sprinting) (anymore|any more|any longer|after all)"]
  dash_as_before:
    data:
      - sentences:
          - "(everyone|everybody) does what they did (last time|before)"
          - "(everyone|everybody) does what they did last round"
  add_effect:
    data:
      - sentences: ["(take|knock) {number:amount} [<feet>] off <whose> speed [<for_rounds>]"]
        slots: {effect: speed change, sign: -1}
      - sentences: ["add {number:amount} [<feet>] to <whose> speed [<for_rounds>]"]
        slots: {effect: speed change}
      - sentences:
          - "<whose> been {state:effect} [<for_rounds>]"
          - "(someone|somebody|i) (casts|cast|puts) {effect} on <them> [<for_rounds>]"
  end_effect:
    data:
      - sentences:
          - "<who> (wriggle[s]|slip[s]|squirm[s]|get[s]|climb[s]|make[s] it) (out of|free of|clear of|through) {effect}"
          - "<who> (isn't|aren't) {state:effect} (anymore|any more)"
  attack:
    data:
      - sentences:
          - "<who> <rolled> {number:total} on <its> attack [roll] (on|against) {whom}"
          - "<arm> (attack|shot) <for_them> (on|at|against) {whom}"
          - "<its_a> {number:total} <for_them> to hit {whom}"
          - "<who> {shooting:manner} (an arrow|a bolt|a stone) (from|with) <arm> at {whom}"
          - "<who> (roll[s]|<rolled>) to hit {whom} [with <arm>] [and] (<rolled>|with) {number:total}"
          - "<whose> attack [roll] (on|against) {whom} <came> {number:total}"
          - "<its_a> {number:total} to hit (<for_them> (on|against) {whom}|{whom} <for_them>)"
          - "[{attack_kind:manner}] (attack|shot) <for_them> (on|at|against) {whom} [with <arm>]"
          - "<who> (draw[s]|raise[s]|aim[s]|pull[s] out|read[y|ies]|load[s]) <arm> (and {shooting:manner} [it] [at] {whom}|at {whom} and (fires|shoots))"
          - "<who> (take[s] aim|aim[s]) at {whom} [with <arm>] [and (fires|shoots)]"
  attack_roll:
    data:
      - sentences: ["[<its_a>] ({natural} {number:total}|{number:total}) to hit [for {number:amount} [<damage>]]"]
  ask_threats:
    data:
      - sentences: ["((can (anyone|anybody) (hit|reach|attack|shoot)|does (anyone|anybody) have a shot (on|at)) <me>|who (has|has got) <me> in (range|reach))"]
  compare_speeds:
    data:
      - sentences:
          - "(update|move|adjust|work out|calculate|tally) the (escape points|points|gaps) [for this round]"
          - "see who's (faster|gaining)"
  set_points:
    data:
      - sentences:
          - "make it {number:amount} [<points>] between <them> and {whom}"
          - "(put|set) <them> (at|to|on) {number:amount} [<points>] (against|versus|from|with|behind|ahead of) {whom}"
          - "{number:amount} <points> between <them> and {whom}"
      - sentences:
          - "[{number:amount}|another] [more|extra] <points> (for|to) <them> [(against|on|over|versus) {whom}]"
          - "(raise|increase) <whose> (lead|escape points) [(over|on|against) {whom}] by {number:amount}"
        slots: {amount: 1, step: 1}
      - sentences: ["(lower|reduce) <whose> (lead|escape points) [(over|on|against) {whom}] by {number:amount}"]
        slots: {step: -1}
  ask_gap:
    data:
      - sentences:
          - "where's (everyone|everybody) [at] on <points>"
          - "(run|go) through (everybody's|everyone's|all the|the) <points>"
          - "how (big|large) is (<whose> lead [(over|on) {whom}]|the gap between <them> and {whom})"
          - "how much of a lead (does|has) <them> (have|got) [(over|on) {whom}]"
  ask_closest:
    data:
      - sentences: ["<who_is> [right] (on <whose> (heels|tail)|behind <them>)"]
  report_roll:
    data:
      - sentences:
          - "<whose> {skill} (<rolled>|comes to|came to|came up) <roll>"
          - "<whose> {skill:named} (check|roll) (is|was) <roll>"
          - "<its_a> <roll> [on|for] {skill} <for_them>"
          - "<them> {two_digits:amount} [for|on] {skill}"
  report_contest:
    data:
      - sentences: ["<whose> {skill} [is|was] {signed:amount} (against|versus) {whose:whom} [{skill:other} [of]] {signed:total}"]
  set_edge:
    data:
      - sentences: ["<who> (goes back to|is back to) rolling normally"]
        slots: {edge: 0}
      - sentences: ["<whose> {skill} (is at|has|is with|gets) {edge} [<for_rounds>]"]
  ask_hiding:
    data:
      - sentences: ["is (anyone|anybody|<them>) far enough [away|ahead] to hide"]
  report_constitution:
    data:
      - sentences: ["<whose> <con> [roll] <came> <roll>"]
  set_exhaustion:
    data:
      - sentences: ["[that's] [{number:amount}|another] [more] level[s] of exhaustion (for|to|on) <them>"]
        slots: {step: 1}
  ask_exhaustion:
    data:
      - sentences: ["how much exhaustion (does|has) <me> (have|got)"]
  ask_dashes:
    data:
      - sentences:
          - "how many more times can <me> dash"
          - "(has|does) <them> (got|have) any [free] dashes [left]"
