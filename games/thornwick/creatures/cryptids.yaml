# What walks in the night forest besides wolves. docs/thornwick.md says how each is met.
presets:
  # It wants your oil, and nothing else unless you strike it.
  tallow_moth:
    extends: prowler
    without: [footsteps, dodge, patrol]
    systems:
      body: {model: tallow_moth}
      description: {title: Tallow moth, text: "The size of a barn door, and devoted to anything with a wick."}
      collider: {radius: 0.45}
      eyes: {range: 12, dark_range: 3, cone: 360}
      movement: {speed: 5.8, acceleration: 18}
      health: {max: 12}
      attack: {move: buffet, damage: 3, type: blunt, reach: 1.7, arc: 200, force: 1.6, effect: oiled}
      resistance: {against: {fire: -1.5}}
      tinder: {sparks: [fire], effect: burning}
      oil_thirst: {text: moth.drinks}
      loot: {table: tallow_moth}
      faction: {side: hermits}
      mood: {suspicious: "", alert: high_alarm_sign, searching: ""}
      ai: {tree: tallow_moth, every: 0.1, keys: {wind_up: "", rest: 1.2}}

  # It moves only while you are not facing it.
  antlered_man:
    extends: prowler
    without: [dodge, knockback, patrol, unwary, mood]
    systems:
      body: {model: antlered_man}
      description: {title: The antlered man, text: "A dead tree, certainly. It was a dead tree over there, too."}
      collider: {radius: 0.45}
      eyes: {range: 15, dark_range: 11, cone: 360}
      movement: {speed: 4.8}
      footsteps: {loudness: 7, stride: 2.2}
      health: {max: 22}
      attack: {move: gore, damage: 9, type: pierce, reach: 2.1, arc: 100, force: 1}
      flinch: {poise: 100}
      resistance: {against: {poison: 1, fire: -1}}
      immunity: {to: [poisoned, bleeding, afraid]}
      dreadful: {drain: 1.5, radius: 4}
      statuesque: {text: antlered_man.caught}
      wooden:
      loot: {table: antlered_man}
      faction: {side: cryptids}
      awareness: {loses: 3, forgets: 6}
      ai: {tree: antlered_man, keys: {wind_up: "", rest: 1.5}}

  # It keeps just out of reach and feeds on your wits. Follow it, and it leads you to wolves.
  corpse_candle:
    extends: prowler
    without: [footsteps, dodge, attack, patrol, mood, clatter]
    systems:
      body: {model: corpse_candle}
      description: {title: Corpse candle, text: "Somebody is carrying it home. There is no somebody, and you would not like the home."}
      collider: {radius: 0.45}
      eyes: {range: 13, dark_range: 7, cone: 360}
      movement: {speed: 6, acceleration: 20}
      health: {max: 2}
      light: {color: "#70f0d0", radius: 6, intensity: 1.5, flicker: 0.3, offset: [0, 1.5, 0]}
      dreadful: {drain: 2.5, radius: 6}
      resistance: {against: {fire: 1, poison: 1}}
      immunity: {to: [burning, bleeding, poisoned, oiled]}
      bane: {effect: wet}
      loot: {table: corpse_candle}
      faction: {side: cryptids}
      awareness: {loses: 1, forgets: 3}
      ai: {tree: corpse_candle, every: 0.1}

  # It follows at a distance, and then comes in a straight line.
  black_dog:
    extends: prowler
    systems:
      body: {model: black_dog}
      dodge: {move: leap}
      description: {title: The black dog, text: "To see it means a death within the year. It does not like to be kept waiting."}
      collider: {radius: 0.45}
      eyes: {range: 16, dark_range: 10, cone: 200, height: 1.3}
      ears: {keenness: 1.4}
      movement: {speed: 6.5}
      footsteps: {loudness: 2}
      health: {max: 28}
      attack: {move: bite, damage: 4, type: pierce, reach: 1.6, arc: 90, force: 0.4}
      flinch: {poise: 14}
      knockback: {give: 0.4}
      conjuring: {by_move: {lower_head: {preset: charge_lane}}}
      trampling: {damage: 8}
      loot: {table: black_dog}
      wander: {pace: 0.2, idle: look_about}
      faction: {side: cryptids}
      awareness: {loses: 4, forgets: 15}
      ai: {tree: black_dog, keys: {dodges: 0.5, rest: 0.8}}

moves:
  sip: {duration: 1.3, unskippable: 1.2, strike: 0.8, power: 0}
  buffet: {duration: 0.95, unskippable: 0.8, strike: 0.55, distance: 0.6, fallback: swing}
  gore: {duration: 1.15, unskippable: 1, strike: 0.7, distance: 0.8, fallback: smash}
  freeze: {priority: stagger, duration: 0.15, unskippable: 0.1, clip: idle}
  gutter: {duration: 1.4, unskippable: 1.3}

trees:
  tallow_moth:
    extends: hunter
    keys: {lamp: vec2}
    branches:
      no_doubts: {instead_of: suspicious}
      no_searching: {instead_of: search}
      thirst:
        instead_of: at_ease
        node:
          reactive_sequence:
            - invert: {feels: {is: alert}}
            - selector:
                - id: drink
                  sequence:
                    - find_light: {place: $lamp}
                    - {time_limit: 0.8, do: {go_to: {position: $lamp, within: 1.6}}}
                    - find_light: {place: $lamp, range: 2.2}
                    - {id: sip, gesture: {move: sip}}
                - find_light: {place: $lamp}
                - {id: roost, wait: 0.6}

  antlered_man:
    extends: hunter
    branches:
      stand:
        before: at_ease
        node: {reactive_sequence: [{ask: {query: stillness, expect: {is_held: true}}}, {wait: 60}]}

  corpse_candle:
    extends: hunter
    keys: {ambush: vec2}
    branches:
      beckon:
        instead_of: fight
        node:
          selector:
            - id: lead_on
              sequence:
                - lead_within: {distance: 3.5}
                - force_success:
                    selector:
                      - sequence:
                          - find_ambush: {place: $ambush}
                          - force_success: {time_limit: 1.2, do: {go_to: {position: $ambush, within: 3}}}
                      - flee: {distance: 5}
                - {id: gutter, gesture: {move: gutter}} # Time enough to catch it.
            - {id: hover, time_limit: 0.5, do: {sequence: [{chase: {within: 5, pace: 0.7}}, {stare: {seconds: 0.3}}]}}
            - wait: 0.05

  black_dog:
    extends: hunter
    branches:
      dog:
        instead_of: melee
        node:
          selector:
            - id: snap
              cooldown: 4
              do: {sequence: [{lead_within: {distance: 2.2}}, {subtree: {tree: melee, with: {rest: $rest}}}]}
            - sequence:
                - {id: trail, chase: {within: 7}}
                - {id: stalk, circle: {radius: 6.5, seconds: 2.2, spread: 0.5}}
                - chase: {within: 7}
                - subtree: charge

texts:
  moth.drinks: "The moth is drinking your lantern. It would lose interest in a dark one."
  antlered_man.caught: "That tree was farther off. It does not seem to move while you face it, and it looks very dry."
