# Lists the Lua API from lua/cairn.lua, which the test script/annotations holds to what scripts really have.

# The type that a text begins with, less the words that follow it.
function type_in(text,    i, sign, level) {
    for (i = 1; i <= length(text); i++) {
        sign = substr(text, i, 1)
        if (sign ~ /[({<[]/) level++
        if (sign ~ /[]})>]/) level--
        if (sign == " " && level == 0 && substr(text, i - 1, 3) !~ /[|:] .|. \|/) break
    }
    return substr(text, 1, i - 1)
}

function after(count,    text) {
    for (text = $0; count-- > 0;) sub(/^[^ ]+ */, "", text)
    return text
}

function list_choices(text,    choices, count, i) {
    count = split(text, choices, " *\\| *")
    for (i = 1; i <= count; i++) if (choices[i] != "") print "lua alias " alias " " choices[i]
}

$1 == "---@alias" { alias = $2; list_choices(after(2)) }
$1 == "---|" { list_choices(after(1)) }
$1 == "---@class" { class = $2; sub(/:$/, "", class); print "lua class " after(1) }
$1 == "---@field" { print "lua class " class " " $2 ": " type_in(after(2)) }
$1 == "---@param" { parts[++part_count] = "parameter " ++parameters " " $2 ": " type_in(after(2)) }
$1 == "---@return" { parts[++part_count] = "result " ++results ": " type_in(after(1)) }

$1 == "function" {
    sub(/\(.*/, "", $2)
    print "lua function " $2
    for (i = 1; i <= part_count; i++) print "lua function " $2 " " parts[i]
    part_count = parameters = results = 0
}
