x-steel: &steel {shape: cylinder, sides: 3, glow: 0.08}

models:
  # Its legs stand on the axes. Each storey has legs, crossed braces, and girts around its top.
  radio_mast:
    joints: {beacon: {pivot: [0, 9.3, 0]}}
    parts:
      pad: {shape: box, turn: [0, 45, 0], size: [3.1, 0.14, 3.1], color: "#74767a"}
      feet: {shape: box, turn: [0, 45, 0], size: [0.55, 0.4, 0.55], taper: 0.7, color: "#94969a", copies: {count: 4, radius: 1.7}}
      legs_1: {<<: *steel, position: [0, 0, 0], turn: [0, 0, 9.2], size: [0.15, 2.23, 0.15], color: "#b04438", copies: {count: 4, radius: 1.7}}
      braces_1: {<<: *steel, position: [0, 0, 0], turn: [0, 142, -45], size: [0.07, 3.09, 0.07], mirror: true, color: "#b04438", copies: {count: 4, radius: 1.7}}
      girts_1: {<<: *steel, position: [0, 2.2, 0], turn: [0, 135, -90], size: [0.09, 1.9, 0.09], color: "#b04438", copies: {count: 4, radius: 1.35}}
      legs_2: {<<: *steel, position: [0, 2.2, 0], turn: [0, 0, 9.2], size: [0.15, 1.92, 0.15], color: "#c8ccd0", copies: {count: 4, radius: 1.35}}
      braces_2: {<<: *steel, position: [0, 2.2, 0], turn: [0, 142, -42], size: [0.07, 2.55, 0.07], mirror: true, color: "#c8ccd0", copies: {count: 4, radius: 1.35}}
      girts_2: {<<: *steel, position: [0, 4.1, 0], turn: [0, 135, -90], size: [0.09, 1.47, 0.09], color: "#c8ccd0", copies: {count: 4, radius: 1.04}}
      legs_3: {<<: *steel, position: [0, 4.1, 0], turn: [0, 0, 9.2], size: [0.15, 1.62, 0.15], color: "#b04438", copies: {count: 4, radius: 1.04}}
      braces_3: {<<: *steel, position: [0, 4.1, 0], turn: [0, 143, -39], size: [0.07, 2.06, 0.07], mirror: true, color: "#b04438", copies: {count: 4, radius: 1.04}}
      girts_3: {<<: *steel, position: [0, 5.7, 0], turn: [0, 135, -90], size: [0.09, 1.11, 0.09], color: "#b04438", copies: {count: 4, radius: 0.78}}
      legs_4: {<<: *steel, position: [0, 5.7, 0], turn: [0, 0, 9.2], size: [0.15, 1.32, 0.15], color: "#c8ccd0", copies: {count: 4, radius: 0.78}}
      braces_4: {<<: *steel, position: [0, 5.7, 0], turn: [0, 144, -37], size: [0.07, 1.62, 0.07], mirror: true, color: "#c8ccd0", copies: {count: 4, radius: 0.78}}
      girts_4: {<<: *steel, position: [0, 7, 0], turn: [0, 135, -90], size: [0.09, 0.81, 0.09], color: "#c8ccd0", copies: {count: 4, radius: 0.57}}
      legs_5: {<<: *steel, position: [0, 7, 0], turn: [0, 0, 9.2], size: [0.15, 1.11, 0.15], color: "#b04438", copies: {count: 4, radius: 0.57}}
      braces_5: {<<: *steel, position: [0, 7, 0], turn: [0, 145, -32], size: [0.07, 1.3, 0.07], mirror: true, color: "#b04438", copies: {count: 4, radius: 0.57}}
      girts_5: {<<: *steel, position: [0, 8.1, 0], turn: [0, 135, -90], size: [0.09, 0.56, 0.09], color: "#b04438", copies: {count: 4, radius: 0.4}}
      legs_6: {<<: *steel, position: [0, 8.1, 0], turn: [0, 0, 9.2], size: [0.15, 0.91, 0.15], color: "#c8ccd0", copies: {count: 4, radius: 0.4}}
      braces_6: {<<: *steel, position: [0, 8.1, 0], turn: [0, 148, -27], size: [0.07, 1.01, 0.07], mirror: true, color: "#c8ccd0", copies: {count: 4, radius: 0.4}}
      girts_6: {<<: *steel, position: [0, 9, 0], turn: [0, 135, -90], size: [0.09, 0.35, 0.09], color: "#c8ccd0", copies: {count: 4, radius: 0.25}}
      dish: {shape: cone, position: [1.15, 5.1, -0.55], turn: [0, 25, 105], size: [1.4, 0.4, 1.4], sides: 10, glow: 0.1, color: "#c8ccd0"}
      feed: {shape: cone, position: [1.15, 5.1, -0.55], turn: [0, 25, -75], size: [0.12, 0.6, 0.12], sides: 4, color: "#3c3e48"}
      aerials: {shape: box, position: [0, 7.1, 0], size: [0.12, 1.1, 0.26], glow: 0.1, color: "#dce0e4", copies: {count: 4, radius: 0.62}}
      whip: {shape: cone, position: [0, 9, 0], size: [0.1, 2, 0.1], sides: 3, color: "#c8ccd0"}
      low_lamps: {shape: gem, position: [0, 4.3, 0], size: [0.26, 0.34, 0.26], glow: 5, color: "#ff2818", copies: {count: 4, radius: 1.12}}
      beacon: {shape: sphere, position: [0, 9.3, 0], size: [0.55, 0.55, 0.55], segments: 2, glow: 9, color: "#ff2818", joint: beacon}
    clips:
      idle: {period: 2.2, joints: {beacon: {scale: [[1.1, 1.1, 1.1], [1, 1, 1], [0.35, 0.35, 0.35], [0.4, 0.4, 0.4], [1.1, 1.1, 1.1]]}}}

  radio_hut:
    shade: 3.2
    parts:
      footing: {shape: box, size: [3.1, 0.2, 4.1], color: "#5c5e64"}
      walls: {shape: box, position: [0, 0.2, 0], size: [3, 2.2, 4], segments: 2, pattern: bricks, color: "#747c78", tip_color: "#a4aaa0"}
      roof: {shape: box, position: [0, 2.42, 0], turn: [0, 0, -4], size: [3.5, 0.12, 4.4], color: "#4c5860"}
      ribs: {shape: box, position: [0, 2.54, 0], turn: [0, 0, -4], size: [3.5, 0.05, 4.6], color: "#68747c", copies: {pattern: row, count: 8, gap: 0.8}}
      vent: {shape: cylinder, position: [-0.7, 2.5, -0.8], size: [0.3, 0.6, 0.3], color: "#8c9094"}
      cowl: {shape: cone, position: [-0.7, 3.1, -0.8], size: [0.55, 0.2, 0.55], color: "#8c9094"}
      door: {shape: box, position: [1.5, 0.2, 1], size: [0.08, 1.8, 0.9], color: "#3c5c50"}
      warning: {shape: gem, position: [1.55, 1.3, 1], size: [0.03, 0.44, 0.44], sides: 4, glow: 0.4, color: "#e8c030"}
      step: {shape: box, position: [1.75, 0, 1], size: [0.5, 0.12, 1.1], color: "#74767a"}
      frame: {shape: box, position: [1.5, 0.95, -0.8], size: [0.08, 0.85, 1.5], color: "#2c3034"}
      panes: {shape: box, position: [1.52, 1.03, -0.8], size: [0.07, 0.69, 1.34], glow: 1.6, color: "#70e0a8", tip_color: "#2c7860"}
      mullion: {shape: box, position: [1.54, 0.95, -0.8], size: [0.07, 0.85, 0.07], color: "#2c3034"}

  # 3 m of it, along x.
  wire_fence:
    parts:
      posts: {shape: box, size: [0.1, 1.7, 0.1], color: "#8c9094", copies: {count: 2, radius: 1.5}}
      rails: {shape: box, position: [0, 0.12, 0], size: [3, 0.04, 0.04], color: "#8c9094", copies: {count: 2, rise: 1.3}}
      barbs: {shape: box, position: [0, 1.62, 0], size: [3, 0.025, 0.025], color: "#8a6a50"}
      mesh_1: &mesh {shape: cylinder, position: [0, 0.12, 0], turn: [0, 0, 37], size: [0.03, 1.64, 0.03], sides: 3, color: "#94a0a8", copies: {count: 2, radius: 1.5}}
      mesh_2: {<<: *mesh, copies: {count: 2, radius: 1}}
      mesh_3: {<<: *mesh, copies: {count: 2, radius: 0.5}}
      mesh_4: {<<: *mesh, turn: [0, 0, -37], copies: {count: 2, radius: 0}}
      mesh_5: {<<: *mesh, turn: [0, 0, -37], copies: {count: 2, radius: 0.5}}

  oil_drum:
    shade: 0.6
    vary: 0.12
    parts:
      drum: {shape: cylinder, size: [0.62, 0.92, 0.62], sides: 10, mottle: 0.15, color: "#6c4028", tip_color: "#9c4c34"}
      rims: {shape: cylinder, position: [0, 0.28, 0], size: [0.66, 0.04, 0.66], sides: 10, color: "#44342c", copies: {count: 2, rise: 0.32}}
      bung: {shape: cylinder, position: [0.16, 0.92, 0], size: [0.1, 0.03, 0.1], color: "#2c2828"}
