# Who is in the chase, and their figures.
language: en
lists:
  counted:
    values:
      - {in: "(hit point[s]|hitpoints|h p|hp|health)", out: hp}
      - {in: "(max|maximum) (hit points|h p|hp)", out: max_hp}
      - {in: "((armor|armour) [class]|ac|a c)", out: armour}
      - {in: action score, out: action_score}
      - {in: attribute, out: attribute}
      - {in: initiative, out: initiative}
  modifier:
    values:
      - {in: "stealth [bonus|modifier]", out: stealth}
      - {in: "perception [bonus|modifier]", out: perception}
      - {in: "(constitution|con) [bonus|modifier|mod]", out: constitution}
  asked:
    values:
      - {in: "<hp>", out: hp}
      - {in: "(base|walking) speed", out: speed}
      - {in: "((armor|armour) class|ac|a c)", out: armour}
      - {in: action score, out: action_score}
      - {in: initiative, out: initiative}
  digit: {range: {from: -99, to: 9}}
  minus: {range: {from: -99, to: -1}}
  hp: {values: [{in: "<hp>", out: hp}]}
  speed: {values: [{in: "[base|walking] (speed|movement)", out: speed}]}
expansion_rules:
  signed: "[plus] {signed:amount}"
  feet_of: "{distance:amount} [feet|ft]"
  becomes: "(is|are|should be|becomes|equals)"
  as_side: "((to|as|on|with|into|among) {side} [side|team]|to the side of {side})"
  figures: "(figures|stats|numbers|<hp>|details)"

