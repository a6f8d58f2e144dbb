// The form for a node of any kind.
#include "editor/model/lookup.h"
#include "editor/trees/page.h"
#include "systems/ai/reader.h"

#include <stdio.h>
#include <string.h>

typedef struct sheet {
    cairn_trees* page;
    cairn_gui* gui;
    const cairn_twig* twig;
    const cairn_node* body;
    cairn_node_edit* edit;
} sheet;

static void propose(const sheet* form, const char* first, const char* second, cairn_node_edit edit)
{
    edit.twig = form->twig;
    edit.path[0] = first != NULL ? cairn_graph_keep(&form->page->tree.graph, first) : NULL;
    edit.path[1] = second != NULL ? cairn_graph_keep(&form->page->tree.graph, second) : NULL;
    *form->edit = edit;
}

// Makes the edit's value "{key: value}".
static void nest(const sheet* form, const char* key, cairn_node_edit* edit)
{
    cairn_text yaml = {.allocator = form->page->tree.editor->allocator};
    cairn_text_add(&yaml, "{");
    cairn_spell_text(&yaml, key);
    cairn_text_format(&yaml, ": %s}", edit->value != NULL ? edit->value : "~");
    edit->value = cairn_graph_keep(&form->page->tree.graph, cairn_text_string(&yaml));
    cairn_text_free(&yaml);
}

// A row for a setting of the body, or of one of its clauses.
static void show_setting(const sheet* form, const char* clause, const cairn_field* field, bool takes_value)
{
    const cairn_node* written =
        cairn_node_under(clause != NULL ? cairn_node_under(form->body, clause) : form->body, field->name);
    char help[2 * CAIRN_ID_SIZE];
    (void)snprintf(help, sizeof help, field->unit != NULL ? "%s (%s)" : "%s%s",
                   field->help != NULL ? field->help : field->name, field->unit != NULL ? field->unit : "");
    cairn_begin_setting(form->gui, field->name, help, written != NULL);
    const bool takes_key = form->twig->kind.family == CAIRN_FAMILY_NONE &&
                           cairn_key_type_for(field->type) != CAIRN_BEHAVIOR_UNSET;
    cairn_node_edit edit = {0};
    if (cairn_show_operand(form->page, &(cairn_operand_row){field, written, takes_value, takes_key, true},
                           &edit)) {
        propose(form, clause != NULL ? clause : field->name, clause != NULL ? field->name : NULL, edit);
    }
    cairn_gui_pop_id(form->gui);
}

// Tests.

static const char* const test_words[] = {"(any)", "is set",  "is not set", "is",      "not",
                                         "below", "at_most", "above",      "at_least"};

enum {
    TEST_NONE,
    TEST_SET,
    TEST_UNSET,
    TEST_IS,
    TEST_NOT
};

static uint32_t read_test(const cairn_node* test, const cairn_node** operand)
{
    *operand = test;
    if (test == NULL || test->form != CAIRN_NODE_MAPPING || test->count != 1) {
        return test != NULL ? TEST_IS : TEST_NONE;
    }
    *operand = test->pairs[0].value;
    if (cairn_node_is(test->pairs[0].key, "set")) {
        return cairn_node_is(*operand, "false") ? TEST_UNSET : TEST_SET;
    }
    uint32_t word = CAIRN_COUNT_OF(test_words) - 1;
    while (word > TEST_IS && !cairn_node_is(test->pairs[0].key, test_words[word])) {
        word--;
    }
    return word;
}

static const char* operand_to_keep(const sheet* form, const cairn_field* field, const cairn_node* operand)
{
    if (operand == NULL) {
        return cairn_plain_value(form->page, field);
    }
    cairn_text yaml = {.allocator = form->page->tree.editor->allocator};
    cairn_spell_node(&yaml, operand);
    const char* kept = cairn_graph_keep(&form->page->tree.graph, cairn_text_string(&yaml));
    cairn_text_free(&yaml);
    return kept;
}

static uint32_t choose_test(const sheet* form, const cairn_field* field, uint32_t old, const char* none)
{
    uint32_t word = old;
    if (cairn_gui_begin_combo(form->gui, "test", word == TEST_NONE ? none : test_words[word])) {
        const uint32_t count = cairn_type_is_number(field->type) ? CAIRN_COUNT_OF(test_words) : TEST_NOT + 1;
        for (uint32_t i = 0; i < count; i++) {
            word = cairn_gui_choice(form->gui, i == TEST_NONE ? none : test_words[i], i == old) ? i : word;
        }
        cairn_gui_end_popup(form->gui);
    }
    return word;
}

