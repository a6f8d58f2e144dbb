#!/usr/bin/env bash
# Packages a finished release build, and uses the packages as a stranger would. `make test-install` runs it.
# Usage: test_install.sh PROJECT BUILD
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
project=$(realpath "$project")
build=$(realpath "$2")
prefix="$scratch/moved here"
examples=$prefix/share/doc/cairn/examples
lite_modules=(base space core tiles rooms nav vision behavior dialogue)
export CMAKE_GENERATOR=Ninja XDG_DATA_HOME=$scratch/data LC_ALL=C
unset CMAKE_PREFIX_PATH PKG_CONFIG_PATH LD_LIBRARY_PATH

nav_says='guard: complete, 12 m*'
core_says='frame 1: the knight has 14 hit points*'

# consume NAME OPTIONS...: configures tests/project/consumer in a folder of that name.
consume() {
    cmake -S "$project/tests/project/consumer" -B "$scratch/$1" "${@:2}"
}

# Runs a command to which pkg-config shows no package.
without_packages() {
    PKG_CONFIG_LIBDIR=$scratch/nothing "$@"
}

# Prints what a binary links, beyond the C library.
outside_libraries() {
    ldd "$1" | awk '$2 == "=>" && $1 !~ /^lib(c|m|pthread)\.so/ { print $1 }'
}

# Like grep, but finding nothing is success.
find_lines() {
    grep "$@" || (($? == 1))
}

unpack_the_package() {
    expect 0 '*' cpack --config "$build/CPackConfig.cmake" -B "$scratch/binary"
    local package=("$scratch"/binary/cairn_*.deb) name
    for name in libc6 libsdl2-2.0-0 liblua5.4-0 libyaml-0-2 libassimp5 fonts-dejavu-core libgl1-mesa-dri; do
        expect 0 "*$name*" dpkg-deb --field "$package" Depends
    done
    expect 0 '*libyaml-dev*libimgui-dev*' dpkg-deb --field "$package" Recommends
    dpkg-deb --raw-extract "$package" "$scratch/root"
    expect 0 $'control\nmd5sums\nshlibs\ntriggers' ls "$scratch/root/DEBIAN"
    expect 0 '' env -C "$scratch/root" md5sum --check --quiet DEBIAN/md5sums
    mv "$scratch/root/usr" "$prefix"
    libraries=$(dirname "$(find "$prefix" -name libcairn.so)")
}

