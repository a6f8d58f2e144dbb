#!/usr/bin/env bash
# Fails each allocation in turn in the program, as it reads each kind of file. See program_memory.c.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/../project/common.sh"
cairn=$2
sweep=$3
cp -r "$project/tests/limits/sample/." "$scratch"
cd "$scratch"

game=(--game game --mod mod)
"$cairn" sim "${game[@]}" --frames 5 --save a.save >/dev/null
"$cairn" sim "${game[@]}" --frames 5 --load a.save --record a.replay --trace a.trace >/dev/null

"$sweep" path --grid yard.map --queries yard.scen --json
"$sweep" fov --grid yard.map --from 0,0 --radius 3 --json
"$sweep" talk game/sentry.yarn --choose 1 --json
"$sweep" gen --tileset meadow.tsx --size 3x3 --json
"$sweep" why a.trace --event counted
"$sweep" rig triangle.gltf
"$sweep" check "${game[@]}"
"$sweep" sim "${game[@]}" --replay a.replay --json
