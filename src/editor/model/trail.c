#include "editor/model/trail.h"

#include "base/number.h"
#include "content/change.h"
#include "content/verbatim.h"

#include <cairn/base/declare.h>
#include <cairn/base/random.h>

#include <string.h>

static const cairn_work_shape opaque = {.form = CAIRN_WORK_OPAQUE};

static cairn_work_shape shape_of(const cairn_type* type, const cairn_field* field)
{
    cairn_work_shape shape = {.form = CAIRN_WORK_SCALAR, .type = type, .field = field};
    if (type == CAIRN_TYPE(cairn_verbatim)) {
        return opaque;
    }
    if (type->form == CAIRN_FORM_STRUCT) {
        shape.form = type->is_vector ? CAIRN_WORK_VECTOR : CAIRN_WORK_STRUCT;
    } else if (type->item != NULL) {
        shape.form = type->form == CAIRN_FORM_LIST ? CAIRN_WORK_LIST : CAIRN_WORK_MAP;
    }
    return shape;
}

static cairn_work_shape shape_of_key(const cairn_workspace* workspace, cairn_work_shape shape,
                                     const char* key)
{
    if (shape.is_definition && strcmp(key, "extends") == 0) {
        return (cairn_work_shape){CAIRN_WORK_LIST, CAIRN_TYPE(cairn_name_list), .is_personal = true};
    }
    if (strcmp(key, "without") == 0 ||
        (shape.is_definition && (strcmp(key, "abstract") == 0 || strcmp(key, "only_with") == 0))) {
        return (cairn_work_shape){.form = CAIRN_WORK_OPAQUE, .is_personal = true};
    }
    if (shape.form == CAIRN_WORK_PRESET) {
        return strcmp(key, "systems") == 0 ? (cairn_work_shape){.form = CAIRN_WORK_SYSTEMS} : opaque;
    }
    if (shape.form == CAIRN_WORK_SYSTEMS) {
        const cairn_system_def* system =
            cairn_registry_find_system(cairn_workspace_library(workspace)->registry, cairn_name_of(key));
        return shape_of(system != NULL && system->settings != NULL ? system->settings : &cairn_no_settings,
                        NULL);
    }
    if (shape.form == CAIRN_WORK_MAP) {
        return shape_of(shape.type->item->fields[1].type, shape.field);
    }
    const cairn_field* field = cairn_type_find_field(shape.type, key);
    return field != NULL ? shape_of(field->type, field) : opaque;
}

cairn_work_shape cairn_work_shape_within(const cairn_workspace* workspace, cairn_work_shape shape,
                                         cairn_spot step)
{
    if (cairn_work_merges(shape) && step.key != NULL) {
        return shape_of_key(workspace, shape, step.key);
    }
    if (shape.form == CAIRN_WORK_VECTOR) {
        return shape_of(shape.type->fields[0].type, shape.field);
    }
    return shape.form == CAIRN_WORK_LIST && step.key == NULL ? shape_of(shape.type->item, shape.field)
                                                             : opaque;
}

static bool find_shape_of_kind(const cairn_workspace* workspace, const char* key, cairn_work_shape* shape)
{
    const cairn_content* content = cairn_workspace_library(workspace)->content;
    const cairn_kind* kind =
        strcmp(key, CAIRN_GAME_SETTINGS) == 0 ? &content->game : cairn_content_find_kind(content, key);
    if (kind != NULL) {
        *shape = (cairn_work_shape){kind->def.type != NULL ? CAIRN_WORK_STRUCT : CAIRN_WORK_PRESET,
                                    kind->def.type, .is_definition = true};
    }
    return kind != NULL;
}

bool cairn_work_trace(const cairn_workspace* workspace, const cairn_spot* spot, cairn_work_trail* trail)
{
    uint32_t depth = 0;
    for (const cairn_spot* at = spot; at != NULL; at = at->parent) {
        depth++;
    }
    if (depth < 2 || depth > CAIRN_NESTING_LIMIT) {
        return false;
    }
    trail->count = depth - 2;
    for (uint32_t i = trail->count; i-- > 0; spot = spot->parent) {
        trail->steps[i] = *spot;
    }
    trail->id = spot->key;
    trail->kind = spot->parent->key;
    trail->merged_count = 0;
    if (trail->id == NULL || trail->kind == NULL ||
        !find_shape_of_kind(workspace, trail->kind, trail->shapes)) {
        return false;
    }
    for (uint32_t i = 0; i < trail->count; i++) {
        trail->shapes[i + 1] = cairn_work_shape_within(workspace, trail->shapes[i], trail->steps[i]);
        if (trail->merged_count == i && cairn_work_merges(trail->shapes[i]) && trail->steps[i].key != NULL) {
            trail->merged_count++;
        }
    }
    return true;
}

uint32_t cairn_work_axis(cairn_work_shape vector, cairn_spot step)
{
    const cairn_type* type = vector.type;
    if (step.key == NULL) {
        return step.index < type->field_count ? step.index : type->field_count;
    }
    const cairn_field* field = cairn_type_find_field(type, step.key);
    return field != NULL ? (uint32_t)(field - type->fields) : type->field_count;
}

bool cairn_work_is_relative(const cairn_node* vector)
{
    return cairn_node_under(vector, "times") != NULL || cairn_node_under(vector, "plus") != NULL;
}

