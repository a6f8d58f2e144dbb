#include "nav/mesh/build.h"

#include <cairn/base/random.h>

enum {
    BAND_BITS = 13 // Shapes are taken in bands of 4 m, so that each is found by a short walk from the last.
};

void cairn_nav_builder_start(cairn_nav_builder* builder, cairn_nav_store* store, const cairn_navmesh_def* def,
                             int32_t tile_size)
{
    *builder = (cairn_nav_builder){
        .store = store,
        .pen = {.allocator = store->counted,
                .tile_size = tile_size,
                .agent_radius = (double)def->agent_radius * CAIRN_NAV_STEPS_PER_METER,
                .tolerance = (double)def->tolerance * CAIRN_NAV_STEPS_PER_METER},
        .triangles = {.allocator = store->counted, .size = tile_size},
        .cache = {.limit = def->cache_bytes},
    };
}

void cairn_nav_builder_stop(cairn_nav_builder* builder)
{
    const cairn_allocator allocator = builder->store->counted;
    CAIRN_ARRAY_FREE(allocator, &builder->inputs);
    CAIRN_ARRAY_FREE(allocator, &builder->pen.segments);
    CAIRN_ARRAY_FREE(allocator, &builder->pen.cells);
    CAIRN_ARRAY_FREE(allocator, &builder->zones);
    CAIRN_ARRAY_FREE(allocator, &builder->work);
    CAIRN_ARRAY_FREE(allocator, &builder->draft.room);
    cairn_table_free(allocator, &builder->zone_numbers);
    cairn_nav_triangles_free(&builder->triangles);
    cairn_nav_cache_free(&builder->cache, builder->store);
}

void cairn_nav_builder_clear(cairn_nav_builder* builder)
{
    builder->inputs.count = 0;
    for (uint32_t layer = 0; layer < CAIRN_NAV_LAYERS; layer++) {
        builder->sums[layer] = 0;
        builder->counts[layer] = 0;
    }
}

bool cairn_nav_builder_add(cairn_nav_builder* builder, const cairn_nav_record* record, cairn_nav_point corner,
                           cairn_nav_layer layer)
{
    builder->sums[layer] += cairn_mix(record->hash, (uint64_t)(uint32_t)corner.x << 32U | (uint32_t)corner.y);
    builder->counts[layer]++;
    const cairn_nav_input input = {.record = record,
                                   .corner = corner,
                                   .size = {record->high.x - record->low.x, record->high.y - record->low.y},
                                   .layer = (uint8_t)layer};
    return CAIRN_ARRAY_PUSH(builder->store->counted, &builder->inputs, input);
}

uint64_t cairn_nav_builder_signature(const cairn_nav_builder* builder)
{
    uint64_t signature = 0;
    for (uint32_t layer = 0; layer < CAIRN_NAV_LAYERS; layer++) {
        signature = cairn_mix(signature, builder->sums[layer]);
    }
    return signature;
}

// Gates come in the order of their ids, so that two zones under the same gates list them alike.
static bool is_drawn_after(const cairn_nav_input* a, const cairn_nav_input* b)
{
    if (a->layer != b->layer) {
        return a->layer > b->layer;
    }
    if (a->record->role != b->record->role) {
        return a->record->role > b->record->role;
    }
    if (a->record->role == CAIRN_NAV_GATE &&
        cairn_nav_record_gate(a->record) != cairn_nav_record_gate(b->record)) {
        return cairn_nav_record_gate(a->record) > cairn_nav_record_gate(b->record);
    }
    const uint32_t a_band = (uint32_t)a->corner.y >> BAND_BITS;
    const uint32_t b_band = (uint32_t)b->corner.y >> BAND_BITS;
    if (a_band != b_band) {
        return a_band > b_band;
    }
    if (a->corner.x != b->corner.x) {
        return (a->corner.x > b->corner.x) == (a_band % 2 == 0);
    }
    return a->corner.y != b->corner.y ? a->corner.y > b->corner.y : a->record->hash > b->record->hash;
}

