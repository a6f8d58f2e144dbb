// Takes what was read through every later stage.
#include "base/check.h"
#include "content/change.h"
#include "content/reference.h"
#include "content/section.h"

#include <string.h>

typedef void entry_stage(cairn_content* content, cairn_entry* entry);

static void run_stage(cairn_content* content, entry_stage* stage)
{
    for (uint32_t i = 0; i < content->entries.count && !content->halted; i++) {
        content->current = content->entries.items[i];
        stage(content, content->current);
    }
    content->current = NULL;
}

static void publish(cairn_content* content, cairn_entry* entry)
{
    const cairn_definition* definition = &entry->definition;
    const cairn_type* type = entry->kind->def.type;
    if (entry->is_faulty || definition->is_abstract || type == &cairn_no_settings) {
        return;
    }
    cairn_report report = {.allocator = content->allocator};
    const cairn_status status =
        cairn_entry_is_preset(content, entry)
            ? cairn_registry_add_preset(content->registry, definition->value, &report)
            : cairn_registry_define(content->registry, type, definition->id, definition->value, &report);
    cairn_adopt_faults(content, status, &report, definition->place);
}

static bool is_usable(const cairn_entry* entry)
{
    return !entry->is_tainted && !entry->definition.is_abstract;
}

static cairn_check check_of(cairn_content* content, const cairn_entry* entry)
{
    return (cairn_check){
        .content = content,
        .registry = content->registry,
        .allocator = content->allocator,
        .id = entry->definition.id,
        .value = entry->definition.value,
        .context = entry->kind->def.context,
        .is_complete = content->is_complete,
    };
}

static void derive(cairn_content* content, cairn_entry* entry)
{
    if (is_usable(entry) && entry->kind->def.derive != NULL) {
        const cairn_check check = check_of(content, entry);
        cairn_content_has_memory(content, entry->kind->def.derive(&check) != CAIRN_OUT_OF_MEMORY);
    }
}

static void run_checks(cairn_content* content, cairn_entry* entry)
{
    if (!is_usable(entry)) {
        return;
    }
    cairn_check check = check_of(content, entry);
    if (entry->kind->def.check != NULL) {
        cairn_content_has_memory(content, entry->kind->def.check(&check) != CAIRN_OUT_OF_MEMORY);
    }
    for (uint32_t i = 0; cairn_entry_is_preset(content, entry) && i < content->preset_checks.count; i++) {
        check.context = content->preset_checks.items[i].context;
        cairn_content_has_memory(content, content->preset_checks.items[i].run(&check) != CAIRN_OUT_OF_MEMORY);
    }
}

// An abstract definition may be meant for mixing in with parents that it knows nothing of.
static void warn_of_idle_removals(cairn_content* content)
{
    for (uint32_t i = 0; i < content->removals.count; i++) {
        const cairn_removal removal = content->removals.items[i];
        if (!removal.change->has_removed && !removal.entry->is_faulty &&
            !removal.entry->definition.is_abstract) {
            cairn_warn(content, removal.change->origin.place, "this removes nothing: %s does not %s it",
                       cairn_quote(removal.entry->definition.id).text,
                       removal.entry->own.next != NULL ? "have" : "inherit");
        }
    }
}

cairn_status cairn_content_resolve(cairn_content* content, cairn_report* report)
{
    CAIRN_ASSERT(!content->resolved && "a content is resolved once");
    content->resolved = true;
    cairn_index_systems(content);
    cairn_index_documents(content);
    cairn_attach_patches(content);
    run_stage(content, cairn_read_abstract);
    run_stage(content, cairn_read_entry);
    run_stage(content, cairn_warn_of_conflicts);
    cairn_resolve_lineages(content);
    warn_of_idle_removals(content);
    run_stage(content, publish);
    content->is_complete = content->status == CAIRN_OK;
    cairn_spread_taint(content);
    run_stage(content, derive);
    if (content->compile_yarn != NULL && !content->halted) {
        content->compile_yarn(content);
    }
    run_stage(content, run_checks);
    return cairn_content_take_faults(content, report);
}

cairn_status cairn_content_load_folder(cairn_content* content, const char* folder, cairn_report* report)
{
    cairn_content_read_folder(content, folder);
    return cairn_content_resolve(content, report);
}

cairn_status cairn_content_load_text(cairn_content* content, const char* text, cairn_report* report)
{
    cairn_content_read_text(content, "game.yaml", text, strlen(text));
    return cairn_content_resolve(content, report);
}
