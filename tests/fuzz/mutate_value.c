#include "mutate_value.h"

#include "base/check.h"
#include "base/value.h"

enum {
    NEARBY_ENTITIES = 24,
    MOST_COPIES = 40,
    FIRST_PRESETS = 300,
};

static const double fractions[] = {0,   -1,   1,    0.5,   -0.001, 1e-42, 100, -1000,    1e5,      3e7,
                                   3e9, -3e9, 1e19, -1e30, 3e38,   -3e38, NAN, INFINITY, -INFINITY};
static const int64_t wholes[] = {
    0,     1,       2,         3,         -1,        7,         64,         1000,
    65536, 1000000, INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN, 1LL << 40U, INT64_MAX - 1};

static void set_number(const cairn_type* type, void* value, const int64_t* whole, const double* fraction)
{
    if (type->form == CAIRN_FORM_INT64 && whole != NULL) {
        *(int64_t*)value = *whole;
    } else if ((type->form == CAIRN_FORM_INT32 || type->form == CAIRN_FORM_UINT32) && whole != NULL) {
        const int64_t nearest = *whole < INT32_MIN ? INT32_MIN : *whole > INT32_MAX ? INT32_MAX : *whole;
        *(int32_t*)value = (int32_t)nearest;
    } else if (type->form == CAIRN_FORM_FLOAT && fraction != NULL) {
        *(float*)value = (float)*fraction;
    } else if (type->form == CAIRN_FORM_DOUBLE && fraction != NULL) {
        *(double*)value = *fraction;
    }
}

static void flood(const cairn_type* type, void* value, const int64_t* whole, const double* fraction)
{
    set_number(type, value, whole, fraction);
    for (uint32_t i = 0; i < type->field_count; i++) {
        flood(type->fields[i].type, cairn_field_in(&type->fields[i], value), whole, fraction);
    }
    for (uint32_t i = 0; type->item != NULL && i < cairn_list_read(value).count; i++) {
        void* item = cairn_list_item(cairn_list_read(value), type->item->size, i);
        if (type->form == CAIRN_FORM_MAP) {
            flood(type->item->fields[1].type, cairn_field_in(&type->item->fields[1], item), whole, fraction);
        } else {
            flood(type->item, item, whole, fraction);
        }
    }
}

void fuzz_flood_wholes(const cairn_type* type, void* value, int64_t whole)
{
    flood(type, value, &whole, NULL);
}

void fuzz_flood_fractions(const cairn_type* type, void* value, double fraction)
{
    flood(type, value, NULL, &fraction);
}

static void mutate_at_once(const cairn_registry* registry, const cairn_type* type, void* value,
                           cairn_random* random)
{
    const double fraction = fractions[cairn_random_below(random, CAIRN_COUNT_OF(fractions))];
    const int64_t whole = wholes[cairn_random_below(random, CAIRN_COUNT_OF(wholes))];
    const cairn_preset* preset =
        cairn_registry_preset_at(registry, cairn_random_below(random, FIRST_PRESETS));
    const bool is_whole = cairn_random_below(random, 2) == 0;
    switch (type->form) {
    case CAIRN_FORM_BOOL:
        *(bool*)value = !*(bool*)value;
        break;
    case CAIRN_FORM_NAME:
        *(cairn_name*)value = cairn_name_of(preset != NULL && whole > 1 ? preset->name : "");
        break;
    case CAIRN_FORM_ENTITY:
        *(cairn_entity*)value = (cairn_entity){cairn_random_below(random, NEARBY_ENTITIES), 1};
        break;
    case CAIRN_FORM_ENUM:
        *(uint32_t*)value = cairn_random_below(random, type->choice_count);
        break;
    default:
        // What has parts is flooded with one of the two.
        flood(type, value, type->field_count == 0 || is_whole ? &whole : NULL,
              type->field_count == 0 || !is_whole ? &fraction : NULL);
        break;
    }
}

static void lengthen(cairn_allocator allocator, const cairn_type* type, void* value, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        void* item = cairn_list_append(allocator, value, type->item->size);
        const cairn_list list = cairn_list_read(value);
        CAIRN_ASSERT(item != NULL);
        CAIRN_ASSERT(list.count == 1 || cairn_value_copy(allocator, type->item, item, list.items));
    }
}

void fuzz_mutate_value(cairn_allocator allocator, const cairn_registry* registry, const cairn_type* type,
                       void* value, cairn_random* random)
{
    if (type->field_count > 0 && cairn_random_below(random, 6) != 0) {
        const cairn_field* field = &type->fields[cairn_random_below(random, type->field_count)];
        fuzz_mutate_value(allocator, registry, field->type, cairn_field_in(field, value), random);
        return;
    }
    if (type->item == NULL) {
        mutate_at_once(registry, type, value, random);
        return;
    }
    const cairn_list list = cairn_list_read(value);
    const uint32_t index = cairn_random_below(random, list.count);
    const uint32_t way = cairn_random_below(random, 8);
    if (list.count == 0 || way == 0) {
        lengthen(allocator, type, value, list.count == 0 ? 1 : 1 + cairn_random_below(random, MOST_COPIES));
    } else if (way == 1) {
        cairn_value_free(allocator, type, value);
    } else if (way == 2) {
        cairn_value_free(allocator, type->item, cairn_list_item(list, type->item->size, index));
        cairn_list_remove(value, type->item->size, index);
    } else {
        fuzz_mutate_value(allocator, registry, type->item, cairn_list_item(list, type->item->size, index),
                          random);
    }
}
