presets:
  radio_mast:
    extends: scenery
    systems:
      body: {model: radio_mast}
      obstacle: {shape: circle, radius: 1.8, height: 0} # An open lattice.
      light: {color: "#ff3424", radius: 12, intensity: 2.4, flicker: 0.25, offset: [0, 4.3, 0]}
  radio_hut: {extends: scenery, systems: {body: {model: radio_hut}, obstacle: {shape: box, size: [3.1, 4.1], height: 2.6}}}
  wire_fence: {extends: scenery, systems: {body: {model: wire_fence}, obstacle: {shape: box, size: [3, 0.15], height: 0}}}
  oil_drum: {extends: scenery, systems: {body: {model: oil_drum}, obstacle: {shape: circle, radius: 0.33, height: 0.9}}}
  radio_static:
    systems:
      place:
      sound: {play: static, radius: 18}

landmarks:
  radio_tower:
    title: The Radio Tower
    width: 2
    height: 2
    may_turn: false
    ground: ground
    edges: {north: [coniferous], east: [coniferous, clear], south: [path, clear], west: [coniferous]}
    scenery:
      - {preset: radio_mast, at: [2.6, 1], turn: 60}
      - {preset: radio_hut, at: [-4, -1.6], turn: 90}
      - {preset: oil_drum, at: [-6.6, 1.2]}
      - {preset: oil_drum, at: [-6.4, 2], turn: 100}
      - {preset: oil_drum, at: [-1.3, -2.6]}
      - {preset: oil_flask, at: [-5.5, 1.6]}
      - {preset: path_patch, at: [-2.6, 1.6], scale: 1.5}
      - {preset: path_patch, at: [2.4, 1.2], scale: 1.8}
      - {preset: lamp_post, at: [-5.2, 5.4], turn: 20}
      - {preset: wire_fence, at: [-6, -4.5]}
      - {preset: wire_fence, at: [-3, -4.5]}
      - {preset: wire_fence, at: [0, -4.5]}
      - {preset: wire_fence, at: [3, -4.5]}
      - {preset: wire_fence, at: [6, -4.5]}
      - {preset: wire_fence, at: [-6, 4.5]}
      - {preset: wire_fence, at: [0, 4.5]}
      - {preset: wire_fence, at: [3, 4.5]}
      - {preset: wire_fence, at: [6, 4.5]}
      - {preset: wire_fence, at: [-7.5, -3], turn: 90}
      - {preset: wire_fence, at: [-7.5, 0], turn: 90}
      - {preset: wire_fence, at: [-7.5, 3], turn: 90}
      - {preset: wire_fence, at: [7.5, -3], turn: 90}
      - {preset: wire_fence, at: [7.5, 3], turn: 90}
      - {preset: wire_fence, at: [8.6, -0.5], turn: 42}
      - {preset: wireless_operator, at: [-1.2, 0.4], turn: 100}
      - {preset: wireless_log, at: [-0.4, 3], turn: 90}
      - {preset: forest_shrine, at: [-7.8, 8.4], turn: 60, clear: 2}
      # To be found.
      - {preset: carbine, at: [-3.2, 1.4], turn: 10}
      - {preset: cartridges, at: [-2.2, 2]}
      - {preset: spyglass_sight, at: [5.8, 2.8], turn: 70}
      - {preset: stopped_watch, at: [-4.4, 2.6]}
    trails: [{preset: path_patch, through: [[-8, 16], [-6.6, 11], [-3.4, 7.4], [-3, 2]], step: 1, width: 2.6, scale: [0.75, 1]}]
    keep_clear: [{at: [-3, 1], radius: 8.5}, {at: [4, 1], radius: 8.5}, {at: [8, 10], radius: 8}]
    scatter:
      - {presets: [pine, spruce], count: 26, spacing: 2, scale: [0.85, 1.25]}
      - {presets: [needle_litter], count: 8, spacing: 2, scale: [0.9, 1.4]}
      - {presets: [grass, grass, fern, grass, flowers], count: 110, spacing: 0.7, scale: [0.7, 1.3]}
    spawners:
      - {preset: lost_crates, at: [5.6, -2.4]}
      - {preset: powder_store, at: [0.6, -3]}
      - {preset: lone_wolf, at: [-10, -7], route: perimeter}
    routes:
      perimeter:
        pace: 0.35
        waypoints:
          - {at: [-9.5, -6.5]}
          - {at: [10, -6.5], wait: 2, face: [-1, 1]}
          - {at: [10.5, 6.5]}
          - {at: [-3, 6.5], wait: 3, face: [0, -1], idle: look_about}
          - {at: [-9.5, 6.5]}
    sounds: [{preset: radio_static, at: [-4, -1.6]}]
