# The first minute. `player` extends this.
presets:
  newcomer:
    abstract: true
    systems:
      tutor:
        level: forest
        opening: [opening.letter, opening.road, opening.term]
        dummy: straw_proctor
        lessons:
          - {id: walk, text: hint.walk, times: 4}
          - {id: dodge, text: hint.dodge, times: 2, when: attacker, after: attack}
          - {id: attack, text: hint.attack, times: 2, when: target, from: 2}
          - {id: heal, text: hint.heal, when: wound}
          - {id: sneak, text: hint.sneak, times: 2, when: prowler}
          - {id: talk, text: hint.talk, when: speaker}
          - {id: take, text: hint.take, when: item}
          - {id: inventory, text: hint.inventory, after: take}
          - {id: map, text: hint.map, from: 25}
          - {id: use, text: hint.lantern, from: 40}

texts:
  opening.letter: The letter offered you a place at Thornwick College. You had not applied.
  opening.road: You burnt it, and went to bed. You have woken here.
  opening.term: It is ten past three. It will be, until somebody makes the Chancellor end the term.
  hint.walk: "Walk with {north} {west} {south} {east}. Hold {sprint} to run."
  hint.attack: "Aim, and strike with {attack}."
  hint.dodge: "It draws back before it strikes. Dodge with {dodge}."
  hint.heal: "You are badly hurt. Select a remedy with {next_item}, and use it with {use}."
  hint.sneak: "It has not seen you. Hold {sneak} to creep past, or to strike for triple harm."
  hint.talk: "Read, or talk, with {take}."
  hint.take: "Pick it up with {take}."
  hint.inventory: "{inventory} shows what you carry and wear."
  hint.map: "{map} opens the map. Your way is marked on it."
  hint.lantern: "Light burns oil, and shows you. Select the lantern with {next_item}, and shutter it with {use}."
