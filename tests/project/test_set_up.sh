#!/usr/bin/env bash
# The set-up script, on a PATH that has only stand-ins for the package tools.
source "$(dirname "$0")/common.sh"

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/$1"
    chmod +x "$scratch/$1"
}

set_up() {
    PATH=$scratch "$project/scripts/set-up" "$@"
}

ln -s "$(command -v sed)" "$(command -v tr)" "$(command -v env)" "$scratch"
expect 2 "*there is no job 'paint'*" set_up paint
expect 0 '*not Debian or Ubuntu*: clang-format g++ librecast-dev libtcod-dev' set_up format bench format

stand_in dpkg-query 'echo "installed g++ "; echo "installed librecast-dev "; echo "installed libtcod-dev "; echo "installed libclang-rt-dev "; echo "config-files clang "; echo "installed other a, clang-format (= 1)"'
stand_in apt-get 'echo "apt-get $*"'
stand_in id 'echo 0'
expect 0 '' set_up bench format
expect 0 $'Installing: clang\napt-get update -qq\napt-get install -qq --no-install-recommends clang' set_up bench ci

stand_in id 'echo 1000'
expect 0 '' set_up bench
expect 1 '*no sudo*apt-get install --no-install-recommends clang' set_up ci
stand_in sudo 'echo "sudo $*"'
expect 0 $'Installing: clang\nsudo apt-get update -qq\nsudo env * apt-get install * clang' set_up ci

stand_in id 'echo 0'
stand_in apt-get 'exit 100'
expect 100 'Installing: clang*going on.' set_up ci
