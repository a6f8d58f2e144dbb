presets:
  wayside_shrine:
    systems:
      place:
      body: {model: chest}
      obstacle:
      description: {title: Wayside shrine, text: To a saint whose name has weathered off.}
      fixture:
      speaker: {node: Wayside, verb: pray}
