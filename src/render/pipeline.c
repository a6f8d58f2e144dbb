// A frame is five images. Floors, patches and shades are blended into a map of the ground's color, so they
// overlap freely and the ground is lit only once. The moon and the nearest lamp each get a shadow map. The
// scene is drawn with the ground after the figures, where much of it is already hidden. Then come the
// screens, each mixed with a copy of what is behind it, so only their nearest surface shows and they need no
// sorting. The finish scales that to the output, adds the vignette, and puts gizmos and the ui's marks on
// top.
#include "render/pipeline.h"

#include "render/hud.h"
#include "render/overlay.h"
#include "render/uniforms.h"

#include <string.h>

typedef struct quality {
    uint32_t paint_texels; // Along a side.
    uint32_t moon_texels;
    uint32_t lamp_texels;
    float most_pixels;  // A larger scene is drawn smaller, and scaled up.
    float least_caster; // Metres.
    float least_moon;   // A moon no brighter casts no shadows.
} quality;

static const quality fast_quality = {320, 640, 512, 864.0F * 486.0F, 1.0F, 0.4F};
static const quality fine_quality = {1024, 2048, 1536, 3840.0F * 2160.0F, 0.15F, 0.0F};

static const float facet_size = 0.8F;   // Metres.
static const float facet_stray = 0.35F; // Of a facet: the furthest that the shader moves a corner.
static const float least_known = 0.02F; // Less leaves no mark on a pixel.

typedef struct frame {
    const cairn_pipeline* pipeline;
    const cairn_batches* batches;
    cairn_uniforms uniforms;
} frame;

cairn_status cairn_pipeline_prepare(cairn_pipeline* pipeline, cairn_report* report)
{
    if (pipeline->empty_array == 0) {
        glGenVertexArrays(1, &pipeline->empty_array);
    }
    cairn_status status = CAIRN_OK;
    for (cairn_program program = 0; program < CAIRN_PROGRAM_TEXTURED_FIGURE && status == CAIRN_OK;
         program++) {
        if (pipeline->programs[program] == 0) {
            status = cairn_program_build(program, pipeline->fine, &pipeline->programs[program], report);
        }
    }
    return status;
}

static cairn_status fit_targets(cairn_pipeline* pipeline, const quality* level, const cairn_target* output,
                                cairn_report* report)
{
    const float scale = cairn_min(sqrtf(level->most_pixels / (float)(output->width * output->height)), 1);
    const uint32_t width = (uint32_t)ceilf((float)output->width * scale);
    const uint32_t height = (uint32_t)ceilf((float)output->height * scale);
    const struct {
        cairn_target* target;
        cairn_target_kind kind;
        uint32_t width;
        uint32_t height;
    } needs[] = {
        {&pipeline->paint, CAIRN_TARGET_COLOR, level->paint_texels, level->paint_texels},
        {&pipeline->moon_shadows, CAIRN_TARGET_SHADOW, level->moon_texels, level->moon_texels},
        {&pipeline->lamp_shadows, CAIRN_TARGET_SHADOW, level->lamp_texels, level->lamp_texels},
        {&pipeline->scene, pipeline->fine ? CAIRN_TARGET_COLOR : CAIRN_TARGET_SCENE, width, height},
        {&pipeline->behind, CAIRN_TARGET_COLOR, width, height},
        {&pipeline->multisampled, CAIRN_TARGET_MULTISAMPLED, width, height},
    };
    const uint32_t count = CAIRN_COUNT_OF(needs) - (pipeline->fine ? 0 : 1);
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < count && status == CAIRN_OK; i++) {
        status = cairn_target_fit(needs[i].target, needs[i].kind, needs[i].width, needs[i].height, report);
    }
    return status;
}

static void clear_to(cairn_color color)
{
    glClearColor((float)color.red / UINT8_MAX, (float)color.green / UINT8_MAX, (float)color.blue / UINT8_MAX,
                 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void read_from(GLenum unit, const cairn_target* target)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, target->texture);
}

static void draw_pass(const frame* drawing, cairn_pass pass)
{
    cairn_batches_draw(drawing->batches, pass, drawing->pipeline->programs, &drawing->uniforms);
}

// For one whose vertices the shader makes up.
static void use_program(const frame* drawing, cairn_program program)
{
    cairn_uniforms_apply(&drawing->uniforms, drawing->pipeline->programs[program]);
    glBindVertexArray(drawing->pipeline->empty_array);
}

static void draw_strips(const frame* drawing, cairn_program program, GLsizei vertices, GLsizei strips)
{
    use_program(drawing, program);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, vertices, strips);
}

