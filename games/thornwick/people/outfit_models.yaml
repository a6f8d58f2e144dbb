# What people wear. Each is measured from its slot's socket on the adventurer: the middle of the head, the base of
# the neck, the waist, the nape or the hips. Sleeves and legs hang from the shoulder, elbow and hip, and boots
# stand on the sole. Lying loose, a piece shows only its parts with no `socket`, if it has any, so those should
# say what it is.
_paints:
  - &cloth {dye: cloth, color: "#b8402f", glow: 0.1}
  - &drab {dye: cloth, color: "#8c7c58", glow: 0.04}
  - &trim {dye: trim, color: "#d8b860", glow: 0.12}
  - &leather {color: "#6a452a"}
  - &dark {color: "#33282a"}
  - &steel {color: "#aab4c2", glow: 0.1, mottle: 0.16}
  - &fur {color: "#8e8a86", mottle: 0.25, glow: 0.05}
  - &bone {color: "#e4dabc", glow: 0.12}
  - &white {color: "#ece6d6", glow: 0.15}
_cuts:
  - &sleeve {shape: cylinder, position: [0, -0.29, 0], size: [0.145, 0.325, 0.145], taper: 1.2, sides: 6}
  - &cuff {shape: cylinder, position: [0, -0.19, 0], size: [0.12, 0.22, 0.12], taper: 1.15, sides: 6}
  - &bell {shape: cylinder, position: [0, -0.2, 0], size: [0.25, 0.25, 0.21], taper: 0.6, sides: 6}
  - &trunk {shape: cylinder, position: [0, -0.1, 0], size: [0.32, 0.49, 0.41], taper: 1.17, sides: 8}
  - &belt {shape: cylinder, position: [0, -0.1, 0], size: [0.35, 0.07, 0.44], sides: 8}
  - &skirt {shape: cylinder, sides: 8, socket: legs}
  - &thigh {shape: cylinder, position: [0, -0.42, 0], size: [0.17, 0.46, 0.17], taper: 1.25, sides: 6}
  - &calf {shape: cylinder, position: [0, 0.1, 0], size: [0.13, 0.35, 0.13], taper: 1.2, sides: 6}
  - &shoe {shape: box, position: [0.045, 0, 0], size: [0.28, 0.12, 0.16], taper: 0.75}
  - &shaft {shape: cylinder, position: [0, 0.06, 0], size: [0.16, 0.28, 0.16], taper: 1.15, sides: 6}
  - &fist {shape: sphere, size: [0.17, 0.17, 0.16]}
  - &wrist {shape: cylinder, position: [0, -0.22, 0], size: [0.13, 0.14, 0.13], taper: 1.45, sides: 5}

