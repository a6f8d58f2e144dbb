// The registry's definitions: a shelf of named values for each reflected type.
#include "core/registry.h"

typedef struct cairn_shelf {
    CAIRN_ARRAY(cairn_named_value) values;
    cairn_table by_name;
} shelf;

static shelf* find_shelf(const cairn_registry* registry, const cairn_type* type)
{
    return cairn_table_get_pointer(&registry->shelves_by_type, (uintptr_t)type);
}

static shelf* find_or_add_shelf(cairn_registry* registry, const cairn_type* type)
{
    shelf* found = find_shelf(registry, type);
    if (found != NULL) {
        return found;
    }
    shelf* added = cairn_arena_allocate(&registry->arena, sizeof *added);
    const bool listed =
        added != NULL && CAIRN_ARRAY_PUSH(registry->allocator, &registry->shelves, added) &&
        cairn_table_set_pointer(registry->allocator, &registry->shelves_by_type, (uintptr_t)type, added);
    return listed ? added : NULL;
}

cairn_status cairn_registry_define(cairn_registry* registry, const cairn_type* type, const char* name,
                                   const void* value, cairn_report* report)
{
    cairn_named_value named = {0};
    const cairn_status status = cairn_registry_keep_name(registry, "definition", name, &named.name, report);
    if (status != CAIRN_OK) {
        return status;
    }
    if (cairn_registry_find(registry, type, named.name) != NULL) {
        return cairn_report_error(report, (cairn_place){0}, "there are two of %s named '%s'", type->name,
                                  name);
    }
    shelf* home = find_or_add_shelf(registry, type);
    void* copy = cairn_arena_allocate(&registry->arena, type->size);
    if (home == NULL || copy == NULL ||
        !cairn_value_copy(cairn_arena_allocator(&registry->arena), type, copy, value) ||
        !CAIRN_ARRAY_RESERVE(registry->allocator, &home->values, home->values.count + 1) ||
        !cairn_table_set_pointer(registry->allocator, &home->by_name, named.name.hash, copy)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    named.text = cairn_names_find(registry->names, named.name);
    named.value = copy;
    home->values.items[home->values.count++] = named;
    return CAIRN_OK;
}

const void* cairn_registry_find(const cairn_registry* registry, const cairn_type* type, cairn_name name)
{
    const shelf* home = find_shelf(registry, type);
    return home != NULL ? cairn_table_get_pointer(&home->by_name, name.hash) : NULL;
}

const cairn_named_value* cairn_registry_definitions(const cairn_registry* registry, const cairn_type* type,
                                                    uint32_t* count)
{
    const shelf* home = find_shelf(registry, type);
    *count = home != NULL ? home->values.count : 0;
    return home != NULL ? home->values.items : NULL;
}

void cairn_registry_free_shelves(cairn_registry* registry)
{
    for (uint32_t i = 0; i < registry->shelves.count; i++) {
        CAIRN_ARRAY_FREE(registry->allocator, &registry->shelves.items[i]->values);
        cairn_table_free(registry->allocator, &registry->shelves.items[i]->by_name);
    }
    CAIRN_ARRAY_FREE(registry->allocator, &registry->shelves);
    cairn_table_free(registry->allocator, &registry->shelves_by_type);
}
