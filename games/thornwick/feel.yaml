# How a fight feels: the cues that are seen. Those that are heard lie with the sounds.
x-wounding: &wounding {amount: {above: 0}, is_blocked: false, delivery: {not: ailment}}

cues:
  wounds_bleed: {event: damage, where: {<<: *wounding, type: {not: mind}}, particles: blood}
  wood_splinters: {event: damage, presets: [crate, wooden_door], where: *wounding, particles: splinters, instead_of: [wounds_bleed]}
  blows_bite: {event: damage, where: {amount: {above: 0}, delivery: blow, attacker: player}, shake: 0.18, pause: 0.045}
  heavy_blows_bite: {event: damage, where: {amount: {above: 11}, delivery: [blow, missile], attacker: player}, shake: 0.45, pause: 0.085}
  wounds_hurt: {event: damage, who: player, where: {<<: *wounding, type: {not: mind}}, shake: 0.6, pause: 0.07, flash: "#c0180c28"}
  horrors_chill: {event: damage, who: player, where: {type: mind, amount: {above: 2}}, particles: chill, flash: "#50208830"}

  guards_spark: {event: clash, where: {outcome: blocked}, particles: sparks, shake: 0.2}
  parries_ring: {event: clash, where: {outcome: parried}, particles: parry, shake: 0.35, pause: 0.14, flash: "#d8e8ff40"}
  guards_give: {event: clash, where: {outcome: broken}, particles: sparks, shake: 0.6, pause: 0.1}
  dodges_raise_dust: {event: dodge, particles: dust}

  deaths_smoke: {event: died, particles: last_breath}
  wreckage_flies: {event: died, presets: [crate, wooden_door], particles: splinters, instead_of: [deaths_smoke]}
  kills_land: {event: died, where: {killer: player}, shake: 0.4, pause: 0.1}
  the_end_comes: {event: died, who: player, shake: 1, pause: 0.3, flash: "#90080890"}

  # Wind-ups that strike no ground, and so would leave no mark.
  feats_loom: {moves: [blot, set_paper, scatter_papers, shush, gutter], particles: omen}
  the_chancellor_invokes: {moves: [convene, lights_out, unrobe, summon], particles: invocation, shake: 0.5}

  guns_smoke: {event: shot, particles: gunsmoke}
  guns_kick: {event: shot, who: player, shake: 0.3, flash: "#ffd89014"}
  balls_strike: {event: impact, presets: [bullet], particles: ricochet}
  remedies_work: {event: used, presets: [remedy], particles: balm}
