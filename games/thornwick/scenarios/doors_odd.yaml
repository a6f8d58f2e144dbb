# Doors whose systems come and go, and doors and visitors that are out of the ordinary.
x-ajar: &ajar {preset: ajar_door, at: [1, 0]}
x-shove: &shove {event: displace, to: pin, with: {delta: [2, 0]}}
x-stopped: &stopped {pin: {at: {about: [0.5, 0], within: 0.02}}}
x-through: &through {pin: {at: [2, 0]}}

moves:
  feeble_swing: {extends: swing, power: 0.5}

presets:
  feeble_brute: {extends: brute, systems: {attack: {move: feeble_swing}}}
  plated_door: {extends: double_door, systems: {armor: {soak: 3}}}
  padded_door: {extends: double_door, systems: {resistance: {against: {blunt: 1}}}}
  clubbing_brute: {extends: brute, systems: {attack: {type: blunt}}}
  burning_brute: {extends: brute, systems: {attack: {type: fire}}}

scenarios:
  an open door stays open when its obstacle is replaced:
    spawn: {pin: skittle, door: *ajar}
    steps:
      - {at: 1, remove: {system: obstacle, from: door}}
      - {at: 2, add: {system: obstacle, to: door, preset: ajar_door}}
      - {at: 3, send: *shove, expect: *through}

  closing a door does not lift another's mute of its obstacle:
    spawn: {pin: skittle, door: *ajar}
    steps:
      - {at: 1, remove: {system: obstacle, from: door}}
      - {at: 2, add: {system: obstacle, to: door, preset: ajar_door}}
      - {at: 3, mute: {system: obstacle, of: door}}
      - {at: 4, send: {event: operate, to: door, with: {verb: close}}}
      - {at: 5, send: *shove, expect: *through}

  a door system that is moved while open leaves a wall, and opens another:
    spawn: {pin: skittle, door: *ajar, wall: {preset: partition, at: [-1, 0]}}
    steps:
      - {at: 1, move: {system: door, from: door, to: wall}}
      - {at: 2, send: *shove, expect: *stopped}
      - {at: 3, send: {event: displace, to: pin, with: {delta: [-3, 0]}}, expect: {pin: {at: [{below: -2}, 0]}}}

  an open door is a wall while it is muted, and leaves nothing when it is destroyed:
    spawn: {pin: skittle, door: *ajar}
    steps:
      - {at: 1, mute: {system: door, of: door}}
      - {at: 2, send: *shove, expect: *stopped}
      - {at: 3, unmute: {system: door, of: door}}
      - {at: 4, destroy: door}
      - {at: 5, send: *shove, expect: {pin: {at: [{above: 2}, 0]}}}

  nobody slips into a door in the frame in which it shuts:
    spawn: {pin: skittle, door: *ajar}
    steps:
      - at: 1
        send: [{event: operate, to: door, with: {verb: close}}, {event: displace, to: pin, with: {delta: [0.9, 0]}}]
        expect: *stopped

  a locked door with no obstacle bars nobody:
    spawn: {it: handless_hound, door: {preset: locked_door, at: [1, 0]}}
    steps:
      - at: 1
        mute: {system: obstacle, of: door}
        expect: {door: {passage: {given: {actor: it}, is_barred: false, verb: "", cost: 0}}}

  a brute counts a door's armor and resistances before it plans to break it:
    spawn:
      plain: brute
      club: {preset: clubbing_brute, at: [0, 2]}
      torch: {preset: burning_brute, at: [0, 4]}
      plated: {preset: plated_door, at: [3, 0]}
      padded: {preset: padded_door, at: [3, 3]}
    steps:
      - at: 0
        expect: {padded: {passage: {given: {actor: club}, is_barred: true}}, plated: {passage: {given: {actor: plain}, cost: 16}}}
      - at: 1
        expect: {plated: {passage: {given: {actor: torch}, verb: break, cost: 8}}}

  a brute whose move is too feeble to hurt a door does not plan to:
    spawn: {it: feeble_brute, door: {preset: double_door, at: [1, 0]}}
    steps:
      - {at: 0, expect: {door: {passage: {given: {actor: it}, is_barred: true}}}}

  a hound with its nose against a shut door still goes round:
    spawn:
      north: {preset: partition, at: [0.5, -2.5]}
      south: {preset: partition, at: [0.5, 2.5]}
      door: {preset: double_door, at: [0.5, 0]}
      it: {preset: handless_hound, at: [0.01, 0]}
    steps:
      - at: 1
        set: {resources: {ground: {is_listed: true, tiles: [{x: 0, y: 0}]}}}
        send: {event: go_to, to: it, with: {position: [3, 0]}}
      - at: 2
        expect: {it: {journey: {given: {wants_corners: true}, status: complete, corners: {count: {above: 2}}}}}

  a guard with his nose against a shut door opens it:
    spawn: {door: {preset: double_door, at: [0.5, 0]}, it: {preset: turnkey, at: [0.01, 0]}}
    steps:
      - at: 1
        set: {resources: {ground: {is_listed: true, tiles: [{x: 0, y: 0}]}}}
        send: {event: go_to, to: it, with: {position: [1.5, 0]}}
      - by: 30
        expect: {it: {happened: arrive}, door: {openness: {is_open: true}}}

  guards who meet at a locked door open it once, and all get through:
    spawn:
      north: {preset: long_partition, at: [1.5, -5]}
      south: {preset: long_partition, at: [1.5, 5]}
      door: {preset: cell_door, at: [1.5, 0]}
      a: {preset: turnkey, at: [0.4, -0.4]}
      b: {preset: turnkey, at: [0.4, 0.4]}
      c: {preset: turnkey, at: [2.6, 0]}
    steps:
      - at: 1
        set: {resources: {ground: {is_listed: true, tiles: [{x: 0, y: 0}]}}}
        grant: [{system: lockpick, to: a}, {system: lockpick, to: b}, {system: lockpick, to: c}]
        send:
          - {event: go_to, to: a, with: {position: [3, -1]}}
          - {event: go_to, to: b, with: {position: [3, 1]}}
          - {event: go_to, to: c, with: {position: [0, 0]}}
      - by: [1, 110]
        expect:
          a: {happened: arrive}
          b: {happened: arrive}
          c: {happened: arrive}
          door: {happened: {event: operate, with: {verb: open}, times: 1}, never: {event: operate, with: {verb: close}}}
