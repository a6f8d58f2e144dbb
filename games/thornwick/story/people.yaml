# Who can be talked to, besides the porter, the Librarian and the Chancellor. Their words are in talk/.
presets:
  # Nothing hunts one, and it starts no fight. Struck, it fights back until its grudge wears off.
  resident:
    abstract: true
    extends: [prowler, person]
    without: [sanity, outfit, ears]
    systems:
      collider: {radius: 0.4}
      movement: {speed: 3.8}
      attack: {damage: 3}
      faction: {side: hermits}
      fixture:
      light: {color: "#ffd8a8", radius: 3, intensity: 0.7, offset: [0.7, 1.6, 0]}
  # A wolf's size, so that they share the forest's navmesh.
  forest_resident: {abstract: true, extends: resident, systems: {collider: {radius: 0.45}}}

  trapper:
    extends: forest_resident
    systems:
      body: {model: trapper}
      description: {title: The trapper, text: "He has seven fingers, and knows where two of the others are."}
      speaker: {node: Trapper}
      belongings: {items: [{preset: boar_spear}]}
  wireless_operator:
    extends: forest_resident
    systems:
      body: {model: wireless_operator}
      description: {title: The operator, text: "She was sent to trace some interference, and it has been tracing her."}
      speaker: {node: Operator}
  late_carrier:
    extends: forest_resident
    systems:
      body: {model: late_carrier}
      description: {title: The carrier, text: "The rest of him is under the cart. He prefers not to look."}
      light: {color: "#90e0d0"}
      speaker: {node: Carrier}
  freshman:
    extends: forest_resident
    systems:
      body: {model: freshman}
      description: {title: The freshman, text: "He came up fifty-one years ago, and is about to knock."}
      speaker: {node: Freshman}
  bursar:
    extends: resident
    systems:
      body: {model: bursar}
      description: {title: The Bursar, text: "He found that he could not take it with him, and so he has not gone."}
      speaker: {node: Bursar}
      belongings: {items: [{preset: bodkin}, {preset: old_shilling, count: 6}]}
  matron:
    extends: resident
    systems:
      body: {model: matron}
      description: {title: Matron, text: "She has never lost a patient. They are all still here."}
      speaker: {node: Matron}

  # Things that are read, prayed at or meddled with.
  talking_point:
    abstract: true
    extends: scenery
    systems:
      obstacle: {shape: circle, radius: 0.3, height: 0}
      fixture:
      speaker: {verb: read}

  forest_shrine:
    extends: talking_point
    systems:
      body: {model: forest_shrine}
      obstacle: {radius: 0.45}
      description: {title: Shrine, text: "To Saint Osyth, who is invoked against things under beds. One gift to a pilgrim."}
      light: &votive {color: "#ffe0a0", radius: 5, intensity: 1.5, flicker: 0.25, offset: [0.6, 1.5, 0]}
      speaker: {node: Shrine, verb: pray}
      votive: {model: spent_shrine}
  chained_lectern:
    extends: talking_point
    systems:
      body: {model: chained_lectern}
      obstacle: {radius: 0.35, height: 1.2}
      description: {title: Chained book, text: "The chain is not there to stop you from taking the book."}
      light: *votive
      speaker: {node: Lectern}
      votive: {model: lectern}

  college_letter:
    extends: talking_point
    systems:
      body: {model: college_letter}
      description: {title: A letter, text: "It is addressed to you, care of this tree stump."}
      speaker: {node: Letter}
  trappers_slate:
    extends: talking_point
    systems:
      body: {model: trappers_slate}
      description: {title: The trapper's slate, text: "For callers, in case he is out, or eaten."}
      speaker: {node: Slate}
  wireless_log:
    extends: talking_point
    systems:
      body: {model: wireless_log}
      obstacle: {radius: 0.45}
      description: {title: The operator's log, text: "The handwriting starts well."}
      speaker: {node: Log}
  meal_chute:
    extends: talking_point
    systems:
      body: {model: meal_chute}
      obstacle: {radius: 0.4}
      description: {title: The meal chute, text: "No corn has gone in for ninety years. It has never stopped coming out."}
      speaker: {node: Mill, verb: search}
  chancellors_grave:
    extends: talking_point
    systems:
      body: {model: chancellors_grave}
      obstacle: {radius: 0.45}
      description: {title: A grand headstone, text: "The best in the yard, and never slept in."}
      speaker: {node: Grave}

  # Keys that are had by asking. Each fits its lock on every floor.
  library_key:
    extends: iron_key
    systems:
      item: {title: The porter's spare, description: "It opens the far door of the library, on any floor. Sign here."}
      key: {lock: schools}
  chapel_key:
    extends: iron_key
    systems:
      item: {title: The Librarian's bookmark, description: "It also opens the door beyond the chapel, on any floor. Due back Tuesday."}
      key: {lock: undercroft}
  operators_note:
    extends: item
    systems:
      item: {title: Note for the porter, description: "It says: DAD, COME HOME, IT IS ONLY A JOB. She has had it ready for some time.", weight: 0.01}
      body: {model: spell_slip}
  overdue_parcel:
    extends: item
    systems:
      item: {title: Parcel for the Librarian, description: "One book, ninety years late. It shifts when you are not holding it firmly.", weight: 1}
      body: {model: overdue_parcel}

  # Something at the camp to practise on. It hits back, slowly and softly.
  straw_proctor:
    extends: prowler
    without: [dodge, knockback, ears, footsteps, unwary, mood, patrol]
    systems:
      body: {model: straw_proctor}
      description: {title: Straw proctor, text: "Earlier candidates made it to practise on. It has picked up a thing or two."}
      collider: {radius: 0.45}
      eyes: {range: 4, dark_range: 4, cone: 360}
      movement: {speed: 0.01}
      health: {max: 24}
      flinch: {poise: 30}
      attack: {damage: 1, type: blunt, reach: 2, force: 0.8}
      immunity: {to: [poisoned, bleeding, afraid, burning]}
      loot: {table: straw_proctor}
      faction: {side: hermits}
      awareness: {forgets: 2}
      ai: {keys: {rest: 1.6}}

loot_tables:
  straw_proctor:
    entries: [{preset: bandage}, {preset: old_shilling}]
