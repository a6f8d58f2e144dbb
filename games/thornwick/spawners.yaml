# What tiles and rooms place besides scenery. In the forest, `beyond` is metres from the camp: the wood worsens by rings.
presets:
  lone_wolf:
    systems:
      place:
      spawner: {preset: wolf, count: 1, radius: 1}
  camp_wolf:
    extends: lone_wolf
    systems:
      spawner: {preset: old_wolf}
  prowling_wolf:
    extends: lone_wolf
    systems:
      spawner: {radius: 2, chance: 0.45, beyond: 50}
  hunting_pair:
    extends: lone_wolf
    systems:
      spawner: {count: 2, radius: 2, chance: 0.8, beyond: 70}
  wolf_pack:
    extends: lone_wolf
    systems:
      spawner: {count: 3, radius: 2.5, beyond: 85}

  moth_haunt: {systems: {place: , spawner: {preset: tallow_moth, radius: 2, chance: 0.4, beyond: 45}}}
  candle_haunt: {systems: {place: , spawner: {preset: corpse_candle, radius: 2, chance: 0.45, beyond: 60}}}
  antler_haunt: {systems: {place: , spawner: {preset: antlered_man, radius: 2, chance: 0.4, beyond: 75}}}
  dog_haunt: {systems: {place: , spawner: {preset: black_dog, radius: 2, chance: 0.35, beyond: 95}}}

  crypt_moth: {systems: {place: , spawner: {preset: tallow_moth, radius: 0.5}}}
  crypt_candle: {systems: {place: , spawner: {preset: corpse_candle, radius: 0.5}}}
  crypt_dog: {systems: {place: , spawner: {preset: black_dog, radius: 0.5}}}
  lone_porter: {systems: {place: , spawner: {preset: porter, radius: 0.5}}}
  lone_beadle: {systems: {place: , spawner: {preset: beadle, radius: 0.5}}}
  lone_librarian: {systems: {place: , spawner: {preset: librarian, radius: 0.5}}}
  lone_mimic: {systems: {place: , spawner: {preset: mimic}}}
  roost_of_books: {systems: {place: , spawner: {preset: flying_book, count: 5, radius: 1.2, clearance: 0.35}}}

  rat_nest:
    systems:
      place:
      spawner: {preset: rat, count: 3, radius: 1.2, clearance: 0.4}
  lone_ghoul:
    systems:
      place:
      spawner: {preset: ghoul, count: 1, radius: 0.5}
  ghoul_pack:
    extends: lone_ghoul
    systems:
      spawner: {count: 3, radius: 1.5}

  camp_crate:
    systems:
      place:
      spawner: {preset: crate, count: 1, radius: 0}
  lost_crates:
    extends: camp_crate
    systems:
      spawner: {count: 2, radius: 1.2, chance: 0.6}
  powder_store:
    extends: camp_crate
    systems:
      spawner: {preset: powder_keg, count: 2, radius: 0.9}

  owl_call:
    systems:
      place:
      sound: {play: owl, radius: 28}
  cricket_song:
    systems:
      place:
      sound: {play: crickets, radius: 14}
  creaking_boughs:
    systems:
      place:
      sound: {play: creak, radius: 16}
  running_water:
    systems:
      place:
      sound: {play: water, radius: 16}
  frog_song:
    systems:
      place:
      sound: {play: frogs, radius: 14}
  fire_crackle:
    systems:
      place:
      sound: {play: fire, radius: 9}
