// JSON Schema for a value of any reflected type, with every spelling that the loader takes.
//
// No field is marked as required, since a definition may inherit it, and a patch need not repeat it. Names of
// other definitions are offered, but not enforced: the schema may be older than the content.
#include "base/value.h"
#include "base/number.h"
#include "cli/schema/schema.h"
#include "content/verbatim.h"

static const cairn_allocator heap = {0};

static json_t* take_text(cairn_text* text)
{
    json_t* string = text->failed ? NULL : cli_json_text(cairn_text_string(text));
    cairn_text_free(text);
    return string;
}

json_t* cli_schema_with(json_t* object, const char* key, json_t* value)
{
    if (json_object_set_new(object, key, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t* cli_schema_described(json_t* schema, const char* help)
{
    return help != NULL ? cli_schema_with(schema, "description", cli_json_text(help)) : schema;
}

json_t* cli_schema_link(const char* group, const char* name)
{
    return json_pack("{s:[{s:s+++}]}", "allOf", "$ref", "#/definitions/", group, ".", name);
}

void cli_schema_define(cli_schema* schema, const char* group, const char* name, json_t* definition)
{
    json_t* key = json_pack("s++", group, ".", name);
    schema->definitions = cli_schema_with(schema->definitions, json_string_value(key), definition);
    json_decref(key);
}

json_t* cli_schema_of_mapping(json_t* properties)
{
    return json_pack("{s:[s,s], s:o, s:b}", "type", "object", "null", "properties", properties,
                     "additionalProperties", false);
}

json_t* cli_schema_of_one_or_many(json_t* item)
{
    return json_pack("{s:[o, {s:[s,s], s:o}]}", "anyOf", json_incref(item), "type", "array", "null", "items",
                     item);
}

json_t* cli_schema_of_list(json_t* item)
{
    json_t* edit = cli_schema_of_one_or_many(json_incref(item));
    json_t* append = cli_schema_with(json_copy(edit), "description", json_string("Items to add at the end."));
    json_t* remove =
        cli_schema_with(edit, "description", json_string("Items to take out, before any are added."));
    return json_pack("{s:[s,s], s:o, s:{s:o, s:o}, s:i, s:b}", "type", "array", "object", "items", item,
                     "properties", "append", append, "remove", remove, "minProperties", 1,
                     "additionalProperties", false);
}

static json_t* relative_edits(void)
{
    return json_pack("{s:o, s:o}", "times",
                     cli_schema_with(cli_schema_link("value", "plain"), "description",
                                     json_string("Multiplies the inherited value.")),
                     "plus",
                     cli_schema_with(cli_schema_link("value", "plain"), "description",
                                     json_string("Adds to the inherited value, after 'times'.")));
}

// A number may be quoted, and YAML 1.1 takes 2e3 for a string.
static json_t* number_or_edits(const char* type)
{
    return json_pack("{s:[s,s,s], s:s, s:o, s:i, s:b}", "type", type, "string", "object", "pattern",
                     "^\\s*[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?\\s*$", "properties",
                     relative_edits(), "minProperties", 1, "additionalProperties", false);
}

void cli_schema_define_values(cli_schema* schema)
{
    cli_schema_define(schema, "value", "number", number_or_edits("number"));
    cli_schema_define(schema, "value", "integer", number_or_edits("integer"));
    cli_schema_define(
        schema, "value", "plain",
        cli_schema_with(cli_schema_link("value", "number"), "type", json_pack("[s,s]", "number", "string")));
    cli_schema_define(schema, "value", "text",
                      json_pack("{s:[s,s,s]}", "type", "string", "number", "boolean"));
    cli_schema_define(
        schema, "value", "truth",
        json_pack("{s:[s,s], s:s}", "type", "boolean", "string", "pattern",
                  "^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[Yy]([Ee][Ss])?|[Nn][Oo]?|[Oo]([Nn]|[Ff][Ff]))$"));
    cli_schema_define(schema, "value", "color",
                      json_pack("{s:[s,s], s:s}", "type", "string", "integer", "pattern",
                                "^#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"));
}

void cli_add_range(cairn_text* text, const cairn_field* field)
{
    const cairn_range range = field->range;
    if (range.bounded && isinf(range.high)) {
        cairn_text_format(text, "at least %s", cairn_format_double(range.low).text);
    } else if (range.bounded && isinf(range.low)) {
        cairn_text_format(text, "at most %s", cairn_format_double(range.high).text);
    } else if (range.bounded) {
        cairn_text_format(text, "%s to %s", cairn_format_double(range.low).text,
                          cairn_format_double(range.high).text);
    }
}

// Room for any value that has a default of its own.
typedef union small_value {
    int64_t whole;
    double number;
    cairn_name name;
    cairn_color color;
    cairn_vec3 vector;
} small_value;

static bool get_default(const cairn_field* field, small_value* value)
{
    const cairn_type* type = field->type;
    const bool is_simple = type->item == NULL && (type->form != CAIRN_FORM_STRUCT || type->is_vector);
    *value = (small_value){0};
    return is_simple && !field->required && type->form != CAIRN_FORM_ENTITY &&
           type != CAIRN_TYPE(cairn_verbatim) && type->size <= sizeof *value &&
           cairn_field_set_default(field, value);
}

void cli_add_default(cairn_text* text, const cairn_field* field, cairn_names* names)
{
    small_value value;
    if (get_default(field, &value) &&
        (field->type->form != CAIRN_FORM_NAME || !cairn_name_is_empty(value.name))) {
        cairn_text_add_value(text, field->type, &value, names);
    }
}

static json_t* with_range(json_t* number, const cairn_field* field)
{
    if (field->range.bounded && isfinite(field->range.low)) {
        number = cli_schema_with(number, "minimum", cli_json_double(field->range.low));
    }
    if (field->range.bounded && isfinite(field->range.high)) {
        number = cli_schema_with(number, "maximum", cli_json_double(field->range.high));
    }
    return number;
}

static json_t* words_of(const cairn_type* type)
{
    const bool is_enum = type->form == CAIRN_FORM_ENUM;
    json_t* words = json_array();
    for (uint32_t i = 0; i < (is_enum ? type->choice_count : type->field_count); i++) {
        if (json_array_append_new(words, cli_json_text(is_enum ? type->choices[i] : type->fields[i].name)) !=
            0) {
            json_decref(words);
            return NULL;
        }
    }
    return json_pack("{s:o}", "enum", words);
}

static json_t* of_vector(const cairn_type* type, const cairn_field* field)
{
    json_t* properties =
        cli_schema_with(relative_edits(), "without", cli_schema_of_one_or_many(words_of(type)));
    for (uint32_t i = 0; i < type->field_count; i++) {
        properties = cli_schema_with(properties, type->fields[i].name,
                                     with_range(cli_schema_link("value", "number"), field));
    }
    return json_pack("{s:[s,s], s:o, s:i, s:i, s:o, s:b}", "type", "array", "object", "items",
                     with_range(cli_schema_link("value", "plain"), field), "minItems", (int)type->field_count,
                     "maxItems", (int)type->field_count, "properties", properties, "additionalProperties",
                     false);
}

static json_t* of_name(const cli_schema* schema, const cairn_field* field)
{
    const cairn_kind_def* kind = NULL;
    for (uint32_t i = 0;
         field->refers_to != NULL && (kind = cairn_content_kind_at(schema->content, i)) != NULL; i++) {
        if (strcmp(kind->key, field->refers_to) == 0) {
            return cli_schema_link("name", kind->key);
        }
    }
    return cli_schema_link("value", "text");
}

// Structs are defined once, and linked to, so that one may hold a list of itself. Two may share a name.
static json_t* of_struct(cli_schema* schema, const cairn_type* type)
{
    const uint64_t known = cairn_table_get(&schema->types_met, (uintptr_t)type);
    const uint64_t number = known != CAIRN_ABSENT ? known : schema->types_met.count;
    const cairn_number_text name = cairn_format_double((double)number);
    if (known == CAIRN_ABSENT) {
        if (!cairn_table_set(heap, &schema->types_met, (uintptr_t)type, number)) {
            return NULL;
        }
        cli_schema_define(schema, "struct", name.text,
                          cli_schema_of_mapping(cli_schema_of_fields(schema, type)));
    }
    return cli_schema_link("struct", name.text);
}

// `field` is the nearest around the value, whose range and kind apply to it.
static json_t* of_value(cli_schema* schema, const cairn_type* type, const cairn_field* field)
{
    if (type == CAIRN_TYPE(cairn_verbatim)) {
        return field->refers_to != NULL ? cli_schema_link("verbatim", field->refers_to) : json_object();
    }
    switch (type->form) {
    case CAIRN_FORM_BOOL:
        return cli_schema_link("value", "truth");
    case CAIRN_FORM_UINT32:
        return with_range(cli_schema_with(cli_schema_link("value", "integer"), "minimum", json_integer(0)),
                          field);
    case CAIRN_FORM_INT32:
    case CAIRN_FORM_INT64:
        return with_range(cli_schema_link("value", "integer"), field);
    case CAIRN_FORM_FLOAT:
    case CAIRN_FORM_DOUBLE:
        return with_range(cli_schema_link("value", "number"), field);
    case CAIRN_FORM_NAME:
        return of_name(schema, field);
    case CAIRN_FORM_COLOR:
        return cli_schema_link("value", "color");
    case CAIRN_FORM_ENUM:
        return words_of(type);
    case CAIRN_FORM_STRUCT:
        return type->is_vector ? of_vector(type, field) : of_struct(schema, type);
    case CAIRN_FORM_LIST:
        return cli_schema_of_list(of_value(schema, type->item, field));
    case CAIRN_FORM_MAP:
        return cli_schema_with(
            cli_schema_of_mapping(
                json_pack("{s:o}", "without", cli_schema_of_one_or_many(cli_schema_link("value", "text")))),
            "additionalProperties", of_value(schema, type->item->fields[1].type, field));
    default:
        return json_pack("{s:{}}", "not");
    }
}

// Editors show only the description, so it repeats the unit, the range and the default.
static json_t* describe(const cairn_field* field, cairn_names* names)
{
    cairn_text text = {0};
    cairn_text_add(&text, field->help != NULL ? field->help : "");
    if (field->unit != NULL) {
        cairn_text_format(&text, " Unit: %s.", field->unit);
    }
    if (field->range.bounded) {
        cairn_text_add(&text, " Range: ");
        cli_add_range(&text, field);
        cairn_text_add(&text, ".");
    }
    const size_t length = text.length;
    cairn_text_add(&text, " Default: ");
    const size_t before_value = text.length;
    cli_add_default(&text, field, names);
    if (text.length > before_value) {
        cairn_text_add(&text, ".");
    } else {
        cairn_text_truncate(&text, length);
    }
    cairn_text_add(&text, field->required ? " Required, unless it is inherited." : "");
    return take_text(&text);
}

json_t* cli_schema_of_fields(cli_schema* schema, const cairn_type* type)
{
    cairn_names* names = cairn_registry_names(cairn_content_registry(schema->content));
    json_t* properties = json_object();
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        if (field->type->form == CAIRN_FORM_ENTITY) {
            continue;
        }
        json_t* property =
            cli_schema_with(of_value(schema, field->type, field), "description", describe(field, names));
        small_value value;
        if (get_default(field, &value)) {
            property = cli_schema_with(property, "default", cli_json_value(field->type, &value, names));
        }
        properties = cli_schema_with(properties, field->name, property);
    }
    if (type->field_count == 0) {
        return properties;
    }
    return cli_schema_with(properties, "without",
                           cli_schema_with(cli_schema_of_one_or_many(words_of(type)), "description",
                                           json_string("Inherited fields to put back to their defaults.")));
}
