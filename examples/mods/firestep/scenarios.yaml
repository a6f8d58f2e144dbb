# Run these with: cairn test --mod examples/mods/firestep
scenarios:
  a dodge leaves four embers, which burn a wolf, spare their maker and die down:
    spawn:
      hero: adventurer
      wolf: {preset: wolf, at: [0, 1]}
    steps:
      - at: 1
        remove: [{system: wander, from: wolf}, {system: ai, from: wolf}]
        press: dodge
      - at: 25
        expect:
          count: {ember: 4}
          hero:
            vitals: {health: 20}
          wolf:
            vitals: {health: 12}
      - at: 210
        expect:
          count: {ember: 0}

  a broken crate bursts into a ring of embers:
    spawn:
      box: crate
    steps:
      - at: 1
        send: {event: damage, to: box, with: {amount: 10}}
      - at: 5
        expect:
          count: {ember: 6, crate: 0}
