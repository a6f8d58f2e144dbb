#!/usr/bin/env bash
# A skipped case shows as a skip, and never hides a failure.
source "$(dirname "$0")/common.sh"

run() {
    "$project/tests/run-program" sh -c "$1"
}

expect 0 'fine' run 'echo fine'
expect 77 '*SKIPPED*' run 'echo "[  SKIPPED ] a_case"'
expect 1 '*SKIPPED*' run 'echo "[  SKIPPED ] a_case"; exit 1'
expect 1 '' run 'exit 77'