// A word, and under it what to compare with. `none` is what the lack of a test is called.
static bool show_test(const sheet* form, const cairn_field* field, const cairn_node* test, const char* none,
                      cairn_node_edit* edit)
{
    const cairn_node* operand = NULL;
    const uint32_t old = read_test(test, &operand);
    const uint32_t word = choose_test(form, field, old, none);
    const bool is_retyped =
        old >= TEST_IS &&
        cairn_show_operand(form->page, &(cairn_operand_row){field, operand, true, true, false}, edit);
    if (word == old && !is_retyped) {
        return false;
    }
    if (word == TEST_SET || word == TEST_UNSET) {
        edit->value = word == TEST_SET ? "{set: true}" : "{set: false}";
    } else if (word != TEST_NONE) {
        edit->value =
            is_retyped ? edit->value : operand_to_keep(form, field, old >= TEST_IS ? operand : NULL);
    }
    if (word > TEST_IS) {
        nest(form, test_words[word], edit);
    }
    return true;
}

// `compare`, `guard` and `set`.
static void show_key_pair(const sheet* form, bool is_test)
{
    const cairn_node* body = form->body;
    const bool is_pair = body != NULL && body->form == CAIRN_NODE_MAPPING && body->count == 1;
    const cairn_node* named = is_pair ? body->pairs[0].key : body;
    const char* key = named != NULL && named->form == CAIRN_NODE_SCALAR ? named->text : "";
    const cairn_node* value =
        is_pair && !cairn_node_is_null(body->pairs[0].value) ? body->pairs[0].value : NULL;
    cairn_begin_setting(form->gui, "key", "A key of the blackboard.", true);
    cairn_node_edit edit = {.value = cairn_choose_key(form->page, key, CAIRN_BEHAVIOR_UNSET)};
    cairn_gui_pop_id(form->gui);
    if (edit.value != NULL) {
        const char* chosen = edit.value;
        if (!is_test) {
            edit.value = NULL;
            nest(form, chosen, &edit);
        }
        propose(form, NULL, NULL, edit);
        return;
    }
    const cairn_tree_model* tree = &form->page->tree;
    const cairn_field field =
        cairn_field_for_key("value", cairn_tree_key_type(tree->editor->workspace, &tree->keys, key));
    if (field.type == NULL) {
        return;
    }
    cairn_begin_setting(form->gui, is_test ? "test" : "to",
                        is_test ? "A key holds if it is set, and a bool if it is true."
                                : "Left out, it unsets the key.",
                        value != NULL);
    if (is_test
            ? show_test(form, &field, value, "holds", &edit)
            : cairn_show_operand(form->page, &(cairn_operand_row){&field, value, true, true, true}, &edit)) {
        if (is_test && edit.value == NULL) {
            edit.value = cairn_graph_keep(&form->page->tree.graph, key);
        } else {
            nest(form, key, &edit);
        }
        propose(form, NULL, NULL, edit);
    }
    cairn_gui_pop_id(form->gui);
}

// Built-in kinds.

static void show_amount(const sheet* form, cairn_node_takes takes)
{
    static const cairn_field fields[] = {
        [CAIRN_TAKES_TIMES] = {.name = "times",
                               .type = CAIRN_TYPE(uint32_t),
                               .initial = 3,
                               CAIRN_AT_LEAST(1)},
        [CAIRN_TAKES_SECONDS] = {.name = "seconds", .type = CAIRN_TYPE(float), CAIRN_AT_LEAST(0)},
        [CAIRN_TAKES_CHANCE] = {.name = "chance", .type = CAIRN_TYPE(float), CAIRN_RANGE(0, 1)}};
    const cairn_field* field = &fields[takes];
    bool is_forever = form->body != NULL && cairn_node_is(form->body, "forever");
    cairn_node_edit edit = {0};
    if (!is_forever) {
        cairn_begin_setting(form->gui, field->name, NULL, true);
        if (cairn_show_operand(form->page, &(cairn_operand_row){field, form->body, .takes_value = true},
                               &edit)) {
            propose(form, NULL, NULL, edit);
        }
        cairn_gui_pop_id(form->gui);
    }
    if (takes == CAIRN_TAKES_TIMES) {
        cairn_begin_setting(form->gui, "forever", "It has no end.", is_forever);
        if (cairn_gui_checkbox(form->gui, "forever", &is_forever)) {
            propose(
                form, NULL, NULL,
                (cairn_node_edit){.value = is_forever ? "forever" : cairn_plain_value(form->page, field)});
        }
        cairn_gui_pop_id(form->gui);
    }
}

