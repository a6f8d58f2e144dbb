# Guards, dodges, poise, knock-back and armor. A blow that goes [-1, 0] meets one who faces east.
presets:
  drill_blessing: {systems: {resistance: {against: {frost: 0.5}}, fortify: {amount: 5}}}
  drill_warded_helm:
    extends: item
    systems: {item: {slots: [head]}, resistance: {against: {frost: 0.5}}, fortify: {amount: 5}}
  drill_ogre:
    extends: drill_fighter
    systems: {flinch: {poise: 6, recovery: 0.1}}
  drill_mail: {extends: item, systems: {armor: {soak: 1}}}
  drill_glass: {extends: item, systems: {armor: {soak: 2}, brittle: {}}}
  drill_greaves: {extends: item, systems: {armor: {soak: 4}}}
  drill_charm: {extends: item, systems: {resistance: {against: {fire: 0.5}}}}
  drill_golem:
    extends: drill_dummy
    systems:
      armor: {soak: 4, against: {shock: 1}}
      resistance: {against: {fire: 0.25, frost: -1, poison: 1, blunt: 0.5}}

scenarios:
  a guard softens a blow from in front for stamina, and nobody reels:
    spawn:
      hero: drill_fighter
    steps:
      - during: [1, 12]
        send: {event: block, to: hero}
        expect:
          hero: {appearance: {stance: guard}, never: perform}
      - at: 10
        send: {event: damage, to: hero, with: {amount: 5, direction: [-1, 0], effect: bleeding}}
        expect:
          hero:
            happened: [{event: clash, with: {outcome: blocked}}, {event: damage, with: {effect: ""}}]
            vitals: {health: 18}
      - at: 13
        expect:
          hero: {appearance: {stance: ""}, guard: {is_up: false}, state: {stamina: {spent: 20}}}

  a guard does nothing against a blow from behind, a blast, or while its owner attacks:
    spawn:
      hero: drill_fighter
      busy: {preset: drill_fighter, at: [0, 5]}
    steps:
      - at: 1
        send: {event: perform, to: busy, with: {move: smash}}
      - during: [1, 3]
        send: [{event: block, to: hero}, {event: block, to: busy}]
      - at: 3
        send:
          - {event: damage, to: hero, with: {amount: 5, direction: [1, 0]}}
          - {event: damage, to: hero, with: {amount: 5, direction: [-1, 0], delivery: blast}}
          - {event: damage, to: busy, with: {amount: 5, direction: [-1, 0]}}
        expect:
          anyone: {never: clash}
          hero: {vitals: {health: 10}}
          busy: {vitals: {health: 15}}

  a guard keeps facing where it is aimed through a slow retreat:
    spawn:
      hero: drill_fighter
    steps:
      - during: [1, 8]
        send: [{event: block, to: hero, with: {direction: [0, 1]}}, {event: move, to: hero, with: {direction: [0, -1]}}]
      - at: 8
        expect:
          hero: {facing: 90, at: [0, {below: 0}], appearance: {speed: 2.475}}

  with no aim, the player backs away behind the guard:
    spawn:
      hero: adventurer
    steps:
      - during: [1, 15]
        hold: {block: true, walk: [-1, 0]}
      - at: 15
        send: {event: damage, to: hero, with: {amount: 5, direction: [-1, 0]}}
        expect:
          hero: {facing: 0, at: [{below: -0.4}, 0], happened: {event: clash, with: {outcome: blocked}}}

  a tired guard breaks, and the blow goes through:
    spawn:
      hero: {preset: drill_fighter, state: {stamina: {spent: 90, recovers_from: 100}}}
    steps:
      - during: [1, 11]
        send: {event: block, to: hero}
      - at: 10
        send: {event: damage, to: hero, with: {amount: 5, direction: [-1, 0]}}
        expect:
          hero: {happened: {event: clash, with: {outcome: broken}}, vitals: {health: 15}}
      - at: 11
        expect:
          hero: {activity: {move: thrown_open}, guard: {is_up: false}, state: {stamina: {spent: 100}}}

  a guard pays for each hit of a volley, and breaks at the first that it cannot:
    spawn:
      hero: {preset: drill_fighter, state: {stamina: {spent: 70, recovers_from: 100}}}
      other: {preset: drill_fighter, at: [0, 5], state: {stamina: {spent: 70, recovers_from: 100}}}
    steps:
      - during: [1, 2]
        send: [{event: block, to: hero}, {event: block, to: other}]
      - at: 1
        send:
          - {event: damage, to: hero, with: {amount: 5, direction: [-1, 0], delivery: missile}}
          - {event: damage, to: hero, with: {amount: 5, direction: [-1, 0], delivery: missile}}
          - {event: damage, to: other, with: {amount: 5, direction: [-1, 0], delivery: missile}}
        expect:
          hero: {happened: {event: clash, with: {outcome: broken}, times: 1}, vitals: {health: 13}}
          other: {vitals: {health: 18}}
      - at: 2
        send: {event: damage, to: other, with: {amount: 5, direction: [-1, 0], delivery: missile}}
        expect:
          other: {happened: {event: clash, with: {outcome: broken}}, vitals: {health: 13}}

  something brittle shatters only once in a volley:
    spawn:
      hero: drill_fighter
      helm: {preset: drill_glass, held_by: hero, slot: head}
    steps:
      - at: 1
        send:
          - {event: damage, to: hero, with: {amount: 1}}
          - {event: damage, to: hero, with: {amount: 1}}
        expect:
          helm: {is: dead, happened: {event: died, times: 1}}

  what is granted to a worn thing adds to its own resistance and fortify:
    spawn:
      hero: drill_fighter
      helm: {preset: drill_warded_helm, held_by: hero, slot: head}
    steps:
      - at: 1
        grant:
          - {system: resistance, to: helm, preset: drill_blessing, source: blessing}
          - {system: fortify, to: helm, preset: drill_blessing, source: blessing}
        send: {event: damage, to: hero, with: {amount: 8, type: frost}}
        expect:
          hero: {vitals: {health: 28, max_health: 30}}

  a shield in the left hand stops all of a missile for less stamina:
    spawn:
      hero: drill_fighter
      lid: {preset: coffin_lid, held_by: hero, slot: left_hand}
      fool: {preset: drill_fighter, at: [0, 5]}
      other_lid: {preset: coffin_lid, held_by: fool, slot: right_hand}
    steps:
      - at: 1
        send:
          - {event: block, to: hero}
          - {event: block, to: fool}
          - {event: damage, to: hero, with: {amount: 10, direction: [-1, 0], delivery: missile}}
          - {event: damage, to: fool, with: {amount: 10, direction: [-1, 0], delivery: missile}}
      - at: 2
        expect:
          hero: {vitals: {health: 20}, state: {stamina: {spent: 15}}}
          fool: {vitals: {health: 16}, state: {stamina: {spent: 40}}}

  a guard that goes up just in time parries, and staggers the attacker:
    spawn:
      hero: drill_fighter
      foe: {preset: drill_ogre, at: [1.2, 0], facing: 180}
    steps:
      - at: 1
        send: {event: attack, to: foe}
      - during: [2, 3]
        send: {event: block, to: hero}
      - at: 3
        expect:
          hero:
            cancelled: {event: damage, by: parry}
            happened: {event: clash, with: {outcome: parried, attacker: foe}}
      - at: 4
        expect:
          hero: {vitals: {health: 20}, state: {stamina: {spent: 0}}}
          foe: {activity: {move: thrown_open}}

  tapping the guard blocks but does not parry, until it has rested:
    spawn:
      hero: drill_fighter
    steps:
      - {at: 1, send: {event: block, to: hero}}
      - at: 3
        send: [{event: block, to: hero}, {event: damage, to: hero, with: {amount: 1, direction: [-1, 0]}}]
        expect:
          hero: {happened: {event: clash, with: {outcome: blocked}}}
      - at: 34
        send: [{event: block, to: hero}, {event: damage, to: hero, with: {amount: 1, direction: [-1, 0]}}]
        expect:
          hero: {happened: {event: clash, with: {outcome: parried}}}

  a buckler parries for longer:
    spawn:
      hero: drill_fighter
      buckler: {preset: buckler, held_by: hero, slot: left_hand}
    steps:
      - {during: [1, 17], send: {event: block, to: hero}}
      - at: 16
        send: {event: damage, to: hero, with: {amount: 1, direction: [-1, 0]}}
        expect:
          hero: {happened: {event: clash, with: {outcome: parried}}}
      - at: 17
        send: {event: damage, to: hero, with: {amount: 1, direction: [-1, 0]}}
        expect:
          hero: {happened: {event: clash, with: {outcome: blocked}}}

  a roll is safe from blows and missiles for a moment, but not from a blast:
    spawn:
      hero: drill_fighter
    steps:
      - at: 1
        remove: {system: flinch, from: hero}
        send: {event: dodge, to: hero}
      - during: [1, 18]
        send:
          - {event: damage, to: hero, with: {amount: 1}}
          - {event: damage, to: hero, with: {amount: 1, delivery: missile}}
        expect:
          hero: {cancelled: {event: damage, by: evasion, times: 36}}
      - {at: 5, send: {event: damage, to: hero, with: {amount: 2, delivery: blast}}}
      - at: 19
        send: {event: damage, to: hero, with: {amount: 4}}
        expect:
          hero: {vitals: {health: 14}}

  poise shrugs off hits until they add up, and comes back in a lull:
    spawn:
      ogre: drill_ogre
    steps:
      - {at: 1, send: {event: damage, to: ogre, with: {amount: 4}}}
      - {at: 8, send: {event: damage, to: ogre, with: {amount: 4}}}
      - {at: 10, send: {event: damage, to: ogre, with: {amount: 4}}}
      - {during: [1, 10], expect: {ogre: {never: perform}}}
      - {at: 11, expect: {ogre: {activity: {move: drill_reel}}}}

  an ailment makes nobody reel:
    spawn:
      hero: drill_fighter
    steps:
      - {at: 1, send: {event: damage, to: hero, with: {amount: 9, delivery: ailment}}}
      - {during: [1, 3], expect: {hero: {never: perform, vitals: {health: 11}}}}

  knock-back carries as far as its force, and slides along a wall but never through:
    spawn:
      free: {preset: drill_fighter, at: [0, 30]}
      pinned: {preset: drill_fighter, at: [0, -2]}
      wall: {preset: drill_wall, at: [1, 0]}
      flung: {preset: drill_fighter, at: [0, 3]}
    steps:
      - at: 1
        send:
          - {event: damage, to: free, with: {amount: 1, direction: [2, 0], force: 3}}
          - {event: damage, to: pinned, with: {amount: 1, direction: [0.8, 0.6], force: 5}}
          - {event: damage, to: flung, with: {amount: 1, direction: [1, 0], force: 1000}}
      - at: 24
        expect:
          free: {at: [3, 30]}
          pinned: {at: {about: [0.6, 1], within: 0.01}}
          flung: {at: {about: [0.6, 3], within: 0.01}}

  armor takes a flat amount by type, and then resistances their shares:
    spawn:
      golem: drill_golem
    steps:
      - {at: 1, send: {event: damage, to: golem, with: {amount: 10, type: slash}}, expect: {golem: {vitals: {health: 94}}}}
      - {at: 2, send: {event: damage, to: golem, with: {amount: 10, type: pierce}}, expect: {golem: {vitals: {health: 86}}}}
      - {at: 3, send: {event: damage, to: golem, with: {amount: 11, type: blunt}}, expect: {golem: {vitals: {health: 82}}}}
      - {at: 4, send: {event: damage, to: golem, with: {amount: 8, type: fire}}, expect: {golem: {vitals: {health: 76}}}}
      - {at: 5, send: {event: damage, to: golem, with: {amount: 8, type: frost}}, expect: {golem: {vitals: {health: 60}}}}
      - {at: 6, send: {event: damage, to: golem, with: {amount: 8, type: poison}}, expect: {golem: {vitals: {health: 60}}}}
      - {at: 7, send: {event: damage, to: golem, with: {amount: 8, type: shock}}, expect: {golem: {vitals: {health: 53}}}}
      - {at: 8, send: {event: damage, to: golem, with: {amount: 3}}, expect: {golem: {vitals: {health: 53}}}}
      - {at: 9, send: {event: damage, to: golem, with: {amount: 3, delivery: ailment}}, expect: {golem: {vitals: {health: 50}}}}

  armor and charms protect when worn, and not from a hand or a pocket:
    spawn:
      hero: drill_fighter
      held: {preset: drill_greaves, held_by: hero, slot: left_hand}
      stowed: {preset: drill_greaves, held_by: hero, slot: pockets}
      held_charm: {preset: drill_charm, held_by: hero, slot: right_hand}
      worn_charm: {preset: drill_charm, held_by: hero, slot: neck}
    steps:
      - at: 1
        send:
          - {event: damage, to: hero, with: {amount: 5}}
          - {event: damage, to: hero, with: {amount: 8, type: fire}}
        expect:
          hero: {vitals: {health: 11}}

  when one of three pieces shatters, the others each soften the hit once:
    spawn:
      knight: drill_fighter
      first: {preset: drill_mail, held_by: knight, slot: head}
      second: {preset: drill_glass, held_by: knight, slot: chest}
      third: {preset: drill_greaves, held_by: knight, slot: legs}
    steps:
      - at: 1
        send: {event: damage, to: knight, with: {amount: 10}}
        expect:
          knight: {vitals: {health: 17}}
          second: dead
      - at: 2
        send: {event: damage, to: knight, with: {amount: 10}}
        expect:
          knight: {vitals: {health: 12}}
          first: {held_by: knight}
          third: {held_by: knight}

  two who strike each other at once each meet armor once:
    spawn:
      east: {preset: drill_fighter, at: [1.2, 0], facing: 180}
      west: drill_fighter
      mail: {preset: drill_mail, held_by: east, slot: chest}
      greaves: {preset: drill_greaves, held_by: west, slot: legs}
    steps:
      - at: 1
        send: [{event: attack, to: east}, {event: attack, to: west}]
      - during: [1, 8]
        expect:
          east: {happened: {event: damage, with: {amount: 4}, times: 1}}
          west: {happened: {event: damage, with: {amount: 1}, times: 1}}
