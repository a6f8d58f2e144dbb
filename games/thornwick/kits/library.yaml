# The college's rooms: ashlar outside, and oak, plaster and books within.
# In a piece, x runs into the room, y up and z along the wall.
trims:
  oak_and_brass:
    materials:
      stone: {color: "#77726e", pattern: ashlar}
      dressed_stone: {color: "#a09888"}
      coping: {color: "#66646a"}
      footing: {color: "#5c5854", shadow: false}
      plaster: {color: "#9c9480", shadow: false}
      panelling: {color: "#3f5a4c", shadow: false}
      oak: {color: "#5a402c"}
      oak_edge: {color: "#785838", shadow: false}
      boards: {color: "#5a4a40", pattern: planks}
      shadow: {color: "#201812", shadow: false}
      brass: {color: "#d0a448", glow: 0.1, shadow: false}
      iron: {color: "#26262c", shadow: false}
      marble: {color: "#d8d4c8"}
      parchment: {colors: ["#e0d0a4", "#c8b484", "#ece0c0"], shadow: false}
      canvas: {color: "#2c3040", tip_color: "#5c4c38", shadow: false}
      velvet: {color: "#8c2c30", shadow: false}
      glass: {colors: ["#6c98e0", "#84b0e8", "#5c80d0"], tip_color: "#3c58b0", glow: 0.9, shadow: false}
      wax: {color: "#f0e4c4", glow: 0.5, shadow: false}
      flame: {emits: candle, color: "#ffb050", tip_color: "#ffe8a8", glow: 6, shadow: false}
      fire: {emits: embers, color: "#ff5818", tip_color: "#ffc850", glow: 4, shadow: false}
      book_cloth:
        colors: ["#8c342c", "#642830", "#38543c", "#34486c", "#98743c", "#6c4830", "#b0a080", "#48384c", "#3c5c60", "#844c2c"]
        shadow: false

