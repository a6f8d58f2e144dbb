# The traits that are written in Lua, and how traits combine.
presets:
  drill_assassin: {extends: adventurer, systems: {conditions: {innate: [brawny, peer_reviewer, wallflower, low_church]}}}
  drill_duellist: {extends: adventurer, systems: {conditions: {innate: [last_minute, quick_retort]}}}
  drill_survivor: {extends: adventurer, systems: {conditions: {innate: [resit, good_patient]}}}
  drill_ghost: {extends: adventurer, systems: {conditions: {innate: [french_leave, deathly_pale, light_fingered]}}}
  drill_skinflint: {extends: adventurer, systems: {conditions: {innate: [thrifty]}}}

scenarios:
  knacks for sneaking hold only while sneaking, and multiply with brawn:
    spawn: {hero: drill_assassin}
    steps:
      - {at: 2, expect: {hero: {blow: {damage: 6.25}, concealment: {hidden: 0}}}}
      - {during: [3, 6], hold: {sneak: true, walk: [1, 0]}}
      - at: 6
        expect:
          hero: {blow: {damage: 9.375}, concealment: {hidden: 0.6}, happened: {event: move, with: {boost: -0.19}}}

  a wound and a dodge each add to a blow:
    spawn: {hero: drill_duellist}
    steps:
      - {at: 2, expect: {hero: {blow: {damage: 5}}}}
      - {at: 3, set: {hero: {health: {lost: 11}}}, expect: {hero: {blow: {damage: 7.5}}}}
      - {at: 4, press: dodge, expect: {hero: {blow: {damage: 15}}}}

  a resit undoes one death, and a good patient gets more of it:
    spawn: {hero: {preset: drill_survivor, state: {health: {lost: 19}}}}
    steps:
      - {at: 2, send: {event: damage, to: hero, with: {amount: 50}}}
      - {at: 5, expect: {hero: {vitals: {health: 19}, conditions: {conditions: [{effect: good_patient}]}}}}
      - {at: 6, send: {event: damage, to: hero, with: {amount: 50}}, expect: {hero: dead}}

  a kill hides one who takes French leave, and a wound does not:
    spawn: {hero: drill_ghost, ghoul: {preset: ghoul, at: [30, 0]}}
    steps:
      - {at: 2, send: {event: damage, to: ghoul, with: {amount: 1, attacker: hero}}}
      - {at: 5, expect: {hero: {concealment: {hidden: 0}}}}
      - {at: 6, send: {event: damage, to: ghoul, with: {amount: 50, attacker: hero}}}
      - {by: 10, expect: {hero: {concealment: {hidden: 1}}}}

  the deathly pale pass for dead once badly shaken:
    spawn: {hero: drill_ghost}
    steps:
      - {at: 2, expect: {hero: {allegiance: {faction: strangers}, means: {picking: 2}}}}
      - {at: 3, send: {event: replenish, to: hero, with: {gauge: sanity, amount: -70}}}
      - {at: 4, expect: {hero: {allegiance: {faction: the_dead, loyalty: strangers}}}}

  thrift gives back half of what a lantern burns:
    spawn: {hero: drill_skinflint, lamp: {preset: lantern, held_by: hero, slot: left_hand}}
    steps:
      - {at: 63, expect: {lamp: {state: {wick: {burnt: {about: 0.15, within: 0.02}}}}}}
