# The work of scripts/check-layers. The first file is the table of layers, and the rest are code.

function complain(cause) {
    printf "%s:%d: error: %s\n", FILENAME, FNR, cause
    failed = 1
}

# "core" for both "core/world.h" and "core.h". The public face of cli is "program.h".
function first_part(path) {
    sub(/[\/.].*/, "", path)
    return path == "program" ? "cli" : path
}

function is_listed(header, list,    entries, count, i) {
    count = split(list, entries, " ")
    for (i = 1; i <= count; i++) {
        if (header == entries[i] || (entries[i] ~ /[\/_]$/ && index(header, entries[i]) == 1)) {
            return 1
        }
    }
    return 0
}

function check_module(used) {
    if (!(used in row)) {
        complain("'" used "' is not a module in scripts/layers.txt")
    } else if (used != module && row[used] >= row[module]) {
        complain(module " may not include " used ", which is not in a lower row")
    }
}

function check(header, is_quoted) {
    if (header ~ /(^|\/)\.\.\//) {
        complain("name '" header "' by its module, without '..'")
    } else if (header ~ /^cairn\//) {
        check_module(first_part(substr(header, length("cairn/") + 1)))
    } else if (is_listed(header, libc)) {
        return
    } else if (is_quoted && !is_listed(header, all_outside)) {
        if (is_public) {
            complain("a public header may not include the private '" header "'")
        } else if (header ~ /\//) {
            check_module(first_part(header))
        }
    } else if (is_public || !is_listed(header, outside[module])) {
        complain((is_public ? "a public header" : module) " may not include the outside header '" header "'")
    }
}

FNR == NR {
    for (field = ($1 == "libc" ? 2 : 3); field <= NF; field++) {
        if ($1 == "libc") {
            libc = libc " " $field
        } else if ($1 ~ /^[0-9]+$/) {
            outside[$2] = outside[$2] " " $field
            all_outside = all_outside " " $field
        }
    }
    if ($1 ~ /^[0-9]+$/) {
        row[$2] = $1 + 0
    }
    next
}

FNR == 1 {
    path = FILENAME
    is_public = sub(/^include\/cairn\//, "", path)
    sub(/^src\//, "", path)
    module = first_part(path)
    if (!(module in row)) {
        complain("'" module "' is not a module in scripts/layers.txt")
    }
}

/^[ \t]*#[ \t]*include[ \t]*["<]/ && module in row {
    split($0, pieces, /["<>]/)
    check(pieces[2], $0 ~ /include[ \t]*"/)
}

END {
    exit failed
}
