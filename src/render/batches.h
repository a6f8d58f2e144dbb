// Sorts a scene's figures into instanced draws, for each pass of a frame.
#ifndef CAIRN_SRC_RENDER_BATCHES_H
#define CAIRN_SRC_RENDER_BATCHES_H

#include "render/programs.h"
#include "render/standing.h"
#include "render/troupe.h"
#include "render/uniforms.h"

typedef enum cairn_pass {
    CAIRN_PASS_FLOORS,
    CAIRN_PASS_PAVING, // The floors again, for their patterns.
    CAIRN_PASS_PATCHES,
    CAIRN_PASS_SHADES,
    CAIRN_PASS_MOON_SHADOWS,
    CAIRN_PASS_LAMP_SHADOWS,
    CAIRN_PASS_FIGURES,
    CAIRN_PASS_FADED,   // Figures that are thinning to nothing.
    CAIRN_PASS_STUMPS,  // The feet of the screens, to be seen through other screens.
    CAIRN_PASS_SCREENS, // Tall figures that may be in the camera's way.
    CAIRN_PASS_COUNT,
} cairn_pass;

typedef struct cairn_draw_call {
    const cairn_exhibit* exhibit;
    const cairn_piece* piece;
    cairn_pass pass;
    cairn_program program;
    uint32_t first_instance;
    uint32_t instance_count;
    bool hides_undersides;
} cairn_draw_call;

/// How an actor shows in this picture.
typedef struct cairn_billing {
    uint32_t passes; // A bit for each.
    uint32_t next;   // The next actor with the same model that is in any pass, plus one; 0 for none.
    bool faces_away; // From the eye.
    bool stands_out; // It is a creature or a loose item, or is held by one.
    float menace;
    cairn_standing standing;
    cairn_piece_copy colors;
} cairn_billing;

/// Set `allocator` and leave the rest zeroed. It keeps its memory from frame to frame.
typedef struct cairn_batches {
    cairn_allocator allocator;
    const cairn_troupe* troupe;
    const cairn_shroud* shroud;
    CAIRN_ARRAY(cairn_draw_call) batches;
    CAIRN_ARRAY(cairn_piece_copy) instances;
    CAIRN_ARRAY(cairn_billing) billings; // One for each actor.
    CAIRN_ARRAY(uint32_t) casts;         // For each exhibit, its first actor plus one.
    bool is_paved;                       // Whether any actor is. The ground is quicker to draw if not.
    bool is_fine;                        // The quality that they were last uploaded for.
    bool has_screens;
    bool is_seen_from_above;
    GLuint instance_buffer;
    GLuint bind_buffer;
    GLuint bind_texture;
} cairn_batches;

/// Which figures cast shadows.
typedef struct cairn_casting {
    float least_height;    // Metres.
    bool is_moon_map_kept; // It serves for several pictures, so creatures are left out of it.
} cairn_casting;

/// False when out of memory.
CAIRN_MUST_USE bool cairn_batches_fill(cairn_batches* batches, const cairn_troupe* troupe,
                                       const cairn_view* view, const cairn_shroud* shroud,
                                       cairn_casting casting);

/// Hands the driver the instances and the bones, and builds whichever of `programs` are needed and are 0.
CAIRN_MUST_USE cairn_status cairn_batches_upload(cairn_batches* batches, GLuint programs[CAIRN_PROGRAM_COUNT],
                                                 cairn_tier tier, cairn_report* report);

void cairn_batches_draw(const cairn_batches* batches, cairn_pass pass,
                        const GLuint programs[CAIRN_PROGRAM_COUNT], const cairn_uniforms* uniforms);

/// Leaves it usable.
void cairn_batches_free(cairn_batches* batches);

#endif
