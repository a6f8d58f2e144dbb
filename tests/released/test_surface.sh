#!/bin/bash
# Every line of the released surface is still true, and the names that have been added since are reserved ones.
# Usage: test_surface.sh PROJECT CAIRN HELPER
. "$1/tests/project/common.sh"
cairn=$2
helper=$3
. "$project/tests/released/surface.sh"

# compare THEN NOW
compare() {
    {
        comm -23 "$1" "$2" | sed 's/^/no longer true: /'
        comm -13 "$1" "$2" |
            sed -nE -e '/^name [^ ]+ cairn_/d; /^thornwick name [^ ]+ (\$|\$my_)?thornwick_/d' \
                -e 's/^(thornwick )?name /may clash with a name of a user: &/p'
    } >"$scratch/breaks"
    [[ ! -s $scratch/breaks ]] || { cat "$scratch/breaks" && return 1; }
}

list_surface >"$scratch/now"
compare "$released/1.0/surface.txt" "$scratch/now" || { echo "See tests/released/README.md." && exit 1; }

# The guard itself, on copies of the headers.
grep '^c ' "$scratch/now" >"$scratch/headers"

# after_edit HEADER SED_SCRIPT
after_edit() {
    rm -rf "$scratch/include"
    cp -r "$project/include" "$scratch"
    sed -i "$2" "$scratch/include/cairn/$1"
    ! cmp -s {"$project","$scratch"}"/include/cairn/$1" || { echo "the edit changed nothing" && return 2; }
    list_headers "$scratch/include" | sort -u >"$scratch/edited"
    compare "$scratch/headers" "$scratch/edited"
}

expect 1 'no longer true: c save.h function void cairn_replay_destroy(cairn_replay\* replay)' \
    after_edit save.h '/void cairn_replay_destroy/d'
expect 1 'no longer true: c save.h function uint32_t cairn_replay_frame_count(const cairn_replay\* replay)' \
    after_edit save.h 's/uint32_t cairn_replay_frame_count/uint64_t cairn_replay_frame_count/'
expect 1 '*struct cairn_version 01 uint32_t major*struct cairn_version 02 uint32_t minor' \
    after_edit base/version.h '/uint32_t major;/d; s/uint32_t minor;/& uint32_t major;/'
expect 0 '' after_edit save.h 's/^} cairn_save_options;/bool is_new; &\nCAIRN_API void cairn_save_more(void);/'

printf '%s\n' 'name system cairn_swim' 'name system swim' | sort - "$scratch/headers" >"$scratch/added"
expect 1 'may clash with a name of a user: name system swim' compare "$scratch/headers" "$scratch/added"
