id: keep
version: 1.2.0
player: hero
x-solid: &solid {place: , collider: , movement: }
presets:
  creature:
    abstract: true
    systems: {<<: *solid, health: {max: 20}, dodge: }
  hero:
    extends: creature
    systems: {player_controls: , operator: , tally: {step: 2}}
  sage:
    extends: [creature]
    without: [dodge]
    systems:
      health: {max: {times: 1.5, plus: 2}}
      fixture:
      speaker: {node: Sage}
renames:
  two:
    presets: {elder: sage}
    fields:
      systems.tally: {sum: total}
%%%
title: Sage
---
Sage: Well? #line:well
-> Nothing.
    <<wait 1>>
===
%%%
cairn.system {
  name = "tally",
  order = 5,
  settings = { step = { type = "float", default = 1, min = 0, max = 9 } },
  state = { total = { type = "float" } },
  slots = { inside = { capacity = 4 } },
  tick = function(self) self.state.total = self.state.total + self.settings.step end,
}
%%%
id: more
version: 2.0-beta.1
needs: [keep >=1.2 <3]
optional: {trolls: ^2}
%%%
translations:
  "line:well": Eh bien ?
patches:
  creature:
    systems:
      health: {max: {plus: 10}}
  game/settings:
    title: More
  troll:
    only_with: trolls
    extends: {append: creature}
