# Who and what is on each floor. A `chance` is for each room that fits, and a floor has some 20, 30 or 40 rooms.
populations:
  college:
    # Ghouls walk a room's `rounds`, and rats its `run`. In a room with no such route they wander.
    groups:
      # Floor 1 brings in each of the college's servants alone, among rats and scholars.
      rats: {presets: {rat_nest: 1}, rooms: [common, quiet, small, school], chance: 0.25, to_depth: 2, route: run}
      rats_at_table: {presets: {rat_nest: 1}, rooms: [refectory], route: run}
      fellows: {presets: {lone_scholar: 3, seminar: 1}, rooms: [school, quiet], chance: 0.5, to_depth: 2}
      latecomers: {presets: {lone_scholar: 2, seminar: 1, rat_nest: 1}, rooms: [corridor, common], chance: 0.3, to_depth: 2}
      porter: {presets: {lone_porter: 1}, nodes: [refectory], to_depth: 2}
      librarian: {presets: {lone_librarian: 1}, nodes: [library], to_depth: 2, route: rounds}
      overdue_books: {presets: {roost_of_books: 1}, rooms: [stacks, reading_room, archive], chance: 0.5}
      warden: {presets: {lone_ghoul: 1}, nodes: [wardens_wing], rooms: [study], route: rounds}
      mimics: {presets: {lone_mimic: 1}, rooms: [store, fellows_bedroom, archive, vault], chance: 0.35}

      # Floor 2 adds the beadle, and ghouls on their rounds.
      beadle: {presets: {lone_beadle: 1}, nodes: [chapel], from_depth: 2, route: rounds}
      prowlers: {presets: {lone_ghoul: 3, rat_nest: 1}, rooms: [corridor], chance: 0.16, from_depth: 2, route: rounds}
      scholars: {presets: {lone_ghoul: 1}, rooms: [school, cloister], chance: 0.2, from_depth: 2, route: rounds}

      # Floor 3 is the dead's own, and some of the forest has found its way down. The Chancellor is in stairs.yaml.
      sleepers: {presets: {lone_ghoul: 3, lone_scholar: 2}, rooms: [tomb, quiet], chance: 0.3, from_depth: 3, route: rounds}
      readers: {presets: {seminar: 1}, nodes: [library], from_depth: 3, route: rounds}
      strays: {presets: {crypt_candle: 2, crypt_moth: 1, crypt_dog: 1}, rooms: [tomb, cloister], chance: 0.25, from_depth: 3}
      keepers: {presets: {ghoul_pack: 1}, rooms: [mausoleum], from_depth: 3}

      # What lies about to be found. A floor has some three minutes of oil, and 10, 10 or 40 points of healing.
      first_aid: {presets: {bandage: 6, seed_cake: 3, healing_potion: 1}, rooms: [hall, lodging, store, library, cloister], chance: 0.22}
      lamp_oil: {presets: {oil_flask: 1}, nodes: [library], chance: 0.6}
      provisions:
        presets: {oil_flask: 3, stamina_potion: 1, sanity_potion: 2, water_flask: 2}
        rooms: [hall, lodging, store, cloister]
        chance: 0.3
      last_rites: {presets: {healing_potion: 1}, rooms: [chapel], from_depth: 3}
      preparations:
        presets:
          {healing_potion: 2, embalming_fluid: 2, haste_potion: 2, regeneration_potion: 2, night_vision_potion: 2,
           invisibility_potion: 2, light_spell: 1, bloodthirst_potion: 1}
        rooms: [laboratory, embalming_room, shrine]
        chance: 0.5
      burglars_tools: {presets: {lockpicks: 1}, rooms: [lodging, common_room, laboratory], chance: 0.1}
      lost_property:
        presets:
          {old_shilling: 6, lead_balls: 2.5, cartridges: 1.5, cobblestone: 4, stopped_watch: 1, satchel: 1, sack: 0.5,
           nurses_satchel: 0.3, lantern: 0.5, bursars_spectacles: 1}
        rooms: [corridor, common, quiet, small]
        chance: 0.16
      cast_offs:
        presets:
          {mortarboard: 3, gown: 3, muffler: 2, greatcoat: 2, cloak: 2, kid_gloves: 1, riding_boots: 1, hobnail_boots: 1,
           plague_mask: 1, felt_overshoes: 4}
        rooms: [lodging, lecture_theatre, common_room, cloister]
        chance: 0.3
      old_armor: {presets: {kettle_helm: 2, gorget: 2, gauntlets: 2, sabatons: 1, cuirass: 1}, rooms: [museum, tomb], chance: 0.3}
      trophies:
        presets:
          {bodkin: 2, poker: 2, sabre: 3, boar_spear: 2, bell_clapper: 1, buckler: 2, flintlock: 2, carbine: 1, blunderbuss: 1,
           founders_bust: 1, anatomy_skull: 1}
        rooms: [museum, common_room, refectory, fellows_bedroom, chapel]
        chance: 0.35
      apparatus:
        presets:
          {iron_barrel: 1, rifled_barrel: 2, bell_barrel: 2, hushed_barrel: 1, hair_trigger: 2, set_trigger: 2, triple_trigger: 1,
           revolving_magazine: 2, breech_magazine: 2, ring_sight: 2, spyglass_sight: 1, walnut_stock: 1, wire_stock: 2,
           flintlock_frame: 1, carbine_frame: 0.5, repeater_frame: 0.5}
        rooms: [school, study]
        chance: 0.2
      grave_goods:
        presets:
          {old_shilling: 4, anatomy_skull: 2, mourning_locket: 2, mourning_ring: 1, coffin_lid: 2, scythe: 1, bone_stock: 1,
           hagstone_sight: 1, plunder_sack: 1, moth_charm: 1, sextons_bell: 1}
        rooms: [tomb, mausoleum]
        chance: 0.35
      wardens_own: {presets: {dragon_barrel: 1, clockwork_trigger: 1, drum_magazine: 1, repeater: 1}, nodes: [wardens_wing], rooms: [study]}
      treasure:
        {presets: {fire_repeater: 1, long_carbine: 1, reliquary_magazine: 2, cartridges: 2, healing_potion: 2}, rooms: [vault], count: [3, 4]}
