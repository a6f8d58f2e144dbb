presets:
  drill_newcomer: {extends: [adventurer, newcomer], systems: {tutor: {pause: 0.1}}}

x-forest: &forest {at: 1, set: {resources: {run: {level: forest, depth: 1}}}}

scenarios:
  a run opens with the premise, and a hint that goes once the player walks:
    spawn: {hero: drill_newcomer}
    steps:
      - *forest
      - by: 14
        expect:
          hero:
            happened:
              - {event: tell, with: {text: opening.term}, times: 1}
              - {event: tell, with: {text: hint.walk, tone: hint}, times: 1}
            never: {event: tell, with: {text: ""}}
      - {at: 15, hold: {walk: [1, 0]}}
      - {by: 22, expect: {hero: {happened: {event: tell, with: {text: "", tone: hint}}}}}

  the hint to take comes beside an item, and leads to the one about the inventory:
    spawn: {hero: {preset: drill_newcomer, state: {tutor: {learnt: {walk: true}}}}}
    steps:
      - *forest
      - {during: [1, 3], expect: {hero: {never: {event: tell, with: {tone: hint}}}}}
      - {at: 4, spawn: {cake: {preset: seed_cake, at: [0.5, 0]}}}
      - {by: 12, expect: {hero: {happened: {event: tell, with: {text: hint.take}}}}}
      - {at: 13, send: {event: take, to: hero}}
      - {by: 22, expect: {hero: {happened: {event: tell, with: {text: hint.inventory}}}}}

  the straw proctor teaches a blow, and then a dodge by striking back:
    fog: true
    spawn:
      hero: {preset: drill_newcomer, state: {tutor: {age: 200, learnt: {walk: true}}}}
      dummy: {preset: straw_proctor, at: [1.5, 0], facing: 180}
    steps:
      - *forest
      - {by: 12, expect: {hero: {happened: {event: tell, with: {text: hint.attack}}}}}
      - {at: 13, press: attack}
      - by: 85
        expect:
          hero: {happened: [{event: tell, with: {text: hint.dodge}}, {event: damage, with: {attacker: dummy, amount: 1}}]}

  the hint to sneak comes for a hunter that has not noticed, and not for the old wolf:
    fog: true
    spawn:
      hero: {preset: drill_newcomer, state: {tutor: {learnt: {walk: true}}}}
      old: {preset: old_wolf, at: [6, 2]}
    steps:
      - *forest
      - {during: [1, 12], expect: {hero: {never: {event: tell, with: {tone: hint}}}}}
      - {at: 13, spawn: {ghoul: {preset: ghoul, at: [9, 0]}}}
      - {by: 32, expect: {hero: {happened: {event: tell, with: {text: hint.sneak}}}}}

  the hint to talk comes beside somebody, and goes when they are spoken to:
    spawn: {hero: {preset: drill_newcomer, state: {tutor: {learnt: {walk: true}}}}}
    steps:
      - *forest
      - {during: [1, 3], expect: {hero: {never: {event: tell, with: {tone: hint}}}}}
      - {at: 4, spawn: {letter: {preset: college_letter, at: [1, 0]}}}
      - {by: 12, expect: {hero: {happened: {event: tell, with: {text: hint.talk}}}}}
      - {at: 13, press: {interact: true}}
      - {by: 22, expect: {hero: {happened: {event: tell, with: {text: "", tone: hint}}}}}

  the hint to heal waits for a bad wound:
    spawn: {hero: {preset: drill_newcomer, state: {tutor: {learnt: {walk: true}}, health: {lost: 10}}}}
    steps:
      - *forest
      - {during: [1, 12], expect: {hero: {never: {event: tell, with: {tone: hint}}}}}
      - {at: 13, set: {hero: {health: {lost: 11}}}}
      - {by: 22, expect: {hero: {happened: {event: tell, with: {text: hint.heal}}}}}

  the map is pointed out after 25 seconds, and the lantern after 40:
    spawn: {hero: {preset: drill_newcomer, state: {tutor: {age: 1485, learnt: {walk: true}}}}}
    steps:
      - *forest
      - {during: [1, 14], expect: {hero: {never: {event: tell, with: {tone: hint}}}}}
      - {by: [15, 17], expect: {hero: {happened: {event: tell, with: {text: hint.map}}}}}
      - {at: 18, set: {hero: {tutor: {age: 2380}}}}
      - {during: [18, 36], expect: {hero: {never: {event: tell, with: {text: hint.lantern}}}}}
      - {by: [37, 40], expect: {hero: {happened: {event: tell, with: {text: hint.lantern}}}}}
