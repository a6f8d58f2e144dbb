# A wolf runs at 7 m/s, so at these paces it covers 3 m in about half a second.
x-corner: &corner [{at: [3, 0]}, {at: [3, 3]}, {at: [0, 3]}]
x-pen: &pen
  north: {preset: dry_wall, at: [6, -1]}
  south: {preset: dry_wall, at: [6, 1]}
  west: {preset: dry_wall, at: [5, 0], facing: 90}
  east: {preset: dry_wall, at: [7, 0], facing: 90}

presets:
  tame_wolf: {extends: wolf, without: [faction]}
  three_wolves: {systems: {place: , spawner: {preset: wolf, count: 3, radius: 2.5}}}

scenarios:
  a loop goes from its last waypoint to its first:
    spawn: {wolf: wolf}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: *corner, pace: 0.8}}}
      - by: 200
        expect:
          wolf: {at: {about: [0, 3], within: 0.6}, state: {patrol: {reached: 3, waypoint: 0}}}
      - by: 260
        expect:
          wolf: {at: {about: [3, 0], within: 0.6}, state: {patrol: {reached: 4, waypoint: 1}}}

  a back-and-forth route turns round at each end:
    spawn: {wolf: wolf}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: *corner, mode: back_and_forth, pace: 0.8}}}
      - by: 260
        expect:
          wolf: {at: {about: [3, 3], within: 0.6}, state: {patrol: {reached: 4, waypoint: 0, is_returning: true}}}
      - by: 320
        expect:
          wolf: {at: {about: [3, 0], within: 0.6}, state: {patrol: {reached: 5, waypoint: 1, is_returning: false}}}

  a route that is walked once ends, and the wolf wanders again:
    spawn: {wolf: wolf}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: *corner, mode: once, pace: 0.8}}}
      - by: 200
        expect:
          wolf: {at: {about: [0, 3], within: 0.6}, state: {patrol: {phase: off_duty, reached: 3}}}
      - during: [1, 600]
        expect:
          wolf: {happened: {event: go_to, times: 3}}
      - during: [200, 600]
        expect:
          wolf: {happened: move}

  a patrol may begin at any waypoint:
    spawn: {wolf: wolf}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: *corner, pace: 0.8}, first: 2}}
      - by: 60
        expect:
          wolf: {at: {about: [0, 3], within: 0.6}, state: {patrol: {reached: 1, waypoint: 0}}}

  the route's wait and the waypoint's add up, and it neither wanders nor faces away meanwhile:
    spawn: {wolf: wolf}
    steps:
      - at: 1
        send:
          event: patrol
          to: wolf
          with: {route: {wait: 1, waypoints: [{at: [0, 0], wait: 2, face: [0, -1], idle: look_about}, {at: [4, 0]}]}}
      - at: 2
        expect:
          wolf: {happened: arrive, activity: {move: look_about}}
      - during: [2, 181]
        expect:
          wolf: {at: [0, 0], never: go_to, state: {patrol: {phase: waiting}}}
      - during: [40, 181]
        expect:
          wolf: {facing: 270}
      - at: 182
        expect:
          wolf: {happened: {event: go_to, with: {position: [4, 0]}}}

  a waypoint is reached from its threshold, at the route's pace:
    spawn: {wolf: wolf}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: [{at: [10, 0]}], mode: once, threshold: 4, wait: 9, pace: 0.5}}}
      - at: 60
        expect:
          wolf: {motion: {velocity: {about: [3.5, 0], within: 0.05}}, state: {patrol: {reached: 0}}}
      - at: 150
        expect:
          wolf: {at: [{at_least: 6, at_most: 6.4}, {about: 0, within: 0.05}], state: {patrol: {reached: 1}}}

  a sealed waypoint is never reached, and the patrol goes on to the next:
    spawn: {<<: *pen, wolf: wolf}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: [{at: [6, 0], wait: 60}, {at: [0, 3]}], pace: 0.8}}}
      - during: [1, 300]
        expect:
          wolf:
            never: {event: arrive, with: {position: [6, 0]}}
            happened: [{event: give_up, with: {position: [6, 0]}}, {event: arrive, with: {position: [0, 3]}}]
            state: {patrol: {phase: {not: waiting}}}

  with nothing in reach it tries only once a second:
    spawn: {<<: *pen, wolf: {preset: wolf, at: [6, 0]}}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: *corner}}}
      - during: [1, 300]
        expect:
          wolf: {never: arrive, happened: {event: go_to, times: {at_least: 3, at_most: 5}}}

  another's go_to takes over until the patrol is resumed:
    spawn: {wolf: wolf}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: *corner, wait: 9, pace: 0.8}}}
      - at: 10
        send: {event: go_to, to: wolf, with: {position: [-1, 4]}}
      - by: 100
        expect:
          wolf: {at: {about: [-1, 4], within: 0.6}, happened: {event: arrive, with: {position: [-1, 4]}}}
      - during: [11, 109]
        expect:
          wolf: {never: go_to, state: {patrol: {phase: interrupted, reached: 0}}}
      - at: 110
        send: {event: resume_patrol, to: wolf}
      - at: 220
        expect:
          wolf: {at: {about: [3, 0], within: 0.6}, state: {patrol: {phase: waiting, reached: 1}}}

  a halted patrol can resume from the nearest waypoint:
    spawn: {wolf: {preset: wolf, at: [-1, 4]}}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: *corner, wait: 9}}}
      - at: 3
        send: {event: halt, to: wolf}
      - during: [3, 9]
        expect:
          wolf: {journey: {is_going: false}}
      - at: 10
        send: {event: resume_patrol, to: wolf, with: {from_nearest: true}}
      - at: 80
        expect:
          wolf: {at: {about: [0, 3], within: 0.6}, state: {patrol: {phase: waiting, waypoint: 2}}}

  a route with no waypoints ends the patrol:
    spawn: {wolf: wolf}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: *corner}}}
      - at: 10
        send: {event: patrol, to: wolf}
      - at: 11
        send: {event: resume_patrol, to: wolf}
      - during: [10, 20]
        expect:
          wolf: {journey: {is_going: false}, state: {patrol: {phase: off_duty}}}

  a patrol stops while the player has its body:
    spawn:
      wolf: tame_wolf
      hero: {preset: adventurer, at: [-5, -5]}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: [{at: [4, 0]}, {at: [4, 4]}], wait: 9}}}
      - at: 5
        move: {system: player_controls, from: hero, to: wolf}
      - during: [30, 50]
        hold: {walk: [0, -1]}
      - during: [7, 79]
        expect:
          wolf: {at: {x: {below: 0.6}}, never: go_to}
      - at: 79
        expect:
          wolf: {at: {y: {below: -2}}}
      - at: 80
        move: {system: player_controls, from: wolf, to: hero}
      - at: 220
        expect:
          wolf: {at: {about: [4, 0], within: 0.6}, state: {patrol: {reached: 1}}}

  a patrol that was muted as it arrived carries on:
    spawn: {wolf: wolf}
    steps:
      - at: 1
        send: {event: patrol, to: wolf, with: {route: {waypoints: *corner, pace: 0.8}}}
      - at: 5
        mute: {system: patrol, of: wolf}
      - during: [5, 59]
        expect:
          wolf: {happened: arrive}
      - at: 60
        unmute: {system: patrol, of: wolf}
      - by: 200
        expect:
          wolf: {state: {patrol: {reached: 2}}}

  a spawner spreads its brood along its route, and they share it:
    spawn:
      den:
        preset: three_wolves
        state:
          spawner: {orders: {route: {waypoints: [{at: [6, 0]}, {at: [0, 6]}, {at: [-6, 0]}], wait: 3, pace: 0.8}}}
    steps:
      - at: 4
        find: {a: wolf, b: wolf, c: wolf}
      - at: 150
        expect:
          a: {at: {about: [6, 0], within: 0.6}}
          b: {at: {about: [0, 6], within: 0.6}}
          c: {at: {about: [-6, 0], within: 0.6}}
      - at: 420
        expect:
          a: {at: {about: [0, 6], within: 0.6}}
          b: {at: {about: [-6, 0], within: 0.6}}
          c: {at: {about: [6, 0], within: 0.6}}
