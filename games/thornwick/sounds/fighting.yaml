# Arms, and what they do. A swing sounds as its blow lands, and a wind-up as it begins, in time to be dodged.
sounds:
  swish:
    takes: 3
    volume: 0.3
    vary: 1.5
    range: 14
    layers:
      air: {wave: pink, attack: 0.05, decay: 0.2, bandpass: [700, 2300, 900, 500], resonance: 2.5}
      edge: {wave: white, level: 0.25, attack: 0.04, decay: 0.1, bandpass: [3000, 5200, 2600], resonance: 6}
  heavy_swish: {extends: swish, transpose: -8, volume: 0.42, range: 18}
  heft:
    takes: 2
    volume: 0.3
    vary: 1
    range: 16
    layers:
      air: {wave: pink, attack: 0.3, decay: 0.1, bandpass: [220, 750], resonance: 2, gusts: [30, 0.4]}
  tumble:
    takes: 3
    volume: 0.28
    vary: 1.5
    range: 14
    layers:
      cloth: {wave: pink, attack: 0.06, decay: 0.3, bandpass: [600, 1700, 700], gusts: [30, 0.6]}
      ground: {wave: pink, start: 0.16, decay: 0.09, lowpass: [420, 160], highpass: [60], repeat: 2, every: 0.17, fade: 0.7}

  blow:
    takes: 3
    volume: 0.6
    vary: 2
    layers:
      thump: {pitch: [190, 70, 52], drive: 1, decay: 0.16}
      smack: {wave: pink, level: 0.9, decay: 0.09, lowpass: [3200, 500], highpass: [120]}
  slashing_blow:
    extends: blow
    layers:
      thump: {level: 0.55}
      slice: {wave: white, level: 0.8, attack: 0.004, decay: 0.17, bandpass: [5200, 1700], resonance: 2, gusts: [120, 0.5]}
  piercing_blow:
    extends: blow
    layers:
      thump: {level: 0.6, pitch: [270, 100], decay: 0.09}
      squelch: {wave: white, level: 0.8, decay: 0.13, bandpass: [2400, 600], resonance: 5, gusts: [90, 0.8]}
  sizzle:
    takes: 2
    volume: 0.22
    vary: 2
    gap: 0.2
    layers:
      fat: {wave: white, attack: 0.02, decay: 0.4, bandpass: [4500, 3200], gusts: [70, 0.8]}
      spit: {wave: dust, pitch: [120], decay: 0.4, bandpass: [2200], resonance: 2}
  frost:
    volume: 0.36
    vary: 2
    gap: 0.15
    layers:
      ice: {pitch: [4200], partials: [[1, 1], [1.37, 0.7]], decay: 0.12, repeat: 8, every: 0.025, scatter: 0.9, detune: 6, fade: 0.85}
      crunch: {wave: dust, pitch: [2500, 300], decay: 0.25, highpass: [1500]}
  spark:
    volume: 0.36
    vary: 2
    layers:
      arc: {wave: saw, pitch: [110], drift: [70, 9], hold: 0.1, decay: 0.15, gusts: [60, 1], highpass: [900]}
      snap: {wave: white, decay: 0.02}
  queasy:
    volume: 0.18
    vary: 2
    range: 8
    gap: 0.6
    layers:
      bubbles: {pitch: [170, 330], attack: 0.01, decay: 0.1, repeat: 4, every: 0.08, scatter: 0.8, detune: 5}
  dread:
    volume: 0.3
    vary: 1
    gap: 2.5
    reverb: [2, 0.7]
    layers:
      strings: {wave: saw, pitch: [620, 590], partials: [[1, 1], [1.06, 0.9], [1.41, 0.7]], tremolo: [13, 0.5], drift: [6, 0.3], bandpass: [1800], attack: 0.3, decay: 1}
      floor: {level: 0.7, pitch: [70, 48], attack: 0.1, decay: 1.2}
  blocked:
    takes: 2
    volume: 0.55
    vary: 1.5
    layers:
      board: {wave: pink, decay: 0.02, formants: [[170, 7, 1], [390, 9, 0.9], [760, 9, 0.6]]}
      rim: {wave: white, level: 0.5, decay: 0.008, formants: [[1320, 45, 1], [2210, 60, 0.8], [3480, 70, 0.5]]}
  # The one bright sound in a fight, since it is the one to aim for.
  parried:
    volume: 0.6
    vary: 0.7
    range: 30
    reverb: [1.2, 0.3]
    layers:
      strike: {wave: white, decay: 0.025, highpass: [1500]}
      steel: {pitch: [1180], partials: [[1, 1], [1.006, 0.6], [1.59, 0.7], [2.76, 0.8], [3.92, 0.45], [5.4, 0.4]], damping: 1.6, decay: 1}
      slide: {wave: white, level: 0.3, attack: 0.02, decay: 0.25, bandpass: [3500, 7500], resonance: 9}
  guard_broken:
    extends: blocked
    volume: 0.7
    transpose: -4
    layers:
      crack: {wave: dust, pitch: [2000, 150], decay: 0.3, bandpass: [1700]}
      sag: {level: 0.6, pitch: [260, 70], decay: 0.35}
  collapse:
    takes: 2
    volume: 0.42
    vary: 2
    layers:
      body: {wave: pink, attack: 0.006, decay: 0.2, lowpass: [520, 130], highpass: [50], repeat: 2, every: 0.15, fade: 0.6}
      clothes: {wave: pink, level: 0.2, attack: 0.05, decay: 0.3, bandpass: [1500], gusts: [30, 0.7]}

  pistol_shot:
    takes: 3
    volume: 1
    vary: 1
    range: 55
    echo: [0.19, 0.13]
    reverb: [1.5, 0.35]
    layers:
      flint: {wave: white, level: 0.2, decay: 0.004, formants: &lock [[1700, 20, 1], [3100, 28, 0.9], [5200, 30, 0.5]]}
      crack: {wave: white, start: 0.012, attack: 0, drive: 2, decay: 0.06, lowpass: [12000, 2500]}
      bang: {wave: pink, start: 0.012, drive: 4, decay: 0.35, lowpass: [3800, 600, 220]}
      thump: {level: 0.7, start: 0.012, pitch: [170, 60, 45], decay: 0.2}
  musket_shot: {extends: pistol_shot, volume: 1, transpose: -4, range: 70}
  repeater_shot: {extends: pistol_shot, volume: 0.62, transpose: 4, range: 45}
  hushed_shot:
    takes: 2
    volume: 0.36
    vary: 1
    range: 14
    layers:
      flint: {wave: white, level: 0.5, decay: 0.004, formants: *lock}
      cough: {wave: pink, start: 0.008, decay: 0.14, lowpass: [2200, 300], highpass: [100]}
  dry_click:
    volume: 0.3
    range: 10
    gap: 0.12
    layers:
      flint: {wave: white, decay: 0.004, formants: *lock, repeat: 2, every: 0.025, notes: [0, -6], fade: 0.6}
  ramrod:
    takes: 2
    volume: 0.25
    vary: 0.7
    range: 12
    layers:
      pan: {wave: white, decay: 0.004, formants: *lock, notes: [-4]}
      powder: {wave: dust, level: 0.25, start: 0.08, pitch: [3000], attack: 0.05, decay: 0.18, highpass: [3500]}
      rod: {wave: white, level: 0.5, start: 0.26, attack: 0.09, decay: 0.05, bandpass: [1500, 2900], resonance: 7, repeat: 2, every: 0.2}
      home: {wave: white, level: 0.7, start: 0.36, decay: 0.006, formants: [[520, 14, 1], [1400, 20, 0.5]], repeat: 2, every: 0.2}
  cock:
    volume: 0.32
    range: 16
    layers:
      sear: {wave: white, decay: 0.004, formants: *lock, repeat: 2, every: 0.085, notes: [-2, -5], fade: 1.5}
  ball_lands:
    takes: 3
    volume: 0.24
    vary: 3
    range: 20
    layers:
      chip: {wave: white, decay: 0.05, bandpass: [2600, 1100]}
      whine: {level: 0.14, pitch: [3300, 1500], attack: 0.01, decay: 0.25, tremolo: [70, 0.6], detune: 4}

