# Thornwick College: two floors of books and dust, and the crypt that they were built to hide.
levels:
  halls:
    ambience: college_halls
    light: 0.04
    rooms:
      plan: college
      kit: library
      population: college
      floors: 3
      from_depth:
        3: {kit: crypt}
      stairs_up: stairs_up
      stairs_down: stairs_down
      goal: sealed_well
      door: double_door
      locked_door: locked_door
      key: iron_key
      passages:
        candles: {presets: [candelabra], count: [1, 2], by_walls: true, spacing: 7}

floor_plans:
  college:
    start: entrance
    exit: way_down
    nodes:
      # Every floor: the commons lead to the great library, and the way on from there is locked.
      entrance: {rooms: [arrival], canvas: [0, 0]}
      commons: {after: entrance, rooms: [corridor, common], length: [3, 3], canvas: [200, 0]}
      library: {after: commons, rooms: [great_library], canvas: [400, 0]}
      refectory: {type: branch, after: commons, rooms: [refectory], to_depth: 2, canvas: [200, 140]}
      wardens_wing:
        {type: branch, after: commons, rooms: [corridor, quiet], length: [2, 3], last: [study], canvas: [200, -140]}
      long_way_round: {type: loop, after: commons, to: library, rooms: [corridor, quiet], canvas: [400, 140]}
      schools: {after: library, key_in: wardens_wing, rooms: [corridor, school], length: [4, 4], canvas: [600, 0]}
      closets: {type: branch, after: schools, rooms: [small], count: [2, 3], canvas: [600, -140]}
      back_way: {type: loop, after: schools, rooms: [corridor], count: [0, 1], canvas: [600, 140]}

      # From the second floor: a chapel, and a second lock beyond it.
      cloisters:
        {after: schools, from_depth: 2, rooms: [corridor, cloister], length: [2, 2], canvas: [800, 0]}
      chapel: {after: cloisters, from_depth: 2, rooms: [chapel], canvas: [1000, 0]}
      muniments:
        type: branch
        after: cloisters
        from_depth: 2
        rooms: [corridor, quiet]
        length: [2, 3]
        last: [archive]
        canvas: [800, -140]
      undercroft:
        {after: chapel, from_depth: 2, key_in: muniments, rooms: [corridor, tomb], length: [3, 3], canvas: [1200, 0]}

      # The last floor: catacombs, and a vault that nobody has to open.
      catacombs: {after: undercroft, from_depth: 3, rooms: [corridor, tomb], length: [5, 5], canvas: [1400, 0]}
      ghouls_run:
        {type: loop, after: undercroft, to: catacombs, from_depth: 3, rooms: [corridor], canvas: [1300, 140]}
      founders_tomb:
        {type: branch, after: catacombs, from_depth: 3, rooms: [corridor], length: [2, 2], last: [mausoleum], canvas: [1400, -140]}
      niches: {type: branch, after: catacombs, from_depth: 3, rooms: [small], count: [2, 2], canvas: [1500, 140]}
      vault: {type: branch, after: undercroft, from_depth: 3, key_in: founders_tomb, rooms: [vault], canvas: [1200, -140]}

      way_down: {after: catacombs, rooms: [departure], canvas: [1600, 0]}

