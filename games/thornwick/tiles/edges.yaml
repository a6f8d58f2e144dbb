# The forest's tiles are 16 m squares, with [0, 0] in the middle, x east and y south.
# A path or a stream crosses a side at its middle.
edges:
  clear: {color: "#f2e04a"}
  coniferous: {color: "#0f7d8c"}
  deciduous: {color: "#7ac943"}
  path: {color: "#8a4b1c"}
  stream: {color: "#4a9cff"}

tile_groups:
  wildwood:
  trails: {weight: 0.16}
  streams: {weight: 0.09}
  # The lesser landmarks, which recur.
  waysides:
