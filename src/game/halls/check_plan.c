// Checks a plan's nodes one by one, and then lays it out at each depth where some level makes it differ.
#include "base/suggest.h"
#include "content/source.h"
#include "game/halls/checks.h"
#include "game/halls/gather.h"

#include <string.h>

#define SEEDS_TRIED 3U
#define NO_DEPTH UINT32_MAX

static bool check_link(const cairn_check* check, const cairn_name* name)
{
    const cairn_plan* plan = check->value;
    if (cairn_plan_find_node(plan, *name) != NULL) {
        return true;
    }
    cairn_suggestion suggestion = {.typed = cairn_registry_spell(check->registry, *name)};
    for (uint32_t i = 0; i < plan->nodes.count; i++) {
        cairn_suggestion_offer(&suggestion, cairn_registry_spell(check->registry, plan->nodes.items[i].key));
    }
    cairn_check_error(check, name, "the plan has no node named '%s'%s", suggestion.typed,
                      cairn_suggestion_hint(&suggestion).text);
    return false;
}

static bool refuse(const cairn_check* check, const void* part, const char* cause)
{
    cairn_check_error(check, part, "%s", cause);
    return false;
}

// Holds at every depth, so it covers nodes that a floor passes over. A ring is told once, at the node whose
// name sorts first.
static bool check_ring(const cairn_check* check, const cairn_plan_node_map_entry* entry)
{
    const cairn_plan* plan = check->value;
    const char* name = cairn_registry_spell(check->registry, entry->key);
    const cairn_plan_node_map_entry* node = entry;
    for (uint32_t steps = 0; steps < plan->nodes.count; steps++) {
        node = cairn_plan_find_node(plan, node->value.after);
        if (node == entry) {
            cairn_check_error(check, &entry->value.after,
                              "following 'after' from node '%s' leads back to it, and never to the start",
                              name);
            return false;
        }
        if (node == NULL || cairn_name_equals(node->key, plan->start) ||
            strcmp(cairn_registry_spell(check->registry, node->key), name) < 0) {
            break;
        }
    }
    return true;
}

static bool check_links(const cairn_check* check, const cairn_plan_node_map_entry* entry)
{
    const cairn_plan* plan = check->value;
    const cairn_plan_node* node = &entry->value;
    bool is_sound = true;
    if (cairn_name_equals(entry->key, plan->start)) {
        is_sound = cairn_name_is_empty(node->after) ||
                   refuse(check, &node->after, "this node is the plan's start, so it comes after no other");
    } else if (cairn_name_is_empty(node->after)) {
        is_sound = cairn_plan_find_node(plan, plan->start) != NULL &&
                   refuse(check, entry, "this node needs 'after', to say which node it leads from");
    } else {
        is_sound = check_link(check, &node->after) && check_ring(check, entry);
    }
    if (!cairn_name_is_empty(node->to)) {
        is_sound = (node->type == CAIRN_PLAN_LOOP
                        ? check_link(check, &node->to)
                        : refuse(check, &node->to, "only a node of 'type: loop' has 'to'")) &&
                   is_sound;
    }
    return (cairn_name_is_empty(node->key_in) || check_link(check, &node->key_in)) && is_sound;
}

static bool check_range(const cairn_check* check, const char* field, const cairn_vec2* range)
{
    return cairn_halls_check_whole(check, field, range) && cairn_halls_check_order(check, field, range);
}

static bool check_node(const cairn_check* check, const cairn_table* words,
                       const cairn_plan_node_map_entry* entry)
{
    const cairn_plan_node* node = &entry->value;
    bool is_sound = check_links(check, entry);
    is_sound = check_range(check, "length", &node->length) && is_sound;
    is_sound = check_range(check, "count", &node->count) && is_sound;
    is_sound = cairn_halls_check_depths(check, node->from_depth, &node->to_depth) && is_sound;
    if (node->type == CAIRN_PLAN_PATH && (node->count.x != 1.0F || node->count.y != 1.0F)) {
        is_sound = refuse(check, &node->count, "a path is one chain; for several, give it 'type: branch'");
    }
    if (node->rooms.count == 0) {
        is_sound = refuse(check, &node->rooms, "a node needs at least one id, kind or tag in 'rooms'");
    }
    if (check->is_complete) {
        is_sound = cairn_halls_check_words(check, words, &node->rooms) && is_sound;
        is_sound = cairn_halls_check_words(check, words, &node->last) && is_sound;
    }
    return is_sound;
}

static bool check_ends(const cairn_check* check)
{
    const cairn_plan* plan = check->value;
    const bool has_start = check_link(check, &plan->start);
    if (!check_link(check, &plan->exit) || !has_start) {
        return false;
    }
    return !cairn_name_equals(plan->start, plan->exit) ||
           cairn_plan_find_node(plan, plan->exit)->value.length.x > 1.0F ||
           refuse(check, &plan->exit,
                  "a floor cannot start and end in one room; give this node a length of at least 2");
}

static void lower_to(uint32_t* next, uint32_t depth, int64_t candidate)
{
    *next = candidate > depth && candidate < *next ? (uint32_t)candidate : *next;
}

