# It lies still until someone takes it over. Then it waddles.
models:
  crate:
    shade: 0.85
    vary: 0.04
    joints:
      body: {}
      first_board: {parent: body}
      second_board: {parent: body}
      third_board: {parent: body}
      fourth_board: {parent: body}
      fifth_board: {parent: body}
    parts:
      inside: {shape: box, position: [0, 0.02, 0], size: [0.72, 0.72, 0.72], color: "#33241a", joint: body}
      planks: {shape: box, position: [0, 0.03, 0], size: [0.78, 0.16, 0.78], mottle: 0.06, color: "#9a7446", joint: body, copies: {count: 4, rise: 0.57}}
      front_posts: {shape: box, position: [0.36, 0, 0.36], size: [0.13, 0.82, 0.13], mirror: true, color: "#6a4a2c", joint: body}
      back_posts: {shape: box, position: [-0.36, 0, 0.36], size: [0.13, 0.82, 0.13], mirror: true, color: "#6a4a2c", joint: body}
      rim: {shape: box, position: [0, 0.72, 0], size: [0.11, 0.09, 0.72], color: "#7a5632", joint: body, copies: {count: 4, radius: 0.365}}
      brace: {shape: box, position: [0, 0.75, 0], turn: [0, 45, 0], size: [0.95, 0.05, 0.11], color: "#7a5632", joint: body}
      # These lie hidden inside until it bursts. They are flattened with it, so here they are thick.
      first_board: {shape: box, position: [0, 0.04, 0], size: [0.7, 0.3, 0.16], color: "#9a7446", joint: first_board}
      second_board: {shape: box, position: [0, 0.04, 0], size: [0.55, 0.35, 0.16], color: "#7a5632", joint: second_board}
      third_board: {shape: box, position: [0, 0.04, 0], size: [0.7, 0.4, 0.16], color: "#a88050", joint: third_board}
      fourth_board: {shape: box, position: [0, 0.04, 0], size: [0.4, 0.45, 0.16], color: "#6a4a2c", joint: fourth_board}
      fifth_board: {shape: box, position: [0, 0.04, 0], size: [0.7, 0.3, 0.16], color: "#9a7446", joint: fifth_board}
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
      die:
        joints:
          body: {scale: [[1, 1, 1], [1.15, 0.6, 1.15], [1, 0.12, 1], [1, 0.14, 1], [1, 0.12, 1], [1, 0.12, 1]]}
          first_board:
            turn: [[0, 0, 0], [0, 80, 0], [0, 115, 0], [0, 115, 0]]
            move: [[0, 0, 0], [0.56, 2, 0.17], [0.8, 0, 0.25], [0.8, 0, 0.25]]
          second_board:
            turn: [[0, 0, 0], [0, -105, 0], [0, -150, 0], [0, -150, 0]]
            move: [[0, 0, 0], [-0.21, 2, 0.56], [-0.3, 0, 0.8], [-0.3, 0, 0.8]]
          third_board:
            turn: [[0, 0, 0], [0, 49, 0], [0, 70, 0], [0, 70, 0]]
            move: [[0, 0, 0], [-0.56, 2, -0.14], [-0.8, 0, -0.2], [-0.8, 0, -0.2]]
          fourth_board:
            turn: [[0, 0, 0], [0, 140, 0], [0, 200, 0], [0, 200, 0]]
            move: [[0, 0, 0], [0.24, 2, -0.52], [0.35, 0, -0.75], [0.35, 0, -0.75]]
          fifth_board:
            turn: [[0, 0, 0], [0, -24, 0], [0, -35, 0], [0, -35, 0]]
            move: [[0, 0, 0], [0.07, 2.8, 0.14], [0.1, 0.8, 0.2], [0.1, 0.8, 0.2]]

rigs:
  crate:
    sockets:
      head: {bone: body, position: [0, 0.78, 0]}
    fallbacks: {roll: hop, swing: slam}
