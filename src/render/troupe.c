// Holders are listed before what they hold, so one pass places everything. A socket moves as its bone has
// moved from rest, which is why it needs to know nothing of how a file's bones are turned.
#include "render/troupe.h"

#include "render/fitting.h"

static const float least_stretch = 0.05F;

static const cairn_sculpture* sculpture_of(const cairn_actor* actor)
{
    return &actor->exhibit->sculpture;
}

static float scale_of(const mat4s* transform)
{
    return glms_vec3_norm(glms_vec3(transform->col[0]));
}

// False if the holder has no such socket. What is put there has size 1, however large the holder is.
static bool find_socket(const cairn_troupe* troupe, const cairn_actor* holder, cairn_name name, mat4s* place)
{
    const cairn_rig_socket* socket = cairn_rig_find_socket(holder->rig, name);
    if (socket == NULL || holder->exhibit == NULL || holder->figure->scale <= 0) {
        return false;
    }
    const cairn_skeleton* skeleton = &sculpture_of(holder)->skeleton;
    const uint32_t bone = cairn_skeleton_find_bone(skeleton, socket->bone);
    const mat4s carrier = bone == CAIRN_NO_BONE
                              ? holder->frame
                              : glms_mat4_mul(glms_mat4_mul(troupe->bones.items[holder->first_bone + bone],
                                                            skeleton->rests[bone].undone),
                                              glms_mat4_inv(holder->fit));
    *place = glms_scale_uni(
        glms_mat4_mul(carrier, cairn_socket_at_rest(sculpture_of(holder), holder->fit, socket)),
        1 / holder->figure->scale);
    return true;
}

static vec3s size_of(const cairn_actor* actor)
{
    const cairn_figure* figure = actor->figure;
    const float vary = actor->exhibit != NULL ? actor->exhibit->model->vary : 0;
    const float width = figure->scale * cairn_max(1 + figure->stretch.x, least_stretch);
    const float height = figure->scale * cairn_max(1 + figure->stretch.y, least_stretch);
    return (vec3s){{width, height * (1 + vary * cairn_figure_trait(figure, CAIRN_TRAIT_HEIGHT)), width}};
}

static bool find_frame(const cairn_troupe* troupe, cairn_actor* actor, cairn_vec2 focus)
{
    const cairn_figure* figure = actor->figure;
    const cairn_actor* holder = actor->holder;
    if (holder != NULL && !holder->is_placed) {
        return false;
    }
    if (holder != NULL && !cairn_name_is_empty(figure->socket)) {
        mat4s socket;
        if (!find_socket(troupe, holder, figure->socket, &socket)) {
            return false;
        }
        actor->footing = actor->frame = glms_scale(socket, size_of(actor));
        return true;
    }
    const cairn_vec2 at = cairn_vec2_subtract(figure->position, focus);
    const vec3s origin = holder != NULL ? glms_vec3(holder->footing.col[3]) : (vec3s){{at.x, 0, at.y}};
    const cairn_figure* own = holder != NULL ? holder->figure : figure;
    const float facing = actor->exhibit != NULL && actor->exhibit->model->faces_east ? 0 : own->facing;
    actor->footing = actor->frame =
        glms_scale(glms_rotate_y(glms_translate_make(origin), -facing), size_of(actor));
    actor->frame.m31 += own->lift;
    return true;
}

static bool vet_rig(cairn_gallery* gallery, const cairn_registry* registry, const cairn_actor* actor,
                    cairn_report* report)
{
    const cairn_figure* figure = actor->figure;
    if (!cairn_gallery_report_once(gallery, cairn_mix(figure->model.hash, figure->rig.hash), &report)) {
        return false;
    }
    if (report != NULL && !sculpture_of(actor)->is_placeholder) {
        cairn_vet_rig(registry, figure->model, &sculpture_of(actor)->skeleton, actor->rig, report);
    }
    return true;
}

static void choose_rig(const cairn_registry* registry, cairn_actor* actor)
{
    const cairn_figure* figure = actor->figure;
    const cairn_sculpture* sculpture = sculpture_of(actor);
    const cairn_rig* rig = cairn_rig_of(registry, figure->model, figure->rig);
    actor->rig = rig != NULL ? rig : actor->rig;
    actor->fit = rig != NULL || sculpture->skeleton.is_imported ? cairn_fit(sculpture, actor->rig)
                                                                : glms_mat4_identity();
    const vec3s size = glms_vec3_scale(size_of(actor), scale_of(&actor->fit));
    actor->radius = sculpture->mesh.radius * size.x;
    actor->height = sculpture->mesh.height * size.y;
    if (figure->lies || actor->rig->turn.x != 0 || actor->rig->turn.z != 0) {
        actor->radius = actor->height =
            glms_vec3_norm(cairn_extent_size(sculpture->mesh.bounds)) * glms_vec3_max(size);
    }
    actor->height += figure->lift;
}