kits:
  library:
    trims: oak_and_brass
    height: 3
    doorway_height: 2.62
    courses:
      footing: {trim: footing, top: 0.3, back: 0.01, front: 0.1}
      masonry: {trim: stone, top: 2.86, back: 0.04, front: 0.16}
      wainscot: {trim: panelling, top: 1, back: 0.16, front: 0.19}
      rail: {trim: oak_edge, bottom: 1, top: 1.07, back: 0.16, front: 0.21}
      plaster: {trim: plaster, bottom: 1.07, top: 2.74, back: 0.16, front: 0.17}
      cornice: {trim: oak, bottom: 2.74, top: 2.86, back: 0.16, front: 0.28}
      coping: {trim: coping, bottom: 2.86, top: 3, front: 0.22}
    pieces:
      shelves_1:
        role: straight
        length: 1
        weight: 0.5
        parts:
          backing: {trim: shadow, shape: slab, position: [0.193, 0, 0], size: [0.045, 2.45, 0.98]}
          base: {trim: oak, shape: slab, position: [0.33, 0, 0], size: [0.32, 0.3, 0.98]}
          boards: {trim: oak_edge, shape: slab, position: [0.335, 0.7, 0], size: [0.27, 0.04, 0.9],
                   copies: {pattern: row, tiers: 4, rise: 1.32}}
          crown: {trim: oak, shape: slab, position: [0.335, 2.45, 0], size: [0.33, 0.11, 1]}
          sides: {trim: oak, shape: slab, position: [0.333, 0, 0.46], size: [0.325, 2.45, 0.08], mirror: true}
          books: {trim: book_cloth, shape: slab, position: [0.34, 0.3, 0], size: [0.24, 0.37, 0.84],
                  copies: {pattern: row, count: 7, tiers: 5, rise: 1.76, vary: 0.8, gap: 0.08}}
      shelves_2:
        role: straight
        length: 2
        weight: 2
        parts:
          backing: {trim: shadow, shape: slab, position: [0.193, 0, 0], size: [0.045, 2.45, 1.98]}
          base: {trim: oak, shape: slab, position: [0.33, 0, 0], size: [0.32, 0.3, 1.98]}
          boards: {trim: oak_edge, shape: slab, position: [0.335, 0.7, 0], size: [0.27, 0.04, 1.9],
                   copies: {pattern: row, tiers: 4, rise: 1.32}}
          crown: {trim: oak, shape: slab, position: [0.335, 2.45, 0], size: [0.33, 0.11, 2]}
          sides: {trim: oak, shape: slab, position: [0.333, 0, 0.96], size: [0.325, 2.45, 0.08], mirror: true}
          books: {trim: book_cloth, shape: slab, position: [0.34, 0.3, 0], size: [0.24, 0.37, 1.84],
                  copies: {pattern: row, count: 14, tiers: 5, rise: 1.76, vary: 0.8, gap: 0.08}}
      shelves_3:
        role: straight
        length: 3
        weight: 2.5
        parts:
          backing: {trim: shadow, shape: slab, position: [0.193, 0, 0], size: [0.045, 2.45, 2.98]}
          base: {trim: oak, shape: slab, position: [0.33, 0, 0], size: [0.32, 0.3, 2.98]}
          boards: {trim: oak_edge, shape: slab, position: [0.335, 0.7, 0], size: [0.27, 0.04, 2.9],
                   copies: {pattern: row, tiers: 4, rise: 1.32}}
          crown: {trim: oak, shape: slab, position: [0.335, 2.45, 0], size: [0.33, 0.11, 3]}
          sides: {trim: oak, shape: slab, position: [0.333, 0, 1.46], size: [0.325, 2.45, 0.08], mirror: true}
          divider: {trim: oak, shape: slab, position: [0.345, 0, 0], size: [0.29, 2.45, 0.07]}
          books: {trim: book_cloth, shape: slab, position: [0.34, 0.3, 0.73], size: [0.24, 0.37, 1.38], mirror: true,
                  copies: {pattern: row, count: 11, tiers: 5, rise: 1.76, vary: 0.8, gap: 0.08}}
          stack: {trim: book_cloth, position: [0.34, 2.56, 0.8], size: [0.24, 0.07, 0.34],
                  copies: {pattern: row, tiers: 3, rise: 0.14, vary: 0.5, shrink: 0.85}}
      shelves_with_lamp:
        role: straight
        length: 4
        weight: 2
        fixtures: [{preset: sconce_light, position: [0.7, 0]}]
        parts:
          backing: {trim: shadow, shape: slab, position: [0.193, 0, 0], size: [0.045, 2.45, 3.98]}
          base: {trim: oak, shape: slab, position: [0.33, 0, 0], size: [0.32, 0.3, 3.98]}
          boards: {trim: oak_edge, shape: slab, position: [0.335, 0.7, 0], size: [0.27, 0.04, 3.9],
                   copies: {pattern: row, tiers: 4, rise: 1.32}}
          crown: {trim: oak, shape: slab, position: [0.335, 2.45, 0], size: [0.33, 0.11, 4]}
          sides: {trim: oak, shape: slab, position: [0.333, 0, 1.96], size: [0.325, 2.45, 0.08], mirror: true}
          pilaster: {trim: oak, shape: slab, position: [0.3, 0, 0], size: [0.2, 2.45, 0.4]}
          books: {trim: book_cloth, shape: slab, position: [0.34, 0.3, 1.06], size: [0.24, 0.37, 1.72], mirror: true,
                  copies: {pattern: row, count: 14, tiers: 5, rise: 1.76, vary: 0.8, gap: 0.08}}
          plate: {trim: brass, shape: slab, position: [0.407, 1.5, 0], size: [0.015, 0.4, 0.14]}
          pan: {trim: brass, shape: cylinder, position: [0.44, 1.66, 0], size: [0.11, 0.04, 0.16]}
          candle: {trim: wax, shape: cylinder, position: [0.45, 1.7, 0], size: [0.06, 0.2, 0.06], sides: 4}
          flame: {trim: flame, shape: gem, position: [0.45, 1.98, 0], size: [0.08, 0.17, 0.08], sides: 4}
      scroll_cabinet:
        role: straight
        length: 2
        weight: 0.8
        parts:
          backing: {trim: shadow, shape: slab, position: [0.193, 0, 0], size: [0.045, 2.45, 1.98]}
          base: {trim: oak, shape: slab, position: [0.33, 0, 0], size: [0.32, 1.18, 1.98]}
          boards: {trim: oak_edge, shape: slab, position: [0.335, 1.58, 0], size: [0.27, 0.04, 1.9],
                   copies: {pattern: row, tiers: 2, rise: 0.44}}
          crown: {trim: oak, shape: slab, position: [0.335, 2.45, 0], size: [0.33, 0.11, 2]}
          sides: {trim: oak, shape: slab, position: [0.333, 0, 0.96], size: [0.325, 2.45, 0.08], mirror: true}
          books: {trim: book_cloth, shape: slab, position: [0.34, 2.06, 0], size: [0.24, 0.37, 1.84],
                  copies: {pattern: row, count: 14, vary: 0.8, gap: 0.08}}
          drawers: {trim: oak_edge, shape: slab, position: [0.47, 0.12, 0], size: [0.05, 0.26, 1.8],
                    copies: {pattern: row, count: 3, tiers: 3, rise: 0.66, gap: 0.1}}
          handles: {trim: brass, shape: slab, position: [0.49, 0.23, 0], size: [0.02, 0.04, 1.8],
                    copies: {pattern: row, count: 3, tiers: 3, rise: 0.66, gap: 0.75}}
          scrolls: {trim: parchment, shape: slab, position: [0.34, 1.18, 0], size: [0.24, 0.11, 1.8],
                    copies: {pattern: row, count: 13, tiers: 2, rise: 0.125, vary: 0.7, gap: 0.2}}
          folios: {trim: book_cloth, shape: slab, position: [0.34, 1.62, 0], size: [0.24, 0.37, 1.84],
                   copies: {pattern: row, count: 14, vary: 0.8, gap: 0.08}}
      panel:
        role: straight
        length: 1
        weight: 0.3
        parts:
          stiles: {trim: oak_edge, shape: slab, position: [0.193, 0, 0], size: [0.025, 1, 1],
                   copies: {pattern: row, count: 2, gap: 0.84}}
      sconce:
        role: straight
        length: 1
        weight: 1.1
        fixtures: [{preset: sconce_light, position: [0.6, 0]}]
        parts:
          stiles: {trim: oak_edge, shape: slab, position: [0.193, 0, 0], size: [0.025, 1, 1],
                   copies: {pattern: row, count: 2, gap: 0.84}}
          plate: {trim: brass, shape: slab, position: [0.18, 1.45, 0], size: [0.02, 0.45, 0.14]}
          arm: {trim: brass, shape: slab, position: [0.275, 1.6, 0], size: [0.17, 0.04, 0.05]}
          bar: {trim: brass, shape: slab, position: [0.35, 1.64, 0], size: [0.06, 0.04, 0.46]}
          candle: {trim: wax, shape: cylinder, position: [0.35, 1.68, 0.19], size: [0.06, 0.2, 0.06], sides: 4, mirror: true}
          flame: {trim: flame, shape: gem, position: [0.35, 1.96, 0.19], size: [0.08, 0.17, 0.08], sides: 4, mirror: true}
      portrait:
        role: straight
        length: 2
        weight: 0.7
        parts:
          stiles: {trim: oak_edge, shape: slab, position: [0.193, 0, 0], size: [0.025, 1, 2],
                   copies: {pattern: row, count: 4, gap: 0.84}}
          frame: {trim: brass, shape: slab, position: [0.195, 1.25, 0], size: [0.05, 1.3, 1.04]}
          canvas: {trim: canvas, shape: slab, position: [0.214, 1.33, 0], size: [0.028, 1.14, 0.88]}
          gown: {trim: velvet, position: [0.225, 1.33, 0], size: [0.03, 0.6, 0.66], taper: 0.55}
          face: {trim: plaster, shape: sphere, position: [0.23, 2.07, 0], size: [0.03, 0.34, 0.26]}
          cap: {trim: iron, shape: slab, position: [0.225, 2.2, 0], size: [0.05, 0.07, 0.38]}
      hearth:
        role: straight
        length: 3
        weight: 0.45
        fixtures: [{preset: hearth_light, position: [0.7, 0]}]
        parts:
          breast: {trim: stone, shape: slab, position: [0.265, 1.5, 0], size: [0.19, 1.24, 1.9]}
          firebox: {trim: shadow, shape: slab, position: [0.193, 0, 0], size: [0.045, 1.3, 1.5]}
          jambs: {trim: dressed_stone, shape: slab, position: [0.305, 0, 0.85], size: [0.27, 1.4, 0.3], mirror: true}
          lintel: {trim: dressed_stone, shape: arch, position: [0.295, 0.95, 0], size: [0.25, 0.45, 1.4]}
          mantel: {trim: oak, shape: slab, position: [0.325, 1.4, 0], size: [0.31, 0.1, 2.2]}
          hearthstone: {trim: footing, shape: slab, position: [0.335, 0, 0], size: [0.33, 0.06, 2.2]}
          log: {trim: iron, shape: slab, position: [0.37, 0.06, 0], size: [0.18, 0.12, 0.9]}
          fire: {trim: fire, shape: cone, position: [0.35, 0.15, 0], size: [0.22, 0.7, 0.8], sides: 4,
                 copies: {pattern: row, count: 4, vary: 1}}
          shield: {trim: velvet, shape: slab, position: [0.375, 1.85, 0], size: [0.03, 0.55, 0.46]}
          boss: {trim: brass, shape: gem, position: [0.39, 2.13, 0], size: [0.04, 0.36, 0.28], sides: 4}
          candle: {trim: wax, shape: cylinder, position: [0.42, 1.5, 0.8], size: [0.06, 0.2, 0.06], sides: 4, mirror: true}
          flame: {trim: flame, shape: gem, position: [0.42, 1.78, 0.8], size: [0.08, 0.17, 0.08], sides: 4, mirror: true}
      lancet:
        role: window
        length: 1
        weight: 0.7
        parts:
          surround: {trim: dressed_stone, position: [0.125, 0.95, 0.34], size: [0.25, 1.67, 0.12], mirror: true}
          sill: {trim: dressed_stone, position: [0.18, 0.95, 0], size: [0.36, 0.13, 0.86]}
          glass: {trim: glass, position: [0.102, 1.08, 0], size: [0.165, 1.47, 0.56],
                  copies: {pattern: row, count: 2, gap: 0.07}}
          leading: {trim: iron, position: [0.103, 1.42, 0], size: [0.185, 0.025, 0.56],
                    copies: {pattern: row, tiers: 3, rise: 0.68}}
          heads: {trim: dressed_stone, shape: arch, position: [0.122, 2.15, 0], size: [0.235, 0.47, 0.56], sides: 4}
      traceried_window:
        role: window
        length: 2
        weight: 2.2
        fixtures: [{preset: window_light, position: [0.5, 0]}]
        parts:
          surround: {trim: dressed_stone, position: [0.125, 0.95, 0.81], size: [0.25, 1.67, 0.12], mirror: true}
          sill: {trim: dressed_stone, position: [0.18, 0.95, 0], size: [0.36, 0.13, 1.8]}
          glass: {trim: glass, position: [0.102, 1.08, 0], size: [0.165, 1.47, 1.5],
                  copies: {pattern: row, count: 6, gap: 0.07}}
          leading: {trim: iron, position: [0.103, 1.42, 0], size: [0.185, 0.025, 1.5],
                    copies: {pattern: row, tiers: 3, rise: 0.68}}
          heads: {trim: dressed_stone, shape: arch, position: [0.122, 2.15, 0], size: [0.235, 0.47, 1.5], sides: 4,
                  copies: {pattern: row, count: 3}}
          mullions: {trim: dressed_stone, position: [0.122, 1.08, 0.25], size: [0.245, 1.52, 0.07], mirror: true}
          stiles: {trim: oak_edge, shape: slab, position: [0.193, 0, 0], size: [0.025, 1, 2],
                   copies: {pattern: row, count: 4, gap: 0.84}}
      arched_doorway:
        role: doorway
        fixtures: [{preset: sconce_light, position: [0.6, 1.68]}]
        parts:
          arch: {trim: dressed_stone, shape: arch, position: [0.18, 2.1, 0], size: [0.36, 0.6, 2], sides: 8}
          sill: {trim: footing, position: [0.25, 0, 0], size: [0.5, 0.03, 2]}
          jambs: {trim: dressed_stone, position: [0.21, 0, 1.18], size: [0.42, 2.72, 0.36], mirror: true}
          bases: {trim: footing, shape: slab, position: [0.3, 0, 1.23], size: [0.4, 0.3, 0.46], mirror: true}
          keystone: {trim: dressed_stone, shape: slab, position: [0.31, 2.55, 0], size: [0.22, 0.3, 0.24]}
          bracket: {trim: brass, shape: slab, position: [0.275, 1.62, 1.68], size: [0.21, 0.05, 0.1], mirror: true}
          candle: {trim: wax, shape: cylinder, position: [0.33, 1.67, 1.68], size: [0.06, 0.2, 0.06], sides: 4, mirror: true}
          flame: {trim: flame, shape: gem, position: [0.33, 1.95, 1.68], size: [0.08, 0.17, 0.08], sides: 4, mirror: true}
      doorway_between_shelves:
        role: doorway
        parts:
          arch: {trim: oak, shape: arch, position: [0.18, 2.1, 0], size: [0.36, 0.6, 2], sides: 8}
          sill: {trim: footing, position: [0.25, 0, 0], size: [0.5, 0.03, 2]}
          jambs: {trim: oak, position: [0.25, 0, 1.09], size: [0.5, 2.72, 0.18], mirror: true}
          backing: {trim: shadow, shape: slab, position: [0.193, 0, 1.59], size: [0.045, 2.45, 0.8], mirror: true}
          base: {trim: oak, shape: slab, position: [0.33, 0, 1.59], size: [0.32, 0.3, 0.8], mirror: true}
          boards: {trim: oak_edge, shape: slab, position: [0.335, 0.7, 1.59], size: [0.27, 0.04, 0.72], mirror: true,
                   copies: {pattern: row, tiers: 4, rise: 1.32}}
          crown: {trim: oak, shape: slab, position: [0.335, 2.45, 1.59], size: [0.33, 0.11, 0.82], mirror: true}
          sides: {trim: oak, shape: slab, position: [0.333, 0, 1.96], size: [0.325, 2.45, 0.08], mirror: true}
          books: {trim: book_cloth, shape: slab, position: [0.34, 0.3, 1.55], size: [0.24, 0.37, 0.74], mirror: true,
                  copies: {pattern: row, count: 6, tiers: 5, rise: 1.76, vary: 0.8, gap: 0.08}}
      corner_shelves:
        role: inner_corner
        weight: 1.5
        parts:
          post: {trim: oak, position: [0.335, 0, 0.335], size: [0.33, 2.56, 0.33]}
          backing: {trim: shadow, shape: slab, position: [0.193, 0, 0.75], size: [0.045, 2.45, 0.48], mirror: true}
          base: {trim: oak, shape: slab, position: [0.33, 0, 0.75], size: [0.32, 0.3, 0.48], mirror: true}
          boards: {trim: oak_edge, shape: slab, position: [0.335, 0.7, 0.75], size: [0.27, 0.04, 0.4], mirror: true,
                   copies: {pattern: row, tiers: 4, rise: 1.32}}
          crown: {trim: oak, shape: slab, position: [0.335, 2.45, 0.75], size: [0.33, 0.11, 0.5], mirror: true}
          sides: {trim: oak, shape: slab, position: [0.333, 0, 0.97], size: [0.325, 2.45, 0.06], mirror: true}
          books: {trim: book_cloth, shape: slab, position: [0.34, 0.3, 0.72], size: [0.24, 0.37, 0.44], mirror: true,
                  copies: {pattern: row, count: 4, tiers: 5, rise: 1.76, vary: 0.8, gap: 0.08}}
      corner_bust:
        role: inner_corner
        parts:
          pedestal: {trim: dressed_stone, position: [0.345, 0, 0.345], size: [0.3, 1.3, 0.3]}
          shoulders: {trim: marble, position: [0.35, 1.3, 0.35], size: [0.14, 0.24, 0.26], turn: [0, -45, 0], taper: 0.8}
          head: {trim: marble, shape: sphere, position: [0.36, 1.68, 0.36], size: [0.24, 0.3, 0.24]}
          stiles: {trim: oak_edge, shape: slab, position: [0.193, 0, 0.75], size: [0.025, 1, 0.08], mirror: true}
      corner_pier:
        role: outer_corner
        parts:
          pier: {trim: dressed_stone, position: [0.2, 0, -0.2], size: [0.39, 2.72, 0.39]}
          base: {trim: footing, position: [0.25, 0, -0.25], size: [0.5, 0.3, 0.5]}
          capital: {trim: oak, position: [0.25, 2.72, -0.25], size: [0.5, 0.16, 0.5]}
          stiles: {trim: oak_edge, shape: slab, position: [0.193, 0, 0.5], size: [0.025, 1, 1], mirror: true,
                   copies: {pattern: row, count: 2, gap: 0.84}}
      column:
        role: column
        parts:
          plinth: {trim: footing, size: [1, 0.22, 1]}
          base: {trim: dressed_stone, shape: cylinder, position: [0, 0.22, 0], size: [0.9, 0.2, 0.9], sides: 10, taper: 0.75}
          shaft: {trim: dressed_stone, shape: cylinder, position: [0, 0.42, 0], size: [0.6, 2.15, 0.6], sides: 10, taper: 0.88}
          bands: {trim: brass, shape: cylinder, position: [0, 1, 0], size: [0.62, 0.06, 0.62], sides: 10,
                  copies: {pattern: row, tiers: 2, rise: 1.4}}
          capital: {trim: dressed_stone, shape: cylinder, position: [0, 2.57, 0], size: [0.54, 0.29, 0.54], sides: 10, taper: 1.4}
          abacus: {trim: coping, position: [0, 2.86, 0], size: [0.78, 0.14, 0.78]}
      floor_1: {role: floor, length: 1, parts: {ground: {trim: boards, shape: floor, size: [1, 0, 1]}}}
      floor_2: {role: floor, length: 2, parts: {ground: {trim: boards, shape: floor, size: [2, 0, 2]}}}
      floor_4: {role: floor, length: 4, parts: {ground: {trim: boards, shape: floor, size: [4, 0, 4]}}}
      floor_8: {role: floor, length: 8, parts: {ground: {trim: boards, shape: floor, size: [8, 0, 8]}}}
