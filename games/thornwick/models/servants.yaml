_paints:
  - &navy {dye: none, color: "#344878"}
  - &brass {color: "#e0b048", glow: 0.5}
  - &scarlet {color: "#882428", tip_color: "#b83838"}
  - &steel {color: "#98a4b4", glow: 0.1}
  - &grey {color: "#383c54", tip_color: "#8088a8", glow: 0.1}
  - &pallor {color: "#d8e0e0", glow: 0.3}
  - &tooth {shape: cone, size: [0.08, 0.15, 0.08], sides: 3, color: "#f0ecd4", glow: 0.4}

models:
  porter:
    extends: adventurer_bald
    parts:
      hips: *navy
      vest: {<<: *navy, size: [0.4, 0.47, 0.46], taper: 1}
      left_arm: &sleeve {<<: *navy, size: [0.15, 0.31, 0.15]}
      right_arm: *sleeve
      left_forearm: &cuff {<<: *navy, size: [0.13, 0.23, 0.13]}
      right_forearm: *cuff
      left_thigh: &black {dye: none, color: "#282830"}
      right_thigh: *black
      left_shin: *black
      right_shin: *black
      left_foot: *black
      right_foot: *black
      skirts: {shape: cylinder, position: [0, 0.48, 0], size: [0.54, 0.46, 0.6], taper: 0.76, sides: 8, color: "#283860", tip_color: "#344878", joint: body}
      cape: {shape: cylinder, position: [0, 1.16, 0], size: [0.5, 0.26, 0.82], taper: 0.45, sides: 8, color: "#40588c", joint: chest}
      buttons: {<<: *brass, shape: box, position: [0.2, 0.95, 0], size: [0.03, 0.035, 0.2], joint: chest, copies: {pattern: row, count: 2, gap: 0.6, tiers: 3, rise: 0.18}}
      whiskers: {shape: gem, position: [0.17, 1.49, 0.07], turn: [105, 0, 0], size: [0.07, 0.22, 0.07], mirror: true, color: "#e8e8e8", joint: head}
      brim: {shape: cylinder, position: [0.02, 1.64, 0], size: [0.46, 0.03, 0.42], sides: 10, color: "#282830", joint: head}
      bowler: {shape: sphere, position: [0.02, 1.69, 0], size: [0.31, 0.32, 0.3], segments: 2, color: "#34343c", joint: head}
      keys: {<<: *brass, shape: box, position: [0.08, 0.66, 0.31], size: [0.025, 0.17, 0.03], joint: body, copies: {count: 5, radius: 0.06, vary: 0.6}}
      lamp: {shape: cylinder, position: [0, 0.56, -0.28], size: [0.15, 0.17, 0.15], sides: 6, color: "#ffc878", glow: 4, joint: left_hand}
      lamp_cap: {shape: cone, position: [0, 0.72, -0.28], size: [0.2, 0.1, 0.2], sides: 6, color: "#282830", joint: left_hand}
  porters_keys:
    shade: 0.22
    parts:
      ring: {<<: *brass, shape: box, size: [0.025, 0.025, 0.08], copies: {count: 8, radius: 0.09}}
      keys: {<<: *steel, shape: box, size: [0.2, 0.02, 0.035], copies: {count: 7, radius: 0.19, vary: 0.6}}

  beadle:
    shade: 1
    joints:
      body: {pivot: [0, 0.75, 0]}
      chest: {pivot: [0, 0.9, 0], parent: body}
      head: {pivot: [0.12, 1.85, 0], parent: chest}
      left_arm: {pivot: [0, 1.7, -0.6], parent: chest}
      right_arm: {pivot: [0, 1.7, 0.6], parent: chest}
      staff: {pivot: [0.05, 0.9, 0.68], parent: right_arm}
      left_leg: {pivot: [0, 0.7, -0.24], parent: body}
      right_leg: {pivot: [0, 0.7, 0.24], parent: body}
    parts:
      left_leg: &calf {shape: cylinder, position: [0, 0.05, -0.24], size: [0.18, 0.7, 0.18], taper: 1.8, sides: 6, color: "#d8d0c0", joint: left_leg}
      right_leg: {<<: *calf, position: [0, 0.05, 0.24], joint: right_leg}
      left_shoe: &shoe {shape: box, position: [0.08, 0, -0.24], size: [0.42, 0.13, 0.22], taper: 0.8, color: "#282428", joint: left_leg}
      right_shoe: {<<: *shoe, position: [0.08, 0, 0.24], joint: right_leg}
      skirts: {<<: *scarlet, shape: cylinder, position: [-0.04, 0.5, 0], size: [1, 0.55, 1.1], taper: 0.88, sides: 9, joint: body}
      hem: {<<: *brass, shape: cylinder, position: [-0.04, 0.48, 0], size: [1.03, 0.07, 1.13], sides: 9, joint: body}
      belly: {<<: *scarlet, shape: sphere, position: [0, 1.32, 0], size: [1.05, 1.1, 1.15], segments: 2, joint: chest}
      plate: {<<: *steel, shape: sphere, position: [0.26, 1.26, 0], size: [0.7, 0.88, 0.92], joint: chest}
      badge: {<<: *brass, shape: gem, position: [0.6, 1.32, 0], size: [0.08, 0.3, 0.24], joint: chest}
      cape: {shape: cylinder, position: [-0.02, 1.6, 0], size: [0.95, 0.34, 1.55], taper: 0.4, sides: 9, color: "#681c24", tip_color: "#a83034", joint: chest}
      braid: {<<: *brass, shape: cylinder, position: [-0.02, 1.57, 0], size: [0.98, 0.05, 1.58], sides: 9, joint: chest}
      face: {shape: sphere, position: [0.2, 2, 0], size: [0.4, 0.38, 0.42], segments: 2, color: "#98a4a0", glow: 0.1, joint: head}
      eyes: {shape: gem, position: [0.39, 2.04, 0.08], size: [0.05, 0.05, 0.07], sides: 4, mirror: true, color: "#90f0e0", glow: 7, joint: head}
      hat: {shape: box, position: [0.16, 2.13, 0], size: [0.3, 0.36, 1.05], taper: 0.3, color: "#282430", tip_color: "#484050", joint: head}
      lace: {<<: *brass, shape: box, position: [0.16, 2.11, 0], size: [0.33, 0.04, 1.1], joint: head}
      cockade: {<<: *brass, shape: gem, position: [0.28, 2.3, 0], size: [0.06, 0.18, 0.16], joint: head}
      left_arm: &arm {<<: *scarlet, shape: cylinder, position: [0, 0.98, -0.68], size: [0.26, 0.72, 0.26], taper: 1.3, sides: 6, joint: left_arm}
      right_arm: {<<: *arm, position: [0, 0.98, 0.68], joint: right_arm}
      left_fist: &fist {shape: sphere, position: [0.03, 0.9, -0.68], size: [0.3, 0.3, 0.28], color: "#e0dcd0", joint: left_arm}
      right_fist: {<<: *fist, position: [0.03, 0.9, 0.68], joint: right_arm}
      staff: {shape: cylinder, position: [0.1, 0.2, 0.7], size: [0.08, 2, 0.08], sides: 5, color: "#483020", joint: staff}
      knob: {<<: *brass, shape: sphere, position: [0.1, 2.3, 0.7], size: [0.38, 0.42, 0.38], joint: staff}
    clips:
      idle:
        period: 4
        joints:
          chest: {turn: [[0, 0, 2], [0, 0, 6], [0, 0, 2]]}
          right_arm: {turn: [[-10, 0, 30]]}
          staff: {turn: [[0, 0, -32]], move: [[0, -0.2, 0]]}
      walk:
        period: 1.8
        joints:
          body: {turn: [[7, 6, 0], [-7, -6, 0], [7, 6, 0]]}
          left_leg: {turn: [[0, 0, 30], [0, 0, -30], [0, 0, 30]]}
          right_leg: {turn: [[0, 0, -30], [0, 0, 30], [0, 0, -30]]}
          left_arm: {turn: [[10, 0, -20], [10, 0, 24], [10, 0, -20]]}
          right_arm: {turn: [[-10, 0, 45], [-10, 0, 25], [-10, 0, 45]]}
          staff: {turn: [[0, 0, -40]]}
      make_way:
        joints:
          chest: {turn: [[0, 0, 0], [0, -14, 16], [0, -20, 24], [0, -20, 26], [0, 22, -30], [0, 22, -32], [0, 22, -30], [0, 14, -20], [0, 0, 0]]}
          right_arm: {turn: [[-10, 0, 30], [-10, 0, 130], [-6, 0, 165], [-6, 0, 170], [0, 0, 62], [0, 0, 58], [0, 0, 58], [0, 0, 50], [-10, 0, 30]]}
          staff: {turn: [[0, 0, -30], [0, 0, -100], [0, 0, -130], [0, 0, -130], [0, 0, -135], [0, 0, -135], [0, 0, -135], [0, 0, -100], [0, 0, -30]]}
          left_arm: {turn: [[40, 0, 20]]}

  flying_book:
    shade: 0.3
    vary: 0.2
    joints:
      body: {pivot: [0, 1.2, 0]}
      left_board: {pivot: [0, 1.2, 0], parent: body}
      right_board: {pivot: [0, 1.2, 0], parent: body}
    parts:
      spine: {shape: box, position: [0, 1.17, 0], size: [0.48, 0.08, 0.08], color: "#681c24", joint: body}
      left_board: &board {shape: box, position: [0, 1.18, -0.2], size: [0.48, 0.03, 0.38], color: "#a83030", glow: 0.2, joint: left_board}
      right_board: {<<: *board, position: [0, 1.18, 0.2], joint: right_board}
      left_pages: &pages {shape: box, position: [0, 1.21, -0.18], size: [0.42, 0.04, 0.32], color: "#f0e4c4", glow: 0.6, joint: left_board}
      right_pages: {<<: *pages, position: [0, 1.21, 0.18], joint: right_board}
      left_print: &print {shape: box, position: [0, 1.25, -0.19], turn: [0, 90, 0], size: [0.2, 0.005, 0.32], color: "#9048e0", glow: 1.5, shadow: false, joint: left_board, copies: {pattern: row, count: 1, gap: 0.3}}
      right_print: {<<: *print, position: [0, 1.25, 0.19], joint: right_board}
      ribbon: {shape: box, position: [-0.22, 1.2, 0], turn: [0, 0, 100], size: [0.01, 0.45, 0.05], segments: 3, bend: 40, color: "#e0b048", glow: 0.5, joint: body}
    clips:
      idle: &flap
        period: 0.35
        joints:
          body: {move: [[0, -0.05, 0], [0, 0.06, 0], [0, -0.05, 0]]}
          left_board: {turn: [[50, 0, 0], [-22, 0, 0], [50, 0, 0]]}
          right_board: {turn: [[-50, 0, 0], [22, 0, 0], [-50, 0, 0]]}
      walk: {<<: *flap, period: 1.3}
      snap_shut:
        joints:
          body: {turn: [[0, 0, 0], [0, 0, -70], [0, 0, -85], [0, 0, -90], [0, 0, -50], [0, 0, 0]], move: [[0, 0, 0], [-0.2, 0.35, 0], [-0.25, 0.4, 0], [0.3, 0, 0], [0.15, 0, 0], [0, 0, 0]]}
          left_board: {turn: [[20, 0, 0], [-20, 0, 0], [-25, 0, 0], [85, 0, 0], [70, 0, 0], [20, 0, 0]]}
          right_board: {turn: [[-20, 0, 0], [20, 0, 0], [25, 0, 0], [-85, 0, 0], [-70, 0, 0], [-20, 0, 0]]}
      die: {joints: {body: {move: [[0, 0, 0], [0, -1.15, 0]], turn: [[0, 0, 0], [0, 140, 0]]}}}
  roosting_book:
    shade: 0.3
    joints: {cover: {pivot: [0, 0.1, -0.19]}}
    parts:
      back: {shape: box, size: [0.48, 0.03, 0.38], color: "#a83030"}
      pages: {shape: box, position: [0, 0.03, 0], size: [0.43, 0.07, 0.33], color: "#c898f0", glow: 0.9}
      cover: {shape: box, position: [0, 0.1, 0], size: [0.48, 0.03, 0.38], color: "#a83030", joint: cover}
      boss: {<<: *brass, shape: gem, position: [0, 0.13, 0], size: [0.18, 0.03, 0.14], sides: 4, joint: cover}
    clips:
      idle: {period: 2.5, joints: {cover: {turn: [[0, 0, 0], [-16, 0, 0], [0, 0, 0]]}}}

  librarian:
    shade: 0.7
    joints:
      body: {pivot: [0, 1.2, 0]}
      chest: {pivot: [0, 1.35, 0], parent: body}
      head: {pivot: [0.06, 2.05, 0], parent: chest}
      left_arm: {pivot: [0, 1.85, -0.25], parent: chest}
      left_forearm: {pivot: [0, 1.42, -0.27], parent: left_arm}
      right_arm: {pivot: [0, 1.85, 0.25], parent: chest}
    parts:
      skirt: {<<: *grey, shape: cylinder, position: [0, 0.06, 0], size: [0.95, 1.3, 0.9], taper: 0.22, sides: 14, jag: 0.12, joint: body}
      bustle: {<<: *grey, shape: sphere, position: [-0.22, 1.02, 0], size: [0.5, 0.5, 0.46], joint: body}
      bodice: {<<: *grey, shape: cylinder, position: [0, 1.33, 0], size: [0.17, 0.55, 0.2], taper: 2, sides: 7, joint: chest}
      shoulders: {shape: sphere, position: [0, 1.84, 0.26], size: [0.28, 0.3, 0.26], mirror: true, color: "#8088a8", joint: chest}
      collar: {<<: *pallor, shape: cylinder, position: [0.02, 1.86, 0], size: [0.16, 0.26, 0.16], taper: 0.7, sides: 6, joint: chest}
      brooch: {shape: gem, position: [0.17, 1.8, 0], size: [0.06, 0.13, 0.1], color: "#a8e4f4", glow: 5, joint: chest}
      face: {<<: *pallor, shape: sphere, position: [0.08, 2.22, 0], size: [0.28, 0.35, 0.26], segments: 2, joint: head}
      blindfold: {shape: cylinder, position: [0.08, 2.22, 0], size: [0.31, 0.08, 0.29], sides: 9, color: "#c02838", glow: 0.6, joint: head}
      bun: {shape: sphere, position: [-0.02, 2.43, 0], size: [0.27, 0.27, 0.27], color: "#a8acb8", joint: head}
      pens: {<<: *brass, shape: cone, position: [-0.02, 2.38, -0.1], turn: [55, 0, 0], size: [0.025, 0.45, 0.025], sides: 3, mirror: true, joint: head}
      trumpets: {<<: *brass, shape: cylinder, position: [0.06, 2.2, 0.11], turn: [72, 0, 0], size: [0.05, 0.42, 0.05], taper: 7, sides: 8, mirror: true, joint: head}
      left_arm: {<<: *grey, shape: cylinder, position: [0, 1.4, -0.27], size: [0.08, 0.42, 0.08], sides: 5, joint: left_arm}
      left_forearm: {<<: *grey, shape: cylinder, position: [0, 1.02, -0.27], size: [0.07, 0.42, 0.07], sides: 5, joint: left_forearm}
      finger: {<<: *pallor, shape: cone, position: [0, 1.04, -0.27], turn: [0, 0, 180], size: [0.09, 0.34, 0.08], sides: 4, joint: left_forearm}
      right_arm: {<<: *grey, shape: cylinder, position: [0, 1.02, 0.29], size: [0.07, 0.82, 0.07], sides: 5, joint: right_arm}
      stamp: {shape: box, position: [0, 0.74, 0.29], size: [0.34, 0.3, 0.24], taper: 0.25, color: "#80562e", joint: right_arm}
      ink: {shape: box, position: [0, 0.7, 0.29], size: [0.35, 0.04, 0.25], color: "#a8e4f4", glow: 3, joint: right_arm}
    clips:
      idle: &listen
        period: 4
        joints:
          body: {move: [[0, 0, 0], [0, 0.05, 0], [0, 0, 0]]}
          head: {turn: [[16, 30, 0], [16, 30, 0], [-16, -30, 0], [-16, -30, 0], [16, 30, 0]]}
          left_forearm: {turn: [[0, -50, 85]]}
          right_arm: {turn: [[-12, 0, 10]]}
      walk: {<<: *listen, period: 6}
      shush:
        joints:
          chest: {turn: [[0, 0, 0], [0, 0, -24], [0, 0, -26], [0, 0, 0]]}
          left_arm: {turn: [[0, -35, 62]]}
          left_forearm: {turn: [[0, 0, 122]]}
      date_stamp:
        joints:
          chest: {turn: [[0, 0, 0], [0, -20, 18], [0, -24, 24], [0, 20, -38], [0, 14, -30], [0, 0, 0]]}
          right_arm: {turn: [[-10, 0, 20], [-10, 0, 150], [-10, 0, 175], [0, 0, 75], [0, 0, 65], [-10, 0, 10]]}
          left_arm: {turn: [[50, 0, 0]]}

  # The same as any chest, but that its lid rises and falls.
  sleeping_mimic:
    extends: chest
    joints: {lid: {pivot: [-0.31, 0.44, 0]}}
    parts:
      lid: {shape: box, position: [0, 0.44, 0], turn: [0, 0, 0], size: [0.62, 0.22, 1], taper: 0.8, joint: lid}
      hoops: {shape: box, position: [0, 0.44, 0.31], turn: [0, 0, 0], size: [0.65, 0.24, 0.09], taper: 0.8, joint: lid}
      gullet: {shape: box, position: [0, 0.43, 0], size: [0.52, 0.02, 0.9], color: "#a01828", glow: 1.2}
    clips:
      idle: {period: 3.2, joints: {lid: {turn: [[0, 0, 0], [0, 0, 7], [0, 0, 0], [0, 0, 0]]}}}
  mimic:
    extends: sleeping_mimic
    joints:
      body: {pivot: [0, 0.2, 0]}
      lid: {parent: body}
    parts:
      box: &carried {joint: body}
      straps: *carried
      hasp: *carried
      gullet: *carried
      teeth: {<<: *tooth, position: [0.26, 0.44, 0], size: [0.08, 0.15, 0.9], joint: body, copies: {pattern: row, count: 7, gap: 0.2, vary: 0.4}}
      fangs: {<<: *tooth, position: [0.26, 0.45, 0.36], turn: [0, 0, 180], size: [0.1, 0.26, 0.11], mirror: true, joint: lid}
      incisors: {<<: *tooth, position: [0.27, 0.45, 0.12], turn: [0, 0, 180], size: [0.09, 0.17, 0.12], mirror: true, joint: lid}
      palate: {shape: box, position: [0, 0.425, 0], size: [0.52, 0.02, 0.9], color: "#681020", glow: 0.6, joint: lid}
      eyes: {shape: gem, position: [0.28, 0.58, 0.17], size: [0.1, 0.1, 0.15], mirror: true, color: "#ffd040", glow: 6, joint: lid}
      tongue: {shape: box, position: [0, 0.46, 0], turn: [0, 0, -62], size: [0.05, 0.8, 0.26], taper: 0.4, segments: 4, bend: 110, color: "#c83850", tip_color: "#f08898", glow: 0.4, joint: body}
      legs: {shape: cone, position: [0, 0.1, 0], turn: [0, 0, -135], size: [0.12, 0.55, 0.12], sides: 4, segments: 2, bend: 45, color: "#3c3c44", tip_color: "#d8b050", joint: body, copies: {count: 6, radius: 0.28}}
    clips:
      idle:
        period: 1
        joints:
          body: {move: [[0, 0.32, 0], [0, 0.36, 0], [0, 0.32, 0]]}
          lid: {turn: [[0, 0, 24], [0, 0, 38], [0, 0, 24], [0, 0, 24]]}
      walk:
        period: 1.1
        joints:
          body: {move: [[0, 0.32, 0], [0, 0.45, 0], [0, 0.32, 0]], turn: [[9, 10, 0], [-9, -10, 0], [9, 10, 0]]}
          lid: {turn: [[0, 0, 14], [0, 0, 44], [0, 0, 14]]}
      foreclose:
        joints:
          body: {move: [[0, 0.32, 0], [-0.2, 0.25, 0], [-0.25, 0.22, 0], [0.3, 0.55, 0], [0.2, 0.32, 0], [0, 0.32, 0]], turn: [[0, 0, 0], [0, 0, 18], [0, 0, 22], [0, 0, -22], [0, 0, -8], [0, 0, 0]]}
          lid: {turn: [[0, 0, 24], [0, 0, 85], [0, 0, 95], [0, 0, 4], [0, 0, 4], [0, 0, 24]]}

rigs:
  porter: {extends: adventurer}
