// Random edits to the files in samples/, and to those files as other people would save them, against a plain
// tree. An argument asks for that many rounds of seeds.
//
// The samples are fixed, since the check of lines judges by indentation, and other text may mislead it.
#include "base/file.h"
#include "plain_tree.h"
#include "resave.h"
#include "support/test.h"

#include <cairn/base/random.h>

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    DEEPEST = 40,
    MOST_LINES = 8000,
    EDITS_PER_FILE = 10,
    AWKWARD_RUNS = 60,
    SAMPLE_RUNS = 12,
};

static const char awkward[] =
    "# ~1~ The top.\n%YAML 1.1\n--- # ~2~\n"
    "x-base: &base {a: 1, b: [1, 2], c: &inner {d: 'é😀'}} # ~3~\n"
    "x-list: &list # ~4~\n- &word one\n-   two: 2 # ~5~\n    three:\n- - *word\n  - !!str 4\n-\n- # ~6~\n  "
    "k: v\n"
    "merged:\n  <<: [*base, {z: 9}] # ~7~\n  a: 2\n# ~8~\n  same: *list\n\t\n"
    "texts:\n  kept: |+ # ~9~\n    one\n\n  folded: >-\n    two\n    three\n\n  # ~10~\n  set: |2\n      "
    "four\n"
    "  long: five, six\n    seven # ~11~\n  quoted: \"eight\n    nine\"\n  below:\n    # ~12~\n    ten\n"
    "flow: !!map { a: , b, \"c\":d, e: [f: g, [], {}, ], h: *inner }\n"
    "lines: [ # ~13~\n  {a: 1}, # ~14~\n  # ~15~\n  &two [2,3],\n\n  x, y, # ~16~\n  *two # ~17~\n]\n"
    "leading: [ a # ~18~\n  , b\n  , c ]\n? asked\n: answer\n&key named: *key\nempty: &none\nnothing: *none\n"
    "again: &word [*inner]\nlast: *word\n...\n---\nother: {<<: *base}\nend: |\n  text\n";

static const char too_long[] = "[a long item to fill the line with, another long item to fill the line with, "
                               "and a third to go past its end]";
static const char* const values[] = {
    "1",
    "",
    "~",
    "two words",
    "\"a, b: #c\"",
    "\"ü😀\\n# d\\n\"",
    "[]",
    "{}",
    "[1, 2, 3]",
    "{a: 1, b: }",
    "{k: {m: [x]}}",
    "{sequence: [a, {wait: 1}, {selector: [[b], {id: c, with: {d: \"e\\nf\"}}]}]}",
    too_long};
static const char* const keys[] = {"a", "fresh", "k", "two words", "a: b", "<<", "null", "é", "", "- #"};

// Choosing edits.

typedef enum verb {
    SET,
    INSERT,
    REMOVE,
    MOVE,
    RENAME,
    VERB_COUNT
} verb;

typedef struct route {
    cairn_spot steps[DEEPEST];
    uint32_t depth;
} route;

typedef struct trial {
    cairn_random random;
    cairn_arena arena;
    cairn_outline* outline;
    uint32_t document;
    plain* model;
    verb does;
    route spot;
    route destination;
    const char* argument;
    cairn_text before;
    const char* lines[MOST_LINES]; // Of `before`, from 1, and then its end.
    uint32_t line_count;
    bool may_change[MOST_LINES];
    bool may_lose_comment[MOST_LINES];
} trial;

static uint32_t roll(trial* run, uint32_t bound)
{
    return cairn_random_below(&run->random, bound);
}

static const cairn_spot* end_of(const route* way)
{
    return way->depth > 0 ? &way->steps[way->depth - 1] : NULL;
}

static void step(route* way, const char* key, uint32_t index)
{
    way->steps[way->depth] = (cairn_spot){end_of(way), key, index};
    way->depth++;
}

