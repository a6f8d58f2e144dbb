#!/usr/bin/env bash
# A run whose process is killed is a fault like any other, and leaves a replay that plays as far as it got.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
cairn=$2
cd "$scratch"

cat >game.yaml <<'END'
id: endless
level: yard
player: hero
edges: {open: }
tile_groups: {all: }
levels: {yard: {tiles: {groups: [all]}}}
tiles: {lawn: {group: all, edges: {north: open, east: open, south: open, west: open}}}
presets: {hero: {systems: {place: , movement: , player_controls: , herald: }}}
END
cat >herald.lua <<'END'
cairn.system { name = "herald", order = 1, state = { frames = "int32" }, tick = function(self)
  self.state.frames = self.state.frames + 1
  if self.state.frames == 10 then print("under way") end
end }
END

"$cairn" soak --seeds 5..5 --frames 1000000000 >out 2>err &
soak=$!
until grep -qs 'under way' err || ! kill -0 $soak; do sleep 0.01; done
pkill -KILL -P $soak
wait $soak && exit 1
expect 0 'seed 5: fault in frame *: it crashed: Killed*soak-5.replay*1 with a fault' cat out
frames=$(sed -n 's/.*in frame \([0-9]*\):.*/\1/p' out)
expect 0 "*\"frame\": $((frames - 1)),*" "$cairn" sim --replay soak-5.replay --frames $((frames - 1)) --json
