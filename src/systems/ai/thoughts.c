// Showing what a tree is doing, and what an edit took from it.
#include "core/shortage.h"
#include "systems/ai/lost_nodes.h"
#include "systems/ai/trees.h"
#include "systems/standard.h"
#include "systems/surroundings.h"

#include <stdio.h>

enum {
    LONGEST_LABEL = 96
};

static const cairn_behavior_tree* tree_of(const cairn_world* world, const cairn_ai_settings* settings)
{
    const cairn_compiled_tree* compiled = cairn_tree_for(cairn_world_registry(world), settings);
    return compiled != NULL ? compiled->tree : NULL;
}

// The next running node from `index` on, or CAIRN_BEHAVIOR_NONE.
static uint32_t next_running(const cairn_behavior_tree* tree, const cairn_ai_state* state, uint32_t index)
{
    while (tree != NULL && index < tree->node_count) {
        if (cairn_behavior_is_running(tree, &state->behavior, index)) {
            return index;
        }
        index = cairn_behavior_node_at(tree, index)->end;
    }
    return CAIRN_BEHAVIOR_NONE;
}

static void tell_keys(cairn_self* self, const cairn_behavior_entries* board, cairn_blackboard* keys)
{
    for (uint32_t i = 0; i < board->count; i++) {
        if (board->items[i].value.type == CAIRN_BEHAVIOR_UNSET) {
            continue;
        }
        cairn_blackboard_entry* entry =
            cairn_map_insert(cairn_heap(self), keys, sizeof *entry, board->items[i].key.hash);
        if (entry == NULL) {
            cairn_complain_of_memory(self, "to list its keys");
            return;
        }
        entry->value = board->items[i].value;
    }
}

void cairn_tell_thoughts(cairn_self* self, cairn_thoughts_query* event)
{
    const cairn_ai_settings* settings = self->settings;
    const cairn_ai_state* state = self->state;
    const cairn_behavior_tree* tree = tree_of(cairn_world_of(self), settings);
    event->tree = settings->tree;
    for (uint32_t i = next_running(tree, state, 0); i != CAIRN_BEHAVIOR_NONE;
         i = next_running(tree, state, i + 1)) {
        const cairn_behavior_node* node = cairn_behavior_node_at(tree, i);
        CAIRN_APPEND(self, &event->nodes,
                     (cairn_thought){node->id, cairn_name_of(node->kind), cairn_name_of(node->tree),
                                     cairn_name_of(node->place.file), node->place.line, node->place.column});
        if (node->given_id != NULL) {
            CAIRN_APPEND(self, &event->branches, cairn_name_of(node->given_id));
        }
        if (node->end == i + 1 && cairn_name_is_empty(event->doing)) {
            event->doing = cairn_name_of(node->kind);
        }
    }
    tell_keys(self, &state->behavior.board, &event->keys);
}

// "watch: go_to", with the nearest id above the first running leaf.
void cairn_draw_thoughts(cairn_self* self)
{
    const cairn_pen pen = cairn_pen_for(self, cairn_ai_system.name);
    const cairn_behavior_tree* tree =
        cairn_pen_shows(pen) ? tree_of(cairn_world_of(self), self->settings) : NULL;
    const char* branch = NULL;
    for (uint32_t i = next_running(tree, self->state, 0); i != CAIRN_BEHAVIOR_NONE;
         i = next_running(tree, self->state, i + 1)) {
        const cairn_behavior_node* node = cairn_behavior_node_at(tree, i);
        branch = node->given_id != NULL ? node->given_id : branch;
        if (node->end == i + 1) {
            const cairn_locate_query here = cairn_locate_self(self);
            char label[LONGEST_LABEL];
            (void)snprintf(label, sizeof label, "%s: %s", branch != NULL ? branch : node->tree, node->kind);
            if (here.found) {
                cairn_draw_label(pen, here.position, label);
            }
            return;
        }
    }
}

typedef struct losses {
    const cairn_registry* registry;
    cairn_report* report;
    cairn_allocator allocator;
    const cairn_ai_settings* settings;
    cairn_place place;
    cairn_table told;
    bool lacks_memory;
} losses;

static void warn_of_loss(void* context, const cairn_behavior_dropped* dropped)
{
    losses* found = context;
    const uint64_t key = cairn_mix(found->settings->tree.hash, dropped->kind.hash);
    if (cairn_table_get(&found->told, key) != CAIRN_ABSENT) {
        return;
    }
    found->lacks_memory = !cairn_table_set(found->allocator, &found->told, key, 0) || found->lacks_memory;
    cairn_report_add(found->report, CAIRN_WARNING, found->place,
                     "the tree '%s' no longer has a '%s' that was running, so it is aborted and its creature "
                     "thinks afresh; a node with an 'id' outlasts edits",
                     cairn_registry_spell(found->registry, found->settings->tree),
                     cairn_registry_spell(found->registry, dropped->kind));
}

cairn_status cairn_warn_of_lost_nodes(cairn_world* world, cairn_report* report)
{
    const cairn_name system = cairn_name_of(cairn_ai_system.name);
    losses found = {cairn_world_registry(world), report, .allocator = cairn_heap(cairn_host(world))};
    const cairn_behavior_host host = {.allocator = found.allocator, .context = &found, .drop = warn_of_loss};
    for (cairn_entity each = cairn_world_next_entity(world, (cairn_entity){0}); !cairn_entity_is_null(each);
         each = cairn_world_next_entity(world, each)) {
        const cairn_instance instance = cairn_world_instance(world, each, system);
        const cairn_behavior_tree* tree =
            instance.system == &cairn_ai_system ? tree_of(world, instance.settings) : NULL;
        const cairn_ai_state* state = instance.state;
        if (tree == NULL || state_fits(tree, &state->behavior)) {
            continue;
        }
        found.settings = instance.settings;
        found.place = cairn_behavior_node_at(tree, 0)->place;
        cairn_behavior_state copy;
        if (!cairn_value_copy(found.allocator, CAIRN_TYPE(cairn_behavior_state), &copy, &state->behavior) ||
            cairn_behavior_mend(tree, &copy, &host) != CAIRN_OK) {
            found.lacks_memory = true;
        }
        cairn_value_free(found.allocator, CAIRN_TYPE(cairn_behavior_state), &copy);
    }
    cairn_table_free(found.allocator, &found.told);
    return found.lacks_memory ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
}
