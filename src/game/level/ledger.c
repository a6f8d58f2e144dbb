// Finding and adding the ledger's records.
#define CAIRN_LEDGER_TABLES 1
#include "game/level/ledger.h"

#include "base/value.h"

const cairn_resource_def cairn_ledger_resource = {
    .name = "ledger",
    .help = "Which parts of the level are loaded, and what has changed in the rest.",
    .type = CAIRN_TYPE(cairn_ledger),
};

void* cairn_ledger_insert(cairn_land land, void* list, size_t item_size, uint32_t index)
{
    if (!cairn_grow_list(cairn_host(land.world), list, item_size)) {
        return NULL;
    }
    cairn_list items = cairn_list_read(list);
    uint8_t* gap = cairn_list_item(items, item_size, index);
    memmove(gap + item_size, gap, (items.count - index) * item_size);
    items.count++;
    cairn_list_write(list, items);
    return memset(gap, 0, item_size);
}

// Where a cell's record is, or would go.
static uint32_t index_of_cell(const cairn_cell_record_list* cells, cairn_cell cell)
{
    uint32_t low = 0;
    for (uint32_t high = cells->count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        const cairn_cell_record* record = &cells->items[middle];
        if (record->y != cell.y ? record->y < cell.y : record->x < cell.x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

cairn_cell_record* cairn_find_cell(cairn_land land, cairn_cell cell)
{
    const cairn_cell_record_list* cells = &cairn_ledger_of(land)->cells;
    const uint32_t index = index_of_cell(cells, cell);
    const bool is_found =
        index < cells->count && cells->items[index].x == cell.x && cells->items[index].y == cell.y;
    return is_found ? &cells->items[index] : NULL;
}

cairn_cell_record* cairn_need_cell(cairn_land land, cairn_cell cell)
{
    cairn_cell_record_list* cells = &cairn_ledger_of(land)->cells;
    cairn_cell_record* record = cairn_find_cell(land, cell);
    record = record != NULL ? record
                            : cairn_ledger_insert(land, cells, sizeof *record, index_of_cell(cells, cell));
    if (record != NULL) {
        record->x = cell.x;
        record->y = cell.y;
    }
    return record;
}

bool cairn_is_cell_loaded(cairn_land land, cairn_cell cell)
{
    const cairn_cell_record* record = cairn_find_cell(land, cell);
    return record != NULL && record->is_loaded;
}

cairn_floor_record* cairn_find_floor(cairn_land land)
{
    const cairn_floor_record_list* floors = &cairn_ledger_of(land)->floors;
    for (uint32_t i = 0; i < floors->count; i++) {
        cairn_floor_record* floor = &floors->items[i];
        if (cairn_name_equals(floor->level, land.site->level) && floor->depth == land.site->depth) {
            return floor;
        }
    }
    return NULL;
}

cairn_floor_record* cairn_need_floor(cairn_land land)
{
    cairn_floor_record_list* floors = &cairn_ledger_of(land)->floors;
    cairn_floor_record* floor = cairn_find_floor(land);
    floor = floor != NULL ? floor : cairn_ledger_insert(land, floors, sizeof *floor, floors->count);
    if (floor != NULL) {
        floor->level = land.site->level;
        floor->depth = land.site->depth;
    }
    return floor;
}

// The first spot whose key is no less.
static uint32_t index_of_spot(const cairn_birthplace_list* spots, int64_t key)
{
    uint32_t low = 0;
    for (uint32_t high = spots->count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (spots->items[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool cairn_is_spot_taken(const cairn_floor_record* floor, cairn_birthplace spot)
{
    const cairn_birthplace_list* taken = &floor->taken;
    for (uint32_t i = index_of_spot(taken, spot.key); i < taken->count && taken->items[i].key == spot.key;
         i++) {
        if (cairn_name_equals(taken->items[i].preset, spot.preset)) {
            return true;
        }
    }
    return false;
}

bool cairn_take_spot(cairn_land land, cairn_birthplace spot)
{
    cairn_floor_record* floor = cairn_need_floor(land);
    cairn_birthplace* room = floor != NULL ? cairn_ledger_insert(land, &floor->taken, sizeof spot,
                                                                 index_of_spot(&floor->taken, spot.key))
                                           : NULL;
    if (room != NULL) {
        *room = spot;
    }
    return room != NULL;
}

static void tidy_floor(cairn_land land, cairn_floor_record* floor)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < floor->stowed.count; i++) {
        if (cairn_world_is_stowed(land.world, floor->stowed.items[i].entity)) {
            floor->stowed.items[kept++] = floor->stowed.items[i];
        }
    }
    floor->stowed.count = kept;
    if (floor->stowed.count == 0 && floor->taken.count == 0) {
        cairn_floor_record_list* floors = &cairn_ledger_of(land)->floors;
        cairn_value_free(cairn_heap(cairn_host(land.world)), CAIRN_TYPE(cairn_floor_record), floor);
        cairn_list_remove(floors, sizeof *floor, (uint32_t)(floor - floors->items));
    }
}

void cairn_tidy_ledger(cairn_land land)
{
    cairn_cell_record_list* cells = &cairn_ledger_of(land)->cells;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < cells->count; i++) {
        cairn_cell_record* record = &cells->items[i];
        if (record->is_loaded || record->natives.count > 0) {
            cells->items[kept++] = *record;
        } else {
            cairn_value_free(cairn_heap(cairn_host(land.world)), CAIRN_TYPE(cairn_cell_record), record);
        }
    }
    cells->count = kept;
    const cairn_floor_record_list* floors = &cairn_ledger_of(land)->floors;
    for (uint32_t i = floors->count; i > 0; i--) {
        tidy_floor(land, &floors->items[i - 1]);
    }
}
