# Lists the path and the type of each value in JSON, after `label`. What lies under a key that matches `maps` is
# named by content, and left out.

function note(type,    whole) {
    whole = path[depth] key[depth]
    if (whole !~ "\\.(" maps ")\\.") print "json " label " ." substr(whole, 2) ": " type
}

function open(type, first_key) {
    note(type)
    path[depth + 1] = path[depth] key[depth]
    key[++depth] = first_key
}

BEGIN { depth = 0 }

{
    for (rest = $0; match(rest, /"([^"\\]|\\.)*" *:?|[-+.0-9A-Za-z]+|[][{}]/);) {
        token = substr(rest, RSTART, RLENGTH)
        rest = substr(rest, RSTART + RLENGTH)
        if (token == "{") open("object", "")
        else if (token == "[") open("array", "[]")
        else if (token == "}" || token == "]") depth--
        else if (token ~ /:$/) { gsub(/[": ]/, "", token); key[depth] = "." token }
        else note(token ~ /^"/ ? "string" : token ~ /^[tf]/ ? "boolean" : token == "null" ? "null" : "number")
    }
}