// Goes to a value that is there, and never into `avoided`.
static const plain* wander(trial* run, route* way, const plain* avoided)
{
    const plain* at = run->model;
    way->depth = 0;
    while (at->first != NULL && way->depth < DEEPEST - 3 && roll(run, way->depth > 0 ? 5 : 30) > 0) {
        const uint32_t index = roll(run, plain_count(at));
        const plain* child = at->first;
        for (uint32_t i = 0; i < index; i++) {
            child = child->next;
        }
        if (child == avoided) {
            break;
        }
        step(way, child->key, index);
        at = child;
    }
    return at;
}

// Goes to where a value can be put.
static void find_room(trial* run, route* way, const plain* avoided)
{
    const plain* at = wander(run, way, avoided);
    if (at->form == CAIRN_NODE_SEQUENCE || (plain_is_null(at) && roll(run, 2) == 0)) {
        step(way, NULL, roll(run, plain_count(at) + 1));
    } else if (at->form == CAIRN_NODE_MAPPING || plain_is_null(at)) {
        step(way, keys[roll(run, CAIRN_COUNT_OF(keys))], 0);
        if (cairn_outline_find(run->outline, run->document, end_of(way)) == NULL && roll(run, 4) == 0) {
            step(way, "deeper", 0);
        }
    }
}

static bool choose(trial* run)
{
    run->does = (verb)roll(run, VERB_COUNT);
    run->argument = run->does == RENAME ? keys[roll(run, CAIRN_COUNT_OF(keys))]
                                        : values[roll(run, CAIRN_COUNT_OF(values))];
    if (run->does == INSERT) {
        find_room(run, &run->spot, NULL);
        run->does = run->spot.depth > 0 && end_of(&run->spot)->key == NULL ? INSERT : SET;
        return run->spot.depth > 0;
    }
    const plain* chosen = wander(run, &run->spot, NULL);
    const cairn_spot* spot = end_of(&run->spot);
    if (spot != NULL && run->does == MOVE) {
        find_room(run, &run->destination, chosen);
        return run->destination.depth > 0;
    }
    return spot != NULL &&
           (run->does != RENAME ||
            (spot->key != NULL && cairn_outline_find(run->outline, run->document,
                                                     CAIRN_KEY(spot->parent, run->argument)) == NULL));
}

static cairn_status apply(const trial* run, cairn_outline* outline, cairn_report* report)
{
    const cairn_spot* spot = end_of(&run->spot);
    switch (run->does) {
    case SET:
        return cairn_outline_set(outline, run->document, spot, run->argument, report);
    case INSERT:
        return cairn_outline_insert(outline, run->document, spot, run->argument, report);
    case REMOVE:
        return cairn_outline_remove(outline, run->document, spot, report);
    case MOVE:
        return cairn_outline_move(outline, run->document, spot, end_of(&run->destination), report);
    default:
        return cairn_outline_rename(outline, run->document, spot, run->argument, report);
    }
}

static cairn_outline* outline_of(const char* bytes, size_t size)
{
    cairn_outline* outline = cairn_outline_create((cairn_allocator){0}, "a.yaml", bytes, size);
    assert_non_null(outline);
    return outline;
}

static void apply_to_model(trial* run)
{
    const cairn_spot* spot = end_of(&run->spot);
    plain** link = plain_link(&run->arena, &run->model, spot);
    plain* old = *link;
    plain* room = plain_of(&run->arena, NULL);
    if (run->does == RENAME) {
        old->key = run->argument;
    } else if (run->does == REMOVE) {
        *link = old->next;
    } else if (run->does == MOVE) {
        const cairn_spot* to = end_of(&run->destination);
        plain* owner = *plain_link(&run->arena, &run->model, spot->parent);
        plain_place(plain_link(&run->arena, &run->model, to), old, to->key, room, to->key == NULL);
        plain_remove(owner, old);
    } else {
        cairn_outline* value = outline_of(run->argument, strlen(run->argument));
        plain_place(link, plain_of(&run->arena, cairn_outline_find(value, 0, NULL)), spot->key, room,
                    run->does == INSERT);
        cairn_outline_destroy(value);
    }
}

