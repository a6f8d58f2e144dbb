// Scripts of our own, and Yarn Spinner's test plans where they are at hand.
#include "base/file.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/dialogue.h>

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#define NODE(body) "title: Start\n---\n" body "\n===\n"

typedef struct stage {
    cairn_dialogue* program;
    cairn_dialogue_state state;
    cairn_dialogue_host host;
    cairn_dialogue_view view;
    cairn_report report;
    cairn_status status;
} stage;

static cairn_dialogue_value add_three(const cairn_dialogue_call* call)
{
    return (cairn_dialogue_value){.number = call->arguments[0].number + call->arguments[1].number +
                                            call->arguments[2].number};
}

static cairn_dialogue_value insist(const cairn_dialogue_call* call)
{
    assert_true(call->arguments[0].truth);
    return call->arguments[0];
}

static bool load(stage* s, const char* script)
{
    static const cairn_dialogue_function functions[] = {
        {"add_three_operands",
         CAIRN_DIALOGUE_NUMBER,
         3,
         {CAIRN_DIALOGUE_NUMBER, CAIRN_DIALOGUE_NUMBER, CAIRN_DIALOGUE_NUMBER},
         add_three,
         NULL},
        {"assert", CAIRN_DIALOGUE_BOOL, 1, {CAIRN_DIALOGUE_BOOL}, insist, NULL}};
    const cairn_dialogue_source source = {"a.yarn", script, strlen(script)};
    s->host.names = s->host.names != NULL ? s->host.names : cairn_names_create((cairn_allocator){0});
    cairn_dialogue_destroy(s->program);
    s->status = cairn_dialogue_compile(&(cairn_dialogue_def){s->host.allocator, &source, 1, functions, 2},
                                       &s->program, &s->report);
    return s->status == CAIRN_OK;
}

static bool start(stage* s)
{
    s->status = cairn_dialogue_start(s->program, &s->state, &s->host, "Start", &s->report);
    return s->status == CAIRN_OK;
}

static const char* next(stage* s)
{
    s->status = cairn_dialogue_advance(s->program, &s->state, &s->host, &s->report);
    s->status =
        s->status == CAIRN_OK ? cairn_dialogue_look(s->program, &s->state, &s->host, &s->view) : s->status;
    return s->status == CAIRN_OK ? s->view.line.full_text : "";
}

static void finish(stage* s)
{
    cairn_dialogue_view_free(&s->view);
    cairn_value_free(s->host.allocator, CAIRN_TYPE(cairn_dialogue_state), &s->state);
    cairn_dialogue_destroy(s->program);
    cairn_names_destroy(s->host.names);
    cairn_report_clear(&s->report);
}

static void follow(stage* s, char* step, uint32_t* option)
{
    char* text = strchr(step, '`');
    char word[2][64];
    if (text != NULL) {
        const bool is_enabled = strstr(step, "[disabled]") == NULL;
        text[1 + strcspn(text + 1, "`")] = '\0';
        next(s);
        if (*step == 'o') {
            assert_true(*option < s->view.option_count);
            assert_int_equal(s->view.options[*option].is_enabled, is_enabled);
            assert_string_equal(s->view.options[(*option)++].full_text, text + 1);
        } else {
            assert_int_equal(s->view.phase, *step == 'l' ? CAIRN_DIALOGUE_LINE : CAIRN_DIALOGUE_COMMAND);
            assert_string_equal(*step == 'l' ? s->view.line.full_text : s->view.command.text, text + 1);
        }
    } else if (sscanf(step, "select: %63s", word[0]) == 1) {
        assert_int_equal(*option, s->view.option_count);
        assert_true(cairn_dialogue_choose(&s->state, &s->host, (uint32_t)strtoul(word[0], NULL, 10) - 1));
        *option = 0;
    } else if (sscanf(step, "set: %63s = %63s", word[0], word[1]) == 2) {
        const cairn_dialogue_value value = {*word[1] > '9' ? CAIRN_DIALOGUE_BOOL : CAIRN_DIALOGUE_NUMBER,
                                            *word[1] == 't', strtof(word[1], NULL), NULL};
        assert_int_equal(cairn_dialogue_set(s->program, &s->state, &s->host, word[0], value), CAIRN_OK);
    } else if (sscanf(step, "saliency: %63s", word[0]) == 1) {
        s->host.saliency = *word[0] == 'f' ? CAIRN_DIALOGUE_FIRST : CAIRN_DIALOGUE_BEST_LEAST_SEEN;
    } else if (strncmp(step, "stop", 4) == 0) {
        next(s);
        assert_true(s->status == CAIRN_OK && s->state.phase == CAIRN_DIALOGUE_IDLE && start(s));
    }
}

