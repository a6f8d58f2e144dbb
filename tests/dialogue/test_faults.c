// Bad scripts, limits, and memory that runs out.
#include "base/arena.h"
#include "base/file.h"
#include "stage.h"
#include "support/counting_allocator.h"

static cairn_status expect_told(const char* script, const char* part)
{
    stage on = {0};
    (void)(stage_load(&on, script) && stage_start(&on));
    assert_contains(stage_play(&on, ""), part);
    assert_int_equal(on.report.error_count, on.status == CAIRN_OK ? 0 : 1);
    assert_true(on.status == CAIRN_OK || on.state.phase == CAIRN_DIALOGUE_IDLE);
    const cairn_status status = on.status;
    stage_free(&on);
    return status;
}

static void expect_refusal(const char* script, const char* part)
{
    assert_int_equal(expect_told(script, part), CAIRN_BAD_INPUT);
}

TEST(a_fault_in_a_script_names_its_place_and_cause)
{
    expect_refusal(START("<<jump Strat>>"), "1.yarn:3:8 there is no node 'Strat'; did you mean 'Start'?");
    expect_refusal(START("<<set $a to 1>>\n<<if $a>>\n<<endif>>"),
                   "4:6 'if' needs a bool here, not a number");
    expect_refusal(START("<<jump {1}>>"), "'jump' needs a string here");
    expect_refusal(START("{flor(1)}"), "3:2 there is no function 'flor'; did you mean 'floor'?");
    expect_refusal(START("{dice()}"), "3:2 'dice' takes 1 argument, not 0");
    expect_refusal(START("{$what}"), "the type of $what cannot be told");
    expect_refusal(START("{.5}"), "write 0 before the point");
    expect_refusal(START("{“a”}"), "straight double quotes");
    expect_refusal(START("<<if 1 = 1>>\n<<endif>>"), "to compare, write '=='");
    expect_refusal(START("<<if true>>\nHm."), "3:1 this <<if>> has no <<endif>>");
    expect_refusal(START("caf\xE9"), "Windows-1252");
    expect_refusal(START("<<declare $a = $a + 1>>"), "depends on itself");
    expect_refusal(START("<<declare $a = 1 + 1>>\n<<set $a = 1>>"), "cannot be set");
    expect_refusal(START("[b]Bold"), "opened and never closed");
    expect_refusal(START("[plural value=1 one=pie]s[/plural]"), "must end in /]");
    expect_refusal(START("A #line:a\nB #shadow:a"), "a shadow must have the same text as #line:a");
    expect_refusal(START("A #shadow:a"), "there is no line tagged #line:a");
    expect_refusal("title: Start\n---\nCut sh", "this node has no '==='");
    expect_refusal(START("A") "\f" START("B"), "2.yarn:1:8 the node 'Start' is already defined at 1.yarn:1");
    expect_refusal(START("<<declare $a = 1>>") "\f" NODE("B", "<<set $a = true>>"),
                   "2.yarn:3:1 '$a' needs a number");
}

TEST(a_fault_in_play_leaves_the_conversation)
{
    expect_refusal(START("{1 / 0}"), "3:4 this divides by zero");
    expect_refusal(START("{number(\"many\")}"), "\"many\" is not a number");
    expect_refusal(START("{dice(0)}"), "cannot draw a number from 1 to 0");
    expect_refusal(START("<<jump {\"No\" + \"where\"}>>"), "there is no node 'Nowhere'");
    assert_int_equal(expect_told(START("<<jump Start>>"), "endless loop"), CAIRN_OVER_LIMIT);
    assert_int_equal(expect_told(NODE("Start\nwhen: has_any_content(\"Start\")", "Hm."), "depends on itself"),
                     CAIRN_OVER_LIMIT);
}

