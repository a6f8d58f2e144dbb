#!/usr/bin/env bash
# Plays in a real window, with real key presses, while the content is edited. Arguments: the project, the program.
if [[ -z ${CAIRN_IN_XVFB:-} ]]; then
    hash xvfb-run xdotool 2>/dev/null || exit 77
    CAIRN_IN_XVFB=1 exec xvfb-run --auto-servernum --server-args='-screen 0 320x180x24' "$0" "$@"
fi
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"
cairn=$2
unset WAYLAND_DISPLAY

cp -r "$project/games/thornwick" "$scratch/game"
cd "$scratch/game"
: >log
"$cairn" play --seed 5 --window 320x180 --record keys.replay >>log 2>&1 &
game=$!
trap 'kill $game 2>/dev/null || true; rm -rf "$scratch"' EXIT

# await TEXT COMMAND...: repeats the command until the game has printed the text, however slow the machine.
await() {
    local text=$1
    shift
    for _ in {1..300}; do
        grep -qF "$text" log && return
        "$@"
        sleep 0.1
    done
    printf 'expected "%s" in:\n%s\n' "$text" "$(<log)"
    exit 1
}

has_dodged() {
    xdotool key space sleep 0.2 key F5
    "$cairn" sim --load quick.save --frames 0 2>/dev/null | grep -E 'went [1-9][0-9]* m, with [1-9]' >/dev/null &&
        echo dodged >>log
    return 0
}

await 'Walk with WASD' true
xdotool mousemove 160 90
xdotool key 2 q # Selects the lantern, and drops it.
await 'saved; F9' xdotool key F5
xdotool mousedown 3
await 'overlays are off' xdotool key F3
xdotool key e mouseup 3
xdotool key F3
xdotool keydown s
await dodged has_dodged
xdotool keyup s

sed -i 's/swap_range/swap_rnge/' people/people.yaml
await "did you mean 'swap_range'?" true
sed -i 's/swap_rnge: 6/swap_range: 7/' people/people.yaml
await 'note: reloaded' true
await 'note: loaded' xdotool key F9
await 'State hash' xdotool key Escape
wait $game

expect 0 '*replayed frames matched the recording*' "$cairn" sim --game "$project/games/thornwick" --replay keys.replay \
    --trace keys.trace
expect 0 '*drop on player*item: lantern*' "$cairn" why keys.trace --event drop
expect 0 '*take on player*went into the slot*' "$cairn" why keys.trace --event take
expect 0 '*block on player*' "$cairn" why keys.trace --event block