// Which lines an edit concerns, judged by indentation as a reader would.

static void split_lines(trial* run)
{
    const char* at = cairn_text_string(&run->before);
    for (run->line_count = 0; *at != '\0'; at += *at == '\n' ? 1 : 0) {
        assert_true(run->line_count + 2 < MOST_LINES);
        run->lines[++run->line_count] = at;
        at += strcspn(at, "\n");
    }
    run->lines[run->line_count + 1] = at;
    memset(run->may_change, 0, sizeof run->may_change);
    memset(run->may_lose_comment, 0, sizeof run->may_lose_comment);
}

static char first_character(const trial* run, uint32_t line)
{
    return run->lines[line][strspn(run->lines[line], " \t\r")];
}

static bool line_has(const trial* run, uint32_t line, const char* characters)
{
    return run->lines[line] + strcspn(run->lines[line], characters) < run->lines[line + 1];
}

static uint32_t last_line_of(const cairn_node* node)
{
    uint32_t last = node->place.line;
    for (uint32_t i = 0; node->form != CAIRN_NODE_SCALAR && i < node->count; i++) {
        const bool is_pair = node->form == CAIRN_NODE_MAPPING;
        const uint32_t line = last_line_of(is_pair ? node->pairs[i].value : node->items[i]);
        last = line > last ? line : last;
        last = is_pair && node->pairs[i].key->place.line > last ? node->pairs[i].key->place.line : last;
    }
    return last;
}

static const char* text_at(const trial* run, const cairn_node* node)
{
    const char* at = run->lines[node->place.line < run->line_count ? node->place.line : run->line_count];
    for (uint32_t column = 1; column < node->place.column && *at != '\0';
         column += (*at & 0xC0) != 0x80 ? 1 : 0) {
        at++;
    }
    return at;
}

static bool has_brackets(const trial* run, const cairn_node* node)
{
    const char* at = text_at(run, node);
    while (*at == '&' || *at == '!') {
        at += strcspn(at, " \n") + 1;
    }
    return *at == '[' || *at == '{';
}

// The blank line on either side, and for a move the comments above.
static void allow_margins(trial* run, uint32_t first, uint32_t last)
{
    for (uint32_t line = last + 1; line <= run->line_count && first_character(run, line) == '\n'; line++) {
        run->may_change[line] = true;
    }
    while (first > 1 && (first_character(run, first - 1) == '\n' ||
                         (run->does == MOVE && first_character(run, first - 1) == '#'))) {
        run->may_change[--first] = true;
    }
}

static void allow_entry(trial* run, const cairn_spot* spot, bool loses_comments)
{
    const cairn_node* node = cairn_outline_find(run->outline, run->document, spot);
    const cairn_node* owner =
        spot != NULL ? cairn_outline_find(run->outline, run->document, spot->parent) : NULL;
    const cairn_place start =
        spot != NULL && spot->key != NULL ? cairn_node_find(owner, spot->key)->key->place : node->place;
    const bool is_item = spot != NULL && spot->key == NULL;
    uint32_t first = start.line < run->line_count ? start.line : run->line_count;
    while (is_item && first > owner->place.line && !has_brackets(run, owner) &&
           first_character(run, first) != '-') {
        first--;
    }
    const size_t indent = is_item ? strspn(run->lines[first], " ") : start.column - 1;
    uint32_t last = last_line_of(node) > first ? last_line_of(node) : first;
    for (uint32_t line = last + 1; line <= run->line_count; line++) {
        const char mark = first_character(run, line);
        const size_t own = strspn(run->lines[line], " ");
        if (mark != '#' && mark != '\n') {
            if (own <= indent && strchr("]},:", mark) == NULL &&
                !(own == indent && mark == '-' && !is_item)) {
                break;
            }
            last = line;
        } else if (own > indent && !line_has(run, line, "~")) {
            last = line; // Block text may look like a comment.
        }
    }
    for (uint32_t line = first; line <= last && line <= run->line_count; line++) {
        run->may_change[line] = true;
        run->may_lose_comment[line] |= loses_comments;
    }
    allow_margins(run, first, last);
}

