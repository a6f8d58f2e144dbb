# shellcheck shell=bash disable=SC2154
succeeds '' cmake --install "$build" --prefix "$HOME/.local"
configures find_package -DCMAKE_PREFIX_PATH="$HOME/.local"
configures FetchContent -DFETCHCONTENT_SOURCE_DIR_CAIRN="$project" '-DCAIRN_MODULES=base;nav'
