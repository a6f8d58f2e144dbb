# Who was in Thornwick already.
characters:
  hollow_scholar:
    names:
      patterns: {"{rank} {family}": 4, "The late {rank} {family}": 1}
      parts:
        rank: [Bursar, Dean, Doctor, Lector, Precentor, Proctor, Professor, Sub-Librarian]
        family: [Ashgrove, Bellwether, Crabbe, Dray, Fell, Grimaldus, Mortlake, Orrery, Pounce, Sarn, Vellacott, Wormald]
    backgrounds:
      reader: {story: "Began a footnote in the year of the comet, and is very nearly at the end of it."}
      examiner: {story: "Still waits for the last candidate to put down his pen.", favors: {mortarboard: 3, ruff: 3}}
      chaplain: {story: "Says grace in an empty hall, and something gives the responses.", needs: [stole]}
    skin: ["#a8b8b0", "#98a4b4", "#b8b8a4"]
    hair: ["#d0d4d8", "#8c9498"]
    builds:
      gaunt: {weight: 3, stretch: [-0.12, 0.1], vary: 0.04}
      shrunken: {stretch: [-0.06, -0.1]}
    palettes:
      divinity: {bold: ["#4c4460"], plain: ["#443c58", "#383444"], trim: ["#9c7cc0"]}
      physic: {bold: ["#40504c"], plain: ["#344844", "#303c3c"], trim: ["#68b8a0"]}
      law: {bold: ["#544448"], plain: ["#50343c", "#3c3438"], trim: ["#b85858"]}
    traits:
      nature:
        bare: 0.5
        from: {frail: , iron_willed: }
    outfit:
      head: {bare: 0.25, from: {mortarboard: {weight: 5}, hood: , stovepipe: {weight: 0.5}}}
      neck: {bare: 0.5, from: {ruff: , muffler: , stole: {weight: 0.3}}}
      chest: {from: {gown: {weight: 4, plain: true}, habit: {plain: true}}}
      back: {bare: 0.75, from: {winding_sheet: }}
    kit:
      weapon: {slot: right_hand, bare: 0.6, from: {bodkin: }}

  woodlander:
    extends: folk
    names:
      patterns: {"{byname} {given}": 1}
      parts:
        byname: [Black, Deaf, Long, Mossy, Old, Quiet, Smoky]
        given: [Abel, Dob, Gammer, Hob, Issy, Jenkin, Madge, Nan, Wat]
    backgrounds:
      charcoal_burner:
        story: A charcoal burner, who has not slept a night through in thirty years and knows what walks in them.
        needs: [leather_apron]
        favors: {faggot_bundle: 6, felling_axe: 6}
      hermit:
        story: A hermit, who came here to get away from people. It has worked almost too well.
        needs: [habit]
        favors: {antler_crown: 5, winding_sheet: 3, bearded: 3, wild_hair: 3}
      trapper:
        story: A trapper, who lately finds the snares sprung, reset, and moved a little nearer to the door.
        needs: [trappers_cap]
        favors: {wolf_pelt: 8, jerkin: 4, boar_spear: 5}
    palettes:
      peat: {bold: ["#8c6c3c", "#6c7c44"], plain: ["#6c5c48", "#84785c", "#545048"], trim: ["#a89868"]}
    traits:
      nature: {from: {thick_skinned: , keen_eyed: , iron_willed: }}
    outfit:
      head:
        bare: 0.3
        from:
          hood: {refuses: [big_hair]}
          straw_hat: {refuses: [big_hair]}
          trappers_cap: {weight: 0.3, refuses: [big_hair]}
          antler_crown: {weight: 0.3, refuses: [wild_hair]}
      neck: {bare: 0.6, from: {muffler: , mantle: {refuses: [wolf_pelt]}}}
      chest:
        from: {leather_apron: {plain: true}, habit: {plain: true, covers: [legs]}, jerkin: {plain: true}, tunic: {plain: true}}
      back: {bare: 0.2, from: {faggot_bundle: , wolf_pelt: , winding_sheet: {weight: 0.3, plain: true}}}
      gloves: {bare: 0.6, from: {mittens: , hawking_gloves: }}
      legs: {from: {trousers: {weight: 2, plain: true}, walking_skirt: {plain: true}}}
      feet: {bare: 0.2, from: {clogs: , hobnail_boots: }}
    kit:
      tool: {slot: right_hand, bare: 0.3, from: {felling_axe: , boar_spear: , scythe: }}
