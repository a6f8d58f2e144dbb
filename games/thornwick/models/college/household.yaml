# What the college ate at, sat on, slept in and kept things in.
models:
  long_table:
    parts:
      gloom: {shape: patch, size: [2, 0, 5], color: "#00000060"}
      top: {shape: box, position: [0, 0.72, 0], size: [1.2, 0.1, 4], color: "#7a5434"}
      trestles: {shape: box, position: [0, 0.1, 1.5], size: [0.5, 0.62, 0.14], taper: 1.7, mirror: true, color: "#523822"}
      feet: {shape: box, position: [0, 0, 1.5], size: [1, 0.12, 0.22], mirror: true, color: "#523822"}
      stretcher: {shape: box, position: [0, 0.28, 0], size: [0.1, 0.14, 3.3], color: "#523822"}
      runner: {shape: box, position: [0, 0.82, 0], size: [0.42, 0.01, 3.7], color: "#7c2a30"}
      plates: {shape: cylinder, position: [0, 0.82, 1.2], size: [0.28, 0.03, 0.28], sides: 8, taper: 1.2, mirror: true, color: "#b4b4ac", copies: {count: 2, radius: 0.4}}
      goblets: {shape: cylinder, position: [0, 0.82, 0.8], size: [0.06, 0.17, 0.06], taper: 2, mirror: true, color: "#c09c48", copies: {count: 2, radius: 0.36, vary: 0.2}}
      bowl: {shape: cylinder, position: [0, 0.83, -0.1], size: [0.24, 0.12, 0.24], sides: 8, taper: 1.8, color: "#94969a"}
      apples: {shape: sphere, position: [0, 0.98, -0.1], size: [0.13, 0.13, 0.13], color: "#a8482c", copies: {count: 3, radius: 0.09, vary: 0.3}}
      candles: {shape: cylinder, position: [0, 0.83, 1.45], size: [0.07, 0.26, 0.07], sides: 5, mirror: true, glow: 0.3, color: "#e8dcb8"}
      flames: {emits: candle, shape: gem, position: [0, 1.16, 1.45], size: [0.06, 0.14, 0.06], sides: 4, mirror: true, glow: 6, color: "#ffc060"}

  desk:
    shade: 1
    parts:
      top: {shape: box, position: [0, 0.72, 0], size: [0.8, 0.07, 1.6], color: "#6e482c"}
      leather: {shape: box, position: [0.02, 0.79, 0], size: [0.54, 0.01, 1], color: "#34563e"}
      pedestals: {shape: box, position: [0, 0, 0.54], size: [0.68, 0.72, 0.42], mirror: true, color: "#553620"}
      drawers: {shape: box, position: [0, 0.08, 0.54], size: [0.72, 0.26, 0.32], mirror: true, color: "#7a5232", copies: {count: 2, rise: 0.32}}
      knobs: {shape: gem, position: [0.37, 0.21, 0.54], size: [0.06, 0.06, 0.06], sides: 4, mirror: true, color: "#d0a850", copies: {count: 2, rise: 0.32}}
      papers: {shape: box, position: [0.06, 0.8, -0.1], size: [0.3, 0.006, 0.22], color: "#ded2b0", copies: {count: 3, pattern: spiral, radius: 0.1, rise: 0.02}}
      inkwell: {shape: cylinder, position: [-0.2, 0.79, 0.36], size: [0.11, 0.09, 0.11], taper: 0.6, color: "#1c2030"}
      quill: {shape: blade, position: [-0.2, 0.85, 0.36], turn: [20, 60, 15], size: [0, 0.36, 0.09], segments: 3, bend: 25, color: "#f0ece0"}
      ledger: {shape: box, position: [-0.12, 0.79, -0.6], turn: [0, 14, 0], size: [0.34, 0.09, 0.25], color: "#7a2c2c"}

  chair:
    shade: 0.45
    parts:
      legs: {shape: box, position: [0, 0, 0.2], size: [0.06, 0.44, 0.06], mirror: true, color: "#523822", copies: {count: 2, radius: 0.2}}
      seat: {shape: box, position: [0, 0.42, 0], size: [0.5, 0.06, 0.5], color: "#7a5434"}
      cushion: {shape: box, position: [0.02, 0.48, 0], size: [0.4, 0.05, 0.42], taper: 0.85, color: "#7c2a30"}
      stiles: {shape: box, position: [-0.21, 0.46, 0.2], size: [0.06, 0.7, 0.06], mirror: true, color: "#523822"}
      slats: {shape: box, position: [-0.21, 0.7, 0], size: [0.04, 0.13, 0.4], color: "#7a5434", copies: {count: 2, rise: 0.26}}

  bench:
    parts:
      gloom: {shape: patch, size: [0.9, 0, 2.6], color: "#00000050"}
      seat: {shape: box, position: [0, 0.4, 0], size: [0.45, 0.08, 2], color: "#74502f"}
      ends: {shape: box, position: [0, 0, 0.78], size: [0.44, 0.4, 0.1], taper: 0.75, mirror: true, color: "#523822"}
      stretcher: {shape: box, position: [0, 0.16, 0], size: [0.06, 0.1, 1.74], color: "#523822"}

  bed:
    vary: 0.06
    parts:
      gloom: {shape: patch, size: [2.8, 0, 1.8], color: "#00000060"}
      frame: {shape: box, position: [0, 0.18, 0], size: [2, 0.16, 1.04], color: "#553620"}
      head_posts: {shape: box, position: [-1, 0, 0.5], size: [0.1, 1.15, 0.1], mirror: true, color: "#553620"}
      foot_posts: {shape: box, position: [1, 0, 0.5], size: [0.1, 0.75, 0.1], mirror: true, color: "#553620"}
      headboard: {shape: box, position: [-1, 0.3, 0], size: [0.06, 0.72, 0.94], color: "#74502f"}
      footboard: {shape: box, position: [1, 0.3, 0], size: [0.06, 0.34, 0.94], color: "#74502f"}
      mattress: {shape: box, position: [0, 0.34, 0], size: [1.92, 0.16, 0.96], color: "#c4bca4"}
      blanket: {shape: box, position: [0.28, 0.28, 0], size: [1.36, 0.28, 1.08], taper: 0.94, rough: 0.05, color: "#3a4e78"}
      fold: {shape: box, position: [-0.36, 0.4, 0], turn: [0, 5, 0], size: [0.24, 0.19, 1.04], rough: 0.06, color: "#8494b4"}
      pillow: {shape: sphere, position: [-0.74, 0.55, 0], size: [0.42, 0.2, 0.72], color: "#e0d8c4"}

  barrel:
    shade: 0.65
    vary: 0.08
    parts:
      lower: {shape: cylinder, size: [0.64, 0.5, 0.64], taper: 1.25, sides: 10, mottle: 0.2, color: "#7c5834"}
      upper: {shape: cylinder, position: [0, 0.5, 0], size: [0.8, 0.5, 0.8], taper: 0.8, sides: 10, mottle: 0.2, color: "#7c5834"}
      low_hoop: {shape: cylinder, position: [0, 0.2, 0], size: [0.73, 0.07, 0.73], taper: 1.03, sides: 10, color: "#3a3a40"}
      high_hoop: {shape: cylinder, position: [0, 0.73, 0], size: [0.755, 0.07, 0.755], taper: 0.97, sides: 10, color: "#3a3a40"}
      lid: {shape: disc, position: [0, 1.005, 0], size: [0.54, 0, 0.54], sides: 10, color: "#543a22"}

  chest:
    shade: 0.8
    parts:
      box: {shape: box, size: [0.62, 0.44, 1], color: "#6a4426"}
      lid: {shape: cylinder, position: [0, 0.44, -0.495], turn: [90, 0, 0], size: [0.62, 0.99, 0.46], sides: 8, color: "#80562e"}
      straps: {shape: box, position: [0, 0, 0.33], size: [0.65, 0.44, 0.09], mirror: true, color: "#3c3c44"}
      hoops: {shape: cylinder, position: [0, 0.44, 0.285], turn: [90, 0, 0], size: [0.66, 0.09, 0.5], sides: 8, mirror: true, color: "#3c3c44"}
      hasp: {shape: box, position: [0.32, 0.3, 0], size: [0.05, 0.2, 0.15], glow: 0.2, color: "#d8b050"}

  rug:
    parts:
      border: {shape: box, size: [3, 0.012, 2], mottle: 0.02, color: "#20282c"}
      band: {shape: box, size: [2.76, 0.018, 1.76], mottle: 0.02, color: "#7c6c44"}
      field: {shape: box, size: [2.6, 0.024, 1.6], mottle: 0.04, color: "#2c4448"}
      medallion: {shape: disc, position: [0, 0.03, 0], size: [1.6, 0, 1.2], sides: 16, jag: 0.25, color: "#7c6c44"}
      heart: {shape: disc, position: [0, 0.036, 0], size: [1, 0, 0.72], sides: 4, color: "#54303c"}
      corners: {shape: disc, position: [0, 0.03, 0.54], size: [0.36, 0, 0.3], sides: 4, mirror: true, color: "#54303c", copies: {count: 2, radius: 1.02}}

  candelabra:
    shade: 0.45
    joints: {flames: {pivot: [0, 1.66, 0]}}
    parts:
      foot: {shape: cone, size: [0.5, 0.22, 0.5], color: "#7c6434"}
      stem: {shape: cylinder, size: [0.07, 1.56, 0.07], sides: 5, color: "#94783c"}
      knop: {shape: gem, position: [0, 0.85, 0], size: [0.17, 0.2, 0.17], color: "#b89448"}
      arms: {shape: cylinder, position: [0, 1.18, 0], turn: [0, 0, -90], size: [0.04, 0.44, 0.04], sides: 4, segments: 3, bend: -90, color: "#94783c", copies: {count: 4}}
      pans: {shape: cylinder, position: [0, 1.44, 0], size: [0.08, 0.04, 0.08], taper: 1.8, color: "#b89448", copies: {count: 4, radius: 0.28}}
      candles: {shape: cylinder, position: [0, 1.48, 0], size: [0.065, 0.18, 0.065], sides: 5, glow: 0.6, color: "#f0e4c0", copies: {count: 4, radius: 0.28}}
      tall_candle: {shape: cylinder, position: [0, 1.56, 0], size: [0.07, 0.24, 0.07], sides: 5, glow: 0.6, color: "#f0e4c0"}
      flames: {emits: candle, shape: gem, position: [0, 1.74, 0], size: [0.07, 0.17, 0.07], sides: 4, glow: 7, color: "#ffc060", joint: flames, copies: {count: 4, radius: 0.28}}
      tall_flame: {emits: candle, shape: gem, position: [0, 1.88, 0], size: [0.07, 0.17, 0.07], sides: 4, glow: 7, color: "#ffc060", joint: flames}
    clips:
      idle: {period: 0.9, joints: {flames: {scale: [[1, 1, 1], [1, 1.2, 1], [1, 0.9, 1], [1, 1.1, 1], [1, 1, 1]]}}}

  # The campfire's flames, lifted into a bowl.
  brazier:
    extends: campfire
    shade: 0.7
    joints: {heart: {pivot: [0, 0.9, 0]}, tongues: {pivot: [0, 0.9, 0]}}
    parts:
      ash: {size: [1.3, 0, 1.3], color: "#26221f80"}
      ring: {position: [0, 0.92, 0], size: [0.2, 0.16, 0.2], glow: 1.2, color: "#c8401c", copies: {count: 7, radius: 0.26}}
      wood: {turn: [0, 0, 20], size: [0.07, 0.72, 0.07], color: "#34343a", tip_color: "#44444c", copies: {count: 3, radius: 0.42, vary: 0}}
      bowl: {shape: cylinder, position: [0, 0.62, 0], size: [0.42, 0.28, 0.42], taper: 2.1, sides: 8, color: "#44424a"}
      heart: {position: [0, 0.9, 0], size: [0.34, 0.7, 0.34]}
      tongues: {position: [0, 0.9, 0], size: [0.2, 0.42, 0.2]}

  cobweb:
    parts:
      spokes: {shape: box, position: [0, 1.5, 0], turn: [90, 0, 0], size: [0.015, 0.55, 0.015], glow: 0.25, mirror: true, color: "#c8ccd4"}
      high_spokes: {shape: box, position: [0, 1.5, 0], turn: [38, 0, 0], size: [0.015, 0.85, 0.015], glow: 0.25, mirror: true, color: "#c8ccd4"}
      low_spokes: {shape: box, position: [0, 1.5, 0], turn: [148, 0, 0], size: [0.015, 1, 0.015], glow: 0.25, mirror: true, color: "#c8ccd4"}
      inner_turn: {shape: box, position: [0, 1.7, 0], turn: [0, 90, -90], size: [0.014, 0.63, 0.014], segments: 3, bend: 180, glow: 0.25, mirror: true, color: "#b0b4c0"}
      middle_turn: {shape: box, position: [0, 1.85, 0], turn: [0, 90, -90], size: [0.014, 1.1, 0.014], segments: 4, bend: 180, glow: 0.25, mirror: true, color: "#b0b4c0"}
      outer_turn: {shape: box, position: [0, 2, 0], turn: [0, 90, -90], size: [0.014, 1.57, 0.014], segments: 4, bend: 180, glow: 0.25, mirror: true, color: "#b0b4c0"}
      spider: {shape: gem, position: [0.03, 1.36, 0.12], size: [0.08, 0.15, 0.11], sides: 4, color: "#201c20"}
      dust: {shape: patch, size: [1.2, 0, 1.4], rough: 0.4, color: "#9c9c9850"}