// A Shell sort, since qsort may allocate. Inputs that tie are the same shape.
void cairn_nav_sort_inputs(cairn_nav_input* inputs, uint32_t count, cairn_nav_input_order* comes_after)
{
    for (uint32_t gap = count / 8 + 1; gap > 0; gap = gap == 1 ? 0 : gap / 3 + 1) {
        for (uint32_t i = gap; i < count; i++) {
            const cairn_nav_input input = inputs[i];
            uint32_t at = i;
            for (; at >= gap && comes_after(&inputs[at - gap], &input); at -= gap) {
                inputs[at] = inputs[at - gap];
            }
            inputs[at] = input;
        }
    }
}

// Drops the inputs of the layers before `first`, and puts the rest in an order that depends only on what they
// are.
static void keep_from(cairn_nav_builder* builder, uint32_t first)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < builder->inputs.count; i++) {
        builder->inputs.items[kept] = builder->inputs.items[i];
        kept += builder->inputs.items[i].layer >= first ? 1 : 0;
    }
    builder->inputs.count = cairn_nav_fuse(builder->inputs.items, kept);
    cairn_nav_sort_inputs(builder->inputs.items, builder->inputs.count, is_drawn_after);
}

static void draw_layer(cairn_nav_builder* builder, uint32_t layer)
{
    for (uint32_t i = 0; i < builder->inputs.count; i++) {
        cairn_nav_input* input = &builder->inputs.items[i];
        if (input->layer != layer) {
            continue;
        }
        if (input->fused) {
            cairn_nav_draw_rectangle(&builder->pen, input->corner, input->size, input->record->exact);
        } else {
            cairn_nav_draw(&builder->pen, input->record, input->corner);
        }
        input->segment_end = builder->pen.segments.count;
    }
    if (builder->pen.failed) {
        builder->triangles.error = CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
}

static void add_cached_layer(cairn_nav_builder* builder, uint32_t layer, uint64_t key)
{
    cairn_nav_triangles* triangles = &builder->triangles;
    cairn_nav_segments* segments = &builder->pen.segments;
    segments->count = 0;
    draw_layer(builder, layer);
    cairn_nav_triangles_fence(triangles, segments, segments->count);
    cairn_nav_triangles_label(triangles);
    cairn_nav_triangles_tidy(triangles, segments);
    if (triangles->error == CAIRN_NAV_NO_ERROR) {
        cairn_nav_triangles_settle(triangles);
        cairn_nav_cache_save(&builder->cache, builder->store, key, triangles);
    }
}

static void add_cached_layers(cairn_nav_builder* builder)
{
    const uint64_t own_key = cairn_mix(0, builder->sums[CAIRN_NAV_OWN_LAYER]);
    const uint64_t keys[CAIRN_NAV_FOREIGN_LAYER] = {own_key,
                                                    cairn_mix(own_key, builder->sums[CAIRN_NAV_LOOSE_LAYER])};
    uint32_t done = CAIRN_NAV_FOREIGN_LAYER;
    while (done > 0 && (builder->counts[done - 1] == 0 ||
                        !cairn_nav_cache_load(&builder->cache, keys[done - 1], &builder->triangles))) {
        done--;
    }
    keep_from(builder, done);
    for (uint32_t layer = done; layer < CAIRN_NAV_FOREIGN_LAYER; layer++) {
        if (builder->counts[layer] > 0) {
            add_cached_layer(builder, layer, keys[layer]);
        }
    }
}

cairn_nav_error cairn_nav_build(cairn_nav_builder* builder, cairn_nav_point low)
{
    cairn_nav_triangles* triangles = &builder->triangles;
    cairn_nav_segments* segments = &builder->pen.segments;
    builder->pen.failed = false;
    cairn_nav_triangles_reset(triangles);
    add_cached_layers(builder);
    segments->count = 0;
    draw_layer(builder, CAIRN_NAV_FOREIGN_LAYER);
    const uint32_t first_mark = segments->count;
    draw_layer(builder, CAIRN_NAV_MARK_LAYER);
    cairn_nav_triangles_fence(triangles, segments, first_mark);
    cairn_nav_triangles_label(triangles);
    cairn_nav_paint_zones(builder, first_mark);
    return triangles->error != CAIRN_NAV_NO_ERROR ? triangles->error : cairn_nav_make_polygons(builder, low);
}
