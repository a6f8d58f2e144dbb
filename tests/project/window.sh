# shellcheck shell=bash
# Runs a test under Xvfb, with a user's folder of its own. Beside what common.sh has, it gives $cairn, $log and the
# functions below. Nothing here waits for a time, only for a state, so a slow machine is merely slow.
# Set $screen first for a larger one.
if [[ -z ${CAIRN_IN_XVFB:-} ]]; then
    hash xvfb-run xdotool 2>/dev/null || exit 77
    CAIRN_IN_XVFB=1 exec xvfb-run --auto-servernum --server-args="-screen 0 ${screen:-320x180}x24 -noreset" "$0" "$@"
fi
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/common.sh"
cairn=$2
unset WAYLAND_DISPLAY
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config SDL_AUDIODRIVER=dummy
log=$scratch/log
game=
trap 'kill -KILL $game 2>/dev/null || true; rm -rf "$scratch"' EXIT

# await CHECK... [-- COMMAND...]: repeats the command until the check passes. It gives up if the game has ended.
await() {
    local check=() deadline=$((SECONDS + 60)) is_alive=true
    while (($# > 0)) && [[ $1 != -- ]]; do
        check+=("$1")
        shift
    done
    until "${check[@]}" >/dev/null 2>&1; do
        if ! $is_alive || ((SECONDS > deadline)); then
            printf 'line %s: never came to "%s". The game said:\n%s\n' "${BASH_LINENO[-2]}" "${check[*]}" "$(<"$log")"
            exit 1
        fi
        kill -0 "$game" 2>/dev/null || is_alive=false
        "${@:2}"
        sleep 0.1
    done
}

# said TEXT: whether the game has printed it.
said() {
    grep -qF "$1" "$log"
}

# press KEYS...: each is seen by the server before the next is sent. SDL takes a release and a press that a busy server
# stamps with the same time for a key that is held.
press() {
    local key
    for key; do
        xdotool key --delay 4 "$key" sleep 0.004
    done
}

# start OPTIONS...: plays in the background, as $game. Once its window shows under the pointer, presses queue up for it.
start() {
    xdotool mousemove 2 2
    : >"$log"
    "$cairn" play --window 320x180 "$@" >>"$log" 2>&1 &
    game=$!
    await xdotool search --onlyvisible --name Thornwick
}

# Waits for a game that has been told to quit, which must succeed.
finish() {
    await said 'State hash'
    wait "$game"
    game=
}
