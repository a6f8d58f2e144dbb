# Stairs.
models:
  # Nothing shows below the ground, so the steps lie flat, and narrow and darken as if they sank.
  stairs_down:
    parts:
      wisp: {shape: gem, position: [-0.9, 0.7, 0], size: [0.12, 0.2, 0.12], glow: 5, color: "#58d0c0"}
      pit: {shape: box, size: [2.9, 0.02, 1.7], mottle: 0, color: "#030406"}
      step_1: {shape: box, position: [1.28, 0, 0], size: [0.44, 0.1, 1.6], color: "#a0a0a0"}
      step_2: {shape: box, position: [0.8, 0, 0], size: [0.38, 0.08, 1.5], color: "#7c7e80"}
      step_3: {shape: box, position: [0.37, 0, 0], size: [0.33, 0.07, 1.38], color: "#5a5e62"}
      step_4: {shape: box, position: [-0.02, 0, 0], size: [0.29, 0.06, 1.26], color: "#3e4448"}
      step_5: {shape: box, position: [-0.37, 0, 0], size: [0.25, 0.05, 1.14], color: "#282e32"}
      step_6: {shape: box, position: [-0.68, 0, 0], size: [0.21, 0.04, 1.02], color: "#161c20"}
      kerbs: {shape: box, position: [0, 0, 0.9], size: [3, 0.34, 0.2], mirror: true, color: "#5c5e64", tip_color: "#8c8e92"}
      back_kerb: {shape: box, position: [-1.4, 0, 0], size: [0.2, 0.34, 1.6], color: "#5c5e64", tip_color: "#8c8e92"}
      newels: {shape: box, position: [1.36, 0, 0.88], size: [0.3, 0.85, 0.3], taper: 0.8, mirror: true, color: "#84868a"}
      lamps: {shape: gem, position: [1.36, 1.02, 0.88], size: [0.22, 0.36, 0.22], mirror: true, glow: 3, color: "#58d0c0"}

  stairs_up:
    parts:
      step_1: {shape: box, position: [0.7, 0, 0], size: [1.6, 0.08, 1.6], color: "#74767a"}
      step_2: {shape: box, position: [0.5, 0, 0], size: [0.4, 0.26, 1.6], color: "#4c4e54", tip_color: "#808286"}
      step_3: {shape: box, position: [0.1, 0, 0], size: [0.4, 0.52, 1.6], color: "#34363c", tip_color: "#8c8e92"}
      step_4: {shape: box, position: [-0.3, 0, 0], size: [0.4, 0.78, 1.6], color: "#34363c", tip_color: "#989aa0"}
      step_5: {shape: box, position: [-0.7, 0, 0], size: [0.4, 1.04, 1.6], color: "#34363c", tip_color: "#a4a8b0"}
      landing: {shape: box, position: [-1.2, 0, 0], size: [0.6, 1.3, 1.6], color: "#34363c", tip_color: "#b0b6c4"}
      rails: {shape: box, position: [1.3, 0.7, 0.9], turn: [0, 0, 61], size: [0.1, 2.9, 0.12], mirror: true, color: "#74502f"}
      balusters: {shape: box, position: [0, 0, 0.9], size: [0.1, 1.42, 0.1], mirror: true, color: "#523822"}
      newels: {shape: box, position: [1.36, 0, 0.88], size: [0.26, 0.9, 0.26], taper: 0.8, mirror: true, color: "#84868a"}
      lamps: {shape: gem, position: [1.36, 1.06, 0.88], size: [0.2, 0.32, 0.2], mirror: true, glow: 3, color: "#9cc0ff"}
      piers: {shape: box, position: [-1.35, 0, 0.88], size: [0.3, 2.3, 0.26], mirror: true, color: "#5c5e64", tip_color: "#94969a"}
      keystone: {shape: gem, position: [-1.2, 2.75, 0], size: [0.24, 0.44, 0.24], glow: 5, color: "#9cc0ff"}
      arch: {shape: box, position: [-1.35, 2.3, -0.88], turn: [0, -90, 0], size: [0.26, 2.76, 0.3], segments: 6, bend: 180, color: "#94969a"}
