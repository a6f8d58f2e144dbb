// Registering types of event, system and resource.
#include "core/registry.h"

#include <string.h>

static const cairn_place nowhere = {0};

cairn_registry* cairn_registry_create(const cairn_registry_def* def)
{
    const cairn_allocator allocator = def != NULL ? def->allocator : (cairn_allocator){0};
    cairn_registry* registry = cairn_allocate(allocator, sizeof *registry);
    if (registry == NULL) {
        return NULL;
    }
    registry->allocator = allocator;
    registry->arena.allocator = allocator;
    registry->names = cairn_names_create(&(cairn_names_def){.allocator = allocator});
    if (registry->names == NULL) {
        cairn_registry_destroy(registry);
        return NULL;
    }
    return registry;
}

static void free_catalog(cairn_allocator allocator, cairn_catalog* catalog)
{
    CAIRN_ARRAY_FREE(allocator, &catalog->ranked);
    cairn_table_free(allocator, &catalog->by_name);
}

void cairn_registry_destroy(cairn_registry* registry)
{
    if (registry == NULL) {
        return;
    }
    const cairn_allocator allocator = registry->allocator;
    cairn_registry_free_shelves(registry);
    free_catalog(allocator, &registry->systems);
    free_catalog(allocator, &registry->events);
    free_catalog(allocator, &registry->resources);
    cairn_table_free(allocator, &registry->by_def);
    cairn_table_free(allocator, &registry->slots);
    cairn_table_free(allocator, &registry->presets_by_name);
    CAIRN_ARRAY_FREE(allocator, &registry->presets);
    cairn_names_destroy(registry->names);
    cairn_arena_free(&registry->arena);
    cairn_free(allocator, registry, sizeof *registry);
}

const char* cairn_registry_spell(const cairn_registry* registry, cairn_name name)
{
    const char* text = cairn_names_find(registry->names, name);
    return text != NULL ? text : "";
}

cairn_names* cairn_registry_names(const cairn_registry* registry)
{
    return registry->names;
}

cairn_status cairn_registry_keep_name(cairn_registry* registry, const char* noun, const char* text,
                                      cairn_name* name, cairn_report* report)
{
    if (text == NULL || *text == '\0') {
        return cairn_report_error(report, nowhere, "every %s needs a name", noun);
    }
    const cairn_status status = cairn_names_add(registry->names, text, strlen(text), name);
    if (status == CAIRN_BAD_INPUT) {
        cairn_report_error(report, nowhere, "the %s '%s' has the same hash as '%s'; rename one", noun, text,
                           cairn_names_find(registry->names, *name));
    }
    return status;
}

static cairn_status begin_listing(cairn_registry* registry, const cairn_catalog* catalog, const char* noun,
                                  cairn_listing* listing, cairn_report* report)
{
    const cairn_status status =
        cairn_registry_keep_name(registry, noun, listing->text, &listing->name, report);
    if (status == CAIRN_OK && cairn_table_get(&catalog->by_name, listing->name.hash) != CAIRN_ABSENT) {
        return cairn_report_error(report, nowhere, "there are two %ss named '%s'", noun, listing->text);
    }
    return status;
}

static bool ranks_before(const cairn_listing* a, const cairn_listing* b)
{
    return a->order != b->order ? a->order < b->order : strcmp(a->text, b->text) < 0;
}

// Copies a record of `size` bytes that begins with a listing into its place. Null when out of memory.
static void* enlist(cairn_registry* registry, cairn_catalog* catalog, const void* def, const void* record,
                    size_t size)
{
    cairn_listing* kept = cairn_arena_allocate(&registry->arena, size);
    if (kept == NULL ||
        !CAIRN_ARRAY_RESERVE(registry->allocator, &catalog->ranked, catalog->ranked.count + 1) ||
        !cairn_table_set_pointer(registry->allocator, &registry->by_def, (uintptr_t)def, kept)) {
        return NULL;
    }
    memcpy(kept, record, size);
    if (!cairn_table_set_pointer(registry->allocator, &catalog->by_name, kept->name.hash, kept)) {
        cairn_table_remove(&registry->by_def, (uintptr_t)def);
        return NULL;
    }
    cairn_listing** ranked = catalog->ranked.items;
    for (kept->rank = catalog->ranked.count++; kept->rank > 0 && ranks_before(kept, ranked[kept->rank - 1]);
         kept->rank--) {
        ranked[kept->rank] = ranked[kept->rank - 1];
        ranked[kept->rank]->rank++;
    }
    ranked[kept->rank] = kept;
    return kept;
}

static bool is_registered(const cairn_registry* registry, const void* def)
{
    return cairn_table_get(&registry->by_def, (uintptr_t)def) != CAIRN_ABSENT;
}

