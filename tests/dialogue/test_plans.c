// Yarn Spinner's own test plans, where they are at hand.
#include "base/file.h"
#include "stage.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

// What follows a # is a comment, as it is to Yarn Spinner: one plan names a tag that its script lacks.
static void follow_showing(stage* on, char kind, char* text, uint32_t* option)
{
    char* after = strchr(text, '`');
    *after++ = '\0';
    stage_next(on);
    if (kind == 'o') {
        assert_true(*option < on->view.option_count);
        assert_int_equal(on->view.options[*option].is_enabled, strstr(after, "[disabled]") == NULL);
        assert_string_equal(on->view.options[(*option)++].full_text, text);
    } else if (kind == 'l') {
        assert_int_equal(on->view.phase, CAIRN_DIALOGUE_LINE);
        assert_string_equal(on->view.line.full_text, text);
    } else {
        assert_string_equal(on->view.command.text, text);
    }
}

static void follow(stage* on, char* step, uint32_t* option)
{
    char word[2][64];
    if (*step == '#' || *step == '\0' || strncmp(step, "//", 2) == 0) {
        return;
    }
    if (strchr(step, '`') != NULL) {
        follow_showing(on, *step, strchr(step, '`') + 1, option);
    } else if (sscanf(step, "select: %63s", word[0]) == 1) {
        assert_int_equal(*option, on->view.option_count);
        assert_true(cairn_dialogue_choose(&on->state, &on->host, (uint32_t)strtoul(word[0], NULL, 10) - 1));
        *option = 0;
    } else if (sscanf(step, "set: %63s = %63s", word[0], word[1]) == 2) {
        const cairn_dialogue_value value = {*word[1] > '9' ? CAIRN_DIALOGUE_BOOL : CAIRN_DIALOGUE_NUMBER,
                                            *word[1] == 't', strtof(word[1], NULL), NULL};
        assert_int_equal(cairn_dialogue_set(on->program, &on->state, &on->host, word[0], value), CAIRN_OK);
    } else if (sscanf(step, "saliency: %63s", word[0]) == 1) {
        on->host.saliency = *word[0] == 'f' ? CAIRN_DIALOGUE_FIRST : CAIRN_DIALOGUE_BEST_LEAST_SEEN;
    } else if (strncmp(step, "stop", 4) == 0) {
        stage_next(on);
        assert_true(on->status == CAIRN_OK && on->state.phase == CAIRN_DIALOGUE_IDLE);
    } else {
        assert_string_equal(step, "---");
        assert_true(stage_start(on));
    }
}

static void read_part(const char* folder, const char* name, const char* ending, cairn_text* contents)
{
    char path[2048];
    (void)snprintf(path, sizeof path, "%s/%.*s%s", folder, (int)(strrchr(name, '.') - name), name, ending);
    assert_int_equal(cairn_file_read(path, CAIRN_TEXT_FILE_LIMIT, contents, NULL), CAIRN_OK);
}

static void follow_plan(const char* folder, const char* name)
{
    cairn_text plan = {0};
    cairn_text script = {0};
    stage on = {0};
    uint32_t option = 0;
    read_part(folder, name, ".testplan", &plan);
    read_part(folder, name, ".yarn", &script);
    assert_true(stage_load(&on, script.bytes) && stage_start(&on));
    for (char* step = strtok(plan.bytes, "\r\n"); step != NULL; step = strtok(NULL, "\r\n")) {
        follow(&on, step + strspn(step, " \t"), &option);
    }
    stage_free(&on);
    cairn_text_free(&plan);
    cairn_text_free(&script);
}

TEST(yarn_spinners_own_plans_pass)
{
    const char* data = getenv("CAIRN_OUTSIDE_DATA");
    if (data == NULL) {
        skip();
    }
    char path[1024];
    (void)snprintf(path, sizeof path, "%s/dialogue", data);
    DIR* folder = opendir(path);
    uint32_t count = 0;
    for (const struct dirent* entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        const char* ending = strrchr(entry->d_name, '.');
        if (ending != NULL && strcmp(ending, ".testplan") == 0) {
            follow_plan(path, entry->d_name);
            count++;
        }
    }
    assert_true(folder != NULL && closedir(folder) == 0 && count > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(yarn_spinners_own_plans_pass)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
