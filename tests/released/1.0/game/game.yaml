# A salt marsh with a pump house under it. It has every kind of content, and is never edited.
id: saltings
version: 1.0
cairn: 1.0
title: The Saltings
level: marsh
player: warden
loaded_radius: 24

renames:
  first:
    presets: {shore_crab: crab}
    fields:
      systems.diary: {pages: entries}

texts:
  marsh.welcome: Press {dodge} to keep your boots dry.
  hud.in_hand: Held

translations:
  Boathook: Gaff

fonts:
  book: {}
