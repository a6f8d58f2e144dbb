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
  objective.shack: Follow the woodsmoke to the trapper's shack
  objective.shack_found: Ask the way of the trapper, or read his slate
  objective.tower: Make for the red lamp of the radio tower
  objective.tower_found: Ask the way of the operator, or read her log
  objective.gate: Present yourself at the gate of Thornwick College
  objective.first_floor: Find the Warden's key, and the stairs beyond the library
  objective.second_floor: Go down through the library and the chapel. Each has its key
  objective.well: Find the well beyond the catacombs, and end the Chancellor's term
