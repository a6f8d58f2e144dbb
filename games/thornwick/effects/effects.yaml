# What passes. Each effect grants the systems of the preset beneath it; docs/effects.md describes them.
effects:
  burning:
    title: Burning
    description: Fire takes hold, and reaches for whatever stands beside you. Find water.
    color: "#ff7a2e"
    duration: 5
    grants: burning_effect
    ends: [chilled, invisible]
    prevented_by: [wet]
  wet:
    title: Wet
    description: Soaked to the skin. No flame will catch, but lightning and frost bite deeper.
    color: "#5aa6e6"
    duration: 12
    grants: wet_effect
    ends: [burning, oiled]
  oiled:
    title: Oiled
    description: You reek of lamp oil. One spark would do it.
    color: "#b09a4a"
    duration: 30
    grants: oiled_effect
    ends: [wet]
  poisoned:
    title: Poisoned
    description: Something is working its way toward your heart, and is in no hurry.
    color: "#86c840"
    duration: 10
    grants: poisoned_effect
    ends: [regenerating]
  bleeding:
    title: Bleeding
    description: Stand still and it only seeps. Every step opens it again.
    color: "#d0343c"
    duration: 6
    grants: bleeding_effect
  afraid:
    title: Afraid
    description: Your legs have decided for you, and your hands will not strike.
    color: "#b088e0"
    duration: 3
    grants: afraid_effect
  hasted:
    title: Hasted
    description: The night has slowed to let you by.
    color: "#f4dc60"
    duration: 12
    is_boon: true
    grants: hasted_effect
  chilled:
    title: Chilled
    description: The cold of a crypt floor has got into your knees.
    color: "#a8e4f4"
    duration: 5
    grants: chilled_effect
    ends: [burning]
  invisible:
    title: Unseen
    description: Eyes slide off you, until you raise a hand against their owner.
    color: "#b8c8d8"
    duration: 20
    is_boon: true
    grants: invisible_effect
    prevented_by: [burning]
  thorny:
    title: Thorny
    description: Briars have come up through your skin. They hurt whoever strikes you rather more.
    color: "#7c9c48"
    duration: 30
    is_boon: true
    grants: thorny_effect
  regenerating:
    title: Mending
    description: Your wounds are knitting. It itches dreadfully.
    color: "#f090a0"
    duration: 12
    is_boon: true
    grants: regenerating_effect
    ends: [bleeding]
  bloodthirsty:
    title: Bloodthirsty
    description: What they lose, you gain. Try not to think about how.
    color: "#a82048"
    duration: 20
    is_boon: true
    grants: bloodthirsty_effect
  owl_eyed:
    title: Owl-eyed
    description: For a while the dark is only dusk.
    color: "#d8c890"
    duration: 90
    is_boon: true
    grants: owl_eyed_effect
  haloed:
    title: Haloed
    description: A cold light follows you about, whether or not you would be seen.
    color: "#b8dcff"
    duration: 120
    is_boon: true
    grants: haloed_effect

presets:
  burning_effect:
    systems:
      ailment: {damage: 0.6, type: fire, every: 0.5}
      contagion: {effect: burning}
      sound: {play: fire, radius: 10}
      tinge: {tint: "#ff601850", aura: flames}
      light: {color: "#ff8a38", radius: 6, intensity: 2, flicker: 0.5, offset: [0, 1.4, 0]}
  wet_effect:
    systems:
      resistance: {against: {fire: 0.5, shock: -1, frost: -0.5}}
      tinge: {tint: "#3870b840"}
  oiled_effect:
    systems:
      tinder: {sparks: [fire, shock], effect: burning}
      resistance: {against: {fire: -1}}
      tinge: {tint: "#241c0878"}
  poisoned_effect:
    systems:
      ailment: {damage: 0.6, type: poison, every: 1}
      tinge: {tint: "#60b82848"}
  bleeding_effect:
    systems:
      ailment: {damage: 0.15, every: 0.5, moving: 4}
      tinge: {tint: "#a8101838"}
  afraid_effect:
    systems:
      fear:
      pace: {factor: 1.1}
      tinge: {tint: "#9868d840"}
  hasted_effect:
    systems:
      pace: {factor: 1.5}
  chilled_effect:
    systems:
      pace: {factor: 0.5}
      tinge: {tint: "#b0e8ff70"}
  invisible_effect:
    systems:
      veil:
  thorny_effect:
    systems:
      thorns: {damage: 3}
      tinge: {aura: briars}
  regenerating_effect:
    systems:
      regeneration: {amount: 0.5, every: 0.5}
  bloodthirsty_effect:
    systems:
      lifesteal: {share: 0.5}
  owl_eyed_effect:
    systems:
      night_vision: {range: 16}
  haloed_effect:
    systems:
      light: {color: "#b8dcff", radius: 12, intensity: 2, offset: [0, 2.4, 0]}
