// The lamps of a world, held or loose, and the cells that each one reaches. It is a cache: how brightly a
// lamp burns is asked afresh each time.
#ifndef CAIRN_SRC_SYSTEMS_SIGHT_LAMPS_H
#define CAIRN_SRC_SYSTEMS_SIGHT_LAMPS_H

#include <cairn/systems/sight.h>

/// Light is counted in whole shares of this, so that its sum is the same in any order.
#define CAIRN_FULL_LIGHT 255U

extern const cairn_resource_def cairn_lamps_resource;

/// Why an entity shines. It may do so for each reason at once, and is still one lamp.
typedef enum cairn_lamp_source {
    CAIRN_LAMP_STEADY,
    CAIRN_LAMP_FLASH,
    CAIRN_LAMP_SOURCE_COUNT,
} cairn_lamp_source;

/// For `enter`: the running instance's entity answers `glow`, with at most this radius in metres. If it is an
/// obstacle, it shines from the steady source's `offset`, in metres forward and right of its middle.
void cairn_add_lamp(cairn_self* self, cairn_lamp_source source, float radius, cairn_vec2 offset);

/// For `leave`.
void cairn_remove_lamp(cairn_self* self, cairn_lamp_source source);

/// For `attached` and `detaching`.
void cairn_note_lamp_moved(cairn_self* self);

/// A lamp as it burns now.
typedef struct cairn_flame {
    cairn_vision_cell cell;
    uint32_t range;          // Cells.
    float brightness;        // Shares of light at its middle.
    cairn_vision_bits field; // The cells that it would light if it burned at its full radius.
    uint64_t cast_at;        // The cover's revision when those were found.
} cairn_flame;

/// The light that a flame gives to a cell of its field.
CAIRN_INLINE uint32_t cairn_flame_light(const cairn_flame* flame, int64_t distance_squared)
{
    const float within = cairn_max(0, 1 - (float)distance_squared / (float)(flame->range * flame->range));
    return (uint32_t)cairn_min(flame->brightness * within * within * within, CAIRN_FULL_LIGHT);
}

/// The flames that may light a cell within `radius` metres of a point, in no particular order. They belong to
/// the world until the next call. False, with a fault, when out of memory.
bool cairn_find_flames(cairn_self* self, cairn_vec2 point, float radius, const cairn_flame** flames,
                       uint32_t* count);

/// The level's own light.
uint32_t cairn_ambient_light(const cairn_self* self);

/// That and the lamps' light on an open cell, up to CAIRN_FULL_LIGHT.
uint32_t cairn_light_on(cairn_self* self, cairn_vision_cell cell);

#endif
