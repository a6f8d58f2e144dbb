// Each case gives a file's text before and after one edit, byte for byte.
#include "content/outline.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base/declare.h>

#include <stdio.h>
#include <stdlib.h>

typedef enum verb {
    SET,
    INSERT,
    REMOVE,
    MOVE,
    RENAME
} verb;

typedef struct example {
    const char* before;
    verb does;
    const char* path;     // Steps between slashes. Digits are an index.
    const char* argument; // A value, a path or a key.
    const char* after;    // Or part of the message that refuses it.
    uint32_t document;
} example;

typedef struct route {
    char words[128];
    cairn_spot steps[12];
} route;

static const cairn_spot* spot_of(route* way, const char* path)
{
    (void)snprintf(way->words, sizeof way->words, "%s", path);
    const cairn_spot* last = NULL;
    char* rest = NULL;
    cairn_spot* step = way->steps;
    for (char* word = strtok_r(way->words, "/", &rest); word != NULL; word = strtok_r(NULL, "/", &rest)) {
        const bool is_index = *word >= '0' && *word <= '9';
        *step = (cairn_spot){last, is_index ? NULL : word, (uint32_t)strtoul(word, NULL, 10)};
        last = step++;
    }
    return last;
}

static cairn_status apply(cairn_outline* outline, const example* row, cairn_report* report)
{
    route first;
    route second;
    const cairn_spot* spot = spot_of(&first, row->path);
    switch (row->does) {
    case SET:
        return cairn_outline_set(outline, row->document, spot, row->argument, report);
    case INSERT:
        return cairn_outline_insert(outline, row->document, spot, row->argument, report);
    case REMOVE:
        return cairn_outline_remove(outline, row->document, spot, report);
    case MOVE:
        return cairn_outline_move(outline, row->document, spot, spot_of(&second, row->argument), report);
    default:
        return cairn_outline_rename(outline, row->document, spot, row->argument, report);
    }
}

static cairn_outline* outline_of(const char* text)
{
    cairn_outline* outline = cairn_outline_create((cairn_allocator){0}, "a.yaml", text, strlen(text));
    assert_non_null(outline);
    return outline;
}

static const char* text_of(const cairn_outline* outline)
{
    return cairn_text_string(cairn_outline_bytes(outline));
}

static void check(const example* rows, size_t count)
{
    uint32_t wrong = 0;
    for (const example* row = rows; row < rows + count; row++) {
        cairn_outline* outline = outline_of(row->before);
        cairn_report report = {0};
        if (apply(outline, row, &report) != CAIRN_OK || strcmp(text_of(outline), row->after) != 0) {
            print_error("at %s in:\n%s\nexpected:\n%s\nbut got:\n%s\n%s\n", row->path, row->before,
                        row->after, text_of(outline), report.count > 0 ? report.messages[0].text : "");
            wrong++;
        }
        cairn_report_free(&report);
        cairn_outline_destroy(outline);
    }
    assert_int_equal(wrong, 0);
}

#define MARK "\xEF\xBB\xBF"
#define FOUR(text) text text text text
#define SIXTY_FOUR(text) FOUR(FOUR(FOUR(text)))
#define TREE "{sequence: [sees_foe, {wait: 1}, {selector: [{id: a, gesture: {move: b}}]}]}"
#define WORDS \
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"

static const example settings[] = {
    {"a:   1   # one\nb: 2\n", SET, "a", "30", "a:   30   # one\nb: 2\n", 0},
    {"é: [😀, 'ß', 1] # ü\n", SET, "é/2", "2", "é: [😀, 'ß', 2] # ü\n", 0},
    {"a: 'x'\n", SET, "a", "\"x\"", "a: 'x'\n", 0},
    {"a: !!str 1\n", SET, "a", "2", "a: !!str 2\n", 0},
    {"a: !!str 1\n", SET, "a", "[2]", "a: [2]\n", 0},
    {"a: 1 # c\n", SET, "a", "", "a: # c\n", 0},
    {"a: {b: , c}\n", SET, "a", "{b: 1, c: 2}", "a: {b: 1 , c: 2}\n", 0},
    {"a: {max: 1,5, b: 2}\n", SET, "a/max", "1.5", "a: {max: 1.5, b: 2}\n", 0},
    {"a: [ 1,  # x\n     2 ] # y\n", SET, "a", "[1, 3]", "a: [ 1,  # x\n     3 ] # y\n", 0},
    {"a: # c\n  b: 1 # of b\nd: 1\n", SET, "a", "5", "a: 5 # c\nd: 1\n", 0},
    {"a: | # c\n  one\n  # two\n\nb: 1\n", SET, "a", "x", "a: x # c\n\nb: 1\n", 0},
    {"a: x # c\n", SET, "a", "\"one\\n\\n# two\\n\"", "a: | # c\n  one\n\n  # two\n", 0},
    {"a:\n  b: |\n    ###\n    #.#\n", SET, "a/b", "\" ##\\n#.#\\n\"", "a:\n  b: |2\n     ##\n    #.#\n", 0},
    {"a: x", SET, "a", "\"one\\ntwo\\n\"", "a: \"one\\ntwo\\n\"", 0},
    {"p:\n  w:\n    s:\n      dodge:   # c\n", SET, "p/w/s/dodge/far", "2",
     "p:\n  w:\n    s:\n      dodge: {far: 2}   # c\n", 0},
    {"", SET, "p/w/s/health/max", "3", "p:\n  w:\n    s:\n      health: {max: 3}\n", 0},
    {"# Only this.", SET, "a", "1", "# Only this.\na: 1", 0},
    {"--- # c\n", SET, "a", "1", "--- # c\na: 1\n", 0},
    {"{}\n", SET, "a", "1", "a: 1\n", 0},
    {"a: 1\n---\na: 2\n...\n", SET, "b", "3", "a: 1\n---\na: 2\nb: 3\n...\n", 1},
    {"t:\r\n    a:\r\n        l:\r\n        - 1\r\n", SET, "t/a/root", TREE,
     "t:\r\n    a:\r\n        l:\r\n        - 1\r\n        root:\r\n            sequence:\r\n            - "
     "sees_foe\r\n"
     "            - {wait: 1}\r\n            - selector:\r\n              - {id: a, gesture: {move: b}}\r\n",
     0},
    {"? a\n? b\n: 1\n", SET, "a", "2", "? a\n: 2\n? b\n: 1\n", 0},
};

static const example additions[] = {
    {"a:\n  b: 1\n    # c: 2\n# About d.\nd: 1\n", SET, "a/e", "2",
     "a:\n  b: 1\n    # c: 2\n  e: 2\n# About d.\nd: 1\n", 0},
    {"p:\n  a: {x: 1}\n\n  b: {x: 2}\n", SET, "p/c", "{x: 3}",
     "p:\n  a: {x: 1}\n\n  b: {x: 2}\n\n  c: {x: 3}\n", 0},
    {"a: 1\nb: 2\r\nc: 3\n", INSERT, "d/0", "x", "a: 1\nb: 2\r\nc: 3\nd: [x]\n", 0},
    {"a: 1\r\nb: 2", SET, "c", "", "a: 1\r\nb: 2\r\nc:", 0},
    {"a: |\n  text", SET, "b", "1", "a: \"text\"\nb: 1", 0},
    {"a: |+\n  text\n\n", SET, "b", "1", "a: |+\n  text\n\nb: 1\n", 0},
    {"a:\n# About x.\n- x\n", INSERT, "a/0", "w", "a:\n- w\n# About x.\n- x\n", 0},
    {"- - x\n", INSERT, "0/0", "w", "- - w\n  - x\n", 0},
    {"- a: 1\n", SET, "0/b", "2", "- a: 1\n  b: 2\n", 0},
    {"a: [1, 2]\n", INSERT, "a/0", "0", "a: [0, 1, 2]\n", 0},
    {"a: [1,2]\n", INSERT, "a/2", "3", "a: [1,2,3]\n", 0},
    {"a: { b: 1 }\n", SET, "a/c", "2", "a: { b: 1, c: 2 }\n", 0},
    {"a: {b: }\n", SET, "a/c", "2", "a: {b: , c: 2}\n", 0},
    {"a: [b: 1]\n", SET, "a/0/c", "2", "a: [{b: 1, c: 2}]\n", 0},
    {"a: [\n  x, # c\n  y # d\n]\n", INSERT, "a/2", "z", "a: [\n  x, # c\n  y, # d\n  z\n]\n", 0},
    {"a: [\n  x,\n]\n", INSERT, "a/1", "z", "a: [\n  x,\n  z,\n]\n", 0},
    {"a: [x,\n    y]\n", INSERT, "a/2", "z", "a: [x,\n    y,\n    z]\n", 0},
    {"a: [] # c\n", INSERT, "a/0", "{x: 1}", "a: # c\n  - x: 1\n", 0},
    {"a: {b: '" WORDS "', c: [1]} # c\n", INSERT, "a/c/1", "seventeen eighteen",
     "a: # c\n  b: '" WORDS "'\n  c: [1, seventeen eighteen]\n", 0},
};

static const example removals[] = {
    {"a: 1\n# Stays.\nb: 2 # Goes.\nc: 3\n", REMOVE, "b", NULL, "a: 1\n# Stays.\nc: 3\n", 0},
    {"a:\n  b: 1\n# Inside.\n  c: 2\n# After.\nd:\n", REMOVE, "a", NULL, "# After.\nd:\n", 0},
    {"a: # c\n  b:\nd: 1\n", REMOVE, "a/b", NULL, "a: {} # c\nd: 1\n", 0},
    {"a:\n- x\nb: 1\n", REMOVE, "a/0", NULL, "a: []\nb: 1\n", 0},
    {"a: 1\n", REMOVE, "a", NULL, "{}\n", 0},
    {"- a: 1 # c\n  b: 2\n", REMOVE, "0/a", NULL, "- b: 2\n", 0},
    {"- a: 1\n  # c\n  b: 2\n", REMOVE, "0/a", NULL, "-\n  # c\n  b: 2\n", 0},
    {"- a: 1\n", REMOVE, "0/a", NULL, "- {}\n", 0},
    {"a: 1\n\nb: 2\n\nc: 3\n", REMOVE, "b", NULL, "a: 1\n\nc: 3\n", 0},
    {"a: 1\r\nb: 2", REMOVE, "b", NULL, "a: 1", 0},
    {"a: |\n  x\nb: 2", REMOVE, "b", NULL, "a: |\n  x\n", 0},
    {"a: |\n  x\nb: 2\n  # c\n", REMOVE, "b", NULL, "a: \"x\\n\"\n  # c\n", 0},
    {"a: [1, 2, 3] # c\n", REMOVE, "a/1", NULL, "a: [1, 3] # c\n", 0},
    {"a: [1, 2] # c\n", REMOVE, "a/1", NULL, "a: [1] # c\n", 0},
    {"a: { b: 1 }\n", REMOVE, "a/b", NULL, "a: {}\n", 0},
    {"a: {b: , c: }\n", REMOVE, "a/c", NULL, "a: {b: }\n", 0},
    {"a: [\n  x, # c\n  y # d\n]\n", REMOVE, "a/1", NULL, "a: [\n  x # c\n]\n", 0},
    {"a: 1\na: 2\n", REMOVE, "a", NULL, "a: 2\n", 0},
};

static const example movings[] = {
    {"l:\n  - a # A\n  # B\n  - b: 'x' # C\n    c: 2\n", MOVE, "l/1", "l/0",
     "l:\n  # B\n  - b: 'x' # C\n    c: 2\n  - a # A\n", 0},
    {"l: [a, 'b', c]\n", MOVE, "l/1", "l/3", "l: [a, c, 'b']\n", 0},
    {"l: [a, b]\n", MOVE, "l/0", "l/1", "l: [a, b]\n", 0},
    {"- a: 1 # A\n  b: 2\n- c: 3\n", MOVE, "0", "1/do", "- c: 3\n  do:\n    a: 1 # A\n    b: 2\n", 0},
    {"a:\n  b: 1 # B\n  c: 2\nl: [x]\n", MOVE, "a", "l/1", "l:\n  - x\n  - b: 1 # B\n    c: 2\n", 0},
    {"a:\n  b: 1 # B\nl: [\n  x\n]\n", MOVE, "a", "l/1", "l: [\n  x,\n  {b: 1} # B\n]\n", 0},
    {"l: [\n  x, # X\n  y # Y\n]\n", MOVE, "l/0", "l/2", "l: [\n  y, # Y\n  x # X\n]\n", 0},
    {"a: one, two\nl: []\n", MOVE, "a", "l/0", "l: [\"one, two\"]\n", 0},
    {"a:\n  do:\n    b: 1 # B\n  c: 2\n", MOVE, "a/do", "a", "a:\n  b: 1 # B\n", 0},
    {"l:\n  - &a x\n  - y\nm: *a\n", MOVE, "l/0", "l/2", "l:\n  - y\n  - &a x\nm: *a\n", 0},
    {"&k a: *k\nb: 1\n", MOVE, "a", "c", "b: 1\nc: a\n", 0},
    {"{\"a\":1}\n", RENAME, "a", "b", "{b: 1}\n", 0},
    {"- &a x\n- *a\n", MOVE, "0", "2", "- x\n- x\n", 0},
    {"\"a\" : 1 # c\n", RENAME, "a", "b: c", "\"b: c\" : 1 # c\n", 0},
};

static const example sharings[] = {
    {"a: &s {x: 1, y: 2}\nb: *s # c\n", SET, "b/x", "3", "a: &s {x: 1, y: 2}\nb: {<<: *s, x: 3} # c\n", 0},
    {"a: &s [1, 2]\nb: *s\n", SET, "b/0", "3", "a: &s [1, 2]\nb: [3, 2]\n", 0},
    {"a: &s [1, 2]\nb: *s\nc: *s\n", SET, "a/0", "3", "a: &s [3, 2]\nb: *s\nc: *s\n", 0},
    {"a: &s 1 # c\nb: *s\n", SET, "a", "2", "a: &s 2 # c\nb: *s\n", 0},
    {"a: &s 1\nb: *s\n", SET, "b", "2", "a: &s 1\nb: 2\n", 0},
    {"a: &s {x: 1}\nb: {<<: *s, z: 3}\n", SET, "a/y", "2", "a: &s {x: 1, y: 2}\nb: {<<: *s, z: 3}\n", 0},
    {"a: &s {x: 1, y: 2}\nb: *s\n", REMOVE, "a/y", NULL, "a: &s {x: 1}\nb: *s\n", 0},
    {"a: &s [1]\nb: *s\n", INSERT, "a/1", "2", "a: &s [1, 2]\nb: *s\n", 0},
    {"a: &s {x: 1}\nb: *s\n", RENAME, "a/x", "y", "a: {y: 1}\nb:\n  x: 1\n", 0},
    {"a: &s [1, 2]\n", SET, "a/0", "3", "a: &s [3, 2]\n", 0},
    {"a: {b: &s 1}\nc: *s\n", REMOVE, "a", NULL, "c: 1\n", 0},
    {"a: &s {x: [1]}\nb:\n  <<: *s\n", INSERT, "b/x/1", "2", "a: &s {x: [1]}\nb:\n  <<: *s\n  x: [1, 2]\n",
     0},
    {"a: &s {x: 1, y: 2}\nb: {<<: *s, x: 3}\n", REMOVE, "b/x", NULL, "a: &s {x: 1, y: 2}\nb: {y: 2}\n", 0},
    {"a: &s {x: 1}\nb: {<<: *s, z: 3}\n", REMOVE, "b/z", NULL, "a: &s {x: 1}\nb: {<<: *s}\n", 0},
    {"a: &s {x: 1}\nb: *s\n", RENAME, "b/x", "y", "a: &s {x: 1}\nb: {y: 1}\n", 0},
};

TEST(a_value_is_set_where_it_stands)
{
    check(settings, CAIRN_COUNT_OF(settings));
}

TEST(a_new_entry_looks_like_its_neighbors)
{
    check(additions, CAIRN_COUNT_OF(additions));
}

TEST(a_removal_takes_only_its_own_lines)
{
    check(removals, CAIRN_COUNT_OF(removals));
}

TEST(a_value_moves_with_its_comments_and_spelling)
{
    check(movings, CAIRN_COUNT_OF(movings));
}

TEST(an_anchor_takes_its_aliases_along_and_an_alias_changes_alone)
{
    check(sharings, CAIRN_COUNT_OF(sharings));
}

TEST(marks_tabs_and_mixed_line_ends_stay)
{
    static const example rows[] = {
        {MARK "a: 1\r\n\t# c\n" MARK "b: 2\rc: 3\n\x1A", SET, "b", "é",
         MARK "a: 1\r\n\t# c\n" MARK "b: é\rc: 3\n\x1A", 0},
        {MARK "a: 1\r\n" MARK "b: 2\n", REMOVE, "a", NULL, MARK MARK "b: 2\n", 0},
        {MARK "- 1\r\n- 2\n", INSERT, "0", "0", MARK "- 0\r\n- 1\r\n- 2\n", 0},
        {"a: 1\rb: 2\r", SET, "c", "3", "a: 1\rb: 2\rc: 3\r", 0},
        {MARK, SET, "a", "1", MARK "a: 1\n", 0},
    };
    check(rows, CAIRN_COUNT_OF(rows));
}

