# Effects and traits. An effigy stands still, and has only what these need.
presets:
  effigy:
    systems:
      place:
      collider:
      movement: {speed: 6, acceleration: 10000}
      animation:
      dodge:
      attack: {damage: 4}
      health: {max: 20}
      conditions:
      hands:
      outfit:
      pockets:
  armored_effigy: {extends: effigy, systems: {conditions: {innate: [thorny, thick_skinned]}}}
  steered_effigy: {extends: effigy, systems: {player_controls: }}
  trial_cowl: {extends: item, systems: {item: {slots: [head]}, bestow: {grants: trial_veil}}}
  trial_veil: {systems: {veil: {lapse: 0.05}}}

scenarios:
  an effect grants its systems, and takes them back when its time is up:
    spawn: {man: effigy}
    steps:
      - at: 1
        send: {event: afflict, to: man, with: {effect: chilled, seconds: 0.1}}
        expect:
          man: {conditions: {conditions: [{effect: chilled, title: Chilled, seconds: 0.1}]}, appearance: {tint: "#b0e8ff70"}}
      - during: [1, 6]
        expect: {man: {has: [pace, tinge]}}
      - at: 7
        expect: {man: {lacks: [pace, tinge], conditions: {conditions: []}}}

  a second dose of an effect lengthens it, and never cuts it short:
    spawn: {man: effigy, witch: {preset: effigy, at: [3, 0]}}
    steps:
      - at: 1
        send: {event: afflict, to: man, with: {effect: hasted, seconds: 0.1}}
      - at: 4
        send: {event: afflict, to: man, with: {effect: hasted, seconds: 0.1, source: witch}}
      - at: 5
        send: {event: afflict, to: man, with: {effect: hasted, seconds: 0.02}}
        destroy: witch
      - during: [1, 9]
        expect: {man: {has: pace, conditions: {conditions: {count: 1}}}}
      - at: 10
        expect: {man: {lacks: pace}}

  an effect that is cured in the frame that it is gained leaves nothing:
    spawn: {man: effigy}
    steps:
      - at: 1
        send:
          - {event: afflict, to: man, with: {effect: burning}}
          - {event: cure, to: man, with: {effect: burning}}
        expect: {man: {lacks: [ailment, contagion, light], happened: afflict}}

  damage inflicts its effect only if it hurts:
    spawn: {man: effigy, hide: {preset: armored_effigy, at: [3, 0]}}
    steps:
      - at: 1
        send:
          - {event: damage, to: man, with: {amount: 1, effect: poisoned}}
          - {event: damage, to: hide, with: {amount: 1, effect: poisoned}}
      - at: 2
        expect: {man: {has: ailment}, hide: {lacks: ailment}}

  without conditions, every effect is taken back:
    spawn: {man: armored_effigy}
    steps:
      - at: 1
        send: {event: afflict, to: man, with: {effect: poisoned}}
        expect: {man: {has: [ailment, thorns, armor]}}
      - at: 2
        remove: {system: conditions, from: man}
        expect: {man: {lacks: [ailment, thorns, armor], has: health}}

  an effect whose time ran out during a mute ends with the mute:
    spawn: {man: effigy}
    steps:
      - at: 1
        send: {event: afflict, to: man, with: {effect: hasted, seconds: 0.05}}
      - at: 2
        mute: {system: conditions, of: man}
      - at: 6
        unmute: {system: conditions, of: man}
        expect: {man: {lacks: pace}}

  effects go with conditions that are moved, and still end on time:
    spawn: {man: effigy, other: {preset: effigy, at: [3, 0]}}
    steps:
      - at: 1
        remove: {system: conditions, from: other}
        send: {event: afflict, to: man, with: {effect: hasted, seconds: 0.1}}
      - at: 3
        move: {system: conditions, from: man, to: other}
      - during: [3, 6]
        expect: {man: {lacks: pace}, other: {has: pace}}
      - at: 7
        expect: {other: {lacks: pace}}

  an attack that is held down ends the effect of invisibility too:
    spawn: {man: effigy}
    steps:
      - {at: 1, send: {event: afflict, to: man, with: {effect: invisible}}}
      - {at: 2, expect: {man: {concealment: {hidden: 1}}}}
      - {at: 3, send: {event: keep_attacking, to: man}, expect: {man: {lacks: veil}}}

  the effects of poison and bleeding both hurt, and one outlasts the other:
    spawn: {man: effigy, ghoul: {preset: effigy, at: [3, 0]}}
    steps:
      - at: 1
        send:
          - {event: afflict, to: man, with: {effect: bleeding, seconds: 0.6}}
          - {event: afflict, to: man, with: {effect: poisoned, source: ghoul}}
      - at: 31
        expect: {man: {vitals: {health: 19.85}}}
      - at: 61
        expect:
          man: {vitals: {health: 19.25}, happened: {event: damage, with: {type: poison, attacker: ghoul}}}

  the effect of bleeding is worse on the move:
    spawn: {man: effigy}
    steps:
      - at: 1
        send: {event: afflict, to: man, with: {effect: bleeding}}
      - during: [30, 31]
        send: {event: move, to: man, with: {direction: [1, 0]}}
      - at: 31
        expect: {man: {vitals: {health: 19.4}}}

  the effects of haste and chill multiply, and with a trait:
    spawn: {man: effigy}
    steps:
      - during: [1, 5]
        send: {event: move, to: man, with: {direction: [1, 0]}}
      - at: 1
        send: {event: afflict, to: man, with: {effect: hasted}}
      - at: 2
        send: {event: afflict, to: man, with: {effect: chilled}}
        expect: {man: {motion: {velocity: [9, 0]}}}
      - at: 3
        send: {event: afflict, to: man, with: {effect: fleet}}
        expect: {man: {motion: {velocity: [4.5, 0]}}}
      - at: 4
        send: {event: cure, to: man, with: {effect: hasted}}
        expect: {man: {motion: {velocity: [5.175, 0]}}}
      - at: 5
        expect: {man: {motion: {velocity: [3.45, 0]}}}

  the effect of fear makes even the player flee, and stays their hand:
    spawn: {man: steered_effigy, ghoul: {preset: effigy, at: [2, 0]}}
    steps:
      - at: 1
        send: {event: afflict, to: man, with: {effect: afraid, source: ghoul}}
      - at: 2
        press: attack
        expect: {man: {cancelled: {event: attack, by: fear}, motion: {velocity: [-6.6, 0]}}}
      - at: 3
        hold: {walk: [1, 0]}
        expect: {man: {motion: {velocity: [-6.6, 0]}, happened: {event: move, times: 1}}}
      - at: 4
        destroy: ghoul
        hold: {walk: [1, 0]}
        expect: {man: {motion: {velocity: [6.6, 0]}}}

  the effect of invisibility ends with an attack:
    spawn: {man: steered_effigy}
    steps:
      - at: 1
        send: {event: afflict, to: man, with: {effect: invisible}}
        expect: {man: {concealment: {hidden: 1}, appearance: {faded: 0.75}}}
      - at: 2
        press: attack
        expect: {man: {lacks: veil, concealment: {hidden: 0}, appearance: {faded: 0}}}

  two with the effect of thorns strike each other, each hit meets armor, and it ends:
    spawn: {one: armored_effigy, two: {preset: armored_effigy, at: [1.6, 0], facing: 180}}
    steps:
      - at: 1
        send: [{event: attack, to: one}, {event: attack, to: two}]
      - during: [1, 30]
        expect:
          one: {happened: [{event: damage, times: 2}, {event: damage, with: {amount: 3}}, {event: damage, with: {amount: 2.5}}]}
      - at: 30
        expect: {one: {vitals: {health: 14.5}}, two: {vitals: {health: 14.5}}}

  the effect of regeneration stops the bleeding and mends:
    spawn: {man: {preset: effigy, state: {health: {lost: 5}}}}
    steps:
      - at: 1
        send: {event: afflict, to: man, with: {effect: bleeding}}
      - at: 2
        send: {event: afflict, to: man, with: {effect: regenerating}}
      - at: 32
        expect: {man: {vitals: {health: 15.5}, lacks: ailment}}

  the effect of bloodthirst gives back a share of what a blow really took:
    spawn:
      man: {preset: effigy, state: {health: {lost: 5}}}
      prey: {preset: effigy, at: [1.5, 0], state: {health: {lost: 17}}}
    steps:
      - at: 1
        send: [{event: afflict, to: man, with: {effect: bloodthirsty}}, {event: attack, to: man}]
      - at: 16
        expect: {prey: dead, man: {vitals: {health: 16.5}}}

  traits are effects for good, and each does its part:
    spawn: {man: effigy}
    steps:
      - at: 1
        send:
          - {event: afflict, to: man, with: {effect: acrobatic}}
          - {event: afflict, to: man, with: {effect: brawny}}
          - {event: afflict, to: man, with: {effect: keen_eyed}}
          - {event: afflict, to: man, with: {effect: frail}}
          - {event: afflict, to: man, with: {effect: iron_willed}}
          - {event: afflict, to: man, with: {effect: thick_skinned}}
      - at: 2
        send:
          - {event: dodge, to: man}
          - {event: afflict, to: man, with: {effect: afraid}}
          - {event: afflict, to: man, with: {effect: bleeding}}
        expect:
          man:
            activity: {move: cartwheel}
            blow: {damage: 5}
            aim: {tuning: {boost: {spread: -0.35}}}
            vitals: {max_health: 16}
            cancelled: {event: afflict, by: immunity, times: 2}

  the effect of a worn hat lasts just as long as it is on the head:
    spawn: {man: effigy, hat: {preset: briar_hat, held_by: man, slot: right_hand}}
    steps:
      - at: 1
        expect: {man: {lacks: thorns}}
      - at: 2
        detach: hat
        attach: {item: hat, to: man, slot: head}
        send: {event: afflict, to: man, with: {effect: thorny, seconds: 0.02}}
      - during: [2, 4]
        expect: {man: {has: thorns, conditions: {conditions: [{effect: thorny, seconds: 0}]}}}
      - at: 5
        detach: hat
        expect: {man: {lacks: thorns, conditions: {conditions: []}}}
      - at: 6
        attach: {item: hat, to: man, slot: head}
        expect: {man: {has: thorns}}
      - at: 7
        destroy: hat
        expect: {man: {lacks: thorns}}

  the effect of the bell scatters all but its ringer and the iron-willed:
    spawn:
      man: effigy
      bell: {preset: sextons_bell, held_by: man, slot: right_hand}
      coward: {preset: effigy, at: [2, 0]}
      stoic: {preset: effigy, at: [-2, 0]}
    steps:
      - at: 1
        send: {event: afflict, to: stoic, with: {effect: iron_willed}}
      - at: 2
        send: {event: use, to: man, with: {item: bell}}
      - at: 12
        expect: {coward: {at: {x: {above: 2.5}}}, stoic: {at: [-2, 0]}, man: {lacks: fear}}

  a potion gives its effect, and may cure or hurt as well:
    spawn:
      man: effigy
      claret: {preset: bloodthirst_potion, held_by: man, slot: pockets}
      jelly: {preset: regeneration_potion, held_by: man, slot: pockets}
    steps:
      - at: 1
        send: [{event: afflict, to: man, with: {effect: poisoned}}, {event: use, to: man, with: {item: claret}}]
      - at: 3
        send: {event: use, to: man, with: {item: jelly}}
      - at: 6
        expect:
          man: {vitals: {health: 18}, conditions: {conditions: [{effect: bloodthirsty}, {effect: regenerating}]}}

  what bestows systems with no effect does so too, and a veil that it gives lifts only for a while:
    spawn: {man: steered_effigy, cowl: {preset: trial_cowl, held_by: man, slot: head}}
    steps:
      - at: 1
        expect: {man: {concealment: {hidden: 1}, conditions: {conditions: []}}}
      - at: 2
        press: attack
        expect: {man: {concealment: {hidden: 0}}}
      - at: 5
        expect: {man: {concealment: {hidden: 1}}}
      - at: 6
        remove: {system: bestow, from: cowl}
        expect: {man: {lacks: veil}}

  a shot ends the effect of invisibility, and thorns do not answer it:
    spawn:
      man: steered_effigy
      gun: {preset: flintlock_frame, held_by: man, slot: right_hand}
      hedge: {preset: armored_effigy, at: [2, 0]}
    steps:
      - at: 1
        send: {event: afflict, to: man, with: {effect: invisible}}
      - at: 2
        press: attack
      - during: [2, 15]
        expect: {man: {lacks: veil, never: damage}, hedge: {happened: {event: damage, with: {delivery: missile}}}}

  a boon is no mishap:
    spawn: {hero: adventurer}
    steps:
      - {at: 1, send: {event: afflict, to: hero, with: {effect: hasted}}}
      - {at: 2, send: {event: afflict, to: hero, with: {effect: wet}}}
      - {at: 3, expect: {resources: {chronicle: {mishaps: [{effect: wet}]}}}}
