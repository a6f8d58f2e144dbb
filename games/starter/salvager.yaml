# A preset is a list of systems, each with the settings that differ from its defaults.
# `cairn show salvager` prints them all, in the order that they run.
presets:
  creature:                 # What the player shares with all that walks.
    abstract: true
    systems: {place: {}, movement: {}, collider: {}, animation: {}, flinch: {}, knockback: {}, remains: {}}

  salvager:
    extends: creature
    systems:
      player_controls:
      description: {title: Salvager}
      body: {model: spacesuit}
      faction: {side: living}
      health: {max: 30}
      oxygen: {max: 90}     # Ours: see oxygen.lua.
      errand: {text: Find a keycard and an escape pod}   # Ours too: see escape.lua.
      eyes: {range: 18, dark_range: 5}
      light: {color: "#d8ecff", radius: 8, intensity: 1.1, offset: [0.3, 1.9, 0]}
      footsteps:
      dodge:                # Space rolls,
      evasion:              # and blows miss a roll.
      attack: {damage: 3}   # Fists, for when the gun is put away.
      operator:             # It can work hatches.
      hands:
      pockets:
      belongings: {items: [{preset: rivet_gun}, {preset: rivets, count: 30}]}

damage_types:
  suffocation: {armor: 0}   # No armor helps.

# A model faces +x, with y up and z to its right. Sizes are in metres.
models:
  spacesuit:
    shade: 0.5
    joints:
      left: {pivot: [0, 0.75, -0.14]}
      right: {pivot: [0, 0.75, 0.14]}
    parts:
      left_leg: {position: [0, 0, -0.14], size: [0.26, 0.78, 0.22], color: "#50586c", tip_color: "#e88428", joint: left}
      right_leg: {position: [0, 0, 0.14], size: [0.26, 0.78, 0.22], color: "#50586c", tip_color: "#e88428", joint: right}
      chest: {position: [0, 0.72, 0], size: [0.38, 0.66, 0.54], color: "#f09030"}
      arms: {position: [-0.05, 1.25, 0.34], turn: [0, 12, -105], size: [0.18, 0.55, 0.17], color: "#e8ecf0", mirror: true}
      tanks: {shape: cylinder, position: [-0.3, 0.8, 0.13], size: [0.24, 0.65, 0.24], color: "#68c8f0", mirror: true}
      helmet: {shape: sphere, segments: 2, position: [0, 1.58, 0], size: [0.5, 0.48, 0.5], color: "#e8ecf0"}
      visor: {shape: sphere, segments: 2, position: [0.12, 1.59, 0], size: [0.34, 0.28, 0.4], color: "#20b8d8", glow: 0.6}
    clips:
      walk:
        period: 2.2
        joints:
          left: {turn: [[0, 0, 35], [0, 0, -35], [0, 0, 35]]}
          right: {turn: [[0, 0, -35], [0, 0, 35], [0, 0, -35]]}

# A rig says where a model holds things. It goes with the model of the same id.
rigs:
  spacesuit: {sockets: {right_hand: {position: [0.48, 1.15, 0.22]}}}
