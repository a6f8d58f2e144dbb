#include "render/plate.h"

#include "base/check.h"
#include "render/renderer.h"

static const float smooth_scale = 2;

struct cairn_plate {
    cairn_target picture;
    cairn_target scene;
    cairn_target behind;
    cairn_target multisampled;
    cairn_target shroud_map;
    bool is_fine; // The images above are of that quality's kinds.
};

static void trade(cairn_target* a, cairn_target* b)
{
    const cairn_target held = *a;
    *a = *b;
    *b = held;
}

// The moon's map stays the pipeline's, so what is in it is of no use to the next picture.
static void trade_images(cairn_plate* plate, cairn_pipeline* pipeline)
{
    trade(&plate->scene, &pipeline->scene);
    trade(&plate->behind, &pipeline->behind);
    trade(&plate->multisampled, &pipeline->multisampled);
    trade(&plate->shroud_map, &pipeline->shroud_map);
    pipeline->moon_map.is_drawn = false;
}

static void free_images(cairn_plate* plate)
{
    cairn_target_free(&plate->scene);
    cairn_target_free(&plate->behind);
    cairn_target_free(&plate->multisampled);
    cairn_target_free(&plate->shroud_map);
}

static cairn_status draw_scene(cairn_renderer* renderer, cairn_plate* plate, const cairn_exposure* exposure,
                               cairn_report* report)
{
    cairn_pipeline* pipeline = renderer->for_window;
    if (!cairn_troupe_place(&renderer->troupe, exposure->scene, report) ||
        !cairn_gallery_upload(&renderer->gallery)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    if (plate->is_fine != pipeline->fine) {
        free_images(plate);
        plate->is_fine = pipeline->fine;
    }
    trade_images(plate, pipeline);
    pipeline->ambience = exposure->ambience;
    pipeline->oversampling = exposure->is_smooth && !pipeline->fine ? smooth_scale : 0;
    const cairn_status status = cairn_pipeline_draw(pipeline, &renderer->troupe, &renderer->batches,
                                                    exposure->scene, &plate->picture, report);
    pipeline->ambience = NULL;
    pipeline->oversampling = 0;
    trade_images(plate, pipeline);
    // Some of a scene's alpha is for the renderer's own use.
    cairn_target_use(&plate->picture);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return status;
}

static cairn_status expose(cairn_renderer* renderer, cairn_plate** plate, const cairn_exposure* exposure,
                           bool is_icon, cairn_report* report)
{
    const cairn_scene* scene = exposure->scene;
    CAIRN_ASSERT(exposure->width > 0 && exposure->width <= CAIRN_MAX_PICTURE_SIDE);
    CAIRN_ASSERT(exposure->height > 0 && exposure->height <= CAIRN_MAX_PICTURE_SIDE);
    *plate = *plate != NULL ? *plate : cairn_allocate(renderer->allocator, sizeof **plate);
    if (*plate == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    GLint framebuffer = 0;
    GLint viewport[4];
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    glGetIntegerv(GL_VIEWPORT, viewport);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    renderer->gallery.era = cairn_mix(exposure->revision, (uintptr_t)scene->registry);
    cairn_target* picture = &(*plate)->picture;
    cairn_status status =
        cairn_target_fit(picture, CAIRN_TARGET_COLOR, exposure->width, exposure->height, report);
    if (status == CAIRN_OK) {
        status = is_icon ? cairn_icons_draw(&renderer->icons, scene->registry, scene->figures,
                                            scene->figure_count, picture, report)
                         : draw_scene(renderer, *plate, exposure, report);
    }
    renderer->gallery.era = 0;
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    glActiveTexture(GL_TEXTURE0);
    return status;
}

cairn_status cairn_plate_draw(cairn_renderer* renderer, cairn_plate** plate, const cairn_exposure* exposure,
                              cairn_report* report)
{
    return expose(renderer, plate, exposure, false, report);
}

cairn_status cairn_plate_draw_icon(cairn_renderer* renderer, cairn_plate** plate,
                                   const cairn_exposure* exposure, cairn_report* report)
{
    return expose(renderer, plate, exposure, true, report);
}

cairn_status cairn_plate_load(cairn_renderer* renderer, cairn_plate** plate, const cairn_color* pixels,
                              uint32_t width, uint32_t height, cairn_report* report)
{
    *plate = *plate != NULL ? *plate : cairn_allocate(renderer->allocator, sizeof **plate);
    if (*plate == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    const cairn_status status =
        cairn_target_fit(&(*plate)->picture, CAIRN_TARGET_COLOR, width, height, report);
    glBindTexture(GL_TEXTURE_2D, (*plate)->picture.texture);
    for (uint32_t row = 0; row < height && status == CAIRN_OK; row++) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)(height - 1 - row), (GLsizei)width, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, pixels + (size_t)row * width);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
    return status;
}

uint32_t cairn_plate_texture(const cairn_plate* plate)
{
    return plate != NULL ? plate->picture.texture : 0;
}

void cairn_plate_destroy(cairn_renderer* renderer, cairn_plate* plate)
{
    if (plate != NULL) {
        free_images(plate);
        cairn_target_free(&plate->picture);
        cairn_free(renderer->allocator, plate, sizeof *plate);
    }
}

uint64_t cairn_look_fingerprint(const cairn_registry* registry, const cairn_figure* figures, uint32_t count)
{
    uint64_t key = cairn_icon_key(figures, count);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_model* model = cairn_registry_find(registry, CAIRN_TYPE(cairn_model), figures[i].model);
        const cairn_rig* rig = cairn_rig_of(registry, figures[i].model, figures[i].rig);
        key = model != NULL ? cairn_mix(key, cairn_sculpture_fingerprint(registry, model)) : key;
        key = rig != NULL ? cairn_value_hash(CAIRN_TYPE(cairn_rig), rig, key) : key;
    }
    return key;
}