TEST(an_edit_that_makes_no_sense_is_refused_with_its_reason)
{
    static const example rows[] = {
        {"a: [1\n", SET, "a", "1", "cannot be edited until it is mended", 0},
        {"a: \xE9\n", REMOVE, "a", NULL, "not UTF-8", 0},
        {"a: 1\n", SET, "a", "1", "no document 2", 1},
        {"a: 1\n", SET, "a", "[%s", "'a' cannot be '[%s'", 0},
        {"a: 1\n", SET, "a", "1\n---\n2", "more than one value", 0},
        {"a: 1\n", SET, "a/b/c", "1", "'a' is '1', not a mapping", 0},
        {"a: {b: 1}\n", INSERT, "a/0", "1", "'a' is a mapping, not a list", 0},
        {"a: [1]\n", INSERT, "a/2", "1", "'a[2]' is past the end of a list of 1 item", 0},
        {"a: 1\n", INSERT, "b", "1", "not an item", 0},
        {"a: 1\n", REMOVE, "%n/b", NULL, "'%n.b' is not in this file", 0},
        {"a: 1\n", REMOVE, "", NULL, "not a pair or an item", 0},
        {"a: {b: 1}\n", MOVE, "a", "a/c", "into itself", 0},
        {"a: &s {b: 1}\nc: *s\n", MOVE, "c/b", "a/b/0", "not a list", 0},
        {"a: 1\nb: 2\n", RENAME, "a", "b", "'b' is there already", 0},
        {"- 1\n", RENAME, "0", "b", "has no key", 0},
        {"a: 1\n", SET, "a", SIXTY_FOUR("[") SIXTY_FOUR("]"), "deeper than the limit", 0},
    };
    for (const example* row = rows; row < rows + CAIRN_COUNT_OF(rows); row++) {
        cairn_outline* outline = outline_of(row->before);
        cairn_report report = {0};
        assert_int_not_equal(apply(outline, row, &report), CAIRN_OK);
        assert_int_equal(report.count, 1);
        assert_contains(report.messages[0].text, row->after);
        assert_string_equal(report.messages[0].place.file, "a.yaml");
        assert_string_equal(text_of(outline), row->before);
        cairn_report_free(&report);
        cairn_outline_destroy(outline);
    }
}

TEST(a_new_key_can_follow_a_chosen_one)
{
    cairn_outline* outline = outline_of("a: 1 # A\n# About c.\nc: 3\n");
    assert_int_equal(cairn_outline_set_after(outline, 0, CAIRN_ROOT("b"), "a", "2", NULL), CAIRN_OK);
    assert_int_equal(cairn_outline_set_after(outline, 0, CAIRN_ROOT("d"), "none", "4", NULL), CAIRN_OK);
    assert_string_equal(text_of(outline), "a: 1 # A\nb: 2\n# About c.\nc: 3\nd: 4\n");
    cairn_outline_destroy(outline);
}

static void check_text(const char* text)
{
    cairn_text yaml = {0};
    cairn_spell_text(&yaml, text);
    cairn_outline* outline = outline_of("block:\n  x: 1\nflow: {x: 1}\n");
    const cairn_spot* const spots[] = {CAIRN_KEY(CAIRN_ROOT("block"), text),
                                       CAIRN_KEY(CAIRN_ROOT("flow"), text)};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(spots); i++) {
        assert_int_equal(cairn_outline_set(outline, 0, spots[i], yaml.bytes, NULL), CAIRN_OK);
        const cairn_node* node = cairn_outline_find(outline, 0, spots[i]);
        assert_false(cairn_node_is_null(node));
        assert_string_equal(node->text, text);
    }
    cairn_outline_destroy(outline);
    cairn_text_free(&yaml);
}

