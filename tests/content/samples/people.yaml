presets:
  # The same every time, with nothing to wear or carry, and a light of its own.
  adventurer:
    extends: person
    systems:
      player_controls: {swap_range: 6}
      faction: {side: strangers}
      body: {model: adventurer}
      eyes: {range: 20, dark_range: 3.5}
      light: {color: "#ffb15c", radius: 10, intensity: 2.1, flicker: 0.2, offset: [0.42, 0.9, -0.38]}

  nimble:
    abstract: true
    systems:
      acrobatic:
      movement: {speed: {times: 1.1}}

  acrobat:
    extends: [adventurer, nimble]
    systems:
      body: {model: acrobat}
      health: {max: {times: 0.75}}

  # Who `game.yaml` starts a run with. Their light is a lantern, which can run dry.
  player:
    extends: [adventurer, candidate, newcomer]
    without: [light]
    systems:
      player_controls: {swap_range: 0}
      character: {table: adventurer, seeded_by: run}
      encumbrance:
      health: {max: 24}
      sanity: {recovery: 0.15, rebound: 20} # Rest does little. Valerian and firesides do more.

  hollow_scholar:
    extends: [prowler, person]
    without: [sanity]
    systems:
      character: {table: hollow_scholar}
      body: {model: hollow}
      collider: {radius: 0.4} # A ghoul's, so that they share a navmesh.
      movement: {speed: 4}
      health: {max: 18}
      attack: {damage: 5}
      flinch: {poise: 9}
      loot: {table: scholar}
      resistance: {against: {poison: 1, mind: 1, fire: -0.5}}
      wander: {pace: 0.25, idle: look_about}
      faction: {side: the_dead}
      awareness: {notices: 0.8} # It has to finish the sentence.
      ai: {keys: {loudness: 14, blocks: 0.4, rest: 0.8}}
  lone_scholar:
    systems:
      place:
      spawner: {preset: hollow_scholar, count: 1, radius: 0.5}
  seminar:
    extends: lone_scholar
    systems:
      spawner: {count: 3, radius: 1.8, chance: 0.8}

  woodlander:
    extends: [prowler, person]
    systems:
      character: {table: woodlander}
      body: {model: adventurer}
      collider: {radius: 0.45} # A wolf's, likewise.
      movement: {speed: 4}
      wander: {pace: 0.2, idle: look_about}
      faction: {side: woodlanders}
      ai: {keys: {loudness: 20, dodges: 0.3, blocks: 0.3, nerve: 0.3}}
  lone_woodlander:
    systems:
      place:
      spawner: {preset: woodlander, count: 1, radius: 0.5}
