#!/usr/bin/env bash
# Plays in a real window, with real presses: a run from the title to its death over two sittings, and then a sitting of
# somebody who is making the game. Arguments: the project, the program. tests/cli/quad stages it, and prints what happens.
# Presses in a menu wait their turn in the game, so only what takes time in the world is waited for.
# shellcheck source=tests/project/window.sh
source "$(dirname "$0")/window.sh"
cd "$scratch"
cp -r "$project/tests/cli/quad" quad
quad=(--game "$project/games/thornwick" --mod quad)
folder=$XDG_DATA_HOME/cairn/thornwick

saved_run() {
    "$cairn" sim "${quad[@]}" --load "$folder/auto.save" --frames 0
}

has_no_save() {
    [[ ! -e $folder/auto.save && ! -e $folder/auto.save.previous ]]
}

# The first sitting. Damaged files are moved to names that are free, and the game goes on.
mkdir -p "$folder"
echo 'volume: loud' >"$folder/settings.yaml"
echo 'older' >"$folder/settings.yaml.set-aside-1"
echo 'not a save' >"$folder/auto.save"
start "${quad[@]}" --record first.replay
await said auto.save.set-aside-1
expect 0 '*settings.yaml:1:9: error*loud*settings.yaml.set-aside-2*not a Cairn save*' cat "$log"
expect 0 $'not a save\nolder\nvolume: loud' cat "$folder"/*.set-aside-?

# In Settings, Controls, walking east goes from D to P. An edit that is made meanwhile is kept.
echo 'volume: 30' >"$folder/settings.yaml"
press Down Return Up Return Down Down Down Return p Escape Escape
await grep -F "east: ['P', 'Right']" "$folder/settings.yaml"
expect 0 'volume: 30' grep '^volume' "$folder/settings.yaml"

# A new run, with the second adventurer, who walks, fights, drops something from the inventory, and talks.
press Up Return Right Return
await test -e "$folder/auto.save"
xdotool keydown p
await said walked
xdotool keyup p
press j
await said slew
press i Delete # Only the inventory has a use for Delete.
await said dropped
press Escape e
await said greeted
await said signed -- press 2
press F5 Escape Up Return # F5 does nothing. The rest pauses, saves and quits.
finish

first=$(saved_run)
expect 0 "*went [1-9]* m*and 1 kill.*$(grep 'State hash' "$log")*" echo "$first"
expect 0 '*replayed frames matched the recording*' "$cairn" sim "${quad[@]}" --replay first.replay
expect 1 '' test -e quick.save

# Before the second, the save is cut short, and the one before it is whole.
mv "$folder/auto.save" "$folder/auto.save.previous"
head -c 200 "$folder/auto.save.previous" | tee short.save >"$folder/auto.save"

# While another copy of the game has the folder, a run is played and left without touching either.
if hash flock 2>/dev/null; then
    exec {lock}<"$folder"
    flock "$lock"
    start "${quad[@]}"
    await said 'Another copy'
    press Return Return
    xdotool keydown p
    await said walked
    xdotool keyup p
    expect 0 '' cmp "$folder/auto.save" short.save
    flock --unlock "$lock"
    press Escape Down Down Return # To the title, which now offers to continue.
else
    start "${quad[@]}"
fi
await said 'The save before it is used'
expect 0 '' cmp "$folder/auto.save.set-aside-2" short.save

# The porter knows a returning adventurer, and that is the end of them, and of both their saves.
press Return e
await said remembered
await has_no_save

# The next adventurer has another world, which is saved even when the system ends the program.
await test -e "$folder/auto.save" -- press Return
await said dodged -- press space
kill -HUP "$game" # As when its terminal is closed. The game passes it on as TERM, so both are tried.
finish
expect 0 "*and 0 kills.*$(grep 'State hash' "$log")*" saved_run
expect 1 '' said "${first%%,*},"

# The third goes straight into a run, has the makers' keys, and leaves the player's folder alone.
cp -r "$folder" before
start "${quad[@]}" --seed 5
press 1 q
await said dropped
await said took -- press e
await said 'saved; F9' -- press F5
xdotool mousedown 3
await said blocked
xdotool mouseup 3
await said 'overlays are off' -- press F3
press F12
await said 'saved a screenshot'
sed -i.old 's/max: 1/mxa: 1/' quad/quad.yaml
await said "did you mean 'max'?"
sed -i.old 's/mxa: 1/max: 2/' quad/quad.yaml
await said 'note: reloaded'
await said 'note: loaded' -- press F9
press Escape Up Return
finish
expect 0 '' test -s screenshot-1.png
expect 0 '' diff -r before "$folder"
