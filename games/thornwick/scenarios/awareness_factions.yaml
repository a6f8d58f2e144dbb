presets:
  still_wolf: {extends: wolf, without: [wander, ai]}
  still_ghoul: {extends: ghoul, without: [wander, ai]}
  rash_wolf: {extends: wolf, systems: {ai: {tree: hunter, keys: {loudness: 0}}}}
  lurking_ghoul: {extends: ghoul, without: [wander]}
  wolf_mask: {extends: wolf_pelt, systems: {guise: {side: wolves}}}
  charmed_to_the_road: {systems: {guise: {side: woodlanders, is_heartfelt: true}}}

scenarios:
  wolves and ghouls are at odds, and a rat fears a wolf:
    spawn:
      wolf: still_wolf
      ghoul: {preset: still_ghoul, at: [3, 0], facing: 180}
      rat: {preset: rat, at: [-3, 0]}
    steps:
      - by: 8
        expect:
          wolf: {awareness: {foe: ghoul, fears_foe: false}}
          ghoul: {awareness: {foe: wolf, fears_foe: false}}
          rat: {awareness: {foe: wolf, fears_foe: true}}

  a wolf that is led to a ghoul fights it:
    spawn:
      hero: {preset: adventurer, at: [3, 0]}
      wolf: {preset: rash_wolf, state: {awareness: {knows: {alertness: searching, suspicion: 1}}}}
      screen: {preset: watcher_screen, at: [6, 0]}
      ghoul: {preset: lurking_ghoul, at: [7, 5], facing: 200}
    steps:
      - at: 8
        send: {event: teleport, to: hero, with: {position: [4.5, 4.5]}}
        expect: {wolf: {awareness: {foe: hero}}, ghoul: {awareness: {alertness: calm}}}
      - at: 16
        send: {event: teleport, to: hero, with: {position: [-20, 0]}}
      - by: 130
        expect:
          ghoul: {happened: {event: damage, with: {attacker: wolf}}, awareness: {alertness: alert, foe: wolf}}

  a disguise that is worn passes among wolves, until it is taken off:
    spawn:
      hero: {preset: adventurer, at: [2, 0]}
      mask: {preset: wolf_mask, held_by: hero, slot: back}
      wolf: still_wolf
    steps:
      - during: [1, 12]
        expect: {wolf: {awareness: {suspicion: 0}}, hero: {allegiance: {faction: wolves, loyalty: strangers}}}
      - at: 13
        detach: mask
      - by: 20
        expect: {wolf: {awareness: {foe: hero}}}

  a charm turns a ghoul on its own kind:
    spawn:
      hero: {preset: adventurer, at: [1.5, 0]}
      ghoul: still_ghoul
      other: {preset: still_ghoul, at: [2.5, 1]}
    steps:
      - at: 8
        grant: {system: guise, to: ghoul, preset: charmed_to_the_road}
        expect: {ghoul: {awareness: {foe: hero}}}
      - by: 16
        expect: {ghoul: {awareness: {foe: other}}}

  a possessed wolf passes among wolves, until it bites one:
    spawn:
      hero: {preset: adventurer, at: [-20, 0]}
      host: wolf
      other: {preset: still_wolf, at: [1.5, 0], facing: 180}
    steps:
      - at: 1
        send: {event: possess, to: hero, with: {body: host}}
      - during: [4, 16]
        expect: {host: {has: player_controls}, other: {awareness: {suspicion: 0}}}
      - at: 17
        press: {attack: true, aim: [1, 0]}
      - by: 32
        expect: {other: {allegiance: {grudge: host}, awareness: {alertness: alert, foe: host}}}

  a hurt makes a grudge, which is forgiven in time:
    spawn:
      hero: {preset: adventurer, at: [2, 0]}
      local: {preset: woodlander, facing: 0}
    steps:
      - during: [1, 8]
        expect: {local: {awareness: {suspicion: 0}}}
      - at: 9
        send: {event: damage, to: local, with: {amount: 1, attacker: hero, direction: [-1, 0]}}
      - by: 16
        expect: {local: {awareness: {alertness: alert, foe: hero, sees_foe: true}}}
      - at: 17
        set: {local: {grudge: {until: 20}}}
      - by: 27
        expect: {local: {allegiance: {grudge: nobody}, awareness: {sees_foe: false}}}

  a wolf's bite spares the wolf beside its prey:
    spawn:
      biter: still_wolf
      friend: {preset: still_wolf, at: [1.4, 0.5]}
      prey: {preset: trespasser, at: [1.4, -0.4]}
    steps:
      - at: 1
        send: {event: attack, to: biter}
      - by: 14
        expect:
          prey: {happened: damage}
          friend: {cancelled: {event: damage, by: comradeship}, vitals: {health: 14}}

  a friend's stray shot and blast hurt, and are forgiven:
    spawn: {wolf: still_wolf, friend: {preset: still_wolf, at: [-3, 0]}}
    steps:
      - at: 1
        send:
          - {event: damage, to: wolf, with: {amount: 2, attacker: friend, delivery: missile}}
          - {event: damage, to: wolf, with: {amount: 2, attacker: friend, delivery: blast}}
        expect: {wolf: {vitals: {health: 10}, allegiance: {grudge: nobody}, awareness: {alertness: suspicious}}}
