# Working doors and locks. A door at [1, 0] faces east, away from whoever stands at the origin.
x-door: &door {preset: double_door, at: [1, 0]}
x-vault: &vault {preset: vault_door, at: [1, 0]}
x-interact: &interact {interact: true}

presets:
  doorman:
    systems: {place: , collider: , movement: , operator: , hands: , pockets: , player_controls: }
  skittle: {systems: {place: , collider: , health: }}
  vault_door: {extends: locked_door, systems: {lock: {label: vault, pick_time: 0.3}}}
  vault_key: {extends: iron_key, systems: {key: {lock: vault}}}
  ajar_door: {extends: double_door, systems: {door: {starts_open: true}}}
  strongbox: {extends: chest, systems: {fixture: {verb: open}, lock: {label: vault}}}
  gossip: {extends: skittle, systems: {fixture: {verb: talk}}}

scenarios:
  a shut door stops a walker, and an open one does not:
    spawn: {man: doorman, door: *door}
    steps:
      - during: [1, 14]
        hold: {walk: [1, 0]}
      - at: 14
        expect:
          man: {at: {about: [0.5, 0], within: 0.02}, prospect: {target: door, verb: open, refusal: ""}}
          door: {muffling: {given: {share: 1}, share: 0.6}}
      - at: 15
        press: *interact
        expect: {door: {happened: {event: operate, with: {actor: man, verb: open}}, muffling: {share: 0}}}
      - during: [16, 36]
        hold: {walk: [1, 0]}
      - at: 36
        expect: {man: {at: [{above: 1.6}, 0]}}

  a door swings away from whoever opens it, and back, with a noise each time:
    spawn: {man: doorman, maid: {preset: doorman, at: [2, 0]}, door: *door}
    steps:
      - at: 1
        send: {event: interact, to: man}
        expect: {door: {appearance: {given: {blend: 1}, clip: swing, clip_phase: {above: 0.5, below: 0.6}}}}
      - by: 2
        expect: {man: {happened: {event: noise, with: {kind: door, loudness: 7, position: [0.55, 0]}}}}
      - at: 25
        expect: {door: {appearance: {clip_phase: 0.9}}, maid: {prospect: {verb: close}}}
      - at: 26
        send: {event: interact, to: maid}
      - by: 27
        expect: {maid: {happened: noise}, door: {appearance: {clip_phase: {above: 0.8, below: 0.9}}}}
      - at: 28
        send: {event: interact, to: maid}
      - at: 29
        expect: {door: {appearance: {clip_phase: {below: 0.5}}}}

  a door will not close on a body:
    spawn: {man: doorman, door: {preset: ajar_door, at: [1, 0]}, pin: {preset: skittle, at: [1.4, 0.7]}}
    steps:
      - at: 1
        press: *interact
        expect:
          man: {prospect: {verb: close, refusal: blocked}}
          door: {cancelled: {event: operate, by: door, because: body}, openness: {is_open: true}}
      - at: 2
        destroy: pin
      - at: 3
        press: *interact
        expect: {door: {openness: {is_open: false}}}

  a door stops a missile only while it is shut:
    spawn:
      door: *door
      pin: {preset: skittle, at: [2, 0]}
      first: cobblestone
      second: {preset: cobblestone, at: [0, 0.1]}
    steps:
      - at: 1
        send: {event: launch, to: first, with: {velocity: [30, 0], range: 5, damage: 2}}
      - during: [1, 6]
        expect: {first: {happened: {event: impact, with: {other: door}}}, pin: {never: damage}}
      - at: 7
        send: {event: operate, to: door, with: {verb: open}}
      - at: 8
        send: {event: launch, to: second, with: {velocity: [30, 0], range: 5, damage: 2}}
      - by: 14
        expect: {pin: {vitals: {health: 8}}}

  a fixture is worked only within reach, and not through a shut door:
    spawn: {man: doorman, door: {preset: double_door, at: [0.6, 0]}, near: {preset: gossip, at: [1.2, 0]},
            far: {preset: gossip, at: [-3, 0]}}
    steps:
      - at: 1
        send: [{event: interact, to: man, with: {target: near}}, {event: interact, to: man, with: {target: far}}]
        expect: {man: {cancelled: {event: interact, times: 2, because: reach}}, anyone: {never: operate}}

  a fixture that moves is found where it now is:
    spawn: {man: doorman, other: {preset: gossip, at: [4, 0]}}
    steps:
      - at: 0
        expect: {man: {prospect: {target: nobody}}}
      - at: 1
        send: {event: displace, to: other, with: {delta: [-3, 0]}}
      - at: 2
        press: *interact
        expect: {other: {happened: {event: operate, with: {actor: man, verb: talk}}}}

  a locked door opens only to its own key, even from a bag, and can be locked again:
    spawn:
      man: doorman
      door: *vault
      bag: {preset: satchel, held_by: man, slot: pockets}
      wrong: {preset: iron_key, held_by: man, slot: pockets, state: {key: {lock: attic}}}
      right: {preset: vault_key, at: [-5, 0]}
    steps:
      - at: 1
        press: *interact
        expect:
          man: {prospect: {verb: open, refusal: locked, other_verb: ""}}
          door: {cancelled: {event: operate, by: lock, because: locked}}
      - at: 2
        press: {interact: true, verb: unlock}
        expect: {door: {cancelled: {event: operate, because: no key}}}
      - at: 3
        attach: {item: right, to: bag, slot: contents}
        press: *interact
        expect:
          door: {state: {lock: {is_locked: false}}, appearance: {stance: unlocked}}
          man: {prospect: {verb: open, other_verb: lock}}
      - at: 4
        press: *interact
      - at: 5
        press: {interact: true, verb: lock}
        expect: {door: {cancelled: {event: operate, because: stands open}}}
      - at: 6
        press: *interact
      - at: 7
        press: {interact: true, verb: lock}
        expect: {door: {state: {lock: {is_locked: true}, door: {is_open: false}}}}

  a key is named for its door and its floor, in the pocket too:
    spawn: {man: doorman, door: *vault, key: {preset: iron_key, held_by: man, slot: pockets}, other: iron_key}
    steps:
      - {at: 1, set: {resources: {run: {level: halls, depth: 2}}}}
      - at: 2
        send:
          - {event: placed, to: door, with: {label: schools, floor: 2}}
          - {event: placed, to: key, with: {label: schools, floor: 2}}
          - {event: placed, to: other, with: {label: undercroft, floor: 2}}
        expect:
          door: {describe: {title: Library doors}}
          man: {describe: {given: {subject: key}, title: "Library key, floor 2"}}
          other: {describe: {title: "Chapel key, floor 2"}}

  a key from another floor does not fit a lock of the same label:
    spawn: {man: doorman, door: *vault, key: {preset: iron_key, held_by: man, slot: pockets}, other: iron_key}
    steps:
      - at: 1
        send:
          - {event: placed, to: door, with: {label: schools, floor: 2}}
          - {event: placed, to: other, with: {label: schools, floor: 2}}
        set: {key: {key: {lock: schools, floor: 1}}}
        expect: {man: {prospect: {refusal: locked}}}
      - at: 2
        attach: {item: other, to: man, slot: pockets}
        expect: {man: {prospect: {verb: unlock, refusal: ""}}}

  picking a lock takes lockpicks and time, and walking off undoes it:
    spawn: {man: doorman, door: *vault, picks: {preset: lockpicks, at: [-5, 0]}}
    steps:
      - at: 1
        press: {interact: true, verb: pick}
        expect: {door: {cancelled: {event: operate, because: cannot pick}}}
      - at: 2
        attach: {item: picks, to: man, slot: pockets}
        expect: {man: {prospect: {refusal: locked, other_verb: pick}}}
      - at: 3
        press: {interact: true, verb: pick}
      - at: 10
        send: {event: displace, to: man, with: {delta: [0, 0.7]}}
        expect: {man: {prospect: {refusal: picking, progress: 0.333}}}
      - at: 16
        expect: {man: {prospect: {refusal: locked, progress: 0}}}
      - at: 17
        press: {interact: true, verb: pick}
      - during: [17, 34]
        expect: {door: {state: {lock: {is_locked: true}}}}
      - at: 35
        expect: {door: {state: {lock: {is_locked: false}}}}

  a lock guards a chest as it does a door, and a knack serves for lockpicks:
    spawn: {man: doorman, box: {preset: strongbox, at: [1, 0]}, key: {preset: vault_key, at: [-5, 0]}}
    steps:
      - at: 1
        grant: {system: lockpick, to: man}
        press: *interact
        expect: {box: {cancelled: {event: operate, with: {verb: open}}}, man: {prospect: {other_verb: pick}}}
      - at: 2
        attach: {item: key, to: man, slot: pockets}
        press: *interact
      - at: 3
        press: *interact
        expect: {box: {happened: {event: operate, with: {verb: open}}}}

  a door shrugs off weak blows, and strong ones leave a wreck:
    spawn: {door: {preset: plank_door}}
    steps:
      - at: 1
        send: {event: damage, to: door, with: {amount: 5}}
        expect: {door: {cancelled: {event: damage, by: breakable}, vitals: {health: 14}}}
      - during: [2, 3]
        send: {event: damage, to: door, with: {amount: 7}}
      - at: 3
        expect: {door: dead, count: {door_wreck: 1}}

  a door that loses its hinges while open is a wall again:
    spawn: {man: doorman, door: {preset: ajar_door, at: [1, 0]}}
    steps:
      - at: 1
        remove: {system: door, from: door}
      - at: 2
        send: {event: displace, to: man, with: {delta: [2, 0]}}
        expect: {man: {at: {about: [0.5, 0], within: 0.02}}}

  a possessed guard unlocks a door with his own key:
    spawn:
      hero: {preset: adventurer, at: [-5, 0]}
      guard: hollow_scholar
      key: {preset: vault_key, held_by: guard, slot: pockets}
      door: *vault
    steps:
      - at: 1
        send: {event: possess, to: hero, with: {body: guard}}
      - during: [3, 4]
        press: *interact
        expect: {door: {happened: [{event: operate, with: {actor: guard, verb: unlock}}]}}
      - at: 4
        expect: {door: {openness: {is_open: true}}, key: {held_by: guard}}

  a powder keg blows in a door that it stands by, and spares who is behind it:
    spawn: {keg: powder_keg, door: *door, pin: {preset: skittle, at: [2, 0]}}
    steps:
      - at: 1
        send: {event: damage, to: keg, with: {amount: 9}}
      - at: 3
        expect: {door: dead, pin: {vitals: {health: 10}}}

  a shut door hides who is behind it, keeps in lamplight, and muffles a noise:
    spawn:
      guard: onlooker
      north: {preset: long_partition, at: [1, -5]}
      south: {preset: long_partition, at: [1, 5]}
      door: *door
      thief: {preset: onlooker, at: [3, 0]}
      candles: {preset: candelabra, at: [3, 0.6]}
    steps:
      - at: 1
        set: {resources: {ambient: {light: 0}}}
        grant: {system: ears, to: guard}
        expect:
          guard: {view: {given: {of: thief}, is_seen: false}, earshot: {given: {position: [3, 0], loudness: 6}, strength: 0}}
          thief: {view: {given: {of: guard}, light: 0}}
      - at: 2
        send: {event: operate, to: door, with: {verb: open}}
        expect:
          guard: {view: {given: {of: thief}, is_seen: true}, earshot: {given: {position: [3, 0], loudness: 6}, strength: 0.5}}
          thief: {view: {given: {of: guard}, light: {above: 0}}}
