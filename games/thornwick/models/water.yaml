# Streams, and what crosses them.
x-ripple: &ripple {shape: blade, turn: [0, 0, -90], size: [0, 0.6, 0.07], segments: 2, sway: 0.1, shadow: false, glow: 0.75, color: "#8cbcdc"}
x-reeds: &reeds
  shape: blade
  size: [0, 1.15, 0.09]
  bend: 26
  segments: 2
  sway: 0.08
  color: "#3c5c3c"
  tip_color: "#b0b870"
  copies: {count: 14, pattern: scatter, radius: 0.45, vary: 0.45}
x-bulrushes: &bulrushes
  shape: cylinder
  size: [0.015, 1.15, 0.015]
  taper: 4.5
  sides: 3
  sway: 0.08
  color: "#5c7444"
  tip_color: "#8a5028"
  copies: {count: 4, pattern: scatter, radius: 0.35, vary: 0.25}

models:
  wet_ground:
    extends: ground
    parts: {without: [tufts]}

  tufts:
    parts:
      tufts:
        shape: blade
        size: [0, 0.22, 0.06]
        turn: [0, 0, -20]
        color: "#52663f"
        tip_color: "#8aa85c"
        copies: {count: 14, pattern: scatter, radius: 1.1, vary: 0.8}

  # Each disc is one flat color, so that overlapping pieces merge into one sheet with a pale rim. It glows a
  # little, which keeps it blue in lamplight.
  water:
    layer: 4
    parts:
      moss: {shape: patch, size: [6.6, 0, 6.6], rough: 0.3, color: "#3c5c4058"}
      mud: {shape: patch, size: [5, 0, 5], rough: 0.25, color: "#35302ac0"}
      shallows: {shape: disc, position: [0, 0.015, 0], size: [3.2, 0, 3], sides: 9, mottle: 0, shadow: false, glow: 0.22, color: "#44686c"}
      deeps: {shape: disc, position: [0, 0.035, 0], size: [2.4, 0, 2.2], sides: 9, mottle: 0, shadow: false, glow: 0.4, color: "#2c4e64"}
      glints: {shape: disc, position: [0, 0.075, 0], size: [0.13, 0, 0.13], sides: 8, jag: 0.65, glow: 2, color: "#c0dcff", joint: glints, copies: {count: 2, pattern: scatter, radius: 1.1, vary: 0.6}}
    joints: {glints: {}}
    clips:
      # They wink by dipping under the surface.
      idle: {period: 2.6, joints: {glints: {move: [[0, 0, 0], [0.15, -0.1, 0], [0, 0, 0]]}}}

  stream_stones:
    parts:
      boulder: {shape: sphere, position: [1.15, 0.06, 0], size: [0.7, 0.46, 0.55], rough: 0.24, color: "#3c4448", tip_color: "#98a0a4"}
      foam: {shape: disc, position: [1.15, 0.075, 0], size: [0.9, 0, 0.76], sides: 9, rough: 0.2, glow: 0.4, color: "#84acc4"}
      pebbles: {shape: gem, position: [0, 0.03, 0], size: [0.32, 0.22, 0.25], sides: 5, rough: 0.25, color: "#84888a", copies: {count: 7, radius: 1.7, vary: 0.9}}

  # It faces along the stream, and so do its ripples.
  reed_banks:
    parts:
      left_reeds: {<<: *reeds, position: [-0.5, 0, -1.65]}
      left_bulrushes: {<<: *bulrushes, position: [-0.5, 0, -1.65]}
      right_reeds: {<<: *reeds, position: [1, 0, 1.7], size: [0, 0.85, 0.09]}
      first_ripple: {<<: *ripple, position: [-1.2, 0.07, 0.45], size: [0, 0.9, 0.07]}
      second_ripple: {<<: *ripple, position: [-0.7, 0.07, 0.2]}
      third_ripple: {<<: *ripple, position: [-0.2, 0.07, -0.55], size: [0, 1, 0.08]}
      fourth_ripple: {<<: *ripple, position: [0.6, 0.07, -0.25]}
      fifth_ripple: {<<: *ripple, position: [0.5, 0.07, 0.6], size: [0, 0.45, 0.06]}

  pond_life:
    parts:
      middle: {emits: mist, shape: disc, position: [0, 0.07, 0], size: [5, 0, 5], sides: 11, rough: 0.05, mottle: 0, shadow: false, glow: 0.4, color: "#2c4e64"}
      moon: {shape: disc, position: [-0.7, 0.09, -0.4], size: [1, 0, 0.9], sides: 12, mottle: 0, shadow: false, glow: 1.2, color: "#b4d0ec"}
      moon_ripples: {<<: *ripple, position: [-0.9, 0.1, -0.4], size: [0, 0.8, 0.08], copies: {count: 2, radius: 0.3}}
      pads: {shape: disc, position: [1.2, 0.1, 1], size: [0.55, 0, 0.55], sides: 7, glow: 0.1, color: "#5c9850", copies: {count: 12, pattern: scatter, radius: 2, rise: 0.03}}
      lilies: {shape: cone, position: [1.2, 0.26, 1], turn: [180, 0, 0], size: [0.32, 0.14, 0.32], sides: 10, jag: 0.45, glow: 0.9, color: "#f0d0e8", copies: {count: 4, pattern: scatter, radius: 1.8}}
      west_reeds: {<<: *reeds, position: [-4.2, 0, 0.4], copies: {count: 30, pattern: scatter, radius: 0.9, vary: 0.45}}
      west_bulrushes: {<<: *bulrushes, position: [-4.2, 0, 0.4]}
      east_reeds: {<<: *reeds, position: [3.4, 0, -2.6], copies: {count: 24, pattern: scatter, radius: 0.8, vary: 0.45}}
      south_reeds: {<<: *reeds, position: [1.4, 0, 4.3]}
      stones: {shape: sphere, position: [0, 0.05, 0], size: [0.6, 0.42, 0.5], rough: 0.25, color: "#3c4448", tip_color: "#98a0a4", copies: {count: 11, radius: 4.5, vary: 0.9}}

  # Water falls from a cleft in its front.
  spring:
    shade: 2
    joints: {foam: {pivot: [1.4, 0.06, 0]}}
    parts:
      crag: {shape: sphere, position: [-0.2, 0.6, 0], size: [2, 2.1, 2.1], segments: 2, rough: 0.14, mottle: 0.14, color: "#4c5456", tip_color: "#96989a"}
      cheeks: {shape: sphere, position: [0.5, 0.3, 0.85], size: [1.2, 1.1, 1], rough: 0.24, mirror: true, color: "#4c5456", tip_color: "#8c9094"}
      moss: {shape: sphere, position: [-0.35, 1.35, 0.1], size: [1.4, 0.7, 1.4], segments: 2, rough: 0.12, color: "#465f34", tip_color: "#648442"}
      fall: {emits: mist, shape: box, position: [0.4, 1.25, 0], turn: [0, 0, -90], size: [0.1, 1.7, 0.3], taper: 1.8, segments: 4, bend: 95, mottle: 0.25, sway: 0.02, glow: 0.7, color: "#4c8cb8", tip_color: "#a8d0ec"}
      foam: {shape: gem, position: [1.45, 0.08, 0], size: [0.3, 0.2, 0.3], glow: 0.7, color: "#c4e0f0", joint: foam, copies: {count: 7, pattern: scatter, radius: 0.45, vary: 0.6}}
    clips:
      idle: {period: 0.7, joints: {foam: {scale: [[1, 1, 1], [1.15, 1.5, 1.15], [1, 1, 1]]}}}

  stepping_stones:
    parts:
      inner: &step {shape: cylinder, size: [0.78, 0.13, 0.95], taper: 0.85, sides: 7, rough: 0.15, color: "#50565a", tip_color: "#a0a4a4", copies: {count: 2, radius: 0.48}}
      outer: {<<: *step, position: [0, 0, 0.18], turn: [0, 30, 0], copies: {count: 2, radius: 1.45}}
      inner_foam: {shape: disc, position: [0, 0.06, 0], size: [0.95, 0, 1.25], sides: 9, rough: 0.15, glow: 0.4, color: "#84acc4", copies: {count: 2, radius: 0.48}}

  # It is low, since walkers stay on the ground.
  bridge_deck:
    parts:
      beams: {shape: box, position: [0, 0, 1], size: [4.8, 0.08, 0.24], mirror: true, color: "#34261a"}
      planks: {shape: box, position: [0, 0.07, 0], turn: [0, 90, 0], size: [2.8, 0.07, 4.6], colors: ["#967450", "#846444", "#7c6448"], copies: {pattern: row, count: 11, vary: 0.3, gap: 0.1}}

  bridge_rail:
    parts:
      end_posts: {shape: box, size: [0.2, 1.05, 0.2], color: "#5e4630", copies: {count: 2, radius: 2.2}}
      king_post: {shape: box, size: [0.16, 1.3, 0.16], color: "#5e4630"}
      rail: {shape: box, position: [-2.2, 0.85, 0], turn: [0, 0, -73], size: [0.12, 4.46, 0.14], segments: 4, bend: 34, color: "#8a6a46"}
      struts: {shape: box, position: [0, 0.1, 0], turn: [0, 0, 65], size: [0.09, 2.3, 0.09], color: "#6c5236", copies: {count: 2, radius: 2.1}}
