#!/usr/bin/env bash
# The layer check passes what the rules allow, and names each kind of violation.
source "$(dirname "$0")/common.sh"

# Checks a project whose one file has one include.
check() {
    rm -rf "$scratch/tree"
    mkdir -p "$scratch"/tree/{src,include/cairn,"$(dirname "$1")"}
    printf '// A file.\n#include %s\n' "$2" >"$scratch/tree/$1"
    "$project/scripts/check-layers" "$scratch/tree"
}

expect 0 '' check src/space/a.c '"base/array.h"'
expect 0 '' check src/core/a.c '<cairn/core/world.h>'
expect 0 '' check src/content/tiled/a.c '<expat.h>'
expect 0 '' check src/cli/a.c '<cairn/render.h>'
expect 0 '' check include/cairn/core.h '<stdint.h>'

expect 1 'src/base/a.c:2: error: base may not include space*' check src/base/a.c '"space/grid.h"'
expect 1 '*core may not include content*' check src/core/a.c '<cairn/content.h>'
expect 1 '*core may not include tiles*' check src/core/a.c '<cairn/tiles/set.h>'
expect 1 '*core may not include game*' check include/cairn/core/a.h '<cairn/game.h>'
expect 1 "*without '..'" check src/core/a.c '"../game/run.h"'
expect 1 "*game may not include the outside header 'SDL.h'" check src/game/a.c '<SDL.h>'
expect 1 "*game may not include the outside header 'yaml.h'" check src/game/a.c '"yaml.h"'
expect 1 "*cli may not include the outside header 'png.h'" check src/cli/a.c '<png.h>'
expect 1 '*a public header may not include the outside*' check include/cairn/content.h '<yaml.h>'
expect 1 '*a public header may not include the private*' check include/cairn/core.h '"base/array.h"'
expect 1 "*'novel' is not a module*" check src/novel/a.c '<stdint.h>'