static void show_subtree(const sheet* form)
{
    cairn_trees* page = form->page;
    const cairn_editor* editor = page->tree.editor;
    const char* id = cairn_subtree_named(form->body);
    const bool is_mapping = form->body != NULL && form->body->form == CAIRN_NODE_MAPPING;
    const cairn_field named = {.name = "tree", .type = CAIRN_TYPE(cairn_name), .refers_to = CAIRN_TREES};
    cairn_node_edit edit = {0};
    cairn_begin_setting(form->gui, named.name, "The tree that it runs.", true);
    if (cairn_show_operand(
            page,
            &(cairn_operand_row){&named, is_mapping ? cairn_node_under(form->body, "tree") : form->body,
                                 .takes_value = true},
            &edit)) {
        propose(form, NULL, NULL, edit);
    }
    const bool is_known =
        id != NULL && cairn_content_find(cairn_editor_content(editor), CAIRN_TREES, id) != NULL;
    if (is_known && cairn_gui_button_pressed(form->gui, "Open it")) {
        (void)snprintf(page->next, sizeof page->next, "%s", id);
    }
    cairn_gui_pop_id(form->gui);
    if (!is_known) {
        return;
    }
    cairn_graph scratch = {.arena = {.allocator = editor->allocator}};
    const cairn_spot* keys = CAIRN_KEY(CAIRN_SPOT_OF(CAIRN_TREES, id), "keys");
    const cairn_entry_names names = cairn_graph_entries(&scratch, editor, keys);
    cairn_gui_push_id(form->gui, "with");
    for (uint32_t i = 0; i < names.count; i++) {
        cairn_field field =
            cairn_field_for_key(names.items[i], cairn_tree_key_type(editor->workspace, keys, names.items[i]));
        field.help = "A key of the subtree. Bound, it is this tree's key under another name.";
        if (field.type != NULL) {
            show_setting(form, "with", &field, false);
        }
    }
    cairn_gui_pop_id(form->gui);
    cairn_graph_clear(&scratch, editor->allocator);
}

static void show_built_in(const sheet* form, cairn_node_takes takes)
{
    static const cairn_field rules[] = {
        {.name = "succeed_on_any", .type = CAIRN_TYPE(bool), .help = "One child's success is enough."},
        {.name = "fail_on_all", .type = CAIRN_TYPE(bool), .help = "It takes every child to fail it."}};
    if (takes == CAIRN_TAKES_PARALLEL) {
        show_setting(form, NULL, &rules[0], true);
        show_setting(form, NULL, &rules[1], true);
    } else if (takes == CAIRN_TAKES_TEST || takes == CAIRN_TAKES_ASSIGNMENT) {
        show_key_pair(form, takes == CAIRN_TAKES_TEST);
    } else if (takes == CAIRN_TAKES_TREE) {
        show_subtree(form);
    } else if (takes > CAIRN_TAKES_PARALLEL) {
        show_amount(form, takes);
    }
}

// Leaves and verbs.

static void show_leaf(const sheet* form, const cairn_leaf_def* leaf)
{
    for (const cairn_leaf_port* port = leaf->ports; port != NULL && port->name != NULL; port++) {
        cairn_field field = cairn_field_for_key(port->name, port->type);
        field.help = port->help;
        show_setting(form, NULL, &field, false);
    }
    for (uint32_t i = 0; leaf->settings != NULL && i < leaf->settings->field_count; i++) {
        show_setting(form, NULL, &leaf->settings->fields[i], true);
    }
}

static const char* event_at(const void* context, uint32_t index, const char** help)
{
    const cairn_event_def* event = cairn_registry_event_at(context, index);
    *help = event != NULL ? event->help : NULL;
    return event != NULL ? event->name : NULL;
}

static const char* query_at(const void* context, uint32_t index, const char** help)
{
    for (uint32_t i = 0; cairn_registry_event_at(context, i) != NULL; i++) {
        if (cairn_registry_event_at(context, i)->askable && index-- == 0) {
            return event_at(context, i, help);
        }
    }
    return NULL;
}

static void show_clause(const sheet* form, cairn_clause clause, const cairn_type* type)
{
    static const char* const headings[CAIRN_CLAUSE_COUNT] = {"With", "Copy into", "Expect"};
    const char* word = cairn_clause_words[clause];
    cairn_gui_push_id(form->gui, word);
    cairn_gui_next_cell(form->gui);
    cairn_gui_label(form->gui, CAIRN_INK_LINK, headings[clause]);
    cairn_gui_next_cell(form->gui);
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        const bool suits_a_key = cairn_key_type_for(field->type) != CAIRN_BEHAVIOR_UNSET;
        if (clause == CAIRN_CLAUSE_WITH || (clause == CAIRN_CLAUSE_INTO && suits_a_key)) {
            show_setting(form, word, field, clause == CAIRN_CLAUSE_WITH);
        } else if (suits_a_key) {
            const cairn_node* test = cairn_node_under(cairn_node_under(form->body, word), field->name);
            cairn_node_edit edit = {0};
            cairn_begin_setting(form->gui, field->name, field->help, test != NULL);
            if (show_test(form, field, test, test_words[TEST_NONE], &edit)) {
                propose(form, word, field->name, edit);
            }
            cairn_gui_pop_id(form->gui);
        }
    }
    cairn_gui_pop_id(form->gui);
}

