# Talking to the sidekick itself: undo, corrections, answers, help, speech and saved games.
language: en
lists:
  few: {values: [{in: "(twice|both)", out: 2}, {in: "a couple [of]", out: 2}]}
  any_number: {range: {from: -99, to: 9999}}
  role: {values: [{in: "<ahead>", out: quarry}, {in: "<behind>", out: pursuer}]}
  detail:
    values:
      - {in: "(brief|briefer|short|shorter|terse|concise|minimal|low|less)", out: brief}
      - {in: "(normal|standard|default|medium|regular)", out: normal}
      - {in: "(full|detailed|verbose|long|maximum|high|more)", out: full}
  switch: {values: [{in: "on", out: true}, {in: "off", out: false}]}
  pace:
    values:
      - {in: "(faster|quicker|more quickly)", out: 1}
      - {in: "(slower|more slowly|slowly)", out: -1}
      - {in: "(much|a lot|way) faster", out: 3}
      - {in: "(much|a lot|way) slower", out: -3}
  loudness: {values: [{in: louder, out: 1}, {in: "(quieter|softer|more quietly)", out: -1}]}
  way: {values: [{in: up, out: 1}, {in: down, out: -1}]}
  topic:
    values:
      - {in: "(starting [a chase]|setting up|set up|setup|start a chase|start)", out: starting}
      - {in: "(round[s]|end a round)", out: rounds}
      - {in: "(turn[s]|turn order|initiative)", out: turns}
      - {in: "(damage|healing|hit points)", out: damage}
      - {in: "(dice|rolling)", out: dice}
      - {in: "question[s]", out: questions}
      - {in: "(player[s]|player view)", out: players}
      - {in: "(reach|range|attack[s]|attacking)", out: reach}
      - {in: "(creature[s]|monsters|adding creatures|add a creature)", out: creatures}
      - {in: "(figures|stats)", out: figures}
      - {in: "secret[s]", out: secrets}
      - {in: "name[s]", out: names}
      - {in: party, out: party}
      - {in: "volley[s]", out: volleys}
      - {in: "(speed[s]|dash[es]|dashing)", out: speed}
      - {in: "[escape] points", out: points}
      - {in: "(hiding|hide|stealth)", out: hiding}
      - {in: "[table] options", out: options}
      - {in: "[chase] challenge[s]", out: challenge}
      - {in: "check[s]", out: checks}
      - {in: "(action[s]|stunts|aid)", out: actions}
      - {in: "(modifiers|benefits [and drawbacks]|drawbacks)", out: modifiers}
      - {in: "(event[s]|triggers)", out: events}
      - {in: "(splitting [up]|split)", out: splitting}
      - {in: "(injuries|dying)", out: injuries}
      - {in: "(mistakes|undo|corrections|undoing)", out: mistakes}
      - {in: "(speech|voice|your voice)", out: speech}
      - {in: "(listening|microphone)", out: listening}
      - {in: "(saving|saves|saved games|save)", out: saving}
expansion_rules:
  i_said: "([no|nope|sorry|no sorry|wait|no wait|oops|actually] (i (said|meant [to say]|mean)|(that|it) (should have been|should've been|should be|was meant to be|was supposed to be)|make that|change (that|it) to|correction [it was|that was])|(no|sorry|actually|no sorry|oops) (that|it) was [actually])"
  speak: "(speak|talk|read)"
  bit: "[a (bit|little [bit]|touch)|even]"
  things: "(thing[s]|command[s]|change[s]|step[s]|action[s]|move[s]|times|of those)"
  game: "[this|the|my|our] [game|chase|session|progress|it]"

