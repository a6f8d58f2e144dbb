// A world's life, and its cells as the host sees them.
#include "tiles/world.h"

#include "base/check.h"

#define SLICE_WORK 27000

// Cells that lie together in memory.
typedef struct cell_view {
    cairn_tile_area area;
    const uint16_t* cells;
    int32_t stride;
} cell_view;

// Goes over an area a view at a time, in strips that suit the cache.
typedef struct view_walk {
    cairn_tile_area area;
    int32_t strip_x;
    int32_t x;
    int32_t y;
} view_walk;

cairn_status cairn_hold_in_world(cairn_tile_world* world, const cairn_tile_world_def* def,
                                 const cairn_tile_cell* held, int32_t x, int32_t y, cairn_report* report)
{
    const uint16_t before = *cell_at(world->tiler, x, y);
    const bool is_taken = cell_is_held(before) && (before & CELL_TILE_MASK) != held->tile;
    if (!is_taken && cairn_tiler_hold(world->tiler, x, y, held->tile)) {
        return CAIRN_OK;
    }
    cairn_text text = {.allocator = world->arena.allocator};
    cairn_text_format(&text, "the tile held at (%d, %d) %s", held->x, held->y,
                      is_taken ? "shares its cell with another" : "does not match a held neighbor");
    return cairn_report_text(&def->wording, &text, report);
}

static cairn_status check_limits(const cairn_tile_world_def* def, cairn_report* report)
{
    cairn_text text = {.allocator = def->allocator};
    const uint64_t cells = (uint64_t)def->width * def->height;
    const bool is_flat = (def->width == 0) != (def->height == 0);
    if (is_flat || cells > CAIRN_MAX_TILE_CELLS) {
        cairn_text_format(&text, "it cannot be %ux%u: a bounded world has from 1 to %u cells", def->width,
                          def->height, CAIRN_MAX_TILE_CELLS);
    } else if (def->landmark_count > CAIRN_MAX_LANDMARK_KINDS) {
        cairn_text_format(&text, "it has %u kinds of landmark, but the limit is %u", def->landmark_count,
                          CAIRN_MAX_LANDMARK_KINDS);
    } else if (cells == 0 && def->held_count > CAIRN_MAX_PROMISED_LANDMARKS) {
        cairn_text_format(&text, "it holds %u tiles, but the limit for an endless world is %u",
                          def->held_count, CAIRN_MAX_PROMISED_LANDMARKS);
    } else {
        return CAIRN_OK;
    }
    cairn_report_text(&def->wording, &text, report);
    return is_flat ? CAIRN_BAD_INPUT : CAIRN_OVER_LIMIT;
}

static cairn_status make(cairn_tile_world* world, const cairn_tile_world_def* def, cairn_report* report)
{
    const int32_t width = (int32_t)def->width;
    const int32_t height = (int32_t)def->height;
    world->bounds = (cairn_tile_area){-(width / 2), -(height / 2), width, height};
    world->plan.is_bounded = width != 0;
    world->plan.room = area_grown(world->bounds, -1);
    for (uint32_t i = 0; i < def->held_count; i++) {
        const cairn_tile_cell* held = &def->held[i];
        CAIRN_ASSERT(held->tile < def->set->tile_count);
        CAIRN_ASSERT(width != 0 ? area_contains(area_grown(world->bounds, 1), area_of_cell(held->x, held->y))
                                : cairn_tile_world_has(world, held->x, held->y));
    }
    cairn_status status = cairn_plan_landmarks(&world->arena, def, &world->plan, &world->set, report);
    if (status == CAIRN_OK) {
        status = cairn_check_surroundings(def, &world->plan, world->set, report);
    }
    if (status != CAIRN_OK) {
        return status;
    }
    return width != 0 ? cairn_make_bounded(world, def, report) : cairn_make_endless(world, def, report);
}

