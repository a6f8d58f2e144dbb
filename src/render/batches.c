// Each figure is culled once, which decides its passes, and posed once. Then each piece of each model makes
// one batch for each pass that any of its figures is in.
#include "render/batches.h"

#include "render/pose.h"

#include <string.h>

static const float pose_margin = 1.5F;   // Metres that a clip may carry a part out of the mesh's bounds.
static const float sway_margin = 0.3F;   // Metres.
static const float focus_radius = 0.2F;  // Metres. A figure this near the focus is the one followed.
static const float carry_radius = 1.5F;  // Metres. A lamp this near the focus is in that figure's hand.
static const float behind_margin = 0.5F; // Metres behind a figure's middle that the eye has passed its back.

static const uint32_t paint_passes =
    1U << CAIRN_PASS_FLOORS | 1U << CAIRN_PASS_PATCHES | 1U << CAIRN_PASS_SHADES;
static const uint32_t shadow_passes = 1U << CAIRN_PASS_MOON_SHADOWS | 1U << CAIRN_PASS_LAMP_SHADOWS;
static const uint32_t plain_passes = 1U << CAIRN_PASS_FIGURES | 1U << CAIRN_PASS_SCREENS;
static const uint32_t patterned_passes =
    1U << CAIRN_PASS_PATTERNED_FIGURES | 1U << CAIRN_PASS_PATTERNED_SCREENS;
static const uint32_t screen_passes = 1U << CAIRN_PASS_SCREENS | 1U << CAIRN_PASS_PATTERNED_SCREENS;

static uint32_t passes_of_piece(const cairn_piece* piece)
{
    switch (piece->finish) {
    case CAIRN_FINISH_FLOOR:
        return 1U << CAIRN_PASS_FLOORS;
    case CAIRN_FINISH_PATCH:
        return 1U << CAIRN_PASS_PATCHES;
    case CAIRN_FINISH_SHADE:
        return 1U << CAIRN_PASS_SHADES;
    default:
        return ((piece->traits & CAIRN_PIECE_PATTERNED) != 0 ? patterned_passes : plain_passes) |
               ((piece->traits & CAIRN_PIECE_SHADOWLESS) != 0 ? 0 : shadow_passes);
    }
}

// The cutaway is a cone from the eye, so it is no wider than `cutaway` anywhere in front of the focus.
static bool may_hide_focus(const cairn_view* view, cairn_vec2 base, float radius, float height)
{
    const float reach = view->ambience.cutaway + radius;
    const float lean = view->eye.z / (view->eye.y - CAIRN_FOCUS_HEIGHT);
    return height > view->ambience.cutaway_height && cairn_vec2_length(base) > focus_radius &&
           fabsf(base.x) < reach && base.y > -reach && base.y < (height + 2 * reach) * lean;
}

static bool shades_from_moon(const cairn_view* view, cairn_vec2 base, float radius, float height)
{
    const cairn_vec2 half =
        cairn_vec2_scale(cairn_vec2_make(view->moon.x, view->moon.z), -height / view->moon.y / 2);
    return cairn_view_sees(view, cairn_vec2_add(base, half), radius + cairn_vec2_length(half), height / 2);
}

static bool shades_from_lamp(const cairn_view* view, cairn_vec2 base, float radius)
{
    const cairn_vec2 lamp = {view->lamp_places[0].x, view->lamp_places[0].z};
    const bool carries_it = cairn_vec2_length(base) < focus_radius && cairn_vec2_length(lamp) < carry_radius;
    return view->lamp_count > 0 && !carries_it &&
           cairn_vec2_distance(base, lamp) < view->lamp_places[0].w + radius;
}

