# Noticing, with no tree: these stay where they are put, and face east unless they are turned.
presets:
  watcher:
    systems: {place: , collider: , eyes: , ears: , health: {max: 100}, faction: {side: wolves}, grudge: ,
              awareness: {loses: 0.2, forgets: 0.4}, unwary: , body: {model: wolf},
              mood: {suspicious: doubt_sign, alert: alarm_sign, searching: hunt_sign}}
  steady_watcher: {extends: watcher, systems: {awareness: {loses: 10}}}
  heedless_watcher: {extends: steady_watcher, systems: {awareness: {step: 0}}}
  pack_watcher: {extends: steady_watcher, systems: {ears: {familiar: [step]}}}
  masked_watcher: {extends: pack_watcher, systems: {guise: {side: strangers}}}
  trespasser:
    systems: {place: , collider: , eyes: , health: {max: 100}, faction: {side: strangers}}
  veiled_trespasser: {extends: trespasser, systems: {veil: }}
  harmless_trespasser: {extends: trespasser, systems: {faction: {side: woodlanders}}}
  watcher_screen: {systems: {place: , obstacle: {shape: box, size: [0.5, 6]}}}

scenarios:
  a foe in view makes a creature suspicious and then alert, and a sign shows each:
    spawn: {dog: watcher, thief: {preset: trespasser, at: [2, 0]}}
    steps:
      - at: 1
        expect: {dog: {awareness: {alertness: calm}, appearance: {aura: ""}}}
      - by: 20
        expect: {dog: {awareness: {alertness: suspicious, foe: thief}, appearance: {aura: doubt_sign}}}
      - by: 45
        expect:
          dog: {awareness: {alertness: alert, sees_foe: true, suspicion: 1, lead: [2, 0]}, appearance: {aura: alarm_sign}}

  a far foe is noticed more slowly than a near one:
    spawn:
      thief: trespasser
      near: {preset: watcher, at: [-2, 0]}
      far: {preset: watcher, at: [12, 0], facing: 180}
    steps:
      - at: 42
        expect:
          near: {awareness: {alertness: alert}}
          far: {awareness: {sees_foe: true, suspicion: {above: 0, below: 0.7}}}

  a foe behind, walled off or veiled goes unnoticed, and so does one that it ignores:
    spawn:
      dog: watcher
      behind: {preset: trespasser, at: [-2, 0]}
      screen: {preset: watcher_screen, at: [4, 0]}
      walled_off: {preset: trespasser, at: [6, 0]}
      veiled: {preset: veiled_trespasser, at: [2, 1]}
      ignored: {preset: harmless_trespasser, at: [2, -1]}
    steps:
      - during: [1, 20]
        expect: {dog: {awareness: {alertness: calm, suspicion: 0}}}

  one that loses its foe keeps the last place, searches, and calms down:
    spawn: {dog: watcher, thief: {preset: trespasser, at: [2, 0]}, screen: {preset: watcher_screen, at: [4, 0]}}
    steps:
      - at: 45
        send: {event: teleport, to: thief, with: {position: [6, 1]}}
        expect: {dog: {awareness: {alertness: alert}}}
      - by: 66
        expect:
          dog: {awareness: {alertness: searching, sees_foe: false, lead: [2, 0]}, appearance: {aura: hunt_sign}}
      - by: 100
        expect: {dog: {awareness: {alertness: calm, suspicion: 0, foe: nobody}}}

  one that is searching knows its foe at a glance:
    spawn:
      dog: {preset: steady_watcher, state: {awareness: {knows: {alertness: searching, suspicion: 0.1}}}}
      thief: {preset: trespasser, at: [10, 0]}
    steps:
      - by: 6
        expect: {dog: {awareness: {alertness: alert, lead: [10, 0]}}}

  a noise makes it suspicious of a place, but no number of them makes it sure:
    spawn: {dog: steady_watcher, thief: {preset: trespasser, at: [-3, 0]}}
    steps:
      - during: [1, 8]
        send: {event: noise, to: thief, with: {position: [-2, 2], loudness: 10, kind: impact}}
      - at: 12
        expect: {dog: {awareness: {alertness: suspicious, suspicion: 0.9, foe: nobody, lead: [-2, 2]}}}

  a foe's footsteps add up, and those of one that it ignores do not:
    spawn:
      dog: steady_watcher
      thief: {preset: trespasser, at: [-3, 0]}
      neighbor: {preset: harmless_trespasser, at: [-3, 1]}
    steps:
      - during: [1, 3]
        send: {event: noise, to: neighbor, with: {position: [-3, 1], loudness: 6, kind: step}}
      - at: 6
        send: {event: noise, to: thief, with: {position: [-3, 0], loudness: 6, kind: step}}
        expect: {dog: {awareness: {suspicion: 0}}}
      - at: 10
        send: {event: noise, to: thief, with: {position: [-3, 0], loudness: 6, kind: step}}
        expect: {dog: {awareness: {alertness: calm, suspicion: {above: 0.1}}}}
      - by: 14
        expect: {dog: {awareness: {alertness: suspicious}}}

  a shot from hiding tells it which way, and not where from:
    spawn:
      dog: steady_watcher
      screen: {preset: watcher_screen, at: [-2, 0]}
      sniper: {preset: trespasser, at: [-13, 0]}
    steps:
      - at: 1
        send: {event: damage, to: dog, with: {amount: 2, attacker: sniper, direction: [1, 0], delivery: missile}}
      - during: [1, 14]
        expect: {dog: {awareness: {alertness: alert, foe: sniper, sees_foe: false, lead: [-8, 0]}}}

  a blow in the back turns it from a far foe, but not from one at its throat:
    spawn:
      dog: {preset: steady_watcher, state: &searching {awareness: {knows: {alertness: searching, suspicion: 1}}}}
      far: {preset: trespasser, at: [8, 0]}
      thief: {preset: trespasser, at: [-1, 0]}
      busy_dog: {preset: steady_watcher, at: [0, 30], state: *searching}
      near: {preset: trespasser, at: [1.2, 30]}
      other_thief: {preset: trespasser, at: [-1, 30]}
    steps:
      - at: 7
        expect: {dog: {awareness: {foe: far, sees_foe: true}}}
      - at: 8
        send:
          - {event: damage, to: dog, with: {amount: 1, attacker: thief, direction: [1, 0]}}
          - {event: damage, to: busy_dog, with: {amount: 1, attacker: other_thief, direction: [1, 0]}}
      - during: [15, 20]
        expect: {dog: {awareness: {foe: thief, sees_foe: true}}, busy_dog: {awareness: {foe: near}}}

  a noise that is worth nothing to it gives it no lead:
    spawn:
      dog: {preset: heedless_watcher, state: {awareness: {knows: {alertness: searching, suspicion: 1, lead: [5, 0]}}}}
      thief: {preset: trespasser, at: [-3, 0]}
    steps:
      - at: 1
        send: {event: noise, to: thief, with: {position: [-3, 0], loudness: 6, kind: step}}
      - during: [1, 4]
        expect: {dog: {happened: hear, awareness: {lead: [5, 0]}}}

  a foe's steps are not familiar for the listener's disguise, nor for coming from a traitor:
    spawn:
      spy: masked_watcher
      thief: {preset: trespasser, at: [-3, 0]}
      dog: {preset: pack_watcher, at: [0, 30]}
      traitor: {preset: watcher, at: [-3, 30]}
    steps:
      - at: 1
        send: {event: damage, to: dog, with: {amount: 1, attacker: traitor}}
      - at: 2
        send:
          - {event: noise, to: thief, with: {position: [-3, 0], loudness: 6, kind: step}}
          - {event: noise, to: traitor, with: {position: [-3, 30], loudness: 6, kind: step}}
      - at: 3
        expect: {spy: {happened: hear}, dog: {happened: hear}}

  a blow on the unaware does three times the harm, and the next does not:
    spawn: {dog: steady_watcher, thief: {preset: trespasser, at: [-1, 0]}}
    steps:
      - during: [1, 2]
        send: {event: damage, to: dog, with: {amount: 5, attacker: thief, direction: [1, 0]}}
      - at: 1
        expect: {dog: {vitals: {health: 85}}}
      - at: 2
        expect: {dog: {vitals: {health: 80}}}

  a sneak comes up behind a wolf and kills it with one cut:
    spawn:
      hero: {preset: adventurer, at: [-3, 0]}
      blade: {preset: sabre, held_by: hero, slot: right_hand}
      wolf: wolf
    steps:
      - at: 1
        mute: {system: wander, of: wolf}
      - during: [3, 40]
        hold: {walk: [1, 0], sneak: true}
        expect: {wolf: {awareness: {alertness: calm}}}
      - at: 41
        press: attack
      - by: 60
        expect: {wolf: dead}

  a wolf hears one who walks up behind it:
    spawn: {hero: {preset: adventurer, at: [-5, 0]}, wolf: wolf}
    steps:
      - at: 1
        mute: {system: wander, of: wolf}
      - during: [3, 40]
        hold: {walk: [1, 0]}
      - by: 45
        expect: {wolf: {awareness: {alertness: {not: calm}}}}

  far from the player a creature dozes, and wakes as they come:
    spawn:
      hero: {preset: adventurer, at: [-40, 0]}
      dog: watcher
      thief: {preset: trespasser, at: [2, 0]}
    steps:
      - during: [1, 14]
        expect: {dog: {awareness: {suspicion: 0}}}
      - at: 15
        send: {event: teleport, to: hero, with: {position: [-20, 0]}}
      - by: 24
        expect: {dog: {awareness: {sees_foe: true, foe: thief}}}
