// Images that passes draw into and read from.
#ifndef CAIRN_SRC_RENDER_TARGET_H
#define CAIRN_SRC_RENDER_TARGET_H

#include <cairn/base/report.h>

#include <epoxy/gl.h>

typedef enum cairn_target_kind {
    CAIRN_TARGET_COLOR,
    CAIRN_TARGET_SHADOW,       // Depth, which is compared when it is read.
    CAIRN_TARGET_SCENE,        // Color, with depth that cannot be read.
    CAIRN_TARGET_MULTISAMPLED, // The same, to be resolved into another.
} cairn_target_kind;

/// Zeroed, it holds nothing.
typedef struct cairn_target {
    GLuint framebuffer;
    GLuint flat_framebuffer; // A scene's colors without its depth.
    GLuint texture;
    GLuint depth;
    GLsizei width;
    GLsizei height;
} cairn_target;

/// Makes the target, unless it already has this size. A driver's refusal is reported as CAIRN_UNAVAILABLE.
CAIRN_MUST_USE cairn_status cairn_target_fit(cairn_target* target, cairn_target_kind kind, uint32_t width,
                                             uint32_t height, cairn_report* report);

/// Makes it the one that is drawn into. A target with a size and nothing else is the window.
void cairn_target_use(const cairn_target* target);

/// The same, but without any depth, which makes flat work quicker in software.
void cairn_target_use_colors(const cairn_target* target);

void cairn_target_free(cairn_target* target);

#endif
