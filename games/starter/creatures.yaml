factions:
  living: {}
  vermin: {hunts: [living]}
  machines: {hunts: [living, vermin]}   # So a drone may clear a room for you.

presets:
  hunter:                   # It sees, hears and finds its way. The standard tree `hunter` does the rest.
    abstract: true
    extends: creature
    systems: {eyes: {dark_range: 6}, ears: {}, awareness: {}, agent: {}, wander: {}, ai: {tree: hunter}}

  crawler:
    extends: hunter
    systems:
      body: {model: crawler}
      faction: {side: vermin}
      health: {max: 8}
      movement: {speed: 4}
      attack: {damage: 3, reach: 1.2}

  bloater:                  # A slow crawler that bursts, and hurts friend and foe.
    extends: crawler
    systems:
      body: {model: bloater, scale: 1.3}
      health: {max: {times: 2}}
      movement: {speed: 2}
      burst: {on_death: true, radius: 2.5, damage: 8, force: 1.5}

  drone:                    # It has hands and a gun, so the same tree shoots. It drops what it carries.
    extends: hunter
    systems:
      description: {title: Security drone}
      body: {model: drone}
      light: {color: "#ff3828", radius: 4, offset: [0.5, 1.2, 0]}
      faction: {side: machines}
      health: {max: 14}
      movement: {speed: 2.5}
      operator:
      hands:
      pockets:
      marksman: {scale: {damage: 0.5, rate: 0.3, speed: 0.4}}
      belongings: {items: [{preset: rivet_gun}, {preset: rivets, count: 12}]}

models:
  crawler:
    shade: 0.6
    joints: {legs: {}}
    parts:
      back: {shape: sphere, position: [-0.15, 0.42, 0], size: [0.8, 0.45, 0.6], color: "#9858b8", mottle: 0.3}
      head: {shape: gem, position: [0.35, 0.4, 0], size: [0.45, 0.35, 0.4], color: "#603878"}
      eyes: {shape: sphere, position: [0.46, 0.5, 0.1], size: [0.1, 0.1, 0.1], color: "#c0ff40", glow: 3, mirror: true}
      legs: {shape: cone, position: [0, 0.45, 0], turn: [0, 0, -130], size: [0.13, 0.7, 0.13], color: "#c8a0d8",
             joint: legs, copies: {count: 6, radius: 0.2}}
    clips:
      walk: {period: 0.8, joints: {legs: {turn: [[0, 18, 0], [0, -18, 0], [0, 18, 0]]}}}
  bloater:
    extends: crawler
    parts:
      back: {position: [-0.2, 0.6, 0], size: [0.9, 0.85, 0.85], color: "#88c030", glow: 0.5}
  drone:
    shade: 0.5
    parts:
      hull: {shape: sphere, position: [0, 1.3, 0], size: [0.65, 0.6, 0.65], color: "#c0c8d8"}
      eye: {shape: sphere, position: [0.27, 1.36, 0], size: [0.22, 0.22, 0.22], color: "#ff3828", glow: 3}
      rotors: {shape: cylinder, position: [0, 1.35, 0], size: [0.36, 0.08, 0.36], color: "#485068", copies: {count: 4, radius: 0.48}}

rigs:
  drone: {sockets: {right_hand: {position: [0.1, 0.95, 0]}}}
