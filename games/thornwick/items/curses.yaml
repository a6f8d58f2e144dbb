presets:
  # It passes for a keepsake until it is round a neck.
  mourning_locket:
    extends: item
    systems:
      item:
        title: The drowned girl's locket
        description: The clasp has closed over. It drips, and she would like you to keep it.
        weight: 0.1
        slots: [neck]
      disguise:
        hides: itself_until_worn
        title: Silver locket
        description: There is a curl of hair inside, still damp.
        icon: silver_locket
      clinging:
      body: {model: silver_locket}

  # It looks like a cordial on the floor and in the pocket.
  embalming_fluid:
    extends: remedy
    systems:
      item: {title: Embalming fluid, description: It does keep you from getting any worse., stack: 1}
      disguise:
        title: Matron's red cordial
        description: The infirmary gave it for everything from chilblains to duelling. This one has an odd smell.
        promises: {health: 12}
      restorative: {gauges: {health: -6, sanity: -15}}
      body: {model: red_cordial}

  bursars_spectacles:
    extends: item
    systems:
      item:
        title: The Bursar's spectacles
        description: He knew the price of everything. Through these, so will you, and nothing else.
        weight: 0.05
        slots: [head]
      disguise: {hides: belongings, title: Sundry assets, description: Entered in the books at one shilling., icon: old_shilling}
      body: {model: bursars_spectacles}

models:
  silver_locket:
    shade: 0.16
    parts:
      chain: {shape: box, size: [0.02, 0.02, 0.08], color: "#c0c8d0", glow: 0.3, copies: {count: 10, radius: 0.13}}
      locket: {shape: sphere, position: [0.18, -0.06, 0], size: [0.06, 0.14, 0.11], color: "#d0e8ec", glow: 0.7}
  bursars_spectacles:
    shade: 0.16
    parts:
      rims: {shape: cylinder, position: [0.17, 0, 0.07], turn: [0, 0, -90], size: [0.125, 0.015, 0.125], sides: 10, mirror: true, color: "#d8a840"}
      lenses: {shape: cylinder, position: [0.165, 0, 0.07], turn: [0, 0, -90], size: [0.095, 0.026, 0.095], sides: 10, mirror: true, color: "#90e0a8", glow: 0.9}
      arms: {shape: box, position: [0.06, 0, 0.135], size: [0.23, 0.015, 0.015], mirror: true, color: "#d8a840"}
