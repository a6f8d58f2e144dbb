# Three metres of ceremonial robe, with very little left inside it. He does not quite touch the floor.
_paints:
  - &robe {color: "#2a1c40", tip_color: "#5c3c88", glow: 0.08}
  - &gold {color: "#e0b048", glow: 0.5}
  - &bone {color: "#dcd8c4", glow: 0.2}
  - &sleeve {shape: cylinder, size: [0.56, 0.95, 0.34], taper: 0.4, sides: 6, color: "#8c2438", tip_color: "#5c3c88", glow: 0.08}
  - &cuff {<<: *gold, shape: cylinder, size: [0.59, 0.09, 0.37], sides: 6}
  - &fingers {<<: *bone, shape: cone, turn: [0, 0, 180], size: [0.05, 0.36, 0.05], sides: 3, copies: {count: 4, radius: 0.06}}

models:
  chancellor:
    shade: 1.2
    joints:
      body: {pivot: [0, 1.2, 0]}
      train: {pivot: [-0.15, 2.1, 0], parent: body}
      chest: {pivot: [0, 1.45, 0], parent: body}
      head: {pivot: [0.1, 2.25, 0], parent: chest}
      jaw: {pivot: [0.15, 2.36, 0], parent: head}
      left_arm: {pivot: [0, 2.05, -0.52], parent: chest}
      right_arm: {pivot: [0, 2.05, 0.52], parent: chest}
      papers: {pivot: [0, 1.5, 0]}
    parts:
      robe: {<<: *robe, shape: cylinder, position: [0, 0.2, 0], size: [1.25, 1.4, 1.3], taper: 0.45, sides: 10, rough: 0.03, mottle: 0.14, joint: body}
      hem: {<<: *gold, shape: cylinder, position: [0, 0.24, 0], size: [1.28, 0.1, 1.33], taper: 0.96, sides: 10, joint: body}
      drips: {shape: cone, position: [0, 0.24, 0], turn: [0, 0, 180], size: [0.2, 0.3, 0.2], sides: 4, color: "#b060ff", glow: 2, joint: body, copies: {count: 9, radius: 0.5, vary: 0.5}}
      train: {shape: box, position: [-0.85, 0.1, 0], turn: [0, 0, -17], size: [0.12, 2.15, 1.5], taper: 0.55, color: "#581828", tip_color: "#a02c40", joint: train}
      breast: {<<: *robe, shape: cylinder, position: [0, 1.45, 0], size: [0.52, 0.65, 0.6], taper: 1.4, sides: 8, joint: chest}
      facings: {<<: *gold, shape: box, position: [0.61, 0.3, 0.15], turn: [0, 0, 12], size: [0.05, 1.6, 0.13], taper: 0.7, mirror: true, joint: body}
      ermine: {shape: cylinder, position: [0, 1.86, 0], size: [0.86, 0.38, 1.34], taper: 0.42, sides: 10, color: "#e4e0d8", mottle: 0.12, glow: 0.1, joint: chest}
      seal: {shape: gem, position: [0.42, 1.78, 0], size: [0.12, 0.3, 0.24], color: "#c880ff", glow: 5, joint: chest}
      collar: {<<: *gold, shape: cone, position: [-0.22, 2.15, 0.16], turn: [22, 0, 14], size: [0.08, 0.75, 0.26], sides: 4, mirror: true, joint: chest}
      skull: {<<: *bone, shape: sphere, position: [0.16, 2.5, 0], size: [0.42, 0.44, 0.36], segments: 2, joint: head}
      jaw: {<<: *bone, shape: box, position: [0.24, 2.36, 0], turn: [0, 0, -165], size: [0.18, 0.24, 0.22], taper: 0.6, joint: jaw}
      sockets: {shape: sphere, position: [0.32, 2.5, 0.085], size: [0.1, 0.14, 0.13], mirror: true, color: "#140c1c", joint: head}
      eyes: {shape: gem, position: [0.37, 2.5, 0.085], size: [0.05, 0.07, 0.06], sides: 4, mirror: true, color: "#d090ff", glow: 9, joint: head}
      cap: {shape: cylinder, position: [0.13, 2.6, 0], size: [0.42, 0.16, 0.4], sides: 8, color: "#241834", joint: head}
      board: {shape: box, position: [0.08, 2.75, 0], turn: [0, 45, 0], size: [0.66, 0.04, 0.66], color: "#3c2858", joint: head}
      candles: {shape: cylinder, position: [0.08, 2.78, 0], size: [0.06, 0.22, 0.06], sides: 5, color: "#e8e0c8", glow: 0.4, joint: head, copies: {count: 4, radius: 0.36}}
      flames: {shape: gem, position: [0.08, 3.08, 0], size: [0.08, 0.18, 0.08], sides: 4, color: "#c880ff", glow: 7, joint: head, copies: {count: 4, radius: 0.36}}
      left_sleeve: {<<: *sleeve, position: [0, 1.12, -0.6], joint: left_arm}
      right_sleeve: {<<: *sleeve, position: [0, 1.12, 0.6], joint: right_arm}
      left_cuff: {<<: *cuff, position: [0, 1.08, -0.6], joint: left_arm}
      right_cuff: {<<: *cuff, position: [0, 1.08, 0.6], joint: right_arm}
      left_fingers: {<<: *fingers, position: [0, 1.1, -0.6], joint: left_arm}
      right_fingers: {<<: *fingers, position: [0, 1.1, 0.6], joint: right_arm}
      mace: {<<: *gold, shape: cylinder, position: [-0.4, 0.92, 0.6], turn: [0, 0, -90], size: [0.07, 1.6, 0.07], sides: 5, joint: right_arm}
      mace_head: {<<: *gold, shape: cylinder, position: [1.1, 0.92, 0.6], turn: [0, 0, -90], size: [0.16, 0.36, 0.16], taper: 2.4, sides: 6, joint: right_arm}
      mace_jewel: {shape: gem, position: [1.55, 0.92, 0.6], size: [0.3, 0.24, 0.24], color: "#c880ff", glow: 5, joint: right_arm}
      papers: {shape: box, position: [0, 0.7, 0], turn: [20, 0, 25], size: [0.01, 0.24, 0.18], color: "#e8e0c8", glow: 0.5, shadow: false, joint: papers, copies: {count: 7, radius: 1.15, rise: 1.2, vary: 0.5}}
    clips:
      idle:
        period: 5
        joints:
          body: {move: [[0, 0, 0], [0, 0.1, 0], [0, 0, 0]]}
          head: {turn: [[0, 0, -6], [0, 0, -14], [0, 0, -6]]}
          left_arm: {turn: [[10, 0, 20], [14, 0, 26], [10, 0, 20]]}
          right_arm: {turn: [[-8, 0, 45]]}
          papers: {turn: [[0, 0, 0], [0, 90, 0], [0, 180, 0], [0, 270, 0], [0, 360, 0]]}
      walk:
        period: 4
        joints:
          body: {turn: [[3, 0, -7], [-3, 0, -7], [3, 0, -7]]}
          train: {turn: [[0, 0, -8], [0, 0, -16], [0, 0, -8]]}
          left_arm: {turn: [[24, 0, 10]]}
          right_arm: {turn: [[-10, 0, 50]]}
          papers: {turn: [[0, 0, 0], [0, 90, 0], [0, 180, 0], [0, 270, 0], [0, 360, 0]]}
      confer:
        joints:
          chest: {turn: [[0, 0, 0], [0, -30, 12], [0, -45, 18], [0, -45, 18], [0, 35, -28], [0, 45, -26], [0, 25, -14], [0, 0, 0]]}
          right_arm: {turn: [[0, 0, 45], [-20, 0, 120], [-24, 0, 150], [-24, 0, 150], [0, 0, 25], [0, 0, 15], [0, 0, 25], [0, 0, 45]]}
          jaw: {turn: [[0, 0, -25]]}
      exalt:
        joints:
          body: {move: [[0, 0, 0], [0, 0.35, 0], [0, 0.5, 0], [0, 0.45, 0], [0, 0, 0]]}
          head: {turn: [[0, 0, 0], [0, 0, 22], [0, 0, 26], [0, 0, 0]]}
          jaw: {turn: [[0, 0, -35]]}
          left_arm: {turn: [[10, 0, 0], [105, 0, 0], [125, 0, 0], [120, 0, 0], [10, 0, 0]]}
          right_arm: {turn: [[-10, 0, 0], [-105, 0, 0], [-125, 0, 0], [-120, 0, 0], [-10, 0, 0]]}
          papers: {scale: [[1, 1, 1], [1.6, 1.4, 1.6], [1, 1, 1]]}
      point:
        joints:
          chest: {turn: [[0, 0, 0], [0, 35, 12], [0, 40, 14], [0, -30, -14], [0, -24, -10], [0, 0, 0]]}
          left_arm: {turn: [[10, 0, 20], [30, 0, 150], [30, 0, 170], [0, 0, 88], [0, 0, 85], [10, 0, 20]]}
          right_arm: {turn: [[-10, 0, 30]]}
      whirl:
        joints:
          body: {turn: [[0, 0, 0], [0, -40, 0], [0, -60, 0], [0, 90, 0], [0, 270, 0], [0, 360, 0]]}
          left_arm: {turn: [[0, 0, 0], [-30, 0, 60], [-30, 0, 60], [90, 0, 0], [90, 0, 0], [10, 0, 0]]}
          right_arm: {turn: [[0, 0, 0], [30, 0, 60], [30, 0, 60], [-90, 0, 0], [-90, 0, 0], [-10, 0, 0]]}
          papers: {scale: [[1, 1, 1], [0.6, 1, 0.6], [0.5, 1, 0.5], [2, 1, 2], [1, 1, 1]]}
      lower_head:
        joints:
          body: {move: [[0, 0, 0], [-0.35, -0.15, 0], [-0.45, -0.18, 0]]}
          chest: {turn: [[0, 0, 0], [0, 0, -36], [0, 0, -42]]}
          left_arm: {turn: [[0, 0, 0], [35, 0, -30], [40, 0, -35]]}
          right_arm: {turn: [[0, 0, 45]]}
      charge:
        joints:
          body: {turn: [[0, 0, -28]]}
          chest: {turn: [[0, 0, -20]]}
          train: {turn: [[0, 0, -24]]}
          left_arm: {turn: [[40, 0, -35]]}
          right_arm: {turn: [[0, 0, 50]]}
      dazed:
        joints:
          body: {move: [[0, -0.1, 0], [0, -0.25, 0], [0, -0.25, 0], [0, 0, 0]]}
          chest: {turn: [[0, 0, 25], [18, 0, -40], [-18, 0, -45], [14, 0, -40], [0, 0, 0]]}
          head: {turn: [[25, 0, -20], [-25, 0, -20], [25, 0, -20], [0, 0, 0]]}
      die:
        joints:
          body: {move: [[0, 0, 0], [0, 0.3, 0], [0, -0.9, 0]], scale: [[1, 1, 1], [1, 1.1, 1], [1.3, 0.25, 1.3]]}
          papers: {scale: [[1, 1, 1], [2.4, 0.05, 2.4]], move: [[0, 0, 0], [0, -1.4, 0]]}

  ink_blot:
    joints: {pool: {pivot: [0, 0, 0]}}
    parts:
      rim: {shape: box, position: [0, 0.03, 0], size: [0.07, 0.03, 0.4], color: "#c070ff", glow: 3, shadow: false, copies: {count: 16, radius: 1.25}}
      pool: {shape: disc, position: [0, 0.04, 0], size: [2.4, 0.01, 2.4], sides: 18, jag: 0.15, color: "#48187c", glow: 1, shadow: false, joint: pool}
    clips:
      well_up: {joints: {pool: {scale: [[0.1, 1, 0.1], [1, 1, 1]]}}}
  charge_lane:
    joints: {lane: {pivot: [0, 0, 0]}}
    parts:
      edges: {shape: box, position: [5, 0.03, 0.7], size: [9, 0.02, 0.06], mirror: true, color: "#ff4838", glow: 3, shadow: false, joint: lane}
      point: {shape: box, position: [9.85, 0.03, 0.35], turn: [0, 45, 0], size: [1, 0.02, 0.06], mirror: true, color: "#ff4838", glow: 3, shadow: false, joint: lane}
    clips:
      unroll: {joints: {lane: {scale: [[0.3, 1, 1], [0.95, 1, 1], [1, 1, 1], [1, 1, 1]]}}}
  examination_paper:
    parts:
      sheet: {shape: box, size: [0.42, 0.02, 0.32], color: "#f0e4ff", glow: 2.5, shadow: false}
      seal: {shape: gem, position: [0.08, 0.02, 0], size: [0.14, 0.08, 0.14], color: "#b060ff", glow: 5, shadow: false}

  cold_brazier: {extends: brazier, parts: {without: [heart, tongues], ring: {glow: 0.25, color: "#68281c"}}}
  cold_candelabra: {extends: candelabra, parts: {without: [flames, tall_flame]}}
