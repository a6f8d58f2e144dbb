// Makes an endless world: finds its repeating base, and makes sure of all that it promises, so that nothing
// can fail later. layers.c has the design.
#include "tiles/world.h"

#define MAX_ATTEMPTS 6U // Each has a new base, and new places for everything.
#define MAX_MOVES 8U    // For each promised landmark, within an attempt.
#define TRIALS_PER_KIND 8U
#define HELD_MARGIN 4

typedef enum setback_kind {
    SETBACK_NONE,
    SETBACK_NO_BASE,
    SETBACK_KIND_NOT_JOINED,
    SETBACK_HELD_NOT_JOINED,
    SETBACK_PROMISE_NOT_JOINED,
    SETBACK_NO_ROOM,
} setback_kind;

typedef struct setback {
    setback_kind kind;
    uint32_t index; // Of the kind, the held tile or the promise.
} setback;

// The patterns beside the first held tile or landmark. A base that has one is of the same family of tiles.
static const uint64_t* patterns_to_join(const cairn_tile_world* world)
{
    const landmark_plan* plan = &world->plan;
    if (plan->held_count > 0) {
        return patterns_beside(world->set, world->set->pattern_of[plan->held[0].tile], CAIRN_EAST);
    }
    if (plan->kind_count > 0) {
        return patterns_beside(world->set, world->set->pattern_of[plan->kinds[0].first_tile], CAIRN_WEST);
    }
    return world->set->lasting;
}

static bool kind_joins_base(cairn_tile_world* world, uint32_t kind)
{
    for (uint32_t i = 0; i < TRIALS_PER_KIND; i++) {
        const int32_t corner = -BLOCK_SIDE / 2 + (int32_t)i / 2;
        const cairn_tile_area block = {corner, corner + (int32_t)i % 2, BLOCK_SIDE, BLOCK_SIDE};
        const cairn_landmark_site site = cairn_site_make(&world->plan, kind, TRIALS_PER_KIND - 1 - i, 0, 0);
        cairn_load_base(world, area_moved(block, (int32_t)i, 0));
        if (cairn_insert_landmark(world, &site, block.x, block.y)) {
            return true;
        }
        world->gap = cairn_gap_moved(world->tiler->gap, block.x, block.y);
    }
    return false;
}

static uint16_t final_cell(cairn_tile_world* world, int32_t x, int32_t y)
{
    const tile_block* block = cairn_final_block(world, x, y, INT64_MAX);
    return block->cells[(y - block->area.y) * BLOCK_SIDE + (x - block->area.x)];
}

static setback place_promises(cairn_tile_world* world, cairn_random* random)
{
    landmark_plan* plan = &world->plan;
    cairn_forget_blocks(world->layers);
    for (uint32_t i = 0; i < plan->promise_count; i++) {
        if (!plan->promises[i].placed && !cairn_place_promise(plan, &plan->promises[i], random)) {
            return (setback){SETBACK_NO_ROOM, i};
        }
    }
    // All are looked for before any is moved, because a move changes the world around it.
    bool is_missing[CAIRN_MAX_PROMISED_LANDMARKS] = {0};
    setback result = {0};
    for (uint32_t i = 0; i < plan->promise_count; i++) {
        const cairn_landmark_site* site = &plan->promises[i].site;
        is_missing[i] = final_cell(world, site->area.x, site->area.y) != cairn_site_first_cell(plan, site);
        result = is_missing[i] ? (setback){SETBACK_PROMISE_NOT_JOINED, i} : result;
    }
    for (uint32_t i = 0; i < plan->promise_count; i++) {
        plan->promises[i].placed = !is_missing[i];
    }
    return result;
}

static setback attempt(cairn_tile_world* world, cairn_random* random, bool is_first)
{
    landmark_plan* plan = &world->plan;
    tile_layers* layers = world->layers;
    plan->key = cairn_random_bits(random);
    layers->key = cairn_random_bits(random);
    layers->shift_x = (int32_t)cairn_random_below(random, BLOCK_SIDE);
    layers->shift_y = (int32_t)cairn_random_below(random, BLOCK_SIDE);
    world->tiler->picker.random.state = cairn_random_bits(random);
    if (!cairn_choose_base(world, is_first ? world->set->lasting : patterns_to_join(world))) {
        return (setback){SETBACK_NO_BASE, 0};
    }
    for (uint32_t kind = 0; kind < plan->kind_count; kind++) {
        if (!kind_joins_base(world, kind)) {
            return (setback){SETBACK_KIND_NOT_JOINED, kind};
        }
    }
    for (uint32_t i = 0; i < plan->promise_count; i++) {
        plan->promises[i].placed = false;
    }
    setback result = {SETBACK_PROMISE_NOT_JOINED, 0};
    for (uint32_t i = 0; i < MAX_MOVES && result.kind == SETBACK_PROMISE_NOT_JOINED; i++) {
        result = place_promises(world, random);
    }
    for (uint32_t i = 0; i < plan->held_count && result.kind == SETBACK_NONE; i++) {
        if (!cell_is_held(final_cell(world, plan->held[i].x, plan->held[i].y))) {
            result = (setback){SETBACK_HELD_NOT_JOINED, i};
        }
    }
    return result;
}

// Empties the tiler but for the held tiles around one of them, and returns the cells that it stands for.
static cairn_tile_area hold_around(cairn_tile_world* world, const cairn_tile_cell* middle, float bias)
{
    const cairn_tile_area area = {middle->x - BLOCK_SIDE / 2, middle->y - BLOCK_SIDE / 2, BLOCK_SIDE,
                                  BLOCK_SIDE};
    cairn_tiler_start(world->tiler, 0, bias);
    for (uint32_t i = 0; i < world->plan.held_count; i++) {
        const cairn_tile_cell* held = &world->plan.held[i];
        if (area_contains(area, area_of_cell(held->x, held->y))) {
            *cell_at(world->tiler, held->x - area.x, held->y - area.y) = (uint16_t)(held->tile | CELL_HELD);
        }
    }
    return area;
}

