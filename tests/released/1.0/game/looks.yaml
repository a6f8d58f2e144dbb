models:
  post:
    joints: {top: {pivot: [0, 1, 0]}}
    parts:
      shaft: {shape: cylinder, size: [0.4, 1, 0.4], color: "#786048"}
      cap: {shape: box, position: [0, 1, 0], size: [0.5, 0.2, 0.5], color: "#a09070", joint: top}

rigs:
  wader: {height: 1.2, facing: "+z", moves: {idle: Stand}}

particles:
  spray:
    sprays:
      drops: {shape: chip, count: 6, life: 0.5, speed: 4, gravity: 12, color: "#c0e0f0"}

ambiences:
  low_tide: {fog_color: "#405058", fog_start: 12, fog_end: 40}

sounds:
  bell:
    range: 20
    layers:
      ring: {wave: sine, pitch: [440], attack: 0.01, decay: 0.4}

cues:
  splashes: {event: damage, where: {amount: {above: 0}}, particles: spray, sound: bell, shake: 0.1}
