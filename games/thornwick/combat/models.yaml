# Each has its grip at the origin, and points along +x. Blades lie flat, so that they show from above.
models:
  bodkin:
    parts:
      pommel: {shape: gem, position: [-0.1, 0, 0], size: [0.08, 0.08, 0.08], glow: 0.2, color: "#c8a050"}
      grip: {shape: cylinder, position: [-0.08, 0, 0], turn: [0, 0, -90], size: [0.05, 0.15, 0.05], sides: 6, color: "#e4d8bc"}
      guard: {shape: box, position: [0.08, -0.02, 0], size: [0.03, 0.04, 0.17], glow: 0.15, color: "#c8a050"}
      blade: {shape: cone, position: [0.09, 0, 0], turn: [0, 0, -90], size: [0.04, 0.42, 0.08], sides: 4, glow: 0.3, color: "#b8c4d0", tip_color: "#f0f6ff"}

  sabre:
    parts:
      pommel: {shape: sphere, position: [-0.11, 0, 0], size: [0.07, 0.07, 0.07], color: "#c8a050"}
      grip: {shape: cylinder, position: [-0.09, 0, 0], turn: [0, 0, -90], size: [0.05, 0.17, 0.05], sides: 6, color: "#30241c"}
      guard: {shape: box, position: [0.09, -0.03, 0], size: [0.04, 0.06, 0.24], glow: 0.15, color: "#c8a050"}
      bow: {shape: box, position: [0, -0.015, -0.1], turn: [0, 14, 0], size: [0.22, 0.03, 0.03], glow: 0.15, color: "#c8a050"}
      tassel: {shape: cone, position: [-0.14, -0.16, 0], size: [0.07, 0.15, 0.07], sides: 5, glow: 0.15, color: "#b8402f"}
      blade: {shape: cylinder, position: [0.1, 0, 0], turn: [90, 90, 0], size: [0.11, 0.86, 0.03], taper: 0.3, bend: 22, sides: 4, segments: 4, glow: 0.28, color: "#c4ceda", tip_color: "#f0f6ff"}

  felling_axe:
    parts:
      haft: {shape: cylinder, position: [-0.18, 0, 0], turn: [0, 0, -90], size: [0.06, 1.02, 0.06], sides: 6, glow: 0.08, color: "#a07848"}
      poll: {shape: box, position: [0.72, -0.045, 0.03], size: [0.14, 0.09, 0.16], glow: 0.12, color: "#6a7078"}
      bit: {shape: box, position: [0.72, 0, -0.04], turn: [-90, 0, 0], size: [0.14, 0.24, 0.03], taper: 2.1, glow: 0.25, color: "#7a828c", tip_color: "#e4ecf4"}

  boar_spear:
    parts:
      shaft: {shape: cylinder, position: [-0.6, 0, 0], turn: [0, 0, -90], size: [0.055, 1.85, 0.055], sides: 6, glow: 0.08, color: "#96703f"}
      binding: {shape: cylinder, position: [1.02, 0, 0], turn: [0, 0, -90], size: [0.08, 0.16, 0.08], sides: 6, glow: 0.1, color: "#8a2a28"}
      crossbar: {shape: box, position: [1.22, -0.02, 0], size: [0.04, 0.04, 0.34], glow: 0.15, color: "#7a828c"}
      head: {shape: gem, position: [1.47, 0, 0], turn: [0, 0, -90], size: [0.05, 0.52, 0.18], sides: 4, glow: 0.3, color: "#d4dce6"}

  bell_clapper:
    parts:
      eye: {shape: cylinder, position: [-0.2, -0.025, 0], size: [0.17, 0.05, 0.17], sides: 8, color: "#4c5450"}
      wrap: {shape: cylinder, position: [-0.12, 0, 0], turn: [0, 0, -90], size: [0.085, 0.3, 0.085], sides: 6, color: "#b09868"}
      shank: {shape: cylinder, position: [0.16, 0, 0], turn: [0, 0, -90], size: [0.07, 0.6, 0.07], taper: 1.7, sides: 6, glow: 0.12, color: "#4c5450", tip_color: "#58907c"}
      ball: {shape: sphere, position: [0.86, 0, 0], size: [0.36, 0.34, 0.34], segments: 2, mottle: 0.08, glow: 0.18, color: "#b08848"}
      flight: {shape: cylinder, position: [1, 0, 0], turn: [0, 0, -90], size: [0.09, 0.17, 0.09], taper: 1.6, sides: 6, glow: 0.12, color: "#58907c"}

  scythe:
    parts:
      snath: {shape: cylinder, position: [-0.4, 0, 0], turn: [0, 0, -90], size: [0.055, 1.65, 0.055], sides: 6, glow: 0.08, color: "#7c6c58"}
      nib: {shape: cylinder, position: [0.4, 0, 0], size: [0.045, 0.17, 0.045], sides: 5, color: "#5a4a38"}
      ferrule: {shape: box, position: [1.22, -0.04, 0], size: [0.1, 0.08, 0.1], color: "#4c5058"}
      blade: {shape: cylinder, position: [1.22, 0, 0], turn: [-90, 0, 0], size: [0.19, 0.9, 0.03], taper: 0.08, bend: -55, sides: 4, segments: 5, glow: 0.28, color: "#98a4b0", tip_color: "#f0f6ff"}

  poker:
    parts:
      knob: {shape: sphere, position: [-0.1, 0, 0], size: [0.1, 0.09, 0.09], glow: 0.15, color: "#c8a050"}
      grip: {shape: cylinder, position: [-0.08, 0, 0], turn: [0, 0, -90], size: [0.055, 0.18, 0.055], sides: 6, color: "#c8a050"}
      rod: {shape: cylinder, position: [0.1, 0, 0], turn: [0, 0, -90], size: [0.04, 0.55, 0.04], sides: 5, glow: 0.3, color: "#48484c", tip_color: "#a03018"}
      tip: {shape: cone, position: [0.64, 0, 0], turn: [0, 0, -90], size: [0.07, 0.22, 0.07], sides: 5, glow: 4, color: "#ff5020", tip_color: "#ffc060"}
      hook: {shape: cone, position: [0.66, 0, 0], turn: [-90, 0, 0], size: [0.05, 0.16, 0.05], bend: -70, sides: 4, segments: 2, glow: 3, color: "#ff5020"}

  buckler:
    parts:
      rim: {shape: cylinder, position: [0.04, 0, 0], turn: [0, 0, -90], size: [0.5, 0.04, 0.5], sides: 12, glow: 0.15, color: "#c8a050"}
      face: {shape: cylinder, position: [0.07, 0, 0], turn: [0, 0, -90], size: [0.43, 0.05, 0.43], taper: 0.6, sides: 12, glow: 0.15, color: "#34486c"}
      boss: {shape: sphere, position: [0.12, 0, 0], size: [0.14, 0.17, 0.17], glow: 0.25, color: "#d4dce6"}

  coffin_lid:
    parts:
      foot: {shape: box, position: [0.1, -0.62, 0], size: [0.05, 0.85, 0.34], taper: 1.75, mottle: 0.06, glow: 0.08, color: "#6a4a2c"}
      head: {shape: box, position: [0.1, 0.23, 0], size: [0.0875, 0.34, 0.595], taper: 0.6, mottle: 0.06, glow: 0.08, color: "#74522f"}
      upright: {shape: box, position: [0.15, -0.2, 0], size: [0.02, 0.6, 0.06], glow: 0.25, color: "#c8c0a8"}
      arms: {shape: box, position: [0.15, 0.18, 0], size: [0.02, 0.06, 0.3], glow: 0.25, color: "#c8c0a8"}

  mourning_ring:
    parts:
      band: {shape: box, size: [0.02, 0.035, 0.05], glow: 0.7, color: "#e0b858", copies: {count: 10, radius: 0.065}}
      bezel: {shape: sphere, position: [0.08, 0.02, 0], size: [0.04, 0.075, 0.075], glow: 0.7, color: "#e0b858"}
      jet: {shape: gem, position: [0.1, 0.02, 0], turn: [0, 0, -90], size: [0.06, 0.06, 0.06], sides: 6, glow: 0.3, color: "#382848"}
