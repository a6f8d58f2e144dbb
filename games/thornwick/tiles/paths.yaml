# Paths. Ends weigh little, so a path runs a long way.
x-path: &path {preset: path_patch, step: 1, width: 2.6, scale: [0.75, 1]}
x-grown: &grown [0.85, 1.25]

tiles:
  pine_path:
    extends: needle_floor
    group: trails
    edges: {north: path, east: coniferous, south: path, west: coniferous}
    weight: 0.44
    trails: [{<<: *path, through: [[0, -8], [-2.4, -3], [1.9, 3], [0, 8]]}]
    scatter:
      append: [{presets: [pine, spruce], count: 11, spacing: 1.9, scale: *grown}]
  oak_path:
    extends: leaf_floor
    group: trails
    edges: {north: path, east: deciduous, south: path, west: deciduous}
    weight: 0.44
    trails: [{<<: *path, through: [[0, -8], [3.4, -0.8], [0, 8]]}]
    scenery: [{preset: oak, at: [-0.2, -0.6], scale: 1.3}]
    scatter:
      append: [{presets: [birch, oak], count: 8, spacing: 2.2, scale: *grown}]
  lit_path:
    extends: mixed_floor
    group: trails
    edges: {north: path, east: coniferous, south: path, west: deciduous}
    weight: 0.16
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
    weight: 0.24
    trails: [{<<: *path, through: [[0, -8], [-2.8, 1], [0, 8]]}]
    scenery: [{preset: cairn, at: [0, 0.6]}]
    sounds: [{preset: cricket_song, at: [4, 0]}]
  margin_path:
    extends: grass_floor
    group: trails
    edges: {north: path, east: clear, south: path, west: deciduous}
    weight: 0.04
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
    weight: 0.3
    trails: [{<<: *path, through: [[0, -8], [-1.6, -2], [0.6, 2], [4.6, 1.2], [8, 0]]}]
    scenery: [{preset: dead_tree, at: [1.8, -1.6], turn: 220, scale: 1.1}]
    scatter:
      append: [{presets: [pine, birch, spruce, oak], count: 9, spacing: 2, scale: *grown}]
    sounds: [{preset: owl_call, at: [1.8, -1.6]}]
  meadow_bend:
    extends: grass_floor
    group: trails
    edges: {north: path, east: path, south: clear, west: clear}
    weight: 0.7
    trails: [{<<: *path, through: [[0, -8], [1.6, -1.6], [8, 0]]}]
    scenery:
      - {preset: oak, at: [4.6, -4.6], scale: 1.25}
      - {preset: standing_stone, at: [-0.8, 0.8], turn: 315}
  fork:
    extends: mixed_floor
    group: trails
    edges: {north: path, east: path, south: path, west: deciduous}
    weight: 0.15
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

  # Courses, for the tiles below and for those where a path meets a stream.

  path_straight:
    abstract: true
    group: trails
    edges: {north: path, south: path}
    trails: {append: [{<<: *path, through: [[0, -8], [1.8, -3.6], [-1.4, 3], [0, 8]]}]}
  path_bend:
    abstract: true
    group: trails
    edges: {north: path, east: path}
    trails: {append: [{<<: *path, through: [[0, -8], [0.9, -4], [4, -1.2], [8, 0]]}]}
  path_fork:
    abstract: true
    extends: path_straight
    edges: {east: path}
    trails: {append: [{<<: *path, through: [[-0.8, 2], [3.4, -0.4], [8, 0]]}]}
    scenery: {append: [{preset: signpost, at: [2.2, 3], turn: 20, clear: 2}]}
  path_end:
    abstract: true
    group: trails
    edges: {north: path}
    trails: {append: [{<<: *path, through: [[0, -8], [-1.2, -4.4], [0.4, -1]]}]}
    scenery: {append: [{preset: cairn, at: [1, 1.2], clear: 3}]}

  pine_margin_path: {extends: [mixed_floor, path_straight, open_east, pines_west], weight: 0.04}
  pine_margin_bend: {extends: [mixed_floor, path_bend, open_south, pines_west], weight: 0.08}
  oak_margin_bend: {extends: [leaf_floor, path_bend, open_south, oaks_west], weight: 0.08}
  pine_fork: {extends: [needle_floor, path_fork, pines_west], weight: 0.1}
  meadow_fork: {extends: [grass_floor, path_fork, open_west], weight: 0.03}
  oak_trails_end: {extends: [leaf_floor, path_end, oaks_east, oaks_south, oaks_west], weight: 0.02}
  meadow_trails_end: {extends: [grass_floor, path_end, open_east, open_south, open_west], weight: 0.01}
