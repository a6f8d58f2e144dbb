presets:
  melee_weapon:
    abstract: true
    extends: item
    systems:
      item: {slots: [right_hand]}
      weapon:

  bodkin:
    extends: melee_weapon
    systems:
      item:
        title: Bursar's bodkin
        description: It has opened forty years of bad news. Two quick pricks, and the third goes in to the hilt.
        weight: 0.3
      body: {model: bodkin}
      weapon: {move: prick, damage: 3, type: pierce, reach: 1.2, arc: 70}

  sabre:
    extends: melee_weapon
    systems:
      item:
        title: Proctor's sabre
        description: Worn to escort the gentlemen home after curfew. Forehand, backhand, and then the point.
        weight: 1.1
      body: {model: sabre}
      weapon: {move: cut, damage: 5, type: slash, reach: 1.7, arc: 140, force: 0.2}

  felling_axe:
    extends: melee_weapon
    systems:
      item:
        title: Felling axe
        description: The woodcutters gave up when the trees began to bleed. It leaves wounds that do not close.
        weight: 2.6
      body: {model: felling_axe}
      weapon: {move: hew, damage: 8, type: slash, reach: 1.7, arc: 120, force: 0.5, effect: bleeding}

  boar_spear:
    extends: melee_weapon
    systems:
      item:
        title: Boar spear
        description: The crossbar stops whatever you have stuck from walking up the shaft to discuss it.
        weight: 2.2
      body: {model: boar_spear}
      weapon: {move: jab, damage: 6, type: pierce, reach: 2.8, arc: 36, force: 0.5}

  bell_clapper:
    extends: melee_weapon
    systems:
      item:
        title: Great Agnes's tongue
        description: The clapper of the chapel bell, which still rings without it. Slow, and sends things flying.
        weight: 7
      body: {model: bell_clapper}
      weapon: {move: toll, damage: 14, type: blunt, reach: 1.9, arc: 90, force: 2.4}

  scythe:
    extends: melee_weapon
    systems:
      item:
        title: Sexton's scythe
        description: For the long grass between the graves, and whatever lies in it. It mows while your breath lasts.
        weight: 2.8
      body: {model: scythe}
      weapon: {move: mow, damage: 6, type: slash, reach: 2.3, arc: 230, force: 0.3}

  poker:
    extends: melee_weapon
    systems:
      item:
        title: Common-room poker
        description: Taken from a grate that has been cold since the porters left. The tip has yet to be told.
        weight: 1.4
      body: {model: poker}
      weapon: {move: rap, damage: 3, type: fire, reach: 1.5, arc: 110, effect: burning}
      light: {color: "#ff6a28", radius: 2.5, intensity: 0.8, flicker: 0.3, offset: [0.7, 0.2, 0]}

  buckler:
    extends: item
    systems:
      item:
        title: Fencing buckler
        description: Little to hide behind, but raise it at the last instant and a blow goes wide.
        weight: 1.2
        slots: [left_hand]
      body: {model: buckler}
      shield: {arc: 130, share: 0.85, cost: 3, parry: 0.12}

  coffin_lid:
    extends: item
    systems:
      item:
        title: Coffin lid
        description: Stout elm, scratched on the inside only. It stops anything, and is too heavy for cleverness.
        weight: 6
        slots: [left_hand]
      body: {model: coffin_lid}
      shield: {arc: 190, share: 1, cost: 1.5, parry: -0.08}

  mourning_ring:
    extends: item
    systems:
      item:
        title: Mourning ring
        description: Jet and gold, with a lock of somebody's hair. They had some life left over, and now it is yours.
        weight: 0.02
        slots: [gloves, neck]
      body: {model: mourning_ring}
      fortify: {gauge: health, amount: 5}
