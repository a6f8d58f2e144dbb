# shellcheck shell=bash
under 'scenarios:
  the fog is asked:
    fog: true
    spawn: {hero: adventurer, wolf: {preset: wolf, at: [4, 0]}, box: {preset: crate, at: [0, 3]}}
    steps:
      - by: 30' 8 yaml in_sight | put scenarios.yaml
