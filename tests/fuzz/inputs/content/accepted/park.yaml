id: park
level: park
player: hero
loaded_radius: 4
models:
  hero:
    parts:
      head: {size: [1, 2, 1], color: "#c80"}
presets:
  hero: {systems: {place: , collider: , movement: , eyes: , player_controls: , body: {model: hero}}}
  fir: {systems: {place: , tree: , obstacle: {radius: 0.3}}}
  hare: {systems: {place: , collider: , movement: , health: , agent: , patrol: , wander: }}
  warren: {systems: {place: , spawner: {preset: hare, count: 2, radius: 3}}}
edges:
  grass:
  road: {color: "#840"}
tile_groups:
  park:
    weight: 2
tiles:
  lawn:
    group: park
    edges: &grass {north: grass, east: grass, south: grass, west: grass}
    scatter:
      - presets: [fir]
        count: 3
        spacing: 2
        scale: [0.8, 1.2]
  lane:
    extends: lawn
    weight: {times: 0.5}
    edges: {<<: *grass, north: road, south: road}
    routes:
      beat:
        waypoints: [{at: [0, -4]}, {at: [0, 4]}]
    spawners:
      - preset: warren
        at: [-3, 1]
        route: beat
landmarks:
  folly:
    edges: {north: [grass], east: [grass], south: [grass], west: [grass]}
    scenery:
      - preset: fir
        at: [2, 2]
levels:
  park:
    light: 0.5
    tiles:
      groups: [park]
      start:
        tile: lane
        at: [1, 1]
      landmarks:
        folly:
          one_in: 40
          spacing: 3
