# Blows, weapons and combos. The drill presets serve all the combat scenarios.
moves:
  drill_first: {duration: 0.1, unskippable: 0.05, strike: 0.03, next: drill_second}
  drill_second: {extends: drill_first, power: 2, next: drill_third}
  drill_third: {extends: drill_first, power: 3, sweep: 0.2, next: ""}
  drill_reel: {priority: stagger, duration: 0.05, unskippable: 0.05}

presets:
  drill_dummy:
    systems: {place: {}, collider: {}, health: {max: 100}}
  drill_fighter:
    extends: person
    systems: {hands: {}, outfit: {}, pockets: {}, attack: {move: drill_first}, flinch: {move: drill_reel}}
  drill_wall:
    systems: {place: {}, obstacle: {shape: box, size: [0.1, 8]}}
  drill_barrel:
    systems: {place: {}, obstacle: {radius: 0.4}, health: {max: 5}}

scenarios:
  a blow lands after its wind-up, once, and within its arc and reach:
    spawn:
      hero: {preset: drill_fighter, facing: 0}
      spear: {preset: boar_spear, held_by: hero, slot: right_hand}
      far: {preset: drill_dummy, at: [3.2, 0]}
      too_far: {preset: drill_dummy, at: [4.2, 0]}
      aside: {preset: drill_dummy, at: [1.5, 1]}
    steps:
      - at: 1
        send: {event: attack, to: hero}
        expect:
          hero: {activity: {move: jab, busy: true}}
      - during: [1, 12]
        expect:
          far: {never: damage}
      - during: [13, 23]
        expect:
          far:
            happened: {event: damage, with: {amount: 6, type: pierce, force: 0.5, attacker: hero, weapon: spear}, times: 1}
          too_far: {never: damage}
          aside: {never: damage}
      - at: 23
        expect:
          hero: {activity: {move: jab, busy: false}}

  only the weapon in the right hand counts:
    spawn:
      hero: drill_fighter
      axe: {preset: felling_axe, held_by: hero, slot: right_hand}
      spare: {preset: bell_clapper, held_by: hero, slot: left_hand}
      hidden: {preset: bodkin, held_by: hero, slot: pockets}
    steps:
      - at: 1
        expect:
          hero: {blow: {damage: 8, type: slash, effect: bleeding, weapon: axe}}
      - at: 2
        detach: axe
        send: {event: attack, to: hero}
        expect:
          hero: {blow: {damage: 5, type: "", effect: "", weapon: nobody}, activity: {move: drill_first}}

  a weapon gives no attack to one who has none:
    spawn:
      hero: drill_fighter
      sword: {preset: sabre, held_by: hero, slot: right_hand}
    steps:
      - at: 1
        remove: {system: attack, from: hero}
        send: {event: attack, to: hero}
        expect:
          hero: {cancelled: {event: attack, because: no system filled in a move}}

  attacks in quick succession make a combo, which then begins again:
    spawn:
      hero: drill_fighter
      ahead: {preset: drill_dummy, at: [1.2, 0]}
      aside: {preset: drill_dummy, at: [1, 1]}
    steps:
      - {at: 1, send: {event: attack, to: hero}, expect: {hero: {activity: {move: drill_first}}}}
      - {at: 5, send: {event: attack, to: hero}, expect: {hero: {activity: {move: drill_second}}}}
      - {at: 9, send: {event: attack, to: hero}, expect: {hero: {activity: {move: drill_third}}}}
      - at: 13
        send: {event: attack, to: hero}
        expect:
          hero: {activity: {move: drill_first}}
          ahead: {vitals: {health: 70}}
          aside: {vitals: {health: 85}}

  a pause, a stagger or another weapon ends a combo:
    spawn:
      slow: drill_fighter
      struck: {preset: drill_fighter, at: [0, 5]}
      fickle: {preset: drill_fighter, at: [0, 10]}
      sword: {preset: sabre, at: [0, 10]}
    steps:
      - at: 1
        send: [{event: attack, to: slow}, {event: attack, to: struck}, {event: attack, to: fickle}]
      - at: 4
        send: {event: damage, to: struck, with: {amount: 1}}
        attach: {item: sword, to: fickle, slot: right_hand}
      - at: 9
        send: [{event: attack, to: struck}, {event: attack, to: fickle}]
        expect:
          struck: {activity: {move: drill_first}}
          fickle: {activity: {move: cut}}
      - at: 17
        send: {event: attack, to: slow}
        expect:
          slow: {activity: {move: drill_first}}

  the sabre's combo lands all three on a foe that reels from each:
    spawn:
      hero: drill_fighter
      sword: {preset: sabre, held_by: hero, slot: right_hand}
      foe: {preset: drill_fighter, at: [1.8, 0]}
    steps:
      - at: 1
        remove: {system: flinch, from: foe}
        add: {system: flinch, to: foe}
        send: {event: attack, to: hero}
      - {at: 19, send: {event: attack, to: hero}}
      - {at: 36, send: {event: attack, to: hero}}
      - at: 51
        expect:
          foe: {vitals: {health: 2}}

  a blow does not pass through a wall, but breaks an obstacle that has health:
    spawn:
      hero: drill_fighter
      wall: {preset: drill_wall, at: [0.6, 0]}
      sheltered: {preset: drill_dummy, at: [1.2, 0]}
      cooper: {preset: drill_fighter, at: [0, 20]}
      cask: {preset: drill_barrel, at: [1.2, 20]}
    steps:
      - at: 1
        send: [{event: attack, to: hero}, {event: attack, to: cooper}]
      - at: 3
        expect:
          hero: {happened: strike}
          wall: {never: damage}
          sheltered: {never: damage}
          cask: dead

  what is both a collider and an obstacle is hit once:
    spawn:
      hero: drill_fighter
      both: {preset: drill_dummy, at: [1.2, 0]}
    steps:
      - at: 1
        add: {system: obstacle, to: both}
        send: {event: attack, to: hero}
      - at: 4
        expect:
          both: {vitals: {health: 95}}

  the strike of a throw hurts nobody:
    spawn:
      hero: drill_fighter
      near: {preset: drill_dummy, at: [1, 0]}
    steps:
      - at: 1
        send: {event: perform, to: hero, with: {move: throw}}
      - during: [1, 13]
        expect:
          hero: {happened: strike}
          near: {never: damage}
