# Each part gives something and takes something. The gun knows none of them.
presets:
  # Barrels.
  iron_barrel:
    extends: item
    systems:
      item: {title: Iron barrel, slots: [barrel], weight: 0.5,
             description: "A plain tube with no opinions. The ball goes roughly where you meant it to."}
      body: {model: iron_barrel}
      gun_part: {scale: {spread: 0.45, range: 1.3, reload: 1.1}}
      flash: {model: short_flash}

  rifled_barrel:
    extends: item
    systems:
      item: {title: Rifled barrel, slots: [barrel], weight: 1.2,
             description: "Strikes hard and true from far off, but every round must be coaxed down it."}
      body: {model: rifled_barrel}
      gun_part: {scale: {spread: 0.12, range: 1.8, speed: 1.5, damage: 1.2, rate: 0.75, reload: 1.4}}
      flash: {model: long_flash}

  bell_barrel:
    extends: item
    systems:
      item: {title: Blunderbuss bell, slots: [barrel], weight: 1,
             description: "Shares one charge among everybody in the doorway. They will hear it in the next parish."}
      body: {model: bell_barrel}
      gun_part:
        add: {pellets: 5, spread: 12, recoil: 0.3}
        scale: {damage: 0.35, force: 0.4, range: 0.6, rate: 0.7, noise: 1.6}
      flash: {model: wide_flash, radius: 10}

  hushed_barrel:
    extends: item
    systems:
      item: {title: Librarian's barrel, slots: [barrel], weight: 0.7,
             description: "Wound in felt until a shot is no more than a cough. The ball leaves somewhat apologetically."}
      body: {model: hushed_barrel}
      gun_part: {scale: {noise: 0.15, spread: 0.55, damage: 0.8, speed: 0.7}}

  dragon_barrel:
    extends: item
    systems:
      item: {title: Dragon's throat, slots: [barrel], weight: 1.1,
             description: "A gargoyle's spout that spits slow cinders. They do little, and then they do a great deal."}
      body: {model: dragon_barrel}
      gun_part:
        scale: {damage: 0.5, spread: 0.7, range: 0.8, speed: 0.45}
        type: fire
        effect: burning
        projectile: cinder
        rank: 1                       # Whatever the magazine feeds it comes out alight.
      flash: {model: short_flash, color: "#ff8a3c"}

  # Triggers.
  hair_trigger:
    extends: item
    systems:
      item: {title: Hair trigger, slots: [trigger], weight: 0.1,
             description: "Goes off at a touch, often before you have finished aiming."}
      body: {model: hair_trigger}
      gun_part: {scale: {rate: 1.7, spread: 1.35}}

  set_trigger:
    extends: item
    systems:
      item: {title: Duellist's trigger, slots: [trigger], weight: 0.15,
             description: "One blade to set it and one to fire. It will not be hurried, and it rarely needs to be."}
      body: {model: set_trigger}
      gun_part: {scale: {spread: 0.5, damage: 1.2, rate: 0.6}}

  triple_trigger:
    extends: item
    systems:
      item: {title: Three sisters, slots: [trigger], weight: 0.3,
             description: "Three hammers that will not be parted: every pull is three shots, needed or not."}
      body: {model: triple_trigger}
      gun_part: {add: {burst: 2, spread: 3}, scale: {rate: 1.5, damage: 0.85}}

  clockwork_trigger:
    extends: item
    systems:
      item: {title: Clockwork trigger, slots: [trigger], weight: 0.5,
             description: "The heart of a carriage clock. It fires light charges for as long as you hold on."}
      body: {model: clockwork_trigger}
      gun_part: {automatic: true, add: {spread: 6}, scale: {rate: 3, damage: 0.65, force: 0.5}}

  # Magazines.
  revolving_magazine:
    extends: item
    systems:
      item: {title: Revolving cylinder, slots: [magazine], weight: 0.5,
             description: "Four more chances, each to be thumbed in by hand."}
      body: {model: revolving_magazine}
      gun_part: {add: {capacity: 4}, scale: {reload: 1.5}}

  drum_magazine:
    extends: item
    systems:
      item: {title: Biscuit-tin drum, slots: [magazine], weight: 1.6,
             description: "Holds eighteen more and drags the muzzle about. Fill it somewhere quiet."}
      body: {model: drum_magazine}
      gun_part: {add: {capacity: 18, spread: 3}, scale: {reload: 2.4}}

  breech_magazine:
    extends: item
    systems:
      item: {title: Poacher's breech, slots: [magazine], weight: 0.3,
             description: "Snaps open and shut in a moment, and leaks a little of every charge."}
      body: {model: breech_magazine}
      gun_part: {scale: {reload: 0.4, damage: 0.9, noise: 1.2}}

  reliquary_magazine:
    extends: item
    systems:
      item: {title: Winter reliquary, slots: [magazine], weight: 0.8,
             description: "Rounds kept beside the saint's finger come out rimed with frost. So does the lock."}
      body: {model: reliquary_magazine}
      gun_part: {add: {capacity: 2}, scale: {rate: 0.75, damage: 0.85}, type: frost, effect: chilled,
                 projectile: hailstone}

  # Sights.
  ring_sight:
    extends: item
    systems:
      item: {title: Ring sight, slots: [sight], weight: 0.05,
             description: "A wedding ring on a pin. It takes a moment to look through, and repays it."}
      body: {model: ring_sight}
      gun_part: {scale: {spread: 0.7, rate: 0.95}}

  spyglass_sight:
    extends: item
    systems:
      item: {title: Astronomer's glass, slots: [sight], weight: 0.6,
             description: "Shows distant things very clearly, once you have found them. Some of them look back."}
      body: {model: spyglass_sight}
      gun_part: {scale: {spread: 0.35, range: 1.35, rate: 0.7}}

  hagstone_sight:
    extends: item
    systems:
      item: {title: Hagstone, slots: [sight], weight: 0.2,
             description: "Through the hole you see where a thing will bleed. You do not see very far."}
      body: {model: hagstone_sight}
      gun_part: {scale: {range: 0.65, damage: 1.1}, effect: bleeding, rank: -1}

  # Stocks.
  walnut_stock:
    extends: item
    systems:
      item: {title: Walnut stock, slots: [stock], weight: 1.1,
             description: "Soaks up the kick and steadies the hand, and is always in the way of the ramrod."}
      body: {model: walnut_stock}
      gun_part: {scale: {recoil: 0.25, spread: 0.7, reload: 1.2}}

  wire_stock:
    extends: item
    systems:
      item: {title: Umbrella stock, slots: [stock], weight: 0.25,
             description: "Three ribs and a handle, with loops for spare rounds. Handy, if a little springy."}
      body: {model: wire_stock}
      gun_part: {scale: {reload: 0.75, recoil: 0.7, spread: 1.15}}

  bone_stock:
    extends: item
    systems:
      item: {title: Thighbone stock, slots: [stock], weight: 0.9,
             description: "It came from something that is still angry, and it kicks at both ends."}
      body: {model: bone_stock}
      gun_part: {add: {recoil: 0.2}, scale: {damage: 1.25, force: 2, recoil: 1.5, noise: 1.3}}
