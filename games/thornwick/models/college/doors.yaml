# Doors. A `swing` goes from wide open backward, through shut, to wide open forward.
x-sunwise: &sunwise [[0, 88, 0], [0, 88, 0], [0, 66, 0], [0, 44, 0], [0, 22, 0], [0, 0, 0], [0, -22, 0], [0, -44, 0], [0, -66, 0], [0, -88, 0], [0, -88, 0]]
x-widdershins: &widdershins [[0, -88, 0], [0, -88, 0], [0, -66, 0], [0, -44, 0], [0, -22, 0], [0, 0, 0], [0, 22, 0], [0, 44, 0], [0, 66, 0], [0, 88, 0], [0, 88, 0]]
x-oak: &oak {shape: box, colors: ["#6c4628", "#7a5030", "#5e3c22"]}
x-iron: &iron {shape: box, color: "#30323a"}
x-brass: &brass {shape: gem, glow: 0.5, color: "#e0b050"}

models:
  # The camera looks along a wall that runs north, and cannot see into it. So a step and a hood show where its doors are.
  doorstep:
    abstract: true
    parts:
      step: {shape: box, size: [2.3, 0.035, 2.1], shadow: false, color: "#74747a"}
      mat: {shape: box, size: [1.9, 0.045, 1.5], shadow: false, color: "#34483c"}
      hood: {shape: box, position: [0, 2.84, 0], size: [0.86, 0.24, 2.4], taper: 0.92, shadow: false, color: "#7c7a78", tip_color: "#a8a49c"}
      keystone: {shape: box, position: [0, 2.8, 0], size: [0.94, 0.36, 0.34], shadow: false, color: "#b8b4a8"}

  double_door:
    extends: doorstep
    joints:
      left: {pivot: [0, 0, -0.93]}
      right: {pivot: [0, 0, 0.93]}
    parts:
      left_boards: {<<: *oak, position: [0, 0.04, -0.5], size: [0.1, 2.4, 0.98], joint: left, copies: {pattern: row, count: 4, gap: 0.04}}
      left_stile: {shape: box, position: [0, 0.04, -0.06], size: [0.14, 2.44, 0.1], color: "#46301c", joint: left}
      left_rails: {shape: box, position: [0, 0.04, -0.54], size: [0.14, 0.16, 0.9], color: "#8c6238", joint: left, copies: {pattern: row, tiers: 2, rise: 2.28}}
      left_straps: {<<: *iron, position: [0, 0.5, -0.66], size: [0.15, 0.1, 0.66], joint: left, copies: {pattern: row, tiers: 2, rise: 1.25}}
      left_spears: {<<: *iron, shape: gem, position: [0, 0.55, -0.3], size: [0.19, 0.26, 0.24], joint: left, copies: {pattern: row, tiers: 2, rise: 1.25}}
      left_knob: {<<: *brass, position: [0, 1.15, -0.18], size: [0.34, 0.16, 0.16], joint: left}
      right_boards: {<<: *oak, position: [0, 0.04, 0.5], size: [0.1, 2.4, 0.98], joint: right, copies: {pattern: row, count: 4, gap: 0.04}}
      right_stile: {shape: box, position: [0, 0.04, 0.06], size: [0.14, 2.44, 0.1], color: "#46301c", joint: right}
      right_rails: {shape: box, position: [0, 0.04, 0.54], size: [0.14, 0.16, 0.9], color: "#8c6238", joint: right, copies: {pattern: row, tiers: 2, rise: 2.28}}
      right_straps: {<<: *iron, position: [0, 0.5, 0.66], size: [0.15, 0.1, 0.66], joint: right, copies: {pattern: row, tiers: 2, rise: 1.25}}
      right_spears: {<<: *iron, shape: gem, position: [0, 0.55, 0.3], size: [0.19, 0.26, 0.24], joint: right, copies: {pattern: row, tiers: 2, rise: 1.25}}
      right_knob: {<<: *brass, position: [0, 1.15, 0.18], size: [0.34, 0.16, 0.16], joint: right}
    clips:
      swing: {joints: {left: {turn: *widdershins}, right: {turn: *sunwise}}}

  locked_door:
    extends: double_door
    joints:
      lock: {pivot: [0, 1.2, 0]}
    parts:
      left_boards: {colors: ["#54281e", "#602e22", "#48221a"]}
      left_rails: {color: "#5c606c"}
      left_straps: {position: [0, 0.5, -0.54], size: [0.15, 0.14, 0.9], color: "#5c606c", copies: {tiers: 3, rise: 1.3}}
      left_spears: {position: [0, 0.57, -0.56], size: [0.22, 0.1, 0.84], color: "#a8acb8", copies: {count: 4, gap: 0.5, tiers: 3, rise: 1.3}}
      right_boards: {colors: ["#54281e", "#602e22", "#48221a"]}
      right_rails: {color: "#5c606c"}
      right_straps: {position: [0, 0.5, 0.54], size: [0.15, 0.14, 0.9], color: "#5c606c", copies: {tiers: 3, rise: 1.3}}
      right_spears: {position: [0, 0.57, 0.56], size: [0.22, 0.1, 0.84], color: "#a8acb8", copies: {count: 4, gap: 0.5, tiers: 3, rise: 1.3}}
      mat: {color: "#742820"}
      keystone: {glow: 0.4, color: "#e0a840"}
      padlock: {shape: box, position: [0, 0.88, 0], size: [0.36, 0.42, 0.52], glow: 1.2, color: "#f09820", joint: lock}
      shackle: {shape: arch, position: [0, 1.3, 0], size: [0.28, 0.3, 0.4], sides: 6, glow: 1, color: "#ffd878", joint: lock}
      keyhole: {shape: box, position: [0, 0.97, 0], size: [0.38, 0.22, 0.09], color: "#140c08", joint: lock}
    clips:
      unlocked: {joints: {lock: {scale: [[0.01, 0.01, 0.01]]}}}

  plank_door:
    extends: doorstep
    joints:
      leaf: {pivot: [0, 0, -0.8]}
    parts:
      mat: {color: "#5c5034"}
      posts: {shape: box, position: [0, 0, 0.91], size: [0.3, 2.3, 0.2], mirror: true, color: "#40301f"}
      lintel: {shape: box, position: [0, 2.24, 0], size: [0.32, 0.26, 2], color: "#4a3824"}
      boards: {shape: box, position: [0, 0.04, 0], size: [0.09, 2.16, 1.6], colors: ["#7c6a4c", "#6e5c40", "#877352"], joint: leaf,
               copies: {pattern: row, count: 7, gap: 0.05}}
      ledges: {shape: box, position: [0, 0.3, 0], size: [0.15, 0.18, 1.54], color: "#58462e", joint: leaf, copies: {pattern: row, tiers: 2, rise: 1.45}}
      brace: {shape: box, position: [0, 0.44, -0.66], turn: [45, 0, 0], size: [0.14, 1.9, 0.16], color: "#58462e", joint: leaf}
      hinges: {<<: *iron, position: [0, 0.35, -0.5], size: [0.17, 0.08, 0.62], joint: leaf, copies: {pattern: row, tiers: 2, rise: 1.45}}
      latch: {<<: *brass, position: [0, 1.1, 0.64], size: [0.3, 0.15, 0.15], joint: leaf}
    clips:
      swing: {joints: {leaf: {turn: *widdershins}}}

  door_wreck:
    extends: doorstep
    parts:
      boards: {shape: box, position: [0, 0.05, 0], turn: [0, 30, 0], size: [0.9, 0.05, 0.2], colors: ["#4a3220", "#2c221a", "#5e3c22"],
               copies: {pattern: scatter, count: 9, radius: 0.7, rise: 0.08, vary: 0.6}}
      stumps: {shape: box, position: [0, 0, 0.88], size: [0.1, 0.9, 0.22], taper: 0.3, rough: 0.04, mirror: true, color: "#3c2a1a"}
      hinges: {<<: *iron, position: [0, 0.5, 0.8], size: [0.13, 0.09, 0.36], mirror: true}

  lockpicks:
    shade: 0.18
    parts:
      roll: {shape: box, size: [0.18, 0.03, 0.2], color: "#7c3c2c"}
      pins: {shape: box, position: [0.16, 0.02, 0], size: [0.3, 0.02, 0.16], glow: 0.8, color: "#d4dce8", copies: {pattern: row, count: 4, gap: 0.6}}
      hooks: {shape: box, position: [0.31, 0.02, 0.015], size: [0.02, 0.02, 0.17], glow: 0.8, color: "#d4dce8", copies: {pattern: row, count: 4, gap: 0.25}}