intents:
  undo:
    data:
      - sentences: ["[no|wait|no wait|oops|sorry|actually] undo [that|it|this|the last [one|<things>]|again]", "(scratch|strike) that"]
        metadata: {topic: mistakes, example: undo, prompt: true}
      - sentences: ["undo [the last] ({number:count}|{few:count}) [<things>]", "(go|step) back {number:count} (steps|commands|changes)"]
        metadata: {topic: mistakes, example: undo two}
      - sentences: ["[no|wait|oops|sorry] (take (that|it) back|go back [one [step]]|(cancel|revert|reverse|delete|forget|ignore) (that|the last [one|<things>])|back up|roll (that|it) back|that's wrong|that was a mistake|rewind|that didn't happen)"]
        metadata: {addressed: true}
  redo:
    data:
      - sentences: ["redo [that|it|again|[the last] ({number:count}|{few:count}) [<things>]]"]
        metadata: {topic: mistakes, example: redo, prompt: true}
      - sentences: ["(put (that|it) back|undo the undo)"]
        metadata: {addressed: true}
  undo_round:
    data:
      - sentences:
          - "([go|take (us|it|me)|roll|rewind] back|rewind|undo [everything] [back]|reset) to the (start|beginning|top) of (the|this) round"
          - "(restart|undo|rewind|reset|redo) (the|this) [whole] round"
          - "start (the|this) round (over|again)"
        metadata: {topic: mistakes, example: back to the start of the round}
  correct:
    data:
      - sentences:
          - "<i_said> ({whom:creatures} [not {whom:old}]|{any_number:number} [<damage>] [not {any_number:old}]|{weapon} [not {weapon:old}])"
          - "[no|sorry] [(that|it) was] ({whom:creatures} not {whom:old}|not {whom:old} [but|i said|i meant|it was] {whom:creatures})"
          - "[no|sorry] (that|it) was {any_number:number} not {any_number:old}"
        metadata: {topic: mistakes, example: "no, I said Ted", alone: true}
      - sentences:
          - "[no|sorry] ({any_number:number} not {any_number:old}|not {any_number:old} (but|i said|i meant|it was) {any_number:number})"
          - "(no|sorry|actually|make it|(that|it) was) ({whom:creatures}|{any_number:number})"
        metadata: {addressed: true, alone: true}
  retract:
    data:
      - sentences: ["(no|sorry|no sorry|no wait|wait) i (said|meant|mean)", "correction"]
        metadata: {leads: true}
  overrule:
    data:
      - sentences: ["[i know|yes|yeah|i don't care] (do|allow|apply) (it|that) (anyway|anyways|regardless)", "(g m|gm) override"]
        metadata: {topic: mistakes, example: do it anyway, prompt: true}
      - sentences: ["[i know] (override|overrule[d]|force) [it|that]", "(i'll allow it|allow it|ignore the rule[s]|anyway)"]
        metadata: {addressed: true}
  ask_heard:
    data:
      - sentences: ["what did you (hear|think i said)", "what was it you heard"]
        metadata: {topic: mistakes, example: what did you hear}
      - sentences: ["what did i say"]
        metadata: {addressed: true}
  why:
    data:
      - sentences: ["why [did that happen]", "(explain|show me|what were) (that result|the (last result|dice|math|ruling|rolls))"]
        metadata: {topic: questions, example: why, closes: true}
      - sentences:
          - "(why (is|was) that|why's that|why not|how come|how so|explain [that|it|yourself|why]|what did you roll|(what's|what is) the rule|how did (that happen|you (get|work out) that)|(was|is) that a ruling)"
          - "why (did|didn't|can't|is|isn't|was|does) {whom} [{text}]"
        metadata: {addressed: true, closes: true}
  recap_round:
    data:
      - sentences: ["(recap|summarize|summarise|what happened [in]|<tell> (a (recap|summary) of|what happened [in])) the (last|previous) round [for (us|me)]"]
        metadata: {topic: questions, example: recap the last round}
  ask_changes:
    data:
      - sentences: ["(what|what's|what has) (changed|happened) since (<whose>|{me:who}) [last] (turn|go|action)", "what did <them> miss"]
        metadata: {topic: players, example: "what changed since Alice's turn"}
      - sentences: ["(what did {me:who} miss|(what|what's|what has) changed)"]
        metadata: {addressed: true}
  set_me:
    data:
      - sentences: ["(i am|i'm) playing <them> [tonight|today]", "my character is <them>"]
        metadata: {topic: players, example: I am playing Alice, alone: true}
      - sentences: ["(i am|i'm|i play|this is) <them>"]
        metadata: {addressed: true, alone: true}

  answer:
    data:
      - sentences: ["[it's|it was|that's|(i|he|she|they) <rolled>|rolled|for|make it] [{natural}] {any_number:value} [damage|points|feet|of them|total]"]
        requires_context: {expects: [number, choice, who]}
      - sentences: ["[it's|it was|i said|i meant|i mean|on|at|to|i am|i'm] {whom:value} [does]"]
        requires_context: {expects: [who, choice]}
      - sentences: ["[to|with|they're|they are|we're|we are] {side:value}"]
        requires_context: {expects: side}
      - sentences: ["[they're|they are|we're|we are] {role:value}"]
        requires_context: {expects: side}
      - sentences: ["[with] <its> {weapon:value}"]
        requires_context: {expects: [weapon, choice]}
      - sentences: ["{text:value}"]
        requires_context: {expects: [sound, save]}
        metadata: {alone: true}
      - sentences: ["you roll [it|them|this one|for (me|us|her|him)]"]
        slots: {our_dice: true}
        requires_context: {expects: number}
  choose:
    data:
      - sentences: ["[i meant|i said] the {ordinal} [one|option]"]
        requires_context: {expects: [choice, who, side]}
      - sentences: ["the {ordinal} (one|option)"]
        metadata: {addressed: true, alone: true}
      - sentences: ["(yes|yeah|yep|yup|correct|right|sure|exactly|that's (right|it)|do it) [i did]"]
        slots: {agreed: true}
        requires_context: {expects: choice}
      - sentences: ["(yes|yeah|yep)"]
        slots: {agreed: true}
        metadata: {addressed: true, alone: true}
  cancel:
    data:
      - sentences: ["[no] (no|nope|never mind|nevermind|cancel|forget it|neither|nothing|skip it|none of (them|those))"]
        requires_context: {expects: [choice, who, number, side, weapon, terrain, area, cast, sound, dilemma, save]}
      - sentences: ["[no] (no|nope|never mind|nevermind|cancel|forget it)"]
        metadata: {addressed: true, alone: true}

  repeat:
    data:
      - sentences:
          - "(repeat [that|it|the last (thing|reply|one)]|say (that|it) (again|once more|one more time)) [[but] <bit> ({pace}|{loudness})]"
          - "(once more|one more time|again) [but] <bit> ({pace}|{loudness})"
        metadata: {topic: speech, example: repeat that}
      - sentences: ["(again|once more|one more time|come again|say again|pardon [me]|[sorry] what [was that|did you say]|i (didn't (catch|hear|get)|missed) that|read (that|it) (again|back))"]
        metadata: {addressed: true, alone: true}
  earlier:
    data:
      - sentences: ["[repeat|say|read] the (previous|earlier) (reply|replies|answer|message)", "what did you say before that", "(repeat|say|read) the one before [that]"]
        metadata: {topic: speech, example: previous reply}
      - sentences: ["(earlier|[and] before that|the one before [that]|previous)"]
        metadata: {addressed: true}
  hush:
    data:
      - sentences: ["stop (talking|speaking|reading)"]
        metadata: {topic: speech, example: stop talking}
      - sentences: ["(stop|[be] quiet|hush|shush|shut up|enough|that's enough|silence)"]
        metadata: {addressed: true, alone: true}
  set_speech:
    data:
      - sentences: ["<speak> <bit> ({pace}|{loudness})", "(a (bit|little [bit]|touch)) ({pace}|{loudness})", "(turn the volume|volume|turn your voice|turn yourself) {way:loudness} <bit>"]
        metadata: {topic: speech, example: speak faster}
      - sentences: ["[go] <bit> ({pace}|{loudness})", "(turn it|speak) {way:loudness} <bit>", "(speed|slow) {way:pace} <bit>"]
        metadata: {addressed: true}
      - sentences: ["[<speak> [at]|set (the|your) (speech rate|rate|voice|speed) to] {number:rate} words (a|per) minute", "[set the] speech rate [to] {number:rate}"]
        metadata: {topic: speech, example: speak at four hundred words a minute}
      - sentences: ["((use|try|switch to) (another|a different)|another|next|(change|switch) [the|your]|different) voice[s]"]
        slots: {next_voice: true}
        metadata: {topic: speech, example: another voice}
  set_detail:
    data:
      - sentences:
          - "{detail} (detail[s]|summaries|replies|answers|mode) [from now on]"
          - "(set [the]|use) ((detail|verbosity) [level] [to] {detail}|{detail} (detail|summaries|replies))"
          - "(keep (it|things)|be [more]) {detail} from now on"
          - "(detail|verbosity) [level] {detail}"
        metadata: {topic: speech, example: brief replies}
      - sentences: ["(keep (it|things|the summaries)|be [more]|make it|back to) {detail}", "(give (me|us)|i want) {detail} detail[s]", "(say|talk) {detail}"]
        metadata: {addressed: true}
  set_narration:
    data:
      - sentences: ["[turn|switch] (narration {switch}|{switch} [the] narration)"]
        metadata: {topic: speech, example: narration on}
      - sentences: ["(start narrating|narrate [it|the chase]|be [more] (dramatic|vivid)|make it (vivid|dramatic))"]
        slots: {switch: true}
        metadata: {addressed: true}
      - sentences: ["(stop narrating|no [more] narration|plain (wording|replies))"]
        slots: {switch: false}
  set_headphones:
    data:
      - sentences: ["[turn] (headphones [mode] {switch}|{switch} headphones [mode])"]
        metadata: {topic: listening, example: headphones on}
      - sentences: ["(i'm|i am) (wearing|using|on) (headphones|a headset)"]
        slots: {switch: true}
        metadata: {addressed: true}
  sleep:
    data:
      - sentences: ["[hold on|hang on|wait] (stop|pause|quit) listening [for a (minute|moment|second|sec|bit|while)|for now]"]
        metadata: {topic: listening, example: stop listening, prompt: true, once: true}
      - sentences: ["(go to sleep|sleep|pause|take a break|mute [yourself]|don't listen|we're taking a break|stand by)"]
        metadata: {addressed: true, alone: true}
  wake:
    data:
      - sentences: ["wake [back] up"]
        metadata: {topic: listening, example: sidekick wake up, addressed: true, prompt: true}
      - sentences: ["((start|resume) listening [again]|listen [up|again]|we're back|resume|unmute)"]
        metadata: {addressed: true}
  ask_listening:
    data:
      - sentences: ["are you [still] (listening|there|awake|on)", "(can|do) you [still] hear me", "(hello|hi|hear me)"]
        metadata: {topic: listening, example: "sidekick, are you listening", addressed: true}

  help:
    data:
      - sentences: ["help [(with|on|about|for|me with)] [{topic}]", "what can i say [about {topic}]", "what (are the commands|commands are there)"]
        metadata: {topic: questions, example: help with volleys}
      - sentences: ["(help me|i need help|what (do|should) i (say|do)|what can you do|how does this work|commands|i'm (lost|stuck))", "how (do i|does|do) [use|do] {topic} [work]", "(explain|tell me about) {topic}"]
        metadata: {addressed: true}
      - sentences: ["(help topics|list the topics|what are the topics|more help)"]
        slots: {topic: topics}
  start_lesson:
    data:
      - sentences: ["teach me [how] to play", "(start|begin|play|run) the (lesson|tutorial)"]
        metadata: {topic: starting, example: teach me to play}
      - sentences: ["(lesson|tutorial|teach me)"]
        metadata: {addressed: true}
  end_lesson:
    data:
      - sentences: ["(stop|end|skip|quit|leave|exit) the (lesson|tutorial)"]
  save_game:
    data:
      - sentences: ["save (this|[this|the|my|our] (game|chase|session|progress)|it) (as|under [the name]) {text:name}"]
        metadata: {topic: saving, example: save this as market chase, alone: true}
      - sentences: ["save <game>"]
        metadata: {addressed: true, alone: true}
  load_game:
    data:
      - sentences: ["(load|open|restore|resume) [the] (game|save|saved game) [called|named] {text:name}", "load {save:name}"]
        metadata: {topic: saving, example: load market chase, alone: true}
      - sentences: ["(load|restore) {text:name}", "(open|resume|go back to) {save:name}"]
        metadata: {addressed: true}
  resume:
    data:
      - sentences: ["(pick up|continue|carry on|resume) [from] where we (left off|were|stopped)", "(resume|continue|load) (the|our) last (game|chase|session)"]
        metadata: {topic: saving, example: pick up where we left off, alone: true}
  list_games:
    data:
      - sentences: ["(<tell>|what are) [all] [the|my|our] (saves|saved (games|chases)|games)", "(what|which) (games|chases|saves) (are saved|are there|do (i|we) have [saved])"]
        metadata: {topic: saving, example: list saved games}
  quit:
    data:
      - sentences: ["(quit|exit|goodbye|good bye|good night|shut down)"]
        metadata: {topic: saving, example: "sidekick, goodbye", addressed: true, alone: true}
