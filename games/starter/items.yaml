# `item`, `gun` and `bullet` are standard presets, which every game has.
presets:
  rivet_gun:
    extends: gun
    systems:
      item: {title: Rivet gun, description: Made for hull plates.}
      body: {model: rivet_gun}
      gun: {damage: 5, rate: 3, capacity: 8, reload: 1, speed: 35, noise: 14, projectile: hot_rivet}
      chamber: {ammunition: rivets, rounds: 8}
      flash:
  hot_rivet: {extends: bullet, systems: {body: {model: hot_rivet}}}

  splitter:                 # A gun part. It changes each shot on its way, and the gun knows nothing of it.
    extends: item
    systems:
      item: {title: Splitter, description: Cuts each rivet in three., slots: [barrel]}
      body: {model: splitter}
      gun_part: {add: {pellets: 2, spread: 10}, scale: {damage: 0.6}}

  rivets:
    extends: item
    systems:
      item: {title: Rivets, weight: 0.01, count: 10, stack: 99}
      body: {model: rivets}

  air_bottle:
    extends: item
    systems:
      item: {title: Air bottle, description: A minute of stale air., stack: 5}
      body: {model: air_bottle}
      restorative: {gauges: {oxygen: 60}}   # It fills any gauge, by name.
      consumable:
  medkit:
    extends: air_bottle
    systems:
      item: {title: Medkit, description: Mostly staples.}
      body: {model: medkit}
      restorative: {gauges: {without: [oxygen], health: 15}}

  keycard:
    extends: item
    systems:
      item: {title: Keycard, description: It opens the pod bay., weight: 0}
      body: {model: keycard}
      light: {color: "#ffd040", radius: 2.5, offset: [0, 0.6, 0]}
      key:

# An item's grip is at the origin, and it points along +x.
models:
  rivet_gun:
    parts:
      grip: {position: [0, -0.12, 0], size: [0.09, 0.16, 0.07], color: "#303848"}
      case: {position: [0.15, 0.02, 0], size: [0.5, 0.15, 0.12], color: "#e8c030"}
  splitter: {parts: {prongs: {position: [0.12, -0.04, 0], size: [0.26, 0.1, 0.3], color: "#50f0d0", glow: 1, copies: {pattern: row, count: 3, gap: 0.4}}}}
  hot_rivet: {parts: {streak: {shape: gem, size: [0.7, 0.1, 0.1], color: "#ffc060", glow: 4}}}
  rivets: {parts: {pins: {shape: cylinder, size: [0.08, 0.25, 0.08], color: "#e8b860", copies: {count: 6, radius: 0.1}}}}
  air_bottle: {parts: {flask: {shape: cylinder, size: [0.24, 0.55, 0.24], color: "#40b0f0", tip_color: "#ffffff", glow: 0.4}}}
  medkit:
    parts:
      case: {size: [0.4, 0.26, 0.3], color: "#f0f0f0"}
      band: {size: [0.14, 0.28, 0.32], color: "#30c060", glow: 0.5}
  keycard: {parts: {card: {size: [0.42, 0.03, 0.28], color: "#ffd040", glow: 1}}}

rigs:
  rivet_gun: {sockets: {barrel: {position: [0.4, 0.09, 0]}}}   # Where a part for that slot is drawn.
