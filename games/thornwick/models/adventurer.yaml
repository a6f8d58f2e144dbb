# A person in their underthings. At rest the limbs hang straight, which keeps clothes simple to fit, so every
# clip poses the arms. What a hand holds points forward until the wrist is turned.
_paints:
  - &skin {dye: skin, color: "#e6b48e", glow: 0.08}
  - &hair {dye: hair, color: "#5a3620", glow: 0.05}
  - &linen {dye: cloth, color: "#a89c7c"}
  - &thigh {<<: *linen, shape: cylinder, size: [0.13, 0.42, 0.13], taper: 1.35, sides: 5}
  - &shin {<<: *skin, shape: cylinder, size: [0.09, 0.42, 0.09], taper: 1.35, sides: 5}
  - &foot {<<: *skin, shape: box, size: [0.2, 0.07, 0.1], taper: 0.7}
  - &arm {<<: *skin, shape: cylinder, size: [0.1, 0.31, 0.1], taper: 1.35, sides: 5}
  - &forearm {<<: *skin, shape: cylinder, size: [0.08, 0.23, 0.08], taper: 1.3, sides: 5}
  - &hand {<<: *skin, shape: sphere, size: [0.13, 0.13, 0.12]}

# The left hand carries its lantern out in front, and keeps it upright.
_poses:
  - &lantern_held
    left_arm: {turn: [[12, 14, 22]]}
    left_forearm: {turn: [[0, 0, 72]]}
    left_hand: {turn: [[0, 0, -94]]}
  - &lantern_drawn_back
    left_arm: {turn: [[25, 35, 5]]}
    left_forearm: {turn: [[0, 0, 75]]}
    left_hand: {turn: [[0, 0, -80]]}
  - &creeping
    cloak: {turn: [[0, 0, 14]]}
    left_arm: {turn: [[24, 14, 50]]}
    left_forearm: {turn: [[0, 0, 85]]}
    left_hand: {turn: [[0, 0, -82]]}
    right_arm: {turn: [[-28, -10, 25]]}
    right_forearm: {turn: [[0, 0, 80]]}
    right_hand: {turn: [[0, 0, -55]]}
  - &lunge
    left_leg: {turn: [[0, 0, 0], [4, 0, 8], [6, 0, -26], [6, 0, -28], [4, 0, -18], [0, 0, 0]]}
    left_shin: {turn: [[0, 0, 0], [0, 0, -22], [0, 0, -14], [0, 0, -12], [0, 0, -10], [0, 0, 0]]}
    right_leg: {turn: [[0, 0, 0], [-4, 0, 12], [-6, 0, 48], [-6, 0, 46], [-4, 0, 30], [0, 0, 0]]}
    right_shin: {turn: [[0, 0, 0], [0, 0, -30], [0, 0, -48], [0, 0, -48], [0, 0, -34], [0, 0, 0]]}
    body: {move: [[0, 0, 0], [-0.07, -0.03, 0], [0.18, -0.11, 0], [0.22, -0.11, 0], [0.14, -0.06, 0], [0, 0, 0]]}

