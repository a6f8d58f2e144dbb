# Being seen by lamplight, and seeing without it.
presets:
  steered_onlooker: {extends: onlooker, systems: {player_controls: , animation: }}
  night_eyed_onlooker: {extends: onlooker, systems: {eyes: {range: 20}, conditions: {innate: [night_eyed]}}}
  tinder_pillar: {systems: {place: , obstacle: {radius: 0.8}, conditions: , health: {max: 100}}}
  brief_tincture: {extends: night_vision_potion, systems: {dose: {seconds: 0.1}}}
  glow_worm: {systems: {place: , light: {radius: 0.5}}}
  low_pillar: {systems: {place: , obstacle: {radius: 0.8, height: 0.1}}}
  flashing_lamp: {systems: {place: , light: {radius: 4, intensity: 2}, flash: }}

scenarios:
  sight reaches farther as the level's own light grows:
    spawn:
      guard: onlooker
      near: {preset: onlooker, at: [2, 0]}
      thief: {preset: onlooker, at: [0, 8]}
    steps:
      - at: 1
        set: &night {resources: {ambient: {light: 0}}}
        expect: {guard: {view: {given: {of: thief}, is_seen: false, light: 0}}}
      - {at: 1, expect: {guard: {view: {given: {of: near}, is_seen: true}}}}
      - at: 2
        set: {resources: {ambient: {light: 0.4}}}
        expect: {guard: {view: {given: {of: thief}, is_seen: true, light: 0.4}}}

  a lamp brings into sight only what it can see itself:
    spawn:
      guard: onlooker
      candles: {preset: candelabra, at: [8, 0]}
      thief: {preset: onlooker, at: [8, 2]}
    steps:
      - at: 1
        set: *night
        expect: &seen {guard: {view: {given: {of: thief}, is_seen: true, light: {above: 0.4}}}}
      - at: 2
        spawn: {shelves: {preset: bookcase, at: [8, 1], facing: 90}}
        expect: &hidden {guard: {view: {given: {of: thief}, is_seen: false, light: 0}}}
      - {at: 3, destroy: shelves, expect: *seen}
      - {at: 4, mute: {system: light, of: candles}, expect: *hidden}

  the player drops out of sight by shuttering the lantern, or by stowing it:
    spawn:
      guard: onlooker
      thief: {preset: steered_onlooker, at: [8, 0]}
      lamp: {preset: lantern, held_by: thief, slot: left_hand}
    steps:
      - {at: 1, set: *night, expect: *seen}
      - {at: 2, press: {deed: use, item: lamp}}
      - {by: 4, expect: *hidden}
      - {at: 5, press: {deed: use, item: lamp}}
      - {by: 7, expect: *seen}
      - {at: 8, press: {deed: equip, item: lamp}}
      - {by: 10, expect: *hidden}

  a spell lights its reader, and whoever stands near:
    spawn:
      guard: onlooker
      reader: {preset: steered_onlooker, at: [8, 3]}
      thief: {preset: onlooker, at: [8, 1]}
      spell: {preset: light_spell, held_by: reader, slot: left_hand}
    steps:
      - {at: 1, set: *night, expect: *hidden}
      - {at: 2, press: {deed: use, item: spell}}
      - {by: 8, expect: *seen}

  a held light goes with its bearer, and is in sight where it is dropped:
    spawn:
      guard: onlooker
      thief: {preset: onlooker, at: [8, 0]}
      bearer: {preset: onlooker, at: [8, 30]}
      lamp: {preset: lantern, held_by: bearer, slot: left_hand}
    steps:
      - {at: 1, set: *night, expect: *hidden}
      - {at: 2, send: {event: teleport, to: bearer, with: {position: [8, 2]}}, expect: *seen}
      - {at: 3, detach: lamp, expect: *seen}
      - {at: 4, send: {event: teleport, to: bearer, with: {position: [8, 30]}}, expect: *seen}

  a lantern that runs low brings less into sight:
    spawn:
      guard: onlooker
      thief: {preset: onlooker, at: [8, 0]}
      lamp: {preset: lantern, at: [8, 4]}
    steps:
      - {at: 1, set: *night, expect: *seen}
      - {at: 2, set: {lamp: {wick: {burnt: 99}}}, expect: *hidden}

  a burning obstacle is in sight by its own fire, and lights what is behind it:
    spawn:
      guard: onlooker
      pillar: {preset: tinder_pillar, at: [8, 0]}
      thief: {preset: onlooker, at: [9, 1.5]}
    steps:
      - {at: 1, set: *night, expect: {guard: {view: {given: {of: pillar}, is_seen: false}}}}
      - {at: 2, send: {event: afflict, to: pillar, with: {effect: burning}}, expect: *seen}
      - {at: 2, expect: {guard: {view: {given: {of: pillar}, is_seen: true}}}}

  an elf with night sight drinks a potion of it, and keeps their own when that wears off:
    spawn:
      elf: night_eyed_onlooker
      man: {preset: onlooker, at: [0, 1]}
      first: {preset: brief_tincture, held_by: elf, slot: pockets}
      second: {preset: brief_tincture, held_by: man, slot: pockets}
      near: {preset: onlooker, at: [8, 0]}
      far: {preset: onlooker, at: [14, 0]}
    steps:
      - at: 1
        set: *night
        expect: &as_born
          elf: {sight: {dark_range: 9}, view: {given: {of: near}, is_seen: true}}
          man: {lacks: night_vision, view: {given: {of: near}, is_seen: false}}
      - at: 2
        send: [{event: use, to: elf, with: {item: first}}, {event: use, to: man, with: {item: second}}]
      - by: 5
        expect:
          elf: {sight: {dark_range: 16}, view: {given: {of: far}, is_seen: true}}
          man: {sight: {dark_range: 12}, view: {given: {of: near}, is_seen: true}}
      - {at: 14, expect: *as_born}
      - {at: 14, expect: {elf: {view: {given: {of: far}, is_seen: false}}}}

  a shot in the dark brings the shooter into sight for a moment, unless the barrel has no flash:
    spawn:
      guard: onlooker
      thief: {preset: onlooker, at: [8, 0]}
      pistol: {preset: range_pistol, held_by: thief, slot: right_hand}
      barrel: {preset: iron_barrel, held_by: pistol, slot: barrel}
    steps:
      - {at: 1, set: *night, expect: *hidden}
      - {at: 2, send: &shoot {event: fire, to: pistol}}
      - {during: [2, 9], expect: *seen}
      - {at: 20, expect: *hidden}
      - {at: 21, destroy: barrel, spawn: {felt: {preset: hushed_barrel, held_by: pistol, slot: barrel}}}
      - {at: 22, send: *shoot, expect: {pistol: {happened: shot}}}
      - {during: [22, 23], expect: *hidden}

  a light and a flash on one thing come and go apart:
    spawn:
      guard: onlooker
      thief: {preset: onlooker, at: [8, 0]}
      lamp: {preset: flashing_lamp, at: [8, 1]}
    steps:
      - {at: 1, set: *night, expect: *seen}
      - {at: 2, mute: {system: flash, of: lamp}, expect: *seen}
      - {at: 3, unmute: {system: flash, of: lamp}, mute: {system: light, of: lamp}, expect: *hidden}
      - {at: 4, send: {event: shot, to: lamp}, expect: *seen}
      - {at: 5, destroy: lamp, expect: *hidden}

  sight follows a light and an obstacle whose settings pass to a later grant:
    spawn:
      guard: onlooker
      thief: {preset: onlooker, at: [8, 0]}
      spot: {preset: onlooker, at: [8, 2]}
      post: {preset: onlooker, at: [4, 0]}
    steps:
      - at: 1
        set: *night
        grant:
          - {system: light, to: spot, preset: glow_worm, source: guard}
          - {system: light, to: spot, preset: candelabra, source: thief}
          - {system: obstacle, to: post, preset: low_pillar, source: guard}
          - {system: obstacle, to: post, preset: tinder_pillar, source: thief}
        expect: *hidden
      - {at: 2, revoke: {system: light, from: spot, source: guard}, expect: *seen}
      - at: 3
        revoke: {system: obstacle, from: post, source: guard}
        expect: {guard: {view: {given: {of: thief}, is_seen: false}}}
