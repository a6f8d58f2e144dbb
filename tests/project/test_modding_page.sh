#!/usr/bin/env bash
# Follows docs/modding.md: each block of YAML or Lua goes in the file last named before it.
# Arguments: the project, the program.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"
cairn=$2

cd "$scratch"
mkdir wary
awk '/^```(yaml|lua)$/ { copying = 1; next }
     /^```/ { copying = 0 }
     copying { print > ("wary/" name); next }
     match($0, /`[a-z]+\.(yaml|lua)`:$/) { name = substr($0, RSTART + 1, RLENGTH - 3) }' "$project/docs/modding.md"

expect 0 '*no errors*' "$cairn" check --mod wary
expect 0 '*#b8ffc8*lantern.yaml:4*' "$cairn" show lantern --mod wary
expect 0 '*1 passed, 0 failed' "$cairn" test --mod wary --only wary
expect 0 '*running*' "$cairn" sim --mod wary --frames 300 --trace run.trace
expect 0 '*wary left it as it was*ends:*' "$cairn" why run.trace --event dodge --last
rm wary/traits.yaml
expect 1 '*but it is 12*0 passed, 1 failed' "$cairn" test --mod wary --only wary
