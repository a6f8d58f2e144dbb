models:
  ember:
    parts:
      flame: {shape: cone, position: [0, 0.35, 0], size: [0.34, 0.7, 0.34], sides: 5, glow: 2, color: "#ff5a14", tip_color: "#ffd45a"}
      tongues: {shape: cone, position: [0.05, 0.18, 0.2], turn: [20, 0, 0], size: [0.2, 0.4, 0.2], sides: 4, mirror: true, glow: 1.5, color: "#e03c0c", tip_color: "#ffa23a"}

presets:
  ember:
    systems:
      place:
      body: {model: ember}
      light: {color: "#ff7a2a", radius: 3.5, intensity: 1.5, flicker: 0.5, offset: [0, 0.7, 0]}
      ember:

patches:
  adventurer:
    systems:
      firestep:
  crate:
    systems:
      volatile:
