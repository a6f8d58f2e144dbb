# The vaults under the college: piers and arches of damp stone, with the dead in their niches.
# In a piece, x runs into the room, y up and z along the wall.
trims:
  damp_stone:
    materials:
      stone: {color: "#6c7470", pattern: ashlar}
      brick: {color: "#544a46", pattern: bricks}
      dressed_stone: {color: "#a0a498"}
      coping: {color: "#565e62"}
      footing: {color: "#4c5254", shadow: false}
      flags: {color: "#4c5456", pattern: flagstones}
      rubble: {colors: ["#6c7470", "#848c84", "#566050"], mottle: 0.15, shadow: false}
      shadow: {color: "#121416", shadow: false}
      bone: {colors: ["#e0d8bc", "#c8bc9c", "#d4ccb4"], shadow: false}
      shroud: {color: "#8c8c84", mottle: 0.12, shadow: false}
      clay: {colors: ["#9c6444", "#7c5840", "#5c7c6c"], shadow: false}
      iron: {color: "#2c2a2c", shadow: false}
      night: {color: "#4c78b8", glow: 0.8, shadow: false}
      wax: {color: "#f0e4c4", glow: 0.5, shadow: false}
      flame: {emits: candle, color: "#ffb050", tip_color: "#ffe8a8", glow: 6, shadow: false}
      pale_flame: {emits: grave_fire, color: "#30d090", tip_color: "#c8ffe0", glow: 4, shadow: false}

