# shellcheck shell=bash
put my_mod/hut.yaml <<<'landmarks: {witch_hut: {extends: circle, title: The hut}}'

# woods TILES LEVEL [MORE]: a level of thickets and other tiles.
woods() {
    cat <<END
edges: {wood: {}, road: {}, brook: {}}
tile_groups: {woods: {}}
tiles: {thicket: {group: woods, edges: {north: wood, east: wood, south: wood, west: wood}}, $1}
levels: {woods: {tiles: {groups: [woods], $2}}}
${3:-}
END
}
gate='gate: {group: woods, edges: {north: road, east: wood, south: wood, west: wood}, may_turn: false}'
hut='landmarks: {hut: {edges: {north: [wood], east: [brook], south: [wood], west: [wood]}}}'
says 'no endless world' "$(
    woods "$gate" 'start: {tile: gate}' | faults_of dead_end
    woods '' 'landmarks: {hut: {one_in: 300}}' "$hut" | faults_of no_brook
)"
says 'can never be placed' "$(woods "$gate" '' | faults_of unmatched)"
