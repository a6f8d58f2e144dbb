# The forest's tiles: 16 m squares, with [0, 0] in the middle, x east and y south.
# A path crosses a side at its middle. Trees crowd toward a wooded edge, and thin toward a clear one.

edges:
  clear: {color: "#f2e04a"}
  coniferous: {color: "#0f7d8c"}
  deciduous: {color: "#7ac943"}
  path: {color: "#8a4b1c"}

tile_groups:
  wildwood:
  trails: {weight: 0.5}

tiles:
  # Floors: the undergrowth that the tiles below add their trees to.

  wild:
    abstract: true
    group: wildwood
    ground: ground
    may_flip: true
  needle_floor:
    abstract: true
    extends: wild
    scatter:
      - {presets: [needle_litter], count: 6, spacing: 3, scale: [0.9, 1.5]}
      - {presets: [fern, fern, grass], count: 18, spacing: 0.8, scale: [0.7, 1.3]}
      - {presets: [rock, mushrooms, stump], count: 3, spacing: 1.4, scale: [0.6, 1.1]}
  leaf_floor:
    abstract: true
    extends: wild
    scatter:
      - {presets: [leaf_litter], count: 6, spacing: 3, scale: [0.9, 1.5]}
      - {presets: [grass, fern, grass, bush], count: 20, spacing: 0.8, scale: [0.7, 1.2]}
      - {presets: [sapling, flowers, mushrooms, rock], count: 4, spacing: 1.4, scale: [0.6, 1.1]}
  mixed_floor:
    abstract: true
    extends: wild
    scatter:
      - {presets: [leaf_litter, needle_litter], count: 6, spacing: 3, scale: [0.9, 1.4]}
      - {presets: [fern, grass, grass, fern, bush], count: 20, spacing: 0.8, scale: [0.7, 1.2]}
      - {presets: [sapling, rock, mushrooms], count: 3, spacing: 1.4, scale: [0.6, 1.1]}
  grass_floor:
    abstract: true
    extends: wild
    scatter:
      - {presets: [grass, grass, grass, grass, flowers], count: 40, spacing: 0.7, scale: [0.8, 1.4]}
      - {presets: [rock, bush], count: 2, spacing: 1.4, scale: [0.5, 1]}

  # The start. It is in no group, so there is only one.

  camp:
    ground: ground
    edges: {north: path, east: clear, south: path, west: deciduous}
    trails:
      - &path {preset: path_patch, through: [[0, -8], [2.2, -4], [3, 0.5], [1.8, 4.6], [0, 8]],
               step: 1, width: 2.6, scale: [0.75, 1]}
    keep_clear: [{at: [-0.5, 0], radius: 5.2}]
    scenery:
      - {preset: path_patch, at: [-1.4, -0.4], scale: 1.3}
      - {preset: campfire, at: [-1.5, -0.5]}
      - {preset: log, at: [-3.9, -0.3], turn: 80, scale: 0.9}
      - {preset: stump, at: [-1.2, -2.9], scale: 0.9}
      - {preset: lamp_post, at: [4.1, -4.4], turn: 160}
      - {preset: oak, at: [-6.3, -4.2], turn: 40, scale: 1.2}
      - {preset: birch, at: [-6.6, 1.9], turn: 200}
      - {preset: birch, at: [-5.6, 5.4], turn: 110, scale: 0.85}
      - {preset: pine, at: [-2.9, -6.6], turn: 15, scale: 1.05}
      - {preset: boulder, at: [6.3, 3.6], turn: 300, scale: 0.9}
      - {preset: mushrooms, at: [-4.7, 1.7]}
    scatter:
      - {presets: [fern, bush, fern], count: 7, at: [-7, 0], radius: 5, spacing: 0.7, scale: [0.7, 1.1]}
      - {presets: [grass, grass, grass, flowers], count: 20, at: [6, 0], radius: 7, spacing: 0.7, scale: [0.8, 1.3]}
      - {presets: [grass], count: 14, spacing: 1.3, scale: [0.7, 1.1]}
      - {presets: [leaf_litter], count: 3, at: [-7, 0], radius: 6, spacing: 0}
    spawners:
      - {preset: camp_crate, at: [0.9, -2.1]}
      - {preset: lone_wolf, at: [7, -6], clear: 2}
    sounds: [{preset: fire_crackle, at: [-1.5, -0.5]}]

  # Open ground.

  glade:
    extends: grass_floor
    edges: &all_clear {north: clear, east: clear, south: clear, west: clear}
    weight: 0.7
    scenery: [{preset: birch, at: [3.5, -2.5], scale: 1.1}]
    scatter:
      append: [{presets: [flowers], count: 7, at: [-2, 2], radius: 3, spacing: 0.6}]
    sounds: [{preset: cricket_song}]
  stone_ring:
    extends: grass_floor
    edges: *all_clear
    weight: 0.3
    keep_clear: [{radius: 6}]
    scenery:
      - {preset: standing_stone, at: [4.4, 0.2], turn: 180, scale: 1.15}
      - {preset: standing_stone, at: [2.7, 3.5], turn: 235}
      - {preset: standing_stone, at: [-1, 4.3], turn: 280, scale: 0.9}
      - {preset: standing_stone, at: [-4, 1.8], turn: 335, scale: 1.1}
      - {preset: rock, at: [-3.9, -2], turn: 20, scale: 1.2}
      - {preset: standing_stone, at: [-0.9, -4.3], turn: 80}
      - {preset: standing_stone, at: [2.8, -3.4], turn: 130, scale: 0.85}
    scatter:
      append: [{presets: [mushrooms], count: 6, radius: 2, spacing: 0.6}]

  # Conifers.

  pinewood:
    extends: needle_floor
    edges: &all_coniferous {north: coniferous, east: coniferous, south: coniferous, west: coniferous}
    weight: 3
    scatter:
      append: [{presets: [pine, pine, spruce], count: 13, spacing: 2.1, scale: &grown [0.85, 1.25]}]
    sounds: [{preset: creaking_boughs, at: [2, -3]}]
  spruce_thicket:
    extends: needle_floor
    edges: *all_coniferous
    weight: 1.5
    scatter:
      append: [{presets: [spruce, spruce, pine], count: 22, spacing: 1.5, scale: &young [0.7, 1.1]}]
  windfall:
    extends: needle_floor
    edges: *all_coniferous
    weight: 0.8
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
    spawners: [{preset: prowling_wolf, at: [-2.5, 2.5]}]
  wolf_den:
    extends: needle_floor
    edges: *all_coniferous
    weight: 0.5
    keep_clear: [{at: [0, 1], radius: 4.6}]
    scenery:
      - {preset: boulder, at: [-0.2, -3.8], turn: 10, scale: 1.6}
      - {preset: boulder, at: [-2.7, -2.7], turn: 140, scale: 1.1}
      - {preset: boulder, at: [2.3, -2.9], turn: 250}
      - {preset: dead_tree, at: [5, 0.6], turn: 190}
    scatter:
      append: [{presets: [spruce], count: 8, spacing: 1.8, scale: *grown}]
    spawners: [{preset: wolf_pack, at: [0, 1.5]}]

  # Broadleaves.

  oakwood:
    extends: leaf_floor
    edges: &all_deciduous {north: deciduous, east: deciduous, south: deciduous, west: deciduous}
    weight: 2.4
    scatter:
      append: [{presets: [oak, oak, birch], count: 10, spacing: 2.6, scale: *grown}]
    spawners: [{preset: prowling_wolf, at: [3, 3], clear: 1}]
  birch_thicket:
    extends: leaf_floor
    edges: *all_deciduous
    weight: 1.5
    scatter:
      append:
        - {presets: [birch, birch, birch, oak], count: 20, spacing: 1.5, scale: *young}
        - {presets: [sapling, bush], count: 4, spacing: 1.3}
  old_oak:
    extends: leaf_floor
    edges: *all_deciduous
    weight: 0.8
    scenery: [{preset: oak, at: [0.8, -0.6], scale: 1.8, clear: 6}]
    scatter:
      append:
        - {presets: [birch], count: 5, spacing: 2.2, scale: *young}
        - {presets: [mushrooms], count: 8, at: [0.8, -0.6], radius: 3.2, spacing: 0.6}
    sounds: [{preset: owl_call, at: [0.8, -0.6]}]

  fairy_glade:
    extends: grass_floor
    edges: *all_deciduous
    weight: 0.6
    keep_clear: [{radius: 6.5}]
    scatter:
      append:
        - {presets: [birch], count: 6, spacing: 1.6, scale: *young}
        - {presets: [flowers, mushrooms], count: 12, radius: 3.5, spacing: 0.8}
    sounds: [{preset: cricket_song}]

  # Where one kind of wood meets another.

  mixed_wood:
    extends: mixed_floor
    edges: {north: coniferous, east: coniferous, south: deciduous, west: deciduous}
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
    weight: 0.7
    scatter:
      append:
        - {presets: [pine, spruce], count: 7, at: [7, -7], radius: 10.5, spacing: 1.9, scale: *grown}
        - {presets: [fern, fern, needle_litter], count: 9, at: [7, -7], radius: 11, spacing: 0.8}
  oak_margin:
    extends: grass_floor
    edges: {north: deciduous, east: deciduous, south: clear, west: clear}
    weight: 0.7
    scatter:
      append:
        - {presets: [oak, birch], count: 6, at: [7, -7], radius: 10.5, spacing: 2.1, scale: *grown}
        - {presets: [bush, fern, leaf_litter], count: 9, at: [7, -7], radius: 12, spacing: 0.8}
  mixed_margin:
    extends: grass_floor
    edges: {north: coniferous, east: deciduous, south: clear, west: clear}
    weight: 0.3
    scenery: [{preset: boulder, at: [-1, 0.5], turn: 50, scale: 1.2}]
    scatter:
      append:
        - {presets: [spruce], count: 3, at: [0, -8], radius: 6, spacing: 1.9, scale: *grown}
        - {presets: [birch, oak], count: 3, at: [8, 0], radius: 6, spacing: 2, scale: *grown}
  pine_hollow:
    extends: needle_floor
    edges: {north: coniferous, east: coniferous, south: clear, west: coniferous}
    weight: 0.5
    keep_clear: [{at: [0, 6], radius: 6}]
    scatter:
      append:
        - {presets: [pine, spruce], count: 9, spacing: 2, scale: *grown}
        - {presets: [grass], count: 14, at: [0, 6], radius: 6, spacing: 0.7}
    sounds: [{preset: owl_call, at: [-3, -4]}]
  woodcutters_nook:
    extends: leaf_floor
    edges: {north: deciduous, east: deciduous, south: clear, west: deciduous}
    weight: 0.3
    keep_clear: [{at: [0, 5], radius: 6}]
    scenery:
      - {preset: stump, at: [-2.4, 1.4], scale: 1.1}
      - {preset: stump, at: [2.9, 4.6], turn: 120}
      - {preset: log, at: [1.2, 0.6], turn: 165}
    scatter:
      append: [{presets: [oak, birch], count: 7, spacing: 2.2, scale: *grown}]
    spawners: [{preset: lost_crates, at: [-1, 4.5]}]

  # Paths.

  pine_path:
    extends: needle_floor
    group: trails
    edges: {north: path, east: coniferous, south: path, west: coniferous}
    weight: 1.1
    trails: [{<<: *path, through: [[0, -8], [-2.4, -3], [1.9, 3], [0, 8]]}]
    scatter:
      append: [{presets: [pine, spruce], count: 11, spacing: 1.9, scale: *grown}]
  oak_path:
    extends: leaf_floor
    group: trails
    edges: {north: path, east: deciduous, south: path, west: deciduous}
    weight: 1.1
    trails: [{<<: *path, through: [[0, -8], [3.4, -0.8], [0, 8]]}]
    scenery: [{preset: oak, at: [-0.2, -0.6], scale: 1.3}]
    scatter:
      append: [{presets: [birch, oak], count: 8, spacing: 2.2, scale: *grown}]
  lit_path:
    extends: mixed_floor
    group: trails
    edges: {north: path, east: coniferous, south: path, west: deciduous}
    trails: [{<<: *path, through: [[0, -8], [1.4, -3.5], [-1.8, 2], [0, 8]]}]
    scenery: [{preset: lamp_post, at: [0.4, 2], turn: 180, clear: 2}]
    scatter:
      append:
        - {presets: [pine, spruce], count: 5, at: [8, 0], radius: 8, spacing: 1.9, scale: *grown}
        - {presets: [oak, birch], count: 4, at: [-8, 0], radius: 8, spacing: 2.1, scale: *grown}
  meadow_path:
    extends: grass_floor
    group: trails
    edges: {north: path, east: clear, south: path, west: clear}
    weight: 0.15
    trails: [{<<: *path, through: [[0, -8], [-2.8, 1], [0, 8]]}]
    scenery: [{preset: cairn, at: [0, 0.6]}]
    sounds: [{preset: cricket_song, at: [4, 0]}]
  margin_path:
    extends: grass_floor
    group: trails
    edges: {north: path, east: clear, south: path, west: deciduous}
    weight: 0.25
    trails: [{<<: *path, through: [[0, -8], [2, -2], [-0.8, 4], [0, 8]]}]
    scatter:
      append: [{presets: [birch, oak], count: 5, at: [-8, 0], radius: 8, spacing: 2, scale: *grown}]
  pine_bend:
    extends: needle_floor
    group: trails
    edges: {north: path, east: path, south: coniferous, west: coniferous}
    weight: 1.3
    trails: [{<<: *path, through: [[0, -8], [-0.8, -2.6], [2.6, 0.9], [8, 0]]}]
    scenery: [{preset: boulder, at: [2.8, -2.6], turn: 30, scale: 1.2}]
    scatter:
      append: [{presets: [spruce, pine], count: 10, spacing: 1.9, scale: *grown}]
  oak_bend:
    extends: leaf_floor
    group: trails
    edges: {north: path, east: path, south: deciduous, west: deciduous}
    weight: 1.3
    trails: [{<<: *path, through: [[0, -8], [2.6, -2.4], [8, 0]]}]
    scatter:
      append: [{presets: [oak, birch], count: 9, spacing: 2.2, scale: *grown}]
  mixed_bend:
    extends: mixed_floor
    group: trails
    edges: {north: path, east: path, south: coniferous, west: deciduous}
    weight: 0.8
    trails: [{<<: *path, through: [[0, -8], [-1.6, -2], [0.6, 2], [4.6, 1.2], [8, 0]]}]
    scenery: [{preset: dead_tree, at: [1.8, -1.6], turn: 220, scale: 1.1}]
    scatter:
      append: [{presets: [pine, birch, spruce, oak], count: 9, spacing: 2, scale: *grown}]
    sounds: [{preset: owl_call, at: [1.8, -1.6]}]
  meadow_bend:
    extends: grass_floor
    group: trails
    edges: {north: path, east: path, south: clear, west: clear}
    weight: 0.2
    trails: [{<<: *path, through: [[0, -8], [1.6, -1.6], [8, 0]]}]
    scenery:
      - {preset: oak, at: [4.6, -4.6], scale: 1.25}
      - {preset: standing_stone, at: [-0.8, 0.8], turn: 315}
  fork:
    extends: mixed_floor
    group: trails
    edges: {north: path, east: path, south: path, west: deciduous}
    weight: 0.3
    trails:
      - {<<: *path, through: [[0, -8], [-1.8, 0], [0, 8]]}
      - {<<: *path, through: [[-1.2, 2.5], [3, -0.6], [8, 0]]}
    scenery:
      - {preset: lamp_post, at: [1.2, -2.8], turn: 130, clear: 2}
      - {preset: cairn, at: [2.3, 2.9]}
    scatter:
      append: [{presets: [birch, oak, pine], count: 6, spacing: 2.1, scale: *grown}]
    spawners: [{preset: lost_crates, at: [-4.6, 0.5], clear: 2}]
  trails_end:
    extends: needle_floor
    group: trails
    edges: {north: path, east: coniferous, south: coniferous, west: coniferous}
    weight: 0.08
    trails: [{<<: *path, through: [[0, -8], [1.5, -4], [0.2, -0.6]]}]
    scenery:
      - {preset: cairn, at: [-0.4, 1.6], scale: 1.5, clear: 4}
      - {preset: standing_stone, at: [-2.9, 2.6], turn: 300}
    scatter:
      append:
        - {presets: [spruce, pine], count: 9, spacing: 1.9, scale: *grown}
        - {presets: [mushrooms, flowers], count: 6, at: [-0.4, 1.6], radius: 2.6, spacing: 0.4}

  # Outside the level, where nobody walks.

  deep_wood:
    ground: ground
    edges: *all_coniferous
    scatter:
      - {presets: [spruce, pine, spruce, oak, spruce, dead_tree], count: 28, spacing: 1, scale: *grown}
      - {presets: [bush, bush, fern], count: 24, spacing: 0.4, scale: [1.1, 1.8]}
      - {presets: [needle_litter], count: 4, spacing: 0, scale: [1, 1.5]}
