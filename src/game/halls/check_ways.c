// Checks that a room's furniture stands in it, and that a walker can get from any doorway that the room may
// have to every other, to all its open ground and its spots, and to any stairs that a level may put there.
#include "base/array.h"
#include "base/number.h"
#include "game/halls/checks.h"
#include "game/halls/ways.h"

#include <cairn/rooms/walls.h>

#include <stdio.h>

#define SPOT_SLACK 0.18F // Metres: the farthest that a point lies from a sample of the ways.
#define ARM_LENGTH 0.5F  // Metres beyond its own rim that a walker reaches.

typedef struct inspection {
    const cairn_check* check;
    const cairn_room* room;
    const cairn_room_outline* outline;
    cairn_room_ground ground;
    CAIRN_ARRAY(cairn_way_block) blocks;
    CAIRN_ARRAY(cairn_room_socket) doorways; // Every one that it may have.
    bool is_faulty;
    bool out_of_memory;
} inspection;

typedef struct phrase {
    char text[160];
} phrase;

static phrase say_point(const char* before, cairn_vec2 point)
{
    const float hundredths = 100.0F;
    phrase said;
    (void)snprintf(said.text, sizeof said.text, "%.80s[%s, %s]", before,
                   cairn_format_float(roundf(point.x * hundredths) / hundredths).text,
                   cairn_format_float(roundf(point.y * hundredths) / hundredths).text);
    return said;
}

static phrase say_thing(const inspection* work, cairn_name preset, cairn_vec2 point)
{
    if (cairn_name_is_empty(preset)) {
        return say_point("the place for stairs at ", point);
    }
    phrase start;
    (void)snprintf(start.text, sizeof start.text, "the '%.64s' at ",
                   cairn_registry_spell(work->check->registry, preset));
    return say_point(start.text, point);
}

static phrase say_doorway(cairn_room_socket doorway)
{
    const cairn_plot threshold = cairn_threshold_of(doorway);
    const cairn_vec2 to_wall = cairn_vec2_scale(threshold.forward, threshold.half_size.x);
    phrase start;
    (void)snprintf(start.text, sizeof start.text, "the doorway that may open in the %s wall at ",
                   cairn_side_text(doorway.side));
    return say_point(start.text, cairn_vec2_add(threshold.middle, to_wall));
}

#define BLAME(work, part, ...) \
    ((work)->is_faulty = true, cairn_check_error((work)->check, (part), __VA_ARGS__))
#define PUSH(work, array, ...) \
    ((work)->out_of_memory =   \
         !CAIRN_ARRAY_PUSH((work)->check->allocator, (array), __VA_ARGS__) || (work)->out_of_memory)

static void list_doorways(inspection* work)
{
    for (uint32_t i = 0; i < cairn_outline_count_sides(work->outline); i++) {
        const cairn_room_socket doorway = cairn_outline_doorway_at(work->outline, i);
        if (cairn_outline_allows_doorway(work->outline, doorway)) {
            PUSH(work, &work->doorways, doorway);
        }
    }
}

// Null if the piece stands before none.
static const cairn_room_socket* find_doorway_behind(const inspection* work, const cairn_room_piece* piece)
{
    for (uint32_t i = 0; i < work->doorways.count; i++) {
        const cairn_plot threshold = cairn_threshold_of(work->doorways.items[i]);
        if (cairn_piece_is_on(piece, &threshold)) {
            return &work->doorways.items[i];
        }
    }
    return NULL;
}

static bool check_inside(inspection* work, const void* part, const char* what, const cairn_plot* plot)
{
    const cairn_vec2 middle = plot->middle;
    const float size = (float)CAIRN_MAX_ROOM_SIZE;
    if (middle.x < 0.0F || middle.y < 0.0F || middle.x >= size || middle.y >= size ||
        !cairn_ground_has(&work->ground, (int32_t)middle.x, (int32_t)middle.y)) {
        BLAME(work, part, "%s is off the room's floor, whose box runs from [0, 0] to [%u, %u]", what,
              work->outline->width, work->outline->height);
        return false;
    }
    if (!cairn_ground_holds(&work->ground, plot, 0.0F)) {
        BLAME(work, part, "%s reaches into a column or a wall; walls take the outermost %s m of a room", what,
              cairn_format_float(CAIRN_MAX_WALL_DEPTH).text);
        return false;
    }
    return true;
}