check_the_files() {
    expect 0 '' find_lines -rlF -e "$project/" -e "$build/" "$prefix"
    expect 0 '' find_lines -E 'R(UN)?PATH|TEXTREL' <(readelf --dynamic "$prefix/bin/cairn" "$libraries"/*.so)
    expect 0 '*\[libcairn.so.1.[0-9]*\]*' readelf --dynamic "$libraries/libcairn.so"
    expect 0 '' outside_libraries "$libraries/libcairn-lite.so"
    expect 0 '*' ls "$prefix"/share/{doc/cairn/{copyright,docs/installing.md},cairn/lua/cairn.lua}
    expect 0 '*' ls "$prefix"/share/doc/cairn/{include/cairn/core.h,lua/cairn.lua,games/starter/game.yaml}
    expect 0 '' groff -man -ww -z -Tutf8 <(gzip -dc "$prefix/share/man/man1/cairn.1.gz")
    expect 0 '' diff <(gzip -dc "$prefix/share/man/man1/cairn.1.gz") <("$prefix/bin/cairn" help --man)
}

# Each module that has released a header keeps its name.
check_the_names() {
    local module
    for module in $(sed -n 's/^c \([a-z]*\)\.h exists/\1/p' "$project/tests/released/1.0/surface.txt"); do
        expect 0 '*' ls "$libraries/pkgconfig/cairn-$module.pc"
        expect 0 '*' grep -r "add_library(cairn::$module " "$libraries/cmake/cairn"
    done
}

# Prints the functions and data that some public headers declare.
declared() {
    printf '#include "%s"\n' "$@" >"$scratch/headers.c"
    gcc -std=c17 -I"$prefix/include" -fsyntax-only -aux-info "$scratch/prototypes" "$scratch/headers.c"
    {
        sed -nE 's|^/\* [^*]*/include/cairn/[^*]*\*/ extern [^(]*[ *](\w+) \(.*|\1|p' "$scratch/prototypes"
        gcc -std=c17 -I"$prefix/include" -E -P "$scratch/headers.c" | tr '\n;' ' \n' |
            sed -nE 's/.*\bextern (__attribute__ *\(\(visibility\("default"\)\)\))?[^(]*[ *](cairn_\w+)(\[.*\])? *$/\2/p'
    } | sort -u
}

exported() {
    nm --dynamic --defined-only --just-symbols "$libraries/$1" | sort -u
}

check_the_symbols() {
    local all=() lite=() header module
    mapfile -t all < <(find "$prefix/include" -name '*.h')
    for header in "${all[@]}"; do
        module=${header#"$prefix/include/cairn/"}
        if [[ " ${lite_modules[*]} " == *" ${module%%[/.]*} "* ]]; then
            lite+=("$header")
        fi
    done
    # In a difference, < is declared but not exported, and > is exported but private.
    expect 0 '' diff <(declared "${all[@]}") <(exported libcairn.so)
    expect 0 '' diff <(declared "${lite[@]}") <(exported libcairn-lite.so)

    # Weak symbols are Dear ImGui's inline functions, which cannot clash.
    nm --extern-only --defined-only --print-file-name "$libraries"/*.a >"$scratch/symbols"
    expect 0 '' find_lines -vE '^$|:$| [WV] | cairn_\w+$|libcairn_program\.a:.* cli_\w+$' "$scratch/symbols"
}

run_the_game() {
    mkdir "$scratch/elsewhere"
    cd "$scratch/elsewhere"
    ln -s "$prefix/bin/cairn" linked
    touch before
    expect 0 "$("$build/cairn" sim --seed 1 --frames 60)" ./linked sim --seed 1 --frames 60
    expect 0 '*moved here/share/cairn/games/thornwick/*' ./linked show player
    expect 0 '*State hash*' ./linked play --frames 2 --fast --window 320x180 --screenshot game.png
    expect 0 '?PNG' head -c 4 game.png
    expect 0 '' find "$prefix" -newer before
}

find_with_cmake() {
    local found=(-DCMAKE_PREFIX_PATH="$prefix") main=$project/src/cli/main.c
    expect 0 '*Looked for: cairn.*' consume few "${found[@]}" -DCOMPONENTS='nav;core;shared_lite;shared' \
        -DPROGRAMS="nav=$examples/embed_nav.c;core=$examples/embed_core.c;shared_lite=$examples/embed_nav.c;shared=$main"
    expect 0 '*-ffp-contract=off*' cmake --build "$scratch/few" --verbose
    expect 0 "$nav_says" "$scratch/few/nav"
    expect 0 "$core_says" "$scratch/few/core"
    expect 0 "$nav_says" "$scratch/few/shared_lite"
    expect 0 '*State hash*' "$scratch/few/shared" sim --game "$prefix/share/cairn/games/thornwick" --frames 2
    expect 0 '' outside_libraries "$scratch/few/nav"
    expect 0 '' outside_libraries "$scratch/few/core"

    # With packages missing, there is all that needs none of them, and a reason for the rest.
    found+=(-DPROGRAMS=)
    expect 0 '*cairn::dialogue;cairn::shared_lite;cairn::shared.*' without_packages consume few "${found[@]}" -DCOMPONENTS=
    expect 1 '*cairn::save needs yaml-0.1*libzstd-dev*' without_packages consume few "${found[@]}" -DCOMPONENTS=save
    expect 1 "*no component 'navi'*" consume few "${found[@]}" -DCOMPONENTS=navi

    expect 0 '*' consume all "${found[@]}" -DPROGRAMS="program=$main"
    expect 0 '*' cmake --build "$scratch/all"
    expect 0 'cairn 1.*' "$scratch/all/program" --version
}

# The first and last steps of the tutorial.
make_a_game() {
    cd "$scratch"
    expect 0 'Made a game*' "$prefix/bin/cairn" new derelict
    cp -r "$examples/own_program" program
    expect 0 '*' cmake -S program -B program/build -DCMAKE_PREFIX_PATH="$prefix"
    expect 0 '*' cmake --build program/build
    expect 0 '*1 passed, 0 failed' program/build/derelict test program/punctures.yaml
}

# link_with_pkg_config NAME SOURCE [OPTIONS...]: builds $scratch/NAME. The options are for pkg-config.
link_with_pkg_config() {
    local flags
    flags=$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs "${@:3}" "$1")
    eval "flags=($flags)" # It escapes the space in the prefix, as for a shell.
    cc -std=c17 "$2" -Wl,--as-needed "${flags[@]}" -Wl,-rpath,"$libraries" -o "$scratch/$1"
}

find_with_pkg_config() {
    without_packages link_with_pkg_config cairn-nav "$examples/embed_nav.c" --static
    without_packages link_with_pkg_config cairn-core "$examples/embed_core.c"
    without_packages link_with_pkg_config cairn-lite "$examples/embed_nav.c"
    without_packages link_with_pkg_config cairn "$project/src/cli/main.c"
    link_with_pkg_config cairn-program "$project/src/cli/main.c"
    expect 0 "$nav_says" "$scratch/cairn-nav"
    expect 0 "$core_says" "$scratch/cairn-core"
    expect 0 "$nav_says" "$scratch/cairn-lite"
    expect 0 'cairn 1.*' "$scratch/cairn" --version
    expect 0 'cairn 1.*' "$scratch/cairn-program" --version
    expect 0 '' outside_libraries "$scratch/cairn-nav"
    expect 0 'libcairn-lite.so.1.*' outside_libraries "$scratch/cairn-lite"
}

# The repository is made from the source archive, which is so shown to be enough to build from.
fetch_from_git() {
    local source=$scratch/source
    expect 0 '*' cpack --config "$build/CPackSourceConfig.cmake" -B "$scratch/archive"
    mkdir "$source"
    tar -xzf "$scratch"/archive/cairn-*.tar.gz --strip-components=1 -C "$source"
    expect 0 '' find "$source" -maxdepth 1 -name .git -o -name build
    expect 0 '*Leaving out cairn::content, which needs yaml-0.1 (libyaml-dev*' \
        without_packages cmake -S "$source" -B "$scratch/top" -DCAIRN_GRAPHICS=OFF

    git -C "$source" init --quiet --initial-branch=main
    git -C "$source" -c core.compression=0 add --all
    git -C "$source" -c user.name=test -c user.email=test@cairn.invalid -c commit.gpgSign=false commit -qm Cairn
    consume fetched -DREPOSITORY="file://$source" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON \
        -DPROGRAMS="nav=$source/examples/embed_nav.c;core=$source/examples/embed_core.c" >"$scratch/fetch.log" 2>&1 ||
        expect 0 '' cat "$scratch/fetch.log"
    expect 0 '' find_lines -iE 'leaving out|warning' "$scratch/fetch.log"
    expect 0 '*' cmake --build "$scratch/fetched"
    expect 0 $'libcairn_base.a\nlibcairn_core.a\nlibcairn_nav.a' \
        sort <(find "$scratch/fetched" -name 'libcairn*' -printf '%f\n')
    expect 0 "$nav_says" "$scratch/fetched/nav"
    expect 0 "$core_says" "$scratch/fetched/core"
    expect 0 '' outside_libraries "$scratch/fetched/nav"
}

step() {
    printf '%s (at %d s)\n' "${1//_/ }" $SECONDS
    "$1"
}

# The first needs nothing of the others, and runs beside them. It is waited for even when one of them fails.
step fetch_from_git &
fetching=$!
trap 'wait; rm -rf "$scratch"' EXIT
for name in unpack_the_package check_the_files check_the_names run_the_game find_with_cmake make_a_game \
    find_with_pkg_config check_the_symbols; do
    step $name
done
wait $fetching
echo "Passed (at $SECONDS s)"
