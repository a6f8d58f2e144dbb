# It lies still until someone takes it over. Then it waddles.
models:
  crate:
    shade: 0.85
    vary: 0.04
    joints:
      body: {}
    parts:
      inside: {shape: box, position: [0, 0.02, 0], size: [0.72, 0.72, 0.72], color: "#33241a", joint: body}
      planks: {shape: box, position: [0, 0.03, 0], size: [0.78, 0.16, 0.78], mottle: 0.06, color: "#9a7446", joint: body, copies: {count: 4, rise: 0.57}}
      front_posts: {shape: box, position: [0.36, 0, 0.36], size: [0.13, 0.82, 0.13], mirror: true, color: "#6a4a2c", joint: body}
      back_posts: {shape: box, position: [-0.36, 0, 0.36], size: [0.13, 0.82, 0.13], mirror: true, color: "#6a4a2c", joint: body}
      rim: {shape: box, position: [0, 0.72, 0], size: [0.11, 0.09, 0.72], color: "#7a5632", joint: body, copies: {count: 4, radius: 0.365}}
      brace: {shape: box, position: [0, 0.75, 0], turn: [0, 45, 0], size: [0.95, 0.05, 0.11], color: "#7a5632", joint: body}
    clips:
      walk:
        period: 1.6
        joints:
          body:
            turn: [[13, 8, -4], [-13, -8, -4], [13, 8, -4]]
            move: [[0, 0.09, 0], [0, 0.02, 0], [0, 0.09, 0], [0, 0.02, 0], [0, 0.09, 0]]
      hop:
        joints:
          body:
            turn: [[0, 0, 0], [0, 0, 14], [0, 0, -4], [0, 0, -16], [0, 0, 0]]
            move: [[0, 0, 0], [0, 0.6, 0], [0, 0.85, 0], [0, 0.55, 0], [0, 0, 0]]
            scale: [[1.2, 0.7, 1.2], [0.88, 1.25, 0.88], [1, 1, 1], [0.92, 1.12, 0.92], [1.25, 0.7, 1.25]]
      slam:
        joints:
          body:
            turn: [[0, 0, 0], [0, 0, 28], [0, 0, -22], [0, 0, -4], [0, 0, 0]]
            move: [[0, 0, 0], [-0.1, 0.6, 0], [0.55, 0.15, 0], [0.4, 0.02, 0], [0, 0, 0]]
            scale: [[1.1, 0.85, 1.1], [0.9, 1.2, 0.9], [1.25, 0.7, 1.25], [1, 1.05, 1], [1, 1, 1]]
      stagger:
        joints:
          body: {turn: [[0, 0, 16], [10, 0, -10], [-6, 0, 5], [0, 0, 0]], move: [[0, 0.12, 0], [0, 0, 0]]}

rigs:
  crate:
    sockets:
      head: {bone: body, position: [0, 0.78, 0]}
    fallbacks: {roll: hop, swing: slam}
