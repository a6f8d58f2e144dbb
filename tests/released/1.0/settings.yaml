# Written afresh whenever a setting is changed in the game. Numbers are percentages.
version: 1
volume: 40
effects_volume: 50
ambience_volume: 60
screen_shake: 0
text_size: 120
full_screen: true
quality: fine

keys:
  north: ['W', 'Up']
  west: ['A', 'Left']
  south: ['S', 'Down']
  east: ['D', 'Right']
  attack: ['Mouse Left']
  block: ['Mouse Right', 'K']
  dodge: ['J', 'Mouse 4']
  sneak: ['C', 'Left Ctrl']
  sprint: ['Left Shift', 'Right Shift']
  reload: ['R']
  take: ['E']
  other_verb: ['G']
  use: ['F']
  equip: ['X']
  throw: ['T']
  drop: ['Q']
  previous_item: ['[']
  next_item: [']']
  inventory: ['I', 'Tab']
  map: ['M']
  log: ['L']

gamepad:
  north: []
  west: []
  south: []
  east: []
  attack: ['RT']
  block: ['LT']
  dodge: ['A']
  sneak: []
  sprint: ['L3']
  reload: ['X']
  take: ['Y']
  other_verb: ['Pad Left']
  use: ['B']
  equip: ['Pad Up']
  throw: ['Pad Right']
  drop: ['Pad Down']
  previous_item: ['LB']
  next_item: ['RB']
  inventory: ['Back']
  map: ['R3']
  log: []
