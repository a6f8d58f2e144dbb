// Emptying the cells that are no longer loaded.
#include "core/shortage.h"
#include "game/level/ledger.h"
#include "systems/surroundings.h"

#include <string.h>

static cairn_locate_query locate(cairn_land land, cairn_entity entity)
{
    cairn_locate_query here = {0};
    CAIRN_ASK(cairn_host(land.world), entity, cairn_locate_query, &here);
    return here;
}

static void put_away(cairn_land land, cairn_entity entity, cairn_vec2 position)
{
    cairn_floor_record* floor = cairn_need_floor(land);
    cairn_stowage* room =
        floor != NULL ? cairn_ledger_insert(land, &floor->stowed, sizeof *room, floor->stowed.count) : NULL;
    if (room != NULL) {
        *room = (cairn_stowage){entity, position};
        cairn_stow(cairn_host(land.world), entity);
    }
}

static bool is_loose_and_out(cairn_land land, cairn_entity entity)
{
    return cairn_world_is_alive(land.world, entity) && !cairn_world_is_stowed(land.world, entity) &&
           cairn_entity_is_null(cairn_world_holder_of(land.world, entity));
}

// A sweep will find those that stand somewhere. The rest wait in their own cell.
static void release(cairn_land land, const cairn_cell_record* record, const cairn_native* family,
                    uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        if (is_loose_and_out(land, family[i].entity) && !locate(land, family[i].entity).found) {
            put_away(land, family[i].entity,
                     cairn_site_middle_of(land.site, (cairn_cell){record->x, record->y}));
        }
    }
}

// Returns whether the family has left the record.
static bool settle_family(cairn_land land, const cairn_cell_record* record, const cairn_native* family,
                          uint32_t size)
{
    bool is_abroad = false;
    for (uint32_t i = 0; i < size; i++) {
        if (cairn_has_native_changed(land, &family[i])) {
            const bool is_taken = cairn_take_spot(land, family->spot);
            release(land, record, family, is_taken ? size : 0);
            return is_taken;
        }
        const cairn_locate_query here = locate(land, family[i].entity);
        is_abroad = is_abroad ||
                    (here.found && cairn_is_cell_loaded(land, cairn_site_cell_at(land.site, here.position)));
    }
    for (uint32_t i = 0; i < size && !is_abroad; i++) {
        cairn_destroy(cairn_host(land.world), family[i].entity);
    }
    return !is_abroad;
}

void cairn_settle_cell(cairn_land land, cairn_cell_record* record)
{
    cairn_native* natives = record->natives.items;
    uint32_t kept = 0;
    for (uint32_t first = 0, end = 0; first < record->natives.count; first = end) {
        end = cairn_family_end(&record->natives, first);
        if (!settle_family(land, record, &natives[first], end - first)) {
            memmove(&natives[kept], &natives[first], (end - first) * sizeof *natives);
            kept += end - first;
        }
    }
    record->natives.count = kept;
    cairn_world_commit(land.world);
}

static void stow_if_astray(cairn_land land, cairn_entity entity)
{
    const cairn_locate_query here = locate(land, entity);
    const cairn_cell cell = cairn_site_cell_at(land.site, here.position);
    if (!here.found || cairn_is_cell_loaded(land, cell) || !is_loose_and_out(land, entity)) {
        return;
    }
    cairn_cell_record* home = NULL;
    cairn_native* native = cairn_find_native(land, entity, &home);
    if (native != NULL && cairn_has_native_changed(land, native)) {
        native->fingerprint = 0;
    }
    put_away(land, entity, here.position);
}

// Most entities are scenery in a loaded cell, which need not be asked where it is. If it is moved out of the
// loaded area, it is found once its own cell has unloaded. False when out of memory.
static bool mark_scenery(cairn_land land)
{
    const cairn_cell_record_list* cells = &cairn_ledger_of(land)->cells;
    cairn_site* site = land.site;
    site->marks.count = 0;
    for (uint32_t i = 0; i < cells->count; i++) {
        for (uint32_t k = 0; k < cells->items[i].natives.count && cells->items[i].is_loaded; k++) {
            const cairn_native* native = &cells->items[i].natives.items[k];
            if (native->pose == 0 || !cairn_world_is_alive(land.world, native->entity)) {
                continue;
            }
            if (!CAIRN_ARRAY_RESERVE(site->allocator, &site->marks, native->entity.index + 1)) {
                return false;
            }
            while (site->marks.count <= native->entity.index) {
                site->marks.items[site->marks.count++] = false;
            }
            site->marks.items[native->entity.index] = true;
        }
    }
    return true;
}

void cairn_sweep_cells(cairn_land land, cairn_entity player)
{
    // What has come back since the last sweep must not be on record in two places if it is stowed again.
    cairn_tidy_ledger(land);
    const cairn_entity spared = cairn_outermost_holder(land.world, player);
    const cairn_cell_record_list* cells = &cairn_ledger_of(land)->cells;
    for (uint32_t i = 0; i < cells->count; i++) {
        if (!cells->items[i].is_loaded) {
            cairn_settle_cell(land, &cells->items[i]);
        }
    }
    if (!mark_scenery(land)) {
        cairn_complain_of_memory(cairn_host(land.world), "to unload a part of the level");
        return;
    }
    for (cairn_entity entity = cairn_world_next_entity(land.world, (cairn_entity){0});
         !cairn_entity_is_null(entity); entity = cairn_world_next_entity(land.world, entity)) {
        const bool is_scenery = entity.index < land.site->marks.count && land.site->marks.items[entity.index];
        if (!is_scenery && !cairn_entity_equals(entity, spared) &&
            !cairn_world_is_stowed(land.world, entity)) {
            stow_if_astray(land, entity);
        }
    }
    cairn_world_commit(land.world);
    cairn_tidy_ledger(land);
}
