x-small: &small {radius: 0.3}

factions:
  wardens: {}
  crabs: {hunts: [wardens], fears: [herons]}
  herons: {helps: [wardens]}

moves:
  pinch: {extends: swing, duration: {times: 1.5}}

trees:
  stand_watch:
    keys:
      blow: vec2
      seen: {number: 0}
    root:
      reactive_selector:
        - id: duck
          sequence:
            - received: {event: damage, into: {direction: $blow}}
            - ask: {query: vitals, expect: {health: {below: 5}}}
            - raise: {event: dodge, with: {direction: $blow}}
            - wait: 1
        - id: count
          sequence:
            - tally_up: {total: $seen, step: 2}
            - go_to: {position: [-5, 4], pace: 0.5}
            - pause: {seconds: 0.5, spread: 0.5}

characters:
  wardens:
    names: {patterns: {"{given} of the Marsh": 1}, parts: {given: [Avis, Col]}}
    backgrounds:
      eeler: {story: Set traps before the sea came in., kit: [samphire]}
    builds: {lean: {stretch: [-0.05, 0.02]}}
    skin: ["#c89870"]
    palettes: {mud: {bold: ["#506040"], plain: ["#807060"], trim: ["#d0c090"]}}
    traits:
      gift: {from: {hardy: }}
    outfit:
      chest: {from: {oilskin: {plain: true}}}
    kit:
      tool: {slot: right_hand, from: {boathook: }}

presets:
  creature:
    abstract: true
    systems:
      place:
      body: {model: post}
      collider:
      movement:
      animation:
      dodge:
      attack:
      health: {max: 20}
      flinch:
      evasion:
      knockback:
      remains:
      ears:
      eyes:
      footsteps:
      clatter:
      conditions:
      wading:
  nimble:
    abstract: true
    systems:
      acrobatic:
  warden:
    extends: [creature, nimble]
    systems:
      player_controls:
      character: {table: wardens}
      faction: {side: wardens}
      health: {max: {times: 4, plus: 10}}
      combo:
      guard:
      block:
      parry:
      stamina:
      sanity:
      gait:
      hands:
      outfit:
      pockets:
      encumbrance:
      operator:
      light: {color: "#ffb45e", radius: 6}
      belongings: {items: [{preset: flare_gun}, {preset: samphire, count: 2}]}
      diary:
  crab:
    extends: creature
    without: [dodge]
    systems:
      description: {title: Shore crab, text: It was here first.}
      collider: *small
      movement: {speed: 3}
      attack: {move: pinch, damage: 2, type: brine, effect: soaked}
      armor: {soak: 1}
      resistance: {against: {brine: 1}}
      health: {max: 12}
      loot: {table: flotsam}
      agent:
      patrol:
      wander: {pace: 0.3}
      faction: {side: crabs}
      grudge:
      awareness:
      ai: {tree: hunter, every: 0.05}
  heron:
    extends: creature
    systems:
      agent:
      faction: {side: herons}
      ai: {tree: stand_watch, every: 0.1}
  ferryman:
    extends: creature
    systems:
      description: {title: The ferryman}
      fixture:
      sensor: {range: 4}
      speaker: {node: Ferryman, greeting: Ferryman}
  crab_hole:
    systems:
      place:
      spawner: {preset: crab, count: 2, radius: 1}
