presets:
  leaky_salvager: {extends: salvager, systems: {puncture: {}}}

scenarios:
  a wound lets out six seconds of air:
    spawn: {hero: leaky_salvager}
    steps:
      - {at: 1, send: {event: damage, to: hero, with: {amount: 1}}}
      - {at: 150, expect: {hero: {state: {oxygen: {used: 8}}}}}   # The other two were breathed.
