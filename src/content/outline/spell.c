// Spells values as YAML in flow style, on one line.
#include "content/outline/spell.h"
#include "base/value.h"
#include "content/verbatim.h"

#include <inttypes.h>

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
};

// Whether YAML takes a character as it stands, and a reader can see it.
static bool is_shown(uint32_t code)
{
    const bool is_control = code < ' ' || (code >= 0x7FU && code < 0xA0U);
    const bool breaks_the_line = code == 0x2028U || code == 0x2029U;
    return !is_control && !breaks_the_line && code != 0xFEFFU && code != 0xFFFEU && code != 0xFFFFU;
}

bool cairn_needs_escapes(const char* text, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t code = 0;
        const size_t size = cairn_utf8_decode(text + at, length - at, &code);
        if (size == 0 || !is_shown(code)) {
            return true;
        }
        at += size;
    }
    return false;
}

static bool can_be_plain(const char* text)
{
    const size_t length = strlen(text);
    if (length == 0 || strchr(" ?:#&*!|>'\"%@`", text[0]) != NULL || strchr(" :", text[length - 1]) != NULL) {
        return false;
    }
    const bool is_marker = (text[0] == '-' && (length == 1 || text[1] == ' ')) ||
                           strncmp(text, "---", 3) == 0 || strncmp(text, "...", 3) == 0 ||
                           strcmp(text, "<<") == 0;
    return !is_marker && strpbrk(text, ",[]{}") == NULL && strstr(text, ": ") == NULL &&
           strstr(text, ":?") == NULL && strstr(text, " #") == NULL && !cairn_needs_escapes(text, length);
}

static void spell_quoted(cairn_text* yaml, const char* text)
{
    cairn_text_add(yaml, "\"");
    for (const char* end = text + strlen(text); text < end;) {
        uint32_t code = 0;
        const size_t size = cairn_utf8_decode(text, (size_t)(end - text), &code);
        if (size == 0) {
            cairn_text_format(yaml, "\\u%04X", (unsigned)REPLACEMENT_CHARACTER);
        } else if (code == '"' || code == '\\') {
            cairn_text_format(yaml, "\\%c", *text);
        } else if (code == '\n' || code == '\t') {
            cairn_text_add(yaml, code == '\n' ? "\\n" : "\\t");
        } else if (!is_shown(code)) {
            cairn_text_format(yaml, "\\u%04" PRIX32, code);
        } else {
            cairn_text_add_bytes(yaml, text, size);
        }
        text += size > 0 ? size : 1;
    }
    cairn_text_add(yaml, "\"");
}

void cairn_spell_text(cairn_text* yaml, const char* text)
{
    const cairn_node plain = {.text = text, .count = (uint32_t)strlen(text), .is_plain = true};
    if (can_be_plain(text) && !cairn_node_is_null(&plain)) {
        cairn_text_add(yaml, text);
    } else {
        spell_quoted(yaml, text);
    }
}

void cairn_spell_key(cairn_text* yaml, const cairn_node* key)
{
    if (key->is_plain && can_be_plain(key->text)) {
        cairn_text_add(yaml, key->text);
    } else {
        spell_quoted(yaml, key->text);
    }
}

void cairn_spell_entry(cairn_text* yaml, const cairn_node* collection, uint32_t index)
{
    if (collection->form == CAIRN_NODE_MAPPING) {
        cairn_spell_key(yaml, collection->pairs[index].key);
        cairn_text_add(yaml, ": ");
        cairn_spell_node(yaml, collection->pairs[index].value);
    } else if (cairn_node_is_blank(collection->items[index])) {
        cairn_text_add(yaml, "~");
    } else {
        cairn_spell_node(yaml, collection->items[index]);
    }
}

