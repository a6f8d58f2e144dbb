#define SAMPLE_TABLES 1
#include "sample.h"

#include "base/value.h"
#include "content/tools.h"

#include <stdio.h>

static const cairn_system_def systems[] = {
    {.name = "acrobatic", .order = 30},
    {.name = "health", .order = 10, .settings = CAIRN_TYPE(sample_health)},
    {.name = "dodge", .order = 20, .settings = CAIRN_TYPE(sample_dodge)},
    {.name = "bag", .order = 40, .settings = CAIRN_TYPE(sample_bag)},
    {.name = "part", .order = 50, .settings = CAIRN_TYPE(sample_part)},
};

sample sample_create(cairn_allocator allocator, cairn_check_callback* check_thing)
{
    const cairn_kind_def kinds[] = {
        {.key = "moves", .noun = "move", .type = CAIRN_TYPE(sample_move)},
        {.key = "things", .noun = "thing", .type = CAIRN_TYPE(sample_thing), .check = check_thing},
    };
    sample made = {.registry = cairn_registry_create(&(cairn_registry_def){.allocator = allocator})};
    made.content =
        made.registry != NULL
            ? cairn_content_create(&(cairn_content_def){.allocator = allocator, .registry = made.registry})
            : NULL;
    made.status = made.content != NULL
                      ? cairn_content_set_game_type(made.content, CAIRN_TYPE(sample_game), NULL, NULL)
                      : CAIRN_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(systems) && made.status == CAIRN_OK; i++) {
        made.status = cairn_registry_add_system(made.registry, &systems[i], NULL);
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(kinds) && made.status == CAIRN_OK; i++) {
        made.status = cairn_content_add_kind(made.content, &kinds[i], NULL);
    }
    return made;
}

void sample_resolve(sample* loaded)
{
    loaded->status = cairn_content_resolve(loaded->content, &loaded->report);
    for (uint32_t i = 0; i < loaded->report.count; i++) {
        const cairn_message* message = &loaded->report.messages[i];
        cairn_text_format(&loaded->faults, "%s:%u:%u: %s: %s\n",
                          message->place.file != NULL ? message->place.file : "", message->place.line,
                          message->place.column, message->severity == CAIRN_ERROR ? "error" : "warning",
                          message->text);
    }
    assert_int_equal(loaded->status == CAIRN_OK, loaded->report.error_count == 0);
}

void sample_free(sample* loaded)
{
    cairn_content_destroy(loaded->content);
    cairn_registry_destroy(loaded->registry);
    cairn_report_free(&loaded->report);
    cairn_text_free(&loaded->faults);
    cairn_text_free(&loaded->spelt);
}

sample sample_load_bytes(const char* bytes, size_t size)
{
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    assert_int_equal(loaded.status, CAIRN_OK);
    cairn_content_read_text(loaded.content, "game.yaml", bytes, size);
    sample_resolve(&loaded);
    return loaded;
}

sample sample_load(const char* text)
{
    return sample_load_bytes(text, strlen(text));
}

sample sample_load_clean(const char* text)
{
    sample loaded = sample_load(text);
    assert_faults(loaded, "");
    return loaded;
}

const char* sample_preset(sample* loaded, const char* id)
{
    const cairn_preset* preset = cairn_registry_find_preset(loaded->registry, cairn_name_of(id));
    if (preset == NULL) {
        return "(absent)";
    }
    cairn_text_truncate(&loaded->spelt, 0);
    for (uint32_t i = 0; i < preset->system_count; i++) {
        const cairn_preset_system entry = preset->systems[i];
        cairn_text_format(&loaded->spelt, "%s%s", i > 0 ? " " : "", entry.system->name);
        if (entry.settings != NULL) {
            cairn_text_add_value(&loaded->spelt, entry.system->settings, entry.settings,
                                 cairn_registry_names(loaded->registry));
        }
    }
    return cairn_text_string(&loaded->spelt);
}

const char* sample_field(sample* loaded, const char* id, const char* field)
{
    const void* thing = cairn_registry_find(loaded->registry, CAIRN_TYPE(sample_thing), cairn_name_of(id));
    const cairn_field* found = cairn_type_find_field(CAIRN_TYPE(sample_thing), field);
    if (thing == NULL || found == NULL) {
        return "(absent)";
    }
    cairn_text_truncate(&loaded->spelt, 0);
    cairn_text_add_value(&loaded->spelt, found->type, cairn_field_in(found, thing),
                         cairn_registry_names(loaded->registry));
    return cairn_text_string(&loaded->spelt);
}

void assert_one_fault_at(const char* text, const char* place, const char* cause, const char* file, int line)
{
    sample loaded = sample_load(text);
    char start[64];
    (void)snprintf(start, sizeof start, "game.yaml:%s: error: ", place);
    assert_contains_at(cairn_text_string(&loaded.faults), start, file, line);
    assert_contains_at(cairn_text_string(&loaded.faults), cause, file, line);
    if (loaded.report.count != 1) {
        print_error("expected one message, not:\n%s", cairn_text_string(&loaded.faults));
        _fail(file, line);
    }
    sample_free(&loaded);
}