static void allow(trial* run, const cairn_spot* spot, bool touches, bool loses_comments)
{
    if (touches && cairn_outline_find(run->outline, run->document, spot) != NULL) {
        allow_entry(run, spot, loses_comments);
    }
    // What a `<<` brings is copied in before it is changed.
    for (const cairn_spot* outer = spot->parent; outer != NULL; outer = outer->parent) {
        const cairn_node* node = cairn_outline_find(run->outline, run->document, outer);
        if (node != NULL && node->count > 0 && has_brackets(run, node) &&
            line_has(run, node->place.line, "<")) {
            allow_entry(run, outer, false);
        }
    }
    // Commas come and go between brackets, and a collection may become empty or stop being so.
    const cairn_spot* holder = spot->parent;
    while (cairn_outline_find(run->outline, run->document, holder) == NULL && holder != NULL) {
        holder = holder->parent;
    }
    const cairn_node* owner = cairn_outline_find(run->outline, run->document, holder);
    if (owner->form == CAIRN_NODE_SCALAR || owner->count <= (touches ? 1 : 0) || has_brackets(run, owner)) {
        allow_entry(run, holder, false);
    } else if (owner->place.line <= run->line_count &&
               strspn(run->lines[owner->place.line], " ") + 1 < owner->place.column) {
        run->may_change[owner->place.line] = true; // Its first entry shares a line with a dash.
        for (uint32_t line = owner->place.line + 1; line <= run->line_count && run->does != SET; line++) {
            run->may_change[line] = true;
            // A list under a key need not be indented, so its dashes do not begin the next entry.
            const char* passed_over = owner->form == CAIRN_NODE_MAPPING ? "#\n-" : "#\n";
            if (strchr(passed_over, first_character(run, line)) == NULL &&
                strspn(run->lines[line], " ") < owner->place.column) {
                break;
            }
        }
    }
}

// Block text is put in quotation marks if it would take in a change below it, and a `<<` may be written out.
static void allow_rewritten_blocks(trial* run)
{
    for (uint32_t line = 1; line <= run->line_count; line++) {
        const char* bar = run->lines[line] + strcspn(run->lines[line], "|><\n");
        const size_t indent = strspn(run->lines[line], " ");
        for (uint32_t inner = line; (*bar == '|' || *bar == '>' || *bar == '<') && inner <= run->line_count &&
                                    (inner == line || first_character(run, inner) == '\n' ||
                                     strspn(run->lines[inner], " ") > indent);
             inner++) {
            run->may_change[inner] = true;
        }
    }
}

static void foresee(trial* run)
{
    split_lines(run);
    allow(run, end_of(&run->spot), run->does != INSERT, run->does == SET || run->does == REMOVE);
    if (run->does == MOVE) {
        const cairn_spot* to = end_of(&run->destination);
        allow(run, to, to->key != NULL, true);
    }
    allow_rewritten_blocks(run);
}

// Checking.

static void print_route(const route* way)
{
    for (uint32_t i = 0; i < way->depth; i++) {
        print_error(" %s/%u", way->steps[i].key != NULL ? way->steps[i].key : "", way->steps[i].index);
    }
    print_error(";\n");
}

static void require(const trial* run, bool holds, const char* what, uint32_t line)
{
    if (holds) {
        return;
    }
    (void)fprintf(stderr, "BEFORE\n%s\nAFTER\n%s\nEDIT %d with '%s' at", cairn_text_string(&run->before),
                  cairn_text_string(cairn_outline_bytes(run->outline)), run->does, run->argument);
    print_route(&run->spot);
    if (run->does == MOVE) {
        print_route(&run->destination);
    }
    fail_msg("%s (line %u)", what, line);
}

static const char* find_line(const char* text, const char* line, size_t length)
{
    while (*text != '\0' && strncmp(text, line, length) != 0) {
        text += strcspn(text, "\n");
        text += *text == '\n' ? 1 : 0;
    }
    return *text != '\0' ? text : NULL;
}

