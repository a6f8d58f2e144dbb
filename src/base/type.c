// The built-in types, and questions about any type.
#define CAIRN_BUILT_IN_TABLES 1
#include <cairn/base/declare.h>

#include "base/value.h"

#include <string.h>

const cairn_type cairn_type_of_bool = {.name = "bool", .form = CAIRN_FORM_BOOL, .size = sizeof(bool)};
const cairn_type cairn_type_of_int32_t = {.name = "int32", .form = CAIRN_FORM_INT32, .size = sizeof(int32_t)};
const cairn_type cairn_type_of_uint32_t = {
    .name = "uint32", .form = CAIRN_FORM_UINT32, .size = sizeof(uint32_t)};
const cairn_type cairn_type_of_int64_t = {.name = "int64", .form = CAIRN_FORM_INT64, .size = sizeof(int64_t)};
const cairn_type cairn_type_of_float = {.name = "float", .form = CAIRN_FORM_FLOAT, .size = sizeof(float)};
const cairn_type cairn_type_of_double = {.name = "double", .form = CAIRN_FORM_DOUBLE, .size = sizeof(double)};
const cairn_type cairn_type_of_cairn_name = {
    .name = "name", .form = CAIRN_FORM_NAME, .size = sizeof(cairn_name)};
const cairn_type cairn_type_of_cairn_entity = {
    .name = "entity", .form = CAIRN_FORM_ENTITY, .size = sizeof(cairn_entity)};
const cairn_type cairn_type_of_cairn_color = {
    .name = "color", .form = CAIRN_FORM_COLOR, .size = sizeof(cairn_color)};

static const cairn_field axes[] = {
    {.name = "x", .type = CAIRN_TYPE(float), .offset = offsetof(cairn_vec3, x), .help = "The first part."},
    {.name = "y", .type = CAIRN_TYPE(float), .offset = offsetof(cairn_vec3, y), .help = "The second part."},
    {.name = "z", .type = CAIRN_TYPE(float), .offset = offsetof(cairn_vec3, z), .help = "The third part."},
};

const cairn_type cairn_type_of_cairn_vec2 = {.name = "vec2",
                                             .form = CAIRN_FORM_STRUCT,
                                             .size = sizeof(cairn_vec2),
                                             .fields = axes,
                                             .field_count = 2,
                                             .is_vector = true};
const cairn_type cairn_type_of_cairn_vec3 = {.name = "vec3",
                                             .form = CAIRN_FORM_STRUCT,
                                             .size = sizeof(cairn_vec3),
                                             .fields = axes,
                                             .field_count = 3,
                                             .is_vector = true};

const cairn_field* cairn_type_find_field(const cairn_type* type, const char* name)
{
    for (uint32_t i = 0; i < type->field_count; i++) {
        if (type->fields[i].name[0] == name[0] && strcmp(type->fields[i].name, name) == 0) {
            return &type->fields[i];
        }
    }
    return NULL;
}

bool cairn_type_is_plain(const cairn_type* type)
{
    for (uint32_t i = 0; i < type->field_count; i++) {
        if (!cairn_type_is_plain(type->fields[i].type)) {
            return false;
        }
    }
    return type->item == NULL;
}

bool cairn_type_is_number(const cairn_type* type)
{
    return type->form >= CAIRN_FORM_INT32 && type->form <= CAIRN_FORM_DOUBLE;
}

bool cairn_type_holds_names(const cairn_type* type)
{
    return type->form == CAIRN_FORM_NAME ||
           (type->form == CAIRN_FORM_LIST && cairn_type_holds_names(type->item));
}

static bool default_is_valid(const cairn_field* field)
{
    const cairn_type* type = field->type;
    const bool takes_number = cairn_type_is_number(type) || type->is_vector;
    const bool in_range =
        !field->range.bounded || (field->initial >= field->range.low && field->initial <= field->range.high);
    if (takes_number && !in_range && !field->required) {
        return false;
    }
    cairn_vec3 room[2]; // Enough for any type that takes a default.
    const bool has_default = field->initial != 0 || field->initial_text != NULL;
    return !has_default || (type->size <= sizeof room && cairn_field_set_default(field, room));
}

static cairn_status check_field(const cairn_type* owner, const cairn_field* field, cairn_names* names,
                                cairn_report* report)
{
    if (cairn_type_find_field(owner, field->name) != field) {
        return cairn_report_error(report, (cairn_place){0}, "%s has two fields named '%s'", owner->name,
                                  field->name);
    }
    if (!default_is_valid(field)) {
        return cairn_report_error(report, (cairn_place){0},
                                  "the default of %s.%s does not fit its type or its range", owner->name,
                                  field->name);
    }
    if (field->type->form == CAIRN_FORM_NAME && field->initial_text != NULL) {
        cairn_name name;
        return cairn_names_add(names, field->initial_text, strlen(field->initial_text), &name);
    }
    return cairn_type_check(field->type, names, report);
}

cairn_status cairn_type_check(const cairn_type* type, cairn_names* names, cairn_report* report)
{
    if (type->form == CAIRN_FORM_MAP) {
        const cairn_form key = type->item->fields[0].type->form;
        if (key != CAIRN_FORM_NAME && key != CAIRN_FORM_ENTITY && key != CAIRN_FORM_INT64) {
            return cairn_report_error(report, (cairn_place){0},
                                      "the key of %s must be a name, an entity or an int64", type->name);
        }
    }
    cairn_status status = type->item != NULL ? cairn_type_check(type->item, names, report) : CAIRN_OK;
    for (uint32_t i = 0; i < type->field_count && status == CAIRN_OK; i++) {
        status = check_field(type, &type->fields[i], names, report);
    }
    return status;
}
