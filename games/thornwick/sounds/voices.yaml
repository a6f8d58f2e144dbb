# A voice is a buzz, made rough by drift, through the resonances of a throat. Each creature has its own for
# noticing you, so that it can be told in the dark.
sounds:
  grunt:
    takes: 4
    volume: 0.4
    vary: 1.5
    gap: 0.25
    layers:
      cords: {wave: saw, pitch: [185, 200, 150, 115], drift: [45, 0.9], attack: 0.012, hold: 0.05, decay: 0.22, formants: &uh [[620, 6, 1], [1150, 8, 0.7], [2500, 10, 0.3]], detune: 1}
      breath: {wave: pink, level: 0.35, attack: 0.01, decay: 0.28, formants: *uh}
  last_breath:
    volume: 0.45
    vary: 1.5
    reverb: [1.2, 0.3]
    layers:
      cords: {wave: saw, pitch: [205, 190, 140, 90, 55], drift: [35, 1.2], attack: 0.03, hold: 0.3, decay: 0.9, formants: &ah [[730, 7, 1], [1100, 8, 0.7], [2450, 10, 0.25]]}
      breath: {wave: pink, level: 0.35, attack: 0.3, decay: 1.2, formants: *ah}
  query:
    volume: 0.26
    vary: 1.5
    gap: 1.5
    layers:
      hum: {wave: saw, pitch: [115, 112, 135, 175], drift: [25, 0.3], attack: 0.04, hold: 0.22, decay: 0.14, formants: [[260, 4, 1], [1050, 8, 0.12], [2200, 10, 0.06]]}
  shout:
    takes: 2
    volume: 0.5
    vary: 1.5
    range: 32
    gap: 0.8
    reverb: [1.3, 0.35]
    layers:
      oh: {wave: saw, pitch: [165, 235, 240], drift: [35, 0.5], attack: 0.03, hold: 0.13, decay: 0.1, formants: &oh [[520, 7, 1], [880, 8, 0.8], [2500, 10, 0.2]]}
      ee: {wave: saw, level: 0.7, start: 0.15, pitch: [240, 215, 160], drift: [35, 0.5], attack: 0.04, hold: 0.05, decay: 0.2, formants: [[400, 6, 1], [1950, 10, 1], [2700, 12, 0.5]]}
  mutter:
    takes: 2
    volume: 0.4
    vary: 2
    gap: 1
    reverb: [1.5, 0.5]
    layers:
      latin: {wave: saw, pitch: [104, 92], drift: [40, 1], attack: 0.03, hold: 0.07, decay: 0.12, formants: *oh, repeat: 5, every: 0.17, scatter: 0.4, detune: 3}
      dust: {wave: white, level: 0.35, attack: 0.04, decay: 0.1, bandpass: [4800], resonance: 2, repeat: 3, every: 0.3, scatter: 0.8}

  growl:
    takes: 2
    volume: 0.45
    vary: 1.5
    gap: 0.9
    layers:
      cords: {wave: saw, pitch: [68, 88, 82, 66], drift: [55, 3], drive: 2, tremolo: [27, 0.65], attack: 0.12, hold: 0.55, decay: 0.35, formants: &muzzle [[340, 4, 1], [820, 5, 0.7], [1900, 6, 0.25]]}
      breath: {wave: pink, level: 0.3, tremolo: [27, 0.8], attack: 0.15, hold: 0.5, decay: 0.35, formants: *muzzle}
  snarl:
    takes: 3
    volume: 0.48
    vary: 2
    gap: 0.15
    layers:
      cords: {wave: saw, pitch: [170, 330, 250, 150], drift: [110, 4], drive: 4, attack: 0.02, hold: 0.09, decay: 0.17, formants: [[560, 4, 1], [1350, 5, 0.9], [2600, 6, 0.4]]}
      breath: {wave: white, level: 0.35, attack: 0.02, decay: 0.22, bandpass: [1700]}
  snap:
    takes: 2
    volume: 0.36
    vary: 2
    range: 14
    layers:
      jaws: {wave: white, decay: 0.008, formants: [[420, 6, 1], [1500, 10, 0.8], [3200, 12, 0.6]], repeat: 2, every: 0.014}
  howl:
    takes: 2
    volume: 0.45
    vary: 1.5
    range: 60
    gap: 1
    reverb: [2.6, 0.6]
    layers:
      throat: {pitch: [290, 450, 490, 495, 470, 420, 320], partials: [[1, 1], [2, 0.45], [3, 0.16], [4, 0.05]], drift: [7, 0.25], vibrato: [5, 0.1], attack: 0.25, hold: 1.1, decay: 1}
      breath: {wave: pink, level: 0.05, bandpass: [950], resonance: 3, attack: 0.2, hold: 1, decay: 1}
  yelp:
    takes: 2
    volume: 0.28
    vary: 2
    gap: 0.2
    layers:
      throat: {pitch: [700, 1250, 950, 620], partials: [[1, 1], [2, 0.5], [3, 0.25]], drift: [60, 0.7], attack: 0.012, hold: 0.06, decay: 0.16}
  whimper:
    extends: yelp
    layers:
      throat: {repeat: 3, every: 0.25, fade: 0.55, notes: [0, -3, -6], decay: 0.3}
  squeak:
    takes: 3
    volume: 0.2
    vary: 2
    range: 16
    gap: 0.2
    layers:
      throat: {pitch: [3000, 4300, 3500], partials: [[1, 1], [2, 0.3]], drift: [90, 1.2], attack: 0.008, hold: 0.035, decay: 0.04, repeat: 3, every: 0.095, scatter: 0.5, detune: 2}
  moan:
    takes: 2
    volume: 0.45
    vary: 2
    gap: 1
    reverb: [1.6, 0.45]
    layers:
      cords: {wave: saw, pitch: [78, 112, 104, 70], partials: [[1, 1], [0.51, 0.5]], drift: [22, 1.6], gusts: [18, 0.6], attack: 0.25, hold: 0.6, decay: 0.7, formants: *oh}
      rattle: {wave: dust, level: 0.4, pitch: [60], attack: 0.4, hold: 0.5, decay: 0.6, formants: [[700, 9, 1], [1700, 9, 0.7]]}
  rasp:
    takes: 2
    volume: 0.4
    vary: 2
    gap: 0.2
    layers:
      breath: {wave: white, attack: 0.28, hold: 0.08, decay: 0.14, tremolo: [42, 0.7], formants: [[850, 6, 1], [1500, 7, 0.9], [2900, 8, 0.6]]}
      cords: {wave: saw, level: 0.5, pitch: [90, 170], drift: [80, 4], attack: 0.3, hold: 0.05, decay: 0.14, formants: *ah}

  flutter:
    takes: 2
    volume: 0.34
    vary: 1.5
    range: 18
    gap: 0.4
    layers:
      wings: {wave: pink, tremolo: [19, 1], bandpass: [330, 620, 380], attack: 0.15, hold: 0.45, decay: 0.35}
      scales: {wave: white, level: 0.15, tremolo: [19, 1], highpass: [3500], attack: 0.15, hold: 0.45, decay: 0.35}
  sipping:
    volume: 0.28
    range: 14
    layers:
      straw: {wave: white, bandpass: [900, 2600], resonance: 12, gusts: [45, 0.9], attack: 0.4, hold: 0.4, decay: 0.15}
  timber_groan:
    takes: 2
    volume: 0.45
    vary: 1.5
    range: 32
    gap: 0.6
    reverb: [1.6, 0.4]
    layers:
      slip: {wave: saw, pitch: [16, 38, 85, 55], drift: [12, 3], attack: 0.2, hold: 0.45, decay: 0.25, highpass: [150], formants: [[190, 12, 1], [370, 14, 1], [690, 16, 0.8], [1250, 12, 0.4]]}
      twigs: {wave: dust, level: 0.6, pitch: [18, 70], attack: 0.1, hold: 0.6, decay: 0.2, formants: [[1400, 8, 1], [2900, 8, 0.7]]}
  # A wet finger on the rim of a glass.
  keening:
    volume: 0.2
    vary: 1
    range: 30
    gap: 1.5
    reverb: [2.8, 0.9]
    layers:
      rim: {pitch: [1175, 1245, 1245, 1109], partials: [[1, 1], [1.005, 0.8], [1.5, 0.2]], vibrato: [5.5, 0.15], attack: 0.5, hold: 0.5, decay: 1}
  snuff:
    volume: 0.34
    vary: 1
    layers:
      puff: {wave: pink, attack: 0.03, decay: 0.5, bandpass: [2600, 500, 200], gusts: [28, 0.6]}
  riffle:
    takes: 2
    volume: 0.3
    vary: 2
    range: 18
    gap: 0.25
    layers:
      leaves: {wave: white, attack: 0.004, decay: 0.035, bandpass: [2600], repeat: 14, every: 0.03, scatter: 0.6, detune: 5}
  book_slam:
    volume: 0.42
    vary: 2
    layers:
      boards: {wave: pink, decay: 0.07, lowpass: [2400, 350], highpass: [110]}
  shush:
    volume: 0.4
    range: 34
    gap: 0.6
    reverb: [1.8, 0.5]
    layers:
      teeth: {wave: white, attack: 0.15, hold: 0.65, decay: 0.35, highpass: [1500], formants: [[2500, 5, 1], [3700, 4, 0.8], [5800, 3, 0.35]]}
  bellow:
    extends: shout
    volume: 0.65
    transpose: -9
    range: 40
  lid_creak: {extends: timber_groan, transpose: 8, volume: 0.45}

  # The Chancellor speaks as a whole Senate, a little out of tune.
  intone:
    volume: 0.7
    range: 50
    gap: 0.5
    reverb: [3, 0.7]
    layers:
      senate: {wave: saw, pitch: [69, 73.4, 73.4, 69], partials: [[1, 1], [1.01, 0.8], [1.414, 0.6], [2.02, 0.5], [2.38, 0.4]], drift: [9, 0.25], attack: 0.25, hold: 0.9, decay: 0.8, formants: *oh}
      depths: {level: 0.5, pitch: [36.7], partials: [[1, 1], [2, 0.6]], attack: 0.3, hold: 0.8, decay: 0.9}
  roar:
    volume: 0.85
    range: 60
    gap: 0.5
    reverb: [2.5, 0.55]
    layers:
      senate: {wave: saw, pitch: [70, 125, 118, 95, 55], partials: [[1, 1], [1.06, 0.8], [1.414, 0.7]], drift: [60, 2.2], drive: 4, attack: 0.15, hold: 0.8, decay: 0.9, formants: *ah}
      gale: {wave: pink, level: 0.5, lowpass: [500, 2600, 400], gusts: [30, 0.6], attack: 0.2, hold: 0.6, decay: 1}
  rush: {extends: heft, volume: 0.55, transpose: -5, range: 30}

