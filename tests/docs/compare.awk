# Succeeds if the second file has the lines of the first, where a line of "..." stands for any number of lines.

function matches(i, j) {
    for (; i <= shown_count && shown[i] !~ /^ *\.\.\.$/; i++) {
        if (j > real_count || shown[i] != real[j++]) return 0
    }
    if (i > shown_count) return j > real_count
    for (; j <= real_count + 1; j++) {
        if (matches(i + 1, j)) return 1
    }
    return 0
}

FILENAME == ARGV[1] { shown[++shown_count] = $0 ""; next }
{ real[++real_count] = $0 "" }
END { exit !matches(1, 1) }
