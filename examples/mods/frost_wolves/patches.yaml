# Changes to what the game and the engine define. Whatever extends a patched definition follows it.
patches:
  wolf_pack:
    systems:
      spawner: {preset: frost_wolf, count: {plus: 1}}
  lantern:
    systems:
      light: {color: "#a8dcff"}
  moves/roll:
    distance: {times: 1.25}
  game/settings:
    title: Thornwick in Frost
