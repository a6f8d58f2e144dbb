// The order in which a room is furnished, and what has a fixed place in it: doors, stairs and furniture.
#include "game/halls/furnishing.h"
#include "game/halls/pieces.h"

#define BARE_AROUND_STAIRS 2.0F // Metres.

// The room that was laid later has the first say, as it is the one that the door leads into.
static cairn_name unlocked_door(const cairn_furnishing* work, const cairn_floor_door* door)
{
    cairn_name preset = work->settings->door;
    for (uint32_t side = 0; side < CAIRN_COUNT_OF(door->rooms); side++) {
        const uint32_t index = work->floor->layout.rooms[door->rooms[side]].template_index;
        const cairn_room* room = index != CAIRN_FLOOR_NONE ? work->plan->rooms[index].value : NULL;
        preset = room != NULL && !cairn_name_is_empty(room->door) ? room->door : preset;
    }
    return preset;
}

static void place_door(cairn_furnishing* work, const cairn_floor_door* door)
{
    const bool is_locked = door->lock != CAIRN_FLOOR_NONE;
    const cairn_placement placement = {
        .preset = is_locked ? work->settings->locked_door : unlocked_door(work, door),
        .position = cairn_floor_door_middle(door),
        .facing = cairn_vec2_angle(cairn_side_outward(door->side)),
        .scale = 1.0F,
        .role = CAIRN_PLACED_DOOR,
        .label = cairn_name_of(is_locked ? work->floor->keys[door->lock] : NULL)};
    cairn_furnishing_place(work, placement);
}

static void furnish_doors(cairn_furnishing* work)
{
    const cairn_floor* layout = &work->floor->layout;
    for (uint32_t i = 0; i < layout->door_count; i++) {
        const cairn_floor_door* door = &layout->doors[i];
        if (door->rooms[0] == work->index) {
            place_door(work, door);
        } else if (door->rooms[1] != work->index) {
            continue;
        }
        const cairn_room_socket doorway =
            cairn_floor_door_socket(door, door->rooms[0] == work->index ? 0 : 1);
        if (!CAIRN_ARRAY_PUSH(work->floor->allocator, &work->doorways, doorway)) {
            work->out_of_memory = true;
        }
        cairn_furnishing_claim(work, cairn_threshold_of(doorway), false);
    }
}

static cairn_room_piece place_stairs(cairn_furnishing* work, cairn_name preset)
{
    const cairn_room_piece stairs = cairn_stairs_piece(work->registry, preset, work->room, &work->ground.box);
    const cairn_vec2 middle = stairs.plot.middle;
    const float open = work->room->walker_radius + CAIRN_OPEN_MARGIN;
    cairn_furnishing_place(work, (cairn_placement){.preset = preset,
                                                   .position = middle,
                                                   .facing = stairs.facing,
                                                   .scale = 1.0F,
                                                   .role = CAIRN_PLACED_STAIRS});
    cairn_furnishing_claim(work, stairs.plot, true);
    cairn_furnishing_claim(work, cairn_plot_circle(middle, BARE_AROUND_STAIRS), false);
    cairn_furnishing_claim(work, cairn_plot_circle(cairn_stairs_landing(&stairs), open), false);
    return stairs;
}

static void furnish_stairs(cairn_furnishing* work)
{
    cairn_halls_floor* floor = work->floor;
    const cairn_halls_settings* settings = work->settings;
    if (work->index == floor->layout.start) {
        const cairn_room_piece stairs = place_stairs(work, settings->stairs_up);
        floor->start = cairn_stairs_landing(&stairs);
        floor->start_facing = stairs.facing;
    }
    if (work->index == floor->layout.exit) {
        const cairn_room_piece stairs =
            place_stairs(work, floor->is_last ? settings->goal : settings->stairs_down);
        floor->exit = cairn_stairs_landing(&stairs);
    }
}

static bool is_before_a_doorway(const cairn_furnishing* work, const cairn_room_piece* piece)
{
    for (uint32_t i = 0; i < work->doorways.count; i++) {
        const cairn_plot threshold = cairn_threshold_of(work->doorways.items[i]);
        if (cairn_piece_is_on(piece, &threshold)) {
            return true;
        }
    }
    return false;
}

static void furnish_furniture(cairn_furnishing* work, const cairn_furniture_map_entry* entry)
{
    const cairn_furniture* furniture = &entry->value;
    const cairn_plot plot = cairn_furniture_plot(work->registry, furniture);
    const float askew = furniture->askew * CAIRN_RADIANS_PER_DEGREE;
    cairn_random random = cairn_furnishing_random(work, "furniture", entry->key);
    cairn_placement placement = {.preset = furniture->preset,
                                 .scale = furniture->scale,
                                 .role = cairn_furnishing_role(work, furniture->preset)};
    for (uint32_t i = 0; i < cairn_furniture_count(furniture); i++) {
        cairn_room_piece piece;
        if (!cairn_furniture_piece(furniture, plot, i, &work->ground.box, &piece)) {
            continue;
        }
        cairn_furnishing_claim(work, piece.plot, true);
        placement.position = piece.plot.middle;
        placement.route = cairn_furnishing_route(work, furniture->route, placement.position);
        placement.facing = cairn_wrap_angle(piece.facing + cairn_random_between(&random, -askew, askew));
        if (cairn_random_fraction(&random) < furniture->chance &&
            !(furniture->gives_way && is_before_a_doorway(work, &piece))) {
            cairn_furnishing_place(work, placement);
        }
    }
}

static cairn_status furnish_room(cairn_furnishing* work, cairn_report* report)
{
    const cairn_floor* layout = &work->floor->layout;
    const cairn_floor_room* box = &layout->rooms[work->index];
    work->room = work->named->value;
    work->ground = (cairn_room_ground){*box, &layout->rows[box->first_row]};
    work->doorways.count = 0;
    work->claims.count = 0;
    furnish_doors(work);
    const cairn_status status = work->out_of_memory ? CAIRN_OUT_OF_MEMORY : cairn_furnish_walls(work, report);
    if (status != CAIRN_OK) {
        return status;
    }
    furnish_stairs(work);
    for (uint32_t i = 0; i < work->room->furniture.count; i++) {
        furnish_furniture(work, &work->room->furniture.items[i]);
    }
    cairn_furnish_keys(work);
    cairn_furnish_population(work);
    cairn_furnish_scatter(work);
    return work->out_of_memory ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
}

cairn_status cairn_furnish_floor(cairn_furnishing* work, cairn_report* report)
{
    const cairn_room passage = {.kind = cairn_name_of(CAIRN_PASSAGE_KIND),
                                .scatter = work->settings->passages,
                                .walker_radius = CAIRN_PASSAGE_WALKER_RADIUS};
    const cairn_named_value named_passage = {cairn_name_of(CAIRN_PASSAGE_NAME), CAIRN_PASSAGE_NAME, &passage};
    const cairn_floor* layout = &work->floor->layout;
    cairn_status status = CAIRN_OK;
    for (work->index = 0; work->index < layout->room_count && status == CAIRN_OK; work->index++) {
        const uint32_t template_index = layout->rooms[work->index].template_index;
        work->named =
            template_index != CAIRN_FLOOR_NONE ? &work->plan->rooms[template_index] : &named_passage;
        status = furnish_room(work, report);
    }
    work->named = NULL;
    work->room = NULL;
    CAIRN_ARRAY_FREE(work->floor->allocator, &work->doorways);
    CAIRN_ARRAY_FREE(work->floor->allocator, &work->claims);
    return status;
}
