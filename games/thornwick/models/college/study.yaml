# What the college studied with.
models:
  # Its books go right through, so it is full from either side.
  bookcase:
    vary: 0.04
    parts:
      gloom: {shape: patch, size: [1.4, 0, 2.8], color: "#00000070"}
      plinth: {shape: box, size: [0.6, 0.16, 2], color: "#48301e"}
      ends: {shape: box, position: [0, 0.16, 0.96], size: [0.6, 1.9, 0.08], mirror: true, color: "#5c3c24"}
      divider: {shape: box, position: [0, 0.16, 0], size: [0.2, 1.9, 1.84], color: "#241810"}
      shelves: {shape: box, position: [0, 0.59, 0], size: [0.59, 0.05, 1.86], color: "#74502f", copies: {tiers: 3, rise: 0.96}}
      books:
        shape: box
        position: [0, 0.16, 0]
        size: [0.58, 0.4, 1.84]
        shadow: false
        colors: ["#7a2c2c", "#2f4e72", "#3c6242", "#9a7638", "#5a3658", "#b8a47c", "#6a4226", "#2c5c60"]
        copies: {pattern: row, count: 12, tiers: 4, rise: 1.44, vary: 0.6, gap: 0.08}
      cornice: {shape: box, position: [0, 2.04, 0], size: [0.6, 0.1, 2], taper: 1.06, color: "#5c3c24"}
      strays: {shape: box, position: [0, 2.14, 0.45], size: [0.3, 0.07, 0.38], color: "#7a2c2c", copies: {count: 2, pattern: spiral, rise: 0.07}}
      scroll: {shape: cylinder, position: [0, 2.19, -0.7], turn: [90, 15, 0], size: [0.1, 0.5, 0.1], color: "#d4c8a4"}

  book_pile:
    shade: 0.55
    vary: 0.15
    parts:
      red: {shape: box, size: [0.42, 0.08, 0.3], color: "#7a2c2c", copies: {count: 3, pattern: spiral, radius: 0.02, rise: 0.4, shrink: 0.8}}
      pages: {shape: box, position: [0, 0.08, 0], size: [0.38, 0.04, 0.28], color: "#d4c8a4", copies: {count: 2, pattern: spiral, rise: 0.2}}
      blue: {shape: box, position: [0, 0.12, 0], turn: [0, 25, 0], size: [0.42, 0.08, 0.3], color: "#2f4e72", copies: {count: 2, pattern: spiral, rise: 0.2}}
      fallen: {shape: box, size: [0.34, 0.07, 0.25], color: "#3c6242", copies: {count: 2, pattern: spiral, radius: 0.42}}
      loose_leaves: {shape: box, position: [0, 0.01, 0], turn: [0, 40, 0], size: [0.28, 0.005, 0.2], color: "#ded2b0", copies: {count: 3, radius: 0.55}}

  lectern:
    shade: 0.55
    parts:
      foot: {shape: cylinder, size: [0.7, 0.14, 0.7], taper: 0.7, color: "#48301e"}
      stem: {shape: cylinder, position: [0, 0.14, 0], size: [0.22, 0.92, 0.22], taper: 0.6, color: "#5c3c24"}
      slope: {shape: box, position: [0, 1.03, 0], turn: [0, 0, -24], size: [0.54, 0.05, 0.72], color: "#74502f"}
      cover: {shape: box, position: [0.02, 1.08, 0], turn: [0, 0, -24], size: [0.44, 0.02, 0.64], color: "#7a2c2c"}
      pages: {shape: box, position: [0.03, 1.1, 0.15], turn: [7, 0, -24], size: [0.39, 0.045, 0.28], mirror: true, glow: 0.2, color: "#e8dcb8"}
      ribbon: {shape: box, position: [0.26, 0.8, 0.04], size: [0.01, 0.24, 0.05], color: "#c03830"}

  globe:
    shade: 0.7
    joints: {world: {pivot: [0, 1, 0]}}
    parts:
      foot: {shape: cylinder, size: [0.8, 0.1, 0.8], taper: 0.8, sides: 8, color: "#48301e"}
      legs: {shape: cylinder, position: [0, 0.1, 0], turn: [0, 0, -14], size: [0.08, 0.88, 0.08], sides: 4, color: "#5c3c24", copies: {count: 3, radius: 0.24}}
      horizon: {shape: cylinder, position: [0, 0.94, 0], size: [1, 0.04, 1], sides: 12, color: "#b89448"}
      seas: {shape: sphere, position: [0, 1, 0], size: [0.8, 0.8, 0.8], segments: 2, color: "#33688a", joint: world}
      lands: {shape: sphere, position: [0, 1.03, 0], size: [0.44, 0.42, 0.5], rough: 0.25, color: "#a8a060", joint: world, copies: {count: 4, pattern: spiral, radius: 0.21, rise: 0.22, shrink: 0.7}}
      meridian: {shape: box, position: [0, 0.98, -0.46], turn: [0, -90, 0], size: [0.04, 1.45, 0.05], segments: 7, bend: 180, color: "#d0a850"}
    clips:
      idle: {period: 9, joints: {world: {turn: [[0, -25, 0], [0, 25, 0], [0, -25, 0]]}}}

  workbench:
    parts:
      gloom: {shape: patch, size: [1.6, 0, 3], color: "#00000060"}
      top: {shape: box, position: [0, 0.8, 0], size: [0.9, 0.12, 2.2], color: "#86683f"}
      legs: {shape: box, position: [0, 0, 0.95], size: [0.12, 0.8, 0.12], mirror: true, color: "#523822", copies: {count: 2, radius: 0.34}}
      shelf: {shape: box, position: [0, 0.2, 0], size: [0.7, 0.05, 1.9], color: "#523822"}
      crocks: {shape: cylinder, position: [0.1, 0.25, -0.4], size: [0.24, 0.3, 0.24], taper: 0.7, color: "#96684a", copies: {count: 2, pattern: spiral, radius: 0.18}}
      retort: {shape: sphere, position: [-0.08, 1.12, -0.6], size: [0.38, 0.38, 0.38], glow: 1.2, color: "#48c878"}
      spout: {shape: cylinder, position: [-0.08, 1.26, -0.6], turn: [0, -90, 0], size: [0.1, 0.75, 0.1], taper: 0.35, sides: 4, segments: 4, bend: 135, glow: 0.3, color: "#a4d0c4"}
      flask: {shape: cone, position: [-0.08, 0.92, -0.02], size: [0.24, 0.36, 0.24], glow: 1.2, color: "#b05ce0", tip_color: "#c4d4dc"}
      phials: {shape: cylinder, position: [-0.18, 0.92, 0.75], size: [0.08, 0.22, 0.08], sides: 5, glow: 0.7, color: "#e08c38", tip_color: "#c4d4dc", copies: {count: 4, pattern: spiral, radius: 0.15, shrink: 0.7}}
      notes: {shape: box, position: [0.22, 0.92, 0.3], turn: [0, 12, 0], size: [0.3, 0.01, 0.4], color: "#ded2b0"}
      skull: {shape: sphere, position: [0.2, 1.01, 0.84], size: [0.22, 0.19, 0.18], color: "#d4ccb4"}

  # Parts are opaque, so the thing inside presses out against the glass.
  specimen_jar:
    shade: 0.7
    layer: 3
    joints: {thing: {pivot: [0, 1, 0]}}
    parts:
      gleam: {shape: patch, size: [2, 0, 2], color: "#58c88030"}
      stand: {shape: cylinder, size: [0.9, 0.42, 0.9], taper: 0.88, sides: 8, color: "#44424a"}
      brine: {shape: cylinder, position: [0, 0.42, 0], size: [0.66, 1, 0.66], sides: 8, glow: 0.9, color: "#2c8858", tip_color: "#84e0a0"}
      lid: {shape: cylinder, position: [0, 1.42, 0], size: [0.74, 0.14, 0.74], taper: 0.6, sides: 8, color: "#94783c"}
      finial: {shape: gem, position: [0, 1.6, 0], size: [0.14, 0.18, 0.14], color: "#b89448"}
      head: {shape: sphere, position: [0, 1.1, 0], size: [0.36, 0.32, 0.3], color: "#28442c", joint: thing, copies: {count: 2, radius: 0.19}}
      eye: {shape: gem, position: [0, 1.13, 0], size: [0.06, 0.1, 0.12], sides: 4, glow: 4, color: "#f0f080", joint: thing, copies: {count: 2, radius: 0.36}}
      feelers: {shape: cone, position: [0, 1, 0], turn: [180, 0, 0], size: [0.08, 0.46, 0.1], sides: 4, color: "#28442c", joint: thing, copies: {count: 7, radius: 0.315}}
    clips:
      idle: {period: 5, joints: {thing: {move: [[0, -0.04, 0], [0, 0.06, 0], [0, -0.04, 0]], turn: [[0, -30, 0], [0, 30, 0], [0, -30, 0]]}}}
