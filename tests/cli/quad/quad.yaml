# For test_whole_run.sh: Thornwick's adventurers on a bare lawn, with one thing to fight and one to talk to.
patches:
  game/settings: {level: quad}
  player: {systems: {usher: }}
edges: {lawn: }
tile_groups: {quad: }
tiles:
  quad_lawn: {group: quad, edges: {north: lawn, east: lawn, south: lawn, west: lawn}}
levels:
  quad: {tiles: {groups: [quad]}}
presets:
  quad_foe: {systems: {place: , collider: , health: {max: 1}}}
  quad_porter: {systems: {place: , description: {title: Porter}, fixture: , speaker: {node: QuadPorter}}}
