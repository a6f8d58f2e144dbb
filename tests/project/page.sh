# shellcheck shell=bash
# Beside what common.sh has, it gives `follow_page`, which does what a tutorial tells its reader to.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"

# apply_change FILE DIFF: puts the lines that are unmarked or marked + in place of those that are unmarked or marked -.
apply_change() {
    local text old new
    text=$'\n'$(<"$1")$'\n'
    old=$'\n'$(sed -n 's/^[ -]//p' <<<"$2")$'\n'
    new=$'\n'$(sed -n 's/^[ +]//p' <<<"$2")$'\n'
    if [[ $text != *"$old"* ]]; then
        printf '%s does not have these lines:%s' "$1" "$old"
        exit 1
    fi
    text=${text/"$old"/"$new"}
    printf '%s' "${text:1}" >"$1"
}

# follow_page PAGE [RUNNER]: a block of code is written to the file last named before it, and a diff changes that file.
# The runner, if any, is given each block of shell commands.
follow_page() {
    local lines line name='' language='' block='' file=$'`([A-Za-z_./]+\\.(yaml|lua|c|txt))`'
    mapfile -t lines <"$1"
    for line in "${lines[@]}"; do
        if [[ -z $language && $line == '```'* ]]; then
            language=${line:3} block=''
        elif [[ $line == '```' ]]; then
            case $language in
            sh) "${2:-:}" "$block" ;;
            diff) apply_change "$name" "$block" ;;
            *) printf '%s' "$block" >"$name" ;;
            esac
            language=''
        elif [[ -n $language ]]; then
            block+=$line$'\n'
        elif [[ $line =~ .*$file.*:$ ]]; then
            name=${BASH_REMATCH[1]}
        fi
    done
}
