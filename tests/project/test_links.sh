#!/usr/bin/env bash
# The link check passes what leads somewhere, and names each kind of broken link.
source "$(dirname "$0")/common.sh"

mkdir -p "$scratch/docs/images"
touch "$scratch/docs/images/map.png"
# shellcheck disable=SC2016
printf '%s\n' '# The `cairn gen` [tool](docs), at last' '## Maps' '## Maps' '```sh' '# Comment' '```' >"$scratch/README.md"

# Checks the project with a page whose second line is the argument.
check() {
    printf '# Page\n%s\n' "$1" >"$scratch/docs/page.md"
    "$project/scripts/check-links" "$scratch"
}

expect 0 '' check '[a](../README.md#the-cairn-gen-tool-at-last), [b](../README.md#maps-1) and [c](#page)'
expect 0 '' check '[![a](./images/map.png "A title")](images/) [b](https://example.org/none.md#none)'
# shellcheck disable=SC2016
expect 0 '' check '`[a](none.md)`'
expect 0 '' check $'  ```c\n  table[0](none);\n  ```'

expect 1 "docs/page.md:2: error: 'none.md' leads to no file" check '[a](page.md) and [b](none.md)'
expect 1 "*'images/Map.png' leads to no file" check '[![a](images/Map.png)](page.md)'
expect 1 "*'none.png' leads to no file" check '<img src="none.png">'
expect 1 "*'none.md' leads to no file" check '[a]: none.md'
expect 1 "docs/page.md:4: *'#maps' leads to no heading" check $'```\n```\n[a](#maps)'
expect 1 "*'../README.md#maps-2' leads to no heading" check '[a](../README.md#maps-2)'
expect 1 "*'../README.md#comment' leads to no heading" check '[a](../README.md#comment)'
expect 1 "*'../../README.md' leads out of the project" check '[a](../../README.md)'
expect 1 "*'/README.md' leads out of the project" check '[a](/README.md)'
