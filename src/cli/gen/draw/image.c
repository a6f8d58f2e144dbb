#include "cli/gen/draw/image.h"

#include "base/file.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <string.h>

#define CHANNELS 4

static void add_to_text(void* text, void* bytes, int size)
{
    cairn_text_add_bytes(text, bytes, (size_t)size);
}

cairn_status cli_gen_image_encode(const cairn_raster* canvas, cairn_text* png)
{
    const bool encoded = stbi_write_png_to_func(add_to_text, png, canvas->width, canvas->height, CHANNELS,
                                                canvas->pixels, canvas->stride * CHANNELS) != 0;
    return encoded && !png->failed ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

cairn_status cli_gen_image_write(const cairn_raster* canvas, const char* path, cairn_report* report)
{
    cairn_text png = {0};
    cairn_status status = cli_gen_image_encode(canvas, &png);
    if (status == CAIRN_OK) {
        status = cairn_file_write(path, png.bytes, png.length, report);
    }
    cairn_text_free(&png);
    return status;
}

// Returns what went wrong, or null.
static const char* decode(const cairn_text* file, cairn_raster* canvas)
{
    const stbi_uc* bytes = (const stbi_uc*)cairn_text_string(file);
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(bytes, (int)file->length, &width, &height, NULL) == 0) {
        return "it is not an image of a known type";
    }
    if ((uint64_t)width * (uint64_t)height * CHANNELS > CAIRN_IMAGE_FILE_LIMIT) {
        return "it unpacks to more than the limit of 256 MiB";
    }
    stbi_uc* pixels = stbi_load_from_memory(bytes, (int)file->length, &width, &height, NULL, CHANNELS);
    if (pixels == NULL) {
        return "it is damaged";
    }
    *canvas = cairn_raster_create(width, height);
    if (canvas->pixels != NULL) {
        memcpy(canvas->pixels, pixels, (size_t)width * (size_t)height * CHANNELS);
    }
    stbi_image_free(pixels);
    return canvas->pixels != NULL ? NULL : "out of memory";
}

static void clear_color(const cairn_raster* canvas, cairn_color color)
{
    color.alpha = UINT8_MAX;
    for (size_t i = 0; i < (size_t)canvas->width * (size_t)canvas->height; i++) {
        if (memcmp(&canvas->pixels[i], &color, sizeof color) == 0) {
            canvas->pixels[i] = (cairn_color){0};
        }
    }
}

bool cli_gen_image_load(const cairn_tiled_image* image, cairn_raster* canvas, cairn_report* report)
{
    cairn_text file = {0};
    cairn_report reading = {0};
    const cairn_status status = cairn_file_read(image->path, CAIRN_IMAGE_FILE_LIMIT, &file, &reading);
    const char* fault = reading.count > 0 ? reading.messages[0].text : cairn_status_text(status);
    if (status == CAIRN_OK) {
        fault = decode(&file, canvas);
    }
    if (fault != NULL) {
        cairn_report_add(report, CAIRN_WARNING, image->place, "drawing a diagram in place of '%s': %s",
                         image->path, fault);
    } else if (image->has_transparent_color) {
        clear_color(canvas, image->transparent_color);
    }
    cairn_report_free(&reading);
    cairn_text_free(&file);
    return fault == NULL;
}
