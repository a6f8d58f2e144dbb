models:
  wolf:
    shade: 0.8
    vary: 0.08
    joints:
      body: {pivot: [0, 0.6, 0]}
      head: {pivot: [0.45, 0.72, 0], parent: body}
      jaw: {pivot: [0.68, 0.73, 0], parent: head}
      tail: {pivot: [-0.52, 0.68, 0], parent: body}
      left_fore: {pivot: [0.3, 0.55, -0.12], parent: body}
      right_fore: {pivot: [0.3, 0.55, 0.12], parent: body}
      left_hind: {pivot: [-0.4, 0.55, -0.12], parent: body}
      right_hind: {pivot: [-0.4, 0.55, 0.12], parent: body}
    parts:
      flanks: {shape: cylinder, position: [0.2, 0.62, 0], turn: [0, 0, 90], size: [0.42, 0.76, 0.4], taper: 0.75, mottle: 0.18, color: "#85868e", tip_color: "#696a74", joint: body}
      ruff: {shape: sphere, position: [0.3, 0.67, 0], size: [0.62, 0.58, 0.52], rough: 0.18, mottle: 0.18, color: "#c4c2bc", tip_color: "#84858e", joint: body}
      skull: {shape: sphere, position: [0.63, 0.82, 0], size: [0.36, 0.31, 0.34], color: "#b8b6b2", tip_color: "#8a8b94", joint: head}
      muzzle: {shape: box, position: [0.72, 0.8, 0], turn: [0, 0, -96], size: [0.13, 0.27, 0.16], taper: 0.6, color: "#b0aeaa", joint: head}
      nose: {shape: gem, position: [0.99, 0.79, 0], size: [0.08, 0.08, 0.09], sides: 4, color: "#1c1a1c", joint: head}
      jaw: {shape: box, position: [0.7, 0.72, 0], turn: [0, 0, -92], size: [0.06, 0.25, 0.13], taper: 0.6, color: "#d0ccc4", joint: jaw}
      ears: {shape: cone, position: [0.57, 0.9, 0.1], turn: [14, 0, 4], size: [0.11, 0.21, 0.13], sides: 4, mirror: true, color: "#5c5c66", joint: head}
      eyes: {shape: gem, position: [0.75, 0.88, 0.085], size: [0.07, 0.05, 0.06], sides: 4, mirror: true, glow: 6, color: "#ffd040", joint: head}
      tail: {shape: gem, position: [-0.78, 0.57, 0], turn: [0, 0, 115], size: [0.2, 0.7, 0.2], sides: 5, color: "#5e5f6a", tip_color: "#c8c6c0", joint: tail}
      left_fore: {shape: box, position: [0.3, 0, -0.12], size: [0.08, 0.56, 0.07], taper: 2, color: "#b8b4ac", tip_color: "#7c7d86", joint: left_fore}
      right_fore: {shape: box, position: [0.3, 0, 0.12], size: [0.08, 0.56, 0.07], taper: 2, color: "#b8b4ac", tip_color: "#7c7d86", joint: right_fore}
      left_hind: {shape: box, position: [-0.48, 0, -0.12], size: [0.09, 0.64, 0.06], taper: 2.6, bend: 14, color: "#b8b4ac", tip_color: "#6c6d76", joint: left_hind}
      right_hind: {shape: box, position: [-0.48, 0, 0.12], size: [0.09, 0.64, 0.06], taper: 2.6, bend: 14, color: "#b8b4ac", tip_color: "#6c6d76", joint: right_hind}
    clips:
      idle:
        period: 4
        joints:
          head: {turn: [[0, 0, 0], [0, 28, 4], [0, 22, 0], [0, -6, -30], [0, -24, -8], [0, 0, 0]]}
          tail: {turn: [[0, 16, 8], [0, -16, 8], [0, 16, 8], [0, -16, 8], [0, 16, 8]]}
      walk:
        period: 1.9
        joints:
          body: {move: [[0, -0.03, 0], [0, 0.03, 0], [0, -0.03, 0], [0, 0.03, 0], [0, -0.03, 0]]}
          head: {turn: [[0, 3, -14], [0, -3, -10], [0, 3, -14]]}
          tail: {turn: [[0, 10, -16], [0, -10, -16], [0, 10, -16]]}
          left_fore: {turn: [[0, 0, 40], [0, 0, -36], [0, 0, 40]]}
          right_fore: {turn: [[0, 0, -36], [0, 0, 40], [0, 0, -36]]}
          left_hind: {turn: [[0, 0, -34], [0, 0, 36], [0, 0, -34]]}
          right_hind: {turn: [[0, 0, 36], [0, 0, -34], [0, 0, 36]]}
      leap:
        joints:
          body:
            turn: [[0, 0, 10], [0, 0, 24], [0, 0, 0], [0, 0, -22], [0, 0, -4]]
            move: [[0, -0.1, 0], [0, 0.4, 0], [0, 0.6, 0], [0, 0.35, 0], [0, -0.08, 0]]
          tail: {turn: [[0, 0, -30]]}
          left_fore: &reach {turn: [[0, 0, 20], [0, 0, 75], [0, 0, 65], [0, 0, 0]]}
          right_fore: *reach
          left_hind: &kick {turn: [[0, 0, -20], [0, 0, -70], [0, 0, -50], [0, 0, 25]]}
          right_hind: *kick
      bite:
        joints:
          body: {move: [[0, 0, 0], [-0.15, -0.1, 0], [0.4, 0.06, 0], [0.3, 0, 0], [0, 0, 0]]}
          head: {turn: [[0, 0, 0], [0, 0, 20], [0, 0, -8], [18, 12, -14], [0, 0, 0]]}
          jaw: {turn: [[0, 0, -10], [0, 0, -50], [0, 0, -20], [0, 0, 0], [0, 0, 0]]}
          left_fore: &pounce {turn: [[0, 0, 0], [0, 0, 25], [0, 0, 45], [0, 0, -15], [0, 0, 0]]}
          right_fore: *pounce
      wind_up:
        joints:
          body: {move: [[0, 0, 0], [-0.22, -0.2, 0], [-0.28, -0.22, 0], [-0.28, -0.22, 0]], turn: [[0, 0, 0], [0, 0, -12], [0, 0, -14]]}
          head: {turn: [[0, 0, 0], [0, 0, 14], [0, 0, 16]]}
          jaw: {turn: [[0, 0, 0], [0, 0, -34], [0, 0, -40]]}
          tail: {turn: [[0, 0, 0], [0, 0, -60], [0, 0, -60]]}
          left_fore: &braced {turn: [[0, 0, 0], [0, 0, 62], [0, 0, 66], [0, 0, 66]]}
          right_fore: *braced
          left_hind: &coiled {turn: [[0, 0, 0], [0, 0, 45], [0, 0, 48], [0, 0, 48]]}
          right_hind: *coiled
      howl:
        joints:
          body: {turn: [[0, 0, 0], [0, 0, 20], [0, 0, 22], [0, 0, 22], [0, 0, 4]], move: [[0, 0, 0], [0, -0.08, 0], [0, -0.08, 0], [0, -0.08, 0], [0, 0, 0]]}
          head: {turn: [[0, 0, 0], [0, 0, 44], [0, 0, 54], [0, 0, 50], [0, 0, 8]]}
          jaw: {turn: [[0, 0, 0], [0, 0, -24], [0, 0, -32], [0, 0, -24], [0, 0, 0]]}
          left_fore: &planted {turn: [[0, 0, 0], [0, 0, -20], [0, 0, -22], [0, 0, -22], [0, 0, -4]]}
          right_fore: *planted
          left_hind: &seated {turn: [[0, 0, 0], [0, 0, 34], [0, 0, 36], [0, 0, 36], [0, 0, 6]]}
          right_hind: *seated
      stagger:
        joints:
          body: {turn: [[18, 10, 8], [-10, -6, 0], [0, 0, 0]], move: [[-0.2, -0.05, 0], [-0.15, -0.1, 0], [0, 0, 0]]}
          head: {turn: [[0, 30, 20], [0, -15, -15], [0, 0, 0]]}
          tail: {turn: [[0, 0, 45]]}

rigs:
  wolf:
    sockets:
      head: {bone: head, position: [0.6, 0.86, 0], scale: 0.85}
      neck: {bone: body, position: [0.46, 0.8, 0], turn: [0, 0, -50], scale: 1.1}
      back: {bone: body, position: [0.3, 0.9, 0], turn: [0, 0, -80], scale: 0.8}
      right_hand: {bone: jaw, position: [0.86, 0.74, 0], turn: [0, -80, 0]}
    fallbacks: {roll: leap, swing: bite}
