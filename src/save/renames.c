#define CAIRN_RENAME_TABLES 1
#include "save/renames.h"

#include "base/value.h"
#include "core/registry.h"

#include <cairn/base/random.h>

// The subjects are in the order of a set's fields.
static const cairn_field* field_of(cairn_rename_subject subject)
{
    return &CAIRN_TYPE(cairn_rename_set)->fields[subject];
}

const char* cairn_rename_key(cairn_rename_subject subject)
{
    return field_of(subject)->name;
}

const char* cairn_rename_noun(cairn_rename_subject subject)
{
    static const char* const nouns[] = {"preset", "system", "event", "resource",
                                        "slot",   "field",  "word",  "definition"};
    return nouns[subject];
}

const void* cairn_find_subject(const cairn_registry* registry, cairn_rename_subject subject, cairn_name name)
{
    switch (subject) {
    case CAIRN_RENAME_PRESET:
        return cairn_find_preset_record(registry, name);
    case CAIRN_RENAME_SYSTEM:
        return cairn_find_system_type(registry, name);
    case CAIRN_RENAME_EVENT:
        return cairn_table_get_pointer(&registry->events.by_name, name.hash);
    case CAIRN_RENAME_RESOURCE: {
        const cairn_resource_type* resource =
            cairn_table_get_pointer(&registry->resources.by_name, name.hash);
        return resource != NULL && resource->def->type != NULL ? resource : NULL;
    }
    case CAIRN_RENAME_SLOT:
        return cairn_find_slot_type(registry, name);
    default:
        return NULL;
    }
}

bool cairn_visit_renames(const cairn_rename_set* set, cairn_rename_visitor* visit, void* context)
{
    bool goes_on = true;
    for (cairn_rename_subject subject = 0; subject < CAIRN_RENAME_FIELD && goes_on; subject++) {
        goes_on = visit(context, subject, cairn_name_of(cairn_rename_key(subject)),
                        cairn_field_in(field_of(subject), set));
    }
    for (cairn_rename_subject subject = CAIRN_RENAME_FIELD; subject <= CAIRN_RENAME_DEFINITION; subject++) {
        const cairn_scoped_renames* scopes = cairn_field_in(field_of(subject), set);
        for (uint32_t i = 0; i < scopes->count && goes_on; i++) {
            goes_on = visit(context, subject, scopes->items[i].key, &scopes->items[i].value);
        }
    }
    return goes_on;
}

static uint64_t key_of(cairn_name scope, cairn_name name)
{
    return cairn_mix(cairn_scramble(scope.hash), name.hash);
}

static bool gather_map(void* context, CAIRN_MAYBE_UNUSED cairn_rename_subject subject, cairn_name scope,
                       const cairn_rename_map* map)
{
    cairn_renames* renames = context;
    for (uint32_t i = 0; i < map->count; i++) {
        const cairn_rename_map_entry* entry = &map->items[i];
        if (cairn_name_is_empty(cairn_next_name(renames, scope, entry->key)) &&
            !cairn_table_set(renames->allocator, &renames->new_names, key_of(scope, entry->key),
                             entry->value.hash)) {
            return false;
        }
    }
    return true;
}

bool cairn_renames_gather(cairn_renames* renames, const cairn_registry* registry)
{
    uint32_t count = 0;
    const cairn_named_value* sets =
        cairn_registry_definitions(registry, CAIRN_TYPE(cairn_rename_set), &count);
    for (uint32_t i = 0; i < count; i++) {
        if (!cairn_visit_renames(sets[i].value, gather_map, renames)) {
            return false;
        }
    }
    return true;
}

void cairn_renames_free(cairn_renames* renames)
{
    cairn_table_free(renames->allocator, &renames->new_names);
}

cairn_name cairn_next_name(const cairn_renames* renames, cairn_name scope, cairn_name name)
{
    const uint64_t hash = cairn_table_get(&renames->new_names, key_of(scope, name));
    return (cairn_name){hash != CAIRN_ABSENT ? hash : 0};
}

cairn_name cairn_last_name(const cairn_renames* renames, cairn_name scope, cairn_name name)
{
    for (uint32_t steps = 0; steps <= renames->new_names.count; steps++) {
        const cairn_name next = cairn_next_name(renames, scope, name);
        if (cairn_name_is_empty(next)) {
            return name;
        }
        name = next;
    }
    return (cairn_name){0};
}
