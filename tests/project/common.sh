# shellcheck shell=bash
# Gives a test $project, an empty $scratch folder, and `expect`.
set -euo pipefail

# shellcheck disable=SC2034
project=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# expect STATUS PATTERN COMMAND...: the pattern must match all that the command prints.
expect() {
    local wanted=$1 pattern=$2 status=0 output
    shift 2
    output=$("$@" 2>&1) || status=$?
    # shellcheck disable=SC2053
    if [[ $status != "$wanted" || $output != $pattern ]]; then
        printf '%s\nexpected status %s and: %s\nbut got status %s and: %s\n' \
            "$*" "$wanted" "$pattern" "$status" "$output"
        exit 1
    fi
}
