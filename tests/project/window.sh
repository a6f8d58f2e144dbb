# shellcheck shell=bash
# Runs a test under Xvfb, with a user's folder of its own. Beside what common.sh has, it gives $cairn, `start` and `await`.
if [[ -z ${CAIRN_IN_XVFB:-} ]]; then
    hash xvfb-run xdotool 2>/dev/null || exit 77
    CAIRN_IN_XVFB=1 exec xvfb-run --auto-servernum --server-args='-screen 0 320x180x24' "$0" "$@"
fi
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"
cairn=$2
unset WAYLAND_DISPLAY
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config SDL_AUDIODRIVER=dummy
game=
trap 'kill $game 2>/dev/null || true; rm -rf "$scratch"' EXIT

# start OPTIONS...: plays in the background, as $game, and waits until its window has the keyboard.
start() {
    : >log
    "$cairn" play --window 320x180 "$@" >>log 2>&1 &
    game=$!
    xdotool mousemove 2 2
    await 'saved a screenshot' xdotool key F12 sleep 0.2
}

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
