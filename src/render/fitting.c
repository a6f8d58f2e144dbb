#include "render/fitting.h"

static const float flatness =
    0.6F; // A thing is flat if it is thinner than this, as a part of its other sides.

static float turn_to_face_forward(cairn_rig_facing facing, bool is_imported)
{
    switch (facing) {
    case CAIRN_FACING_USUAL:
        return is_imported ? CAIRN_PI / 2 : 0;
    case CAIRN_FACING_PLUS_Z:
        return CAIRN_PI / 2;
    case CAIRN_FACING_MINUS_X:
        return CAIRN_PI;
    case CAIRN_FACING_MINUS_Z:
        return -CAIRN_PI / 2;
    case CAIRN_FACING_PLUS_X:
        break;
    }
    return 0;
}

mat4s cairn_fit(const cairn_sculpture* sculpture, const cairn_rig* rig)
{
    if (sculpture->is_placeholder) {
        return glms_mat4_identity();
    }
    const float own_height = cairn_extent_size(sculpture->mesh.bounds).y;
    const float scale =
        rig->height > 0 && isnormal(rig->height / own_height) ? rig->height / own_height : rig->scale;
    const float turn = turn_to_face_forward(rig->facing, sculpture->skeleton.is_imported);
    return glms_scale_uni(glms_rotate_y(cairn_turn_matrix(rig->turn), turn), scale);
}

mat4s cairn_socket_at_rest(const cairn_sculpture* sculpture, mat4s fit, const cairn_rig_socket* socket)
{
    const cairn_skeleton* skeleton = &sculpture->skeleton;
    const uint32_t bone = cairn_skeleton_find_bone(skeleton, socket->bone);
    vec3s position = cairn_to_vec3s(socket->position);
    if (bone == CAIRN_NO_BONE && !cairn_name_is_empty(socket->bone)) {
        const cairn_extent bounds = cairn_extent_moved(sculpture->mesh.bounds, fit);
        position = (vec3s){{bounds.high.x, (bounds.low.y + bounds.high.y) / 2, 0}};
    } else if (!skeleton->is_imported) {
        position = glms_mat4_mulv3(fit, position, 1);
    } else if (bone != CAIRN_NO_BONE) {
        position =
            glms_vec3_add(position, glms_vec3(glms_mat4_mulv(fit, skeleton->rests[bone].placed.col[3])));
    }
    return glms_scale_uni(glms_mat4_mul(glms_translate_make(position), cairn_turn_matrix(socket->turn)),
                          socket->scale);
}

mat4s cairn_lay_down(cairn_extent bounds)
{
    const vec3s size = cairn_extent_size(bounds);
    mat4s turn = glms_mat4_identity();
    if (size.z < flatness * cairn_min(size.x, size.y)) {
        turn = glms_rotate_x(turn, -CAIRN_PI / 2);
    } else if (size.x < flatness * cairn_min(size.y, size.z)) {
        turn = glms_rotate_z(turn, CAIRN_PI / 2);
    }
    const cairn_extent lying = cairn_extent_moved(bounds, turn);
    turn.col[3] =
        (vec4s){{-(lying.low.x + lying.high.x) / 2, -lying.low.y, -(lying.low.z + lying.high.z) / 2, 1}};
    return turn;
}

static void vet_bone(const cairn_registry* registry, cairn_name model, const cairn_skeleton* skeleton,
                     cairn_name bone, cairn_report* report)
{
    if (!cairn_name_is_empty(bone) && cairn_skeleton_find_bone(skeleton, bone) == CAIRN_NO_BONE) {
        cairn_report_add(report, CAIRN_WARNING, (cairn_place){0},
                         "model '%s' has no bone '%s', which its rig names",
                         cairn_registry_spell(registry, model), cairn_registry_spell(registry, bone));
    }
}

void cairn_vet_rig(const cairn_registry* registry, cairn_name model, const cairn_skeleton* skeleton,
                   const cairn_rig* rig, cairn_report* report)
{
    vet_bone(registry, model, skeleton, rig->upper_body, report);
    for (uint32_t i = 0; i < rig->sockets.count; i++) {
        vet_bone(registry, model, skeleton, rig->sockets.items[i].value.bone, report);
    }
    for (uint32_t i = 0; i < rig->moves.count; i++) {
        const cairn_name clip = rig->moves.items[i].value;
        if (!cairn_name_is_empty(clip) && cairn_skeleton_find_reel(skeleton, clip) == NULL) {
            cairn_report_add(report, CAIRN_WARNING, (cairn_place){0},
                             "model '%s' has no clip '%s', which its rig names",
                             cairn_registry_spell(registry, model), cairn_registry_spell(registry, clip));
        }
    }
}
