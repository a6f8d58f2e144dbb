#!/usr/bin/env bash
# The check of the samples fails on a broken one of each kind. Arguments: the project, its build folder.
# shellcheck source=tests/project/common.sh
source "$(dirname "$0")/../project/common.sh"
check=("$project/tests/docs/check-samples" "$project" "$2")
readonly FAILED=123 # As xargs says it.

# refuses KIND SAMPLE PATTERN
refuses() {
    # shellcheck disable=SC2016
    printf '```%s\n%b\n```\n' "$1" "$2" >"$scratch/new.md"
    expect $FAILED "*$3*" "${check[@]}" "$scratch/new.md"
}

# refuses_edit PAGE SED PATTERN
refuses_edit() {
    sed "$2" "$project/$1" >"$scratch/${1##*/}"
    expect $FAILED "*$3*" "${check[@]}" "$scratch/${1##*/}"
}

refuses '' 'words' 'new.md:2: error: nothing checks this sample'
refuses json '{}' 'nothing checks this sample'
refuses c 'int f(void) { return cairn_gone(); }' 'new.md:2:*cairn_gone'
refuses yaml 'presets: {a: {systems: {helth: }}}' "new_2.yaml:2:*no system named 'helth'"
refuses yaml 'scenarios: {s: {spawn: {a: crate}, steps: [{at: 1, expect: {a: {vitals: {health: -1}}}}]}}' '1 failed'
refuses lua 'cairn.sistem {}' 'new_2.lua:2'
refuses yarn 'title: A\n---\n<<jump Nowhere>>\n===' 'Nowhere'
refuses sh 'cairn sim --gone && true' '--gone'
refuses sh 'make gone' 'no such make target'
refuses sh 'cmake --preset gone' 'no such preset'
refuses console '$ cairn --version\ncairn 0.0' 'not what is shown'
refuses_edit docs/core.md 's/PRIVATE cairn::core/PRIVATE cairn::gone/' 'cairn::gone'
refuses_edit docs/effects.md 's/grant.settings/grant.gone/' 'does not have these lines'
refuses_edit docs/gen.md 's/"first_seed"/"first_seed": 1, "gone"/' 'does not print these keys:?"gone"'
refuses_edit docs/halls.md 's/keeps a walker/keeps a dancer/' 'nothing says'
refuses_edit docs/story.md 's/self:raise(/self:gone(/' "'gone'"