models:
  adventurer:
    shade: 0.65
    joints:
      body: {pivot: [0, 0.85, 0]}
      chest: {pivot: [0, 0.95, 0], parent: body}
      head: {pivot: [0, 1.42, 0], parent: chest}
      cloak: {pivot: [-0.08, 1.38, 0], parent: chest}
      left_arm: {pivot: [0, 1.33, -0.28], parent: chest}
      left_forearm: {pivot: [0, 1.07, -0.28], parent: left_arm}
      left_hand: {pivot: [0, 0.82, -0.28], parent: left_forearm}
      right_arm: {pivot: [0, 1.33, 0.28], parent: chest}
      right_forearm: {pivot: [0, 1.07, 0.28], parent: right_arm}
      right_hand: {pivot: [0, 0.82, 0.28], parent: right_forearm}
      left_leg: {pivot: [0, 0.8, -0.11], parent: body}
      left_shin: {pivot: [0, 0.43, -0.11], parent: left_leg}
      right_leg: {pivot: [0, 0.8, 0.11], parent: body}
      right_shin: {pivot: [0, 0.43, 0.11], parent: right_leg}
    parts:
      hips: {<<: *linen, shape: cylinder, position: [0, 0.74, 0], size: [0.29, 0.22, 0.39], taper: 0.9, sides: 8, joint: body}
      vest: {<<: *linen, shape: cylinder, position: [0, 0.92, 0], size: [0.26, 0.45, 0.35], taper: 1.25, sides: 8, joint: chest}
      neck: {<<: *skin, shape: cylinder, position: [0.01, 1.36, 0], size: [0.12, 0.12, 0.12], sides: 5, joint: chest}
      face: {<<: *skin, shape: sphere, position: [0.03, 1.56, 0], size: [0.3, 0.31, 0.29], segments: 2, mottle: 0.02, joint: head}
      eyes: {shape: slab, position: [0.16, 1.545, 0.055], size: [0.025, 0.045, 0.032], color: "#201820", mirror: true, shadow: false, joint: head}
      hair: {<<: *hair, shape: sphere, position: [-0.015, 1.61, 0], size: [0.33, 0.28, 0.32], segments: 2, mottle: 0.2, joint: head}
      left_arm: {<<: *arm, position: [0, 1.05, -0.28], joint: left_arm}
      left_forearm: {<<: *forearm, position: [0, 0.86, -0.28], joint: left_forearm}
      left_hand: {<<: *hand, position: [0, 0.82, -0.28], joint: left_hand}
      right_arm: {<<: *arm, position: [0, 1.05, 0.28], joint: right_arm}
      right_forearm: {<<: *forearm, position: [0, 0.86, 0.28], joint: right_forearm}
      right_hand: {<<: *hand, position: [0, 0.82, 0.28], joint: right_hand}
      left_thigh: {<<: *thigh, position: [0, 0.4, -0.11], joint: left_leg}
      left_shin: {<<: *shin, position: [0, 0.03, -0.11], joint: left_shin}
      left_foot: {<<: *foot, position: [0.04, 0, -0.11], joint: left_shin}
      right_thigh: {<<: *thigh, position: [0, 0.4, 0.11], joint: right_leg}
      right_shin: {<<: *shin, position: [0, 0.03, 0.11], joint: right_shin}
      right_foot: {<<: *foot, position: [0.04, 0, 0.11], joint: right_shin}
    clips:
      idle:
        period: 3
        joints:
          chest: {move: [[0, 0, 0], [0, 0.018, 0], [0, 0, 0]]}
          head: {turn: [[0, 0, 4], [0, 18, 6], [0, 14, 4], [0, -16, 6], [0, 0, 4]]}
          cloak: {turn: [[2, 0, 0], [-2, 0, -4], [2, 0, 0]]}
          left_arm: {turn: [[12, 14, 22], [12, 14, 26], [12, 14, 22]]}
          left_forearm: {turn: [[0, 0, 72]]}
          left_hand: {turn: [[0, 0, -94], [0, 0, -102], [0, 0, -98], [0, 0, -92], [0, 0, -94]]}
          right_arm: {turn: [[-14, -10, -6], [-16, -10, -3], [-14, -10, -6]]}
          right_forearm: {turn: [[0, 0, 38]]}
          right_hand: {turn: [[0, 0, -46]]}
          left_leg: {turn: [[4, 8, 6]]}
          left_shin: {turn: [[0, 0, -6]]}
          right_leg: {turn: [[-4, -12, -3]]}
      walk:
        period: 2.8
        joints:
          body: {move: [[0, -0.07, 0], [0, 0.02, 0], [0, -0.07, 0], [0, 0.02, 0], [0, -0.07, 0]]}
          chest: {turn: [[0, 9, -10], [0, -9, -10], [0, 9, -10]]}
          head: {turn: [[0, -7, 9], [0, 7, 9], [0, -7, 9]]}
          left_leg: {turn: [[0, 0, 42], [0, 0, 4], [0, 0, -34], [0, 0, 22], [0, 0, 42]]}
          left_shin: {turn: [[0, 0, -14], [0, 0, -14], [0, 0, -36], [0, 0, -92], [0, 0, -14]]}
          right_leg: {turn: [[0, 0, -34], [0, 0, 22], [0, 0, 42], [0, 0, 4], [0, 0, -34]]}
          right_shin: {turn: [[0, 0, -36], [0, 0, -92], [0, 0, -14], [0, 0, -14], [0, 0, -36]]}
          left_arm: {turn: [[12, 10, 28], [12, 14, 40], [12, 10, 28]]}
          left_forearm: {turn: [[0, 0, 68]]}
          left_hand: {turn: [[0, 0, -104], [0, 0, -92], [0, 0, -104]]}
          right_arm: {turn: [[-16, -10, 26], [-16, -10, -30], [-16, -10, 26]]}
          right_forearm: {turn: [[0, 0, 62], [0, 0, 48], [0, 0, 62]]}
          right_hand: {turn: [[0, 0, -66], [0, 0, -26], [0, 0, -66]]}
          cloak: {turn: [[5, 0, -14], [0, 0, -26], [-5, 0, -14], [0, 0, -26], [5, 0, -14]]}
      # The knees and elbows go out to the sides, where they show from above.
      crouch:
        period: 3
        joints:
          <<: *creeping
          body: {move: [[-0.12, -0.42, 0]]}
          chest: {turn: [[0, 0, -50], [0, 0, -47], [0, 0, -50]]}
          head: {turn: [[0, 0, 40], [0, 22, 40], [0, -22, 40], [0, 0, 40]]}
          left_leg: {turn: [[0, 30, 82]]}
          left_shin: {turn: [[0, 0, -122]]}
          right_leg: {turn: [[0, -30, 62]]}
          right_shin: {turn: [[0, 0, -122]]}
      sneak:
        period: 2.8
        joints:
          <<: *creeping
          body: {move: [[-0.1, -0.39, 0], [-0.1, -0.33, 0], [-0.1, -0.39, 0], [-0.1, -0.33, 0], [-0.1, -0.39, 0]]}
          chest: {turn: [[0, 9, -56], [0, -9, -56], [0, 9, -56]]}
          head: {turn: [[0, -7, 46], [0, 7, 46], [0, -7, 46]]}
          left_leg: {turn: [[0, 14, 88], [0, 18, 58], [0, 14, 20], [0, 24, 78], [0, 14, 88]]}
          left_shin: {turn: [[0, 0, -72], [0, 0, -108], [0, 0, -102], [0, 0, -138], [0, 0, -72]]}
          right_leg: {turn: [[0, -14, 20], [0, -24, 78], [0, -14, 88], [0, -18, 58], [0, -14, 20]]}
          right_shin: {turn: [[0, 0, -102], [0, 0, -138], [0, 0, -72], [0, 0, -108], [0, 0, -102]]}
      roll:
        joints:
          body:
            turn: [[0, 0, 0], [0, 0, -70], [0, 0, -190], [0, 0, -305], [0, 0, -360]]
            move: [[0, -0.1, 0], [0, -0.2, 0], [0, -0.32, 0], [0, -0.45, 0], [0, -0.15, 0]]
          chest: {turn: [[0, 0, -30], [0, 0, -60], [0, 0, -60], [0, 0, -20]]}
          head: {turn: [[0, 0, -35]]}
          left_arm: {turn: [[20, 0, 90], [20, 0, 45], [20, 0, 40]]}
          left_forearm: {turn: [[0, 0, 80]]}
          left_hand: {turn: [[0, 0, -90]]}
          right_arm: {turn: [[-25, 0, 90], [-25, 0, 45], [-25, 0, 30]]}
          right_forearm: {turn: [[0, 0, 80]]}
          right_hand: {turn: [[0, -70, 0]]}
          left_leg: {turn: [[0, 0, -20], [0, 0, 80], [0, 0, 100], [0, 0, 45]]}
          left_shin: {turn: [[0, 0, -40], [0, 0, -125], [0, 0, -125], [0, 0, -70]]}
          right_leg: {turn: [[0, 0, 35], [0, 0, 90], [0, 0, 90], [0, 0, 20]]}
          right_shin: {turn: [[0, 0, -60], [0, 0, -125], [0, 0, -125], [0, 0, -60]]}
      cartwheel:
        joints:
          body:
            turn: [[0, 90, 0], [80, 90, 0], [180, 90, 0], [280, 90, 0], [360, 90, 0]]
            move: [[0, 0, 0], [0, 0.1, 0], [0, 0.2, 0], [0, 0.1, 0], [0, 0, 0]]
          cloak: {turn: [[0, 0, -10], [0, 0, -45], [0, 0, -10]]}
          left_arm: {turn: [[110, 0, 0], [155, 0, 0], [110, 0, 0]]}
          right_arm: {turn: [[-110, 0, 0], [-155, 0, 0], [-110, 0, 0]]}
          left_leg: {turn: [[20, 0, 0], [50, 0, 0], [20, 0, 0]]}
          right_leg: {turn: [[-20, 0, 0], [-50, 0, 0], [-20, 0, 0]]}
      swing:
        joints:
          <<: [*lunge, *lantern_drawn_back]
          chest: {turn: [[0, -20, 0], [0, -50, 4], [0, 15, -14], [0, 48, -14], [0, 38, -8], [0, 10, -2]]}
          head: {turn: [[0, 15, 0], [0, 42, 0], [0, -10, 10], [0, -35, 10], [0, -28, 6], [0, -8, 0]]}
          right_arm: {turn: [[0, -55, 55], [0, -85, 85], [0, 0, 92], [0, 45, 82], [0, 40, 60], [-10, 5, 15]]}
          right_forearm: {turn: [[0, 0, 50], [0, 0, 55], [0, 0, 5], [0, 0, 8], [0, 0, 20], [0, 0, 36]]}
          right_hand: {turn: [[0, 0, -60], [0, 0, -75], [0, 0, -82], [0, 0, -85], [0, 0, -75], [0, 0, -50]]}
          cloak: {turn: [[0, 0, 0], [10, 0, -8], [-18, 0, -30], [-10, 0, -18], [4, 0, -6], [0, 0, 0]]}
      wind_up:
        joints:
          chest: {turn: [[0, 0, 0], [0, -38, 10], [0, -44, 12], [0, -44, 12]]}
          head: {turn: [[0, 0, 0], [0, 34, -6], [0, 40, -8], [0, 40, -8]]}
          right_arm: {turn: [[-14, -10, 0], [-30, -40, 135], [-30, -45, 150], [-30, -45, 150]]}
          right_forearm: {turn: [[0, 0, 38], [0, 0, 55], [0, 0, 60]]}
          right_hand: {turn: [[0, 0, -50]]}
          left_arm: {turn: [[12, 14, 24], [14, 10, 50], [14, 10, 52]]}
          left_forearm: {turn: [[0, 0, 60]]}
          left_hand: {turn: [[0, 0, -100]]}
          left_leg: {turn: [[4, 8, 6], [4, 8, 22], [4, 8, 24]]}
          right_leg: {turn: [[-4, -12, -3], [-4, -12, -18], [-4, -12, -20]]}
      backswing:
        joints:
          <<: [*lunge, *lantern_drawn_back]
          chest: {turn: [[0, 30, -6], [0, 55, -4], [0, -5, -14], [0, -45, -12], [0, -36, -6], [0, -8, 0]]}
          head: {turn: [[0, -22, 0], [0, -45, 0], [0, 4, 10], [0, 34, 10], [0, 26, 4], [0, 6, 0]]}
          right_arm: {turn: [[0, 40, 65], [0, 65, 78], [0, -5, 94], [0, -65, 98], [0, -60, 70], [-14, -20, 10]]}
          right_forearm: {turn: [[0, 0, 25], [0, 0, 45], [0, 0, 5], [0, 0, 5], [0, 0, 18], [0, 0, 36]]}
          right_hand: {turn: [[0, 0, -75], [0, 0, -85], [0, 0, -85], [0, 0, -80], [0, 0, -70], [0, 0, -50]]}
          cloak: {turn: [[0, 0, 0], [-10, 0, -8], [18, 0, -30], [10, 0, -18], [-4, 0, -6], [0, 0, 0]]}
      thrust:
        joints:
          <<: [*lunge, *lantern_drawn_back]
          chest: {turn: [[0, -15, 0], [0, -42, 6], [0, 40, -16], [0, 42, -16], [0, 22, -8], [0, 4, 0]]}
          head: {turn: [[0, 12, 0], [0, 38, 0], [0, -36, 12], [0, -38, 12], [0, -20, 6], [0, 0, 0]]}
          right_arm: {turn: [[-10, 10, -15], [-10, 40, -45], [0, -36, 100], [0, -38, 100], [-5, -20, 45], [-14, -10, 0]]}
          right_forearm: {turn: [[0, 0, 80], [0, 0, 115], [0, 0, 2], [0, 0, 2], [0, 0, 35], [0, 0, 38]]}
          right_hand: {turn: [[0, 0, -65], [0, 0, -74], [0, 0, -90], [0, 0, -90], [0, 0, -74], [0, 0, -46]]}
          cloak: {turn: [[0, 0, 0], [0, 0, -4], [0, 0, -36], [0, 0, -20], [0, 0, -6], [0, 0, 0]]}
      smash:
        joints:
          <<: *lantern_drawn_back
          body: {move: [[0, 0, 0], [-0.06, 0.02, 0], [-0.06, 0.05, 0], [0.22, -0.14, 0], [0.26, -0.17, 0], [0.2, -0.11, 0], [0, 0, 0]]}
          chest: {turn: [[0, 0, 0], [0, -18, 12], [0, -22, 18], [0, 16, -30], [0, 18, -36], [0, 12, -24], [0, 0, -4]]}
          head: {turn: [[0, 0, 0], [0, 16, -10], [0, -12, 20], [0, 0, 4]]}
          right_arm: {turn: [[-10, 0, 50], [-10, 0, 135], [-8, 0, 160], [0, 0, 90], [0, 0, 72], [0, 0, 58], [-12, -8, 10]]}
          right_forearm: {turn: [[0, 0, 50], [0, 0, 60], [0, 0, 55], [0, 0, 5], [0, 0, 2], [0, 0, 14], [0, 0, 36]]}
          right_hand: {turn: [[0, 0, -40], [0, 0, -35], [0, 0, -45], [0, 0, -72], [0, 0, -68], [0, 0, -64], [0, 0, -48]]}
          left_leg: {turn: [[0, 0, 0], [0, 0, 6], [0, 0, 4], [0, 0, -30], [0, 0, -32], [0, 0, -24], [0, 0, 0]]}
          left_shin: {turn: [[0, 0, 0], [0, 0, -24], [0, 0, 0]]}
          right_leg: {turn: [[0, 0, 0], [0, 0, 10], [0, 0, 40], [0, 0, 56], [0, 0, 58], [0, 0, 44], [0, 0, 0]]}
          right_shin: {turn: [[0, 0, 0], [0, 0, -20], [0, 0, -65], [0, 0, -56], [0, 0, -62], [0, 0, -48], [0, 0, 0]]}
          cloak: {turn: [[0, 0, 0], [0, 0, -14], [0, 0, -20], [0, 0, -26], [0, 0, 4], [0, 0, 4], [0, 0, 0]]}
      throw:
        joints:
          <<: [*lunge, *lantern_held]
          chest: {turn: [[0, -20, 4], [0, -48, 14], [0, 22, -14], [0, 38, -22], [0, 22, -12], [0, 4, 0]]}
          head: {turn: [[0, 16, 0], [0, 42, -8], [0, -18, 12], [0, -30, 16], [0, -18, 8], [0, 0, 0]]}
          right_arm: {turn: [[-10, -30, 70], [0, -60, 135], [0, -15, 125], [0, 10, 65], [-5, 10, 30], [-14, -10, 0]]}
          right_forearm: {turn: [[0, 0, 80], [0, 0, 95], [0, 0, 15], [0, 0, 8], [0, 0, 24], [0, 0, 38]]}
          right_hand: {turn: [[0, 0, -50]]}
          cloak: {turn: [[0, 0, 0], [8, 0, -14], [-12, 0, -26], [-6, 0, -8], [0, 0, 0]]}
      reload:
        joints:
          chest: {turn: [[0, -14, -6]]}
          head: {turn: [[0, 0, -10], [0, 0, -24], [0, 0, -24], [0, 8, 0]]}
          right_arm: {turn: [[-6, 30, 16]]}
          right_forearm: {turn: [[0, 0, 70]]}
          right_hand: {turn: [[0, 0, -70], [0, 0, -40], [0, 0, -36], [0, 0, -42], [0, 0, -34], [0, 0, -75]]}
          left_arm: {turn: [[10, 0, 15], [14, 0, -18], [0, -38, 42], [0, -42, 62], [0, -38, 40], [0, -42, 62], [10, 0, 25]]}
          left_forearm: {turn: [[0, 0, 60], [0, 0, 45], [0, 0, 62], [0, 0, 62], [0, 0, 62], [0, 0, 62], [0, 0, 70]]}
          left_hand: {turn: [[0, 0, -75], [0, 0, -30], [0, 0, -100], [0, 0, -118], [0, 0, -100], [0, 0, -118], [0, 0, -94]]}
      stagger:
        joints:
          body: {turn: [[0, 0, 12], [6, 0, 18], [-4, 0, 8], [0, 0, 0]], move: [[-0.1, 0, 0], [-0.2, -0.07, 0], [0, 0, 0]]}
          chest: {turn: [[0, 0, 10], [0, 14, -8], [0, 0, 0]]}
          head: {turn: [[0, 0, 25], [0, 0, -12], [0, 0, 0]]}
          cloak: {turn: [[0, 0, -6], [0, 0, -16], [0, 0, 0]]}
          left_arm: {turn: [[45, 10, 50], [12, 14, 22]]}
          left_forearm: {turn: [[0, 0, 60]]}
          left_hand: {turn: [[0, 0, -94]]}
          right_arm: {turn: [[-60, 0, 40], [-14, -10, 0]]}
          right_forearm: {turn: [[0, 0, 45]]}
          right_hand: {turn: [[0, 0, -46]]}
          left_leg: {turn: [[0, 0, 10], [0, 0, 18], [0, 0, 0]]}
          left_shin: {turn: [[0, 0, -10], [0, 0, -36], [0, 0, 0]]}
          right_leg: {turn: [[0, 0, 20], [0, 0, -28], [0, 0, 0]]}
          right_shin: {turn: [[0, 0, -50], [0, 0, -20], [0, 0, 0]]}
      # To the knees, and then face down.
      die:
        joints:
          body:
            turn: [[0, 0, 10], [0, 0, 6], [0, 0, -8], [0, 6, -42], [0, 10, -88], [0, 10, -86], [0, 10, -88]]
            move: [[-0.05, 0, 0], [-0.08, -0.14, 0], [0, -0.36, 0], [0.22, -0.45, 0], [0.38, -0.69, 0], [0.38, -0.67, 0], [0.38, -0.69, 0]]
          chest: {turn: [[0, 0, 14], [0, 0, 6], [0, 0, -18], [0, 0, -16], [0, 0, 0], [0, 0, 0], [0, 0, 0]]}
          head: {turn: [[0, 0, 28], [0, 0, -20], [0, 55, 5], [0, 60, 5]]}
          cloak: {turn: [[0, 0, -8], [0, 0, -4], [0, 0, -22], [0, 0, 6], [0, 0, 8]]}
          left_arm: {turn: [[45, 0, 40], [15, 0, 10], [110, 0, 10], [125, 0, 5]]}
          left_forearm: {turn: [[0, 0, 50], [0, 0, 20], [30, 0, 0]]}
          right_arm: {turn: [[-55, 0, 35], [-15, 0, 10], [-40, 0, 15], [-42, 0, 5]]}
          right_hand: {turn: [[0, 0, -30], [0, -80, 0], [0, -90, 0]]}
          left_leg: {turn: [[0, 0, 0], [0, 0, 30], [0, 0, 16], [4, 0, 18], [10, 0, 4], [10, 0, 4], [10, 0, 4]]}
          left_shin: {turn: [[0, 0, 0], [0, 0, -70], [0, 0, -98], [0, 0, -66], [0, 0, -30], [0, 0, -8], [0, 0, -6]]}
          right_leg: {turn: [[0, 0, 0], [0, 0, 24], [0, 0, 14], [-4, 0, 18], [-16, 0, 4], [-16, 0, 4], [-16, 0, 4]]}
          right_shin: {turn: [[0, 0, 0], [0, 0, -64], [0, 0, -96], [0, 0, -66], [0, 0, -44], [0, 0, -20], [0, 0, -6]]}
      guard:
        joints:
          chest: {turn: [[0, -12, -8]]}
          head: {turn: [[0, 12, 2]]}
          cloak: {turn: [[0, 0, -6]]}
          left_arm: {turn: [[0, -12, 50]]}
          left_forearm: {turn: [[0, 0, 62]]}
          left_hand: {turn: [[0, 0, -104]]}
          right_arm: {turn: [[0, 12, 48]]}
          right_forearm: {turn: [[0, 0, 62]]}
          right_hand: {turn: [[-62, 0, -10]]}
      aim:
        joints:
          chest: {turn: [[0, 18, 0]]}
          head: {turn: [[0, -18, 0]]}
          cloak: {turn: [[0, 0, -8]]}
          right_arm: {turn: [[0, -18, 62]]}
          right_forearm: {turn: [[0, 0, 30]]}
          right_hand: {turn: [[0, 0, -92]]}
          left_arm: {turn: [[10, -5, 45]]}
          left_forearm: {turn: [[0, 0, 65]]}
          left_hand: {turn: [[0, 0, -110]]}

  # Cuts of hair. Those that stand off the skull are tagged `big_hair` in the tables, and no hat is drawn with them.
  adventurer_bald:
    extends: adventurer
    parts:
      hair: {position: [-0.03, 1.54, 0], size: [0.27, 0.15, 0.32], segments: 1}
  adventurer_bearded:
    extends: adventurer
    parts:
      beard: {<<: *hair, shape: cone, position: [0.09, 1.51, 0], turn: [0, 0, -152], size: [0.2, 0.27, 0.26], sides: 5, joint: head}
  adventurer_long_haired:
    extends: adventurer
    parts:
      locks: {<<: *hair, shape: cylinder, position: [-0.08, 1.33, 0], size: [0.26, 0.3, 0.38], taper: 0.8, sides: 8, jag: 0.15, mottle: 0.2, joint: head}
  adventurer_braided:
    extends: adventurer
    parts:
      braids: {<<: *hair, shape: cylinder, position: [0.03, 1.56, 0.13], turn: [0, 0, -146], size: [0.09, 0.42, 0.09], taper: 0.5, sides: 4, mirror: true, joint: head}
  adventurer_topknot:
    extends: adventurer
    parts:
      knot: {<<: *hair, shape: sphere, position: [-0.09, 1.79, 0], size: [0.19, 0.19, 0.19], joint: head}
  adventurer_wild_haired:
    extends: adventurer
    parts:
      hair: {position: [-0.06, 1.63, 0], size: [0.42, 0.38, 0.46], rough: 0.09}

  acrobat:
    extends: adventurer_topknot
    parts:
      vest: {color: "#2c9c9c"}
      hips: {color: "#d8c070"}
      left_thigh: {color: "#d8c070"}
      right_thigh: {color: "#2c9c9c"}

  # What is left of a scholar who stayed too long.
  hollow:
    extends: adventurer_bald
    parts:
      eyes: {size: [0.03, 0.055, 0.05], color: "#90f0e0", glow: 5}

