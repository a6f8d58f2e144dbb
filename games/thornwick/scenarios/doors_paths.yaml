# Doors as gates. A wall runs along x = 1.5 with a doorway in its middle, and everyone is sent from the origin to
# [3, 0]. That is 3 m by the door, and about 10 m round the wall's ends.
x-north: &north {preset: partition, at: [1.5, -2.5]}
x-south: &south {preset: partition, at: [1.5, 2.5]}
x-locked: &locked {preset: cell_door, at: [1.5, 0]}
x-go: &go
  at: 1
  set: {resources: {ground: {is_listed: true, tiles: [{x: 0, y: 0}]}}}
  send: {event: go_to, to: it, with: {position: [3, 0]}}
x-by-the-door: &by_the_door {journey: {given: {wants_corners: true}, status: complete, corners: {count: 1}}}
x-the-long-way: &the_long_way {journey: {given: {wants_corners: true}, status: complete, corners: {count: {above: 2}}}}

presets:
  partition: {systems: {place: , obstacle: {shape: box, size: [0.5, 3]}}}
  long_partition: {systems: {place: , obstacle: {shape: box, size: [0.5, 8]}}}
  cell_door: {extends: double_door, systems: {lock: {label: cell, pick_time: 0.2}, health: {max: 7}}}
  cell_key: {extends: iron_key, systems: {key: {lock: cell}}}
  handless_hound:
    systems: {place: , collider: , movement: {speed: 10}, agent: , animation: , attack: {damage: 4}, pockets: }
  turnkey: {extends: handless_hound, systems: {operator: }}
  ambling_turnkey: {extends: turnkey, systems: {movement: {speed: 0.2}}}
  ambling_hound: {extends: handless_hound, systems: {movement: {speed: 0.2}}}
  brute: {extends: handless_hound, systems: {attack: {damage: 8}}}
  stubby_brute: {extends: brute, systems: {attack: {reach: 0.4}}}

scenarios:
  a guard with the key goes by the locked door, and unlocks and opens it:
    spawn: {north: *north, south: *south, door: *locked, it: turnkey, key: {preset: cell_key, held_by: it, slot: pockets}}
    steps:
      - *go
      - at: 2
        expect: {it: *by_the_door, door: {passage: {given: {actor: it}, is_barred: false, verb: unlock, cost: 3}}}
      - by: [1, 70]
        expect:
          it: {happened: [arrive, {event: interact, with: {verb: unlock}}, {event: interact, with: {verb: open}}]}
          door: {openness: {is_open: true}}

  a hound with no hands goes round a door, though it carries the key:
    spawn:
      {north: *north, south: *south, door: *locked, it: handless_hound, key: {preset: cell_key, held_by: it, slot: pockets}}
    steps:
      - *go
      - at: 2
        expect: {it: *the_long_way, door: {passage: {given: {actor: it}, is_barred: true}}}
      - by: [1, 119]
        expect: {it: {happened: arrive, never: [interact, attack]}, door: {openness: {is_open: false}}}

  a brute breaks down a locked door:
    spawn: {north: *north, south: *south, door: *locked, it: brute}
    steps:
      - *go
      - at: 2
        expect: {it: *by_the_door, door: {passage: {given: {actor: it}, verb: break, cost: 4}}}
      - by: [1, 100]
        expect: {it: {happened: [attack, arrive]}, door: dead}

  a brute goes round a door that would take too many blows:
    spawn: {north: *north, south: *south, door: {preset: double_door, at: [1.5, 0]}, it: brute}
    steps:
      - *go
      - at: 2
        expect: {it: *the_long_way, door: {passage: {given: {actor: it}, verb: break, cost: 12}}}

  a brute whose arms are too short to strike a door does not plan to:
    spawn: {door: *locked, it: stubby_brute}
    steps:
      - at: 0
        expect: {door: {passage: {given: {actor: it}, is_barred: true}}}

  a thief picks the lock on the way:
    spawn: {north: *north, south: *south, door: *locked, it: turnkey, picks: {preset: lockpicks, held_by: it, slot: pockets}}
    steps:
      - *go
      - by: [1, 80]
        expect: {it: {happened: [arrive, {event: interact, with: {verb: pick}}]}, door: {openness: {is_open: true}}}

  a guard who loses the key turns aside before he comes to the door:
    spawn:
      {north: *north, south: *south, door: *locked, it: ambling_turnkey, key: {preset: cell_key, held_by: it, slot: pockets}}
    steps:
      - *go
      - at: 2
        expect: {it: *by_the_door}
      - at: 3
        detach: key
      - by: 17
        expect: {it: *the_long_way}

  a plan changes when a door is unlocked, locked or destroyed:
    spawn: {north: *north, south: *south, door: *locked, it: ambling_turnkey}
    steps:
      - *go
      - at: 2
        send: {event: operate, to: door, with: {verb: unlock}}
        expect: {it: *the_long_way}
      - by: 16
        expect: {it: *by_the_door}
      - at: 17
        send: {event: operate, to: door, with: {verb: lock}}
      - by: 31
        expect: {it: *the_long_way}
      - at: 32
        destroy: door
      - by: 40
        expect: {it: *by_the_door}

  a hound that is shut out gives up, and comes through once the door is opened:
    spawn:
      north: {preset: long_partition, at: [1.5, -5]}
      south: {preset: long_partition, at: [1.5, 5]}
      door: {preset: double_door, at: [1.5, 0]}
      it: handless_hound
    steps:
      - *go
      - by: [1, 55]
        expect: {it: {happened: {event: give_up, with: {status: unreachable}}}}
      - at: 56
        send: [{event: operate, to: door, with: {verb: open}}, {event: go_to, to: it, with: {position: [3, 0]}}]
      - by: 95
        expect: {it: {happened: arrive}}

  a thrown lantern lights an oiled door, which burns away and opens a path and a line of sight:
    spawn:
      north: *north
      south: *south
      door: {preset: plank_door, at: [1.5, 0], state: {health: {lost: 7}}}
      it: {preset: ambling_hound, at: [-2, 0.8]}
      man: {preset: effigy, at: [-1.5, -0.2]}
      flask: {preset: oil_flask, held_by: man, slot: right_hand}
      lamp: {preset: lantern, held_by: man, slot: left_hand}
      beyond: {preset: onlooker, at: [5, -0.2]}
    steps:
      - *go
      - at: 1
        send: {event: throw, to: man, with: {item: flask}}
      - at: 20
        send: {event: throw, to: man, with: {item: lamp}}
      - by: 60
        expect:
          door: {conditions: {conditions: [{effect: oiled}, {effect: burning}]}}
          it: *the_long_way
          beyond: {view: {given: {of: man}, is_seen: false}}
      - by: [60, 100]
        expect: {door: dead, it: *by_the_door, beyond: {view: {given: {of: man}, is_seen: true}}}
