# A trait is an effect with no duration.
effects:
  acrobatic:
    title: Acrobatic
    description: Two summers with a travelling fair. Where others roll, you cartwheel.
    color: "#e08868"
    grants: acrobatic_trait
  brawny:
    title: Brawny
    description: What you hit stays hit, and generally somewhere else. Your blows do a quarter more.
    color: "#e08868"
    grants: brawny_trait
  keen_eyed:
    title: Keen-eyed
    description: You can count a crow's feathers at dusk, and take off whichever you like. Guns shoot truer.
    color: "#e08868"
    grants: keen_eyed_trait
  iron_willed:
    title: Iron-willed
    description: You have seen the thing in the library, and asked it to keep its voice down. Horrors do half, and you never flee.
    color: "#d8b860"
    grants: iron_willed_trait
  thick_skinned:
    title: Thick-skinned
    description: Teeth and brambles get less of you than they hoped. Each hit does 1 less, and you never bleed.
    color: "#e08868"
    grants: thick_skinned_trait
  fleet:
    title: Fleet
    description: You need not outrun the wolf, though as it happens you nearly can.
    color: "#78b8c8"
    grants: fleet_trait
  frail:
    title: Frail
    description: The doctor recommended sea air. You came here.
    color: "#c09890"
    grants: frail_trait
  night_eyed:
    title: Night-eyed
    description: You were born at midnight, and have never quite needed a lamp.
    color: "#78b8c8"
    grants: night_eyed_trait

presets:
  acrobatic_trait: {systems: {acrobatic: }}
  brawny_trait: {systems: {might: {damage: 1.25, force: 1.5}}}
  keen_eyed_trait: {systems: {marksman: {scale: {spread: 0.65, range: 1.2}}}}
  iron_willed_trait: {systems: {immunity: {to: [afraid]}, resistance: {against: {mind: 0.5}}}}
  thick_skinned_trait: {systems: {armor: {soak: 1}, immunity: {to: [bleeding]}}}
  fleet_trait: {systems: {pace: {factor: 1.15}}}
  frail_trait: {systems: {fortify: {gauge: health, amount: -4}}}
  night_eyed_trait: {systems: {night_vision: {range: 9}}}
