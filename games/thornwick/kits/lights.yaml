# What the kits' candles, hearths and windows shed. The flames themselves are parts of the pieces.
presets:
  sconce_light:
    systems:
      place: {}
      light: {color: "#ffb060", radius: 5.5, intensity: 0.65, flicker: 0.25, offset: [0, 2, 0]}
  hearth_light:
    extends: sconce_light
    systems:
      light: {color: "#ff8c40", radius: 6, intensity: 1.2, flicker: 0.45, offset: [0, 0.6, 0]}
  window_light:
    extends: sconce_light
    systems:
      light: {color: "#6c94f0", radius: 4.5, intensity: 0.45, flicker: 0, offset: [0, 1.7, 0]}
  votive_light:
    extends: sconce_light
    systems:
      light: {radius: 4.5, intensity: 0.65, offset: [0, 1.2, 0]}
  grave_light:
    extends: sconce_light
    systems:
      light: {color: "#70e8b8", radius: 5, intensity: 0.6, flicker: 0.4, offset: [0, 1.9, 0]}
