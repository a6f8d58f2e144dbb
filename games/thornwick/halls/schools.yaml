# Where the college taught, ate and slept.
rooms:
  lecture_theatre:
    extends: bookish
    kind: school
    most_per_floor: 2
    shape: |
      ...########...
      ...########...
      ...########...
      ##############
      D############D
      D############D
      D############D
      D############D
      D############D
      D############D
      D############D
      D############D
      #DDDDDDDDDDDD#
    furniture:
      slab: {preset: workbench, at: [7, 1.8], turn: 90}
      lectern: {preset: lectern, at: [7, 4], turn: 90}
      exhibit: {preset: specimen_jar, at: [9.6, 1.5], chance: 0.7}
      globe: {preset: globe, at: [4.4, 1.5], chance: 0.7}
      candles: {preset: candelabra, at: [4.4, 3.9], mirror: x}
      pews: {preset: bench, at: [4.6, 6.4], turn: 285, askew: 3, repeat: [1, 3], step: [0, 1.9], mirror: x}
      aisle: {preset: rug, at: [7, 7.6], turn: 90}

  laboratory:
    kind: school
    door: plank_door
    floor: crypt
    most_per_floor: 2
    shape: |
      ##############
      ##############
      ##############
      ##############
      ##############
      ##############
      ##############
      ##############
      ......########
      ......########
      ......########
      ......########
      ......########
    furniture:
      benches: {preset: workbench, at: [4, 4], turn: 90, repeat: [2, 1], step: [4.4, 0]}
      stools: {preset: chair, at: [4, 5], turn: 270, askew: 40, repeat: [2, 1], step: [4.4, 0], chance: 0.7}
      furnace: {preset: brazier, at: [11.2, 4]}
      specimens: {preset: specimen_jar, at: [10, 7.6], repeat: [1, 3], step: [0, 1.3], chance: 0.85}
      jars: {preset: specimen_jar, at: [2, 1], repeat: [4, 1], step: [1.2, 0], chance: 0.6, gives_way: true}
      drip: {preset: college_drip, at: [10, 8]}
    scatter:
      stores: {presets: [barrel, chest], count: [1, 3], by_walls: true}
      notes: {presets: [book_pile], count: [1, 3]}

  museum:
    extends: webbed
    kind: school
    tags: [common]
    weight: 0.7
    most_per_floor: 1
    shape: |
      ############
      ############
      ############
      ###o####o###
      ############
      ############
      ############
      ############
      ###o####o###
      ############
      ############
      ############
    furniture:
      prize: {preset: specimen_jar, at: [6, 6], scale: 1.6}
      jars: {preset: specimen_jar, at: [6, 3.5], mirror: y}
      idols: {preset: statue, at: [3.5, 6], mirror: x}
    scatter:
      candles: {presets: [candelabra], count: [2, 2], by_walls: true, spacing: 7}

  refectory:
    extends: webbed
    kind: hall
    floor: crypt
    size: [20, 12]
    doors:
      screens: {side: west, at: 6, length: 10}
      north: {side: north, at: 8, length: 14}
      south: {side: south, at: 8, length: 14}
    furniture:
      tables: {preset: long_table, at: [5.5, 3.7], turn: 90, repeat: [2, 1], step: [5.5, 0], mirror: y}
      wall_benches: {preset: bench, at: [4.5, 2.65], turn: 90, askew: 5, repeat: [2, 1], step: [5.5, 0], mirror: y, chance: 0.9}
      more_wall_benches: {preset: bench, at: [6.6, 2.65], turn: 90, repeat: [2, 1], step: [5.5, 0], mirror: y, chance: 0.8}
      aisle_benches: {preset: bench, at: [5.5, 4.75], turn: 270, askew: 5, repeat: [2, 1], step: [5.5, 0], mirror: y}
      high_table: {preset: long_table, at: [17, 6], turn: 180}
      high_chairs: {preset: chair, at: [18.1, 4.8], turn: 180, askew: 15, repeat: [1, 3], step: [0, 1.2]}
      dais: {preset: rug, at: [15.2, 6], turn: 90}
      fires: {preset: brazier, at: [17, 2], mirror: y}
      candles: {preset: candelabra, at: [8.25, 3.7], mirror: y}
    scatter:
      casks: {presets: [barrel], count: [2, 4], by_walls: true}
    population_spots: [[8.25, 6], [14.6, 6]]
    routes:
      run:
        pace: 0.55
        threshold: 0.8
        waypoints:
          - {at: [2.4, 6]}
          - {at: [15.4, 6], wait: 2, face: [1, 0], idle: look_about}
          - {at: [14, 10.3]}
          - {at: [2.4, 10.3], wait: 1}

  common_room:
    extends: [bookish, webbed]
    kind: hall
    tags: [common]
    most_per_floor: 2
    size: [11, 10]
    furniture:
      fire: {preset: brazier, at: [5.5, 5]}
      fireside: {preset: chair, at: [4, 3.8], turn: 40, askew: 20, mirror: both, chance: 0.85}
      carpets: {preset: rug, at: [5.5, 2.6], mirror: y}
      clock: {preset: college_clock, at: [5.5, 2]}
    scatter:
      comforts: {presets: [desk, bench, globe, barrel], count: [2, 4], by_walls: true, spacing: 3}

  dormitory:
    extends: [bookish, webbed]
    kind: lodging
    door: plank_door
    tags: [common, quiet]
    most_per_floor: 2
    size: [16, 9]
    furniture:
      beds: {preset: bed, at: [2.4, 1.6], turn: 90, repeat: [5, 1], step: [2.8, 0], mirror: y, chance: 0.9, gives_way: true}
      trunks: {preset: chest, at: [2.4, 3.05], turn: 90, scale: 0.8, repeat: [3, 1], step: [5.6, 0], chance: 0.6, gives_way: true}
      candles: {preset: candelabra, at: [3.8, 0.9], repeat: [2, 1], step: [8.4, 0], mirror: y, chance: 0.7, gives_way: true}
      runner: {preset: rug, at: [5, 4.6], repeat: [3, 1], step: [3, 0]}
    routes:
      run:
        mode: back_and_forth
        pace: 0.55
        threshold: 0.8
        wait: 1
        waypoints: [{at: [3.8, 6.8]}, {at: [6.6, 2.2], idle: look_about}, {at: [9.4, 6.8]}, {at: [12.2, 2.4]}]

  fellows_bedroom:
    extends: [bookish, webbed]
    kind: lodging
    door: plank_door
    tags: [small]
    to_depth: 2
    most_doors: 1
    size: [8, 7]
    doors:
      south: {side: south, at: 4, length: 6}
    furniture:
      bed: {preset: bed, at: [1.5, 1.65], turn: 90}
      trunk: {preset: chest, at: [1.5, 3.2], turn: 90}
      desk: {preset: desk, at: [5.8, 1], turn: 90}
      chair: {preset: chair, at: [5.8, 1.9], turn: 270, askew: 30}
      candle: {preset: candelabra, at: [3.6, 0.9]}
      carpet: {preset: rug, at: [4.4, 3.8]}

  buttery:
    extends: webbed
    kind: store
    door: plank_door
    tags: [small]
    floor: crypt
    most_doors: 1
    size: [8, 8]
    doors:
      south: {side: south, at: 4, length: 6}
    furniture:
      casks: {preset: barrel, at: [1.75, 1], askew: 180, repeat: [6, 1], step: [0.9, 0], chance: 0.8}
      more_casks: {preset: barrel, at: [1, 1.9], askew: 180, repeat: [1, 3], step: [0, 0.9], mirror: x, chance: 0.6}
      chest: {preset: chest, at: [4, 1.9], turn: 90, askew: 10, chance: 0.6}
      candle: {preset: candelabra, at: [6.9, 5]}
