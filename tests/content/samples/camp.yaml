# The start. It is in no group, so there is only one.
tiles:
  camp:
    ground: ground
    edges: {north: path, east: clear, south: path, west: deciduous}
    trails:
      - {preset: path_patch, through: [[0, -8], [2.2, -4], [3, 0.5], [1.8, 4.6], [0, 8]],
         step: 1, width: 2.6, scale: [0.75, 1]}
    keep_clear: [{at: [-0.5, 0], radius: 5.2}]
    scenery:
      - {preset: path_patch, at: [-1.4, -0.4], scale: 1.3}
      - {preset: campfire, at: [-1.5, -0.5]}
      - {preset: log, at: [-3.9, -0.3], turn: 80, scale: 0.9}
      - {preset: stump, at: [-1.2, -2.9], scale: 0.9}
      - {preset: lamp_post, at: [4.1, -4.4], turn: 160}
      - {preset: oak, at: [-6.3, -4.2], turn: 40, scale: 1.2}
      - {preset: birch, at: [-6.6, 1.9], turn: 200}
      - {preset: birch, at: [-5.6, 5.4], turn: 110, scale: 0.85}
      - {preset: pine, at: [-2.9, -6.6], turn: 15, scale: 1.05}
      - {preset: boulder, at: [6.3, 3.6], turn: 300, scale: 0.9}
      - {preset: mushrooms, at: [-4.7, 1.7]}
      - {preset: college_letter, at: [1.9, -0.6], turn: 100}
      - {preset: straw_proctor, at: [-2.6, 3.4], turn: 40}
      # To be found.
      - {preset: nurses_satchel, at: [-2.1, 1], turn: 30}
      - {preset: poker, at: [-0.4, 1.6], turn: 205}
      - {preset: cobblestone, at: [3.6, 1.8]}
      - {preset: seed_cake, at: [-2.4, -2.2]}
    scatter:
      - {presets: [fern, bush, fern], count: 7, at: [-7, 0], radius: 5, spacing: 0.7, scale: [0.7, 1.1]}
      - {presets: [grass, grass, grass, flowers], count: 20, at: [6, 0], radius: 7, spacing: 0.7, scale: [0.8, 1.3]}
      - {presets: [grass], count: 14, spacing: 1.3, scale: [0.7, 1.1]}
      - {presets: [leaf_litter], count: 3, at: [-7, 0], radius: 6, spacing: 0}
    spawners:
      - {preset: camp_crate, at: [0.9, -2.1]}
      - {preset: camp_wolf, at: [7, -6], clear: 2, route: watch}
    routes:
      # It keeps out of the firelight, and stops to look in.
      watch:
        mode: back_and_forth
        pace: 0.25
        waypoints:
          - {at: [6.4, -6], wait: 3, face: [-1, 1], idle: look_about}
          - {at: [6.8, -0.5], wait: 2, face: [-1, 0]}
          - {at: [4.4, 6.4], wait: 3, face: [-1, -1], idle: look_about}
    sounds: [{preset: fire_crackle, at: [-1.5, -0.5]}]