void cairn_spell_node(cairn_text* yaml, const cairn_node* node)
{
    if (node->form != CAIRN_NODE_SCALAR) {
        cairn_text_add(yaml, node->form == CAIRN_NODE_MAPPING ? "{" : "[");
        for (uint32_t i = 0; i < node->count; i++) {
            cairn_text_add(yaml, i > 0 ? ", " : "");
            cairn_spell_entry(yaml, node, i);
        }
        cairn_text_add(yaml, node->form == CAIRN_NODE_MAPPING ? "}" : "]");
    } else if (!cairn_node_is_blank(node)) {
        cairn_spell_key(yaml, node);
    }
}

// Reflected values.

static void spell_field(cairn_text* yaml, const cairn_field* field, const void* owner, cairn_names* names)
{
    cairn_spell_value(yaml, field->type, cairn_field_in(field, owner), names);
}

static void spell_struct(cairn_text* yaml, const cairn_type* type, const void* value, cairn_names* names)
{
    const size_t size = (size_t)type->size + 1; // A struct may have no fields.
    void* defaults = cairn_allocate(yaml->allocator, size);
    if (defaults == NULL) {
        yaml->failed = true;
        return;
    }
    cairn_value_reset(type, defaults);
    const char* separator = "";
    cairn_text_add(yaml, "{");
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        const bool is_default =
            cairn_value_equals(field->type, cairn_field_in(field, value), cairn_field_in(field, defaults));
        if (field->type->form != CAIRN_FORM_ENTITY && (field->required || !is_default)) {
            cairn_text_add(yaml, separator);
            cairn_spell_text(yaml, field->name);
            cairn_text_add(yaml, ": ");
            spell_field(yaml, field, value, names);
            separator = ", ";
        }
    }
    cairn_text_add(yaml, "}");
    cairn_free(yaml->allocator, defaults, size);
}

static void spell_items(cairn_text* yaml, const cairn_type* type, cairn_list list, cairn_names* names)
{
    const bool is_map = type->form == CAIRN_FORM_MAP;
    cairn_text_add(yaml, is_map ? "{" : "[");
    for (uint32_t i = 0; i < list.count; i++) {
        const void* item = cairn_list_item(list, type->item->size, i);
        cairn_text_add(yaml, i > 0 ? ", " : "");
        if (is_map) {
            spell_field(yaml, &type->item->fields[0], item, names);
            cairn_text_add(yaml, ": ");
            spell_field(yaml, &type->item->fields[1], item, names);
        } else {
            cairn_spell_value(yaml, type->item, item, names);
        }
    }
    cairn_text_add(yaml, is_map ? "}" : "]");
}

static void spell_name(cairn_text* yaml, const cairn_type* type, cairn_name name, cairn_names* names)
{
    const char* text = cairn_names_find(names, name);
    if (type == CAIRN_TYPE(cairn_verbatim)) {
        cairn_text_add(yaml, text != NULL && *text != '\0' ? text : "~");
    } else {
        cairn_spell_text(yaml, text != NULL ? text : "");
    }
}

void cairn_spell_value(cairn_text* yaml, const cairn_type* type, const void* value, cairn_names* names)
{
    switch (type->form) {
    case CAIRN_FORM_NAME:
        spell_name(yaml, type, *(const cairn_name*)value, names);
        break;
    case CAIRN_FORM_ENUM: {
        const uint32_t choice = (uint32_t)cairn_value_get_number(type, value);
        cairn_spell_text(yaml, choice < type->choice_count ? type->choices[choice] : "");
        break;
    }
    case CAIRN_FORM_COLOR:
        cairn_text_add(yaml, "\"");
        cairn_text_add_value(yaml, type, value, names);
        cairn_text_add(yaml, "\"");
        break;
    case CAIRN_FORM_ENTITY:
        cairn_text_add(yaml, "~");
        break;
    case CAIRN_FORM_LIST:
    case CAIRN_FORM_MAP:
        spell_items(yaml, type, cairn_list_read(value), names);
        break;
    default:
        if (type->form == CAIRN_FORM_STRUCT && !type->is_vector) {
            spell_struct(yaml, type, value, names);
        } else {
            cairn_text_add_value(yaml, type, value, names);
        }
    }
}
