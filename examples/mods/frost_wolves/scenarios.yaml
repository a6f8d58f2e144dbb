# Run these with: cairn test --mod examples/mods/frost_wolves
scenarios:
  a pack is four frost wolves, twice as hardy and aglow:
    spawn:
      den: wolf_pack
    steps:
      - at: 2
        find: {leader: frost_wolf}
        expect:
          count: {frost_wolf: 4, wolf: 0}
          leader:
            vitals: {health: 28}
            glow: {color: "#7fd4ff"}

  a frost wolf leaps six metres, and a roll goes a quarter further:
    spawn:
      hero: adventurer
      wolf: {preset: frost_wolf, at: [0, 10]}
    steps:
      - at: 1
        remove: {system: wander, from: wolf}
        send: {event: dodge, to: wolf}
        press: dodge
      - at: 40
        expect:
          wolf: {at: [6, 10]}
          hero: {at: [4.5, 0]}

  a lantern burns blue:
    spawn: {lamp: lantern}
    steps:
      - {at: 1, expect: {lamp: {glow: {color: "#a8dcff"}}}}
