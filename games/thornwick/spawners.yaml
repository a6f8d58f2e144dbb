# What tiles and rooms place besides scenery.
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
      spawner: {radius: 2, chance: 0.3}
  wolf_pack:
    extends: lone_wolf
    systems:
      spawner: {count: 3, radius: 2.5}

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
      sound: {cue: owl, radius: 28}
  cricket_song:
    systems:
      place:
      sound: {cue: crickets, radius: 14}
  creaking_boughs:
    systems:
      place:
      sound: {cue: creak, radius: 16}
  running_water:
    systems:
      place:
      sound: {cue: water, radius: 16}
  frog_song:
    systems:
      place:
      sound: {cue: frogs, radius: 14}
  fire_crackle:
    systems:
      place:
      sound: {cue: fire, radius: 9}
