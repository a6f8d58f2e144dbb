levels:
  forest:
    ambience: night_forest
    light: 0.4
    tiles:
      groups: [wildwood, trails, streams]
      start: {tile: camp, at: [0.4, 1.6], clear: 1.2}
      landmarks:
        college_gate: {required: {least: 6, most: 12}}
        radio_tower: {required: {least: 4, most: 12}}
        # Between them, the shacks and the waysides come once in 250 tiles.
        shack: {one_in: 1500, spacing: 5, required: {least: 3, most: 10}}
        waysides: {one_in: 300, spacing: 6}
