// An icon is drawn twice: once with room to spare, to find what it covers, and again to fill the frame.
#include "render/icons.h"
#include "game/portrait.h"

static const float filled_share = 0.92F;
static const float slenderness = 1.8F; // A thing this many times longer than it is thick is shown aslant.
static const float bust_share = 0.46F; // Of a figure's height.
static const float far_away = 1000.0F; // Metres.
static const cairn_vec3 lamp_from_eye = {-0.45F, 0.6F, 0.66F}; // Right, up and toward the eye.
static const cairn_ambience studio = {.moon_color = {255, 248, 235, 255},
                                      .moon_intensity = 1.7F,
                                      .sky_color = {235, 240, 255, 255},
                                      .sky_intensity = 0.8F,
                                      .fog_start = 2 * far_away,
                                      .fog_end = 3 * far_away,
                                      .exposure = 1,
                                      .cutaway_height = far_away};
static const cairn_shroud no_shroud;

enum {
    SURVEY_SIDE = 128, // Pixels.
    LARGEST_SIDE = 1024,
    CHANNELS = 4,
};

static cairn_extent own_bounds(const cairn_actor* actor)
{
    return cairn_extent_moved(actor->exhibit->sculpture.mesh.bounds, glms_mat4_mul(actor->frame, actor->fit));
}

// A long thing is seen from its broad side, pointing up and to the right. Any other is seen from the front,
// and so is whatever body the player is in.
static mat4s choose_look(const cairn_actor* actor, bool is_player)
{
    const vec3s size = cairn_extent_size(own_bounds(actor));
    vec3s eye = {{0.8F, 0.42F, 0.45F}};
    vec3s up = {{0, 1, 0}};
    if (!is_player && size.x > slenderness * cairn_max(size.y, size.z)) {
        const bool is_level = size.z > size.y;
        eye = is_level ? (vec3s){{0, 1, 0.3F}} : (vec3s){{0, 0.3F, 1}};
        up = is_level ? (vec3s){{0.75F, 0, -1}} : (vec3s){{0.75F, 1, 0}};
    } else if (size.z * slenderness < size.x) {
        eye = (vec3s){{0.3F, 0.3F, 1}};
    }
    return glms_lookat(glms_vec3_zero(), glms_vec3_negate(eye), up);
}

// Metres from the origin that hold all of it, with room for any pose.
static float find_reach(const cairn_troupe* troupe)
{
    float reach = 0;
    for (uint32_t i = 0; i < troupe->actors.count; i++) {
        const cairn_actor* actor = &troupe->actors.items[i];
        if (actor->is_placed && actor->exhibit != NULL) {
            const cairn_extent bounds = own_bounds(actor);
            reach =
                cairn_max(reach, glms_vec3_norm(glms_vec3_maxv(glms_vec3_abs(cairn_to_vec3s(bounds.low)),
                                                               glms_vec3_abs(cairn_to_vec3s(bounds.high)))));
        }
    }
    return reach * (1 + filled_share) / 2 / filled_share;
}

