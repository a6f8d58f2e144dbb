loot_tables:
  remedies:
    picks: 1
    entries:
      - {preset: bandage, weight: 4}
      - {preset: seed_cake, weight: 3}
      - {preset: healing_potion, weight: 3}
      - {preset: stamina_potion, weight: 2}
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
      - {preset: oil_flask, weight: 4}
      - {preset: lead_balls, weight: 3}
      - {preset: cartridges, weight: 2}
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
      - {preset: old_shilling, weight: 5, count: 2, up_to: 4}
      - {preset: anatomy_skull, weight: 2}
      - {preset: coffin_lid, weight: 2}
      - {preset: embalming_fluid}
      - {preset: mourning_locket}
      - {preset: mourning_ring}
      - {preset: scythe}

  # What is left of the last person whom it met.
  wolf:
    entries:
      - {preset: old_shilling, chance: 0.3, up_to: 2}
      - {preset: lead_balls, chance: 0.15}
      - {preset: stopped_watch, chance: 0.06}
      - {preset: mourning_ring, chance: 0.02}

  rat:
    picks: 1
    entries:
      - {weight: 7}
      - {preset: seed_cake, weight: 2}
      - {preset: old_shilling}

  ghoul:
    entries:
      - {table: grave_goods, chance: 0.6}
      - {table: rare_draughts, chance: 0.12}

  scholar:
    entries:
      - {preset: sanity_potion, chance: 0.3}
      - {preset: old_shilling, chance: 0.4}

  crate:
    entries:
      - {table: stores, up_to: 2}
      - {table: arms, chance: 0.2}
      - {table: gun_fittings, chance: 0.12}
      - {table: rare_draughts, chance: 0.08}
