// A scene's figures, each posed and put in its place, in metres from the focus. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_TROUPE_H
#define CAIRN_SRC_RENDER_TROUPE_H

#include "render/acting.h"
#include "render/gallery.h"

typedef struct cairn_actor {
    mat4s footing; // Its own space in metres, as if it stood still on the ground.
    mat4s frame;   // That space as it is now.
    mat4s fit;     // From the model's units to that space.
    const cairn_figure* figure;
    const cairn_exhibit* exhibit;     // Null if it has no model.
    const struct cairn_actor* holder; // Or null.
    const cairn_rig* rig;             // Never null.
    float radius;                     // Metres from its vertical axis, at rest.
    float height;
    uint32_t first_bone;
    uint32_t first_bind;
    bool is_placed; // False if its holder has no socket for it.
    bool moves;     // It may leave its bounds.
} cairn_actor;

typedef struct cairn_memories {
    CAIRN_ARRAY(cairn_actor_memory) items;
    cairn_table places; // From an entity.
} cairn_memories;

/// Set `gallery` and leave the rest zeroed. It keeps its memory from picture to picture.
typedef struct cairn_troupe {
    cairn_gallery* gallery;
    CAIRN_ARRAY(cairn_actor) actors; // One for each figure.
    CAIRN_ARRAY(cairn_lamp) lamps;   // The scene's, each in its place in the world.
    CAIRN_ARRAY(mat4s) bones;
    CAIRN_ARRAY(cairn_rows) binds;
    cairn_memories now;
    cairn_memories before;
    cairn_rig plain_rig; // For a figure that has none.
} cairn_troupe;

/// Admits the scene's models to the gallery, and poses its figures. The actors are good until the gallery
/// changes. A rig that does not suit its model gives a warning, once. False when out of memory.
CAIRN_MUST_USE bool cairn_troupe_place(cairn_troupe* troupe, const cairn_scene* scene, cairn_report* report);

/// Where a piece of an actor's mesh goes, unless it is skinned. False if it does not show.
bool cairn_troupe_place_piece(const cairn_troupe* troupe, const cairn_actor* actor, const cairn_piece* piece,
                              cairn_rows* placement);

/// Leaves it usable.
void cairn_troupe_free(cairn_troupe* troupe);

#endif
