#!/usr/bin/env bash
# Tries each limit on input, through the program, just below and just above it, under caps on memory and
# processor time. A third argument, a pattern such as 'yarn*', picks groups of cases.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/../project/common.sh"
cairn=$2
wanted=${3:-*}
sample=$project/tests/limits/sample
cd "$scratch"

readonly MIB=$((1024 * 1024)) TEXT_LIMIT=$((16 * 1024 * 1024))
cap_mib=1024
cap_seconds=20
failures=0

# try NAME STATUS PATTERN ARGUMENT...: the pattern must match the end of the output and all the messages.
try() {
    local name=$1 status_wanted=$2 pattern=$3 status=0 user system kib verdict=ok
    shift 3
    (
        ulimit -v $((cap_mib * 1024)) -t "$cap_seconds"
        command time -o usage -f '%U %S %M' "$cairn" "$@" 2>err | tail -c 2000 >out
    ) || status=$?
    read -r user system kib < <(tail -n 1 usage)
    # shellcheck disable=SC2053
    if [[ $status != "$status_wanted" || $(cat out && head -c 2000 err) != *$pattern* ]]; then
        verdict="FAILED with status $status: $(tail -c 200 out && head -c 600 err)"
        failures=$((failures + 1))
    fi
    awk '{ printf "%-58s %6.2f s %5d MiB  ", name, $1 + $2, $3 / 1024 }' name="$name" <<<"$user $system $kib"
    echo "$verdict"
}

works() { try "$1" 0 "${@:2}"; }
refused() { cap_seconds=$((cap_seconds / 4)) try "$1" 1 "${@:2}"; }

# repeat COUNT TEXT: each # in the text becomes a count from 1, and each @ the count before it.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN {
        parts = split(text, part, /[#@]/)
        for (k = 1; k < parts; k++) { at += length(part[k]) + 1; back[k] = substr(text, at, 1) == "@" }
        for (i = 1; i <= count; i++) {
            for (k = 1; k < parts; k++) printf "%s%d", part[k], i - back[k]
            printf "%s", part[parts]
        }
    }'
}

# pad FILE SIZE: fills a text file with spaces, a few of them line breaks.
pad() {
    local missing=$(($2 - $(stat -c %s "$1")))
    ((missing >= 0)) || { echo "$1 is already too large" && exit 1; }
    { repeat $((missing / 100)) "$(printf '%99s' '')\n" && printf '%*s' $((missing % 100)) ''; } >>"$1"
}

# Makes a game of no content in game/, or a copy of the sample.
empty_game() { rm -rf game && mkdir game && echo 'id: limits' >game/game.yaml; }
sample_game() { rm -rf game && cp -r "$sample/game" game; }

# text_file NAME FILE PATTERN ARGUMENT...: the file is nearly full already.
text_file() {
    pad "$2" $TEXT_LIMIT
    works "$1 of 16 MiB" "${@:3}"
    echo >>"$2"
    refused "$1 a byte longer" "$2*limit of 16 MiB" "${@:4}"
}

group_yaml_size() {
    empty_game
    { echo 'presets:' && repeat 240000 '  creature_#: {systems: {health: {max: #}}}\n'; } >game/a.yaml
    text_file 'YAML: 240,000 presets in a file' game/a.yaml 'no errors' check --game game
}

group_yaml_nesting() {
    empty_game
    echo "_a: $(repeat 63 '[')$(repeat 63 ']')" >game/a.yaml
    works 'YAML nested 64 deep' 'no errors' check --game game
    echo "_a: $(repeat 64 '[')$(repeat 64 ']')" >game/a.yaml
    refused 'YAML nested 65 deep' 'a.yaml:1:68:*limit of 64' check --game game
    { printf '_a: ' && repeat 8000000 '['; } >game/a.yaml
    refused 'YAML nested 8 million deep' 'a.yaml:1:68:*limit of 64' check --game game
}

group_yaml_nodes() {
    empty_game
    # The mapping, its key and the list are three nodes.
    echo "_a: [$(repeat 1999997 '0, ')]" >game/a.yaml
    works 'YAML of 2 million nodes' 'no errors' check --game game
    echo "_a: [$(repeat 1999998 '0, ')]" >game/a.yaml
    refused 'YAML of one node more' 'a.yaml:1:*limit of 2 million' check --game game
    printf '_a: &a [%s]\n_b: [%s%s]\n' "$(repeat 999 '0, ')" "$(repeat 1998 '*a, ')" "$(repeat 996 '0, ')" >game/a.yaml
    works 'YAML of 2 million nodes, by aliases' 'no errors' check --game game
    sed -i '2s/\[/[0, /' game/a.yaml
    refused 'YAML of one node more, by aliases' 'a.yaml:2:*limit of 2 million' check --game game
}

