// A sample is a floor of one room, whose doors lead nowhere.
#include "game/halls/sample.h"

#include "game/halls/checks.h"
#include "game/halls/furnishing.h"
#include "game/halls/pieces.h"
#include "game/level/kind.h"

#include <stdlib.h>

const cairn_named_value* cairn_level_for_samples(const cairn_registry* registry)
{
    uint32_t count = 0;
    const cairn_named_value* levels = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_level), &count);
    for (uint32_t i = 0; i < count; i++) {
        if (cairn_level_has_rooms(levels[i].value)) {
            return &levels[i];
        }
    }
    return NULL;
}

static bool is_overfull(const cairn_room* room)
{
    uint64_t count = 0;
    for (uint32_t i = 0; i < room->furniture.count; i++) {
        count += cairn_furniture_count(&room->furniture.items[i].value);
    }
    return count > CAIRN_MAX_THINGS_IN_A_ROOM;
}

static bool overlap(const cairn_floor_door* a, const cairn_floor_door* b)
{
    return a->side == b->side && abs(a->x - b->x) < CAIRN_DOORWAY_WIDTH &&
           abs(a->y - b->y) < CAIRN_DOORWAY_WIDTH;
}

static uint32_t hang_doors(const cairn_room_outline* outline, cairn_floor_door* doors)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < outline->socket_count; i++) {
        const cairn_room_socket* socket = &outline->sockets[i];
        const int32_t along = ((int32_t)socket->length - CAIRN_DOORWAY_WIDTH) / 2;
        const bool runs_east = socket->side == CAIRN_NORTH || socket->side == CAIRN_SOUTH;
        doors[count] = (cairn_floor_door){.x = socket->x + (runs_east ? along : 0),
                                          .y = socket->y + (runs_east ? 0 : along),
                                          .side = socket->side,
                                          .lock = CAIRN_FLOOR_NONE};
        bool is_free = true;
        for (uint32_t k = 0; k < count; k++) {
            is_free = is_free && !overlap(&doors[k], &doors[count]);
        }
        count += is_free ? 1U : 0U;
    }
    return count;
}

// Its `stairs_up` are whatever may stand on the room's spot for stairs. False when out of memory.
static bool find_settings(cairn_allocator allocator, const cairn_registry* registry,
                          const cairn_named_value* room, cairn_halls_settings* settings)
{
    const cairn_named_value* level = cairn_level_for_samples(registry);
    *settings = level != NULL ? ((const cairn_level*)level->value)->rooms : (cairn_halls_settings){0};
    const cairn_check check = {
        .registry = registry, .allocator = allocator, .id = room->text, .value = room->value};
    cairn_name_list stairs = {0};
    const bool is_listed = cairn_halls_list_stairs(&check, &stairs);
    settings->stairs_up = stairs.count > 0 ? stairs.items[0] : (cairn_name){0};
    CAIRN_ARRAY_FREE(allocator, &stairs);
    return is_listed;
}

cairn_status cairn_furnish_room_sample(const cairn_registry* registry, const cairn_named_value* room,
                                       uint64_t seed, cairn_placements* placements, cairn_report* report)
{
    const cairn_room* value = room->value;
    cairn_room_outline outline;
    if (!cairn_outline_read(registry, value, NULL, &outline) && outline.height < 2) {
        return cairn_report_error(report, (cairn_place){0}, "room '%s' needs a size or a shape", room->text);
    }
    if (is_overfull(value)) {
        return cairn_report_error(report, (cairn_place){0}, "room '%s' holds more than %u pieces", room->text,
                                  CAIRN_MAX_THINGS_IN_A_ROOM);
    }
    cairn_halls_settings settings;
    if (!find_settings(placements->allocator, registry, room, &settings)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    cairn_floor_door doors[CAIRN_MAX_ROOM_SOCKETS];
    const cairn_floor_room box = cairn_outline_ground(&outline).box;
    cairn_halls_floor floor = {
        .allocator = placements->allocator,
        .layout = {.rooms = &box,
                   .room_count = 1,
                   .doors = doors,
                   .door_count = hang_doors(&outline, doors),
                   .rows = outline.rows,
                   .row_count = outline.height,
                   .start = cairn_name_is_empty(settings.stairs_up) ? CAIRN_FLOOR_NONE : 0,
                   .exit = CAIRN_FLOOR_NONE},
        .placements = *placements};
    cairn_named_value only = *room;
    cairn_furnishing work = {.registry = registry,
                             .settings = &settings,
                             .plan = &(cairn_gathered_plan){.rooms = &only},
                             .stage = {.kit = cairn_halls_at_depth(&settings, value->from_depth).kit},
                             .floor = &floor,
                             .seed = seed};
    const cairn_status status = cairn_furnish_floor(&work, report);
    *placements = floor.placements;
    return status;
}
