# shellcheck shell=bash disable=SC2154
excerpt c replace_move src/systems/actions/acrobatic.c
excerpt c extern src/systems/standard.h
ln -s "$project/tests" .
mkdir docs
