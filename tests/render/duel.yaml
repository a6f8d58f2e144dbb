# A finished creature, for which only `body` is left to give. The model `blade` comes from elsewhere.
presets:
  sword:
    extends: item
    systems:
      item: {title: Sword, slots: [right_hand]}
      weapon: {damage: 6, force: 0.3}
      body: {model: blade}
  duelist:
    systems:
      place:
      collider:
      movement:
      animation:
      dodge:
      attack:
      flinch:
      knockback:
      hands:
      health: {max: 20}
      belongings: {items: [{preset: sword}]}
