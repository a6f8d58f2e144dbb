# What the college prayed at, and what it buried.
models:
  altar:
    parts:
      gloom: {shape: patch, size: [2, 0, 3], color: "#00000060"}
      step: {shape: box, size: [1.1, 0.16, 2.1], color: "#66686e"}
      block: {shape: box, position: [0, 0.16, 0], size: [0.8, 0.7, 1.7], color: "#7c7e84"}
      slab: {shape: box, position: [0, 0.86, 0], size: [1, 0.14, 2], color: "#a0a0a0"}
      cloth: {shape: box, position: [0, 0.42, 0], size: [1.03, 0.59, 0.72], color: "#542c6c"}
      emblem: {shape: gem, position: [0, 0.7, 0], size: [0.03, 0.34, 0.28], sides: 4, glow: 0.4, color: "#d8b050", copies: {count: 2, radius: 0.52}}
      basin: {shape: cylinder, position: [0, 1.01, 0], size: [0.2, 0.16, 0.2], taper: 2.2, sides: 8, color: "#c09c48"}
      offering: {shape: disc, position: [0, 1.175, 0], size: [0.36, 0, 0.36], sides: 8, glow: 1.2, color: "#a82030"}
      candles: {shape: cylinder, position: [-0.1, 1, 0.7], size: [0.09, 0.3, 0.09], sides: 5, mirror: true, glow: 0.4, color: "#e8dcb8", copies: {count: 3, radius: 0.14, shrink: 0.6}}
      flames: {emits: candle, shape: gem, position: [-0.1, 1.38, 0.7], size: [0.07, 0.16, 0.07], sides: 4, mirror: true, glow: 6, color: "#ffc060", copies: {count: 3, radius: 0.14, rise: -0.15, shrink: 0.6}}

  # A hooded scholar, reading.
  statue:
    shade: 0.95
    parts:
      base: {shape: box, size: [0.95, 0.16, 0.95], color: "#66686e"}
      plinth: {shape: box, position: [0, 0.16, 0], size: [0.76, 0.44, 0.76], color: "#7c7e84"}
      cap: {shape: box, position: [0, 0.6, 0], size: [0.88, 0.1, 0.88], color: "#8c8e92"}
      gown: {shape: cylinder, position: [0, 0.7, 0], size: [0.7, 1.25, 0.76], taper: 0.58, sides: 12, jag: 0.16, color: "#848c8c", tip_color: "#b0b4b0"}
      cape: {shape: cylinder, position: [0, 1.72, 0], size: [0.54, 0.32, 0.76], taper: 0.4, sides: 8, color: "#b0b4b0"}
      hood: {shape: sphere, position: [0.02, 2.16, 0], size: [0.4, 0.44, 0.38], color: "#b8bcb8"}
      face: {shape: sphere, position: [0.13, 2.13, 0], size: [0.22, 0.26, 0.22], color: "#303438"}
      sleeves: {shape: cylinder, position: [0.02, 1.78, 0.29], turn: [0, 22, -128], size: [0.16, 0.44, 0.16], taper: 1.4, sides: 5, mirror: true, color: "#a0a6a4"}
      book: {shape: box, position: [0.38, 1.56, 0.1], turn: [-14, 0, 24], size: [0.28, 0.05, 0.21], mirror: true, color: "#c4c6c0"}

  sarcophagus:
    parts:
      gloom: {shape: patch, size: [3.2, 0, 2], color: "#00000070"}
      step: {shape: box, size: [2.3, 0.14, 1.1], color: "#5c5e64"}
      coffin: {shape: box, position: [0, 0.14, 0], size: [2, 0.56, 0.84], taper: 1.06, color: "#787a80"}
      pilasters: {shape: box, position: [0, 0.14, 0.42], size: [0.18, 0.56, 0.14], mirror: true, color: "#909296", copies: {count: 2, radius: 0.94}}
      crack: {emits: grave_fire, shape: box, position: [0, 0.7, 0], size: [2, 0.01, 0.8], glow: 1.2, color: "#48b890"}
      lid: {shape: box, position: [0.04, 0.72, 0.04], turn: [0, 7, 0], size: [2.2, 0.16, 0.96], taper: 0.88, color: "#94969a"}
      pillow: {shape: box, position: [-0.7, 0.88, 0.13], turn: [0, 7, 0], size: [0.34, 0.07, 0.5], color: "#84868a"}
      head: {shape: sphere, position: [-0.68, 1.03, 0.13], size: [0.3, 0.25, 0.26], color: "#bcbeb8"}
      effigy: {shape: cylinder, position: [-0.52, 0.92, 0.11], turn: [0, 7, -90], size: [0.3, 1.36, 0.56], taper: 0.55, color: "#b0b2ae"}
      hands: {shape: gem, position: [-0.2, 1.08, 0.07], size: [0.2, 0.24, 0.14], sides: 4, color: "#c8cac4"}
      feet: {shape: box, position: [0.86, 0.88, -0.06], turn: [0, 7, 0], size: [0.1, 0.22, 0.26], taper: 0.7, color: "#b0b2ae"}

  sealed_well:
    layer: 3
    joints: {lid: {pivot: [0, 0.9, 0]}, shards: {}}
    parts:
      stain: {shape: patch, size: [6, 0, 6], rough: 0.4, color: "#1c0c2cd0"}
      runes: {shape: disc, position: [0, 0.03, 0], size: [0.42, 0, 0.26], sides: 6, jag: 0.6, glow: 2, color: "#a058f0", copies: {count: 17, radius: 2.1}}
      footing: {shape: cylinder, size: [2.6, 0.18, 2.6], sides: 12, color: "#4c4c56"}
      stones: {shape: box, position: [0, 0.18, 0], size: [0.34, 0.62, 0.54], rough: 0.1, mottle: 0.2, color: "#3c3e48", tip_color: "#5c5c66", copies: {count: 12, radius: 1.02}}
      glare: {emits: well_breath, shape: cylinder, position: [0, 0.7, 0], size: [2, 0.18, 2], sides: 12, glow: 4, color: "#a048ff"}
      lid: {shape: cylinder, position: [0, 0.9, 0], size: [1.8, 0.12, 1.8], taper: 0.9, sides: 12, color: "#2c2a34", joint: lid}
      seal: {shape: disc, position: [0, 1.03, 0], size: [1.2, 0, 1.2], sides: 14, jag: 0.6, glow: 2.5, color: "#e01818", joint: lid}
      boss: {shape: gem, position: [0, 1.06, 0], size: [0.34, 0.24, 0.34], color: "#1c1a20", joint: lid}
      straps: {shape: box, position: [0, 1, 0], size: [0.66, 0.06, 0.14], color: "#34343c", copies: {count: 5, radius: 0.9}}
      chains: {shape: box, position: [0, 1.04, 0], turn: [0, 0, -160], size: [0.07, 1.12, 0.12], segments: 5, rough: 0.06, mottle: 0.4, color: "#34343c", copies: {count: 5, radius: 1.2}}
      shards: {shape: gem, position: [0, 1.5, 0], size: [0.08, 0.3, 0.08], sides: 3, glow: 3, color: "#c080ff", joint: shards, copies: {count: 7, pattern: spiral, radius: 0.9, rise: 1.1, shrink: 0.4}}
    clips:
      idle:
        period: 3.2
        joints:
          lid:
            move: [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0.09, 0], [0, 0, 0], [0, 0.05, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]
            turn: [[0, 0, 0], [0, 0, 0], [0, 0, 0], [3, 0, 2], [0, 0, 0], [-2, 0, -2], [0, 0, 0], [0, 0, 0], [0, 0, 0]]
          shards: {move: [[0, 0, 0], [0, 0.2, 0], [0, 0, 0]], turn: [[0, -20, 0], [0, 20, 0], [0, -20, 0]]}
