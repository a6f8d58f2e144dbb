// Describes a room to its kit, which places the walls, the columns and the floor.
#include "game/halls/furnishing.h"
#include "game/kit.h"

#define MOST_CELLS (CAIRN_MAX_ROOM_SIZE * CAIRN_MAX_ROOM_SIZE)

typedef struct room_masks {
    uint8_t cells[MOST_CELLS];
    uint8_t outside[MOST_CELLS];
} room_masks;

static void mark_own_cells(const cairn_room_ground* ground, room_masks* masks)
{
    const uint8_t all_sides = (1U << CAIRN_SIDE_COUNT) - 1;
    const uint32_t width = (uint32_t)ground->box.width;
    for (uint32_t y = 0; y < (uint32_t)ground->box.height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            masks->cells[y * width + x] = (uint8_t)(ground->rows[y] >> x & 1U);
            masks->outside[y * width + x] = all_sides;
        }
    }
}

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t most(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

// A wall that another room lies behind does not face outside.
static void mark_neighbor(const cairn_floor_room* box, const cairn_room_ground* other, room_masks* masks)
{
    const cairn_floor_room* near = &other->box;
    const int32_t east = least(box->x + box->width, near->x + near->width + 1);
    const int32_t south = least(box->y + box->height, near->y + near->height + 1);
    for (int32_t y = most(box->y, near->y - 1); y < south; y++) {
        for (int32_t x = most(box->x, near->x - 1); x < east; x++) {
            const uint32_t shared = (cairn_ground_has(other, x, y - 1) ? 1U << CAIRN_NORTH : 0U) |
                                    (cairn_ground_has(other, x + 1, y) ? 1U << CAIRN_EAST : 0U) |
                                    (cairn_ground_has(other, x, y + 1) ? 1U << CAIRN_SOUTH : 0U) |
                                    (cairn_ground_has(other, x - 1, y) ? 1U << CAIRN_WEST : 0U);
            masks->outside[(y - box->y) * box->width + x - box->x] &= (uint8_t)~shared;
        }
    }
}

// Of the placements from `first` on, keeps only the floor, or all but the floor.
static void keep_placements(cairn_placements* placements, uint32_t first, bool keeps_floor)
{
    uint32_t kept = first;
    for (uint32_t i = first; i < placements->count; i++) {
        if ((placements->items[i].role == CAIRN_PLACED_GROUND) == keeps_floor) {
            placements->items[kept++] = placements->items[i];
        }
    }
    placements->count = kept;
}

static cairn_status ask_kits(cairn_furnishing* work, const cairn_walled_room* walled, cairn_report* report)
{
    const cairn_room* room = work->room;
    cairn_placements* placements = &work->floor->placements;
    const cairn_name kit = cairn_name_is_empty(room->kit) ? work->stage.kit : room->kit;
    const uint64_t seed = cairn_furnishing_random(work, "walls", (cairn_name){0}).state;
    uint32_t first = placements->count;
    cairn_status status = cairn_kit_furnish(work->registry, kit, walled, seed, placements, report);
    if (status == CAIRN_OK && !cairn_name_is_empty(room->floor) && !cairn_name_equals(room->floor, kit)) {
        keep_placements(placements, first, false);
        first = placements->count;
        status = cairn_kit_furnish(work->registry, room->floor, walled, seed, placements, report);
        keep_placements(placements, first, true);
    }
    return status;
}

cairn_status cairn_furnish_walls(cairn_furnishing* work, cairn_report* report)
{
    const cairn_floor* layout = &work->floor->layout;
    const cairn_floor_room* box = &work->ground.box;
    room_masks masks;
    mark_own_cells(&work->ground, &masks);
    for (uint32_t i = 0; i < layout->room_count; i++) {
        if (i != work->index) {
            const cairn_room_ground other = {layout->rooms[i], &layout->rows[layout->rooms[i].first_row]};
            mark_neighbor(box, &other, &masks);
        }
    }
    const size_t size = (work->doorways.count + 1ULL) * sizeof(cairn_doorway);
    cairn_doorway* doorways = cairn_allocate(work->floor->allocator, size);
    if (doorways == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < work->doorways.count; i++) {
        const cairn_room_socket* socket = &work->doorways.items[i];
        doorways[i] = (cairn_doorway){(uint32_t)(socket->x - box->x), (uint32_t)(socket->y - box->y),
                                      (cairn_side)socket->side};
    }
    const cairn_walled_room walled = {.x = box->x,
                                      .y = box->y,
                                      .width = (uint32_t)box->width,
                                      .height = (uint32_t)box->height,
                                      .cells = masks.cells,
                                      .outside = masks.outside,
                                      .doorways = doorways,
                                      .doorway_count = work->doorways.count};
    const cairn_status status = ask_kits(work, &walled, report);
    cairn_free(work->floor->allocator, doorways, size);
    return status;
}
