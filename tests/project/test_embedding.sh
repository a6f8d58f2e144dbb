#!/usr/bin/env bash
# Someone else's CMake project links cairn::nav on a machine that has no other library.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

cat >"$scratch/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.21)
project(consumer C)
set(CAIRN_MODULES base nav)
add_subdirectory("$project" cairn)
add_executable(consumer "$project/examples/embed_nav.c")
target_link_libraries(consumer PRIVATE cairn::nav)
END
export PKG_CONFIG_LIBDIR=$scratch PKG_CONFIG_PATH=
expect 0 '*' cmake -S "$scratch" -B "$scratch/build"
expect 0 '*' cmake --build "$scratch/build"
expect 0 'guard: complete, 12 m*' "$scratch/build/consumer"
