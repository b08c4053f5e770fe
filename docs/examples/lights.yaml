language: en
intents:
  Light:
    data:
      - sentences: ["turn {state} the {room} light[s]"]
  Timer:
    data:
      - sentences: ["set a timer for {minutes} minutes"]
lists:
  state: {values: [{in: "on", out: true}, {in: "off", out: false}]}
  room: {values: [kitchen, garden]}
  minutes: {range: {from: 1, to: 90}}
