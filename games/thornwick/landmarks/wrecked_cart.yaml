presets:
  wrecked_cart:
    extends: scenery
    systems:
      body: {model: wrecked_cart}
      obstacle: {shape: box, size: [3, 2], height: 1.6}
      light: {color: "#ffb866", radius: 6, intensity: 1.5, flicker: 0.5, offset: [1.5, 0.4, 1.6]}

landmarks:
  wrecked_cart:
    title: The Carrier's Last Round
    group: waysides
    may_flip: true
    ground: ground
    edges: {north: [path], east: [coniferous], south: [path], west: [deciduous]}
    scenery:
      - {preset: wrecked_cart, at: [1, 0], turn: 65, scale: 1.15}
      - {preset: log, at: [1.8, 4.6], turn: 160, scale: 1.2}
      - {preset: barrel, at: [2.6, -3]}
      - {preset: chest, at: [3.6, -1.6], turn: 30}
      - {preset: book_pile, at: [0.2, -3.4]}
      - {preset: late_carrier, at: [-3.6, 1.6], turn: 40}
      # To be found.
      - {preset: tricorne, at: [-2.2, -0.8], turn: 40}
      - {preset: flintlock, at: [-0.6, 2.4], turn: 140}
      - {preset: lead_balls, at: [-1.2, 3]}
      - {preset: old_shilling, at: [4.4, -0.6]}
      - {preset: water_flask, at: [3.7, -3.6]}
      - {preset: stamina_potion, at: [-0.9, -4.2]}
    trails: [{preset: path_patch, through: [[0, -8], [-1.4, -3.6], [-2.6, 0.6], [-1.8, 4.8], [0, 8]], step: 1, width: 2.6, scale: [0.75, 1]}]
    keep_clear: [{radius: 6}]
    scatter:
      - {presets: [pine, spruce], count: 3, at: [8, 0], radius: 8, spacing: 1.8, scale: [0.85, 1.2]}
      - {presets: [birch, oak], count: 3, at: [-8, 0], radius: 8, spacing: 1.8, scale: [0.8, 1.1]}
      - {presets: [leaf_litter, needle_litter], count: 5, spacing: 2.5}
      - {presets: [grass, fern, grass, bush], count: 22, spacing: 0.7, scale: [0.7, 1.2]}
    spawners: [{preset: rat_nest, at: [-1.6, -2], route: plunder}, {preset: lost_crates, at: [4.4, 1.4]}]
    routes:
      plunder:
        mode: back_and_forth
        pace: 0.5
        threshold: 0.8
        waypoints:
          - {at: [4.8, -2.8], wait: 1, face: [-1, 1]}
          - {at: [1.5, -3.6], wait: 2, face: [1, 0], idle: look_about}
          - {at: [-1.6, 0.6]}
          - {at: [0.4, 3], wait: 1, face: [0, -1]}
