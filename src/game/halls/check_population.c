#include "base/suggest.h"
#include "game/halls/checks.h"
#include "systems/places/companions.h"

static void check_node_name(const cairn_check* check, const cairn_name* name)
{
    uint32_t count = 0;
    const cairn_named_value* plans =
        cairn_registry_definitions(check->registry, CAIRN_TYPE(cairn_plan), &count);
    for (uint32_t i = 0; i < count; i++) {
        if (cairn_plan_find_node(plans[i].value, *name) != NULL) {
            return;
        }
    }
    cairn_suggestion suggestion = {.typed = cairn_registry_spell(check->registry, *name)};
    for (uint32_t i = 0; i < count; i++) {
        const cairn_plan* plan = plans[i].value;
        for (uint32_t k = 0; k < plan->nodes.count && k < CAIRN_MAX_FLOOR_NODES; k++) {
            cairn_suggestion_offer(&suggestion,
                                   cairn_registry_spell(check->registry, plan->nodes.items[k].key));
        }
    }
    cairn_check_error(check, name, "no plan has a node named '%s'%s", suggestion.typed,
                      cairn_suggestion_hint(&suggestion).text);
}

static void check_route_name(const cairn_check* check, const cairn_population_group* group)
{
    uint32_t count = 0;
    const cairn_named_value* rooms =
        cairn_registry_definitions(check->registry, CAIRN_TYPE(cairn_room), &count);
    cairn_suggestion suggestion = {.typed = cairn_registry_spell(check->registry, group->route)};
    for (uint32_t i = 0; i < count; i++) {
        const cairn_route_map* routes = &((const cairn_room*)rooms[i].value)->routes;
        if (group->rooms.count > 0 && !cairn_room_answers(&rooms[i], &group->rooms)) {
            continue;
        }
        if (cairn_find_route(routes, group->route) != NULL) {
            return;
        }
        for (uint32_t k = 0; k < routes->count && k < CAIRN_MAX_ROUTES; k++) {
            cairn_suggestion_offer(&suggestion, cairn_registry_spell(check->registry, routes->items[k].key));
        }
    }
    cairn_check_error(check, &group->route, "none of this group's rooms has a route '%s'%s", suggestion.typed,
                      cairn_suggestion_hint(&suggestion).text);
}

static void check_group(const cairn_check* check, const cairn_table* words,
                        const cairn_population_group* group)
{
    cairn_halls_check_whole(check, "count", &group->count);
    cairn_halls_check_order(check, "count", &group->count);
    cairn_halls_check_depths(check, group->from_depth, &group->to_depth);
    const bool has_route = !cairn_name_is_empty(group->route);
    bool has_weight = false;
    for (uint32_t i = 0; i < group->presets.count; i++) {
        has_weight = has_weight || group->presets.items[i].value > 0.0F;
        cairn_check_placeable(check, &group->presets.items[i].key);
        if (has_route) {
            cairn_check_walker(check, &group->route, group->presets.items[i].key);
        }
    }
    if (!has_weight) {
        cairn_check_error(check, &group->presets, "a group needs a preset whose weight is more than 0");
    }
    if (check->is_complete) {
        if (cairn_halls_check_words(check, words, &group->rooms) && has_route) {
            check_route_name(check, group);
        }
        for (uint32_t i = 0; i < group->nodes.count; i++) {
            check_node_name(check, &group->nodes.items[i]);
        }
    }
}

cairn_status cairn_halls_check_population(const cairn_check* check)
{
    const cairn_population* population = check->value;
    cairn_table words = {0};
    const bool has_words =
        cairn_halls_list_words(check, &words) &&
        cairn_table_set(check->allocator, &words, cairn_name_of(CAIRN_PASSAGE_NAME).hash, 0) &&
        cairn_table_set(check->allocator, &words, cairn_name_of(CAIRN_PASSAGE_KIND).hash, 0);
    for (uint32_t i = 0; i < population->groups.count && has_words; i++) {
        check_group(check, &words, &population->groups.items[i].value);
    }
    cairn_table_free(check->allocator, &words);
    return has_words ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}
