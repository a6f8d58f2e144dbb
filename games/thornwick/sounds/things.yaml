# Feet, doors and belongings.
sounds:
  step:
    takes: 5
    volume: 0.15
    vary: 1.5
    range: 14
    layers:
      heel: {wave: pink, attack: 0.003, decay: 0.08, lowpass: [620, 220], highpass: [70]}
      toe: {wave: pink, level: 0.4, start: 0.045, attack: 0.006, decay: 0.06, bandpass: [800], detune: 3}
      grit: {wave: dust, level: 0.3, pitch: [1100], attack: 0.012, decay: 0.12, bandpass: [2600], detune: 3}
  paw_step:
    takes: 3
    volume: 0.14
    vary: 2
    range: 11
    layers:
      pads: {wave: pink, decay: 0.045, bandpass: [480], repeat: 2, every: 0.07, scatter: 0.4, fade: 0.7}
      claws: {wave: dust, level: 0.35, pitch: [500], decay: 0.09, bandpass: [3500]}
  heavy_step:
    extends: step
    volume: 0.42
    transpose: -5
    range: 22
    layers:
      weight: {pitch: [120, 60], decay: 0.16}
  stairs:
    range: 0
    volume: 0.3
    gap: 1
    reverb: [2, 0.7]
    layers:
      feet: {wave: pink, decay: 0.07, lowpass: [900, 300], highpass: [90], repeat: 6, every: 0.2, fade: 0.8, scatter: 0.15, notes: [0, -1, -2, -3, -4, -5]}

  door_opens:
    takes: 3
    volume: 0.36
    vary: 1.5
    reverb: [1, 0.3]
    layers:
      latch: {wave: white, level: 0.8, decay: 0.005, formants: &iron [[1250, 25, 1], [2350, 35, 0.8], [3900, 40, 0.6]], repeat: 2, every: 0.06, notes: [0, -2]}
      hinge: {wave: saw, start: 0.08, pitch: [45, 130, 210, 170, 70], drift: [13, 2.5], attack: 0.12, hold: 0.3, decay: 0.3, gusts: [14, 0.5], highpass: [350], formants: [[480, 12, 0.8], [930, 16, 1], [1650, 16, 0.7], [2600, 14, 0.3]]}
  door_shuts:
    takes: 2
    volume: 0.55
    vary: 1
    reverb: [1.2, 0.35]
    layers:
      air: {wave: pink, level: 0.15, attack: 0.12, decay: 0.04, lowpass: [500]}
      slam: {wave: pink, start: 0.13, decay: 0.04, formants: &oak [[105, 7, 1], [190, 8, 0.9], [340, 8, 0.7], [640, 6, 0.45], [1200, 4, 0.2]]}
      latch: {wave: white, level: 0.4, start: 0.17, decay: 0.005, formants: *iron}
  lock_turns:
    volume: 0.36
    vary: 1
    range: 14
    layers:
      wards: {wave: white, level: 0.45, decay: 0.004, formants: *iron, repeat: 4, every: 0.05, scatter: 0.6, notes: [5, 7, 4, 8]}
      scrape: {wave: white, level: 0.15, start: 0.12, attack: 0.1, decay: 0.08, bandpass: [1800, 3000], resonance: 5}
      bolt: {wave: white, start: 0.3, decay: 0.012, formants: [[310, 10, 1], [820, 20, 0.7], [1900, 30, 0.4]]}
  lock_picked:
    takes: 4
    volume: 0.32
    vary: 3
    range: 7
    gap: 0.18
    layers:
      pin: {wave: white, decay: 0.003, formants: [[2900, 30, 1], [5100, 35, 0.7]], repeat: 2, every: 0.05, scatter: 0.9}
  chain:
    takes: 2
    volume: 0.5
    gap: 0.6
    reverb: [1.8, 0.5]
    layers:
      links: {wave: white, decay: 0.005, formants: [[980, 50, 1], [2150, 70, 0.9], [3700, 80, 0.6]], repeat: 18, every: 0.04, scatter: 0.9, detune: 4}
      taut: {wave: pink, start: 0.75, decay: 0.03, formants: [[140, 20, 1], [410, 40, 0.7], [1130, 60, 0.5]]}
  knock:
    takes: 3
    volume: 0.55
    vary: 2
    layers:
      plank: {wave: pink, decay: 0.025, formants: *oak, notes: [5]}
      chip: {wave: white, level: 0.4, decay: 0.03, bandpass: [1900]}
  splinter:
    takes: 2
    volume: 0.65
    vary: 2
    range: 30
    reverb: [0.9, 0.25]
    layers:
      blow: {wave: pink, decay: 0.05, formants: *oak}
      rending: {wave: dust, pitch: [1500, 120], hold: 0.08, decay: 0.4, formants: [[900, 3, 1], [2300, 3, 0.9]]}
      bits: {wave: white, level: 0.45, start: 0.2, decay: 0.006, formants: [[480, 12, 1], [1150, 14, 0.7]], repeat: 7, every: 0.07, scatter: 0.9, fade: 0.8, detune: 6}

  rustle:
    takes: 3
    volume: 0.2
    vary: 1.5
    range: 9
    gap: 0.12
    layers:
      cloth: {wave: pink, attack: 0.04, decay: 0.2, bandpass: [1100, 2400], gusts: [38, 0.8]}
      pat: {wave: pink, level: 0.8, start: 0.1, decay: 0.05, lowpass: [420]}
  draw:
    extends: rustle
    volume: 0.25
    layers:
      buckle: {wave: white, level: 0.7, start: 0.11, decay: 0.004, formants: *iron, repeat: 2, every: 0.05, notes: [3, 0]}
  jingle:
    takes: 2
    volume: 0.22
    range: 10
    layers:
      metal: {pitch: [2900], partials: [[1, 1], [1.58, 0.7], [2.31, 0.5]], damping: 8, decay: 0.2, repeat: 4, every: 0.045, scatter: 0.8, detune: 3, fade: 0.8}
  thud:
    takes: 2
    volume: 0.3
    vary: 3
    range: 18
    layers:
      bounce: {wave: pink, decay: 0.06, lowpass: [800, 250], highpass: [80], repeat: 2, every: 0.12, fade: 0.35}
  drink:
    volume: 0.32
    vary: 1
    range: 9
    layers:
      cork: {pitch: [380, 820], decay: 0.045}
      hiss: {wave: white, level: 0.25, decay: 0.025, bandpass: [1800]}
      gulps: {level: 0.8, start: 0.2, pitch: [190, 170, 400], partials: [[1, 1], [2.3, 0.3]], attack: 0.02, decay: 0.14, repeat: 3, every: 0.2, notes: [0, 1.5, 3], scatter: 0.15}
  tear:
    volume: 0.35
    range: 9
    layers:
      threads: {wave: dust, pitch: [500, 2400], attack: 0.05, hold: 0.2, decay: 0.08, bandpass: [1500, 2900], resonance: 1.5}
  munch:
    volume: 0.4
    range: 9
    layers:
      crumbs: {wave: dust, pitch: [1500], attack: 0.01, decay: 0.13, bandpass: [1400], repeat: 3, every: 0.22, fade: 0.7, notes: [0, -3, -5]}
  spell:
    volume: 0.35
    gap: 0.4
    reverb: [2, 0.7]
    layers:
      breath: {wave: pink, attack: 0.25, decay: 0.5, bandpass: [500, 4000], resonance: 5}
      motes: {level: 0.6, start: 0.15, pitch: [1760], decay: 0.5, repeat: 7, every: 0.06, notes: [0, 6, 3, 9, 6, 12, 15], fade: 0.85}
  handbell:
    volume: 0.5
    range: 40
    reverb: [2, 0.4]
    layers:
      bell: {pitch: [880], partials: [[1, 1], [1.003, 0.5], [2.4, 0.6], [3, 0.5], [4.5, 0.25], [5.9, 0.15]], damping: 0.9, decay: 1.8, repeat: 3, every: 0.24, scatter: 0.2}
  shatter:
    takes: 2
    volume: 0.45
    vary: 1.5
    layers:
      crack: {wave: white, decay: 0.06, highpass: [1800]}
      shards: {level: 0.6, pitch: [3600], partials: [[1, 1], [1.47, 0.7], [2.09, 0.5]], decay: 0.11, repeat: 12, every: 0.026, scatter: 0.9, detune: 7, fade: 0.87}
      spill: {wave: pink, level: 0.6, start: 0.02, attack: 0.03, decay: 0.4, bandpass: [1400, 700], gusts: [40, 0.7]}
  splash:
    takes: 2
    volume: 0.26
    vary: 2
    range: 14
    gap: 0.55
    layers:
      slap: {wave: pink, attack: 0.015, decay: 0.3, bandpass: [900, 2400], gusts: [50, 0.6]}
      drops: {level: 0.5, start: 0.05, pitch: [700, 1300], decay: 0.05, repeat: 8, every: 0.035, scatter: 0.9, detune: 8, fade: 0.85}
  ignite:
    volume: 0.45
    vary: 2
    gap: 0.8
    layers:
      whump: {wave: pink, attack: 0.07, decay: 0.8, lowpass: [250, 2200, 900, 300], gusts: [22, 0.5]}
      crackle: {wave: dust, level: 0.5, pitch: [140, 30], attack: 0.1, hold: 0.3, decay: 0.7, bandpass: [2800], resonance: 2}
  explosion:
    volume: 1
    vary: 1.5
    range: 70
    echo: [0.31, 0.2]
    reverb: [2.6, 0.45]
    layers:
      crack: {wave: white, level: 0.6, decay: 0.1, lowpass: [9000, 1500]}
      blast: {wave: pink, drive: 3, hold: 0.05, decay: 1.5, lowpass: [2600, 420, 160, 90], gusts: [25, 0.4]}
      thump: {level: 0.8, pitch: [95, 42, 30], drive: 1, decay: 0.8}
      debris: {wave: dust, level: 0.15, start: 0.3, pitch: [160, 15], attack: 0.1, hold: 0.4, decay: 1.2, bandpass: [1500], resonance: 2}

