# What things are taken to be.
presets:
  dupe:
    systems:
      place:
      hands:
      outfit:
      pockets:
      description: {title: A dupe, text: Too trusting.}
      body: {model: crate}
  dupes_collar: {extends: item, systems: {item: {slots: [neck]}}}

scenarios:
  a creature, what it carries and what lies loose each describe themselves:
    spawn:
      hero: dupe
      purse: {preset: satchel, held_by: hero, slot: pockets}
      coins: {preset: old_shilling, held_by: purse, slot: contents}
      skull: anatomy_skull
    steps:
      - at: 0
        expect:
          hero: {describe: {title: A dupe, icon: crate, count: 0}}
          skull: {describe: {title: Anatomy skull, icon: anatomy_skull, count: 1}}
      - at: 1
        expect: {hero: {describe: {given: {subject: coins}, title: Old shilling, icon: old_shilling, count: 3}}}
      - at: 2
        expect: {hero: {describe: {given: {subject: skull}, title: "", count: 0}}}

  a cursed locket shows itself once it is worn, and will not come off until the curse is lifted:
    spawn:
      hero: dupe
      locket: {preset: mourning_locket, held_by: hero, slot: pockets}
      collar: {preset: dupes_collar, held_by: hero, slot: pockets}
    steps:
      - at: 0
        expect: {hero: {describe: {given: {subject: locket}, title: Silver locket}}}
      - at: 1
        send: {event: equip, to: hero, with: {item: locket}}
        expect: {hero: {describe: {given: {subject: locket}, title: The drowned girl's locket}}}
      - at: 2
        send:
          - {event: drop, to: hero, with: {item: locket}}
          - {event: throw, to: hero, with: {item: locket}}
          - {event: equip, to: hero, with: {item: locket}}
          - {event: equip, to: hero, with: {item: collar}}
      - during: [2, 5]
        expect: {locket: {slot: neck}, hero: {cancelled: {event: equip, because: will not come off, times: 2}}}
      - at: 6
        remove: {system: clinging, from: locket}
        send: {event: equip, to: hero, with: {item: collar}}
        expect: {locket: {slot: pockets}, collar: {slot: neck}}

  a curse on the holder disguises what it carries, but not how many:
    spawn:
      hero: dupe
      rolls: {preset: bandage, held_by: hero, slot: pockets, state: {item: {count: 4}}}
    steps:
      - at: 1
        grant: {system: disguise, to: hero, preset: bursars_spectacles}
        expect:
          hero: {describe: {given: {subject: rolls}, title: Sundry assets, icon: old_shilling, count: 4}}
          rolls: {describe: {title: Linen bandage}}
      - at: 2
        expect: {hero: {describe: {title: A dupe}}}

  cursed spectacles deceive only while they are worn:
    spawn:
      hero: dupe
      rolls: {preset: bandage, held_by: hero, slot: pockets}
      glasses: {preset: bursars_spectacles, held_by: hero, slot: pockets}
    steps:
      - at: 0
        expect: {hero: {describe: {given: {subject: rolls}, title: Linen bandage, icon: bandage}}}
      - at: 1
        send: {event: equip, to: hero, with: {item: glasses}}
        expect: {hero: {describe: {given: {subject: rolls}, title: Sundry assets, icon: old_shilling}}}
