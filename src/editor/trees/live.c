// A tree as a creature in the running game has it. Nodes are matched by where they are written.
#include "base/number.h"
#include "editor/trees/page.h"

#include <stdio.h>
#include <string.h>

typedef struct creature {
    const cairn_behavior_tree* tree; // Null if it has no `ai`.
    const cairn_ai_state* state;
} creature;

static cairn_world* world_of(const cairn_editor* editor)
{
    return editor->playtest.game != NULL ? cairn_game_world(editor->playtest.game) : NULL;
}

static const cairn_behavior_tree* tree_for(const cairn_registry* registry, const cairn_ai_settings* settings)
{
    const cairn_compiled_tree* compiled = settings != NULL ? cairn_tree_for(registry, settings) : NULL;
    return compiled != NULL ? compiled->tree : NULL;
}

static creature creature_of(const cairn_world* world, cairn_entity entity)
{
    if (world == NULL || !cairn_world_is_alive(world, entity)) {
        return (creature){0};
    }
    const cairn_instance instance = cairn_world_instance(world, entity, cairn_name_of(cairn_ai_system.name));
    return (creature){tree_for(cairn_world_registry(world), instance.settings), instance.state};
}

// As its own tree, or as a subtree.
static bool runs(const cairn_behavior_tree* tree, const char* id)
{
    for (uint32_t i = 0; tree != NULL && i < tree->node_count; i++) {
        if (strcmp(cairn_behavior_node_at(tree, i)->tree, id) == 0) {
            return true;
        }
    }
    return false;
}

static void mark(cairn_graph_node* node, cairn_behavior_result result)
{
    const cairn_color inks[] = {[CAIRN_BEHAVIOR_FAILURE] = CAIRN_INK_ERROR,
                                [CAIRN_BEHAVIOR_SUCCESS] = CAIRN_INK_LINK,
                                [CAIRN_BEHAVIOR_RUNNING] = CAIRN_INK_LIVE,
                                [CAIRN_BEHAVIOR_ABORTED] = CAIRN_INK_WARNING};
    node->is_lit = result == CAIRN_BEHAVIOR_RUNNING;
    node->state = CAIRN_TYPE(cairn_behavior_result)->choices[result];
    node->state_color = inks[result];
}

void cairn_trees_light(cairn_trees* page)
{
    cairn_editor* editor = page->tree.editor;
    cairn_graph* graph = &page->tree.graph;
    cairn_world* world = world_of(editor);
    const creature watched = creature_of(world, editor->playtest.selected);
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        graph->nodes.items[i].is_lit = false;
        graph->nodes.items[i].state = NULL;
    }
    if (watched.tree == NULL || !runs(watched.tree, page->tree.definition.key)) {
        return;
    }
    editor->playtest.is_watched = true;
    const uint8_t* endings = cairn_watch_endings(world, editor->playtest.selected, watched.tree);
    for (uint32_t i = 0; i < watched.tree->node_count; i++) {
        const cairn_behavior_node* node = cairn_behavior_node_at(watched.tree, i);
        const uint32_t index = strcmp(node->tree, page->tree.definition.key) == 0
                                   ? cairn_graph_node_at(graph, node->place)
                                   : CAIRN_NO_NODE;
        if (index == CAIRN_NO_NODE) {
            continue;
        }
        cairn_graph_node* shown = &graph->nodes.items[index];
        if (cairn_behavior_is_running(watched.tree, &watched.state->behavior, i)) {
            mark(shown, CAIRN_BEHAVIOR_RUNNING);
        } else if (!shown->is_lit && endings[i] != 0) { // Another use of a subtree may be running.
            mark(shown, (cairn_behavior_result)(endings[i] - 1));
        }
    }
}

typedef struct label {
    char text[CAIRN_ID_SIZE];
} label;

static label name_entity(const cairn_world* world, cairn_entity entity)
{
    label name = {"(gone)"};
    if (cairn_world_is_alive(world, entity)) {
        (void)snprintf(
            name.text, sizeof name.text, "%s #%u",
            cairn_registry_spell(cairn_world_registry(world), cairn_world_preset_of(world, entity)),
            entity.index);
    }
    return name;
}

static cairn_number_text rounded(double number)
{
    const double hundredths = 100;
    return cairn_format_double(round(number * hundredths) / hundredths);
}