TEST(any_text_reads_back_as_a_key_and_as_a_value)
{
    static const char* const parts[] = {"",
                                        "a",
                                        " ",
                                        "\n",
                                        "\r",
                                        "\t",
                                        "-",
                                        "?",
                                        ":",
                                        ",",
                                        "[",
                                        "}",
                                        "#",
                                        "&",
                                        "*",
                                        "!",
                                        "|",
                                        ">",
                                        "'",
                                        "\"",
                                        "%s",
                                        "@",
                                        "`",
                                        "\\",
                                        "~",
                                        "<<",
                                        "---",
                                        "...",
                                        "null",
                                        "\x1A",
                                        "\x7F",
                                        "\xC2\x85",
                                        "\xE2\x80\xA8",
                                        MARK,
                                        "\xEF\xBF\xBF",
                                        "😀"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(parts); i++) {
        for (uint32_t j = 0; j < CAIRN_COUNT_OF(parts); j++) {
            char text[32];
            (void)snprintf(text, sizeof text, "%s%s", parts[i], parts[j]);
            check_text(text);
            (void)snprintf(text, sizeof text, "a%s%sb", parts[i], parts[j]);
            check_text(text);
        }
    }
}

CAIRN_STRUCT(lamp, (float, reach, "How far.", .initial = 2), (int32_t, wicks, "How many.", .required = true),
             (bool, is_lit, "Whether it burns.", .initial = 1), (cairn_vec2, at, "Where."),
             (cairn_color, tint, "Its color."), (cairn_name, title, "What it is called."),
             (cairn_name_list, tags, "Its kinds."), (cairn_entity, holder, "Who has it."));

TEST(a_reflected_value_is_spelled_without_its_defaults)
{
    cairn_names* names = cairn_names_create(NULL);
    cairn_name tags[2];
    assert_int_equal(cairn_names_add(names, "old iron", strlen("old iron"), &tags[0]), CAIRN_OK);
    assert_int_equal(cairn_names_add(names, "a, b", strlen("a, b"), &tags[1]), CAIRN_OK);
    const lamp value = {.reach = 2,
                        .at = {0.1F, -3},
                        .tint = {255, 180, 94, 255},
                        .title = tags[1],
                        .tags = {tags, 2, 2},
                        .holder = {1, 1}};
    cairn_text yaml = {0};
    cairn_spell_value(&yaml, CAIRN_TYPE(lamp), &value, names);
    assert_string_equal(yaml.bytes, "{wicks: 0, is_lit: false, at: [0.1, -3], tint: \"#ffb45e\", title: \"a, "
                                    "b\", tags: [old iron, \"a, b\"]}");
    cairn_text_free(&yaml);
    cairn_names_destroy(names);
}

static void starve(const example* rows, size_t count)
{
    for (const example* row = rows; row < rows + count; row++) {
        for (uint64_t fail_at = 1, calls = 1; fail_at <= calls + 1; fail_at++) {
            allocation_counts counts = {.fail_at = fail_at};
            cairn_outline* outline =
                cairn_outline_create(counting_allocator(&counts), "a.yaml", row->before, strlen(row->before));
            if (outline != NULL) {
                const cairn_status status = apply(outline, row, NULL);
                assert_true(status == CAIRN_OK || status == CAIRN_OUT_OF_MEMORY);
                assert_string_equal(text_of(outline), status == CAIRN_OK ? row->after : row->before);
            }
            cairn_outline_destroy(outline);
            assert_int_equal(counts.bytes, 0);
            calls = counts.calls;
        }
    }
}

TEST(running_out_of_memory_leaves_the_text_as_it_was)
{
    starve(settings, CAIRN_COUNT_OF(settings));
    starve(additions, CAIRN_COUNT_OF(additions));
    starve(removals, CAIRN_COUNT_OF(removals));
    starve(movings, CAIRN_COUNT_OF(movings));
    starve(sharings, CAIRN_COUNT_OF(sharings));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_set_where_it_stands),
        cmocka_unit_test(a_new_entry_looks_like_its_neighbors),
        cmocka_unit_test(a_removal_takes_only_its_own_lines),
        cmocka_unit_test(a_value_moves_with_its_comments_and_spelling),
        cmocka_unit_test(an_anchor_takes_its_aliases_along_and_an_alias_changes_alone),
        cmocka_unit_test(marks_tabs_and_mixed_line_ends_stay),
        cmocka_unit_test(an_edit_that_makes_no_sense_is_refused_with_its_reason),
        cmocka_unit_test(a_new_key_can_follow_a_chosen_one),
        cmocka_unit_test(any_text_reads_back_as_a_key_and_as_a_value),
        cmocka_unit_test(a_reflected_value_is_spelled_without_its_defaults),
        cmocka_unit_test(running_out_of_memory_leaves_the_text_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
