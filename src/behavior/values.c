// Typed values: on the blackboard, and as the fields of a leaf's state.
#define CAIRN_BEHAVIOR_TABLES 1

#include "behavior/tree.h"

bool cairn_behavior_convert(cairn_behavior_type type, const cairn_behavior_value* value,
                            cairn_behavior_value* converted)
{
    cairn_behavior_value clean = {.type = type};
    if (value->type == CAIRN_BEHAVIOR_UNSET) {
        clean.type = CAIRN_BEHAVIOR_UNSET;
    } else if (value->type == CAIRN_BEHAVIOR_INTEGER && type == CAIRN_BEHAVIOR_NUMBER) {
        clean.number = (double)value->integer;
    } else if (value->type != type) {
        return false;
    } else if (type == CAIRN_BEHAVIOR_BOOL) {
        clean.truth = value->truth;
    } else if (type == CAIRN_BEHAVIOR_INTEGER) {
        clean.integer = value->integer;
    } else if (type == CAIRN_BEHAVIOR_NUMBER) {
        clean.number = value->number;
    } else if (type == CAIRN_BEHAVIOR_NAME) {
        clean.name = value->name;
    } else if (type == CAIRN_BEHAVIOR_ENTITY) {
        clean.entity = value->entity;
    } else {
        clean.vec2 = value->vec2;
    }
    if (!isfinite(clean.number) || !isfinite(clean.vec2.x) || !isfinite(clean.vec2.y)) {
        return false;
    }
    *converted = clean;
    return true;
}

// Both are of one type, so the members that it does not pick are zero in both.
static bool are_equal(const cairn_behavior_value* a, const cairn_behavior_value* b)
{
    return a->truth == b->truth && a->integer == b->integer && a->number == b->number &&
           cairn_name_equals(a->name, b->name) && cairn_entity_equals(a->entity, b->entity) &&
           a->vec2.x == b->vec2.x && a->vec2.y == b->vec2.y;
}

static bool is_less(const cairn_behavior_value* a, const cairn_behavior_value* b)
{
    return a->type == CAIRN_BEHAVIOR_INTEGER ? a->integer < b->integer : a->number < b->number;
}

bool cairn_behavior_holds(cairn_behavior_test test, const cairn_behavior_value* left,
                          const cairn_behavior_value* right)
{
    if (left->type == CAIRN_BEHAVIOR_UNSET) {
        return test == CAIRN_BEHAVIOR_IS_UNSET;
    }
    if (right->type == CAIRN_BEHAVIOR_UNSET) {
        return test == CAIRN_BEHAVIOR_IS_SET;
    }
    switch (test) {
    case CAIRN_BEHAVIOR_EQUAL:
        return are_equal(left, right);
    case CAIRN_BEHAVIOR_NOT_EQUAL:
        return !are_equal(left, right);
    case CAIRN_BEHAVIOR_LESS:
        return is_less(left, right);
    case CAIRN_BEHAVIOR_AT_MOST:
        return !is_less(right, left);
    case CAIRN_BEHAVIOR_GREATER:
        return is_less(right, left);
    case CAIRN_BEHAVIOR_AT_LEAST:
        return !is_less(left, right);
    default:
        return test == CAIRN_BEHAVIOR_IS_SET;
    }
}

bool cairn_behavior_passes(const tree_node* node, const cairn_behavior_entry* board)
{
    return cairn_behavior_holds(node->test, &board[node->key].value,
                                node->other_key == CAIRN_BEHAVIOR_NONE ? &node->value
                                                                       : &board[node->other_key].value);
}

cairn_behavior_value cairn_behavior_get(const cairn_behavior_tree* tree, const cairn_behavior_state* state,
                                        uint32_t key)
{
    return key < tree->keys.count && state_fits(tree, state) ? state->board.items[key].value
                                                             : (cairn_behavior_value){0};
}

bool cairn_behavior_set(const cairn_behavior_tree* tree, cairn_behavior_state* state, uint32_t key,
                        cairn_behavior_value value)
{
    return key < tree->keys.count && state_fits(tree, state) &&
           cairn_behavior_convert(tree->keys.items[key].type, &value, &state->board.items[key].value);
}