cues:
  steps_sound: {event: noise, where: {kind: step}, sound: step}
  soft_steps_sound: {event: noise, who: player, where: {kind: step, loudness: {below: 3}}, sound: step, volume: 0.35, instead_of: [steps_sound]}
  paws_sound: {event: noise, presets: [wolf, black_dog], where: {kind: step}, sound: paw_step, instead_of: [steps_sound]}
  claws_sound: {extends: paws_sound, presets: [rat], transpose: 10, volume: 0.5}
  heavy_steps_sound: {extends: paws_sound, presets: [beadle, antlered_man, chancellor], sound: heavy_step}
  stairs_sound: {event: travel, who: player, sound: stairs}

  opening_sounds: {event: operate, where: {verb: open}, sound: door_opens}
  closing_sounds: {event: operate, where: {verb: close}, sound: door_shuts}
  key_sounds: {event: operate, where: {verb: [lock, unlock]}, sound: lock_turns}
  picking_sounds: {event: tumbler, sound: lock_picked}
  sealing_sounds: {event: operate, where: {verb: seal}, sound: chain}
  kindling_sounds: {event: operate, where: {verb: kindle}, sound: ignite, volume: 0.5, transpose: 5}

  handling_sounds: {event: transfer, sound: rustle}
  wielding_sounds: {event: transfer, where: {to.slot: [right_hand, left_hand]}, sound: draw, instead_of: [handling_sounds]}
  coins_sound: {event: transfer, presets: [old_shilling, iron_key, porters_keys, lockpicks, lead_balls, cartridges], sound: jingle, instead_of: [handling_sounds]}
  throws_sound: {event: throw, sound: swish, transpose: -3, volume: 0.7}
  landing_sounds: {event: impact, presets: [item], sound: thud}
  flasks_sound: {event: impact, presets: [oil_flask, water_flask, lantern], sound: shatter, instead_of: [landing_sounds]}
  drinking_sounds: {event: used, presets: [remedy], sound: drink}
  pouring_sounds: {event: used, presets: [oil_flask, water_flask], sound: drink, transpose: -4}
  bandaging_sounds: {event: used, presets: [bandage], sound: tear, instead_of: [drinking_sounds]}
  eating_sounds: {event: used, presets: [seed_cake], sound: munch, instead_of: [drinking_sounds]}
  spells_sound: {event: used, presets: [moth_charm, light_spell], sound: spell, instead_of: [drinking_sounds]}
  bell_sounds: {event: used, presets: [sextons_bell], sound: handbell}
  wetting_sounds: {event: afflict, where: {effect: wet}, who: player, sound: splash}
  burning_sounds: {event: afflict, where: {effect: burning}, sound: ignite}
  keg_sounds: {event: died, presets: [powder_keg], sound: explosion}