static void make_gesture(cairn_actor* actor, cairn_bone_pose gesture)
{
    const cairn_extent bounds = cairn_extent_moved(sculpture_of(actor)->mesh.bounds, actor->fit);
    const vec3s middle = {{0, (bounds.low.y + bounds.high.y) / 2, 0}};
    const float half_thickness = glms_vec3_min(cairn_extent_size(bounds)) / 2;
    gesture.translation =
        glms_vec4_muladds(gesture.translation, cairn_extent_size(bounds).y, glms_vec4(middle, 0));
    gesture.translation.y = cairn_max(gesture.translation.y, bounds.low.y + half_thickness);
    actor->frame = glms_translate(glms_mat4_mul(actor->frame, cairn_bone_pose_matrix(&gesture)),
                                  glms_vec3_negate(middle));
}

static bool remember(cairn_troupe* troupe, cairn_entity entity, const cairn_actor_memory* memory)
{
    const cairn_allocator allocator = troupe->gallery->allocator;
    cairn_memories* now = &troupe->now;
    return cairn_entity_is_null(entity) ||
           (CAIRN_ARRAY_PUSH(allocator, &now->items, *memory) &&
            cairn_table_set(allocator, &now->places, cairn_entity_key(entity), now->items.count - 1));
}

static bool pose_actor(cairn_troupe* troupe, const cairn_scene* scene, cairn_actor* actor)
{
    const cairn_figure* figure = actor->figure;
    const cairn_skeleton* skeleton = &sculpture_of(actor)->skeleton;
    const uint64_t known = cairn_table_get(&troupe->before.places, cairn_entity_key(figure->entity));
    if (skeleton->bone_count == 0 && cairn_name_is_empty(figure->clip) && figure->crouch <= 0 &&
        known == CAIRN_ABSENT) {
        return true;
    }
    cairn_actor_memory memory =
        known != CAIRN_ABSENT ? troupe->before.items.items[known] : (cairn_actor_memory){0};
    const cairn_role role = {scene->registry, skeleton, actor->rig, scale_of(&actor->fit)};
    const cairn_acting acting = cairn_act(&role, figure, scene->time, &memory);
    actor->moves = acting.gestures || skeleton->reel_names.count > 0;
    if (acting.gestures && actor->holder == NULL) {
        make_gesture(actor, acting.gesture);
    }
    const cairn_allocator allocator = troupe->gallery->allocator;
    if (!CAIRN_ARRAY_RESERVE(allocator, &troupe->bones,
                             (uint64_t)troupe->bones.count + skeleton->bone_count) ||
        !CAIRN_ARRAY_RESERVE(allocator, &troupe->binds,
                             (uint64_t)troupe->binds.count + skeleton->bind_count)) {
        return false;
    }
    if (skeleton->bone_count > 0) {
        const mat4s root = glms_mat4_mul(actor->frame, actor->fit);
        mat4s* bones = &troupe->bones.items[actor->first_bone];
        cairn_pose_bones(skeleton, acting.layers, CAIRN_ACTING_LAYERS, &root, bones);
        cairn_pose_binds(skeleton, bones, &troupe->binds.items[actor->first_bind]);
        troupe->bones.count += skeleton->bone_count;
        troupe->binds.count += skeleton->bind_count;
    }
    return remember(troupe, figure->entity, &memory);
}

static bool add_actor(cairn_troupe* troupe, const cairn_scene* scene, cairn_report* report)
{
    const uint32_t index = troupe->actors.count++;
    const cairn_figure* figure = &scene->figures[index];
    const uint64_t place = cairn_table_get(&troupe->gallery->places, figure->model.hash);
    cairn_actor* actor = &troupe->actors.items[index];
    *actor =
        (cairn_actor){.figure = figure,
                      .exhibit = place != CAIRN_ABSENT ? &troupe->gallery->exhibits.items[place] : NULL,
                      .holder = figure->holder > 0 && figure->holder <= index ? actor - figure->holder : NULL,
                      .rig = &troupe->plain_rig,
                      .first_bone = troupe->bones.count,
                      .first_bind = troupe->binds.count};
    actor->is_placed = find_frame(troupe, actor, scene->focus);
    if (!actor->is_placed || actor->exhibit == NULL) {
        return true;
    }
    choose_rig(scene->registry, actor);
    if (figure->lies) {
        const cairn_extent bounds = cairn_extent_moved(sculpture_of(actor)->mesh.bounds, actor->fit);
        actor->frame = glms_mat4_mul(actor->frame, cairn_lay_down(bounds));
    }
    return (actor->rig == &troupe->plain_rig || vet_rig(troupe->gallery, scene->registry, actor, report)) &&
           pose_actor(troupe, scene, actor);
}

