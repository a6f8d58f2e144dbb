// Models and ambiences as kinds of content, with the rules that their fields cannot state.
#include <cairn/content.h>
#include <cairn/systems/looks.h>
#include <cairn/systems/particles.h>

#include "base/suggest.h"
#include "systems/looks/parts.h"
#include "systems/looks/rigs.h"

static const char* spell(const cairn_check* check, cairn_name name)
{
    const char* text = cairn_names_find(cairn_registry_names(check->registry), name);
    return text != NULL ? text : "?";
}

// `joint` points into the model, so that a fault has its place.
static void check_joint_exists(const cairn_check* check, const cairn_name* joint)
{
    const cairn_model* model = check->value;
    if (cairn_name_is_empty(*joint) || cairn_model_find_joint(model, *joint) < model->joints.count) {
        return;
    }
    cairn_suggestion suggestion = {.typed = spell(check, *joint)};
    for (uint32_t i = 0; i < model->joints.count; i++) {
        cairn_suggestion_offer(&suggestion, spell(check, model->joints.items[i].key));
    }
    cairn_check_error(check, joint, "the model has no joint '%s'%s", suggestion.typed,
                      cairn_suggestion_hint(&suggestion).text);
}

static bool carries_itself(const cairn_model* model, uint32_t joint)
{
    uint32_t at = joint;
    for (uint32_t step = 0; step < model->joints.count && at < model->joints.count; step++) {
        at = cairn_model_find_joint(model, model->joints.items[at].value.parent);
        if (at == joint) {
            return true;
        }
    }
    return false;
}

static void check_joints(const cairn_check* check, const cairn_model* model)
{
    for (uint32_t i = 0; i < model->joints.count; i++) {
        const cairn_model_joint_map_entry* joint = &model->joints.items[i];
        check_joint_exists(check, &joint->value.parent);
        if (carries_itself(model, i)) {
            cairn_check_error(check, &joint->value.parent, "joint '%s' is its own ancestor",
                              spell(check, joint->key));
        }
    }
    for (uint32_t i = 0; i < model->clips.count; i++) {
        const cairn_clip_track_map* tracks = &model->clips.items[i].value.joints;
        for (uint32_t j = 0; j < tracks->count; j++) {
            check_joint_exists(check, &tracks->items[j].key);
        }
    }
}

static void check_parts(const cairn_check* check, const cairn_model* model)
{
    const cairn_model_part_map_entry* largest = NULL;
    uint64_t triangles = 0;
    for (uint32_t i = 0; i < model->parts.count; i++) {
        const cairn_model_part_map_entry* part = &model->parts.items[i];
        const uint32_t count = cairn_part_triangle_count(&part->value);
        if (largest == NULL || count > cairn_part_triangle_count(&largest->value)) {
            largest = part;
        }
        triangles += count;
        check_joint_exists(check, &part->value.joint);
        if (!cairn_name_is_empty(part->value.socket) && !cairn_name_is_empty(part->value.joint)) {
            cairn_check_error(check, &part->value.socket,
                              "a part rides on a joint or on a socket, not on both");
        }
    }
    if (largest != NULL && triangles > CAIRN_MAX_MODEL_TRIANGLES) {
        cairn_check_error(check, &largest->value,
                          "the model has %llu triangles, and the limit is %u; its largest part, '%s', has %u",
                          (unsigned long long)triangles, CAIRN_MAX_MODEL_TRIANGLES,
                          spell(check, largest->key), cairn_part_triangle_count(&largest->value));
    }
}

static cairn_status check_model(const cairn_check* check)
{
    const cairn_model* model = check->value;
    if (model->parts.count > CAIRN_MAX_MODEL_PARTS) {
        cairn_check_error(check, &model->parts, "the model has %u parts, and the limit is %u",
                          model->parts.count, CAIRN_MAX_MODEL_PARTS);
    } else if (model->joints.count > CAIRN_MAX_MODEL_JOINTS) {
        cairn_check_error(check, &model->joints, "the model has %u joints, and the limit is %u",
                          model->joints.count, CAIRN_MAX_MODEL_JOINTS);
    } else {
        check_parts(check, model);
        check_joints(check, model);
    }
    return CAIRN_OK;
}

static cairn_status check_ambience(const cairn_check* check)
{
    const cairn_ambience* ambience = check->value;
    if (ambience->fog_end <= ambience->fog_start) {
        cairn_check_error(check, &ambience->fog_end, "fog_end must be greater than fog_start");
    }
    return CAIRN_OK;
}

cairn_status cairn_looks_add_content(cairn_content* content, cairn_report* report)
{
    static const cairn_kind_def models = {.key = "models",
                                          .noun = "model",
                                          .help = "Shapes built from primitives, and how they move.",
                                          .type = CAIRN_TYPE(cairn_model),
                                          .check = check_model};
    static const cairn_kind_def ambiences = {.key = "ambiences",
                                             .noun = "ambience",
                                             .help = "The light, the air and the camera of a level.",
                                             .type = CAIRN_TYPE(cairn_ambience),
                                             .check = check_ambience};
    static const cairn_kind_def particles = {.key = "particles",
                                             .noun = "set of particles",
                                             .help =
                                                 "Sparks, smoke and the like, for cues and parts to emit.",
                                             .type = CAIRN_TYPE(cairn_particles)};
    cairn_status status = cairn_content_add_kind(content, &models, report);
    status = status != CAIRN_OK ? status : cairn_content_add_kind(content, &particles, report);
    status = status != CAIRN_OK ? status : cairn_rigs_add_content(content, report);
    return status != CAIRN_OK ? status : cairn_content_add_kind(content, &ambiences, report);
}
