# shellcheck shell=bash
meets tumbler '{event: dodge, to: hero}'
in_handler random_point
{
    under 'cairn.system { name = "vengeful", order = cairn.order.ability,' 2 lua grudges
    echo '}'
} | put my_mod/state.lua

cp -RL examples/mods/firestep .
sed -i 's/state\.age/state.aeg/' firestep/ember.lua
says reports "$(cairn test firestep/scenarios.yaml --mod firestep 2>&1)"
