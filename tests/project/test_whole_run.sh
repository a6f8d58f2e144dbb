#!/usr/bin/env bash
# From the title to a death, over two sittings, in a real window with real key presses. Arguments: the project, the program.
# Presses wait their turn in the game, so only what takes time in the world is waited for.
# shellcheck source=tests/project/window.sh
source "$(dirname "$0")/window.sh"
cd "$scratch"
quad=(--game "$project/games/thornwick" --mod "$project/tests/cli/quad")
folder=$XDG_DATA_HOME/cairn/thornwick

saved_run() {
    "$cairn" sim "${quad[@]}" --load "$folder/auto.save" --frames 0
}

# Damaged files are moved to names that are free, and the game goes on.
mkdir -p "$folder"
echo 'volume: loud' >"$folder/settings.yaml"
echo 'older' >"$folder/settings.yaml.set-aside-1"
echo 'not a save' >"$folder/auto.save"
start "${quad[@]}" --record first.replay
expect 0 '*settings.yaml:1:9: error*loud*settings.yaml.set-aside-2*not a Cairn save*auto.save.set-aside-1*' cat log
expect 0 $'not a save\nolder\nvolume: loud' cat "$folder"/*.set-aside-?

# Settings, Controls: walking east goes from D to P. Then a new run, with the second adventurer.
xdotool key Down Return Up Return Down Down Down Return p Escape Escape Up Return Right Return
xdotool keydown p
await walked true
xdotool keyup p
await slew xdotool key j

# In the inventory, and nowhere else, Insert drops what has the focus.
xdotool key i Insert
await dropped true
xdotool key Escape

xdotool key e
await greeted true
await signed xdotool key 2
xdotool key F5 Escape Up Return # Pauses, saves and quits.
await 'State hash' true
wait "$game"

expect 0 "*$(grep 'State hash' log)*" saved_run
expect 0 '*went [1-9]* m*and 1 kill.*' saved_run
expect 0 '*replayed frames matched the recording*' "$cairn" sim "${quad[@]}" --replay first.replay
expect 0 "  east: [[]'P', 'Right'[]]" grep -m 1 east "$folder/settings.yaml"
expect 1 '' test -e quick.save
first_seed=$(saved_run | grep -o '^Seed [0-9]*')

# The porter knows a returning adventurer, and that is the end of them, and of their save.
note_if_erased() {
    compgen -G "$folder/auto.save*" | grep -v set-aside >/dev/null || echo erased >>log
}
note_if_saved() {
    xdotool key Return
    [[ ! -e $folder/auto.save ]] || echo 'begun again' >>log
}
start "${quad[@]}"
xdotool key Return e
await remembered true
await erased note_if_erased
await 'begun again' note_if_saved
xdotool key Escape Up Return
await 'State hash' true
wait "$game"
expect 0 '*and 0 kills.*' saved_run
expect 1 '' grep -F "$first_seed," log
