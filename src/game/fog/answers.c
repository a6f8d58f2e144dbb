// What the player knows, for maps, autopilots and pictures.
#include "game/fog/state.h"
#include "game/fog/tools.h"
#include "systems/surroundings.h"

#include <string.h>

enum {
    SIDE = CAIRN_FOG_CHUNK_SIDE,
    BYTE_BITS = 8,
};

bool cairn_has_fog(const cairn_self* self)
{
    const cairn_registry* registry = cairn_world_registry(cairn_world_of(self));
    for (uint32_t i = 0; cairn_registry_resource_at(registry, i) != NULL; i++) {
        if (cairn_registry_resource_at(registry, i) == &cairn_fog_resource) {
            return cairn_knowledge_of(self)->is_on;
        }
    }
    return false;
}

cairn_fog_state cairn_fog_at_point(const cairn_self* self, cairn_vec2 point)
{
    const cairn_knowledge* known = cairn_knowledge_of(self);
    if (!known->is_on || cairn_view_has_point(&known->view, point)) {
        return CAIRN_FOG_VISIBLE;
    }
    return cairn_atlas_has(&known->here.explored, cairn_sight_cell_at(point)) ? CAIRN_FOG_REMEMBERED
                                                                              : CAIRN_FOG_UNSEEN;
}

cairn_fog_state cairn_fog_in_box(const cairn_self* self, cairn_vec2 low, cairn_vec2 high)
{
    const cairn_knowledge* known = cairn_knowledge_of(self);
    if (!known->is_on || cairn_view_meets_box(&known->view, low, high)) {
        return CAIRN_FOG_VISIBLE;
    }
    return cairn_atlas_meets(&known->here.explored, cairn_cells_between(low, high)) ? CAIRN_FOG_REMEMBERED
                                                                                    : CAIRN_FOG_UNSEEN;
}

// A byte of 0 or 1 for each of a word's lowest eight bits, the lowest first.
static uint64_t bytes_of_bits(uint64_t bits)
{
    const uint64_t ones = 0x0101010101010101ULL;
    const uint64_t each_in_its_byte = ((bits & UINT8_MAX) * ones) & 0x8040201008040201ULL;
    return ((each_in_its_byte + INT8_MAX * ones) >> (BYTE_BITS - 1U)) & ones;
}

// The states are unseen to begin with.
static void write_states(uint64_t seen, uint64_t visible, int64_t count, uint8_t* states)
{
    for (int64_t first = 0; first < count && (seen | visible) != 0; first += BYTE_BITS) {
        const uint64_t word =
            bytes_of_bits(seen) * CAIRN_FOG_REMEMBERED | bytes_of_bits(visible) * CAIRN_FOG_VISIBLE;
        uint8_t bytes[BYTE_BITS];
        CAIRN_UNROLL(8)
        for (uint32_t i = 0; i < BYTE_BITS; i++) {
            bytes[i] = (uint8_t)(word >> (i * BYTE_BITS));
        }
        if (count - first >= BYTE_BITS) {
            memcpy(states + first, bytes, sizeof bytes); // One store.
        } else {
            memcpy(states + first, bytes, (size_t)(count - first));
        }
        seen >>= BYTE_BITS;
        visible >>= BYTE_BITS;
    }
}

static void read_chunk(const cairn_knowledge* known, int64_t x, int64_t y, cairn_vision_box box,
                       uint8_t* states)
{
    uint64_t rows[SIDE];
    if (!cairn_atlas_read(&known->here.explored, x, y, rows)) {
        return;
    }
    const cairn_vision_bits view = cairn_view_bits(&known->view);
    const vision_area part =
        overlap_of((vision_area){x * SIDE, y * SIDE, (x + 1) * SIDE, (y + 1) * SIDE}, area_of(box));
    for (int64_t row = part.north; row < part.south; row++) {
        const uint64_t view_row = (uint64_t)(row - view.box.y);
        const uint64_t visible = view_row < view.box.height
                                     ? bits_from(view.words + view_row * view.words_per_row,
                                                 view.words_per_row, part.west - view.box.x)
                                     : 0;
        write_states(rows[row - y * SIDE] >> (uint64_t)(part.west - x * SIDE), visible, part.east - part.west,
                     states + (row - box.y) * box.width + (part.west - box.x));
    }
}

void cairn_fog_read_cells(const cairn_self* self, cairn_vision_box box, uint8_t* states)
{
    const cairn_knowledge* known = cairn_knowledge_of(self);
    if (box.width == 0 || box.height == 0) {
        return;
    }
    memset(states, known->is_on ? CAIRN_FOG_UNSEEN : CAIRN_FOG_VISIBLE, (size_t)box.width * box.height);
    const vision_area chunks = squares_of(area_of(box), SIDE);
    for (int64_t y = chunks.north; y < chunks.south; y++) {
        for (int64_t x = chunks.west; x < chunks.east; x++) {
            read_chunk(known, x, y, box, states);
        }
    }
}

cairn_vision_box cairn_fog_explored_box(const cairn_self* self)
{
    const vision_area all = cairn_atlas_bounds(&cairn_knowledge_of(self)->here.explored);
    return (cairn_vision_box){(int32_t)all.west, (int32_t)all.north, (uint32_t)(all.east - all.west),
                              (uint32_t)(all.south - all.north)};
}

bool cairn_player_sees(cairn_self* self, cairn_entity entity)
{
    const cairn_knowledge* known = cairn_knowledge_of(self);
    const cairn_world* world = cairn_world_of(self);
    const cairn_entity body = cairn_outermost_holder(world, entity);
    const cairn_glimpse* glimpse = cairn_find_glimpse(known, body);
    if (!known->is_on || glimpse != NULL) {
        return cairn_world_is_alive(world, entity) && (glimpse == NULL || glimpse->is_seen);
    }
    // Scenery, and what has no body, are not listed.
    cairn_locate_query here = {0};
    return (cairn_is_scenery(world, body) || !cairn_world_has_system(world, body, cairn_name_of("body"))) &&
           CAIRN_ASK(self, body, cairn_locate_query, &here) && here.found &&
           cairn_view_has_point(&known->view, here.position);
}

bool cairn_player_found(const cairn_self* self, uint32_t index, cairn_name* landmark, cairn_vec2* position)
{
    const cairn_known_landmark_list* found = &cairn_knowledge_of(self)->here.landmarks;
    if (index >= found->count) {
        return false;
    }
    *landmark = found->items[index].id;
    *position = found->items[index].position;
    return true;
}

bool cairn_player_recollection_at(const cairn_self* self, uint32_t index, cairn_recollection* recollection)
{
    const cairn_memory_list* memories = &cairn_knowledge_of(self)->here.memories;
    if (index >= memories->count) {
        return false;
    }
    const cairn_memory* memory = &memories->items[index];
    *recollection = (cairn_recollection){memory->entity, memory->preset, memory->position, memory->facing,
                                         (uint64_t)memory->frame};
    return true;
}
