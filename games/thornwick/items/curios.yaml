# Things with no use but to be looked at, weighed and thrown.
presets:
  old_shilling:
    extends: item
    systems:
      item:
        title: Old shilling
        description: The king on it is looking over his shoulder. Toss it, and so will everyone else.
        weight: 0.01
        stack: 99
        count: 3
      body: {model: old_shilling}
      clatter: {landing: 12}
  cobblestone:
    extends: item
    systems:
      item:
        title: Cobblestone
        description: The town's traditional reply to the gown. It throws well.
        weight: 1.5
        stack: 4
      body: {model: cobblestone}
      clatter: {landing: 16}
  anatomy_skull:
    extends: item
    systems:
      item:
        title: Anatomy skull
        description: Each bone is numbered in red ink. The numbers go up to more than there should be.
        weight: 1
      body: {model: anatomy_skull}
  stopped_watch:
    extends: item
    systems:
      item:
        title: Stopped watch
        description: It says ten past three. So does every other clock in Thornwick.
        weight: 0.1
      body: {model: stopped_watch}
  founders_bust:
    extends: item
    systems:
      item:
        title: Bust of the Founder
        description: Solid bronze. Generations have rubbed its nose for luck, and look what came of them.
        weight: 28
      body: {model: founders_bust}

  iron_key:
    extends: item
    systems:
      item:
        title: Iron key
        description: As long as a hand, and as warm as one.
        weight: 0.2
      key:
      engraving:
        titles:
          - {lock: schools, depth: 1, title: "Library key, floor 1"}
          - {lock: schools, depth: 2, title: "Library key, floor 2"}
          - {lock: schools, depth: 3, title: "Library key, floor 3"}
          - {lock: undercroft, depth: 2, title: "Chapel key, floor 2"}
          - {lock: undercroft, depth: 3, title: "Chapel key, floor 3"}
          - {lock: vault, title: Vault key}
      body: {model: iron_key}
      light: {color: "#ffd060", radius: 3, intensity: 1.2, offset: [0, 0.6, 0]}

models:
  old_shilling:
    shade: 0.16
    parts:
      coins: {shape: cylinder, size: [0.14, 0.025, 0.14], sides: 9, color: "#d4d8dc", glow: 0.35, copies: {pattern: spiral, count: 3, radius: 0.06, rise: 0.05}}
  cobblestone:
    shade: 0.2
    parts:
      stone: {shape: sphere, size: [0.27, 0.19, 0.22], rough: 0.02, mottle: 0.1, color: "#9498a0"}
  anatomy_skull:
    shade: 0.22
    parts:
      vault: {shape: sphere, position: [0, 0.04, 0], size: [0.3, 0.25, 0.24], segments: 2, color: "#e4dabc"}
      jaw: {shape: box, position: [0.08, -0.12, 0], size: [0.13, 0.11, 0.14], color: "#d0c4a4"}
      eyes: {shape: sphere, position: [0.125, 0.03, 0.055], size: [0.06, 0.075, 0.07], mirror: true, color: "#1c1410"}
      ink: {shape: box, position: [0, 0.155, 0], size: [0.12, 0.012, 0.025], color: "#b02820"}
  stopped_watch:
    shade: 0.16
    parts:
      case: {shape: cylinder, size: [0.22, 0.04, 0.22], sides: 12, color: "#d8a840", glow: 0.3}
      face: {shape: disc, position: [0, 0.043, 0], size: [0.17, 0.01, 0.17], sides: 12, color: "#f0ead8", glow: 0.3}
      hands: {shape: box, position: [0.01, 0.045, 0.035], turn: [0, 15, 0], size: [0.015, 0.006, 0.08], color: "#201818"}
      crown: {shape: sphere, position: [0.135, 0.02, 0], size: [0.06, 0.04, 0.06], color: "#d8a840"}
  founders_bust:
    shade: 0.35
    parts:
      plinth: {shape: cylinder, position: [0, -0.2, 0], size: [0.28, 0.1, 0.28], taper: 0.7, color: "#34383a"}
      shoulders: {shape: box, position: [0, -0.1, 0], size: [0.24, 0.2, 0.48], taper: 0.6, color: "#4c8070"}
      head: {shape: sphere, position: [0, 0.21, 0], size: [0.24, 0.28, 0.22], segments: 2, color: "#5c9480"}
      cap: {shape: box, position: [0, 0.32, 0], turn: [0, 45, 0], size: [0.28, 0.035, 0.28], color: "#3c6858"}
      nose: {shape: gem, position: [0.125, 0.2, 0], size: [0.08, 0.09, 0.05], sides: 4, color: "#f0c860", glow: 0.5}
  iron_key:
    shade: 0.2
    parts:
      bow: {shape: box, size: [0.04, 0.04, 0.1], glow: 1.6, color: "#ffc848", copies: {count: 6, radius: 0.07}}
      shank: {shape: box, position: [0.25, 0, 0], size: [0.34, 0.04, 0.04], glow: 1.6, color: "#ffc848"}
      wards: {shape: box, position: [0.36, 0, 0.06], size: [0.035, 0.04, 0.1], glow: 1.6, color: "#ffc848", copies: {count: 2, radius: 0.04}}
