# What Player Controls makes of the input. The puppet has nothing else, so the events are seen as they are raised.
presets:
  controls_puppet:
    systems: {place: , player_controls: , animation: , dodge: }
  controls_prop:
    systems: {place: }

scenarios:
  each deed becomes its event, about the item that is named:
    spawn: {hero: controls_puppet, thing: controls_prop}
    steps:
      - at: 1
        press: {deed: take}
        expect: {hero: {happened: {event: take, with: {item: nobody}}}}
      - at: 2
        press: {deed: equip, item: thing}
        expect: {hero: {happened: {event: equip, with: {item: thing}}, never: take}}
      - at: 3
        press: {deed: drop, item: thing}
        expect: {hero: {happened: {event: drop, with: {item: thing}}}}
      - at: 4
        press: {deed: throw, item: thing, aim: [0, 1]}
        expect: {hero: {happened: {event: throw, with: {item: thing, direction: [0, 1]}}}}
      - at: 5
        press: {deed: use, item: thing, walk: [-1, 0]}
        expect: {hero: {happened: {event: use, with: {item: thing, direction: [-1, 0]}}}}

  a held button is raised in every frame but that of an attack's press:
    spawn: {hero: controls_puppet}
    steps:
      - at: 1
        press: attack
      - during: [1, 4]
        hold: {keep_attacking: true, block: true, aim: [0, -1]}
        expect:
          hero:
            happened:
              - {event: keep_attacking, with: {direction: [0, -1]}, times: 3}
              - {event: block, with: {direction: [0, -1]}, times: 4}
      - at: 5
        expect: {hero: {never: [keep_attacking, block]}}

  a reload waits for the end of a roll:
    spawn: {hero: controls_puppet}
    steps:
      - at: 1
        press: dodge
      - at: 3
        press: reload
      - during: [1, 15]
        expect: {hero: {never: reload}}
      - during: [16, 40]
        expect: {hero: {happened: {event: reload, times: 1}}}
