scenarios:
  a swing hurts what is in front, and staggers it:
    spawn:
      hero: adventurer
      ahead: {preset: crate, at: [1.5, 0]}
      behind: {preset: crate, at: [-1, 0]}
    steps:
      - at: 1
        press: attack
      - during: [1, 11]
        expect:
          ahead: {vitals: {health: 10}}
      - at: 12
        expect:
          ahead:
            happened: {event: damage, with: {amount: 5, attacker: hero}}
            vitals: {health: 5, max_health: 10}
      - at: 13
        expect:
          ahead: {activity: {move: stagger}, facing: 180}
      - during: [1, 40]
        expect:
          behind: {never: damage}
          hero: {never: damage}

  a second swing breaks a crate:
    spawn:
      hero: adventurer
      box: {preset: crate, at: [1.5, 0]}
    steps:
      - at: 1
        press: attack
      - at: 40
        press: attack
        expect:
          box: alive
      - by: 60
        expect:
          box:
            is: dead
            happened: {event: died, with: {killer: hero}, times: 1}
          count: {crate: 0}

  a crate's slam hits all round:
    spawn:
      box: crate
      ahead: {preset: crate, at: [2, 0]}
      behind: {preset: crate, at: [-1, 0.5]}
    steps:
      - at: 1
        send: {event: attack, to: box}
      - by: 30
        expect:
          anyone:
            happened: {event: damage, with: {amount: 8, attacker: box}, times: 2}

  a wounded wolf dies once, however many blows land together:
    spawn:
      wolf: {preset: wolf, state: {health: {lost: 13}}}
    steps:
      - at: 0
        expect:
          wolf: {vitals: {health: 1}}
      - at: 1
        send:
          - {event: damage, to: wolf, with: {amount: 1}}
          - {event: damage, to: wolf, with: {amount: 1}}
        expect:
          wolf:
            is: dead
            happened: {event: died, with: {killer: nobody}, times: 1}
