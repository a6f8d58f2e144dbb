presets:
  mill: {extends: scenery, systems: {body: {model: mill}, obstacle: {shape: box, size: [4.6, 4.2]}}}
  # The footprint of the wheel, which the mill draws.
  mill_wheel: {extends: scenery, systems: {obstacle: {shape: box, size: [3.2, 1.3], height: 3}}}

landmarks:
  mill:
    title: The Idle Mill
    group: waysides
    may_turn: false
    ground: wet_ground
    edges: {north: [deciduous], east: [stream], south: [clear], west: [stream]}
    # It is turned to show the camera both its door and its wheel.
    scenery:
      - {preset: mill, at: [0, -2], turn: 155}
      - {preset: mill_wheel, at: [1.15, 0.45], turn: 155}
      - {preset: lamp_post, at: [-4.4, -2.4], turn: 40}
      - {preset: barrel, at: [3.8, -3]}
      - {preset: reed_banks, at: [-5.6, 1]}
      - {preset: reed_banks, at: [5.8, -0.3]}
      - {preset: meal_chute, at: [-3.2, 4.6], turn: 70, clear: 1.5}
      - {preset: forest_shrine, at: [3.4, 4.8], turn: 100, clear: 1.5}
      # To be found.
      - {preset: leather_apron, at: [4.4, -4.6], turn: 70}
      - {preset: sack, at: [4.8, -3.6]}
      - {preset: scythe, at: [-5.2, -3.6], turn: 100}
      - {preset: seed_cake, at: [-3.6, -3.4]}
    trails:
      - {preset: water, through: &race [[-8, 0], [-4.6, 1.4], [-1.4, 2], [1.4, 0.9], [4.6, -0.2], [8, 0]], step: 1, width: 4.4, scale: [0.85, 1.12]}
      - {preset: stream_stones, through: *race, step: 3, width: 0, scale: [0.75, 1.2]}
    keep_clear: [{at: [0, -1], radius: 5.5}, {at: [0, 6], radius: 9}]
    scatter:
      - {presets: [birch, oak], count: 4, spacing: 1.6, scale: [0.8, 1.1]}
      - {presets: [tufts], count: 14, spacing: 1.6}
      - {presets: [grass, grass, flowers, fern], count: 26, spacing: 0.6, scale: [0.7, 1.3]}
    spawners: [{preset: rat_nest, at: [-4, -4.6], clear: 1.5, route: gleaning}]
    routes:
      gleaning:
        mode: back_and_forth
        pace: 0.5
        threshold: 0.8
        wait: 0.5
        waypoints:
          - {at: [-3.8, -0.9], wait: 1.5, idle: look_about}
          - {at: [-2.5, -5.8]}
          - {at: [2.5, -6]}
          - {at: [4.6, -3.6], wait: 2, face: [-1, 1], idle: look_about}
    sounds: [{preset: running_water, at: [1, 1]}, {preset: creaking_boughs, at: [1, 0]}]
