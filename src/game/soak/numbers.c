// The rule that every number in a world's state is finite.
#include "base/value.h"
#include "core/store.h"
#include "game/fog/state.h"
#include "game/soak/watch.h"

#define FLOAT_EXPONENT 0x7f800000U // All set, too, in the high half of a double that is not finite.
#define FLOAT_EXPONENT_UNIT 0x00800000U

enum {
    ROWS_AT_A_GLANCE = 32
};

// A quick look at raw bytes, which spares nearly every instance the walk through its fields.
static bool may_hide_a_nan(const uint8_t* bytes, size_t size)
{
    uint32_t found = 0;
    for (size_t at = 0; at + sizeof(uint32_t) <= size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, bytes + at, sizeof word);
        found |= (word & FLOAT_EXPONENT) + FLOAT_EXPONENT_UNIT; // It carries if all are set.
    }
    return found > INT32_MAX;
}

static bool has_reals(const cairn_type* type)
{
    if (type->form == CAIRN_FORM_LIST || type->form == CAIRN_FORM_MAP) {
        return true; // Its items may be of this very type.
    }
    for (uint32_t i = 0; type->form == CAIRN_FORM_STRUCT && i < type->field_count; i++) {
        if (has_reals(type->fields[i].type)) {
            return true;
        }
    }
    return type->form == CAIRN_FORM_FLOAT || type->form == CAIRN_FORM_DOUBLE;
}

static bool is_finite(const cairn_type* type, const void* value);

// The name of the first field of a struct that is not finite, or null.
static const char* find_bad_field(const cairn_type* type, const void* value)
{
    for (uint32_t i = 0; i < type->field_count; i++) {
        if (!is_finite(type->fields[i].type, cairn_field_in(&type->fields[i], value))) {
            return type->fields[i].name;
        }
    }
    return NULL;
}

static bool is_finite(const cairn_type* type, const void* value)
{
    if (type->form == CAIRN_FORM_FLOAT || type->form == CAIRN_FORM_DOUBLE) {
        return isfinite(cairn_value_get_number(type, value));
    }
    if (type->form != CAIRN_FORM_LIST && type->form != CAIRN_FORM_MAP) {
        return type->form != CAIRN_FORM_STRUCT || find_bad_field(type, value) == NULL;
    }
    const cairn_list list = cairn_list_read(value);
    if (list.count == 0 || !has_reals(type->item)) {
        return true;
    }
    const bool is_plain = cairn_type_is_plain(type->item);
    for (uint32_t i = 0; i < list.count; i++) {
        const void* item = cairn_list_item(list, type->item->size, i);
        if ((!is_plain || may_hide_a_nan(item, type->item->size)) && !is_finite(type->item, item)) {
            return false;
        }
    }
    return true;
}

static bool watch_rows(cairn_watch* watch, const cairn_store* store, uint32_t first, uint32_t count)
{
    const cairn_system_def* def = store->system->def;
    if (store->system->state_is_plain &&
        !may_hide_a_nan(cairn_store_state(store, first), (size_t)count * store->columns.state_size)) {
        return true;
    }
    for (uint32_t row = first; row < first + count; row++) {
        const void* state = cairn_store_state(store, row);
        const bool is_suspect = !store->system->state_is_plain || may_hide_a_nan(state, def->state->size);
        const char* field = is_suspect ? find_bad_field(def->state, state) : NULL;
        if (field != NULL) {
            const cairn_entity entity = cairn_handle_at(watch->world, store->columns.entities[row]);
            cairn_text_format(&watch->finding, "%s.%s is not a finite number on ", def->name, field);
            cairn_watch_name(watch, entity, cairn_world_preset_of(watch->world, entity));
            return false;
        }
    }
    return true;
}

static bool watch_store(cairn_watch* watch, const cairn_store* store)
{
    const cairn_type* type = store->system->def->state;
    bool is_well = true;
    if (store->count == 0 || type == NULL || !has_reals(type)) {
        return true;
    }
    for (uint32_t row = 0; is_well && row < store->count; row += ROWS_AT_A_GLANCE) {
        const uint32_t left = store->count - row;
        is_well = watch_rows(watch, store, row, left < ROWS_AT_A_GLANCE ? left : ROWS_AT_A_GLANCE);
    }
    return is_well;
}

// The ledger and the fog are large, and hold only what was read from instances.
static bool watch_resource(cairn_watch* watch, const cairn_resource_def* resource)
{
    const bool is_watched = resource->type != NULL && !resource->is_aside &&
                            resource != &cairn_ledger_resource && resource != &cairn_fog_resource;
    const char* field =
        is_watched ? find_bad_field(resource->type, cairn_resource(cairn_host(watch->world), resource))
                   : NULL;
    if (field != NULL) {
        cairn_text_format(&watch->finding, "%s.%s is not a finite number", resource->name, field);
    }
    return field == NULL;
}

bool cairn_watch_numbers(cairn_watch* watch)
{
    bool is_well = true;
    for (uint32_t rank = 0; is_well && rank < watch->world->system_count; rank++) {
        is_well = watch_store(watch, &watch->world->stores[rank]);
    }
    for (uint32_t i = 0; is_well && i < watch->world->resource_count; i++) {
        is_well = watch_resource(watch, cairn_registry_resource_at(watch->game->def.registry, i));
    }
    return is_well;
}
