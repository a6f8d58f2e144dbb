# Run these with: cairn test --mod examples/mods/organ_pipes
presets:
  organist: {systems: {place: {}, hands: {}}}

scenarios:
  organ pipes play a loud chord of three:
    spawn:
      player: organist
      gun: {preset: carbine_frame, held_by: player, slot: right_hand}
      pipes: {preset: organ_barrel, held_by: gun, slot: barrel}
      listener: {preset: crate, at: [2, 0]}
    steps:
      - at: 1
        send: {event: attack, to: player}
        expect:
          gun: {fire: {pellets: 3, damage: 6, noise: 135}}
          count: {lead_ball: 3}
      - by: 4
        expect:
          listener: {happened: {event: damage, with: {effect: afraid}, times: 3}}
