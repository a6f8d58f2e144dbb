# A scholar who stayed too long, stooped in what is left of a gown.
models:
  ghoul:
    shade: 0.7
    vary: 0.1
    joints:
      body: {pivot: [0, 0.8, 0]}
      chest: {pivot: [-0.05, 0.85, 0], parent: body}
      head: {pivot: [0.28, 1.38, 0], parent: chest}
      jaw: {pivot: [0.38, 1.36, 0], parent: head}
      left_arm: {pivot: [0.18, 1.3, -0.28], parent: chest}
      right_arm: {pivot: [0.18, 1.3, 0.28], parent: chest}
      left_leg: {pivot: [-0.05, 0.8, -0.13], parent: body}
      right_leg: {pivot: [-0.05, 0.8, 0.13], parent: body}
    parts:
      left_leg: &leg {shape: box, position: [-0.12, 0, -0.14], turn: [0, 0, -26], size: [0.08, 0.85, 0.08], taper: 1.8, segments: 2, bend: -44, color: "#94a488", joint: left_leg}
      right_leg: {<<: *leg, position: [-0.12, 0, 0.14], joint: right_leg}
      left_foot: &foot {shape: box, position: [-0.02, 0, -0.14], size: [0.3, 0.07, 0.12], taper: 0.7, color: "#94a488", joint: left_leg}
      right_foot: {<<: *foot, position: [-0.02, 0, 0.14], joint: right_leg}
      rags: {shape: cone, position: [-0.06, 0.4, 0], size: [0.66, 0.85, 0.7], sides: 12, jag: 0.35, rough: 0.08, color: "#2c2a3c", tip_color: "#48445c", joint: body}
      trunk: {shape: cylinder, position: [-0.06, 0.8, 0], turn: [0, 0, -8], size: [0.26, 0.62, 0.32], taper: 1.7, segments: 2, bend: 40, color: "#48445c", joint: chest}
      hump: {shape: sphere, position: [0.08, 1.32, 0], size: [0.5, 0.38, 0.62], rough: 0.15, color: "#58546c", joint: chest}
      spine: {shape: gem, position: [-0.02, 1.46, 0], size: [0.09, 0.18, 0.06], sides: 4, color: "#d4d4bc", joint: chest, copies: {count: 2, radius: 0.08, rise: -0.06}}
      skull: {shape: sphere, position: [0.42, 1.47, 0], size: [0.34, 0.32, 0.29], glow: 0.08, color: "#9cb090", tip_color: "#c8d4b4", joint: head}
      jaw: {shape: box, position: [0.38, 1.34, 0], turn: [0, 0, -115], size: [0.07, 0.2, 0.18], taper: 0.6, color: "#94a488", joint: jaw}
      ears: {shape: cone, position: [0.38, 1.48, 0.12], turn: [60, 0, 30], size: [0.09, 0.2, 0.05], sides: 3, mirror: true, color: "#9cb090", joint: head}
      eyes: {shape: gem, position: [0.56, 1.5, 0.07], size: [0.06, 0.06, 0.07], sides: 4, mirror: true, glow: 7, color: "#90ff90", joint: head}
      left_arm: &arm {shape: cylinder, position: [0.18, 1.3, -0.3], turn: [0, 12, -176], size: [0.14, 0.8, 0.13], taper: 0.55, sides: 5, segments: 2, bend: -60, color: "#58546c", tip_color: "#b4c4a0", joint: left_arm}
      right_arm: {<<: *arm, position: [0.18, 1.3, 0.3], turn: [0, -12, -176], joint: right_arm}
      left_claws: &claws {shape: cone, position: [0.6, 0.69, -0.39], turn: [0, 0, -160], size: [0.045, 0.26, 0.045], sides: 3, color: "#b4c4a0", tip_color: "#f0ecd4", joint: left_arm, copies: {count: 4, radius: 0.03}}
      right_claws: {<<: *claws, position: [0.6, 0.69, 0.39], joint: right_arm}
    clips:
      idle:
        period: 4.5
        joints:
          chest: {turn: [[4, 0, 0], [-4, 6, -6], [4, 0, 0]]}
          head: {turn: [[0, 0, 0], [24, 26, 0], [20, 20, 8], [-18, -24, -6], [0, 0, 0]]}
          jaw: {turn: [[0, 0, 0], [0, 0, -22], [0, 0, -4], [0, 0, -26], [0, 0, 0]]}
          left_arm: {turn: [[0, 0, -14], [0, 0, -4], [0, 0, -14]]}
          right_arm: {turn: [[0, 0, -4], [0, 0, -16], [0, 0, -4]]}
      walk:
        period: 1.7
        joints:
          body: {move: [[0, -0.06, 0], [0, 0.02, 0], [0, -0.02, 0], [0, 0.03, 0], [0, -0.06, 0]]}
          chest: {turn: [[10, 12, -10], [-6, -12, -6], [10, 12, -10]]}
          left_leg: {turn: [[0, 0, 34], [0, 0, -30], [0, 0, 34]]}
          right_leg: {turn: [[0, 0, -26], [0, 0, 18], [0, 0, -26]]}
          left_arm: {turn: [[0, 0, 20], [0, 0, 44], [0, 0, 20]]}
          right_arm: {turn: [[0, 0, 24], [0, 0, -14], [0, 0, 24]]}
      lurch:
        joints:
          body: {move: [[0, -0.15, 0], [0, 0.2, 0], [0, -0.2, 0], [0, 0, 0]], turn: [[0, 0, -10], [0, 0, -35], [0, 0, -20], [0, 0, 0]]}
          left_arm: &trail {turn: [[0, 0, -60]]}
          right_arm: *trail
          left_leg: {turn: [[0, 0, 60]]}
          right_leg: {turn: [[0, 0, -30]]}
      rake:
        joints:
          chest: {turn: [[0, 0, 0], [0, 0, 26], [0, 0, 20], [0, 0, -32], [0, 0, 0]]}
          jaw: {turn: [[0, 0, -40]]}
          left_arm: &rake {turn: [[0, 0, 10], [0, 0, 110], [0, 0, 125], [0, 0, 20], [0, 0, 0]]}
          right_arm: *rake
      stagger:
        joints:
          chest: {turn: [[12, 14, 32], [-6, -6, 10], [0, 0, 0]]}
          head: {turn: [[20, 0, 30], [0, 0, 0]]}
          left_arm: {turn: [[35, 0, 40], [0, 0, 0]]}
          right_arm: {turn: [[-35, 0, 40], [0, 0, 0]]}

rigs:
  ghoul:
    upper_body: chest
    sockets:
      head: {bone: head, position: [0.42, 1.48, 0]}
      neck: {bone: chest, position: [0.24, 1.38, 0], turn: [0, 0, -45]}
      back: {bone: chest, position: [-0.04, 1.44, 0]}
      left_hand: {bone: left_arm, position: [0.6, 0.66, -0.39]}
      right_hand: {bone: right_arm, position: [0.6, 0.66, 0.39]}
    fallbacks: {roll: lurch, swing: rake}
