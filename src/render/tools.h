// What the program and the editor ask of a renderer, beyond what a host does.
#ifndef CAIRN_SRC_RENDER_TOOLS_H
#define CAIRN_SRC_RENDER_TOOLS_H

#include "systems/looks/parts.h"

#include <cairn/render.h>

/// Tell it how many seconds each picture took, with all the game's other work. At automatic quality on a
/// software rasterizer it then draws the window's scene smaller if need be, to keep to 30 pictures a second.
/// Marks, captures and screenshots are never affected.
void cairn_renderer_keep_pace(cairn_renderer* renderer, double seconds);

/// How many rows of pixels the scene was last drawn with at the window's quality, before it was scaled up.
uint32_t cairn_renderer_scene_height(const cairn_renderer* renderer);

/// How many models it has loaded.
uint32_t cairn_renderer_model_count(const cairn_renderer* renderer);

/// Draws only the scene's marks, on black. It needs few shaders, so it is quick even when a driver has yet to
/// compile them, which can take a software rasterizer seconds.
CAIRN_MUST_USE cairn_status cairn_renderer_draw_marks(cairn_renderer* renderer, const cairn_scene* scene,
                                                      uint32_t width, uint32_t height, cairn_report* report);

/// Returns when the driver has finished all that it was asked to draw, for whoever is timing it.
void cairn_renderer_wait(const cairn_renderer* renderer);

/// Draws the scene's first figure, and those that it holds, as an icon: framed to fit, on a transparent
/// background. `pixels` is the caller's side x side x 4 bytes of sRGB and alpha, top row first.
CAIRN_MUST_USE cairn_status cairn_renderer_capture_icon(cairn_renderer* renderer, const cairn_scene* scene,
                                                        uint32_t side, uint8_t* pixels, cairn_report* report);

/// The same, to a PNG file.
CAIRN_MUST_USE cairn_status cairn_renderer_save_icon(cairn_renderer* renderer, const cairn_scene* scene,
                                                     uint32_t side, const char* path, cairn_report* report);

/// Gives the box that each of a scene's figures fills as it is posed, in metres east, up and south; one that
/// shows nothing has `low` above `high`. It loads the models afresh, and needs no OpenGL.
CAIRN_MUST_USE cairn_status cairn_scene_measure(cairn_allocator allocator, const cairn_scene* scene,
                                                cairn_extent* extents, cairn_report* report);

#endif
