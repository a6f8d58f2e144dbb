# What flies, drifts and smoulders. A cue (see feel.yaml) sets off a burst, and a part that `emits` does so steadily.
x-spark: &spark {shape: streak, glow: 1, size: 0.03, life: 0.35, speed: 9, rise: 4, gravity: 16, drag: 3, vary: 0.7}
x-blink: &blink {shape: star, count: 1, glow: 1, size: 0.8, growth: 1.5, life: 0.13, vary: 0}
x-drops: &drops {shape: chip, count: 12, size: 0.085, growth: 0.6, life: 0.9, speed: 6, spread: 80, rise: 4, gravity: 20, drag: 4, vary: 0.7}
x-smoke: &smoke {count: 5, size: 0.3, growth: 3, life: 1.1, radius: 0.2, rise: 0.8, wander: 0.25, color: "#8890a050"}

particles:
  # Bursts.
  blood:
    sprays:
      drops: {<<: *drops, color: "#d8281c", end_color: "#581010"}
      blink: {<<: *blink, color: "#ffe8c8"}
  splinters:
    sprays:
      chips: {<<: *drops, spread: 200, color: "#d8b078", end_color: "#7c5c38"}
      dust: {<<: *smoke, count: 3, life: 0.6, height: 0.6, color: "#b8a08050"}
  sparks:
    sprays:
      sparks: {<<: *spark, count: 12, ahead: 0.55, spread: 170, color: "#fff0b0", end_color: "#ff7020"}
      blink: {<<: *blink, ahead: 0.55, color: "#fff0c0"}
  parry:
    extends: sparks
    sprays:
      sparks: {count: 22, speed: 13, color: "#ffffff", end_color: "#80c0ff"}
      blink: {size: 1.5, life: 0.2, color: "#e0f0ff"}
      ring: {shape: ring, count: 1, glow: 1, size: 0.6, growth: 4, life: 0.3, vary: 0, color: "#b0d8ff"}
  ricochet:
    sprays:
      sparks: {<<: *spark, count: 6, speed: -7, spread: 130, color: "#ffe0a0", end_color: "#ff6020"}
      dust: {<<: *smoke, count: 2, size: 0.2, life: 0.5}
  gunsmoke:
    sprays:
      smoke: {<<: *smoke, count: 6, size: 0.22, ahead: 1.1, height: 1.1, speed: 8, spread: 26, drag: 6, vary: 0.8, color: "#d0c8c060"}
      sparks: {<<: *spark, count: 7, ahead: 1.1, height: 1.1, speed: 20, rise: 1, spread: 22, life: 0.2, color: "#fff0b0", end_color: "#ff7020"}
  dust:
    sprays:
      dust: {<<: *smoke, size: 0.22, life: 0.5, height: 0.15, speed: -3.5, spread: 90, drag: 5, color: "#c0b09050"}
  last_breath:
    sprays:
      smoke: {<<: *smoke, count: 7, height: 0.6, speed: 2.5, drag: 4, color: "#403850a0", end_color: "#8090b860"}
      motes: {count: 10, glow: 1, size: 0.08, life: 1.3, height: 0.5, radius: 0.5, rise: 1.8, wander: 0.3, color: "#c0e0ff"}
  chill:
    sprays:
      ring: {shape: ring, count: 1, glow: 0.7, size: 1.5, growth: 0.2, life: 0.4, vary: 0, height: 1.5, color: "#b080ff"}
  balm:
    sprays:
      stars: {shape: star, count: 9, glow: 1, size: 0.2, life: 0.9, height: 0.4, radius: 0.55, rise: 2, wander: 0.15, color: "#d0ffb0"}
  # These two draw inward, to tell of something that is on its way.
  omen:
    sprays:
      ring: {shape: ring, count: 1, glow: 1, size: 2.2, growth: 0.15, life: 0.7, vary: 0, height: 1.2, color: "#ff7050"}
      blink: {<<: *blink, size: 0.6, growth: 2, life: 0.4, height: 2.2, color: "#ffd0b0"}
  invocation:
    sprays:
      ring: {shape: ring, count: 1, glow: 1, size: 5, growth: 0.15, life: 1.1, vary: 0, height: 0.15, color: "#b070ff"}
      streaks: {shape: streak, count: 40, glow: 1, size: 0.05, life: 1.3, height: 0.1, radius: 2.6, rise: 2, gravity: -7, vary: 0.6, color: "#f0d0ff", end_color: "#8040f0"}

  # Steady.
  glimmer:
    sprays:
      star: {shape: star, count: 1, glow: 1, size: 0.42, growth: 0.5, life: 1.4, radius: 0.12, vary: 0.2, color: "#fff4d0"}
  embers:
    sprays:
      embers: {count: 3, glow: 1, size: 0.075, growth: 0.4, life: 1.7, radius: 0.15, rise: 1.4, wander: 0.35, color: "#ffd880", end_color: "#ff4810"}
  bonfire:
    extends: embers
    sprays:
      embers: {count: 12, radius: 0.3, life: 2.2}
      tongues: {count: 6, glow: 1, size: 0.34, growth: 0.3, life: 0.6, radius: 0.18, rise: 1.7, color: "#ffb040c0", end_color: "#ff3008a0"}
      smoke: {<<: *smoke, life: 3.2, rise: 1.1, wander: 0.5, color: "#70687040"}
  candle:
    sprays:
      halo: {count: 2, glow: 1, size: 0.24, growth: 0.8, life: 0.7, rise: 0.15, vary: 0.2, color: "#ff9c4068"}
  wisps:
    sprays:
      wisps: {count: 9, glow: 1, size: 0.12, growth: 0.4, life: 3, radius: 0.8, rise: 0.8, wander: 0.4, color: "#b0fff0", end_color: "#3890e0"}
  grave_fire:
    extends: wisps
    sprays:
      wisps: {count: 3, size: 0.09, life: 1.6, radius: 0.1, wander: 0.2, color: "#c0ffd8", end_color: "#30c080"}
  well_breath:
    extends: wisps
    sprays:
      wisps: {count: 16, radius: 1.1, rise: 1.2, color: "#f0c0ff", end_color: "#7030e0"}
      vapour: {<<: *smoke, size: 0.6, growth: 2, life: 3, radius: 0.6, glow: 0.7, color: "#8040d048"}
  mist:
    sprays:
      mist: {count: 2, size: 1.3, growth: 1.4, life: 9, radius: 1.2, speed: 0.2, rise: 0.04, vary: 0.3, glow: 0.3, color: "#88a8d028"}
