// Telling whether a level's things have changed, and who belongs to which family.
#include "game/level/ledger.h"

static int64_t pose_of(cairn_land land, cairn_entity entity)
{
    cairn_locate_query place = {0};
    CAIRN_ASK(cairn_host(land.world), entity, cairn_locate_query, &place);
    return (int64_t)cairn_value_hash(CAIRN_TYPE(cairn_locate_query), &place, 0) | 1;
}

void cairn_note_native(cairn_land land, cairn_native* native)
{
    native->fingerprint = (int64_t)cairn_world_fingerprint(land.world, native->entity);
    cairn_roaming_query roaming = {0};
    CAIRN_ASK(cairn_host(land.world), native->entity, cairn_roaming_query, &roaming);
    native->pose = roaming.roams ? 0 : pose_of(land, native->entity);
}

// One that is stowed cannot answer, but was looked at as it was put away.
static bool has_been_moved(cairn_land land, const cairn_native* native)
{
    return native->pose != 0 && !cairn_world_is_stowed(land.world, native->entity) &&
           pose_of(land, native->entity) != native->pose;
}

bool cairn_has_native_changed(cairn_land land, const cairn_native* native)
{
    return native->fingerprint == 0 ||
           native->fingerprint != (int64_t)cairn_world_fingerprint(land.world, native->entity) ||
           has_been_moved(land, native);
}

cairn_native* cairn_find_native(cairn_land land, cairn_entity entity, cairn_cell_record** home)
{
    const cairn_cell_record_list* cells = &cairn_ledger_of(land)->cells;
    for (uint32_t i = 0; i < cells->count; i++) {
        *home = &cells->items[i];
        for (uint32_t k = 0; k < cells->items[i].natives.count; k++) {
            if (cairn_entity_equals(cells->items[i].natives.items[k].entity, entity)) {
                return &cells->items[i].natives.items[k];
            }
        }
    }
    return NULL;
}

static void adopt(cairn_land land, cairn_entity parent, cairn_entity child)
{
    cairn_cell_record* home = NULL;
    if (cairn_entity_is_null(parent) || cairn_find_native(land, child, &home) != NULL) {
        return;
    }
    const cairn_native* elder = cairn_find_native(land, parent, &home);
    if (elder == NULL) {
        return;
    }
    const cairn_birthplace spot = elder->spot;
    cairn_native* native = cairn_ledger_insert(land, &home->natives, sizeof *native,
                                               (uint32_t)(elder - home->natives.items) + 1);
    if (native != NULL) {
        *native = (cairn_native){.entity = child, .spot = spot};
        cairn_note_native(land, native);
    }
}

void cairn_adopt_offspring(cairn_land land)
{
    for (cairn_event_cursor cursor = {0};
         cairn_world_next_event(land.world, CAIRN_EVENT_DEF(cairn_beget_event), &cursor);) {
        const cairn_beget_event* begot = cursor.fields;
        adopt(land, cursor.target, begot->child);
    }
}
