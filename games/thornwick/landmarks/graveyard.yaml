presets:
  grave: {abstract: true, extends: scenery, systems: {obstacle: {shape: box, size: [0.3, 0.7], height: 0.9}}}
  headstone: {extends: grave, systems: {body: {model: headstone}}}
  grave_cross: {extends: grave, systems: {body: {model: grave_cross}}}
  open_grave: {extends: grave, systems: {body: {model: open_grave}}}
  dry_wall: {extends: scenery, systems: {body: {model: dry_wall}, obstacle: {shape: box, size: [2.05, 0.6], height: 0.8}}}
  mausoleum:
    extends: scenery
    systems:
      body: {model: mausoleum}
      obstacle: {shape: box, size: [4.2, 3.6]}
      light: {color: "#50d890", radius: 8, intensity: 1.6, flicker: 0.3, offset: [1.9, 1.2, 0]}

landmarks:
  graveyard:
    title: The Scholars' Rest
    group: waysides
    width: 2
    may_turn: false
    may_flip: true
    ground: ground
    edges: {north: [coniferous], east: [deciduous], south: [path, clear], west: [coniferous]}
    scenery:
      - {preset: mausoleum, at: [0, -3.4], turn: 90}
      - {preset: dead_tree, at: [-8.6, -3.8], turn: 20, scale: 1.1}
      - {preset: dead_tree, at: [8.8, 1.6], turn: 200, scale: 0.9}
      - {preset: statue, at: [3.4, -2.6], turn: 105, scale: 0.9}
      - {preset: sextons_bell, at: [1.2, -0.2]}
      - {preset: pier, at: [-4.6, 5], scale: 0.7}
      - {preset: pier, at: [-1.4, 5], scale: 0.7}
      - {preset: headstone, at: [-7.4, -1.2], turn: 80}
      - {preset: headstone, at: [-5.4, -1.4], turn: 83, scale: 1.15}
      - {preset: grave_cross, at: [-3.6, -1], turn: 87, scale: 0.9}
      - {preset: grave_cross, at: [-6.2, -4.6], turn: 84, scale: 1.15}
      - {preset: headstone, at: [-4.2, -4.4], turn: 96, scale: 1.15}
      - {preset: headstone, at: [-7.6, 2], turn: 91, scale: 1.15}
      - {preset: headstone, at: [-5.4, 1.8], turn: 101, scale: 1.15}
      - {preset: headstone, at: [5.2, -4.6], turn: 95, scale: 0.9}
      - {preset: grave_cross, at: [7.2, -4.2], turn: 86}
      - {preset: headstone, at: [5, -1.4], turn: 89, scale: 0.9}
      - {preset: headstone, at: [7, -1], turn: 90, scale: 0.9}
      - {preset: open_grave, at: [2.2, 2], turn: 94}
      - {preset: grave_cross, at: [4.2, 1.9], turn: 83}
      - {preset: headstone, at: [6.4, 2.2], turn: 78}
      - {preset: dry_wall, at: [-9.8, 5], turn: 3}
      - {preset: dry_wall, at: [-7.9, 5], turn: 180}
      - {preset: dry_wall, at: [-5.9, 5], turn: 180}
      - {preset: dry_wall, at: [-0.1, 5], turn: 3}
      - {preset: dry_wall, at: [1.9, 5], turn: 180}
      - {preset: dry_wall, at: [3.9, 5], turn: 177}
      - {preset: dry_wall, at: [7.9, 5], turn: 177}
      - {preset: dry_wall, at: [9.8, 5], turn: 3}
      - {preset: dry_wall, at: [-9, -6.6], turn: 3}
      - {preset: dry_wall, at: [-7, -6.6], turn: 3}
      - {preset: dry_wall, at: [-5, -6.6], turn: 177}
      - {preset: dry_wall, at: [-3, -6.6], turn: 180}
      - {preset: dry_wall, at: [3, -6.6], turn: 177}
      - {preset: dry_wall, at: [5, -6.6], turn: 177}
      - {preset: dry_wall, at: [9, -6.6], turn: 180}
      - {preset: dry_wall, at: [-10.6, 3.8], turn: 270}
      - {preset: dry_wall, at: [-10.6, 1.8], turn: 270}
      - {preset: dry_wall, at: [-10.6, -3.4], turn: 270}
      - {preset: dry_wall, at: [-10.6, -5.4], turn: 270}
      - {preset: dry_wall, at: [10.6, 3.8], turn: 270}
      - {preset: dry_wall, at: [10.6, -1.4], turn: 270}
      - {preset: dry_wall, at: [10.6, -3.4], turn: 270}
      - {preset: dry_wall, at: [10.6, -5.4], turn: 270}
      - {preset: chancellors_grave, at: [-3.2, 2.2], turn: 85}
      # To be found.
      - {preset: plunder_sack, at: [0.4, 3.4]}
      - {preset: coffin_lid, at: [-1.4, 1.4], turn: 60}
      - {preset: mourning_ring, at: [-2.4, -0.6]}
      - {preset: bone_stock, at: [6, 0.4], turn: 200}
    trails: [{preset: path_patch, through: [[-8, 8], [-5.6, 6.6], [-3, 5.4], [-1.4, 2.4], [0, -0.6]], step: 1, width: 2, scale: [0.6, 0.8]}]
    keep_clear: [{at: [-5, 0], radius: 8}, {at: [5, 0], radius: 8}, {at: [7, 7], radius: 5}]
    scatter:
      - {presets: [spruce, pine], count: 4, at: [-16, -2], radius: 8, spacing: 1.6, scale: [0.85, 1.2]}
      - {presets: [birch, oak], count: 4, at: [16, -2], radius: 8, spacing: 1.6, scale: [0.8, 1.1]}
      - {presets: [leaf_litter], count: 8, spacing: 0.5}
      - {presets: [grass, grass, fern, grass, flowers], count: 56, spacing: 0.6, scale: [0.7, 1.2]}
    spawners:
      - {preset: lone_ghoul, at: [1.6, 1], route: homecoming}
      - {preset: lone_wolf, at: [-13, 4], route: round_the_wall}
    routes:
      # From its open grave, by those of its colleagues, to the mausoleum's door.
      homecoming:
        mode: once
        pace: 0.3
        wait: 3
        waypoints:
          - {at: [5, -0.3], face: [0, -1]}
          - {at: [-5.4, -0.3], face: [0, -1], idle: look_about}
          - {at: [0, -0.4], wait: 60, face: [0, -1]}
      # The north wall leaves no room behind it, so the wolf cuts through the yard by the breaches.
      round_the_wall:
        pace: 0.3
        waypoints:
          - {at: [-12.6, 6.4]}
          - {at: [-3, 6.6], wait: 3, face: [0, -1], idle: look_about}
          - {at: [12.6, 6.4]}
          - {at: [12.6, 1.2], wait: 2, face: [-1, 0]}
          - {at: [-12.6, -0.8]}
    sounds: [{preset: owl_call, at: [-8.6, -3.8]}]
