# One behaviour of each creature, and its counter. chancellor.yaml has the candidates.
presets:
  drill_rooted_beadle: {extends: beadle, without: [ai, wander, unwary]}
  drill_still_wolf: {extends: wolf, without: [ai, wander]}
  drill_still_dog: {extends: black_dog, without: [wander]}
  drill_impatient_librarian: {extends: librarian, without: [wander], systems: {shushing: {grace: 0.3, remembers: 1}}}
  drill_curt_porter: {extends: porter, without: [parley]}
  drill_far_haunt: {systems: {place: , spawner: {preset: rat, beyond: 10}}}

x-night: &night {resources: {ambient: {light: 0}}}
x-lantern: &lantern {preset: lantern, held_by: hero, slot: left_hand}

scenarios:
  a moth comes to a lantern and drinks it:
    spawn: {hero: drill_unlit_candidate, lamp: *lantern, moth: {preset: tallow_moth, at: [4, 0]}}
    steps:
      - by: 115
        expect:
          lamp: {state: {wick: {burnt: {above: 8}}}}
          hero: {happened: {event: tell, with: {text: moth.drinks}}, vitals: {health: 100}}

  a moth passes over a shuttered lantern for a lamp post:
    spawn:
      hero: drill_unlit_candidate
      lamp: {<<: *lantern, state: {wick: {is_shuttered: true}}}
      moth: {preset: tallow_moth, at: [2, 0]}
      post: {preset: lamp_post, at: [7, 0]}
    steps:
      - by: 90
        expect: {moth: {distance_to: {post: {below: 2.2}}}, lamp: {state: {wick: {burnt: 0}}}}

  the antlered man comes only while your back is turned:
    spawn: {hero: drill_candidate, tree: {preset: antlered_man, at: [7, 0]}}
    steps:
      - {during: [1, 50], expect: {tree: {at: [7, 0]}}}
      - {at: 51, send: {event: teleport, to: hero, with: {position: [0, 0], facing: 3.14}}}
      - {at: 90, send: {event: teleport, to: hero, with: {position: [0, 0], facing: 0}}}
      - at: 110
        expect: {tree: {at: [{below: 5.5}, {about: 0, within: 0.3}], motion: {velocity: [0, 0]}}}

  watched, the antlered man turns a blow but not fire:
    spawn: {hero: drill_candidate, tree: {preset: antlered_man, at: [1.5, 0]}}
    steps:
      - {at: 3, press: attack}
      - {at: 30, expect: {tree: {vitals: {health: 20.5}}}}
      - {at: 31, send: {event: damage, to: tree, with: {amount: 2, type: fire}}, expect: {tree: {vitals: {health: 16.5}}}}

  a corpse candle feeds on whoever comes near, and leads them toward a wolf:
    spawn:
      hero: drill_candidate
      candle: {preset: corpse_candle, at: [2.5, 0]}
      wolf: {preset: drill_still_wolf, at: [2.5, 20]}
    steps:
      - by: 100
        expect: {candle: {at: {y: {above: 3}}}, hero: {state: {sanity: {spent: {above: 1}}}}}

  water puts a corpse candle out:
    spawn: {candle: corpse_candle}
    steps:
      - {at: 1, send: {event: afflict, to: candle, with: {effect: wet}}}
      - {by: 4, expect: {candle: dead}}

  the black dog keeps its distance at first:
    spawn: {hero: drill_candidate, dog: {preset: drill_still_dog, at: [6.5, 0], facing: 180}}
    steps:
      - {during: [1, 90], expect: {dog: {distance_to: {hero: {above: 5}}}}}
      - {by: [1, 90], expect: {dog: {thoughts: {doing: circle}}}}

  a charge runs down whoever is in its lane once, and ends dazed at a wall:
    spawn:
      hero: {preset: drill_candidate, at: [2, 0.7]}
      dog: black_dog
      wall: {preset: long_partition, at: [5, 0]}
    steps:
      - {at: 1, send: {event: perform, to: dog, with: {move: charge}}}
      - {by: 45, expect: {dog: {activity: {move: dazed}}, hero: {vitals: {health: 92}}}}

  the porter challenges before he fires:
    spawn: {hero: drill_candidate, porter: {preset: drill_curt_porter, at: [6, 0], facing: 180}}
    steps:
      - {by: 60, expect: {hero: {happened: {event: tell, with: {text: porter.challenge}}}}}
      - {during: [1, 110], expect: {anyone: {never: shot}}}

  a porter who is placated stands down:
    spawn: {hero: drill_candidate, porter: {preset: drill_curt_porter, at: [4, 0], facing: 180}}
    steps:
      - {at: 45, send: {event: afflict, to: porter, with: {effect: placated}}, expect: {porter: {awareness: {alertness: alert}}}}
      - {by: 110, expect: {porter: {awareness: {sees_foe: false}}}}

  the beadle's plate turns a blow from in front, and not one from behind:
    spawn: {beadle: drill_rooted_beadle}
    steps:
      - {at: 1, send: {event: damage, to: beadle, with: {amount: 10, direction: [-1, 0]}}, expect: {beadle: {vitals: {health: 31}}}}
      - {at: 2, send: {event: damage, to: beadle, with: {amount: 10, direction: [1, 0]}}, expect: {beadle: {vitals: {health: 21}}}}

  the beadle's staff tells even on a locked door:
    spawn: {beadle: drill_rooted_beadle, door: {preset: locked_door, at: [1.8, 0]}}
    steps:
      - {at: 1, send: {event: attack, to: beadle}}
      - {by: 60, expect: {door: {vitals: {health: 78}}}}

  books sleep through the dark, and a light wakes the shelf:
    spawn:
      hero: drill_unlit_candidate
      near: {preset: flying_book, at: [2.5, 0]}
      far: {preset: flying_book, at: [7, 0]}
    steps:
      - {at: 1, set: *night}
      - {during: [2, 20], expect: {near: {awareness: {suspicion: 0}, appearance: {model: roosting_book}}}}
      - {at: 21, spawn: {lamp: *lantern}}
      - {by: 119, expect: {near: {appearance: {model: flying_book}}, far: {awareness: {suspicion: {above: 0.8}}}}}

  the Librarian warns once, turns on a second noise, and pardons silence:
    spawn: {hero: drill_candidate, librarian: {preset: drill_impatient_librarian, at: [6, 0]}}
    steps:
      - {at: 2, send: &din {event: noise, to: hero, with: {position: [0, 0], loudness: 12, kind: step}}}
      - {by: 6, expect: {hero: {happened: {event: tell, with: {text: librarian.warns}}}, librarian: {allegiance: {grudge: nobody}}}}
      - {at: 25, send: *din}
      - {by: 80, expect: {librarian: {awareness: {foe: hero, alertness: alert}}}}
      - {by: [80, 100], expect: {librarian: {allegiance: {grudge: nobody}}}}

  a mimic passes for a strongbox until someone is beside it:
    spawn: {hero: drill_candidate, box: {preset: mimic, at: [3, 0]}}
    steps:
      - {during: [1, 20], expect: {box: {describe: {title: Strongbox}, appearance: {model: sleeping_mimic}}}}
      - {at: 21, send: {event: teleport, to: hero, with: {position: [1.7, 0]}}}
      - {by: 110, expect: {box: {appearance: {model: mimic}}, hero: {vitals: {health: 94}}}}

  a placed spawner makes nothing too near the origin:
    spawn:
      hero: drill_candidate
      near: {preset: drill_far_haunt, at: [9, 0], state: {spawner: {is_placed: true}}}
      far: {preset: drill_far_haunt, at: [11, 0], state: {spawner: {is_placed: true}}}
    steps:
      - {at: 5, expect: {count: {rat: 1}, near: {never: beget}}}
