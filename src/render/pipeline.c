// A frame is five images. Floors, patches and shades are blended into a map of the ground's color, so they
// overlap freely and the ground is lit only once. The moon and the nearest lamp each get a shadow map. The
// scene is drawn with the ground after the figures, where much of it is already hidden. Then come the
// screens, each mixed with a copy of what is behind it, so only their nearest surface shows and they need no
// sorting. That copy's alpha is 0 wherever a screen should give way, and its edges are outlined. The scene is
// then graded and scaled to the output, and gizmos and the ui's marks go on top.
#include "render/pipeline.h"

#include "render/hud.h"
#include "render/overlay.h"
#include "render/uniforms.h"

#include <string.h>

enum {
    SQUARE_VERTICES = 6,
    COARSE_GRID = 8, // Cells along a side of the picture, for the mood.
    FINE_GRID = 32,
};

typedef struct quality {
    uint32_t paint_columns;
    uint32_t paint_rows;
    uint32_t moon_texels; // Along a side.
    uint32_t lamp_texels;
    float most_pixels;  // A larger scene is drawn smaller, and scaled up.
    float least_caster; // Metres.
    float least_moon;   // A moon no brighter casts no shadows.
    float facet_size;   // Metres.
    double moon_life;   // Seconds for which its map may be kept.
} quality;

static const quality fast_quality = {320, 224, 512, 384, 800.0F * 450.0F, 1.0F, 0.4F, 1.2F, 0.15};
static const quality fine_quality = {1280, 896, 2048, 1536, 3840.0F * 2160.0F, 0.15F, 0.0F, 0.8F, 0.0};

static const float lit_cell_size = 1.6F;    // Metres between the vertices that light the ground's map.
static const float widest_faceted = 200.0F; // Metres. A wider view has larger facets.
static const float facet_stray = 0.35F;     // Of a facet: the furthest that the shader moves a corner.
static const float facet_reach = 0.9F;      // Of a cell, from its middle: past its corners by a texel or two.
static const float moon_map_slack = 1.0F;   // Metres that the focus may move before that map is drawn again.
static const float least_known = 0.02F;     // Less leaves no mark on a pixel.
static const float least_paint_scale = 0.7F; // Any coarser, and a floor's edge strays from its wall.

typedef struct frame {
    const cairn_pipeline* pipeline;
    const cairn_batches* batches;
    cairn_uniforms uniforms;
    bool keeps_moon_map;
} frame;

static void make_sprite_array(cairn_pipeline* pipeline)
{
    static const struct {
        GLint count;
        size_t offset;
    } fields[] = {{3, offsetof(cairn_sprite_corner, position)},
                  {3, offsetof(cairn_sprite_corner, spot)},
                  {4, offsetof(cairn_sprite_corner, color)}};
    glGenVertexArrays(1, &pipeline->sprite_array);
    glGenBuffers(1, &pipeline->sprite_buffer);
    glBindVertexArray(pipeline->sprite_array);
    glBindBuffer(GL_ARRAY_BUFFER, pipeline->sprite_buffer);
    for (GLuint i = 0; i < CAIRN_COUNT_OF(fields); i++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
        const void* offset = (const void*)fields[i].offset;
        glVertexAttribPointer(i, fields[i].count, GL_FLOAT, GL_FALSE, sizeof(cairn_sprite_corner), offset);
        glEnableVertexAttribArray(i);
    }
}

static cairn_tier tier_of(const cairn_pipeline* pipeline)
{
    return pipeline->fine ? CAIRN_TIER_FINE : CAIRN_TIER_FAST;
}

cairn_status cairn_pipeline_prepare(cairn_pipeline* pipeline, cairn_report* report)
{
    if (pipeline->empty_array == 0) {
        glGenVertexArrays(1, &pipeline->empty_array);
        make_sprite_array(pipeline);
    }
    cairn_status status = CAIRN_OK;
    for (cairn_program program = 0; program < CAIRN_PROGRAM_PATTERNED_FIGURE && status == CAIRN_OK;
         program++) {
        if (pipeline->programs[program] == 0) {
            status = cairn_program_build(program, tier_of(pipeline), &pipeline->programs[program], report);
        }
    }
    return status;
}

