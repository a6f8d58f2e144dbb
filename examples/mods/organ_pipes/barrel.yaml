# A gun part is an item that is made for one of a gun's slots, and says what it does to a shot.
presets:
  organ_barrel:
    extends: item
    systems:
      item:
        title: Organ pipes
        description: Three shots in a minor chord. Whatever lives through it does not stay for the hymn.
        slots: [barrel]
        weight: 1.4
      body: {model: organ_barrel}
      gun_part:
        add: {pellets: 2}
        scale: {damage: 0.4, spread: 0.5, noise: 3}
        effect: afraid
      flash: {model: wide_flash, color: "#c8a0ff"}

models:
  organ_barrel:
    parts:
      middle: {shape: cylinder, turn: [0, 0, -90], size: [0.06, 0.42, 0.06], color: "#d8dce8"}
      outer: {shape: cylinder, position: [0, 0, 0.06], turn: [0, 0, -90], size: [0.055, 0.32, 0.055], mirror: true, color: "#b0b6c8"}
      yoke: {shape: box, position: [0.08, -0.04, 0], size: [0.05, 0.08, 0.2], color: "#d0a040"}
