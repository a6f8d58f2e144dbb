# What tiles furnish the wood with. Each preset's model is in models/.
presets:
  scenery:
    abstract: true
    systems:
      place:

  trunk:
    abstract: true
    extends: scenery
    systems:
      tree:
      obstacle: {shape: circle, radius: 0.3, height: 6}

  # A 16 m square of forest floor, and what lies flat on it.
  ground: {extends: scenery, systems: {body: {model: ground}}}
  leaf_litter: {extends: scenery, systems: {body: {model: leaf_litter}}}
  needle_litter: {extends: scenery, systems: {body: {model: needle_litter}}}
  path_patch: {extends: scenery, systems: {body: {model: path_patch}}}

  # Streams. The bare ground has no grass to poke through the water, so `tufts` are scattered on the banks.
  wet_ground: {extends: scenery, systems: {body: {model: wet_ground}}}
  tufts: {extends: scenery, systems: {body: {model: tufts}}}
  water: {extends: scenery, systems: {body: {model: water}, terrain: {effect: wet, radius: 1.4}}}
  stream_stones: {extends: scenery, systems: {body: {model: stream_stones}}}
  reed_banks: {extends: scenery, systems: {body: {model: reed_banks}}}
  pond_life: {extends: scenery, systems: {body: {model: pond_life}}}
  stepping_stones: {extends: scenery, systems: {body: {model: stepping_stones}, terrain: {size: [3.8, 1.2]}}}
  bridge_deck: {extends: scenery, systems: {body: {model: bridge_deck}, terrain: {size: [4.8, 2.8]}}}
  bridge_rail: {extends: scenery, systems: {body: {model: bridge_rail}, obstacle: {shape: box, size: [4.6, 0.2], height: 0}}}
  spring: {extends: scenery, systems: {body: {model: spring}, obstacle: {shape: circle, radius: 1.2, height: 1.6}}}

  # These count toward a tile's density.
  pine: {extends: trunk, systems: {body: {model: pine}}}
  spruce: {extends: trunk, systems: {body: {model: spruce}, obstacle: {radius: 0.4}}}
  oak: {extends: trunk, systems: {body: {model: oak}, obstacle: {radius: 0.55}}}
  birch: {extends: trunk, systems: {body: {model: birch}, obstacle: {radius: 0.2}}}
  dead_tree: {extends: trunk, systems: {body: {model: dead_tree}}}

  # You walk through these.
  sapling: {extends: scenery, systems: {body: {model: sapling}}}
  bush: {extends: scenery, systems: {body: {model: bush}}}
  fern: {extends: scenery, systems: {body: {model: fern}}}
  grass: {extends: scenery, systems: {body: {model: grass}}}
  flowers: {extends: scenery, systems: {body: {model: flowers}}}
  mushrooms: {extends: scenery, systems: {body: {model: mushrooms}}}

  # You walk around these.
  stump: {extends: scenery, systems: {body: {model: stump}, obstacle: {shape: circle, radius: 0.42, height: 0.5}}}
  log: {extends: scenery, systems: {body: {model: log}, obstacle: {shape: box, size: [3, 0.6], height: 0.6}}}
  rock: {extends: scenery, systems: {body: {model: rock}, obstacle: {shape: circle, radius: 0.42, height: 0.5}}}
  boulder: {extends: scenery, systems: {body: {model: boulder}, obstacle: {shape: circle, radius: 1, height: 1.4}}}
  cairn: {extends: scenery, systems: {body: {model: cairn}, obstacle: {shape: circle, radius: 0.72, height: 1.2}}}
  signpost: {extends: scenery, systems: {body: {model: signpost}, obstacle: {shape: circle, radius: 0.2, height: 0}}}
  standing_stone: {extends: scenery, systems: {body: {model: standing_stone}, obstacle: {shape: box, size: [0.7, 1], height: 2}}}

  lamp_post:
    extends: scenery
    systems:
      body: {model: lamp_post}
      obstacle: {shape: circle, radius: 0.2, height: 0}
      light: {color: "#ffb866", radius: 6.5, intensity: 1.6, flicker: 0.12, offset: [0.55, 1.7, 0]}

  campfire:
    extends: scenery
    systems:
      body: {model: campfire}
      dreadful: {drain: -4, radius: 4} # A comfort.
      obstacle: {shape: circle, radius: 0.7, height: 0.2}
      light: {color: "#ff9440", radius: 7, intensity: 2.2, flicker: 0.4, offset: [0, 0.7, 0]}
