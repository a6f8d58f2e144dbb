# Reads the path of every file and folder, as `find .` prints them, and checks the links of those that are Markdown.

# A heading's anchor, as GitHub makes it.
function anchor_of(heading) {
    sub(/^ *#+ +/, "", heading)
    sub(/( +#+)? *$/, "", heading)
    gsub(/\]\([^)]*\)/, "", heading)
    gsub(/[^A-Za-z0-9_ \200-\377-]/, "", heading)
    gsub(/ /, "-", heading)
    return tolower(heading)
}

function note_heading(page, heading,    anchor, earlier) {
    anchor = anchor_of(heading)
    earlier = uses[page, anchor]++
    anchors[page, earlier ? anchor "-" earlier : anchor] = 1
}

# Notes each match of `opening` followed by a target, which ends before any character of `closing`.
function note_links(page, number, text, opening, closing,    target) {
    while (match(text, opening "[^" closing "]+")) {
        target = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        sub(opening, "", target)
        if (target !~ /^[A-Za-z][A-Za-z0-9+.-]*:/) {
            link_page[++link_count] = page
            link_line[link_count] = number
            link_target[link_count] = target
        }
    }
}

function read_page(page,    text, number, fence) {
    while ((getline text < page) > 0) {
        number++
        sub(/\r$/, "", text)
        if (fence != "") {
            if (text ~ "^ *" fence "+ *$") fence = ""
        } else if (match(text, /^ *(```+|~~~+)/)) {
            fence = substr(text, 1, RLENGTH)
            sub(/^ */, "", fence)
        } else {
            if (text ~ /^#+ /) note_heading(page, text)
            gsub(/`[^`]*`/, "", text)
            note_links(page, number, text, "[]][(]", ") ")
            note_links(page, number, text, "^ *[[][^]^]+[]]: +", " ")
            note_links(page, number, text, " (src|href)=\"", "\"")
        }
    }
    close(page)
}

# The path that a page means, as `find .` prints it; or "" if that is outside the project.
function resolve(page, path,    steps, count, i, result) {
    result = page
    sub(/\/[^\/]*$/, "", result)
    if (path ~ /^\//) return ""
    gsub(/%20/, " ", path)
    count = split(path, steps, "/")
    for (i = 1; i <= count; i++) {
        if (steps[i] == "..") {
            if (!sub(/\/[^\/]*$/, "", result)) return ""
        } else if (steps[i] != "." && steps[i] != "") {
            result = result "/" steps[i]
        }
    }
    return result
}

function fail(link, cause) {
    printf "%s:%d: error: '%s' %s\n", substr(link_page[link], 3), link_line[link], link_target[link], cause
    failed = 1
}

function check_link(link,    parts, path) {
    split(link_target[link], parts, "#")
    path = parts[1] == "" ? link_page[link] : resolve(link_page[link], parts[1])
    if (path == "") {
        fail(link, "leads out of the project")
    } else if (!(path in paths)) {
        fail(link, "leads to no file")
    } else if (path ~ /\.md$/ && parts[2] != "" && !((path, parts[2]) in anchors)) {
        fail(link, "leads to no heading")
    }
}

{ paths[$0] = 1 }

/\.md$/ { read_page($0) }

END {
    for (link = 1; link <= link_count; link++) check_link(link)
    exit failed
}
