presets:
  shack:
    extends: scenery
    systems:
      body: {model: shack}
      obstacle: {shape: box, size: [3.9, 4.5]}
      light: {color: "#ffb050", radius: 6, intensity: 1.5, flicker: 0.2, offset: [2.2, 1.4, -1]}
  woodpile: {extends: scenery, systems: {body: {model: woodpile}, obstacle: {shape: box, size: [0.95, 1.55], height: 1}}}
  rail_fence: {extends: scenery, systems: {body: {model: rail_fence}, obstacle: {shape: box, size: [2.4, 0.2], height: 0}}}

landmarks:
  shack:
    title: The Trapper's Shack
    may_turn: false
    ground: ground
    edges: {north: [coniferous], east: [coniferous], south: [path], west: [deciduous]}
    scenery:
      - {preset: shack, at: [0.4, -2.4], turn: 97}
      - {preset: woodpile, at: [3.8, -0.9], turn: 100}
      - {preset: barrel, at: [-2.7, -0.9]}
      - {preset: stump, at: [3.4, 2]}
      - {preset: briar_hat, at: [2.5, 2.4]}
      - {preset: rail_fence, at: [-3.2, 4], turn: 8}
      - {preset: rail_fence, at: [-5, 2.8], turn: 70}
      - {preset: rail_fence, at: [3, 4.4], turn: 352}
      - {preset: oak, at: [-6, -4.4], scale: 1.1}
      - {preset: trapper, at: [0.9, 1.5], turn: 100}
      - {preset: trappers_slate, at: [-1.9, 2], turn: 80}
      - {preset: forest_shrine, at: [5.4, 3.2], turn: 110, clear: 1.5}
      # To be found.
      - {preset: felling_axe, at: [4.3, 1.5], turn: 300}
      - {preset: walnut_stock, at: [-2.4, 0.6], turn: 20}
      - {preset: lead_balls, at: [-3.3, 0.2]}
      - {preset: bandage, at: [2.4, 0.4]}
    trails: [{preset: path_patch, through: [[0, 8], [-0.2, 4], [-0.6, 1]], step: 1, width: 2.4, scale: [0.65, 0.9]}]
    keep_clear: [{at: [0, -1.4], radius: 5}, {at: [0, 3], radius: 6.5}]
    scatter:
      - {presets: [spruce, pine], count: 6, spacing: 1.6, scale: [0.85, 1.2]}
      - {presets: [flowers], count: 6, at: [-3, 2], radius: 1.6, spacing: 0.4}
      - {presets: [needle_litter, leaf_litter], count: 5, spacing: 2.5}
      - {presets: [grass, fern, grass], count: 24, spacing: 0.6, scale: [0.7, 1.2]}
    spawners: [{preset: camp_crate, at: [5, 0.8]}]
    sounds: [{preset: fire_crackle, at: [0.4, -2.4]}]
