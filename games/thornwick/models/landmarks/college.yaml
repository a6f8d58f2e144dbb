# The front of Thornwick College. The moon only grazes a south wall, so its stone glows a little.
x-stone: &stone {shape: box, pattern: ashlar, glow: 0.07, color: "#5c6058", tip_color: "#9c9888"}
x-dressing: &dressing {shape: box, glow: 0.09, color: "#b4b0a0"}
x-surround: &surround {<<: *dressing, size: [0.16, 1.54, 1.16]}
x-hood: &hood {<<: *dressing, shape: gem, size: [0.3, 0.8, 1.3], sides: 4}
x-mullion: &mullion {shape: box, size: [0.1, 1.3, 0.09], color: "#34302c"}
x-lit: &lit {shape: box, size: [0.12, 1.3, 0.86], glow: 2.4, color: "#ffb858", tip_color: "#d87430"}
x-dark: &dark {shape: box, size: [0.12, 1.3, 0.86], glow: 0.3, color: "#1c2840", tip_color: "#3c5478"}
x-slate: &slate {pattern: bricks, mottle: 0.14, color: "#44484e", tip_color: "#666a72"}

models:
  gatehouse:
    parts:
      keep: {<<: *stone, size: [6, 6.4, 5.6], segments: 4}
      courses: {<<: *dressing, position: [0, 3.9, 0], size: [6.2, 0.18, 5.8], copies: {count: 2, rise: 2.4}}
      leads: {<<: *slate, shape: box, position: [0, 6.48, 0], size: [5.4, 1.9, 4.6], taper: 0.3, segments: 4}
      merlons: {<<: *dressing, position: [2.95, 6.48, 0], size: [0.3, 0.55, 4.3], copies: {pattern: row, count: 4, gap: 0.44}}
      turrets: {<<: *stone, shape: cylinder, position: [2.8, 0, 2.9], size: [2, 7, 2], taper: 0.9, sides: 8, segments: 3, mirror: true}
      turret_feet: {<<: *stone, shape: cylinder, position: [2.8, 0, 2.9], size: [2.3, 0.7, 2.3], taper: 0.88, sides: 8, mirror: true}
      turret_bands: {<<: *dressing, shape: cylinder, position: [2.8, 3.9, 2.9], size: [2.1, 0.2, 2.1], sides: 8, mirror: true, copies: {count: 2, rise: 3}}
      spires: {<<: *slate, shape: cone, position: [2.8, 7.1, 2.9], size: [2.3, 2.6, 2.3], sides: 8, segments: 3, mirror: true}
      slits: {<<: *lit, position: [3.68, 4.8, 2.9], size: [0.12, 0.9, 0.2], mirror: true}
      banners: {shape: box, position: [3.82, 1.7, 2.9], size: [0.05, 2.1, 0.8], glow: 0.12, mirror: true, color: "#6c2430"}
      banner_tails: {shape: gem, position: [3.82, 1.7, 2.9], size: [0.05, 0.8, 0.8], sides: 4, glow: 0.12, mirror: true, color: "#6c2430"}
      thorns: {shape: gem, position: [3.86, 2.8, 2.9], size: [0.04, 1, 0.36], sides: 4, glow: 0.5, mirror: true, color: "#d8b050"}
      jambs: {<<: *dressing, position: [3.15, 0, 1.3], size: [0.5, 2.1, 0.4], segments: 4, mottle: 0.16, mirror: true}
      arch: {<<: *dressing, position: [3.15, 2.1, -1.3], turn: [0, -90, 0], size: [0.4, 4.08, 0.5], segments: 9, bend: 180, mottle: 0.16}
      passage: {shape: box, position: [3.02, 0, 0], size: [0.06, 2.15, 2.3], mottle: 0, glow: 2.2, color: "#ffc070", tip_color: "#a04c20"}
      passage_top: {shape: cylinder, position: [2.98, 2.1, 0], turn: [0, 0, -90], size: [2.3, 0.06, 2.3], sides: 16, mottle: 0, glow: 2.2, color: "#a04c20"}
      doors: {shape: box, position: [3.3, 0.05, 0.92], turn: [0, 42, 0], size: [0.1, 2.3, 0.8], mirror: true, color: "#4c301c"}
      door_straps: {shape: box, position: [3.3, 0.5, 0.92], turn: [0, 42, 0], size: [0.14, 0.1, 0.8], mirror: true, color: "#24242a", copies: {count: 2, rise: 1.3}}
      clock_rim: {<<: *dressing, shape: cylinder, position: [3, 5.1, 0], turn: [0, 0, -90], size: [1.8, 0.14, 1.8], sides: 12}
      clock: {shape: cylinder, position: [3, 5.1, 0], turn: [0, 0, -90], size: [1.45, 0.18, 1.45], sides: 12, mottle: 0, glow: 1.4, color: "#e0e4c0"}
      minute_hand: {shape: box, position: [3.2, 5.05, 0], turn: [14, 0, 0], size: [0.04, 0.68, 0.08], color: "#1c1a1c"}
      hour_hand: {shape: box, position: [3.2, 5.05, 0], turn: [-40, 0, 0], size: [0.04, 0.48, 0.11], color: "#1c1a1c"}

  college_wing:
    parts:
      plinth: {<<: *stone, size: [5.2, 0.6, 8]}
      walls: {<<: *stone, size: [5, 5.2, 8], segments: 3}
      courses: {<<: *dressing, position: [0, 2.9, 0], size: [5.16, 0.14, 8.04], copies: {count: 2, rise: 2.2}}
      buttresses: {<<: *stone, position: [2.65, 0, 1.35], size: [0.8, 4.2, 0.5], taper: 0.55, mirror: true}
      pinnacles: {<<: *dressing, shape: cone, position: [2.55, 5.2, 1.35], size: [0.45, 1.1, 0.45], sides: 4, mirror: true}
      gables: {<<: *stone, shape: cylinder, position: [0, 5.9, -3.98], turn: [0, 90, 90], size: [2.7, 7.96, 5.7], sides: 3}
      roof: {<<: *slate, shape: box, position: [0, 5.2, 0], turn: [0, 0, 50], size: [0.14, 3.5, 8.1], segments: 7, copies: {count: 2, radius: 2.62}}
      ridge: {shape: box, position: [0, 7.38, 0], size: [0.3, 0.16, 8.1], color: "#74808c"}
      chimneys: {<<: *stone, position: [-0.6, 6.4, 2.4], size: [0.7, 1.9, 0.9], segments: 3, mirror: true}
      low_middle_surrounds: {<<: *surround, position: [2.5, 0.88, 0]}
      low_middle_hoods: {<<: *hood, position: [2.5, 2.42, 0]}
      low_middle_mullions: {<<: *mullion, position: [2.6, 1, 0]}
      low_side_surrounds: {<<: *surround, position: [2.5, 0.88, 2.7], mirror: true}
      low_side_hoods: {<<: *hood, position: [2.5, 2.42, 2.7], mirror: true}
      low_side_mullions: {<<: *mullion, position: [2.6, 1, 2.7], mirror: true}
      high_middle_surrounds: {<<: *surround, position: [2.5, 3.18, 0]}
      high_middle_hoods: {<<: *hood, position: [2.5, 4.72, 0]}
      high_middle_mullions: {<<: *mullion, position: [2.6, 3.3, 0]}
      high_side_surrounds: {<<: *surround, position: [2.5, 3.18, 2.7], mirror: true}
      high_side_hoods: {<<: *hood, position: [2.5, 4.72, 2.7], mirror: true}
      high_side_mullions: {<<: *mullion, position: [2.6, 3.3, 2.7], mirror: true}
      low_left_pane: {<<: *lit, position: [2.55, 1, -2.7]}
      low_middle_pane: {<<: *dark, position: [2.55, 1, 0]}
      low_right_pane: {<<: *lit, position: [2.55, 1, 2.7]}
      high_left_pane: {<<: *dark, position: [2.55, 3.3, -2.7]}
      high_middle_pane: {<<: *lit, position: [2.55, 3.3, 0]}
      high_right_pane: {<<: *dark, position: [2.55, 3.3, 2.7]}
      ivy: {shape: sphere, position: [2.5, 0.5, 3.6], size: [0.9, 1, 1], rough: 0.3, glow: 0.05, color: "#25452e", tip_color: "#4f7c44", copies: {count: 9, pattern: spiral, radius: 0.3, rise: 4, shrink: 0.5}}

  college_tower:
    parts:
      foot: {<<: *stone, shape: cylinder, size: [5, 0.8, 5], taper: 0.92, sides: 8}
      drum: {<<: *stone, shape: cylinder, size: [4.6, 6.6, 4.6], taper: 0.94, sides: 8, segments: 3}
      bands: {<<: *dressing, shape: cylinder, position: [0, 2.9, 0], size: [4.7, 0.18, 4.7], sides: 8, copies: {count: 2, rise: 3.6}}
      spire: {<<: *slate, shape: cone, position: [0, 6.68, 0], size: [5, 4, 5], sides: 8, segments: 5}
      high_slits: {<<: *lit, position: [0, 4.2, 0], size: [0.2, 1.2, 0.3], copies: {count: 4, radius: 2.12}}
      low_slits: {<<: *dark, position: [0, 1.3, 0], size: [0.2, 1, 0.3], copies: {count: 4, radius: 2.2}}

  # Where light spills from the doorway.
  threshold:
    parts:
      step: {shape: box, size: [1.6, 0.07, 3], color: "#94928a"}
      spill: {shape: box, position: [-0.8, 0.08, 0], turn: [0, 0, -90], size: [0.01, 1.55, 1.3], taper: 1.6, mottle: 0, glow: 0.9, color: "#ffc070", tip_color: "#806848"}

  # 3 m of it, along x.
  railing:
    parts:
      kerb: {shape: box, size: [3, 0.3, 0.36], color: "#5c6058", tip_color: "#8c8a80"}
      rails: {shape: box, position: [0, 0.5, 0], size: [3, 0.05, 0.05], color: "#444852", copies: {count: 2, rise: 0.95}}
      bars: {shape: cone, position: [0, 0.3, 0], turn: [0, 90, 0], size: [0.11, 1.75, 3], sides: 4, color: "#3c404a", tip_color: "#8c94a4", copies: {pattern: row, count: 8, gap: 0.7}}

  pier:
    shade: 0.9
    parts:
      shaft: {<<: *stone, size: [0.8, 2.1, 0.8], segments: 4}
      cap: {<<: *dressing, position: [0, 2.1, 0], size: [1, 0.18, 1]}
      ball: {<<: *dressing, shape: sphere, position: [0, 2.52, 0], size: [0.55, 0.55, 0.55]}
  lit_pier:
    extends: pier
    parts:
      ball: {shape: cylinder, position: [0, 2.28, 0], size: [0.36, 0.6, 0.36], taper: 1.15, glow: 6, color: "#ffc270"}
      hat: {shape: cone, position: [0, 2.88, 0], size: [0.46, 0.3, 0.46], color: "#34302e"}

  # 2 m square.
  paving:
    layer: 3
    vary: 0.08
    parts:
      bed: {shape: patch, size: [3.6, 0, 3.6], rough: 0.2, color: "#3c3c38e0"}
      flags: {shape: box, position: [0, 0, 0.5], size: [0.9, 0.04, 0.9], rough: 0.12, mirror: true, color: "#7c7c78", copies: {count: 2, radius: 0.5}}