static bool add_block(inspection* work, cairn_way_block block, const char* advice)
{
    const phrase what = say_thing(work, block.preset, block.piece.plot.middle);
    if (!check_inside(work, block.part, what.text, &block.piece.plot)) {
        return false;
    }
    if (cairn_plot_is_point(&block.piece.plot)) {
        return true;
    }
    const cairn_room_socket* doorway = block.gives_way ? NULL : find_doorway_behind(work, &block.piece);
    if (doorway != NULL) {
        BLAME(work, block.part, "%s blocks %s; %s", what.text, say_doorway(*doorway).text, advice);
        return false;
    }
    PUSH(work, &work->blocks, block);
    return true;
}

static void add_furniture(inspection* work, const cairn_furniture* furniture)
{
    const cairn_plot plot = cairn_furniture_plot(work->check->registry, furniture);
    cairn_way_block block = {
        .preset = furniture->preset, .part = &furniture->at, .gives_way = furniture->gives_way};
    for (uint32_t i = 0; i < cairn_furniture_count(furniture); i++) {
        if (cairn_furniture_piece(furniture, plot, i, &work->ground.box, &block.piece) &&
            !add_block(work, block, "move it, set 'gives_way', or say where the room's 'doors' lie")) {
            return;
        }
    }
}

static void check_waypoints(inspection* work, const cairn_waypoint_list* waypoints)
{
    for (uint32_t i = 0; i < waypoints->count; i++) {
        const cairn_vec2* at = &waypoints->items[i].at;
        const cairn_plot point = cairn_plot_circle(*at, 0.0F);
        check_inside(work, at, say_point("the waypoint at ", *at).text, &point);
    }
}

// The fault is told at the culprit if that is a block, and otherwise at `part`.
static void blame_way(inspection* work, uint32_t culprit, const void* part, const char* what)
{
    const cairn_number_text radius = cairn_format_float(work->room->walker_radius);
    if (culprit >= work->blocks.count) {
        BLAME(work, part, "walls and columns keep a walker of radius %s m from %s", radius.text, what);
        return;
    }
    const cairn_way_block* block = &work->blocks.items[culprit];
    BLAME(work, block->part, "%s keeps a walker of radius %s m from %s",
          say_thing(work, block->preset, block->piece.plot.middle).text, radius.text, what);
}

static void check_connected(inspection* work, cairn_ways* ways)
{
    const void* outline = cairn_name_is_empty(work->room->shape) ? NULL : &work->room->shape;
    cairn_vec2 point;
    if (cairn_ways_find_cut_off(ways, &point)) {
        blame_way(work, cairn_ways_find_block(ways, point, NULL), outline,
                  say_point("the part of the room around ", point).text);
    }
    // The walker has come through the doorway once it is clear of the lining.
    const float quarters = 4.0F;
    const float depth = ceilf((CAIRN_MAX_WALL_DEPTH + ways->radius) * quarters) / quarters;
    for (uint32_t i = 0; i < work->doorways.count && !work->is_faulty; i++) {
        const cairn_plot threshold = cairn_threshold_of(work->doorways.items[i]);
        point = cairn_vec2_add(threshold.middle,
                               cairn_vec2_scale(threshold.forward, threshold.half_size.x - depth));
        const uint32_t culprit = cairn_ways_find_block(ways, point, &threshold);
        if (culprit != CAIRN_WAY_OPEN) {
            blame_way(work, culprit, outline, say_doorway(work->doorways.items[i]).text);
        }
    }
}

static void check_reached(inspection* work, cairn_ways* ways, const void* part, const char* what,
                          const cairn_plot* plot, float distance)
{
    if (check_inside(work, part, what, plot) && !cairn_ways_come_near(ways, plot, distance)) {
        blame_way(work, cairn_ways_find_block(ways, plot->middle, NULL), part, what);
    }
}

static void check_off_thresholds(inspection* work, const void* part, const char* what, cairn_vec2 point)
{
    const cairn_room_piece piece = {.plot = cairn_plot_circle(point, 0.0F)};
    const cairn_room_socket* doorway = find_doorway_behind(work, &piece);
    if (doorway != NULL) {
        BLAME(work, part, "%s is in %s", what, say_doorway(*doorway).text);
    }
}

