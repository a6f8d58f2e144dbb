# Stones, and what people have left in the wood.
models:
  rock:
    shade: 0.8
    vary: 0.2
    parts:
      stone: {shape: sphere, position: [0, 0.16, 0], turn: [10, 0, 20], size: [1, 0.68, 0.85], rough: 0.24, color: "#5f6264", tip_color: "#96989a"}
      chips:
        shape: gem
        position: [0, 0.03, 0]
        size: [0.3, 0.24, 0.24]
        sides: 5
        rough: 0.25
        color: "#808284"
        copies: {count: 3, pattern: spiral, radius: 0.62, vary: 0.6}

  boulder:
    extends: rock
    shade: 1.8
    vary: 0.14
    parts:
      stone: {position: [0, 0.5, 0], turn: [0, 0, 6], size: [2.2, 1.7, 2], segments: 2, rough: 0.14, mottle: 0.14}
      moss: {shape: sphere, position: [-0.12, 1.03, 0.1], size: [1.6, 0.8, 1.45], segments: 2, rough: 0.12, mottle: 0.16, color: "#465f34", tip_color: "#648442"}
      chips: {size: [0.6, 0.55, 0.5], copies: {count: 4, radius: 1.1}}

  standing_stone:
    shade: 1.1
    vary: 0.15
    parts:
      stone: {shape: box, position: [0, -0.2, 0], turn: [3, 0, -4], size: [0.7, 2.4, 1.05], taper: 0.62, segments: 3, rough: 0.11, color: "#565e58", tip_color: "#a2a4a6"}
      rune: {shape: gem, position: [0.1, 1.3, 0], size: [0.95, 0.7, 0.3], sides: 4, glow: 1.6, color: "#62d6e8"}
      foot:
        shape: gem
        position: [0, 0.04, 0]
        size: [0.45, 0.35, 0.36]
        sides: 5
        rough: 0.25
        color: "#6c7468"
        copies: {count: 5, radius: 0.55, vary: 0.6}

  cairn:
    shade: 1.3
    parts:
      foot:
        shape: sphere
        position: [0, 0.14, 0]
        size: [0.6, 0.46, 0.56]
        rough: 0.2
        color: "#5c6658"
        tip_color: "#8c8e8c"
        copies: {count: 7, radius: 0.5, vary: 0.3}
      stack:
        shape: sphere
        position: [0, 0.46, 0]
        size: [1, 0.46, 0.88]
        rough: 0.14
        color: "#707274"
        tip_color: "#b0b0ac"
        copies: {count: 5, pattern: spiral, radius: 0.04, rise: 0.98, shrink: 0.42, vary: 0.2}

  lamp_post:
    shade: 0.6
    parts:
      foot: {shape: sphere, position: [0, 0.06, 0], size: [0.55, 0.4, 0.55], rough: 0.2, color: "#77797a"}
      post: {shape: box, size: [0.16, 2.15, 0.16], taper: 0.8, color: "#5e4630"}
      arm: {shape: box, position: [0.26, 2, 0], size: [0.8, 0.09, 0.09], color: "#5e4630"}
      brace: {shape: box, position: [0, 1.66, 0], turn: [0, 0, -42], size: [0.06, 0.48, 0.06], color: "#523c2a"}
      roof: {shape: cone, position: [0.55, 1.84, 0], size: [0.36, 0.17, 0.36], color: "#34302e", joint: lamp}
      glass: {shape: cylinder, position: [0.55, 1.56, 0], size: [0.18, 0.28, 0.18], taper: 1.4, glow: 6, color: "#ffc270", joint: lamp}
    joints:
      lamp: {pivot: [0.55, 2, 0]}
    clips:
      idle: {period: 2.8, joints: {lamp: {turn: [[5, 0, 0], [0, 0, 3], [-5, 0, 0], [0, 0, -3], [5, 0, 0]]}}}

  signpost:
    shade: 0.6
    parts:
      foot: {shape: sphere, position: [0, 0.06, 0], size: [0.5, 0.34, 0.5], rough: 0.2, color: "#77797a"}
      post: {shape: box, turn: [3, 0, 0], size: [0.14, 2.1, 0.14], color: "#5e4630"}
      high_arm: {shape: box, position: [-0.2, 1.85, 0.17], turn: [0, 0, -86], size: [0.26, 0.95, 0.06], taper: 0.55, color: "#b09c74"}
      low_arm: {shape: box, position: [0.07, 1.5, -0.1], turn: [0, -105, -97], size: [0.26, 0.95, 0.06], taper: 0.55, color: "#a08c68"}

  campfire:
    layer: 3
    parts:
      ash: {shape: patch, size: [2.2, 0, 2.2], rough: 0.25, color: "#26221fe0"}
      ring:
        shape: sphere
        position: [0, 0.07, 0]
        size: [0.3, 0.28, 0.4]
        rough: 0.25
        color: "#6e6c6a"
        copies: {count: 9, radius: 0.62, vary: 0.3}
      wood:
        shape: cylinder
        turn: [0, 0, 55]
        size: [0.14, 0.6, 0.14]
        sides: 4
        color: "#4a3524"
        tip_color: "#1c1512"
        copies: {count: 5, radius: 0.48, vary: 0.2}
      heart: {emits: bonfire, shape: cone, position: [0, 0.12, 0], size: [0.4, 0.85, 0.4], sides: 5, glow: 4, sway: 0.06, color: "#ffd070", tip_color: "#ff7a1e", joint: heart}
      tongues:
        shape: cone
        position: [0, 0.08, 0]
        size: [0.24, 0.52, 0.24]
        sides: 3
        glow: 2.5
        sway: 0.05
        color: "#ff9a30"
        tip_color: "#e83c12"
        joint: tongues
        copies: {count: 5, radius: 0.17, vary: 0.4}
    joints: {heart: {}, tongues: {}}
    clips:
      idle:
        period: 1.1
        joints:
          heart: {scale: [[1, 1, 1], [0.9, 1.2, 0.9], [1.05, 0.85, 1.05], [0.95, 1.1, 0.95], [1.1, 0.9, 1.1], [1, 1, 1]]}
          tongues: {scale: [[1, 1.2, 1], [1, 0.8, 1], [1, 1.1, 1], [1, 0.7, 1], [1, 1.3, 1], [1, 0.9, 1], [1, 1.2, 1]]}
