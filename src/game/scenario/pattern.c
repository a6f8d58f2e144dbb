// Matching, writing and describing patterns.
#include "game/scenario/pattern.h"

#include "base/number.h"
#include "base/value.h"
#include "content/node.h"
#include "content/outline.h"

// Fractions are equal to within a thousandth. That is too wide for tiny numbers, and for huge ones it is
// finer than a float, so the margin is kept between these shares of the number.
#define TOLERANCE 0.001
#define LARGEST_SHARE 0.01
#define SMALLEST_SHARE 1e-6

static bool has_fraction(const cairn_type* type)
{
    return type->form == CAIRN_FORM_FLOAT || type->form == CAIRN_FORM_DOUBLE;
}

static double margin_around(const cairn_type* type, double number)
{
    if (!has_fraction(type)) {
        return 0;
    }
    const double size = fabs(number);
    return size == 0 ? TOLERANCE : fmax(fmin(TOLERANCE, size * LARGEST_SHARE), size * SMALLEST_SHARE);
}

static double distance_between(const cairn_type* type, const void* a, const void* b)
{
    if (!type->is_vector) {
        return fabs(cairn_value_get_number(type, a) - cairn_value_get_number(type, b));
    }
    double distance = 0;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_field* axis = &type->fields[i];
        distance =
            hypot(distance, distance_between(axis->type, cairn_field_in(axis, a), cairn_field_in(axis, b)));
    }
    return distance;
}

static bool equals_scalar(const cairn_pattern* pattern, const void* value)
{
    const cairn_type* type = pattern->type;
    if (!has_fraction(type)) {
        return cairn_value_equals(type, pattern->value, value);
    }
    return distance_between(type, pattern->value, value) <=
           margin_around(type, cairn_value_get_number(type, pattern->value));
}

// A number that counts as equal to the bound is neither above nor below it.
static bool compares(const cairn_pattern* pattern, const void* value)
{
    const double excess = cairn_value_get_number(pattern->type, value) - pattern->number;
    const double margin = margin_around(pattern->type, pattern->number);
    switch (pattern->kind) {
    case CAIRN_PATTERN_AT_LEAST:
        return excess >= -margin;
    case CAIRN_PATTERN_AT_MOST:
        return excess <= margin;
    case CAIRN_PATTERN_ABOVE:
        return excess > margin;
    default:
        return excess < -margin;
    }
}

static bool matches_quietly(const cairn_pattern* pattern, const void* value, const cairn_entity* cast)
{
    return cairn_pattern_matches(pattern, value, cast, &(cairn_mismatch){0});
}

static uint64_t bits_of_key(const cairn_pattern* key, const cairn_entity* cast)
{
    if (key->kind == CAIRN_PATTERN_ENTITY) {
        return cairn_entity_key(cast[key->label]);
    }
    uint64_t bits = 0;
    memcpy(&bits, key->value, sizeof bits);
    return bits;
}

// A map's key is the first field of its entry, so an entry can stand for its key.
static bool contains(const cairn_pattern* pattern, const void* value, const cairn_entity* cast)
{
    const cairn_list list = cairn_list_read(value);
    for (uint32_t i = 0; i < list.count; i++) {
        if (matches_quietly(pattern->parts, cairn_list_item(list, pattern->type->item->size, i), cast)) {
            return true;
        }
    }
    return false;
}

// Matches a part of a value, which is called `name` or else has `index`.
static bool descend(const cairn_pattern* part, const void* value, const cairn_entity* cast,
                    cairn_mismatch* mismatch, const char* name, uint32_t index)
{
    cairn_text* path = mismatch->path;
    const size_t length = path != NULL ? path->length : 0;
    if (path != NULL && name != NULL) {
        cairn_text_format(path, ".%s", name);
    } else if (path != NULL) {
        cairn_text_format(path, "[%u]", index);
    }
    const bool matches = cairn_pattern_matches(part, value, cast, mismatch);
    if (path != NULL && matches) {
        cairn_text_truncate(path, length);
    }
    return matches;
}

static bool matches_items(const cairn_pattern* pattern, const void* value, const cairn_entity* cast,
                          cairn_mismatch* mismatch)
{
    const cairn_list list = cairn_list_read(value);
    bool matches = list.count == pattern->part_count;
    for (uint32_t i = 0; i < list.count && matches; i++) {
        matches = descend(&pattern->parts[i], cairn_list_item(list, pattern->type->item->size, i), cast,
                          mismatch, NULL, i);
    }
    return matches;
}

static bool matches_entry(const cairn_pattern* pattern, const void* map, const cairn_entity* cast,
                          cairn_mismatch* mismatch)
{
    const cairn_type* type = pattern->type->item;
    const void* entry = cairn_map_find(map, type->size, bits_of_key(&pattern->parts[0], cast));
    return entry != NULL && descend(&pattern->parts[1], cairn_field_in(&type->fields[1], entry), cast,
                                    mismatch, pattern->parts[0].node->text, 0);
}

static bool matches_all(const cairn_pattern* pattern, const void* value, const cairn_entity* cast,
                        cairn_mismatch* mismatch)
{
    bool matches = true;
    for (uint32_t i = 0; i < pattern->part_count && matches; i++) {
        matches = cairn_pattern_matches(&pattern->parts[i], value, cast, mismatch);
    }
    return matches;
}

