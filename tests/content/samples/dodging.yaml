# The dodge chain: Player Controls raises it, Dodge fills it in, Acrobatic replaces it, Animation plays it.
scenarios:
  an adventurer rolls straight ahead:
    spawn:
      hero: {preset: adventurer, facing: 90}
    steps:
      - at: 1
        press: dodge
        expect:
          hero:
            happened: {event: dodge, with: {move: roll}, times: 1}
            activity: {move: roll, busy: true}
      - at: 40
        expect:
          hero: {at: [0, {at_least: 3.6}], activity: {move: "", busy: false}}

  without Dodge nothing fills in the move:
    spawn:
      hero: adventurer
    steps:
      - at: 1
        remove: {system: dodge, from: hero}
        press: dodge
        expect:
          hero:
            cancelled: {event: dodge, by: animation, with: {move: ""}}
      - during: [1, 30]
        expect:
          hero: {at: [0, 0], never: dodge}

  Acrobatic turns the roll into a cartwheel:
    spawn:
      hero: acrobat
    steps:
      - at: 1
        press: dodge
        expect:
          hero: {activity: {move: cartwheel}}
      - at: 40
        expect:
          hero: {at: [5, 0]}

  Acrobatic without Dodge has no move to replace:
    spawn:
      hero: acrobat
    steps:
      - at: 1
        remove: {system: dodge, from: hero}
        press: dodge
        expect:
          hero:
            has: acrobatic
            cancelled: {event: dodge, by: animation, because: no system filled in a move}

  a granted Acrobatic lasts until its last source is revoked:
    spawn:
      hero: adventurer
    steps:
      - at: 1
        grant:
          - {system: acrobatic, to: hero, source: potion}
          - {system: acrobatic, to: hero, source: boots}
      - at: 2
        revoke: {system: acrobatic, from: hero, source: potion}
        press: dodge
        expect:
          hero: {activity: {move: cartwheel}}
      - at: 40
        revoke: {system: acrobatic, from: hero, source: boots}
        press: dodge
        expect:
          hero: {lacks: acrobatic, activity: {move: roll}}

  a muted Acrobatic leaves the roll alone:
    spawn:
      hero: acrobat
    steps:
      - at: 1
        mute: {system: acrobatic, of: hero}
        press: dodge
        expect:
          hero: {activity: {move: roll}}
      - at: 40
        unmute: {system: acrobatic, of: hero}
        press: dodge
        expect:
          hero: {activity: {move: cartwheel}}

  a dodge goes where the player points, and walking waits for it:
    spawn:
      hero: adventurer
    steps:
      - at: 1
        press: {dodge: true, walk: [0, -1]}
      - during: [2, 25]
        hold: {walk: [1, 0]}
        expect:
          hero:
            at: {x: 0}
            cancelled: {event: move, by: animation, times: 24}
      - at: 26
        hold: {walk: [1, 0]}
        expect:
          hero: {at: [{above: 0}, {at_most: -3.6}], activity: {move: ""}}
