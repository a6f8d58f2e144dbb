# Woods and open ground. Trees crowd toward a wooded edge, and thin toward a clear one.
# Tiles of one wood far outweigh those where two meet, so each wood forms patches.
tiles:
  # Open ground.

  glade:
    extends: grass_floor
    edges: &all_clear {north: clear, east: clear, south: clear, west: clear}
    weight: 3.5
    scenery: [{preset: birch, at: [3.5, -2.5], scale: 1.1}]
    scatter:
      append: [{presets: [flowers], count: 7, at: [-2, 2], radius: 3, spacing: 0.6}]
    spawners: [{preset: moth_haunt, at: [-2, 2], clear: 1}]
    sounds: [{preset: cricket_song}]
  boulder_field:
    extends: grass_floor
    edges: *all_clear
    weight: 2
    scatter:
      append:
        - {presets: [boulder], count: 3, spacing: 2.5, scale: [0.6, 1.3]}
        - {presets: [rock, bush, sapling], count: 6, spacing: 1.2, scale: [0.6, 1.2]}
    spawners: [{preset: dog_haunt, at: [2, -2], clear: 1}]
  heath:
    extends: grass_floor
    edges: *all_clear
    weight: 4.5
    scatter:
      append:
        - {presets: [dead_tree, birch], count: 2, spacing: 4, scale: [0.7, 1.1]}
        - {presets: [bush, fern], count: 10, spacing: 0.8, scale: [0.7, 1.3]}
    spawners: [{preset: hunting_pair, at: [-3, 2], clear: 1}]

  # Conifers.

  pinewood:
    extends: needle_floor
    edges: &all_coniferous {north: coniferous, east: coniferous, south: coniferous, west: coniferous}
    weight: 9
    scatter:
      append: [{presets: [pine, pine, spruce], count: 13, spacing: 2.1, scale: &grown [0.85, 1.25]}]
    spawners: [{preset: dog_haunt, at: [-3, 3], clear: 1}]
    sounds: [{preset: creaking_boughs, at: [2, -3]}]
  spruce_thicket:
    extends: needle_floor
    edges: *all_coniferous
    weight: 4.5
    scatter:
      append: [{presets: [spruce, spruce, pine], count: 22, spacing: 1.5, scale: &young [0.7, 1.1]}]
    spawners: [{preset: antler_haunt, clear: 1}]
  windfall:
    extends: needle_floor
    edges: *all_coniferous
    weight: 2
    keep_clear: [{radius: 4}]
    scenery:
      - {preset: log, at: [-1.8, -1.6], turn: 25, scale: 1.3}
      - {preset: log, at: [1.6, 2.3], turn: 40}
      - {preset: stump, at: [-4.4, -3], scale: 1.2}
      - {preset: dead_tree, at: [2.9, -2.4], turn: 70}
    scatter:
      append:
        - {presets: [pine, spruce], count: 7, spacing: 2.1, scale: *grown}
        - {presets: [mushrooms, sapling], count: 6, radius: 3.5, spacing: 0.4}
    spawners: [{preset: prowling_wolf, at: [-2.5, 2.5]}, {preset: candle_haunt, at: [2, 0]}]
  wolf_den:
    extends: needle_floor
    edges: *all_coniferous
    weight: 1
    keep_clear: [{at: [0, 1], radius: 4.6}]
    scenery:
      - {preset: boulder, at: [-0.2, -3.8], turn: 10, scale: 1.6}
      - {preset: boulder, at: [-2.7, -2.7], turn: 140, scale: 1.1}
      - {preset: boulder, at: [2.3, -2.9], turn: 250}
      - {preset: dead_tree, at: [5, 0.6], turn: 190}
    scatter:
      append: [{presets: [spruce], count: 8, spacing: 1.8, scale: *grown}]
    spawners: [{preset: wolf_pack, at: [0, 1.5], route: bounds}]
    routes:
      bounds:
        pace: 0.3
        threshold: 1
        waypoints:
          - {at: [0, 0], wait: 4, face: [0, 1], idle: look_about}
          - {at: [-5.5, 3]}
          - {at: [-5.5, -5.5], wait: 1}
          - {at: [5, -6]}
          - {at: [6.5, 4.5], wait: 1}

  # Broadleaves.

  oakwood:
    extends: leaf_floor
    edges: &all_deciduous {north: deciduous, east: deciduous, south: deciduous, west: deciduous}
    weight: 9
    scatter:
      append: [{presets: [oak, oak, birch], count: 10, spacing: 2.6, scale: *grown}]
    spawners: [{preset: hunting_pair, at: [3, 3], clear: 1}]
  birch_thicket:
    extends: leaf_floor
    edges: *all_deciduous
    weight: 4.5
    scatter:
      append:
        - {presets: [birch, birch, birch, oak], count: 20, spacing: 1.5, scale: *young}
        - {presets: [sapling, bush], count: 4, spacing: 1.3}
    spawners: [{preset: antler_haunt, clear: 1}]
  old_oak:
    extends: leaf_floor
    edges: *all_deciduous
    weight: 2.4
    scenery: [{preset: oak, at: [0.8, -0.6], scale: 1.8, clear: 6}]
    scatter:
      append:
        - {presets: [birch], count: 5, spacing: 2.2, scale: *young}
        - {presets: [mushrooms], count: 8, at: [0.8, -0.6], radius: 3.2, spacing: 0.6}
    spawners: [{preset: prowling_wolf, at: [-4, 3], route: round_the_oak}]
    routes:
      round_the_oak:
        pace: 0.25
        waypoints:
          - {at: [-3.4, -0.6]}
          - {at: [0.8, -4.6]}
          - {at: [5, -0.6]}
          - {at: [0.8, 1.4], wait: 4, face: [0, -1], idle: look_about}
    sounds: [{preset: owl_call, at: [0.8, -0.6]}]

  fairy_glade:
    extends: grass_floor
    edges: *all_deciduous
    weight: 1.6
    keep_clear: [{radius: 6.5}]
    scatter:
      append:
        - {presets: [birch], count: 6, spacing: 1.6, scale: *young}
        - {presets: [flowers, mushrooms], count: 12, radius: 3.5, spacing: 0.8}
    spawners: [{preset: candle_haunt}, {preset: moth_haunt, at: [3, 0]}]
    sounds: [{preset: cricket_song}]

  # Where one kind of wood meets another.

  mixed_wood:
    extends: mixed_floor
    edges: {north: coniferous, east: coniferous, south: deciduous, west: deciduous}
    weight: 0.4
    scatter:
      append:
        - {presets: [pine, spruce], count: 7, at: [6, -6], radius: 10, spacing: 2, scale: *grown}
        - {presets: [oak, birch], count: 6, at: [-6, 6], radius: 10, spacing: 2.2, scale: *grown}
  birches_among_pines:
    extends: needle_floor
    edges: {north: coniferous, east: coniferous, south: deciduous, west: coniferous}
    weight: 0.6
    scatter:
      append:
        - {presets: [birch], count: 4, at: [0, 7], radius: 6, spacing: 1.7, scale: *young}
        - {presets: [pine, spruce], count: 10, spacing: 2, scale: *grown}
  pines_among_oaks:
    extends: leaf_floor
    edges: {north: deciduous, east: deciduous, south: coniferous, west: deciduous}
    weight: 0.6
    scatter:
      append:
        - {presets: [pine], count: 4, at: [0, 7], radius: 6, spacing: 1.9, scale: *grown}
        - {presets: [oak, birch], count: 8, spacing: 2.3, scale: *grown}

  # Where the wood meets open ground.

  pine_margin:
    extends: grass_floor
    edges: {north: coniferous, east: coniferous, south: clear, west: clear}
    weight: 0.25
    scatter:
      append:
        - {presets: [pine, spruce], count: 7, at: [7, -7], radius: 10.5, spacing: 1.9, scale: *grown}
        - {presets: [fern, fern, needle_litter], count: 9, at: [7, -7], radius: 11, spacing: 0.8}
  oak_margin:
    extends: grass_floor
    edges: {north: deciduous, east: deciduous, south: clear, west: clear}
    weight: 0.25
    scatter:
      append:
        - {presets: [oak, birch], count: 6, at: [7, -7], radius: 10.5, spacing: 2.1, scale: *grown}
        - {presets: [bush, fern, leaf_litter], count: 9, at: [7, -7], radius: 12, spacing: 0.8}
  mixed_margin:
    extends: grass_floor
    edges: {north: coniferous, east: deciduous, south: clear, west: clear}
    weight: 0.1
    scenery: [{preset: boulder, at: [-1, 0.5], turn: 50, scale: 1.2}]
    scatter:
      append:
        - {presets: [spruce], count: 3, at: [0, -8], radius: 6, spacing: 1.9, scale: *grown}
        - {presets: [birch, oak], count: 3, at: [8, 0], radius: 6, spacing: 2, scale: *grown}
  pine_hollow:
    extends: needle_floor
    edges: {north: coniferous, east: coniferous, south: clear, west: coniferous}
    weight: 0.4
    keep_clear: [{at: [0, 6], radius: 6}]
    scatter:
      append:
        - {presets: [pine, spruce], count: 9, spacing: 2, scale: *grown}
        - {presets: [grass], count: 14, at: [0, 6], radius: 6, spacing: 0.7}
    sounds: [{preset: owl_call, at: [-3, -4]}]
  woodcutters_nook:
    extends: leaf_floor
    edges: {north: deciduous, east: deciduous, south: clear, west: deciduous}
    weight: 0.35
    keep_clear: [{at: [0, 5], radius: 6}]
    scenery:
      - {preset: stump, at: [-2.4, 1.4], scale: 1.1}
      - {preset: stump, at: [2.9, 4.6], turn: 120}
      - {preset: log, at: [1.2, 0.6], turn: 165}
    scatter:
      append: [{presets: [oak, birch], count: 7, spacing: 2.2, scale: *grown}]
    spawners: [{preset: lost_crates, at: [-1, 4.5]}]

  # The rarer meetings, so that any four woods fit around a tile.

  wood_narrows: {extends: [mixed_floor, pines_north, oaks_east, pines_south, oaks_west], weight: 0.05}
  pine_belt: {extends: [needle_floor, pines_north, open_east, pines_south, open_west], weight: 0.05}
  oak_belt: {extends: [leaf_floor, oaks_north, open_east, oaks_south, open_west], weight: 0.05}
  mixed_belt: {extends: [mixed_floor, pines_north, open_east, oaks_south, open_west], weight: 0.03}
  pine_spur: {extends: [grass_floor, pines_north, open_east, open_south, open_west], weight: 0.3}
  oak_spur: {extends: [grass_floor, oaks_north, open_east, open_south, open_west], weight: 0.3}
  pine_corner: {extends: [needle_floor, pines_north, pines_east, oaks_south, open_west], weight: 0.1}
  oak_corner: {extends: [leaf_floor, oaks_north, oaks_east, pines_south, open_west], weight: 0.1}
  pine_gap: {extends: [needle_floor, pines_north, oaks_east, pines_south, open_west], weight: 0.03}
  oak_gap: {extends: [leaf_floor, oaks_north, pines_east, oaks_south, open_west], weight: 0.03}
