# What the college's rooms are furnished with. Each piece has its front toward +x and its middle at its place.
# A box's size is [front to back, side to side].
presets:
  long_table: {extends: scenery, systems: {body: {model: long_table}, obstacle: {shape: box, size: [1.2, 4], height: 0.8}}}
  desk: {extends: scenery, systems: {body: {model: desk}, obstacle: {shape: box, size: [0.8, 1.6], height: 0.8}}}
  chair: {extends: scenery, systems: {body: {model: chair}, obstacle: {shape: box, size: [0.5, 0.5], height: 0.5}}}
  bench: {extends: scenery, systems: {body: {model: bench}, obstacle: {shape: box, size: [0.45, 2], height: 0.45}}}
  bed: {extends: scenery, systems: {body: {model: bed}, obstacle: {shape: box, size: [2.1, 1.1], height: 0.6}}}
  barrel: {extends: scenery, systems: {body: {model: barrel}, obstacle: {shape: circle, radius: 0.4, height: 1}}}
  chest: {extends: scenery, systems: {body: {model: chest}, obstacle: {shape: box, size: [0.65, 1.05], height: 0.7}}}

  bookcase: {extends: scenery, systems: {body: {model: bookcase}, obstacle: {shape: box, size: [0.6, 2], height: 2.4}}}
  lectern: {extends: scenery, systems: {body: {model: lectern}, obstacle: {shape: circle, radius: 0.35, height: 1.2}}}
  globe: {extends: scenery, systems: {body: {model: globe}, obstacle: {shape: circle, radius: 0.5, height: 1.2}}}
  workbench: {extends: scenery, systems: {body: {model: workbench}, obstacle: {shape: box, size: [0.9, 2.2], height: 0.9}}}
  specimen_jar: {extends: scenery, systems: {body: {model: specimen_jar}, obstacle: {shape: circle, radius: 0.45, height: 1.2}}}

  altar: {extends: scenery, systems: {body: {model: altar}, obstacle: {shape: box, size: [1.1, 2.1], height: 1.1}}}
  statue: {extends: scenery, systems: {body: {model: statue}, obstacle: {shape: box, size: [0.95, 0.95], height: 2.4}}}
  sarcophagus: {extends: scenery, systems: {body: {model: sarcophagus}, obstacle: {shape: box, size: [2.3, 1.1], height: 1}}}

  candelabra:
    extends: scenery
    systems:
      body: {model: candelabra}
      obstacle: {shape: circle, radius: 0.25, height: 0}
      light: {color: "#ffc078", radius: 6, intensity: 1.4, flicker: 0.2, offset: [0, 1.9, 0]}
  brazier:
    extends: scenery
    systems:
      body: {model: brazier}
      obstacle: {shape: circle, radius: 0.45, height: 0.9}
      light: {color: "#ff9440", radius: 7.5, intensity: 2, flicker: 0.35, offset: [0, 1.4, 0]}
      sound: {play: fire, radius: 7}

  # You walk through these. A rug is 3 m by 2 m, and a cobweb hangs upright, 1.1 m wide, to span a corner.
  rug: {extends: scenery, systems: {body: {model: rug}}}
  book_pile: {extends: scenery, systems: {body: {model: book_pile}}}
  cobweb: {extends: scenery, systems: {body: {model: cobweb}}}

  # Stairs are 3 m by 2 m, and are entered from the front.
  stairs_down:
    extends: scenery
    systems:
      body: {model: stairs_down}
      light: {color: "#58d0c0", radius: 5, intensity: 1, flicker: 0.1, offset: [-0.9, 0.75, 0]}
      sensor: {range: 1}
      portal: {deeper: 1}
  stairs_up:
    extends: scenery
    systems:
      body: {model: stairs_up}
      light: {color: "#9cc0ff", radius: 5.5, intensity: 1, offset: [-1.1, 2.7, 0]}
      sensor: {range: 1}
      portal: {back: true}

  # The end of the last floor.
  sealed_well:
    extends: scenery
    systems:
      body: {model: sealed_well}
      obstacle: {shape: circle, radius: 1.3, height: 0.9}
      light: {color: "#b060ff", radius: 8, intensity: 1.3, flicker: 0.5, offset: [0, 1.8, 0]}
      description: {title: The well, text: "The college was built to keep a lid on it."}
      fixture: {verb: seal}
      sound: {play: well_drone, radius: 22}
      sealable: {steps: [well.first_chain, well.second_chain, well.third_chain], ending: ending.well_sealed}