static label name_value(const cairn_world* world, cairn_behavior_value value)
{
    label name = {"unset"};
    if (value.type == CAIRN_BEHAVIOR_ENTITY) {
        name = name_entity(world, value.entity);
    } else if (value.type == CAIRN_BEHAVIOR_VEC2) {
        (void)snprintf(name.text, sizeof name.text, "%s, %s", rounded(value.vec2.x).text,
                       rounded(value.vec2.y).text);
    } else if (value.type == CAIRN_BEHAVIOR_NAME) {
        (void)snprintf(name.text, sizeof name.text, "%s",
                       cairn_registry_spell(cairn_world_registry(world), value.name));
    } else if (value.type == CAIRN_BEHAVIOR_BOOL) {
        (void)snprintf(name.text, sizeof name.text, "%s", value.truth ? "true" : "false");
    } else if (value.type != CAIRN_BEHAVIOR_UNSET) {
        (void)snprintf(
            name.text, sizeof name.text, "%s",
            rounded(value.type == CAIRN_BEHAVIOR_INTEGER ? (double)value.integer : value.number).text);
    }
    return name;
}

static void show_blackboard(cairn_gui* gui, const cairn_world* world, const cairn_behavior_entries* board)
{
    if (!cairn_begin_settings(gui, "blackboard")) {
        return;
    }
    for (uint32_t i = 0; i < board->count; i++) {
        const cairn_behavior_entry* entry = &board->items[i];
        const char* key = cairn_registry_spell(cairn_world_registry(world), entry->key);
        if (key[0] != '\0') { // A subtree's private key has no name here.
            cairn_gui_next_cell(gui);
            cairn_gui_text(gui, CAIRN_INK_DIM, key);
            cairn_gui_next_cell(gui);
            cairn_gui_text(gui, entry->value.type != CAIRN_BEHAVIOR_UNSET ? CAIRN_INK_LIVE : CAIRN_INK_DIM,
                           name_value(world, entry->value).text);
        }
    }
    cairn_gui_end_table(gui);
}

static void list_creatures(cairn_editor* editor, const cairn_world* world, const char* id)
{
    bool has_any = false;
    for (cairn_entity each = cairn_world_next_entity(world, (cairn_entity){0}); !cairn_entity_is_null(each);
         each = cairn_world_next_entity(world, each)) {
        if (runs(creature_of(world, each).tree, id)) {
            has_any = true;
            if (cairn_gui_choice(editor->gui, name_entity(world, each).text,
                                 cairn_entity_equals(each, editor->playtest.selected))) {
                editor->playtest.selected = each;
            }
        }
    }
    if (!has_any) {
        cairn_gui_text(editor->gui, CAIRN_INK_DIM, "No creature in the arena runs this tree.");
    }
}

static void list_presets(cairn_editor* editor, const char* id)
{
    const cairn_registry* registry = cairn_editor_registry(editor);
    bool has_any = false;
    for (uint32_t i = 0; cairn_registry_preset_at(registry, i) != NULL; i++) {
        const cairn_preset* preset = cairn_registry_preset_at(registry, i);
        const cairn_preset_system* ai = cairn_preset_find_system(preset, cairn_name_of(cairn_ai_system.name));
        if (ai != NULL && runs(tree_for(registry, ai->settings), id) &&
            cairn_editor_lists(editor,
                               cairn_content_find(cairn_editor_content(editor), "presets", preset->name))) {
            has_any = true;
            if (cairn_gui_choice(editor->gui, preset->name, false)) {
                cairn_editor_try_preset(editor, preset->name);
                cairn_editor_turn_to(editor, &cairn_trees_page);
            }
        }
    }
    if (!has_any) {
        cairn_gui_text(editor->gui, CAIRN_INK_DIM, "No preset runs this tree, or it has errors.");
    }
}

void cairn_show_live_tree(cairn_trees* page)
{
    cairn_editor* editor = page->tree.editor;
    cairn_gui* gui = editor->gui;
    const char* id = page->tree.definition.key;
    if (!cairn_gui_heading(gui, "Live", true)) {
        return;
    }
    cairn_gui_next_width(gui, cairn_gui_room(gui).width);
    if (cairn_gui_begin_combo(gui, "Start a creature", "Start a creature in the arena...")) {
        list_presets(editor, id);
        cairn_gui_end_popup(gui);
    }
    const cairn_world* world = world_of(editor);
    const creature watched = creature_of(world, editor->playtest.selected);
    const bool is_watching = runs(watched.tree, id);
    if (world == NULL) {
        return;
    }
    cairn_gui_next_width(gui, cairn_gui_room(gui).width);
    if (cairn_gui_begin_combo(gui, "Watch a creature",
                              is_watching ? name_entity(world, editor->playtest.selected).text
                                          : "Watch a creature...")) {
        list_creatures(editor, world, id);
        cairn_gui_end_popup(gui);
    }
    if (is_watching) {
        cairn_gui_paragraph(
            gui, CAIRN_INK_DIM,
            "Green is running. Others last succeeded (blue), failed (red) or were aborted (yellow).");
        show_blackboard(gui, world, &watched.state->behavior.board);
    }
}
