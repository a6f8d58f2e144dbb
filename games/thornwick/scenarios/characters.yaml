# People who are rolled from a table. These tables leave nothing to chance but the build.
characters:
  extra:
    names: {patterns: {"{given} Nobody": 1}, parts: {given: [Nell]}}
    backgrounds: {walk_on: {story: Has one line., kit: [mittens]}}
    builds: {tall: {stretch: [0, 0.2], vary: 0.05}}
    skin: ["#d09a70"]
    palettes: {blue: {bold: ["#0000ff"], plain: ["#808080"], trim: ["#ffff00"]}}
    model: adventurer
    styles: {beard: {model: adventurer_bearded}}
    traits: {gift: {from: {stage_trained: }}}
    outfit:
      head: {from: {hood: }}
      chest: {from: {cuirass: {plain: true}}}

effects:
  stage_trained: {title: Stage-trained, grants: stagecraft}

presets:
  stagecraft: {systems: {acrobatic: }}
  understudy:
    extends: person
    systems: {body: {model: adventurer}}
  extra:
    extends: understudy
    systems: {character: {table: extra}}
  extra_doll:
    extends: [extra, item]
  extra_wolf:
    extends: extra
    systems: {body: {model: wolf}}

scenarios:
  a character is born with a name, looks, a trait and real items, and never gets a second set:
    spawn:
      nell: extra
    steps:
      - at: 1
        find: {hat: hood, plate: cuirass, woollens: mittens}
        expect:
          nell:
            describe: {title: Nell Nobody, description: Has one line.}
            appearance: {model: adventurer_bearded, rig: adventurer, stretch: [{about: 0, within: 0.05}, {about: 0.2, within: 0.05}], dyes: {skin: "#d09a70"}}
            has: acrobatic
          hat: {held_by: nell, slot: head, appearance: {dyes: {cloth: "#0000ff", trim: "#ffff00"}}}
          plate: {held_by: nell, slot: chest, appearance: {dyes: {cloth: "#808080"}}}
          woollens: {held_by: nell, slot: pockets}
      - at: 2
        remove: {system: character, from: nell}
      - at: 3
        add: {system: character, to: nell, preset: extra}
      - during: [1, 5]
        expect:
          count: {hood: 1, cuirass: 1, mittens: 1}

  a character's piece keeps its name, dye and armor when another wears it:
    spawn:
      nell: extra
      other: {preset: understudy, at: [1, 0]}
    steps:
      - at: 1
        find: {plate: cuirass}
        expect:
          nell: {describe: {given: {subject: plate}, title: Dented cuirass}}
      - at: 2
        detach: plate
      - at: 3
        send: {event: equip, to: other, with: {item: plate}}
      - at: 5
        send:
          - {event: damage, to: nell, with: {amount: 4, type: blunt}}
          - {event: damage, to: other, with: {amount: 4, type: slash}}
        expect:
          plate: {held_by: other, slot: chest, appearance: {dyes: {cloth: "#808080", trim: "#ffff00"}}}
          nell: {vitals: {health: 16}}
          other: {vitals: {health: 17.5}}

  a character's piece can be dyed again:
    spawn:
      nell: extra
    steps:
      - at: 1
        find: {hat: hood}
      - at: 2
        send: {event: dye, to: hat, with: {cloth: "#00ff00"}}
        expect:
          hat: {appearance: {dyes: {cloth: "#00ff00", trim: "#ffff00"}}}

  a character that is given another body keeps that body:
    spawn:
      nell: extra_wolf
    steps:
      - at: 1
        expect:
          nell: {appearance: {model: wolf}, describe: {title: Nell Nobody}}

  a character drops what it wore when it dies:
    spawn:
      nell: extra
    steps:
      - at: 1
        find: {hat: hood, plate: cuirass}
      - at: 2
        send: {event: damage, to: nell, with: {amount: 100}}
      - at: 4
        expect:
          nell: dead
          hat: {held_by: nobody, appearance: {dyes: {cloth: "#0000ff"}}}
          plate: {held_by: nobody}

  the player is a character with the run's seed, a lantern and a weapon:
    seed: 77
    spawn:
      hero: player
    steps:
      - at: 1
        find: {lamp: lantern}
        expect:
          hero: {state: {character: {seed: 77, name: {not: ""}}}, describe: {title: {not: ""}}}
          lamp: {held_by: hero, slot: left_hand}
          count: {lantern: 1}

  one who is carried keeps their name:
    spawn:
      carrier: understudy
      doll: {preset: extra_doll, held_by: carrier, slot: right_hand}
    steps:
      - at: 1
        expect: {carrier: {describe: {given: {subject: doll}, title: Nell Nobody}}}
