// Compiles all the Yarn files as one program, once every definition that they might name is in the registry.
#include "content/fault.h"
#include "content/registered.h"
#include "core/registry.h"
#include "systems/conversation/talk.h"
#include "systems/conversation/tools.h"

#include <string.h>

static const cairn_type playbook_type = {
    .name = "playbook", .form = CAIRN_FORM_STRUCT, .size = sizeof(cairn_playbook)};

const cairn_playbook* cairn_playbook_of(const cairn_registry* registry)
{
    return cairn_registry_find(registry, &playbook_type, cairn_name_of(playbook_type.name));
}

const cairn_dialogue* cairn_registry_dialogue(const cairn_registry* registry)
{
    const cairn_playbook* playbook = cairn_playbook_of(registry);
    return playbook != NULL ? playbook->program : NULL;
}

// Arguments are vetted in play too, when the content may be gone.
static bool keep_kinds(const cairn_content* content, cairn_playbook* playbook)
{
    cairn_arena* arena = &content->registry->arena;
    cairn_kind_def* kinds = cairn_arena_allocate(arena, content->kinds.count * sizeof *kinds);
    for (uint32_t i = 0; kinds != NULL && i < content->kinds.count; i++) {
        const cairn_kind_def* kind = cairn_content_kind_at(content, i);
        kinds[i] = (cairn_kind_def){.key = cairn_arena_copy_text(arena, kind->key, strlen(kind->key)),
                                    .noun = cairn_arena_copy_text(arena, kind->noun, strlen(kind->noun)),
                                    .type = kind->type};
        if (kinds[i].key == NULL || kinds[i].noun == NULL) {
            return false;
        }
    }
    playbook->kinds = kinds;
    playbook->kind_count = content->is_complete ? content->kinds.count : 0;
    return kinds != NULL;
}

static cairn_dialogue_function function_for(const cairn_yarn_def* def)
{
    cairn_dialogue_function function = {.name = def->name,
                                        .result = def->gives,
                                        .parameter_count = cairn_yarn_parameter_count(def),
                                        .call = cairn_answer_function,
                                        .data = def};
    for (uint32_t i = 0; i < function.parameter_count; i++) {
        function.parameters[i] = def->parameters[i].type;
    }
    return function;
}

static cairn_status compile(cairn_content* content, cairn_playbook* playbook, cairn_report* report)
{
    cairn_dialogue_def def = {.allocator = cairn_arena_allocator(&content->registry->arena),
                              .sources = cairn_sources_after_mods(content),
                              .source_count = content->yarn_files.count};
    CAIRN_ARRAY(cairn_dialogue_function) functions = {0};
    bool has_memory = def.sources != NULL && keep_kinds(content, playbook);
    const cairn_yarn_def* each = NULL;
    for (uint32_t i = 0; has_memory && (each = cairn_registry_yarn_at(content->registry, i)) != NULL; i++) {
        has_memory =
            !each->is_function || CAIRN_ARRAY_PUSH(content->allocator, &functions, function_for(each));
    }
    def.functions = functions.items;
    def.function_count = functions.count;
    cairn_dialogue* program = NULL;
    const cairn_status status =
        has_memory ? cairn_dialogue_compile(&def, &program, report) : CAIRN_OUT_OF_MEMORY;
    CAIRN_ARRAY_FREE(content->allocator, &functions);
    playbook->program = program;
    return status;
}

static void pass_on(cairn_content* content, const cairn_message* message)
{
    cairn_place place = message->place;
    place.file = place.file != NULL ? cairn_content_copy_text(content, place.file, strlen(place.file)) : NULL;
    if (message->severity == CAIRN_ERROR) {
        cairn_blame(content, place, "%s", message->text);
    } else {
        cairn_warn(content, place, "%s", message->text);
    }
}

void cairn_compile_playbook(cairn_content* content)
{
    cairn_report report = {.allocator = content->allocator};
    cairn_playbook playbook = {0};
    // A Lua file with a fault may have been going to declare any function.
    cairn_status status = content->yarn_files.count > 0 && !content->lost_any_system
                              ? compile(content, &playbook, &report)
                              : CAIRN_OK;
    playbook.is_faulty = content->yarn_files.count > 0 && playbook.program == NULL;
    if (status != CAIRN_OUT_OF_MEMORY) {
        status =
            cairn_registry_define(content->registry, &playbook_type, playbook_type.name, &playbook, &report);
    }
    if (status == CAIRN_OK && playbook.program != NULL) {
        status = cairn_check_playbook(content, playbook.program, &report);
    }
    for (uint32_t i = 0; i < report.count; i++) {
        pass_on(content, &report.messages[i]);
    }
    cairn_content_has_memory(content, status != CAIRN_OUT_OF_MEMORY && report.error_count <= report.count);
    cairn_report_free(&report);
}
