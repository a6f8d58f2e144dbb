# A small game with some of everything that a game can load.
id: sample
title: "Café sample"
level: park
player: hero
loaded_radius: 8

models:
  thing: {parts: {a: {}}}

presets:
  solid:
    abstract: true
    systems: {place: , collider: , body: {model: thing}}
  hero:
    extends: solid
    systems: {movement: {speed: 4.5}, animation: , dodge: , health: , player_controls: , tally: }
  stone:
    systems: {place: , obstacle: {radius: 0.3}}
  sentry:
    extends: solid
    systems: {movement: , health: , agent: , ai: {tree: sentry}, fixture: , speaker: {node: Start}}
  stairs:
    systems: {place: , sensor: {range: 1}, portal: {level: park}}

trees:
  sentry:
    keys:
      post: {vec2: [4, 0]}
    root:
      sequence:
        - subtree: rest
        - go_to: {position: $post, pace: 0.5}
  rest:
    root: {force_success: nod}

edges: {grass: }
tile_groups: {park: }
tiles:
  lawn:
    group: park
    edges: {north: grass, east: grass, south: grass, west: grass}
    scenery: [{preset: sentry, at: [2, 2]}]
    scatter: [{presets: [stone], count: 2, spacing: 2}]

levels:
  park: {tiles: {groups: [park], width: 1, height: 1}}

sounds:
  knock: {layers: {a: {pitch: [500], decay: 0.02}}}
