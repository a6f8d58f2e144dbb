_paints:
  - &wing {shape: disc, sides: 7, mottle: 0.12, glow: 0.25, color: "#d8c8a0"}
  - &spot {shape: disc, sides: 9, shadow: false}
  - &bark {shape: cylinder, sides: 5, rough: 0.02, mottle: 0.2, color: "#4c4438", tip_color: "#a09880"}
  - &antler {shape: cylinder, sides: 4, taper: 0.2, mirror: true, glow: 0.3, color: "#b0a488", tip_color: "#f4ecd8", joint: head}
  - &twigs {shape: cone, size: [0.04, 0.5, 0.04], turn: [0, 0, -168], sides: 3, color: "#a09880", tip_color: "#e8e0cc", copies: {count: 4, radius: 0.03}}
  - &black {color: "#282838", tip_color: "#484860"}

models:
  tallow_moth:
    shade: 1
    vary: 0.08
    joints:
      body: {pivot: [0, 1.5, 0]}
      head: {pivot: [0.3, 1.6, 0], parent: body}
      tongue: {pivot: [0.52, 1.55, 0], parent: head}
      left_wing: {pivot: [0, 1.6, -0.12], parent: body}
      right_wing: {pivot: [0, 1.6, 0.12], parent: body}
    parts:
      thorax: {shape: sphere, position: [0.08, 1.52, 0], size: [0.62, 0.52, 0.52], segments: 2, rough: 0.05, mottle: 0.2, glow: 0.15, color: "#8c7860", tip_color: "#f0e4c8", joint: body}
      abdomen: {shape: gem, position: [-0.5, 1.3, 0], turn: [0, 0, 115], size: [0.4, 1.05, 0.4], sides: 7, glow: 0.6, color: "#786048", tip_color: "#ffb040", joint: body}
      legs: {shape: cone, position: [0.1, 1.35, 0], turn: [0, 0, -150], size: [0.05, 0.6, 0.05], sides: 3, segments: 2, bend: -50, color: "#483828", joint: body, copies: {count: 6, radius: 0.12}}
      head: {shape: sphere, position: [0.42, 1.62, 0], size: [0.3, 0.3, 0.32], color: "#584838", joint: head}
      eyes: {shape: sphere, position: [0.5, 1.66, 0.13], size: [0.17, 0.19, 0.15], mirror: true, glow: 4, color: "#ff4828", joint: head}
      feelers: {shape: frond, position: [0.44, 1.74, 0.06], turn: [30, 0, -30], size: [0.06, 0.65, 0.24], segments: 6, bend: 30, mirror: true, glow: 0.4, color: "#f0dca8", joint: head}
      tongue: {shape: cylinder, position: [0.52, 1.55, 0], turn: [0, 0, -125], size: [0.04, 0.4, 0.04], sides: 3, segments: 3, bend: 50, glow: 1, color: "#ffc060", joint: tongue}
      left_fore: {<<: *wing, position: [0.25, 1.62, -0.85], turn: [0, -24, 0], size: [0.85, 0.02, 1.65], joint: left_wing}
      right_fore: {<<: *wing, position: [0.25, 1.62, 0.85], turn: [0, 24, 0], size: [0.85, 0.02, 1.65], joint: right_wing}
      left_hind: {<<: *wing, position: [-0.42, 1.59, -0.58], turn: [0, 36, 0], size: [0.72, 0.02, 1.2], color: "#a88860", joint: left_wing}
      right_hind: {<<: *wing, position: [-0.42, 1.59, 0.58], turn: [0, -36, 0], size: [0.72, 0.02, 1.2], color: "#a88860", joint: right_wing}
      left_ring: {<<: *spot, position: [0.35, 1.635, -1.1], size: [0.46, 0.01, 0.52], color: "#382828", joint: left_wing}
      right_ring: {<<: *spot, position: [0.35, 1.635, 1.1], size: [0.46, 0.01, 0.52], color: "#382828", joint: right_wing}
      left_spot: {<<: *spot, position: [0.35, 1.65, -1.1], size: [0.24, 0.01, 0.28], glow: 2.5, color: "#ffa030", joint: left_wing}
      right_spot: {<<: *spot, position: [0.35, 1.65, 1.1], size: [0.24, 0.01, 0.28], glow: 2.5, color: "#ffa030", joint: right_wing}
    clips:
      idle: &flutter
        period: 0.7
        joints:
          body: {move: [[0, -0.06, 0], [0, 0.08, 0], [0, -0.06, 0]], turn: [[0, 0, 12]]}
          left_wing: {turn: [[36, 0, 0], [-16, 0, 0], [36, 0, 0]]}
          right_wing: {turn: [[-36, 0, 0], [16, 0, 0], [-36, 0, 0]]}
      walk: {<<: *flutter, period: 2}
      sip:
        joints:
          body: {move: [[0, 0, 0], [0.2, -0.1, 0], [0.35, -0.15, 0], [0, 0, 0]]}
          tongue: {scale: [[1, 1, 1], [1.6, 1.2, 1], [3.2, 1.6, 1.4], [3.2, 1.6, 1.4], [1, 1, 1]]}
          left_wing: {turn: [[30, 0, 0], [0, 0, 0], [34, 0, 0], [0, 0, 0], [34, 0, 0], [0, 0, 0], [30, 0, 0]]}
          right_wing: {turn: [[-30, 0, 0], [0, 0, 0], [-34, 0, 0], [0, 0, 0], [-34, 0, 0], [0, 0, 0], [-30, 0, 0]]}
      buffet:
        joints:
          body: {turn: [[0, 0, 10], [0, 0, 55], [0, 0, 65], [0, 0, 20], [0, 0, 0], [0, 0, 10]], move: [[0, 0, 0], [-0.3, 0.3, 0], [-0.35, 0.35, 0], [0.4, -0.2, 0], [0.2, -0.1, 0], [0, 0, 0]]}
          left_wing: {turn: [[20, 0, 0], [50, 0, 0], [60, 0, 0], [-60, 0, 0], [-40, 0, 0], [20, 0, 0]]}
          right_wing: {turn: [[-20, 0, 0], [-50, 0, 0], [-60, 0, 0], [60, 0, 0], [40, 0, 0], [-20, 0, 0]]}
      die:
        joints:
          body: {move: [[0, 0, 0], [0, -0.5, 0], [0, -1.3, 0]], turn: [[0, 0, 0], [20, 50, 0], [6, 90, -10]]}

  # At rest it has no motion at all, and passes for a dead tree.
  antlered_man:
    shade: 0.8
    vary: 0.06
    joints:
      body: {pivot: [0, 1.4, 0]}
      chest: {pivot: [0, 1.45, 0], parent: body}
      head: {pivot: [0.12, 2.35, 0], parent: chest}
      left_arm: {pivot: [0.05, 2.2, -0.32], parent: chest}
      right_arm: {pivot: [0.05, 2.2, 0.32], parent: chest}
      left_leg: {pivot: [0, 1.4, -0.14], parent: body}
      right_leg: {pivot: [0, 1.4, 0.14], parent: body}
    parts:
      left_leg: &shank {<<: *bark, position: [0.06, 0, -0.16], turn: [0, 0, 16], size: [0.09, 1.48, 0.09], taper: 2.2, segments: 3, bend: 30, joint: left_leg}
      right_leg: {<<: *shank, position: [0.06, 0, 0.16], joint: right_leg}
      moss: {shape: cone, position: [0, 0.95, 0], size: [0.6, 0.85, 0.66], sides: 12, jag: 0.45, rough: 0.05, color: "#38502c", tip_color: "#5c6c3c", joint: body}
      trunk: {<<: *bark, position: [0, 1.4, 0], size: [0.2, 0.85, 0.26], taper: 2, segments: 2, bend: 14, joint: chest}
      ribs: {shape: box, position: [0.17, 1.75, 0], size: [0.14, 0.035, 0.36], color: "#e0d8c0", glow: 0.2, joint: chest, copies: {pattern: row, count: 2, tiers: 4, rise: 0.33, gap: 0.15}}
      heart: {shape: gem, position: [0.2, 1.92, 0], size: [0.1, 0.22, 0.1], color: "#ff4030", glow: 4, joint: chest}
      mantle: {shape: cone, position: [0.03, 1.98, 0], size: [0.62, 0.5, 0.95], sides: 14, jag: 0.4, rough: 0.04, color: "#405830", tip_color: "#74844c", joint: chest}
      skull: {shape: sphere, position: [0.2, 2.52, 0], size: [0.32, 0.3, 0.28], color: "#ece4cc", glow: 0.3, joint: head}
      muzzle: {shape: box, position: [0.26, 2.5, 0], turn: [0, 0, -118], size: [0.17, 0.42, 0.19], taper: 0.45, color: "#ece4cc", glow: 0.3, joint: head}
      eyes: {shape: gem, position: [0.32, 2.56, 0.1], size: [0.08, 0.08, 0.08], sides: 4, mirror: true, color: "#ff4030", glow: 7, joint: head}
      beam: {<<: *antler, position: [0.16, 2.6, 0.08], turn: [52, 0, 0], size: [0.09, 1.15, 0.09]}
      brow_tine: {<<: *antler, position: [0.16, 2.72, 0.23], turn: [5, 0, -42], size: [0.07, 0.48, 0.07]}
      bay_tine: {<<: *antler, position: [0.16, 2.86, 0.42], turn: [-12, 0, 8], size: [0.07, 0.62, 0.07]}
      crown_tine: {<<: *antler, position: [0.16, 3.02, 0.62], turn: [4, 0, -14], size: [0.06, 0.55, 0.06]}
      top_tine: {<<: *antler, position: [0.16, 3.16, 0.8], turn: [18, 0, 20], size: [0.05, 0.4, 0.05]}
      left_arm: &bough {<<: *bark, position: [0.05, 2.22, -0.38], turn: [0, 0, 180], size: [0.13, 1.3, 0.13], taper: 0.45, joint: left_arm}
      right_arm: {<<: *bough, position: [0.05, 2.22, 0.38], joint: right_arm}
      left_twigs: {<<: *twigs, position: [0.05, 0.96, -0.38], joint: left_arm}
      right_twigs: {<<: *twigs, position: [0.05, 0.96, 0.38], joint: right_arm}
    clips:
      idle:
        period: 1
        joints:
          head: {turn: [[16, 0, -6]]}
          left_arm: {turn: [[16, 0, 32]]}
          right_arm: {turn: [[-12, 0, 8]]}
      walk:
        period: 3.6
        joints:
          body: {move: [[0, -0.14, 0], [0, 0, 0], [0, -0.14, 0], [0, 0, 0], [0, -0.14, 0]]}
          chest: {turn: [[4, 12, -22], [-4, -12, -22], [4, 12, -22]]}
          head: {turn: [[0, 0, 18]]}
          left_leg: {turn: [[0, 0, 34], [0, 0, -32], [0, 0, 34]]}
          right_leg: {turn: [[0, 0, -32], [0, 0, 34], [0, 0, -32]]}
          left_arm: {turn: [[8, 0, 50], [8, 0, 85], [8, 0, 50]]}
          right_arm: {turn: [[-8, 0, 85], [-8, 0, 50], [-8, 0, 85]]}
      gore:
        joints:
          chest: {turn: [[0, 0, 0], [0, 0, 24], [0, 0, 32], [0, 0, -72], [0, 0, -55], [0, 0, 0]]}
          head: {turn: [[0, 0, 0], [0, 0, 25], [0, 0, 30], [0, 0, -30], [0, 0, -20], [0, 0, 0]]}
          left_arm: {turn: [[10, 0, 20], [100, 0, 0], [120, 0, 0], [30, 0, 70], [20, 0, 60], [10, 0, 20]]}
          right_arm: {turn: [[-10, 0, 20], [-100, 0, 0], [-120, 0, 0], [-30, 0, 70], [-20, 0, 60], [-10, 0, 20]]}

  corpse_candle:
    shade: 0.3
    joints:
      body: {pivot: [0, 1.3, 0]}
      flame: {pivot: [0, 1.5, 0], parent: body}
      motes: {pivot: [0, 1.2, 0], parent: body}
    parts:
      candle: {shape: cylinder, position: [0, 1.1, 0], size: [0.13, 0.4, 0.13], sides: 7, color: "#d8e8d8", glow: 0.9, joint: body}
      dish: {shape: cylinder, position: [0, 1.05, 0], size: [0.24, 0.06, 0.24], taper: 1.7, sides: 8, color: "#58988c", glow: 0.6, joint: body}
      wax: {shape: cone, position: [0, 1.07, 0], turn: [0, 0, 180], size: [0.06, 0.34, 0.06], sides: 3, color: "#c0e8d8", glow: 1, joint: body, copies: {count: 6, radius: 0.15, vary: 0.8}}
      shroud: {shape: cone, position: [0, 1.05, 0], turn: [0, 0, 168], size: [0.26, 0.8, 0.26], sides: 8, jag: 0.4, segments: 3, bend: 40, color: "#58c8b0", tip_color: "#184048", glow: 1, shadow: false, joint: body}
      flame: {shape: sphere, position: [0, 1.68, 0], size: [0.36, 0.38, 0.36], segments: 2, color: "#70f0d0", glow: 3, shadow: false, joint: flame}
      tongue: {shape: cone, position: [0, 1.74, 0], size: [0.32, 0.55, 0.32], segments: 3, bend: -30, color: "#70f0d0", tip_color: "#4888f0", glow: 3, shadow: false, joint: flame}
      eyes: {shape: sphere, position: [0.155, 1.73, 0.07], size: [0.06, 0.12, 0.08], mirror: true, color: "#082028", shadow: false, joint: flame}
      mouth: {shape: sphere, position: [0.165, 1.6, 0], size: [0.04, 0.09, 0.06], color: "#082028", shadow: false, joint: flame}
      motes: {shape: gem, position: [0, 0.9, 0], size: [0.05, 0.09, 0.05], sides: 4, color: "#b0ffe8", glow: 5, shadow: false, joint: motes, copies: {count: 6, radius: 0.45, rise: 0.9}}
    clips:
      idle: &drift
        period: 2.4
        joints:
          body: {move: [[0, -0.08, 0], [0, 0.1, 0], [0, -0.08, 0]]}
          flame: {scale: [[1, 1, 1], [0.9, 1.2, 0.9], [1.05, 0.92, 1.05], [0.94, 1.14, 0.94], [1, 1, 1]]}
          motes: {turn: [[0, 0, 0], [0, 90, 0], [0, 180, 0], [0, 270, 0], [0, 360, 0]]}
      walk: {<<: *drift, period: 6}
      gutter:
        joints:
          body: {move: [[0, 0, 0], [0, -0.35, 0], [0, -0.35, 0], [0, 0, 0]]}
          flame: {scale: [[1, 1, 1], [0.5, 0.4, 0.5], [0.7, 0.7, 0.7], [0.45, 0.4, 0.45], [1, 1, 1]]}
      die:
        joints:
          body: {move: [[0, 0, 0], [0, -1.1, 0]], turn: [[0, 0, 0], [80, 0, 0]]}
          flame: &out {scale: [[1, 1, 1], [0.01, 0.01, 0.01]]}
          motes: *out

  black_dog:
    extends: wolf
    parts:
      flanks: {<<: *black, size: [0.52, 0.8, 0.46], taper: 0.55}
      ruff: {<<: *black, size: [0.74, 0.76, 0.68]}
      skull: {<<: *black, size: [0.42, 0.36, 0.4]}
      muzzle: {color: "#70707c", size: [0.17, 0.27, 0.22], taper: 0.8}
      jaw: {color: "#ff5030", glow: 1.5}
      ears: {position: [0.56, 0.97, 0.17], turn: [125, 0, 0], size: [0.16, 0.28, 0.08], color: "#20202c"}
      eyes: {position: [0.78, 0.9, 0.11], size: [0.11, 0.1, 0.1], color: "#ff3820", glow: 9}
      tail: {<<: *black, size: [0.12, 0.85, 0.12]}
      left_fore: {<<: *black, size: [0.11, 0.56, 0.1]}
      right_fore: {<<: *black, size: [0.11, 0.56, 0.1]}
      left_hind: *black
      right_hind: *black
      hackles: {shape: cone, position: [0.16, 0.86, 0], turn: [0, 0, 35], size: [0.14, 0.36, 0.12], sides: 3, color: "#282838", tip_color: "#ff6038", glow: 0.7, joint: body, copies: {pattern: scatter, count: 9, radius: 0.2, vary: 0.5}}
      fangs: {shape: cone, position: [0.93, 0.75, 0.06], turn: [0, 0, 180], size: [0.04, 0.12, 0.04], sides: 3, mirror: true, color: "#f0ecd8", glow: 0.6, joint: head}
      chain: {shape: box, position: [0.52, 0.12, 0], size: [0.06, 0.1, 0.05], color: "#a8a8b0", glow: 0.2, joint: body, copies: {pattern: row, count: 1, tiers: 4, rise: 0.36}}
    clips:
      charge:
        joints:
          body: {turn: [[0, 0, 12], [0, 0, -12], [0, 0, 12], [0, 0, -12], [0, 0, 0]], move: [[0, 0, 0], [0, 0.15, 0], [0, -0.05, 0], [0, 0.15, 0], [0, 0, 0]]}
          jaw: {turn: [[0, 0, -40]]}
          left_fore: &fore {turn: [[0, 0, 70], [0, 0, -40], [0, 0, 70], [0, 0, -40], [0, 0, 20]]}
          right_fore: *fore
          left_hind: &hind {turn: [[0, 0, -60], [0, 0, 45], [0, 0, -60], [0, 0, 45], [0, 0, 0]]}
          right_hind: *hind
      dazed:
        joints:
          body: {turn: [[0, 0, 20], [50, 0, 0], [55, 0, 0], [40, 0, 0], [0, 0, 0]], move: [[0, 0, 0], [0, -0.28, 0], [0, -0.28, 0], [0, -0.2, 0], [0, 0, 0]]}
          head: {turn: [[0, 30, -10], [0, -30, -20], [0, 30, -20], [0, -30, -10], [0, 0, 0]]}

rigs:
  black_dog: {extends: wolf, scale: 1.35}