kits:
  crypt:
    trims: damp_stone
    height: 2.8
    doorway_height: 2.6
    courses:
      footing: {trim: footing, top: 0.22, back: 0.01, front: 0.48}
      masonry: {trim: brick, bottom: 0.22, top: 2.6, back: 0.04, front: 0.16}
      vault: {trim: stone, bottom: 2.6, top: 2.72, back: 0.02, front: 0.44}
      coping: {trim: coping, bottom: 2.72, top: 2.8, front: 0.3}
    pieces:
      pier:
        role: straight
        length: 1
        weight: 0.5
        parts:
          wall: {trim: stone, shape: slab, position: [0.28, 0.22, 0], size: [0.24, 2.38, 1]}
          ring: {trim: iron, shape: slab, position: [0.415, 1.3, 0], size: [0.03, 0.16, 0.14]}
      urn_niche:
        role: straight
        length: 1
        weight: 0.7
        parts:
          piers: {trim: stone, shape: slab, position: [0.3, 0.22, 0.4], size: [0.28, 2.38, 0.2], mirror: true}
          arch: {trim: dressed_stone, shape: arch, position: [0.29, 1.85, 0], size: [0.26, 0.75, 0.6], sides: 8}
          imposts: {trim: dressed_stone, shape: slab, position: [0.32, 1.75, 0.375], size: [0.32, 0.1, 0.25], mirror: true}
          ledge: {trim: stone, shape: slab, position: [0.295, 0.22, 0], size: [0.27, 0.68, 0.6]}
          urn: {trim: clay, shape: sphere, position: [0.32, 1.14, 0], size: [0.32, 0.5, 0.4], segments: 2}
          neck: {trim: clay, shape: cylinder, position: [0.32, 1.34, 0], size: [0.14, 0.14, 0.16], taper: 1.5}
      cresset:
        role: straight
        length: 1
        weight: 0.9
        fixtures: [{preset: grave_light, position: [0.65, 0]}]
        parts:
          wall: {trim: stone, shape: slab, position: [0.22, 0.22, 0], size: [0.12, 2.38, 1]}
          stem: {trim: iron, position: [0.37, 0.22, 0], size: [0.06, 1.25, 0.06]}
          bowl: {trim: iron, shape: cylinder, position: [0.38, 1.45, 0], size: [0.1, 0.18, 0.16], taper: 2.2}
          flame: {trim: pale_flame, shape: cone, position: [0.38, 1.62, 0], size: [0.2, 0.48, 0.28], sides: 5}
      ossuary:
        role: straight
        length: 2
        weight: 1.6
        parts:
          piers: {trim: stone, shape: slab, position: [0.3, 0.22, 0.88], size: [0.28, 2.38, 0.24], mirror: true}
          arch: {trim: dressed_stone, shape: arch, position: [0.29, 1.85, 0], size: [0.26, 0.75, 1.52], sides: 8}
          imposts: {trim: dressed_stone, shape: slab, position: [0.32, 1.75, 0.855], size: [0.32, 0.1, 0.29], mirror: true}
          backing: {trim: shadow, shape: slab, position: [0.17, 0.22, 0], size: [0.02, 2.28, 1.52]}
          long_bones: {trim: bone, shape: slab, position: [0.3, 0.24, 0], size: [0.24, 0.08, 1.5],
                       copies: {pattern: row, count: 13, tiers: 4, rise: 0.33, vary: 0.7, gap: 0.25}}
          ledges: {trim: dressed_stone, shape: slab, position: [0.295, 0.68, 0], size: [0.27, 0.05, 1.52],
                   copies: {pattern: row, tiers: 3, rise: 0.84}}
          skulls: {trim: bone, shape: sphere, position: [0.33, 0.85, 0], size: [0.24, 0.26, 1.44],
                   copies: {pattern: row, count: 6, tiers: 3, rise: 0.84, gap: 0.04}}
          eyes: {trim: shadow, shape: slab, position: [0.41, 0.84, 0], size: [0.06, 0.06, 1.402],
                 copies: {pattern: row, count: 12, tiers: 3, rise: 0.84, gap: 0.56}}
      shrine:
        role: straight
        length: 2
        weight: 0.9
        fixtures: [{preset: votive_light, position: [0.7, 0]}]
        parts:
          piers: {trim: stone, shape: slab, position: [0.3, 0.22, 0.88], size: [0.28, 2.38, 0.24], mirror: true}
          arch: {trim: dressed_stone, shape: arch, position: [0.29, 1.85, 0], size: [0.26, 0.75, 1.52], sides: 8}
          imposts: {trim: dressed_stone, shape: slab, position: [0.32, 1.75, 0.855], size: [0.32, 0.1, 0.29], mirror: true}
          altar: {trim: dressed_stone, shape: slab, position: [0.315, 0.22, 0], size: [0.31, 0.63, 1.52]}
          robe: {trim: dressed_stone, shape: cylinder, position: [0.3, 0.85, 0], size: [0.26, 0.85, 0.5], taper: 0.6}
          wings: {trim: dressed_stone, shape: gem, position: [0.22, 1.62, 0.28], size: [0.08, 1, 0.34], turn: [16, 0, 0],
                  sides: 4, mirror: true}
          hood: {trim: dressed_stone, shape: sphere, position: [0.3, 1.8, 0], size: [0.26, 0.34, 0.28]}
          candle: {trim: wax, shape: cylinder, position: [0.4, 0.85, 0.42], size: [0.06, 0.2, 0.06], sides: 4, mirror: true}
          flame: {trim: flame, shape: gem, position: [0.4, 1.13, 0.42], size: [0.08, 0.17, 0.08], sides: 4, mirror: true}
          far_candle: {trim: wax, shape: cylinder, position: [0.28, 0.85, 0.6], size: [0.06, 0.2, 0.06], sides: 4, mirror: true}
          far_flame: {trim: flame, shape: gem, position: [0.28, 1.13, 0.6], size: [0.08, 0.17, 0.08], sides: 4, mirror: true}
      burial_shelves:
        role: straight
        length: 3
        weight: 1.5
        parts:
          piers: {trim: stone, shape: slab, position: [0.3, 0.22, 1.33], size: [0.28, 2.38, 0.34], mirror: true}
          arch: {trim: dressed_stone, shape: arch, position: [0.29, 2, 0], size: [0.26, 0.6, 2.32], sides: 8}
          imposts: {trim: dressed_stone, shape: slab, position: [0.32, 1.9, 1.305], size: [0.32, 0.1, 0.39], mirror: true}
          backing: {trim: shadow, shape: slab, position: [0.17, 0.22, 0], size: [0.02, 2.28, 2.32]}
          ledges: {trim: stone, shape: slab, position: [0.295, 0.72, 0], size: [0.27, 0.18, 2.32],
                   copies: {pattern: row, tiers: 2, rise: 0.68}}
          bodies: {trim: shroud, shape: cylinder, position: [0.32, 0.33, 0.62], size: [0.3, 1.45, 0.26], turn: [-90, 0, 0],
                   taper: 0.55, copies: {pattern: row, tiers: 3, rise: 1.36}}
          feet: {trim: shroud, position: [0.32, 0.22, -0.86], size: [0.16, 0.28, 0.14], taper: 0.6,
                 copies: {pattern: row, tiers: 3, rise: 1.36}}
          bindings: {trim: iron, shape: slab, position: [0.32, 0.22, 0.05], size: [0.29, 0.24, 1.1],
                     copies: {pattern: row, count: 3, tiers: 3, rise: 1.36, gap: 0.9}}
          eyes: {trim: shadow, shape: slab, position: [0.42, 0.35, 0.82], size: [0.05, 0.06, 0.2],
                 copies: {pattern: row, count: 2, tiers: 3, rise: 1.36, gap: 0.45}}
          skulls: {trim: bone, shape: sphere, position: [0.33, 0.35, 0.82], size: [0.24, 0.25, 0.26],
                   copies: {pattern: row, tiers: 3, rise: 1.36}}
      tomb:
        role: straight
        length: 3
        weight: 0.9
        parts:
          piers: {trim: stone, shape: slab, position: [0.3, 0.22, 1.33], size: [0.28, 2.38, 0.34], mirror: true}
          arch: {trim: dressed_stone, shape: arch, position: [0.29, 1.7, 0], size: [0.26, 0.9, 2.32], sides: 8}
          imposts: {trim: dressed_stone, shape: slab, position: [0.32, 1.6, 1.305], size: [0.32, 0.1, 0.39], mirror: true}
          chest: {trim: dressed_stone, shape: slab, position: [0.31, 0.22, 0], size: [0.3, 0.63, 2.1]}
          panels: {trim: coping, shape: slab, position: [0.46, 0.34, 0], size: [0.02, 0.4, 1.9],
                   copies: {pattern: row, count: 5, gap: 0.3}}
          lid: {trim: coping, shape: slab, position: [0.33, 0.85, 0], size: [0.34, 0.11, 2.24]}
          effigy: {trim: dressed_stone, shape: cylinder, position: [0.33, 1.05, -0.6], size: [0.32, 1.45, 0.26],
                   turn: [90, 0, 0], taper: 0.6}
          feet: {trim: dressed_stone, position: [0.33, 0.96, 0.88], size: [0.18, 0.28, 0.12], taper: 0.6}
          hands: {trim: dressed_stone, shape: cone, position: [0.33, 1.12, -0.25], size: [0.14, 0.24, 0.2], sides: 4}
          head: {trim: dressed_stone, shape: sphere, position: [0.33, 1.1, -0.74], size: [0.24, 0.24, 0.28]}
          tablet: {trim: dressed_stone, shape: slab, position: [0.18, 1.35, 0], size: [0.04, 0.5, 0.9]}
      fallen_arch:
        role: straight
        length: 2
        weight: 0.6
        parts:
          piers: {trim: stone, shape: slab, position: [0.3, 0.22, 0.88], size: [0.28, 2.38, 0.24], mirror: true}
          arch: {trim: dressed_stone, shape: arch, position: [0.29, 1.85, 0], size: [0.26, 0.75, 1.52], sides: 8}
          imposts: {trim: dressed_stone, shape: slab, position: [0.32, 1.75, 0.855], size: [0.32, 0.1, 0.29], mirror: true}
          bricking: {trim: brick, shape: slab, position: [0.23, 0.22, 0], size: [0.14, 1.08, 1.52],
                     copies: {pattern: row, count: 4, vary: 1}}
          rubble: {trim: rubble, shape: sphere, position: [0.37, 0.32, 0], size: [0.2, 0.34, 1.4], rough: 0.2,
                   copies: {pattern: row, count: 5, vary: 1}}
      grating:
        role: window
        length: 2
        weight: 0.8
        fixtures: [{preset: window_light, position: [0.5, 0]}]
        parts:
          piers: {trim: stone, shape: slab, position: [0.3, 0.22, 0.88], size: [0.28, 2.38, 0.24], mirror: true}
          arch: {trim: dressed_stone, shape: arch, position: [0.29, 1.85, 0], size: [0.26, 0.75, 1.52], sides: 8}
          imposts: {trim: dressed_stone, shape: slab, position: [0.32, 1.75, 0.855], size: [0.32, 0.1, 0.29], mirror: true}
          wall: {trim: stone, shape: slab, position: [0.23, 0.22, 0], size: [0.14, 1.18, 1.52]}
          night: {trim: night, position: [0.1, 1.5, 0], size: [0.14, 0.7, 1]}
          bars: {trim: iron, position: [0.11, 1.45, 0], size: [0.18, 0.8, 1.1],
                 copies: {pattern: row, count: 6, gap: 0.7}}
      archway:
        role: doorway
        parts:
          arch: {trim: dressed_stone, shape: arch, position: [0.235, 2, 0], size: [0.47, 0.64, 2], sides: 8}
          jambs: {trim: stone, position: [0.23, 0, 1.5], size: [0.46, 2.59, 1], mirror: true}
          imposts: {trim: dressed_stone, shape: slab, position: [0.4, 1.86, 1.25], size: [0.2, 0.14, 0.5], mirror: true}
          skull: {trim: bone, shape: sphere, position: [0.4, 2.66, 0], size: [0.2, 0.28, 0.26]}
          sill: {trim: footing, position: [0.25, 0, 0], size: [0.5, 0.03, 2]}
      inner_corner:
        role: inner_corner
        parts:
          wall: {trim: stone, shape: slab, position: [0.26, 0.22, 0.58], size: [0.2, 2.38, 0.84], mirror: true}
          shaft: {trim: dressed_stone, shape: cylinder, position: [0.38, 0.22, 0.38], size: [0.24, 2.38, 0.24], sides: 8}
      outer_corner:
        role: outer_corner
        parts:
          wall: {trim: stone, shape: slab, position: [0.26, 0.22, 0.42], size: [0.2, 2.38, 1.16], mirror: true}
          quoin: {trim: dressed_stone, position: [0.31, 0.22, -0.31], size: [0.34, 2.38, 0.34]}
      column:
        role: column
        parts:
          plinth: {trim: footing, size: [1, 0.22, 1]}
          drum: {trim: stone, shape: cylinder, position: [0, 0.22, 0], size: [0.76, 1.85, 0.76], sides: 8}
          cushion: {trim: dressed_stone, position: [0, 2.07, 0], size: [0.62, 0.45, 0.62], taper: 1.45}
          abacus: {trim: coping, position: [0, 2.52, 0], size: [0.96, 0.28, 0.96]}
      floor_1: {role: floor, length: 1, parts: {ground: {trim: flags, shape: floor, size: [1, 0, 1]}}}
      floor_2: {role: floor, length: 2, parts: {ground: {trim: flags, shape: floor, size: [2, 0, 2]}}}
      floor_4: {role: floor, length: 4, parts: {ground: {trim: flags, shape: floor, size: [4, 0, 4]}}}
      floor_8: {role: floor, length: 8, parts: {ground: {trim: flags, shape: floor, size: [8, 0, 8]}}}