TEST(yarn_spinners_own_plans_pass)
{
    const char* data = getenv("CAIRN_OUTSIDE_DATA");
    char path[1024];
    glob_t plans = {0};
    snprintf(path, sizeof path, "%s/dialogue/*.testplan", data != NULL ? data : "");
    if (data == NULL || glob(path, 0, NULL, &plans) != 0) {
        skip();
    }
    for (size_t i = 0; i < plans.gl_pathc; i++) {
        cairn_text plan = {0};
        cairn_text script = {0};
        stage s = {0};
        uint32_t option = 0;
        snprintf(path, sizeof path, "%.*syarn", (int)(strlen(plans.gl_pathv[i]) - strlen("testplan")),
                 plans.gl_pathv[i]);
        assert_int_equal(cairn_file_read(plans.gl_pathv[i], CAIRN_TEXT_FILE_LIMIT, &plan, NULL), CAIRN_OK);
        assert_int_equal(cairn_file_read(path, CAIRN_TEXT_FILE_LIMIT, &script, NULL), CAIRN_OK);
        assert_true(load(&s, script.bytes) && start(&s));
        for (char* step = strtok(plan.bytes, "\r\n"); step != NULL; step = strtok(NULL, "\r\n")) {
            follow(&s, step, &option);
        }
        finish(&s);
        cairn_text_free(&plan);
        cairn_text_free(&script);
    }
    globfree(&plans);
}

TEST(faults_name_their_place_and_cause)
{
    static const char* const cases[][2] = {
        {NODE("<<jump Strat>>"), "3:8 there is no node 'Strat'; did you mean 'Start'?"},
        {NODE("<<set $a to 1>>\n<<if $a>>\n<<endif>>"), "4:6 'if' needs a bool here, not a number"},
        {NODE("{flor(1)}"), "3:2 there is no function 'flor'; did you mean 'floor'?"},
        {NODE("{dice()}"), "3:2 'dice' takes 1 argument, not 0"},
        {NODE("caf\xE9"), "Windows-1252"},
        {NODE("<<declare $a = $a + 1>>"), "depends on itself"},
        {NODE("<<jump Start>>"), "endless loop"},
        {NODE("<<detour Start>>"), "more than 64 deep"},
        {NODE("{1 / 0}"), "3:4 this divides by zero"}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        stage s = {0};
        char told[256];
        if (load(&s, cases[i][0]) && start(&s)) {
            next(&s);
        }
        assert_int_equal(s.report.error_count, 1);
        const cairn_message message = s.report.messages[0];
        snprintf(told, sizeof told, "%u:%u %s", message.place.line, message.place.column, message.text);
        assert_contains(told, cases[i][1]);
        finish(&s);
    }
}

TEST(a_state_outlives_edits_or_is_left_with_a_warning)
{
    stage s = {0};
    assert_true(load(&s, NODE("<<once>>\nHello\n<<endonce>>\n-> A\n  Apple\n-> B\n  Pear")) && start(&s));
    assert_string_equal(next(&s), "Hello");
    next(&s);
    assert_true(load(&s, NODE("<<once>>\nNew\n<<endonce>>\n<<once>>\nOh\nHello\n<<endonce>>\n-> C\n-> A\n  "
                              "Apple\n-> B\n  Pear")));
    assert_true(cairn_dialogue_mend(s.program, &s.state, &s.host, &s.report));
    assert_true(cairn_dialogue_choose(&s.state, &s.host, 1));
    assert_string_equal(next(&s), "Pear");
    assert_true(start(&s));
    assert_string_equal(next(&s), "New");
    next(&s);
    assert_int_equal(s.view.option_count, 3);
    assert_true(load(&s, NODE("Other")));
    assert_false(cairn_dialogue_mend(s.program, &s.state, &s.host, &s.report));
    assert_int_equal(s.report.warning_count, 1);
    finish(&s);
}

TEST(enums_groups_and_markup_work_and_any_allocation_may_fail)
{
    static const char script[] = "\xEF\xBB\xBF" NODE(
        "<<enum E>>\r\n<<case A>>\n<<case B>>\n<<endenum>>\n<<declare $e = E.B>>\n<<declare $b = $e == "
        ".B>>\n<<set $n += 22>>\n"
        "<<if $b>>\n<<detour G>>\n<<endif>>") "title: G\nwhen: always\n---\nNo\n===\ntitle: G\nwhen: once if "
                                              "$b\n---\n"
                                              "=> Mae: [b]{\"a\" + \"b\"}[/b] [p/] [ordinal value={$n} "
                                              "two=\"%nd\"/] [plural value=1 one=pie/] #x\n===";
    allocation_counts counts = {0};
    for (uint64_t fail_at = 1; counts.calls >= counts.fail_at; fail_at++) {
        counts = (allocation_counts){.fail_at = fail_at};
        stage s = {.host = {.allocator = counting_allocator(&counts)}};
        const char* line = load(&s, script) && start(&s) ? next(&s) : "";
        assert_int_equal(s.status, counts.calls < fail_at ? CAIRN_OK : CAIRN_OUT_OF_MEMORY);
        assert_string_equal(line, s.status == CAIRN_OK ? "Mae: ab 22nd pie" : "");
        finish(&s);
        assert_int_equal(counts.bytes, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(yarn_spinners_own_plans_pass),
        cmocka_unit_test(faults_name_their_place_and_cause),
        cmocka_unit_test(a_state_outlives_edits_or_is_left_with_a_warning),
        cmocka_unit_test(enums_groups_and_markup_work_and_any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
