# Guns as they are found, with parts already fitted.
presets:
  flintlock:
    extends: flintlock_frame
    systems:
      belongings: {items: [{preset: iron_barrel}]}

  carbine:
    extends: carbine_frame
    systems:
      belongings: {items: [{preset: iron_barrel}, {preset: walnut_stock}, {preset: ring_sight}]}

  repeater:
    extends: repeater_frame
    systems:
      belongings: {items: [{preset: iron_barrel}, {preset: hair_trigger}]}

  blunderbuss:
    extends: flintlock_frame
    systems:
      item: {title: Coachman's pistol, description: "It has been through the bottom of a coach, from the inside."}
      belongings: {items: [{preset: bell_barrel}, {preset: breech_magazine}, {preset: bone_stock}]}

  long_carbine:
    extends: carbine_frame
    systems:
      item: {title: Astronomer's carbine, description: "Taken to the roof every clear night for a year, and fired once."}
      belongings:
        items: [{preset: rifled_barrel}, {preset: set_trigger}, {preset: reliquary_magazine},
                {preset: spyglass_sight}, {preset: walnut_stock}]

  fire_repeater:
    extends: repeater_frame
    systems:
      item: {title: The Bursar's objection, description: "Raised at one meeting of the Senate. There were no others."}
      belongings:
        items: [{preset: dragon_barrel}, {preset: clockwork_trigger}, {preset: drum_magazine},
                {preset: hagstone_sight}, {preset: wire_stock}]
