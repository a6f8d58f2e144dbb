# A scenario is a test: spawn these, at this frame do that, expect this. There are 60 frames in a second.
scenarios:
  with no air the salvager chokes, until a bottle is used:
    spawn:
      hero: {preset: salvager, state: {oxygen: {used: 90}}}
      bottle: {preset: air_bottle, held_by: hero, slot: pockets}
    steps:
      - {at: 62, expect: {hero: {vitals: {health: 28}}}}
      - {at: 63, press: {deed: use, item: bottle}}
      - {at: 125, expect: {hero: {vitals: {health: 28}, state: {oxygen: {used: 31}}}}}

  a splitter cuts each rivet in three:
    spawn:
      gun: rivet_gun
      part: {preset: splitter, held_by: gun, slot: barrel}
    steps:
      - {at: 1, expect: {gun: {fire: {pellets: 3, damage: 3}}}}

  launching the pod wins:
    spawn:
      hero: salvager
      pod: {preset: escape_pod, at: [2, 0]}
    steps:
      - {at: 1, send: {event: interact, to: hero}}
      - {by: 5, expect: {hero: {happened: conclude}}}
