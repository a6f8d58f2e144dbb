# The words of scenarios and of trees, apart from those that the game itself uses.
trees:
  mark:
    keys: {step: number}
    root: {raise: {event: damage, to: $self, with: {amount: $step}}}
  every_node:
    keys:
      mood: name
      left: number
      one: {number: 1}
    root:
      sequence:
        - set: {$mood: angry}
        - selector: [{invert: {wait: 0.02}}, {force_success: {force_failure: {wait: 0.02}}}]
        - reactive_sequence: [{compare: {$mood: angry}}, {wait: 0.02}]
        - parallel: [{wait: 0.02}, {wait: 0.05}]
        - parallel: {succeed_on_any: true, fail_on_all: true}
          do: [{wait: 0.02}, {wait: 60}]
        - retry: 2
          do: {chance: 1, do: {cooldown: 2, do: {wait: 0.02}}}
        - invert: {time_limit: 0.05, do: {repeat: forever, do: {wait: 0.02}}}
        - ask: {query: vitals, of: $self, into: {health: $left}}
        - guard: {$left: {at_least: 20}}
          do: {repeat: 3, do: {subtree: {tree: mark, with: {step: $one}}}}
        - set: {$mood: ~}
        - wait: 60

presets:
  thinker: {systems: {place: {}, health: {max: 20}, ai: {tree: every_node}}}

scenarios:
  a tree runs each kind of node:
    spawn: {owl: thinker}
    steps:
      - {at: 120, expect: {owl: {vitals: {health: 17}}}}

  things are spawned, found, held and moved:
    fog: true
    spawn:
      hero: {preset: warden, facing: 90}
      hole: {preset: crab_hole, at: [40, 0]}
      bag: {preset: valve_key, held_by: hero, slot: bookmark}
    steps:
      - {at: 0, expect: {hero: {at: [0, 0], facing: 90}, bag: {held_by: hero, slot: bookmark}}}
      - {at: 1, detach: bag, expect: {bag: {held_by: nobody}}}
      - {at: 2, attach: {item: bag, to: hero, slot: bookmark}, spawn: {bird: {preset: heron, at: [-9, 0]}}}
      - {at: 3, grant: {system: acrobatic, to: bird, source: gift, preset: warden}}
      - {at: 4, revoke: {system: acrobatic, from: bird, source: gift}, add: {system: armor, to: bird, preset: crab}}
      - {at: 5, move: {system: player_controls, from: hero, to: bird}, find: {young: crab}}
      - by: [6, 8]
        expect: {bird: {has: [player_controls, armor], lacks: acrobatic}, young: alive}

  values are matched in each way:
    spawn: {hero: warden}
    steps:
      - {at: 1, set: {hero: {health: {lost: 2}}}}
      - at: 11
        expect:
          hero:
            at: [{below: 1}, {at_most: 1}]
            state:
              diary:
                spot: {about: [3, -4], within: 0.1}
                catch: {count: 2}
                owed: {contains: ferryman}
            vitals: {given: {}, cancelled: false}

  a refusal and a fault are expected:
    spawn: {hero: warden}
    steps:
      - {at: 1, press: dodge}
      - at: 3
        send: {event: dodge, to: hero}
        expect:
          hero: {cancelled: {event: dodge, by: animation, because: another action}}
      - at: 4
        send: {event: reminder, to: hero}
        expect: {fault: diary}
