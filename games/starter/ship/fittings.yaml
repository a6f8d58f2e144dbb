# What stands in the rooms and hangs in their doorways.
presets:
  hatch:
    systems:
      place:
      body: {model: hatch}
      obstacle: {shape: box, size: [0.3, 2]}
      fixture:              # It can be worked,
      door:                 # and then its obstacle is out of the way.
  sealed_hatch:
    extends: hatch
    systems:
      body: {model: sealed_hatch}
      lock: {pick_time: 0}  # The level gives it the same label as the keycard.

  escape_pod:
    systems:
      place:
      body: {model: escape_pod}
      obstacle: {radius: 1.2}
      light: {color: "#70ff98", radius: 9, intensity: 1.5, offset: [1.8, 2, 0]}
      fixture: {verb: launch}
      way_out: {ending: "The pod falls clear. Behind you, one by one, the lights go out."}

  crate:
    systems: {place: {}, body: {model: crate}, obstacle: {shape: box, size: [1, 1], height: 1}}
  cryo_tube:
    systems:
      place:
      body: {model: cryo_tube}
      obstacle: {radius: 0.55, height: 1.5}
      light: {color: "#50ffc8", radius: 4, offset: [0, 2.2, 0]}
  reactor:
    systems:
      place:
      body: {model: reactor}
      obstacle: {radius: 1.4, height: 1.5}
      light: {color: "#ff8838", radius: 10, intensity: 2.5, flicker: 0.3, offset: [0, 2.1, 0]}
  strip_light: {systems: {place: {}, light: {color: "#70d0ff", radius: 5, intensity: 0.8, offset: [0, 1.8, 0]}}}
  alarm_lamp: {systems: {place: {}, light: {color: "#ff3020", radius: 8, intensity: 2, flicker: 0.8, offset: [0, 2.4, 0]}}}

models:
  hatch:
    joints: {leaf: {}}
    parts:
      leaf: {size: [0.24, 2.2, 2], color: "#98a4b8", joint: leaf}
      sign: {position: [0, 1.2, 0], size: [0.3, 0.2, 1.2], color: "#50f090", glow: 2, joint: leaf}
    clips:                  # A door is shut halfway through its clip `swing`, and open toward both ends.
      swing: {joints: {leaf: {move: [[0, 0, 2.1], [0, 0, 0], [0, 0, 2.1]]}}}
  sealed_hatch: {extends: hatch, parts: {leaf: {color: "#a04840"}, sign: {color: "#ffd040"}}}
  escape_pod:
    parts:
      cradle: {shape: cylinder, sides: 8, size: [2.6, 0.4, 2.6], color: "#e8a820"}
      hull: {shape: sphere, segments: 2, position: [0, 1, 0], size: [2.3, 1.9, 2.3], color: "#e0e8f0"}
      ports: {shape: sphere, position: [0, 1.35, 0], size: [0.4, 0.5, 0.6], color: "#70ff98", glow: 1.5, copies: {count: 4, radius: 0.95}}
  crate:
    shade: 0.8
    parts:
      box: {size: [0.96, 0.9, 0.96], color: "#b86838"}
      straps: {position: [0, 0, 0.28], size: [1, 0.94, 0.12], color: "#38425a", mirror: true}
  cryo_tube:
    parts:
      caps: {shape: cylinder, sides: 8, size: [1.1, 0.3, 1.1], color: "#78869c", copies: {tiers: 2, rise: 1.6}}
      glass: {shape: cylinder, sides: 8, size: [0.85, 1.7, 0.85], color: "#106858", tip_color: "#70ffd8", glow: 0.8}
  reactor:
    parts:
      base: {shape: cylinder, sides: 12, size: [2.8, 0.5, 2.8], taper: 0.2, color: "#38425a"}
      core: {shape: gem, sides: 6, position: [0, 1.2, 0], size: [1.3, 1.5, 1.3], color: "#ff9040", glow: 2.5}
      fins: {size: [0.4, 1.4, 0.2], color: "#78869c", copies: {count: 6, radius: 1.05}}
