#!/usr/bin/env bash
# Plays in a real window, with real key presses, while the content is edited. Arguments: the project, the program.
# shellcheck source=tests/project/window.sh
source "$(dirname "$0")/window.sh"

cp -r "$project/games/thornwick" "$scratch/game"
cd "$scratch/game"
start --seed 5 --record keys.replay

has_dodged() {
    xdotool key space sleep 0.2 key F5
    "$cairn" sim --load quick.save --frames 0 2>/dev/null | grep -E 'went [1-9][0-9]* m, with [1-9]' >/dev/null &&
        echo dodged >>log
    return 0
}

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

sed -i 's/swap_range: 6/swap_rnge: 6/' people/people.yaml
await "did you mean 'swap_range'?" true
sed -i 's/swap_rnge: 6/swap_range: 7/' people/people.yaml
await 'note: reloaded' true
await 'note: loaded' xdotool key F9
xdotool key Escape Up Return # Pauses, and chooses the last thing: to quit.
await 'State hash' true
wait "$game"
expect 0 '' find "$XDG_DATA_HOME" -type f

expect 0 '*replayed frames matched the recording*' "$cairn" sim --game "$project/games/thornwick" --replay keys.replay \
    --trace keys.trace
expect 0 '*drop on player*item: lantern*' "$cairn" why keys.trace --event drop
expect 0 '*take on player*went into the slot*' "$cairn" why keys.trace --event take
expect 0 '*block on player*' "$cairn" why keys.trace --event block