static void paint_ground(const frame* drawing)
{
    cairn_target_use(&drawing->pipeline->paint);
    clear_to(drawing->uniforms.view.ambience.ground_color);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    draw_pass(drawing, CAIRN_PASS_FLOORS);
    draw_pass(drawing, CAIRN_PASS_PATCHES);
    draw_pass(drawing, CAIRN_PASS_SHADES);
    glDisable(GL_BLEND);
    if (drawing->batches->is_paved) {
        // The map's alpha says which pattern the topmost floor has.
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
        draw_pass(drawing, CAIRN_PASS_PAVING);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
}

static void cast_shadows(const frame* drawing, const quality* level)
{
    glEnable(GL_DEPTH_TEST);
    cairn_target_use(&drawing->pipeline->moon_shadows);
    glClear(GL_DEPTH_BUFFER_BIT);
    if (drawing->uniforms.view.ambience.moon_intensity > level->least_moon) {
        draw_pass(drawing, CAIRN_PASS_MOON_SHADOWS);
    }
    cairn_target_use(&drawing->pipeline->lamp_shadows);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_pass(drawing, CAIRN_PASS_LAMP_SHADOWS);
    glDisable(GL_DEPTH_TEST);
}

static bool facet_may_show(const frame* drawing, GLint column, GLint row)
{
    const vec2s corner = drawing->uniforms.ground_corner;
    const cairn_vec2 low = {corner.x + ((float)column - facet_stray) * facet_size,
                            corner.y + ((float)row - facet_stray) * facet_size};
    const float side = (1 + 2 * facet_stray) * facet_size;
    return cairn_shroud_most_known(drawing->pipeline->shroud, low,
                                   cairn_vec2_make(low.x + side, low.y + side)) > least_known;
}

// Unseen ground is left out if it would be just the color that the picture was cleared to.
static void draw_ground(const frame* drawing)
{
    const cairn_ambience* ambience = &drawing->uniforms.view.ambience;
    const bool draws_all = ambience->unseen_depth < 1 ||
                           memcmp(&ambience->unseen_color, &ambience->fog_color, sizeof(cairn_color)) != 0;
    const GLint columns = drawing->uniforms.ground_cells[2];
    use_program(drawing, drawing->batches->is_paved ? CAIRN_PROGRAM_PATTERNED_GROUND : CAIRN_PROGRAM_GROUND);
    for (GLint row = 0; row < drawing->uniforms.ground_cells[3]; row++) {
        GLint first = 0;
        for (GLint column = 0; column <= columns; column++) {
            if (column < columns && (draws_all || facet_may_show(drawing, column, row))) {
                continue;
            }
            if (column > first) {
                glDrawArrays(GL_TRIANGLE_STRIP, 2 * (row * (columns + 1) + first), 2 * (column - first + 1));
            }
            first = column + 1;
        }
    }
}

static void copy_colors(const cairn_target* from, const cairn_target* to)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, to->width, to->height, 0, 0, to->width, to->height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

static void draw_screens(const frame* drawing, const cairn_target* canvas)
{
    glEnable(GL_CLIP_DISTANCE0);
    draw_pass(drawing, CAIRN_PASS_STUMPS);
    glDisable(GL_CLIP_DISTANCE0);
    copy_colors(canvas, &drawing->pipeline->behind);
    cairn_target_use(canvas);
    draw_pass(drawing, CAIRN_PASS_SCREENS);
}

static void draw_scene(const frame* drawing)
{
    const cairn_pipeline* pipeline = drawing->pipeline;
    const cairn_view* view = &drawing->uniforms.view;
    const cairn_target* canvas = pipeline->fine ? &pipeline->multisampled : &pipeline->scene;
    cairn_target_use(canvas);
    read_from(CAIRN_UNIT_BEHIND, &pipeline->behind);
    read_from(CAIRN_UNIT_PAINT, &pipeline->paint);
    read_from(CAIRN_UNIT_MOON_SHADOWS, &pipeline->moon_shadows);
    read_from(CAIRN_UNIT_LAMP_SHADOWS, &pipeline->lamp_shadows);
    clear_to(view->ambience.fog_color);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    if (pipeline->fine) {
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }
    draw_pass(drawing, CAIRN_PASS_FADED);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    draw_pass(drawing, CAIRN_PASS_FIGURES);
    draw_ground(drawing);
    if (drawing->batches->has_screens) {
        draw_screens(drawing, canvas);
    }

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    glDepthMask(GL_FALSE);
    draw_strips(drawing, CAIRN_PROGRAM_GLOW, 4, (GLsizei)(view->lamp_count + view->ambience.motes));
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
}

static void finish(const frame* drawing, const cairn_target* output)
{
    const cairn_target* scene = &drawing->pipeline->scene;
    if (drawing->pipeline->fine) {
        copy_colors(&drawing->pipeline->multisampled, scene);
    }
    cairn_target_use(output);
    read_from(CAIRN_UNIT_SCENE, scene);
    draw_strips(drawing, CAIRN_PROGRAM_FINISH, 3, 1);
}

// The facets that cover the visible ground, with one to spare each way since their corners stray.
static void find_ground_cells(cairn_uniforms* uniforms)
{
    const cairn_view* view = &uniforms->view;
    const cairn_vec2 span = cairn_vec2_subtract(view->ground_high, view->ground_low);
    const double focus[] = {(double)view->focus.x, (double)view->focus.y};
    const double low[] = {(double)view->ground_low.x, (double)view->ground_low.y};
    for (uint32_t axis = 0; axis < 2; axis++) {
        const double first = floor((focus[axis] + low[axis]) / (double)facet_size) - 1;
        uniforms->ground_cells[axis] = (GLint)lrint(first);
        uniforms->ground_corner.raw[axis] = (float)(first * (double)facet_size - focus[axis]);
    }
    uniforms->cell_size = facet_size;
    uniforms->ground_cells[2] = (GLint)ceilf(span.x / facet_size) + 3;
    uniforms->ground_cells[3] = (GLint)ceilf(span.y / facet_size) + 3;
}

static cairn_status lay_shroud(cairn_pipeline* pipeline, cairn_uniforms* uniforms, cairn_report* report)
{
    const cairn_shroud_window* window = &pipeline->shroud->window;
    if (!cairn_shroud_follow(pipeline->shroud, uniforms->scene, &uniforms->view)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    glActiveTexture(GL_TEXTURE0 + CAIRN_UNIT_SHROUD);
    glBindTexture(GL_TEXTURE_2D, 0);
    if (window->width == 0) {
        return CAIRN_OK;
    }
    cairn_target* map = &pipeline->shroud_map;
    const cairn_status status =
        cairn_target_fit(map, CAIRN_TARGET_COLOR, window->width, window->height, report);
    if (status == CAIRN_OK) {
        const float across = 1 / (window->cell_size * (float)window->width);
        const float down = 1 / (window->cell_size * (float)window->height);
        uniforms->shroud_transform =
            (vec4s){{across, down, -window->corner.x * across, -window->corner.y * down}};
        read_from(CAIRN_UNIT_SHROUD, map);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, map->width, map->height, GL_RGBA, GL_UNSIGNED_BYTE,
                        pipeline->shroud->texels.items);
    }
    return status;
}

cairn_status cairn_pipeline_draw(cairn_pipeline* pipeline, const cairn_troupe* troupe, cairn_batches* batches,
                                 const cairn_scene* scene, const cairn_target* output, cairn_report* report)
{
    const quality* level = pipeline->fine ? &fine_quality : &fast_quality;
    cairn_status status = cairn_pipeline_prepare(pipeline, report);
    if (status == CAIRN_OK) {
        status = fit_targets(pipeline, level, output, report);
    }
    if (status != CAIRN_OK) {
        return status;
    }
    frame drawing = {.pipeline = pipeline, .batches = batches, .uniforms.scene = scene};
    cairn_view* view = &drawing.uniforms.view;
    cairn_view_frame(view, scene, troupe->lamps.items, (uint32_t)output->width, (uint32_t)output->height);
    drawing.uniforms.moon_transform = cairn_view_moon_transform(view, level->moon_texels);
    drawing.uniforms.paint_transform = cairn_view_paint_transform(view, level->paint_texels);
    find_ground_cells(&drawing.uniforms);
    status = lay_shroud(pipeline, &drawing.uniforms, report);
    if (status == CAIRN_OK) {
        status = cairn_batches_fill(batches, troupe, view, pipeline->shroud, level->least_caster)
                     ? cairn_batches_upload(batches, pipeline->programs, pipeline->fine, report)
                     : CAIRN_OUT_OF_MEMORY;
    }
    if (status != CAIRN_OK) {
        return status;
    }
    paint_ground(&drawing);
    cast_shadows(&drawing, level);
    draw_scene(&drawing);
    finish(&drawing, output);
    const cairn_vec2 size = {(float)output->width, (float)output->height};
    cairn_overlay_draw(&pipeline->ink, pipeline->programs, scene, view, size);
    return cairn_hud_draw(pipeline, scene, size, report);
}

void cairn_pipeline_free(cairn_pipeline* pipeline)
{
    for (cairn_program program = 0; program < CAIRN_PROGRAM_COUNT; program++) {
        glDeleteProgram(pipeline->programs[program]);
    }
    glDeleteVertexArrays(1, &pipeline->empty_array);
    cairn_ink_free(&pipeline->ink);
    cairn_target_free(&pipeline->paint);
    cairn_target_free(&pipeline->moon_shadows);
    cairn_target_free(&pipeline->lamp_shadows);
    cairn_target_free(&pipeline->multisampled);
    cairn_target_free(&pipeline->behind);
    cairn_target_free(&pipeline->scene);
    cairn_target_free(&pipeline->shroud_map);
}
