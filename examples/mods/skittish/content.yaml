trees:
  skittish:
    keys:
      bully: entity
      fright: {number: 2}
    root:
      reactive_selector:
        - id: flee
          sequence:
            - received: {event: damage, into: {attacker: $bully}}
            - bolt: {from: $bully, time: $fright}
        - id: groom
          pause: {seconds: 3, spread: 0.5}

presets:
  skittish_rat:
    extends: rat
    without: [wander, patrol]
    systems:
      ai: {without: [keys], tree: skittish, keys: {fright: 0.75}, every: 0}
