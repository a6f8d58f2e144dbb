# shellcheck shell=bash
# Lists the public surface, a fact to a line. It needs $project, $cairn, $helper and an empty $scratch folder.
released=$project/tests/released
export LC_ALL=C
shopt -s inherit_errexit

# list_headers INCLUDE_FOLDER. The C library's headers are empty here, so that the text is the same on every machine.
list_headers() (
    cd "$1" || exit
    mkdir -p "$scratch/libc"
    grep -rhoE '^#include <[a-z]+\.h>' . | sort -u | sed 's/.*<\(.*\)>/\1/' | (cd "$scratch/libc" && xargs touch)
    headers=$(find cairn -name '*.h' -not -path '*/private/*' | sort)
    sed 's|cairn/\(.*\)|c \1 exists|' <<<"$headers"
    grep -E '^#include <cairn/' cairn/*.h | sed -n 's|^cairn/\(.*\)\.h:#include <cairn/\(\1/[a-z_]*\.h\)>|c \1.h includes \2|p'
    sed 's/.*/#include <&>/' <<<"$headers" |
        cc -std=c17 -E -dD -undef -nostdinc -I. -I"$scratch/libc" -xc - | awk -f "$released/headers.awk"
)

list_commands() {
    local command
    for command in $("$cairn" --help | awk '/^Commands:/, /^$/ { if (/^  [a-z]/) print $1 }'); do
        echo "command $command"
        "$cairn" "$command" --help |
            awk -v name="$command" '/^  --/ { print "command", name, $1 ($0 ~ /^  [^ ]+ [^ ]/ ? " VALUE" : "") }'
    done
    { "$cairn" play --screenshot "$scratch/none.png" --screen '?' 2>&1 || true; } |
        sed -n 's/.*there are: //p' | tr -d ' ' | tr , '\n' | sed 's/^/command play --screen /'
}

# keys_of LABEL ARGUMENT...
keys_of() {
    "$cairn" "${@:2}" --json 2>"$scratch/messages" |
        awk -v label="$1" -v maps='settings|origins|mods' -f "$released/json.awk" ||
        { cat "$scratch/messages" >&2 && return 1; }
}

list_json() (
    cd "$released/1.0" || exit
    keys_of sim sim --game game --frames 1
    keys_of show show crab --game game
    keys_of rig rig inputs/triangle.gltf
    keys_of 'gen tiles' gen marsh --game game --region -6,-6,13,13
    keys_of 'gen tileset' gen --tileset inputs/meadow.tsx --size 3x3
    keys_of 'gen rooms' gen pump_house --game game
    keys_of 'gen tiles --seeds' gen marsh --game game --seeds 1..2
    keys_of 'gen rooms --seeds' gen pump_house --game game --seeds 1..2
    keys_of roll roll wardens --game game
    keys_of 'roll --seeds' roll wardens --game game --seeds 1..2
    keys_of path path --grid inputs/yard.map --queries inputs/yard.scen
    keys_of fov fov --grid inputs/yard.map --from 0,0 --radius 3
    keys_of talk talk game/ferryman.yarn --game game --node Ferryman --choose 2 --answer doubled=2,player_name=Col,carries=true
    keys_of soak soak --game game --seeds 1..1 --frames 1 --replays "$scratch"
)

# list_content FOLDER: all that a game has, with what the engine gives it.
list_content() {
    "$cairn" schema --reference --game "$1" | awk -f "$released/reference.awk"
    "$helper" names "$1"
}

list_lua() {
    awk -f "$released/annotations.awk" "$project/lua/cairn.lua"
    "$cairn" check --game "$released/globals" 2>&1 | sed -n 's/.* prints: //p'
}

# Its values are for its authors to tune, so only its names are listed.
list_thornwick() {
    local game=$project/games/thornwick
    list_content "$game" | sort -u | comm -23 - "$scratch/standard" |
        sed -nE 's/^(name .*|[a-z]+ [^ ]+ (setting|field|port) [^ :]+)(:.*)?$/thornwick \1/p'
    find "$game" -name '*.yarn' -not -path '*/scenarios/*' -exec sed -nE \
        -e 's/^title: *([^ ]+).*/thornwick name yarn_node \1/p' \
        -e 's/^ *<<declare (\$[^ =]+).*/thornwick name yarn_variable \1/p' {} +
}

list_surface() {
    list_content "$released/globals" 2>/dev/null | sort -u >"$scratch/standard"
    {
        cat "$scratch/standard"
        list_headers "$project/include"
        list_commands
        list_json
        list_lua
        list_thornwick
    } | sort -u
}
