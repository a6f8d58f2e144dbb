// The renderer's public face: where a picture goes, and at which quality.
#include "render/renderer.h"

#include "base/check.h"
#include "base/file.h"
#include "render/hud.h"
#include "render/tools.h"
#include "render/window.h"

#include <stb_image_write.h>
#include <string.h>

enum {
    CHANNELS = 3,
    ICON_CHANNELS = 4,
};

static bool draws_in_software(void)
{
    static const char* const rasterizers[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                              "Basic Render"};
    const char* name = (const char*)glGetString(GL_RENDERER);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(rasterizers) && name != NULL; i++) {
        if (strstr(name, rasterizers[i]) != NULL) {
            return true;
        }
    }
    return false;
}

void cairn_renderer_set_quality(cairn_renderer* renderer, cairn_render_quality quality)
{
    renderer->for_capture = quality == CAIRN_QUALITY_FAST ? &renderer->fast : &renderer->fine;
    renderer->for_window =
        quality == CAIRN_QUALITY_AUTOMATIC && draws_in_software() ? &renderer->fast : renderer->for_capture;
    if (renderer->for_window == renderer->for_capture) {
        renderer->pace = (cairn_pace){0};
        renderer->fast.scale = 1;
    }
}

void cairn_renderer_keep_pace(cairn_renderer* renderer, double seconds)
{
    // They differ only when fast quality was chosen automatically.
    if (renderer->for_window != renderer->for_capture) {
        cairn_pace_note(&renderer->pace, seconds);
        renderer->fast.scale = cairn_pace_scale(&renderer->pace);
    }
}

uint32_t cairn_renderer_scene_height(const cairn_renderer* renderer)
{
    return (uint32_t)renderer->for_window->scene.height;
}

