# New content. Each definition extends one of the game's, and gives only what differs.
models:
  frost_wolf:
    extends: wolf
    parts:
      flanks: {color: "#cfe6f5", tip_color: "#9cc3e0"}
      ruff: {color: "#f2fbff", tip_color: "#b5dcf5", size: {times: 1.2}}
      skull: {color: "#e6f4fc", tip_color: "#b5d6ec"}
      eyes: {color: "#7fe3ff"}
      icicles: {shape: cone, position: [0.05, 0.78, 0.07], turn: [18, 0, 24], size: [0.12, 0.4, 0.12], sides: 4, mirror: true, glow: 2, color: "#8fdcff", joint: body}

moves:
  long_leap: {extends: leap, distance: {plus: 1.5}}

presets:
  frost_wolf:
    extends: wolf
    systems:
      body: {model: frost_wolf}
      dodge: {move: long_leap}
      health: {max: {times: 2}}
      light: {color: "#7fd4ff", radius: 5, intensity: 1.4, offset: [0, 1.2, 0]}