cues:
  swings_sound: {event: strike, where: {move: {not: [sip, lights_out, summon, blot, set_paper, scatter_papers, lower_head, bite, nip, snap_shut, foreclose]}}, sound: swish}
  heavy_swings_sound: {event: strike, moves: [smash, slam, hew, split, toll, knell, mow, mow_back, gore, make_way, confer], sound: heavy_swish, instead_of: [swings_sound]}
  wind_ups_sound: {moves: [wind_up, smash, slam, split, toll, knell, date_stamp], sound: heft}
  dodges_sound: {event: dodge, sound: tumble}

  blows_sound: {event: damage, where: {amount: {above: 0}, is_blocked: false, delivery: {not: ailment}, type: [~, blunt]}, sound: blow}
  slashes_sound: {extends: blows_sound, where: {type: slash}, sound: slashing_blow}
  stabs_sound: {extends: blows_sound, where: {type: pierce}, sound: piercing_blow}
  burns_sound: {event: damage, where: {type: fire}, sound: sizzle}
  frost_sounds: {event: damage, where: {type: frost}, sound: frost}
  shocks_sound: {event: damage, where: {type: shock}, sound: spark}
  poison_sounds: {event: damage, where: {type: [poison, ink]}, sound: queasy}
  horror_sounds: {event: damage, who: player, where: {type: mind, amount: {above: 0}}, sound: dread}
  despair_sounds: {event: despair, who: player, sound: dread, transpose: -5}
  wood_sounds: {event: damage, presets: [crate, wooden_door, antlered_man, mimic], where: {delivery: [blow, missile]}, sound: knock, instead_of: [blows_sound, slashes_sound, stabs_sound]}
  wreckage_sounds: {event: died, presets: [crate, wooden_door, antlered_man, mimic], sound: splinter}
  blocks_sound: {event: clash, where: {outcome: blocked}, sound: blocked}
  parries_sound: {event: clash, where: {outcome: parried}, sound: parried}
  broken_guards_sound: {event: clash, where: {outcome: broken}, sound: guard_broken}
  falls_sound: {event: died, presets: [person, wolf, ghoul, black_dog, beadle, chancellor], sound: collapse, delay: 0.4}

  shots_sound: {event: shot, sound: pistol_shot}
  loud_shots_sound: {event: shot, where: {fire.noise: {above: 40}}, sound: musket_shot, instead_of: [shots_sound]}
  light_shots_sound: {event: shot, where: {fire.noise: {below: 28}}, sound: repeater_shot, instead_of: [shots_sound]}
  hushed_shots_sound: {event: shot, where: {fire.noise: {below: 12}}, sound: hushed_shot, instead_of: [shots_sound, light_shots_sound]}
  dry_fire_sounds: {event: dry_fire, sound: dry_click}
  loading_sounds: {event: reloading, where: {is_done: false}, sound: ramrod}
  loaded_sounds: {event: reloading, where: {is_done: true}, sound: cock}
  aiming_sounds: {moves: [take_aim, challenge], sound: cock}
  misses_sound: {event: impact, presets: [lead_ball], sound: ball_lands}