static quality scaled_quality(const cairn_pipeline* pipeline)
{
    quality level = pipeline->fine ? fine_quality : fast_quality;
    const float paint_scale = cairn_max(pipeline->scale, least_paint_scale);
    level.paint_columns = (uint32_t)lroundf((float)level.paint_columns * paint_scale);
    level.paint_rows = (uint32_t)lroundf((float)level.paint_rows * paint_scale);
    level.lamp_texels = (uint32_t)lroundf((float)level.lamp_texels * paint_scale);
    level.most_pixels *= pipeline->scale * pipeline->scale;
    return level;
}

static cairn_status fit_targets(cairn_pipeline* pipeline, const quality* level, const cairn_target* output,
                                cairn_report* report)
{
    const float scale = cairn_min(sqrtf(level->most_pixels / (float)(output->width * output->height)),
                                  cairn_max(pipeline->oversampling, 1));
    const uint32_t width = (uint32_t)cairn_max(roundf((float)output->width * scale), 1);
    const uint32_t height = (uint32_t)cairn_max(roundf((float)output->height * scale), 1);
    const struct {
        cairn_target* target;
        cairn_target_kind kind;
        uint32_t width;
        uint32_t height;
    } needs[] = {
        {&pipeline->paint, CAIRN_TARGET_COLOR, level->paint_columns, level->paint_rows},
        {&pipeline->moon_shadows, CAIRN_TARGET_SHADOW, level->moon_texels, level->moon_texels},
        {&pipeline->lamp_shadows, CAIRN_TARGET_SHADOW, level->lamp_texels, level->lamp_texels},
        {&pipeline->scene, pipeline->fine ? CAIRN_TARGET_COLOR : CAIRN_TARGET_SCENE, width, height},
        {&pipeline->behind, pipeline->fine ? CAIRN_TARGET_COLOR : CAIRN_TARGET_SCENE, width, height},
        {pipeline->fine ? &pipeline->multisampled : &pipeline->lit_ground,
         pipeline->fine ? CAIRN_TARGET_MULTISAMPLED : CAIRN_TARGET_COLOR,
         pipeline->fine ? width : level->paint_columns, pipeline->fine ? height : level->paint_rows},
    };
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(needs) && status == CAIRN_OK; i++) {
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

// Only while time runs on, so that a picture of a world that stands still is always true.
static void aim_moon_map(cairn_moon_map* map, frame* drawing, const quality* level)
{
    const cairn_scene* scene = drawing->uniforms.scene;
    const double age = scene->time - map->time;
    drawing->keeps_moon_map = map->is_drawn && map->level_stamp == scene->level_stamp && age > 0 &&
                              age < level->moon_life &&
                              cairn_vec2_distance(map->focus, scene->focus) < moon_map_slack;
    if (!drawing->keeps_moon_map) {
        *map = (cairn_moon_map){true, scene->time, scene->level_stamp, scene->focus,
                                cairn_view_moon_transform(&drawing->uniforms.view, level->moon_texels)};
    }
    const cairn_vec2 moved = cairn_vec2_subtract(scene->focus, map->focus);
    drawing->uniforms.moon_transform = glms_translate(map->transform, (vec3s){{moved.x, 0, moved.y}});
}

static void cast_shadows(const frame* drawing, const quality* level)
{
    glEnable(GL_DEPTH_TEST);
    if (!drawing->keeps_moon_map) {
        cairn_target_use(&drawing->pipeline->moon_shadows);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    if (!drawing->keeps_moon_map && drawing->uniforms.view.ambience.moon_intensity > level->least_moon) {
        draw_pass(drawing, CAIRN_PASS_MOON_SHADOWS);
    }
    cairn_target_use(&drawing->pipeline->lamp_shadows);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_pass(drawing, CAIRN_PASS_LAMP_SHADOWS);
    glDisable(GL_DEPTH_TEST);
}

// The facets that cover the visible ground, with one to spare each way since their corners stray.
static void find_ground_cells(cairn_uniforms* uniforms, float least_size)
{
    const cairn_view* view = &uniforms->view;
    const cairn_vec2 span = cairn_vec2_subtract(view->ground_high, view->ground_low);
    const float size = least_size * cairn_max(ceilf(cairn_max(span.x, span.y) / widest_faceted), 1);
    const double focus[] = {(double)view->focus.x, (double)view->focus.y};
    const double low[] = {(double)view->ground_low.x, (double)view->ground_low.y};
    for (uint32_t axis = 0; axis < 2; axis++) {
        const double first = floor((focus[axis] + low[axis]) / (double)size) - 1;
        uniforms->ground_cells[axis] = (GLint)lrint(first);
        uniforms->ground_corner.raw[axis] = (float)(first * (double)size - focus[axis]);
    }
    uniforms->cell_size = size;
    uniforms->ground_cells[2] = (GLint)ceilf(span.x / size) + 3;
    uniforms->ground_cells[3] = (GLint)ceilf(span.y / size) + 3;
}

// The ground's map is a rectangle, but the camera sees less of its near end.
static bool facet_is_in_view(const frame* drawing, GLint column, GLint row)
{
    const float size = drawing->uniforms.cell_size;
    const vec2s corner = drawing->uniforms.ground_corner;
    const cairn_vec2 middle = {corner.x + ((float)column + 0.5F) * size,
                               corner.y + ((float)row + 0.5F) * size};
    return cairn_view_sees(&drawing->uniforms.view, middle, facet_reach * size, 0);
}

static bool facet_may_show(const frame* drawing, GLint column, GLint row)
{
    const float size = drawing->uniforms.cell_size;
    const vec2s corner = drawing->uniforms.ground_corner;
    const cairn_vec2 low = {corner.x + ((float)column - facet_stray) * size,
                            corner.y + ((float)row - facet_stray) * size};
    const float side = (1 + 2 * facet_stray) * size;
    return cairn_shroud_most_known(drawing->pipeline->shroud, low,
                                   cairn_vec2_make(low.x + side, low.y + side)) > least_known;
}

// Unseen ground is left out if it would be just the color that the picture was cleared to.
static void draw_ground(const frame* drawing, cairn_program program)
{
    const cairn_ambience* ambience = &drawing->uniforms.view.ambience;
    const bool draws_all = ambience->unseen_depth < 1 ||
                           memcmp(&ambience->unseen_color, &ambience->fog_color, sizeof(cairn_color)) != 0;
    const GLint columns = drawing->uniforms.ground_cells[2];
    use_program(drawing, program);
    for (GLint row = 0; row < drawing->uniforms.ground_cells[3]; row++) {
        GLint first = 0;
        for (GLint column = 0; column <= columns; column++) {
            if (column < columns &&
                (program != CAIRN_PROGRAM_GROUND_MAP || facet_is_in_view(drawing, column, row)) &&
                (draws_all || facet_may_show(drawing, column, row))) {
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

static bool has_sprites(const cairn_sprites* sprites, cairn_sprite_layer layer)
{
    return sprites->ends[layer] > (layer > 0 ? sprites->ends[layer - 1] : 0);
}

static void draw_sprites(const frame* drawing, cairn_sprite_layer layer)
{
    const cairn_pipeline* pipeline = drawing->pipeline;
    const uint32_t first = layer > 0 ? pipeline->sprites.ends[layer - 1] : 0;
    const cairn_program program =
        layer == CAIRN_SPRITES_OUTLINING ? CAIRN_PROGRAM_OUTLINE : CAIRN_PROGRAM_SPRITE;
    if (!has_sprites(&pipeline->sprites, layer)) {
        return;
    }
    cairn_uniforms_apply(&drawing->uniforms, pipeline->programs[program]);
    glBindVertexArray(pipeline->sprite_array);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArrays(GL_TRIANGLES, (GLint)first, (GLsizei)(pipeline->sprites.ends[layer] - first));
}

static void draw_screens_and_outlines(const frame* drawing, const cairn_target* canvas)
{
    copy_colors(canvas, &drawing->pipeline->behind);
    cairn_target_use(canvas);
    draw_pass(drawing, CAIRN_PASS_SCREENS);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MIN);
    draw_sprites(drawing, CAIRN_SPRITES_OUTLINING);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
}

// The first time finds each figure's nearest surface, so that its insides do not show.
static void draw_faded(const frame* drawing)
{
    glEnable(GL_CLIP_DISTANCE0);
    glBlendFunc(GL_ZERO, GL_ONE);
    draw_pass(drawing, CAIRN_PASS_FADED);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    draw_pass(drawing, CAIRN_PASS_FADED);
    glDepthFunc(GL_LESS);
    glDisable(GL_CLIP_DISTANCE0);
}

static void light_ground(const frame* drawing)
{
    const cairn_pipeline* pipeline = drawing->pipeline;
    read_from(CAIRN_UNIT_PAINT, &pipeline->paint);
    read_from(CAIRN_UNIT_MOON_SHADOWS, &pipeline->moon_shadows);
    read_from(CAIRN_UNIT_LAMP_SHADOWS, &pipeline->lamp_shadows);
    if (!pipeline->fine) {
        cairn_target_use(&pipeline->lit_ground);
        clear_to(drawing->uniforms.view.ambience.fog_color);
        frame coarse = *drawing;
        find_ground_cells(&coarse.uniforms, lit_cell_size);
        draw_ground(&coarse, CAIRN_PROGRAM_GROUND_MAP);
        read_from(CAIRN_UNIT_PAINT, &pipeline->lit_ground);
    }
}

static void draw_scene(const frame* drawing, const cairn_target* canvas)
{
    cairn_target_use(canvas);
    read_from(CAIRN_UNIT_BEHIND, &drawing->pipeline->behind);
    clear_to(drawing->uniforms.view.ambience.fog_color);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CLIP_DISTANCE0); // Only stumps are cut, but Mesa compiles a shader anew for each setting.
    draw_pass(drawing, CAIRN_PASS_FIGURES);
    draw_pass(drawing, CAIRN_PASS_STUMPS);
    glDisable(GL_CLIP_DISTANCE0);
    draw_ground(drawing, drawing->batches->is_paved ? CAIRN_PROGRAM_PATTERNED_GROUND : CAIRN_PROGRAM_GROUND);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    draw_sprites(drawing, CAIRN_SPRITES_ON_GROUND);
    glDepthMask(GL_TRUE);
    draw_faded(drawing);
    glDisable(GL_BLEND);
    if (drawing->batches->has_screens || has_sprites(&drawing->pipeline->sprites, CAIRN_SPRITES_OUTLINING)) {
        draw_screens_and_outlines(drawing, canvas);
    }
}

static void draw_air(const frame* drawing)
{
    const cairn_view* view = &drawing->uniforms.view;
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    use_program(drawing, CAIRN_PROGRAM_GLOW);
    glDrawArrays(GL_TRIANGLES, 0, SQUARE_VERTICES * (GLsizei)(view->lamp_count + view->ambience.motes));
    draw_sprites(drawing, CAIRN_SPRITES_IN_AIR);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    draw_sprites(drawing, CAIRN_SPRITES_ON_TOP);
    glDisable(GL_BLEND);
}

static void draw_grid(const frame* drawing, cairn_program program, GLint side)
{
    use_program(drawing, program);
    glUniform2i(glGetUniformLocation(drawing->pipeline->programs[program], "grade_cells"), side, side);
    glDrawArrays(GL_TRIANGLES, 0, SQUARE_VERTICES * side * side);
}

static void finish(const frame* drawing, const cairn_target* output)
{
    const cairn_mood* mood = &drawing->uniforms.scene->mood;
    const cairn_target* scene = &drawing->pipeline->scene;
    if (drawing->pipeline->fine) {
        copy_colors(&drawing->pipeline->multisampled, scene);
    }
    if (mood->hurt > 0 || mood->dread > 0 || mood->flash.alpha > 0) {
        cairn_target_use_colors(scene);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        draw_grid(drawing, CAIRN_PROGRAM_GRADE,
                  mood->dread > 0 || drawing->pipeline->fine ? FINE_GRID : COARSE_GRID);
        glDisable(GL_BLEND);
    }
    cairn_target_use(output);
    read_from(CAIRN_UNIT_SCENE, scene);
    draw_grid(drawing, CAIRN_PROGRAM_FINISH, 1);
    glFlush(); // A software rasterizer's threads get on with it while the marks are made.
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

static cairn_status upload_sprites(cairn_pipeline* pipeline, const frame* drawing)
{
    cairn_sprites* sprites = &pipeline->sprites;
    if (!cairn_sprites_fill(sprites, drawing->uniforms.scene, &drawing->uniforms.view, drawing->batches)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    glBindBuffer(GL_ARRAY_BUFFER, pipeline->sprite_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(sprites->corners.count * sizeof(cairn_sprite_corner)),
                 sprites->corners.items, GL_STREAM_DRAW);
    return CAIRN_OK;
}

cairn_status cairn_pipeline_draw(cairn_pipeline* pipeline, const cairn_troupe* troupe, cairn_batches* batches,
                                 const cairn_scene* scene, const cairn_target* output, cairn_report* report)
{
    const quality scaled = scaled_quality(pipeline);
    const quality* level = &scaled;
    cairn_status status = cairn_pipeline_prepare(pipeline, report);
    if (status == CAIRN_OK) {
        status = fit_targets(pipeline, level, output, report);
    }
    if (status != CAIRN_OK) {
        return status;
    }
    frame drawing = {.pipeline = pipeline, .batches = batches, .uniforms.scene = scene};
    cairn_view* view = &drawing.uniforms.view;
    cairn_view_frame(view, scene, pipeline->ambience, troupe->lamps.items, (uint32_t)output->width,
                     (uint32_t)output->height);
    drawing.uniforms.paint_transform =
        cairn_view_paint_transform(view, level->paint_columns, level->paint_rows);
    find_ground_cells(&drawing.uniforms, level->facet_size);
    status = lay_shroud(pipeline, &drawing.uniforms, report);
    if (status == CAIRN_OK) {
        const cairn_casting casting = {level->least_caster, level->moon_life > 0};
        status = cairn_batches_fill(batches, troupe, view, pipeline->shroud, casting)
                     ? cairn_batches_upload(batches, pipeline->programs, tier_of(pipeline), report)
                     : CAIRN_OUT_OF_MEMORY;
    }
    status = status == CAIRN_OK ? upload_sprites(pipeline, &drawing) : status;
    if (status != CAIRN_OK) {
        return status;
    }
    aim_moon_map(&pipeline->moon_map, &drawing, level);
    paint_ground(&drawing);
    cast_shadows(&drawing, level);
    light_ground(&drawing);
    draw_scene(&drawing, pipeline->fine ? &pipeline->multisampled : &pipeline->scene);
    draw_air(&drawing);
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
    glDeleteVertexArrays(1, &pipeline->sprite_array);
    glDeleteBuffers(1, &pipeline->sprite_buffer);
    cairn_sprites_free(&pipeline->sprites);
    cairn_target_free(&pipeline->lit_ground);
    cairn_ink_free(&pipeline->ink);
    cairn_target_free(&pipeline->paint);
    cairn_target_free(&pipeline->moon_shadows);
    cairn_target_free(&pipeline->lamp_shadows);
    cairn_target_free(&pipeline->multisampled);
    cairn_target_free(&pipeline->behind);
    cairn_target_free(&pipeline->scene);
    cairn_target_free(&pipeline->shroud_map);
}
