#include "game/why/spelling.h"

#include "base/number.h"
#include "base/value.h"

#include <cairn/base/declare.h>

enum {
    MOST_ITEMS = 8,     // Of a list.
    MOST_CHANGES = 16,  // By one handler to one value.
    USUAL_SCALE = 1000, // Three decimals.
    FINEST_SCALE = 10000000,
    EXACT = 0,
    TWO_DIGITS = 10,
};

// Between these, a fraction scaled to a whole number fits in 64 bits.
static const double smallest_plain = 1e-9;
static const double largest_plain = 1e11;

typedef struct speller {
    cairn_text* text;
    cairn_names* names;
    uint64_t scale; // Fractions are rounded to one part in this many, unless it is EXACT.
    uint32_t change_count;
} speller;

// The way from a struct down to a part of it, last step first.
typedef struct path {
    const struct path* outer;
    const cairn_field* field; // Null for an item of a list or a map.
    const cairn_type* key_type;
    const void* key;
} path;

void cairn_spell_count(cairn_text* text, uint64_t count)
{
    char digits[sizeof "18446744073709551615"];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + count % 10);
        count /= 10;
    } while (count > 0);
    cairn_text_add_bytes(text, digits + first, sizeof digits - first);
}

static size_t read_digits(const char* text, uint32_t* number)
{
    uint64_t value = 0;
    size_t length = 0;
    for (; text[length] >= '0' && text[length] <= '9' && value <= UINT32_MAX; length++) {
        value = value * 10 + (uint64_t)(text[length] - '0');
    }
    *number = value <= UINT32_MAX ? (uint32_t)value : 0;
    return *number > 0 ? length : 0;
}

size_t cairn_read_handle(const char* text, cairn_entity* entity)
{
    *entity = (cairn_entity){0};
    const size_t length = read_digits(text, &entity->index);
    const size_t more =
        length > 0 && text[length] == '.' ? read_digits(text + length + 1, &entity->generation) : 0;
    return more > 0 ? length + 1 + more : length;
}

// What is too small for the scale still gets two significant digits.
static void add_fraction(const speller* out, const cairn_type* type, const void* value)
{
    const double number = cairn_value_get_number(type, value);
    const double size = fabs(number);
    if (out->scale == EXACT || !(size == 0 || (size >= smallest_plain && size < largest_plain))) {
        cairn_text_add_value(out->text, type, value, out->names);
        return;
    }
    uint64_t scale = out->scale;
    while (size > 0 && size * (double)scale < TWO_DIGITS) {
        scale *= 10;
    }
    const uint64_t parts = (uint64_t)round(size * (double)scale);
    cairn_text_add(out->text, number < 0 ? "-" : "");
    cairn_spell_count(out->text, parts / scale);
    cairn_text_add(out->text, parts % scale > 0 ? "." : "");
    for (uint64_t rest = parts % scale; rest > 0; rest = rest * 10 % scale) {
        cairn_spell_count(out->text, rest * 10 / scale);
    }
}

// A name that could be taken for a handle, or for the end of its field, goes in quotes.
static void add_name(const speller* out, const cairn_type* type, const cairn_name* name)
{
    const char* known = cairn_names_find(out->names, *name);
    if (cairn_name_is_empty(*name)) {
        cairn_text_add(out->text, "(empty)");
        return;
    }
    const char* quote = known != NULL && strpbrk(known, " #,") != NULL ? "\"" : "";
    cairn_text_add(out->text, quote);
    cairn_text_add_value(out->text, type, name, out->names);
    cairn_text_add(out->text, quote);
}

static void add_value(const speller* out, const cairn_type* type, const void* value);

static void add_fields(const speller* out, const cairn_type* type, const void* value)
{
    for (const cairn_field* field = type->fields; field != type->fields + type->field_count; field++) {
        cairn_text_add(out->text, field != type->fields ? ", " : "");
        if (!type->is_vector) {
            cairn_text_add(out->text, field->name);
            cairn_text_add(out->text, ": ");
        }
        add_value(out, field->type, cairn_field_in(field, value));
    }
}

static void add_item(const speller* out, const cairn_type* whole, const void* item)
{
    if (whole->form == CAIRN_FORM_MAP) {
        const cairn_field* parts = whole->item->fields;
        add_value(out, parts[0].type, cairn_field_in(&parts[0], item));
        cairn_text_add(out->text, ": ");
        add_value(out, parts[1].type, cairn_field_in(&parts[1], item));
    } else {
        add_value(out, whole->item, item);
    }
}

static void add_items(const speller* out, const cairn_type* type, cairn_list list)
{
    for (uint32_t i = 0; i < list.count && i < MOST_ITEMS; i++) {
        cairn_text_add(out->text, i > 0 ? ", " : "");
        add_item(out, type, cairn_list_item(list, type->item->size, i));
    }
    if (list.count > MOST_ITEMS) {
        cairn_text_format(out->text, ", and %u more", list.count - MOST_ITEMS);
    }
}