group_inheritance() {
    empty_game
    { echo 'presets:' && repeat 64 '  p#: {extends: p@}\n' && echo '  p0: {systems: {health: }}'; } >game/a.yaml
    works 'Inheritance 64 deep' 'health' show p64 --game game
    echo '  p65: {extends: p64}' >>game/a.yaml
    refused 'Inheritance 65 deep' 'a.yaml:67:*limit of 64' check --game game
}

group_trees() {
    empty_game
    # A use of a subtree is a level.
    { echo 'trees:' && repeat 63 '  t#: {root: {subtree: t@}}\n' && echo '  t0: {root: {wait: 1}}'; } >game/a.yaml
    works 'A behavior tree 64 deep' 'no errors' check --game game
    echo '  t64: {root: {subtree: t63}}' >>game/a.yaml
    refused 'A behavior tree 65 deep' 'a.yaml:*64' check --game game
    echo "trees: {t: {root: {sequence: [$(repeat 4095 '{wait: 1}, ')]}}}" >game/a.yaml
    works 'A behavior tree of 4,096 nodes' 'no errors' check --game game
    echo "trees: {t: {root: {sequence: [$(repeat 4096 '{wait: 1}, ')]}}}" >game/a.yaml
    refused 'A behavior tree of 4,097 nodes' 'a.yaml:1:*4096' check --game game
}

yarn_node() { printf 'title: %s\n---\n%s\n===\n' "$1" "$2"; }

group_yarn() {
    # shellcheck disable=SC2016
    { yarn_node Start Hello. &&
        repeat 130000 'title: Node#\n---\nMae: This is line #, and it is long enough.\n-> Yes <<if $a# > 1>>\n    <<jump Start>>\n===\n'; } >a.yarn
    empty_game
    cp a.yarn game
    text_file 'Yarn: 130,000 nodes in a file' a.yarn Hello. talk a.yarn
    cap_mib=2048 text_file 'The same in a game, in a file' game/a.yarn 'no errors' check --game game
    yarn_node Start "{$(repeat 64 '(') 7 $(repeat 64 ')')}" >a.yarn
    works 'A Yarn expression 64 deep' 7 talk a.yarn
    yarn_node Start "{$(repeat 65 '(') 7 $(repeat 65 ')')}" >a.yarn
    refused 'A Yarn expression 65 deep' 'a.yarn:3:*64' talk a.yarn
    yarn_node Start "{$(repeat 4000000 '1+')1}" >a.yarn
    works 'A Yarn sum of 4 million terms' 4000001 talk a.yarn
    yarn_node Start "$(repeat 64 '<<if true>>\n')"$'\nDeep.\n'"$(repeat 64 '<<endif>>\n')" >a.yarn
    works 'Yarn blocks 64 deep' Deep. talk a.yarn
    yarn_node Start "$(repeat 65 '<<if true>>\n')"$'\nDeep.\n'"$(repeat 65 '<<endif>>\n')" >a.yarn
    refused 'Yarn blocks 65 deep' 'a.yarn:68:*64' talk a.yarn
}

# lua_tick CODE: the sample's hero runs it in each frame.
lua_tick() {
    sample_game
    echo "cairn.system { name = 'busy', order = 1, tick = function(self) $1 end }" >game/a.lua
    sed -i 's/tally: }/tally: , busy: }/' game/game.yaml
}

group_lua() {
    empty_game
    { echo 'local sum = 0' && repeat 700000 'sum = sum + #\n'; } >game/a.lua
    text_file 'Lua: 700,000 statements in a file' game/a.lua 'no errors' check --game game
    local fill='kib, kept = string.rep("x", 1024), {} for i = 1, COUNT do kept[i] = string.rep(kib, 1024) end'
    echo "local ${fill/COUNT/62}" >game/a.lua
    works 'Lua that holds 62 MiB' 'no errors' check --game game
    echo "local ${fill/COUNT/64}" >game/a.lua
    refused 'Lua that holds 64 MiB and its own code' 'a.lua:1*64 MiB' check --game game
    echo 'for i = 1, 19990000 do end' >game/a.lua
    works 'Lua that loads in 19,990,000 steps' 'no errors' check --game game
    echo 'for i = 1, 20010000 do end' >game/a.lua
    refused 'Lua that loads in 20,010,000 steps' 'a.lua:1*steps*20000000' check --game game
    lua_tick 'for i = 1, 999000 do end'
    works 'A tick of 999,000 steps' running sim --frames 2 --json --game game
    lua_tick 'for i = 1, 1001000 do end'
    works 'A tick of 1,001,000 steps, which is stopped' 'a.lua:1*steps*1000000' sim --frames 2 --game game
}

