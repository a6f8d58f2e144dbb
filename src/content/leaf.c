// Leaves are kept among a registry's definitions, as pointers to their defs.
#include "behavior/tree.h"
#include "content/registered.h"

#include <cairn/content/leaf.h>

#include <string.h>

typedef struct listed_leaf {
    const cairn_leaf_def* def;
} listed_leaf;

static const cairn_type listed_leaf_type = {
    .name = "leaf", .form = CAIRN_FORM_STRUCT, .size = sizeof(listed_leaf)};

static const cairn_place nowhere = {0};

static bool is_reserved(const char* name)
{
    static const char* const words[] = {"id",  "do",      "raise", "ask",     "received",
                                        "set", "compare", "wait",  "without", ""};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(words); i++) {
        if (strcmp(name, words[i]) == 0) {
            return true;
        }
    }
    return cairn_behavior_has_children(cairn_name_of(name));
}

static cairn_status check_state(const cairn_leaf_def* leaf, cairn_names* names, cairn_report* report)
{
    const cairn_type* type = leaf->state;
    if (type->form != CAIRN_FORM_STRUCT || type->size > CAIRN_BEHAVIOR_MAX_LEAF_STATE) {
        return cairn_report_error(report, nowhere,
                                  "the state of the leaf '%s' must be a struct of at most %d bytes",
                                  leaf->name, CAIRN_BEHAVIOR_MAX_LEAF_STATE);
    }
    for (uint32_t i = 0; i < type->field_count; i++) {
        cairn_name name;
        if (cairn_behavior_type_for(type->fields[i].type) == CAIRN_BEHAVIOR_UNSET) {
            return cairn_report_error(
                report, nowhere,
                "'%s' in the state of the leaf '%s' must be a bool, a number, a name, an entity or a vec2",
                type->fields[i].name, leaf->name);
        }
        if (cairn_names_add(names, type->fields[i].name, strlen(type->fields[i].name), &name) ==
            CAIRN_OUT_OF_MEMORY) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    return cairn_type_check(type, names, report);
}

static cairn_status check_settings(const cairn_leaf_def* leaf, cairn_names* names, cairn_report* report)
{
    if (leaf->settings->form != CAIRN_FORM_STRUCT || leaf->settings->size > CAIRN_MAX_LEAF_SETTINGS) {
        return cairn_report_error(report, nowhere,
                                  "the settings of the leaf '%s' must be a struct of at most %u bytes",
                                  leaf->name, CAIRN_MAX_LEAF_SETTINGS);
    }
    for (const cairn_leaf_port* port = leaf->ports; port != NULL && port->name != NULL; port++) {
        if (cairn_type_find_field(leaf->settings, port->name) != NULL) {
            return cairn_report_error(report, nowhere,
                                      "the leaf '%s' has both a setting and a port named '%s'", leaf->name,
                                      port->name);
        }
    }
    return cairn_type_check(leaf->settings, names, report);
}

static cairn_status check_leaf(const cairn_leaf_def* leaf, cairn_names* names, cairn_report* report)
{
    if (leaf->name == NULL || is_reserved(leaf->name)) {
        return cairn_report_error(report, nowhere,
                                  "a leaf needs a name of its own, and trees already use '%s'",
                                  leaf->name != NULL ? leaf->name : "");
    }
    if (leaf->tick == NULL) {
        return cairn_report_error(report, nowhere, "the leaf '%s' needs a tick", leaf->name);
    }
    if (leaf->instant && (leaf->start != NULL || leaf->abort != NULL || leaf->state != NULL)) {
        return cairn_report_error(
            report, nowhere, "the leaf '%s' is instant, so it can have no start, abort or state", leaf->name);
    }
    const cairn_status status = leaf->settings != NULL ? check_settings(leaf, names, report) : CAIRN_OK;
    return status == CAIRN_OK && leaf->state != NULL ? check_state(leaf, names, report) : status;
}

cairn_status cairn_registry_add_leaf(cairn_registry* registry, const cairn_leaf_def* leaf,
                                     cairn_report* report)
{
    const listed_leaf* known = cairn_registry_find(registry, &listed_leaf_type, cairn_name_of(leaf->name));
    if (known != NULL) {
        return known->def == leaf
                   ? CAIRN_OK
                   : cairn_report_error(report, nowhere, "there are two leaves named '%s'", leaf->name);
    }
    const cairn_status status = check_leaf(leaf, cairn_registry_names(registry), report);
    return status == CAIRN_OK
               ? cairn_registry_define(registry, &listed_leaf_type, leaf->name, &(listed_leaf){leaf}, report)
               : status;
}

const cairn_leaf_def* cairn_registry_leaf_at(const cairn_registry* registry, uint32_t index)
{
    uint32_t count = 0;
    const cairn_named_value* leaves = cairn_registry_definitions(registry, &listed_leaf_type, &count);
    return index < count ? ((const listed_leaf*)leaves[index].value)->def : NULL;
}

cairn_behavior_value cairn_leaf_read_port(const cairn_leaf_call* leaf, uint32_t port)
{
    const cairn_behavior_value unset = {.type = CAIRN_BEHAVIOR_UNSET};
    return leaf->private_node != NULL ? cairn_behavior_read(leaf->private_node, port) : unset;
}

bool cairn_leaf_write_port(const cairn_leaf_call* leaf, uint32_t port, cairn_behavior_value value)
{
    return leaf->private_node != NULL && cairn_behavior_write(leaf->private_node, port, value);
}
