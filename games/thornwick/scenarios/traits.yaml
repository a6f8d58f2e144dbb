# What the traits of shrines and lecterns do, and how they combine.
presets:
  drill_assassin: {extends: adventurer, systems: {conditions: {innate: [brawny, peer_reviewer, wallflower, low_church]}}}
  drill_duellist: {extends: adventurer, systems: {conditions: {innate: [last_minute, quick_retort]}}}
  drill_survivor: {extends: adventurer, systems: {conditions: {innate: [resit, good_patient]}}}
  drill_ghost: {extends: adventurer, systems: {conditions: {innate: [french_leave, deathly_pale, light_fingered]}}}
  drill_skinflint: {extends: adventurer, systems: {conditions: {innate: [thrifty]}}}
  drill_athlete: {extends: adventurer, systems: {conditions: {innate: [hale, rowing_blue, silver_tongued]}}}
  drill_bruiser: {extends: adventurer, systems: {conditions: {innate: [sanguine, prickly]}}}
  drill_aunt: {extends: adventurer, systems: {conditions: {innate: [withering]}}}
  drill_cadet: {extends: adventurer, systems: {conditions: {innate: [drilled, soft_footed]}}}
  drill_stoic: {extends: adventurer, systems: {conditions: {innate: [well_read, unflappable]}}}
  drill_nephew: {extends: adventurer, systems: {conditions: {innate: [well_connected]}}}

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

  the hale, the rowing blue and the silver-tongued each have more of a gauge:
    spawn: {hero: drill_athlete}
    steps:
      - {at: 2, expect: {hero: {gauges: {gauges: {contains: {name: health, max: 28}}}}}}
      - {at: 2, expect: {hero: {gauges: {gauges: {contains: {name: stamina, max: 150}}}}}}
      - {at: 2, expect: {hero: {gauges: {gauges: {contains: {name: sanity, max: 110}}}}}}

  the sanguine heal by their blows, and the prickly hurt whoever strikes them:
    spawn: {hero: {preset: drill_bruiser, state: {health: {lost: 5}}}, other: {preset: adventurer, at: [30, 0]}}
    steps:
      - {at: 2, send: {event: damage, to: other, with: {amount: 10, attacker: hero}}}
      - {at: 5, expect: {hero: {vitals: {health: 16}}, other: {vitals: {health: 10}}}}
      - {at: 6, send: {event: damage, to: hero, with: {amount: 1, attacker: other}}}
      - {at: 9, expect: {other: {vitals: {health: 7}}}}

  whoever strikes the withering is afraid:
    spawn: {hero: drill_aunt, other: {preset: adventurer, at: [30, 0]}}
    steps:
      - {at: 2, send: {event: damage, to: hero, with: {amount: 1, attacker: other}}}
      - {by: 6, expect: {other: {conditions: {conditions: [{effect: afraid}]}}}}

  the drilled reload in half the time, and the soft-footed are heard half as far:
    spawn:
      hero: drill_cadet
      pistol: {preset: flintlock, held_by: hero, slot: right_hand}
      other: {preset: adventurer, at: [30, 0]}
      twin: {preset: flintlock, held_by: other, slot: right_hand}
    steps:
      - at: 2
        send: {event: noise, to: hero, with: {loudness: 8, kind: step}}
        expect:
          hero: {happened: {event: noise, with: {loudness: 4}}}
          pistol: {fire: {reload: 0.605}}
          twin: {fire: {reload: 1.21}}

  the well-read are spared a quarter of a shock, and the unflappable recover at once:
    spawn: {hero: drill_stoic}
    steps:
      - {at: 2, send: {event: damage, to: hero, with: {amount: 8, type: mind}}, expect: {hero: {happened: {event: damage, with: {amount: 6}}}}}
      - {at: 3, send: {event: replenish, to: hero, with: {gauge: sanity, amount: -50}}}
      - {by: [4, 64], expect: {hero: {happened: {event: replenish, with: {gauge: sanity, amount: 0.5}}}}}

  the Bursar charges the well-connected two shillings:
    spawn: {hero: drill_nephew, him: {preset: bursar, at: [1.3, 0], facing: 180}}
    steps:
      - {at: 2, press: {interact: true}}
      - {during: [3, 8], press: {reply: true}}
      - {at: 8, expect: {him: {speech: {text: "Everything is 2 shillings. You have 0. I have an ear for it."}}}}
