levels:
  forest:
    ambience: night_forest
    tiles:
      groups: [wildwood, trails, streams]
      start: {tile: camp, at: [0.4, 1.6], clear: 1.2}
      landmarks:
        college_gate: {required: {least: 6, most: 12}}
        radio_tower: {required: {least: 4, most: 12}}
        shack: {required: {least: 3, most: 10}}
        waysides: {one_in: 250, spacing: 6}