const cairn_node* cairn_work_child(const cairn_node* node, cairn_spot step)
{
    if (step.key != NULL) {
        return cairn_node_under(node, step.key);
    }
    return node != NULL && node->form == CAIRN_NODE_SEQUENCE && step.index < node->count
               ? node->items[step.index]
               : NULL;
}

const cairn_node* cairn_work_part(cairn_work_shape shape, const cairn_node* node, cairn_spot step)
{
    if (node == NULL) {
        return NULL;
    }
    if (shape.form == CAIRN_WORK_VECTOR && cairn_work_axis(shape, step) < shape.type->field_count) {
        const uint32_t axis = cairn_work_axis(shape, step);
        if (node->form == CAIRN_NODE_SEQUENCE) {
            return cairn_work_child(node, (cairn_spot){.index = axis});
        }
        return cairn_work_is_relative(node) ? node : cairn_node_under(node, shape.type->fields[axis].name);
    }
    if (node->form != CAIRN_NODE_SCALAR || cairn_node_is_null(node)) {
        return cairn_work_child(node, step);
    }
    // One name stands for a list of it, or for a definition that has nothing else.
    const bool is_alone = shape.is_definition && shape.type != NULL && shape.type->field_count == 1 &&
                          step.key != NULL && strcmp(step.key, shape.type->fields[0].name) == 0;
    return is_alone || (shape.is_personal && step.key == NULL && step.index == 0) ? node : NULL;
}

uint32_t cairn_work_index_of(const cairn_node* names, const char* name)
{
    for (uint32_t i = 0; names != NULL && i < cairn_node_one_or_many(names); i++) {
        if (cairn_node_is(cairn_node_one_of(names, i), name)) {
            return i;
        }
    }
    return UINT32_MAX;
}

// Comparing.

static uint64_t fingerprint_scalar(cairn_work_shape shape, const cairn_node* node)
{
    const cairn_field* field = shape.field != NULL ? shape.field : &(const cairn_field){0};
    const char* initial = field->initial_text != NULL ? field->initial_text : "";
    const char* text = node == NULL ? initial : cairn_node_is_null(node) ? "" : node->text;
    double number = field->initial;
    cairn_color color;
    if (shape.type->form == CAIRN_FORM_BOOL) {
        return node != NULL ? strchr("tTyY", text[0]) != NULL || strcmp(text, "on") == 0 : number != 0;
    }
    if (cairn_type_is_number(shape.type) && (node == NULL || cairn_parse_double(text, &number))) {
        number = (shape.type->form == CAIRN_FORM_FLOAT ? (double)(float)number : number) + 0.0;
        return cairn_name_of_bytes((const char*)&number, sizeof number).hash;
    }
    if (shape.type->form == CAIRN_FORM_COLOR && cairn_color_parse(text, &color)) {
        return cairn_name_of_bytes((const char*)&color, sizeof color).hash;
    }
    return cairn_name_of(shape.type->form == CAIRN_FORM_ENUM && *text == '\0' ? shape.type->choices[0] : text)
        .hash;
}

uint64_t cairn_work_fingerprint(const cairn_workspace* workspace, cairn_work_shape shape,
                                const cairn_node* node)
{
    uint64_t hash = 0;
    if (shape.form == CAIRN_WORK_SCALAR && (node == NULL || node->form == CAIRN_NODE_SCALAR)) {
        return fingerprint_scalar(shape, node);
    }
    if (shape.form == CAIRN_WORK_STRUCT || shape.form == CAIRN_WORK_VECTOR) {
        for (uint32_t i = 0; i < shape.type->field_count; i++) {
            const cairn_spot step = {.key = shape.type->fields[i].name};
            hash = cairn_mix(hash, cairn_work_fingerprint(workspace,
                                                          cairn_work_shape_within(workspace, shape, step),
                                                          cairn_work_part(shape, node, step)));
        }
        return hash;
    }
    if (node == NULL || node->form == CAIRN_NODE_SCALAR) {
        return node != NULL ? cairn_node_name(node).hash : 0;
    }
    for (uint32_t i = 0; i < node->count; i++) {
        const cairn_spot step = {.key = node->form == CAIRN_NODE_MAPPING ? node->pairs[i].key->text : NULL,
                                 .index = i};
        const uint64_t part = cairn_work_fingerprint(
            workspace, cairn_work_shape_within(workspace, shape, step), cairn_work_child(node, step));
        hash += cairn_mix(step.key != NULL ? cairn_name_of(step.key).hash : i + 1, part);
    }
    return hash;
}

bool cairn_work_reads_alike(const cairn_node* a, const cairn_node* b)
{
    if (a == b) {
        return true;
    }
    if (a == NULL || b == NULL) {
        return false;
    }
    if (a->count == 0 && b->count == 0 && a->form != CAIRN_NODE_SEQUENCE && b->form != CAIRN_NODE_SEQUENCE) {
        return true; // Nothing, and {}.
    }
    if (a->form != b->form || a->count != b->count) {
        return false;
    }
    if (a->form == CAIRN_NODE_SCALAR) {
        return cairn_node_is(a, b->text);
    }
    for (uint32_t i = 0; i < a->count; i++) {
        if (a->form == CAIRN_NODE_SEQUENCE
                ? !cairn_work_reads_alike(a->items[i], b->items[i])
                : !cairn_work_reads_alike(a->pairs[i].value, cairn_node_under(b, a->pairs[i].key->text))) {
            return false;
        }
    }
    return true;
}
