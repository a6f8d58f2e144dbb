# Behavior trees and the `ai` system, with small trees of their own.
trees:
  puppet_tumble:
    root:
      sequence:
        - raise: {event: dodge, with: {direction: [1, 0]}}
        - wait: 60

  puppet_walk:
    keys:
      to: vec2
    root: {id: walk, go_to: {position: $to}}

  # It walks to its post, and goes after whoever hurts it.
  puppet_sentry:
    keys:
      post: {vec2: [6, 0]}
      foe: entity
      lead: vec2
    root:
      reactive_selector:
        - id: chase
          sequence:
            - received: {event: damage, expect: {amount: {at_least: 1}}, into: {attacker: $foe}}
            - ask: {query: locate, of: $foe, into: {position: $lead}}
            - go_to: {position: $lead}
        - id: patrol
          sequence:
            - subtree: {tree: puppet_walk, with: {to: $post}}
            - wait: 60

  puppet_nerves:
    keys:
      nerve: {number: 5}
      mood: {name: calm}
    root:
      reactive_selector:
        - id: cower
          guard: {$mood: afraid}
          do: {wait: 60}
        - sequence:
            - ask: {query: vitals, expect: {health: {below: $nerve}}}
            - set: {$mood: afraid}

  puppet_routine:
    keys:
      is_done: {bool: false}
      rest: {number: 0.05}
    root:
      selector:
        - {id: done, guard: $is_done, do: {wait: 60}}
        - sequence:
            - {repeat: 2, do: {raise: {event: wake, with: {waker: $self}}}}
            - force_success: {retry: 2, do: {force_failure: {raise: halt}}}
            - invert: {time_limit: 0.05, do: {wait: 60}}
            - invert: {chance: 0, do: {raise: dodge}}
            - parallel: {succeed_on_any: true}
              do: [{wait: 60}, {pause: {seconds: $rest}}]
            - parallel: [{wait: 0.05}, {compare: {$rest: {below: 1}}}]
            - set: {$is_done: true}

  puppet_nag:
    root: {raise: wake}

  puppet_patient_nag:
    extends: puppet_nag
    root: {cooldown: 0.1, do: {raise: wake}}

  puppet_startled_sentry:
    extends: puppet_sentry
    branches:
      start: {before: patrol, node: {cooldown: 60, do: {raise: dodge}}}
      no_chase: {instead_of: chase}

presets:
  puppet_dummy:
    abstract: true
    systems: {place: , collider: , movement: , animation: , dodge: , health: {max: 10}}
  puppet_tumbler:
    extends: puppet_dummy
    systems: {acrobatic: , ai: {tree: puppet_tumble}}
  puppet_sentry:
    extends: puppet_dummy
    systems: {agent: , ai: {tree: puppet_sentry}}
  puppet_dozy_sentry:
    extends: puppet_sentry
    systems: {ai: {every: 30}}
  puppet_homebody:
    extends: puppet_sentry
    systems: {ai: {keys: {post: [1.2, 0]}}}
  puppet_startled_sentry:
    extends: puppet_sentry
    systems: {ai: {tree: puppet_startled_sentry}}
  puppet_stoic:
    extends: puppet_dummy
    systems: {ai: {tree: puppet_nerves}}
  puppet_coward:
    extends: puppet_stoic
    systems: {ai: {keys: {nerve: 9}}}
  puppet_routine: {systems: {ai: {tree: puppet_routine}}}
  puppet_slow_nag: {systems: {ai: {tree: puppet_nag, every: 0.1}}}
  puppet_patient_nag: {systems: {ai: {tree: puppet_patient_nag}}}
  puppet_mind: {systems: {place: , player_controls: }}

