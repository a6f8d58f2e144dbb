# Each part's origin is where it meets the frame. Barrels reach forward from there, and stocks back; sights stand
# on it, and triggers and magazines hang from it.
models:
  iron_barrel:
    parts:
      tube: {shape: cylinder, position: [0, 0, 0], turn: [0, 0, -90], size: [0.055, 0.3, 0.055], sides: 6, color: "#565c68"}
      lip: {shape: cylinder, position: [0.27, 0, 0], turn: [0, 0, -90], size: [0.072, 0.035, 0.072], sides: 6, color: "#aab2c0"}
  rifled_barrel:
    parts:
      tube: {shape: cylinder, position: [0, 0, 0], turn: [0, 0, -90], size: [0.055, 0.58, 0.055], sides: 8, taper: 0.8, color: "#aab2c0"}
      near_band: {shape: cylinder, position: [0.14, 0, 0], turn: [0, 0, -90], size: [0.07, 0.025, 0.07], sides: 8, color: "#d0a040"}
      far_band: {shape: cylinder, position: [0.4, 0, 0], turn: [0, 0, -90], size: [0.065, 0.025, 0.065], sides: 8, color: "#d0a040"}
      ramrod: {shape: cylinder, position: [0, -0.042, 0], turn: [0, 0, -90], size: [0.018, 0.5, 0.018], sides: 4, color: "#8a5230"}
  bell_barrel:
    parts:
      tube: {shape: cylinder, position: [0, 0, 0], turn: [0, 0, -90], size: [0.07, 0.2, 0.07], sides: 8, color: "#d0a040"}
      bell: {shape: cylinder, position: [0.34, 0, 0], turn: [0, 0, 90], size: [0.2, 0.18, 0.2], sides: 10, taper: 0.32, color: "#d0a040"}
      mouth: {shape: cylinder, position: [0.335, 0, 0], turn: [0, 0, -90], size: [0.16, 0.01, 0.16], sides: 10, color: "#2c2a30"}
  hushed_barrel:
    parts:
      tube: {shape: cylinder, position: [0, 0, 0], turn: [0, 0, -90], size: [0.045, 0.36, 0.045], sides: 6, color: "#565c68"}
      felt: {shape: cylinder, position: [0.05, 0, 0], turn: [0, 0, -90], size: [0.11, 0.28, 0.11], sides: 7, rough: 0.05, color: "#3c7a50"}
      near_strap: {shape: cylinder, position: [0.09, 0, 0], turn: [0, 0, -90], size: [0.122, 0.025, 0.122], sides: 7, color: "#c8a878"}
      far_strap: {shape: cylinder, position: [0.26, 0, 0], turn: [0, 0, -90], size: [0.122, 0.025, 0.122], sides: 7, color: "#c8a878"}
  dragon_barrel:
    parts:
      neck: {shape: cylinder, position: [0, 0, 0], turn: [0, 0, -90], size: [0.085, 0.2, 0.085], sides: 6, mottle: 0.15, color: "#a03428"}
      skull: {shape: box, position: [0.17, 0.025, 0], turn: [0, 0, -78], size: [0.07, 0.17, 0.12], taper: 0.55, color: "#b8402c"}
      jaw: {shape: box, position: [0.17, -0.025, 0], turn: [0, 0, -108], size: [0.035, 0.15, 0.1], taper: 0.55, color: "#7c281e"}
      horns: {shape: cone, position: [0.19, 0.05, 0.035], turn: [15, 0, 50], size: [0.03, 0.11, 0.03], sides: 4, mirror: true, color: "#e4dcc0"}
      coal: {shape: sphere, position: [0.26, -0.005, 0], size: [0.07, 0.07, 0.07], glow: 3, color: "#ff9a30"}
  hair_trigger:
    parts:
      blade: {shape: box, position: [0, -0.065, 0], turn: [0, 0, 15], size: [0.016, 0.07, 0.02], color: "#aab2c0"}
      ribbon: {shape: blade, position: [0, -0.06, 0], turn: [0, 90, 165], size: [0.02, 0.15, 0.06], color: "#e04858"}
      guard: {shape: box, position: [0, -0.09, 0], size: [0.1, 0.014, 0.03], color: "#aab2c0"}
  set_trigger:
    parts:
      fore: {shape: box, position: [0.02, -0.065, 0], turn: [0, 0, 15], size: [0.016, 0.07, 0.02], color: "#aab2c0"}
      aft: {shape: box, position: [-0.015, -0.065, 0], turn: [0, 0, 15], size: [0.016, 0.07, 0.02], color: "#aab2c0"}
      guard: {shape: box, position: [0, -0.09, 0], size: [0.1, 0.014, 0.03], color: "#d0a040"}
      pearl: {shape: gem, position: [0, 0.035, 0.05], size: [0.09, 0.06, 0.03], sides: 4, mirror: true, glow: 0.3, color: "#f0ecff"}
  triple_trigger:
    parts:
      blade: {shape: box, position: [0, -0.065, 0], turn: [0, 0, 15], size: [0.016, 0.07, 0.02], color: "#c0683c"}
      guard: {shape: box, position: [0, -0.09, 0], size: [0.1, 0.014, 0.03], color: "#c0683c"}
      eldest: {shape: box, position: [0.04, 0.01, 0.055], turn: [12, 0, 20], size: [0.02, 0.13, 0.02], mirror: true, color: "#c0683c"}
      middle: {shape: box, position: [0, 0.01, 0.055], turn: [12, 0, 20], size: [0.02, 0.13, 0.02], mirror: true, color: "#c0683c"}
      youngest: {shape: box, position: [-0.04, 0.01, 0.055], turn: [12, 0, 20], size: [0.02, 0.13, 0.02], mirror: true, color: "#c0683c"}
  clockwork_trigger:
    parts:
      blade: {shape: box, position: [0, -0.065, 0], turn: [0, 0, 15], size: [0.016, 0.07, 0.02], color: "#d0a040"}
      guard: {shape: box, position: [0, -0.09, 0], size: [0.1, 0.014, 0.03], color: "#d0a040"}
      cog: {shape: cylinder, position: [0, 0.03, 0.055], turn: [90, 0, 0], size: [0.15, 0.02, 0.15], sides: 16, jag: 0.25, mirror: true, color: "#f0c860"}
      arbor: {shape: cylinder, position: [0, 0.03, -0.11], turn: [90, 0, 0], size: [0.025, 0.22, 0.025], sides: 5, color: "#aab2c0"}
      key: {shape: box, position: [0, -0.01, 0.115], size: [0.03, 0.08, 0.012], color: "#aab2c0"}
  revolving_magazine:
    parts:
      cylinder: {shape: cylinder, position: [-0.05, 0, 0], turn: [0, 0, -90], size: [0.14, 0.11, 0.14], sides: 12, jag: 0.2, color: "#aab2c0"}
      pin: {shape: cylinder, position: [-0.065, 0, 0], turn: [0, 0, -90], size: [0.035, 0.14, 0.035], sides: 5, color: "#d0a040"}
  drum_magazine:
    parts:
      tin: {shape: cylinder, position: [0.04, -0.11, -0.055], turn: [90, 0, 0], size: [0.24, 0.11, 0.24], sides: 12, color: "#34588c"}
      lid: {shape: cylinder, position: [0.04, -0.11, -0.0625], turn: [90, 0, 0], size: [0.15, 0.125, 0.15], sides: 12, color: "#d0a040"}
      knob: {shape: cylinder, position: [0.04, -0.11, -0.075], turn: [90, 0, 0], size: [0.04, 0.15, 0.04], sides: 6, color: "#2c2a30"}
  breech_magazine:
    parts:
      block: {shape: box, position: [0, -0.04, 0], size: [0.09, 0.05, 0.1], color: "#c0683c"}
      lever: {shape: box, position: [0.02, -0.03, 0], turn: [0, 0, -140], size: [0.02, 0.16, 0.03], color: "#aab2c0"}
      knob: {shape: sphere, position: [0.125, -0.155, 0], size: [0.05, 0.05, 0.05], color: "#c0683c"}
  reliquary_magazine:
    parts:
      casket: {shape: box, position: [0.01, -0.14, 0], size: [0.1, 0.14, 0.09], color: "#c8d4e4"}
      window: {shape: box, position: [0.01, -0.115, 0], size: [0.055, 0.085, 0.1], glow: 2, color: "#70d0ff"}
      icicle: {shape: cone, position: [0.01, -0.14, 0], turn: [0, 0, 180], size: [0.07, 0.1, 0.07], sides: 4, glow: 1, color: "#b0e8ff"}
  ring_sight:
    parts:
      pin: {shape: box, position: [0, 0, 0], size: [0.015, 0.04, 0.015], color: "#aab2c0"}
      ring: {shape: arch, position: [0, 0.04, 0], size: [0.025, 0.07, 0.07], sides: 6, color: "#f0c860"}
      seat: {shape: box, position: [0, 0.035, 0], size: [0.025, 0.012, 0.07], color: "#f0c860"}
  spyglass_sight:
    parts:
      mount: {shape: box, position: [0, 0, 0], size: [0.1, 0.04, 0.025], color: "#565c68"}
      eyepiece: {shape: cylinder, position: [-0.14, 0.07, 0], turn: [0, 0, -90], size: [0.04, 0.1, 0.04], sides: 8, color: "#d0a040"}
      tube: {shape: cylinder, position: [-0.05, 0.07, 0], turn: [0, 0, -90], size: [0.06, 0.18, 0.06], sides: 8, color: "#30406c"}
      hood: {shape: cylinder, position: [0.13, 0.07, 0], turn: [0, 0, -90], size: [0.085, 0.06, 0.085], sides: 8, color: "#d0a040"}
      lens: {shape: cylinder, position: [0.19, 0.07, 0], turn: [0, 0, -90], size: [0.065, 0.005, 0.065], sides: 8, glow: 1.5, color: "#a0e0ff"}
  hagstone_sight:
    parts:
      twine: {shape: box, position: [0, 0, 0], size: [0.04, 0.03, 0.04], color: "#c8a878"}
      stone: {shape: sphere, position: [0, 0.075, 0], size: [0.07, 0.12, 0.11], rough: 0.12, color: "#8c9484"}
      hole: {shape: cylinder, position: [-0.042, 0.08, 0], turn: [0, 0, -90], size: [0.04, 0.084, 0.04], sides: 6, glow: 2.5, color: "#ff4050"}
  walnut_stock:
    parts:
      butt: {shape: box, position: [-0.32, -0.05, 0], turn: [0, 0, -81], size: [0.16, 0.33, 0.07], taper: 0.45, color: "#a0622e"}
      plate: {shape: box, position: [-0.335, -0.052, 0], turn: [0, 0, -81], size: [0.17, 0.02, 0.078], color: "#d0a040"}
  wire_stock:
    parts:
      rib: {shape: cylinder, position: [0, 0.015, 0.015], turn: [0, 0, 90], size: [0.018, 0.28, 0.018], sides: 4, mirror: true, color: "#aab2c0"}
      strut: {shape: cylinder, position: [0, -0.01, 0], turn: [0, 0, 112], size: [0.018, 0.3, 0.018], sides: 4, color: "#aab2c0"}
      handle: {shape: cylinder, position: [-0.28, -0.14, 0], size: [0.04, 0.19, 0.04], sides: 6, segments: 3, bend: 25, color: "#7c3c78"}
  bone_stock:
    parts:
      shaft: {shape: cylinder, position: [0, 0, 0], turn: [0, 0, 98], size: [0.055, 0.3, 0.055], sides: 6, color: "#e4dcc0"}
      head: {shape: sphere, position: [-0.3, -0.005, 0], size: [0.095, 0.095, 0.095], color: "#e4dcc0"}
      knuckle: {shape: sphere, position: [-0.3, -0.08, 0], size: [0.085, 0.085, 0.085], color: "#d0c6a4"}
      binding: {shape: cylinder, position: [0, 0, 0], turn: [0, 0, 90], size: [0.07, 0.06, 0.07], sides: 6, color: "#7c281e"}