intents:
  join:
    data:
      - sentences:
          - "(add|put|bring in) {names} <as_side>"
          - "{names} (join[s]|has joined|have joined|reinforce[s]) [in with|up with] {side}"
          - "{names} (join[s] [in|the chase]|show[s] up|arrive[s]|come[s] in|enter[s]) (as|with|on the side of) {side}"
          - "(add a|new|add a new|add another) {side} [called|named] {names}"
        metadata: {topic: creatures, example: three goblins join the pursuers}
      - sentences: ["{names} (is|are) [also] (a|one of|with) {side}", "{side} (is|are) {names}"]
        metadata: {addressed: true}
      - sentences: ["{names} (join[s] in the|join[s] the|take[s] up the) pursuit", "{names} (also give[s] chase|give[s] chase too|start[s] chasing [them])"]
        slots: {side: pursuer}
        metadata: {addressed: true}
      - sentences: ["{plain_names:names} join[s] [in] <the_chase>", "(add|put) {names} (to|in|into) <the_chase>"]
        metadata: {topic: creatures, example: add a wolf to the chase}
      - sentences: ["add {names}", "{names} (join[s] [in] [<the_chase>]|show[s] up|arrive[s])"]
        metadata: {incomplete: true}
  change_sides:
    data:
      - sentences: ["(move|switch) <them> [over] to {side}", "<who> (switch[es]|change[s]|defect[s]|go[es] over) [sides] to {side}"]
        metadata: {topic: creatures, example: move Bob to the quarry}
  remove:
    data:
      - sentences: ["(remove|delete) <them> [from <the_chase>]", "(take|get|pull) <them> out of <the_chase>", "drop <them> from <the_chase>", "<who> leave[s] <the_chase>", "<is> out of <the_chase>"]
        metadata: {topic: creatures, example: take Ted out of the chase}
      - sentences: ["(get rid of|take out) <them>", "take <them> out", "<is> out"]
        metadata: {addressed: true}
  bring_back:
    data:
      - sentences:
          - "(bring|put|add) <them> back [in|into|to] [<the_chase>]"
          - "bring back <them>"
          - "<who> (rejoin[s]|return[s] to) <the_chase>"
          - "(<who> rejoin[s]|<is> back in [<the_chase>]|<is> (no longer|not) caught)"
        metadata: {topic: creatures, example: bring Ted back in}
  set_figure:
    data:
      - sentences:
          - "(<has>|give <them>|set <them> (to|at)) ({large:amount} {counted:figure}|{counted:figure} [of] {large:amount})"
          - "(<has>|give <them>|(set|put) <them> (to|at)) ({distance:amount} [(feet|foot|ft) [of]] {speed:figure}|{speed:figure} [of] <feet_of>)"
          - "<whose> ({counted:figure} <becomes> {large:amount}|{speed:figure} <becomes> <feet_of>)"
          - "(set|change|make|put) (<whose> {counted:figure}|{counted:figure} (of|for) <them>) [to|at] {large:amount}"
          - "(set|change|make|put) (<whose> {speed:figure}|{speed:figure} (of|for) <them>) [to|at] <feet_of>"
          - "({counted:figure}|{speed:figure}) ({large:amount} for <them>|(for|of) <them> [is] {large:amount})"
          - "<is> ({counted:figure} {large:amount}|{speed:figure} <feet_of>)"
        metadata: {topic: figures, example: Carol has twelve hit points, prompt: true}
      - sentences:
          - "<who> (has|have) {number:amount} [to|on|in|for] {modifier:figure}"
          - "<has> ((plus {signed:amount}|{minus:amount}) [to|on|in|for] {modifier:figure}|{modifier:figure} (of <signed>|plus {signed:amount}|{minus:amount}))"
          - "<who> (has|have) {modifier:figure} {number:amount}"
          - "<whose> {modifier:figure} (is|should be) (plus {signed:amount}|{digit:amount})"
          - "give <them> (<signed> [to|on|in] {modifier:figure}|{modifier:figure} [of] <signed>)"
          - "(set|change|make) (<whose> {modifier:figure}|{modifier:figure} (of|for) <them>) [to] <signed>"
        metadata: {topic: figures, example: Carol has plus four stealth, prompt: true}
      - sentences: ["<who> (move[s]|run[s]) [at] {distance:amount} (feet|ft) [a round|per round]", "<who> (move[s]|run[s]) at [speed] {distance:amount}"]
        slots: {figure: speed}
      - sentences: ["<who> <rolled> {number:amount} (for|on) initiative"]
        slots: {figure: initiative}
      - sentences: ["(set <whose>|<who> has) ({counted:figure}|{speed:figure}|{modifier:figure}) [to]"]
        metadata: {incomplete: true}
  ask_figure:
    data:
      - sentences:
          - "how (many|much) {hp:figure} (does|do|has|have) <me> (have|got|have got|still have) [left]"
          - "how (many|much) {hp:figure} (has|for|is|are) <them> [left|at|on]"
          - "<what_is> (<whose>|{me:who}) ({asked:figure}|{modifier:figure}) [at]"
          - "<what_is> the ({asked:figure}|{modifier:figure}) (of|for) <them>"
        metadata: {topic: questions, example: how many hit points has Ted got}
      - sentences: ["how (hurt|badly hurt|wounded|healthy|injured) (is|are|am) <me>", "(is|are) <them> (hurt|wounded|injured)"]
        slots: {figure: hp}
  set_weapon:
    data:
      - sentences:
          - "(<is> (carrying|wielding|holding|using|armed with)|<who> (has|have|carries|carry|wield[s]|use[s]|draw[s]|switch[es] to|pull[s] out)|give <them>) <its> {weapon}"
          - "<whose> [usual|default|main] weapon is {weapon}"
        metadata: {topic: figures, example: Bob is carrying a longbow}
      - sentences: ["<has> <its> {weapon}"]
        metadata: {addressed: true, typed: true}
  set_secret:
    data:
      - sentences:
          - "(make|keep|mark) (<them>|<whose> <figures>) (secret|hidden|private)"
          - "(<is>|<whose> <figures> (are|is)) secret"
          - "(hide|don't (say|read out|reveal|announce)) <whose> <figures>"
        metadata: {topic: secrets, example: make the skeleton secret}
      - sentences:
          - "make (<them>|<whose> <figures>) public"
          - "(<is>|<whose> <figures> (are|is)) (public|(no longer|not) secret [anymore])"
          - "(reveal|stop hiding) <whose> <figures>"
        slots: {secret: false}
        metadata: {topic: secrets, example: "reveal the skeleton's figures"}
  rename:
    data:
      - sentences: ["rename <them> [to|as] {name}", "change <whose> name to {name}", "<whose> name is [really] {name}"]
        metadata: {topic: names, example: rename Ted to Theodore}
  nickname:
    data:
      - sentences: ["nickname <them> [as] {name}", "<whose> nickname is {name}", "give <them> the nickname {name}", "<who> (also answers to|is also (called|known as)) {name}"]
        metadata: {topic: names, example: "Ted's nickname is Teddy"}
      - sentences: ["call <them> {name}", "<who> goes by {name}"]
        metadata: {addressed: true}
  spell_name:
    data:
      - sentences: ["(spell <them> [as]|<is> (spelled|spelt)|<whose> name is (spelled|spelt)) {letters}"]
        metadata: {topic: names, example: Ted is spelled T A D}
  teach_name:
    data:
      - sentences: ["(learn|teach|train) [you] (the name <them>|<whose> name|how (i|to) say <them>)", "(<who> sounds like|<is> pronounced) {text:sound}"]
        metadata: {topic: names, example: learn the name Ted}
      - sentences: ["(learn|teach [you]) <them>"]
        metadata: {addressed: true}
      - sentences: ["(learn|teach you) a name"]
  set_party:
    data:
      - sentences: ["(the|our|my) party is {plain_names:names}", "remember {names} as the party"]
        metadata: {topic: party, example: the party is Alice and Bob}
      - sentences: ["((the|our|my) party (is|are)|set the party to|the (player characters|players|heroes) are) {names}", "{names} (are|is) the party"]
        metadata: {addressed: true}
      - sentences: ["add {names} to the party", "{plain_names:names} (joins the party|(is|are) [a] player character[s])"]
        slots: {change: add}
        metadata: {topic: party, example: add Ted to the party}
      - sentences: ["(remove|drop) {names} from the party"]
        slots: {change: drop}
        metadata: {topic: party, example: remove Ted from the party}
  ask_party:
    data:
      - sentences: ["<who_is> in the party"]
        metadata: {topic: party, example: who is in the party}
