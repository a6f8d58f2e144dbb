scenarios:
  a skittish rat bolts from whoever hurts it, and then stops:
    spawn:
      rat: skittish_rat
      bully: {preset: crate, at: [-2, 0]}
    steps:
      - {at: 2, expect: {rat: {thoughts: {branches: [groom]}}}}
      - {at: 3, send: {event: damage, to: rat, with: {amount: 1, attacker: bully}}}
      - {during: [3, 47], expect: {rat: {thoughts: {doing: bolt}}}}
      - {at: 50, expect: {rat: {thoughts: {branches: [groom]}, at: [{above: 1}, 0]}}}
