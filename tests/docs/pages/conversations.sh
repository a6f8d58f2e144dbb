# shellcheck shell=bash
under 'scenarios:
  the porter talks:
    spawn: {hero: adventurer, porter: {preset: day_porter, at: [1, 0]}}
    steps:' 6 yaml 'press: {interact' | put scenarios.yaml
sample yarn 'title: Shrine' | sed 's/^title: Shrine/title: MyShrine/' | put my_mod/shrine.yarn
put my_mod/blessing.yarn <<'END'
title: Blessing
---
<<declare $blessings = 0>>
<<if is_laden()>>
    <<bless 5>>
<<endif>>
===
END
