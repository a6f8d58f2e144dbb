# Guns are a size larger than life, to be read from the camera. The grip is at the origin, and +x is forward.
models:
  flintlock:
    parts:
      grip: {shape: box, position: [-0.05, -0.11, 0], turn: [0, 0, -22], size: [0.075, 0.19, 0.06], taper: 0.85, color: "#8a5230"}
      pommel: {shape: sphere, position: [-0.055, -0.115, 0], size: [0.09, 0.09, 0.09], color: "#d0a040"}
      body: {shape: box, position: [0.08, 0.04, 0], size: [0.26, 0.075, 0.065], color: "#8a5230"}
      lock: {shape: box, position: [0.05, 0.055, 0], size: [0.13, 0.05, 0.078], color: "#aab2c0"}
      cock: {shape: box, position: [-0.02, 0.1, 0], turn: [0, 0, 25], size: [0.02, 0.07, 0.025], color: "#565c68"}
      breech: {shape: cylinder, position: [0.11, 0.1, 0], turn: [0, 0, -90], size: [0.06, 0.11, 0.06], sides: 6, color: "#565c68"}
  carbine:
    parts:
      grip: {shape: box, position: [-0.05, -0.09, 0], turn: [0, 0, -25], size: [0.08, 0.17, 0.06], color: "#5e3822"}
      receiver: {shape: box, position: [0.08, 0.035, 0], size: [0.28, 0.1, 0.075], color: "#565c68"}
      plate: {shape: box, position: [0.08, 0.055, 0], size: [0.16, 0.06, 0.084], color: "#aab2c0"}
      forestock: {shape: box, position: [0.36, 0.03, 0], size: [0.28, 0.06, 0.07], color: "#5e3822"}
      breech: {shape: cylinder, position: [0.2, 0.105, 0], turn: [0, 0, -90], size: [0.06, 0.2, 0.06], sides: 6, color: "#565c68"}
      band: {shape: box, position: [0.38, 0.025, 0], size: [0.03, 0.115, 0.08], color: "#d0a040"}
      bolt: {shape: cylinder, position: [0, 0.12, 0.03], turn: [90, 0, 0], size: [0.025, 0.07, 0.025], sides: 5, color: "#aab2c0"}
  repeater:
    parts:
      grip: {shape: box, position: [-0.03, -0.11, 0], turn: [0, 0, -15], size: [0.07, 0.17, 0.06], color: "#2c2a30"}
      boiler: {shape: cylinder, position: [-0.06, 0.095, 0], turn: [0, 0, -90], size: [0.12, 0.32, 0.12], sides: 8, color: "#d0a040"}
      hoops: {shape: cylinder, position: [0, 0.095, 0], turn: [0, 0, -90], size: [0.135, 0.025, 0.135], sides: 8, color: "#c0683c"}
      collar: {shape: cylinder, position: [0.23, 0.095, 0], turn: [0, 0, -90], size: [0.135, 0.04, 0.135], sides: 8, color: "#c0683c"}
      dial: {shape: cylinder, position: [0.12, 0.095, -0.0675], turn: [90, 0, 0], size: [0.07, 0.135, 0.07], sides: 8, color: "#e4dcc0"}
      valve: {shape: cylinder, position: [-0.03, 0.14, 0], size: [0.03, 0.06, 0.03], sides: 5, color: "#c0683c"}
  lead_balls:
    parts:
      pouch: {shape: sphere, position: [0, 0.08, 0], size: [0.22, 0.18, 0.22], rough: 0.1, color: "#8a6a44"}
      neck: {shape: cylinder, position: [0, 0.15, 0], size: [0.1, 0.06, 0.1], sides: 6, jag: 0.3, color: "#a88858"}
      spilt: {shape: sphere, position: [0.15, 0.03, 0], size: [0.06, 0.06, 0.06], copies: {count: 3, radius: 0.05}, color: "#aab2c0"}
  cartridges:
    parts:
      carton: {shape: box, position: [0, 0, 0], size: [0.22, 0.08, 0.18], color: "#8c342c"}
      cases: {shape: cylinder, position: [0, 0.08, 0], size: [0.045, 0.08, 0.045], sides: 6, copies: {count: 6, radius: 0.06}, color: "#d0a040"}
      tips: {shape: cone, position: [0, 0.16, 0], size: [0.045, 0.04, 0.045], sides: 6, copies: {count: 6, radius: 0.06}, color: "#aab2c0"}

  # In flight.
  tracer:
    parts:
      head: {shape: gem, position: [0, 0, 0], size: [0.16, 0.09, 0.09], sides: 4, glow: 3, color: "#fff0c0"}
      tail: {shape: cone, position: [0, 0, 0], turn: [0, 0, 90], size: [0.07, 0.8, 0.07], sides: 4, glow: 2, shadow: false, color: "#ffc060"}
  cinder_tracer:
    extends: tracer
    parts:
      head: {size: [0.3, 0.24, 0.24], color: "#ffb040"}
      tail: {size: [0.2, 0.7, 0.2], color: "#ff5a1c"}
  frost_tracer:
    extends: tracer
    parts:
      head: {color: "#e8faff"}
      tail: {color: "#70c8ff"}

  # Flashes are drawn from a barrel's origin, so each length has its own.
  short_flash:
    parts:
      flame: {shape: cone, position: [0.3, 0, 0], turn: [0, 0, -90], size: [0.2, 0.42, 0.2], sides: 8, jag: 0.6, glow: 4, shadow: false, tip_color: "#ff8a30", color: "#ffe6a0"}
  long_flash:
    extends: short_flash
    parts:
      flame: {position: [0.58, 0, 0], size: [0.15, 0.55, 0.15]}
  wide_flash:
    extends: short_flash
    parts:
      flame: {position: [0.34, 0, 0], size: [0.45, 0.5, 0.45]}

rigs:
  flintlock:
    sockets:
      barrel: {position: [0.21, 0.1, 0]}
      trigger: {position: [0.055, 0.04, 0]}
      magazine: {position: [0.16, 0.04, 0]}
      sight: {position: [0.1, 0.115, 0]}
      stock: {position: [-0.05, 0.06, 0]}
  carbine:
    sockets:
      barrel: {position: [0.4, 0.105, 0]}
      trigger: {position: [0.055, 0.035, 0]}
      magazine: {position: [0.18, 0.035, 0]}
      sight: {position: [0.11, 0.135, 0]}
      stock: {position: [-0.06, 0.075, 0]}
  repeater:
    sockets:
      barrel: {position: [0.27, 0.095, 0]}
      trigger: {position: [0.06, 0.04, 0]}
      magazine: {position: [0.19, 0.04, 0]}
      sight: {position: [0.11, 0.15, 0]}
      stock: {position: [-0.06, 0.09, 0]}
