# Fire, water, oil and powder. Nothing here has code of its own.
effects:
  flash_fire: {title: Flash fire, duration: 0.4, grants: flash_fire_effect}

presets:
  flash_fire_effect: {systems: {contagion: {effect: flash_fire, every: 0.1}}}
  firewall: {systems: {place: , obstacle: {shape: box, size: [0.1, 4]}}}
  wading_effigy: {extends: effigy, systems: {wading: }}
  lantern_stub: {extends: lantern, systems: {wick: {lasts: 0.2}}}

scenarios:
  fire hurts, shows, and spreads to what is near unless a wall is between:
    spawn:
      box: crate
      near: {preset: crate, at: [1.2, 0]}
      far: {preset: crate, at: [0, 3]}
      wall: {preset: firewall, at: [-0.6, 0]}
      sheltered: {preset: crate, at: [-1.2, 0]}
      tree: {preset: pine, at: [0, -1]}
    steps:
      - at: 1
        send: {event: afflict, to: box, with: {effect: burning}}
        expect: {box: {appearance: {aura: flames}, glow: {radius: 6}}}
      - at: 31
        expect:
          box: {vitals: {health: 8.95}}
          near: {conditions: {conditions: [{effect: burning, seconds: 3.5}]}}
          far: {lacks: ailment}
          sheltered: {lacks: ailment}
          tree: {lacks: ailment}

  two who keep passing a fire back and forth still go out:
    spawn: {one: effigy, two: {preset: effigy, at: [1, 0]}}
    steps:
      - at: 1
        send: {event: afflict, to: one, with: {effect: flash_fire}}
      - at: 30
        expect: {one: {has: contagion}, two: {has: contagion}}
      - at: 81
        expect: {one: {lacks: contagion}, two: {lacks: contagion}}

  a wet creature does not catch fire:
    spawn:
      wolf: {preset: effigy, at: [1, 0]}
      box: crate
    steps:
      - at: 1
        send:
          - {event: afflict, to: wolf, with: {effect: wet}}
          - {event: afflict, to: box, with: {effect: burning}}
      - at: 31
        expect:
          wolf: {cancelled: {event: afflict, because: prevents}, lacks: ailment, vitals: {health: 20}}

  a flask of water puts out a fire, and shock then bites deeper:
    spawn:
      man: effigy
      flask: {preset: water_flask, held_by: man, slot: pockets}
    steps:
      - at: 1
        send: {event: afflict, to: man, with: {effect: burning}}
      - at: 2
        send: {event: use, to: man, with: {item: flask}}
      - at: 5
        send: {event: damage, to: man, with: {amount: 2, type: shock}}
        expect:
          flask: dead
          man: {conditions: {conditions: [{effect: wet}]}, lacks: light, vitals: {health: 16}}

  a spark sets fire to the oiled, who burn twice as hard:
    spawn: {oiled: effigy, dry: {preset: effigy, at: [4, 0]}}
    steps:
      - at: 1
        send: {event: afflict, to: oiled, with: {effect: oiled}}
      - at: 2
        send:
          - {event: damage, to: oiled, with: {amount: 1, type: shock}}
          - {event: damage, to: dry, with: {amount: 1, type: shock}}
      - during: [4, 35]
        expect: {oiled: {never: afflict}}
      - at: 33
        expect: {oiled: {vitals: {health: 17.8}}, dry: {lacks: ailment}}

  a thrown lantern sets fire to an oiled crate:
    spawn:
      man: effigy
      flask: {preset: oil_flask, held_by: man, slot: right_hand}
      lamp: {preset: lantern, held_by: man, slot: left_hand}
      box: {preset: crate, at: [4, 0]}
    steps:
      - at: 1
        send: {event: throw, to: man, with: {item: flask}}
      - by: 40
        expect: {flask: dead, box: {conditions: {conditions: [{effect: oiled}]}}}
      - at: 20
        send: {event: throw, to: man, with: {item: lamp}}
      - by: 65
        expect:
          lamp: dead
          count: {fire_splash: 1}
          box:
            happened: {event: damage, with: {type: fire, amount: 5.25, attacker: man}}
            conditions: {conditions: [{effect: oiled}, {effect: burning, lasts: 5}]}
          man: {lacks: ailment}
      - by: 119
        expect: {box: dead}

  a keg of powder fires the next, but not a wet one, and the chain ends:
    spawn:
      man: {preset: effigy, at: [0, 9]}
      first: powder_keg
      second: {preset: powder_keg, at: [2.5, 0]}
      damp: {preset: powder_keg, at: [5, 0]}
      last: {preset: powder_keg, at: [7.5, 0]}
      bystander: {preset: effigy, at: [2.5, 2.5]}
    steps:
      - at: 1
        send: {event: afflict, to: damp, with: {effect: wet}}
      - at: 2
        send: {event: damage, to: first, with: {amount: 5, attacker: man}}
      - during: [2, 40]
        expect: {bystander: {happened: {event: damage, times: 1, with: {amount: 12, attacker: man}}}}
      - at: 5
        expect: {first: dead, second: dead, damp: dead, count: {fireball: 2}}
      - at: 40
        expect: {last: {vitals: {health: 4}}, count: {fireball: 0}}

  fire gives away the invisible:
    spawn: {man: effigy}
    steps:
      - at: 1
        send: {event: afflict, to: man, with: {effect: invisible}}
      - at: 2
        send: {event: afflict, to: man, with: {effect: burning}}
        expect: {man: {concealment: {hidden: 0}, appearance: {aura: flames}}}

  a lantern burns in the hand, dims, goes out and is refilled:
    spawn:
      man: effigy
      lamp: {preset: lantern_stub, held_by: man, slot: left_hand}
      flask: {preset: oil_flask, held_by: man, slot: pockets}
    steps:
      - at: 6
        expect: {lamp: {glow: {radius: 10}}, man: {gauges: {gauges: {contains: {name: oil, value: 50}}}}}
      - at: 11
        expect: {lamp: {glow: {radius: {above: 3.5, below: 8}}}}
      - at: 13
        expect: {lamp: {glow: {radius: 0}, appearance: {model: dark_lantern}}}
      - at: 14
        send: {event: use, to: man, with: {item: flask}}
      - by: 16
        expect: {flask: dead, lamp: {glow: {radius: 10}}}

  a flask of oil is kept while there is no lantern in hand:
    spawn:
      man: effigy
      lamp: {preset: lantern, held_by: man, slot: pockets}
      flask: {preset: oil_flask, held_by: man, slot: pockets}
    steps:
      - {at: 1, send: {event: use, to: man, with: {item: flask}}}
      - during: [1, 4]
        expect: {flask: {cancelled: {event: used, because: nothing for it to fill}, describe: {count: 1}}}

  a lantern burns no oil shuttered, in a pocket or on the ground:
    spawn:
      man: effigy
      held: {preset: lantern_stub, held_by: man, slot: left_hand, state: {wick: {is_shuttered: true}}}
      stored: {preset: lantern_stub, held_by: man, slot: pockets}
      lying: {preset: lantern_stub, at: [3, 0]}
    steps:
      - at: 3
        expect:
          held: {state: {wick: {burnt: 0}}, glow: {radius: 0}}
          stored: {state: {wick: {burnt: 0}}, glow: {radius: 0}}
          lying: {state: {wick: {burnt: 0}}, glow: {radius: 10}}
      - at: 4
        send: {event: use, to: man, with: {item: held}}
      - at: 6
        expect: {held: {state: {wick: {burnt: {above: 0}}}, glow: {radius: 10}}}

  a dry lantern breaks without fire:
    spawn:
      lamp: {preset: lantern, state: {wick: {burnt: 100}}}
      box: {preset: crate, at: [1, 0]}
    steps:
      - at: 1
        send: {event: launch, to: lamp, with: {velocity: [20, 0], range: 5}}
      - at: 6
        expect: {lamp: dead, box: {lacks: ailment}}

  wading a stream puts out a fire, and crossing by the bridge does not:
    spawn:
      ford: water
      wader: wading_effigy
      under: {preset: water, at: [0, 9]}
      deck: {preset: bridge_deck, at: [0, 9]}
      walker: {preset: wading_effigy, at: [0, 9]}
    steps:
      - at: 1
        send: [{event: afflict, to: wader, with: {effect: burning}}, {event: afflict, to: walker, with: {effect: burning}}]
      - at: 10
        send: [{event: move, to: wader, with: {direction: [1, 0]}}, {event: move, to: walker, with: {direction: [1, 0]}}]
      - at: 11
        expect: {wader: {conditions: {conditions: [{effect: wet}]}}, walker: {conditions: {conditions: [{effect: burning}]}}}
