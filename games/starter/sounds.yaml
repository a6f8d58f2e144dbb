# A sound is a recipe. `cairn hear hiss` plays one.
sounds:
  thud: {vary: 1, layers: {bolt: {wave: square, pitch: [420, 70], decay: 0.12}, air: {wave: white, decay: 0.08, level: 0.6}}}
  hiss: {layers: {air: {wave: white, attack: 0.05, decay: 0.5, bandpass: [4000, 900]}}, volume: 0.3}
  crunch: {vary: 3, layers: {shell: {wave: pink, decay: 0.18, drive: 4, lowpass: [2500, 300]}}}
  hum: {loop: 4, volume: 0.15, bus: ambience, bed_of: [dead_ship], layers: {engine: {wave: saw, pitch: [55], lowpass: [180]}}}
  alarm: {loop: 1.2, volume: 0.2, warns_of: oxygen, layers: {beep: {pitch: [990], decay: 0.15, repeat: 2, every: 0.18}}}

particles:
  sparks: {sprays: {flying: {shape: streak, count: 10, glow: 1, speed: 6, rise: 3, gravity: 12, color: "#ffd890"}}}
  spores: {sprays: {cloud: {count: 30, size: 0.5, speed: 7, drag: 3, life: 0.9, color: "#a0e040a0"}}}

# A cue ties them to an event. None of this changes play.
cues:
  shots: {event: shot, sound: thud, shake: 0.08}
  hits: {event: impact, particles: sparks}
  wounds: {event: damage, where: {delivery: {not: ailment}}, sound: crunch}
  hatches: {event: operate, sound: hiss}
  bursts: {event: died, presets: [bloater], sound: hiss, particles: spores, shake: 0.4}