TEST(what_is_not_supported_is_refused_by_name)
{
    expect_refusal(START("<<local $a = 1>>"), "<<local>> is reserved");
    expect_refusal(START("<<set $a = null>>"), "'null' belongs to Yarn 1");
    expect_refusal(START("[[Go|Start]]"), "[[links]] belong to Yarn 1");
    expect_refusal(START("-> Or [[Start]]"), "[[links]] belong to Yarn 1");
    expect_refusal(START("<<stop>>\n{format(\"{0:P}\", 1)}"),
                   "4:9 this pattern of 'format' is not supported: \"{0:P}\"");
    expect_refusal(START("{format(\"{0,\" + \"5}\", 1)}"),
                   "this pattern of 'format' is not supported: \"{0,5}\"");
    expect_refusal(START("{format(\"{0\", 1)}"), "'format' is not supported");
}

TEST(a_name_that_is_probably_misspelt_gets_a_warning)
{
    static const char* const cases[][2] = {
        {START("<<set $has_key = true>>\nOpen <<if $haskey>>"),
         "4:11 no script declares or sets $haskey; did you mean '$has_key'?"},
        {START("{visited(\"Strat\")}"), "there is no node 'Strat'"}};
    for (size_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        stage on = {0};
        assert_true(stage_load(&on, cases[i][0]));
        assert_int_equal(on.report.warning_count, 1);
        assert_contains(stage_message(&on), cases[i][1]);
        stage_free(&on);
    }
}

static void repeat(cairn_text* text, const char* part, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        cairn_text_add(text, part);
    }
}

typedef struct nest {
    const char* before;
    const char* opener;
    const char* core;
    const char* closer;
    const char* after;
} nest;

static void expect_limit(nest shape, uint32_t limit, const char* cause)
{
    for (uint32_t depth = limit; depth <= limit + 1; depth++) {
        cairn_text script = {0};
        cairn_text_format(&script, "title: Start\n---\n%s", shape.before);
        repeat(&script, shape.opener, depth);
        cairn_text_add(&script, shape.core);
        repeat(&script, shape.closer, depth);
        cairn_text_format(&script, "%s\nFine\n===\n", shape.after);
        const cairn_status status = expect_told(script.bytes, depth == limit ? "Fine" : cause);
        assert_int_equal(status == CAIRN_OK, depth == limit);
        cairn_text_free(&script);
    }
}

TEST(each_limit_allows_its_number_and_refuses_one_more)
{
    const uint32_t limit = CAIRN_DIALOGUE_MAX_NESTING;
    expect_limit((nest){"{", "(", "1", ")", "}"}, limit, "expressions are nested more than 64");
    expect_limit((nest){"{", "int(", "1", ")", "}"}, limit, "expressions are nested more than 64");
    expect_limit((nest){"", "<<if true>>\n", "In\n", "<<endif>>\n", ""}, limit,
                 "blocks and options are nested more than 64");
    expect_limit((nest){"", "[b]", "In", "[/b]", ""}, limit, "markers are nested more than 64");
    expect_limit((nest){"<<set $n += 1>>\n<<if $n <= 0", "+1", ">>\n<<detour Start>>\n<<endif>>", "", ""},
                 limit, "detours are nested more than 64");
    expect_limit((nest){"<<set $s = \"\" + \"", "x", "\">>", "", ""}, CAIRN_DIALOGUE_MAX_STRING,
                 "longer than 65536 bytes");
    expect_limit((nest){"<<set $s = format(\"", "{0}", "\", \"xxxx\")>>", "", ""},
                 CAIRN_DIALOGUE_MAX_STRING / 4, "longer than 65536 bytes");
    for (uint32_t depth = limit; depth <= limit + 1; depth++) {
        cairn_text script = {0};
        cairn_text_format(&script, "title: Start\n---\n{$v%u}\n<<declare $v0 = 0>>\n", depth);
        for (uint32_t i = 0; i < depth; i++) {
            cairn_text_format(&script, "<<declare $v%u = $v%u + 1>>\n", i + 1, i);
        }
        cairn_text_add(&script, "===");
        const cairn_status status =
            expect_told(script.bytes, depth == limit ? "64" : "smart variables are nested");
        assert_int_equal(status, depth == limit ? CAIRN_OK : CAIRN_OVER_LIMIT);
        cairn_text_free(&script);
    }
}