cues:
  # Templates. Coming back to the hunt from a search is not news.
  voice_of_doubt: {abstract: true, event: rouse, where: {alertness: suspicious}}
  voice_of_alarm: {abstract: true, event: rouse, where: {alertness: alert, was: [calm, suspicious]}}
  voice_of_pain: {abstract: true, event: damage, where: {amount: {above: 0}, is_blocked: false, delivery: {not: ailment}, type: {not: mind}}, delay: 0.04}
  voice_of_death: {abstract: true, event: died}

  person_wonders: {extends: voice_of_doubt, presets: [person, beadle], sound: query}
  person_shouts: {extends: voice_of_alarm, presets: [person], sound: shout}
  person_grunts: {extends: voice_of_pain, presets: [person], sound: grunt}
  person_expires: {extends: voice_of_death, presets: [person], sound: last_breath}
  person_greets: {event: converse, presets: [person], sound: query, transpose: -1}
  lady_greets: {extends: person_greets, presets: [wireless_operator, matron], transpose: 8, instead_of: [person_greets]}
  scholar_mutters: {extends: voice_of_alarm, presets: [hollow_scholar], sound: mutter, instead_of: [person_shouts]}

  straw_stirs: {extends: voice_of_alarm, presets: [straw_proctor], sound: timber_groan, transpose: 5, volume: 0.5}
  straw_crunches: {extends: voice_of_pain, presets: [straw_proctor], sound: tear, transpose: -4}
  straw_falls: {extends: voice_of_death, presets: [straw_proctor], sound: splinter, volume: 0.6}

  wolf_wonders: {extends: voice_of_doubt, presets: [wolf], sound: growl, volume: 0.45}
  wolf_growls: {extends: voice_of_alarm, presets: [wolf], sound: growl}
  wolf_howls: {moves: [howl], presets: [wolf], sound: howl}
  wolf_snarls: {moves: [bite, wind_up], presets: [wolf], sound: snarl, instead_of: [wind_ups_sound]}
  wolf_yelps: {extends: voice_of_pain, presets: [wolf], sound: yelp}
  wolf_whimpers: {extends: voice_of_death, presets: [wolf], sound: whimper}
  jaws_snap: {event: strike, moves: [bite, nip, foreclose], sound: snap}

  rat_squeaks: {extends: voice_of_alarm, presets: [rat], sound: squeak}
  rat_chitters: {moves: [nip], sound: squeak, transpose: -3}
  rat_winces: {extends: voice_of_pain, presets: [rat], sound: squeak, transpose: 5}
  rat_squeals: {extends: voice_of_death, presets: [rat], sound: squeak, transpose: 3, volume: 1.4}

  ghoul_moans: {extends: voice_of_alarm, presets: [ghoul], sound: moan}
  ghoul_rasps: {moves: [rake], sound: rasp}
  ghoul_grunts: {extends: voice_of_pain, presets: [ghoul, beadle], sound: grunt, transpose: -7}
  ghoul_expires: {extends: voice_of_death, presets: [ghoul, beadle], sound: last_breath, transpose: -7}

  moth_flutters: {extends: voice_of_alarm, presets: [tallow_moth], sound: flutter}
  moth_buffets: {moves: [buffet], sound: flutter, transpose: 3, volume: 1.3}
  moth_sips: {moves: [sip], sound: sipping}
  wings_tear: {extends: voice_of_pain, presets: [tallow_moth, flying_book], sound: tear, transpose: 3}
  moth_falls: {extends: voice_of_death, presets: [tallow_moth], sound: flutter, transpose: -6}

  antlers_stir: {extends: voice_of_alarm, presets: [antlered_man], sound: timber_groan, transpose: -4}
  antlers_lower: {moves: [gore], sound: timber_groan}

  candle_keens: {extends: voice_of_alarm, presets: [corpse_candle], sound: keening}
  candle_gutters: {moves: [gutter], sound: keening, transpose: -5}
  candle_goes_out: {extends: voice_of_death, presets: [corpse_candle], sound: snuff}

  dog_growls: {extends: voice_of_alarm, presets: [black_dog], sound: growl, transpose: -6}
  dog_gathers: {moves: [lower_head], presets: [black_dog], sound: growl, transpose: -3, volume: 1.5}
  dog_snarls: {moves: [bite], presets: [black_dog], sound: snarl, transpose: -6}
  dog_yelps: {extends: voice_of_pain, presets: [black_dog], sound: yelp, transpose: -9}
  dog_howls: {extends: voice_of_death, presets: [black_dog], sound: howl, transpose: -7}
  charges_rush: {moves: [charge], sound: rush}

  beadle_bellows: {extends: voice_of_alarm, presets: [beadle], sound: bellow}
  beadle_warns: {moves: [make_way], sound: bellow, transpose: 2}

  book_wakes: {extends: voice_of_alarm, presets: [flying_book], sound: riffle}
  book_opens: {moves: [snap_shut], sound: riffle, transpose: 3}
  book_snaps: {event: strike, moves: [snap_shut, date_stamp], sound: book_slam}
  book_falls: {extends: voice_of_death, presets: [flying_book], sound: riffle, transpose: -5}

  librarian_shushes: {moves: [shush], sound: shush}
  librarian_greets: {event: converse, presets: [librarian], sound: shush, transpose: 3, volume: 0.5}
  librarian_hisses: {extends: voice_of_pain, presets: [librarian], sound: rasp, transpose: 7}
  librarian_sighs: {extends: voice_of_death, presets: [librarian], sound: shush, transpose: -7}

  mimic_wakes: {extends: voice_of_alarm, presets: [mimic], sound: snarl, transpose: -8}
  mimic_gapes: {moves: [foreclose], sound: lid_creak}

  chancellor_intones: {moves: [convene, lights_out], sound: intone}
  chancellor_greets: {event: converse, presets: [chancellor], sound: intone, volume: 0.6}
  chancellor_summons: {moves: [summon], sound: intone, transpose: 5, volume: 0.8}
  chancellor_rages: {moves: [unrobe], sound: roar}
  chancellor_confers: {moves: [confer], sound: rasp, transpose: -7}
  chancellor_gathers: {moves: [lower_head], presets: [chancellor], sound: roar, transpose: 5, volume: 0.6}
  chancellor_grunts: {extends: voice_of_pain, presets: [chancellor], sound: grunt, transpose: -11}
  chancellor_dies: {extends: voice_of_death, presets: [chancellor], sound: roar, transpose: -5}
  lamps_go_out: {event: strike, moves: [lights_out], sound: snuff, transpose: -7, volume: 2}
  papers_gather: {moves: [set_paper, scatter_papers], sound: riffle, transpose: -3}
  papers_fly: {event: strike, moves: [set_paper, scatter_papers], sound: swish, transpose: 4}
  ink_wells_up: {event: strike, moves: [blot], sound: queasy, transpose: -5, volume: 2}
  ink_bursts: {event: died, presets: [ink_blot], sound: splash, transpose: -6, volume: 1.8}
