// Sorts a scene's figures into instanced draws, for each pass of a frame.
#ifndef CAIRN_SRC_RENDER_BATCHES_H
#define CAIRN_SRC_RENDER_BATCHES_H

#include "render/gallery.h"
#include "render/view.h"

typedef enum cairn_pass {
    CAIRN_PASS_FLOORS,
    CAIRN_PASS_PATCHES,
    CAIRN_PASS_SHADES,
    CAIRN_PASS_MOON_SHADOWS,
    CAIRN_PASS_LAMP_SHADOWS,
    CAIRN_PASS_FIGURES,
    CAIRN_PASS_SCREENS, // Figures that may hide the focus.
    CAIRN_PASS_PATTERNED_FIGURES,
    CAIRN_PASS_PATTERNED_SCREENS,
    CAIRN_PASS_COUNT,
} cairn_pass;

typedef struct cairn_draw {
    const cairn_exhibit* exhibit;
    const cairn_piece* piece;
    cairn_pass pass;
    uint32_t first_instance;
    uint32_t instance_count;
} cairn_draw;

/// A figure that is in at least one pass.
typedef struct cairn_actor {
    const cairn_figure* figure;
    uint32_t passes; // A bit for each.
    uint32_t next;   // The next actor with the same model, plus one; 0 for none.
    bool faces_away; // From the eye.
} cairn_actor;

/// Set `allocator` and leave the rest zeroed. It keeps its memory from frame to frame.
typedef struct cairn_batches {
    cairn_allocator allocator;
    CAIRN_ARRAY(cairn_draw) batches;
    CAIRN_ARRAY(cairn_piece_copy) instances;
    CAIRN_ARRAY(cairn_actor) actors;
    CAIRN_ARRAY(uint32_t) casts;         // For each exhibit, its first actor plus one.
    CAIRN_ARRAY(cairn_piece_copy) poses; // Each joint of each actor of the exhibit in hand.
    bool is_paved;                       // Whether any actor is. The ground is quicker to draw if not.
} cairn_batches;

/// Admits the scene's models to the gallery, and makes its batches. Figures lower than `least_caster`
/// metres cast no shadow. False when out of memory.
CAIRN_MUST_USE bool cairn_batches_fill(cairn_batches* batches, cairn_gallery* gallery,
                                       const cairn_scene* scene, const cairn_view* view, float least_caster);

/// The instances must be in the bound array buffer.
void cairn_batches_draw(const cairn_batches* batches, cairn_pass pass);

void cairn_batches_free(cairn_batches* batches);

#endif
