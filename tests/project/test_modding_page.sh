#!/usr/bin/env bash
# Follows docs/modding.md.
# Arguments: the project, the program.
# shellcheck source=tests/project/page.sh
source "$(dirname "$0")/page.sh"
cairn=$2

cd "$scratch"
mkdir wary
(cd wary && follow_page "$project/docs/modding.md")

expect 0 '*no errors*' "$cairn" check --mod wary
expect 0 '*#b8ffc8*lantern.yaml:4*' "$cairn" show lantern --mod wary
expect 0 '*1 passed, 0 failed' "$cairn" test --mod wary --only wary
expect 0 '*running*' "$cairn" sim --mod wary --frames 300 --trace run.trace
expect 0 '*wary left it as it was*ends:*' "$cairn" why run.trace --event dodge --last
rm wary/traits.yaml
expect 1 '*but it is 12*0 passed, 1 failed' "$cairn" test --mod wary --only wary