// Each comment that the tests add holds a number between tildes.
static void check_comment(const trial* run, uint32_t line, const char* after)
{
    const char* comment = strstr(run->lines[line], "# ~");
    if (comment != NULL && comment < run->lines[line + 1]) {
        char mark[16];
        (void)snprintf(mark, sizeof mark, "# ~%lu~", strtoul(comment + strlen("# ~"), NULL, 10));
        const char* kept = strstr(after, mark);

        // An alias has no place among the nodes, so its line is not known to be the one removed.
        const bool may_be_removed = run->does == REMOVE && line_has(run, line, "*");
        require(run, kept != NULL || run->may_lose_comment[line] || may_be_removed, "a comment is lost",
                line);
        require(run, kept == NULL || strstr(kept + 1, mark) == NULL, "a comment is doubled", line);
    }
}

static void check_lines(const trial* run, const char* after)
{
    const char* rest = after;
    for (uint32_t line = 1; line <= run->line_count; line++) {
        if (line_has(run, line, "~")) {
            check_comment(run, line, after);
        }
        if (run->may_change[line] || line_has(run, line, "&*<")) {
            continue;
        }
        const size_t length = (size_t)(run->lines[line + 1] - run->lines[line]);
        const size_t bare = strcspn(run->lines[line], "\r\n");
        const char* found = find_line(rest, run->lines[line], length);
        // The line that comes to be last in a file with no final line break loses its own.
        const bool is_last = run->before.bytes[run->before.length - 1] != '\n' && strlen(rest) >= bare &&
                             strncmp(rest + strlen(rest) - bare, run->lines[line], bare) == 0;
        require(run, found != NULL || is_last, "a line has changed", line);
        rest = found != NULL ? found + length : rest + strlen(rest);
    }
}

static cairn_text encoded(const cairn_text* text, const char* encoding)
{
    cairn_text marked = {0};
    cairn_text_format(&marked, "\xEF\xBB\xBF%s", cairn_text_string(text));
    cairn_text bytes = {0};
    char* in = marked.bytes;
    size_t in_left = marked.length;
    size_t out_left = 4 * marked.length;
    char* out = cairn_text_extend(&bytes, out_left);
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &in, &in_left, &out, &out_left), 0);
    iconv_close(converter);
    cairn_text_truncate(&bytes, bytes.length - out_left);
    cairn_text_free(&marked);
    return bytes;
}

static void check_in_another_encoding(trial* run)
{
    static const char* const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    const char* encoding = encodings[roll(run, CAIRN_COUNT_OF(encodings))];
    cairn_text before = encoded(&run->before, encoding);
    cairn_text after = encoded(cairn_outline_bytes(run->outline), encoding);
    cairn_outline* twin = outline_of(before.bytes, before.length);
    const bool is_done = apply(run, twin, NULL) == CAIRN_OK;
    const cairn_text* bytes = cairn_outline_bytes(twin);
    require(run,
            is_done && bytes->length == after.length && memcmp(bytes->bytes, after.bytes, after.length) == 0,
            encoding, 0);
    cairn_outline_destroy(twin);
    cairn_text_free(&before);
    cairn_text_free(&after);
}

// The plain tree shares nothing, so it cannot follow such an edit to the aliases.
static bool may_reach_aliases(const trial* run)
{
    for (uint32_t i = 0; i < run->spot.depth && run->does != MOVE && run->does != RENAME; i++) {
        const cairn_node* node = cairn_outline_find(run->outline, run->document, &run->spot.steps[i]);
        if (node != NULL && *text_at(run, node) == '&') {
            return true;
        }
    }
    return false;
}