scenarios:
  a creature with Dodge and Acrobatic cartwheels, once, in the frame after it thinks of it:
    spawn: {it: puppet_tumbler}
    steps:
      - {at: 1, expect: {it: {never: dodge, thoughts: {doing: wait}, roaming: {roams: true}}}}
      - {at: 2, expect: {it: {happened: {event: dodge, times: 1, with: {move: cartwheel}}}}}
      - {during: [3, 8], expect: {it: {never: dodge, activity: {move: cartwheel}}}}

  a tree walks to the post that its preset gives it:
    spawn: {it: puppet_homebody}
    steps:
      - {at: 2, expect: {it: {thoughts: {doing: go_to, branches: [patrol, walk]}, journey: {goal: [1.2, 0]}}}}
      - {by: 40, expect: {it: {thoughts: {doing: wait}, at: {about: [1.2, 0], within: 0.6}, never: halt}}}

  a chase aborts a patrol once, before it sets out itself:
    spawn: {it: puppet_sentry, foe: {preset: puppet_stoic, at: [0, 5]}}
    steps:
      - {at: 3, send: {event: damage, to: it, with: {amount: 0.5, attacker: foe}}}
      - {at: 4, expect: {it: {thoughts: {branches: {contains: patrol}}, journey: {goal: [6, 0]}}}}
      - {at: 5, send: {event: damage, to: it, with: {amount: 1, attacker: foe}}}
      - during: [6, 9]
        expect:
          it:
            happened: [{event: halt, times: 1}, {event: go_to, times: 1}]
            journey: {is_going: true, goal: [0, 5]}
            thoughts: {branches: [chase], keys: {foe: {entity: foe}}}

  an event that a tree waits for wakes a creature that seldom thinks:
    spawn: {it: puppet_dozy_sentry, foe: {preset: puppet_stoic, at: [0, 5]}}
    steps:
      - {at: 2, expect: {it: {thoughts: {doing: ""}}}}
      - {at: 3, send: {event: damage, to: it, with: {amount: 1, attacker: foe}}}
      - {at: 4, expect: {it: {journey: {is_going: true, goal: [0, 5]}}}}

  a muted tree frees its path once, and starts afresh when unmuted:
    spawn: {it: puppet_sentry}
    steps:
      - {at: 3, mute: {system: ai, of: it}}
      - {at: 4, mute: {system: ai, of: it}}
      - {during: [3, 6], expect: {it: {happened: {event: halt, times: 1}, journey: {is_going: false}}}}
      - {at: 7, unmute: [{system: ai, of: it}, {system: ai, of: it}]}
      - {at: 8, expect: {it: {never: halt, journey: {is_going: true}}}}

  a tree that is removed, or moved to another body, frees its path once:
    spawn: {a: puppet_sentry, b: {preset: puppet_sentry, at: [0, 3]}}
    steps:
      - {at: 3, remove: {system: ai, from: a}}
      - {during: [3, 4], expect: {a: {happened: {event: halt, times: 1}, journey: {is_going: false}}}}
      - {at: 5, move: {system: ai, from: b, to: a}}
      - {during: [5, 7], expect: {b: {happened: {event: halt, times: 1}, journey: {is_going: false}}}}
      - {at: 7, expect: {a: {journey: {is_going: true}, thoughts: {keys: {self: {entity: a}}}}}}

  a tree rests while the player steers its body:
    spawn: {it: puppet_sentry, mind: {preset: puppet_mind, at: [0, 3]}}
    steps:
      - {at: 3, send: {event: possess, to: mind, with: {body: it}}}
      - {during: [3, 10], expect: {it: {happened: {event: halt, times: 1}, never: go_to}}}
      - {at: 10, expect: {it: {has: player_controls, thoughts: {doing: ""}, journey: {is_going: false}}}}
      - {at: 11, send: {event: release, to: it}}
      - {at: 14, expect: {it: {lacks: player_controls, journey: {is_going: true}}}}

  one tree serves creatures with different numbers:
    spawn:
      stoic: {preset: puppet_stoic, state: {health: {lost: 3}}}
      coward: {preset: puppet_coward, at: [3, 0], state: {health: {lost: 3}}}
    steps:
      - at: 2
        expect:
          stoic: {thoughts: {branches: [], keys: {mood: {name: calm}}}}
          coward: {thoughts: {branches: [cower], keys: {mood: {name: afraid}, nerve: {number: 9}}}}

  each kind of node does in a tree what it says:
    spawn: {it: puppet_routine}
    steps:
      - {during: [1, 12], expect: {it: {thoughts: {branches: []}}}}
      - by: [1, 14]
        expect:
          it:
            happened: [{event: wake, times: 2, with: {waker: it}}, {event: halt, times: 2}]
            never: dodge
            thoughts: {branches: [done]}

  a creature can think seldom, and a node can cool down:
    spawn: {slow: puppet_slow_nag, patient: puppet_patient_nag}
    steps:
      - during: [2, 19]
        expect:
          slow: {happened: {event: wake, times: 3}}
          patient: {happened: {event: wake, times: 3}}

  a tree can gain one branch and lose another:
    spawn: {it: puppet_startled_sentry, foe: {preset: puppet_stoic, at: [0, 5]}}
    steps:
      - {at: 2, expect: {it: {happened: dodge}}}
      - {at: 3, send: {event: damage, to: it, with: {amount: 1, attacker: foe}}}
      - {at: 5, expect: {it: {thoughts: {branches: {contains: patrol}}}}}
