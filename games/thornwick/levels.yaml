levels:
  forest:
    ambience: night_forest
    tiles:
      groups: [wildwood, trails]
      tile_size: 16
      width: 11
      height: 11
      start: {tile: camp, at: [0.4, 1.6], clear: 1.2}
      # Two rings reach past the fog, so the world's edge never shows.
      border: {tile: deep_wood, depth: 2, wall: forest_wall}
