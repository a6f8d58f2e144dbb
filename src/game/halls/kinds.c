// What can be told about the halls' content without laying out a floor.
#define CAIRN_HALLS_TABLES 1
#include "game/halls/kinds.h"
#include "base/value.h"

cairn_name cairn_room_word(const cairn_named_value* room, uint32_t index)
{
    const cairn_room* value = room->value;
    if (index < 2) {
        return index == 0 || cairn_name_is_empty(value->kind) ? room->name : value->kind;
    }
    return index - 2 < value->tags.count ? value->tags.items[index - 2] : (cairn_name){0};
}

bool cairn_room_answers(const cairn_named_value* room, const cairn_name_list* words)
{
    for (uint32_t i = 0; !cairn_name_is_empty(cairn_room_word(room, i)); i++) {
        if (cairn_is_listed(words, cairn_room_word(room, i))) {
            return true;
        }
    }
    return false;
}

const cairn_plan_node_map_entry* cairn_plan_find_node(const cairn_plan* plan, cairn_name name)
{
    return cairn_map_find(&plan->nodes, sizeof *plan->nodes.items, name.hash);
}

const cairn_plan_node_map_entry* cairn_plan_node_at(const cairn_plan* plan, cairn_name name, uint32_t depth)
{
    const cairn_plan_node_map_entry* node = cairn_plan_find_node(plan, name);
    for (uint32_t steps = 0; node != NULL && steps < CAIRN_MAX_FLOOR_NODES; steps++) {
        if (CAIRN_IS_AT_DEPTH(&node->value, depth)) {
            return node;
        }
        node = cairn_plan_find_node(plan, node->value.after);
    }
    return NULL;
}

static cairn_name later(cairn_name before, cairn_name change)
{
    return cairn_name_is_empty(change) ? before : change;
}

cairn_halls_change cairn_halls_at_depth(const cairn_halls_settings* settings, uint32_t depth)
{
    cairn_halls_change now = {settings->plan, settings->kit, settings->population, {0}};
    for (uint32_t i = 0; i < settings->from_depth.count; i++) {
        const cairn_halls_change_map_entry* change = &settings->from_depth.items[i];
        if (change->key <= (int64_t)depth) {
            now.plan = later(now.plan, change->value.plan);
            now.kit = later(now.kit, change->value.kit);
            now.population = later(now.population, change->value.population);
            now.ambience = later(now.ambience, change->value.ambience);
        }
    }
    return now;
}
