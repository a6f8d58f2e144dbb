# Undergrowth.
models:
  bush:
    shade: 1.2
    vary: 0.2
    parts:
      leaves:
        shape: sphere
        position: [0, 0.28, 0]
        size: [0.85, 0.7, 0.85]
        rough: 0.25
        mottle: 0.2
        sway: 0.025
        color: "#25452e"
        tip_color: "#5b8c48"
        copies: {count: 6, pattern: spiral, radius: 0.42, rise: 0.36, shrink: 0.7, vary: 0.3}
      berries:
        shape: gem
        position: [0, 0.58, 0]
        size: [0.09, 0.1, 0.09]
        sides: 3
        glow: 0.12
        color: "#d8443c"
        copies: {count: 7, pattern: spiral, radius: 0.66, rise: 0.33, shrink: 0.6}

  fern:
    shade: 0.6
    vary: 0.22
    parts:
      fronds:
        shape: frond
        size: [0.06, 1, 0.44]
        turn: [0, 0, -16]
        bend: 88
        segments: 6
        sway: 0.04
        color: "#35603a"
        tip_color: "#7cb45a"
        copies: {count: 7, radius: 0.03, vary: 0.35}

  grass:
    vary: 0.25
    parts:
      blades:
        shape: blade
        size: [0, 0.5, 0.085]
        turn: [0, 0, -8]
        bend: 55
        segments: 2
        sway: 0.05
        color: "#42603a"
        tip_color: "#9ab662"
        copies: {count: 13, pattern: scatter, radius: 0.4, vary: 0.55}

  flowers:
    vary: 0.15
    parts:
      leaves:
        shape: blade
        size: [0, 0.4, 0.1]
        bend: 45
        segments: 2
        sway: 0.03
        color: "#3c6038"
        tip_color: "#6c9a50"
        copies: {count: 9, pattern: scatter, radius: 0.45, vary: 0.3}
      petals:
        shape: disc
        position: [0, 0.3, 0]
        size: [0.17, 0, 0.17]
        sides: 10
        jag: 0.45
        glow: 0.22
        color: "#d2c8ff"
        copies: {count: 6, pattern: scatter, radius: 0.5, rise: 0.08, vary: 0.5}

  mushrooms:
    vary: 0.15
    layer: 3
    parts:
      stalks:
        shape: cylinder
        size: [0.08, 0.26, 0.08]
        taper: 0.7
        sides: 3
        glow: 0.25
        color: "#bfe0dc"
        copies: {count: 5, pattern: spiral, radius: 0.3, shrink: 0.5}
      caps:
        shape: cone
        position: [0, 0.25, 0]
        size: [0.3, 0.13, 0.3]
        sides: 6
        glow: 1.5
        mottle: 0.25
        color: "#2fb8c8"
        tip_color: "#a8fff0"
        copies: {count: 5, pattern: spiral, radius: 0.3, rise: -0.13, shrink: 0.5}
      gleam: {shape: patch, size: [1.5, 0, 1.5], color: "#58c8b460"}
