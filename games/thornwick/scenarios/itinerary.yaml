presets:
  drill_wayfarer: {extends: [adventurer, candidate], systems: {itinerary: {patience: 0.2}}}

x-forest: &forest {at: 1, set: {resources: {run: {level: forest, depth: 1}}}}

scenarios:
  a run opens with the way to the shack, which leads on to the tower though nobody is asked:
    spawn: {hero: drill_wayfarer}
    steps:
      - *forest
      - by: 8
        expect: {hero: {happened: {event: objective, with: {id: shack, landmark: shack}, times: 1}}}
      - at: 9
        send: {event: discover, to: hero, with: {landmark: shack}}
        expect: {hero: {happened: {event: objective, with: {text: objective.shack_found}}}}
      - {during: [9, 20], expect: {hero: {never: {event: objective, with: {id: tower}}}}}
      - by: [21, 28]
        expect:
          hero:
            happened: [{event: objective, with: {id: shack, is_done: true}}, {event: objective, with: {landmark: radio_tower}}]

  one who finds the tower first is sent on to the gate, and may still call at the shack:
    spawn: {hero: drill_wayfarer}
    steps:
      - *forest
      - {at: 9, send: {event: discover, to: hero, with: {landmark: radio_tower}}}
      - by: 28
        expect: {hero: {happened: {event: objective, with: {landmark: college_gate}}, never: {event: objective, with: {id: shack}}}}

  going in early drops the forest undone, and coming out again points only to the gate:
    spawn: {hero: drill_wayfarer}
    steps:
      - *forest
      - {at: 9, set: {resources: {run: {level: halls, depth: 3}}}}
      - by: 16
        expect:
          hero: {happened: [{event: objective, with: {id: shack, is_done: false, text: ""}}, {event: objective, with: {id: well}}]}
      - {at: 17, set: {resources: {run: {level: forest, depth: 1}}}}
      - by: 24
        expect: {hero: {happened: {event: objective, with: {id: gate}}, never: {event: objective, with: {landmark: shack}}}}

  a floor is done by going down from it, and not by going back up:
    spawn: {hero: drill_wayfarer}
    steps:
      - {at: 1, set: {resources: {run: {level: halls, depth: 1}}}}
      - {at: 9, set: {resources: {run: {depth: 2}}}}
      - {by: 16, expect: {hero: {happened: {event: objective, with: {id: first_floor, is_done: true}}}}}
      - {at: 17, set: {resources: {run: {depth: 1}}}}
      - {by: 24, expect: {hero: {happened: {event: objective, with: {id: second_floor, is_done: false, text: ""}}}}}
