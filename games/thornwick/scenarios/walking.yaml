scenarios:
  the player slides round a crate:
    spawn:
      hero: {preset: adventurer, at: [0, 0.2]}
      box: {preset: crate, at: [2, 0]}
    steps:
      - during: [1, 90]
        hold: {walk: [1, 0]}
        expect:
          hero: {distance_to: {box: {at_least: 0.84}}}
      - at: 90
        expect:
          hero: {at: [{above: 4}, {above: 0.8}]}
          box: {at: [2, 0]}

  the player slides along a wall, and cannot roll through it:
    spawn:
      hero: adventurer
      wall: {preset: college_wing, at: [4.3, 3]}
    steps:
      - at: 1
        press: dodge
      - during: [30, 90]
        hold: {walk: [1, 1]}
      - during: [1, 90]
        expect:
          hero: {at: {x: {at_most: 1.15}}}
      - at: 90
        expect:
          hero: {at: [{about: 1.15, within: 0.01}, {above: 3}], facing: 45}
