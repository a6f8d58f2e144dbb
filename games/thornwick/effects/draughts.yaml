# An effect in a bottle.
presets:
  haste_potion:
    extends: remedy
    systems:
      item: {title: Latecomer's drops, description: "One spoonful before Chapel, when the bell has already stopped."}
      dose: {effects: [hasted], cures: [chilled]}
      body: {model: latecomers_drops}
  invisibility_potion:
    extends: remedy
    systems:
      item: {title: Truant's water, description: "The bottle looks empty. So, shortly, will your coat."}
      dose: {effects: [invisible]}
      body: {model: truants_water}
  regeneration_potion:
    extends: remedy
    systems:
      item: {title: Newt jelly, description: "A newt can grow back a leg. This is how, and it tastes like it."}
      dose: {effects: [regenerating], cures: [poisoned]}
      body: {model: newt_jelly}
  night_vision_potion:
    extends: remedy
    systems:
      item: {title: Owl's tincture, description: "For reading after lights-out. You may find that you want a mouse."}
      dose: {effects: [owl_eyed]}
      body: {model: owls_tincture}
  bloodthirst_potion:
    extends: remedy
    systems:
      item: {title: The Dean's claret, description: "He has not been seen by day since 1811. It burns going down."}
      dose: {effects: [bloodthirsty], damage: 2, type: poison}
      body: {model: deans_claret}

models:
  latecomers_drops: {extends: valerian_drops, parts: {belly: {color: "#f0d040"}}}
  truants_water: {extends: red_cordial, parts: {belly: {color: "#c0d0dc", glow: 0.4}}}
  newt_jelly: {extends: red_cordial, parts: {belly: {size: [0.3, 0.2, 0.3], color: "#f08868"}}}
  owls_tincture: {extends: oarsmans_bitters, parts: {belly: {color: "#c89838"}}}
  deans_claret: {extends: oarsmans_bitters, parts: {belly: {color: "#701430"}, label: {color: "#282020"}}}
