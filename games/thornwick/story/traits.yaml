# What shrines and lecterns teach, besides the traits that one can be born with. talk/shrines.yarn deals them out.
x-fight: &fight {color: "#e08868"}
x-sneak: &sneak {color: "#78b8c8"}
x-wits: &wits {color: "#d8b860"}

effects:
  sanguine: {<<: *fight, title: Sanguine, grants: sanguine_trait,
             description: "You look on the bright side, which is red. Your blows heal you by a tenth of what they take."}
  prickly: {<<: *fight, title: Prickly, grants: prickly_trait,
            description: "You have never taken criticism well. Whoever strikes you is hurt for it."}
  hale: {<<: *fight, title: Hale, grants: hale_trait,
         description: "Cold baths, and no imagination. You have 8 more health."}
  rowing_blue: {<<: *fight, title: Rowing blue, grants: rowing_blue_trait,
                description: "You can go backward for hours. You have half as much stamina again."}
  drilled: {<<: *fight, title: Drilled, grants: drilled_trait,
            description: "A dead sergeant counts in your ear. You fire sooner, and reload in half the time."}
  last_minute: {<<: *fight, title: Last-minute, grants: last_minute_trait,
                description: "You do your best work near a deadline. Under half health, your blows are half as hard again."}
  quick_retort: {<<: *fight, title: Quick retort, grants: quick_retort_trait,
                 description: "For once you think of it in time. Just after a dodge, your blows do double."}

  soft_footed: {<<: *sneak, title: Soft-footed, grants: soft_footed_trait,
                description: "Raised over a light sleeper. Your steps carry half as far."}
  light_fingered: {<<: *sneak, title: Light-fingered, grants: light_fingered_trait,
                   description: "Locks confide in you. You pick them quickly, and with nothing."}
  wallflower: {<<: *sneak, title: Wallflower, grants: wallflower_trait,
               description: "Nobody has ever asked you to dance. While you sneak, you are far harder to see."}
  low_church: {<<: *sneak, title: Low church, grants: low_church_trait,
               description: "A life spent on your knees. You sneak nearly as fast as others walk."}
  peer_reviewer: {<<: *sneak, title: Peer reviewer, grants: peer_reviewer_trait,
                  description: "Anonymous, and from behind. While you sneak, your blows are half as hard again."}
  french_leave: {<<: *sneak, title: French leave, grants: french_leave_trait,
                 description: "You never stay for the speeches. Each kill hides you for four seconds."}
  thrifty: {<<: *sneak, title: Thrifty, grants: thrifty_trait,
            description: "You were brought up to sit in the dusk. Your oil lasts twice as long."}

  silver_tongued: {<<: *wits, title: Silver-tongued, grants: silver_tongued_trait,
                   description: "People agree with you, and wonder later. It opens doors, and excuses one wrong answer."}
  well_read: {<<: *wits, title: Well-read, grants: well_read_trait,
              description: "You have read about wells. You know what scholars know, and shocks cost you a quarter less."}
  well_connected: {<<: *wits, title: Well-connected, grants: well_connected_trait,
                   description: "Your uncle was here, and may still be. Porters defer to you, and the Bursar charges less."}
  good_listener: {<<: *wits, title: Good listener, grants: good_listener_trait,
                  description: "Other people's troubles do you good. Each new acquaintance restores health and sanity."}
  deathly_pale: {<<: *wits, title: Deathly pale, grants: deathly_pale_trait,
                 description: "Fright suits you. Under a third of your sanity, the dead take you for a colleague."}
  unflappable: {<<: *wits, title: Unflappable, grants: unflappable_trait,
                description: "You have had worse at home. Your sanity returns, whatever is going on."}
  withering: {<<: *wits, title: Withering, grants: withering_trait,
              description: "You have your aunt's look. Whoever strikes you flees from it."}
  good_patient: {<<: *wits, title: Good patient, grants: good_patient_trait,
                 description: "You believe what it says on the label. All healing does half as much again."}
  resit: {<<: *wits, title: Entitled to a resit, grants: resit_trait,
          description: "There is a form for it. The next wound that would kill you mends you instead."}

presets:
  sanguine_trait: {systems: {lifesteal: {share: 0.1}}}
  prickly_trait: {systems: {thorns: {damage: 3}}}
  hale_trait: {systems: {fortify: {gauge: health, amount: 8}}}
  rowing_blue_trait: {systems: {fortify: {gauge: stamina, amount: 50}}}
  drilled_trait: {systems: {marksman: {scale: {reload: 0.5, rate: 1.25}}}}
  last_minute_trait: {systems: {knack: {when: low, gauge: health, below: 0.5, damage: 1.5}}}
  quick_retort_trait: {systems: {knack: {when: after_dodge, damage: 2}}}

  soft_footed_trait: {systems: {hush: {factor: 0.5}}}
  light_fingered_trait: {systems: {lockpick: {speed: 2}}}
  wallflower_trait: {systems: {knack: {when: sneaking, hidden: 0.6}}}
  low_church_trait: {systems: {knack: {when: sneaking, pace: 1.8}}}
  peer_reviewer_trait: {systems: {knack: {when: sneaking, damage: 1.5}}}
  french_leave_trait: {systems: {spoils: {effect: invisible, seconds: 4}}}
  thrifty_trait: {systems: {regeneration: {gauge: oil, amount: 0.139, every: 1}}}

  # Conversations ask after these four, and do the rest.
  silver_tongued_trait: {systems: {fortify: {gauge: sanity, amount: 10}}}
  well_read_trait: {systems: {resistance: {against: {mind: 0.25}}}}
  well_connected_trait: {systems: {}}
  good_listener_trait: {systems: {}}
  deathly_pale_trait: {systems: {knack: {when: low, gauge: sanity, below: 0.34, side: the_dead}}}
  unflappable_trait: {systems: {regeneration: {gauge: sanity, amount: 0.5, every: 1}}}
  withering_trait: {systems: {thorns: {damage: 0.5, effect: afraid}}}
  good_patient_trait: {systems: {convalescence: {factor: 1.5}}}
  resit_trait: {systems: {reprieve: {effect: resit, heals: 12, text: trait.resit_taken}}}

texts:
  trait.resit_taken: That would have been fatal. The examiners will see you again.
