#!/usr/bin/env bash
# In a real window, the inspector gives a run's player a system that kills them. The run's save must outlive that.
screen=640x480
# shellcheck source=tests/project/window.sh
source "$(dirname "$0")/window.sh"
yard=$scratch/yard
save=$XDG_DATA_HOME/cairn/yard/auto.save

mkdir "$yard"
cat >"$yard/game.yaml" <<'END'
id: yard
title: Yard
level: yard
player: hero
edges: {open: }
tile_groups: {all: }
levels: {yard: {tiles: {groups: [all], width: 3, height: 3}}}
tiles: {lawn: {group: all, edges: {north: open, east: open, south: open, west: open}}}
presets:
  hero: {systems: {place: , collider: , movement: , player_controls: , health: }}
END
cat >"$yard/doom.lua" <<'END'
cairn.system {
  name = "doom",
  order = cairn.order.decide,
  tick = function(self)
    print("doomed")
    self:destroy(self.entity)
  end,
}
END

# Keys are taken in order, so once a screenshot is made, all that came before it has been drawn.
shots=0
settle() {
    press F12
    await said "screenshot-$((++shots)).png"
}

cd "$scratch"
xdotool mousemove 2 2
"$cairn" play --game "$yard" --window 640x480 >"$log" 2>&1 &
game=$!
await xdotool search --onlyvisible --name Yard
press Return # The hero is always the same, so the run begins with no choice of adventurer.
await test -e "$save"
press F2
settle
xdotool mousemove 437 180 click 1 # Add system.
settle
settle
press d o o m Return
await said doomed
settle
kill -TERM "$game"
finish
expect 0 '*died*' cat "$log"

# The save is from just before the edit: it goes on, alive and without the system.
expect 0 '' test -e "$save"
after=$("$cairn" sim --game "$yard" --load "$save" --frames 5 2>&1)
expect 0 '*State hash*' echo "$after"
expect 1 '' grep -E 'doomed|died' <<<"$after"
