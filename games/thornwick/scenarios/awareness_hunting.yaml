# The standard `hunter` tree. These are quick on their feet and quick to forget, to keep each scenario short.
x-roused: &roused {awareness: {knows: {alertness: searching, suspicion: 1}}}

presets:
  huntsman:
    extends: [prowler, person]
    systems:
      movement: {speed: 9}
      faction: {side: wolves}
      awareness: {notices: 0.1, loses: 0.2, forgets: 0.3}
  patient_huntsman: {extends: huntsman, systems: {awareness: {loses: 1.5, forgets: 10}}}
  strolling_huntsman: {extends: huntsman, systems: {wander: {rest: 0}}}
  pacing_huntsman:
    extends: huntsman
    systems: {patrol: {route: {pace: 0.2, waypoints: [{at: [8, 0]}, {at: [0, 0]}]}}}
  crier: {extends: huntsman, systems: {ai: {keys: {loudness: 8}}}}
  tumbler: {extends: huntsman, systems: {acrobatic: , ai: {keys: {dodges: 1, wind_up: ""}}}}
  fencer: {extends: huntsman, systems: {ai: {keys: {blocks: 1, wind_up: ""}}}}
  quiet_wolf: {extends: wolf, systems: {ai: {keys: {loudness: 0}}}}
  quarry: {extends: trespasser, systems: {animation: , attack: {move: smash, reach: 3}}}
  spent_flintlock: {extends: flintlock, systems: {chamber: {rounds: 0}}}
  hunting_cell_wall: {systems: {place: , obstacle: {shape: box, size: [0.5, 4]}}}
  dancing:
    systems: {faction: {side: the_dead}, ai: {tree: hunter}}