static uint32_t choose_passes(const cairn_view* view, const cairn_exhibit* exhibit,
                              const cairn_figure* figure, float least_caster)
{
    const cairn_vec2 base = cairn_vec2_subtract(figure->position, view->focus);
    const float margin = exhibit->model->joints.count > 0 ? pose_margin : sway_margin;
    const float radius = (exhibit->mesh.radius + margin) * figure->scale;
    const float stature = exhibit->mesh.height * figure->scale;
    const float height = stature * (1 + exhibit->model->vary) + margin * figure->scale;
    uint32_t passes = 0;
    if (cairn_view_sees(view, base, radius, height)) {
        const bool hides = may_hide_focus(view, base, radius, stature * (1 + exhibit->model->vary));
        passes =
            paint_passes | ((plain_passes | patterned_passes) & (hides ? screen_passes : ~screen_passes));
    }
    if (stature >= least_caster) {
        passes |= shades_from_moon(view, base, radius, height) ? 1U << CAIRN_PASS_MOON_SHADOWS : 0;
        passes |= shades_from_lamp(view, base, radius) ? 1U << CAIRN_PASS_LAMP_SHADOWS : 0;
    }
    return passes;
}

static bool faces_away(const cairn_view* view, const cairn_figure* figure)
{
    const cairn_vec2 base = cairn_vec2_subtract(figure->position, view->focus);
    const cairn_vec2 to_eye = cairn_vec2_subtract(cairn_vec2_make(view->eye.x, view->eye.z), base);
    return cairn_vec2_dot(to_eye, cairn_vec2_from_angle(figure->facing)) < -behind_margin;
}

static bool cast_actors(cairn_batches* batches, const cairn_gallery* gallery, const cairn_scene* scene,
                        const cairn_view* view, float least_caster)
{
    if (!CAIRN_ARRAY_RESERVE(batches->allocator, &batches->casts, gallery->exhibits.count + 1) ||
        !CAIRN_ARRAY_RESERVE(batches->allocator, &batches->actors, scene->figure_count)) {
        return false;
    }
    memset(batches->casts.items, 0, gallery->exhibits.count * sizeof(uint32_t));
    batches->actors.count = 0;
    batches->is_paved = false;
    for (uint32_t i = 0; i < scene->figure_count; i++) {
        const cairn_figure* figure = &scene->figures[i];
        const uint64_t place = cairn_table_get(&gallery->places, figure->model.hash);
        const uint32_t passes =
            place != CAIRN_ABSENT ? choose_passes(view, &gallery->exhibits.items[place], figure, least_caster)
                                  : 0;
        if (passes != 0) {
            batches->actors.items[batches->actors.count++] =
                (cairn_actor){.figure = figure,
                              .passes = passes,
                              .next = batches->casts.items[place],
                              .faces_away = faces_away(view, figure)};
            batches->casts.items[place] = batches->actors.count;
            batches->is_paved = batches->is_paved || gallery->exhibits.items[place].mesh.is_paved;
        }
    }
    return true;
}

static bool pose_actor(cairn_batches* batches, const cairn_model* model, const cairn_figure* original,
                       const cairn_scene* scene)
{
    if (!CAIRN_ARRAY_RESERVE(batches->allocator, &batches->poses,
                             (uint64_t)batches->poses.count + model->joints.count + 1)) {
        return false;
    }
    cairn_figure figure = *original;
    figure.position = cairn_vec2_subtract(figure.position, scene->focus);
    mat4s transforms[CAIRN_MAX_MODEL_JOINTS + 1];
    cairn_pose(model, &figure, scene->time, transforms);
    const float shade = 1 + model->vary * cairn_figure_trait(&figure, CAIRN_TRAIT_SHADE);
    const float warmth = model->vary * cairn_figure_trait(&figure, CAIRN_TRAIT_HUE);
    for (uint32_t joint = 0; joint <= model->joints.count; joint++) {
        cairn_piece_copy instance = {.tint = {{shade + warmth, shade, shade - warmth}}, .hurt = figure.hurt};
        const mat4s rows = glms_mat4_transpose(transforms[joint]);
        memcpy(instance.rows, rows.raw, sizeof instance.rows);
        batches->poses.items[batches->poses.count++] = instance;
    }
    return true;
}

