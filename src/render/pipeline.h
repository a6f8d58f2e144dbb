// The passes that make one picture, at one quality.
#ifndef CAIRN_SRC_RENDER_PIPELINE_H
#define CAIRN_SRC_RENDER_PIPELINE_H

#include "render/icons.h"
#include "render/ink.h"
#include "render/programs.h"
#include "render/sprites.h"
#include "render/target.h"

/// How the moon's shadow map was last drawn.
typedef struct cairn_moon_map {
    bool is_drawn;
    double time;
    uint64_t level_stamp;
    cairn_vec2 focus;
    mat4s transform; // From that focus.
} cairn_moon_map;

/// Set `fine`, `scale`, `icons`, `shroud` and the allocators of the ink and the sprites, and leave the rest
/// zeroed. Everything is made when it is first needed.
typedef struct cairn_pipeline {
    bool fine;
    float scale;        // Of the largest scene that its quality allows. It may differ for each picture.
    float oversampling; // Above 1, a small scene is drawn up to this much larger.
    const cairn_ambience* ambience; // In place of the scene's. May be null.
    GLuint programs[CAIRN_PROGRAM_COUNT];
    GLuint empty_array; // For draws whose vertices the shader makes up.
    cairn_target paint;
    cairn_target lit_ground; // The paint with its light, at fast quality.
    cairn_target moon_shadows;
    cairn_moon_map moon_map;
    cairn_target lamp_shadows;
    cairn_target multisampled;
    cairn_target behind; // The scene without its screens.
    cairn_target scene;
    cairn_target shroud_map;
    cairn_sprites sprites;
    GLuint sprite_array;
    GLuint sprite_buffer;
    cairn_ink ink;
    cairn_icons* icons;   // The renderer's,
    cairn_shroud* shroud; // as this is.
} cairn_pipeline;

/// Builds the programs, if it has not yet.
CAIRN_MUST_USE cairn_status cairn_pipeline_prepare(cairn_pipeline* pipeline, cairn_report* report);

/// The troupe must have been placed for this scene.
CAIRN_MUST_USE cairn_status cairn_pipeline_draw(cairn_pipeline* pipeline, const cairn_troupe* troupe,
                                                cairn_batches* batches, const cairn_scene* scene,
                                                const cairn_target* output, cairn_report* report);

void cairn_pipeline_free(cairn_pipeline* pipeline);

#endif