static void check_spots(inspection* work, cairn_ways* ways)
{
    for (uint32_t i = 0; i < work->room->key_spots.count; i++) {
        const cairn_vec2* spot = &work->room->key_spots.items[i];
        const cairn_plot point = cairn_plot_circle(*spot, 0.0F);
        check_reached(work, ways, spot, say_point("the key spot at ", *spot).text, &point,
                      ways->radius + ARM_LENGTH);
    }
    for (uint32_t i = 0; i < work->room->population_spots.count; i++) {
        const cairn_vec2* spot = &work->room->population_spots.items[i];
        const cairn_plot point = cairn_plot_circle(*spot, 0.0F);
        const phrase what = say_point("the population spot at ", *spot);
        check_reached(work, ways, spot, what.text, &point, SPOT_SLACK);
        check_off_thresholds(work, spot, what.text, *spot);
    }
}

// What has a sensor is reached from within its range, and anything else from beside it.
static void check_stairs_reached(inspection* work, cairn_ways* ways, const cairn_way_block* stairs)
{
    const cairn_plot* plot = &stairs->piece.plot;
    const cairn_plot middle = cairn_plot_circle(plot->middle, 0.0F);
    const float range = cairn_preset_number(work->check->registry, stairs->preset, "sensor", "range");
    const phrase what = say_thing(work, stairs->preset, plot->middle);
    check_off_thresholds(work, stairs->part, what.text, plot->middle);
    check_reached(work, ways, stairs->part, what.text, range > 0.0F ? &middle : plot,
                  range > 0.0F ? cairn_max(range, SPOT_SLACK) : ways->radius + ARM_LENGTH);
    const cairn_plot landing = cairn_plot_circle(cairn_stairs_landing(&stairs->piece), 0.0F);
    if (!work->is_faulty) {
        check_reached(work, ways, stairs->part, say_point("the stairs' landing at ", landing.middle).text,
                      &landing, SPOT_SLACK);
    }
}

// `stairs` may be null.
static void walk(inspection* work, const cairn_way_block* stairs)
{
    cairn_ways ways = {.allocator = work->check->allocator,
                       .ground = work->ground,
                       .radius = work->room->walker_radius,
                       .blocks = work->blocks.items,
                       .block_count = work->blocks.count};
    work->out_of_memory = work->out_of_memory || !cairn_ways_survey(&ways);
    if (!work->out_of_memory) {
        check_connected(work, &ways);
    }
    if (!work->out_of_memory && !work->is_faulty) {
        check_spots(work, &ways);
    }
    if (!work->out_of_memory && !work->is_faulty && stairs != NULL) {
        check_stairs_reached(work, &ways, stairs);
    }
    cairn_ways_free(&ways);
}

static void walk_with_stairs(inspection* work, cairn_name preset)
{
    const uint32_t furniture_count = work->blocks.count;
    const cairn_way_block stairs = {
        .piece = cairn_stairs_piece(work->check->registry, preset, work->room, &work->ground.box),
        .preset = preset,
        .part = &work->room->stairs.at};
    if (add_block(work, stairs, "move the room's 'stairs'")) {
        walk(work, &stairs);
    }
    work->blocks.count = furniture_count;
}

cairn_status cairn_halls_check_ways(const cairn_check* check, const cairn_room_outline* outline)
{
    inspection work = {
        .check = check, .room = check->value, .outline = outline, .ground = cairn_outline_ground(outline)};
    list_doorways(&work);
    for (uint32_t i = 0; i < work.room->furniture.count; i++) {
        add_furniture(&work, &work.room->furniture.items[i].value);
    }
    for (uint32_t i = 0; i < work.room->routes.count; i++) {
        check_waypoints(&work, &work.room->routes.items[i].value.waypoints);
    }
    if (!work.is_faulty) {
        walk(&work, NULL);
    }
    cairn_name_list stairs = {0};
    work.out_of_memory = work.out_of_memory || !cairn_halls_list_stairs(check, &stairs);
    for (uint32_t i = 0; i < stairs.count && !work.is_faulty; i++) {
        walk_with_stairs(&work, stairs.items[i]);
    }
    CAIRN_ARRAY_FREE(check->allocator, &stairs);
    CAIRN_ARRAY_FREE(check->allocator, &work.blocks);
    CAIRN_ARRAY_FREE(check->allocator, &work.doorways);
    return work.out_of_memory ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
}