static cairn_status check_struct(cairn_registry* registry, const char* owner, const cairn_type* type,
                                 cairn_report* report)
{
    if (type == NULL) {
        return CAIRN_OK;
    }
    if (type->form != CAIRN_FORM_STRUCT) {
        return cairn_report_error(report, nowhere, "the fields of '%s' must be a struct, not %s", owner,
                                  type->name);
    }
    return cairn_type_check(type, registry->names, report);
}

cairn_status cairn_registry_add_event(cairn_registry* registry, const cairn_event_def* event,
                                      cairn_report* report)
{
    if (is_registered(registry, event)) {
        return CAIRN_OK;
    }
    cairn_event_type type = {.listing.text = event->name, .def = event};
    cairn_status status = begin_listing(registry, &registry->events, "event", &type.listing, report);
    if (status != CAIRN_OK) {
        return status;
    }
    if (event->type == NULL) {
        return cairn_report_error(report, nowhere, "the event '%s' needs a type", event->name);
    }
    if (event->opens < 0 || event->closes < 0 || (event->closes != 0 && event->closes < event->opens)) {
        return cairn_report_error(
            report, nowhere,
            "the event '%s' opens at %d and closes at %d; neither can be negative, and it cannot close first",
            event->name, event->opens, event->closes);
    }
    status = check_struct(registry, event->name, event->type, report);
    if (status != CAIRN_OK) {
        return status;
    }
    type.stride = (uint32_t)CAIRN_EVENT_STRIDE(event->type->size);
    type.is_plain = cairn_type_is_plain(event->type);
    return enlist(registry, &registry->events, event, &type, sizeof type) != NULL ? CAIRN_OK
                                                                                  : CAIRN_OUT_OF_MEMORY;
}

cairn_status cairn_registry_add_resource(cairn_registry* registry, const cairn_resource_def* resource,
                                         cairn_report* report)
{
    if (is_registered(registry, resource)) {
        return CAIRN_OK;
    }
    cairn_resource_type type = {.listing.text = resource->name, .def = resource};
    cairn_status status = begin_listing(registry, &registry->resources, "resource", &type.listing, report);
    if (status != CAIRN_OK) {
        return status;
    }
    const bool is_cache = resource->create_cache != NULL && resource->destroy_cache != NULL;
    if (is_cache == (resource->type != NULL)) {
        return cairn_report_error(report, nowhere,
                                  "the resource '%s' needs either a type, or both functions of a cache",
                                  resource->name);
    }
    status = check_struct(registry, resource->name, resource->type, report);
    if (status != CAIRN_OK) {
        return status;
    }
    return enlist(registry, &registry->resources, resource, &type, sizeof type) != NULL ? CAIRN_OK
                                                                                        : CAIRN_OUT_OF_MEMORY;
}

static cairn_status add_handled_events(cairn_registry* registry, const cairn_system_def* system,
                                       const cairn_handler* const* handlers, cairn_report* report)
{
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; handlers != NULL && handlers[i] != NULL && status == CAIRN_OK; i++) {
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            if (handlers[earlier]->event == handlers[i]->event) {
                return cairn_report_error(report, nowhere, "the system '%s' has two handlers for '%s'",
                                          system->name, handlers[i]->event->name);
            }
        }
        status = cairn_registry_add_event(registry, handlers[i]->event, report);
    }
    return status;
}

static cairn_status check_slot(cairn_registry* registry, const cairn_system_def* system,
                               const cairn_slot_def* slot, cairn_report* report)
{
    cairn_name name = {0};
    cairn_status status = cairn_registry_keep_name(registry, "slot", slot->name, &name, report);
    if (status != CAIRN_OK) {
        return status;
    }
    const cairn_slot_type* taken = cairn_find_slot_type(registry, name);
    const char* owner = taken != NULL ? taken->system->def->name : NULL;
    for (const cairn_slot_def* earlier = system->slots; earlier < slot; earlier++) {
        owner = strcmp(earlier->name, slot->name) == 0 ? system->name : owner;
    }
    if (owner != NULL) {
        return cairn_report_error(report, nowhere,
                                  "the system '%s' declares the slot '%s', which '%s' already has",
                                  system->name, slot->name, owner);
    }
    if (slot->capacity == 0) {
        return cairn_report_error(report, nowhere, "the slot '%s' needs a capacity of 1 or more", slot->name);
    }
    for (uint32_t i = 0; slot->relays != NULL && slot->relays[i] != NULL && status == CAIRN_OK; i++) {
        status = cairn_registry_add_event(registry, slot->relays[i], report);
    }
    return status;
}