cairn_status cairn_tile_world_create(const cairn_tile_world_def* def, cairn_tile_world** world,
                                     cairn_report* report)
{
    CAIRN_ASSERT(def->set != NULL);
    *world = NULL;
    cairn_status status = check_limits(def, report);
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_tile_world* made = cairn_allocate(def->allocator, sizeof *made);
    if (made == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    made->arena.allocator = def->allocator;
    status = make(made, def, report);
    if (status != CAIRN_OK) {
        cairn_tile_world_destroy(made);
        return status;
    }
    *world = made;
    return CAIRN_OK;
}

void cairn_tile_world_destroy(cairn_tile_world* world)
{
    if (world != NULL) {
        const cairn_allocator allocator = world->arena.allocator;
        cairn_tiler_destroy(world->tiler);
        cairn_tile_set_destroy(world->set);
        cairn_arena_free(&world->arena);
        cairn_free(allocator, world, sizeof *world);
    }
}

bool cairn_tile_world_bounds(const cairn_tile_world* world, cairn_tile_area* bounds)
{
    *bounds = world->bounds;
    return world->plan.is_bounded;
}

// Cuts a span down to the world's, which runs from `low` up to `high`.
static void clip_span(int32_t* start, int32_t* length, int32_t low, int32_t high)
{
    const int64_t end = (int64_t)*start + *length < high ? (int64_t)*start + *length : high;
    *start = greater(*start, low);
    *length = end > *start ? (int32_t)(end - *start) : 0;
}

static cairn_tile_area clip(const cairn_tile_world* world, cairn_tile_area area)
{
    const cairn_tile_area* bounds = &world->bounds;
    if (world->plan.is_bounded) {
        clip_span(&area.x, &area.width, bounds->x, bounds->x + bounds->width);
        clip_span(&area.y, &area.height, bounds->y, bounds->y + bounds->height);
    } else {
        clip_span(&area.x, &area.width, -CAIRN_MAX_TILE_COORDINATE, CAIRN_MAX_TILE_COORDINATE + 1);
        clip_span(&area.y, &area.height, -CAIRN_MAX_TILE_COORDINATE, CAIRN_MAX_TILE_COORDINATE + 1);
    }
    return area;
}

bool cairn_tile_world_has(const cairn_tile_world* world, int32_t x, int32_t y)
{
    const cairn_tile_area cell = clip(world, area_of_cell(x, y));
    return cell.width == 1 && cell.height == 1;
}

static cell_view view_at(cairn_tile_world* world, int32_t x, int32_t y)
{
    if (world->plan.is_bounded) {
        return (cell_view){world->bounds, cell_at(world->tiler, 0, 0), world->tiler->steps[CAIRN_SOUTH]};
    }
    const tile_block* block = cairn_final_block(world, x, y, INT64_MAX);
    return (cell_view){block->area, block->cells, BLOCK_SIDE};
}

static const uint16_t* view_cell(const cell_view* view, int32_t x, int32_t y)
{
    return view->cells + (ptrdiff_t)(y - view->area.y) * view->stride + (x - view->area.x);
}

// Gives the next view, cut down to the walk's area.
static bool next_view(cairn_tile_world* world, view_walk* walk, cell_view* view)
{
    const int32_t right = walk->area.x + walk->area.width;
    if (walk->x >= right || walk->area.height <= 0) {
        return false;
    }
    const cell_view whole = view_at(world, walk->x, walk->y);
    *view =
        (cell_view){area_shared(whole.area, walk->area), view_cell(&whole, walk->x, walk->y), whole.stride};
    walk->x += view->area.width;
    if (walk->x == right || walk->x - walk->strip_x > STRIP_WIDTH - BLOCK_SIDE) {
        walk->y += view->area.height;
        if (walk->y == walk->area.y + walk->area.height) {
            walk->y = walk->area.y;
            walk->strip_x = walk->x;
        }
        walk->x = walk->strip_x;
    }
    return true;
}

cairn_tile_spot cairn_tile_world_at(cairn_tile_world* world, int32_t x, int32_t y)
{
    CAIRN_ASSERT(cairn_tile_world_has(world, x, y));
    const cell_view view = view_at(world, x, y);
    const uint16_t cell = *view_cell(&view, x, y);
    const uint32_t tile = cell & CELL_TILE_MASK;
    cairn_tile_spot spot = {.tile = tile, .marks = world->set->tiles[tile].marks};
    if (tile < world->set->tile_count) {
        spot.held = cell_is_held(cell);
    } else {
        spot.tile = CAIRN_LANDMARK_CELL;
        spot.landmark = cairn_site_of_tile(&world->plan, world->set, tile, x, y);
        spot.part = cairn_landmark_part(&spot.landmark, x, y);
    }
    return spot;
}

bool cairn_tile_world_prepare(cairn_tile_world* world, int32_t x, int32_t y)
{
    CAIRN_ASSERT(cairn_tile_world_has(world, x, y));
    return world->plan.is_bounded || cairn_final_block(world, x, y, world->layers->work + SLICE_WORK) != NULL;
}

void cairn_tile_world_read_area(cairn_tile_world* world, cairn_tile_area area, uint16_t* tiles)
{
    const cairn_tile_area inside = clip(world, area);
    CAIRN_ASSERT(inside.width == area.width && inside.height == area.height);
    view_walk walk = {area, area.x, area.x, area.y};
    for (cell_view view; next_view(world, &walk, &view);) {
        for (int32_t y = view.area.y; y < view.area.y + view.area.height; y++) {
            const uint16_t* from = view_cell(&view, view.area.x, y);
            uint16_t* to = tiles + (ptrdiff_t)(y - area.y) * area.width + (view.area.x - area.x);
            for (int32_t i = 0; i < view.area.width; i++) {
                const uint16_t tile = from[i] & CELL_TILE_MASK;
                to[i] = tile < world->set->tile_count ? tile : (uint16_t)CAIRN_LANDMARK_CELL;
            }
        }
    }
}

uint32_t cairn_tile_world_landmarks(cairn_tile_world* world, cairn_tile_area area, cairn_landmark_site* sites,
                                    uint32_t capacity)
{
    area = clip(world, area);
    uint32_t count = 0;
    view_walk walk = {area, area.x, area.x, area.y};
    for (cell_view view; world->plan.kind_count > 0 && next_view(world, &walk, &view);) {
        for (int32_t i = 0; i < view.area.width * view.area.height; i++) {
            const int32_t x = view.area.x + i % view.area.width;
            const int32_t y = view.area.y + i / view.area.width;
            const uint32_t tile = *view_cell(&view, x, y) & CELL_TILE_MASK;
            if (tile < world->set->tile_count) {
                continue;
            }
            // A landmark counts at the first of its cells that is in the area.
            const cairn_landmark_site site = cairn_site_of_tile(&world->plan, world->set, tile, x, y);
            if (x == greater(site.area.x, area.x) && y == greater(site.area.y, area.y) &&
                count++ < capacity) {
                sites[count - 1] = site;
            }
        }
    }
    return count;
}

cairn_tile_counters cairn_tile_world_counters(const cairn_tile_world* world)
{
    cairn_tile_counters counters = world->counters;
    counters.repairs = world->tiler->repair_count;
    return counters;
}
