# shellcheck shell=bash
run console

# Each line of the sample is one of the trace's, but for its numbers.
without_numbers() {
    sed -E 's/-?[0-9.]+/0/g' | sort -u
}
strays=$(comm -23 <(sample json | without_numbers) <(without_numbers <run.trace))
[[ -z $strays ]] || fail '' "a trace has no such lines:" "$strays"
[[ $(sample json | sed -n 1p) == "$(sed -n 1p run.trace)" ]] || fail '' "a trace's first line has changed"

# A scenario that fails explains its event, just as `cairn why` does.
put trees.yaml <<END
trees:
  sentry:
    root:
      reactive_selector:
        - id: duck
          sequence:
            - raise: dodge
            - wait: 1
presets:
  thing: {systems: {place: , collider: , health: {max: 5}}}
  timid: {extends: creature, systems: {agent: , dodge: , ai: {tree: sentry}}}
scenarios:
  stagger:
    spawn: {acrobat: acrobat}
    steps:
      - {at: 1, send: {event: damage, to: acrobat, with: {amount: 1, direction: [1, 0]}}}
      - {at: 4, press: dodge, expect: {acrobat: {happened: dodge}}}
  blow:
    spawn: {hero: adventurer, thing: {preset: thing, at: [1.5, 0]}}
    steps:
      - {at: 1, press: attack}
      - {at: 12, expect: {thing: {happened: {event: damage, with: {amount: 4}}}}}
  tree:
    spawn: {guard: timid}
    steps: [{at: 2, expect: {guard: {happened: {event: dodge, times: 2}}}}]
END
explanations=$(cairn test trees.yaml 2>&1 | sed 's/^    //') || true
shows text 'dodge on acrobat' "$explanations"
shows text 'damage on thing' "$explanations"
shows text 'for the node' "$explanations"
