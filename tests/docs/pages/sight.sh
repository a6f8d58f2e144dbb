# shellcheck shell=bash
under 'scenarios:
  a thief is unseen in the dark:
    spawn: {guard: watchman, thief: {preset: watchman, at: [8, 0]}}
    steps:' 6 yaml thief | put scenarios.yaml