cairn_status cairn_renderer_create(const cairn_renderer_def* def, cairn_renderer** renderer,
                                   cairn_report* report)
{
    cairn_renderer* made = cairn_allocate(def->allocator, sizeof *made);
    *renderer = NULL;
    if (made == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    made->allocator = def->allocator;
    made->gallery.allocator = def->allocator;
    made->troupe.gallery = &made->gallery;
    made->icons.gallery = &made->gallery;
    made->batches.allocator = def->allocator;
    made->fast.ink.allocator = def->allocator;
    made->fine.ink.allocator = def->allocator;
    made->fast.sprites.allocator = def->allocator;
    made->fine.sprites.allocator = def->allocator;
    made->fast.icons = &made->icons;
    made->fine.icons = &made->icons;
    made->shroud.allocator = def->allocator;
    made->fast.shroud = &made->shroud;
    made->fine.shroud = &made->shroud;
    made->fine.fine = true;
    made->fast.scale = 1;
    made->fine.scale = 1;
    cairn_renderer_set_quality(made, def->quality);
    const cairn_status status = cairn_pipeline_prepare(made->for_window, report);
    if (status != CAIRN_OK) {
        cairn_renderer_destroy(made);
        return status;
    }
    *renderer = made;
    return CAIRN_OK;
}

void cairn_renderer_destroy(cairn_renderer* renderer)
{
    if (renderer == NULL) {
        return;
    }
    cairn_target_free(&renderer->capture);
    cairn_pipeline_free(&renderer->fast);
    cairn_pipeline_free(&renderer->fine);
    cairn_icons_free(&renderer->icons);
    cairn_troupe_free(&renderer->troupe);
    cairn_shroud_free(&renderer->shroud);
    cairn_batches_free(&renderer->batches);
    cairn_gallery_free(&renderer->gallery);
    cairn_free(renderer->allocator, renderer, sizeof *renderer);
}

void cairn_renderer_forget_models(cairn_renderer* renderer)
{
    cairn_icons_free(&renderer->icons);
    cairn_gallery_free(&renderer->gallery);
}

uint32_t cairn_renderer_model_count(const cairn_renderer* renderer)
{
    return renderer->gallery.exhibits.count;
}

// A new level's models load at once. Those that streaming adds are still out of sight, and load one a
// picture.
static cairn_status set_stage(cairn_renderer* renderer, const cairn_scene* scene, cairn_report* report)
{
    cairn_gallery* gallery = &renderer->gallery;
    const bool is_new_level = scene->level_stamp != renderer->level_stamp;
    if (is_new_level) {
        cairn_gallery_keep_only(gallery, scene->models, scene->model_count);
        renderer->level_stamp = scene->level_stamp;
    }
    const uint32_t before = gallery->exhibits.count;
    for (uint32_t i = 0; i < scene->model_count && (is_new_level || gallery->exhibits.count == before); i++) {
        if (!cairn_gallery_admit(gallery, scene->registry, scene->models[i], report)) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    return cairn_troupe_place(&renderer->troupe, scene, report) && cairn_gallery_upload(gallery)
               ? CAIRN_OK
               : CAIRN_OUT_OF_MEMORY;
}

static cairn_status check_size(uint32_t width, uint32_t height, cairn_report* report)
{
    CAIRN_ASSERT(width > 0 && height > 0);
    if (width <= CAIRN_MAX_PICTURE_SIDE && height <= CAIRN_MAX_PICTURE_SIDE) {
        return CAIRN_OK;
    }
    cairn_report_add(report, CAIRN_ERROR, (cairn_place){0},
                     "a picture of %u x %u pixels is too large; the limit is %u on a side", width, height,
                     CAIRN_MAX_PICTURE_SIDE);
    return CAIRN_OVER_LIMIT;
}

cairn_status cairn_renderer_draw(cairn_renderer* renderer, const cairn_scene* scene, uint32_t width,
                                 uint32_t height, cairn_report* report)
{
    cairn_status status = check_size(width, height, report);
    status = status == CAIRN_OK ? set_stage(renderer, scene, report) : status;
    if (status != CAIRN_OK) {
        return status;
    }
    const cairn_target window = {.width = (GLsizei)width, .height = (GLsizei)height};
    return cairn_pipeline_draw(renderer->for_window, &renderer->troupe, &renderer->batches, scene, &window,
                               report);
}

cairn_status cairn_renderer_draw_marks(cairn_renderer* renderer, const cairn_scene* scene, uint32_t width,
                                       uint32_t height, cairn_report* report)
{
    cairn_status status = check_size(width, height, report);
    status = status == CAIRN_OK ? cairn_pipeline_prepare(renderer->for_window, report) : status;
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_target_use(&(cairn_target){.width = (GLsizei)width, .height = (GLsizei)height});
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return cairn_hud_draw(renderer->for_window, scene, cairn_vec2_make((float)width, (float)height), report);
}

void cairn_renderer_wait(CAIRN_MAYBE_UNUSED const cairn_renderer* renderer)
{
    glFinish();
}

// OpenGL's rows run from the bottom up.
static void flip_rows(uint8_t* pixels, size_t row_size, uint32_t height)
{
    for (uint32_t row = 0; row < height / 2; row++) {
        uint8_t* upper = pixels + row * row_size;
        uint8_t* lower = pixels + (height - 1 - row) * row_size;
        for (size_t i = 0; i < row_size; i++) {
            const uint8_t held = upper[i];
            upper[i] = lower[i];
            lower[i] = held;
        }
    }
}

cairn_status cairn_renderer_capture(cairn_renderer* renderer, const cairn_scene* scene, uint32_t width,
                                    uint32_t height, uint8_t* pixels, cairn_report* report)
{
    cairn_status status = check_size(width, height, report);
    status = status == CAIRN_OK ? set_stage(renderer, scene, report) : status;
    if (status == CAIRN_OK) {
        status = cairn_target_fit(&renderer->capture, CAIRN_TARGET_COLOR, width, height, report);
    }
    if (status == CAIRN_OK) {
        status = cairn_pipeline_draw(renderer->for_capture, &renderer->troupe, &renderer->batches, scene,
                                     &renderer->capture, report);
    }
    if (status == CAIRN_OK) {
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        glReadPixels(0, 0, (GLsizei)width, (GLsizei)height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
        flip_rows(pixels, (size_t)width * CHANNELS, height);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return status;
}

static void collect_bytes(void* text, void* bytes, int size)
{
    cairn_text_add_bytes(text, bytes, (size_t)size);
}

static cairn_status write_png(cairn_allocator allocator, const uint8_t* pixels, uint32_t width,
                              uint32_t height, int channels, const char* path, cairn_report* report)
{
    cairn_text png = {.allocator = allocator};
    const bool encoded =
        stbi_write_png_to_func(collect_bytes, &png, (int)width, (int)height, channels, pixels, 0) != 0;
    const cairn_status status =
        encoded && !png.failed ? cairn_file_write(path, png.bytes, png.length, report) : CAIRN_OUT_OF_MEMORY;
    cairn_text_free(&png);
    return status;
}

cairn_status cairn_window_screenshot(cairn_allocator allocator, uint32_t width, uint32_t height,
                                     const char* path, cairn_report* report)
{
    const size_t size = (size_t)width * height * CHANNELS;
    uint8_t* pixels = cairn_allocate(allocator, size);
    if (pixels == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, (GLsizei)width, (GLsizei)height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    flip_rows(pixels, (size_t)width * CHANNELS, height);
    const cairn_status status = write_png(allocator, pixels, width, height, CHANNELS, path, report);
    cairn_free(allocator, pixels, size);
    return status;
}

cairn_status cairn_renderer_screenshot(cairn_renderer* renderer, const cairn_scene* scene, uint32_t width,
                                       uint32_t height, const char* path, cairn_report* report)
{
    cairn_status status = check_size(width, height, report);
    if (status != CAIRN_OK) {
        return status;
    }
    const size_t size = (size_t)width * height * CHANNELS;
    uint8_t* pixels = cairn_allocate(renderer->allocator, size);
    if (pixels == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    status = cairn_renderer_capture(renderer, scene, width, height, pixels, report);
    if (status == CAIRN_OK) {
        status = write_png(renderer->allocator, pixels, width, height, CHANNELS, path, report);
    }
    cairn_free(renderer->allocator, pixels, size);
    return status;
}

static void undo_premultiplying(uint8_t* pixels, size_t size)
{
    for (size_t i = 0; i < size; i += ICON_CHANNELS) {
        const uint32_t alpha = pixels[i + CHANNELS];
        for (size_t j = i; j < i + CHANNELS && alpha > 0; j++) {
            pixels[j] = (uint8_t)(pixels[j] < alpha ? pixels[j] * UINT8_MAX / alpha : UINT8_MAX);
        }
    }
}

cairn_status cairn_renderer_capture_icon(cairn_renderer* renderer, const cairn_scene* scene, uint32_t side,
                                         uint8_t* pixels, cairn_report* report)
{
    cairn_status status = check_size(side, side, report);
    if (status == CAIRN_OK) {
        status = cairn_target_fit(&renderer->capture, CAIRN_TARGET_COLOR, side, side, report);
    }
    if (status == CAIRN_OK) {
        status = cairn_icons_draw(&renderer->icons, scene->registry, scene->figures, scene->figure_count,
                                  &renderer->capture, report);
    }
    if (status == CAIRN_OK) {
        cairn_target_use(&renderer->capture);
        glReadPixels(0, 0, (GLsizei)side, (GLsizei)side, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        flip_rows(pixels, (size_t)side * ICON_CHANNELS, side);
        undo_premultiplying(pixels, (size_t)side * side * ICON_CHANNELS);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return status;
}

cairn_status cairn_renderer_save_icon(cairn_renderer* renderer, const cairn_scene* scene, uint32_t side,
                                      const char* path, cairn_report* report)
{
    cairn_status status = check_size(side, side, report);
    if (status != CAIRN_OK) {
        return status;
    }
    const size_t size = (size_t)side * side * ICON_CHANNELS;
    uint8_t* pixels = cairn_allocate(renderer->allocator, size);
    status = pixels != NULL ? cairn_renderer_capture_icon(renderer, scene, side, pixels, report)
                            : CAIRN_OUT_OF_MEMORY;
    if (status == CAIRN_OK) {
        status = write_png(renderer->allocator, pixels, side, side, ICON_CHANNELS, path, report);
    }
    cairn_free(renderer->allocator, pixels, size);
    return status;
}

void cairn_window_clear(float red, float green, float blue)
{
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}
