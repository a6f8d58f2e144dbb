scenarios:
  a spawner wakes by itself, and only once:
    spawn:
      den: {preset: lone_wolf, at: [10, 10]}
    steps:
      - at: 0
        expect:
          count: {wolf: 0}
      - at: 2
        find: {wolf: wolf}
        expect:
          wolf: {distance_to: {den: {at_most: 1.1}}}
      - at: 5
        send: {event: wake, to: den}
      - during: [1, 10]
        expect:
          count: {wolf: 1}
          den: {state: {spawner: {spent: true}}}

  a camp's crate stands on its spot:
    spawn:
      spot: {preset: camp_crate, at: [3, -2]}
    steps:
      - at: 2
        find: {box: crate}
        expect:
          box: {at: [3, -2]}

  a dozen packs wander and jostle:
    spawn:
      a: {preset: wolf_pack, at: [0, 0]}
      b: {preset: wolf_pack, at: [6, 0]}
      c: {preset: wolf_pack, at: [12, 0]}
      d: {preset: wolf_pack, at: [18, 0]}
      e: {preset: wolf_pack, at: [0, 6]}
      f: {preset: wolf_pack, at: [6, 6]}
      g: {preset: wolf_pack, at: [12, 6]}
      h: {preset: wolf_pack, at: [18, 6]}
      i: {preset: wolf_pack, at: [0, 12]}
      j: {preset: wolf_pack, at: [6, 12]}
      k: {preset: wolf_pack, at: [12, 12]}
      l: {preset: wolf_pack, at: [18, 12]}
    steps:
      - during: [1, 240]
        expect:
          anyone:
            happened: {event: move, times: {above: 100}}
            never: damage
