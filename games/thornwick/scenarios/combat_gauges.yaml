# Health, stamina, sanity, death and loot.
loot_tables:
  drill_rack:
    picks: 2
    entries:
      - {preset: buckler, weight: 3}
      - {preset: scythe, weight: 0}
  drill_hoard:
    entries:
      - {preset: bodkin, count: 3}
      - {preset: sabre, chance: 0}
      - {table: drill_rack, count: 2}

presets:
  drill_weakling:
    extends: drill_fighter
    systems:
      health: {max: 10}
      stamina: {max: 25, pause: 0.1, recovery: 60}
      sanity: {max: 10, pause: 0.1, recovery: 6}
      remains: {preset: drill_corpse, move: drill_reel}
      body: {model: ghoul, scale: 2}
  drill_widow: {extends: drill_weakling, systems: {belongings: {items: [{preset: mourning_ring}]}}}
  drill_corpse: {extends: corpse, systems: {corpse: {lies: 0.05, fades: 0.1}}}
  drill_miser: {extends: drill_dummy, systems: {loot: {table: drill_hoard, scatter: 5}}}
  drill_horror: {systems: {place: {}, dreadful: {drain: 6, radius: 3}}}

scenarios:
  healing stops at the maximum, and draining kills:
    spawn:
      hero: {preset: drill_weakling, state: {health: {lost: 6}}}
    steps:
      - at: 1
        send: [{event: replenish, to: hero, with: {gauge: health, amount: 2}}, {event: replenish, to: hero, with: {gauge: oil, amount: 2}}]
        expect:
          hero:
            gauges: {gauges: [{name: health, value: 6, max: 10}, {name: stamina, value: 25}, {name: sanity, value: 10}]}
      - at: 2
        send: {event: replenish, to: hero, with: {gauge: health, amount: 50}}
        expect:
          hero: {vitals: {health: 10}}
      - at: 3
        send: [{event: replenish, to: hero, with: {gauge: health, amount: -10}}, {event: replenish, to: hero, with: {gauge: health, amount: 5}}]
        expect:
          hero: dead

  a starting ring and its five more health are counted once, through every save and load:
    spawn:
      hero: drill_widow
    steps:
      - {at: 1, find: {ring: mourning_ring}, send: {event: damage, to: hero, with: {amount: 1}}}
      - during: [1, 4]
        expect:
          hero: {vitals: {health: 14, max_health: 15}}
          count: {mourning_ring: 1}
      - {at: 5, detach: ring, expect: {hero: {vitals: {health: 9, max_health: 10}}}}
      - {at: 6, attach: {item: ring, to: hero, slot: gloves}, expect: {hero: {vitals: {health: 14, max_health: 15}}}}

  taking off a ring never kills, but the next scratch does:
    spawn:
      hero: drill_weakling
      ring: {preset: mourning_ring, held_by: hero, slot: gloves}
    steps:
      - {at: 1, send: {event: damage, to: hero, with: {amount: 12}}, expect: {hero: {vitals: {health: 3}}}}
      - {at: 2, detach: ring, expect: {hero: {vitals: {health: {above: 0, below: 1}}}}}
      - {at: 3, send: {event: damage, to: hero, with: {amount: 0.5}}, expect: {hero: dead}}

  a move costs stamina, is refused without it, and is allowed again after a pause:
    spawn:
      hero: drill_weakling
    steps:
      - at: 1
        send: {event: perform, to: hero, with: {move: drill_reel}}
      - at: 2
        send: {event: dodge, to: hero}
        expect:
          hero: {cancelled: dodge, state: {stamina: {spent: 0}}}
      - {at: 5, send: {event: replenish, to: hero, with: {gauge: stamina, amount: -15}}}
      - during: [6, 21]
        send: {event: dodge, to: hero}
        expect:
          hero: {cancelled: {event: dodge, because: too tired, times: 15}}
      - at: 21
        expect:
          hero: {activity: {move: roll}, gauges: {gauges: {contains: {name: stamina, value: 0}}}}

  without stamina every effort is free:
    spawn:
      hero: {preset: drill_weakling, state: {stamina: {spent: 25, recovers_from: 100}}}
    steps:
      - at: 1
        remove: {system: stamina, from: hero}
        send:
          - {event: block, to: hero}
          - {event: damage, to: hero, with: {amount: 20, direction: [-1, 0], delivery: missile}}
        expect:
          hero: {happened: {event: clash, with: {outcome: blocked}}}
      - {at: 2, send: {event: dodge, to: hero}, expect: {hero: {activity: {move: roll}}}}

  horror drains sanity and not health, and at none brings fear:
    spawn:
      hero: drill_weakling
    steps:
      - at: 1
        send: {event: damage, to: hero, with: {amount: 6, type: mind}}
        expect:
          hero: {never: despair, vitals: {health: 10}, gauges: {gauges: {contains: {name: sanity, value: 4}}}}
      - at: 2
        send: {event: damage, to: hero, with: {amount: 6, type: mind}}
        expect:
          hero: {never: perform, happened: {event: despair, with: {excess: 2}}}
      - at: 3
        expect:
          hero: {conditions: {conditions: [{effect: afraid}]}}

  the player rallies after a fright, so the next small horror is not another:
    spawn: {hero: player}
    steps:
      - {at: 2, send: {event: damage, to: hero, with: {amount: 900, type: mind}}, expect: {hero: {happened: despair}}}
      - at: 3
        expect:
          hero: {gauges: {gauges: {contains: {name: sanity, value: 20}}}}
      - {at: 4, send: {event: damage, to: hero, with: {amount: 5, type: mind}}, expect: {hero: {never: despair}}}

  sanity comes back with a tonic or with rest, and fighting is no rest:
    spawn:
      idler: {preset: drill_weakling, state: {sanity: {spent: 8, recovers_from: 6}}}
      fighter: {preset: drill_weakling, at: [0, 5], state: {sanity: {spent: 8, recovers_from: 6}}}
    steps:
      - {at: 5, send: {event: attack, to: fighter}}
      - at: 11
        expect:
          idler: {gauges: {gauges: {contains: {name: sanity, value: 2.5}}}}
          fighter: {gauges: {gauges: {contains: {name: sanity, value: 2}}}}
      - at: 12
        send: {event: replenish, to: idler, with: {gauge: sanity, amount: 5}}
        expect:
          idler: {gauges: {gauges: {contains: {name: sanity, value: 7.6}}}}

  a dreadful thing wears on those who are near it, with no wall between:
    spawn:
      horror: drill_horror
      near: {preset: drill_weakling, at: [-2, 0]}
      far: {preset: drill_weakling, at: [-4, 0]}
      wall: {preset: drill_wall, at: [1, 0]}
      sheltered: {preset: drill_weakling, at: [2, 0]}
    steps:
      - at: 30
        expect:
          near: {state: {sanity: {spent: 3}}}
          far: {state: {sanity: {spent: 0}}}
          sheltered: {state: {sanity: {spent: 0}}}

  the dead leave remains that fall, lie, fade and go:
    spawn:
      victim: {preset: drill_weakling, at: [3, 4], facing: 90}
    steps:
      - {at: 1, send: {event: damage, to: victim, with: {amount: 10}}}
      - at: 2
        find: {body: drill_corpse}
        expect:
          body:
            at: [3, 4]
            facing: 90
            appearance: {given: {blend: 1}, model: ghoul, scale: 2, clip: drill_reel, clip_phase: 0.3333, faded: 0}
      - {at: 10, expect: {body: {appearance: {given: {blend: 1}, clip_phase: 1, faded: 0.5}}}}
      - {at: 13, expect: {body: dead}}

  loot comes by count, chance, weight and nested table, and lands on this side of a wall:
    spawn:
      miser: drill_miser
      east: {preset: drill_wall, at: [0.5, 0]}
      west: {preset: drill_wall, at: [-0.5, 0]}
    steps:
      - at: 1
        send: [{event: damage, to: miser, with: {amount: 100}}, {event: damage, to: miser, with: {amount: 100}}]
      - at: 2
        find: {first: bodkin, second: bodkin, third: bodkin}
        expect:
          count: {bodkin: 3, sabre: 0, buckler: 4, scythe: 0}
          first: {at: {x: {about: 0, within: 0.45}}}
          second: {at: {x: {about: 0, within: 0.45}}}
          third: {at: {x: {about: 0, within: 0.45}}}

  a campfire is a comfort, and a ghoul is not:
    spawn:
      fire: campfire
      camper: {preset: drill_weakling, at: [2, 0], state: {sanity: {spent: 8, recovers_from: 100}}}
      horror: {preset: ghoul, at: [20, 0]}
      witness: {preset: drill_weakling, at: [22, 0]}
    steps:
      - at: 30
        expect:
          camper: {state: {sanity: {spent: 6}}}
          witness: {state: {sanity: {spent: 1.5}}}
