# `cairn gen ship --seed 3 --png ship.png` draws what comes of this file.
levels:
  ship:
    ambience: dead_ship
    light: 0.25             # What there is to see by, away from any lamp.
    rooms: {plan: deck, kit: bulkheads, population: infestation,
            door: hatch, locked_door: sealed_hatch, key: keycard, goal: escape_pod}

# Each node is a chain of rooms, from rooms.yaml.
floor_plans:
  deck:
    start: dock
    exit: bay
    nodes:
      dock: {rooms: [airlock]}
      spine: {after: dock, rooms: [gangway, hold, cryo_ward], length: [3, 4]}
      stores: {type: branch, after: spine, rooms: [workshop]}
      engines: {type: branch, after: spine, rooms: [gangway, cryo_ward], last: [reactor_room], length: [2, 2]}
      bay: {after: spine, rooms: [pod_bay], key_in: engines}    # Locked, with its key at the end of `engines`.

# Each group is drawn for each room but the first.
populations:
  infestation:
    groups:
      vermin: {presets: {crawler: 3, bloater: 1}, rooms: [hold, cryo_ward, gangway], count: [1, 2], chance: 0.8}
      guards: {presets: {drone: 1}, rooms: [reactor_room, pod_bay]}
      supplies: {presets: {air_bottle: 3, rivets: 2, medkit: 1}}

# How it is lit and filmed.
ambiences:
  dead_ship:
    moon_intensity: 0.3
    sky_color: "#6890c8"
    sky_intensity: 0.45
    fog_color: "#04060c"
    fog_start: 12
    unseen_color: "#04060c"
    ground_color: "#04060c"
    ground_roughness: 0
    camera_pitch: 56
    cutaway_height: 2
    motes: 200
    mote_color: "#c8e0ff"
    mote_size: 0.06
    mote_glow: 0
