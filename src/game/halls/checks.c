#include "game/halls/checks.h"
#include "base/value.h"

#include "base/array.h"
#include "base/number.h"
#include "base/suggest.h"
#include "game/level/kind.h"
#include "systems/places/companions.h"

bool cairn_halls_check_whole(const cairn_check* check, const char* field, const cairn_vec2* pair)
{
    if (floorf(pair->x) == pair->x && floorf(pair->y) == pair->y) {
        return true;
    }
    cairn_check_error(check, pair, "'%s' must be two whole numbers, not [%s, %s]", field,
                      cairn_format_float(pair->x).text, cairn_format_float(pair->y).text);
    return false;
}

bool cairn_halls_check_order(const cairn_check* check, const char* field, const cairn_vec2* pair)
{
    if (pair->x <= pair->y) {
        return true;
    }
    cairn_check_error(check, pair, "'%s' is [least, most], but %s is more than %s", field,
                      cairn_format_float(pair->x).text, cairn_format_float(pair->y).text);
    return false;
}

bool cairn_halls_check_depths(const cairn_check* check, uint32_t from_depth, const uint32_t* to_depth)
{
    if (from_depth <= *to_depth) {
        return true;
    }
    cairn_check_error(check, to_depth, "no floor is from depth %u to depth %u", from_depth, *to_depth);
    return false;
}

void cairn_halls_check_scatter(const cairn_check* check, const cairn_room_scatter_map* scatter)
{
    float most = 0.0F;
    for (uint32_t i = 0; i < scatter->count; i++) {
        const cairn_room_scatter* one = &scatter->items[i].value;
        if (one->presets.count == 0) {
            cairn_check_error(check, &one->presets, "a scatter needs at least one preset");
        }
        for (uint32_t k = 0; k < one->presets.count; k++) {
            cairn_check_placeable(check, &one->presets.items[k]);
        }
        cairn_halls_check_whole(check, "count", &one->count);
        cairn_halls_check_order(check, "count", &one->count);
        cairn_halls_check_order(check, "scale", &one->scale);
        most += one->count.y;
    }
    if (most > (float)CAIRN_MAX_THINGS_IN_A_ROOM) {
        cairn_check_error(check, scatter, "this scatters more than the limit of %u things in a room",
                          CAIRN_MAX_THINGS_IN_A_ROOM);
    }
}

bool cairn_halls_list_words(const cairn_check* check, cairn_table* known)
{
    uint32_t count = 0;
    const cairn_named_value* rooms =
        cairn_registry_definitions(check->registry, CAIRN_TYPE(cairn_room), &count);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t k = 0; !cairn_name_is_empty(cairn_room_word(&rooms[i], k)); k++) {
            if (!cairn_table_set(check->allocator, known, cairn_room_word(&rooms[i], k).hash, i)) {
                return false;
            }
        }
    }
    return true;
}

static void blame_word(const cairn_check* check, const cairn_name* word)
{
    uint32_t count = 0;
    const cairn_named_value* rooms =
        cairn_registry_definitions(check->registry, CAIRN_TYPE(cairn_room), &count);
    cairn_suggestion suggestion = {.typed = cairn_registry_spell(check->registry, *word)};
    for (uint32_t i = 0; i < count && i < CAIRN_MAX_ROOM_TEMPLATES; i++) {
        for (uint32_t k = 0; !cairn_name_is_empty(cairn_room_word(&rooms[i], k)); k++) {
            cairn_suggestion_offer(&suggestion,
                                   cairn_registry_spell(check->registry, cairn_room_word(&rooms[i], k)));
        }
    }
    cairn_check_error(check, word, "no room has the id, kind or tag '%s'%s", suggestion.typed,
                      cairn_suggestion_hint(&suggestion).text);
}

bool cairn_halls_check_words(const cairn_check* check, const cairn_table* known, const cairn_name_list* words)
{
    for (uint32_t i = 0; i < words->count; i++) {
        if (cairn_table_get(known, words->items[i].hash) == CAIRN_ABSENT) {
            blame_word(check, &words->items[i]);
            return false;
        }
    }
    return true;
}

static bool add_once(const cairn_check* check, cairn_name_list* presets, cairn_name preset)
{
    return cairn_is_listed(presets, preset) || CAIRN_ARRAY_PUSH(check->allocator, presets, preset);
}

static bool may_be_last(const cairn_named_value* room, const cairn_plan_node* node)
{
    return cairn_room_answers(room, node->last.count > 0 ? &node->last : &node->rooms);
}

static bool may_be_first(const cairn_named_value* room, const cairn_plan_node* node)
{
    return (node->length.x <= 1.0F && may_be_last(room, node)) ||
           (node->length.y > 1.0F && cairn_room_answers(room, &node->rooms));
}

// For the floors from `first` to `last`, which follow one plan.
static bool list_stairs_of_floors(const cairn_check* check, const cairn_halls_settings* settings,
                                  int64_t first, int64_t last, cairn_name_list* presets)
{
    const cairn_room* value = check->value;
    const cairn_named_value room = {cairn_name_of(check->id), check->id, value};
    const int64_t floors = settings->floors;
    first = first > value->from_depth ? first : value->from_depth;
    last = last < value->to_depth ? last : value->to_depth;
    if (first > last || first > floors) {
        return true;
    }
    const cairn_name name = cairn_halls_at_depth(settings, (uint32_t)first).plan;
    const cairn_plan* plan = cairn_registry_find(check->registry, CAIRN_TYPE(cairn_plan), name);
    const cairn_plan_node_map_entry* start = plan != NULL ? cairn_plan_find_node(plan, plan->start) : NULL;
    const cairn_plan_node_map_entry* exit = plan != NULL ? cairn_plan_find_node(plan, plan->exit) : NULL;
    const bool starts = start != NULL && may_be_first(&room, &start->value);
    const bool ends = exit != NULL && may_be_last(&room, &exit->value);
    return (!starts || add_once(check, presets, settings->stairs_up)) &&
           (!ends || first >= floors || add_once(check, presets, settings->stairs_down)) &&
           (!ends || last < floors || add_once(check, presets, settings->goal));
}

bool cairn_halls_list_stairs(const cairn_check* check, cairn_name_list* presets)
{
    uint32_t cursor = 0;
    const cairn_halls_settings* settings = NULL;
    while ((settings = cairn_halls_next_level(check->registry, &cursor)) != NULL) {
        const cairn_halls_change_map* changes = &settings->from_depth;
        for (uint32_t i = 0; i <= changes->count; i++) {
            const int64_t first = i > 0 ? changes->items[i - 1].key : 1;
            const int64_t last = i < changes->count && changes->items[i].key > 0 ? changes->items[i].key - 1
                                                                                 : CAIRN_MAX_LEVEL_DEPTH;
            if (!list_stairs_of_floors(check, settings, first, last, presets)) {
                return false;
            }
        }
    }
    return true;
}

bool cairn_halls_uses_plan(const cairn_halls_settings* settings, cairn_name plan, uint32_t depth)
{
    return depth <= settings->floors && cairn_name_equals(cairn_halls_at_depth(settings, depth).plan, plan);
}

const cairn_halls_settings* cairn_halls_next_level(const cairn_registry* registry, uint32_t* cursor)
{
    uint32_t count = 0;
    const cairn_named_value* levels = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_level), &count);
    while (*cursor < count) {
        const cairn_level* level = levels[(*cursor)++].value;
        if (cairn_level_has_rooms(level)) {
            return &level->rooms;
        }
    }
    return NULL;
}
