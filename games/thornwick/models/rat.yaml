models:
  rat:
    shade: 0.45
    vary: 0.12
    joints:
      body: {pivot: [-0.15, 0.18, 0]}
      head: {pivot: [0.18, 0.22, 0], parent: body}
      tail: {pivot: [-0.32, 0.16, 0], parent: body}
      fore: {pivot: [0.12, 0.16, 0], parent: body}
      hind: {pivot: [-0.2, 0.16, 0], parent: body}
    parts:
      haunches: {shape: sphere, position: [-0.13, 0.22, 0], size: [0.48, 0.36, 0.36], rough: 0.12, mottle: 0.2, color: "#a09080", tip_color: "#74645a", joint: body}
      shoulders: {shape: sphere, position: [0.09, 0.2, 0], size: [0.36, 0.27, 0.27], rough: 0.12, mottle: 0.2, color: "#a09080", tip_color: "#74645a", joint: body}
      snout: {shape: cone, position: [0.2, 0.23, 0], turn: [0, 0, -100], size: [0.21, 0.32, 0.22], color: "#86766a", tip_color: "#b8a494", joint: head}
      nose: {shape: gem, position: [0.51, 0.175, 0], size: [0.06, 0.05, 0.05], sides: 4, color: "#e09090", joint: head}
      ears: {shape: sphere, position: [0.21, 0.35, 0.1], size: [0.04, 0.13, 0.12], mirror: true, color: "#d09490", joint: head}
      eyes: {shape: gem, position: [0.33, 0.27, 0.055], size: [0.05, 0.04, 0.04], sides: 4, mirror: true, glow: 6, color: "#ff4030", joint: head}
      tail: {shape: cone, position: [-0.32, 0.16, 0], turn: [0, 0, 112], size: [0.07, 0.62, 0.07], sides: 4, segments: 4, bend: 50, color: "#c89088", joint: tail}
      forelegs: {shape: box, position: [0.14, 0, 0.09], size: [0.06, 0.16, 0.04], taper: 1.5, mirror: true, color: "#c89088", tip_color: "#86766a", joint: fore}
      hind_legs: {shape: box, position: [-0.18, 0, 0.14], size: [0.12, 0.16, 0.05], taper: 1.3, mirror: true, color: "#c89088", tip_color: "#86766a", joint: hind}
    clips:
      idle:
        period: 2.4
        joints:
          body: {turn: [[0, 0, 0], [0, 0, 4], [0, 0, 34], [0, 0, 30], [0, 0, 2], [0, 0, 0]]}
          head: {turn: [[0, 0, 0], [0, 20, -10], [0, -18, 0], [0, 16, 6], [0, -10, -12], [0, 0, 0]]}
          tail: {turn: [[0, 18, 0], [0, -18, -4], [0, 10, -34], [0, -10, -30], [0, -18, 0], [0, 18, 0]]}
      walk:
        period: 0.9
        joints:
          body: {move: [[0, 0, 0], [0, 0.05, 0], [0, 0, 0]], turn: [[0, 0, 6], [0, 0, -6], [0, 0, 6]]}
          tail: {turn: [[0, 22, 0], [0, -22, 0], [0, 22, 0]]}
          fore: {turn: [[0, 0, 45], [0, 0, -40], [0, 0, 45]]}
          hind: {turn: [[0, 0, -45], [0, 0, 40], [0, 0, -45]]}
      scurry:
        joints:
          body: {move: [[0, 0, 0], [0, 0.22, 0], [0, 0, 0]], scale: [[1, 1, 1], [1.3, 0.8, 0.85], [1, 1, 1]]}
          fore: {turn: [[0, 0, 70]]}
          hind: {turn: [[0, 0, -70]]}
      nip:
        joints:
          body: {move: [[0, 0, 0], [-0.1, 0, 0], [0.25, 0.16, 0], [0, 0, 0]], turn: [[0, 0, 0], [0, 0, 35], [0, 0, 5], [0, 0, 0]]}
          head: {turn: [[0, 0, 0], [0, 0, 25], [0, 0, -25], [0, 0, 0]]}
          fore: {turn: [[0, 0, 60]]}
      wind_up:
        joints:
          body: {turn: [[0, 0, 0], [0, 0, 50], [0, 0, 58], [0, 0, 55]], move: [[0, 0, 0], [-0.08, 0.08, 0], [-0.1, 0.1, 0], [-0.1, 0.1, 0]]}
          head: {turn: [[0, 0, 0], [0, 0, -35], [0, 0, -40]]}
          fore: {turn: [[0, 0, 0], [0, 0, 40], [0, 0, 40]]}
          tail: {turn: [[0, 0, 0], [0, 30, -55], [0, -30, -55], [0, 0, -55]]}
      stagger:
        joints:
          body: {turn: [[45, 20, 10], [-15, -8, 0], [0, 0, 0]], move: [[-0.15, 0.1, 0], [0, 0, 0]]}
          tail: {turn: [[0, 0, -50]]}

rigs:
  rat:
    sockets:
      head: {bone: head, position: [0.25, 0.29, 0], scale: 0.5}
      right_hand: {bone: head, position: [0.42, 0.15, 0], turn: [0, -80, 0]}
    fallbacks: {roll: scurry, swing: nip}