static uint32_t key_of_port(const cairn_behavior_call* call, uint32_t port)
{
    return port < call->leaf->port_count ? call->tree->nodes[call->node].port_keys[port]
                                         : CAIRN_BEHAVIOR_NONE;
}

cairn_behavior_value cairn_behavior_read(const cairn_behavior_call* call, uint32_t port)
{
    return cairn_behavior_get(call->tree, call->owner, key_of_port(call, port));
}

bool cairn_behavior_write(const cairn_behavior_call* call, uint32_t port, cairn_behavior_value value)
{
    return cairn_behavior_set(call->tree, call->owner, key_of_port(call, port), value);
}

cairn_behavior_type cairn_behavior_type_for(const cairn_type* type)
{
    switch (type->form) {
    case CAIRN_FORM_BOOL:
        return CAIRN_BEHAVIOR_BOOL;
    case CAIRN_FORM_INT32:
    case CAIRN_FORM_UINT32:
    case CAIRN_FORM_INT64:
        return CAIRN_BEHAVIOR_INTEGER;
    case CAIRN_FORM_FLOAT:
    case CAIRN_FORM_DOUBLE:
        return CAIRN_BEHAVIOR_NUMBER;
    case CAIRN_FORM_NAME:
        return CAIRN_BEHAVIOR_NAME;
    case CAIRN_FORM_ENTITY:
        return CAIRN_BEHAVIOR_ENTITY;
    default:
        return type == CAIRN_TYPE(cairn_vec2) ? CAIRN_BEHAVIOR_VEC2 : CAIRN_BEHAVIOR_UNSET;
    }
}

cairn_behavior_value cairn_behavior_pack(const cairn_field* field, const void* state)
{
    const void* from = (const char*)state + field->offset;
    cairn_behavior_value value = {.type = cairn_behavior_type_for(field->type)};
    switch (value.type) {
    case CAIRN_BEHAVIOR_BOOL:
        value.truth = *(const bool*)from;
        break;
    case CAIRN_BEHAVIOR_INTEGER:
        value.integer = field->type->form == CAIRN_FORM_INT64
                            ? *(const int64_t*)from
                            : (int64_t)cairn_value_get_number(field->type, from);
        break;
    case CAIRN_BEHAVIOR_NUMBER:
        value.number = cairn_value_get_number(field->type, from);
        value.number = isfinite(value.number) ? value.number : 0;
        break;
    case CAIRN_BEHAVIOR_NAME:
        value.name = *(const cairn_name*)from;
        break;
    case CAIRN_BEHAVIOR_ENTITY:
        value.entity = *(const cairn_entity*)from;
        break;
    default:
        value.vec2 = *(const cairn_vec2*)from;
        value.vec2 = isfinite(value.vec2.x) && isfinite(value.vec2.y) ? value.vec2 : cairn_vec2_make(0, 0);
    }
    return value;
}

void cairn_behavior_unpack(const cairn_field* field, void* state, const cairn_behavior_value* value)
{
    void* to = (char*)state + field->offset;
    if (value->type != cairn_behavior_type_for(field->type)) {
        return;
    }
    if (value->type == CAIRN_BEHAVIOR_BOOL) {
        *(bool*)to = value->truth;
    } else if (field->type->form == CAIRN_FORM_INT64) {
        *(int64_t*)to = value->integer;
    } else if (value->type == CAIRN_BEHAVIOR_INTEGER) {
        cairn_value_set_number(field->type, to, (double)value->integer);
    } else if (value->type == CAIRN_BEHAVIOR_NUMBER) {
        cairn_value_set_number(field->type, to, value->number);
    } else if (value->type == CAIRN_BEHAVIOR_NAME) {
        *(cairn_name*)to = value->name;
    } else if (value->type == CAIRN_BEHAVIOR_ENTITY) {
        *(cairn_entity*)to = value->entity;
    } else {
        *(cairn_vec2*)to = value->vec2;
    }
}
