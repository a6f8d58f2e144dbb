rooms:
  corridor:
    abstract: true
    kind: corridor
    scatter:
      clutter: {presets: [bench, barrel, chest, statue], count: [0, 2], by_walls: true, spacing: 3}
      candles: {presets: [candelabra], by_walls: true}

  short_corridor:
    extends: [corridor, webbed]
    size: [10, 6]
    furniture:
      runner: {preset: rug, at: [5, 3], chance: 0.7}

  long_gallery:
    extends: corridor
    size: [18, 6]
    weight: 0.7
    furniture:
      runner: {preset: rug, at: [4.5, 3], repeat: [4, 1], step: [3, 0]}
      worthies: {preset: statue, at: [4.5, 1], turn: 90, repeat: [3, 1], step: [4.5, 0], gives_way: true}
    scatter:
      clutter: {presets: [bench]}
    routes:
      rounds:
        mode: back_and_forth
        pace: 0.35
        threshold: 0.7
        wait: 2
        waypoints: [{at: [2.5, 3.2]}, {at: [9, 3.2], face: [0, -1]}, {at: [15.5, 3.2]}]

  servants_passage:
    extends: corridor
    size: [14, 4]
    weight: 0.6
    floor: crypt
    scatter:
      clutter: {presets: [barrel]}

  corner:
    extends: corridor
    shape: |
      ###########
      ##########D
      ##########D
      ##########D
      ##########D
      ###########
      ######.....
      ######.....
      ######.....
      ######.....
      #DDDD#.....
    furniture:
      watcher: {preset: statue, at: [1.3, 1.3], turn: 45}
      runner: {preset: rug, at: [7, 3], chance: 0.6}

  crossing:
    extends: corridor
    weight: 0.6
    most_per_floor: 2
    shape: |
      ....#DDDD#....
      ....######....
      ....######....
      ....######....
      ##############
      D############D
      D############D
      D############D
      D############D
      ##############
      ....######....
      ....######....
      ....######....
      ....#DDDD#....
    furniture:
      fire: {preset: brazier, at: [7, 7]}
    scatter:
      without: [candles]
