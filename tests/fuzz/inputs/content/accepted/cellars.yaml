id: cellars
level: cellars
player: hero
loaded_radius: 4
presets:
  hero: {systems: {place: , collider: , movement: , eyes: , player_controls: }}
  mark: {systems: {place: }}
  cask: {systems: {place: , obstacle: {radius: 0.3}}}
trims:
  grey: {materials: {stone: {color: "#808080"}}}
kits:
  plain:
    trims: grey
    depth: 0.5
    courses:
      wall:
        trim: stone
        top: 3
        front: 0.5
    pieces:
      wall:
        length: 1
      door: {role: doorway}
      nook: {role: inner_corner}
      pier: {role: outer_corner}
      post: {role: column, parts: {a: {trim: stone}}}
      tile: {role: floor, parts: {a: {trim: stone, shape: floor}}}
rooms:
  landing:
    size: [8, 8]
    stairs: {at: [4, 2], turn: 90}
  cellar:
    shape: |
      ########
      D######D
      D######D
      D######D
      D######D
      ########
    furniture:
      casks:
        preset: mark
        at: [3, 1]
        repeat: [2, 1]
        step: [1, 0]
    scatter:
      litter:
        presets: [cask]
        count: [1, 2]
floor_plans:
  cellars:
    start: top
    exit: bottom
    nodes:
      top:
        rooms: [landing]
      run:
        after: top
        rooms: [cellar]
        length: [1, 2]
      bottom:
        after: run
        rooms: [landing]
populations:
  vermin:
    groups:
      rats:
        presets: {mark: 1}
        chance: 0.5
levels:
  cellars:
    rooms:
      plan: cellars
      kit: plain
      population: vermin
      floors: 1