// The first depth below `depth` at which a node, a room or a level's plan may change.
static uint32_t next_depth(const cairn_check* check, uint32_t depth)
{
    const cairn_plan* plan = check->value;
    uint32_t next = NO_DEPTH;
    for (uint32_t i = 0; i < plan->nodes.count; i++) {
        lower_to(&next, depth, plan->nodes.items[i].value.from_depth);
        lower_to(&next, depth, plan->nodes.items[i].value.to_depth + 1LL);
    }
    uint32_t count = 0;
    const cairn_named_value* rooms =
        cairn_registry_definitions(check->registry, CAIRN_TYPE(cairn_room), &count);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_room* room = rooms[i].value;
        lower_to(&next, depth, room->from_depth);
        lower_to(&next, depth, room->to_depth + 1LL);
    }
    uint32_t cursor = 0;
    const cairn_halls_settings* settings = NULL;
    while ((settings = cairn_halls_next_level(check->registry, &cursor)) != NULL) {
        for (uint32_t i = 0; i < settings->from_depth.count; i++) {
            lower_to(&next, depth, settings->from_depth.items[i].key);
        }
    }
    return next;
}

static bool is_used_at(const cairn_check* check, uint32_t depth)
{
    uint32_t cursor = 0;
    const cairn_halls_settings* settings = NULL;
    while ((settings = cairn_halls_next_level(check->registry, &cursor)) != NULL) {
        if (cairn_halls_uses_plan(settings, cairn_name_of(check->id), depth)) {
            return true;
        }
    }
    return false;
}

static bool is_placed_at(const cairn_check* check, const void* part, cairn_place place)
{
    const cairn_place own = cairn_check_place(check, part);
    return own.line == place.line && own.column == place.column && own.file != NULL && place.file != NULL &&
           strcmp(own.file, place.file) == 0;
}

// The part of the plan that was written at a place, or null.
static const void* find_part(const cairn_check* check, cairn_place place)
{
    const cairn_plan* plan = check->value;
    for (uint32_t i = 0; i < plan->nodes.count; i++) {
        const cairn_plan_node_map_entry* entry = &plan->nodes.items[i];
        const void* parts[] = {entry,        &entry->value.rooms, &entry->value.last, &entry->value.key_in,
                               &plan->start, &plan->exit};
        for (uint32_t k = 0; k < CAIRN_COUNT_OF(parts); k++) {
            if (is_placed_at(check, parts[k], place)) {
                return parts[k];
            }
        }
    }
    return NULL;
}

static cairn_status try_seeds(cairn_gathered_plan* gathered, cairn_report* report)
{
    for (uint32_t i = 0; i < gathered->plan.template_count; i++) {
        if (cairn_room_template_check(&gathered->plan.templates[i], NULL) != CAIRN_OK) {
            gathered->has_faulty_room = true;
            return CAIRN_BAD_INPUT;
        }
    }
    cairn_floor_generator* generator = NULL;
    cairn_status status = cairn_floor_generator_create(
        &(cairn_floor_generator_def){.allocator = gathered->arena.allocator, .plan = &gathered->plan},
        &generator, report);
    for (uint64_t seed = 1; seed <= SEEDS_TRIED && status == CAIRN_OK; seed++) {
        cairn_floor floor;
        status =
            cairn_floor_generate(generator, cairn_halls_floor_seed(seed, gathered->depth), &floor, report);
    }
    cairn_floor_generator_destroy(generator);
    return status;
}

static cairn_status check_depth(const cairn_check* check, uint32_t depth)
{
    cairn_gathered_plan gathered = {.arena = {.allocator = check->allocator},
                                    .registry = check->registry,
                                    .source = check->value,
                                    .depth = depth,
                                    .check = check};
    cairn_report report = {.allocator = check->allocator};
    cairn_status status = cairn_plan_gather(&gathered, &report);
    status = status == CAIRN_OK ? try_seeds(&gathered, &report) : status;
    // A room's own check tells its faults.
    for (uint32_t i = 0; i < report.count && !gathered.has_faulty_room; i++) {
        const cairn_message* message = &report.messages[i];
        if (message->severity == CAIRN_ERROR) {
            cairn_check_error(check, find_part(check, message->place), "at depth %u, %s", depth,
                              message->text);
        }
    }
    const bool is_untold = status != CAIRN_OK && report.count == 0 && !gathered.has_faulty_room;
    cairn_report_free(&report);
    cairn_arena_free(&gathered.arena);
    return is_untold ? CAIRN_OUT_OF_MEMORY : status;
}

cairn_status cairn_halls_check_plan(const cairn_check* check)
{
    const cairn_plan* plan = check->value;
    if (plan->nodes.count > CAIRN_MAX_FLOOR_NODES) {
        cairn_check_error(check, &plan->nodes, "a plan has at most %u nodes", CAIRN_MAX_FLOOR_NODES);
        return CAIRN_OK;
    }
    cairn_table words = {0};
    cairn_status status = cairn_halls_list_words(check, &words) ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    bool is_sound = check_ends(check) && check->is_complete && cairn_check_wants_trials(check);
    for (uint32_t i = 0; i < plan->nodes.count && status == CAIRN_OK; i++) {
        is_sound = check_node(check, &words, &plan->nodes.items[i]) && is_sound;
    }
    cairn_table_free(check->allocator, &words);
    for (uint32_t depth = 1; is_sound && depth != NO_DEPTH && status == CAIRN_OK;
         depth = next_depth(check, depth)) {
        status = is_used_at(check, depth) ? check_depth(check, depth) : CAIRN_OK;
    }
    return status == CAIRN_OUT_OF_MEMORY ? status : CAIRN_OK;
}
