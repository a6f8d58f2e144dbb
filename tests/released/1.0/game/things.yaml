damage_types:
  brine: {title: Brine, color: "#80c0d0"}

effects:
  soaked: {title: Soaked, color: "#5aa6e6", duration: 8, grants: soaked_effect}
  hardy: {title: Hardy, is_boon: true, grants: hardy_effect}

loot_tables:
  flotsam:
    picks: 1
    entries: [{preset: samphire, weight: 3}, {preset: oilskin}]

presets:
  soaked_effect:
    systems:
      pace: {factor: 0.8}
      ailment: {damage: 0.5, type: brine, every: 1}
  hardy_effect:
    systems:
      regeneration: {gauge: stamina, amount: 1, every: 2}
  boathook:
    extends: item
    systems:
      item: {title: Boathook, weight: 1.5, slots: [right_hand]}
      weapon: {move: thrust, damage: 5, type: pierce, reach: 2}
  oilskin:
    extends: item
    systems:
      item: {title: Oilskin, weight: 1, slots: [chest]}
      armor: {soak: 0.5}
  samphire:
    extends: item
    systems:
      item: {title: Samphire, weight: 0.1, stack: 9}
      consumable:
      restorative: {gauges: {health: 4}}
  long_barrel:
    extends: item
    systems:
      item: {title: Long barrel, slots: [barrel]}
      gun_part: {scale: {range: 1.5}}
  flare_gun:
    extends: gun
    systems:
      item: {title: Flare gun}
      gun: {damage: 4, type: fire, capacity: 2}
      chamber: {rounds: 2}
      belongings: {items: [{preset: long_barrel}]}
  valve_key:
    extends: item
    systems: {key: }
  prop:
    abstract: true
    systems: {place: , body: {model: post}}
  stake:
    extends: prop
    systems: {obstacle: {radius: 0.3}, tree: }
  plank: {extends: prop}
  pool:
    extends: prop
    systems: {terrain: {effect: soaked, radius: 1}}
  buoy:
    systems: {place: , sound: {play: bell, radius: 10}}
  hatch:
    extends: prop
    systems: {sensor: {range: 1}, portal: {level: pump_house}}
  ladder_down:
    extends: prop
    systems: {sensor: {range: 1}, portal: {deeper: 1}}
  ladder_up:
    extends: prop
    systems: {sensor: {range: 1}, portal: {back: true}}
  sluice:
    extends: prop
    systems: {obstacle: {shape: box, size: [0.3, 2]}, fixture: , door: , health: , breakable: }
  chained_sluice:
    extends: sluice
    systems: {lock: }
