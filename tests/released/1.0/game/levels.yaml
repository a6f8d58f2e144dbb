edges:
  mud: {color: "#605040"}
  path: {color: "#a08050"}

tile_groups:
  flats: {weight: 1}

tiles:
  mudflat:
    group: flats
    edges: {north: mud, east: mud, south: mud, west: mud}
    scatter: [{presets: [stake], count: 2, spacing: 3}]
  boardwalk_end:
    extends: mudflat
    edges: {north: path}
    weight: 0.3
    trails: [{preset: plank, through: [[0, -8], [0, 0]], step: 4}]
  landing:
    edges: {north: mud, east: mud, south: mud, west: mud}
    scenery:
      - {preset: ferryman, at: [0, -2]}
      - {preset: heron, at: [-5, -4]}
      - {preset: pool, at: [3, 3]}
    spawners: [{preset: crab_hole, at: [5, 0], route: shore}]
    sounds: [{preset: buoy, at: [-6, 6]}]
    routes:
      shore: {waypoints: [{at: [5, 0]}, {at: [5, 5], wait: 0.5}]}

landmarks:
  pump:
    title: The pump house
    edges: {north: [mud], east: [mud], south: [mud], west: [mud]}
    scenery: [{preset: hatch, at: [2, 0]}]

trims:
  pump_house:
    materials:
      brick: {color: "#8c5844", pattern: bricks}

kits:
  pump_house:
    trims: pump_house
    courses:
      wall: {trim: brick, top: 3, front: 0.25}
    pieces:
      bare: {role: straight}
      door: {role: doorway}
      nook: {role: inner_corner}
      edge: {role: outer_corner}
      post: {role: column, parts: {shaft: {trim: brick, size: [1, 3, 1]}}}
      tile: {role: floor, parts: {ground: {trim: brick, shape: floor}}}

rooms:
  shaft: {size: [10, 10], stairs: {at: [5, 3.5], turn: 90}}
  sump:
    size: [10, 8]
    furniture:
      piles: {preset: stake, at: [4, 4], repeat: [2, 1], step: [2, 0]}
    scatter:
      boards: {presets: [plank], count: [1, 2], by_walls: true}

floor_plans:
  pump_house:
    start: top
    exit: bottom
    nodes:
      top: {rooms: [shaft]}
      run: {after: top, rooms: [sump]}
      nook: {type: branch, after: run, rooms: [sump]}
      bottom: {after: run, rooms: [shaft], key_in: nook}

populations:
  pump_house:
    groups:
      crabs: {presets: {crab_hole: 1}}

levels:
  marsh:
    ambience: low_tide
    light: 0.8
    tiles:
      groups: [flats]
      start: {tile: landing}
      landmarks:
        pump: {required: {least: 3, most: 5}}
  pump_house:
    ambience: low_tide
    rooms: {plan: pump_house, kit: pump_house, population: pump_house, floors: 2, stairs_up: ladder_up,
            stairs_down: ladder_down, door: sluice, locked_door: chained_sluice, key: valve_key}
