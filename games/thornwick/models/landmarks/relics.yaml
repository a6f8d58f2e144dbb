# The stone circle, the graves and the wrecked cart.
models:
  megalith:
    shade: 1.2
    vary: 0.12
    parts:
      stone: {shape: box, position: [0, -0.2, 0], size: [0.8, 3, 1.2], taper: 0.7, segments: 3, rough: 0.1, color: "#4e5a50", tip_color: "#a2a4a6"}
      marks: &marks {shape: box, position: [0, 0.8, -0.09], turn: [45, 0, 0], size: [0.83, 0.26, 0.26], glow: 1.8, color: "#62d6e8", copies: {tiers: 3, rise: 1, shrink: 0.88}}

  trilithon:
    shade: 2
    parts:
      uprights: {shape: box, position: [0, -0.2, 1], size: [0.85, 3, 1], taper: 0.8, segments: 3, rough: 0.09, mirror: true, color: "#4e5a50", tip_color: "#989a9c"}
      lintel: {shape: box, position: [0, 2.72, 0], turn: [2, 0, 0], size: [0.9, 0.6, 3.2], taper: 0.92, rough: 0.1, color: "#7c8080", tip_color: "#a8aaac"}
      moss: {shape: sphere, position: [0, 3.28, -0.6], size: [0.85, 0.26, 1.4], rough: 0.2, color: "#54743c"}
      marks: {<<: *marks, position: [0, 0.8, 0.92], size: [0.89, 0.22, 0.22], mirror: true, copies: {tiers: 3, rise: 1.1, shrink: 0.92}}

  heart_stone:
    layer: 3
    joints: {shard: {pivot: [0, 1.7, 0]}}
    parts:
      trodden: {shape: patch, size: [10, 0, 10], rough: 0.2, color: "#44545490"}
      slab: {shape: cylinder, size: [2.2, 0.5, 2.2], taper: 0.85, sides: 7, rough: 0.1, color: "#4e5a50", tip_color: "#8c9090"}
      sigil: {shape: disc, position: [0, 0.56, 0], size: [1.3, 0, 1.3], sides: 12, jag: 0.5, glow: 1.2, color: "#48a8c0"}
      flags: {shape: cylinder, size: [0.6, 0.07, 0.8], sides: 5, rough: 0.2, color: "#7c8484", copies: {count: 15, radius: 2.7, vary: 0.15}}
      shard: {emits: wisps, shape: gem, position: [0, 1.7, 0], size: [0.5, 1.2, 0.5], sides: 5, mottle: 0.4, glow: 3, color: "#40b0d8", tip_color: "#c0f8ff", joint: shard}
      splinters: {shape: gem, position: [0, 1.4, 0], size: [0.12, 0.3, 0.12], sides: 3, glow: 3, color: "#62d6e8", joint: shard, copies: {count: 5, radius: 0.7, rise: 0.6}}
    clips:
      idle: {period: 6, joints: {shard: {move: [[0, 0, 0], [0, 0.25, 0], [0, 0, 0]], turn: [[0, -70, 0], [0, 70, 0], [0, -70, 0]]}}}

  # The mound lies in front of the stone.
  grave:
    abstract: true
    vary: 0.15
    layer: 3
    parts:
      earth: {shape: patch, position: [0.95, 0, 0], size: [2.6, 0, 1.5], rough: 0.3, color: "#342c24d0"}
      mound: {shape: sphere, position: [1, 0, 0], size: [1.7, 0.3, 0.8], rough: 0.15, color: "#443828", tip_color: "#565438"}
  headstone:
    extends: grave
    parts:
      slab: {shape: box, position: [0, -0.05, 0], turn: [0, 0, 7], size: [0.18, 0.8, 0.7], color: "#56645a", tip_color: "#a8acb0"}
      crown: {shape: cylinder, position: [-0.17, 0.73, 0], turn: [0, 0, -83], size: [0.6, 0.17, 0.7], sides: 10, color: "#a8acb0"}
      lines: {shape: box, position: [0.02, 0.44, 0], turn: [0, 0, 7], size: [0.05, 0.05, 0.42], color: "#3c4448", copies: {count: 2, rise: 0.14}}
  grave_cross:
    extends: grave
    parts:
      base: {shape: box, size: [0.4, 0.22, 0.6], taper: 0.8, color: "#66706a"}
      shaft: {shape: box, position: [0, 0.2, 0], turn: [8, 0, 0], size: [0.16, 1.25, 0.18], color: "#747e78", tip_color: "#b0b4b4"}
      arms: {shape: box, position: [0, 0.95, 0.1], turn: [8, 0, 0], size: [0.15, 0.18, 0.78], color: "#a4a8a8"}
  open_grave:
    extends: headstone
    parts:
      mound: {position: [1, 0.05, 0.95], size: [1.6, 0.7, 0.9]}
      pit: {shape: box, position: [1.1, 0, 0], size: [1.8, 0.03, 0.8], mottle: 0, color: "#040406"}
      haft: {shape: cylinder, position: [1.2, 0.3, 0.95], turn: [14, 0, 0], size: [0.06, 1.2, 0.06], sides: 4, color: "#a08454"}
      spade: {shape: box, position: [1.2, 0.2, 0.93], turn: [14, 0, 0], size: [0.04, 0.36, 0.26], color: "#8c909c"}

  # 2 m of it, along x.
  dry_wall:
    vary: 0.14
    parts:
      ends: &course {shape: box, size: [0.7, 0.4, 0.6], taper: 0.9, rough: 0.2, mottle: 0.14, color: "#4e5a50", tip_color: "#7c8080", copies: {count: 2, radius: 0.68}}
      middle: {<<: *course, copies: {count: 1}}
      upper: {<<: *course, position: [0, 0.36, 0], size: [0.95, 0.3, 0.5], color: "#70767a", tip_color: "#94989a", copies: {count: 2, radius: 0.48}}
      moss: {shape: sphere, position: [0.4, 0.66, 0], size: [0.7, 0.16, 0.45], rough: 0.2, color: "#54743c"}

  # It has lost its right wheel, and lies on that side.
  wrecked_cart:
    shade: 2.2
    joints: {bed: {pivot: [0, 0.7, -0.9]}}
    parts:
      bed: {shape: box, position: [0, 0.7, 0], size: [2.9, 0.12, 1.6], color: "#7a5c3c", joint: bed}
      sides: {shape: box, position: [0, 0.86, 0.78], size: [2.9, 0.18, 0.07], mirror: true, mottle: 0.15, color: "#456068", joint: bed, copies: {count: 2, rise: 0.23}}
      headboard: {shape: box, position: [1.42, 0.82, 0], size: [0.08, 0.6, 1.6], color: "#456068", joint: bed}
      hoops: &hoop {shape: box, position: [-1.3, 1.25, -0.78], turn: [0, -90, 0], size: [0.06, 2.45, 0.08], segments: 6, bend: 180, color: "#8a7050", joint: bed}
      broken_hoop: {<<: *hoop, position: [-0.5, 1.25, -0.78], size: [0.06, 1.5, 0.08], segments: 4, bend: 110}
      canvas: {<<: *hoop, position: [0.7, 1.25, -0.8], size: [0.04, 2.5, 1.4], rough: 0.08, mottle: 0.15, color: "#c8bc9c"}
      tatters: {shape: blade, position: [0, 1.95, 0.2], turn: [0, 0, 100], size: [0, 0.8, 0.6], segments: 3, bend: -50, sway: 0.12, color: "#c8bc9c", joint: bed}
      sacks: {shape: sphere, position: [-0.6, 1, 0.2], size: [0.7, 0.45, 0.55], rough: 0.15, color: "#a89468", joint: bed, copies: {count: 3, radius: 0.34, vary: 0.3}}
      shafts: {shape: box, position: [1.4, 0.62, 0.45], turn: [0, 0, -102], size: [0.09, 2, 0.09], mirror: true, color: "#5e4630", joint: bed}
      rim: &rim {shape: box, position: [-0.7, 0.72, -0.95], size: [0.12, 2.2, 0.12], segments: 6, bend: 180, color: "#54402f", joint: bed}
      rim_below: {<<: *rim, position: [0.7, 0.72, -0.95], turn: [0, 0, 180]}
      spoke_1: &spoke {shape: box, position: [0, 0.7, -0.95], size: [1.36, 0.07, 0.06], color: "#9a7c54", joint: bed}
      spoke_2: {<<: *spoke, turn: [0, 0, 60]}
      spoke_3: {<<: *spoke, turn: [0, 0, 120]}
      lost_rim: {shape: box, position: [-0.8, 0, 2], size: [0.12, 0.12, 0.44], color: "#54402f", copies: {count: 10, radius: 0.65}}
      lost_spokes: {shape: box, position: [-0.8, 0.04, 2], size: [0.6, 0.06, 0.07], color: "#9a7c54", copies: {count: 6, radius: 0.32}}
      apples: {shape: sphere, position: [-2.1, 0.07, 0.6], size: [0.16, 0.16, 0.16], color: "#c04430", copies: {count: 12, pattern: scatter, radius: 1.1, vary: 0.3}}
      lantern: {shape: cylinder, position: [1.5, 0.12, 1.5], turn: [80, 40, 0], size: [0.2, 0.3, 0.2], glow: 6, color: "#ffc270"}
    clips:
      idle: {joints: {bed: {turn: [[21, 0, 0]]}}}
