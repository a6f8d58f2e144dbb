# Who comes to Thornwick. `cairn roll adventurer --seeds 1..10000` shows what these weights add up to.
characters:
  # Faces and figures, which all the living share.
  folk:
    abstract: true
    skin: ["#f0c8a8", "#e6b48e", "#d09a70", "#b07850", "#8a5a3c", "#6a442e"]
    hair: ["#2a2224", "#4a2e1c", "#7a4a24", "#b85a28", "#d8b868", "#c8c8cc"]
    builds:
      middling: {weight: 3}
      slight: {weight: 2, stretch: [-0.06, -0.05]}
      lanky: {weight: 1.5, stretch: [-0.06, 0.09]}
      stout: {weight: 1.5, stretch: [0.15, -0.05]}
    model: adventurer
    styles:
      cropped: {weight: 2}
      bald: {weight: 0.6, model: adventurer_bald}
      bearded: {weight: 1.5, model: adventurer_bearded}
      long_hair: {weight: 2, model: adventurer_long_haired}
      braids: {weight: 1.5, model: adventurer_braided}
      topknot: {weight: 2, model: adventurer_topknot, tags: [big_hair]}
      wild_hair: {weight: 2, model: adventurer_wild_haired, tags: [big_hair]}

  adventurer:
    extends: folk
    names:
      patterns:
        "{given} {family}": 8
        "{given} {place}{ending}": 3
        "{given} the {epithet}": 1.5
        "{given} of {place}{ending}": 1
      parts:
        given: [Alder, Ambrose, Averil, Bryony, Caddoc, Clemence, Corin, Darcy, Ellery, Emlyn, Evelyn, Fenn, Florian,
                Hollis, Isaude, Jocelyn, Jory, Kester, Linnet, Loveday, Marlin, Merrin, Morwen, Noll, Odile, Perrin,
                Quill, Robin, Rue, Sabin, Sidony, Tamsin, Tolly, Verity, Wren, Yarrow]
        family: [Applegarth, Blackadder, Catchpole, Crake, Dunnock, Fairweather, Gallowglass, Goodbody, Hemlock, Inchbald,
                 Larkspur, Lovibond, Mudge, Nettleship, Oakshott, Pennyfeather, Quennell, Rudge, Sallow, Scattergood,
                 Tarn, Thrupp, Umber, Vetch, Winterbourne, Yelland]
        place: [Ash, Bram, Cold, Crow, Elder, Grims, Hag, Marl, Raven, Sedge, Wither, Wolf]
        ending: [barrow, combe, ford, holt, mere, moor, stead, thorpe]
        epithet: [Belated, Elder, Ill-Advised, Less, Persistent, Twice-Buried, Unready, Untidy, Younger]

    backgrounds:
      poacher:
        story: A poacher, who followed a white hart over the boundary stone and has yet to find the stone again.
        tags: [rustic]
        needs: [keen_eyed]
        refuses: [steel, fine]
        favors: {rustic: 4, hood: 2, moss: 3, gun: 6}
      sent_down:
        story: A student, sent down for reading the wrong book, and come back to see how it ends.
        tags: [learned]
        refuses: [steel]
        favors: {gown: 12, mortarboard: 12, muffler: 5, bodkin: 4, poker: 5, frail: 2, slight: 2, lanky: 2}
      deserter:
        story: A deserter from a war whose name keeps changing. This seemed the one place where nobody would look.
        tags: [soldierly]
        needs: [steel]
        favors: {steel: 6, greatcoat: 3, tricorne: 4, sabre: 3, boar_spear: 5, gun: 2, brawny: 2}
      hedge_witch:
        story: A hedge witch, here to have a word with whatever has been souring the milk for nine parishes.
        tags: [uncanny]
        needs: [iron_willed]
        refuses: [steel, gun]
        favors: {pointed_hat: 12, antler_crown: 5, walking_skirt: 4, cloak: 2, poker: 4, scythe: 2, heather: 3}
      tumbler:
        story: A tumbler from a travelling fair, who woke to find that it had travelled.
        tags: [showy]
        needs: [acrobatic]
        refuses: [steel, robe, burly]
        favors: {showy: 8, ruff: 4, half_cape: 3, bodkin: 4}
      plague_doctor:
        story: A plague doctor, sent for by the college forty years ago. The letter has only just arrived.
        tags: [learned]
        needs: [plague_mask]
        favors: {greatcoat: 6, habit: 3, mantle: 3, hawking_gloves: 4, bodkin: 2}
      sexton:
        story: A sexton, who has buried the same Dean three times and means to be paid for each.
        tags: [rustic]
        favors: {stovepipe: 10, greatcoat: 3, winding_sheet: 5, scythe: 8, bell_clapper: 8, burly: 3}
      heir:
        story: The last of a good family, whose whole inheritance is a key, a debt and a map with one place on it.
        needs: [fine]
        refuses: [rustic]
        favors: {fine: 5, sabre: 6, gun: 2, frail: 2}
      pilgrim:
        story: A pilgrim bound for a holy well. It is not this one, but the signposts were very insistent.
        tags: [devout]
        refuses: [gun, fine]
        favors: {habit: 5, stole: 10, straw_hat: 5, hood: 2, pedlars_pack: 4, boar_spear: 3, iron_willed: 3}
      runaway:
        story: Sent through the wood with a basket for Grandmother, and in no mood to be stopped by a wolf.
        needs: [hood, cloak, madder]
        favors: {mantle: 6, felling_axe: 6, fleet: 3}

    # A build tells in play through the trait that it needs or refuses.
    builds:
      slight: {refuses: [brawny]}
      lanky: {refuses: [thick_skinned]}
      stout: {refuses: [fleet, frail]}
      burly: {stretch: [0.16, 0.07], needs: [brawny]}

    # The bold colors must stand out from grass, flagstones and shadow by one lantern.
    palettes:
      madder: {weight: 1.5, bold: ["#c04632", "#b83038"], plain: ["#54443c", "#44485c", "#d8d0bc"], trim: ["#e0c070"]}
      woad: {bold: ["#3c6cc8", "#4a84c8"], plain: ["#d0ccc0", "#384060", "#584438"], trim: ["#e8e0c8", "#e0b050"]}
      moss: {bold: ["#1c7c58", "#24684c"], plain: ["#6c3828", "#d8d0b8", "#443830"], trim: ["#f0e4c0", "#d84830"]}
      heather: {bold: ["#8c4cb8", "#a8489c"], plain: ["#585068", "#8c8498", "#44404c"], trim: ["#c8d0e0", "#d8c060"]}
      saffron: {bold: ["#e0a028", "#dc7828"], plain: ["#4c3428", "#344868", "#6c2c30"], trim: ["#a83030", "#f0e4c0"]}
      verdigris: {bold: ["#2c9c9c", "#38a890"], plain: ["#dcd0ac", "#3c4448", "#6c402c"], trim: ["#f0d060", "#e08858"]}
      mourning: {weight: 0.6, bold: ["#dcd8d0"], plain: ["#3c3844", "#50485c"], trim: ["#b83038"]}

    traits:
      gift:
        from:
          acrobatic: {weight: 0.6, refuses: [cuirass]}
          brawny: {refuses: [frail]}
          keen_eyed:
          iron_willed:
          thick_skinned: {refuses: [frail]}
          fleet:
      # Whoever has the flaw has a second gift to make up for it.
      flaw:
        bare: 0.8
        from:
          frail: {needs: [second_gift]}
      second_gift:
        bare: 0.9
        from:
          keen_eyed: {tags: [second_gift]}
          iron_willed: {tags: [second_gift]}
          fleet: {tags: [second_gift]}

    outfit:
      head:
        bare: 0.16
        from:
          hood: {weight: 1.5, needs: [mantle], refuses: [big_hair]}
          tricorne: {tags: [fine], refuses: [big_hair]}
          pointed_hat: {needs: [uncanny], refuses: [big_hair]}
          kettle_helm: {tags: [steel], refuses: [big_hair]}
          mortarboard: {needs: [learned], refuses: [big_hair]}
          plague_mask: {weight: 0.05, needs: [learned], refuses: [big_hair, bearded, braids]}
          stovepipe: {refuses: [big_hair]}
          trappers_cap: {weight: 0.6, tags: [rustic], refuses: [big_hair]}
          antler_crown: {weight: 0.3, tags: [rustic], refuses: [wild_hair]}
          straw_hat: {weight: 0.6, tags: [rustic], refuses: [big_hair]}
          fools_cap: {tags: [showy], needs: [motley], refuses: [big_hair]}
      neck:
        bare: 0.15
        from:
          mantle: {weight: 1.5, refuses: [wolf_pelt]}
          muffler: {refuses: [load]}
          ruff: {weight: 0.7, tags: [fine]}
          fur_collar: {weight: 0.7, refuses: [wolf_pelt]}
          gorget: {weight: 0.6, tags: [steel], refuses: [wolf_pelt]}
          stole: {weight: 0.25, needs: [robe]}
      chest:
        from:
          tunic: {weight: 2, plain: true}
          jerkin: {weight: 1.5, plain: true, tags: [rustic]}
          greatcoat: {weight: 1.5, refuses: [walking_skirt]}
          habit: {weight: 0.6, plain: true, tags: [robe], covers: [legs]}
          gown: {plain: true, tags: [robe], needs: [learned], covers: [legs], refuses: [load]}
          cuirass: {weight: 0.5, tags: [steel], refuses: [frail]}
          motley: {tags: [showy], needs: [tumbler]}
          leather_apron: {weight: 0.5, plain: true, tags: [rustic]}
      back:
        bare: 0.12
        from:
          cloak: {weight: 4}
          half_cape: {weight: 1.5, tags: [fine]}
          winding_sheet: {weight: 0.4}
          wolf_pelt: {weight: 0.5, tags: [rustic]}
          pedlars_pack: {tags: [load]}
      gloves:
        bare: 0.45
        from:
          mittens: {refuses: [steel]}
          hawking_gloves: {weight: 2}
          gauntlets: {weight: 0.3, tags: [steel], needs: [cuirass]}
          kid_gloves: {tags: [fine]}
      legs:
        from:
          trousers: {weight: 3, plain: true}
          breeches: {plain: true, tags: [fine]}
          pantaloons: {weight: 0.6, tags: [showy]}
          walking_skirt: {weight: 1.5, plain: true}
      feet:
        from:
          clogs: {weight: 0.6, tags: [rustic]}
          hobnail_boots: {weight: 3}
          riding_boots: {weight: 1.5, tags: [fine]}
          sabatons: {weight: 0.3, tags: [steel], needs: [cuirass]}
          curled_slippers: {weight: 0.3, tags: [showy], refuses: [steel]}

    kit:
      light:
        slot: left_hand
        from: {lantern: }
      weapon:
        slot: right_hand
        from:
          sabre: {weight: 2}
          bodkin:
          felling_axe:
          boar_spear:
          scythe: {weight: 0.5}
          poker: {weight: 0.5}
          bell_clapper: {weight: 0.5, needs: [brawny]}
          flintlock: {weight: 0.6, tags: [gun], needs: [lead_balls]}
      shot:
        bare: 1
        from: {lead_balls: }
      oil:
        from: {oil_flask: }
