// Finds the templates that each node draws from, and refuses a node that they could never satisfy.
#include "base/suggest.h"
#include "rooms/graph.h"

#include <string.h>

static bool has_word(cairn_room_words words, const char* word)
{
    for (uint32_t i = 0; i < words.count; i++) {
        if (strcmp(words.items[i], word) == 0) {
            return true;
        }
    }
    return false;
}

// 0 if the words leave the template out.
static float weight_among(const cairn_room_template* room, cairn_room_words words)
{
    if (has_word(words, room->name)) {
        return room->weight > 0.0F ? room->weight : 1.0F;
    }
    bool wanted = words.count == 0;
    for (uint32_t i = 0; i < words.count && !wanted; i++) {
        wanted = has_word(room->kinds, words.items[i]);
    }
    return wanted ? room->weight : 0.0F;
}

static bool check_word(const cairn_floor_plan* plan, const cairn_graph_node* node, const char* word,
                       cairn_report* report)
{
    cairn_suggestion suggestion = {.typed = word};
    for (uint32_t i = 0; i < plan->template_count; i++) {
        if (strcmp(plan->templates[i].name, word) == 0 || has_word(plan->templates[i].kinds, word)) {
            return true;
        }
    }
    for (uint32_t i = 0; i < plan->template_count; i++) {
        const cairn_room_template* room = &plan->templates[i];
        cairn_suggestion_offer(&suggestion, room->name);
        for (uint32_t kind = 0; kind < room->kinds.count; kind++) {
            cairn_suggestion_offer(&suggestion, room->kinds.items[kind]);
        }
    }
    cairn_report_error(report, node->place, "node '%s': no room has the name or kind '%s'%s", node->name,
                       word, cairn_suggestion_hint(&suggestion).text);
    return false;
}

typedef struct stocking {
    cairn_arena* arena;
    const cairn_floor_plan* plan;
    const cairn_graph* graph;
    cairn_report* report;
} stocking;

static cairn_status fill_pool(const stocking* work, const cairn_graph_node* node, cairn_room_words words,
                              cairn_pool* pool)
{
    const cairn_floor_plan* plan = work->plan;
    bool known = true;
    for (uint32_t i = 0; i < words.count; i++) {
        known = check_word(plan, node, words.items[i], work->report) && known;
    }
    if (!known) {
        return CAIRN_BAD_INPUT;
    }
    cairn_pool_entry* entries = cairn_arena_allocate(work->arena, plan->template_count * sizeof *entries);
    if (entries == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    *pool = (cairn_pool){.entries = entries};
    uint64_t supply = 0;
    for (uint32_t i = 0; i < plan->template_count; i++) {
        const cairn_room_form* form = &work->graph->forms[i];
        const float weight = weight_among(&plan->templates[i], words);
        if (weight > 0.0F) {
            entries[pool->count++] = (cairn_pool_entry){i, weight};
            pool->most_doors = form->most_doors > pool->most_doors ? form->most_doors : pool->most_doors;
            supply += form->most_per_floor;
        }
    }
    pool->supply = supply < UINT32_MAX ? (uint32_t)supply : UINT32_MAX;
    return CAIRN_OK;
}

static cairn_status fill_pools(const stocking* work, const cairn_floor_node* from, cairn_graph_node* node)
{
    cairn_status status = fill_pool(work, node, from->rooms, &node->rooms);
    node->last = node->rooms;
    if (status == CAIRN_OK && from->last.count > 0) {
        status = fill_pool(work, node, from->last, &node->last);
    }
    if (status == CAIRN_OK && ((node->length.most > 1 && node->rooms.count == 0) ||
                               (node->length.most > 0 && node->last.count == 0))) {
        return cairn_report_error(work->report, node->place,
                                  "node '%s': every room that it could use has a weight of 0; give one a "
                                  "weight, or ask for it by name",
                                  node->name);
    }
    return status;
}

static cairn_status check_doors(const cairn_graph_node* node, cairn_report* report)
{
    const uint32_t ways_in = node->after != NONE ? 1 : 0;
    const uint32_t closings = node->type == CAIRN_NODE_LOOP ? 1 : 0;
    const uint32_t length = node->length.most;
    if (length == 0) {
        return CAIRN_OK;
    }
    if (length + ways_in > 2 && node->rooms.most_doors < 2) {
        return cairn_report_error(
            report, node->place,
            "node '%s' needs rooms to pass through, but each of its rooms takes only 1 door", node->name);
    }
    const uint32_t in_last = (length > 1 ? 1 : ways_in) + closings + node->paths;
    if (in_last > node->last.most_doors) {
        return cairn_report_error(
            report, node->place,
            "node '%s' needs %u doors in its last room, but none that could be there takes "
            "more than %u",
            node->name, in_last, node->last.most_doors);
    }
    const uint32_t needed = node->count.least * (2 * (length - 1) + ways_in + closings) + node->ends;
    const uint64_t offered =
        (uint64_t)node->count.least * ((length - 1) * node->rooms.most_doors + node->last.most_doors);
    if (node->count.least > 0 && needed > offered) {
        return cairn_report_error(
            report, node->place,
            "node '%s' needs %u doors, but its rooms take at most %u; lengthen it, or join "
            "less to it",
            node->name, needed, (uint32_t)offered);
    }
    return CAIRN_OK;
}

static bool is_within(const cairn_pool* part, const cairn_pool* whole)
{
    uint32_t found = 0;
    for (uint32_t i = 0; i < whole->count && found < part->count; i++) {
        found += whole->entries[i].form == part->entries[found].form ? 1 : 0;
    }
    return found == part->count;
}

// The rooms of the smallest floor that can only come from this pool.
static uint32_t least_demand(const cairn_graph* graph, const cairn_pool* pool)
{
    uint32_t demand = 0;
    for (uint32_t i = 0; i < graph->node_count; i++) {
        const cairn_graph_node* node = &graph->nodes[i];
        if (node->length.least > 0) {
            demand += is_within(&node->last, pool) ? node->count.least : 0;
            demand += is_within(&node->rooms, pool) ? node->count.least * (node->length.least - 1) : 0;
        }
    }
    return demand;
}

static cairn_status check_supply(const cairn_graph* graph, const cairn_graph_node* node, cairn_report* report)
{
    const cairn_pool* pools[] = {&node->last, &node->rooms};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(pools) && i < node->length.least && node->count.least > 0; i++) {
        const uint32_t demand = pools[i]->supply < UINT32_MAX ? least_demand(graph, pools[i]) : 0;
        if (demand > pools[i]->supply) {
            return cairn_report_error(
                report, node->place,
                "node '%s': the plan needs %u of the rooms that it draws from, but their "
                "limits allow only %u on a floor",
                node->name, demand, pools[i]->supply);
        }
    }
    return CAIRN_OK;
}

cairn_status cairn_graph_stock(cairn_arena* arena, const cairn_floor_plan* plan, cairn_graph* graph,
                               cairn_report* report)
{
    const stocking work = {arena, plan, graph, report};
    cairn_status result = CAIRN_OK;
    for (uint32_t i = 0; i < graph->node_count && result != CAIRN_OUT_OF_MEMORY; i++) {
        cairn_status status = fill_pools(&work, &plan->nodes[i], &graph->nodes[i]);
        if (status == CAIRN_OK) {
            status = check_doors(&graph->nodes[i], report);
        }
        result = status != CAIRN_OK ? status : result;
    }
    for (uint32_t i = 0; i < graph->node_count && result == CAIRN_OK; i++) {
        result = check_supply(graph, &graph->nodes[i], report);
    }
    return result;
}
