# The shrine, and the ways of conversations at large. The nodes named Trial are in scenarios.yarn.
x-clerk: &clerk {preset: trial_clerk, at: [1, 0]}
x-talk: &talk {at: 1, press: {interact: true}}
x-talking: &talking {clerk: {speech: {is_talking: true}}}
x-parted: &parted {clerk: {speech: {is_talking: false}}}

presets:
  trial_skittle: {systems: {place: , collider: , health: {max: 20}, conditions: }}
  trial_hound: {extends: trial_skittle, systems: {movement: , operator: }}
  trial_caller:
    extends: trial_hound
    systems: {player_controls: , hands: , outfit: , pockets: , description: {title: Ada}, faction: {side: strangers}}
  trial_porter: {extends: trial_caller, systems: {conditions: {innate: [brawny]}}}
  trial_clerk:
    extends: trial_skittle
    systems: {movement: , fixture: , description: {title: the clerk}, speaker: {node: TrialLooks}}
  trial_trader: {extends: trial_clerk, systems: {speaker: {node: TrialTrade}}}
  trial_greeter: {extends: trial_clerk, systems: {sensor: {range: 5}, speaker: {greeting: TrialTruce}}}
  trial_wolf: {extends: wolf, systems: {fixture: , speaker: {node: TrialTruce}}}
  trial_bold_wolf: {extends: trial_wolf, systems: {speaker: {talks_in_fights: true}}}

