// A canvas's way to and from image files.
#ifndef CAIRN_SRC_CLI_GEN_DRAW_IMAGE_H
#define CAIRN_SRC_CLI_GEN_DRAW_IMAGE_H

#include "base/text.h"
#include "content/tiled.h"
#include "game/map/raster.h"

/// Appends the bytes of a PNG file.
cairn_status cli_gen_image_encode(const cairn_raster* canvas, cairn_text* png);

/// Writes a PNG file. Failures are reported.
cairn_status cli_gen_image_write(const cairn_raster* canvas, const char* path, cairn_report* report);

/// Reads a tileset's image into a canvas that the caller frees. Failures are reported as warnings, for the
/// picture can do without.
bool cli_gen_image_load(const cairn_tiled_image* image, cairn_raster* canvas, cairn_report* report);

#endif
