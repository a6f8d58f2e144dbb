# The people who talk, and the things that do.
models:
  trapper:
    extends: adventurer_bearded
    parts:
      hips: &trapper_coat {dye: none, color: "#8c6238"}
      vest: {<<: *trapper_coat, size: [0.33, 0.46, 0.41], taper: 1.1}
      left_arm: &trapper_sleeve {<<: *trapper_coat, size: [0.13, 0.31, 0.13]}
      right_arm: *trapper_sleeve
      left_forearm: *trapper_coat
      right_forearm: *trapper_coat
      left_thigh: &trapper_legs {dye: none, color: "#4c4034"}
      right_thigh: *trapper_legs
      left_shin: *trapper_legs
      right_shin: *trapper_legs
      left_foot: *trapper_legs
      right_foot: *trapper_legs
      hair: {dye: none, color: "#c8c0b0"}
      beard: {dye: none, color: "#d0c8b8", size: [0.24, 0.4, 0.3]}
      furs: {shape: cylinder, position: [-0.02, 1.08, 0], size: [0.58, 0.36, 0.86], taper: 0.5, sides: 9, jag: 0.3, mottle: 0.2, color: "#847c74", tip_color: "#b8b0a0", joint: chest}
      cap: {shape: cylinder, position: [0, 1.66, 0], size: [0.4, 0.17, 0.4], sides: 8, rough: 0.02, color: "#d0702c", joint: head}
      brush: {shape: gem, position: [-0.27, 1.5, 0], turn: [0, 0, -20], size: [0.14, 0.48, 0.14], color: "#f0e8d8", tip_color: "#d0702c", joint: head}
      hare: {shape: gem, position: [0.1, 0.62, -0.24], size: [0.13, 0.44, 0.13], color: "#c8b090", joint: body}

  wireless_operator:
    extends: adventurer_topknot
    parts:
      hips: &wireless_operator_coat {dye: none, color: "#4c8c84"}
      vest: {<<: *wireless_operator_coat, size: [0.33, 0.46, 0.41], taper: 1.1}
      left_arm: &wireless_operator_sleeve {<<: *wireless_operator_coat, size: [0.13, 0.31, 0.13]}
      right_arm: *wireless_operator_sleeve
      left_forearm: *wireless_operator_coat
      right_forearm: *wireless_operator_coat
      left_thigh: &wireless_operator_legs {dye: none, color: "#383c44"}
      right_thigh: *wireless_operator_legs
      left_shin: *wireless_operator_legs
      right_shin: *wireless_operator_legs
      left_foot: *wireless_operator_legs
      right_foot: *wireless_operator_legs
      hair: {dye: none, color: "#a84c28"}
      skirts: {shape: cylinder, position: [0, 0.4, 0], size: [0.58, 0.52, 0.62], taper: 0.6, sides: 8, color: "#38505c", tip_color: "#446470", joint: body}
      knot: {dye: none, color: "#a84c28"}
      earphones: {shape: cylinder, position: [0.01, 1.58, 0.15], turn: [90, 0, 0], size: [0.19, 0.1, 0.19], sides: 8, mirror: true, color: "#e0b048", glow: 0.5, joint: head}
      band: {shape: box, position: [0.03, 1.75, 0], size: [0.06, 0.04, 0.42], color: "#282830", joint: head}
      set: {shape: box, position: [-0.27, 0.95, 0], size: [0.22, 0.42, 0.38], color: "#585c48", joint: chest}
      aerial: {shape: cylinder, position: [-0.3, 1.35, 0.13], size: [0.025, 0.9, 0.025], sides: 4, color: "#c0c8d0", joint: chest}
      lamp: {shape: gem, position: [-0.3, 2.27, 0.13], size: [0.09, 0.09, 0.09], color: "#ff3424", glow: 6, joint: chest}
      collar: {shape: cylinder, position: [0.02, 1.33, 0], size: [0.3, 0.07, 0.34], taper: 0.6, color: "#f0ead8", joint: chest}

  late_carrier:
    extends: adventurer
    parts:
      hips: &carrier_coat {dye: none, color: "#68b0a8", glow: 0.7}
      vest: {<<: *carrier_coat, size: [0.33, 0.46, 0.41], taper: 1.1}
      left_arm: &carrier_sleeve {<<: *carrier_coat, size: [0.13, 0.31, 0.13]}
      right_arm: *carrier_sleeve
      left_forearm: *carrier_coat
      right_forearm: *carrier_coat
      left_thigh: &carrier_legs {dye: none, color: "#386868", glow: 0.7}
      right_thigh: *carrier_legs
      left_shin: *carrier_legs
      right_shin: *carrier_legs
      left_foot: *carrier_legs
      right_foot: *carrier_legs
      hair: {dye: none, color: "#a0d8d0", glow: 0.7}
      face: &carrier_skin {dye: none, color: "#c0f0e8", glow: 0.7}
      neck: *carrier_skin
      left_hand: *carrier_skin
      right_hand: *carrier_skin
      capes: {shape: cylinder, position: [0, 1.02, 0], size: [0.56, 0.22, 0.86], taper: 0.6, sides: 8, color: "#58a098", glow: 0.7, joint: chest, copies: {tiers: 2, rise: 0.18}}
      skirts: {shape: cylinder, position: [0, 0.25, 0], size: [0.56, 0.66, 0.6], taper: 0.7, sides: 8, jag: 0.4, color: "#285050", tip_color: "#68b0a8", glow: 0.7, joint: body}
      whip: {shape: cylinder, position: [0.05, 0.7, 0.3], turn: [0, 0, -25], size: [0.03, 1.3, 0.03], sides: 4, color: "#c0f0e8", glow: 1, joint: right_hand}

  freshman:
    extends: adventurer_bearded
    parts:
      hips: &freshman_coat {dye: none, color: "#a83848"}
      vest: {<<: *freshman_coat, size: [0.33, 0.46, 0.41], taper: 1.1}
      left_arm: &freshman_sleeve {<<: *freshman_coat, size: [0.13, 0.31, 0.13]}
      right_arm: *freshman_sleeve
      left_forearm: *freshman_coat
      right_forearm: *freshman_coat
      left_thigh: &freshman_legs {dye: none, color: "#d8d0b8"}
      right_thigh: *freshman_legs
      left_shin: *freshman_legs
      right_shin: *freshman_legs
      left_foot: *freshman_legs
      right_foot: *freshman_legs
      hair: {dye: none, color: "#e8e8e8"}
      beard: {dye: none, color: "#e8e8e8", turn: [0, 0, -166], size: [0.22, 0.75, 0.26]}
      brim: {shape: cylinder, position: [0.01, 1.7, 0], size: [0.52, 0.025, 0.52], sides: 10, color: "#e8d080", joint: head}
      boater: {shape: cylinder, position: [0.01, 1.72, 0], size: [0.32, 0.11, 0.32], sides: 10, color: "#a83848", tip_color: "#e8d080", joint: head}
      scarf: {shape: cylinder, position: [0, 1.31, 0], size: [0.34, 0.12, 0.38], sides: 7, color: "#e0b048", joint: chest}
      trunk: {shape: box, position: [-0.32, 0.8, 0], size: [0.3, 0.66, 0.56], color: "#6c4428", joint: chest}
      moss: {shape: sphere, position: [-0.32, 1.46, 0.06], size: [0.32, 0.12, 0.46], rough: 0.03, color: "#5c8840", joint: chest}

  bursar:
    extends: adventurer_bald
    parts:
      hips: &bursar_coat {dye: none, color: "#4c4058"}
      vest: {<<: *bursar_coat, size: [0.33, 0.46, 0.41], taper: 1.1}
      left_arm: &bursar_sleeve {<<: *bursar_coat, size: [0.13, 0.31, 0.13]}
      right_arm: *bursar_sleeve
      left_forearm: *bursar_coat
      right_forearm: *bursar_coat
      left_thigh: &bursar_legs {dye: none, color: "#282830"}
      right_thigh: *bursar_legs
      left_shin: *bursar_legs
      right_shin: *bursar_legs
      left_foot: *bursar_legs
      right_foot: *bursar_legs
      hair: {dye: none, color: "#b8b8c0"}
      face: &bursar_skin {dye: none, color: "#b8c0b0"}
      neck: *bursar_skin
      left_hand: *bursar_skin
      right_hand: *bursar_skin
      skirts: {shape: cylinder, position: [0, 0.3, 0], size: [0.58, 0.62, 0.62], taper: 0.6, sides: 8, color: "#302838", tip_color: "#4c4058", joint: body}
      eyeshade: {shape: cylinder, position: [0.13, 1.66, 0], turn: [0, 0, -14], size: [0.4, 0.025, 0.36], sides: 8, color: "#40d078", glow: 1.2, joint: head}
      tray: {shape: box, position: [0.36, 0.94, 0], size: [0.4, 0.07, 0.62], color: "#74502f", joint: chest}
      takings: {shape: cylinder, position: [0.38, 1.01, 0], size: [0.09, 0.12, 0.09], sides: 7, color: "#f0c850", glow: 1, joint: chest, copies: {count: 5, radius: 0.14, vary: 0.6}}
      bands: {shape: box, position: [0.19, 1.17, 0], size: [0.03, 0.2, 0.13], color: "#f0ead8", joint: chest}

  matron:
    extends: adventurer
    parts:
      hips: &matron_coat {dye: none, color: "#4468a0"}
      vest: {<<: *matron_coat, size: [0.33, 0.46, 0.41], taper: 1.1}
      left_arm: &matron_sleeve {<<: *matron_coat, size: [0.13, 0.31, 0.13]}
      right_arm: *matron_sleeve
      left_forearm: *matron_coat
      right_forearm: *matron_coat
      left_thigh: &matron_legs {dye: none, color: "#282830"}
      right_thigh: *matron_legs
      left_shin: *matron_legs
      right_shin: *matron_legs
      left_foot: *matron_legs
      right_foot: *matron_legs
      hair: {dye: none, color: "#909098"}
      face: &matron_skin {dye: none, color: "#c8ccc0"}
      neck: *matron_skin
      left_hand: *matron_skin
      right_hand: *matron_skin
      skirts: {shape: cylinder, position: [0, 0.1, 0], size: [0.58, 0.82, 0.62], taper: 0.6, sides: 8, color: "#345080", tip_color: "#4468a0", joint: body}
      apron: {shape: box, position: [0.23, 0.3, 0], turn: [0, 0, 6], size: [0.07, 1, 0.38], taper: 0.7, color: "#f0ece0", glow: 0.15, joint: body}
      cape: {shape: cylinder, position: [-0.03, 1.14, 0], size: [0.44, 0.27, 0.78], taper: 0.45, sides: 8, color: "#b03038", joint: chest}
      cap: {shape: box, position: [-0.02, 1.7, 0], size: [0.22, 0.2, 0.32], taper: 1.6, color: "#f8f4e8", glow: 0.3, joint: head}
      veil: {shape: cone, position: [-0.19, 1.3, 0], size: [0.14, 0.55, 0.52], sides: 4, color: "#f8f4e8", glow: 0.2, joint: head}

  straw_proctor:
    extends: adventurer_wild_haired
    parts:
      hips: &straw_proctor_coat {dye: none, color: "#484058"}
      vest: {<<: *straw_proctor_coat, size: [0.33, 0.46, 0.41], taper: 1.1}
      left_arm: &straw_proctor_sleeve {<<: *straw_proctor_coat, size: [0.13, 0.31, 0.13]}
      right_arm: *straw_proctor_sleeve
      left_forearm: *straw_proctor_coat
      right_forearm: *straw_proctor_coat
      left_thigh: &straw_proctor_legs {dye: none, color: "#c8a850"}
      right_thigh: *straw_proctor_legs
      left_shin: *straw_proctor_legs
      right_shin: *straw_proctor_legs
      left_foot: *straw_proctor_legs
      right_foot: *straw_proctor_legs
      hair: {dye: none, color: "#e0c060"}
      face: &straw_proctor_skin {dye: none, color: "#c8b080"}
      neck: *straw_proctor_skin
      left_hand: *straw_proctor_skin
      right_hand: *straw_proctor_skin
      gown: {shape: cylinder, position: [-0.02, 0.55, 0], size: [0.5, 0.85, 0.66], taper: 0.7, sides: 7, jag: 0.35, color: "#383048", tip_color: "#585070", joint: chest}
      board: {shape: box, position: [0, 1.8, 0], turn: [10, 45, 0], size: [0.44, 0.035, 0.44], color: "#383048", joint: head}
      target: {shape: cylinder, position: [0.22, 1.1, 0], turn: [0, 0, -90], size: [0.3, 0.03, 0.3], sides: 10, color: "#f0e4c4", glow: 0.2, joint: chest}
      bull: {shape: cylinder, position: [0.23, 1.1, 0], turn: [0, 0, -90], size: [0.14, 0.04, 0.14], sides: 8, color: "#c03830", glow: 0.3, joint: chest}
      stake: {shape: cylinder, position: [-0.22, 0, 0], size: [0.1, 1.6, 0.1], sides: 5, color: "#5c3c24"}
      broom: {shape: cone, position: [0.9, 0.78, 0.28], turn: [0, 0, 90], size: [0.24, 0.95, 0.24], sides: 6, jag: 0.3, color: "#d8b858", tip_color: "#6c4428", joint: right_hand}

  spent_shrine:
    shade: 0.8
    parts:
      step: {shape: box, size: [0.95, 0.22, 1.1], taper: 0.9, mottle: 0.1, color: "#70747c"}
      plinth: {shape: box, position: [0, 0.22, 0], size: [0.7, 0.6, 0.85], mottle: 0.1, color: "#888c94"}
      back: {shape: box, position: [-0.3, 0.82, 0], size: [0.1, 1.1, 0.85], color: "#384878"}
      posts: {shape: box, position: [-0.1, 0.82, 0.42], size: [0.4, 1.05, 0.07], mirror: true, color: "#5c3c24"}
      roof: {shape: box, position: [-0.14, 2, 0.28], turn: [38, 0, 0], size: [0.55, 0.06, 0.76], mirror: true, color: "#8c3c34"}
      saint: {shape: cone, position: [-0.04, 0.82, 0], size: [0.36, 0.8, 0.42], sides: 7, color: "#e0dcd0", glow: 0.15}
      head: {shape: sphere, position: [-0.02, 1.55, 0], size: [0.2, 0.22, 0.2], color: "#e0dcd0", glow: 0.15}
      candles: {shape: cylinder, position: [0.27, 0.82, 0], size: [0.07, 0.18, 0.7], sides: 5, color: "#f0e4c4", copies: {pattern: row, count: 3, gap: 0.7}}
  forest_shrine:
    extends: spent_shrine
    parts:
      halo: {shape: cylinder, position: [-0.17, 1.57, 0], turn: [0, 0, -90], size: [0.44, 0.02, 0.44], sides: 10, color: "#ffd060", glow: 2.5}
      left_flame: &flame {shape: gem, position: [0.27, 1.1, -0.24], size: [0.1, 0.22, 0.1], color: "#ff9060", glow: 6}
      middle_flame: {<<: *flame, position: [0.27, 1.1, 0], color: "#70d0f0"}
      right_flame: {<<: *flame, position: [0.27, 1.1, 0.24], color: "#ffd860"}
  chained_lectern:
    extends: lectern
    parts:
      pages: {color: "#ffe8b0", glow: 2}
      chain: {shape: box, position: [0.2, 0.12, -0.3], size: [0.05, 0.09, 0.05], color: "#a8b0bc", copies: {tiers: 8, rise: 0.8}}
      left_flame: {<<: *flame, position: [0, 1.6, -0.3]}
      middle_flame: {<<: *flame, position: [0, 1.78, 0], color: "#70d0f0"}
      right_flame: {<<: *flame, position: [0, 1.6, 0.3], color: "#ffd860"}

  college_letter:
    shade: 0.45
    parts:
      stump: {shape: cylinder, size: [0.62, 0.6, 0.62], taper: 0.8, sides: 7, color: "#4c3424", tip_color: "#8c6c44"}
      sheet: {shape: box, position: [0.03, 0.66, 0], turn: [0, 10, -18], size: [0.46, 0.015, 0.36], color: "#f4ecd4", glow: 0.9}
      seal: {shape: cylinder, position: [0.14, 0.64, 0], turn: [0, 0, -18], size: [0.12, 0.025, 0.12], sides: 7, color: "#c02830", glow: 0.6}
      knife: {shape: box, position: [-0.1, 0.66, 0], turn: [8, 0, 10], size: [0.03, 0.36, 0.06], color: "#c0c8d0", tip_color: "#48301e"}
  trappers_slate:
    shade: 0.45
    parts:
      posts: {shape: box, position: [-0.1, 0, 0.36], turn: [0, 0, 10], size: [0.07, 1.35, 0.07], mirror: true, color: "#6c4c2c"}
      slate: {shape: box, position: [-0.14, 0.62, 0], turn: [0, 0, 10], size: [0.05, 0.66, 0.8], color: "#384860"}
      frame: {shape: box, position: [-0.16, 0.56, 0], turn: [0, 0, 10], size: [0.05, 0.78, 0.92], color: "#c8a070", glow: 0.2}
      chalk: {shape: box, position: [-0.12, 0.76, 0], turn: [0, 0, 10], size: [0.05, 0.06, 0.62], color: "#f0f0e8", glow: 0.8, copies: {pattern: row, count: 3, gap: 0.25, tiers: 3, rise: 0.3, vary: 0.4}}
      jaws: {shape: cone, position: [0.3, 0, 0], size: [0.07, 0.16, 0.07], sides: 3, color: "#a8b0bc", copies: {count: 9, radius: 0.2}}
  wireless_log:
    shade: 0.6
    parts:
      table: {shape: box, size: [0.66, 0.72, 0.9], color: "#5c4830"}
      set: {shape: box, position: [-0.18, 0.72, 0], size: [0.26, 0.36, 0.7], color: "#585c48"}
      dials: {shape: gem, position: [-0.04, 0.92, 0.17], size: [0.04, 0.14, 0.14], mirror: true, color: "#90f0a0", glow: 4}
      pages: {shape: box, position: [0.16, 0.73, 0.13], turn: [6, 0, 0], size: [0.3, 0.03, 0.24], mirror: true, color: "#f0e4c4", glow: 0.7}
  meal_chute:
    shade: 0.7
    parts:
      stones: {shape: cylinder, size: [0.9, 0.2, 0.9], sides: 10, mottle: 0.1, color: "#888c94", copies: {tiers: 2, rise: 0.24}}
      legs: {shape: box, position: [0, 0.4, 0.3], size: [0.07, 0.7, 0.07], mirror: true, color: "#48301e"}
      hopper: {shape: box, position: [0, 0.75, 0], size: [0.25, 0.55, 0.25], taper: 3, color: "#74502f"}
      meal: {shape: cone, position: [0.55, 0, 0], size: [0.6, 0.26, 0.6], sides: 7, color: "#d8d0c8", glow: 0.2}
      brass: {shape: gem, position: [0.44, 0.26, 0], size: [0.14, 0.12, 0.14], color: "#f0c040", glow: 4}
  chancellors_grave:
    shade: 0.7
    parts:
      base: {shape: box, size: [0.85, 0.35, 0.85], taper: 0.9, color: "#9094a0"}
      obelisk: {shape: box, position: [0, 0.35, 0], size: [0.52, 1.6, 0.52], taper: 0.55, mottle: 0.08, color: "#c0c0cc"}
      board: {shape: box, position: [0, 1.95, 0], turn: [0, 45, 0], size: [0.55, 0.06, 0.55], color: "#585068"}
      words: {shape: box, position: [0.23, 0.6, 0], size: [0.05, 0.05, 0.3], color: "#c080ff", glow: 2.5, copies: {pattern: row, count: 2, gap: 0.2, tiers: 3, rise: 0.3}}
  overdue_parcel:
    shade: 0.22
    parts:
      paper: {shape: box, size: [0.36, 0.12, 0.28], color: "#b08c58"}
      string: {shape: box, position: [0, -0.005, 0], size: [0.37, 0.13, 0.025], color: "#f0e4c4"}
      seal: {shape: cylinder, position: [0, 0.12, 0], size: [0.08, 0.02, 0.08], color: "#c02830", glow: 0.5}

rigs:
  trapper: {extends: adventurer}
  wireless_operator: {extends: adventurer}
  late_carrier: {extends: adventurer}
  freshman: {extends: adventurer}
  bursar: {extends: adventurer}
  matron: {extends: adventurer}
  straw_proctor: {extends: adventurer}
