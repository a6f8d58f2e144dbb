# Picking up, wearing and putting down.
presets:
  carrier:
    systems: {place: , collider: , movement: , animation: , health: {max: 20}, hands: , outfit: , pockets: {capacity: 4}}
  porters_wall: {systems: {place: , obstacle: {shape: box, size: [0.2, 6]}}}
  porters_table: {systems: {place: , obstacle: {shape: box, size: [1, 1]}}}
  porters_pole: {extends: item, systems: {item: {weight: 3, slots: [right_hand]}}}

scenarios:
  hands take the nearest item, and none that is out of reach:
    spawn:
      hero: carrier
      far: {preset: anatomy_skull, at: [1.2, 0]}
      near: {preset: stopped_watch, at: [0, 0.6]}
      beyond: {preset: cobblestone, at: [3, 0]}
    steps:
      - at: 0
        expect: {hero: {reach: {item: near}}}
      - at: 1
        send: {event: take, to: hero}
        expect: {near: {held_by: hero, slot: pockets, at: [0, 0]}, far: {held_by: nobody}, hero: {reach: {item: far}}}
      - at: 2
        send: {event: take, to: hero, with: {item: beyond}}
        expect: {hero: {cancelled: {event: take, because: out of reach}}, beyond: {held_by: nobody}}

  an item is taken from a table, but not through a wall:
    spawn:
      hero: carrier
      wall: {preset: porters_wall, at: [0.5, 0]}
      table: {preset: porters_table, at: [-1.2, 0]}
      hidden: {preset: stopped_watch, at: [0.8, 0]}
      shown: {preset: anatomy_skull, at: [-1.2, 0]}
    steps:
      - during: [1, 2]
        send: {event: take, to: hero}
        expect: {hidden: {held_by: nobody}, shown: {held_by: hero}}

  of two who grab one item the first has it, and the other keeps what it held:
    spawn:
      first: carrier
      second: {preset: carrier, at: [2, 0]}
      old: {preset: porters_pole, held_by: second, slot: right_hand}
      prize: {preset: porters_pole, at: [1, 0]}
    steps:
      - at: 1
        send: [{event: equip, to: first, with: {item: prize}}, {event: equip, to: second, with: {item: prize}}]
        expect:
          prize: {held_by: first, slot: right_hand, cancelled: {event: transfer, because: had it first}}
          old: {held_by: second, slot: right_hand}

  a carried item goes with its holder, and is dropped at its feet:
    spawn:
      hero: carrier
      purse: {preset: satchel, held_by: hero, slot: back}
      watch: {preset: stopped_watch, held_by: purse, slot: contents}
    steps:
      - at: 1
        send: {event: teleport, to: hero, with: {position: [20, 5]}}
        expect: {watch: {at: [20, 5]}}
      - at: 2
        send: {event: drop, to: hero, with: {item: watch}}
      - at: 3
        expect: {watch: {held_by: nobody, distance_to: {hero: 0.8}}, hero: {reach: {item: watch}}}

  an item is never dropped into a wall:
    spawn:
      hero: carrier
      wall: {preset: porters_wall, at: [0.5, 0]}
      pole: {preset: porters_pole, held_by: hero, slot: right_hand}
    steps:
      - at: 1
        send: {event: drop, to: hero}
      - at: 2
        expect: {pole: {held_by: nobody, at: {x: {above: 0, at_most: 0.21}}}}

  what is equipped swaps with what was there, which goes to the pockets or else the ground:
    spawn:
      hero: carrier
      old: {preset: porters_pole, held_by: hero, slot: right_hand}
      new: {preset: porters_pole, at: [1, 0]}
      third: {preset: porters_pole, at: [0, 1]}
    steps:
      - at: 1
        send: {event: equip, to: hero, with: {item: new}}
        expect: {new: {slot: right_hand}, old: {held_by: hero, slot: pockets}}
      # The pockets bear only one, but one is leaving them.
      - at: 2
        send: {event: equip, to: hero, with: {item: old}}
        expect: {old: {slot: right_hand}, new: {held_by: hero, slot: pockets}}
      - at: 3
        send: {event: equip, to: hero, with: {item: third}}
        expect: {third: {slot: right_hand}, old: {held_by: nobody}}

  equipping what is worn puts it away:
    spawn:
      hero: carrier
      glasses: {preset: bursars_spectacles, at: [1, 0]}
    steps:
      - at: 1
        send: {event: take, to: hero}
        expect: {glasses: {slot: head}}
      - at: 2
        send: {event: equip, to: hero, with: {item: glasses}}
        expect: {glasses: {held_by: hero, slot: pockets}}
      - at: 3
        send: {event: take, to: hero, with: {item: glasses, slot: feet}}
        expect: {hero: {cancelled: {event: take, because: no room}}, glasses: {slot: pockets}}

  a beast with no hands can put on what it finds, but not pick things up:
    spawn:
      beast: carrier
      glasses: {preset: bursars_spectacles, at: [1, 0]}
    steps:
      - at: 1
        remove: {system: hands, from: beast}
        send: {event: take, to: beast}
        expect: {glasses: {held_by: nobody}}
      - at: 2
        send: {event: equip, to: beast, with: {item: glasses}}
        expect: {glasses: {held_by: beast, slot: head}}

  full pockets spill over into a bag, and then into a hand:
    spawn:
      hero: carrier
      ballast: {preset: porters_pole, held_by: hero, slot: pockets}
      purse: {preset: satchel, held_by: hero, slot: back}
      stone: {preset: cobblestone, at: [0.5, 0]}
      bust: {preset: founders_bust, at: [1, 0]}
    steps:
      - during: [1, 2]
        send: {event: take, to: hero}
      - at: 2
        expect:
          stone: {held_by: purse}
          bust: {held_by: hero, slot: right_hand}
          purse: {weight: {weight: 2.3}}
          hero: {weight: {weight: 33.3}}

  a bag goes inside a bag, but not inside itself:
    spawn:
      hero: carrier
      outer: {preset: sack, held_by: hero, slot: left_hand}
      inner: {preset: satchel, at: [1, 0]}
    steps:
      - at: 1
        send: {event: take, to: hero, with: {item: inner, into: outer}}
        expect: {inner: {held_by: outer}}
      - at: 2
        send: {event: take, to: hero, with: {item: outer, into: inner}}
        expect: {hero: {cancelled: take}, outer: {held_by: hero}}
      - at: 3
        send: {event: take, to: hero, with: {item: outer, into: outer}}
        expect: {hero: {cancelled: take}, outer: {held_by: hero}}

  a bag in a pocket takes no more than the pocket bears:
    spawn:
      hero: carrier
      purse: {preset: satchel, held_by: hero, slot: pockets}
      stones: {preset: cobblestone, at: [1, 0], state: {item: {count: 3}}}
    steps:
      - at: 1
        send: {event: take, to: hero, with: {into: purse}}
        expect: {hero: {cancelled: {event: take, because: no room}}}

  a heavy load slows its holder:
    spawn:
      free: carrier
      laden: {preset: carrier, at: [0, 5]}
      bust: {preset: founders_bust, held_by: laden, slot: right_hand}
    steps:
      - at: 1
        add: [{system: encumbrance, to: free}, {system: encumbrance, to: laden}]
      - during: [1, 10]
        send: [{event: move, to: free, with: {direction: [1, 0]}}, {event: move, to: laden, with: {direction: [1, 0]}}]
      - at: 10
        expect: {free: {motion: {velocity: [5.5, 0]}}, laden: {motion: {velocity: [3.667, 0]}}}

  what a creature carries falls around it when it dies, even from muted pockets, or just picked up:
    spawn:
      hero: {preset: carrier, at: [9, 9]}
      purse: {preset: satchel, held_by: hero, slot: back}
      watch: {preset: stopped_watch, held_by: purse, slot: contents}
      skull: {preset: anatomy_skull, held_by: hero, slot: pockets}
      pole: {preset: porters_pole, at: [9, 9]}
    steps:
      - at: 1
        mute: {system: pockets, of: hero}
        send: [{event: take, to: hero}, {event: damage, to: hero, with: {amount: 99}}]
      - at: 2
        expect:
          hero: dead
          watch: {held_by: purse}
          purse: {held_by: nobody, at: {about: [9, 9], within: 1.3}}
          skull: {held_by: nobody, at: {about: [9, 9], within: 1.3}, distance_to: {purse: {above: 0.05}}}
          pole: {held_by: nobody, happened: tumble}

  what was in pockets that are taken away lies where their owner stands:
    spawn:
      hero: carrier
      skull: {preset: anatomy_skull, held_by: hero, slot: pockets}
    steps:
      - at: 1
        send: {event: teleport, to: hero, with: {position: [7, 0]}}
      - at: 2
        remove: {system: pockets, from: hero}
        expect: {skull: {held_by: nobody, at: [7, 0]}, hero: {reach: {item: skull}}}

  a held creature takes no room:
    spawn:
      hero: carrier
      walker: {preset: carrier, at: [-0.8, 0]}
      passenger: {preset: carrier, held_by: hero, slot: pockets}
    steps:
      - at: 1
        remove: {system: collider, from: hero}
      - during: [1, 20]
        send: {event: move, to: walker, with: {direction: [1, 0]}}
      - at: 20
        expect: {walker: {at: [{above: 0.7}, 0]}}

  a remedy is kept until one of its gauges has room:
    spawn: {hero: adventurer, cake: {preset: seed_cake, held_by: hero, slot: pockets}}
    steps:
      - {at: 1, press: {deed: use, item: cake}}
      - {by: 3, expect: {hero: {happened: {event: tell, with: {text: log.no_need}}}}}
      - {at: 4, set: {hero: {health: {lost: 5}}}, expect: {cake: alive}}
      - {at: 5, press: {deed: use, item: cake}}
      - {by: 8, expect: {cake: dead, hero: {vitals: {health: 18}}}}