static void show_verb(const sheet* form, const cairn_verb_form* verb)
{
    const cairn_registry* registry = cairn_editor_registry(form->page->tree.editor);
    const bool is_word = form->body != NULL && form->body->form == CAIRN_NODE_SCALAR;
    const char* name = is_word ? form->body->text : cairn_text_under(form->body, verb->subject);
    const cairn_event_def* event = cairn_registry_find_event(registry, cairn_name_of(name));
    cairn_begin_setting(form->gui, verb->subject, event != NULL ? event->help : NULL, true);
    if (cairn_gui_begin_combo(form->gui, verb->subject, name != NULL ? name : "Choose...")) {
        const char* chosen =
            cairn_pick(form->gui, strcmp(verb->subject, "query") == 0 ? query_at : event_at, registry);
        // Another event has other fields, so the clauses go with the old one.
        if (chosen != NULL && (name == NULL || strcmp(chosen, name) != 0)) {
            propose(form, NULL, NULL,
                    (cairn_node_edit){.value = cairn_graph_keep(&form->page->tree.graph, chosen)});
        }
        cairn_gui_end_popup(form->gui);
    }
    cairn_gui_pop_id(form->gui);
    if (event != NULL && verb->target != NULL) {
        const cairn_field target = {.name = verb->target,
                                    .type = CAIRN_TYPE(cairn_entity),
                                    .help = "Left out, it is the creature itself."};
        show_setting(form, NULL, &target, false);
    }
    for (uint32_t i = CAIRN_CLAUSE_COUNT; event != NULL && event->type->field_count > 0 && i-- > 0;) {
        if (verb->has_clause[i]) {
            show_clause(form, (cairn_clause)i, event->type);
        }
    }
}

static void show_id(const sheet* form)
{
    const cairn_twig* twig = form->twig;
    cairn_begin_setting(form->gui, "id",
                        "A name for it, by which branches are placed, and it outlasts edits while it runs.",
                        twig->id != NULL);
    const char* id = cairn_enter_text(form->gui, "id", twig->id != NULL ? twig->id : "",
                                      cairn_gui_room(form->gui).width, 0);
    if (id != NULL) {
        propose(form, NULL, NULL, (cairn_node_edit){.id = cairn_graph_keep(&form->page->tree.graph, id)});
    }
    cairn_gui_pop_id(form->gui);
}

void cairn_show_node_form(cairn_trees* page, uint32_t index, cairn_node_edit* edit)
{
    const cairn_editor* editor = page->tree.editor;
    const cairn_twig* twig = page->tree.twigs.items[index];
    const cairn_graph_node* node = &page->tree.graph.nodes.items[index];
    const cairn_node* yaml = cairn_workspace_written(editor->workspace, &twig->spot);
    const sheet form = {page, editor->gui, twig,
                        cairn_node_parts_of(cairn_editor_registry(editor), yaml).body, edit};
    if (!cairn_gui_heading(form.gui, node->title, true)) {
        return;
    }
    cairn_gui_paragraph(form.gui, CAIRN_INK_DIM, node->help != NULL ? node->help : "");
    cairn_show_node_problem(form.gui, node);
    if (index == CAIRN_HEAD) {
        const cairn_definition* tree =
            cairn_content_find(cairn_editor_content(editor), CAIRN_TREES, twig->spot.key);
        if (tree != NULL) {
            cairn_show_lineage(page->tree.editor, CAIRN_TREES, tree);
        }
        return;
    }
    if (twig->is_spare) {
        cairn_gui_paragraph(form.gui, CAIRN_INK_WARNING,
                            "Not linked to the root: it is saved, but does not run.");
    } else if (!cairn_twig_is_own(&page->tree, twig)) {
        cairn_gui_paragraph(form.gui, CAIRN_INK_LINK,
                            "Inherited. Changing its settings gives this tree a copy of its own.");
    }
    if (cairn_begin_settings(form.gui, "settings")) {
        show_id(&form);
        if (twig->kind.form != NULL) {
            show_built_in(&form, twig->kind.form->takes);
        } else if (twig->kind.verb != NULL) {
            show_verb(&form, twig->kind.verb);
        } else if (twig->kind.leaf != NULL) {
            show_leaf(&form, twig->kind.leaf);
        }
        cairn_gui_end_table(form.gui);
    }
}