populations:
  college:
    # Ghouls walk a room's `rounds`, and rats its `run`. In a room with no such route they wander.
    groups:
      rats: {presets: {rat_nest: 1}, rooms: [common, quiet, small, school], chance: 0.35, to_depth: 2, route: run}
      rats_at_table: {presets: {rat_nest: 1}, rooms: [refectory], count: [1, 2], route: run}
      warden: {presets: {lone_ghoul: 1}, nodes: [wardens_wing], rooms: [study], route: rounds}
      readers: {presets: {lone_ghoul: 1}, nodes: [library], count: [1, 2], from_depth: 2, route: rounds}
      prowlers: {presets: {lone_ghoul: 3, rat_nest: 2}, rooms: [corridor], chance: 0.25, from_depth: 2, route: rounds}
      scholars:
        {presets: {lone_ghoul: 4, ghoul_pack: 1}, rooms: [school, cloister, archive], chance: 0.5, from_depth: 2, route: rounds}
      fellows: {presets: {lone_scholar: 3, seminar: 1}, rooms: [school, quiet], chance: 0.4, to_depth: 2}
      librarians: {presets: {seminar: 1}, nodes: [library], to_depth: 1, route: rounds}
      congregation: {presets: {ghoul_pack: 1}, nodes: [chapel], from_depth: 2, route: rounds}
      sleepers: {presets: {lone_ghoul: 2, ghoul_pack: 1}, rooms: [tomb, common, quiet], chance: 0.6, from_depth: 3, route: rounds}
      keepers: {presets: {ghoul_pack: 1}, rooms: [mausoleum], count: [1, 2], from_depth: 3}

      # What lies about to be found.
      provisions:
        presets: {bandage: 4, seed_cake: 3, oil_flask: 4, healing_potion: 2, stamina_potion: 1, sanity_potion: 2, water_flask: 1}
        rooms: [hall, lodging, store, library, cloister]
        chance: 0.6
        count: [1, 2]
      preparations:
        presets:
          {healing_potion: 4, embalming_fluid: 2, haste_potion: 2, regeneration_potion: 2, night_vision_potion: 2,
           invisibility_potion: 1, light_spell: 2, bloodthirst_potion: 1, oil_flask: 2}
        rooms: [laboratory, embalming_room, shrine]
        count: [1, 3]
      burglars_tools: {presets: {lockpicks: 1}, rooms: [lodging, common_room, laboratory], chance: 0.15}
      lost_property:
        presets:
          {old_shilling: 5, lead_balls: 4, cartridges: 3, cobblestone: 2, stopped_watch: 1, satchel: 1, nurses_satchel: 1,
           lantern: 1, bursars_spectacles: 1}
        rooms: [corridor, common, quiet, small]
        chance: 0.35
      cast_offs:
        presets:
          {mortarboard: 3, gown: 3, muffler: 2, greatcoat: 2, cloak: 2, kid_gloves: 1, riding_boots: 1, hobnail_boots: 1,
           plague_mask: 1, felt_overshoes: 2}
        rooms: [lodging, lecture_theatre, common_room, cloister]
        chance: 0.5
      old_armor: {presets: {kettle_helm: 2, gorget: 2, gauntlets: 2, sabatons: 1, cuirass: 1}, rooms: [museum, tomb], chance: 0.4}
      trophies:
        presets:
          {bodkin: 3, poker: 2, sabre: 3, boar_spear: 2, bell_clapper: 1, buckler: 2, flintlock: 2, blunderbuss: 1,
           founders_bust: 1, anatomy_skull: 1}
        rooms: [museum, common_room, refectory, fellows_bedroom, chapel]
        chance: 0.7
      apparatus:
        presets:
          {iron_barrel: 1, rifled_barrel: 2, bell_barrel: 2, hushed_barrel: 1, hair_trigger: 2, set_trigger: 2, triple_trigger: 1,
           revolving_magazine: 2, breech_magazine: 2, ring_sight: 2, spyglass_sight: 1, walnut_stock: 1, wire_stock: 2}
        rooms: [school, study]
        chance: 0.6
      grave_goods:
        presets:
          {old_shilling: 4, anatomy_skull: 2, mourning_locket: 2, mourning_ring: 1, coffin_lid: 2, scythe: 1, bone_stock: 1,
           hagstone_sight: 1, plunder_sack: 1}
        rooms: [tomb, mausoleum]
        chance: 0.6
      wardens_own: {presets: {dragon_barrel: 1, clockwork_trigger: 1, drum_magazine: 1, repeater: 1}, nodes: [wardens_wing], rooms: [study]}
      treasure:
        {presets: {fire_repeater: 1, long_carbine: 1, reliquary_magazine: 2, cartridges: 2, healing_potion: 2}, rooms: [vault], count: [3, 4]}
