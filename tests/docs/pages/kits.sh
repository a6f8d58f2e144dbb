# shellcheck shell=bash
says 'lacks an outer corner' "$(
    sample yaml | sed '/outer_corner/d' | faults_of cornerless
    sample yaml | sed 's/trim: glass/trim: glas/' | faults_of misspelt
    sample yaml | sed 's/0.4, 1.8\]/0.4, 2.2]/; s/top: 3/top: 2/' | faults_of ill_fitting
)"
sample yaml | put my_mod/kit.yaml
