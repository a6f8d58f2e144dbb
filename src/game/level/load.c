// Filling a cell with entities.
#include "core/shortage.h"
#include "game/level/ledger.h"

// A spot does not go by its place in the cell's list, so it outlasts changes to the content around it. Twins
// are told apart by their order. False when out of memory.
static bool find_spot(cairn_site* site, const cairn_placement* placed, cairn_birthplace* spot)
{
    uint64_t key = cairn_value_hash(CAIRN_TYPE(cairn_vec2), &placed->position, 0);
    while (cairn_table_get(&site->spots, cairn_mix(key, placed->preset.hash) | 1U) != CAIRN_ABSENT) {
        key = cairn_scramble(key + 1);
    }
    *spot = (cairn_birthplace){(int64_t)key, placed->preset};
    return cairn_table_set(site->allocator, &site->spots, cairn_mix(key, placed->preset.hash) | 1U, 0);
}

// The first `lingering` of a record's natives are from the last time that it was loaded.
static bool is_filled(const cairn_floor_record* floor, const cairn_cell_record* record, uint32_t lingering,
                      cairn_birthplace spot)
{
    for (uint32_t i = 0; i < lingering; i++) {
        if (cairn_is_same_spot(record->natives.items[i].spot, spot)) {
            return true;
        }
    }
    return floor != NULL && cairn_is_spot_taken(floor, spot);
}

static void hand_out_route(cairn_self* host, cairn_entity entity, const cairn_placement* placed)
{
    const uint32_t count = cairn_placement_waypoint_count(placed);
    if (count == 0) {
        return;
    }
    cairn_waypoint waypoints[CAIRN_MAX_WAYPOINTS];
    for (uint32_t i = 0; i < count; i++) {
        waypoints[i] = cairn_placement_waypoint(placed, i);
    }
    cairn_route route = *placed->route.written;
    route.waypoints = (cairn_waypoint_list){waypoints, count, count};
    CAIRN_BRIEF(host, entity, cairn_patrol_event, .route = route, .first = placed->route.first);
}

static void place(cairn_land land, cairn_cell_record* record, const cairn_placement* placed,
                  cairn_birthplace spot)
{
    cairn_self* host = cairn_host(land.world);
    if (!cairn_grow_list(host, &record->natives, sizeof(cairn_native))) {
        return;
    }
    const cairn_entity entity = cairn_spawn(host, placed->preset);
    CAIRN_BRIEF(host, entity, cairn_teleport_event, .position = placed->position, .facing = placed->facing,
                .scale = placed->scale);
    CAIRN_BRIEF(host, entity, cairn_placed_event,
                .seed = (int64_t)cairn_mix(land.site->stamp, (uint64_t)spot.key), .label = placed->label,
                .floor = (int64_t)land.site->stamp);
    hand_out_route(host, entity, placed);
    if (!cairn_entity_is_null(entity)) {
        record->natives.items[record->natives.count++] = (cairn_native){.entity = entity, .spot = spot};
    }
}

static void bring_back(cairn_land land, const cairn_floor_record* floor, cairn_cell cell)
{
    for (uint32_t i = 0; floor != NULL && i < floor->stowed.count; i++) {
        const cairn_stowage* stowed = &floor->stowed.items[i];
        const cairn_cell where = cairn_site_cell_at(land.site, stowed->position);
        if (where.x == cell.x && where.y == cell.y) {
            cairn_unstow(cairn_host(land.world), stowed->entity);
            cairn_note_assets(&land.site->assets, cairn_world_preset_of(land.world, stowed->entity));
        }
    }
}

uint32_t cairn_load_cell(cairn_land land, cairn_cell cell)
{
    const cairn_placements* things = cairn_site_furnish(land.site, cell);
    cairn_cell_record* record = things != NULL ? cairn_need_cell(land, cell) : NULL;
    if (record == NULL) {
        cairn_complain_of_memory(cairn_host(land.world), "to load a part of the level");
        return 0;
    }
    const cairn_floor_record* floor = cairn_find_floor(land);
    const uint32_t lingering = record->natives.count;
    record->is_loaded = true;
    cairn_table_clear(&land.site->spots);
    for (uint32_t i = 0; i < things->count; i++) {
        cairn_birthplace spot;
        if (!find_spot(land.site, &things->items[i], &spot)) {
            cairn_complain_of_memory(cairn_host(land.world), "to load a part of the level");
        } else if (!is_filled(floor, record, lingering, spot)) {
            place(land, record, &things->items[i], spot);
            cairn_note_assets(&land.site->assets, spot.preset);
        }
    }
    bring_back(land, floor, cell);
    cairn_world_commit(land.world);
    for (uint32_t i = lingering; i < record->natives.count; i++) {
        cairn_note_native(land, &record->natives.items[i]);
    }
    return things->count;
}

void cairn_refill_spot(cairn_land land, cairn_cell_record* record, cairn_birthplace wanted)
{
    const cairn_placements* things = cairn_site_furnish(land.site, (cairn_cell){record->x, record->y});
    const uint32_t before = record->natives.count;
    cairn_table_clear(&land.site->spots);
    for (uint32_t i = 0; things != NULL && i < things->count; i++) {
        cairn_birthplace spot;
        if (cairn_name_equals(things->items[i].preset, wanted.preset) &&
            find_spot(land.site, &things->items[i], &spot) && cairn_is_same_spot(spot, wanted)) {
            place(land, record, &things->items[i], spot);
        }
    }
    cairn_world_commit(land.world);
    for (uint32_t i = before; i < record->natives.count; i++) {
        cairn_note_native(land, &record->natives.items[i]);
    }
}