static cairn_status check_system(cairn_registry* registry, const cairn_system_def* system,
                                 cairn_report* report)
{
    if (system->order < 1) {
        return cairn_report_error(report, nowhere, "the system '%s' needs an order of 1 or more",
                                  system->name);
    }
    if (registry->systems.ranked.count == CAIRN_MAX_SYSTEMS) {
        cairn_report_error(report, nowhere, "the system '%s' is one more than the limit of %u", system->name,
                           CAIRN_MAX_SYSTEMS);
        return CAIRN_OVER_LIMIT;
    }
    cairn_status status = check_struct(registry, system->name, system->settings, report);
    status = status == CAIRN_OK ? check_struct(registry, system->name, system->state, report) : status;
    status = status == CAIRN_OK ? add_handled_events(registry, system, system->own, report) : status;
    status = status == CAIRN_OK ? add_handled_events(registry, system, system->carried, report) : status;
    for (const cairn_slot_def* slot = system->slots; slot != NULL && slot->name != NULL && status == CAIRN_OK;
         slot++) {
        status = check_slot(registry, system, slot, report);
    }
    return status;
}

static bool make_defaults(cairn_registry* registry, cairn_system_type* type)
{
    const cairn_system_def* system = type->def;
    type->state_size = system->state != NULL ? system->state->size : 0;
    type->state_is_plain = system->state == NULL || cairn_type_is_plain(system->state);
    void* state = cairn_arena_allocate(&registry->arena, type->state_size);
    if (state != NULL && system->state != NULL) {
        cairn_value_reset(system->state, state);
    }
    type->initial_state = state;
    if (system->settings != NULL) {
        type->default_settings =
            cairn_keep_settings(&registry->arena, system->settings, NULL, (cairn_name){0});
    }
    return state != NULL && (system->settings == NULL || type->default_settings != NULL);
}

static bool add_slots(cairn_registry* registry, const cairn_system_type* system)
{
    for (const cairn_slot_def* slot = system->def->slots; slot != NULL && slot->name != NULL; slot++) {
        cairn_slot_type* type = cairn_arena_allocate(&registry->arena, sizeof *type);
        if (type == NULL) {
            return false;
        }
        *type = (cairn_slot_type){slot, cairn_name_of(slot->name), system};
        if (!cairn_table_set_pointer(registry->allocator, &registry->slots, type->name.hash, type)) {
            return false;
        }
    }
    return true;
}

cairn_status cairn_registry_add_system(cairn_registry* registry, const cairn_system_def* system,
                                       cairn_report* report)
{
    if (is_registered(registry, system)) {
        return CAIRN_OK;
    }
    cairn_system_type type = {.listing = {.text = system->name, .order = system->order}, .def = system};
    cairn_status status = begin_listing(registry, &registry->systems, "system", &type.listing, report);
    status = status == CAIRN_OK ? check_system(registry, system, report) : status;
    if (status != CAIRN_OK) {
        return status;
    }
    const cairn_system_type* kept = make_defaults(registry, &type)
                                        ? enlist(registry, &registry->systems, system, &type, sizeof type)
                                        : NULL;
    return kept != NULL && add_slots(registry, kept) ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

static const void* record_at(const cairn_catalog* catalog, uint32_t index)
{
    return index < catalog->ranked.count ? catalog->ranked.items[index] : NULL;
}

const cairn_system_def* cairn_registry_system_at(const cairn_registry* registry, uint32_t index)
{
    const cairn_system_type* type = record_at(&registry->systems, index);
    return type != NULL ? type->def : NULL;
}

const cairn_event_def* cairn_registry_event_at(const cairn_registry* registry, uint32_t index)
{
    const cairn_event_type* type = record_at(&registry->events, index);
    return type != NULL ? type->def : NULL;
}

const cairn_resource_def* cairn_registry_resource_at(const cairn_registry* registry, uint32_t index)
{
    const cairn_resource_type* type = record_at(&registry->resources, index);
    return type != NULL ? type->def : NULL;
}

const cairn_system_def* cairn_registry_find_system(const cairn_registry* registry, cairn_name name)
{
    const cairn_system_type* type = cairn_find_system_type(registry, name);
    return type != NULL ? type->def : NULL;
}

const cairn_slot_def* cairn_registry_find_slot(const cairn_registry* registry, cairn_name name)
{
    const cairn_slot_type* type = cairn_find_slot_type(registry, name);
    return type != NULL ? type->def : NULL;
}

const cairn_event_def* cairn_registry_find_event(const cairn_registry* registry, cairn_name name)
{
    const cairn_event_type* type = cairn_table_get_pointer(&registry->events.by_name, name.hash);
    return type != NULL ? type->def : NULL;
}
