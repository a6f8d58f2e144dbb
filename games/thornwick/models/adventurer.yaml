# The lantern is in the left hand, and the blade in the right.
models:
  adventurer:
    shade: 0.65
    joints:
      body: {pivot: [0, 0.85, 0]}
      chest: {pivot: [0, 0.9, 0], parent: body}
      head: {pivot: [0, 1.42, 0], parent: chest}
      cloak: {pivot: [-0.05, 1.38, 0], parent: chest}
      left_arm: {pivot: [0, 1.3, -0.25], parent: chest}
      right_arm: {pivot: [0, 1.3, 0.25], parent: chest}
      lantern: {pivot: [0.42, 1.1, -0.38], parent: left_arm}
      left_leg: {pivot: [0, 0.78, -0.11], parent: body}
      right_leg: {pivot: [0, 0.78, 0.11], parent: body}
    parts:
      left_leg: {shape: box, position: [0, 0.2, -0.11], size: [0.13, 0.6, 0.13], taper: 1.35, color: "#4a4640", joint: left_leg}
      right_leg: {shape: box, position: [0, 0.2, 0.11], size: [0.13, 0.6, 0.13], taper: 1.35, color: "#4a4640", joint: right_leg}
      left_boot: {shape: box, position: [0.03, 0, -0.11], size: [0.27, 0.28, 0.17], taper: 0.7, color: "#5a3a24", joint: left_leg}
      right_boot: {shape: box, position: [0.03, 0, 0.11], size: [0.27, 0.28, 0.17], taper: 0.7, color: "#5a3a24", joint: right_leg}
      tunic: {shape: cylinder, position: [0, 0.62, 0], size: [0.4, 0.76, 0.5], taper: 0.78, color: "#8c7c58", joint: chest}
      belt: {shape: cylinder, position: [0, 0.86, 0], size: [0.41, 0.08, 0.5], color: "#3e2a1c", joint: chest}
      mantle: {shape: cylinder, position: [-0.01, 1.16, 0], size: [0.52, 0.28, 0.72], taper: 0.42, sides: 8, glow: 0.1, color: "#b8402f", joint: chest}
      cloak: {shape: cylinder, position: [-0.22, 0.42, 0], turn: [0, 0, -8], size: [0.4, 0.92, 0.76], taper: 0.6, sides: 10, jag: 0.14, glow: 0.1, color: "#8a2a28", tip_color: "#b03a2e", joint: cloak}
      face: {shape: sphere, position: [0.06, 1.54, 0], size: [0.27, 0.28, 0.26], glow: 0.08, color: "#e6b48e", joint: head}
      hood: {shape: sphere, position: [-0.04, 1.58, 0], size: [0.38, 0.38, 0.38], segments: 2, glow: 0.1, color: "#c04632", joint: head}
      peak: {shape: cone, position: [-0.1, 1.62, 0], turn: [0, 0, 60], size: [0.24, 0.36, 0.24], bend: -60, sides: 5, segments: 2, glow: 0.1, color: "#c04632", joint: head}
      left_arm: {shape: cylinder, position: [0, 1.28, -0.25], turn: [0, 17, -112], size: [0.16, 0.44, 0.16], taper: 0.75, sides: 5, color: "#8c7c58", joint: left_arm}
      left_hand: {shape: sphere, position: [0.42, 1.11, -0.38], size: [0.12, 0.12, 0.12], color: "#e6b48e", joint: left_arm}
      lantern_cap: {shape: cone, position: [0.42, 0.97, -0.38], size: [0.2, 0.11, 0.2], color: "#4a3a28", joint: lantern}
      lantern_glass: {shape: cylinder, position: [0.42, 0.77, -0.38], size: [0.17, 0.2, 0.17], taper: 1.15, glow: 8, color: "#ffc878", joint: lantern}
      lantern_foot: {shape: cylinder, position: [0.42, 0.74, -0.38], size: [0.19, 0.03, 0.19], color: "#4a3a28", joint: lantern}
      right_arm: {shape: cylinder, position: [0, 1.3, 0.25], turn: [0, -45, -158], size: [0.16, 0.46, 0.16], taper: 0.75, sides: 5, color: "#8c7c58", joint: right_arm}
      right_hand: {shape: sphere, position: [0.13, 0.85, 0.38], size: [0.12, 0.12, 0.12], color: "#e6b48e", joint: right_arm}
      guard: {shape: box, position: [0.2, 0.8, 0.38], size: [0.04, 0.05, 0.24], color: "#c8a050", joint: right_arm}
      blade: {shape: cylinder, position: [0.2, 0.82, 0.38], turn: [0, 0, -112], size: [0.04, 0.8, 0.12], taper: 0.3, sides: 4, glow: 0.25, color: "#d4dce6", joint: right_arm}
    clips:
      idle:
        period: 3
        joints:
          chest: {move: [[0, 0, 0], [0, 0.02, 0], [0, 0, 0]]}
          head: {turn: [[0, 0, 0], [0, 18, 0], [0, 14, 0], [0, -16, 0], [0, 0, 0]]}
          cloak: {turn: [[2, 0, 0], [-2, 0, -4], [2, 0, 0]]}
          left_arm: {turn: [[0, 0, 0], [0, 0, 5], [0, 0, 0]]}
          lantern: {turn: [[5, 0, 0], [0, 0, -6], [-5, 0, 0], [0, 0, 2], [5, 0, 0]]}
      walk:
        period: 2.8
        joints:
          body: {move: [[0, -0.04, 0], [0, 0.05, 0], [0, -0.04, 0], [0, 0.05, 0], [0, -0.04, 0]]}
          chest: {turn: [[0, 8, -10], [0, -8, -10], [0, 8, -10]]}
          left_leg: {turn: [[0, 0, 42], [0, 0, -46], [0, 0, 42]]}
          right_leg: {turn: [[0, 0, -46], [0, 0, 42], [0, 0, -46]]}
          left_arm: {turn: [[0, 0, 10], [0, 0, 20], [0, 0, 10]]}
          right_arm: {turn: [[0, 0, 28], [0, 0, -28], [0, 0, 28]]}
          cloak: {turn: [[5, 0, -16], [0, 0, -28], [-5, 0, -16], [0, 0, -28], [5, 0, -16]]}
          lantern: {turn: [[8, 0, -28], [-8, 0, 6], [8, 0, -28]]}
      roll:
        joints:
          body:
            turn: [[0, 0, 0], [0, 0, -70], [0, 0, -190], [0, 0, -305], [0, 0, -360]]
            move: [[0, -0.1, 0], [0, -0.2, 0], [0, -0.3, 0], [0, -0.4, 0], [0, -0.15, 0]]
          chest: {turn: [[0, 0, -30], [0, 0, -65], [0, 0, -65], [0, 0, -20]]}
          head: {turn: [[0, 0, -35]]}
          left_leg: {turn: [[0, 0, -30], [0, 0, 70], [0, 0, 85], [0, 0, 30]], scale: [[1, 0.7, 1]]}
          right_leg: {turn: [[0, 0, 20], [0, 0, 80], [0, 0, 75], [0, 0, 10]], scale: [[1, 0.7, 1]]}
      cartwheel:
        joints:
          body:
            turn: [[0, 90, 0], [80, 90, 0], [180, 90, 0], [280, 90, 0], [360, 90, 0]]
            move: [[0, 0, 0], [0, 0.15, 0], [0, 0.3, 0], [0, 0.15, 0], [0, 0, 0]]
          left_arm: {turn: [[0, 35, 95]]}
          right_arm: {turn: [[-130, 0, 0]]}
          left_leg: {turn: [[20, 0, 0], [50, 0, 0], [20, 0, 0]]}
          right_leg: {turn: [[-20, 0, 0], [-50, 0, 0], [-20, 0, 0]]}
      swing:
        joints:
          body: {move: [[0, 0, 0], [-0.08, -0.03, 0], [0.22, -0.1, 0], [0.25, -0.08, 0], [0.05, 0, 0]]}
          chest: {turn: [[0, -25, 0], [0, -55, 5], [0, 35, -16], [0, 55, -14], [0, 15, -4]]}
          right_arm: {turn: [[-50, -40, 20], [-75, -75, 25], [-75, 35, 20], [-70, 65, 10], [-25, 15, 5]]}
          cloak: {turn: [[0, 0, 0], [10, 0, -8], [-18, 0, -30], [-8, 0, -14], [0, 0, 0]]}
          left_leg: {turn: [[0, 0, 0], [0, 0, -28], [0, 0, -10]]}
          right_leg: {turn: [[0, 0, 0], [0, 0, 32], [0, 0, 10]]}
      stagger:
        joints:
          body: {turn: [[0, 0, 14], [6, 0, 20], [-4, 0, 8], [0, 0, 0]], move: [[-0.1, 0, 0], [-0.2, -0.06, 0], [0, 0, 0]]}
          head: {turn: [[0, 0, 25], [0, 0, -12], [0, 0, 0]]}
          left_arm: {turn: [[0, 30, 45], [0, 0, 0]]}
          right_arm: {turn: [[-50, 0, 40], [0, 0, 0]]}
          right_leg: {turn: [[0, 0, 25], [0, 0, -25], [0, 0, 0]]}

  acrobat:
    extends: adventurer
    parts:
      tunic: {color: "#d8c070"}
      left_arm: {color: "#d8c070"}
      right_arm: {color: "#d8c070"}
      mantle: {color: "#2c9c9c", sides: 12, jag: 0.3}
      cloak: {position: [-0.18, 0.85, 0], size: [0.34, 0.5, 0.62], color: "#1f6c7c", tip_color: "#2c9c9c"}
      hood: {color: "#2c9c9c"}
      peak: {size: [0.24, 0.6, 0.24], bend: -110, segments: 4, color: "#2c9c9c", tip_color: "#f0d060"}
