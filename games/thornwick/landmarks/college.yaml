# The way into the halls. Like every landmark with a facade, it never turns, since the camera looks north.
x-road: &road {preset: path_patch, step: 1, width: 2.6, scale: [0.75, 1]}

presets:
  gatehouse: {extends: scenery, systems: {body: {model: gatehouse}, obstacle: {shape: box, size: [6.2, 5.6]}}}
  college_wing: {extends: scenery, systems: {body: {model: college_wing}, obstacle: {shape: box, size: [5.6, 8]}}}
  college_tower: {extends: scenery, systems: {body: {model: college_tower}, obstacle: {shape: circle, radius: 2.4}}}
  # The footprint of a turret, which the gatehouse draws.
  turret_foot: {extends: scenery, systems: {obstacle: {shape: circle, radius: 1.1}}}
  railing: {extends: scenery, systems: {body: {model: railing}, obstacle: {shape: box, size: [3, 0.36], height: 0}}}
  pier: {extends: scenery, systems: {body: {model: pier}, obstacle: {shape: box, size: [0.8, 0.8], height: 2.5}}}
  paving: {extends: scenery, systems: {body: {model: paving}}}
  lit_pier:
    extends: pier
    systems:
      body: {model: lit_pier}
      light: {color: "#ffb866", radius: 7, intensity: 1.6, flicker: 0.1, offset: [0, 2.55, 0]}
  college_door:
    extends: scenery
    systems:
      body: {model: threshold}
      light: {color: "#ffb060", radius: 9, intensity: 2, flicker: 0.1, offset: [0, 1.6, 0]}
      sensor: {range: 1.2}
      portal: {level: halls}

landmarks:
  college_gate:
    title: Thornwick College
    width: 3
    height: 2
    may_turn: false
    ground: ground
    edges:
      north: [coniferous]
      east: [coniferous, path]
      south: [deciduous, path, deciduous]
      west: [coniferous, path]
    scenery:
      - {preset: gatehouse, at: [0, -6], turn: 90, clear: 6}
      - {preset: turret_foot, at: [-2.9, -3.2]}
      - {preset: turret_foot, at: [2.9, -3.2]}
      - {preset: college_door, at: [0, -2.2], turn: 90}
      - {preset: college_wing, at: [-6.8, -6.4], turn: 90, clear: 6}
      - {preset: college_wing, at: [6.8, -6.4], turn: 90, clear: 6}
      - {preset: college_tower, at: [-12.4, -5], turn: 90, clear: 4.5}
      - {preset: college_tower, at: [12.4, -5], turn: 90, clear: 4.5}
      - {preset: statue, at: [-4.6, 0.8], turn: 60}
      - {preset: statue, at: [4.6, 0.8], turn: 120}
      - {preset: bench, at: [-8.4, -2], turn: 90}
      - {preset: dead_tree, at: [9, 1], turn: 40, scale: 0.9}
      - {preset: lit_pier, at: [-2.4, 5]}
      - {preset: lit_pier, at: [2.4, 5]}
      - {preset: pier, at: [-12.2, 5]}
      - {preset: pier, at: [12.2, 5]}
      - {preset: signpost, at: [3, 11.6], turn: 200}
      - {preset: railing, at: [-4.3, 5]}
      - {preset: railing, at: [-7.3, 5]}
      - {preset: railing, at: [-10.3, 5]}
      - {preset: railing, at: [4.3, 5]}
      - {preset: railing, at: [7.3, 5]}
      - {preset: railing, at: [10.3, 5]}
      - {preset: railing, at: [-12.2, 3.1], turn: 90}
      - {preset: railing, at: [-12.2, 0.1], turn: 90}
      - {preset: railing, at: [-12.2, -2.9], turn: 90}
      - {preset: railing, at: [12.2, 3.1], turn: 90}
      - {preset: railing, at: [12.2, 0.1], turn: 90}
      - {preset: railing, at: [12.2, -2.9], turn: 90}
      - {preset: freshman, at: [2.2, 2.4], turn: 120}
      # To be found.
      - {preset: bandage, at: [-7.6, -0.9]}
      - {preset: buckler, at: [6.4, -0.6]}
      - {preset: oil_flask, at: [-3.2, 3.4]}
      - {preset: cobblestone, at: [4.4, 7]}
    trails:
      - {preset: paving, through: [[0, -0.6], [0, 7.4]], step: 2, width: 3, face_along: true}
      - {<<: *road, through: [[0, 6], [0.6, 11], [0, 16]]}
      - {<<: *road, through: [[-24, 8], [-16, 9.6], [-7, 8.6], [0, 9], [8, 9.6], [17, 8.4], [24, 8]]}
    keep_clear: [{at: [-7, 2], radius: 8}, {at: [7, 2], radius: 8}, {at: [0, 9], radius: 6.5}]
    scatter:
      - {presets: [spruce, pine], count: 44, spacing: 2, scale: [0.85, 1.25]}
      - {presets: [oak, birch], count: 4, at: [-16, 16], radius: 8, spacing: 2.2, scale: [0.8, 1.1]}
      - {presets: [birch, oak], count: 4, at: [16, 16], radius: 8, spacing: 2.2, scale: [0.8, 1.1]}
      - {presets: [flowers, grass, grass], count: 14, at: [-7.5, 2], radius: 3.5, spacing: 0.2, scale: [0.8, 1.3]}
      - {presets: [flowers, grass, grass], count: 14, at: [7.5, 2], radius: 3.5, spacing: 0.2, scale: [0.8, 1.3]}
      - {presets: [needle_litter, leaf_litter], count: 12, spacing: 2, scale: [0.9, 1.4]}
      - {presets: [grass, fern, grass, grass, bush, fern, flowers], count: 150, spacing: 0.7, scale: [0.7, 1.2]}
    sounds: [{preset: owl_call, at: [12, -5]}]
