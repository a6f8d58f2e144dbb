moves:
  leap: {duration: 0.45, unskippable: 0.36, distance: 4.5}
  bite: {duration: 0.4, unskippable: 0.26, strike: 0.15, distance: 1.1}
  hop: {duration: 0.4, unskippable: 0.34, distance: 1.8}
  slam: {duration: 0.7, unskippable: 0.5, strike: 0.36, distance: 0.8}
  scurry: {duration: 0.3, unskippable: 0.24, distance: 2.6}
  nip: {duration: 0.32, unskippable: 0.2, strike: 0.16, distance: 0.6}
  lurch: {duration: 0.55, unskippable: 0.45, distance: 3}
  rake: {duration: 0.8, unskippable: 0.62, strike: 0.52, distance: 0.9}
  look_about: {priority: idle, duration: 2, clip: idle}

presets:
  # Anything solid that can be hurt, and that Player Controls can be moved to.
  creature:
    abstract: true
    systems:
      place:
      collider:
      movement:
      animation:
      dodge:
      attack:
      health: {max: 20}
      flinch:
      conditions:

  adventurer:
    extends: creature
    systems:
      player_controls: {swap_range: 6}
      body: {model: adventurer}
      light: {color: "#ffb15c", radius: 10, intensity: 2.1, flicker: 0.2, offset: [0.42, 0.9, -0.38]}

  nimble:
    abstract: true
    systems:
      acrobatic:
      movement: {speed: {times: 1.1}}

  acrobat:
    extends: [adventurer, nimble]
    systems:
      body: {model: acrobat}
      health: {max: {times: 0.75}}

  # A creature that finds its own way, and walks any route that a tile or a room gives it.
  prowler:
    abstract: true
    extends: creature
    systems:
      agent:
      patrol:

  wolf:
    extends: prowler
    systems:
      body: {model: wolf}
      collider: {radius: 0.45}
      movement: {speed: 7}
      dodge: {move: leap}
      attack: {move: bite, damage: 4, reach: 1.4, arc: 90}
      health: {max: 14}
      wander: {pace: 0.25, idle: look_about}

  rat:
    extends: prowler
    systems:
      body: {model: rat}
      collider: {radius: 0.25}
      movement: {speed: 5.5}
      dodge: {move: scurry}
      attack: {move: nip, damage: 2, reach: 0.9, arc: 80}
      health: {max: 5}
      wander: {pace: 0.4, idle: look_about}

  ghoul:
    extends: prowler
    systems:
      body: {model: ghoul}
      collider: {radius: 0.4}
      movement: {speed: 3.6}
      dodge: {move: lurch}
      attack: {move: rake, damage: 7, reach: 1.6, arc: 120}
      health: {max: 24}
      wander: {pace: 0.3, idle: look_about}

  crate:
    extends: creature
    systems:
      body: {model: crate}
      collider: {radius: 0.5}
      movement: {speed: 3}
      dodge: {move: hop}
      attack: {move: slam, damage: 8, arc: 360}
      health: {max: 10}