bool cairn_pattern_matches(const cairn_pattern* pattern, const void* value, const cairn_entity* cast,
                           cairn_mismatch* mismatch)
{
    mismatch->pattern = pattern;
    mismatch->value = value;
    switch (pattern->kind) {
    case CAIRN_PATTERN_SCALAR:
        return equals_scalar(pattern, value);
    case CAIRN_PATTERN_ENTITY:
        return cairn_entity_equals(*(const cairn_entity*)value, cast[pattern->label]);
    case CAIRN_PATTERN_ALL:
        return matches_all(pattern, value, cast, mismatch);
    case CAIRN_PATTERN_FIELD:
        return descend(pattern->parts, cairn_field_in(pattern->field, value), cast, mismatch,
                       pattern->field->name, 0);
    case CAIRN_PATTERN_ITEMS:
        return matches_items(pattern, value, cast, mismatch);
    case CAIRN_PATTERN_ENTRY:
        return matches_entry(pattern, value, cast, mismatch);
    case CAIRN_PATTERN_ABOUT:
        return distance_between(pattern->type, pattern->value, value) <=
               pattern->number + margin_around(pattern->type, pattern->number);
    case CAIRN_PATTERN_NOT:
        return !matches_quietly(pattern->parts, value, cast);
    case CAIRN_PATTERN_COUNT:
        return matches_quietly(pattern->parts, (const uint8_t*)value + offsetof(cairn_list, count), cast);
    case CAIRN_PATTERN_CONTAINS:
        return contains(pattern, value, cast);
    default:
        return compares(pattern, value);
    }
}

// Writing.

static bool write_items(const cairn_pattern* pattern, void* list, const cairn_entity* cast,
                        cairn_allocator heap)
{
    cairn_value_free(heap, pattern->type, list);
    for (uint32_t i = 0; i < pattern->part_count; i++) {
        void* item = cairn_list_append(heap, list, pattern->type->item->size);
        if (item == NULL) {
            return false;
        }
        cairn_value_reset(pattern->type->item, item);
        if (!cairn_pattern_write(&pattern->parts[i], item, cast, heap)) {
            return false;
        }
    }
    return true;
}

static bool write_entry(const cairn_pattern* pattern, void* map, const cairn_entity* cast,
                        cairn_allocator heap)
{
    const cairn_type* type = pattern->type->item;
    void* entry = cairn_map_insert(heap, map, type->size, bits_of_key(&pattern->parts[0], cast));
    if (entry == NULL) {
        return false;
    }
    void* value = cairn_field_in(&type->fields[1], entry);
    cairn_value_free(heap, type->fields[1].type, value); // "1" and "01" are the same key.
    cairn_value_reset(type->fields[1].type, value);
    return cairn_pattern_write(&pattern->parts[1], value, cast, heap);
}

bool cairn_pattern_write(const cairn_pattern* pattern, void* value, const cairn_entity* cast,
                         cairn_allocator heap)
{
    switch (pattern->kind) {
    case CAIRN_PATTERN_SCALAR:
        memcpy(value, pattern->value, pattern->type->size);
        return true;
    case CAIRN_PATTERN_ENTITY:
        *(cairn_entity*)value = cast[pattern->label];
        return true;
    case CAIRN_PATTERN_FIELD:
        return cairn_pattern_write(pattern->parts, cairn_field_in(pattern->field, value), cast, heap);
    case CAIRN_PATTERN_ITEMS:
        return write_items(pattern, value, cast, heap);
    case CAIRN_PATTERN_ENTRY:
        return write_entry(pattern, value, cast, heap);
    default:
        break;
    }
    if (pattern->type->form == CAIRN_FORM_MAP) {
        cairn_value_free(heap, pattern->type, value);
    }
    bool has_memory = true;
    for (uint32_t i = 0; i < pattern->part_count && has_memory; i++) {
        has_memory = cairn_pattern_write(&pattern->parts[i], value, cast, heap);
    }
    return has_memory;
}

// Describing, in the author's own spelling.

cairn_place cairn_pattern_place(const cairn_pattern* pattern)
{
    return pattern->node->place;
}

void cairn_pattern_describe(const cairn_pattern* pattern, cairn_text* text)
{
    static const char* const openings[] = {
        [CAIRN_PATTERN_ENTRY] = "a map with the key ",
        [CAIRN_PATTERN_AT_LEAST] = "at least ",
        [CAIRN_PATTERN_AT_MOST] = "at most ",
        [CAIRN_PATTERN_ABOVE] = "above ",
        [CAIRN_PATTERN_BELOW] = "below ",
        [CAIRN_PATTERN_ABOUT] = "about ",
        [CAIRN_PATTERN_NOT] = "anything but ",
        [CAIRN_PATTERN_COUNT] = "of length ",
        [CAIRN_PATTERN_CONTAINS] = "one that contains ",
    };
    cairn_text_add(text, openings[pattern->kind] != NULL ? openings[pattern->kind] : "");
    cairn_spell_node(text, pattern->node);
    if (pattern->kind == CAIRN_PATTERN_ABOUT) {
        cairn_text_format(text, ", give or take %s", cairn_format_double(pattern->number).text);
    }
}
