presets:
  eavesdropper: {systems: {place: , ears: }}
  sharp_eavesdropper: {systems: {place: , ears: {keenness: 2}}}
  lookout_with_ears: {extends: eavesdropper, systems: {eyes: }}
  packmate: {systems: {place: , ears: {familiar: [step]}, faction: {side: wolves}}}
  outsider: {extends: packmate, systems: {faction: {side: rats}}}
  noisemaker: {systems: {place: }}
  baffle: {systems: {place: , obstacle: {shape: box, size: [0.2, 6]}}}
  low_baffle: {extends: baffle, systems: {obstacle: {height: 1}}}
  stroller: {systems: {place: , collider: , movement: , player_controls: , footsteps: , gait: , outfit: , conditions: }}
  short_winded_stroller: {extends: stroller, systems: {stamina: {max: 2, recovery: 6, pause: 0}}}

scenarios:
  a noise fades with distance, and keen ears hear it farther off:
    spawn:
      bell: eavesdropper
      near: {preset: eavesdropper, at: [2, 0]}
      far: {preset: eavesdropper, at: [0, 8]}
      beyond: {preset: eavesdropper, at: [-11, 0]}
      keen: {preset: sharp_eavesdropper, at: [-11, 0]}
    steps:
      - at: 1
        send: {event: noise, to: bell, with: {loudness: 10, kind: call, about: [3, 4]}}
      - during: [1, 3]
        expect:
          near:
            happened: {event: hear, times: 1, with: {strength: 0.8, loudness: 10, kind: call, about: [3, 4], maker: bell}}
          far: {happened: {event: hear, with: {strength: 0.2}}}
          keen: {happened: {event: hear, with: {strength: 0.45}}}
          beyond: {never: hear}
          bell: {never: hear}

  a noise goes round a wall, and is fainter for the longer way:
    spawn:
      bell: noisemaker
      wall: {preset: baffle, at: [1, 0]}
      behind: {preset: eavesdropper, at: [2, 0]}
    steps:
      - at: 1
        send: {event: noise, to: bell, with: {loudness: 6}}
      - during: [1, 2]
        expect: {behind: {never: hear}}
      - at: 3
        send: {event: noise, to: bell, with: {loudness: 10}}
      - at: 4
        expect: {behind: {happened: {event: hear, with: {position: [0, 0], strength: {about: 0.25, within: 0.1}}}}}

  a noise passes over what is low, and round a trunk:
    spawn:
      wall: {preset: low_baffle, at: [1, 0]}
      tree: {preset: oak, at: [3, 0]}
      behind: {preset: eavesdropper, at: [5, 0]}
    steps:
      - at: 1
        expect: {behind: {earshot: {given: {loudness: 10}, strength: 0.5}}}

  no noise enters a sealed room, until a wall falls:
    spawn:
      bell: noisemaker
      west: {preset: baffle, at: [1, 0]}
      east: {preset: baffle, at: [7, 0]}
      north: {preset: baffle, at: [4, -3], facing: 90}
      south: {preset: baffle, at: [4, 3], facing: 90}
      within: {preset: eavesdropper, at: [2, 0]}
    steps:
      - at: 1
        send: {event: noise, to: bell, with: {loudness: 40}}
      - during: [1, 2]
        expect: {within: {never: hear}}
      - at: 3
        destroy: east
        send: {event: noise, to: bell, with: {loudness: 40}}
      - at: 4
        expect: {within: {happened: {event: hear, with: {strength: {about: 0.5, within: 0.06}}}}}

  a shut door muffles a noise, is heard itself, and once open stops none:
    spawn:
      door: {preset: double_door, at: [2, 0]}
      north: {preset: baffle, at: [2, -4]}
      south: {preset: baffle, at: [2, 4]}
      within: {preset: eavesdropper, at: [3, 0]}
    steps:
      - at: 1
        expect: {within: {earshot: {given: {loudness: 10}, strength: 0.1}}}
      - at: 2
        send: {event: operate, to: door, with: {verb: open}}
      - by: 5
        expect:
          within:
            happened: {event: hear, with: {kind: door, maker: door}}
            earshot: {given: {loudness: 10}, strength: 0.7}

  a familiar noise is ignored only from its own side:
    spawn:
      wolf: packmate
      mate: {preset: packmate, at: [2, 0]}
      rat: {preset: outsider, at: [0, 2]}
    steps:
      - at: 1
        send: {event: noise, to: wolf, with: {loudness: 10, kind: step}}
      - during: [1, 2]
        expect: {mate: {never: hear}, rat: {happened: hear}}
      - at: 3
        send: {event: noise, to: wolf, with: {loudness: 10, kind: call}}
      - at: 4
        expect: {mate: {happened: {event: hear, with: {kind: call}}}}

  muted ears hear nothing, and granted ones hear at once:
    spawn:
      bell: noisemaker
      deaf: {preset: eavesdropper, at: [2, 0]}
      stone: {preset: noisemaker, at: [2, 0]}
    steps:
      - at: 1
        mute: {system: ears, of: deaf}
        grant: {system: ears, to: stone}
        send: {event: noise, to: bell, with: {loudness: 10}}
      - during: [1, 3]
        expect: {deaf: {never: hear}, stone: {happened: hear}}

  a noise of steps comes with each stride:
    spawn:
      hero: stroller
      guard: {preset: eavesdropper, at: [2, 4]}
    steps:
      - during: [1, 40]
        hold: {walk: [1, 0]}
        expect:
          hero: {happened: {event: noise, times: 2, with: {kind: step, loudness: 6}}}
          guard: {happened: {event: hear, times: 2, with: {kind: step, maker: hero}}}

  pushing at a wall makes no noise:
    spawn:
      hero: stroller
      wall: {preset: baffle, at: [0.5, 0]}
    steps:
      - during: [1, 25]
        hold: {walk: [1, 0]}
        expect: {hero: {never: noise}}

  sneaking is slow and low, and makes little noise:
    spawn:
      hero: stroller
      guard: {preset: eavesdropper, at: [1.5, 2]}
    steps:
      - during: [1, 40]
        hold: {walk: [1, 0], sneak: true}
        expect:
          hero:
            happened: {event: noise, times: 1, with: {loudness: 1.5}}
            stature: {given: {height: 2}, height: 0.8}
          guard: {never: hear}
      - at: 40
        expect: {hero: {at: [{about: 1.6, within: 0.1}, 0], appearance: {crouch: 1}}}
      - at: 50
        expect: {hero: {stature: {given: {height: 2}, height: 2}, appearance: {crouch: 0}, gait: {gait: walk}}}

  sprinting is fast, and makes much noise:
    spawn:
      hero: stroller
      guard: {preset: eavesdropper, at: [1.5, 10]}
    steps:
      - during: [1, 20]
        hold: {walk: [1, 0], sprint: true}
        expect:
          hero: {happened: {event: noise, with: {loudness: 12}}}
          guard: {happened: hear}
      - at: 20
        expect: {hero: {motion: {velocity: [8.25, 0]}}}

  sprinting takes stamina only while it runs, and the winded walk with no more noise than usual:
    spawn:
      hero: {preset: short_winded_stroller}
    steps:
      - during: [1, 3]
        hold: {sprint: true}
        expect: {hero: {never: replenish}}
      - during: [4, 40]
        hold: {walk: [1, 0], sprint: true}
      - at: 5
        expect: {hero: {gait: {gait: sprint}, happened: {event: replenish, with: {gauge: stamina, amount: -0.3333}}}}
      - during: [15, 25]
        expect:
          hero:
            gait: {gait: walk}
            cancelled: {event: tread, because: tired}
            happened: {event: noise, with: {loudness: 6}}
      - by: [26, 40]
        expect: {hero: {gait: {gait: sprint}}}

  felt overshoes halve the noise of steps, and of nothing else:
    spawn:
      hero: stroller
      shoes: {preset: felt_overshoes, held_by: hero, slot: feet}
    steps:
      - during: [1, 22]
        hold: {walk: [1, 0]}
        expect: {hero: {happened: {event: noise, with: {kind: step, loudness: 3}}}}
      - at: 23
        send: {event: noise, to: hero, with: {loudness: 10, kind: call}}
        expect: {hero: {happened: {event: noise, with: {kind: call, loudness: 10}}}}

  clogs and a cuirass both add to the noise of steps:
    spawn:
      hero: stroller
      shoes: {preset: clogs, held_by: hero, slot: feet}
      plate: {preset: cuirass, held_by: hero, slot: chest}
    steps:
      - at: 1
        send: {event: noise, to: hero, with: {loudness: 10, kind: step}}
        expect: {hero: {happened: {event: noise, with: {loudness: 19.2}}}}

  a thrown stone makes its noise where it lands:
    spawn:
      hero: adventurer
      stone: {preset: cobblestone, held_by: hero, slot: right_hand}
      wall: {preset: baffle, at: [3, 0]}
      guard: {preset: eavesdropper, at: [2, 10]}
    steps:
      - at: 1
        send: {event: throw, to: hero, with: {item: stone, direction: [1, 0]}}
      - by: 45
        expect:
          guard: {happened: {event: hear, with: {kind: impact, maker: stone, position: [{about: 2.8, within: 0.1}, 0]}}}

  the noise of a flask is heard, though it is gone in that frame:
    spawn:
      flask: water_flask
      guard: {preset: eavesdropper, at: [6, 0]}
    steps:
      - at: 1
        send: {event: impact, to: flask}
        expect: {flask: dead}
      - at: 2
        expect: {guard: {happened: {event: hear, with: {kind: impact, strength: 0.5}}}}

  a keg goes up with a great noise:
    spawn:
      keg: powder_keg
      guard: {preset: eavesdropper, at: [30, 0]}
    steps:
      - at: 1
        send: {event: damage, to: keg, with: {amount: 10}}
      - at: 2
        expect: {keg: dead, guard: {happened: {event: hear, with: {loudness: 60, strength: 0.5}}}}

  a blow makes a noise, even the last, and poison makes none:
    spawn:
      box: crate
      guard: {preset: eavesdropper, at: [4.5, 0]}
    steps:
      - at: 1
        send: {event: damage, to: box, with: {amount: 1, delivery: ailment}}
        expect: {box: {never: noise}}
      - at: 2
        send: {event: damage, to: box, with: {amount: 100}}
      - at: 3
        expect: {box: dead, guard: {happened: {event: hear, with: {kind: impact, strength: 0.5}}}}

  the noise of a shot is heard far off, and the shooter knows how loud he is:
    spawn:
      hero: adventurer
      gun: {preset: flintlock, held_by: hero, slot: right_hand}
      guard: {preset: eavesdropper, at: [0, 15]}
    steps:
      - at: 1
        press: attack
      - by: 20
        expect:
          guard: {happened: {event: hear, with: {kind: shot, maker: hero}}}
          hero: {din: {loudness: {above: 15}}}

  one who sneaks behind a table is out of sight, and makes no noise by keeping still:
    spawn:
      hero: adventurer
      table: {preset: long_table, at: [1.2, 0]}
      guard: {preset: lookout_with_ears, at: [4, 0], facing: 180}
    steps:
      - at: 1
        expect: {guard: {view: {given: {of: hero}, is_seen: true}}}
      - during: [2, 3]
        hold: {sneak: true}
        expect: {guard: {view: {given: {of: hero}, is_seen: false}, never: hear}}
      - at: 5
        expect: {guard: {view: {given: {of: hero}, is_seen: true}}}
