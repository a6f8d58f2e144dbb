# Where the college kept its books.
rooms:
  great_library:
    extends: bookish
    kind: library
    kit: library
    shape: |
      .....#DDDDDDDDDD#.....
      .....############.....
      .....############.....
      ######################
      ######################
      ######################
      D######o######o######D
      D####################D
      D####################D
      D####################D
      D####################D
      D######o######o######D
      ######################
      ######################
      ######################
      .....############.....
      .....############.....
      .....#DDDDDDDDDD#.....
    furniture:
      globe: {preset: globe, at: [11, 9], scale: 1.5}
      carpets: {preset: rug, at: [8, 9], mirror: x}
      presses: {preset: bookcase, at: [2.6, 4.6], repeat: [2, 1], step: [2.2, 0], mirror: both}
      desks: {preset: desk, at: [10.1, 4.6], turn: 90, mirror: both}
      chairs: {preset: chair, at: [10.1, 3.7], turn: 90, askew: 20, mirror: both, chance: 0.8}
      more_chairs: {preset: chair, at: [10.1, 5.5], turn: 270, askew: 25, mirror: both, chance: 0.5}
      candles: {preset: candelabra, at: [8.8, 4.6], mirror: both}
      lectern: {preset: lectern, at: [4.4, 9], turn: 180}
      chained_book: {preset: chained_lectern, at: [17.6, 9], turn: 180}
      clock: {preset: college_clock, at: [11, 9]}
    scatter:
      books: {count: [8, 14]}
    routes:
      rounds:
        pace: 0.3
        threshold: 1
        waypoints:
          - {at: [5.5, 9], wait: 5, face: [-1, 0], idle: look_about}
          - {at: [11, 7]}
          - {at: [16.5, 9], wait: 5, face: [1, 0], idle: look_about}
          - {at: [11, 11]}

  reading_room:
    extends: [bookish, webbed]
    kind: library
    tags: [common, quiet]
    kit: library
    most_per_floor: 2
    size: [14, 10]
    furniture:
      desks: {preset: desk, at: [4.5, 4.1], mirror: both}
      outer_chairs: {preset: chair, at: [3.6, 4.1], askew: 20, mirror: both, chance: 0.8}
      inner_chairs: {preset: chair, at: [5.4, 4.1], turn: 180, askew: 20, mirror: both, chance: 0.6}
      candles: {preset: candelabra, at: [4.5, 2.9], mirror: both, chance: 0.7}
      carpet: {preset: rug, at: [7, 5], turn: 90}
    scatter:
      globe: {presets: [globe, lectern], by_walls: true}

  stacks:
    extends: [bookish, webbed]
    kind: library
    tags: [quiet, school]
    kit: library
    most_per_floor: 2
    size: [14, 12]
    furniture:
      presses: {preset: bookcase, at: [3.1, 3.1], repeat: [4, 1], step: [2.6, 0], mirror: y}
      short_presses: {preset: bookcase, at: [3.1, 6], askew: 6, mirror: x, chance: 0.6}
      candle: {preset: candelabra, at: [7, 6]}
    scatter:
      books: {count: [6, 10]}
    routes:
      rounds:
        mode: back_and_forth
        pace: 0.3
        threshold: 1
        waypoints:
          - {at: [4.4, 3], wait: 3, face: [-1, 0], idle: look_about}
          - {at: [4.4, 10.6]}
          - {at: [7, 8.9], wait: 2, face: [1, 0]}
          - {at: [9.6, 3], wait: 3, face: [1, 0], idle: look_about}

  study:
    extends: [bookish, webbed]
    kind: study
    door: plank_door
    tags: [small]
    kit: library
    most_per_floor: 3
    most_doors: 1
    size: [9, 9]
    doors:
      south: {side: south, at: 4.5, length: 7}
      west: {side: west, at: 6, length: 4}
    furniture:
      desk: {preset: desk, at: [4.5, 2.6], turn: 90}
      chair: {preset: chair, at: [4.5, 1.7], turn: 90, askew: 25}
      carpet: {preset: rug, at: [4.5, 4.8]}
      globe: {preset: globe, at: [7.3, 1.7]}
      candle: {preset: candelabra, at: [3, 2.2]}
      chest: {preset: chest, at: [8.1, 4.4], turn: 180, chance: 0.7}
    key_spots: [[4.5, 4.2]]
    population_spots: [[6.5, 5.5]]
    routes:
      rounds:
        mode: back_and_forth
        pace: 0.3
        wait: 1.5
        waypoints: [{at: [2.2, 4.4]}, {at: [6.6, 3], wait: 2, face: [1, -2]}]

  archive:
    extends: bookish
    kind: library
    door: plank_door
    tags: [quiet]
    weight: 0.5
    most_per_floor: 2
    shape: |
      #######......
      #######......
      #######......
      #######......
      #######......
      #######......
      #############
      D###########D
      D###########D
      D###########D
      D###########D
      D###########D
      #DDDDDDDDDDD#
    furniture:
      deed_chests: {preset: chest, at: [0.9, 1.6], repeat: [1, 3], step: [0, 1.4], chance: 0.85}
      more_chests: {preset: chest, at: [6.1, 1.6], turn: 180, repeat: [1, 3], step: [0, 1.4], chance: 0.85}
      register: {preset: lectern, at: [3.5, 1.3], turn: 90}
      candles: {preset: candelabra, at: [2.3, 1], repeat: [2, 1], step: [2.4, 0]}
      presses: {preset: bookcase, at: [6, 9.4], repeat: [2, 1], step: [3, 0]}
      candle: {preset: candelabra, at: [7.5, 6.9]}
      web: {preset: cobweb, at: [12.15, 6.85], turn: 135}
    scatter:
      books: {count: [5, 8]}
    key_spots: [[3.5, 3.2]]
