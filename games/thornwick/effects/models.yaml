x-flame: &flame {shape: cone, sides: 3, sway: 0.07, shadow: false}
x-brass: &brass "#8a6a34"

models:
  # Auras.
  flames:
    joints: {low: {pivot: [0, 0.15, 0]}, high: {pivot: [0, 0.6, 0]}, sparks: {}}
    parts:
      skirt: {<<: *flame, position: [0, 0.15, 0], size: [0.26, 0.75, 0.26], glow: 1.5, color: "#ff7814", tip_color: "#d82404", joint: low, copies: {count: 7, radius: 0.4, vary: 0.45}}
      crown: {<<: *flame, emits: embers, position: [0, 0.6, 0], size: [0.28, 0.95, 0.28], glow: 2, color: "#ffb030", tip_color: "#f04408", joint: high, copies: {count: 4, radius: 0.2, vary: 0.4}}
      sparks: {shape: gem, position: [0, 1.3, 0], size: [0.05, 0.08, 0.05], sides: 3, glow: 6, shadow: false, color: "#ffb050", joint: sparks, copies: {count: 6, pattern: spiral, radius: 0.4, rise: 0.7}}
    clips:
      idle:
        period: 0.7
        joints:
          low: {scale: [[1, 1.2, 1], [1, 0.8, 1], [1, 1.1, 1], [1, 0.7, 1], [1, 1.2, 1]], turn: [[0, 0, 0], [0, 14, 0], [0, 0, 0]]}
          high: {scale: [[1, 0.8, 1], [0.9, 1.25, 0.9], [1.1, 0.9, 1.1], [0.9, 1.15, 0.9], [1, 0.8, 1]]}
          sparks: {move: [[0, 0, 0], [0, 0.25, 0], [0, 0, 0]], turn: [[0, -25, 0], [0, 25, 0], [0, -25, 0]]}
  briars:
    parts:
      thorns: {shape: cone, position: [0, 0.35, 0], turn: [0, 0, -65], size: [0.1, 0.42, 0.1], sides: 3, shadow: false, glow: 0.3, color: "#48782c", tip_color: "#d8e0a0", copies: {count: 16, pattern: ring, radius: 0.32, rise: 0.6, vary: 0.4}}

  # What is left where something bursts.
  water_splash:
    joints: {spray: {}}
    parts:
      spray: {shape: cone, turn: [0, 0, -40], size: [0.16, 0.7, 0.16], sides: 3, glow: 0.7, shadow: false, color: "#4888c8", tip_color: "#d0ecff", joint: spray, copies: {count: 18, pattern: spiral, radius: 1.1, vary: 0.5}}
    clips:
      burst: {joints: {spray: {scale: [[0.2, 0.3, 0.2], [0.85, 1.4, 0.85], [1.05, 0.9, 1.05], [1.15, 0.02, 1.15]]}}}
  oil_splash:
    extends: water_splash
    parts: {spray: {glow: 0.15, color: "#2a2210", tip_color: "#b09a4a"}}
  fire_splash:
    extends: water_splash
    parts: {spray: {turn: [0, 0, -20], size: [0.4, 1.1, 0.4], glow: 1.8, color: "#ffa828", tip_color: "#e02c04"}}

  # It hangs from its ring.
  lantern:
    parts:
      ring: {shape: box, position: [0, -0.08, 0], size: [0.09, 0.09, 0.02], shadow: false, color: *brass}
      cap: {shape: cone, position: [0, -0.17, 0], size: [0.22, 0.11, 0.22], shadow: false, color: *brass}
      glass: {shape: cylinder, position: [0, -0.37, 0], size: [0.17, 0.2, 0.17], taper: 1.15, glow: 8, shadow: false, color: "#ffc878"}
      bars: {shape: box, position: [0, -0.37, 0], size: [0.018, 0.2, 0.018], shadow: false, color: "#3a2c18", copies: {count: 4, radius: 0.098}}
      foot: {shape: cylinder, position: [0, -0.41, 0], size: [0.21, 0.04, 0.21], shadow: false, color: *brass}
  dark_lantern:
    extends: lantern
    parts: {glass: {glow: 0, color: "#3c3a38"}}

  oil_flask:
    parts:
      belly: {shape: sphere, position: [0, -0.04, 0], size: [0.22, 0.22, 0.22], segments: 2, glow: 0.25, color: "#c8962c"}
      neck: {shape: cylinder, position: [0, 0.05, 0], size: [0.07, 0.1, 0.07], color: "#8a6420"}
      cork: {shape: cylinder, position: [0, 0.15, 0], size: [0.06, 0.04, 0.06], taper: 1.3, color: "#d8c49c"}
  water_flask:
    extends: oil_flask
    parts: {belly: {color: "#4890d8"}, neck: {color: "#88b0cc"}}

  powder_keg:
    shade: 0.6
    parts:
      lower: {shape: cylinder, size: [0.58, 0.4, 0.58], taper: 1.2, sides: 10, mottle: 0.1, color: "#7a3426"}
      upper: {shape: cylinder, position: [0, 0.4, 0], size: [0.696, 0.4, 0.696], taper: 0.83, sides: 10, mottle: 0.1, color: "#7a3426"}
      hoops: {shape: cylinder, position: [0, 0.18, 0], size: [0.68, 0.05, 0.68], sides: 10, color: "#2c2a2c", copies: {count: 2, rise: 0.39}}
      lid: {shape: disc, position: [0, 0.805, 0], size: [0.5, 0, 0.5], sides: 10, color: "#b08c58"}
      powder: {shape: cone, position: [0, 0.805, 0], size: [0.26, 0.07, 0.26], color: "#1c1a1c"}
      fuse: {shape: cylinder, position: [0, 0.82, 0], size: [0.03, 0.3, 0.03], sides: 4, segments: 3, bend: 80, color: "#e0d4b0"}

  moth_charm:
    parts:
      thorax: {shape: gem, position: [0.02, -0.08, 0], size: [0.06, 0.17, 0.06], glow: 2, color: "#c8a0ff"}
      wings: {shape: gem, position: [0.02, -0.05, 0.12], turn: [60, 0, 0], size: [0.07, 0.28, 0.18], sides: 4, mirror: true, glow: 0.5, color: "#dcd4e8"}
      tails: {shape: gem, position: [0.02, -0.14, 0.06], turn: [130, 0, 0], size: [0.05, 0.18, 0.11], sides: 4, mirror: true, color: "#9888b0"}

  spell_slip:
    parts:
      paper: {shape: box, size: [0.34, 0.02, 0.22], glow: 0.5, color: "#e8e0c4"}
      seal: {shape: gem, position: [0.08, 0.03, 0], size: [0.1, 0.05, 0.1], glow: 2, color: "#b8dcff"}

  briar_hat:
    parts:
      brim: {shape: cylinder, size: [0.56, 0.03, 0.56], sides: 9, rough: 0.1, color: "#4a4428"}
      crown: {shape: cylinder, size: [0.32, 0.2, 0.32], taper: 0.75, sides: 7, color: "#585030"}
      thorns: {shape: cone, position: [0, 0.06, 0], turn: [0, 0, -50], size: [0.05, 0.22, 0.05], sides: 3, color: "#40582c", tip_color: "#e0d8a8", copies: {count: 9, radius: 0.14, vary: 0.4}}
      hips: {shape: gem, position: [0, 0.08, 0], size: [0.07, 0.08, 0.07], glow: 0.4, color: "#d03028", copies: {count: 4, radius: 0.19, vary: 0.3}}

  sextons_bell:
    parts:
      handle: {shape: cylinder, position: [0, -0.08, 0], size: [0.045, 0.18, 0.045], taper: 1.4, color: "#3a2818"}
      shoulder: {shape: cylinder, position: [0, -0.22, 0], size: [0.17, 0.14, 0.17], taper: 0.6, sides: 8, color: "#a88c48"}
      lip: {shape: cylinder, position: [0, -0.28, 0], size: [0.25, 0.06, 0.25], taper: 0.68, sides: 8, color: "#6c9480"}