static void edit_once(trial* run)
{
    const uint32_t document_count = cairn_outline_document_count(run->outline);
    plain* models[2];
    for (uint32_t i = 0; i < document_count && i < CAIRN_COUNT_OF(models); i++) {
        models[i] = plain_of(&run->arena, cairn_outline_find(run->outline, i, NULL));
    }
    run->document = document_count > 1 && roll(run, 8) == 0 ? 1 : 0;
    run->model = models[run->document];
    if (!choose(run)) {
        return;
    }
    cairn_text_truncate(&run->before, 0);
    cairn_text_add(&run->before, cairn_text_string(cairn_outline_bytes(run->outline)));
    foresee(run);
    const bool is_shared = may_reach_aliases(run);
    apply_to_model(run);
    cairn_report report = {0};
    const cairn_status status = apply(run, run->outline, &report);
    require(run, status == CAIRN_OK, report.count > 0 ? report.messages[0].text : "refused", 0);
    if (is_shared && run->does != REMOVE) {
        const cairn_spot* spot = end_of(&run->spot);
        require(run,
                plain_agrees(*plain_link(&run->arena, &run->model, spot),
                             cairn_outline_find(run->outline, run->document, spot)),
                "the edited value is wrong", 0);
    }
    for (uint32_t i = 0; i < document_count && i < CAIRN_COUNT_OF(models) && !is_shared; i++) {
        require(run, plain_agrees(models[i], cairn_outline_find(run->outline, i, NULL)), "the tree is wrong",
                0);
    }
    check_lines(run, cairn_text_string(cairn_outline_bytes(run->outline)));
    if (roll(run, 8) == 0) {
        check_in_another_encoding(run);
    }
}

static void edit_at_random(const char* original, uint64_t seed)
{
    trial* run = calloc(1, sizeof *run);
    assert_non_null(run);
    run->random.state = seed;
    cairn_text text = {0};
    cairn_text_add(&text, original);
    if (original != awkward && roll(run, 3) == 0) {
        save_as_a_tool_would(&run->random, &text);
    }
    if (roll(run, 4) > 0) {
        save_as_a_person_would(&run->random, &text, original != awkward);
    }
    run->outline = outline_of(text.bytes, text.length);
    assert_true(cairn_outline_document_count(run->outline) > 0);
    assert_string_equal(cairn_outline_bytes(run->outline)->bytes, text.bytes);
    for (uint32_t i = 0; i < EDITS_PER_FILE; i++) {
        edit_once(run);
    }
    cairn_outline_destroy(run->outline);
    cairn_text_free(&text);
    cairn_text_free(&run->before);
    cairn_arena_free(&run->arena);
    free(run);
}

static void real_files_change_only_where_they_are_edited(void** rounds)
{
    cairn_arena arena = {0};
    cairn_file_listing listing = {0};
    assert_true(cairn_list_folder(&arena, CAIRN_SOURCE_DIR "/tests/content/samples", &listing));
    uint32_t tried = 0;
    for (uint32_t i = 0; i < listing.files.count; i++) {
        cairn_text text = {0};
        if (strstr(listing.files.items[i].path, ".yaml") != NULL) {
            assert_int_equal(cairn_file_read(listing.files.items[i].path, CAIRN_MEBIBYTE, &text, NULL),
                             CAIRN_OK);
            for (uint64_t round = 0; round < SAMPLE_RUNS * *(const uint64_t*)*rounds; round++) {
                edit_at_random(text.bytes, cairn_mix(round, text.length));
            }
            tried++;
        }
        cairn_text_free(&text);
    }
    assert_true(tried > 0);
    CAIRN_ARRAY_FREE(arena.allocator, &listing.files);
    cairn_arena_free(&arena);
}

static void a_file_with_every_kind_of_yaml_takes_any_edit(void** rounds)
{
    for (uint64_t seed = 0; seed < AWKWARD_RUNS * *(const uint64_t*)*rounds; seed++) {
        edit_at_random(awkward, seed);
    }
}

int main(int count, char** arguments)
{
    uint64_t rounds = count > 1 ? strtoull(arguments[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(real_files_change_only_where_they_are_edited, &rounds),
        cmocka_unit_test_prestate(a_file_with_every_kind_of_yaml_takes_any_edit, &rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
