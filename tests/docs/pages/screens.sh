# shellcheck shell=bash
put scenarios.yaml <<END
presets:
  charm: {extends: item, systems: {lucky: }}
scenarios:
  a charm is lucky:
    spawn: {charm: charm}
    steps: [{at: 1, expect: {charm: {appraise: {merits: {contains: {label: Luck}}}}}}]
END