# tileset COUNT ROTATE: each tile has four orientations if it may rotate, and all fit everywhere.
tileset() {
    echo "<tileset name='a' tilewidth='8' tileheight='8' tilecount='$1' columns='1'>
<transformations rotate='$2'/><wangsets><wangset name='a' type='edge'><wangcolor name='a'/>"
    repeat "$1" "<wangtile tileid='@' wangid='1,0,1,0,1,0,1,0'/>\n"
    echo '</wangset></wangsets>'
    repeat "${3:-0}" "<tile id='@' probability='0.5'><properties><property name='density' type='int' value='1'/></properties></tile>\n"
    echo '</tileset>'
}

group_tiled() {
    tileset 100 0 140000 >a.tsx
    text_file 'Tiled: 140,000 tiles in a file' a.tsx '' gen --tileset a.tsx
    tileset 4096 0 >a.tsx
    works '4,096 tiles' '' gen --tileset a.tsx
    tileset 4097 0 >a.tsx
    refused '4,097 tiles' 'a.tsx:*4096' gen --tileset a.tsx
    tileset 1024 1 >a.tsx
    works '1,024 tiles that turn' '' gen --tileset a.tsx
    tileset 1025 1 >a.tsx
    refused '1,025 tiles that turn' 'a.tsx:*4096' gen --tileset a.tsx
}

group_gen() {
    works 'gen --size 4096x4096' '' gen --tileset "$sample/meadow.tsx" --size 4096x4096
    works 'gen --region of 4096x4096' '' gen --tileset "$sample/meadow.tsx" --region 0,0,4096,4096
    refused 'gen --size 4097x4096' '4097x4096*limit*4096x4096' gen --tileset "$sample/meadow.tsx" --size 4097x4096
    refused 'gen --region of 4096x4097' '4096x4097*limit*4096x4096' gen --tileset "$sample/meadow.tsx" --region 0,0,4096,4097
}

# grid WIDTH HEIGHT: with a post in each square of 64 cells.
grid() {
    printf 'type octile\nheight %d\nwidth %d\nmap\n' "$2" "$1"
    awk -v width="$1" -v height="$2" 'BEGIN {
        for (x = 0; x < width; x++) { open = open "."; posts = posts (x % 64 == 32 ? "T" : ".") }
        for (y = 0; y < height; y++) print y % 64 == 32 ? posts : open
    }'
}

group_grids() {
    printf 'version 1\n0 a.map 4096 4096 1 1 4095 4000 0\n' >a.scen
    grid 4096 4096 >a.map
    works 'A path on a grid of 4096 x 4096' complete path --grid a.map --queries a.scen --json
    works 'A field of view on it' '' fov --grid a.map --from 2048,2048 --radius 1000
    grid 4097 4096 >a.map
    refused 'A grid of 4097 x 4096' 'a.map:3:7:*4096 x 4096' path --grid a.map --queries a.scen
    grid 4096 4097 >a.map
    refused 'A grid of 4096 x 4097' 'a.map:2:8:*4096 x 4096' fov --grid a.map --from 0,0 --radius 1
    { echo 'version 1' && repeat 932067 '0 a 5 3 0 0 4 0 0\n'; } >a.scen
    works '932,067 queries, which are 16 MiB' complete path --grid "$sample/yard.map" --queries a.scen --json
    echo '0 a 5 3 0 0 4 0 0' >>a.scen
    refused 'One query more' 'a.scen:932069:*limit' path --grid "$sample/yard.map" --queries a.scen
    head -c $((2 * TEXT_LIMIT)) /dev/zero | tr '\0' . >a.map
    refused 'A grid with a line of 32 MiB' 'a.map:1:1:*limit of 16 MiB' fov --grid a.map --from 0,0 --radius 1
}

