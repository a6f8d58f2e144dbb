// Pictures that are kept as textures, for tools that show several scenes at once while their content changes.
#ifndef CAIRN_SRC_RENDER_PLATE_H
#define CAIRN_SRC_RENDER_PLATE_H

#include <cairn/render.h>
#include <cairn/systems/looks.h>

/// It has its own working images, so that plates of different sizes cost no more than one.
typedef struct cairn_plate cairn_plate;

typedef struct cairn_exposure {
    const cairn_scene* scene;
    const cairn_ambience* ambience; ///< Takes the place of the scene's. May be null.
    /// It must change whenever a registry may have been freed and another made. Only those models that then
    /// differ are built again.
    uint64_t revision;
    uint32_t width; ///< Pixels, from 1 to CAIRN_MAX_PICTURE_SIDE.
    uint32_t height;
    bool is_smooth; ///< A small picture at fast quality is drawn larger and scaled down.
} cairn_exposure;

/// Draws at the window's quality, making the plate if it is null. The framebuffer is left as it was.
CAIRN_MUST_USE cairn_status cairn_plate_draw(cairn_renderer* renderer, cairn_plate** plate,
                                             const cairn_exposure* exposure, cairn_report* report);

/// The same for an icon of the scene's first figure, premultiplied.
CAIRN_MUST_USE cairn_status cairn_plate_draw_icon(cairn_renderer* renderer, cairn_plate** plate,
                                                  const cairn_exposure* exposure, cairn_report* report);

/// Gives it pixels that were drawn elsewhere, in rows from the top. The sides are as an exposure's.
CAIRN_MUST_USE cairn_status cairn_plate_load(cairn_renderer* renderer, cairn_plate** plate,
                                             const cairn_color* pixels, uint32_t width, uint32_t height,
                                             cairn_report* report);

/// OpenGL's name for it. Its rows run from the bottom up. 0 for a null plate.
uint32_t cairn_plate_texture(const cairn_plate* plate);

/// Null is ignored.
void cairn_plate_destroy(cairn_renderer* renderer, cairn_plate* plate);

/// A hash of all that an icon of these figures is drawn from. It needs no OpenGL.
uint64_t cairn_look_fingerprint(const cairn_registry* registry, const cairn_figure* figures, uint32_t count);

#endif
