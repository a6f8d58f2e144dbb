presets:
  range_shooter:
    systems: {place: {}, collider: {}, movement: {}, animation: {}, dodge: {}, attack: {}, hands: {}, outfit: {},
              pockets: {}, player_controls: {}}
  range_target:
    systems: {place: {}, collider: {radius: 0.5}, animation: {}, dodge: {}, evasion: {},
              health: {max: 100}, conditions: {}}
  range_wall:
    systems: {place: {}, obstacle: {shape: box, size: [0.02, 6]}}
  # True, still and quick to reload.
  range_pistol:
    extends: flintlock_frame
    systems:
      gun: {spread: 0, recoil: 0, force: 0, rate: 10, reload: 0.1, speed: 60}
  range_goggles:
    extends: item
    systems:
      marksman: {scale: {damage: 2}}

scenarios:
  a gun is fired and not swung, and its ball hurts and vanishes:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand}
      butt: {preset: range_target, at: [0, 4]}
    steps:
      - at: 1
        press: {attack: true, aim: [0, 1]}
        expect:
          count: {lead_ball: 1}
          hero:
            cancelled: {event: attack, by: trigger}
            happened: {event: noise, with: {position: [0, 0], loudness: 30, kind: shot}}
            facing: 90
            appearance: {stance: aim}
            gauges: {gauges: {contains: {name: ammunition, value: 1, max: 2}}}
      - at: 5
        expect:
          count: {lead_ball: 0}
          butt:
            happened: {event: damage, with: {attacker: hero, weapon: pistol, type: pierce, delivery: missile}}
            vitals: {health: 90}
      - during: [1, 15]
        expect:
          hero: {never: [strike, damage]}

  a gun in a pocket or on the back does not fire:
    spawn:
      hero: range_shooter
      pocketed: {preset: range_pistol, held_by: hero, slot: pockets}
      slung: {preset: range_pistol, held_by: hero, slot: back}
    steps:
      - at: 1
        press: attack
        expect:
          hero: {activity: {move: swing}, gauges: {gauges: {count: 0}}}
          anyone: {never: fire}

  a shooter who presses against a wall cannot shoot through it:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand}
      barrel: {preset: rifled_barrel, held_by: pistol, slot: barrel}
      wall: {preset: range_wall, at: [0.36, 0]}
      butt: {preset: range_target, at: [0.9, 0]}
    steps:
      - {at: 1, press: attack}
      - during: [1, 4]
        expect:
          butt: {never: damage}
          anyone: {happened: {event: impact, with: {other: wall}}}

  a ball passes one who dodges, and hits what is behind:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand}
      dodger: {preset: range_target, at: [3, 0]}
      butt: {preset: range_target, at: [8, 0]}
    steps:
      - at: 1
        press: attack
        send: {event: dodge, to: dodger, with: {direction: [1, 0]}}
      - at: 10
        expect:
          dodger: {vitals: {health: 100}}
          butt: {vitals: {health: 90}}

  a ball hits one who dodges without evasion:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand}
      dodger: {preset: range_target, at: [3, 0]}
    steps:
      - at: 1
        remove: {system: evasion, from: dodger}
        press: attack
        send: {event: dodge, to: dodger, with: {direction: [1, 0]}}
      - {at: 10, expect: {dodger: {vitals: {health: 90}}}}

  a launched item tumbles through the air, and lies before the wall that it hits:
    spawn:
      hero: range_shooter
      stock: walnut_stock
      wall: {preset: range_wall, at: [2, 0]}
    steps:
      - at: 1
        send: {event: launch, to: stock, with: {velocity: [12, 0], range: 8, sender: hero}}
      - at: 5
        expect:
          stock: {at: [1, 0], facing: {above: 45}, appearance: {lift: {above: 1}}}
      - at: 40
        expect:
          stock: {at: [1.865, 0], appearance: {lift: 0}}

  an item that is caught in flight stays caught:
    spawn:
      hero: {preset: range_shooter, at: [0, 3]}
      stock: walnut_stock
    steps:
      - at: 1
        send: {event: launch, to: stock, with: {velocity: [12, 0], range: 8}}
      - {at: 3, attach: {item: stock, to: hero, slot: pockets}}
      - {at: 5, detach: stock}
      - at: 8
        expect:
          stock: {at: [0, 3], appearance: {lift: 0}}

  a gun's figures are the same on the ground, in a pocket and in hand:
    spawn:
      hero: range_shooter
      gun: carbine_frame
      barrel: {preset: bell_barrel, held_by: gun, slot: barrel}
      stock: {preset: walnut_stock, held_by: gun, slot: stock}
    steps:
      - {at: 2, attach: {item: gun, to: hero, slot: pockets}}
      - {at: 3, detach: gun, attach: {item: gun, to: hero, slot: right_hand}}
      - during: [1, 3]
        expect:
          gun:
            fire: {pellets: 6, damage: 5.25, spread: 15.4, reload: 2.28, noise: 72}
            weight: {weight: 4.1}
      - at: 4
        press: attack
        expect:
          count: {lead_ball: 6}
          gun: {happened: {event: fire, with: {pellets: 6, damage: 5.25, spread: 15.4, reload: 2.28, noise: 72}}}
          barrel: {appearance: {aura: wide_flash}}
      - {at: 9, expect: {barrel: {appearance: {aura: ""}}}}

  what the shooter wears changes the shot, and a loose part in the other hand does not:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand}
      spare: {preset: bell_barrel, held_by: hero, slot: left_hand}
      goggles: {preset: range_goggles, held_by: hero, slot: head}
      butt: {preset: range_target, at: [2, 0]}
    steps:
      - {at: 1, press: attack, expect: {pistol: {fire: {damage: 20, pellets: 1}}}}
      - {at: 4, expect: {butt: {vitals: {health: 80}}}}

  a keen eye and another grant of marksman add up:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand}
    steps:
      - at: 1
        grant: [{system: marksman, to: hero, preset: keen_eyed_trait}, {system: marksman, to: hero, preset: range_goggles}]
        expect: {pistol: {fire: {damage: 20, range: 12}}}

  a dragon's throat outranks a winter reliquary:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand}
      barrel: {preset: dragon_barrel, held_by: pistol, slot: barrel}
      magazine: {preset: reliquary_magazine, held_by: pistol, slot: magazine}
      butt: {preset: range_target, at: [2, 0]}
    steps:
      - {at: 1, press: attack, expect: {count: {cinder: 1}}}
      - by: 8
        expect:
          butt: {happened: {event: damage, with: {type: fire, effect: burning}}}

  holding the attack fires only an automatic:
    spawn:
      hero: range_shooter
      gun: {preset: repeater_frame, held_by: hero, slot: right_hand}
      lock: {preset: clockwork_trigger, at: [0, 5]}
    steps:
      - during: [1, 3]
        hold: keep_attacking
        expect: {gun: {never: fire}}
      - {at: 4, attach: {item: lock, to: gun, slot: trigger}}
      - during: [4, 23]
        hold: keep_attacking
      - during: [4, 35]
        expect: {gun: {happened: {event: shot, times: 4}}}

  a burst is three shots, and ends when the gun leaves the hand:
    spawn:
      hero: range_shooter
      gun: {preset: repeater_frame, held_by: hero, slot: right_hand}
      lock: {preset: triple_trigger, held_by: gun, slot: trigger}
    steps:
      - {at: 1, press: attack}
      - {during: [1, 35], expect: {gun: {happened: {event: shot, times: 3}}}}
      - {at: 36, press: attack}
      - {at: 38, detach: gun}
      - {during: [36, 50], expect: {gun: {happened: {event: shot, times: 1}}}}

  nobody fires in the middle of a roll:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand}
    steps:
      - {at: 1, press: dodge}
      - {at: 5, press: attack}
      - {during: [1, 24], expect: {pistol: {never: fire}}}
      - {by: [25, 30], expect: {pistol: {happened: shot}}}

  a shooter who backs away keeps facing the shot:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand}
    steps:
      - {at: 1, press: {attack: true, aim: [1, 0]}}
      - {during: [2, 15], hold: {walk: [-1, 0]}, expect: {hero: {facing: 0}}}

  an empty gun clicks, and reloads by itself when there is something to load:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand, state: {chamber: {rounds: 0}}}
      wrong: {preset: cartridges, held_by: hero, slot: pockets}
    steps:
      - at: 1
        press: attack
        expect:
          pistol: {happened: {event: dry_fire, with: {reloads: false}}, never: shot}
      - at: 10
        spawn: {balls: {preset: lead_balls, held_by: hero, slot: pockets}}
        press: attack
        expect:
          pistol: {happened: {event: dry_fire, with: {reloads: true}}}
      - {at: 13, expect: {hero: {appearance: {stance: reload}}, pistol: {state: {chamber: {rounds: 0}}}}}
      - at: 15
        expect:
          pistol: {state: {chamber: {rounds: 2}}}
          balls: {describe: {count: 3}}
          wrong: {describe: {count: 3}}

  a gun that is dropped while it is reloaded takes no rounds:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand, state: {chamber: {rounds: 1}}}
      balls: {preset: lead_balls, held_by: hero, slot: pockets}
    steps:
      - {at: 1, press: reload}
      - {at: 3, press: attack, expect: {pistol: {activity: {busy: true}, never: fire}}}
      - {at: 4, detach: pistol}
      - at: 10
        expect:
          pistol: {state: {chamber: {rounds: 1}}, activity: {busy: false}}
          balls: {describe: {count: 5}}

  the rounds of a magazine that is taken out stay with the gun, for the next reload:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand, state: {chamber: {rounds: 6}}}
      cylinder: {preset: revolving_magazine, held_by: pistol, slot: magazine}
    steps:
      - at: 1
        detach: cylinder
        expect: {hero: {gauges: {gauges: [{value: 2, max: 2}]}}}
      - {at: 2, press: attack, expect: {pistol: {state: {chamber: {rounds: 1, spare: 4}}}}}
      - {at: 3, press: reload}
      - {at: 9, expect: {pistol: {state: {chamber: {rounds: 2, spare: 3}}}}}

  a reload gains only the rounds that another spender leaves in the same frame:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand, state: {chamber: {rounds: 0}}}
      balls: {preset: lead_balls, held_by: hero, slot: pockets}
    steps:
      - {at: 1, press: reload}
      - {at: 5, send: {event: spend, to: hero, with: {kind: lead_balls, count: 4}}, expect: {balls: dead}}
      - {at: 8, expect: {pistol: {state: {chamber: {rounds: 1}}}}}

  a reload waits for a roll:
    spawn:
      hero: range_shooter
      pistol: {preset: range_pistol, held_by: hero, slot: right_hand, state: {chamber: {rounds: 0}}}
      balls: {preset: lead_balls, held_by: hero, slot: pockets}
    steps:
      - {at: 1, press: reload}
      - {at: 2, press: dodge}
      - {at: 24, expect: {pistol: {state: {chamber: {rounds: 0}}}}}
      - {by: 32, expect: {pistol: {state: {chamber: {rounds: 2}}}}}

  a part is picked up and fitted in place of another, and taken off again:
    spawn:
      hero: range_shooter
      pistol: {preset: flintlock, held_by: hero, slot: right_hand}
      bell: {preset: bell_barrel, at: [0.8, 0]}
    steps:
      - {at: 1, find: {plain: iron_barrel}, expect: {pistol: {fire: {pellets: 1, spread: 8.1}}}}
      - {at: 2, send: {event: equip, to: hero, with: {item: bell}}}
      - at: 4
        press: attack
        expect:
          bell: {held_by: pistol, slot: barrel}
          plain: {held_by: hero, slot: pockets}
          count: {lead_ball: 6}
      - {at: 5, send: {event: equip, to: hero, with: {item: bell}}}
      - {at: 7, expect: {bell: {held_by: hero, slot: pockets}, pistol: {fire: {pellets: 1, spread: 18}}}}

  a gun that is found has its parts, once:
    spawn:
      gun: fire_repeater
    steps:
      - during: [1, 3]
        expect:
          count: {dragon_barrel: 1, clockwork_trigger: 1, drum_magazine: 1, hagstone_sight: 1, wire_stock: 1}
          gun: {fire: {automatic: true, capacity: 26, type: fire, effect: burning}}