TEST(a_file_may_be_as_large_as_the_limit_and_no_larger)
{
    cairn_text script = {0};
    cairn_text_add(&script, START("Fine") "//");
    const size_t rest = CAIRN_TEXT_FILE_LIMIT - script.length;
    memset(cairn_text_extend(&script, rest), 'x', rest);
    assert_int_equal(expect_told(script.bytes, "Fine"), CAIRN_OK);
    cairn_text_add(&script, "x");
    assert_int_equal(expect_told(script.bytes, "limit of 16 MiB"), CAIRN_OVER_LIMIT);
    cairn_text_free(&script);
}

TEST(compiling_into_an_arena_leaves_little_behind_for_each_line)
{
    enum {
        LINES = 4000,
        MOST_BYTES_EACH = 1500
    };
    allocation_counts counts = {0};
    cairn_arena arena = {.allocator = counting_allocator(&counts)};
    stage on = {.host = {.allocator = cairn_arena_allocator(&arena)}};
    cairn_text script = {0};
    cairn_text_add(&script, "title: Start\n---\n");
    repeat(&script, "[b]{1}[/b]\n", LINES);
    cairn_text_add(&script, "===");
    assert_true(stage_load(&on, script.bytes));
    assert_in_range(counts.peak_bytes, 1, LINES * MOST_BYTES_EACH);
    stage_free(&on);
    cairn_text_free(&script);
    cairn_arena_free(&arena);
}

TEST(any_allocation_may_fail)
{
    static const char script[] =
        NODE("Start\ntags: x", "<<enum E>>\n<<case A>>\n<<case B>>\n<<endenum>>\n<<declare $e = E.B>>\n"
                               "<<declare $b = $e == .B>>\n<<set $n += 22>>\n<<once if $b>>\n<<detour "
                               "G>>\n<<endonce>>\n"
                               "Yes #line:y\n-> Yes #shadow:y\n  <<pay \"{format(\"{0:F1}\", $n)}\" "
                               "{dummy_string()}>>") "\f" NODE("G\nwhen: always", "No")
            NODE("G\nsubtitle: S\nwhen: once if $b",
                 "=> Mae: [b]{\"a\" + \"b\"}[/b] [p/] [ordinal value={$n} two=\"%nd\"/] #x");
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        stage on = {.host = {.allocator = counting_allocator(&counts)}};
        on.host.names = cairn_names_create(&(cairn_names_def){.allocator = on.host.allocator});
        (void)(on.host.names != NULL && stage_load(&on, script) && stage_start(&on));
        if (on.host.names != NULL) {
            const char* told = stage_play(&on, "1");
            assert_int_equal(on.status, has_run_out(&counts) ? CAIRN_OUT_OF_MEMORY : CAIRN_OK);
            assert_int_equal(on.report.count, 0);
            assert_true(on.status != CAIRN_OK ||
                        strcmp(told, "Mae: ab 22nd|Yes|(Yes)|<pay \"22.0\" string>") == 0);
        }
        stage_free(&on);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_in_a_script_names_its_place_and_cause),
        cmocka_unit_test(a_fault_in_play_leaves_the_conversation),
        cmocka_unit_test(what_is_not_supported_is_refused_by_name),
        cmocka_unit_test(a_name_that_is_probably_misspelt_gets_a_warning),
        cmocka_unit_test(each_limit_allows_its_number_and_refuses_one_more),
        cmocka_unit_test(a_file_may_be_as_large_as_the_limit_and_no_larger),
        cmocka_unit_test(compiling_into_an_arena_leaves_little_behind_for_each_line),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
