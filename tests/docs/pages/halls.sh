# shellcheck shell=bash
says sarcophagus "$(
    faults_of blocked <<END
rooms:
  tomb:
    size: [10, 10]
    doors: {n: {side: north, at: 5}, s: {side: south, at: 5}}
    furniture:
      tombs: {preset: sarcophagus, at: [2, 5], repeat: [3, 1], step: [3, 0]}
patches:
  floor_plans/college: {nodes: {tomb: {type: branch, after: commons, rooms: [tomb]}}}
END
)"
