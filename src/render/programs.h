// The shader programs.
#ifndef CAIRN_SRC_RENDER_PROGRAMS_H
#define CAIRN_SRC_RENDER_PROGRAMS_H

#include <cairn/base/report.h>

#include <epoxy/gl.h>

typedef enum cairn_program {
    CAIRN_PROGRAM_FLOOR,
    CAIRN_PROGRAM_PATCH,
    CAIRN_PROGRAM_SHADE,
    CAIRN_PROGRAM_MOON_SHADOW,
    CAIRN_PROGRAM_LAMP_SHADOW,
    CAIRN_PROGRAM_FIGURE,
    CAIRN_PROGRAM_SCREEN,
    CAIRN_PROGRAM_GROUND,
    CAIRN_PROGRAM_PAVING,
    CAIRN_PROGRAM_PATTERNED_GROUND,
    CAIRN_PROGRAM_GLOW,
    CAIRN_PROGRAM_GROUND_MAP,
    CAIRN_PROGRAM_SPRITE,
    CAIRN_PROGRAM_OUTLINE,
    CAIRN_PROGRAM_GRADE,
    CAIRN_PROGRAM_FINISH,
    CAIRN_PROGRAM_INK,
    CAIRN_PROGRAM_INK_BOX,
    CAIRN_PROGRAM_INK_PICTURE,
    CAIRN_PROGRAM_PATTERNED_FIGURE, // From here on not every level needs them, and they are built when one
                                    // does.
    CAIRN_PROGRAM_PATTERNED_SCREEN,
    CAIRN_PROGRAM_BROAD_FIGURE,
    CAIRN_PROGRAM_BROAD_SCREEN,
    CAIRN_PROGRAM_TEXTURED_FIGURE,
    CAIRN_PROGRAM_TEXTURED_SCREEN,
    CAIRN_PROGRAM_SKINNED_FIGURE,
    CAIRN_PROGRAM_SKINNED_SCREEN,
    CAIRN_PROGRAM_SKINNED_MOON_SHADOW,
    CAIRN_PROGRAM_SKINNED_LAMP_SHADOW,
    CAIRN_PROGRAM_COUNT,
} cairn_program;

typedef enum cairn_tier {
    CAIRN_TIER_FAST,
    CAIRN_TIER_FINE,
    CAIRN_TIER_STUDIO, // For icons: fast, with no lamps, shadows, wind or fog to compile.
} cairn_tier;

/// Makes a program. A driver's refusal is reported as CAIRN_UNAVAILABLE.
CAIRN_MUST_USE cairn_status cairn_program_build(cairn_program program, cairn_tier tier, GLuint* built,
                                                cairn_report* report);

#endif
