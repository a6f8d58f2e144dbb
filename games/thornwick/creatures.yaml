x-low-signs: &low_signs {suspicious: low_doubt_sign, alert: low_alarm_sign, searching: low_hunt_sign}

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
      evasion:
      knockback:
      remains:
      ears: {familiar: [step, door]}
      footsteps:
      clatter:
      conditions:
      eyes:

  # One who fights with skill, and has breath and wits to lose.
  person:
    abstract: true
    extends: creature
    systems:
      combo:
      guard:
      block: {broken: thrown_open}
      parry: {move: thrown_open}
      stamina:
      gait:
      sanity: {effect: afraid}
      wading:
      hands:
      outfit:
      pockets:
      operator:

  # A creature that finds its own way, walks any route that a tile or a room gives it, and hunts its faction's foes.
  prowler:
    abstract: true
    extends: creature
    systems:
      agent:
      patrol:
      faction:
      grudge:
      comradeship:
      awareness:
      unwary:
      mood: {suspicious: doubt_sign, alert: alarm_sign, searching: hunt_sign}
      ai: {tree: hunter, every: 0.05}

  wolf:
    extends: prowler
    systems:
      body: {model: wolf}
      description: {title: Grey wolf, text: "Lean, and far too used to the smell of ink."}
      collider: {radius: 0.45}
      eyes: {range: 14, dark_range: 5, cone: 180, height: 0.9}
      movement: {speed: 7}
      ears: {keenness: 1.3}
      footsteps: {loudness: 4}
      dodge: {move: leap}
      attack: {move: bite, damage: 4, type: pierce, reach: 1.4, arc: 90, force: 0.3}
      resistance: {against: {frost: 0.5}}
      health: {max: 14}
      loot: {table: wolf}
      outfit:
      wander: {pace: 0.25, idle: look_about}
      faction: {side: wolves}
      mood: *low_signs
      ai: {tree: wolf, keys: {loudness: 18, cry: howl, rest: 0.5, dodges: 0.2, nerve: 0.25}}

  # The one at the camp, so that a run does not open with a fight. It starts none, but it will finish one.
  old_wolf:
    extends: wolf
    systems:
      description: {title: Old wolf, text: "It has given up hunting, and comes to look at the fire."}
      faction: {side: hermits}

  rat:
    extends: prowler
    systems:
      body: {model: rat}
      description: {title: College rat, text: "It has got through more of the library than most of the Fellows."}
      collider: {radius: 0.25}
      eyes: {range: 8, dark_range: 4, cone: 240, height: 0.3}
      movement: {speed: 5.5}
      footsteps: {loudness: 2}
      dodge: {move: scurry}
      attack: {move: nip, damage: 3, type: pierce, reach: 0.9, arc: 80}
      resistance: {against: {poison: 0.5, blunt: -0.5}}
      knockback: {give: 1.6}
      health: {max: 5}
      loot: {table: rat}
      wander: {pace: 0.4, idle: look_about}
      faction: {side: rats}
      awareness: {forgets: 4, company: 4}
      mood: *low_signs
      ai: {keys: {friends: 1, nerve: 0.99, safe: 6, rest: 0.9}} # Bold only in company, and only until it is hurt.

  ghoul:
    extends: prowler
    systems:
      body: {model: ghoul}
      description: {title: Ghoul, text: "It still wears the gown. It may once have had a thesis to finish."}
      collider: {radius: 0.4}
      eyes: {range: 7, dark_range: 2.5, cone: 120}
      ears: {keenness: 1.8}
      movement: {speed: 3.6}
      dodge: {move: lurch}
      attack: {move: rake, damage: 7, type: slash, reach: 1.6, arc: 120, force: 0.6}
      resistance: {against: {poison: 1, pierce: 0.4, frost: 0.5, fire: -0.5}}
      flinch: {poise: 8}
      knockback: {give: 0.6}
      dreadful: {drain: 3, radius: 5}
      health: {max: 24}
      loot: {table: ghoul}
      wander: {pace: 0.3, idle: look_about}
      faction: {side: the_dead}
      awareness: {notices: 0.6, step: 0.35, loses: 4, forgets: 30}
      ai: {keys: {wind_up: "", rest: 0.8}} # Its rake is slow enough to be its own warning.

  crate:
    extends: creature
    systems:
      body: {model: crate}
      inanimate:
      description: {title: Packing crate, text: "Stencilled THIS WAY UP, on every side."}
      collider: {radius: 0.5}
      eyes: {height: 1}
      movement: {speed: 3}
      dodge: {move: hop}
      attack: {move: slam, damage: 8, type: blunt, arc: 360, force: 1}
      resistance: {against: {poison: 1, fire: -0.75}}
      immunity: {to: [poisoned, bleeding, afraid]}
      health: {max: 10}
      loot: {table: crate}
