#!/usr/bin/env bash
# Works the editor in a real window: a tree, a preset and a waypoint are changed and saved, and unsaved edits
# outlive a kill.
screen=1280x720
# shellcheck source=tests/project/window.sh
source "$(dirname "$0")/window.sh"
widgets=$scratch/widgets
yard=$scratch/yard

mkdir "$yard"
cat >"$yard/game.yaml" <<'END'
id: yard
level: yard
player: hero
edges: {open: }
tile_groups: {all: }
levels: {yard: {tiles: {groups: [all], width: 3, height: 3}}}

presets:
  hero: {systems: {place: , collider: , movement: , player_controls: }}
  guard:   # He walks the lawn.
    systems:
      place:
      collider: {radius: 0.3}
      health: {max: 20}   # Enough for two blows.
      movement:
      agent:
      patrol:
  post: {systems: {place: , spawner: {preset: guard}}}

trees:
  sentry:
    root:
      selector:
        - {id: nap, wait: 60}   # A long time.

tiles:
  lawn:
    group: all
    edges: {north: open, east: open, south: open, west: open}
    spawners: [{preset: post, at: [-4, -6], route: beat}]
    routes:
      beat:
        waypoints:
          - {at: [-4, -4]}
          - {at: [4, -4], wait: 2}   # By the gate.
          - {at: [-4, 4]}
END
cp "$yard/game.yaml" "$scratch/before"

# at LABEL: the middle of the last widget with that label.
at() {
    awk -v label="$1" '{ text = $0; sub(/^[^ ]+ [^ ]+ [^ ]+ [^ ]+ /, "", text) }
        text == label { x = int($1 + $3 / 2); y = int($2 + $4 / 2); found = 1 }
        END { if (found) print x, y; exit !found }' "$widgets"
}

shows() {
    await grep -qF "$1" "$widgets"
}

# Input is taken in order, so when the pointer is seen at a new spot, all that came before has had its effect.
spot=900
settle() {
    spot=$((spot + 1))
    xdotool mousemove $spot 4
    await grep -qx "$spot 4 0 0 pointer" "$widgets"
}

# find_widget LABEL: sets $x and $y.
find_widget() {
    await at "$1"
    read -r x y < <(at "$1")
}

click() {
    find_widget "$1"
    xdotool mousemove "$x" "$y" click 1
    settle
}

# drag_to X Y: from $x and $y, all at once.
drag_to() {
    xdotool mousemove "$x" "$y" mousedown 1 mousemove "$1" "$2" mouseup 1
}

enter() {
    xdotool type --delay 8 "$1"
    press Return
    settle
}

edit() {
    rm -f "$widgets"
    "$cairn" edit --game "$yard" --widgets "$widgets" "$@" >>"$log" 2>&1 &
    game=$!
    await test -s "$widgets"
    settle
}

# add_child PARENT KIND: drags a link from the parent to empty ground below it, and searches for a node to put there.
add_child() {
    find_widget "$1 out"
    drag_to $((x + 80)) $((y + 120))
    enter "$2"
}

# assert_changes SCRIPT: the file is what sed makes of how it was before.
assert_changes() {
    sed "$1" "$scratch/before" | diff - "$yard/game.yaml"
    cp "$yard/game.yaml" "$scratch/before"
}

expect 1 '*there is no display*--screenshot*' env -u DISPLAY "$cairn" edit --game "$yard"
# Only a Mesa that loads its drivers by path can be robbed of them.
if compgen -G '/usr/lib/*/dri/swrast_dri.so' >/dev/null && ! compgen -G '/usr/lib/*/libgallium-*' >/dev/null; then
    expect 1 '*cannot start OpenGL 3.3*' env LIBGL_DRIVERS_PATH="$scratch" "$cairn" edit --game "$yard"
fi

edit trees/sentry
add_child selector sequence
shows "'sequence' needs at least one child"
add_child sequence wait

press ctrl+1
click guard
click health
click max
enter 35

click Tiles
click Snap
find_widget 'handle beat 1'
first=$x
find_widget 'handle beat 2'
drag_to $((x - (x - first) / 4)) "$y"
settle
shows '1 unsaved file'
assert_changes ''

press ctrl+s
shows 'Saved 1 file'
assert_changes 's/max: 20/max: 35/
s/at: \[4, -4\]/at: [2, -4]/
/id: nap/a\        - {sequence: [{wait: 1}]}'
expect 0 '*' "$cairn" check --game "$yard"

# An edit outlives both signals, and reaches the file only when it is saved.
press ctrl+1
click max
enter 50
for signal in KILL TERM; do
    shows '1 unsaved file'
    kill -$signal "$game"
    wait "$game" 2>/dev/null || [[ $signal == KILL ]]
    assert_changes ''
    edit --page Content
done
press ctrl+q
find_widget Save
xdotool mousemove "$x" "$y" click 1
await grep -q 'max: 50' "$yard/game.yaml"
wait "$game"
game=
assert_changes 's/max: 35/max: 50/'
expect 0 '' cat "$log"
