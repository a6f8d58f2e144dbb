// `cairn schema`: JSON Schema of whole files. It is draft 7, which editors know best.
#include "cli/schema/schema.h"

#include "content/package.h"
#include "content/section.h"
#include "content/tools.h"

#include <string.h>

typedef enum schema_role {
    ANY_FILE,
    GAME_FILE,
    MOD_FILE,
    CONTENT_FILE,
    ROLE_COUNT,
} schema_role;

static const char* const role_words[ROLE_COUNT] = {"any", "game", "mod", "content"};

static json_t* text_that(const char* help)
{
    return cli_schema_described(cli_schema_link("value", "text"), help);
}

static json_t* append(json_t* array, json_t* item)
{
    if (json_array_append_new(array, item) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

// Any name will do, and the ids that are known now are offered.
static json_t* of_ids(const cairn_content* content, const char* key, bool are_parents)
{
    json_t* ids = json_array();
    const cairn_definition* definition = NULL;
    for (uint32_t i = 0; (definition = cairn_content_definition_at(content, key, i)) != NULL; i++) {
        ids = are_parents || !definition->is_abstract ? append(ids, cli_json_text(definition->id)) : ids;
    }
    return json_pack("{s:[s,s,s,s], s:o}", "type", "string", "number", "boolean", "null", "examples", ids);
}

static json_t* preset_properties(cli_schema* schema)
{
    const cairn_registry* registry = cairn_content_registry(schema->content);
    json_t* systems = json_object();
    json_t* names = json_array();
    const cairn_system_def* system = NULL;
    for (uint32_t i = 0; (system = cairn_registry_system_at(registry, i)) != NULL; i++) {
        json_t* fields =
            system->settings != NULL ? cli_schema_of_fields(schema, system->settings) : json_object();
        systems = cli_schema_with(systems, system->name,
                                  cli_schema_described(cli_schema_of_mapping(fields), system->help));
        names = append(names, cli_json_text(system->name));
    }
    cli_schema_define(schema, "preset", "systems", cli_schema_of_mapping(systems));
    return json_pack(
        "{s:o, s:o}", "systems",
        cli_schema_described(cli_schema_link("preset", "systems"), "Its systems, each with its settings."),
        "without",
        cli_schema_described(cli_schema_of_one_or_many(json_pack("{s:o}", "enum", names)),
                             "Inherited systems to drop."));
}

static json_t* condition(void)
{
    return cli_schema_described(cli_schema_of_one_or_many(cli_schema_link("value", "text")),
                                "Optional mods. Unless all of them are loaded, this is left out.");
}

// What a switched-off patch holds may be of systems that are not loaded, so it is not checked.
static json_t* of_patch(json_t* properties)
{
    json_t* checked = cli_schema_of_mapping(cli_schema_with(properties, "only_with", condition()));
    return json_pack("{s:[o, {s:s, s:[s]}]}", "anyOf", checked, "type", "object", "required", "only_with");
}

// A definition that is nothing but one name may be written as that alone.
static json_t* or_alone(const cairn_kind_def* kind, json_t* mapping)
{
    const bool may_be = kind->type != NULL && kind->type->field_count == 1 &&
                        kind->type->fields[0].type->form == CAIRN_FORM_NAME;
    return may_be ? json_pack("{s:[o, {s:[s,s,s]}]}", "anyOf", mapping, "type", "string", "number", "boolean")
                  : mapping;
}

static void define_kind(cli_schema* schema, const cairn_kind_def* kind)
{
    static const char help[] = "Its parents. Where they differ, the later wins.";
    cli_schema_define(schema, "name", kind->key, of_ids(schema->content, kind->key, false));
    cli_schema_define(schema, "parent", kind->key, of_ids(schema->content, kind->key, true));
    json_t* own = kind->type != NULL ? cli_schema_of_fields(schema, kind->type) : preset_properties(schema);
    own = cli_schema_with(
        own, "abstract",
        cli_schema_described(cli_schema_link("value", "truth"), "It can be extended, but not used."));
    json_t* parent = cli_schema_link("parent", kind->key);
    json_t* edits =
        json_pack("{s:[o,o]}", "anyOf", json_incref(parent), cli_schema_of_list(json_incref(parent)));
    cli_schema_define(schema, "patch", kind->key,
                      or_alone(kind, of_patch(cli_schema_with(json_copy(own), "extends",
                                                              cli_schema_described(edits, help)))));
    own = cli_schema_with(own, "extends", cli_schema_described(cli_schema_of_one_or_many(parent), help));
    cli_schema_define(schema, "definition", kind->key, or_alone(kind, cli_schema_of_mapping(own)));
}

// Adds a property for each definition that there is, so that editors offer it.
static json_t* with_targets(json_t* properties, const cairn_content* content, const cairn_kind_def* kind)
{
    const cairn_definition* definition = NULL;
    for (uint32_t i = 0; (definition = cairn_content_definition_at(content, kind->key, i)) != NULL; i++) {
        const bool is_bare = kind->type == NULL && strchr(definition->id, '/') == NULL;
        json_t* key = json_pack("s++", is_bare ? "" : kind->key, is_bare ? "" : "/", definition->id);
        properties = cli_schema_with(properties, json_string_value(key), cli_schema_link("patch", kind->key));
        json_decref(key);
    }
    return properties;
}

static json_t* of_patches(cli_schema* schema)
{
    json_t* settings = of_patch(cli_schema_of_fields(schema, cairn_content_game_type(schema->content)));
    json_t* properties = json_pack("{s:o}", CAIRN_SETTINGS_PATCH,
                                   cli_schema_described(settings, "Changes the game's settings."));
    json_t* patterns = json_object();
    const cairn_kind_def* kind = NULL;
    for (uint32_t i = 0; (kind = cairn_content_kind_at(schema->content, i)) != NULL; i++) {
        json_t* pattern = json_pack("s++", "^", kind->key, "/");
        patterns = cli_schema_with(patterns, json_string_value(pattern), cli_schema_link("patch", kind->key));
        json_decref(pattern);
        properties = with_targets(properties, schema->content, kind);
    }
    json_t* patches = cli_schema_with(cli_schema_of_mapping(properties), "patternProperties", patterns);
    return cli_schema_described(
        cli_schema_with(patches, "additionalProperties", cli_schema_link("patch", "presets")),
        "Changes to what others defined, each under a preset's id, or under a kind and an id "
        "such as moves/roll.");
}

static json_t* of_needs(const char* help)
{
    json_t* need = json_pack("{s:[s,s,s,s], s:{s:[s,s,s]}}", "type", "string", "number", "boolean", "object",
                             "additionalProperties", "type", "string", "number", "null");
    return cli_schema_described(cli_schema_of_one_or_many(need), help);
}

static json_t* with_manifest(json_t* properties, schema_role role)
{
    json_t* version = json_pack("{s:[s,s,s], s:s}", "type", "string", "number", "null", "pattern",
                                "^[vV]?[0-9]+(\\.[0-9]+){0,3}(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$");
    json_t* release =
        cli_schema_described(json_deep_copy(version), "The oldest release of Cairn that it works with.");
    properties = cli_schema_with(properties, "id", text_that("The name that mods and saves know it by."));
    properties = cli_schema_with(properties, "version",
                                 cli_schema_described(version, "Numbers with dots between, such as 1.2."));
    properties = cli_schema_with(properties, "cairn", release);
    if (role == GAME_FILE) {
        return properties;
    }
    properties = cli_schema_with(properties, "title", text_that("Its name, for people."));
    properties = cli_schema_with(properties, "description", text_that("What it does."));
    properties = cli_schema_with(
        properties, "needs", of_needs("Mods that must be loaded before it, such as base or 'base >=1.2'."));
    return cli_schema_with(properties, "optional", of_needs("Mods that come before it, if they are loaded."));
}

static json_t* top_properties(cli_schema* schema, schema_role role)
{
    const cairn_content* content = schema->content;
    const bool has_settings = role == GAME_FILE || role == ANY_FILE;
    json_t* properties =
        has_settings ? cli_schema_of_fields(schema, cairn_content_game_type(content)) : json_object();
    (void)json_object_del(properties, "without");
    properties = role != CONTENT_FILE ? with_manifest(properties, role) : properties;
    const cairn_kind_def* kind = NULL;
    for (uint32_t i = 0; (kind = cairn_content_kind_at(content, i)) != NULL; i++) {
        define_kind(schema, kind);
        json_t* definitions = json_pack("{s:[s,s], s:o}", "type", "object", "null", "additionalProperties",
                                        cli_schema_link("definition", kind->key));
        properties = cli_schema_with(properties, kind->key, cli_schema_described(definitions, kind->help));
    }
    const cairn_section* section = NULL;
    for (uint32_t i = 0; (section = cairn_section_at(content, i)) != NULL; i++) {
        properties =
            cli_schema_with(properties, section->key, cli_schema_described(json_object(), section->help));
    }
    if (role == GAME_FILE) {
        return properties;
    }
    return cli_schema_with(cli_schema_with(properties, "patches", of_patches(schema)), "only_with",
                           condition());
}

static json_t* of_file(const cairn_content* content, schema_role role)
{
    cli_schema schema = {.content = content, .definitions = json_object()};
    cli_schema_define_values(&schema);
    cli_schema_define_trees(&schema);
    json_t* file = json_pack("{s:s, s:s++}", "$schema", "http://json-schema.org/draft-07/schema#", "title",
                             "Cairn: ", role_words[role], " file");
    json_t* mapping = cli_schema_of_mapping(top_properties(&schema, role));
    if (json_object_update_new(file, mapping) != 0) {
        json_decref(file);
        file = NULL;
    }
    file = cli_schema_with(file, "patternProperties", json_pack("{s:{}}", "^(_|\\.|x-)"));
    if (role == GAME_FILE || role == MOD_FILE) {
        file = cli_schema_with(file, "required", json_pack("[s]", "id"));
    }
    cairn_table_free((cairn_allocator){0}, &schema.types_met);
    return cli_schema_with(file, "definitions", schema.definitions);
}

// Completion is wanted most while the content has errors, so only what cannot be read at all is a failure.
static bool load_despite_errors(const cli_call* call, cli_game* game)
{
    cairn_report report = {0};
    const cairn_status status = cli_try_to_load_game(call, NULL, 0, game, &report);
    if (status != CAIRN_OK && status != CAIRN_BAD_INPUT) {
        (void)cli_finish(status, &report);
        return false;
    }
    cairn_report_free(&report);
    if (status != CAIRN_OK) {
        cairn_report_add(
            &report, CAIRN_WARNING, (cairn_place){0},
            "the content has errors, so some of it may be missing here; 'cairn check' lists them");
        cli_print_report(&report);
    }
    return true;
}

static cli_exit run(const cli_call* call)
{
    const char* word = cli_text(call, "for", role_words[ANY_FILE]);
    uint32_t role = 0;
    while (role < ROLE_COUNT && strcmp(word, role_words[role]) != 0) {
        role++;
    }
    if (role == ROLE_COUNT) {
        return cli_usage_error(call, "--for takes game, mod, content or any, not '%s'", word);
    }
    if (cli_has(call, "for") && cli_has(call, "reference")) {
        return cli_usage_error(call, "--for has no meaning with --reference");
    }
    cli_game game;
    cli_exit code = CLI_EXIT_FAILURE;
    if (load_despite_errors(call, &game)) {
        code = cli_has(call, "reference") ? cli_print_reference(&game)
                                          : cli_print_json(of_file(game.library.content, (schema_role)role));
    }
    cli_free_game(&game);
    return code;
}

const cli_command cli_schema_command = {
    .name = "schema",
    .summary = "Prints JSON Schema of the content, for completion in an editor.",
    .details = "It covers the systems and ids of the game and of each --mod, and is printed\n"
               "even if the content has errors.",
    .example = "cairn schema --mod my_mod > cairn.schema.json\ncairn schema --reference > reference.md",
    .reads_content = true,
    .options =
        CLI_OPTIONS({.name = "for",
                     .form = CLI_TEXT,
                     .value_name = "FILES",
                     .help = "game (game.yaml), mod (mod.yaml), content (the others), or any, the default."},
                    {.name = "reference",
                     .form = CLI_FLAG,
                     .help = "Print a reference of systems, events and fields, in Markdown."}),
    .run = run,
};
