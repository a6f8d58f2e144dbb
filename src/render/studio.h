// A preset on its own, posed and lit to be looked at. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_STUDIO_H
#define CAIRN_SRC_RENDER_STUDIO_H

#include "game/portrait.h"
#include "systems/looks/parts.h"

#include <cairn/render.h>

#define CAIRN_STUDIO_TURN 35.0F     // Degrees.
#define CAIRN_STUDIO_SIDEWAYS 90.0F // The turn at which x is its length, and z its width.
#define CAIRN_STUDIO_PITCH 25.0F    // Degrees.

/// Spawns it in an empty world, and waits for its gear. With no model or no such preset, the portrait has no
/// figure. False when out of memory.
CAIRN_MUST_USE bool cairn_studio_sit(cairn_allocator allocator, const cairn_registry* registry,
                                     cairn_name preset, uint64_t seed, cairn_portrait* portrait);

typedef struct cairn_studio_pose {
    cairn_name move;   ///< Or a clip, such as a gait. Empty for none.
    float phase;       ///< From 0 to 1.
    cairn_name stance; ///< Empty for its own.
    float turn;        ///< Degrees. 0 faces the camera, and 90 the right.
} cairn_studio_pose;

/// The phase at which a move's blow lands, or halfway.
float cairn_studio_climax(const cairn_registry* registry, cairn_name move);

/// Stands the portrait's figures at the origin. `figures` has room for them all, and the scene points to it.
cairn_scene cairn_studio_direct(const cairn_registry* registry, const cairn_portrait* portrait,
                                cairn_studio_pose pose, cairn_figure* figures);

/// The box that such a scene fills, from the ground up.
CAIRN_MUST_USE cairn_status cairn_studio_measure(cairn_allocator allocator, const cairn_scene* scene,
                                                 cairn_extent* bounds);

/// Plain light, and a camera that fits the box into a square picture. It sets the scene's focus.
cairn_ambience cairn_studio_light(cairn_extent bounds, float pitch, cairn_scene* scene);

#endif
