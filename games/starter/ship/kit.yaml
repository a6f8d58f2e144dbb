# A kit lines a room of any outline with walls, and covers it with floor. Trims are its materials.
trims:
  steel:
    materials:
      plate: {color: "#78869c"}
      frame: {color: "#38425a"}
      deck: {color: "#606c84", pattern: flagstones}
      paint: {color: "#e8a820"}
      strip: {color: "#70e0ff", glow: 2, shadow: false}
      screen: {colors: ["#30e090", "#2090e0", "#102830"], glow: 1, shadow: false}

# In a piece, x runs into the room, y up and z along the wall.
kits:
  bulkheads:
    trims: steel
    height: 2.6
    doorway_height: 2.2
    courses:                # Bands that run along every wall.
      wall: {trim: plate, top: 2.6, front: 0.25}
      skirting: {trim: frame, top: 0.35, front: 0.45}
      stripe: {trim: paint, bottom: 0.85, top: 0.95, front: 0.27}
      duct: {trim: frame, bottom: 2.3, top: 2.65, front: 0.5}
    pieces:
      bare: {role: straight, weight: 0.5}
      rib: {role: straight, parts: {beam: {trim: frame, position: [0.35, 0, 0], size: [0.28, 2.3, 0.35]}}}
      lamp:
        role: straight
        length: 2
        weight: 0.6
        parts: {tube: {trim: strip, position: [0.3, 1.8, 0], size: [0.12, 0.12, 1.4]}}
        fixtures: [{preset: strip_light, position: [1, 0]}]
      console:
        role: straight
        length: 2
        parts:
          desk: {trim: frame, position: [0.37, 0, 0], size: [0.25, 1, 1.7]}
          screens: {trim: screen, position: [0.28, 1.15, 0], size: [0.06, 0.35, 1.6],
                    copies: {pattern: row, count: 3, tiers: 2, rise: 0.45, gap: 0.15}}
      doorway: {role: doorway, parts: {jambs: {trim: paint, position: [0.25, 0, 1.15], size: [0.5, 2.3, 0.3], mirror: true}}}
      nook: {role: inner_corner}
      edge: {role: outer_corner}
      post: {role: column, parts: {shaft: {trim: frame, size: [1, 2.6, 1]}}}
      tile: {role: floor, parts: {plate: {trim: deck, shape: floor}}}
      sheet: {role: floor, length: 4, parts: {plate: {trim: deck, shape: floor, size: [4, 1, 4]}}}