static void describe_held(cairn_tile_world* world, const cairn_tile_world_def* def, uint32_t index,
                          cairn_text* text)
{
    const cairn_tile_cell* held = &world->plan.held[index];
    const cairn_tile_area area = hold_around(world, held, def->bias);
    const cairn_tile_area middle = area_of_cell(held->x - area.x, held->y - area.y);
    if (cairn_may_surround(world->tiler, middle, 1) &&
        cairn_may_surround(world->tiler, middle, HELD_MARGIN)) {
        cairn_text_format(
            text,
            "gave up joining the tile held at (%d, %d) to an endless world, as happens if it starts "
            "a path that no tile ends; add a tile: ",
            held->x, held->y);
        cairn_describe_gap(world->set, &world->gap, &def->wording, text);
    } else {
        const cairn_tile_gap gap = cairn_gap_moved(world->tiler->gap, area.x, area.y);
        cairn_text_add(text, "no endless world exists: ");
        cairn_describe_proof(world->set, &gap, &def->wording, text);
    }
}

// A square that cannot be filled is a proof. Tiles that fill it may yet fail further out, or never repeat.
static void describe_no_base(cairn_tile_world* world, const cairn_tile_world_def* def, cairn_text* text)
{
    cairn_tiler_start(world->tiler, def->seed, def->bias);
    const cairn_tiling state = cairn_tiler_finish(world->tiler);
    const cairn_tile_gap gap = cairn_gap_moved(world->tiler->gap, -BLOCK_SIDE / 2, -BLOCK_SIDE / 2);
    if (state == CAIRN_TILING_IMPOSSIBLE) {
        cairn_text_add(text, "no endless world exists: ");
        cairn_describe_proof(world->set, &gap, &def->wording, text);
        return;
    }
    cairn_text_format(
        text,
        "gave up on an endless world, which needs a block of at most %dx%d cells that matches itself "
        "on all sides; add a tile",
        BLOCK_SIDE, BLOCK_SIDE);
    if (state == CAIRN_TILING_GAVE_UP) {
        cairn_text_add(text, ": ");
        cairn_describe_gap(world->set, &gap, &def->wording, text);
    } else {
        cairn_text_add(text, " whose opposite sides are alike");
    }
}

static cairn_status report_setback(cairn_tile_world* world, const cairn_tile_world_def* def, setback last,
                                   cairn_report* report)
{
    if (last.kind == SETBACK_NO_ROOM || last.kind == SETBACK_PROMISE_NOT_JOINED) {
        return cairn_report_promise(def, world->set, &world->plan.promises[last.index],
                                    last.kind == SETBACK_NO_ROOM ? NULL : &world->gap, report);
    }
    cairn_text text = {.allocator = world->arena.allocator};
    cairn_tile_wording wording = def->wording;
    if (last.kind == SETBACK_KIND_NOT_JOINED) {
        wording = cairn_speak_of_kind(def, last.index, &text);
        cairn_text_add(&text,
                       "could not be joined to an endless world, as happens if it starts a path that no "
                       "tile ends; add a tile: with its north-west cell at (0, 0), ");
        cairn_describe_gap(world->set, &world->gap, &wording, &text);
    } else if (last.kind == SETBACK_HELD_NOT_JOINED) {
        describe_held(world, def, last.index, &text);
    } else {
        describe_no_base(world, def, &text);
    }
    return cairn_report_text(&wording, &text, report);
}

// Two held tiles never come before the search together, so it would not see that they clash.
static cairn_status check_held(cairn_tile_world* world, const cairn_tile_world_def* def, cairn_report* report)
{
    for (uint32_t i = 0; i < def->held_count; i++) {
        const cairn_tile_cell* held = &def->held[i];
        hold_around(world, held, def->bias);
        const cairn_status status =
            cairn_hold_in_world(world, def, held, BLOCK_SIDE / 2, BLOCK_SIDE / 2, report);
        if (status != CAIRN_OK) {
            return status;
        }
    }
    return CAIRN_OK;
}

cairn_status cairn_make_endless(cairn_tile_world* world, const cairn_tile_world_def* def,
                                cairn_report* report)
{
    cairn_tile_cell* held = cairn_arena_allocate(&world->arena, (def->held_count + 1) * sizeof *held);
    world->layers = cairn_arena_allocate(&world->arena, sizeof *world->layers);
    if (held == NULL || world->layers == NULL ||
        cairn_tiler_create(&(cairn_tiler_def){.allocator = world->arena.allocator,
                                              .set = world->set,
                                              .width = BLOCK_SIDE,
                                              .height = BLOCK_SIDE},
                           &world->tiler) != CAIRN_OK) {
        return CAIRN_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < def->held_count; i++) {
        held[i] = def->held[i];
    }
    world->plan.held = held;
    world->plan.held_count = def->held_count;
    const cairn_status status = check_held(world, def, report);
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_tiler_start(world->tiler, def->seed, def->bias);
    cairn_random random = {cairn_scramble(def->seed)};
    setback last = attempt(world, &random, true);
    for (uint32_t i = 1; i < MAX_ATTEMPTS && last.kind != SETBACK_NONE && last.kind != SETBACK_NO_BASE; i++) {
        const setback next = attempt(world, &random, false);
        if (next.kind == SETBACK_NO_BASE) {
            break;
        }
        last = next;
    }
    return last.kind == SETBACK_NONE ? CAIRN_OK : report_setback(world, def, last, report);
}
