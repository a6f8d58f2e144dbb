# What is painted on the ground. Higher layers cover lower ones.
models:
  ground:
    parts:
      turf: {shape: floor, size: [16, 0, 16], color: "#485c48"}
      moss: {shape: patch, size: [3.4, 0, 2.8], rough: 0.4, color: "#4f7044a0", copies: {count: 7, pattern: scatter, radius: 8, vary: 0.7}}
      soil: {shape: patch, size: [3, 0, 2.4], rough: 0.4, color: "#4d463690", copies: {count: 6, pattern: scatter, radius: 8, vary: 0.7}}
      tufts:
        shape: blade
        size: [0, 0.22, 0.06]
        turn: [0, 0, -20]
        color: "#52663f"
        tip_color: "#8aa85c"
        copies: {count: 320, pattern: scatter, radius: 9, vary: 0.8}

  leaf_litter:
    layer: 1
    vary: 0.1
    parts:
      mould: {shape: patch, size: [4.8, 0, 4.4], rough: 0.4, color: "#6b5234c0"}
      brown:
        shape: blade
        position: [0, 0.02, 0]
        turn: [0, 0, -72]
        size: [0, 0.22, 0.15]
        segments: 2
        color: "#9a6430"
        copies: {count: 24, pattern: scatter, radius: 2, vary: 0.6}
      yellow:
        shape: blade
        position: [0, 0.02, 0]
        turn: [0, 0, -72]
        size: [0, 0.19, 0.14]
        segments: 2
        color: "#b8943e"
        copies: {count: 14, pattern: scatter, radius: 2, vary: 0.6}

  needle_litter:
    layer: 1
    vary: 0.1
    parts:
      mat: {shape: patch, size: [4.8, 0, 4.4], rough: 0.4, color: "#5c4832c8"}
      needles:
        shape: blade
        position: [0, 0.02, 0]
        turn: [0, 0, -82]
        size: [0, 0.36, 0.045]
        color: "#8a6a40"
        copies: {count: 36, pattern: scatter, radius: 1.9, vary: 0.5}
      cones:
        shape: gem
        position: [0, 0.05, 0]
        turn: [0, 0, 90]
        size: [0.1, 0.2, 0.1]
        sides: 4
        color: "#6e4c30"
        copies: {count: 4, pattern: scatter, radius: 1.6, vary: 0.5}

  path_patch:
    layer: 2
    vary: 0.05
    parts:
      earth: {shape: patch, size: [3.7, 0, 3.7], rough: 0.3, color: "#84704fe8"}
      pebbles:
        shape: gem
        position: [0, 0.01, 0]
        size: [0.2, 0.11, 0.15]
        sides: 5
        rough: 0.2
        color: "#8f8c84"
        copies: {count: 4, pattern: scatter, radius: 1.35, vary: 0.9}