static cairn_lamp place_lamp(const cairn_troupe* troupe, cairn_lamp lamp, cairn_vec2 focus)
{
    if (lamp.figure > 0 && lamp.figure <= troupe->actors.count) {
        const cairn_actor* actor = &troupe->actors.items[lamp.figure - 1];
        const vec3s at = glms_mat4_mulv3(actor->frame, cairn_to_vec3s(lamp.position), 1);
        lamp.position = (cairn_vec3){at.x + focus.x, at.y, at.z + focus.y};
        lamp.radius = actor->is_placed ? lamp.radius : 0;
    }
    return lamp;
}

static void begin_picture(cairn_troupe* troupe)
{
    const cairn_memories spare = troupe->before;
    troupe->before = troupe->now;
    troupe->now = spare;
    troupe->now.items.count = 0;
    cairn_table_clear(&troupe->now.places);
    troupe->actors.count = troupe->lamps.count = troupe->bones.count = troupe->binds.count = 0;
    cairn_value_reset(CAIRN_TYPE(cairn_rig), &troupe->plain_rig);
}

bool cairn_troupe_place(cairn_troupe* troupe, const cairn_scene* scene, cairn_report* report)
{
    const cairn_allocator allocator = troupe->gallery->allocator;
    begin_picture(troupe);
    bool placed = CAIRN_ARRAY_RESERVE(allocator, &troupe->actors, scene->figure_count);
    for (uint32_t i = 0; i < scene->figure_count && placed; i++) {
        placed = cairn_gallery_admit(troupe->gallery, scene->registry, scene->figures[i].model, report);
    }
    for (uint32_t i = 0; i < scene->figure_count && placed; i++) {
        placed = add_actor(troupe, scene, report);
    }
    for (uint32_t i = 0; i < scene->lamp_count && placed; i++) {
        placed =
            CAIRN_ARRAY_PUSH(allocator, &troupe->lamps, place_lamp(troupe, scene->lamps[i], scene->focus));
    }
    return placed;
}

bool cairn_troupe_place_piece(const cairn_troupe* troupe, const cairn_actor* actor, const cairn_piece* piece,
                              cairn_rows* placement)
{
    const bool is_held = actor->holder != NULL && !cairn_name_is_empty(actor->figure->socket);
    if (piece->finish >= CAIRN_FINISH_FLOOR && is_held) {
        return false;
    }
    if (piece->joint != CAIRN_NO_JOINT) {
        *placement = troupe->binds.items[actor->first_bind + piece->joint];
        return true;
    }
    mat4s place = piece->finish == CAIRN_FINISH_SHADE ? actor->footing : actor->frame;
    if (!cairn_name_is_empty(piece->socket)) {
        if (is_held ? !find_socket(troupe, actor->holder, piece->socket, &place)
                    : !sculpture_of(actor)->mesh.is_all_worn) {
            return false;
        }
        place = is_held ? glms_scale(place, size_of(actor)) : glms_translate_z(place, piece->aside);
    }
    const bool is_fitted =
        piece->finish != CAIRN_FINISH_SHADE && (piece->traits & CAIRN_PIECE_IN_METRES) == 0;
    *placement = cairn_rows_of(is_fitted ? glms_mat4_mul(place, actor->fit) : place);
    return true;
}

void cairn_troupe_free(cairn_troupe* troupe)
{
    const cairn_allocator allocator = troupe->gallery->allocator;
    CAIRN_ARRAY_FREE(allocator, &troupe->actors);
    CAIRN_ARRAY_FREE(allocator, &troupe->lamps);
    CAIRN_ARRAY_FREE(allocator, &troupe->bones);
    CAIRN_ARRAY_FREE(allocator, &troupe->binds);
    CAIRN_ARRAY_FREE(allocator, &troupe->now.items);
    CAIRN_ARRAY_FREE(allocator, &troupe->before.items);
    cairn_table_free(allocator, &troupe->now.places);
    cairn_table_free(allocator, &troupe->before.places);
}
