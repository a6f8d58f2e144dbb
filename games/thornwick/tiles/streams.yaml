# Streams. They are shallow and block nothing. A course is three trails along one curve: water, stones and reeds.
x-water: &water {preset: water, step: 1, width: 4.4, scale: [0.85, 1.12]}
x-stones: &stones {preset: stream_stones, step: 3.3, width: 0, scale: [0.6, 1.35]}
x-reeds: &reeds {preset: reed_banks, step: 3.7, width: 0, scale: [0.85, 1.15], face_along: true}
x-path: &path {preset: path_patch, step: 1, width: 2.6, scale: [0.75, 1]}

tiles:
  # Courses.

  stream:
    abstract: true
    group: streams
    ground: wet_ground
    scatter: {append: [{presets: [tufts], count: 14, spacing: 2, scale: [0.9, 1.2]}]}
    sounds: {append: [{preset: running_water}]}
  stream_straight:
    abstract: true
    extends: stream
    edges: {north: stream, south: stream}
    trails:
      append:
        - {<<: *water, through: &straight [[0, -8], [-1.7, -3.4], [1.5, 3], [0, 8]]}
        - {<<: *stones, through: *straight}
        - {<<: *reeds, through: *straight}
  stream_bow:
    abstract: true
    extends: stream
    edges: {north: stream, south: stream}
    trails:
      append:
        - {<<: *water, through: &bow [[0, -8], [1.4, -4.4], [3.4, 0.4], [1.2, 4.8], [0, 8]]}
        - {<<: *stones, through: *bow}
        - {<<: *reeds, through: *bow}
  stream_bend:
    abstract: true
    extends: stream
    edges: {north: stream, east: stream}
    trails:
      append:
        - {<<: *water, through: &bend [[0, -8], [0.8, -4.2], [3.8, -1], [8, 0]]}
        - {<<: *stones, through: *bend}
        - {<<: *reeds, through: *bend}
  stream_loop:
    abstract: true
    extends: stream
    edges: {north: stream, east: stream}
    trails:
      append:
        - {<<: *water, through: &loop [[0, -8], [-1.6, -3.4], [-0.6, 1.2], [3.6, 1.6], [8, 0]]}
        - {<<: *stones, through: *loop}
        - {<<: *reeds, through: *loop}
  stream_fork:
    abstract: true
    extends: stream_straight
    edges: {east: stream}
    trails:
      append:
        - {<<: *water, through: &fork [[1.2, 2.2], [4.4, 0.2], [8, 0]]}
        - {<<: *stones, through: *fork}
        - {<<: *reeds, through: *fork}
  stream_spring:
    abstract: true
    extends: stream
    edges: {north: stream}
    trails:
      append:
        - {<<: *water, through: &spring [[0, -8], [1.2, -4.4], [0, -0.6]]}
        - {<<: *stones, through: *spring}
        - {<<: *reeds, through: *spring}
    scenery: {append: [{preset: spring, at: [-0.3, 1.8], turn: 275, clear: 3}]}
  stream_pond:
    abstract: true
    extends: stream
    edges: {north: stream}
    trails:
      append:
        - {<<: *water, through: &pond [[0, -8], [-0.6, -5.2], [0, -2.4]]}
        - {<<: *stones, through: *pond}
        - {<<: *reeds, through: *pond}
        # The pond's own pieces, which also keep plants out of it.
        - {<<: *water, through: [[-1.6, -1.4], [-2, 2], [1.6, 2.6], [1.8, -1.6]], step: 2, width: 6.8, scale: [1.6, 1.9]}
    scenery: {append: [{preset: pond_life, at: [0, 0.5]}]}
    sounds: {append: [{preset: frog_song, at: [0, 3]}]}
  stream_crossing:
    abstract: true
    extends: stream
    edges: {north: stream, east: path, south: stream, west: path}
    trails:
      append:
        - {<<: *water, through: [[0, -8], [0.9, -4.6], [0, -1.2], [0, 1.2], [-0.9, 4.6], [0, 8]]}
        - {<<: *stones, through: [[0, -8], [0.9, -4.6], [0.4, -3]]}
        - {<<: *reeds, through: [[-0.7, 3.6], [-0.9, 4.8], [0, 8]]}
        - {<<: *path, through: [[-8, 0], [-4, 0.3], [4, -0.3], [8, 0]]}
  stream_landing:
    abstract: true
    extends: stream_bow
    edges: {west: path}
    trails: {append: [{<<: *path, through: [[-8, 0], [-4, 1], [0.6, 0.4]]}]}
    scenery: {append: [{preset: bench, at: [-0.8, -1.8], turn: 20}, {preset: barrel, at: [-0.4, 2.6]}]}
  stream_fishing_spot:
    abstract: true
    extends: stream_bend
    edges: {south: path}
    trails: {append: [{<<: *path, through: [[0, 8], [-0.8, 4], [1, 0.4]]}]}
    scenery: {append: [{preset: stump, at: [-1.2, -0.8]}, {preset: lamp_post, at: [3, 2.2], turn: 230}]}
  stream_roadside:
    abstract: true
    extends: stream_spring
    edges: {east: path, west: path}
    trails: {append: [{<<: *path, through: [[-8, 0], [-4.4, 2.4], [0, 5], [4.4, 2.6], [8, 0]]}]}

  # Reaches and bends.

  pine_brook: {extends: [needle_floor, stream_straight, pines_east, pines_west], weight: 0.2}
  oak_brook: {extends: [leaf_floor, stream_straight, oaks_east, oaks_west], weight: 0.2}
  meadow_brook: {extends: [grass_floor, stream_bow, open_east, open_west], weight: 0.24}
  parting_brook: {extends: [mixed_floor, stream_bow, pines_east, oaks_west], weight: 0.1}
  pine_margin_brook: {extends: [mixed_floor, stream_bow, open_east, pines_west], weight: 0.04}
  oak_margin_brook: {extends: [leaf_floor, stream_straight, open_east, oaks_west], weight: 0.04}
  spruce_gorge:
    extends: [needle_floor, stream_bow, pines_east, pines_west]
    weight: 0.12
    scenery: [{preset: boulder, at: [-0.2, 0.2], turn: 70, scale: 1.3}]
    scatter: {append: [{presets: [spruce], count: 6, spacing: 1.5, scale: [0.7, 1.1]}]}
  birch_reach:
    extends: [leaf_floor, stream_bow, oaks_east, oaks_west]
    weight: 0.12
    scatter: {append: [{presets: [birch], count: 6, spacing: 1.5, scale: [0.7, 1.1]}]}
    spawners: [{preset: prowling_wolf, at: [-1, 0], clear: 1}]

  pine_meander: {extends: [needle_floor, stream_loop, pines_south, pines_west], weight: 0.7}
  pine_elbow: {extends: [needle_floor, stream_bend, pines_south, pines_west], weight: 0.5}
  oak_meander:
    extends: [leaf_floor, stream_loop, oaks_south, oaks_west]
    weight: 0.7
    scenery: [{preset: oak, at: [2.6, -2.6], scale: 1.15}]
  oak_elbow: {extends: [leaf_floor, stream_bend, oaks_south, oaks_west], weight: 0.5}
  meadow_meander: {extends: [grass_floor, stream_loop, open_south, open_west], weight: 0.8}
  mixed_elbow: {extends: [mixed_floor, stream_bend, pines_south, oaks_west], weight: 0.25}
  pine_margin_elbow: {extends: [mixed_floor, stream_bend, open_south, pines_west], weight: 0.08}
  oak_margin_meander: {extends: [leaf_floor, stream_loop, open_south, oaks_west], weight: 0.08}

  # Where streams meet, rise and end.

  pine_confluence: {extends: [needle_floor, stream_fork, pines_west], weight: 0.05}
  oak_confluence: {extends: [leaf_floor, stream_fork, oaks_west], weight: 0.05}
  meadow_confluence: {extends: [grass_floor, stream_fork, open_west], weight: 0.04}
  pine_spring: {extends: [needle_floor, stream_spring, pines_east, pines_south, pines_west], weight: 0.1}
  oak_pond: {extends: [leaf_floor, stream_pond, oaks_east, oaks_south, oaks_west], weight: 0.1}
  meadow_pond: {extends: [grass_floor, stream_pond, open_east, open_south, open_west], weight: 0.08}

  # Where a path meets a stream.

  ford:
    extends: [mixed_floor, stream_crossing]
    weight: 0.25
    scenery: [{preset: stepping_stones}, {preset: cairn, at: [-3.6, -2.4], scale: 0.8}]
    scatter: {append: [{presets: [birch, pine], count: 6, spacing: 2, scale: [0.8, 1.15]}]}
  bridge:
    extends: [mixed_floor, stream_crossing]
    weight: 0.35
    scenery:
      - {preset: bridge_deck}
      - {preset: bridge_rail, at: [0, -1.3]}
      - {preset: bridge_rail, at: [0, 1.3]}
      - {preset: lamp_post, at: [3.4, -2], turn: 130, clear: 2.5}
    scatter: {append: [{presets: [oak, spruce, birch], count: 6, spacing: 2, scale: [0.8, 1.15]}]}
  waterside_path:
    extends: [mixed_floor, stream_bend]
    edges: {south: path, west: path}
    weight: 0.12
    trails: {append: [{<<: *path, through: [[0, 8], [-0.6, 3.6], [-3.6, 0.6], [-8, 0]]}]}
    scatter: {append: [{presets: [birch, pine], count: 7, spacing: 2, scale: [0.8, 1.15]}]}
  pine_landing: {extends: [needle_floor, stream_landing, pines_east], weight: 0.02}
  oak_landing: {extends: [leaf_floor, stream_landing, oaks_east], weight: 0.02}
  meadow_landing: {extends: [grass_floor, stream_landing, open_east], weight: 0.02}
  pine_fishing_spot: {extends: [needle_floor, stream_fishing_spot, pines_west], weight: 0.02}
  oak_fishing_spot: {extends: [leaf_floor, stream_fishing_spot, oaks_west], weight: 0.02}
  meadow_fishing_spot: {extends: [grass_floor, stream_fishing_spot, open_west], weight: 0.02}
  pine_roadside_spring: {extends: [needle_floor, stream_roadside, pines_south], weight: 0.02}
  oak_roadside_spring: {extends: [leaf_floor, stream_roadside, oaks_south], weight: 0.02}
  meadow_roadside_spring: {extends: [grass_floor, stream_roadside, open_south], weight: 0.02}
