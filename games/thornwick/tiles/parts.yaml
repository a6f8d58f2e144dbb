# What tiles are put together from, by extending a floor and then any sides.
tiles:
  # Floors: the undergrowth.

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

  # Sides: an edge, and what grows along it.

  pines_north:
    abstract: true
    edges: {north: coniferous}
    scatter: {append: [&pines {at: [0, -8], presets: [pine, spruce], count: 4, radius: 7.5, spacing: 1.8, scale: [0.8, 1.25]}]}
  pines_east: {abstract: true, edges: {east: coniferous}, scatter: {append: [{<<: *pines, at: [8, 0]}]}}
  pines_south: {abstract: true, edges: {south: coniferous}, scatter: {append: [{<<: *pines, at: [0, 8]}]}}
  pines_west: {abstract: true, edges: {west: coniferous}, scatter: {append: [{<<: *pines, at: [-8, 0]}]}}

  oaks_north:
    abstract: true
    edges: {north: deciduous}
    scatter: {append: [&oaks {at: [0, -8], presets: [birch, oak], count: 4, radius: 7.5, spacing: 2, scale: [0.75, 1.15]}]}
  oaks_east: {abstract: true, edges: {east: deciduous}, scatter: {append: [{<<: *oaks, at: [8, 0]}]}}
  oaks_south: {abstract: true, edges: {south: deciduous}, scatter: {append: [{<<: *oaks, at: [0, 8]}]}}
  oaks_west: {abstract: true, edges: {west: deciduous}, scatter: {append: [{<<: *oaks, at: [-8, 0]}]}}

  open_north:
    abstract: true
    edges: {north: clear}
    scatter: {append: [&open {at: [0, -8], presets: [grass, grass, flowers], count: 9, radius: 6.5, spacing: 0.7, scale: [0.8, 1.3]}]}
  open_east: {abstract: true, edges: {east: clear}, scatter: {append: [{<<: *open, at: [8, 0]}]}}
  open_south: {abstract: true, edges: {south: clear}, scatter: {append: [{<<: *open, at: [0, 8]}]}}
  open_west: {abstract: true, edges: {west: clear}, scatter: {append: [{<<: *open, at: [-8, 0]}]}}
