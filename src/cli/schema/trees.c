// JSON Schema for the nodes and keys of behavior trees.
#include "cli/schema/schema.h"
#include "content/registered.h"
#include "content/verbatim.h"
#include "systems/ai/forms.h"

#include <cairn/content/leaf.h>

static json_t* either(json_t* first, json_t* second)
{
    return json_pack("{s:[o,o]}", "anyOf", first, second);
}

static json_t* a_key(void)
{
    return json_pack("{s:s, s:s}", "type", "string", "pattern", "^\\$");
}

static json_t* nodes(void)
{
    return cli_schema_of_one_or_many(cli_schema_link("verbatim", CAIRN_VERBATIM_NODE));
}

static json_t* map_of(json_t* value)
{
    return json_pack("{s:[s,s], s:o}", "type", "object", "null", "additionalProperties", value);
}

static json_t* of_argument(cairn_node_takes takes)
{
    switch (takes) {
    case CAIRN_TAKES_NODES:
    case CAIRN_TAKES_NODE:
        return nodes();
    case CAIRN_TAKES_PARALLEL:
        return either(nodes(), cli_schema_of_mapping(json_pack(
                                   "{s:o, s:o}", "succeed_on_any", cli_schema_link("value", "truth"),
                                   "fail_on_all", cli_schema_link("value", "truth"))));
    case CAIRN_TAKES_TIMES:
        return either(cli_schema_link("value", "plain"), json_pack("{s:[s]}", "enum", "forever"));
    case CAIRN_TAKES_TEST:
    case CAIRN_TAKES_ASSIGNMENT:
        return either(a_key(),
                      json_pack("{s:s, s:i, s:i}", "type", "object", "minProperties", 1, "maxProperties", 1));
    case CAIRN_TAKES_TREE:
        return either(cli_schema_link("name", "trees"),
                      cli_schema_of_mapping(json_pack("{s:o, s:o}", "tree", cli_schema_link("name", "trees"),
                                                      "with", map_of(a_key()))));
    default:
        return cli_schema_link("value", "plain");
    }
}

static json_t* of_leaf(cli_schema* schema, const cairn_leaf_def* leaf)
{
    json_t* literals = leaf->settings != NULL ? cli_schema_of_fields(schema, leaf->settings) : json_object();
    json_t* properties = json_object();
    for (uint32_t i = 0; leaf->settings != NULL && i < leaf->settings->field_count; i++) {
        const cairn_field* field = &leaf->settings->fields[i];
        json_t* literal = json_incref(json_object_get(literals, field->name));
        properties = cli_schema_with(
            properties, field->name,
            cli_schema_described(literal != NULL ? either(literal, a_key()) : a_key(), field->help));
    }
    json_decref(literals);
    for (const cairn_leaf_port* port = leaf->ports; port != NULL && port->name != NULL; port++) {
        properties = cli_schema_with(properties, port->name, cli_schema_described(a_key(), port->help));
    }
    return cli_schema_described(cli_schema_of_mapping(properties), leaf->help);
}

// Any name will do, and the events that are known now are offered.
static json_t* of_events(const cairn_registry* registry, bool are_asked)
{
    json_t* names = json_array();
    const cairn_event_def* event = NULL;
    for (uint32_t i = 0; (event = cairn_registry_event_at(registry, i)) != NULL; i++) {
        if ((event->askable || !are_asked) && json_array_append_new(names, cli_json_text(event->name)) != 0) {
            json_decref(names);
            return NULL;
        }
    }
    return json_pack("{s:s, s:o}", "type", "string", "examples", names);
}

static json_t* with_verbs(json_t* properties, const cairn_registry* registry)
{
    json_t* raise = json_pack("{s:o, s:o, s:o}", "event", of_events(registry, false), "to", a_key(), "with",
                              map_of(json_object()));
    json_t* ask =
        json_pack("{s:o, s:o, s:o, s:o, s:o}", "query", of_events(registry, true), "of", a_key(), "with",
                  map_of(json_object()), "into", map_of(a_key()), "expect", map_of(json_object()));
    json_t* received = json_pack("{s:o, s:o, s:o}", "event", of_events(registry, false), "into",
                                 map_of(a_key()), "expect", map_of(json_object()));
    properties =
        cli_schema_with(properties, "raise",
                        cli_schema_described(either(of_events(registry, false), cli_schema_of_mapping(raise)),
                                             "Raises an event, which arrives in the next frame."));
    properties =
        cli_schema_with(properties, "ask",
                        cli_schema_described(either(of_events(registry, true), cli_schema_of_mapping(ask)),
                                             "Asks a query, tests the answer, and copies fields into keys."));
    return cli_schema_with(
        properties, "received",
        cli_schema_described(either(of_events(registry, false), cli_schema_of_mapping(received)),
                             "Succeeds if the creature got such an event in this frame."));
}

void cli_schema_define_trees(cli_schema* schema)
{
    const cairn_registry* registry = cairn_content_registry(schema->content);
    json_t* properties = json_pack(
        "{s:o, s:o}", "id",
        cli_schema_described(cli_schema_link("value", "text"), "What saves and patches know it by."), "do",
        cli_schema_described(nodes(), "What it runs."));
    for (const cairn_tree_form* form = cairn_tree_forms; form->word != NULL; form++) {
        properties = cli_schema_with(properties, form->word,
                                     cli_schema_described(of_argument(form->takes), form->help));
    }
    properties = with_verbs(properties, registry);
    json_t* words = json_array();
    const cairn_leaf_def* leaf = NULL;
    for (uint32_t i = 0; (leaf = cairn_registry_leaf_at(registry, i)) != NULL; i++) {
        properties = cli_schema_with(properties, leaf->name, of_leaf(schema, leaf));
        if (json_array_append_new(words, cli_json_text(leaf->name)) != 0) {
            json_decref(words);
            words = NULL;
        }
    }
    cli_schema_define(schema, "verbatim", CAIRN_VERBATIM_NODE,
                      either(json_pack("{s:o}", "enum", words), cli_schema_of_mapping(properties)));
    json_t* types =
        json_pack("{s:[s,s,s,s,s,s]}", "enum", "bool", "integer", "number", "name", "entity", "vec2");
    cli_schema_define(
        schema, "verbatim", CAIRN_VERBATIM_KEY,
        either(json_incref(types), json_pack("{s:s, s:o, s:i, s:i}", "type", "object", "propertyNames", types,
                                             "minProperties", 1, "maxProperties", 1)));
}
