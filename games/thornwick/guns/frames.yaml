# A frame's figures are those of the bare thing, which fires, though badly. Parts do the rest.
presets:
  flintlock_frame:
    extends: gun
    systems:
      item:
        title: Flintlock pistol
        description: Made for settling arguments at ten paces. The last owner lost his.
        weight: 0.8
      body: {model: flintlock}
      gun: {damage: 10, spread: 18, rate: 1.8, range: 10, speed: 42, force: 0.4, recoil: 0.1, noise: 30,
            reload: 1.1, capacity: 2, projectile: lead_ball}
      chamber: {ammunition: lead_balls, rounds: 2}

  carbine_frame:
    extends: gun
    systems:
      item:
        title: Gamekeeper's carbine
        description: Nine notches on the grip, and the start of a tenth.
        weight: 2
      body: {model: carbine}
      gun: {damage: 15, spread: 10, rate: 1.1, range: 16, speed: 60, force: 0.7, recoil: 0.25, noise: 45,
            reload: 1.9, capacity: 3, projectile: lead_ball}
      chamber: {ammunition: cartridges, rounds: 3}

  repeater_frame:
    extends: gun
    systems:
      item:
        title: Proctor's repeater
        description: Built by the Faculty of Mechanics to keep order at examinations. It ticks when it is cold.
        weight: 1.5
      body: {model: repeater}
      gun: {damage: 5, spread: 16, rate: 3.5, range: 11, speed: 46, force: 0.1, recoil: 0.04, noise: 24,
            reload: 1.5, capacity: 8, projectile: lead_ball}
      chamber: {ammunition: lead_balls, rounds: 8}

  lead_balls:
    extends: item
    systems:
      item:
        title: Lead balls
        description: Cast from the chapel roof, each in a twist of powder. For pistols and repeaters.
        weight: 0.02
        stack: 60
        count: 5
      body: {model: lead_balls}

  cartridges:
    extends: item
    systems:
      item:
        title: Cartridges
        description: Brass, waxed against the damp, and as long as a finger. For carbines.
        weight: 0.04
        stack: 30
        count: 3
      body: {model: cartridges}

  lead_ball:
    extends: bullet
    systems:
      body: {model: tracer}

  cinder:
    extends: bullet
    systems:
      projectile: {radius: 0.14}
      body: {model: cinder_tracer}
      light: {color: "#ff8a3c", radius: 3.5, intensity: 1.5, offset: [0, 1.1, 0]}

  hailstone:
    extends: bullet
    systems:
      body: {model: frost_tracer}
