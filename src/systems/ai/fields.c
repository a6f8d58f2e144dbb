// Between keys and the fields of settings and events.
#include "base/value.h"
#include "systems/ai/trees.h"

cairn_behavior_type cairn_key_type_for(const cairn_type* type)
{
    return type->form == CAIRN_FORM_ENUM ? CAIRN_BEHAVIOR_NAME : cairn_behavior_type_for(type);
}

cairn_behavior_value cairn_value_of_field(const cairn_field* field, const void* owner)
{
    const cairn_type* type = field->type;
    if (type->form == CAIRN_FORM_ENUM) {
        const uint32_t choice = (uint32_t)cairn_value_get_number(type, cairn_field_in(field, owner));
        return (cairn_behavior_value){
            .type = CAIRN_BEHAVIOR_NAME,
            .name = cairn_name_of(choice < type->choice_count ? type->choices[choice] : NULL)};
    }
    const cairn_behavior_value value = cairn_behavior_pack(field, owner);
    return value.type == CAIRN_BEHAVIOR_ENTITY && cairn_entity_is_null(value.entity)
               ? (cairn_behavior_value){0}
               : value;
}

// Given 0 and -0, fmin and fmax return one on some machines and the other on the rest.
static double within(cairn_range range, double number)
{
    if (!range.bounded) {
        return number;
    }
    const double raised = number > range.low ? number : range.low;
    return raised < range.high ? raised : range.high;
}

static bool set_choice(const cairn_field* field, void* owner, cairn_name word)
{
    for (uint32_t i = 0; i < field->type->choice_count; i++) {
        if (cairn_name_equals(cairn_name_of(field->type->choices[i]), word)) {
            cairn_value_set_number(field->type, cairn_field_in(field, owner), i);
            return true;
        }
    }
    return false;
}

static bool set_field(const cairn_field* field, void* owner, cairn_behavior_value value)
{
    if (value.type == CAIRN_BEHAVIOR_UNSET) {
        return false;
    }
    if (field->type->form == CAIRN_FORM_ENUM) {
        return set_choice(field, owner, value.name);
    }
    if (field->range.bounded) {
        const double whole = within(field->range, (double)value.integer);
        value.integer =
            whole == (double)value.integer || fabs(whole) > INT32_MAX ? value.integer : (int64_t)whole;
        value.number = within(field->range, value.number);
        value.vec2 = cairn_vec2_make((float)within(field->range, value.vec2.x),
                                     (float)within(field->range, value.vec2.y));
    }
    cairn_behavior_unpack(field, owner, &value);
    return true;
}

bool cairn_fill_from_keys(const cairn_behavior_call* call, uint32_t first, const cairn_type* type,
                          void* value)
{
    bool is_whole = true;
    for (uint32_t i = 0; i < type->field_count; i++) {
        if (cairn_is_bound(call, first + i)) {
            is_whole = set_field(&type->fields[i], value, cairn_behavior_read(call, first + i)) && is_whole;
        }
    }
    return is_whole;
}
