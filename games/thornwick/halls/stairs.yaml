# The rooms in which floors start and end.
rooms:
  entrance_hall:
    kind: stairs
    tags: [arrival]
    to_depth: 1
    may_turn: false
    floor: crypt
    shape: |
      ....########....
      ....########....
      ....########....
      ################
      D##############D
      D###o######o###D
      D##############D
      D##############D
      D###o######o###D
      D##############D
      D##############D
      #DDDDDDDDDDDDDD#
    stairs: {at: [8, 2.1], turn: 90}
    furniture:
      founders: {preset: statue, at: [5.4, 1.3], turn: 90, mirror: x}
      candles: {preset: candelabra, at: [6, 3.6], mirror: x}
      carpet: {preset: rug, at: [8, 5.4], turn: 90, repeat: [1, 2], step: [0, 3]}
      benches: {preset: bench, at: [3.1, 7], mirror: x}
      clock: {preset: college_clock, at: [8, 7]}

  stair_foot:
    extends: webbed
    kind: stairs
    tags: [arrival]
    from_depth: 2
    may_turn: false
    size: [10, 11]
    doors:
      west: {side: west, at: 7, length: 6}
      east: {side: east, at: 7, length: 6}
      south: {side: south, at: 5, length: 8}
    stairs: {at: [5, 2.1], turn: 90}
    furniture:
      fires: {preset: brazier, at: [2.6, 2.4], mirror: x}
      carpet: {preset: rug, at: [5, 6], turn: 90}
      matron: {preset: matron, at: [7.2, 4], turn: 120}

  stair_head:
    kind: stairs
    tags: [departure]
    to_depth: 2
    most_doors: 1
    floor: crypt
    shape: |
      ..######..
      ..######..
      ##########
      ##########
      ##########
      D########D
      D########D
      D########D
      D########D
      D########D
      #DDDDDDDD#
    stairs: {at: [5, 2.6], turn: 90}
    furniture:
      guardians: {preset: statue, at: [2.6, 3.6], turn: 90, mirror: x}
      candles: {preset: candelabra, at: [3.2, 5.6], mirror: x}
      drip: {preset: college_drip, at: [5, 4]}
      bursar: {preset: bursar, at: [3.7, 4.7], turn: 70}

  well_chamber:
    kind: stairs
    tags: [departure]
    from_depth: 3
    most_doors: 1
    kit: crypt
    shape: |
      ....#DDDDDDD#....
      ....#########....
      ..#############..
      ..#############..
      #################
      D####o#####o####D
      D###############D
      D###############D
      D###############D
      D###############D
      D###############D
      D####o#####o####D
      #################
      ..#############..
      ..#############..
      ....#########....
      ....#DDDDDDD#....
    furniture:
      chancellor: {preset: chancellor, at: [8.5, 5.9], turn: 90}
      watchers: {preset: statue, at: [3.4, 3.4], turn: 45, mirror: both}
      fires: {preset: brazier, at: [3.4, 8.5], mirror: x}
      whispers: {preset: college_whispers, at: [8.5, 8.5]}
    population_spots: [[8.5, 4], [8.5, 13]]
