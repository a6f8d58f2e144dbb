// Pixels in memory, and their way to and from image files.
#include "base/file.h"
#include "cli/gen.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <string.h>

#define CHANNELS 4
#define OPAQUE 255U

static size_t size_in_bytes(const gen_canvas* canvas)
{
    return (size_t)canvas->width * (size_t)canvas->height * sizeof(cairn_color);
}

gen_canvas gen_canvas_create(int32_t width, int32_t height)
{
    gen_canvas canvas = {.width = width, .height = height};
    canvas.pixels = cairn_allocate((cairn_allocator){0}, size_in_bytes(&canvas));
    return canvas;
}

void gen_canvas_free(gen_canvas* canvas)
{
    cairn_free((cairn_allocator){0}, canvas->pixels, size_in_bytes(canvas));
    *canvas = (gen_canvas){0};
}

void gen_canvas_blend(const gen_canvas* canvas, int32_t x, int32_t y, cairn_color color)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height || color.alpha == 0) {
        return;
    }
    cairn_color* pixel = &canvas->pixels[(ptrdiff_t)y * canvas->width + x];
    const uint32_t over = color.alpha;
    const uint32_t under = pixel->alpha * (OPAQUE - over) / OPAQUE;
    if (under > 0) {
        color.red = (uint8_t)((color.red * over + pixel->red * under) / (over + under));
        color.green = (uint8_t)((color.green * over + pixel->green * under) / (over + under));
        color.blue = (uint8_t)((color.blue * over + pixel->blue * under) / (over + under));
        color.alpha = (uint8_t)(over + under);
    }
    *pixel = color;
}

void gen_canvas_disc(const gen_canvas* canvas, cairn_vec2 middle, float radius, cairn_color color)
{
    const int32_t reach = (int32_t)radius + 2;
    for (int32_t y = (int32_t)middle.y - reach; y <= (int32_t)middle.y + reach; y++) {
        for (int32_t x = (int32_t)middle.x - reach; x <= (int32_t)middle.x + reach; x++) {
            const float distance =
                cairn_vec2_distance(middle, cairn_vec2_make((float)x + 0.5F, (float)y + 0.5F));
            cairn_color covered = color;
            covered.alpha = (uint8_t)((float)color.alpha * cairn_clamp(radius + 0.5F - distance, 0.0F, 1.0F));
            gen_canvas_blend(canvas, x, y, covered);
        }
    }
}

static void add_to_text(void* text, void* bytes, int size)
{
    cairn_text_add_bytes(text, bytes, (size_t)size);
}

cairn_status gen_canvas_encode(const gen_canvas* canvas, cairn_text* png)
{
    const bool encoded = stbi_write_png_to_func(add_to_text, png, canvas->width, canvas->height, CHANNELS,
                                                canvas->pixels, 0) != 0;
    return encoded && !png->failed ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

// Returns what went wrong, or null.
static const char* decode(const cairn_text* file, gen_canvas* canvas)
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
    *canvas = gen_canvas_create(width, height);
    if (canvas->pixels != NULL) {
        memcpy(canvas->pixels, pixels, size_in_bytes(canvas));
    }
    stbi_image_free(pixels);
    return canvas->pixels != NULL ? NULL : "out of memory";
}

static void clear_color(const gen_canvas* canvas, cairn_color color)
{
    color.alpha = OPAQUE;
    for (size_t i = 0; i < size_in_bytes(canvas) / sizeof color; i++) {
        if (memcmp(&canvas->pixels[i], &color, sizeof color) == 0) {
            canvas->pixels[i] = (cairn_color){0};
        }
    }
}

bool gen_canvas_load(const cairn_tiled_image* image, gen_canvas* canvas, cairn_report* report)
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
    cairn_report_clear(&reading);
    cairn_text_free(&file);
    return fault == NULL;
}
