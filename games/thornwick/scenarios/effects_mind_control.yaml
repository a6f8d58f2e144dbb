# Mind control. A `possess` in one frame moves the controls at the end of the next.
presets:
  restless_effigy: {extends: effigy, systems: {wander: {rest: 0}, description: {title: Fidget}}}
  watchful_effigy: {extends: effigy, systems: {sensor: {}}}

scenarios:
  a possessed creature obeys the player, and is itself again when the time is up:
    spawn: {man: steered_effigy, beast: {preset: restless_effigy, at: [5, 0]}}
    steps:
      - at: 1
        send: {event: possess, to: man, with: {body: beast, seconds: 0.1}}
      - during: [2, 7]
        expect: {man: {lacks: player_controls}, beast: {activity: {is_player: true}, roaming: {roams: false}}}
      - at: 4
        hold: {walk: [0, 1]}
        expect: {beast: {motion: {velocity: [0, 6]}, describe: {title: Fidget}}, man: {at: [0, 0]}}
      - {at: 5, expect: {beast: {conditions: {conditions: [{title: Possessed, description: {not: ""}}]}}}}
      - at: 8
        expect:
          man: {activity: {is_player: true}, lacks: trance}
          beast: {lacks: [player_controls, possession], roaming: {roams: true}}

  when the possessed dies, even as it is taken, the player is home at once:
    spawn: {man: steered_effigy, one: {preset: effigy, at: [5, 0]}, two: {preset: effigy, at: [9, 0]}}
    steps:
      - at: 1
        send: {event: possess, to: man, with: {body: one}}
      - at: 4
        send: {event: damage, to: one, with: {amount: 99}}
        expect: {one: dead, man: {activity: {is_player: true}, lacks: trance}}
      - at: 5
        send: {event: possess, to: man, with: {body: two}}
      - at: 6
        send: {event: damage, to: two, with: {amount: 99}}
        expect: {two: dead, man: {activity: {is_player: true}, lacks: trance}}

  when the possessed is destroyed, the player's controls keep their settings:
    spawn: {man: adventurer, beast: {preset: effigy, at: [20, 0]}, box: {preset: crate, at: [2, 0]}}
    steps:
      - at: 1
        send: {event: possess, to: man, with: {body: beast}}
      - at: 3
        destroy: beast
      - at: 4
        press: swap
        expect: {box: {has: player_controls}}

  when the body that was left dies, the possessed is itself again:
    spawn: {man: steered_effigy, beast: {preset: restless_effigy, at: [5, 0]}}
    steps:
      - at: 1
        send: {event: possess, to: man, with: {body: beast}}
      - at: 3
        send: {event: damage, to: man, with: {amount: 99}}
      - at: 4
        expect: {man: dead, beast: {lacks: [player_controls, possession], roaming: {roams: true}}}

  what already has controls cannot be possessed:
    spawn: {man: steered_effigy, other: {preset: steered_effigy, at: [5, 0]}}
    steps:
      - at: 1
        send: {event: possess, to: man, with: {body: other}}
        expect: {man: {cancelled: {event: possess, because: already}}}
      - at: 3
        expect: {man: {has: player_controls}, other: {has: player_controls, lacks: possession}}

  of two that are possessed in one frame, the first is taken:
    spawn: {man: steered_effigy, one: {preset: effigy, at: [5, 0]}, two: {preset: restless_effigy, at: [9, 0]}}
    steps:
      - at: 1
        send: [{event: possess, to: man, with: {body: one}}, {event: possess, to: man, with: {body: two}}]
      - at: 3
        expect:
          man: {lacks: player_controls, has: trance}
          one: {has: player_controls}
          two: {lacks: [player_controls, possession], roaming: {roams: true}}

  one who possesses onward frees the first, and comes home from the second:
    spawn: {man: steered_effigy, one: {preset: restless_effigy, at: [5, 0]}, two: {preset: effigy, at: [9, 0]}}
    steps:
      - at: 1
        send: {event: possess, to: man, with: {body: one}}
      - at: 3
        send: {event: possess, to: one, with: {body: two}}
      - at: 5
        expect:
          one: {lacks: [player_controls, possession], roaming: {roams: true}}
          two: {has: player_controls}
          man: {lacks: player_controls, has: trance}
      - at: 6
        send: {event: possess, to: two, with: {body: man}}
      - at: 7
        expect: {man: {has: player_controls, lacks: trance}, two: {lacks: [player_controls, possession]}}

  the player comes home if possession is removed, or moved:
    spawn: {man: steered_effigy, one: {preset: restless_effigy, at: [5, 0]}, two: {preset: effigy, at: [9, 0]}}
    steps:
      - at: 1
        send: {event: possess, to: man, with: {body: one}}
      - at: 3
        remove: {system: possession, from: one}
        expect: {man: {has: player_controls}, one: {lacks: player_controls, roaming: {roams: true}}}
      - at: 4
        send: {event: possess, to: man, with: {body: one}}
      - at: 6
        move: {system: possession, from: one, to: two}
        expect: {man: {has: player_controls}, one: {lacks: player_controls, roaming: {roams: true}}}

  what does not steer the possessed goes on working:
    spawn: {man: steered_effigy, beast: {preset: watchful_effigy, at: [5, 0]}}
    steps:
      - at: 1
        send: {event: possess, to: man, with: {body: beast}}
      - at: 3
        add: {system: spawner, to: beast, preset: lone_ghoul}
      - at: 5
        expect: {count: {ghoul: 1}}
      - during: [3, 5]
        expect: {beast: {has: player_controls, happened: approach, state: {possession: {muted: []}}}}

  the possessed is not afraid until it is itself again:
    spawn: {man: steered_effigy, beast: {preset: effigy, at: [5, 0]}}
    steps:
      - at: 1
        send: {event: possess, to: man, with: {body: beast}}
      - at: 3
        send: {event: afflict, to: beast, with: {effect: afraid, source: man}}
      - at: 6
        send: {event: release, to: beast}
        expect: {beast: {motion: {velocity: [0, 0]}}}
      - at: 7
        expect: {beast: {motion: {velocity: [6.6, 0]}}}

  a charm possesses a wolf, which wears a hat that grants thorns:
    spawn:
      man: steered_effigy
      charm: {preset: moth_charm, held_by: man, slot: neck}
      behind: {preset: effigy, at: [-1, 0]}
      wolf: {preset: wolf, at: [4, 0]}
      hat: {preset: briar_hat, at: [4, 0.5]}
    steps:
      - at: 1
        send: {event: use, to: man, with: {item: charm}}
      - at: 4
        expect: {wolf: {activity: {is_player: true}, lacks: thorns}}
      - at: 5
        send: {event: equip, to: wolf, with: {item: hat}}
      - at: 7
        send: {event: damage, to: wolf, with: {amount: 1, attacker: behind}}
        expect: {hat: {held_by: wolf, slot: head}}
      - at: 8
        expect: {behind: {vitals: {health: 17}}}

  released in the frame of possessing onward, there is still one player:
    spawn: {man: steered_effigy, one: {preset: effigy, at: [5, 0]}, two: {preset: effigy, at: [9, 0]}}
    steps:
      - at: 1
        send: {event: possess, to: man, with: {body: one}}
      - at: 3
        send: {event: possess, to: one, with: {body: two}}
      - at: 4
        send: {event: release, to: one}
      - at: 6
        expect: {man: {lacks: player_controls}, one: {lacks: player_controls}, two: {has: player_controls}}
      - at: 7
        destroy: two
        expect: {man: {has: player_controls}}

  swapping out of the possessed as the time runs out leaves one player:
    spawn: {man: adventurer, one: {preset: effigy, at: [20, 0]}, two: {preset: effigy, at: [22, 0]}}
    steps:
      - at: 1
        send: {event: possess, to: man, with: {body: one, seconds: 0.05}}
      - at: 5
        press: swap
        expect: {man: {has: player_controls}, one: {lacks: player_controls}, two: {lacks: player_controls}}
