// The `renames` kind of content, and its check. A slip in a rename would otherwise show only when a player's
// old save lost something.
#include <cairn/save.h>

#include "base/suggest.h"
#include "base/value.h"
#include "core/registry.h"
#include "save/renames.h"

typedef struct survey {
    const cairn_check* check;
    cairn_renames renames;
    cairn_rename_subject subject;
    cairn_name scope;
    const cairn_type* type; // The struct or the enum that the scope is a path to.
} survey;

static const char* text_of(const survey* at, cairn_name name)
{
    const char* text = cairn_names_find(cairn_registry_names(at->check->registry), name);
    return text != NULL ? text : "";
}

// What follows `step` in a path, or null if the path does not begin with it.
static const char* after_step(const char* path, const char* step)
{
    const size_t length = strlen(step);
    if (path == NULL || strncmp(path, step, length) != 0 || (path[length] != '\0' && path[length] != '.')) {
        return NULL;
    }
    return path + length + (path[length] == '.' ? 1 : 0);
}

// A path goes through lists, and through the values of maps, without a step.
static const cairn_type* follow(const cairn_type* type, const char* path)
{
    if (type == NULL || path == NULL) {
        return NULL;
    }
    while (type->item != NULL) {
        type = type->form == CAIRN_FORM_MAP ? type->item->fields[1].type : type->item;
    }
    const cairn_type* found = path[0] == '\0' ? type : NULL;
    for (uint32_t i = 0; i < type->field_count && found == NULL; i++) {
        found = follow(type->fields[i].type, after_step(path, type->fields[i].name));
    }
    return found;
}

static const cairn_type* find_type(const cairn_registry* registry, const char* path)
{
    const cairn_type* found = NULL;
    for (uint32_t i = 0; i < registry->systems.ranked.count && found == NULL; i++) {
        const cairn_system_def* system = cairn_registry_system_at(registry, i);
        found = follow(system->state, after_step(after_step(path, "systems"), system->name));
    }
    for (uint32_t i = 0; i < registry->events.ranked.count && found == NULL; i++) {
        const cairn_event_def* event = cairn_registry_event_at(registry, i);
        found = follow(event->type, after_step(after_step(path, "events"), event->name));
    }
    for (uint32_t i = 0; i < registry->resources.ranked.count && found == NULL; i++) {
        const cairn_resource_def* resource = cairn_registry_resource_at(registry, i);
        found = follow(resource->type, after_step(after_step(path, "resources"), resource->name));
    }
    return found;
}

static bool exists(const survey* at, cairn_name name)
{
    switch (at->subject) {
    case CAIRN_RENAME_FIELD:
        return cairn_type_find_field(at->type, text_of(at, name)) != NULL;
    case CAIRN_RENAME_WORD:
        return cairn_type_find_choice(at->type, text_of(at, name)) < at->type->choice_count;
    case CAIRN_RENAME_DEFINITION: {
        const cairn_definition* definition =
            cairn_content_find(at->check->content, text_of(at, at->scope), text_of(at, name));
        return definition != NULL && !definition->is_abstract;
    }
    default:
        return cairn_find_subject(at->check->registry, at->subject, name) != NULL;
    }
}

// What exists in the scope, or null past the end.
static const char* candidate_at(const survey* at, uint32_t index)
{
    const cairn_registry* registry = at->check->registry;
    const cairn_catalog* const catalogs[] = {[CAIRN_RENAME_SYSTEM] = &registry->systems,
                                             [CAIRN_RENAME_EVENT] = &registry->events,
                                             [CAIRN_RENAME_RESOURCE] = &registry->resources};
    switch (at->subject) {
    case CAIRN_RENAME_FIELD:
        return index < at->type->field_count ? at->type->fields[index].name : NULL;
    case CAIRN_RENAME_WORD:
        return index < at->type->choice_count ? at->type->choices[index] : NULL;
    case CAIRN_RENAME_SLOT:
        return NULL;
    case CAIRN_RENAME_PRESET:
    case CAIRN_RENAME_DEFINITION: {
        const char* key =
            at->subject == CAIRN_RENAME_PRESET ? cairn_rename_key(at->subject) : text_of(at, at->scope);
        const cairn_definition* definition = cairn_content_definition_at(at->check->content, key, index);
        return definition != NULL ? definition->id : NULL;
    }
    default:
        return index < catalogs[at->subject]->ranked.count ? catalogs[at->subject]->ranked.items[index]->text
                                                           : NULL;
    }
}

