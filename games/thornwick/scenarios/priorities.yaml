# Which move interrupts which, and what Player Controls keeps for later.
scenarios:
  an idle interrupts nothing:
    spawn:
      hero: adventurer
    steps:
      - at: 1
        press: dodge
      - at: 5
        send: {event: perform, to: hero, with: {move: look_about}}
        expect:
          hero:
            cancelled: {event: perform, because: an idle interrupts nothing}
            activity: {move: roll}

  an action interrupts an idle:
    spawn:
      hero: adventurer
    steps:
      - at: 1
        send: {event: perform, to: hero, with: {move: look_about}}
        expect:
          hero: {activity: {move: look_about, busy: false}}
      - at: 5
        press: attack
        expect:
          hero: {activity: {move: swing}}

  a stagger interrupts an action, and refuses a dodge:
    spawn:
      hero: acrobat
    steps:
      - at: 1
        press: attack
      - at: 3
        send: {event: damage, to: hero, with: {amount: 1}}
      - at: 4
        expect:
          hero: {activity: {move: stagger}}
      - at: 6
        send: {event: dodge, to: hero}
        expect:
          hero:
            cancelled: {event: dodge, with: {move: cartwheel}, by: animation, because: a stagger is playing}
      - during: [1, 30]
        expect:
          hero: {never: strike}

  an attack pressed during a roll starts as its unskippable part ends:
    spawn:
      hero: adventurer
    steps:
      - at: 1
        press: dodge
      - at: 5
        press: attack
      - during: [5, 25]
        expect:
          hero:
            activity: {move: roll}
            state: {player_controls: {attack: {waiting: true}}}
      - at: 26
        expect:
          hero: {activity: {move: swing}}
      - during: [1, 90]
        expect:
          hero:
            happened: {event: attack, times: 1}

  a dodge pressed during a stagger is kept until it ends:
    spawn:
      hero: adventurer
    steps:
      - at: 1
        send: {event: damage, to: hero, with: {amount: 1}}
      - at: 2
        press: dodge
      - during: [2, 19]
        expect:
          hero: {activity: {move: stagger}}
      - at: 20
        expect:
          hero: {activity: {move: roll}}
