// Hands a frame's values to the shaders.
#ifndef CAIRN_SRC_RENDER_UNIFORMS_H
#define CAIRN_SRC_RENDER_UNIFORMS_H

#include "render/view.h"

#include <epoxy/gl.h>

enum {
    CAIRN_UNIT_PAINT,
    CAIRN_UNIT_MOON_SHADOWS,
    CAIRN_UNIT_LAMP_SHADOWS,
    CAIRN_UNIT_SCENE,
    CAIRN_UNIT_PICTURE,
    CAIRN_UNIT_BINDS,
    CAIRN_UNIT_SHROUD,
    CAIRN_UNIT_BEHIND,
};

typedef struct cairn_uniforms {
    const cairn_scene* scene;
    cairn_view view;
    mat4s moon_transform;
    vec4s paint_transform;
    vec4s shroud_transform; // Its texture's x and y are x and z times the first two, plus the last two.
    GLint ground_cells[4];  // The first column and row of the ground's facets, and how many of each.
    vec2s ground_corner;    // Where the first lies, in metres from the focus.
    float cell_size;        // Metres.
} cairn_uniforms;

/// Makes `program` current, and sets whichever of the values it declares.
void cairn_uniforms_apply(const cairn_uniforms* uniforms, GLuint program);

#endif
