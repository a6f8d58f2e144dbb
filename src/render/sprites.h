// The triangles of a picture's particles, wind-ups, swings and outlines. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_SPRITES_H
#define CAIRN_SRC_RENDER_SPRITES_H

#include "render/batches.h"

#include <cairn/systems/particles.h>

/// In one picture. Any more are left out.
#define CAIRN_MAX_SPRITE_CORNERS (6U * 4096U)

typedef struct cairn_sprite_corner {
    vec3s position;  // Metres from the focus.
    cairn_vec2 spot; // From -1 to 1 across its shape, which is solid in the middle.
    float shape;     // A cairn_particle_shape.
    vec4s color;     // For the display, and premultiplied.
} cairn_sprite_corner;

typedef enum cairn_sprite_layer {
    CAIRN_SPRITES_ON_GROUND, // They show through screens.
    CAIRN_SPRITES_IN_AIR,
    CAIRN_SPRITES_ON_TOP,    // They tell the player something, so nothing hides them.
    CAIRN_SPRITES_OUTLINING, // Their positions are on the picture, from -1 to 1.
    CAIRN_SPRITE_LAYERS,
} cairn_sprite_layer;

/// Set `allocator` and leave the rest zeroed. It keeps its memory from picture to picture.
typedef struct cairn_sprites {
    cairn_allocator allocator;
    CAIRN_ARRAY(cairn_sprite_corner) corners;
    uint32_t ends[CAIRN_SPRITE_LAYERS]; // Each layer's corners follow those of the last.
} cairn_sprites;

/// The batches must have been filled for this scene. False when out of memory.
CAIRN_MUST_USE bool cairn_sprites_fill(cairn_sprites* sprites, const cairn_scene* scene,
                                       const cairn_view* view, const cairn_batches* batches);

/// Adds the two triangles of corners that are in the order of a strip, if there is room.
void cairn_sprites_add(cairn_sprites* sprites, const cairn_sprite_corner corners[4]);

/// Premultiplies a color. With a `glow` of 1 it hides nothing behind it.
vec4s cairn_sprite_color(vec3s color, float opacity, float glow);

/// Leaves it usable.
void cairn_sprites_free(cairn_sprites* sprites);

// particles.c

/// Where particles come from.
typedef struct cairn_fount {
    cairn_name particles;
    vec3s position;       // Metres from the focus.
    cairn_vec2 direction; // With length 1.
    uint64_t seed;
    double time;    // Seconds since a burst; or any clock, for a source that is steady.
    bool is_steady; // Each particle is born again as it dies.
    float opacity;
} cairn_fount;

void cairn_sprites_emit(cairn_sprites* sprites, const cairn_registry* registry, const cairn_view* view,
                        const cairn_fount* source);

// outlines.c

void cairn_sprites_outline(cairn_sprites* sprites, const cairn_view* view, const cairn_batches* batches);

// swings.c

/// Marks the ground that a creature's blow is about to cover.
void cairn_sprites_warn(cairn_sprites* sprites, const cairn_view* view, const cairn_swing* swing);

/// Adds the arc that a blow leaves in the air.
void cairn_sprites_sweep(cairn_sprites* sprites, const cairn_view* view, const cairn_swing* swing);

#endif