# trace_with_line SIZE
trace_with_line() {
    local start='["fault",1,"' end='"]'
    printf '{"format":"cairn-trace","version":1}\n["frame",1]\n%s' "$start"
    head -c $(($1 - ${#start} - ${#end})) /dev/zero | tr '\0' x
    echo "$end"
}

group_traces() {
    trace_with_line $TEXT_LIMIT >a.trace
    works 'A trace with a line of 16 MiB' '' why a.trace
    trace_with_line $((TEXT_LIMIT + 1)) >a.trace
    refused 'A trace with a line a byte longer' 'a.trace:3:1:*limit of 16 MiB' why a.trace
    { trace_with_line 20 && repeat 1000000 '["frame",#]\n["raised",#,"damage","1.1"]\n'; } >a.trace
    works 'A trace of a million events, which has no limit' damage why a.trace --event damage
}

group_models() {
    local triangle=AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA
    echo '{"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "a.bin", "byteLength": SIZE}]}' >a.gltf
    sed -i "s/SIZE/$((255 * MIB))/" a.gltf
    pad a.gltf $MIB
    base64 -d <<<$triangle >a.bin
    truncate -s $((255 * MIB)) a.bin
    works 'A model of 256 MiB, with its buffer' 'models:' rig a.gltf
    echo >>a.gltf
    refused 'A model a byte longer' 'a.gltf*256' rig a.gltf
    truncate -s $((256 * MIB + 1)) a.gltf
    refused 'A model of more than 256 MiB in one file' 'a.gltf*256' rig a.gltf
}

group_images() {
    "$cairn" gen --tileset "$sample/meadow.tsx" --size 3x3 --png a.png >/dev/null 2>&1
    sed 's|<transformations|<image source="a.png" width="48" height="16"/>&|' "$sample/meadow.tsx" >a.tsx
    truncate -s $((256 * MIB)) a.png
    works 'An image of 256 MiB' '' gen --tileset a.tsx --size 3x3 --png drawn.png
    [[ ! -s err ]] || { cat err && failures=$((failures + 1)); }
    truncate -s +1 a.png
    works 'An image a byte longer, which is left out' 'warning*a.png*limit of 256 MiB' gen --tileset a.tsx --size 3x3 --png drawn.png
}

# hoard COUNT: in each of COUNT frames, the sample's hero spawns something whose state is 1 MiB.
hoard() {
    lua_tick "if self.frame <= $1 then self:spawn('hoard') end"
    echo 'presets: {hoard: {systems: {hoard: }}}' >game/a.yaml
    cat >>game/a.lua <<'LUA'
local function struct(count, field)
  local fields = {}
  for i = 1, count do fields["f" .. i] = field end
  return { type = "struct", fields = fields }
end
cairn.system { name = "hoard", order = 2, state = { slabs = { type = "list", of = struct(32, struct(256, "double")) } },
  start = function(self) for i = 1, 16 do self.state.slabs[i] = {} end end }
LUA
}

group_saves() {
    local cap_mib=5120 cap_seconds=120
    hoard 1023
    works 'Saving 1,023 MiB' running sim --frames 1030 --json --save a.save --game game
    local hash
    hash=$(grep -o '"hash": "[0-9a-f]*"' out || echo none)
    works 'Loading it' "$hash" sim --frames 0 --json --load a.save --game game
    cp a.save before.save
    hoard 1024
    refused 'Saving 1,024 MiB and the rest of the world' 'the save*limit of 1024 MiB' sim --frames 1030 --save a.save --game game
    cmp a.save before.save
    cap_mib=1024 cap_seconds=20
    # Bytes 20 to 27 give the size unpacked, and gzip ends with the same checksum as a save.
    { head -c 20 before.save && printf '\1\0\0\100\0\0\0\0' && tail -c +29 before.save | head -c -4; } >a.save
    gzip -c a.save | tail -c 8 | head -c 4 >checksum
    cat checksum >>a.save
    refused 'A save that says it unpacks to a byte over 1 GiB' 'a.save*limit of 1024 MiB' sim --load a.save --game game
    truncate -s $((1024 * MIB + 1)) a.save
    refused 'A save whose file is a byte over 1 GiB' 'a.save*limit of 1024 MiB' sim --load a.save --game game
}

# A loader also refuses too many holders within holders. So a world must never have them, however it tries.
group_holders() {
    lua_tick 'if self.frame == 1 then
        local chain = {}
        for i = 1, 40 do chain[i] = self:spawn("box") end
        for i = 2, 40, 2 do self:attach(chain[i], chain[i - 1], "inside") end
        for i = 39, 3, -2 do self:attach(chain[i], chain[i - 1], "inside") end
    end'
    echo 'cairn.system { name = "box", order = 2, slots = { inside = { capacity = 1 } } }' >>game/a.lua
    echo 'presets: {box: {systems: {box: }}}' >game/a.yaml
    works 'Holders within holders, which stop at 16' 'busy*16' sim --frames 2 --save a.save --game game
    works 'Loading what that saved' running sim --frames 1 --json --load a.save --game game
}

for group in $(compgen -A function group_); do
    # shellcheck disable=SC2053
    if [[ ${group#group_} == $wanted ]]; then
        rm -rf ./*
        "$group"
    fi
done
echo "$failures failed"
((failures == 0))
