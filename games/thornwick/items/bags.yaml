presets:
  satchel:
    extends: item
    systems:
      item:
        title: Scholar's satchel
        description: Ink-stained leather, with another name scratched out inside the flap. It is worn on the back.
        weight: 0.8
        slots: [back]
      bag: {capacity: 10}
      body: {model: satchel}
  sack:
    extends: item
    systems:
      item:
        title: Resurrectionist's sack
        description: It holds a great deal, and takes up a hand. Do not ask what it was cut to fit.
        weight: 0.6
        slots: [left_hand, right_hand]
      bag: {capacity: 30}
      body: {model: sack}

  # Bags that someone packed, and did not come back for.
  nurses_satchel:
    extends: satchel
    systems:
      item: {title: Nurse's satchel, description: It smells of camphor. The strap has been bitten through and knotted.}
      belongings: {items: [{preset: bandage, count: 2}]}
  plunder_sack:
    extends: sack
    systems:
      belongings: {items: [{preset: old_shilling, count: 14}, {preset: mourning_locket}, {preset: anatomy_skull}]}

models:
  satchel:
    shade: 0.3
    parts:
      pouch: {shape: box, position: [-0.09, -0.24, 0], size: [0.17, 0.36, 0.4], taper: 0.92, color: "#8a5630"}
      flap: {shape: box, position: [-0.1, -0.06, 0], size: [0.19, 0.19, 0.41], taper: 0.9, color: "#633a20"}
      straps: {shape: box, position: [-0.1, -0.17, 0.11], size: [0.2, 0.31, 0.045], mirror: true, color: "#3c2414"}
      buckles: {shape: box, position: [-0.2, -0.11, 0.11], size: [0.02, 0.06, 0.07], mirror: true, color: "#e0b850", glow: 0.4}
  sack:
    shade: 0.35
    parts:
      belly: {shape: sphere, position: [0, -0.3, 0], size: [0.42, 0.48, 0.38], segments: 2, rough: 0.025, mottle: 0.08, color: "#a89060"}
      throat: {shape: cylinder, position: [0, -0.12, 0], size: [0.2, 0.12, 0.2], taper: 0.45, color: "#988050"}
      cord: {shape: cylinder, position: [0, -0.02, 0], size: [0.12, 0.04, 0.12], color: "#50381e"}
      ruff: {shape: cone, position: [0, 0.13, 0], turn: [180, 0, 0], size: [0.22, 0.16, 0.22], jag: 0.3, color: "#b8a070"}
