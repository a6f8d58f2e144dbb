# shellcheck shell=bash
# Optimizing would only take longer.
cc() {
    command cc "$@" -O0
}
export -f cc