models:
  # Head.
  hood:
    parts:
      hood: {<<: *cloth, shape: sphere, position: [-0.055, 0.04, 0], size: [0.44, 0.42, 0.41], segments: 2}
      peak: {<<: *cloth, shape: cone, position: [-0.13, 0.08, 0], turn: [0, 0, 60], size: [0.26, 0.36, 0.26], bend: -60, sides: 5, segments: 2}
  tricorne:
    parts:
      brim: {<<: *dark, shape: cylinder, position: [0, 0.08, 0], size: [0.62, 0.12, 0.62], taper: 1.15, sides: 3}
      braid: {<<: *trim, shape: cylinder, position: [0, 0.165, 0], size: [0.76, 0.025, 0.76], sides: 3}
      crown: {<<: *dark, shape: cylinder, position: [-0.01, 0.08, 0], size: [0.35, 0.19, 0.34], taper: 0.72}
      plume: {<<: *cloth, shape: gem, position: [-0.17, 0.29, 0.14], turn: [15, 0, 62], size: [0.12, 0.44, 0.1], sides: 4}
  pointed_hat:
    parts:
      brim: {<<: *cloth, shape: cylinder, position: [-0.02, 0.09, 0], turn: [0, 0, 10], size: [0.7, 0.04, 0.68], taper: 0.6, sides: 9}
      band: {<<: *trim, shape: cylinder, position: [-0.025, 0.12, 0], turn: [0, 0, 10], size: [0.37, 0.07, 0.37], taper: 0.88, sides: 7}
      point: {<<: *cloth, shape: cone, position: [-0.025, 0.13, 0], turn: [0, 0, 6], size: [0.34, 0.62, 0.34], bend: -65, sides: 7, segments: 3}
  kettle_helm:
    parts:
      brim: {<<: *steel, shape: cylinder, position: [-0.01, 0.06, 0], size: [0.56, 0.07, 0.52], taper: 0.62, sides: 8}
      bowl: {<<: *steel, shape: cylinder, position: [-0.01, 0.12, 0], size: [0.36, 0.13, 0.34], taper: 0.6, sides: 8}
      comb: {<<: *cloth, shape: gem, position: [-0.04, 0.27, 0], size: [0.44, 0.24, 0.08], sides: 4}
  mortarboard:
    parts:
      cap: {<<: *dark, shape: cylinder, position: [-0.01, 0.08, 0], size: [0.34, 0.13, 0.33], sides: 6}
      board: {<<: *cloth, shape: box, position: [-0.01, 0.2, 0], turn: [0, 45, 5], size: [0.44, 0.03, 0.44]}
      cord: {<<: *trim, shape: box, position: [-0.01, 0.23, 0.15], size: [0.03, 0.02, 0.32]}
      tassel: {<<: *trim, shape: cone, position: [-0.01, 0.05, 0.31], size: [0.09, 0.2, 0.09], sides: 4}
  plague_mask:
    parts:
      cowl: {<<: *dark, shape: sphere, position: [0.01, 0.01, 0], size: [0.39, 0.39, 0.37], segments: 2}
      beak: {<<: *bone, shape: cone, position: [0.14, -0.01, 0], turn: [0, 0, -88], size: [0.2, 0.42, 0.18], bend: 40, sides: 5, segments: 2}
      lenses: {shape: gem, position: [0.16, 0.06, 0.09], size: [0.08, 0.09, 0.09], sides: 4, color: "#ff9840", glow: 2, mirror: true}
      brim: {<<: *cloth, shape: cylinder, position: [-0.04, 0.14, 0], turn: [0, 0, 12], size: [0.52, 0.025, 0.54], sides: 8}
      crown: {<<: *cloth, shape: cylinder, position: [-0.04, 0.14, 0], turn: [0, 0, 12], size: [0.32, 0.13, 0.32], taper: 0.9}
  stovepipe:
    parts:
      brim: {<<: *dark, shape: cylinder, position: [-0.01, 0.1, 0], turn: [5, 0, 6], size: [0.48, 0.03, 0.44], sides: 8}
      crown: {shape: cylinder, position: [-0.01, 0.1, 0], turn: [5, 0, 6], size: [0.29, 0.38, 0.29], taper: 1.15, sides: 8, color: "#463c48"}
      band: {<<: *cloth, shape: cylinder, position: [-0.012, 0.13, 0.003], turn: [5, 0, 6], size: [0.32, 0.1, 0.32], sides: 8}
  trappers_cap:
    parts:
      cap: {<<: *fur, shape: cylinder, position: [-0.02, 0.07, 0], size: [0.4, 0.17, 0.38], taper: 0.85, sides: 7, rough: 0.05, color: "#b8703a"}
      ears: {<<: *dark, shape: cone, position: [0.06, 0.22, 0.11], size: [0.08, 0.13, 0.1], sides: 4, mirror: true}
      brush: {shape: gem, position: [-0.3, -0.04, 0], turn: [0, 0, 148], size: [0.15, 0.52, 0.15], sides: 5, color: "#b8703a", tip_color: "#f0e8d8"}
  antler_crown:
    parts:
      wreath: {shape: cylinder, position: [-0.01, 0.08, 0], size: [0.39, 0.07, 0.38], sides: 10, jag: 0.15, color: "#4c7a38", glow: 0.08}
      beams: {<<: *bone, shape: cone, position: [0, 0.12, 0.12], turn: [0, 90, 58], size: [0.07, 0.56, 0.07], bend: 65, sides: 4, segments: 3, mirror: true}
      brow_tines: {<<: *bone, shape: cone, position: [0, 0.19, 0.22], turn: [0, 0, -40], size: [0.05, 0.24, 0.05], sides: 4, mirror: true}
      back_tines: {<<: *bone, shape: cone, position: [0, 0.28, 0.29], turn: [20, 0, 40], size: [0.05, 0.24, 0.05], sides: 4, mirror: true}
  straw_hat:
    parts:
      brim: {shape: cone, position: [-0.02, 0.08, 0], turn: [0, 0, 10], size: [0.72, 0.14, 0.72], sides: 14, jag: 0.08, color: "#d0b060", mottle: 0.2, glow: 0.06}
      crown: {shape: cylinder, position: [-0.03, 0.13, 0], turn: [0, 0, 10], size: [0.32, 0.14, 0.32], taper: 0.7, color: "#d0b060", glow: 0.06}
      ribbon: {<<: *cloth, shape: cylinder, position: [-0.03, 0.14, 0], turn: [0, 0, 10], size: [0.35, 0.06, 0.35], taper: 0.9}
  fools_cap:
    parts:
      cap: {<<: *trim, shape: cylinder, position: [-0.015, 0.06, 0], size: [0.37, 0.14, 0.36], taper: 0.85}
      horns: {<<: *cloth, shape: cone, position: [-0.015, 0.12, 0.05], turn: [0, -90, -20], size: [0.24, 0.5, 0.24], bend: 115, sides: 5, segments: 3, mirror: true}
      bells: {shape: gem, position: [-0.015, 0.19, 0.47], size: [0.1, 0.1, 0.1], sides: 4, color: "#f0d060", glow: 0.6, mirror: true}

  # Neck.
  mantle:
    parts:
      mantle: {<<: *cloth, shape: cylinder, position: [-0.01, -0.2, 0], size: [0.54, 0.2, 0.9], taper: 0.86, sides: 8}
      shoulders: {<<: *cloth, shape: cylinder, position: [-0.01, 0, 0], size: [0.465, 0.08, 0.775], taper: 0.4, sides: 8}
      clasp: {<<: *trim, shape: gem, position: [0.24, -0.04, 0], size: [0.08, 0.1, 0.1], sides: 4}
  muffler:
    parts:
      loop: {<<: *cloth, shape: cylinder, position: [0, -0.02, 0], size: [0.38, 0.11, 0.4], taper: 0.85, sides: 7}
      front: {<<: *cloth, shape: box, position: [0.22, -0.38, 0.08], turn: [0, 0, 6], size: [0.04, 0.4, 0.13]}
      tail: {<<: *cloth, shape: box, position: [-0.06, 0.05, -0.08], turn: [0, -15, 108], size: [0.04, 0.62, 0.13], taper: 1.25, bend: -45, segments: 2, socket: back}
  ruff:
    parts:
      ruff: {<<: *white, shape: cylinder, position: [0.01, 0, 0], turn: [0, 0, -8], size: [0.52, 0.08, 0.54], sides: 16, jag: 0.22}
  fur_collar:
    parts:
      fur: {<<: *fur, shape: sphere, position: [-0.03, -0.01, 0], size: [0.24, 0.2, 0.24], rough: 0.1, color: "#c4b8a4", copies: {count: 3, radius: 0.14}}
      shoulders: {<<: *fur, shape: sphere, position: [-0.01, 0, 0.25], size: [0.32, 0.2, 0.3], rough: 0.1, color: "#c4b8a4", mirror: true}
  gorget:
    parts:
      collar: {<<: *steel, shape: cylinder, position: [0, -0.05, 0], size: [0.42, 0.13, 0.48], taper: 0.55, sides: 8}
      left: {<<: *steel, shape: sphere, position: [0, 0, -0.02], size: [0.3, 0.22, 0.28], socket: left_arm}
      right: {<<: *steel, shape: sphere, position: [0, 0, 0.02], size: [0.3, 0.22, 0.28], socket: right_arm}
  stole:
    parts:
      yoke: {<<: *trim, shape: cylinder, position: [0, -0.02, 0], size: [0.4, 0.06, 0.46], taper: 0.7, sides: 8}
      bands: {<<: *trim, shape: box, position: [0.25, -0.68, 0.1], turn: [0, 0, 6], size: [0.03, 0.7, 0.11], taper: 0.8, mirror: true}
      medal: {shape: gem, position: [0.22, -0.14, 0], size: [0.06, 0.14, 0.11], sides: 4, color: "#d8f0ff", glow: 1.5}

  # Chest.
  sleeved:
    abstract: true
    parts:
      trunk: {<<: [*trunk, *drab]}
      belt: {<<: [*belt, *dark]}
      shoulders: {<<: *drab, shape: cylinder, position: [0, 0.33, 0.14], turn: [112, 0, 0], size: [0.2, 0.22, 0.15], taper: 0.8, sides: 5, mirror: true}
      neckline: {<<: *dark, shape: disc, position: [0.01, 0.394, 0], size: [0.2, 1, 0.2]}
      left_sleeve: {<<: [*sleeve, *drab], socket: left_arm}
      right_sleeve: {<<: [*sleeve, *drab], socket: right_arm}
      left_cuff: {<<: [*cuff, *drab], socket: left_forearm}
      right_cuff: {<<: [*cuff, *drab], socket: right_forearm}
  tunic:
    extends: sleeved
    parts:
      hem: {<<: [*skirt, *drab], position: [0, -0.22, 0], size: [0.44, 0.3, 0.53], taper: 0.75}
  jerkin:
    extends: sleeved
    parts:
      trunk: {dye: none, color: "#7a4c2a"}
      tabs: {<<: [*skirt, *leather], position: [0, -0.12, 0], size: [0.46, 0.2, 0.56], taper: 0.74, sides: 12, jag: 0.14}
      baldric: {<<: *trim, shape: cylinder, position: [0, 0.12, 0], turn: [42, 0, 0], size: [0.39, 0.06, 0.63], sides: 8}
  greatcoat:
    extends: sleeved
    parts:
      tails: {<<: [*skirt, *cloth], position: [-0.07, -0.48, 0], turn: [0, 0, -6], size: [0.52, 0.58, 0.66], taper: 0.62}
      collar: {<<: *cloth, shape: cylinder, position: [-0.05, 0.37, 0], size: [0.28, 0.12, 0.34], taper: 1.3}
      buttons: {<<: *trim, shape: slab, position: [0.165, -0.02, 0], turn: [0, 0, -3], size: [0.03, 0.38, 0.07]}
      left_cuff: {<<: [*wrist, *trim]}
      right_cuff: {<<: [*wrist, *trim]}
      left_elbow: {<<: [*cuff, *drab], socket: left_forearm}
      right_elbow: {<<: [*cuff, *drab], socket: right_forearm}
  habit:
    extends: sleeved
    parts:
      belt: {color: "#d0c090"}
      left_cuff: {<<: *bell}
      right_cuff: {<<: *bell}
      skirt: {<<: [*skirt, *drab], position: [0, -0.72, 0], size: [0.68, 0.8, 0.7], taper: 0.55}
      left_fold: {<<: [*thigh, *drab], socket: left_leg}
      right_fold: {<<: [*thigh, *drab], socket: right_leg}
      left_hem: {<<: [*calf, *drab], position: [0, 0.16, 0], size: [0.24, 0.3, 0.21], taper: 0.8, socket: left_foot}
      right_hem: {<<: [*calf, *drab], position: [0, 0.16, 0], size: [0.24, 0.3, 0.21], taper: 0.8, socket: right_foot}
  gown:
    extends: habit
    parts:
      without: [belt]
      skirt: {sides: 12, jag: 0.12, size: [0.74, 0.8, 0.76]}
      left_sleeve: {size: [0.24, 0.36, 0.2], taper: 0.95}
      right_sleeve: {size: [0.24, 0.36, 0.2], taper: 0.95}
      facings: {<<: *trim, shape: slab, position: [0.175, -0.1, 0.075], turn: [0, 0, 1], size: [0.04, 0.5, 0.07], mirror: true}
      academic_hood: {<<: *trim, shape: cone, position: [-0.15, 0.4, 0], turn: [0, 0, 168], size: [0.18, 0.5, 0.4], sides: 4}
  cuirass:
    extends: sleeved
    parts:
      trunk: {<<: *steel, dye: none}
      breast: {<<: *steel, shape: gem, position: [0.08, 0.18, 0], size: [0.36, 0.44, 0.42], sides: 4}
      tassets: {<<: [*skirt, *steel], position: [0, -0.16, 0], size: [0.48, 0.23, 0.58], taper: 0.7}
      belt: {<<: *trim}
  motley:
    extends: sleeved
    parts:
      left_sleeve: {<<: *trim, size: [0.17, 0.35, 0.17], taper: 1.5}
      right_sleeve: {size: [0.17, 0.35, 0.17], taper: 1.5}
      right_cuff: {<<: *trim}
      lozenge: {<<: *trim, shape: gem, position: [0, 0.17, 0], size: [0.46, 0.8, 0.3], sides: 4}
      points: {<<: [*skirt, *trim], shape: cone, position: [0, -0.16, 0], size: [0.6, 0.5, 0.68], sides: 12, jag: 0.3}
  leather_apron:
    extends: sleeved
    parts:
      without: [left_cuff, right_cuff]
      bib: {<<: *leather, shape: box, position: [0.175, -0.08, 0], size: [0.04, 0.42, 0.3], taper: 0.75}
      flap: {<<: *leather, shape: box, position: [0.27, -0.45, 0], turn: [0, 0, 11], size: [0.04, 0.54, 0.42], taper: 0.78, socket: legs}

  # Back. What must not swing rides on the neck.
  cloak:
    parts:
      cloak: {<<: *cloth, shape: cylinder, position: [-0.16, -0.96, 0], turn: [0, 0, -8], size: [0.42, 0.97, 0.8], taper: 0.62, sides: 10, jag: 0.14}
      yoke: {<<: *cloth, shape: cylinder, position: [-0.03, -0.06, 0], size: [0.42, 0.1, 0.66], taper: 0.55, sides: 8, socket: neck}
  half_cape:
    parts:
      cape: {<<: *cloth, shape: cylinder, position: [-0.13, -0.52, -0.08], turn: [4, 0, -10], size: [0.36, 0.55, 0.72], taper: 0.62, sides: 8}
      hem: {<<: *trim, shape: cylinder, position: [-0.137, -0.56, -0.083], turn: [4, 0, -10], size: [0.38, 0.06, 0.76], taper: 0.96, sides: 8}
  winding_sheet:
    parts:
      sheet: {<<: *drab, shape: cylinder, position: [-0.13, -0.7, 0], turn: [0, 0, -8], size: [0.38, 0.72, 0.74], taper: 0.68, sides: 10, jag: 0.25, mottle: 0.25}
      rags: {<<: *drab, shape: cone, position: [-0.17, -0.66, 0], turn: [0, 0, 172], size: [0.14, 0.5, 0.66], sides: 3, mottle: 0.25, copies: {pattern: row, count: 4, vary: 0.7}}
  wolf_pelt:
    parts:
      hide: {<<: *fur, shape: cylinder, position: [-0.14, -0.66, 0], turn: [0, 0, -8], size: [0.26, 0.7, 0.5], taper: 1.25, sides: 8, jag: 0.2, rough: 0.04}
      tail: {<<: *fur, shape: gem, position: [-0.24, -0.82, 0], turn: [0, 0, -14], size: [0.14, 0.5, 0.14], sides: 4}
      skull: {<<: *fur, shape: cone, position: [-0.1, 0.06, -0.3], turn: [0, 10, -98], size: [0.22, 0.4, 0.24], sides: 5, socket: neck}
      ears: {<<: *dark, shape: cone, position: [-0.06, 0.14, -0.3], size: [0.06, 0.13, 0.2], sides: 3, socket: neck, copies: {pattern: row, count: 2, gap: 0.2}}
  pedlars_pack:
    parts:
      pack: {<<: *leather, shape: box, position: [-0.32, -0.52, 0], size: [0.3, 0.56, 0.46], taper: 0.88, color: "#94683c", socket: neck}
      bedroll: {<<: *cloth, shape: cylinder, position: [-0.34, 0.12, -0.36], turn: [90, 0, 0], size: [0.23, 0.72, 0.23], socket: neck}
      pan: {shape: cylinder, position: [-0.46, -0.3, 0.06], turn: [0, 0, 90], size: [0.24, 0.05, 0.24], color: "#d08848", glow: 0.15, socket: neck}
  faggot_bundle:
    parts:
      sticks: {shape: cylinder, position: [-0.31, -0.62, -0.14], turn: [20, 0, 0], size: [0.08, 1.05, 0.08], sides: 3, color: "#a08460", socket: neck}
      more_sticks: {shape: cylinder, position: [-0.33, -0.6, 0], size: [0.09, 1, 0.09], sides: 3, colors: ["#7a5c3c", "#a08460", "#54402c"], socket: neck, copies: {count: 6, radius: 0.1, vary: 0.3}}
      cord: {<<: *cloth, shape: cylinder, position: [-0.33, -0.15, 0], size: [0.34, 0.08, 0.34], socket: neck}

  # Gloves.
  mittens:
    parts:
      left: {<<: [*fist, *cloth], size: [0.2, 0.2, 0.18], socket: left_hand}
      right: {<<: [*fist, *cloth], size: [0.2, 0.2, 0.18], socket: right_hand}
  hawking_gloves:
    parts:
      left: {<<: [*fist, *leather], position: [0, -0.25, 0], socket: left_forearm}
      right: {<<: [*fist, *leather], position: [0, -0.25, 0], socket: right_forearm}
      left_cuff: {<<: [*wrist, *leather], size: [0.145, 0.17, 0.145], socket: left_forearm}
      right_cuff: {<<: [*wrist, *leather], size: [0.145, 0.17, 0.145], socket: right_forearm}
  gauntlets:
    extends: hawking_gloves
    parts: {left: *steel, right: *steel, left_cuff: *steel, right_cuff: *steel}
  kid_gloves:
    parts:
      left: {<<: [*fist, *white], size: [0.155, 0.155, 0.145], socket: left_hand}
      right: {<<: [*fist, *white], size: [0.155, 0.155, 0.145], socket: right_hand}

  # Legs.
  trousers:
    parts:
      seat: {<<: *drab, shape: cylinder, position: [0, -0.13, 0], size: [0.32, 0.2, 0.42], taper: 0.92, sides: 8}
      forks: {<<: *drab, shape: cylinder, position: [0, -0.3, 0.115], size: [0.17, 0.2, 0.17], taper: 1.15, mirror: true}
      left: {<<: [*thigh, *drab], socket: left_leg}
      right: {<<: [*thigh, *drab], socket: right_leg}
      left_calf: {<<: [*calf, *drab], socket: left_foot}
      right_calf: {<<: [*calf, *drab], socket: right_foot}
  breeches:
    extends: trousers
    parts: {left_calf: {<<: *white, dye: none}, right_calf: {<<: *white, dye: none}}
  pantaloons:
    extends: trousers
    parts:
      left: {shape: gem, position: [0, -0.2, -0.02], size: [0.34, 0.7, 0.3], sides: 8, jag: 0.15}
      right: {shape: gem, position: [0, -0.2, 0.02], size: [0.34, 0.7, 0.3], sides: 8, jag: 0.15}
      left_calf: *trim
      right_calf: *trim
  walking_skirt:
    parts:
      skirt: {<<: *drab, shape: cylinder, position: [0, -0.55, 0], size: [0.68, 0.62, 0.72], taper: 0.48, sides: 12, jag: 0.1}
      hem: {<<: *trim, shape: cylinder, position: [0, -0.59, 0], size: [0.72, 0.06, 0.76], taper: 0.95, sides: 12, jag: 0.1}
      left: {<<: [*thigh, *drab], socket: left_leg}
      right: {<<: [*thigh, *drab], socket: right_leg}

  # Feet.
  clogs:
    parts:
      left: {<<: *shoe, size: [0.31, 0.14, 0.18], color: "#c8a060", socket: left_foot}
      right: {<<: *shoe, size: [0.31, 0.14, 0.18], color: "#c8a060", socket: right_foot}
  felt_overshoes:
    parts:
      left: {<<: *shoe, size: [0.29, 0.13, 0.19], color: "#6c7468", socket: left_foot}
      right: {<<: *shoe, size: [0.29, 0.13, 0.19], color: "#6c7468", socket: right_foot}
  hobnail_boots:
    parts:
      left: {<<: [*shoe, *leather], socket: left_foot}
      right: {<<: [*shoe, *leather], socket: right_foot}
      left_shaft: {<<: [*shaft, *leather], socket: left_foot}
      right_shaft: {<<: [*shaft, *leather], socket: right_foot}
  riding_boots:
    extends: hobnail_boots
    parts:
      left: *dark
      right: *dark
      left_shaft: *dark
      right_shaft: *dark
      left_top: {shape: cylinder, position: [0, 0.32, 0], size: [0.19, 0.13, 0.18], taper: 1.35, color: "#a87444", socket: left_foot}
      right_top: {shape: cylinder, position: [0, 0.32, 0], size: [0.19, 0.13, 0.18], taper: 1.35, color: "#a87444", socket: right_foot}
  sabatons:
    extends: hobnail_boots
    parts: {left: *steel, right: *steel, left_shaft: *steel, right_shaft: *steel}
  curled_slippers:
    parts:
      left_sole: {<<: [*shoe, *cloth], size: [0.24, 0.1, 0.14], socket: left_foot}
      right_sole: {<<: [*shoe, *cloth], size: [0.24, 0.1, 0.14], socket: right_foot}
      left: {<<: *cloth, shape: cone, position: [0.1, 0.05, 0], turn: [0, 0, -95], size: [0.1, 0.28, 0.13], bend: -85, sides: 4, segments: 3, socket: left_foot}
      right: {<<: *cloth, shape: cone, position: [0.1, 0.05, 0], turn: [0, 0, -95], size: [0.1, 0.28, 0.13], bend: -85, sides: 4, segments: 3, socket: right_foot}
