# The college's servants and fittings. Its scholars are in people/, and docs/thornwick.md says how each is met.
presets:
  # He challenges before he fires, which is the time to talk or to leave.
  porter:
    extends: [prowler, person]
    without: [sanity, outfit]
    systems:
      body: {model: porter}
      description: {title: Night porter, text: "Alive, as far as he knows. Nobody has come to relieve him."}
      collider: {radius: 0.4}
      eyes: {range: 13, dark_range: 3, cone: 130}
      movement: {speed: 3.8}
      health: {max: 16}
      attack: {damage: 3}
      marksman: {scale: {damage: 0.65, speed: 0.4}}
      belongings: {items: [{preset: flintlock}, {preset: lead_balls, count: 4}, {preset: porters_keys}]}
      light: {color: "#ffc878", radius: 5, intensity: 1.2, flicker: 0.15, offset: [0.35, 0.8, -0.4]}
      faction: {side: porters}
      fixture:
      speaker: {node: Porter, talks_in_fights: true}
      parley:
      ai: {tree: porter, keys: {rest: 1.6, nerve: 0.3}}

  porters_keys:
    extends: item
    systems:
      item:
        title: Porter's keys
        description: Sixty-one keys, and not a label among them. One of them fits, and it only takes a moment to find.
        weight: 0.9
      lockpick: {speed: 3}
      body: {model: porters_keys}

  # No door stops him, and little hurts him from in front. His staff does not care whom it hits.
  beadle:
    extends: prowler
    without: [dodge, knockback]
    systems:
      body: {model: beadle}
      description: {title: Beadle, text: "He walks before the procession and clears the way. The procession was cancelled."}
      collider: {radius: 0.4}
      eyes: {range: 10, dark_range: 2.5, cone: 100}
      ears: {keenness: 0.7}
      movement: {speed: 3, turn_rate: 160}
      footsteps: {loudness: 11}
      health: {max: 34}
      attack: {move: make_way, damage: 12, type: blunt, reach: 2.2, arc: 70, force: 2.5}
      flinch: {poise: 30}
      plated:
      resistance: {against: {poison: 1, fire: -0.5}}
      loot: {table: beadle}
      wander: {pace: 0.35, idle: look_about}
      faction: {side: the_dead}
      awareness: {notices: 0.9, loses: 4, forgets: 15}
      mood: {suspicious: high_doubt_sign, alert: high_alarm_sign, searching: high_hunt_sign}
      ai: {keys: {wind_up: "", rest: 1.3}}

  # Deaf, and all but blind in the dark. A light wakes one, and one wakes the shelf.
  flying_book:
    extends: prowler
    without: [footsteps, dodge, patrol, mood]
    systems:
      body: {model: flying_book}
      description: {title: Overdue book, text: "It has not been opened for ninety years, and has decided to see to that itself."}
      collider: {radius: 0.25}
      eyes: {range: 9, dark_range: 0.8, cone: 360}
      ears: {keenness: 0.3}
      movement: {speed: 5, acceleration: 22}
      health: {max: 2}
      attack: {move: snap_shut, damage: 2, type: slash, reach: 1, arc: 90}
      knockback: {give: 2}
      tinder: {sparks: [fire], effect: burning}
      resistance: {against: {poison: 1, fire: -1}}
      bane: {effect: wet}
      lurking: {sees: 4.5, model: roosting_book, title: Book}
      loot: {table: flying_book}
      faction: {side: fittings}
      awareness: {notices: 0.7, loses: 1, forgets: 3}
      ai: {tree: flying_book, every: 0.1, keys: {loudness: 16, rest: 0.8}}

  # Harmless to the quiet.
  librarian:
    extends: prowler
    without: [dodge, footsteps, unwary]
    systems:
      body: {model: librarian}
      description: {title: The Librarian, text: "She gave up her eyes, which were only a distraction from listening."}
      collider: {radius: 0.4}
      eyes: {range: 9, dark_range: 9, cone: 360}
      movement: {speed: 5}
      health: {max: 30}
      attack: {move: date_stamp, damage: 6, type: blunt, reach: 1.7, arc: 90, force: 0.8, effect: chilled}
      flinch: {poise: 12}
      resistance: {against: {poison: 1, frost: 1, fire: -0.5}}
      shushing: {warning: librarian.warns, fury: librarian.fury}
      fixture:
      speaker: {node: Librarian}
      loot: {table: librarian}
      wander: {pace: 0.15}
      faction: {side: hermits}
      awareness: {forgets: 4}
      mood: {suspicious: high_doubt_sign, alert: high_alarm_sign, searching: high_hunt_sign}
      ai: {keys: {wind_up: "", rest: 1.1}}

  # It passes for a chest, but for breathing, until someone comes within a lid's length.
  mimic:
    extends: prowler
    without: [dodge, patrol, mood, ears]
    systems:
      body: {model: mimic}
      description: {title: The college chest, text: "It takes deposits."}
      collider: {radius: 0.4}
      eyes: {range: 8, dark_range: 5, cone: 360, height: 0.7}
      movement: {speed: 3.2}
      health: {max: 20}
      attack: {move: foreclose, damage: 6, type: pierce, reach: 1.5, arc: 100, force: 0.5}
      flinch: {poise: 10}
      knockback: {give: 0.3}
      resistance: {against: {poison: 1, fire: -0.75}}
      immunity: {to: [poisoned, bleeding]}
      lurking: {sees: 2, model: sleeping_mimic, title: Strongbox}
      loot: {table: mimic}
      faction: {side: fittings}
      awareness: {notices: 0.1, forgets: 3}
      ai: {keys: {wind_up: "", rest: 0.9}}

  placated_effect: {systems: {guise: {side: hermits, is_heartfelt: true}}}

effects:
  # For a conversation to give whoever has been talked round.
  placated: {title: Placated, description: It has no quarrel with anyone., color: "#a8c8a0", grants: placated_effect}

moves:
  challenge: {duration: 4, unskippable: 3.8, clip: aim}
  make_way: {duration: 1.8, unskippable: 1.65, strike: 0.9, distance: 0.5, fallback: smash}
  snap_shut: {duration: 0.7, unskippable: 0.55, strike: 0.42, distance: 0.9, fallback: swing}
  shush: {duration: 1.4, unskippable: 1.2}
  date_stamp: {duration: 1, unskippable: 0.85, strike: 0.58, distance: 1, fallback: smash}
  foreclose: {duration: 1, unskippable: 0.85, strike: 0.55, distance: 1.1, fallback: swing}

trees:
  porter:
    extends: hunter
    keys: {intruder: entity}
    branches:
      challenge:
        instead_of: call
        node:
          cooldown: 60
          do:
            sequence:
              - invert: {is_wounded: {below: 0.99}}
              - ask: {query: awareness, into: {foe: $intruder}}
              - raise: {event: tell, to: $intruder, with: {text: porter.challenge, tone: warning}}
              - gesture: {move: challenge}

  flying_book:
    extends: hunter
    branches:
      swarm:
        instead_of: melee
        node:
          sequence:
            - chase: {within: 3}
            - {id: wheel, circle: {radius: 2.2, seconds: 1.8, spread: 0.8, pace: 0.8}}
            - chase: {}
            - strike

texts:
  porter.challenge: "The porter cocks his pistol. \"Members of the college only.\""
  librarian.warns: "\"Sssh.\" The Librarian will not ask twice. Hold {sneak} to go quietly."
  librarian.fury: "The Librarian has asked once."
