presets:
  megalith: {extends: scenery, systems: {body: {model: megalith}, obstacle: {shape: box, size: [0.8, 1.2]}}}
  trilithon: {extends: scenery, systems: {body: {model: trilithon}, obstacle: {shape: box, size: [0.85, 3]}}}
  heart_stone:
    extends: scenery
    systems:
      body: {model: heart_stone}
      obstacle: {shape: circle, radius: 1.1, height: 0.5}
      description: {title: The Sisters' table, text: "It is as cold as a hand."}
      fixture:
      speaker: {node: Sisters}
      light: {color: "#62d6e8", radius: 9, intensity: 2, flicker: 0.15, offset: [0, 1.8, 0]}

landmarks:
  stone_circle:
    title: The Nine Sisters
    group: waysides
    may_turn: false
    may_flip: true
    ground: ground
    edges: {north: [clear], east: [clear], south: [clear], west: [clear]}
    scenery:
      - {preset: heart_stone}
      - {preset: moth_charm, at: [0, 2]}
      - {preset: trilithon, at: [0, -5.4], turn: 90, scale: 1.1}
      - {preset: trilithon, at: [-4.5, -3], turn: 34}
      - {preset: trilithon, at: [4.5, -3], turn: 146}
      - {preset: megalith, at: [-5.3, 1.4], turn: 345}
      - {preset: megalith, at: [5.3, 1.4], turn: 195, scale: 0.9}
      - {preset: megalith, at: [-2.6, 4.8], turn: 298, scale: 0.75}
      - {preset: rock, at: [2.7, 4.7], scale: 1.5}
      # To be found.
      - {preset: hagstone_sight, at: [-2.2, -1.4], turn: 40}
      - {preset: sanity_potion, at: [2.2, -1.6]}
    scatter:
      - {presets: [grass, grass, grass, flowers], count: 36, spacing: 0.6, scale: [0.8, 1.3]}
      - {presets: [mushrooms], count: 7, radius: 6.5, spacing: 0.5}
    spawners: [{preset: lone_woodlander, at: [0.6, 2.6]}]
    sounds: [{preset: cricket_song}]
