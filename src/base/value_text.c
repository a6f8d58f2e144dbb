// Reflected values to and from text.
#include "base/number.h"
#include "base/value.h"

#include <inttypes.h>

static int32_t hex_digit(char character)
{
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    const char* found = strchr(digits, character);
    return found != NULL ? (int32_t)(found - digits) % 16 : -1;
}

bool cairn_color_parse(const char* text, cairn_color* color)
{
    text += *text == '#' ? 1 : 0;
    const size_t length = strlen(text);
    if (length != 3 && length != 6 && length != 8) {
        return false;
    }
    const size_t width = length == 3 ? 1 : 2;
    uint8_t parts[4] = {0, 0, 0, UINT8_MAX};
    for (size_t i = 0; i < length / width; i++) {
        const int32_t high = hex_digit(text[i * width]);
        const int32_t low = hex_digit(text[i * width + width - 1]);
        if (high < 0 || low < 0) {
            return false;
        }
        parts[i] = (uint8_t)(high * 16 + low);
    }
    *color = (cairn_color){parts[0], parts[1], parts[2], parts[3]};
    return true;
}

static void add_name(cairn_text* text, cairn_name name, cairn_names* names)
{
    const char* known = cairn_names_find(names, name);
    if (known == NULL) {
        cairn_text_format(text, "<name %016" PRIx64 ">", name.hash);
    } else {
        cairn_text_add_printable(text, *known != '\0' ? known : "\"\"");
    }
}

static void add_entity(cairn_text* text, cairn_entity entity)
{
    if (cairn_entity_is_null(entity)) {
        cairn_text_add(text, "nobody");
    } else {
        cairn_text_format(text, "#%" PRIu32 ".%" PRIu32, entity.index, entity.generation);
    }
}

static void add_color(cairn_text* text, cairn_color color)
{
    cairn_text_format(text, "#%02x%02x%02x", color.red, color.green, color.blue);
    if (color.alpha != UINT8_MAX) {
        cairn_text_format(text, "%02x", color.alpha);
    }
}

static void add_field(cairn_text* text, const cairn_field* field, const void* owner, cairn_names* names)
{
    cairn_text_add_value(text, field->type, cairn_field_in(field, owner), names);
}

static void add_struct(cairn_text* text, const cairn_type* type, const void* value, cairn_names* names)
{
    cairn_text_add(text, type->is_vector ? "[" : "{");
    for (uint32_t i = 0; i < type->field_count; i++) {
        cairn_text_add(text, i > 0 ? ", " : "");
        if (!type->is_vector) {
            cairn_text_add_printable(text, type->fields[i].name);
            cairn_text_add(text, ": ");
        }
        add_field(text, &type->fields[i], value, names);
    }
    cairn_text_add(text, type->is_vector ? "]" : "}");
}

static void add_items(cairn_text* text, const cairn_type* type, cairn_list list, cairn_names* names)
{
    const bool is_map = type->form == CAIRN_FORM_MAP;
    cairn_text_add(text, is_map ? "{" : "[");
    for (uint32_t i = 0; i < list.count; i++) {
        const void* item = cairn_list_item(list, type->item->size, i);
        cairn_text_add(text, i > 0 ? ", " : "");
        if (is_map) {
            add_field(text, &type->item->fields[0], item, names);
            cairn_text_add(text, ": ");
            add_field(text, &type->item->fields[1], item, names);
        } else {
            cairn_text_add_value(text, type->item, item, names);
        }
    }
    cairn_text_add(text, is_map ? "}" : "]");
}

void cairn_text_add_value(cairn_text* text, const cairn_type* type, const void* value, cairn_names* names)
{
    switch (type->form) {
    case CAIRN_FORM_BOOL:
        cairn_text_add(text, *(const bool*)value ? "true" : "false");
        break;
    case CAIRN_FORM_INT64:
        cairn_text_format(text, "%" PRId64, *(const int64_t*)value);
        break;
    case CAIRN_FORM_FLOAT:
        cairn_text_add(text, cairn_format_float(*(const float*)value).text);
        break;
    case CAIRN_FORM_INT32:
    case CAIRN_FORM_UINT32:
    case CAIRN_FORM_DOUBLE:
        cairn_text_add(text, cairn_format_double(cairn_value_get_number(type, value)).text);
        break;
    case CAIRN_FORM_NAME:
        add_name(text, *(const cairn_name*)value, names);
        break;
    case CAIRN_FORM_ENTITY:
        add_entity(text, *(const cairn_entity*)value);
        break;
    case CAIRN_FORM_COLOR:
        add_color(text, *(const cairn_color*)value);
        break;
    case CAIRN_FORM_ENUM: {
        const uint32_t choice = (uint32_t)cairn_value_get_number(type, value);
        cairn_text_add_printable(text,
                                 choice < type->choice_count ? type->choices[choice] : "<no such choice>");
        break;
    }
    case CAIRN_FORM_STRUCT:
        add_struct(text, type, value, names);
        break;
    case CAIRN_FORM_LIST:
    case CAIRN_FORM_MAP:
        add_items(text, type, cairn_list_read(value), names);
        break;
    }
}
