# shellcheck shell=bash
sample yaml guard_post | put sentries/guards.yaml
put sentries/mod.yaml <<<'{id: sentries, version: 1.0.0, needs: [thornwick]}'
says 'cannot reach' "$(
    sample yaml guard_post | sed 's/{at: \[5, -5\]}/{at: [3.5, -2.5]}/
        s/^    routes:/    scenery: [{preset: birch, at: [3.5, -2.5]}]\n&/' | faults_of blocked
)"
