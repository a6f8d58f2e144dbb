id: spring_tide
version: 1.2
cairn: 1.0
title: Spring Tide
description: A stouter warden, and crabs that bite back.
needs: [saltings >=1.0]
optional: [eels ^2]

presets:
  spiny:
    abstract: true
    systems: {barnacles: {chance: 0.5}}

patches:
  warden:
    systems:
      health: {max: {plus: 5}}
  crab:
    extends: {append: spiny}
    without: [flinch]
  moves/roll:
    distance: {times: 1.25}
  game/settings:
    title: The Saltings at Spring Tide
  eel:
    only_with: eels
    systems: {health: {max: 3}}