rigs:
  adventurer:
    upper_body: chest
    sockets:
      head: {bone: head, position: [0, 1.56, 0]}
      neck: {bone: chest, position: [0, 1.38, 0]}
      chest: {bone: chest, position: [0, 1, 0]}
      back: {bone: cloak, position: [-0.08, 1.38, 0]}
      legs: {bone: body, position: [0, 0.85, 0]}
      gloves: {bone: right_hand, position: [0, 0.82, 0.28]}
      feet: {bone: right_shin, position: [0, 0, 0.11]}
      left_arm: {bone: left_arm, position: [0, 1.33, -0.28]}
      left_forearm: {bone: left_forearm, position: [0, 1.07, -0.28]}
      left_hand: {bone: left_hand, position: [0, 0.82, -0.28]}
      right_arm: {bone: right_arm, position: [0, 1.33, 0.28]}
      right_forearm: {bone: right_forearm, position: [0, 1.07, 0.28]}
      right_hand: {bone: right_hand, position: [0, 0.82, 0.28]}
      left_leg: {bone: left_leg, position: [0, 0.8, -0.11]}
      left_foot: {bone: left_shin, position: [0, 0, -0.11]}
      right_leg: {bone: right_leg, position: [0, 0.8, 0.11]}
      right_foot: {bone: right_shin, position: [0, 0, 0.11]}
  acrobat: {extends: adventurer}
  hollow: {extends: adventurer}
