// The parts of `cairn schema`. Functions that return JSON give a new reference, or null when out of memory.
#ifndef CAIRN_SRC_CLI_SCHEMA_SCHEMA_H
#define CAIRN_SRC_CLI_SCHEMA_SCHEMA_H

#include "base/table.h"
#include "base/text.h"
#include "cli/cli.h"

typedef struct cli_schema {
    const cairn_content* content;
    json_t* definitions;   // What "$ref" points into.
    cairn_table types_met; // By address: the number that makes each one's definition's name unique.
} cli_schema;

/// Sets a key, and takes over `value`. On failure it releases both, and returns null.
json_t* cli_schema_with(json_t* object, const char* key, json_t* value);

/// The same for a description, unless `help` is null.
json_t* cli_schema_described(json_t* schema, const char* help);

/// A schema that stands for the definition named `group`.`name`, and can take more keywords.
json_t* cli_schema_link(const char* group, const char* name);

/// Adds a definition for `cli_schema_link`, and takes it over.
void cli_schema_define(cli_schema* schema, const char* group, const char* name, json_t* definition);

/// Adds the definitions that the schemas of values share.
void cli_schema_define_values(cli_schema* schema);

/// Adds the definitions of the nodes and keys of behavior trees.
void cli_schema_define_trees(cli_schema* schema);

/// These take over their argument: a mapping that has only these properties, and one item or a list of them.
json_t* cli_schema_of_mapping(json_t* properties);
json_t* cli_schema_of_one_or_many(json_t* item);

/// A list of `item`, or edits to one. Takes it over.
json_t* cli_schema_of_list(json_t* item);

/// A schema for each field that content can set, by name, and for `without`.
json_t* cli_schema_of_fields(cli_schema* schema, const cairn_type* type);

/// Writes a field's default as content spells it. Writes nothing if it is required or has parts of its own.
void cli_add_default(cairn_text* text, const cairn_field* field, cairn_names* names);

/// Writes "0 to 1", "at least 0" or "at most 1", or nothing if the field allows any number.
void cli_add_range(cairn_text* text, const cairn_field* field);

/// Prints the reference of a game's systems, events, resources and kinds, in Markdown.
cli_exit cli_print_reference(const cli_game* game);

#endif
