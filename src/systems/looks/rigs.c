// Rigs as content. One is checked against the model that shares its id, and against each model that a
// preset's body pairs it with.
#define CAIRN_RIG_TABLES 1
#include "systems/looks/rigs.h"

#include "base/suggest.h"
#include "base/text.h"
#include "base/value.h"

#include <cairn/systems/looks.h>

#include <string.h>

typedef struct pairing {
    const cairn_check* check;
    const cairn_rig* rig;
    cairn_name model;
    const void* blamed; // Where faults are placed; null for where they lie in the rig.
} pairing;

const cairn_rig* cairn_rig_of(const cairn_registry* registry, cairn_name model, cairn_name rig)
{
    return cairn_registry_find(registry, CAIRN_TYPE(cairn_rig), cairn_name_is_empty(rig) ? model : rig);
}

const cairn_rig_socket* cairn_rig_find_socket(const cairn_rig* rig, cairn_name socket)
{
    const cairn_rig_socket_map_entry* entry =
        rig != NULL ? cairn_map_find(&rig->sockets, sizeof *entry, socket.hash) : NULL;
    return entry != NULL ? &entry->value : NULL;
}

// `map` is the model's joints or clips, whose entries begin with their names.
static cairn_status require(const pairing* pair, const cairn_name* name, const char* noun, const void* map,
                            size_t entry_size)
{
    if (cairn_name_is_empty(*name) || cairn_map_find(map, entry_size, name->hash) != NULL) {
        return CAIRN_OK;
    }
    const cairn_registry* registry = pair->check->registry;
    const cairn_list entries = cairn_list_read(map);
    cairn_suggestion suggestion = {.typed = cairn_registry_spell(registry, *name)};
    cairn_text known = {.allocator = pair->check->allocator};
    for (uint32_t i = 0; i < entries.count; i++) {
        const char* text =
            cairn_registry_spell(registry, *(const cairn_name*)cairn_list_item(entries, entry_size, i));
        cairn_suggestion_offer(&suggestion, text);
        cairn_text_format(&known, "%s%s", i > 0 ? ", " : "", text);
    }
    cairn_check_error(pair->check, pair->blamed != NULL ? pair->blamed : name,
                      "the rig names the %s '%s', but model '%s' has %s%s", noun, suggestion.typed,
                      cairn_registry_spell(registry, pair->model),
                      entries.count > 0 ? cairn_text_string(&known) : "none",
                      cairn_suggestion_hint(&suggestion).text);
    const cairn_status status = known.failed ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
    cairn_text_free(&known);
    return status;
}

static cairn_status check_pairing(const pairing* pair)
{
    const cairn_model* model =
        cairn_registry_find(pair->check->registry, CAIRN_TYPE(cairn_model), pair->model);
    if (model == NULL || !cairn_name_is_empty(model->file)) { // Files are checked where they can be read.
        return CAIRN_OK;
    }
    const cairn_rig* rig = pair->rig;
    const size_t joint_size = sizeof *model->joints.items;
    cairn_status status = require(pair, &rig->upper_body, "joint", &model->joints, joint_size);
    for (uint32_t i = 0; i < rig->sockets.count && status == CAIRN_OK; i++) {
        status = require(pair, &rig->sockets.items[i].value.bone, "joint", &model->joints, joint_size);
    }
    for (uint32_t i = 0; i < rig->moves.count && status == CAIRN_OK; i++) {
        status = require(pair, &rig->moves.items[i].value, "clip", &model->clips, sizeof *model->clips.items);
    }
    return status;
}

static bool falls_back_on_itself(const cairn_rig* rig, cairn_name move)
{
    cairn_name at = move;
    for (uint32_t step = 0; step < rig->fallbacks.count; step++) {
        const cairn_alias_map_entry* next = cairn_map_find(&rig->fallbacks, sizeof *next, at.hash);
        if (next == NULL || cairn_name_equals(next->value, move)) {
            return next != NULL;
        }
        at = next->value;
    }
    return false;
}

static cairn_status check_rig(const cairn_check* check)
{
    const cairn_rig* rig = check->value;
    if (rig->height > 0 && rig->scale != 1) {
        cairn_check_error(check, &rig->scale, "a rig has a height or a scale, not both");
    }
    if (rig->run_speed <= rig->walk_speed) {
        cairn_check_error(check, &rig->run_speed, "run_speed must be greater than walk_speed");
    }
    for (uint32_t i = 0; i < rig->fallbacks.count; i++) {
        const cairn_alias_map_entry* fallback = &rig->fallbacks.items[i];
        if (falls_back_on_itself(rig, fallback->key)) {
            cairn_check_error(check, &fallback->value, "'%s' falls back on itself",
                              cairn_registry_spell(check->registry, fallback->key));
        }
    }
    return check_pairing(&(pairing){check, rig, cairn_name_of(check->id), NULL});
}

// The setting that names one of a kind of content, or null.
static const cairn_name* find_reference(const cairn_preset_system* entry, const char* kind)
{
    const cairn_type* type = entry->system->settings;
    for (uint32_t i = 0; type != NULL && i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        if (field->type->form == CAIRN_FORM_NAME && field->refers_to != NULL &&
            strcmp(field->refers_to, kind) == 0) {
            return cairn_field_in(field, entry->settings);
        }
    }
    return NULL;
}

static cairn_status check_preset(const cairn_check* check)
{
    const cairn_preset* preset = check->value;
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < preset->system_count && status == CAIRN_OK; i++) {
        const cairn_name* name = find_reference(&preset->systems[i], "rigs");
        const cairn_name* model = name != NULL ? find_reference(&preset->systems[i], "models") : NULL;
        const cairn_rig* rig = model != NULL && !cairn_name_equals(*name, *model)
                                   ? cairn_registry_find(check->registry, CAIRN_TYPE(cairn_rig), *name)
                                   : NULL;
        status = rig != NULL ? check_pairing(&(pairing){check, rig, *model, name}) : CAIRN_OK;
    }
    return status;
}

cairn_status cairn_rigs_add_content(cairn_content* content, cairn_report* report)
{
    static const cairn_kind_def rigs = {.key = "rigs",
                                        .noun = "rig",
                                        .help = "Ties sockets and moves to a model's bones and clips.",
                                        .type = CAIRN_TYPE(cairn_rig),
                                        .check = check_rig};
    const cairn_status status = cairn_content_add_kind(content, &rigs, report);
    return status != CAIRN_OK ? status : cairn_content_add_preset_check(content, check_preset, NULL, report);
}
