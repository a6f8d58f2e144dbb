# What the dead and the broken leave. What lies about in the college is in halls/population.yaml.
loot_tables:
  remedies:
    picks: 1
    entries:
      - {preset: bandage, weight: 5}
      - {preset: seed_cake, weight: 3}
      - {preset: healing_potion, weight: 2}
      - {preset: stamina_potion}
      - {preset: sanity_potion, weight: 2}

  rare_draughts:
    picks: 1
    entries:
      - {preset: haste_potion}
      - {preset: regeneration_potion}
      - {preset: night_vision_potion}
      - {preset: invisibility_potion, weight: 0.5}
      - {preset: bloodthirst_potion, weight: 0.5}

  stores:
    picks: 1
    entries:
      - {preset: oil_flask, weight: 3}
      - {preset: lead_balls, weight: 1.5}
      - {preset: cartridges}
      - {preset: water_flask}
      - {table: remedies, weight: 5}

  arms:
    picks: 1
    entries:
      - {preset: bodkin, weight: 3}
      - {preset: sabre, weight: 2}
      - {preset: felling_axe, weight: 2}
      - {preset: boar_spear, weight: 2}
      - {preset: buckler, weight: 2}
      - {preset: poker}
      - {preset: bell_clapper, weight: 0.5}

  gun_fittings:
    picks: 1
    entries:
      - {preset: rifled_barrel}
      - {preset: bell_barrel}
      - {preset: hair_trigger}
      - {preset: revolving_magazine}
      - {preset: ring_sight}
      - {preset: walnut_stock}

  grave_goods:
    picks: 1
    entries:
      - {preset: old_shilling, weight: 5}
      - {preset: anatomy_skull, weight: 2}
      - {preset: coffin_lid, weight: 2}
      - {preset: embalming_fluid}
      - {preset: mourning_locket}
      - {preset: mourning_ring}
      - {preset: scythe}

  # What is left of the last person whom it met.
  wolf:
    entries:
      - {preset: old_shilling, chance: 0.15}
      - {preset: lead_balls, chance: 0.04}
      - {preset: stopped_watch, chance: 0.04}

  rat:
    picks: 1
    entries:
      - {weight: 22}
      - {preset: seed_cake}
      - {preset: old_shilling}

  ghoul:
    entries:
      - {table: grave_goods, chance: 0.25}
      - {table: rare_draughts, chance: 0.06}

  scholar:
    entries:
      - {preset: sanity_potion, chance: 0.1}
      - {preset: old_shilling, chance: 0.25}

  # Those that need not be fought pay for the trouble.
  tallow_moth:
    entries:
      - {preset: oil_flask, chance: 0.6}
      - {preset: moth_charm, chance: 0.25}
  antlered_man:
    picks: 1
    entries: [{preset: briar_hat}, {preset: regeneration_potion, weight: 2}, {preset: hagstone_sight}]
  corpse_candle:
    picks: 1
    entries: [{preset: sanity_potion, weight: 2}, {preset: light_spell}, {weight: 2}]
  black_dog:
    picks: 1
    entries: [{preset: sextons_bell, weight: 2}, {preset: mourning_ring}, {preset: night_vision_potion}]
  beadle:
    entries:
      - {preset: bandage}
      - {table: arms, chance: 0.3}
  flying_book:
    entries: [{preset: light_spell, chance: 0.04}]
  librarian:
    entries: [{preset: hushed_barrel}, {preset: felt_overshoes}]
  mimic:
    entries:
      - {preset: old_shilling, up_to: 3}
      - {table: rare_draughts}
      - {table: stores}

  crate:
    entries:
      - {table: stores}
      - {table: arms, chance: 0.1}
      - {table: gun_fittings, chance: 0.08}
      - {table: rare_draughts, chance: 0.04}
