# What people wear. A piece keeps the dye that it was made with, whoever wears it next.
presets:
  worn_on_head: {abstract: true, extends: item, systems: {item: {slots: [head]}, dye: {}}}
  worn_on_neck: {abstract: true, extends: item, systems: {item: {slots: [neck]}, dye: {}}}
  worn_on_chest: {abstract: true, extends: item, systems: {item: {slots: [chest]}, dye: {}}}
  worn_on_back: {abstract: true, extends: item, systems: {item: {slots: [back]}, dye: {}}}
  worn_on_hands: {abstract: true, extends: item, systems: {item: {slots: [gloves]}, dye: {}}}
  worn_on_legs: {abstract: true, extends: item, systems: {item: {slots: [legs]}, dye: {}}}
  worn_on_feet: {abstract: true, extends: item, systems: {item: {slots: [feet]}, dye: {}}}

  hood:
    extends: worn_on_head
    systems:
      item:
        title: Traveller's hood
        description: It keeps off the rain, and hides how often you look behind you.
        weight: 0.3
      body: {model: hood}
  tricorne:
    extends: worn_on_head
    systems:
      item:
        title: Tricorne
        description: Three corners, so that at least one is always pointing home.
        weight: 0.3
      body: {model: tricorne}
  pointed_hat:
    extends: worn_on_head
    systems:
      item:
        title: Pointed hat
        description: The point leans toward running water. Nobody has got it to stop.
        weight: 0.3
      body: {model: pointed_hat}
      resistance: {against: {shock: 0.4}}
  kettle_helm:
    extends: worn_on_head
    systems:
      item:
        title: Kettle helm
        description: It has turned a halberd and boiled a hare, on the same afternoon.
        weight: 1.8
      body: {model: kettle_helm}
      armor: {soak: 1}
  mortarboard:
    extends: worn_on_head
    systems:
      item:
        title: Mortarboard
        description: Flat, the better to keep things from going over your head.
        weight: 0.3
      body: {model: mortarboard}
      resistance: {against: {mind: 0.2}}
  plague_mask:
    extends: worn_on_head
    systems:
      item:
        title: Plague mask
        description: The beak is packed with rue and camphor. Everything smells of the last patient.
        weight: 0.7
      body: {model: plague_mask}
      resistance: {against: {poison: 0.6}}
  stovepipe:
    extends: worn_on_head
    systems:
      item:
        title: Stovepipe hat
        description: Tall enough to keep a sandwich in, and to judge by the lining, that was its use.
        weight: 0.3
      body: {model: stovepipe}
  trappers_cap:
    extends: worn_on_head
    systems:
      item:
        title: Fox-fur cap
        description: The fox is said to have gone willingly. It is the trapper who says so.
        weight: 0.4
      body: {model: trappers_cap}
      resistance: {against: {frost: 0.25}}
  antler_crown:
    extends: worn_on_head
    systems:
      item:
        title: Antler crown
        description: Worn one night a year by somebody whom the village can spare.
        weight: 0.9
      body: {model: antler_crown}
      resistance: {against: {mind: 0.3}}
  straw_hat:
    extends: worn_on_head
    systems:
      item:
        title: Straw hat
        description: Borrowed from a scarecrow, which turned to watch it go.
        weight: 0.2
      body: {model: straw_hat}
  fools_cap:
    extends: worn_on_head
    systems:
      item:
        title: Fool's cap
        description: The bells are stuffed with wool. They ring anyway when somebody lies.
        weight: 0.2
      body: {model: fools_cap}

  mantle:
    extends: worn_on_neck
    systems:
      item:
        title: Shoulder mantle
        description: Thick felt, pinned with a grandmother's brooch and most of her advice.
        weight: 0.5
      body: {model: mantle}
  muffler:
    extends: worn_on_neck
    systems:
      item:
        title: Long muffler
        description: Whoever knitted it was waiting for somebody, and did not like to stop.
        weight: 0.3
      body: {model: muffler}
      resistance: {against: {frost: 0.2}}
  ruff:
    extends: worn_on_neck
    systems:
      item:
        title: Starched ruff
        description: It serves up the head as if on a plate. Best not to think of that here.
        weight: 0.2
      body: {model: ruff}
  fur_collar:
    extends: worn_on_neck
    systems:
      item:
        title: Fur collar
        description: Several stoats, arranged by rank.
        weight: 0.5
      body: {model: fur_collar}
      resistance: {against: {frost: 0.25}}
  gorget:
    extends: worn_on_neck
    systems:
      item:
        title: Gorget and spaulders
        description: Steel about the throat, which is where the local wildlife likes to begin.
        weight: 2
      body: {model: gorget}
      armor: {soak: 0, against: {pierce: 1}}
  stole:
    extends: worn_on_neck
    systems:
      item:
        title: Pilgrim's stole
        description: Sewn with the medal of Saint Osyth, who is invoked against things under beds.
        weight: 0.2
      body: {model: stole}
      resistance: {against: {mind: 0.25}}

  tunic:
    extends: worn_on_chest
    systems:
      item:
        title: Homespun tunic
        description: It itches in a way that reminds you that you are alive.
        weight: 0.6
      body: {model: tunic}
  jerkin:
    extends: worn_on_chest
    systems:
      item:
        title: Leather jerkin
        description: Boiled hard, and patched wherever it was not hard enough.
        weight: 1.6
      body: {model: jerkin}
      armor: {soak: 0, against: {slash: 1}}
  greatcoat:
    extends: worn_on_chest
    systems:
      item:
        title: Greatcoat
        description: Eleven pockets, and a smell of wet coach.
        weight: 2.2
      body: {model: greatcoat}
      resistance: {against: {frost: 0.3}}
  habit:
    extends: worn_on_chest
    systems:
      item:
        title: Rough habit
        description: Of an order so strict that it has died out.
        weight: 1.2
      body: {model: habit}
  gown:
    extends: worn_on_chest
    systems:
      item:
        title: Scholar's gown
        description: The sleeves are cut to hold a quarto volume, or a small goose.
        weight: 1.1
      body: {model: gown}
  cuirass:
    extends: worn_on_chest
    systems:
      item:
        title: Dented cuirass
        description: The dent is the maker's proof against shot. The hole beside it is not.
        weight: 5
      body: {model: cuirass}
      hush: {factor: 1.2}
      armor: {soak: 1.5}
  motley:
    extends: worn_on_chest
    systems:
      item:
        title: Motley
        description: Two colours, neither of which wanted to be seen with the other.
        weight: 0.6
      body: {model: motley}
  leather_apron:
    extends: worn_on_chest
    systems:
      item:
        title: Scorched apron
        description: Oxhide, over a shirt with the sleeves long since burnt off.
        weight: 1.5
      body: {model: leather_apron}
      resistance: {against: {fire: 0.4}}

  cloak:
    extends: worn_on_back
    systems:
      item:
        title: Travelling cloak
        description: Blanket, tent and, if it comes to that, shroud.
        weight: 1.2
      body: {model: cloak}
  half_cape:
    extends: worn_on_back
    systems:
      item:
        title: Duellist's cape
        description: Too short for warmth, but it does wonders for leaving a room.
        weight: 0.5
      body: {model: half_cape}
  winding_sheet:
    extends: worn_on_back
    systems:
      item:
        title: Winding sheet
        description: One previous owner, who hardly moved in it. At first.
        weight: 0.6
      body: {model: winding_sheet}
  wolf_pelt:
    extends: worn_on_back
    systems:
      item:
        title: Wolf pelt
        description: Its head rides on your shoulder, and is poor company.
        weight: 1.8
      body: {model: wolf_pelt}
      resistance: {against: {frost: 0.3}}
  pedlars_pack:
    extends: worn_on_back
    systems:
      item:
        title: Pedlar's pack
        description: A bedroll, a copper pan, and room for whatever people leave lying about.
        weight: 1.5
      body: {model: pedlars_pack}
      bag:
  faggot_bundle:
    extends: worn_on_back
    systems:
      item:
        title: Bundle of sticks
        description: Gathered only from trees that had finished with them. One has to be careful.
        weight: 3
      body: {model: faggot_bundle}

  mittens:
    extends: worn_on_hands
    systems:
      item:
        title: Mittens
        description: Once joined by a string, which something has bitten through.
        weight: 0.1
      body: {model: mittens}
      resistance: {against: {frost: 0.1}}
  hawking_gloves:
    extends: worn_on_hands
    systems:
      item:
        title: Hawking gloves
        description: The hawk went into the wood and would not come out.
        weight: 0.3
      body: {model: hawking_gloves}
  gauntlets:
    extends: worn_on_hands
    systems:
      item:
        title: Steel gauntlets
        description: They make a fist of their own accord when the weather turns.
        weight: 1.2
      body: {model: gauntlets}
      armor: {soak: 0.25}
  kid_gloves:
    extends: worn_on_hands
    systems:
      item:
        title: Kid gloves
        description: For handling manuscripts, and the people who write them.
        weight: 0.05
      body: {model: kid_gloves}

  trousers:
    extends: worn_on_legs
    systems:
      item:
        title: Wool trousers
        description: Sensible, and therefore out of place.
        weight: 0.6
      body: {model: trousers}
  breeches:
    extends: worn_on_legs
    systems:
      item:
        title: Breeches and stockings
        description: White silk to the knee. The forest will see to that.
        weight: 0.4
      body: {model: breeches}
  pantaloons:
    extends: worn_on_legs
    systems:
      item:
        title: Pantaloons
        description: Each leg holds enough cloth for a more modest pair.
        weight: 0.7
      body: {model: pantaloons}
  walking_skirt:
    extends: worn_on_legs
    systems:
      item:
        title: Walking skirt
        description: The hem is weighted with sixpences, against the wind and the ferryman.
        weight: 0.9
      body: {model: walking_skirt}

  clogs:
    extends: worn_on_feet
    systems:
      item:
        title: Alder clogs
        description: Nothing in Thornwick will fail to hear you coming.
        weight: 0.8
      body: {model: clogs}
      hush: {factor: 1.6}
      resistance: {against: {shock: 0.2}}
  hobnail_boots:
    extends: worn_on_feet
    systems:
      item:
        title: Hobnail boots
        description: Cold iron in every step, just as your mother told you.
        weight: 1.2
      body: {model: hobnail_boots}
  riding_boots:
    extends: worn_on_feet
    systems:
      item:
        title: Riding boots
        description: The horse had more sense, and stopped at the edge of the trees.
        weight: 1.3
      body: {model: riding_boots}
  sabatons:
    extends: worn_on_feet
    systems:
      item:
        title: Sabatons
        description: Like walking in two coal scuttles, but rats have given up on your ankles.
        weight: 2
      body: {model: sabatons}
      hush: {factor: 1.4}
      armor: {soak: 0.25}
  felt_overshoes:
    extends: worn_on_feet
    systems:
      item:
        title: Felt overshoes
        description: Issued at the library door. Readers have died in the stacks, and nobody heard them go in.
        weight: 0.2
      body: {model: felt_overshoes}
      hush: {factor: 0.5}
  curled_slippers:
    extends: worn_on_feet
    systems:
      item:
        title: Curled slippers
        description: Made for a rope forty feet up. The ground is a luxury.
        weight: 0.2
      body: {model: curled_slippers}
      pace: {factor: 1.05}
