# Beds, and the sounds that tiles and rooms place. `cairn hear SOUND` plays any of them.
sounds:
  forest_wind:
    bed_of: [night_forest]
    bus: ambience
    loop: 19
    wide: true
    volume: 0.12
    layers:
      body: {wave: pink, lowpass: [420], highpass: [70], drift: [0.17, 8], gusts: [0.21, 0.7]}
      moan: {wave: pink, level: 0.35, bandpass: [520], resonance: 14, drift: [0.23, 5], gusts: [0.16, 1]}
      leaves: {wave: pink, level: 0.2, bandpass: [3600], drift: [0.4, 3], gusts: [0.27, 0.95]}
  far_howl:
    bed_of: [night_forest]
    bus: ambience
    rest: [50, 110]
    volume: 0.05
    vary: 2
    reverb: [3.5, 1.6]
    layers:
      throat: {pitch: [300, 470, 490, 480, 440, 330], partials: [[1, 1], [2, 0.15]], attack: 0.6, hold: 1.3, decay: 1.6, drift: [4, 0.2]}
  # The college has a bell, though nobody has been paid to ring it since the Dissolution.
  far_bell:
    bed_of: [night_forest, college_halls, lower_halls, college_crypt]
    bus: ambience
    rest: [70, 150]
    volume: 0.06
    reverb: [3, 1.2]
    layers:
      bell: {pitch: [196], partials: &bell [[0.5, 0.5], [1, 0.8], [1.19, 0.7], [1.5, 0.3], [2, 1], [2.01, 0.4], [2.52, 0.3], [3, 0.45], [4.13, 0.25], [5.4, 0.12]], damping: 0.35, decay: 5, lowpass: [800], repeat: 3, every: 2.3}
  halls_air:
    bed_of: [college_halls, lower_halls, college_crypt]
    bus: ambience
    loop: 17
    wide: true
    volume: 0.1
    layers:
      rumble: {wave: brown, lowpass: [170], highpass: [45], gusts: [0.2, 0.4]}
      flues: {wave: pink, level: 0.55, formants: [[147, 30, 1], [220, 34, 0.7], [311, 40, 0.55], [466, 44, 0.25]], gusts: [0.14, 0.85]}
      draught: {wave: pink, level: 0.14, bandpass: [950], resonance: 5, drift: [0.19, 5], gusts: [0.15, 1]}
  far_thud:
    bed_of: [college_halls, lower_halls, college_crypt]
    bus: ambience
    rest: [25, 60]
    volume: 0.1
    vary: 4
    reverb: [3, 1.8]
    layers:
      door: {wave: brown, decay: 0.25, lowpass: [380, 110], repeat: 2, every: 0.3, fade: 0.4}

  owl:
    bus: ambience
    rest: [9, 22]
    volume: 0.16
    vary: 0.7
    reverb: [1.8, 0.5]
    layers:
      hoo: {pitch: [640, 790, 800, 770, 660], partials: [[1, 1], [2, 0.06]], attack: 0.09, hold: 0.35, decay: 0.35}
      hu: {start: 1.7, level: 0.45, pitch: [620, 720, 640], attack: 0.02, hold: 0.04, decay: 0.09}
      quaver: {start: 2.1, pitch: [680, 770, 780, 760, 640], partials: [[1, 1], [2, 0.06]], attack: 0.12, hold: 0.75, decay: 0.5, tremolo: [11, 0.6], vibrato: [11, 0.3]}
  crickets:
    bus: ambience
    loop: 6
    volume: 0.06
    reverb: [0.6, 0.4]
    layers:
      near: {pitch: [4450, 4350], attack: 0.015, hold: 0.09, decay: 0.03, tremolo: [30, 1], repeat: 13, every: 0.4615, scatter: 0.15}
      far: {level: 0.5, pitch: [3950, 3900], attack: 0.02, hold: 0.11, decay: 0.04, tremolo: [26, 1], repeat: 10, every: 0.6, scatter: 0.3}
      field: {level: 0.12, pitch: [4800], tremolo: [43, 1], gusts: [0.5, 0.8]}
  # Wood sticks and slips: a slow train of pulses, through the resonances of a trunk.
  creak:
    bus: ambience
    rest: [6, 16]
    takes: 3
    volume: 0.2
    vary: 3
    reverb: [1.2, 0.35]
    layers:
      slip: {wave: saw, pitch: [17, 34, 58, 44, 19], drift: [7, 3], attack: 0.35, hold: 0.8, decay: 0.6, gusts: [6, 0.5], highpass: [250], formants: [[310, 14, 1], [540, 16, 0.9], [890, 18, 0.7], [1480, 14, 0.4]]}
  # A brook is bubbles, each a short tone that rises.
  water:
    bus: ambience
    loop: 7
    volume: 0.2
    layers:
      rush: {wave: pink, level: 0.55, highpass: [400], lowpass: [4200], gusts: [5, 0.35]}
      deep: {pitch: [420, 640], decay: 0.07, level: 0.6, repeat: 90, every: 0.0778, scatter: 1, detune: 7}
      middle: {pitch: [900, 1400], decay: 0.045, level: 0.6, repeat: 240, every: 0.0292, scatter: 1, detune: 7}
      fine: {pitch: [2000, 2900], decay: 0.025, level: 0.3, repeat: 250, every: 0.028, scatter: 1, detune: 6}
  frogs:
    bus: ambience
    loop: 11
    volume: 0.15
    reverb: [0.9, 0.35]
    layers:
      old: {wave: saw, pitch: [27, 36, 30], attack: 0.05, hold: 0.2, decay: 0.1, highpass: [300], formants: [[430, 9, 1], [1050, 10, 0.6]], repeat: 5, every: 2.2, scatter: 0.6, detune: 0.6}
      young: {wave: saw, level: 0.55, pitch: [55, 78], attack: 0.02, hold: 0.08, decay: 0.05, highpass: [500], formants: [[820, 10, 1], [1900, 12, 0.8]], repeat: 12, every: 0.9167, scatter: 0.8, detune: 1}
  fire:
    bus: ambience
    loop: 8
    volume: 0.4
    layers:
      flames: {wave: brown, level: 0.3, lowpass: [320], highpass: [60], gusts: [4, 0.6]}
      hiss: {wave: white, level: 0.035, highpass: [2500], gusts: [3, 0.9]}
      crackle: {wave: dust, level: 0.6, pitch: [38], drift: [1.5, 14], formants: [[2300, 3, 1], [4700, 3, 0.8]]}
      pops: {wave: white, decay: 0.014, bandpass: [1300], resonance: 3, repeat: 9, every: 0.889, scatter: 1, detune: 9}
  # Five notes, over and over, to nobody.
  static:
    bus: ambience
    loop: 9
    volume: 0.14
    layers:
      hiss: {wave: white, level: 0.7, bandpass: [1800], resonance: 1, lowpass: [4500], gusts: [7, 0.55]}
      spit: {wave: dust, level: 0.7, pitch: [45], drift: [2, 20], bandpass: [2400], resonance: 2}
      hum: {wave: saw, level: 0.2, pitch: [50], lowpass: [420]}
      whistle: {level: 0.08, pitch: [1500], drift: [0.45, 7], gusts: [0.4, 1]}
      signal: {wave: triangle, level: 0.45, start: 1, pitch: [587], notes: [0, 3, 2, -5, -2], attack: 0.01, hold: 0.35, decay: 0.15, repeat: 5, every: 0.62, drift: [3, 0.25], gusts: [9, 0.6]}
  clock:
    bus: ambience
    loop: 2
    volume: 0.2
    reverb: [0.9, 0.3]
    layers:
      escapement: {wave: white, decay: 0.004, formants: [[620, 22, 1], [1450, 26, 0.8], [3100, 30, 0.6]], repeat: 2, every: 1, notes: [0, -3]}
      recoil: {wave: white, level: 0.3, start: 0.045, decay: 0.003, formants: [[2300, 25, 1], [4200, 25, 0.6]], repeat: 2, every: 1}
  drip:
    bus: ambience
    rest: [1.2, 3.8]
    volume: 0.16
    vary: 3
    reverb: [1.9, 0.8]
    layers:
      tap: {wave: white, level: 0.3, decay: 0.004, highpass: [2000]}
      bubble: {start: 0.012, pitch: [850, 1150, 2100], decay: 0.09}
  whispers:
    bus: ambience
    loop: 10
    wide: true
    volume: 0.12
    reverb: [2, 0.8]
    layers:
      ah: {wave: white, attack: 0.07, hold: 0.06, decay: 0.22, formants: &ah [[750, 7, 1], [1200, 9, 0.7], [2700, 12, 0.3]], repeat: 17, every: 0.588, scatter: 1, detune: 2}
      ee: {wave: white, level: 0.8, attack: 0.05, hold: 0.05, decay: 0.18, formants: [[380, 5, 0.5], [2150, 12, 1], [2950, 14, 0.6]], repeat: 14, every: 0.714, scatter: 1, detune: 2}
      ss: {wave: white, level: 0.5, attack: 0.05, hold: 0.05, decay: 0.1, bandpass: [6200], resonance: 3, repeat: 11, every: 0.909, scatter: 1, detune: 3}
  well_drone:
    bus: ambience
    loop: 8
    volume: 0.25
    layers:
      throat: {wave: saw, pitch: [55], partials: [[1, 1], [1.007, 0.9], [1.414, 0.5]], lowpass: [260], resonance: 3, vibrato: [0.25, 0.15]}
      breath: {wave: pink, level: 0.5, bandpass: [420], resonance: 4, vibrato: [0.25, 5], tremolo: [0.25, 0.9]}

  # Warnings.
  heartbeat:
    warns_of: health
    warns_below: 0.35
    loop: 0.8
    volume: 0.55
    layers:
      lub: {pitch: [78, 44], attack: 0.012, decay: 0.2, partials: [[1, 1], [2, 0.45], [3, 0.2]], damping: 12}
      dub: {level: 0.7, start: 0.25, pitch: [92, 54], attack: 0.008, decay: 0.14, partials: [[1, 1], [2, 0.45], [3, 0.2]], damping: 12}
  unreason: {extends: whispers, bus: effects, warns_of: sanity, warns_below: 0.35, transpose: -3, volume: 0.25}

  # Menus. The engine plays these by name.
  menu_move:
    bus: menus
    volume: 0.2
    vary: 0.5
    layers:
      tap: {wave: white, decay: 0.004, formants: [[900, 12, 1], [2100, 14, 0.5]]}
  menu_accept:
    bus: menus
    volume: 0.2
    reverb: [0.7, 0.25]
    layers:
      tap: {wave: white, level: 0.6, decay: 0.005, formants: [[420, 10, 1], [1300, 12, 0.6]]}
      tine: {pitch: [587.3], partials: &tine [[1, 1], [2, 0.25], [5.4, 0.12]], damping: 4, decay: 0.45}
  menu_back: {extends: menu_accept, transpose: -5, volume: 0.16}
  menu_page:
    bus: menus
    takes: 2
    volume: 0.16
    layers:
      leaf: {wave: pink, attack: 0.07, decay: 0.2, bandpass: [1500, 4200], gusts: [45, 0.7]}
      settle: {wave: pink, level: 0.6, start: 0.15, decay: 0.06, lowpass: [1100]}
  # A music box over a harmonium, in D minor: four bars of 6 s, round and round.
  menu_title:
    bus: ambience
    loop: 24
    volume: 0.3
    reverb: [4, 0.75]
    layers:
      bass: {wave: saw, level: 0.5, pitch: [73.42], partials: [[1, 1], [1.004, 0.7], [1.5, 0.45]], lowpass: [200, 420, 180], attack: 1.6, hold: 3.6, decay: 4, repeat: 4, every: 6, notes: [0, -4, 5, -5]}
      third: {wave: triangle, level: 0.22, pitch: [146.83], partials: [[1, 1], [1.003, 0.6]], attack: 2, hold: 3, decay: 4, repeat: 4, every: 6, notes: [3, 0, 8, -1]}
      tune: {level: 0.6, pitch: [587.3], partials: *tine, damping: 1.2, decay: 3.2, repeat: 16, every: 1.5, detune: 0.05, notes: [7, 3, 2, 0, 8, 7, 3, 0, 5, 8, 12, 8, 7, 2, -1, 2]}
      under: {level: 0.25, start: 0.75, pitch: [293.66], partials: *tine, damping: 1.2, decay: 2.5, repeat: 16, every: 1.5, notes: [0, 7, 3, 7, 0, 8, 3, 8, 0, 8, 5, 8, -1, 7, 2, 7]}
      bell: {level: 0.4, pitch: [146.83], partials: *bell, damping: 0.3, decay: 8, lowpass: [1200]}
  # The same key, with the third raised at last.
  menu_won:
    bus: menus
    volume: 0.45
    reverb: [3.5, 0.7]
    layers:
      organ: {wave: saw, pitch: [146.83], partials: [[0.5, 0.8], [1, 1], [1.5, 0.7], [2.003, 0.5], [2.52, 0.55], [3, 0.3]], lowpass: [300, 1500, 1100, 400], attack: 1.5, hold: 2.5, decay: 4}
      peal: {level: 0.8, start: 0.3, pitch: [587.3], partials: *tine, damping: 1, decay: 3, repeat: 7, every: 0.42, notes: [-5, 0, 4, 7, 9, 7, 12]}
  menu_died:
    bus: menus
    volume: 0.5
    reverb: [3.5, 0.6]
    layers:
      knell: {pitch: [146.83], partials: *bell, damping: 0.3, decay: 7}
      clapper: {wave: white, level: 0.3, decay: 0.03, bandpass: [1300]}
      sinking: {wave: saw, level: 0.3, pitch: [73.42, 73.42, 69.3], partials: [[1, 1], [1.06, 0.6]], lowpass: [380, 120], attack: 1, hold: 1.5, decay: 4}

  # News.
  discovery:
    range: 0
    volume: 0.3
    gap: 1
    reverb: [2.8, 0.7]
    layers:
      tune: {pitch: [587.3], partials: *tine, damping: 1.5, decay: 2, repeat: 3, every: 0.3, notes: [-5, 0, 2]}
      swell: {wave: triangle, level: 0.45, pitch: [146.83], partials: [[1, 1], [1.5, 0.6], [2.004, 0.3]], attack: 0.6, hold: 0.3, decay: 2}
  boon:
    range: 0
    volume: 0.35
    gap: 1
    reverb: [2.8, 0.8]
    layers:
      run: {pitch: [587.3], partials: *tine, damping: 1.5, decay: 1.6, repeat: 6, every: 0.085, notes: [0, 3, 7, 12, 14, 19], fade: 0.92}
      choir: {wave: saw, level: 0.55, pitch: [293.66], partials: [[0.5, 0.7], [1, 1], [1.006, 0.8], [1.5, 0.7]], vibrato: [5, 0.12], formants: *ah, attack: 0.45, hold: 0.4, decay: 1.6}
  quill:
    range: 0
    volume: 0.13
    gap: 1
    layers:
      nib: {wave: white, attack: 0.03, hold: 0.03, decay: 0.06, bandpass: [3200, 5200], resonance: 3, gusts: [160, 0.7], repeat: 6, every: 0.11, scatter: 0.6, detune: 3}

cues:
  landmark_sounds: {event: discover, who: player, where: {is_new: true}, sound: discovery}
  objective_sounds: {event: objective, sound: quill}
  gifts_sound: {event: go_out, sound: boon}
  shrines_go_out: {event: go_out, sound: snuff, delay: 0.5}
