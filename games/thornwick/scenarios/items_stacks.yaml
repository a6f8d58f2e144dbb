# Stacking, throwing, using and spending.
presets:
  juggler: {systems: {place: , collider: , health: {max: 20}, hands: {throw_move: ""}, outfit: , pockets: }}
  bowler: {extends: juggler, systems: {animation: , hands: {throw_move: throw}}}
  latchkey: {extends: iron_key, systems: {item: {stack: 3}}}
  packed_juggler:
    extends: juggler
    systems:
      belongings:
        items: [{preset: nurses_satchel}, {preset: sack}, {preset: sack}, {preset: sack}, {preset: bandage, count: 4}]

scenarios:
  stacks merge as they are picked up, and the rest makes another:
    spawn:
      hero: juggler
      had: {preset: healing_potion, held_by: hero, slot: pockets}
      few: {preset: healing_potion, at: [0.5, 0], state: {item: {count: 2}}}
      many: {preset: healing_potion, at: [1, 0], state: {item: {count: 4}}}
    steps:
      - at: 1
        send: {event: take, to: hero}
        expect: {few: dead, had: {describe: {count: 3}}}
      - at: 2
        send: {event: take, to: hero}
        expect:
          had: {describe: {count: 5}}
          many: {held_by: hero, describe: {count: 2}}
          hero: {supply: {given: {kind: healing_potion}, count: 7}, weight: {weight: 2.1}}

  a cursed item does not merge with its plain twin:
    spawn:
      hero: juggler
      had: {preset: bandage, held_by: hero, slot: pockets}
      cursed: {preset: bandage, at: [1, 0]}
    steps:
      - at: 1
        grant: {system: clinging, to: cursed}
        send: {event: take, to: hero}
        expect: {cursed: {held_by: hero}, had: {describe: {count: 1}}}

  two who grab one stack do not both gain from it:
    spawn:
      first: juggler
      second: {preset: juggler, at: [2, 0]}
      firsts: {preset: bandage, held_by: first, slot: pockets, state: {item: {count: 8}}}
      seconds: {preset: bandage, held_by: second, slot: pockets}
      prize: {preset: bandage, at: [1, 0], state: {item: {count: 5}}}
    steps:
      - at: 1
        send: [{event: take, to: first}, {event: take, to: second}]
        expect:
          first: {supply: {given: {kind: bandage}, count: 13}}
          second: {supply: {given: {kind: bandage}, count: 1}}

  a stack that is spent as another joins it loses only what was paid:
    spawn:
      hero: juggler
      had: {preset: bandage, held_by: hero, slot: pockets, state: {item: {count: 2}}}
      found: {preset: bandage, at: [1, 0], state: {item: {count: 5}}}
    steps:
      - at: 1
        send: [{event: take, to: hero}, {event: spend, to: hero, with: {kind: bandage, count: 2}}]
        expect: {had: dead, hero: {supply: {given: {kind: bandage}, count: 5}}}

  spending draws on every stack of a kind, in pockets and bags:
    spawn:
      hero: juggler
      loose: {preset: old_shilling, held_by: hero, slot: pockets}
      other: {preset: bandage, held_by: hero, slot: pockets}
      purse: {preset: satchel, held_by: hero, slot: back}
      saved: {preset: old_shilling, held_by: purse, slot: contents}
    steps:
      - at: 1
        send: {event: spend, to: hero, with: {kind: old_shilling, count: 4}}
        expect: {loose: dead, saved: {describe: {count: 2}}}
      - at: 2
        send: {event: spend, to: hero, with: {kind: old_shilling, count: 5}}
        expect: {saved: dead, other: alive, hero: {happened: {event: spend, with: {count: 3}}}}

  three throws at once from a stack of two throw two:
    spawn:
      hero: juggler
      stones: {preset: cobblestone, held_by: hero, slot: right_hand, state: {item: {count: 2}}}
    steps:
      - at: 1
        send: [{event: throw, to: hero}, {event: throw, to: hero}, {event: throw, to: hero}]
        expect: {stones: {held_by: hero, describe: {count: 1}}, count: {cobblestone: 2}}
      - at: 2
        find: {first: cobblestone}
        expect: {first: {describe: {count: 1}, happened: launch}}
      - at: 3
        expect:
          hero: {cancelled: {event: throw, because: no such item}}
          stones: {held_by: nobody, describe: {count: 1}, happened: launch}
          count: {cobblestone: 2}

  a heavier item is thrown less far:
    spawn:
      one: juggler
      other: {preset: juggler, at: [0, 5]}
      light: {preset: anatomy_skull, held_by: one, slot: right_hand}
      heavy: {preset: founders_bust, held_by: other, slot: right_hand}
    steps:
      - at: 1
        send: [{event: throw, to: one}, {event: throw, to: other}]
      - at: 40
        expect: {light: {at: [9, 0]}, heavy: {at: [1.161, 5]}}

  a throw leaves the hand at the strike of its move, unless a stagger comes first:
    spawn:
      steady: bowler
      shaken: {preset: bowler, at: [0, 5]}
      thrown: {preset: cobblestone, held_by: steady, slot: right_hand}
      spare: {preset: cobblestone, held_by: steady, slot: left_hand}
      kept: {preset: cobblestone, held_by: shaken, slot: right_hand}
    steps:
      - at: 1
        send: [{event: throw, to: steady}, {event: throw, to: steady, with: {item: spare}}, {event: throw, to: shaken}]
      - at: 5
        send: {event: perform, to: shaken, with: {move: stagger}}
      - during: [2, 11]
        expect: {thrown: {held_by: steady}, steady: {activity: {move: throw}}}
      - at: 12
        expect:
          thrown: {held_by: nobody}
          shaken: {cancelled: {event: let_fly, because: middle of a move}}
      - at: 13
        expect: {steady: {happened: strike}, thrown: {happened: launch}}
      - at: 16
        expect: {kept: {held_by: shaken}, spare: {held_by: steady}}

  keys stack only with those of their lock, and one thrown from a stack is still of that lock:
    spawn:
      hero: juggler
      had: {preset: latchkey, held_by: hero, slot: pockets, state: {key: {lock: vault}}}
      twin: {preset: latchkey, state: {key: {lock: vault}}}
      other: {preset: latchkey, state: {key: {lock: attic}}}
    steps:
      - at: 1
        send: [{event: take, to: hero, with: {item: twin}}, {event: take, to: hero, with: {item: other}}]
      - at: 3
        expect: {twin: dead, had: {describe: {count: 2}}, other: {held_by: hero, describe: {count: 1}}}
      - at: 4
        send: {event: throw, to: hero, with: {item: had}}
      - at: 5
        find: {thrown: latchkey}
        expect: {thrown: {held_by: nobody, state: {key: {lock: vault}}}}

  a thrown stone hurts what it hits:
    spawn:
      hero: juggler
      victim: {preset: juggler, at: [0, 2]}
      stone: {preset: cobblestone, held_by: hero, slot: pockets}
    steps:
      - at: 1
        send: {event: throw, to: hero, with: {item: stone, direction: [0, 1]}}
      - by: 15
        expect: {victim: {happened: {event: damage, with: {amount: 2, attacker: hero, weapon: stone}}}}

  each use of a potion heals and spends one, and there is no use of none:
    spawn:
      hero: {preset: juggler, state: {health: {lost: 18}}}
      rolls: {preset: bandage, held_by: hero, slot: pockets, state: {item: {count: 2}}}
    steps:
      - during: [1, 3]
        send: {event: use, to: hero, with: {item: rolls}}
      - at: 2
        expect: {hero: {vitals: {health: 7}}, rolls: {describe: {count: 1}}}
      - at: 7
        expect: {hero: {vitals: {health: 12}}, rolls: dead}

  starting items are given once, each in its best free slot:
    spawn: {hero: packed_juggler}
    steps:
      - at: 1
        find: {purse: nurses_satchel, one: sack, two: sack, three: sack}
      - during: [1, 4]
        expect:
          purse: {held_by: hero, slot: back}
          one: {slot: left_hand}
          two: {slot: right_hand}
          three: {slot: pockets}
          hero: {supply: {given: {kind: bandage}, count: 6}}
          count: {sack: 3, bandage: 2}