static cairn_status expose(cairn_icons* icons, const cairn_uniforms* uniforms, const cairn_target* output,
                           cairn_report* report)
{
    const cairn_status status = cairn_target_fit(&icons->multisampled, CAIRN_TARGET_MULTISAMPLED,
                                                 (uint32_t)output->width, (uint32_t)output->height, report);
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_target_use(&icons->multisampled);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    cairn_batches_draw(&icons->batches, CAIRN_PASS_FIGURES, icons->programs, uniforms);
    glDisable(GL_DEPTH_TEST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, output->framebuffer);
    glBlitFramebuffer(0, 0, output->width, output->height, 0, 0, output->width, output->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    return CAIRN_OK;
}

// What the survey covers, in its clip space, to the outer edges of its pixels.
static cairn_extent find_covered(const cairn_target* survey)
{
    cairn_extent covered = CAIRN_EMPTY_EXTENT;
    const float step = 2.0F / SURVEY_SIDE;
    cairn_target_use(survey);
    for (GLint row = 0; row < SURVEY_SIDE; row++) {
        uint8_t pixels[SURVEY_SIDE][CHANNELS];
        glReadPixels(0, row, SURVEY_SIDE, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        for (uint32_t column = 0; column < SURVEY_SIDE; column++) {
            const vec3s corner = {{(float)column * step - 1, (float)row * step - 1, 0}};
            if (pixels[column][CHANNELS - 1] > 0) {
                cairn_extent_take_in(&covered, corner);
                cairn_extent_take_in(&covered, glms_vec3_adds(corner, step));
            }
        }
    }
    return covered;
}

static cairn_status frame_and_expose(cairn_icons* icons, cairn_uniforms* uniforms, const cairn_target* output,
                                     cairn_report* report)
{
    cairn_status status =
        cairn_target_fit(&icons->survey, CAIRN_TARGET_COLOR, SURVEY_SIDE, SURVEY_SIDE, report);
    status = status == CAIRN_OK ? expose(icons, uniforms, &icons->survey, report) : status;
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_extent covered = find_covered(&icons->survey);
    const vec3s whole = cairn_extent_size(covered);
    if (icons->is_bust && whole.y > whole.x) {
        const float side = whole.y * bust_share;
        covered.low = (cairn_vec3){-side / 2, covered.high.y - side, 0};
        covered.high.x = side / 2;
    }
    if (covered.low.x < covered.high.x) {
        const vec3s size = cairn_extent_size(covered);
        const float zoom = 2 * filled_share / cairn_max(size.x, size.y);
        const vec3s to_middle = {{-covered.low.x - size.x / 2, -covered.low.y - size.y / 2, 0}};
        uniforms->view.transform = glms_mat4_mul(
            glms_translate(glms_scale_make((vec3s){{zoom, zoom, 1}}), to_middle), uniforms->view.transform);
    }
    return expose(icons, uniforms, output, report);
}

static cairn_status draw_troupe(cairn_icons* icons, const cairn_scene* scene, const cairn_target* output,
                                cairn_report* report)
{
    // A view with no planes sees everything.
    cairn_uniforms uniforms = {.scene = scene, .view.ambience = studio};
    const float reach = find_reach(&icons->troupe);
    if (reach > 0 && icons->troupe.actors.items[0].exhibit != NULL) {
        const mat4s look = choose_look(&icons->troupe.actors.items[0], icons->is_player);
        const mat4s back = glms_mat4_transpose(look);
        uniforms.view.transform =
            glms_mat4_mul(glms_ortho(-reach, reach, -reach, reach, -reach, reach), look);
        uniforms.view.eye = glms_mat4_mulv3(back, (vec3s){{0, 0, far_away}}, 0);
        uniforms.view.moon = glms_mat4_mulv3(back, cairn_to_vec3s(lamp_from_eye), 0);
    }
    icons->batches.allocator = icons->gallery->allocator;
    const cairn_status status =
        cairn_batches_fill(&icons->batches, &icons->troupe, &uniforms.view, &no_shroud,
                           (cairn_casting){.least_height = HUGE_VALF})
            ? cairn_batches_upload(&icons->batches, icons->programs, CAIRN_TIER_STUDIO, report)
            : CAIRN_OUT_OF_MEMORY;
    return status == CAIRN_OK ? frame_and_expose(icons, &uniforms, output, report) : status;
}

// A figure with only what makes it this thing, and nothing of what it is doing.
static cairn_figure at_rest(const cairn_figure* figure)
{
    return (cairn_figure){.model = figure->model,
                          .scale = figure->scale,
                          .rig = figure->rig,
                          .stretch = figure->stretch,
                          .dyes = figure->dyes,
                          .tint = figure->tint,
                          .holder = figure->holder,
                          .socket = figure->socket};
}

cairn_status cairn_icons_draw(cairn_icons* icons, const cairn_registry* registry, const cairn_figure* figures,
                              uint32_t count, const cairn_target* output, cairn_report* report)
{
    cairn_figure still[CAIRN_PORTRAIT_FIGURES];
    cairn_scene scene = {.registry = registry, .figures = still};
    for (uint32_t i = 0; i < count && i < CAIRN_PORTRAIT_FIGURES && (i == 0 || figures[i].holder > 0); i++) {
        still[scene.figure_count++] = at_rest(&figures[i]);
    }
    icons->is_player = count > 0 && figures[0].is_player;
    icons->troupe.gallery = icons->gallery;
    if (!cairn_troupe_place(&icons->troupe, &scene, report) || !cairn_gallery_upload(icons->gallery)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    return draw_troupe(icons, &scene, output, report);
}

uint64_t cairn_icon_key(const cairn_figure* figures, uint32_t count)
{
    uint64_t key = count;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_figure* figure = &figures[i];
        key = cairn_mix(cairn_mix(key, figure->model.hash), figure->rig.hash);
        key = cairn_mix(cairn_mix(key, figure->socket.hash), 2 * figure->holder + figure->is_player);
        key = cairn_value_hash(CAIRN_TYPE(cairn_dyes), &figure->dyes, key);
        key = cairn_value_hash(CAIRN_TYPE(cairn_color), &figure->tint, key);
        key = cairn_value_hash(CAIRN_TYPE(cairn_vec2), &figure->stretch, key);
        key = cairn_value_hash(CAIRN_TYPE(float), &figure->scale, key);
    }
    return key;
}

cairn_status cairn_icons_get_for(cairn_icons* icons, const cairn_registry* registry, const cairn_mark* mark,
                                 GLuint* texture, cairn_report* report)
{
    uint32_t side = CAIRN_ICON_SIDE;
    while ((float)side < mark->box.height && side < LARGEST_SIDE) {
        side *= 2;
    }
    const uint64_t look =
        cairn_mix(cairn_icon_key(mark->figures, mark->figure_count), icons->gallery->remade);
    const uint64_t key = cairn_mix(look, side + mark->is_bust) | 1U;
    cairn_icon* icon = &icons->kept[0];
    for (uint32_t i = 1; i < CAIRN_MOST_ICONS && icon->key != key; i++) {
        icon = icons->kept[i].key == key || icons->kept[i].used_at < icon->used_at ? &icons->kept[i] : icon;
    }
    cairn_status status = CAIRN_OK;
    if (icon->key != key) {
        GLint framebuffer = 0;
        GLint viewport[4];
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
        glGetIntegerv(GL_VIEWPORT, viewport);
        status = cairn_target_fit(&icon->picture, CAIRN_TARGET_COLOR, side, side, report);
        icons->is_bust = mark->is_bust;
        status = status == CAIRN_OK ? cairn_icons_draw(icons, registry, mark->figures, mark->figure_count,
                                                       &icon->picture, report)
                                    : status;
        icons->is_bust = false;
        icon->key = status == CAIRN_OK ? key : 0;
        glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
        glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        glActiveTexture(GL_TEXTURE0);
    }
    icon->used_at = ++icons->request_count;
    *texture = icon->picture.texture;
    return status;
}

void cairn_icons_free(cairn_icons* icons)
{
    for (uint32_t i = 0; i < CAIRN_MOST_ICONS; i++) {
        cairn_target_free(&icons->kept[i].picture);
    }
    for (cairn_program program = 0; program < CAIRN_PROGRAM_COUNT; program++) {
        glDeleteProgram(icons->programs[program]);
    }
    icons->troupe.gallery = icons->gallery;
    cairn_troupe_free(&icons->troupe);
    cairn_batches_free(&icons->batches);
    cairn_target_free(&icons->multisampled);
    cairn_target_free(&icons->survey);
    *icons = (cairn_icons){.gallery = icons->gallery};
}
