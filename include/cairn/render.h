// Draws scenes with OpenGL 3.3. The host makes the window and its context, with SDL, GLFW or the like.
// docs/looks.md describes the picture.
//
// Threads: a renderer's context must be current on the calling thread in every call on it. The camera's
// functions need no context, and any thread may call them.
#ifndef CAIRN_RENDER_H
#define CAIRN_RENDER_H

#include <cairn/game/scene.h>

/// The longest side of a picture, in pixels.
#define CAIRN_MAX_PICTURE_SIDE 8192U

typedef struct cairn_renderer cairn_renderer;

typedef enum cairn_render_quality {
    CAIRN_QUALITY_AUTOMATIC, ///< Fast on a software rasterizer, and fine on a graphics card.
    CAIRN_QUALITY_FAST,
    CAIRN_QUALITY_FINE,
} cairn_render_quality;

typedef struct cairn_renderer_def {
    cairn_allocator allocator;
    cairn_render_quality quality; ///< Captures and screenshots are fine, unless this is CAIRN_QUALITY_FAST.
} cairn_renderer_def;

/// Reports CAIRN_UNAVAILABLE if the driver refuses a shader. The caller owns the renderer. It loads the mesh
/// of each model that a scene lists or shows, and frees those that a new level does not list.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_renderer_create(const cairn_renderer_def* def,
                                                            cairn_renderer** renderer, cairn_report* report);

/// Null is ignored.
CAIRN_API void cairn_renderer_destroy(cairn_renderer* renderer);

/// Takes the place of the def's, from the next picture on.
CAIRN_API void cairn_renderer_set_quality(cairn_renderer* renderer, cairn_render_quality quality);

/// Call it before drawing a scene from another registry.
CAIRN_API void cairn_renderer_forget_models(cairn_renderer* renderer);

/// Draws to the window, whose size is in pixels. A figure whose model is not defined is left out. A
/// broken file, or a bone or clip that is missing, gives a placeholder and one warning. It
/// allocates only for a model that is new to it, for more figures than ever before, and for its first gizmos.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_renderer_draw(cairn_renderer* renderer, const cairn_scene* scene,
                                                          uint32_t width, uint32_t height,
                                                          cairn_report* report);

/// Draws into `pixels`, the caller's width x height x 3 bytes of sRGB, top row first.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_renderer_capture(cairn_renderer* renderer,
                                                             const cairn_scene* scene, uint32_t width,
                                                             uint32_t height, uint8_t* pixels,
                                                             cairn_report* report);

/// Draws to a PNG file. If that fails, a file already at `path` is unharmed.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_renderer_screenshot(cairn_renderer* renderer,
                                                                const cairn_scene* scene, uint32_t width,
                                                                uint32_t height, const char* path,
                                                                cairn_report* report);

// The camera. These read only a scene's registry and ambience, so they can be asked before it is filled.

/// Metres from the focus beyond which no figure or lamp shows in a picture of this many pixels.
CAIRN_API float cairn_scene_reach(const cairn_scene* scene, uint32_t width, uint32_t height);

/// Turns a direction from the middle of the picture (x right, y down) into the one on the ground that it
/// shows, with length 1. Zero stays zero.
CAIRN_API cairn_vec2 cairn_scene_ground_direction(const cairn_scene* scene, cairn_vec2 on_screen);

#endif
