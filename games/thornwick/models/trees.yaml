# Trees, living and fallen. Crowns start above head height, so that the lantern shines in under them.
models:
  tree:
    abstract: true
    shade: 1.7
    vary: 0.16
    parts:
      trunk: {shape: cylinder, color: "#54402f", tip_color: "#6d4c34", sides: 6, rough: 0.03, mottle: 0.2}
      roots:
        shape: cone
        position: [0, 0.22, 0]
        size: [0.34, 0.62, 0.24]
        turn: [0, 0, -112]
        sides: 3
        color: "#503e2e"
        copies: {count: 4, radius: 0.08, vary: 0.3}

  pine:
    extends: tree
    parts:
      trunk: {size: [0.52, 5.2, 0.52], taper: 0.35, tip_color: "#8a5634"}
      snags:
        shape: cone
        position: [0, 1.5, 0]
        size: [0.1, 0.75, 0.1]
        turn: [0, 0, -72]
        sides: 3
        color: "#5c4533"
        copies: {count: 3, pattern: spiral, radius: 0.1, rise: 0.9, vary: 0.4}
      boughs:
        shape: cone
        position: [0, 2.7, 0]
        size: [3.1, 1.55, 3.1]
        sides: 14
        jag: 0.3
        rough: 0.1
        mottle: 0.16
        sway: 0.04
        color: "#5f9668"
        tip_color: "#28503f"
        copies: {count: 5, pattern: spiral, rise: 3.2, shrink: 0.42, vary: 0.08}

  spruce:
    extends: tree
    shade: 2
    parts:
      trunk: {size: [0.5, 2.4, 0.5], taper: 0.6}
      boughs:
        shape: cone
        position: [0, 1.35, 0]
        size: [3.2, 1.9, 3.2]
        sides: 16
        jag: 0.26
        rough: 0.08
        mottle: 0.16
        sway: 0.04
        color: "#4f8a78"
        tip_color: "#1c4040"
        copies: {count: 6, pattern: spiral, rise: 4.1, shrink: 0.3, vary: 0.06}

  oak:
    extends: tree
    shade: 2.4
    parts:
      trunk: {size: [0.95, 3.2, 0.95], taper: 0.55, segments: 2, sides: 7, bend: 10, rough: 0.06}
      roots: {position: [0, 0.34, 0], size: [0.55, 1.1, 0.4], copies: {count: 5, radius: 0.12}}
      limbs:
        shape: cone
        position: [0.1, 1.9, 0]
        size: [0.42, 2.4, 0.42]
        turn: [0, 0, -58]
        bend: -35
        sides: 4
        segments: 2
        color: "#5a4431"
        copies: {count: 4, vary: 0.25}
      leaves:
        shape: sphere
        position: [0.15, 3.5, 0]
        size: [1.4, 0.95, 1.4]
        rough: 0.22
        mottle: 0.16
        sway: 0.05
        color: "#1c3630"
        tip_color: "#4c7450"
        copies: {count: 12, pattern: spiral, radius: 1.65, rise: 0.6, shrink: 0.85, vary: 0.35}
      top:
        shape: sphere
        position: [0.15, 5.15, 0]
        size: [1.5, 1.05, 1.5]
        rough: 0.22
        mottle: 0.16
        sway: 0.06
        color: "#223e32"
        tip_color: "#5c8456"
        copies: {count: 9, pattern: scatter, radius: 1.25, rise: -0.75, vary: 0.3}

  birch:
    shade: 1.1
    vary: 0.18
    parts:
      trunk: {shape: cylinder, size: [0.34, 4.8, 0.34], taper: 0.45, sides: 5, color: "#b9b5a4", tip_color: "#e6e2d2"}
      scars:
        shape: box
        position: [0, 0.35, 0]
        size: [0.12, 0.07, 0.19]
        color: "#33302c"
        copies: {count: 7, pattern: spiral, radius: 0.1, rise: 2.5, shrink: 0.7}
      limbs:
        shape: cone
        position: [0, 2.3, 0]
        size: [0.13, 1.5, 0.13]
        turn: [0, 0, -38]
        sides: 3
        color: "#d2cebd"
        copies: {count: 3, pattern: spiral, rise: 0.9}
      leaves:
        shape: sphere
        position: [0, 3.4, 0]
        size: [1.1, 0.95, 1.1]
        rough: 0.25
        mottle: 0.18
        sway: 0.09
        color: "#4c542c"
        tip_color: "#ac9c4c"
        copies: {count: 12, pattern: spiral, radius: 0.85, rise: 2.1, shrink: 0.55, vary: 0.3}

  dead_tree:
    extends: tree
    shade: 1.1
    parts:
      trunk: {size: [0.56, 4.2, 0.56], taper: 0.12, segments: 3, bend: 12, color: "#4e463e", tip_color: "#8d8478"}
      roots: {color: "#4e463e"}
      limbs:
        shape: cone
        position: [0.1, 1.5, 0]
        size: [0.24, 2, 0.24]
        turn: [0, 0, -75]
        bend: -65
        sides: 4
        segments: 3
        rough: 0.08
        color: "#645b50"
        tip_color: "#9a9184"
        copies: {count: 6, pattern: spiral, rise: 1.7, shrink: 0.5, vary: 0.3}

  sapling:
    shade: 0.7
    vary: 0.22
    parts:
      stem: {shape: cone, size: [0.12, 1, 0.12], sides: 4, color: "#5e4631"}
      boughs:
        shape: cone
        position: [0, 0.35, 0]
        size: [1.1, 0.75, 1.1]
        sides: 10
        jag: 0.35
        rough: 0.1
        sway: 0.04
        color: "#69a468"
        tip_color: "#2f5c44"
        copies: {count: 3, pattern: spiral, rise: 0.85, shrink: 0.55}

  stump:
    extends: tree
    shade: 0.9
    parts:
      trunk: {size: [0.8, 0.5, 0.8], taper: 0.8, sides: 7}
      roots: {size: [0.34, 0.72, 0.3], copies: {count: 5, radius: 0.14}}
      sapwood: {shape: disc, position: [0, 0.52, 0], size: [0.55, 0, 0.55], sides: 7, color: "#b8966a"}
      heart: {shape: disc, position: [0, 0.53, 0], size: [0.26, 0, 0.26], sides: 7, color: "#8f6c46"}

  log:
    vary: 0.08
    parts:
      bark:
        shape: cylinder
        position: [-1.5, 0.26, 0]
        turn: [0, 0, -90]
        size: [0.62, 3, 0.62]
        taper: 0.85
        sides: 7
        segments: 2
        mottle: 0.25
        color: "#5c4531"
      butt: {shape: disc, position: [-1.51, 0.26, 0], turn: [0, 0, -90], size: [0.5, 0, 0.5], sides: 7, color: "#b08e62"}
      end: {shape: disc, position: [1.51, 0.26, 0], turn: [0, 0, -90], size: [0.42, 0, 0.42], sides: 7, color: "#b08e62"}
      snag: {shape: cylinder, position: [0.6, 0.4, 0], turn: [35, 0, -25], size: [0.17, 0.6, 0.17], taper: 0.6, sides: 4, color: "#66503a"}
      moss: {shape: sphere, position: [-0.45, 0.43, 0], size: [1.4, 0.36, 0.56], rough: 0.15, color: "#5b7c3a"}
      damp: {shape: patch, size: [3.9, 0, 1.4], rough: 0.3, color: "#00000060"}
