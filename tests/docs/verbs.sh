# shellcheck shell=bash disable=SC2094,SC2154,SC2231
# What check-page and the files in pages/ check samples with. Each runs in the reader's home.

# Finding samples.

path_of() {
    local file=${1##*/}
    file=${file%:*}
    echo "${file//+//}"
}

line_of() {
    local end=${1##*:}
    echo "${end%.*}"
}

# fail BLOCK WORDS...: with no block, it blames the page. Each of the words is a line.
fail() {
    local place=$page
    [[ -z $1 ]] || place=$(path_of "$1"):$(line_of "$1")
    printf '%s: error: %s\n' "$place" "$(printf '%s\n' "${@:2}")" >&2
    exit 1
}

claim() {
    : >"$scratch/${1##*/}.claimed"
}

# unclaimed KIND...: lists the blocks that nothing has taken yet, in the page's order.
unclaimed() {
    local kind block
    for kind; do
        for block in "$blocks"/*.$kind; do
            [[ -e $scratch/${block##*/}.claimed ]] || echo "$block"
        done
    done | sort -V
}

# take KIND [TEXT]: claims the one block of that kind that holds the text, and prints its file's name.
take() {
    local block found=()
    for block in "$blocks"/*."$1"; do
        [[ $(<"$block") != *"${2:-}"* ]] || found+=("$block")
    done
    ((${#found[@]} == 1)) || fail '' "tests/docs/pages expects one $1 sample with '${2:-}', and there are ${#found[@]}"
    claim "${found[0]}"
    echo "${found[0]}"
}

# sample KIND [TEXT]: prints that block, which the caller must then check.
sample() {
    local block
    block=$(take "$@")
    cat "$block"
}

# put FILE: adds its input to a file, and makes the folder.
put() {
    mkdir -p "$(dirname "$1")"
    cat >>"$1"
}

# under LINES DEPTH KIND [TEXT]: prints the lines, and then that block, indented by so many spaces.
under() {
    printf '%s\n' "$1"
    sample "${@:3}" | sed "s/^/$(printf "%$2s")/"
}

# succeeds BLOCK COMMAND...: leaves what it printed in $output.
succeeds() {
    output=$("${@:2}" 2>&1) || fail "$1" "this failed: ${*:2}" "$output"
}

# Samples that are not run.

# is_diagram TEXT
is_diagram() {
    take text "$1" >/dev/null
}

# tested_by FILE: the whole page has a test of its own.
tested_by() {
    local block
    grep -qF "$page" "$project/$1" || fail '' "$1 does not read this page"
    for block in "$blocks"/*; do
        claim "$block"
    done
}

# excerpt KIND TEXT FILE: the block is a run of lines from a file that is built or tested.
excerpt() {
    local block
    block=$(take "$1" "$2")
    [[ $'\n'$(<"$project/$3")$'\n' == *$'\n'"$(<"$block")"$'\n'* ]] || fail "$block" "$3 does not have these lines"
}

# C and CMake.

c_lines() {
    printf '#line %s "%s"\n' "$(line_of "$1")" "$(path_of "$1")"
    cat "$1"
}

# In pages/NAME.c.in, a line "@ TEXT" stands for the sample that holds the text. The others follow at file scope.
compile_c() {
    local frame=$here/pages/$name.c.in kind=c number=1 line block
    [[ ! -d $project/$page ]] || kind=comment
    if [[ -f $frame ]]; then
        while IFS= read -r line; do
            number=$((number + 1))
            if [[ $line =~ ^\ *@\ (.*) ]]; then
                block=$(take $kind "${BASH_REMATCH[1]}")
                c_lines "$block"
                printf '#line %s "%s"\n' $number "$frame"
            else
                printf '%s\n' "$line"
            fi
        done <"$frame"
    fi >samples.c
    for block in $(unclaimed $kind); do
        claim "$block"
        c_lines "$block"
    done >>samples.c
    [[ -s samples.c ]] || return 0
    # A fragment may stop before it uses what it has made.
    succeeds '' "${CC:-cc}" -std=c17 -c samples.c -I"$project/include" -Werror -Wall -Wextra -Wpedantic -Wconversion \
        -Wno-unused-variable -Wno-unused-but-set-variable -Wno-unused-function -Wno-unused-parameter
}

# configures TEXT OPTIONS...: the CMake sample, after the lines that make a program called my_game.
configures() {
    local block
    block=$(take cmake "$1")
    printf 'cmake_minimum_required(VERSION 3.21)\nproject(my_game C)\nadd_executable(my_game my_game.c)\n' |
        cat - "$block" >CMakeLists.txt
    cp "$project/examples/embed_nav.c" my_game.c
    succeeds "$block" cmake -S . -B configured "${@:2}"
}

# Content.

# Puts the YAML, Lua and Yarn that is left in my_mod, on the lines where the page has it, and checks that mod.
# Then it runs the scenarios in scenarios.yaml.
load_content() {
    local block file
    for block in $(unclaimed yaml lua yarn); do
        claim "$block"
        file=my_mod/${name}_$(line_of "$block").${block##*.}
        ! grep -q '^scenarios:' "$block" || file=scenarios_$(line_of "$block").yaml
        { printf "%$(($(line_of "$block") - 1))s" | tr ' ' '\n' && cat "$block"; } >"$file"
    done
    local files=(my_mod/*) scenarios=(scenarios*.yaml)
    ((${#files[@]} == 1)) || is_sound --mod my_mod
    ((${#scenarios[@]} == 0)) || succeeds '' cairn test "${scenarios[@]}" --mod my_mod
}

# is_sound OPTIONS...: `cairn check` has no error and no warning.
is_sound() {
    succeeds '' cairn check "$@"
    [[ $output != *warning:* ]] || fail '' "a sample draws a warning" "$output"
}

# as_game TEXT: the YAML sample is all the content of a game.
as_game() {
    under 'id: my_game' 0 yaml "$1" | put my_game/game.yaml
    is_sound --game my_game
}

# in_handler TEXT [LINE]: a scenario runs the Lua sample as the body of a handler, after that line.
in_handler() {
    {
        echo "cairn.system { name = 'sample', order = cairn.order.ability, own = { dodge = function(self) ${2:-}"
        sample lua "$1"
        echo 'end } }'
    } | put my_mod/handler.lua
    meets sample '{event: dodge, to: hero}'
}

# meets SYSTEM SEND: a scenario sends an event to an adventurer who has the system, and no script may fail.
meets() {
    put "scenarios_$1.yaml" <<END
presets:
  has_$1: {extends: adventurer, systems: {$1: , agent: }}
scenarios:
  $1 meets its event:
    spawn: {hero: has_$1}
    steps:
      - {at: 1, send: $2}
      - {at: 3, expect: {hero: {vitals: {health: {above: 0}}}}}
END
}

# write_model FILE [CLIP...]: a glTF figure whose every bone is a triangle.
write_model() {
    local clip clips=
    for clip in "${@:2}"; do
        clips+="${clips:+,}{\"name\": \"$clip\", \"samplers\": [{\"input\": 1, \"output\": 2}],"
        clips+=' "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}'
    done
    sed "s|\"animations\": \[\],|${clips:+\"animations\": [$clips],}|" "$here/figure.gltf" | put "$1"
}

# Commands, and what they print.

# Succeeds if not-run.txt lists the command. Its make target or CMake preset must still exist.
is_excused() {
    local block=$1 command=$2 start
    if [[ $command =~ ^make\ ([a-z-]+) ]]; then
        grep -q "^${BASH_REMATCH[1]}:" "$project/Makefile" || fail "$block" "there is no such make target: $command"
    elif [[ $command =~ --preset\ ([a-z-]+) ]]; then
        grep -q "\"name\": \"${BASH_REMATCH[1]}\"" "$project/CMakePresets.json" ||
            fail "$block" "there is no such preset: $command"
    fi
    while IFS='|' read -r start _; do
        start=${start%"${start##*[! ]}"}
        [[ $start == '#'* || "$command " != "$start "* ]] || return 0
    done <"$here/not-run.txt"
    return 1
}

run_script() {
    local line command='' script=''
    while IFS= read -r line; do
        command+=$line$'\n'
        [[ $line != *\\ ]] || continue
        is_excused "$1" "${command%$'\n'}" || script+=$command
        command=
    done <"$1"
    # With `set -e` alone, a failure before && would pass.
    output=$(bash -ex -o pipefail -c "${script// && /; }" 2>&1) ||
        fail "$1" "a command failed:" "$(tail -n 20 <<<"$output")"
}

# compare BLOCK SHOWN REAL
compare() {
    awk -f "$here/compare.awk" <(printf '%s\n' "$2") <(printf '%s\n' "$3") ||
        fail "$1" "the real output is not what is shown, but:" "$3"
}

# A command whose output is shown runs in full, and its progress bars are ignored. `cat FILE` shows a file that the
# reader has, so it is written.
run_prompt() {
    local block=$1 command=$2 shown=${3%$'\n'}
    if [[ $command =~ ^cat\ ([a-z_.]+)$ ]]; then
        printf '%s\n' "$shown" >"${BASH_REMATCH[1]}"
    elif [[ -z $shown ]]; then
        succeeds "$block" bash -c "$command"
    else
        compare "$block" "$shown" "$(UNCAPPED=1 bash -c "$command" 2>&1 | grep -v '^\[[#.]*\] .*% ')"
    fi
}

run_console() {
    local line command='' shown=''
    [[ $(<"$1") == '$ '* ]] || fail "$1" "a console sample must begin with '\$ '"
    while IFS= read -r -u 3 line; do
        if [[ $line == '$ '* ]]; then
            [[ -z $command ]] || run_prompt "$1" "$command" "$shown"
            command=${line:2} shown=
        else
            shown+=$line$'\n'
        fi
    done 3<"$1"
    run_prompt "$1" "$command" "$shown"
}

# run KIND [TEXT]: runs one sh or console sample now.
run() {
    local block
    block=$(take "$@")
    if [[ $1 == sh ]]; then run_script "$block"; else run_console "$block"; fi
}

run_commands() {
    local block
    for block in $(unclaimed sh console); do
        claim "$block"
        if [[ $block == *.sh ]]; then run_script "$block"; else run_console "$block"; fi
    done
}

# shows KIND TEXT OUTPUT: the block is a run of lines in the output.
shows() {
    local block
    block=$(take "$1" "$2")
    compare "$block" $'...\n'"$(<"$block")"$'\n...' "$3"
}

# says TEXT OUTPUT: each line of the text block is a message in the output, at whatever place.
says() {
    local block line
    block=$(take text "$1")
    while IFS= read -r line; do
        [[ $2$'\n' == *"${line#*.yaml:*:*: }"$'\n'* ]] || fail "$block" "nothing says: $line" "The output is:" "$2"
    done <"$block"
}

# faults_of MOD: what `cairn check` says of a mod whose content is the input.
faults_of() {
    printf 'id: %s\nversion: 1.0.0\nneeds: [thornwick]\n' "$1" >"$scratch/mod.yaml"
    put "$1/content.yaml"
    cp "$scratch/mod.yaml" "$1"
    cairn check --mod "$1" 2>&1 || true
}

keys_of() {
    grep -o '"[^"]*":' | sort -u
}

# has_keys TEXT COMMAND...: the command prints every key of the JSON sample.
has_keys() {
    local block missing
    block=$(take json "$1")
    output=$("${@:2}" 2>&1) || true
    missing=$(comm -23 <(keys_of <"$block") <(keys_of <<<"$output"))
    [[ -z $missing ]] || fail "$block" "'${*:2}' does not print these keys:" "$missing"
}
