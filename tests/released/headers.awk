# Lists what the public headers declare. Its input is their preprocessed text, with the #define lines kept.

function is_word(token) { return token ~ /^[A-Za-z0-9_"]/ }

function is_private(name) { return tolower(name) ~ /^(private_|cairn_private_)/ }

function say(text) { print "c " header " " text }

function spell(from, to,    i, text, is_spaced) {
    for (i = from; i <= to; i++) {
        is_spaced = is_word(word[i]) && (is_word(word[i - 1]) || (word[i - 1] == "*" && word[i - 2] != "("))
        text = text (i > from && (is_spaced || word[i - 1] == ",") ? " " : "") word[i]
    }
    return text
}

# The first `token` in a range that is outside any brackets, or the place after the range.
function find(token, from, to,    i, level) {
    for (i = from; i <= to; i++) {
        if (level == 0 && word[i] == token) break
        if (word[i] == "(" || word[i] == "{") level++
        if (word[i] == ")" || word[i] == "}") level--
    }
    return i
}

# The name that a range declares.
function name_in(from, to,    at) {
    at = find("(", from, to)
    if (at <= to && word[at + 1] == "*") return word[at + 2]
    if (at > to) at = find("[", from, to)
    return word[at - 1]
}

function list_members(owner, from, to,    end, open, name, place) {
    for (; from <= to; from = end + 1) {
        end = find(";", from, to)
        open = find("{", from, end)
        name = name_in(from, end - 1)
        if (is_private(name)) continue
        place++
        if (open < end) {
            list_members(sprintf("%s %02d %s", owner, place, word[from] (name == "}" ? "" : " " name)), open + 1,
                         find("}", open + 1, end) - 1)
        } else {
            say(sprintf("%s %02d %s", owner, place, spell(from, end - 1)))
        }
    }
}

# A last constant that counts the others has no fixed value.
function list_constants(owner, from, to,    end, base, value) {
    for (value = 0; from <= to; from = end + 1) {
        end = find(",", from, to)
        if (word[from + 1] == "=") {
            base = spell(from + 2, end - 1)
            value = base ~ /^-?[0-9]+$/ ? base + 0 : 0
            base = base ~ /^-?[0-9]+$/ ? "" : base " + "
        }
        if (!is_private(word[from])) {
            say(owner " " word[from] (word[from] ~ /_COUNT$/ && end >= to ? "" : " = " base value))
        }
        value++
    }
}

function list_declaration(    open, end, name, form) {
    if (header ~ /private\// || word[1] == "_Static_assert" || count == 0) return
    open = find("{", 1, count)
    end = find("}", open + 1, count)
    form = word[1] == "typedef" ? word[2] : word[1]
    if (open > count || word[open - 1] == ")") {
        if (is_private(name_in(1, open - 1))) return
        name = spell(1, open - 1)
        sub(/^(extern|static inline) /, "", name)
        say((word[1] != "typedef" && name ~ /\(/ ? "function " : "declares ") name)
        return
    }
    name = end < count ? word[count] : word[open - 1] != form ? word[open - 1] : "-"
    if (is_private(name)) return
    if (form == "enum") list_constants("enum " name, open + 1, end - 1)
    else list_members(form " " name, open + 1, end - 1)
}

function take(token) {
    if (token != ";" || depth > 0) word[++count] = token
    if (token == "{" && depth++ == 0) is_body = word[count - 1] == ")"
    if (token == "}") depth--
    if (depth == 0 && (token == ";" || (token == "}" && is_body))) {
        list_declaration()
        split("", word)
        count = 0
    }
}

# How a macro with parameters works is its own affair, and some plain ones depend on the compiler or the release.
function list_macro(    text, name) {
    text = substr($0, length("#define ") + 1)
    match(text, /^[A-Za-z0-9_]+(\([^)]*\))?/)
    name = substr(text, 1, RLENGTH)
    text = substr(text, RLENGTH + 2)
    if (header ~ /private\// || is_private(name) || name ~ /_H$/) return
    say("macro " name (name ~ /\(|_VERSION/ || header == "base/config.h" ? "" : " = " text))
}

/^# [0-9]+ "/ {
    header = $0
    if (!sub(/^[^"]*"\.\/cairn\//, "", header)) header = "private/"
    sub(/".*/, "", header)
    next
}

/^#define / { list_macro() }

/^#/ { next }

{
    for (rest = $0; match(rest, /"([^"\\]|\\.)*"|[A-Za-z0-9_]+|[^ \t]/); take(token)) {
        token = substr(rest, RSTART, RLENGTH)
        rest = substr(rest, RSTART + RLENGTH)
    }
}
