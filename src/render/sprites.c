// Finds what emits in a picture. A source is as plain as its ground is, so nothing shows through the fog.
#include "render/sprites.h"

static const float least_opacity = 0.02F;
static const float emitter_reach = 3.0F; // Metres outside the picture from which particles may drift into it.
static const float glimmer_height = 0.2F; // Metres.

void cairn_sprites_add(cairn_sprites* sprites, const cairn_sprite_corner corners[4])
{
    static const uint32_t order[] = {0, 1, 2, 1, 2, 3};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(order) && sprites->corners.count < CAIRN_MAX_SPRITE_CORNERS;
         i++) {
        sprites->corners.items[sprites->corners.count++] = corners[order[i]];
    }
}

vec4s cairn_sprite_color(vec3s color, float opacity, float glow)
{
    return glms_vec4(glms_vec3_scale(color, opacity), opacity * (1 - glow));
}

typedef struct filling {
    cairn_sprites* sprites;
    const cairn_scene* scene;
    const cairn_view* view;
    const cairn_batches* batches;
} filling;

// A flame on a wall is as well seen as the wall, whose `standing` says where that is judged.
static float share_seen(const filling* work, const cairn_standing* standing, cairn_vec2 point)
{
    const cairn_shroud* shroud = work->batches->shroud;
    if (shroud->window.width == 0 || standing->plainness > 1) {
        return standing->plainness < 0 ? 0 : 1;
    }
    const cairn_vec2 judged =
        standing->build == CAIRN_BUILD_BROAD ? cairn_vec2_add(point, standing->anchor) : standing->anchor;
    return cairn_shroud_at(shroud, judged).raw[CAIRN_SHROUD_SEEN];
}

static void emit_steadily(const filling* work, uint32_t index, cairn_name particles, vec3s position,
                          uint64_t seed)
{
    const cairn_actor* actor = &work->batches->troupe->actors.items[index];
    const cairn_actor* bearer = actor;
    while (bearer->holder != NULL) {
        bearer = bearer->holder;
    }
    const cairn_vec2 ground = {position.x, position.z};
    const float seen = share_seen(work, &work->batches->billings.items[index].standing, ground);
    const cairn_fount source = {.particles = particles,
                                .position = position,
                                .direction = cairn_vec2_from_angle(bearer->figure->facing),
                                .seed = cairn_mix(seed, actor->figure->variation),
                                .time = work->scene->time,
                                .is_steady = true,
                                .opacity = seen * (1 - cairn_clamp(actor->figure->faded, 0, 1))};
    if (source.opacity > least_opacity && cairn_view_sees(work->view, ground, emitter_reach, position.y)) {
        cairn_sprites_emit(work->sprites, work->scene->registry, work->view, &source);
    }
}

static void emit_from_actor(const filling* work, uint32_t index)
{
    const cairn_troupe* troupe = work->batches->troupe;
    const cairn_actor* actor = &troupe->actors.items[index];
    if (work->batches->billings.items[index].passes == 0 || !actor->is_placed || actor->exhibit == NULL) {
        return;
    }
    const cairn_mesh* mesh = &actor->exhibit->sculpture.mesh;
    for (uint32_t i = 0; i < mesh->emitters.count; i++) {
        const cairn_emitter* emitter = &mesh->emitters.items[i];
        cairn_rows placement;
        if (cairn_troupe_place_piece(troupe, actor, &mesh->pieces.items[emitter->piece], &placement)) {
            emit_steadily(work, index, emitter->particles, cairn_rows_apply(&placement, emitter->position),
                          i);
        }
    }
    if (actor->figure->lies && actor->figure->lift == 0) {
        const cairn_vec2 at = cairn_vec2_subtract(actor->figure->position, work->view->focus);
        emit_steadily(work, index, work->view->ambience.glimmer, (vec3s){{at.x, glimmer_height, at.y}},
                      actor->figure->entity.index);
    }
}

static void emit_burst(const filling* work, const cairn_burst* burst)
{
    const cairn_vec2 at = cairn_vec2_subtract(burst->position, work->view->focus);
    const cairn_shroud* shroud = work->batches->shroud;
    const cairn_fount source = {
        .particles = burst->particles,
        .position = {{at.x, 0, at.y}},
        .direction = burst->direction,
        .seed = burst->variation,
        .time = work->scene->time - burst->time,
        .opacity = shroud->window.width > 0 ? cairn_shroud_at(shroud, at).raw[CAIRN_SHROUD_KNOWN] : 1};
    cairn_sprites_emit(work->sprites, work->scene->registry, work->view, &source);
}

bool cairn_sprites_fill(cairn_sprites* sprites, const cairn_scene* scene, const cairn_view* view,
                        const cairn_batches* batches)
{
    if (!CAIRN_ARRAY_RESERVE(sprites->allocator, &sprites->corners, CAIRN_MAX_SPRITE_CORNERS)) {
        return false;
    }
    const filling work = {sprites, scene, view, batches};
    sprites->corners.count = 0;
    for (uint32_t i = 0; i < scene->swing_count; i++) {
        cairn_sprites_warn(sprites, view, &scene->swings[i]);
    }
    sprites->ends[CAIRN_SPRITES_ON_GROUND] = sprites->corners.count;
    for (uint32_t i = 0; i < batches->troupe->actors.count; i++) {
        emit_from_actor(&work, i);
    }
    sprites->ends[CAIRN_SPRITES_IN_AIR] = sprites->corners.count;
    for (uint32_t i = 0; i < scene->swing_count; i++) {
        cairn_sprites_sweep(sprites, view, &scene->swings[i]);
    }
    for (uint32_t i = 0; i < scene->burst_count; i++) {
        emit_burst(&work, &scene->bursts[i]);
    }
    sprites->ends[CAIRN_SPRITES_ON_TOP] = sprites->corners.count;
    cairn_sprites_outline(sprites, view, batches);
    sprites->ends[CAIRN_SPRITES_OUTLINING] = sprites->corners.count;
    return true;
}

void cairn_sprites_free(cairn_sprites* sprites)
{
    CAIRN_ARRAY_FREE(sprites->allocator, &sprites->corners);
}
