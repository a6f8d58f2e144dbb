# A door stands in the middle of a 2 m opening, and faces through it. docs/doors.md describes the systems.
presets:
  wooden_door:
    abstract: true
    extends: scenery
    systems:
      obstacle: {shape: box, size: [0.3, 2]}
      fixture:
      door:
      health: {max: 20}
      breakable: {least_blow: 6} # A ghoul's blows tell, but not a wolf's or a bare fist's.
      resistance: {against: {poison: 1, frost: 1, fire: -0.75}}
      conditions:
      immunity: {to: [poisoned, bleeding, afraid, chilled]}
      remains: {preset: door_wreck}

  double_door:
    extends: wooden_door
    systems:
      body: {model: double_door}
      description: {title: Oak doors, text: "Three centuries of late students have shouldered them smooth."}

  plank_door:
    extends: wooden_door
    systems:
      body: {model: plank_door}
      description: {title: Plank door, text: "It creaks on one note, like a Fellow clearing his throat."}
      door: {swing: 0.55, loudness: 9, muffling: 0.45}
      health: {max: 14}

  locked_door:
    extends: wooden_door
    systems:
      body: {model: locked_door}
      description: {title: Iron-bound doors, text: "The bands were added later, and from this side."}
      door: {swing: 0.6, loudness: 10, muffling: 0.8}
      lock:
      engraving:
        titles:
          - {lock: schools, title: Library doors}
          - {lock: undercroft, title: Chapel doors}
          - {lock: vault, title: Vault doors}
      health: {max: 90}
      breakable: {least_blow: 12}

  door_wreck: {extends: scenery, systems: {body: {model: door_wreck}}}

  lockpicks:
    extends: item
    systems:
      item:
        title: Lockpicks
        description: A roll of bent hatpins, confiscated every term. They want five quiet seconds and a steady hand.
        weight: 0.1
      lockpick:
      body: {model: lockpicks}