static void add_value(const speller* out, const cairn_type* type, const void* value)
{
    if (type->form == CAIRN_FORM_STRUCT || type->item != NULL) {
        const bool is_row = type->is_vector || type->form == CAIRN_FORM_LIST;
        cairn_text_add(out->text, is_row ? "[" : "{");
        if (type->item != NULL) {
            add_items(out, type, cairn_list_read(value));
        } else {
            add_fields(out, type, value);
        }
        cairn_text_add(out->text, is_row ? "]" : "}");
    } else if (type->form == CAIRN_FORM_NAME) {
        add_name(out, type, value);
    } else if (type->form == CAIRN_FORM_FLOAT || type->form == CAIRN_FORM_DOUBLE) {
        add_fraction(out, type, value);
    } else {
        cairn_text_add_value(out->text, type, value, out->names);
    }
}

void cairn_spell_fields(cairn_text* text, const cairn_type* type, const void* value, cairn_names* names)
{
    add_fields(&(speller){.text = text, .names = names, .scale = USUAL_SCALE}, type, value);
}

static void add_path(const speller* out, const path* way)
{
    if (way == NULL) {
        return;
    }
    add_path(out, way->outer);
    if (way->field != NULL) {
        cairn_text_add(out->text, way->outer != NULL ? "." : "");
        cairn_text_add(out->text, way->field->name);
    } else {
        cairn_text_add(out->text, "[");
        add_value(out, way->key_type, way->key);
        cairn_text_add(out->text, "]");
    }
}

// Returns whether the two read differently.
static bool add_pair(const speller* out, const cairn_type* type, const void* before, const void* after)
{
    cairn_text* text = out->text;
    const size_t first = text->length;
    add_value(out, type, before);
    const size_t length = text->length - first;
    cairn_text_add(text, " -> ");
    const size_t second = text->length;
    add_value(out, type, after);
    return text->failed || text->length - second != length ||
           memcmp(text->bytes + first, text->bytes + second, length) != 0;
}

static void add_change(speller* out, const path* way, const cairn_type* type, const void* before,
                       const void* after)
{
    if (out->change_count++ >= MOST_CHANGES) {
        return;
    }
    cairn_text_add(out->text, out->change_count > 1 ? ", " : "");
    add_path(out, way);
    cairn_text_add(out->text, ": ");
    const size_t start = out->text->length;
    speller finer = *out;
    while (!add_pair(&finer, type, before, after) && finer.scale != EXACT) {
        cairn_text_truncate(out->text, start);
        finer.scale = finer.scale < FINEST_SCALE ? finer.scale * 100 : EXACT;
    }
}

static void compare(speller* out, const path* way, const cairn_type* type, const void* before,
                    const void* after);

// The lists are equally long.
static void compare_items(speller* out, const path* way, const cairn_type* type, cairn_list before,
                          cairn_list after)
{
    const cairn_field* parts = type->item->fields;
    for (uint32_t i = 0; i < before.count; i++) {
        const void* was = cairn_list_item(before, type->item->size, i);
        const void* is = cairn_list_item(after, type->item->size, i);
        if (type->form == CAIRN_FORM_MAP && cairn_value_equals(parts[0].type, was, is)) {
            compare(out, &(path){way, NULL, parts[0].type, was}, parts[1].type,
                    cairn_field_in(&parts[1], was), cairn_field_in(&parts[1], is));
        } else {
            compare(out, &(path){way, NULL, CAIRN_TYPE(uint32_t), &i}, type->item, was, is);
        }
    }
}

static void compare(speller* out, const path* way, const cairn_type* type, const void* before,
                    const void* after)
{
    if (type->form == CAIRN_FORM_STRUCT && (!type->is_vector || way == NULL)) {
        for (uint32_t i = 0; i < type->field_count; i++) {
            const cairn_field* field = &type->fields[i];
            compare(out, &(path){.outer = way, .field = field}, field->type, cairn_field_in(field, before),
                    cairn_field_in(field, after));
        }
    } else if (type->item != NULL && cairn_list_read(before).count == cairn_list_read(after).count) {
        compare_items(out, way, type, cairn_list_read(before), cairn_list_read(after));
    } else if (!cairn_value_equals(type, before, after)) {
        add_change(out, way, type, before, after);
    }
}

void cairn_spell_changes(cairn_text* text, const cairn_type* type, const void* before, const void* after,
                         cairn_names* names)
{
    speller out = {.text = text, .names = names, .scale = USUAL_SCALE};
    compare(&out, NULL, type, before, after);
    if (out.change_count > MOST_CHANGES) {
        cairn_text_format(text, ", and %u more", out.change_count - MOST_CHANGES);
    }
}
