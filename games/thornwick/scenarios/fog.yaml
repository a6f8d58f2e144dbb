# Fog of war. With `fog: true` the player looks around after every frame, as in a game.
presets:
  fog_watcher:
    systems: {place: , collider: , movement: , eyes: {range: 8}, player_controls: , body: {model: wolf}}
  fog_lurker:
    systems: {place: , collider: , movement: , eyes: {range: 8}, health: , body: {model: wolf}}
  fog_thrower:
    extends: fog_watcher
    systems: {hands: , animation: }
  fog_screen:
    systems: {place: , obstacle: {shape: box, size: [0.4, 6]}}

scenarios:
  a creature is in sight only while no wall hides it, and is not remembered:
    fog: true
    spawn:
      hero: fog_watcher
      wolf: {preset: fog_lurker, at: [4, 0]}
      screen: {preset: fog_screen, at: [2, 0]}
    steps:
      - at: 1
        expect: {resources: {fog: {in_sight: {not: {contains: wolf}}}}}
      - at: 2
        send: {event: teleport, to: screen, with: {position: [-2, 0]}}
        expect: {resources: {fog: {in_sight: {wolf: {is_seen: true, clarity: 1}}}}}
      - at: 9
        expect: {resources: {fog: {in_sight: {wolf: {is_seen: true, clarity: 8}}}}}
      - at: 10
        send: {event: teleport, to: screen, with: {position: [2, 0]}}
        expect: {resources: {fog: {in_sight: {wolf: {is_seen: false, clarity: 7}}}}}
      - at: 17
        expect: {resources: {fog: {in_sight: {not: {contains: wolf}}, here: {memories: {count: 0}}}}}

  a crate that is smashed out of sight is remembered whole until its place is seen:
    fog: true
    spawn:
      hero: fog_watcher
      box: {preset: crate, at: [4, 0]}
      screen: {preset: fog_screen, at: [-2, 0]}
    steps:
      - at: 2
        send: {event: teleport, to: screen, with: {position: [2, 0]}}
      - at: 3
        send: {event: damage, to: box, with: {amount: 100}}
      - at: 5
        expect:
          box: dead
          resources: {fog: {here: {memories: [{preset: crate, position: [4, 0], frame: 1}]}}}
      - at: 6
        destroy: screen
        expect: {resources: {fog: {here: {memories: {not: {contains: {preset: crate}}}}}}}

  the player sees with the eyes of whichever body has the controls:
    fog: true
    spawn:
      hero: fog_watcher
      wolf: {preset: fog_lurker, at: [4, 0]}
      box: {preset: crate, at: [6, 0]}
      screen: {preset: fog_screen, at: [2, 0]}
    steps:
      - at: 1
        expect: {resources: {fog: {in_sight: {not: {contains: box}}}}}
      - at: 2
        move: {system: player_controls, from: hero, to: wolf}
        expect: {resources: {fog: {in_sight: {box: {is_seen: true}, hero: {is_seen: false}}}}}

  going blind hides all but the player, and forgets nothing:
    fog: true
    spawn:
      hero: fog_watcher
      box: {preset: crate, at: [3, 0]}
    steps:
      - at: 2
        remove: {system: eyes, from: hero}
        expect:
          resources: {fog: {is_on: true, in_sight: {count: 1}, here: {memories: {contains: {preset: crate}}}}}

  a door that is opened and then broken out of sight is remembered shut, with no wreck:
    fog: true
    spawn:
      hero: fog_watcher
      door: {preset: double_door, at: [4, 0]}
      screen: {preset: fog_screen, at: [-2, 0]}
    steps:
      - at: 2
        send: {event: teleport, to: screen, with: {position: [2, 0]}}
      - at: 3
        send: {event: operate, to: door, with: {verb: open}}
      - at: 5
        send: {event: damage, to: door, with: {amount: 100}}
      - during: [2, 7]
        expect: {resources: {fog: {here: {memories: [{preset: double_door, likenesses: [{clip: ""}]}]}}}}
      - at: 8
        destroy: screen
        expect: {resources: {fog: {here: {memories: [{preset: door_wreck}]}}}}

  a thrown thing is seen, but not remembered, while it is in the air:
    fog: true
    spawn:
      hero: fog_thrower
      poker: {preset: poker, held_by: hero, slot: right_hand}
    steps:
      - at: 1
        press: {deed: throw, item: poker, aim: [1, 0]}
      - by: [2, 40]
        expect:
          poker: {held_by: nobody, at: [{above: 0.5}, 0]}
          resources: {fog: {in_sight: {poker: {is_seen: true}}, here: {memories: {count: 0}}}}

  a thing that lies against a wall is seen only from its own side, and stays in memory from the other:
    fog: true
    spawn:
      hero: fog_watcher
      screen: {preset: fog_screen, at: [2, 0]}
      poker: {preset: poker, at: [2.24, 0]}
    steps:
      - at: 1
        expect: {resources: {fog: {in_sight: {not: {contains: poker}}, here: {memories: {count: 0}}}}}
      - at: 2
        send: {event: teleport, to: hero, with: {position: [4, 0]}}
        expect: {resources: {fog: {in_sight: {poker: {is_seen: true}}}}}
      - at: 3
        send: {event: teleport, to: hero, with: {position: [0, 0]}}
        expect: {resources: {fog: {in_sight: {not: {contains: poker}}, here: {memories: [{preset: poker}]}}}}
