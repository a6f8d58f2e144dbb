# Writes each sample to a file in `folder`, named PATH:LINE.KIND, with + for each slash of the path.
# A page's samples are its fenced blocks, and a header's are the indented lines of its comments.

function begin(kind, line,    path) {
    path = FILENAME
    gsub("/", "+", path)
    block = folder "/" path ":" line "." kind
    printf "" > block
}

function end() {
    close(block)
    block = ""
}

FILENAME ~ /\.h$/ {
    if (/^\/\/     /) {
        if (block == "") begin("comment", FNR)
        print substr($0, 8) > block
    } else if (block != "" && $0 == "//") {
        print "" > block
    } else if (block != "") {
        end()
    }
    next
}

match($0, /^ *(```|~~~)/) {
    margin = RLENGTH - 3
    kind = substr($0, RLENGTH + 1)
    gsub(/[^a-z]/, "", kind)
    if (block != "") end()
    else begin(kind == "" ? "untagged" : kind, FNR + 1)
    next
}

block != "" { print substr($0, margin + 1) > block }
