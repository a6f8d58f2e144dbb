# The final horror. He dozes over the well until he notices someone, and then fights in three phases.
presets:
  chancellor:
    extends: prowler
    without: [dodge, knockback]
    systems:
      body: {model: chancellor}
      description: {title: The Chancellor, text: "Elected for life, and has declined to take the hint."}
      collider: {radius: 0.45}
      eyes: {range: 18, dark_range: 6, cone: 110}
      movement: {speed: 3.6, turn_rate: 400}
      footsteps: {loudness: 5}
      health: {max: 330}
      attack: {move: confer, damage: 8, type: blunt, reach: 2.3, arc: 150, force: 1.2}
      flinch: {poise: 45}
      resistance: {against: {poison: 1, ink: 1, frost: 0.5}}
      immunity: {to: [afraid, poisoned, bleeding]}
      dreadful: {drain: 1, radius: 5}
      unwary: {blow: 4}
      faction: {side: the_dead}
      awareness: {notices: 1.2, step: 0.3, noise: 0.6, loses: 6, forgets: 12}
      lurking: {sees: 3}
      speaker: {node: Chancellor, talks_in_fights: true}
      parley: {if_any: [$knows_answer, $knows_record, $knows_death]}
      boss: {epithet: chancellor.epithet}
      mood: {suspicious: high_doubt_sign, alert: "", searching: high_hunt_sign}
      ai: {tree: chancellor, keys: {wind_up: "", rest: 1.2}}
      phases:
        ending: ending.chancellor_slain
        each:
          - {from: 1, move: convene, text: chancellor.wakes}
          - {from: 0.67, move: lights_out, text: chancellor.lights_out}
          - {from: 0.33, move: unrobe, text: chancellor.rage}
      conjuring:
        by_move:
          summon: {preset: summoned_fellow, count: 2, radius: 4, most: 2}
          blot: {preset: ink_blot, count: 3, radius: 3.5, at_foe: true}
          lower_head: {preset: charge_lane}
      volleys:
        by_move:
          set_paper: {preset: examination_paper, count: 5, arc: 75, speed: 8, damage: 4, type: slash}
          scatter_papers: {preset: examination_paper, count: 14, arc: 360, speed: 6.5, damage: 4, type: slash}
      snuffing: {move: lights_out}
      shrouded: {from_phase: 2}
      trampling: {damage: 7, force: 2, reach: 0.9}

  summoned_fellow:
    extends: hollow_scholar
    without: [loot]
    systems:
      health: {max: 7}
      attack: {damage: 3}
      eyes: {cone: 360, dark_range: 12}
      awareness: {notices: 0.3}

  # It shows where it will burst for a second beforehand.
  ink_blot:
    systems:
      place:
      body: {model: ink_blot}
      description: {title: The Chancellor's ink}
      transient: {seconds: 1.2, clip: well_up}
      burst: {on_death: true, radius: 1.1, damage: 4, type: ink, leaves: oil_splash}
  charge_lane:
    systems:
      place:
      body: {model: charge_lane}
      transient: {seconds: 1, clip: unroll}
  examination_paper:
    extends: bullet
    systems:
      projectile: {radius: 0.16, tumble: 500}
      body: {model: examination_paper}
  snuffed_lamp:
    systems:
      fixture: {verb: kindle}
      snuffed: {models: {brazier: cold_brazier, candelabra: cold_candelabra}}

damage_types:
  ink: {title: ink, color: "#b060ff", armor: 0}

moves:
  # These open the phases, and nothing touches him meanwhile.
  convene: {duration: 1.6, unskippable: 1.5, safe: 1.2, clip: exalt}
  lights_out: {duration: 1.6, unskippable: 1.5, safe: 1.2, strike: 0.9, power: 0, clip: exalt}
  unrobe: {duration: 1.6, unskippable: 1.5, safe: 1.2, clip: exalt}

  confer: {duration: 1.3, unskippable: 1.15, strike: 0.75, distance: 0.8, fallback: swing}
  summon: {duration: 1.5, unskippable: 1.4, strike: 1.1, power: 0, clip: exalt}
  blot: {duration: 0.9, unskippable: 0.8, strike: 0.5, power: 0, clip: point}
  set_paper: {duration: 1.2, unskippable: 1.05, strike: 0.7, power: 0, clip: point}
  scatter_papers: {duration: 1.5, unskippable: 1.4, strike: 0.95, power: 0, clip: whirl}

  # A charge goes straight, along the lane that was shown as the head went down.
  lower_head: {duration: 0.95, unskippable: 0.85, strike: 0.05, power: 0, fallback: wind_up}
  charge: {duration: 0.85, unskippable: 0.7, distance: 9.5}
  dazed: {priority: stagger, duration: 2.2, unskippable: 2, distance: -0.6, fallback: stagger}

trees:
  charge:
    root:
      sequence:
        - sees_foe
        - {id: lower_head, gesture: {move: lower_head}}
        - {id: charge, raise: {event: perform, with: {move: charge}}}
        - {subtree: recover}
        - stare: {seconds: 0.6}
  recover:
    root:
      sequence:
        - wait: 0.1
        - retry: forever
          do: {sequence: [{wait: 0.05}, {ask: {query: activity, expect: {busy: false}}}]}

  chancellor:
    extends: hunter
    branches:
      examine:
        instead_of: fight
        node:
          sequence:
            - {subtree: recover}
            - selector:
                - id: viva
                  sequence:
                    - ask: {query: phase, expect: {number: 1}}
                    - selector:
                        - {id: summon, cooldown: 24, do: {gesture: {move: summon}}}
                        - {id: blot, cooldown: 6, do: {gesture: {move: blot}}}
                - id: written_paper
                  sequence:
                    - ask: {query: phase, expect: {number: 2}}
                    - selector:
                        - id: volley
                          cooldown: 3.5
                          do: {sequence: [sees_foe, {force_success: {flee: {distance: 3}}}, {gesture: {move: set_paper}}, {stare: {seconds: 0.8}}]}
                - id: sending_down
                  sequence:
                    - ask: {query: phase, expect: {number: 3}}
                    - selector:
                        - {id: rush, cooldown: 4.5, do: {subtree: charge}}
                        - {id: whirl, cooldown: 9, do: {gesture: {move: scatter_papers}}}
                - id: mace
                  sequence:
                    - {time_limit: 1.5, do: {chase: {}}}
                    - strike
                    - stare: {seconds: $rest, spread: 0.3}
                - wait: 0.05

texts:
  chancellor.epithet: Elected for life, and for some time afterwards
  chancellor.wakes: "The Chancellor raises his head. \"The candidate is late.\""
  chancellor.lights_out: "\"The written paper. Lights out.\" In the dark there is hardly anything of him to hit."
  chancellor.rage: "\"You are sent DOWN.\" He gathers his robes to run. Let him meet something made of stone."
  ending.chancellor_slain: "The Chancellor is dead, for the second and last time. Somewhere above, a clock gets past ten past three."
  ending.well_sealed: "The third chain holds, and the whispering stops. With no answer to hold him up, the Chancellor folds like a gown. You let yourself out, into a morning."
  ending.talked_down: "\"Term is ended,\" he says, and the robes sit down without him. Upstairs, ninety years of Fellows put down their pens. It is getting light."
  cause.blast.ink: "The Chancellor's ink welled up under {victim}."
  well.guarded: not while he is after you
  well.first_chain: "Three chains lie slack across the lid. You begin to draw the first."
  well.second_chain: "The first chain goes home with a clank. He will come to look. Keep low, with the well between you. Two remain."
  well.third_chain: "The second chain goes home. One more."
