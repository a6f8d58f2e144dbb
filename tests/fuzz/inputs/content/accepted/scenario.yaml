id: trial
trees:
  wary:
    keys:
      bully: entity
      fright: {number: 0.1}
    root:
      reactive_selector:
        - id: flee
          sequence:
            - received: {event: damage, into: {attacker: $bully}}
            - pause: {seconds: $fright}
        - pause: {seconds: 3, spread: 0.5}
presets:
  hero: {systems: {place: , movement: , player_controls: }}
  hare: {systems: {place: , movement: , health: {max: 9}, ai: {tree: wary, every: 0}}}
scenarios:
  a blow is felt:
    seed: 3
    spawn:
      hero: hero
      hare: {preset: hare, at: [2, 0]}
    steps:
      - at: 1
        send: {event: damage, to: hare, with: {amount: 4, attacker: hero}}
      - during: [1, 3]
        hold: {walk: [1, 0]}
        expect:
          count: {hare: 1}
          hero: {distance_to: {hare: {at_least: 0.5}}}
      - by: 3
        expect:
          hare:
            happened: {event: damage, with: {attacker: hero}, times: {above: 0}}
            never: died
            vitals: {health: 5}
            state: {health: {lost: {about: 4, within: 0.1}}}
