# shellcheck shell=bash
cairn sim --seed 17 --frames 6 --record soak-17.replay >/dev/null

# GNU parallel, for the first of its arguments.
parallel() {
    bash -c "${1//\{\}/$3}"
}
export -f parallel
