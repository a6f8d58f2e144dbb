# Whatever has Player Controls is the player.
scenarios:
  with Player Controls a wolf leaps and bites, and no longer wanders:
    spawn:
      hero: {preset: adventurer, at: [0, -5]}
      wolf: wolf
    steps:
      - at: 1
        move: {system: player_controls, from: hero, to: wolf}
      - during: [1, 300]
        expect:
          wolf: {at: [0, 0], activity: {is_player: true}}
      - at: 301
        press: dodge
        expect:
          wolf: {activity: {move: leap}}
          hero: {never: dodge}
      - at: 340
        press: attack
        expect:
          wolf: {at: {x: {above: 4.5}}, activity: {move: bite}}

  left to itself a wolf wanders:
    spawn:
      wolf: wolf
    steps:
      - by: 300
        expect:
          wolf:
            at: {not: {about: [0, 0], within: 0.5}}

  the swap key takes over the nearest crate, which hops:
    spawn:
      hero: adventurer
      near: {preset: crate, at: [0, 2]}
      far: {preset: crate, at: [0, -4]}
    steps:
      - at: 1
        press: swap
        expect:
          hero: {lacks: player_controls}
          near: {has: player_controls}
          far: {lacks: player_controls}
      - at: 2
        press: dodge
      - at: 40
        expect:
          near: {at: [1.8, 2]}
          hero: {at: [0, 0]}

  the swap key reaches only so far:
    spawn:
      hero: adventurer
      box: {preset: crate, at: [7, 0]}
    steps:
      - at: 1
        press: swap
        expect:
          hero: {has: player_controls}
