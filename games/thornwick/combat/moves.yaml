# Each falls back on the standard move that it is most like, so any body can show it.
moves:
  # Beasts and worse.
  leap: {duration: 0.45, unskippable: 0.36, distance: 4.5, safe: 0.25, fallback: roll}
  bite: {duration: 0.4, unskippable: 0.26, strike: 0.15, distance: 1.1, fallback: swing}
  hop: {duration: 0.4, unskippable: 0.34, distance: 1.8, safe: 0.2, fallback: roll}
  slam: {duration: 0.7, unskippable: 0.5, strike: 0.36, distance: 0.8, fallback: smash}
  scurry: {duration: 0.3, unskippable: 0.24, distance: 2.6, safe: 0.2, fallback: roll}
  nip: {duration: 0.32, unskippable: 0.2, strike: 0.16, distance: 0.6, fallback: swing}
  lurch: {duration: 0.55, unskippable: 0.45, distance: 3, fallback: roll}
  rake: {duration: 0.8, unskippable: 0.62, strike: 0.52, distance: 0.9, fallback: swing}
  howl: {duration: 1.1, unskippable: 0.9}
  look_about: {priority: idle, duration: 2, clip: idle}

  # What a parry does to the attacker, and a broken guard to the defender: time enough for one good blow.
  thrown_open: {priority: stagger, duration: 1.1, unskippable: 0.95, distance: -0.5, fallback: stagger}

  # The bodkin: two pricks too quick to answer, and a lunge.
  prick: {duration: 0.28, unskippable: 0.16, strike: 0.1, distance: 0.45, stamina: 6, next: prick_again, fallback: thrust}
  prick_again: {extends: prick, next: drive_home}
  drive_home: {duration: 0.5, unskippable: 0.36, strike: 0.18, distance: 1.3, power: 2, stamina: 10, fallback: thrust}

  # The sabre: forehand, backhand and the point.
  cut: {extends: swing, next: return_cut, fallback: swing}
  return_cut: {extends: backswing, duration: 0.46, unskippable: 0.28, strike: 0.16, distance: 0.7, next: run_through, fallback: backswing}
  run_through: {extends: thrust, duration: 0.65, unskippable: 0.48, strike: 0.24, distance: 1.3, power: 1.6, stamina: 14, fallback: thrust}

  # The axe: across, and then down.
  hew: {duration: 0.75, unskippable: 0.5, strike: 0.3, distance: 0.6, stamina: 18, next: split, fallback: swing}
  split: {extends: smash, duration: 0.9, unskippable: 0.7, strike: 0.42, distance: 1, sweep: 0.4, stamina: 24}

  # The spear gives ground with its second jab, to keep the beast at the far end of it.
  jab: {duration: 0.55, unskippable: 0.36, strike: 0.2, distance: 0.4, stamina: 12, next: fend_off, fallback: thrust}
  fend_off: {extends: jab, distance: -0.4, next: skewer}
  skewer: {duration: 0.8, unskippable: 0.62, strike: 0.3, distance: 2, power: 1.7, stamina: 20, fallback: thrust}

  # The clapper is slow to lift and slower to stop.
  toll: {duration: 1.15, unskippable: 0.85, strike: 0.56, distance: 0.7, stamina: 30, next: knell, fallback: smash}
  knell: {duration: 1.2, unskippable: 0.95, strike: 0.48, distance: 1.4, power: 1.25, sweep: 2.5, stamina: 34, fallback: backswing}

  # The scythe mows to and fro for as long as there is breath.
  mow: {duration: 0.8, unskippable: 0.52, strike: 0.32, distance: 0.5, stamina: 18, next: mow_back, fallback: swing}
  mow_back: {duration: 0.66, unskippable: 0.44, strike: 0.24, distance: 0.7, stamina: 16, next: mow, fallback: backswing}

  # The poker: a rap and a prod.
  rap: {extends: swing, next: stoke, fallback: swing}
  stoke: {extends: thrust, power: 1.3, fallback: thrust}
