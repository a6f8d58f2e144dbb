# Each person, each bargain and the viva. A bare `reply` goes on past lines, and waits at options.
presets:
  # It sees as the player does, and owns only what a scenario hands it.
  drill_caller: {extends: adventurer, without: [flinch, knockback]}
  drill_flatterer: {extends: drill_caller, systems: {conditions: {innate: [silver_tongued]}}}
  drill_listener: {extends: drill_caller, systems: {conditions: {innate: [good_listener]}}}
  drill_quick_chancellor: {extends: chancellor, systems: {awareness: {notices: 0.01}}}
  drill_quick_porter: {extends: porter, systems: {awareness: {notices: 0.01}}}
  drill_schools_door: {extends: locked_door, systems: {lock: {label: schools}}}
  drill_undercroft_door: {extends: locked_door, systems: {lock: {label: undercroft}}}

x-on: &on {reply: true}

scenarios:
  the letter says why you are here:
    spawn:
      hero: drill_caller
      letter: {preset: college_letter, at: [1, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - at: 2
        expect: {letter: {speech: {is_talking: true}}}
      - {during: [3, 8], press: *on}
      - {at: 9, press: {reply: true, choice: 1}}
      - by: [9, 10]
        expect: {letter: {speech: {text: "In pencil, in several hands, one under another."}}}

  the trapper shows the way, and sells one gun for blood:
    spawn:
      hero: drill_caller
      him: {preset: trapper, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 9], press: *on}
      - at: 9
        expect: {resources: {progress: {passed: {shack: true}}}}
      - {at: 10, press: {reply: true, choice: 3}}
      - {during: [11, 12], press: *on}
      - {at: 13, press: {reply: true, choice: 1}}
      - {during: [14, 31], press: *on}
      - at: 31
        expect: {hero: {vitals: {health: 12}, supply: {given: {kind: flintlock}, count: 1}}, him: {speech: {options: {contains: {text: I need a gun., is_enabled: false}}}}}

  the slate shows the way when there is no trapper:
    spawn:
      hero: drill_caller
      stone: {preset: cobblestone, held_by: hero, slot: pockets}
      slate: {preset: trappers_slate, at: [1, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 9], press: *on}
      - {at: 10, press: {reply: true, choice: 2}}
      - {during: [11, 20], press: *on}
      - at: 20
        expect: {resources: {progress: {passed: {shack: true}}}, hero: {vitals: {health: 20}, supply: {given: {kind: hair_trigger}, count: 1}}}

  the trapper knows a borrowed body:
    spawn:
      hero: drill_caller
      body: {preset: woodlander, at: [-2, 0], facing: 180}
      him: {preset: trapper, at: [4, 0], facing: 180}
    steps:
      - {at: 1, send: {event: possess, to: hero, with: {body: body}}}
      - {at: 5, send: {event: converse, to: him}}
      - at: 12
        expect: {him: {speech: {text: "That's not your face. I know whose it is, and he'll want it back."}}}

  the operator lets you hear the well, at a price:
    spawn:
      hero: drill_caller
      her: {preset: wireless_operator, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 9], press: *on}
      - {at: 10, press: {reply: true, choice: 1}}
      - {during: [11, 12], press: *on}
      - {at: 13, press: {reply: true, choice: 1}}
      - {during: [14, 25], press: *on}
      - by: [13, 25]
        expect: {resources: {progress: {passed: {tower: true}}}, hero: {happened: {event: tell, with: {text: lore.answer}}, gauges: {gauges: {contains: {name: sanity, value: {below: 66}}}}}}
      - {at: 26, press: {reply: true, choice: 2}}
      - {during: [27, 34], press: *on}
      - at: 34
        expect: {hero: {supply: {given: {kind: operators_note}, count: 1}}}

  the log does as well as the operator:
    spawn:
      hero: drill_caller
      log: {preset: wireless_log, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 9], press: *on}
      - {at: 10, press: {reply: true, choice: 1}}
      - {during: [11, 22], press: *on}
      - by: [10, 22]
        expect: {resources: {progress: {passed: {tower: true}}}, hero: {happened: {event: tell, with: {text: lore.answer}}}}

  the freshman swaps a gown for a cake:
    spawn:
      hero: drill_caller
      cake: {preset: seed_cake, held_by: hero, slot: pockets}
      him: {preset: freshman, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 4], press: *on}
      - {at: 5, press: {reply: true, choice: 3}}
      - {during: [6, 15], press: *on}
      - at: 15
        expect: {cake: dead, count: {gown: 1}}

  the carrier goes once he has been shown his boots:
    spawn:
      hero: drill_caller
      him: {preset: late_carrier, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 5], press: *on}
      - {at: 6, press: {reply: true, choice: 2}}
      - {during: [7, 20], press: *on}
      - at: 20
        expect: {him: dead, count: {blunderbuss: 1}}

  the mill takes its toll once:
    spawn:
      hero: drill_caller
      purse: {preset: old_shilling, held_by: hero, slot: pockets}
      chute: {preset: meal_chute, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 3], press: *on}
      - {at: 4, press: {reply: true, choice: 3}}
      - {during: [5, 14], press: *on}
      - at: 14
        expect: {hero: {supply: {given: {kind: clockwork_trigger}, count: 1}}, purse: dead}
      - {at: 15, press: {interact: true}}
      - at: 16
        expect: {chute: {speech: {options: []}}}

  the Chancellor's grave tells of his death, and is not empty:
    spawn:
      hero: drill_caller
      grave: {preset: chancellors_grave, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 9], press: *on}
      - by: [1, 9]
        expect: {hero: {happened: {event: tell, with: {text: lore.death}}}}
      - {at: 10, press: {reply: true, choice: 1}}
      - {during: [11, 22], press: *on}
      - at: 22
        expect: {count: {ghoul: 1, reliquary_magazine: 1}}

  the Sisters take warmth for night eyes:
    spawn:
      hero: drill_caller
      stone: {preset: heart_stone, at: [2, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 9], press: *on}
      - by: [1, 9]
        expect: {hero: {happened: {event: tell, with: {text: lore.record}}}}
      - {at: 10, press: {reply: true, choice: 1}}
      - {during: [11, 22], press: *on}
      - at: 22
        expect: {hero: {conditions: {conditions: [{effect: frail}, {effect: night_eyed}]}}}

  the porter asks first, yields to a gown, and lends a key that fits:
    spawn:
      hero: drill_caller
      gown: {preset: gown, held_by: hero, slot: chest}
      him: {preset: drill_quick_porter, at: [4, 0], facing: 180}
      door: {preset: drill_schools_door, at: [-1, 0], facing: 180}
    steps:
      - {during: [1, 14], press: *on}
      - {at: 15, press: {reply: true, choice: 1}}
      - {during: [16, 23], press: *on}
      - {at: 24, press: {reply: true, choice: 1}}
      - {during: [25, 30], press: *on}
      - {at: 31, press: {reply: true, choice: 2}}
      - {during: [32, 40], press: *on}
      - by: [31, 40]
        expect: {hero: {happened: {event: tell, with: {text: lore.death}}}, him: {allegiance: {faction: hermits}, awareness: {foe: nobody}}, door: {offer: {given: {actor: hero}, verb: unlock, refusal: ""}}}

  a gown in a pocket does not fool the porter, and rudeness is final:
    spawn:
      hero: drill_caller
      gown: {preset: gown, held_by: hero, slot: pockets}
      him: {preset: drill_quick_porter, at: [1.3, 0], facing: 180}
    steps:
      - {during: [1, 14], press: *on}
      - at: 14
        expect: {him: {speech: {options: {contains: {text: I am a member. (Wear a gown or a mortarboard.), is_enabled: false}}}}}
      - {at: 15, press: {reply: true, choice: 6}}
      - {during: [16, 23], press: *on}
      - {at: 24, press: {interact: true}}
      - at: 25
        expect: {him: {allegiance: {grudge: hero}, speech: {text: I have said all I am paid to.}}}

  the porter takes a borrowed scholar for a Fellow:
    spawn:
      hero: drill_caller
      body: {preset: hollow_scholar, at: [-30, 0], facing: 180}
      him: {preset: porter, at: [-27, 0], facing: 180}
    steps:
      - {at: 1, send: {event: possess, to: hero, with: {body: body}}}
      - {at: 5, send: {event: converse, to: him}}
      - at: 6
        expect: {him: {speech: {text: "Evening, Doctor. You're looking very much the same."}}}

  the Librarian, given her parcel, lends a key and minds noise no more:
    spawn:
      hero: drill_caller
      parcel: {preset: overdue_parcel, held_by: hero, slot: pockets}
      her: {preset: librarian, at: [1.3, 0], facing: 180}
      door: {preset: drill_undercroft_door, at: [-3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 3], press: *on}
      - {at: 4, press: {reply: true, choice: 1}}
      - {during: [5, 18], press: *on}
      - {at: 19, press: {reply: true, choice: 1}}
      - {during: [20, 27], press: *on}
      - by: [19, 27]
        expect: {hero: {happened: {event: tell, with: {text: lore.record}}}}
      - {at: 28, press: {reply: true, choice: 2}}
      - {during: [29, 34], press: *on}
      - {at: 35, press: {reply: true, choice: 3}}
      - {at: 37, send: {event: noise, to: hero, with: {loudness: 20, kind: shot}}}
      - by: [37, 41]
        expect: {hero: {never: tell}, her: {happened: hear}, door: {offer: {given: {actor: hero}, verb: unlock, refusal: ""}}}

  the Bursar sells the minutes:
    spawn:
      hero: drill_caller
      purse: {preset: old_shilling, held_by: hero, slot: pockets}
      him: {preset: bursar, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 4], press: *on}
      - {at: 5, press: {reply: true, choice: 4}}
      - {during: [6, 17], press: *on}
      - by: [5, 17]
        expect: {hero: {happened: {event: tell, with: {text: lore.answer}}, supply: {given: {kind: old_shilling}, count: 0}}}

  Matron stitches once, and gossips only with patients:
    spawn:
      hero: {preset: drill_caller, state: {health: {lost: 15}}}
      her: {preset: matron, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 4], press: *on}
      - {at: 5, press: {reply: true, choice: 3}}
      - {during: [6, 11], press: *on}
      - by: [5, 11]
        expect: {hero: {never: tell}}
      - {at: 12, press: {reply: true, choice: 1}}
      - {during: [13, 22], press: *on}
      - at: 22
        expect: {hero: {vitals: {health: 17}}, her: {speech: {options: {contains: {text: "Stitch me up. (Gain 12 health, lose 25 sanity.)", is_enabled: false}}}}}
      - {at: 23, press: {reply: true, choice: 3}}
      - {during: [24, 31], press: *on}
      - by: [23, 31]
        expect: {hero: {happened: {event: tell, with: {text: lore.death}}}}

  a good listener is the better for a first meeting only:
    spawn:
      hero: {preset: drill_listener, state: {health: {lost: 15}}}
      him: {preset: freshman, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 11], press: *on}
      - {at: 12, press: {reply: true, choice: 5}}
      - {during: [13, 15], press: *on}
      - {at: 16, press: {interact: true}}
      - {during: [17, 24], press: *on}
      - at: 24
        expect: {hero: {vitals: {health: 13}}, him: {speech: {is_talking: true}}}

  a shrine offers three traits, gives one, and goes out:
    spawn:
      hero: drill_caller
      shrine: {preset: forest_shrine, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 4], press: *on}
      - at: 4
        expect: {shrine: {glow: {radius: 5}, speech: {options: [{is_enabled: true}, {is_enabled: true}, {is_enabled: true}, {tags: [leave]}]}}}
      - {at: 5, press: {reply: true, choice: 2}}
      - {during: [6, 13], press: *on}
      - at: 13
        expect: {hero: {conditions: {conditions: {count: 1}}}, shrine: {glow: {radius: 0}}}
      - {at: 14, press: {interact: true}}
      - at: 15
        expect: {shrine: {speech: {is_talking: true, options: []}}}

  a lectern that is left keeps its gift:
    spawn:
      hero: drill_caller
      book: {preset: chained_lectern, at: [1.3, 0], facing: 180}
    steps:
      - {at: 1, press: {interact: true}}
      - {during: [2, 4], press: *on}
      - {at: 5, press: {reply: true, choice: 4}}
      - {during: [6, 7], press: *on}
      - {at: 8, press: {interact: true}}
      - {during: [9, 11], press: *on}
      - {at: 12, press: {reply: true, choice: 1}}
      - {during: [13, 20], press: *on}
      - at: 20
        expect: {hero: {conditions: {conditions: {count: 1}}}}

  three facts and a therefore end the term:
    spawn:
      hero: drill_caller
      letter: {preset: college_letter, at: [-2, 0], facing: 180}
    steps:
      - {at: 1, send: {event: converse, to: letter, with: {node: LearnAnswer}}}
      - {at: 7, send: {event: converse, to: letter, with: {node: LearnRecord}}}
      - {at: 13, send: {event: converse, to: letter, with: {node: LearnDeath}}}
      - by: [13, 21]
        expect: {hero: {happened: {event: tell, with: {text: lore.all}}}}
      - {at: 22, spawn: {boss: {preset: drill_quick_chancellor, at: [2, 0], facing: 180}}}
      - {during: [23, 36], press: *on}
      - {at: 37, press: {reply: true, choice: 1}}
      - {during: [38, 40], press: *on}
      - {at: 41, press: {reply: true, choice: 3}}
      - {during: [42, 44], press: *on}
      - {at: 45, press: {reply: true, choice: 2}}
      - {during: [46, 48], press: *on}
      - {at: 49, press: {reply: true, choice: 4}}
      - {during: [50, 53], press: *on}
      - {at: 54, press: {reply: true, choice: 2}}
      - {during: [55, 60], press: *on}
      - by: [54, 60]
        expect: {hero: {happened: {event: conclude, with: {ending: ending.talked_down}}}, boss: {phase: {number: 0}}}

  one wrong answer ends the viva, and begins the fight:
    spawn:
      hero: drill_caller
      letter: {preset: college_letter, at: [-2, 0], facing: 180}
    steps:
      - {at: 1, send: {event: converse, to: letter, with: {node: LearnAnswer}}}
      - {at: 7, send: {event: converse, to: letter, with: {node: LearnRecord}}}
      - {at: 13, send: {event: converse, to: letter, with: {node: LearnDeath}}}
      - {at: 22, spawn: {boss: {preset: drill_quick_chancellor, at: [2, 0], facing: 180}}}
      - {during: [23, 36], press: *on}
      - {at: 37, press: {reply: true, choice: 1}}
      - {during: [38, 40], press: *on}
      - {at: 41, press: {reply: true, choice: 1}}
      - {during: [42, 53], press: *on}
      - by: [41, 53]
        expect: {hero: {never: conclude}, boss: {speech: {is_talking: false}, phase: {number: 1}}}

  a silver tongue is excused one wrong answer, and no more:
    spawn:
      hero: drill_flatterer
      letter: {preset: college_letter, at: [-2, 0], facing: 180}
    steps:
      - {at: 1, send: {event: converse, to: letter, with: {node: LearnAnswer}}}
      - {at: 7, send: {event: converse, to: letter, with: {node: LearnRecord}}}
      - {at: 13, send: {event: converse, to: letter, with: {node: LearnDeath}}}
      - {at: 22, spawn: {boss: {preset: drill_quick_chancellor, at: [2, 0], facing: 180}}}
      - {during: [23, 36], press: *on}
      - {at: 37, press: {reply: true, choice: 1}}
      - {during: [38, 40], press: *on}
      - {at: 41, press: {reply: true, choice: 1}}
      - {during: [42, 44], press: *on}
      - at: 44
        expect: {boss: {speech: {options: {count: 4}}}}
      - {at: 45, press: {reply: true, choice: 2}}
      - {during: [46, 57], press: *on}
      - by: [45, 57]
        expect: {hero: {never: conclude}, boss: {speech: {is_talking: false}, phase: {number: 1}}}

  what has not been learnt cannot be guessed in the viva:
    spawn:
      hero: drill_caller
      letter: {preset: college_letter, at: [-2, 0], facing: 180}
    steps:
      - {at: 1, send: {event: converse, to: letter, with: {node: LearnAnswer}}}
      - {at: 7, spawn: {boss: {preset: drill_quick_chancellor, at: [2, 0], facing: 180}}}
      - {during: [8, 21], press: *on}
      - {at: 22, press: {reply: true, choice: 1}}
      - {during: [23, 25], press: *on}
      - {at: 26, press: {reply: true, choice: 3}}
      - {during: [27, 40], press: *on}
      - by: [26, 40]
        expect: {hero: {never: conclude}, boss: {speech: {is_talking: false}, phase: {number: 1}}}

  the Chancellor has no word for one who has learnt nothing:
    spawn:
      hero: drill_caller
      boss: {preset: drill_quick_chancellor, at: [2, 0], facing: 180}
    steps:
      - by: [1, 16]
        expect: {boss: {never: converse, phase: {number: 1}}}
