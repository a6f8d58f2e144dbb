// JSON output. Jansson holds the values and escapes the strings. It prints all reals to one precision, so
// that 0.1 comes out as 0.10000000000000001, and those are respelt on the way out.
#include "base/number.h"
#include "base/value.h"
#include "cli/cli.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    LONGEST_NUMBER = 40,
};

static int collect(const char* bytes, size_t size, void* text)
{
    cairn_text_add_bytes(text, bytes, size);
    return ((cairn_text*)text)->failed ? -1 : 0;
}

// JSON lets these stand in a string, but a terminal acts on them.
static bool upsets_terminal(uint32_t code)
{
    return (code >= 0x7FU && code < 0xA0U) || (code >= 0x2028U && code <= 0x202EU) ||
           (code >= 0x2066U && code <= 0x2069U);
}

// Copies the string that starts at `at`, and returns its end.
static const char* copy_string(cairn_text* out, const char* at, const char* end)
{
    const char* start = at++;
    while (*at != '"') {
        uint32_t code = (uint8_t)*at;
        const size_t size = code == '\\' ? 2 : cairn_utf8_decode(at, (size_t)(end - at), &code);
        if (upsets_terminal(code)) {
            cairn_text_add_bytes(out, start, (size_t)(at - start));
            cairn_text_format(out, "\\u%04" PRIx32, code);
            start = at + size;
        }
        at += size;
    }
    cairn_text_add_bytes(out, start, (size_t)(at + 1 - start));
    return at + 1;
}

static const char* copy_number(cairn_text* out, const char* at)
{
    const size_t length = strspn(at, "+-.0123456789eE");
    char token[LONGEST_NUMBER] = {0};
    memcpy(token, at, length < sizeof token ? length : sizeof token - 1);
    double number = 0;
    const bool is_real = strpbrk(token, ".eE") != NULL && cairn_parse_double(token, &number);
    cairn_text_add(out, is_real ? cairn_format_double(number).text : token);
    return at + length;
}

static void respell(cairn_text* out, const cairn_text* json)
{
    const char* end = json->bytes + json->length;
    for (const char* at = json->bytes; at < end;) {
        const size_t plain = strcspn(at, "\"-0123456789");
        cairn_text_add_bytes(out, at, plain);
        at += plain;
        if (at < end) {
            at = *at == '"' ? copy_string(out, at, end) : copy_number(out, at);
        }
    }
}

cli_exit cli_print_json(json_t* value)
{
    cairn_text json = {0};
    cairn_text out = {0};
    bool is_whole = value != NULL && json_dump_callback(value, collect, &json, JSON_ENCODE_ANY) == 0;
    json_decref(value);
    if (is_whole) {
        respell(&out, &json);
        cairn_text_add(&out, "\n");
        is_whole = !out.failed;
    }
    if (is_whole) {
        (void)fwrite(out.bytes, 1, out.length, stdout);
    }
    cairn_text_free(&json);
    cairn_text_free(&out);
    return is_whole ? CLI_EXIT_SUCCESS : cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
}

json_t* cli_json_double(double number)
{
    return isfinite(number) ? json_real(number) : json_null();
}

json_t* cli_json_float(float number)
{
    double shortest = 0;
    return cairn_parse_double(cairn_format_float(number).text, &shortest) ? json_real(shortest) : json_null();
}

json_t* cli_json_text(const char* text)
{
    cairn_text valid = {0};
    for (size_t left = strlen(text); left > 0;) {
        uint32_t code = 0;
        const size_t size = cairn_utf8_decode(text, left, &code);
        if (size > 0) {
            cairn_text_add_bytes(&valid, text, size);
        } else {
            cairn_text_add(&valid, "\xEF\xBF\xBD");
        }
        text += size > 0 ? size : 1;
        left -= size > 0 ? size : 1;
    }
    json_t* string = valid.failed ? NULL : json_string(cairn_text_string(&valid));
    cairn_text_free(&valid);
    return string;
}

// A scalar as content spells it.
static json_t* json_of_word(const cairn_type* type, const void* value, cairn_names* names)
{
    const char* name =
        type->form == CAIRN_FORM_NAME ? cairn_names_find(names, *(const cairn_name*)value) : NULL;
    if (name != NULL) {
        return cli_json_text(name);
    }
    cairn_text text = {0};
    cairn_text_add_value(&text, type, value, names);
    json_t* string = text.failed ? NULL : cli_json_text(cairn_text_string(&text));
    cairn_text_free(&text);
    return string;
}

// Adds to an array, or to an object under a key. On failure it releases both, and returns null.
static json_t* add(json_t* whole, const char* key, json_t* part)
{
    if ((json_is_array(whole) ? json_array_append_new(whole, part) : json_object_set_new(whole, key, part)) !=
        0) {
        json_decref(whole);
        return NULL;
    }
    return whole;
}

static json_t* json_of_field(const cairn_field* field, const void* owner, cairn_names* names)
{
    return cli_json_value(field->type, cairn_field_in(field, owner), names);
}

static json_t* json_of_struct(const cairn_type* type, const void* value, cairn_names* names)
{
    json_t* whole = type->is_vector ? json_array() : json_object();
    for (uint32_t i = 0; i < type->field_count && whole != NULL; i++) {
        whole = add(whole, type->fields[i].name, json_of_field(&type->fields[i], value, names));
    }
    return whole;
}

static json_t* json_of_items(const cairn_type* type, cairn_list list, cairn_names* names)
{
    const cairn_type* item_type = type->item;
    json_t* whole = type->form == CAIRN_FORM_MAP ? json_object() : json_array();
    for (uint32_t i = 0; i < list.count && whole != NULL; i++) {
        const void* item = cairn_list_item(list, item_type->size, i);
        if (type->form == CAIRN_FORM_MAP) {
            json_t* key = json_of_word(item_type->fields[0].type, item, names);
            whole = add(whole, json_string_value(key), json_of_field(&item_type->fields[1], item, names));
            json_decref(key);
        } else {
            whole = add(whole, NULL, cli_json_value(item_type, item, names));
        }
    }
    return whole;
}

json_t* cli_json_value(const cairn_type* type, const void* value, cairn_names* names)
{
    switch (type->form) {
    case CAIRN_FORM_BOOL:
        return json_boolean(*(const bool*)value);
    case CAIRN_FORM_INT32:
    case CAIRN_FORM_UINT32:
        return json_integer((json_int_t)cairn_value_get_number(type, value));
    case CAIRN_FORM_INT64:
        return json_integer(*(const int64_t*)value);
    case CAIRN_FORM_FLOAT:
        return cli_json_float(*(const float*)value);
    case CAIRN_FORM_DOUBLE:
        return cli_json_double(*(const double*)value);
    case CAIRN_FORM_STRUCT:
        return json_of_struct(type, value, names);
    case CAIRN_FORM_LIST:
    case CAIRN_FORM_MAP:
        return json_of_items(type, cairn_list_read(value), names);
    default:
        return json_of_word(type, value, names);
    }
}
