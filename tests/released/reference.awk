# Lists the systems, events, resources, kinds, leaves and fields in what `cairn schema --reference` prints.
BEGIN {
    FS = " *\\| *"
    split("Systems|system|Events|event|Resources|resource|Content|kind|Leaves|leaf|Structs|struct", pairs, "|")
    for (i = 1; i in pairs; i += 2) nouns["## " pairs[i]] = pairs[i + 1]
}

# Prints each item of a sentence such as "Handles: a, b."
function list_items(opening, prefix,    items, count, i) {
    if (!match($0, opening ": [^.]*")) return
    count = split(substr($0, RSTART + length(opening) + 2, RLENGTH - length(opening) - 2), items, ", ")
    for (i = 1; i <= count; i++) print prefix " " items[i]
}

function list_number(pattern, label,    text) {
    if (!match($0, pattern)) return
    text = substr($0, RSTART, RLENGTH)
    gsub(/[^0-9]/, "", text)
    print owner " " label " " text
}

# Each word of a choice has a line, so that one can be added.
function list_field(    field, type, unit, words, count, i) {
    field = owner " " table " " $2
    type = $3
    unit = $4
    sub(/²/, "2", unit)
    if (match(type, /one of /)) {
        count = split(substr(type, RSTART + RLENGTH), words, " / ")
        for (i = 1; i <= count; i++) print field " word " words[i]
        type = substr(type, 1, RSTART - 1) "choice"
    }
    print field ": " type (unit != "" ? "; in " unit : "") ($5 != "" ? "; default " $5 : "")
    if (owner == "kind game.yaml") print "name kind " $2
}

{ gsub(/\\\|/, "/") }

/^## / { noun = nouns[$0]; next }

/^### / {
    owner = noun " " substr($0, 5)
    if (noun != "struct") print "name " owner
    next
}

/^\| [A-Z][a-z]* \| (Type|Does) / { table = tolower($2); next }

/^\| / {
    if (table == "node") print "name leaf " $2
    else if (table == "port") print owner " port " $2 ": " $3
    else list_field()
    next
}

/^Order [0-9]+\./ {
    list_number("^Order [0-9]+", "order")
    list_items("Handles", owner " handles")
    list_items("Handles for its holder", owner " handles for its holder")
    list_items("Slots", owner " slot")
    list_items("Slots", "name slot")
}

/^Can be raised/ {
    if (/^Can be raised or asked/) print owner " can be asked"
    if (/Needs no listener/) print owner " needs no listener"
    list_number("Raised from order [0-9]+", "opens")
    list_number("From order [0-9]+", "closes")
}
