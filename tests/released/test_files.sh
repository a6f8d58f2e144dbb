#!/bin/bash
# A game, a mod and the files that release 1.0 made of them still open, and later releases have room to grow.
# Usage: test_files.sh PROJECT CAIRN HELPER
. "$1/tests/project/common.sh"
cairn=$2
helper=$3
cd "$project/tests/released/1.0"
content=(--game game --mod mod)

faults_in() {
    "$cairn" check "$@" 2>&1 | sed -n '/: \(warning\|error\): /p'
}

# What a run says on stderr, without the places of what it prints.
messages_of() {
    { "$cairn" sim "$@" >/dev/null; } 2>&1 | sed 's/.* saltings prints: //'
}

expect 0 '' faults_in "${content[@]}"
expect 0 '*2 passed, 0 failed' "$cairn" test "${content[@]}"
expect 0 '*4 passed, 0 failed' "$cairn" test --game game inputs/every_word.yaml

# These values are the ones that game/diary.lua and game/ferryman.yarn set, long before the save.
diary="200 low water true -7 12 9007199254740993 1.5 0.1
Ælfric's Hard #102030 3.0 -4.0 cross eel 2
2.25 valve_key bookmark true
3.0 42 95.0"
expect 0 "$diary" messages_of "${content[@]}" --load marsh.save --frames 100
expect 0 "$diary" messages_of "${content[@]}" --replay marsh.replay
expect 0 '*All 300 replayed frames matched*' "$cairn" sim "${content[@]}" --replay marsh.replay
expect 0 "*floor 2 of 'pump_house'*All 600 replayed frames matched*" \
    "$cairn" sim "${content[@]}" --replay pump_house.replay

# The save holds all that the replay had come to by then.
expect 0 "$("$cairn" sim "${content[@]}" --replay marsh.replay --frames 120 --json)" \
    "$cairn" sim "${content[@]}" --load marsh.save --frames 0 --json

expect 0 '*approach on ferryman*speaker*' "$cairn" why marsh.trace --event approach

expect 0 '' "$helper" copy-settings settings.yaml "$scratch/settings.yaml"
expect 1 '' grep -Fxvf "$scratch/settings.yaml" <(sed '/^#/d; /^version:/d' settings.yaml)

# The editor finds unsaved edits by the hash of the game's path.
cp -r game "$scratch/edited"
install -D unsaved.edits "$scratch/recovery/$("$helper" hash "$(realpath "$scratch/edited")")-0.edits"
expect 0 '' "$helper" recover "$scratch/edited" "$scratch/recovery"
expect 1 '*>   scuttle:*extends: roll*>   soaked: {*duration: 11, *' diff -r game "$scratch/edited"

# A replay that differs is played to its end if it is from another release, and only then.
cp -r mod "$scratch/mod"
sed -i 's/times: 1.25/times: 1.5/; s/plus: 5/plus: 6/' "$scratch/mod/mod.yaml"
for release in own other; do
    "$helper" "stamp-$release" marsh.replay "$scratch/$release.replay"
done
changed=(--game game --mod "$scratch/mod" --json)
expect 1 '*error: the run first differs from the recording in frame 1*{"frame": 1, *"differs_at": 1}' \
    "$cairn" sim "${changed[@]}" --replay "$scratch/own.replay"
expect 0 '*warning: the run first differs*frame 1; that was made by Cairn 0.9.0 *{"frame": 300, *"differs_at": 1}' \
    "$cairn" sim "${changed[@]}" --replay "$scratch/other.replay"

# refuses FILE TEXT PATTERN: a game with that file has that one fault.
refuses() {
    rm -rf "$scratch/game"
    mkdir "$scratch/game"
    echo 'id: small' >"$scratch/game/game.yaml"
    echo "$2" >>"$scratch/game/$1"
    expect 1 "$scratch/game/$1:*: error: *$3*1 fault found" "$cairn" check --game "$scratch/game"
}

kept="begins with 'cairn_', which is kept for what later releases of Cairn add"
refuses game.yaml 'moves: {cairn_leap: {}}' "'cairn_leap' $kept"
refuses a.lua 'cairn.system {name = "cairn_swim", order = 1}' "'cairn_swim' $kept"
refuses a.lua 'cairn.system {name = "belt", order = 1, slots = {cairn_loop = {}}}' "'cairn_loop' $kept"
refuses a.lua 'cairn.yarn_command {name = "cairn_bow", run = print}' "'cairn_bow' $kept"
refuses game.yaml 'cairn: 99.1' 'this game needs Cairn 99.1 or later, and this is '
refuses game.yaml 'cairn: ">=1"' 'such as 1.0'

# An option that would do nothing is wrong usage.
expect 2 '*--each needs --seeds*' "$cairn" roll wardens --each
expect 2 '*--drop-missing needs --load or --replay*' "$cairn" sim --drop-missing
expect 2 '*--from needs --film or --timing*' "$cairn" play --from 5
expect 2 '*not both*' "$cairn" play --film "$scratch/film" --timing
expect 2 '*takes no --autopilot*' "$cairn" play --replay marsh.replay --autopilot