static void warn_of_dead_end(const survey* at, const cairn_rename_map_entry* entry)
{
    cairn_suggestion suggestion = {.typed = text_of(at, entry->value)};
    for (uint32_t i = 0; candidate_at(at, i) != NULL; i++) {
        cairn_suggestion_offer(&suggestion, candidate_at(at, i));
    }
    cairn_check_warning(at->check, &entry->value, "'%s' is renamed to '%s', but there is no such %s%s",
                        text_of(at, entry->key), suggestion.typed, cairn_rename_noun(at->subject),
                        cairn_suggestion_hint(&suggestion).text);
}

static void check_entry(const survey* at, const cairn_rename_map_entry* entry)
{
    const cairn_check* check = at->check;
    const char* old = text_of(at, entry->key);
    const cairn_name next = cairn_next_name(&at->renames, at->scope, entry->key);
    const cairn_name last = cairn_last_name(&at->renames, at->scope, entry->key);
    if (cairn_name_is_empty(entry->value)) {
        cairn_check_error(check, &entry->value, "'%s' needs a new name", old);
    } else if (!cairn_name_equals(next, entry->value)) {
        cairn_check_error(check, &entry->value, "'%s' is already renamed to '%s'", old, text_of(at, next));
    } else if (cairn_name_is_empty(last)) {
        cairn_check_error(check, &entry->value, "the renames of '%s' go round in a circle", old);
    } else if (exists(at, entry->key) && at->subject == CAIRN_RENAME_DEFINITION) {
        // Loading has only the registry, where it cannot look up a kind by its key.
        cairn_check_error(check, &entry->value, "'%s' is still one of the %s, so it cannot be renamed", old,
                          text_of(at, at->scope));
    } else if (exists(at, entry->key)) {
        cairn_check_warning(check, &entry->value, "the %s '%s' still exists, so saves keep that name",
                            cairn_rename_noun(at->subject), old);
    } else if (check->is_complete && cairn_name_equals(last, entry->value) && !exists(at, last)) {
        warn_of_dead_end(at, entry);
    }
}

static bool check_kind(const survey* at, const cairn_rename_map* map)
{
    cairn_suggestion suggestion = {.typed = text_of(at, at->scope)};
    for (uint32_t i = 0; cairn_content_kind_at(at->check->content, i) != NULL; i++) {
        const char* key = cairn_content_kind_at(at->check->content, i)->key;
        if (strcmp(key, suggestion.typed) == 0) {
            return true;
        }
        cairn_suggestion_offer(&suggestion, key);
    }
    cairn_check_error(at->check, map, "there is no kind of content called '%s'%s", suggestion.typed,
                      cairn_suggestion_hint(&suggestion).text);
    return false;
}

static bool check_path(survey* at, const cairn_rename_map* map)
{
    const bool is_field = at->subject == CAIRN_RENAME_FIELD;
    at->type = find_type(at->check->registry, text_of(at, at->scope));
    if (at->type != NULL && at->type->form == (is_field ? CAIRN_FORM_STRUCT : CAIRN_FORM_ENUM)) {
        return true;
    }
    cairn_check_warning(
        at->check, map, "'%s' leads to no saved %s; a path is written in today's names, like %s",
        text_of(at, at->scope), is_field ? "struct" : "choice",
        is_field ? "systems.health, events.damage or resources.weather" : "systems.stance.mood");
    return false;
}

static bool check_scope(void* context, cairn_rename_subject subject, cairn_name scope,
                        const cairn_rename_map* map)
{
    survey* at = context;
    at->subject = subject;
    at->scope = scope;
    const bool is_real = subject < CAIRN_RENAME_FIELD ||
                         (subject == CAIRN_RENAME_DEFINITION ? check_kind(at, map) : check_path(at, map));
    for (uint32_t i = 0; i < map->count && is_real; i++) {
        check_entry(at, &map->items[i]);
    }
    return true;
}

static cairn_status check_set(const cairn_check* check)
{
    survey at = {.check = check, .renames = {.allocator = check->allocator}};
    const bool is_done = cairn_renames_gather(&at.renames, check->registry) &&
                         cairn_visit_renames(check->value, check_scope, &at);
    cairn_renames_free(&at.renames);
    return is_done ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

cairn_status cairn_save_add_content(cairn_content* content, cairn_report* report)
{
    static const cairn_kind_def kind = {
        .key = "renames",
        .noun = "set of renames",
        .help = "What things used to be called, so that older saves still load.",
        .type = CAIRN_TYPE(cairn_rename_set),
        .check = check_set,
    };
    return cairn_content_add_kind(content, &kind, report);
}
