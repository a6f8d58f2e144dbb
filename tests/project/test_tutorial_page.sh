#!/usr/bin/env bash
# Follows docs/tutorial.md, and runs its commands.
# Arguments: the project, the program, and examples/own_program's executable.
# shellcheck source=tests/project/page.sh
source "$(dirname "$0")/page.sh"
program=$2
own_program=$3

# What needs graphics becomes a check of the game as it then stands.
cairn() {
    case $* in
    play | edit* | show*--png*) "$program" check ;;
    *) "$program" "$@" ;;
    esac
}

# The page's C is the example's, which is already built. test_install.sh builds it as the page does.
cmake() {
    mkdir -p build
    cp "$own_program" build/derelict
    ln -sfn ../../derelict build/game
}

# Any command that fails ends the test, after its own output.
run_commands() {
    eval "$1" > >(tee -a "$scratch/said") 2>&1
    wait $!
}

cd "$scratch"
follow_page "$project/docs/tutorial.md" run_commands
expect 0 '' diff -r --exclude=build . "$project/examples/own_program"
expect 0 '*40 hp*0 of 100 failed*garden*skitter*4 passed*[12] won*Event*1 passed*4 passed, 0 failed' cat "$scratch/said"
expect 1 '' grep -i warning "$scratch/said"

# The executable follows its def, and only it knows its system.
expect 0 $'derelict 0.1\ncairn [0-9]*' build/derelict --version
expect 0 "derelict, made with Cairn*Usage: derelict COMMAND*With no command, it runs 'play'.*" build/derelict --help
expect 2 "*See 'derelict play --help'." build/derelict --seed
expect 2 "*there is no command 'new'*" build/derelict new another
expect 1 "*there is no system named 'puncture'*" "$program" check --game ../derelict
