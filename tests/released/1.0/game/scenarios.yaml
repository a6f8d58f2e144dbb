scenarios:
  the warden cartwheels, until that is taken away:
    seed: 2
    spawn:
      hero: {preset: warden, at: [0, 0], facing: 90, state: {health: {lost: 4}}}
    steps:
      - at: 1
        press: dodge
        expect:
          hero: {is: alive, has: acrobatic, happened: {event: dodge, with: {move: cartwheel}, times: 1}}
      - at: 2
        remove: {system: acrobatic, from: hero}
        hold: {walk: [1, 0]}
      - during: [3, 4]
        expect:
          hero: {lacks: [acrobatic], never: died, state: {health: {lost: {at_least: 4}}}}

  a crab is armored, and can be changed:
    spawn:
      crab: crab
      bird: {preset: heron, at: [30, 0]}
    steps:
      - at: 1
        send: {event: damage, to: crab, with: {amount: 3, type: blunt}}
        grant: {system: thorns, to: crab}
        add: {system: dodge, to: crab}
        mute: {system: wander, of: crab}
        expect:
          crab: {vitals: {health: {about: 9.75, within: 0.1}}, distance_to: {bird: {above: 20}}}
      - at: 2
        revoke: {system: thorns, from: crab}
        unmute: {system: wander, of: crab}
        set: {resources: {tide: {height: 2}}}
        destroy: bird
      - by: 4
        expect:
          bird: dead
          count: {crab: 1}
          resources: {tide: {height: {not: 0}}}
          anyone: {never: died}