scenarios:
  a shrine offers three traits that the player lacks, and gives one, once:
    spawn: {man: trial_porter, shrine: {preset: wayside_shrine, at: [1, 0]}, other: {preset: wayside_shrine, at: [-3, 0]}}
    steps:
      - {at: 1, press: {interact: true}, expect: {man: {prospect: {verb: pray}}}}
      - at: 5
        expect:
          shrine:
            speech:
              options: [{tags: ["effect:fleet"]}, {tags: ["effect:keen_eyed"]}, {tags: ["effect:iron_willed"]}, {tags: [leave]}]
      - {at: 6, press: {reply: true, choice: 2}}
      - at: 9
        expect:
          man: {conditions: {conditions: [{effect: brawny}, {effect: keen_eyed}]}}
          shrine: {speech: {is_talking: false}}
      - {at: 10, press: {interact: true}}
      - {at: 11, expect: {shrine: {speech: {text: The candle is out., options: []}}}}
      - {at: 12, press: {reply: true}}
      - {at: 13, send: {event: converse, to: other}}
      - at: 17
        expect: {other: {speech: {options: {contains: {tags: ["effect:night_eyed"]}}}}}

  a trait is picked in Yarn alone from those that the player lacks:
    spawn: {man: trial_porter, clerk: *clerk}
    steps:
      - {at: 1, send: {event: converse, to: clerk, with: {node: TrialPick}}}
      - {at: 2, expect: {clerk: {speech: {text: '""', options: [{tags: ["effect:fleet"]}]}}}}

  a speaker turns to the player, and only an enabled option answers it:
    spawn: {man: trial_caller, clerk: {preset: trial_clerk, at: [0, 1]}}
    steps:
      - *talk
      - at: 2
        expect:
          clerk:
            facing: -90
            speech:
              speaker: Clerk
              text: "Evening, Ada. I am the clerk."
              options: [{is_enabled: false}, {text: Nothing., tags: [leave], is_enabled: true}]
      - {at: 3, press: {reply: true, choice: 1}, expect: *talking}
      - {at: 4, press: {reply: true, choice: 9}, expect: *talking}
      - at: 5
        press: {reply: true}
        send: {event: move, to: clerk, with: {direction: [1, 0]}}
        expect: {clerk: {at: [0, 1], cancelled: move, speech: {is_talking: true}}}
      - {at: 6, press: {reply: true, choice: 2}, expect: *parted}
      - {at: 7, expect: {clerk: {lacks: attentive, happened: {event: parted, with: {was_cut_short: false}}}}}

  a trait changes what is said:
    spawn: {man: trial_porter, clerk: *clerk}
    steps: [*talk, {at: 2, expect: {clerk: {speech: {text: Deliveries at the back.}}}}]

  a hat changes what is said when it is worn:
    spawn: {man: trial_caller, clerk: *clerk, hat: {preset: briar_hat, held_by: man, slot: head}}
    steps: [*talk, {at: 2, expect: {clerk: {speech: {text: Mind the lintel.}}}}]

  a hat in a pocket is carried, but not worn:
    spawn: {man: trial_caller, clerk: *clerk, hat: {preset: briar_hat, held_by: man, slot: pockets}}
    steps:
      - *talk
      - at: 2
        expect: {clerk: {speech: {text: "Evening, Ada. I am the clerk.", options: [{is_enabled: true}, {tags: [leave]}]}}}

  possession ends a conversation, and changes what is said in the next:
    spawn: {man: trial_caller, clerk: *clerk, hound: {preset: trial_hound, at: [2, 0]}}
    steps:
      - *talk
      - {at: 2, send: {event: possess, to: man, with: {body: hound}}, expect: *talking}
      - {at: 5, expect: *parted}
      - {at: 6, press: {interact: true}}
      - {at: 7, expect: {clerk: {speech: {text: No dogs.}}}}

  each command has taken effect before the script goes on:
    spawn: {man: trial_caller, clerk: {preset: trial_trader, at: [1, 0]}, door: {preset: locked_door, at: [6, 0]}}
    steps:
      - *talk
      - {during: [2, 13], press: {reply: true}, expect: {clerk: {speech: {is_busy: true}}}}
      - {at: 16, expect: {clerk: {speech: {text: 2 True 16 of 20, is_busy: false}}}}
      - {at: 17, press: {reply: true}}
      - by: [17, 26]
        expect:
          clerk:
            happened: {event: afflict, with: {effect: hasted, seconds: 2, source: man}}
            speech: {text: False 2 open}
      - {at: 27, press: {reply: true}}
      - by: [27, 43]
        expect:
          clerk: dead
          count: {trial_skittle: 2}
          man:
            happened:
              - {event: objective, with: {id: errand, text: Find the bursar, is_done: false}}
              - {event: objective, with: {id: errand, is_done: true}}
              - {event: tell, with: {text: It is done., tone: gain}}
              - {event: conclude, with: {ending: You left.}}

  a blow to either ends a conversation, and an ailment does not:
    spawn: {man: trial_caller, clerk: *clerk}
    steps:
      - *talk
      - {at: 2, send: {event: damage, to: man, with: {amount: 1, delivery: ailment}}, expect: *talking}
      - {at: 3, send: {event: damage, to: man, with: {amount: 1}}, expect: *parted}
      - {at: 4, press: {interact: true}, expect: {clerk: {happened: {event: parted, with: {was_cut_short: true}}}}}
      - {at: 5, expect: *talking}
      - {at: 6, send: {event: damage, to: clerk, with: {amount: 1}}, expect: *parted}

  straying, travelling and the partner's end all end a conversation:
    spawn: {man: trial_caller, clerk: *clerk, next: {preset: trial_clerk, at: [0, 4]}}
    steps:
      - *talk
      - {at: 2, send: {event: converse, to: next}, expect: {next: {cancelled: {event: converse, because: already}}}}
      - {at: 3, send: {event: teleport, to: man, with: {position: [-2.9, 0]}}}
      - {at: 4, send: {event: teleport, to: man, with: {position: [-3.1, 0]}}, expect: *talking}
      - {at: 5, expect: *parted}
      - {at: 6, send: {event: converse, to: clerk}, expect: *talking}
      - {at: 7, send: {event: travel, to: man}, expect: *parted}
      - {at: 8, send: {event: converse, to: clerk}, expect: *talking}
      - {at: 9, destroy: clerk}
      - {at: 10, send: {event: converse, to: next}, expect: {next: {speech: {is_talking: true}}}}

  a greeting opens unasked, and only once:
    spawn: {man: trial_caller, clerk: {preset: trial_greeter, at: [4, 0]}}
    steps:
      - {at: 3, expect: {clerk: {speech: {text: "Yield?"}}}}
      - {at: 4, press: {reply: true, choice: 2}}
      - {at: 7, expect: {clerk: {allegiance: {grudge: man}, speech: {is_talking: false}}}}
      - {at: 8, send: {event: approach, to: clerk, with: {visitor: man}}, expect: *parted}

  a creature that is fighting the player will not talk:
    spawn: {man: trial_caller, wolf: {preset: trial_wolf, at: [1.2, 0]}}
    steps:
      - {at: 1, send: {event: damage, to: wolf, with: {amount: 1, attacker: man}}}
      - at: 2
        press: {interact: true}
        expect:
          man: {prospect: {verb: talk, refusal: hostile}}
          wolf: {cancelled: {event: operate, because: fighting}}

  one that talks in fights holds its blows, and can be talked down:
    spawn: {man: trial_caller, wolf: {preset: trial_bold_wolf, at: [1.2, 0]}}
    steps:
      - {at: 1, send: {event: damage, to: wolf, with: {amount: 1, attacker: man}}}
      - {at: 2, press: {interact: true}}
      - {at: 3, send: {event: attack, to: wolf}, expect: {wolf: {cancelled: attack, awareness: {alertness: alert}}}}
      - {at: 4, press: {reply: true, choice: 1}}
      - during: [7, 25]
        expect: {wolf: {allegiance: {faction: strangers, grudge: nobody}, awareness: {foe: nobody}}}
