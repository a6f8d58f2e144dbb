// What the compiler cannot know to be wrong: commands, the ids in arguments, tags and translations.
#include "base/suggest.h"
#include "systems/conversation/talk.h"

#include <cairn/systems/words.h>

#include <string.h>

static const char line_prefix[] = "line:";

static bool check_command(const cairn_content* content, const cairn_dialogue_command* command,
                          cairn_report* report)
{
    const char** items = cairn_allocate(content->allocator, (command->word_count + 1) * sizeof *items);
    if (items == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < command->word_count; i++) {
        const bool is_worked_out = command->value_count > 0 && strchr(command->words[i], '{') != NULL;
        items[i] = is_worked_out ? NULL : command->words[i];
    }
    if (items[0] != NULL) {
        const cairn_yarn_words words = {content->registry, items + 1, command->word_count - 1, command->place,
                                        report};
        const cairn_yarn_def* def = cairn_find_command(&words, items[0]);
        cairn_dialogue_value arguments[CAIRN_DIALOGUE_MAX_PARAMETERS];
        if (def != NULL) {
            cairn_read_arguments(def, &words, arguments);
        }
    }
    cairn_free(content->allocator, (void*)items, (command->word_count + 1) * sizeof *items);
    return true;
}

static void check_use(const cairn_registry* registry, const cairn_dialogue_use* use, cairn_report* report)
{
    const cairn_yarn_words words = {registry, use->strings, use->function->parameter_count, use->place,
                                    report};
    cairn_dialogue_value arguments[CAIRN_DIALOGUE_MAX_PARAMETERS];
    cairn_read_arguments(use->function->data, &words, arguments);
}

static bool check_line(const cairn_content* content, const cairn_dialogue_line* line, cairn_report* report)
{
    cairn_text filled = {.allocator = content->allocator};
    for (uint32_t i = 0; i < line->tag_count; i++) {
        if (!cairn_fill_tag(content->registry, &(cairn_dialogue_state){0}, line->tags[i], &filled) &&
            !filled.failed) {
            cairn_report_error(report, line->place,
                               "the braces in #%.100s must hold the name of a plain variable, without its $",
                               line->tags[i]);
        }
    }
    const bool has_memory = !filled.failed;
    cairn_text_free(&filled);
    const cairn_definition* other = cairn_content_find(content, "translations", line->id);
    other = other != NULL ? other : cairn_content_find(content, "texts", line->id);
    const char* words = cairn_words_find(content->registry, cairn_name_of(line->id));
    return has_memory && (other == NULL || words == NULL ||
                          cairn_dialogue_check_translation(content->allocator, line, words, other->place,
                                                           report) != CAIRN_OUT_OF_MEMORY);
}

// A line without a `#line:` tag gets a new id when it is reworded.
static void warn_of_stale_translations(const cairn_content* content, const cairn_table* ids,
                                       cairn_report* report)
{
    const cairn_definition* each = NULL;
    for (uint32_t i = 0; (each = cairn_content_definition_at(content, "translations", i)) != NULL; i++) {
        if (strncmp(each->id, line_prefix, sizeof line_prefix - 1) == 0 &&
            cairn_table_get(ids, cairn_name_of(each->id).hash) == CAIRN_ABSENT) {
            cairn_report_add(report, CAIRN_WARNING, each->place,
                             "no line of dialogue has this id; `cairn lines` lists those that there are");
        }
    }
}

cairn_status cairn_check_playbook(const cairn_content* content, const cairn_dialogue* program,
                                  cairn_report* report)
{
    bool has_memory = true;
    for (uint32_t i = 0; has_memory && cairn_dialogue_command_at(program, i) != NULL; i++) {
        has_memory = check_command(content, cairn_dialogue_command_at(program, i), report);
    }
    for (uint32_t i = 0; cairn_dialogue_use_at(program, i) != NULL; i++) {
        check_use(content->registry, cairn_dialogue_use_at(program, i), report);
    }
    cairn_table ids = {0};
    const cairn_dialogue_line* line = NULL;
    for (uint32_t i = 0; has_memory && (line = cairn_dialogue_line_at(program, i)) != NULL; i++) {
        has_memory = check_line(content, line, report) &&
                     cairn_table_set(content->allocator, &ids, cairn_name_of(line->id).hash, i);
    }
    if (has_memory) {
        warn_of_stale_translations(content, &ids, report);
    }
    cairn_table_free(content->allocator, &ids);
    return has_memory ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

void cairn_check_node(const cairn_check* check, const cairn_name* title)
{
    const cairn_playbook* playbook = cairn_playbook_of(check->registry);
    const cairn_dialogue* program = playbook->program;
    cairn_suggestion suggestion = {.typed = cairn_registry_spell(check->registry, *title)};
    if (playbook->is_faulty || cairn_name_is_empty(*title) ||
        (program != NULL && cairn_dialogue_has_node(program, suggestion.typed))) {
        return;
    }
    for (uint32_t i = 0; program != NULL && cairn_dialogue_node_at(program, i) != NULL; i++) {
        cairn_suggestion_offer(&suggestion, cairn_dialogue_node_at(program, i));
    }
    cairn_check_error(check, title, "no .yarn file has a node titled '%.100s'%s", suggestion.typed,
                      cairn_suggestion_hint(&suggestion).text);
}
