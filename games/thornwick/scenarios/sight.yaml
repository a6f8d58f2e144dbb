# Who sees whom. With no level, everything is fully lit.
presets:
  onlooker:
    systems:
      place:
      collider: {radius: 0.25}
      eyes: {range: 12, dark_range: 2, cone: 360}
      conditions:
      hands:
      pockets:
  blinkered_onlooker: {extends: onlooker, systems: {eyes: {cone: 90}}}
  stooping_onlooker: {extends: onlooker, systems: {eyes: {height: 1}}}
  screen: {systems: {place: , obstacle: {shape: box, size: [0.04, 6]}}}
  frail_screen: {extends: screen, systems: {health: {max: 1}}}
  watching_statue: {extends: statue, systems: {eyes: {range: 12, cone: 360}}}

scenarios:
  sight ends at its range, and is plainer close to:
    spawn:
      guard: onlooker
      near: {preset: onlooker, at: [3, 0]}
      edge: {preset: onlooker, at: [0, 12]}
      far: {preset: onlooker, at: [-12.25, 0]}
    steps:
      - {at: 0, expect: {guard: {view: {given: {of: near}, is_seen: true, visibility: 0.8}}}}
      - {at: 0, expect: {guard: {view: {given: {of: edge}, is_seen: true, visibility: 0.2}}}}
      - {at: 1, expect: {guard: {view: {given: {of: far}, is_seen: false, visibility: 0}}}}

  sight keeps to a cone, which turns with its owner, unless that is the player:
    spawn:
      guard: blinkered_onlooker
      thief: {preset: onlooker, at: [3, 4]}
    steps:
      - {at: 0, expect: {guard: {view: {given: {of: thief}, is_seen: false}}}}
      - at: 1
        send: {event: teleport, to: guard, with: {facing: 0.3}}
        expect: {guard: {view: {given: {of: thief}, is_seen: true}}}
      - at: 2
        send: {event: teleport, to: guard, with: {facing: 3}}
        expect: {guard: {view: {given: {of: thief}, is_seen: false}}}
      - at: 3
        add: {system: player_controls, to: guard}
        expect: {guard: {view: {given: {of: thief}, is_seen: true}}}

  an obstacle blocks sight until it moves, turns, is muted or breaks:
    spawn:
      guard: onlooker
      thief: {preset: onlooker, at: [6, 0]}
      wall: {preset: frail_screen, at: [3, 2]}
    steps:
      - {at: 0, expect: &hidden {guard: {view: {given: {of: thief}, is_seen: false}}}}
      - at: 1
        send: {event: displace, to: wall, with: {delta: [0, 2]}}
        expect: &seen {guard: {view: {given: {of: thief}, is_seen: true}}}
      - {at: 2, send: {event: teleport, to: wall, with: {position: [3, 2]}}, expect: *hidden}
      - {at: 3, send: {event: teleport, to: wall, with: {position: [3, 2], facing: 1.5}}, expect: *seen}
      - {at: 4, send: {event: teleport, to: wall, with: {position: [3, 2]}}, expect: *hidden}
      - {at: 5, mute: {system: obstacle, of: wall}, expect: *seen}
      - {at: 6, unmute: {system: obstacle, of: wall}, expect: *hidden}
      - {at: 7, send: {event: damage, to: wall, with: {amount: 5}}, expect: *seen}

  a table hides someone crouching from sight, and a bookcase hides all:
    spawn:
      guard: onlooker
      table: {preset: long_table, at: [3, 0]}
      standing: {preset: onlooker, at: [5, 0.5]}
      crouching: {preset: stooping_onlooker, at: [5, -0.5]}
      shelves: {preset: bookcase, at: [-3, 0]}
      reader: {preset: onlooker, at: [-5, 0]}
    steps:
      - at: 0
        expect:
          guard: {view: {given: {of: standing}, is_seen: true}}
          crouching: {view: {given: {of: guard}, is_seen: false}}
      - {at: 0, expect: {guard: {view: {given: {of: crouching}, is_seen: false}}}}
      - {at: 1, expect: {guard: {view: {given: {of: reader}, is_seen: false}}}}

  railings and water do not block sight, even a rat's:
    spawn:
      vermin: {preset: rat}
      bars: {preset: railing, at: [2, 0], facing: 90}
      stream: {preset: water, at: [4, 0]}
      rail: {preset: bridge_rail, at: [5, 0], facing: 90}
      thief: {preset: onlooker, at: [6.5, 0]}
    steps:
      - at: 0
        expect:
          vermin: {view: {given: {of: thief}, is_seen: true}}
          thief: {view: {given: {of: vermin}, is_seen: true}}

  no sight passes between two who are pressed against a thin slanted wall:
    spawn:
      wall: {preset: screen, at: [0.2, 0.2], facing: 45}
      thief: {preset: onlooker, at: [0.008, 0.008]}
      guard: {preset: onlooker, at: [0.392, 0.392]}
      friend: {preset: onlooker, at: [-2, -2]}
    steps:
      - at: 0
        expect:
          guard: {view: {given: {of: thief}, is_seen: false}}
          thief: {view: {given: {of: guard}, is_seen: false}}
          friend: {view: {given: {of: thief}, is_seen: true}}

  an obstacle does not block its own sight, nor the sight of itself:
    spawn:
      idol: watching_statue
      thief: {preset: onlooker, at: [5, 0]}
      guard: {preset: onlooker, at: [-5, 0]}
    steps:
      - at: 0
        expect:
          idol: {view: {given: {of: thief}, is_seen: true}}
          thief: {view: {given: {of: idol}, is_seen: true}}
          guard: {view: {given: {of: thief}, is_seen: false}}

  sight is the same far from the origin, and in two places at once:
    spawn:
      guard: onlooker
      thief: {preset: onlooker, at: [6, 0]}
      exile: {preset: onlooker, at: [-50000, 70000]}
      wall: {preset: screen, at: [-49997, 70000]}
      hidden: {preset: onlooker, at: [-49994, 70000]}
      plain: {preset: onlooker, at: [-50006, 70000]}
    steps:
      - during: [0, 1]
        expect:
          exile: {view: {given: {of: hidden}, is_seen: false}}
          guard: {view: {given: {of: thief}, visibility: 0.6}}
          plain: {view: {given: {of: exile}, visibility: 0.6}}

  the invisible are out of sight, and muted eyes see nothing:
    spawn: {guard: onlooker, thief: {preset: onlooker, at: [1, 0]}}
    steps:
      - at: 1
        send: {event: afflict, to: thief, with: {effect: invisible}}
        expect:
          guard: {view: {given: {of: thief}, is_seen: false}}
          thief: {view: {given: {of: guard}, is_seen: true}}
      - at: 2
        mute: {system: eyes, of: thief}
        expect: {thief: {sight: {range: 0}}}
