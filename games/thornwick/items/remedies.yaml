# What is drunk, eaten or bound on. Each is made for no slot, so it goes into the pockets.
presets:
  remedy:
    abstract: true
    extends: item
    systems:
      item: {weight: 0.3, stack: 5}
      consumable:

  healing_potion:
    extends: remedy
    systems:
      item:
        title: Matron's red cordial
        description: The infirmary gave it for everything from chilblains to duelling. It mends a good deal.
      restorative: {gauges: {health: 12}}
      body: {model: red_cordial}
  stamina_potion:
    extends: remedy
    systems:
      item:
        title: Oarsman's bitters
        description: Banned by the Boat Club after the year that the first eight could not be made to stop.
      restorative: {gauges: {stamina: 100}}
      body: {model: oarsmans_bitters}
  sanity_potion:
    extends: remedy
    systems:
      item:
        title: Valerian drops
        description: Whatever you saw, it was very probably an owl.
      restorative: {gauges: {sanity: 40}}
      body: {model: valerian_drops}
  bandage:
    extends: remedy
    systems:
      item:
        title: Linen bandage
        description: Torn from a surplice, and nearly clean.
        weight: 0.1
        stack: 10
      restorative: {gauges: {health: 5}}
      body: {model: bandage}
  seed_cake:
    extends: remedy
    systems:
      item:
        title: Seed cake
        description: Baked for Founder's Day. Nobody can say which one.
        weight: 0.4
      restorative: {gauges: {health: 3, stamina: 40}}
      body: {model: seed_cake}

models:
  red_cordial:
    shade: 0.2
    parts:
      belly: {shape: sphere, position: [0, 0.02, 0], size: [0.26, 0.26, 0.26], segments: 2, color: "#d02838", glow: 0.9}
      neck: {shape: cylinder, position: [0, 0.12, 0], size: [0.09, 0.13, 0.09], color: "#b8c8cc"}
      cork: {shape: cylinder, position: [0, 0.24, 0], size: [0.11, 0.06, 0.11], color: "#b08850"}
  oarsmans_bitters:
    extends: red_cordial
    parts:
      belly: {shape: cylinder, position: [0, -0.12, 0], size: [0.18, 0.27, 0.18], segments: 1, color: "#58b838"}
      label: {shape: cylinder, position: [0, -0.04, 0], size: [0.19, 0.1, 0.19], color: "#e8dcb8"}
  valerian_drops:
    extends: red_cordial
    parts:
      belly: {shape: cone, position: [0, -0.1, 0], size: [0.27, 0.32, 0.27], segments: 1, color: "#7868e8"}
      cork: {shape: gem, position: [0, 0.28, 0], size: [0.11, 0.12, 0.11], color: "#d8d8f0"}
  bandage:
    shade: 0.2
    parts:
      roll: {shape: cylinder, position: [0, 0, -0.1], turn: [90, 0, 0], size: [0.18, 0.2, 0.18], sides: 8, color: "#ece4d0", glow: 0.15}
      tail: {shape: box, position: [0.14, -0.09, 0], size: [0.28, 0.015, 0.19], color: "#d8d0bc", glow: 0.15}
      hem: {shape: cylinder, position: [0, 0, -0.02], turn: [90, 0, 0], size: [0.19, 0.04, 0.19], sides: 8, color: "#b03030"}
  seed_cake:
    shade: 0.22
    parts:
      cake: {shape: cylinder, position: [0, -0.06, 0], size: [0.32, 0.12, 0.32], sides: 9, taper: 0.9, color: "#9a6430", tip_color: "#e0b060"}
      seeds: {shape: gem, position: [0, 0.065, 0], size: [0.045, 0.02, 0.025], sides: 4, color: "#3a2414", copies: {pattern: scatter, count: 7, radius: 0.11}}
