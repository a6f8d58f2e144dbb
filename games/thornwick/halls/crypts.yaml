# The old stone parts, which were here before the college.
rooms:
  stone:
    abstract: true
    kit: crypt

  cloister:
    extends: [stone, webbed]
    kind: cloister
    weight: 3
    most_per_floor: 1
    shape: |
      #################
      #################
      #################
      #################
      ####o##o#o##o####
      #################
      #################
      ####o#######o####
      #################
      ####o#######o####
      #################
      #################
      ####o##o#o##o####
      #################
      #################
      #################
      #################
    furniture:
      saint: {preset: statue, at: [8.5, 8.5], turn: 90, scale: 1.4}
      fires: {preset: brazier, at: [6.6, 6.6], mirror: both}
      drip: {preset: college_drip, at: [8.5, 8.5]}
    scatter:
      seats: {presets: [bench], count: [3, 5], by_walls: true, spacing: 5}
    routes:
      rounds:
        pace: 0.35
        threshold: 1.2
        waypoints:
          - {at: [2.8, 2.8]}
          - {at: [14.2, 2.8]}
          - {at: [14.2, 14.2]}
          - {at: [8.5, 14.2], wait: 4, face: [0, -1]}
          - {at: [2.8, 14.2]}

  chapel:
    extends: stone
    kind: chapel
    shape: |
      .....########.....
      .....########.....
      .....########.....
      .....########.....
      ##################
      D################D
      D################D
      D################D
      D################D
      ##################
      ...############...
      ...D#o######o#D...
      ...D##########D...
      ...D##########D...
      ...D##########D...
      ...############...
      ...##o######o##...
      ...############...
      ...############...
      ...#DDDDDDDDDD#...
    furniture:
      altar: {preset: altar, at: [9, 2.2], turn: 90}
      candles: {preset: candelabra, at: [6.9, 1.6], mirror: x}
      saints: {preset: statue, at: [3.4, 5.1], turn: 90, mirror: x}
      fires: {preset: brazier, at: [5.6, 5.6], mirror: x}
      pulpit: {preset: chained_lectern, at: [11, 7], turn: 90}
      pews: {preset: bench, at: [7.2, 10], turn: 270, askew: 4, repeat: [1, 4], step: [0, 1.9], mirror: x, chance: 0.9}
      aisle: {preset: rug, at: [9, 5], turn: 90, scale: 0.8, repeat: [1, 5], step: [0, 2.4]}
      nave_candles: {preset: candelabra, at: [5.5, 17.5], mirror: x}
      whispers: {preset: college_whispers, at: [9, 3]}
    population_spots: [[8.5, 7]]
    routes:
      # The congregation visits each saint, and then keeps vigil before the altar.
      rounds:
        mode: once
        pace: 0.3
        threshold: 1.4
        waypoints:
          - {at: [3.4, 7], wait: 3, face: [0, -1]}
          - {at: [14.6, 7], wait: 3, face: [0, -1]}
          - {at: [9, 4.2], wait: 120, face: [0, -1]}

  ossuary:
    extends: [stone, webbed]
    kind: tomb
    door: plank_door
    weight: 1.5
    most_per_floor: 2
    size: [14, 10]
    furniture:
      coffins: {preset: sarcophagus, at: [3.6, 5], turn: 90, askew: 5, repeat: [2, 1], step: [6.8, 0]}
      wall_coffins: {preset: sarcophagus, at: [2.6, 1.1], repeat: [3, 1], step: [4.4, 0], mirror: y, chance: 0.8, gives_way: true}
      fire: {preset: brazier, at: [7, 5]}
      drip: {preset: college_drip, at: [7, 3]}

  pillared_crypt:
    extends: [stone, webbed]
    kind: tomb
    weight: 1.5
    most_per_floor: 2
    shape: |
      ###############
      ###############
      ###############
      ###o###o###o###
      ###############
      ###############
      ###############
      ###############
      ###o###o###o###
      ###############
      ###############
      ###############
    furniture:
      coffins: {preset: sarcophagus, at: [5.5, 6], askew: 4, mirror: x, chance: 0.85}
      candle: {preset: candelabra, at: [7.5, 6]}
    scatter:
      mourners: {presets: [statue, barrel], count: [1, 3], by_walls: true, spacing: 4}
    routes:
      rounds:
        pace: 0.3
        threshold: 1.2
        waypoints:
          - {at: [2.8, 6], wait: 3, face: [1, 0], idle: look_about}
          - {at: [7.5, 2]}
          - {at: [12.2, 6], wait: 3, face: [-1, 0], idle: look_about}
          - {at: [7.5, 10]}

  catacomb:
    extends: [stone, webbed]
    kind: tomb
    door: plank_door
    weight: 1.5
    most_per_floor: 2
    shape: |
      ####..####..####
      ####..####..####
      ####..####..####
      ################
      D##############D
      D##############D
      D##############D
      D##############D
      ################
      ####..####..####
      ####..####..####
      ####..####..####
    furniture:
      end_coffins: {preset: sarcophagus, at: [2, 1.75], turn: 90, askew: 4, mirror: both, chance: 0.8}
      coffins: {preset: sarcophagus, at: [8, 1.75], turn: 90, askew: 4, mirror: y}
      candles: {preset: candelabra, at: [5, 3.9], mirror: both, chance: 0.6}
      whispers: {preset: college_whispers, at: [8, 6]}
    routes:
      rounds:
        mode: back_and_forth
        pace: 0.3
        threshold: 1.2
        wait: 2
        waypoints:
          - {at: [2.2, 4.8], face: [0, -1]}
          - {at: [8, 7.2], face: [0, 1]}
          - {at: [13.8, 4.8], face: [0, -1]}

  embalming_room:
    extends: [stone, webbed]
    kind: tomb
    door: plank_door
    from_depth: 3
    weight: 1.5
    most_per_floor: 1
    size: [11, 11]
    furniture:
      slab: {preset: altar, at: [5.5, 5.5]}
      instruments: {preset: workbench, at: [2.6, 5.5], mirror: x}
      candles: {preset: candelabra, at: [5.5, 4], mirror: y}
      drip: {preset: college_drip, at: [5.5, 3]}
    scatter:
      stores: {presets: [specimen_jar, specimen_jar, barrel], count: [5, 8], by_walls: true}

  shrine:
    extends: [stone, webbed]
    kind: chapel
    tags: [small]
    from_depth: 2
    most_doors: 1
    size: [7, 8]
    doors:
      south: {side: south, at: 3.5, length: 5}
    furniture:
      saint: {preset: statue, at: [3.5, 1.1], turn: 90}
      altar: {preset: altar, at: [3.5, 2.2], turn: 90}
      candles: {preset: candelabra, at: [1.7, 2.2], mirror: x}
      kneeler: {preset: bench, at: [3.5, 4.4], turn: 270, askew: 8, chance: 0.6}

  mausoleum:
    extends: stone
    kind: mausoleum
    door: plank_door
    most_doors: 1
    shape: |
      ..#########..
      ..#########..
      #############
      #############
      #############
      #############
      #############
      #############
      #############
      ..#########..
      ..#########..
      ..#########..
      ..#DDDDDDD#..
    furniture:
      founder: {preset: sarcophagus, at: [6.5, 3.6], turn: 90, scale: 1.3}
      angel: {preset: statue, at: [6.5, 1.2], turn: 90, scale: 1.2}
      heirs: {preset: sarcophagus, at: [1.2, 5.5], turn: 90, mirror: x}
      fires: {preset: brazier, at: [4, 2.6], mirror: x}
      whispers: {preset: college_whispers, at: [6.5, 4]}
    key_spots: [[6.5, 6]]
    population_spots: [[3.8, 6.8], [9.2, 6.8]]

  vault:
    extends: [stone, webbed]
    kind: vault
    most_doors: 1
    size: [9, 9]
    doors:
      south: {side: south, at: 4.5, length: 7}
    furniture:
      hoard: {preset: chest, at: [2, 1], turn: 90, askew: 8, repeat: [5, 1], step: [1.25, 0]}
      more: {preset: chest, at: [1, 3], askew: 8, repeat: [1, 2], step: [0, 1.4], mirror: x}
      relic: {preset: specimen_jar, at: [4.5, 4], scale: 1.3}
      carpet: {preset: rug, at: [4.5, 6.4], turn: 90}
      candles: {preset: candelabra, at: [2.4, 6.2], mirror: x}
