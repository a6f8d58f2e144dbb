# shellcheck shell=bash disable=SC2154
ln -s "$project" cairn
configures add_subdirectory '-DCAIRN_MODULES=base;core'
