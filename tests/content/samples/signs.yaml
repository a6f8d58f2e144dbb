# What a creature shows over its head as it is roused.
x-bright: &bright {glow: 2.2, shadow: false, mottle: 0, joint: sign}
x-stroke: &stroke {<<: *bright, shape: box}
x-doubt: &doubt "#ffd84a"
x-hunt: &hunt "#ff8c28"
x-alarm: &alarm "#ff3024"

# A sign is built at the ground, and leans back to meet the eye. Its clip lifts it, and bobs it.
x-high: &high {idle: {period: 0.9, joints: {sign: {turn: [[-35, 0, 0]], scale: [[1.35, 1.35, 1.35]], move: [[0, 2.05, 0], [0, 2.13, 0], [0, 2.05, 0]]}}}}
x-low: &low {idle: {period: 0.9, joints: {sign: {turn: [[-35, 0, 0]], scale: [[1.35, 1.35, 1.35]], move: [[0, 1.5, 0], [0, 1.58, 0], [0, 1.5, 0]]}}}}
x-towering: &towering {idle: {period: 0.9, joints: {sign: {turn: [[-35, 0, 0]], scale: [[1.35, 1.35, 1.35]], move: [[0, 3.3, 0], [0, 3.38, 0], [0, 3.3, 0]]}}}}

models:
  doubt_sign:
    faces_east: true
    joints: {sign: {}}
    parts:
      dot: {<<: *stroke, size: [0.1, 0.1, 0.06], color: *doubt}
      stem: {<<: *stroke, position: [0, 0.17, 0], size: [0.09, 0.14, 0.06], color: *doubt}
      neck: {<<: *stroke, position: [-0.02, 0.27, 0], turn: [0, 0, -55], size: [0.09, 0.21, 0.06], color: *doubt}
      brow: {<<: *stroke, position: [0.14, 0.36, 0], size: [0.09, 0.19, 0.06], color: *doubt}
      crown: {<<: *stroke, position: [0, 0.52, 0], size: [0.29, 0.09, 0.06], color: *doubt}
      curl: {<<: *stroke, position: [-0.14, 0.44, 0], size: [0.09, 0.11, 0.06], color: *doubt}
    clips: *high
  hunt_sign:
    extends: doubt_sign
    parts:
      dot: &hunting {color: *hunt}
      stem: *hunting
      neck: *hunting
      brow: *hunting
      crown: *hunting
      curl: *hunting
  alarm_sign:
    faces_east: true
    joints: {sign: {}}
    parts:
      dot: {<<: *stroke, size: [0.11, 0.11, 0.06], color: *alarm}
      stem: {<<: *stroke, position: [0, 0.18, 0], size: [0.08, 0.44, 0.06], taper: 2, color: *alarm}
    clips: *high

  low_doubt_sign: {extends: doubt_sign, clips: *low}
  low_hunt_sign: {extends: hunt_sign, clips: *low}
  low_alarm_sign: {extends: alarm_sign, clips: *low}
  high_doubt_sign: {extends: doubt_sign, clips: *towering}
  high_hunt_sign: {extends: hunt_sign, clips: *towering}
  high_alarm_sign: {extends: alarm_sign, clips: *towering}