static bool add_batch(cairn_batches* batches, cairn_draw batch, uint32_t cast)
{
    batch.first_instance = batches->instances.count;
    size_t pose = batch.piece->joint;
    for (uint32_t actor = cast; actor != 0; actor = batches->actors.items[actor - 1].next) {
        const cairn_actor* playing = &batches->actors.items[actor - 1];
        const bool is_hidden = playing->faces_away && (batch.piece->traits & CAIRN_PIECE_FRONTAL) != 0;
        if ((playing->passes & 1U << batch.pass) != 0 && !is_hidden &&
            !CAIRN_ARRAY_PUSH(batches->allocator, &batches->instances, batches->poses.items[pose])) {
            return false;
        }
        pose += batch.exhibit->model->joints.count + 1;
    }
    batch.instance_count = batches->instances.count - batch.first_instance;
    return batch.instance_count == 0 || CAIRN_ARRAY_PUSH(batches->allocator, &batches->batches, batch);
}

static bool add_exhibit(cairn_batches* batches, const cairn_exhibit* exhibit, uint32_t cast,
                        const cairn_scene* scene)
{
    bool added = true;
    batches->poses.count = 0;
    for (uint32_t actor = cast; actor != 0 && added; actor = batches->actors.items[actor - 1].next) {
        added = pose_actor(batches, exhibit->model, batches->actors.items[actor - 1].figure, scene);
    }
    for (uint32_t i = 0; i < exhibit->mesh.pieces.count; i++) {
        const cairn_piece* piece = &exhibit->mesh.pieces.items[i];
        for (cairn_pass pass = 0; pass < CAIRN_PASS_COUNT && added; pass++) {
            if ((passes_of_piece(piece) & 1U << pass) != 0) {
                added =
                    add_batch(batches, (cairn_draw){.exhibit = exhibit, .piece = piece, .pass = pass}, cast);
            }
        }
    }
    return added;
}

bool cairn_batches_fill(cairn_batches* batches, cairn_gallery* gallery, const cairn_scene* scene,
                        const cairn_view* view, float least_caster)
{
    batches->batches.count = 0;
    batches->instances.count = 0;
    bool filled = true;
    for (uint32_t i = 0; i < scene->figure_count && filled; i++) {
        filled = cairn_gallery_admit(gallery, scene->registry, scene->figures[i].model);
    }
    filled = filled && cast_actors(batches, gallery, scene, view, least_caster);
    for (uint32_t i = 0; i < gallery->exhibits.count && filled; i++) {
        filled = add_exhibit(batches, &gallery->exhibits.items[i], batches->casts.items[i], scene);
    }
    return filled;
}

void cairn_batches_draw(const cairn_batches* batches, cairn_pass pass)
{
    for (uint32_t i = 0; i < batches->batches.count; i++) {
        const cairn_draw* batch = &batches->batches.items[i];
        if (batch->pass != pass) {
            continue;
        }
        const cairn_piece* piece = batch->piece;
        if (piece->finish == CAIRN_FINISH_SOLID) {
            glEnable(GL_CULL_FACE);
        } else {
            glDisable(GL_CULL_FACE);
        }
        const uint32_t vertices = pass == CAIRN_PASS_LAMP_SHADOWS ? piece->low_count : piece->count;
        cairn_exhibit_draw(batch->exhibit, piece->first + piece->count - vertices, vertices,
                           batch->first_instance, batch->instance_count);
    }
    glDisable(GL_CULL_FACE);
}

void cairn_batches_free(cairn_batches* batches)
{
    CAIRN_ARRAY_FREE(batches->allocator, &batches->batches);
    CAIRN_ARRAY_FREE(batches->allocator, &batches->instances);
    CAIRN_ARRAY_FREE(batches->allocator, &batches->actors);
    CAIRN_ARRAY_FREE(batches->allocator, &batches->casts);
    CAIRN_ARRAY_FREE(batches->allocator, &batches->poses);
}
