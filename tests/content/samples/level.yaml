# Thornwick College: two floors of books and dust, and the crypt that they were built to hide.
levels:
  halls:
    ambience: college_halls
    light: 0.04
    rooms:
      plan: college
      kit: library
      population: college
      floors: 3
      from_depth:
        2: {ambience: lower_halls}
        3: {kit: crypt, ambience: college_crypt}
      stairs_up: stairs_up
      stairs_down: stairs_down
      goal: sealed_well
      door: double_door
      locked_door: locked_door
      key: iron_key
      passages:
        candles: {presets: [candelabra], count: [1, 2], by_walls: true, spacing: 7}

floor_plans:
  college:
    start: entrance
    exit: way_down
    nodes:
      # Every floor: the commons lead to the great library, and the way on from there is locked.
      entrance: {rooms: [arrival], canvas: [0, 0]}
      commons: {after: entrance, rooms: [corridor, common], length: [3, 3], canvas: [200, 0]}
      library: {after: commons, rooms: [great_library], canvas: [400, 0]}
      refectory: {type: branch, after: commons, rooms: [refectory], to_depth: 2, canvas: [200, 140]}
      wardens_wing:
        {type: branch, after: commons, rooms: [corridor, quiet], length: [2, 3], last: [study], canvas: [200, -140]}
      long_way_round: {type: loop, after: commons, to: library, rooms: [corridor, quiet], canvas: [400, 140]}
      schools: {after: library, key_in: wardens_wing, rooms: [corridor, school], length: [4, 4], canvas: [600, 0]}
      closets: {type: branch, after: schools, rooms: [small], count: [2, 3], canvas: [600, -140]}
      back_way: {type: loop, after: schools, rooms: [corridor], count: [0, 1], canvas: [600, 140]}

      # From the second floor: a chapel, and a second lock beyond it.
      cloisters:
        {after: schools, from_depth: 2, rooms: [corridor, cloister], length: [2, 2], canvas: [800, 0]}
      chapel: {after: cloisters, from_depth: 2, rooms: [chapel], canvas: [1000, 0]}
      muniments:
        type: branch
        after: cloisters
        from_depth: 2
        rooms: [corridor, quiet]
        length: [2, 3]
        last: [archive]
        canvas: [800, -140]
      undercroft:
        {after: chapel, from_depth: 2, key_in: muniments, rooms: [corridor, tomb], length: [3, 3], canvas: [1200, 0]}

      # The last floor: catacombs, and a vault that nobody has to open.
      catacombs: {after: undercroft, from_depth: 3, rooms: [corridor, tomb], length: [5, 5], canvas: [1400, 0]}
      ghouls_run:
        {type: loop, after: undercroft, to: catacombs, from_depth: 3, rooms: [corridor], canvas: [1300, 140]}
      founders_tomb:
        {type: branch, after: catacombs, from_depth: 3, rooms: [corridor], length: [2, 2], last: [mausoleum], canvas: [1400, -140]}
      niches: {type: branch, after: catacombs, from_depth: 3, rooms: [small], count: [2, 2], canvas: [1500, 140]}
      vault: {type: branch, after: undercroft, from_depth: 3, key_in: founders_tomb, rooms: [vault], canvas: [1200, -140]}

      way_down: {after: catacombs, rooms: [departure], canvas: [1600, 0]}
