# shellcheck shell=bash
as_game 'title.line'

# Only a game in a window reads the settings. It warns of each fault, so add one, and wait for that.
{ sample yaml text_size && echo 'loudness: 11'; } | put .local/share/cairn/thornwick/settings.yaml
play_until_warned() {
    : >log
    UNCAPPED=1 timeout 60 cairn play --seed 1 --fast --window 320x180 >>log 2>&1 &
    until grep -q loudness log || ! kill -0 $! 2>/dev/null; do
        sleep 0.1
    done
    kill $! 2>/dev/null
    wait
}

if hash xvfb-run 2>/dev/null; then
    succeeds '' xvfb-run --auto-servernum bash -c "$(declare -f play_until_warned); play_until_warned"
    faults=$(grep 'settings.yaml:[0-9]' log) || true
    [[ $faults == *loudness* && $faults != *$'\n'* ]] || fail '' "the settings should have one fault:" "$(<log)"
else
    echo "Skipped the sample of settings.yaml, which needs xvfb-run."
fi

# The end screen needs a run that is over, so this one is won at once.
put brief/mod.yaml <<<'{id: brief, version: 1.0.0, needs: [thornwick], patches: {player: {systems: {winner: }}}}'
put brief/winner.lua <<END
cairn.system {
  name = "winner",
  order = cairn.order.decide,
  tick = function(self) self:raise("conclude", { ending = "It is over." }) end,
}
END
cairn() {
    command cairn "$@" --mod brief
}
export -f cairn