scenarios:
  a noise stops a wanderer, which turns, looks, and then goes to see:
    spawn: {man: {preset: strolling_huntsman}, stone: {preset: harmless_trespasser, at: [-9, 0]}}
    steps:
      - at: 1
        send: {event: hear, to: man, with: {position: [-4, 0], strength: 1, kind: impact}}
      - at: 2
        set: {man: {awareness: {noticed_in: 100}}}
      - during: [5, 70]
        expect: {man: {at: {about: [0, 0], within: 0.2}, thoughts: {branches: {contains: suspect}}}}
      - at: 30
        expect: {man: {view: {given: {of: stone}, is_seen: true}}}
      - by: [70, 80]
        expect: {man: {thoughts: {branches: {contains: investigate}}, journey: {goal: [-4, 0]}}}
      - by: 140
        expect: {man: {at: {about: [-4, 0], within: 0.8}, thoughts: {doing: look_around}}}

  a wanderer strolls on once it is calm again:
    spawn: {man: strolling_huntsman}
    steps:
      - at: 3
        send: {event: hear, to: man, with: {position: [-4, 0], strength: 1, kind: impact}}
      - at: 6
        expect: {man: {state: {wander: {is_halted: true}}}}
      - by: 70
        expect: {man: {thoughts: {doing: patrol}, state: {wander: {is_halted: false, heading: {not: [0, 0]}}}}}

  chase takes over from patrol, which is aborted once and frees its path:
    spawn: {man: pacing_huntsman, foe: {preset: trespasser, at: [-10, 0]}}
    steps:
      - at: 9
        expect: {man: {thoughts: {doing: patrol}, journey: {is_going: true, goal: [8, 0]}}}
      - at: 10
        send: {event: damage, to: man, with: {amount: 1, attacker: foe, direction: [1, 0], delivery: missile}}
      - by: 13
        expect: {man: {thoughts: {doing: chase}, state: {patrol: {phase: interrupted}}, journey: {goal: [{below: -7}, 0]}}}
      - during: [1, 40]
        expect: {man: {happened: {event: halt, times: 1}}}

  mind control aborts a chase and frees its path, and the hunter goes back afterwards:
    spawn:
      hero: {preset: adventurer, at: [-12, 0]}
      man: {preset: huntsman, state: *roused}
      foe: {preset: trespasser, at: [10, 0]}
    steps:
      - at: 12
        send: {event: possess, to: hero, with: {body: man, seconds: 0.4}}
        expect: {man: {thoughts: {doing: chase}}}
      - during: [22, 32]
        expect: {man: {thoughts: {doing: ""}, awareness: {alertness: calm}, never: [go_to, move]}}
      - by: [33, 60]
        expect: {man: {lacks: player_controls, thoughts: {doing: chase}, journey: {is_going: true}}}

  death ends a patrol and a chase, and leaves no orders for one who comes after:
    spawn:
      walker: {preset: pacing_huntsman, at: [0, 30]}
      chaser: {preset: huntsman, state: *roused}
      foe: {preset: trespasser, at: [10, 0]}
    steps:
      - at: 12
        expect:
          walker: {thoughts: {doing: patrol}, journey: {is_going: true}}
          chaser: {thoughts: {doing: chase}, journey: {is_going: true}}
      - at: 13
        send:
          - {event: damage, to: walker, with: {amount: 999, delivery: ailment}}
          - {event: damage, to: chaser, with: {amount: 999, delivery: ailment}}
        expect: {walker: dead, chaser: dead}
      - at: 14
        spawn: {heir: {preset: pacing_huntsman, at: [0, -30]}}
      - during: [14, 24]
        expect: {heir: {never: halt}}
      - at: 24
        expect: {heir: {thoughts: {doing: patrol}, journey: {is_going: true, goal: [8, -30]}}}

  a patrol and a wanderer go on their way when their trees are removed:
    spawn:
      walker: pacing_huntsman
      stroller: {preset: strolling_huntsman, at: [0, 20]}
      chaser: {preset: pacing_huntsman, at: [0, -20], state: *roused}
      foe: {preset: trespasser, at: [10, -21]}
    steps:
      - at: 11
        expect: {chaser: {thoughts: {doing: chase}}}
      - at: 12
        remove: [{system: ai, from: walker}, {system: ai, from: stroller}, {system: ai, from: chaser}]
      - at: 20
        expect:
          walker: {journey: {is_going: true, goal: [8, 0]}}
          stroller: {state: {wander: {is_halted: false, heading: {not: [0, 0]}}}}
          chaser: {journey: {is_going: true, goal: [8, -20]}}

  a hunter goes to the last place that it knows, and never to where its unseen foe is:
    spawn:
      man: {preset: patient_huntsman, state: *roused}
      foe: {preset: trespasser, at: [4, 0]}
      screen: {preset: watcher_screen, at: [2, 9], facing: 90}
    steps:
      - at: 8
        send: {event: teleport, to: foe, with: {position: [2, 10]}}
        expect: {man: {thoughts: {doing: chase}}}
      - during: [14, 110]
        expect: {man: {awareness: {sees_foe: false, lead: [4, 0]}, at: [{at_least: 0}, {about: 0, within: 0.1}]}}
      - by: [14, 60]
        expect: {man: {at: {about: [4, 0], within: 0.7}}}
      - at: 110
        expect: {man: {awareness: {alertness: searching}, thoughts: {branches: {contains: search}}}}

  a searcher looks around, and then tries a spot nearby:
    spawn: {man: {preset: patient_huntsman, state: *roused}}
    steps:
      - by: 10
        expect: {man: {thoughts: {doing: look_around}}}
      - by: 40
        expect: {man: {facing: {above: 80}}}
      - by: [40, 125]
        expect: {man: {thoughts: {doing: search}, journey: {is_going: true, goal: {not: [0, 0]}}}}

  a sentry that has found nothing returns to its post, and faces as it did:
    spawn: {man: {preset: huntsman, facing: 90}}
    steps:
      - at: 4
        set: {man: {awareness: {knows: {alertness: searching, suspicion: 0.3, lead: [2.5, 0]}}}}
      - by: 60
        expect: {man: {at: [{above: 1.5}, 0], awareness: {alertness: calm}, thoughts: {doing: go_back}}}
      - by: 110
        expect: {man: {at: {about: [0, 0], within: 0.7}, facing: {about: 90, within: 5}, thoughts: {doing: patrol}}}

  a patrol that has found nothing takes up its route again:
    spawn: {man: pacing_huntsman}
    steps:
      - at: 4
        set: {man: {awareness: {knows: {alertness: searching, suspicion: 0.3, lead: [0, 2]}}}}
      - at: 8
        expect: {man: {journey: {goal: [0, 2]}}}
      - by: 100
        expect: {man: {state: {patrol: {phase: walking}}, journey: {is_going: true, goal: [8, 0]}}}

  a hunter closes, winds up, strikes, and rests:
    spawn: {man: {preset: huntsman, state: *roused}, foe: {preset: trespasser, at: [3, 0]}}
    steps:
      - by: 30
        expect: {man: {activity: {move: wind_up}}}
      - during: [1, 42]
        expect: {foe: {never: damage}}
      - during: [43, 100]
        expect: {foe: {happened: {event: damage, times: 1, with: {attacker: man}}}}
      - at: 80
        expect: {man: {thoughts: {branches: {contains: rest}}}}

  a stagger spoils a wind-up:
    spawn: {man: {preset: huntsman, state: *roused}, foe: {preset: trespasser, at: [1.5, 0]}}
    steps:
      - at: 14
        send: {event: damage, to: man, with: {amount: 1, attacker: foe, direction: [-1, 0]}}
        expect: {man: {activity: {move: wind_up}}}
      - during: [1, 50]
        expect: {man: {never: attack}}

  a creature with Dodge and Acrobatic cartwheels:
    spawn: {man: {preset: tumbler, state: *roused}, foe: {preset: quarry, at: [2.8, 0], facing: 180}}
    steps:
      - at: 1
        send: {event: attack, to: foe}
      - by: 12
        expect: {man: {happened: {event: dodge, with: {move: cartwheel}}}}
      - during: [1, 30]
        expect: {man: {never: damage}}

  a fencer blocks a blow that it sees coming:
    spawn: {man: {preset: fencer, state: *roused}, foe: {preset: quarry, at: [2.8, 0], facing: 180}}
    steps:
      - at: 1
        send: {event: attack, to: foe}
      - by: 30
        expect: {man: {happened: {event: clash, with: {attacker: foe}}}}

  a gunman takes aim and fires from afar:
    spawn:
      man: {preset: huntsman, state: *roused}
      gun: {preset: flintlock, held_by: man, slot: right_hand}
      foe: {preset: trespasser, at: [6, 0]}
    steps:
      - during: [10, 40]
        expect: {man: {activity: {move: take_aim}}, gun: {never: shot}}
      - by: [41, 75]
        expect: {man: {at: [{below: 1}, 0]}, foe: {happened: {event: damage, with: {weapon: gun}}}}

  a gunman holds his fire if his foe has just gone from view:
    spawn:
      man: {preset: patient_huntsman, state: *roused}
      gun: {preset: flintlock, held_by: man, slot: right_hand}
      foe: {preset: trespasser, at: [6, 0]}
    steps:
      - at: 45
        grant: {system: veil, to: foe}
        expect: {man: {activity: {move: take_aim}}}
      - during: [1, 65]
        expect: {gun: {never: shot}}

  a gunman keeps his distance:
    spawn:
      man: {preset: huntsman, state: *roused}
      gun: {preset: flintlock, held_by: man, slot: right_hand}
      foe: {preset: trespasser, at: [2, 0]}
    steps:
      - by: 50
        expect: {man: {distance_to: {foe: {above: 5}}, activity: {move: take_aim}}}

  a gunman reloads:
    spawn:
      man: {preset: huntsman, state: *roused}
      gun: {preset: spent_flintlock, held_by: man, slot: right_hand}
      shot: {preset: lead_balls, held_by: man, slot: pockets}
      foe: {preset: trespasser, at: [6, 0]}
    steps:
      - at: 10
        set: {gun: {chamber: {frames_left: 5}}}
        expect: {man: {thoughts: {doing: reload}}}
      - by: 25
        expect: {gun: {held_by: man, state: {chamber: {rounds: {above: 0}}}}, man: {activity: {move: take_aim}}}

  a gunman with nothing to load drops his gun, and closes in:
    spawn:
      man: {preset: huntsman, state: *roused}
      gun: {preset: spent_flintlock, held_by: man, slot: right_hand}
      foe: {preset: trespasser, at: [6, 0]}
    steps:
      - by: 25
        expect: {gun: {held_by: nobody}, man: {thoughts: {branches: {contains: melee}}}}

  a call brings the friends who hear it, and no others:
    spawn:
      man: {preset: crier, state: *roused}
      foe: {preset: trespasser, at: [6, 0]}
      near: {preset: huntsman, at: [-4, 3], facing: 180}
      far: {preset: huntsman, at: [-12, 0], facing: 180}
    steps:
      - by: 40
        expect: {near: {awareness: {alertness: searching}, journey: {is_going: true, goal: [6, 0]}}}
      - during: [1, 40]
        expect: {far: {awareness: {suspicion: 0}}}

  a wolf howls, circles, and darts in:
    spawn: {wolf: {preset: wolf, state: *roused}, foe: {preset: trespasser, at: [4, 0]}}
    steps:
      - by: 10
        expect: {wolf: {activity: {move: howl}}}
      - by: 70
        expect: {wolf: {happened: {event: noise, with: {kind: call, about: [4, 0]}}}}
      - at: 100
        expect: {wolf: {thoughts: {doing: circle}, distance_to: {foe: {about: 3.5, within: 0.7}}}}
      - by: 420
        expect: {foe: {happened: {event: damage, with: {attacker: wolf}}}}

  a wolf runs down one who flees, and bites with no warning:
    spawn: {wolf: {preset: quiet_wolf, state: *roused}, hero: {preset: adventurer, at: [1.8, 0]}}
    steps:
      - during: [1, 118]
        hold: {walk: [1, 0]}
        expect:
          wolf: {never: perform}
          hero: {happened: {event: damage, with: {attacker: wolf}}}

  a ghoul does not see a walker in the open, but hears them:
    spawn: {ghoul: lurking_ghoul, hero: {preset: adventurer, at: [9, -1]}}
    steps:
      - during: [1, 12]
        expect: {ghoul: {awareness: {suspicion: 0}}}
      - during: [13, 70]
        hold: {walk: [0, 1]}
      - by: 70
        expect: {ghoul: {awareness: {alertness: suspicious, foe: nobody}, thoughts: {doing: stare}}}

  a rat alone runs, and rats together bite:
    spawn:
      foe: trespasser
      first: {preset: rat, at: [-2, 0], state: *roused}
      second: {preset: rat, at: [-2, 1], state: *roused}
      lone: {preset: rat, at: [4.5, 0], facing: 180, state: *roused}
    steps:
      - by: 80
        expect:
          foe: {happened: {event: damage, with: {attacker: first}}}
          lone: {distance_to: {foe: {above: 6}}, never: attack}

  a rat that is hurt flees, even in company:
    spawn:
      foe: trespasser
      hurt: {preset: rat, at: [-2, 0], state: {<<: *roused, health: {lost: 2}}}
      other: {preset: rat, at: [-2, 1], state: *roused}
    steps:
      - by: 50
        expect: {hurt: {distance_to: {foe: {above: 4}}, thoughts: {doing: flee}, never: attack}}

  a cornered rat bites:
    spawn:
      foe: {preset: trespasser, at: [1, 0]}
      rat: {preset: rat, state: {awareness: {knows: {alertness: searching, suspicion: 1, lead: [1, 0]}}}}
      west: {preset: hunting_cell_wall, at: [-1, 0]}
      north: {preset: hunting_cell_wall, at: [0, -1], facing: 90}
      south: {preset: hunting_cell_wall, at: [0, 1], facing: 90}
    steps:
      - by: 60
        expect: {rat: {thoughts: {branches: {contains: at_bay}}, happened: attack}}

  a sword given AI and movement fights:
    spawn: {sword: sabre, foe: {preset: trespasser, at: [2.5, 0]}}
    steps:
      - at: 1
        add:
          - {system: movement, to: sword}
          - {system: animation, to: sword}
          - {system: attack, to: sword}
          - {system: agent, to: sword}
          - {system: eyes, to: sword}
          - {system: awareness, to: sword}
          - {system: faction, to: sword, preset: dancing}
          - {system: ai, to: sword, preset: dancing}
      - by: 110
        expect: {foe: {happened: {event: damage, with: {attacker: sword, weapon: sword, type: slash}}}}
