# The wood's small buildings. A three-sided cylinder laid on its side makes a gable.
models:
  shack:
    shade: 3.8
    joints: {smoke: {pivot: [-0.9, 4.3, 1.5]}}
    parts:
      footing: {shape: box, size: [3.9, 0.25, 4.5], rough: 0.03, color: "#66686a"}
      walls: {shape: box, position: [0, 0.25, 0], size: [3.6, 2, 4.2], color: "#30241a"}
      logs: {shape: box, position: [0, 0.27, 0], size: [3.72, 0.28, 4.32], mottle: 0.14, colors: ["#846040", "#785638"], copies: {tiers: 6, rise: 1.65}}
      corners: {shape: cylinder, position: [0, 0.2, 2.14], size: [0.32, 2.1, 0.32], mirror: true, color: "#54402f", copies: {count: 2, radius: 1.84}}
      gable: {shape: cylinder, position: [1.84, 2.75, 0], turn: [0, 0, 90], size: [2.1, 3.68, 4.9], sides: 3, color: "#6c5236"}
      roof: {shape: box, position: [0, 1.95, 2.62], turn: [-54, 0, 0], size: [4.3, 3.28, 0.14], segments: 6, rough: 0.025, mottle: 0.25, mirror: true, color: "#56604c", tip_color: "#6c6458"}
      ridge: {shape: cylinder, position: [2.25, 3.9, 0], turn: [0, 0, 90], size: [0.24, 4.5, 0.24], sides: 5, color: "#54402f"}
      moss: {shape: sphere, position: [0.5, 2.75, -1.6], turn: [-36, 0, 0], size: [1.9, 0.3, 1.3], rough: 0.25, color: "#4f7044"}
      mend: {shape: box, position: [0.9, 2.55, 1.92], turn: [-54, 6, 0], size: [0.9, 1, 0.06], color: "#9a7c54"}
      chimney: {shape: box, position: [-0.9, 2.4, 1.5], size: [0.8, 1.8, 0.8], taper: 0.75, segments: 4, rough: 0.07, mottle: 0.25, color: "#7c7c7c"}
      flue: {shape: disc, position: [-0.9, 4.27, 1.5], size: [0.44, 0, 0.44], color: "#141210"}
      smoke: {shape: sphere, position: [-0.9, 4.6, 1.5], size: [0.4, 0.34, 0.4], sway: 0.1, glow: 0.15, color: "#7c8898", joint: smoke, copies: {count: 4, pattern: spiral, radius: 0.14, rise: 1.3, shrink: 0.4}}
      door_frame: {shape: box, position: [1.86, 0.25, 0.8], size: [0.1, 1.9, 1.2], color: "#3c2c1e"}
      door: {shape: box, position: [1.9, 0.25, 0.8], size: [0.08, 1.76, 0.92], color: "#3c5458"}
      latch: {shape: gem, position: [1.96, 1.1, 0.5], size: [0.1, 0.1, 0.1], color: "#d0a850"}
      stoop: {shape: box, position: [2.3, 0, 0.8], size: [0.8, 0.12, 1.5], color: "#7a5c3c"}
      window: {shape: box, position: [1.87, 1, -1], size: [0.06, 0.8, 0.9], glow: 3, color: "#ffb050"}
      mullion: {shape: box, position: [1.9, 1, -1], size: [0.06, 0.8, 0.07], color: "#30241a"}
      transom: {shape: box, position: [1.9, 1.37, -1], size: [0.06, 0.06, 0.9], color: "#30241a"}
      sill: {shape: box, position: [1.94, 0.92, -1], size: [0.2, 0.08, 1.1], color: "#54402f"}
      antlers: {shape: cone, position: [1.92, 2.6, 0.06], turn: [0, -90, -70], size: [0.1, 0.85, 0.08], sides: 4, segments: 3, bend: -80, mirror: true, color: "#e0d8c0"}
      skull: {shape: gem, position: [1.92, 2.5, 0], size: [0.2, 0.5, 0.26], sides: 5, color: "#e0d8c0"}
    clips:
      idle: {period: 4, joints: {smoke: {move: [[0, 0, 0], [0, 0.25, 0], [0, 0, 0]], turn: [[0, -60, 0], [0, 60, 0], [0, -60, 0]]}}}

  woodpile:
    shade: 1.1
    parts:
      middle: &billet {shape: cylinder, position: [-0.45, 0.15, 0], turn: [0, 0, -90], size: [0.32, 0.9, 0.32], mottle: 0.2, color: "#54402f", tip_color: "#b08c5c"}
      beside: {<<: *billet, position: [-0.42, 0.15, 0.31], mirror: true}
      outside: {<<: *billet, position: [-0.48, 0.15, 0.62], mirror: true}
      second_inner: {<<: *billet, position: [-0.47, 0.42, 0.155], mirror: true}
      second_outer: {<<: *billet, position: [-0.42, 0.42, 0.465], mirror: true}
      third: {<<: *billet, position: [-0.44, 0.69, 0]}
      third_beside: {<<: *billet, position: [-0.5, 0.69, 0.31]}

  # 2.4 m of it, along x.
  rail_fence:
    vary: 0.12
    parts:
      posts: {shape: box, size: [0.14, 1.05, 0.14], rough: 0.1, color: "#5e4630", copies: {count: 2, radius: 1.15}}
      low_rail: {shape: box, position: [0, 0.35, 0.08], turn: [0, 0, 2], size: [2.5, 0.12, 0.05], color: "#8a7050"}
      high_rail: {shape: box, position: [0, 0.76, 0.08], turn: [0, 0, -3], size: [2.5, 0.12, 0.05], color: "#8a7050"}

  mausoleum:
    shade: 3.4
    parts:
      steps: {shape: box, size: [4.2, 0.18, 3.6], color: "#60646a"}
      floor: {shape: box, position: [0, 0.18, 0], size: [3.8, 0.18, 3.3], color: "#74787c"}
      cell: {shape: box, position: [-0.35, 0.36, 0], size: [2.8, 2.1, 2.9], pattern: ashlar, color: "#5c665c", tip_color: "#94989a"}
      columns: {shape: cylinder, position: [1.55, 0.36, 1.25], size: [0.4, 2.1, 0.4], taper: 0.8, sides: 8, mirror: true, color: "#a8acac"}
      frieze: {shape: box, position: [0, 2.46, 0], size: [3.7, 0.26, 3.2], color: "#9ca0a0"}
      pediment: {shape: cylinder, position: [1.8, 3, 0], turn: [0, 0, 90], size: [1.1, 3.6, 3.7], sides: 3, color: "#84888c"}
      roof: {shape: box, position: [0, 2.66, 1.78], turn: [-62, 0, 0], size: [3.9, 2.05, 0.12], segments: 4, mottle: 0.2, mirror: true, color: "#4c6460"}
      urn: {shape: gem, position: [1.7, 3.85, 0], size: [0.36, 0.55, 0.36], color: "#a8acac"}
      doorway: {emits: grave_fire, shape: box, position: [1.05, 0.36, 0], size: [0.06, 1.75, 1.2], glow: 1.4, color: "#50d890", tip_color: "#10281c"}
      bars: {shape: box, position: [1.12, 0.36, 0], size: [0.05, 1.75, 1.2], color: "#1c2024", copies: {pattern: row, count: 4, gap: 0.8}}
      ivy: {shape: sphere, position: [-0.9, 0.5, 1.4], size: [1.1, 0.9, 0.6], rough: 0.3, color: "#25452e", tip_color: "#4f7c44", copies: {count: 5, pattern: spiral, radius: 0.3, rise: 2.2, shrink: 0.6}}

  # Its wheel hangs on the left, over the water.
  mill:
    shade: 3.8
    joints: {wheel: {pivot: [0, 1.6, -2.85]}}
    parts:
      walls: {shape: box, size: [4.4, 1.7, 4], taper: 0.97, pattern: ashlar, color: "#545e56", tip_color: "#8c8e8c"}
      loft: {shape: box, position: [0, 1.7, 0], size: [4.5, 1.2, 4.1], color: "#b4a888"}
      beams: {shape: box, position: [0, 1.66, 0], size: [4.6, 0.16, 4.2], color: "#44301e", copies: {count: 2, rise: 1.16}}
      studs: {shape: box, position: [0, 1.7, 0.7], size: [4.56, 1.2, 0.14], mirror: true, color: "#44301e"}
      corner_studs: {shape: box, position: [0, 1.7, 2], size: [0.2, 1.2, 0.2], mirror: true, color: "#44301e", copies: {count: 2, radius: 2.2}}
      gable: {shape: cylinder, position: [2.22, 3.5, 0], turn: [0, 0, 90], size: [2.2, 4.44, 4.6], sides: 3, color: "#6c5236"}
      thatch: {shape: box, position: [0, 2.7, 2.4], turn: [-50, 0, 0], size: [4.9, 3.2, 0.24], segments: 5, rough: 0.03, mottle: 0.2, mirror: true, color: "#6c6840", tip_color: "#94804c"}
      ridge: {shape: cylinder, position: [2.5, 4.75, 0], turn: [0, 0, 90], size: [0.4, 5, 0.5], sides: 5, color: "#5c5434"}
      loft_window: {shape: gem, position: [2.23, 3.55, 0], size: [0.06, 0.7, 0.6], sides: 4, glow: 2, color: "#ffb050"}
      door: {shape: box, position: [2.18, 0, 0.5], size: [0.1, 1.6, 1.1], color: "#241a14"}
      millstone: {shape: cylinder, position: [2.25, 0.55, -1.1], turn: [0, 0, -76], size: [1.15, 0.24, 1.15], sides: 10, color: "#a0a09c"}
      axle: {shape: cylinder, position: [0, 1.6, -1.9], turn: [-90, 0, 0], size: [0.4, 1.5, 0.4], color: "#3c2c1e", joint: wheel}
      inner_rim: &rim {shape: box, position: [-1.55, 1.6, -2.5], size: [0.2, 4.87, 0.1], segments: 6, bend: 180, color: "#7a5c3c", joint: wheel}
      inner_rim_below: {<<: *rim, position: [1.55, 1.6, -2.5], turn: [0, 0, 180]}
      outer_rim: {<<: *rim, position: [-1.55, 1.6, -3.2]}
      outer_rim_below: {<<: *rim, position: [1.55, 1.6, -3.2], turn: [0, 0, 180]}
      paddle_1: &paddle {shape: box, position: [0, 1.6, -2.85], turn: [0, 0, 0], size: [3.6, 0.06, 0.68], color: "#60482e", joint: wheel}
      paddle_2: {<<: *paddle, turn: [0, 0, 30]}
      paddle_3: {<<: *paddle, turn: [0, 0, 60]}
      paddle_4: {<<: *paddle, turn: [0, 0, 90]}
      paddle_5: {<<: *paddle, turn: [0, 0, 120]}
      paddle_6: {<<: *paddle, turn: [0, 0, 150]}
      foam: {shape: gem, position: [0.9, 0.06, -2.85], size: [0.34, 0.2, 0.34], glow: 0.6, color: "#c4e0f0", copies: {count: 8, pattern: scatter, radius: 0.6, vary: 0.6}}
    clips:
      # It is jammed, and only strains.
      idle: {period: 4, joints: {wheel: {turn: [[0, 0, 0], [0, 0, 9], [0, 0, 11], [0, 0, 0]]}}}
