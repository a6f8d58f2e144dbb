# The way through a run. `player` extends this.
presets:
  candidate:
    abstract: true
    systems:
      itinerary:
        stages:
          - {id: shack, level: forest, landmark: shack, text: objective.shack, found: objective.shack_found}
          - {id: tower, level: forest, landmark: radio_tower, text: objective.tower, found: objective.tower_found}
          - {id: gate, level: forest, landmark: college_gate, text: objective.gate}
          - {id: first_floor, level: halls, depth: 1, text: objective.first_floor}
          - {id: second_floor, level: halls, depth: 2, text: objective.second_floor}
          - {id: well, level: halls, depth: 3, text: objective.well}

texts:
  forest: Thornwick Wood # The map's headings.
  halls: The College
  objective.shack: Follow the woodsmoke to the trapper's shack
  objective.shack_found: Ask the way of the trapper, or read his slate
  objective.tower: Make for the red lamp of the radio tower
  objective.tower_found: Ask the way of the operator, or read her log
  objective.gate: Present yourself at the gate of Thornwick College
  objective.first_floor: The stairs are past the library's locked door. Its key is in a study, or ask the porter
  objective.second_floor: Pass the library and the chapel. Their keys are in a study and an archive
  objective.well: Find the well, beyond the chapel. Chain it shut unseen, or kill or out-argue the Chancellor

  lore.answer: "Learnt: the well told the Chancellor that he would die when term ends, and not before."
  lore.record: "Learnt: the well has never once been wrong."
  lore.death: "Learnt: the Chancellor's heart stopped ninety years ago."
  lore.all: Three facts, and a therefore. Let the Chancellor see you, and ask for a viva.
