// Putting creatures away behind the player on a floor that never unloads. A spawner and its brood that are
// far off and unchanged are destroyed, and the spawner is placed afresh, to wake when the player next comes
// near.
#include "game/level/ledger.h"

#include <string.h>

static bool can_be_recalled(cairn_land land, const cairn_native* family, uint32_t size, cairn_vec2 from,
                            float distance)
{
    for (uint32_t i = 0; i < size; i++) {
        cairn_locate_query here = {0};
        CAIRN_ASK(cairn_host(land.world), family[i].entity, cairn_locate_query, &here);
        if (!here.found || cairn_vec2_distance(here.position, from) <= distance ||
            cairn_has_native_changed(land, &family[i])) {
            return false;
        }
    }
    return true;
}

void cairn_recall_a_brood(cairn_land land, cairn_cell_record* record, cairn_vec2 from, float distance)
{
    cairn_native_list* natives = &record->natives;
    for (uint32_t first = 0, end = 0; first < natives->count; first = end) {
        end = cairn_family_end(natives, first);
        if (end - first > 1 && can_be_recalled(land, &natives->items[first], end - first, from, distance)) {
            const cairn_birthplace spot = natives->items[first].spot;
            for (uint32_t i = first; i < end; i++) {
                cairn_destroy(cairn_host(land.world), natives->items[i].entity);
            }
            cairn_world_commit(land.world);
            memmove(&natives->items[first], &natives->items[end],
                    (natives->count - end) * sizeof(cairn_native));
            natives->count -= end - first;
            cairn_refill_spot(land, record, spot);
            return;
        }
    }
}
