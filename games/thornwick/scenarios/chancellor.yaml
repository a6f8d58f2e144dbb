presets:
  # Sturdy enough to outlast any scenario, and carrying a light as the player does.
  drill_candidate: {extends: adventurer, without: [flinch, knockback], systems: {health: {max: 100}}}
  drill_unlit_candidate: {extends: drill_candidate, without: [light]}
  drill_hasty_well: {extends: sealed_well, systems: {sealable: {seconds: 0.2}}}
  drill_chancellor: {extends: chancellor, systems: {health: {max: 180}}} # Whatever the game's balance.
  drill_rooted_chancellor: {extends: drill_chancellor, without: [ai]}

x-provoke: &provoke {event: damage, to: boss, with: {amount: 0.25, attacker: hero, direction: [1, 0]}}

scenarios:
  the Chancellor dozes on, though someone stands lit before him:
    spawn: {hero: drill_candidate, boss: {preset: chancellor, at: [4.5, 0], facing: 180}}
    steps:
      - during: [1, 60]
        expect: {boss: {awareness: {alertness: calm}, phase: {number: 0}}}

  roused, the Chancellor says so:
    spawn: {hero: drill_candidate, boss: {preset: chancellor, at: [5, 0], facing: 180}}
    steps:
      - {at: 1, send: *provoke}
      - by: 10
        expect: {hero: {happened: {event: tell, with: {text: chancellor.wakes}}}, boss: {activity: {move: convene}}}

  in his first phase the Chancellor summons two Fellows:
    spawn: {hero: drill_candidate, boss: {preset: chancellor, at: [5, 0], facing: 180, state: {phases: {number: 1}}}}
    steps:
      - {at: 1, send: *provoke}
      - by: 100
        expect: {count: {summoned_fellow: 2}}

  the Chancellor's ink bursts underfoot, a second after it shows:
    spawn: {hero: drill_candidate, boss: {preset: drill_rooted_chancellor, at: [5, 0], facing: 180, state: {phases: {number: 1}}}}
    steps:
      - {at: 25, send: {event: strike, to: boss, with: {move: blot, direction: [-1, 0]}}}
      - {at: 1, send: {event: hear, to: boss, with: {position: [0, 0], strength: 1, loudness: 9, kind: impact}}}
      - during: [27, 90]
        expect: {count: {ink_blot: 3}, hero: {never: {event: damage, with: {type: ink}}}}
      - by: [91, 105]
        expect: {hero: {happened: {event: damage, with: {type: ink}}}}

  the Chancellor's second phase puts out a brazier, which can be lit again:
    spawn:
      hero: drill_candidate
      fire: {preset: brazier, at: [0, 1.2]}
      boss: {preset: drill_rooted_chancellor, at: [5, 0], facing: 180, state: {health: {lost: 70}, phases: {number: 1}}}
    steps:
      - {at: 1, send: *provoke}
      - by: 70
        expect: {hero: {happened: {event: tell, with: {text: chancellor.lights_out}}}, fire: {glow: {radius: 0}, appearance: {model: cold_brazier}}}
      - {at: 72, send: {event: interact, to: hero, with: {target: fire}}}
      - by: 78
        expect: {fire: {glow: {radius: 7.5}, lacks: fixture}}

  in the dark of his second phase little hurts the Chancellor, and a light undoes that:
    spawn:
      hero: drill_unlit_candidate
      boss: {preset: drill_rooted_chancellor, at: [3, 0], state: {phases: {number: 2}}}
    steps:
      - {at: 1, set: {resources: {ambient: {light: 0}}}}
      - at: 3
        send: &burn {event: damage, to: boss, with: {amount: 10, delivery: blast}}
        expect: {boss: {vitals: {health: 177}}}
      - {at: 4, spawn: {fire: {preset: brazier, at: [3, 2]}}}
      - {at: 8, send: *burn, expect: {boss: {vitals: {health: 167}}}}

  in his second phase the Chancellor sets a paper:
    spawn:
      hero: drill_candidate
      boss: {preset: drill_chancellor, at: [3, 0], facing: 180, state: {health: {lost: 70}, phases: {number: 2}}}
    steps:
      - {at: 1, send: *provoke}
      - by: 119
        expect: {count: {examination_paper: 5}}

  in his third phase the Chancellor shows his lane, and charges down it:
    spawn:
      hero: drill_candidate
      boss: {preset: drill_chancellor, at: [4, 0], facing: 180, state: {health: {lost: 130}, phases: {number: 3}}}
    steps:
      - {at: 1, send: *provoke}
      - by: 45
        expect: {count: {charge_lane: 1}, hero: {vitals: {health: 100}}}
      - by: 110
        expect: {hero: {vitals: {health: 93}}}

  the Chancellor's death wins the run:
    spawn: {hero: drill_candidate, boss: {preset: chancellor, at: [5, 0]}}
    steps:
      - {at: 1, send: {event: damage, to: boss, with: {amount: 500, attacker: hero}}}
      - by: 3
        expect: {hero: {happened: {event: conclude, with: {ending: ending.chancellor_slain}}}}

  three chains seal the well, and straying loses only the one in hand:
    spawn: {hero: drill_candidate, well: {preset: drill_hasty_well, at: [2, 0]}}
    steps:
      - {at: 1, send: &seal {event: interact, to: hero}}
      - {at: 20, send: *seal, expect: {well: {state: {sealable: {done: 1}}}}}
      - {at: 24, send: {event: teleport, to: hero, with: {position: [0, 0.6]}}}
      - {at: 40, send: *seal, expect: {well: {state: {sealable: {done: 1}}}}}
      - {at: 60, send: *seal}
      - {during: [1, 65], expect: {hero: {never: conclude}}}
      - by: [66, 80]
        expect: {hero: {happened: {event: conclude, with: {ending: ending.well_sealed}}}}

  the well cannot be sealed under the Chancellor's eye:
    spawn:
      hero: drill_candidate
      well: {preset: drill_hasty_well, at: [2, 0]}
      boss: {preset: drill_rooted_chancellor, at: [0, 5], facing: 270}
    steps:
      - {at: 1, send: *provoke}
      - {at: 10, send: *seal}
      - by: 14
        expect: {well: {cancelled: {event: operate, because: guarded}}}
