// Reflected types from declarations in Lua. Fields lie in the order of their names, each on 8 bytes' bounds
// or its own size's, so the same declaration always gives the same type.
#include "script/options.h"
#include "script/view.h"

enum {
    DEEPEST_TYPE = 16,
    MOST_FIELDS = 256,
    LARGEST_STRUCT = 65536, // Bytes.
    WIDEST_ALIGNMENT = 8,
};

static const char* const type_keys[] = {"type", "choices", "fields", "key", "of", NULL};
static const char* const field_keys[] = {"type",      "choices",  "fields", "key", "of",
                                         "help",      "default",  "min",    "max", "unit",
                                         "refers_to", "required", NULL};

static const cairn_type* make_struct(const cairn_lua_options* options, const char* key, const char* name,
                                     uint32_t depth);
static const cairn_type* make_type(const cairn_lua_options* options, uint32_t depth);

// Takes the description on top of the stack. A bare word is short for { type = word }.
static cairn_lua_options open_description(lua_State* lua, const char* owner, const char* const* keys)
{
    if (lua_type(lua, -1) == LUA_TSTRING) {
        lua_createtable(lua, 0, 1);
        lua_insert(lua, -2);
        lua_setfield(lua, -2, "type");
    }
    return cairn_lua_open_options(lua, owner, keys);
}

static const cairn_type* make_inner_type(const cairn_lua_options* options, const char* key, uint32_t depth)
{
    lua_State* lua = options->lua;
    lua_pushstring(lua, key);
    if (lua_rawget(lua, options->index) == LUA_TNIL) {
        cairn_lua_fail(lua, "%s needs '%s', as in %s = \"name\"", options->owner, key, key);
    }
    const cairn_lua_options inner =
        open_description(lua, cairn_lua_join(lua, options->owner, key), type_keys);
    const cairn_type* type = make_type(&inner, depth + 1);
    lua_settop(lua, inner.index - 1);
    return type;
}

static uint32_t round_up(uint32_t size, uint32_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

static const cairn_type* lay_out(lua_State* lua, const char* name, cairn_field* fields, uint32_t count)
{
    uint32_t size = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t own = fields[i].type->size;
        fields[i].offset = round_up(size, own < WIDEST_ALIGNMENT ? own : WIDEST_ALIGNMENT);
        size = fields[i].offset + own;
    }
    if (size > LARGEST_STRUCT) {
        cairn_lua_fail(lua, "%s is larger than the limit of %d bytes", name, LARGEST_STRUCT);
    }
    cairn_type* type = cairn_lua_keep_bytes(lua, sizeof *type);
    *type = (cairn_type){.name = name,
                         .form = CAIRN_FORM_STRUCT,
                         .size = round_up(size > 0 ? size : 1, WIDEST_ALIGNMENT),
                         .fields = fields,
                         .field_count = count};
    return type;
}

static const cairn_type* make_container(const cairn_lua_options* options, cairn_form form, uint32_t depth)
{
    lua_State* lua = options->lua;
    const cairn_type* item = make_inner_type(options, "of", depth);
    if (form == CAIRN_FORM_MAP) {
        cairn_field* parts = cairn_lua_keep_bytes(lua, 2 * sizeof *parts);
        parts[0] =
            (cairn_field){.name = "key", .type = make_inner_type(options, "key", depth), .help = "The key."};
        parts[1] = (cairn_field){.name = "value", .type = item, .help = "The value."};
        item = lay_out(lua, cairn_lua_join(lua, options->owner, "entry"), parts, 2);
    }
    cairn_type* type = cairn_lua_keep_bytes(lua, sizeof *type);
    *type = (cairn_type){.name = options->owner, .form = form, .size = sizeof(cairn_list), .item = item};
    return type;
}

static const cairn_type* make_enum(const cairn_lua_options* options)
{
    cairn_type* type = cairn_lua_keep_bytes(options->lua, sizeof *type);
    *type = (cairn_type){.name = options->owner, .form = CAIRN_FORM_ENUM, .size = sizeof(uint32_t)};
    type->choices = cairn_lua_words_option(options, "choices", &type->choice_count);
    if (type->choice_count == 0 || type->choice_count > MOST_FIELDS) {
        cairn_lua_fail(options->lua, "%s needs from 1 to %d 'choices'", options->owner, MOST_FIELDS);
    }
    for (uint32_t i = 0; i < type->choice_count; i++) {
        cairn_lua_check_spelling(options->lua, type->choices[i]);
        if (cairn_type_find_choice(type, type->choices[i]) != i) {
            cairn_lua_fail(options->lua, "%s has the choice '%s' twice", options->owner, type->choices[i]);
        }
    }
    return type;
}

static const cairn_type* make_named_type(const cairn_lua_options* options, const char* word, uint32_t depth)
{
    static const cairn_type* const built_in[] = {
        CAIRN_TYPE(bool),        CAIRN_TYPE(int32_t),    CAIRN_TYPE(uint32_t),   CAIRN_TYPE(int64_t),
        CAIRN_TYPE(float),       CAIRN_TYPE(double),     CAIRN_TYPE(cairn_name), CAIRN_TYPE(cairn_entity),
        CAIRN_TYPE(cairn_color), CAIRN_TYPE(cairn_vec2), CAIRN_TYPE(cairn_vec3),
    };
    if (strcmp(word, "list") == 0 || strcmp(word, "map") == 0) {
        return make_container(options, word[0] == 'l' ? CAIRN_FORM_LIST : CAIRN_FORM_MAP, depth);
    }
    if (strcmp(word, "struct") == 0) {
        return make_struct(options, "fields", options->owner, depth + 1);
    }
    if (strcmp(word, "enum") == 0) {
        return make_enum(options);
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(built_in); i++) {
        if (strcmp(built_in[i]->name, word) == 0) {
            return built_in[i];
        }
    }
    cairn_lua_fail(
        options->lua,
        "%s has the type '%.40s', but the types are bool, int32, uint32, int64, float, double, name, "
        "entity, color, vec2, vec3, enum, struct, list and map",
        options->owner, word);
}

static void refuse_unless(const cairn_lua_options* options, bool is_allowed, const char* key)
{
    lua_pushstring(options->lua, key);
    if (lua_rawget(options->lua, options->index) != LUA_TNIL && !is_allowed) {
        cairn_lua_fail(options->lua, "%s is of a type that cannot have '%s'", options->owner, key);
    }
    lua_pop(options->lua, 1);
}

static const cairn_type* make_type(const cairn_lua_options* options, uint32_t depth)
{
    const char* word = cairn_lua_text_option(options, "type");
    if (depth > DEEPEST_TYPE) {
        cairn_lua_fail(options->lua, "types are nested past the limit of %d in %s", DEEPEST_TYPE,
                       options->owner);
    }
    if (word == NULL) {
        cairn_lua_fail(options->lua, "%s needs a 'type', as in type = \"float\"", options->owner);
    }
    const cairn_type* type = make_named_type(options, word, depth);
    refuse_unless(options, type->form == CAIRN_FORM_ENUM, "choices");
    refuse_unless(options, type->form == CAIRN_FORM_STRUCT && !type->is_vector, "fields");
    refuse_unless(options, type->form == CAIRN_FORM_MAP, "key");
    refuse_unless(options, type->item != NULL, "of");
    return type;
}

static bool read_number(const cairn_lua_options* options, const char* key, double* number)
{
    if (!cairn_lua_push_option(options, key, LUA_TNUMBER)) {
        return false;
    }
    *number = lua_tonumber(options->lua, -1);
    if (!isfinite(*number)) {
        cairn_lua_fail(options->lua, "'%s' of %s must be a finite number", key, options->owner);
    }
    lua_pop(options->lua, 1);
    return true;
}

static void read_default(const cairn_lua_options* options, cairn_field* field)
{
    const cairn_type* type = field->type;
    if (type->form == CAIRN_FORM_BOOL) {
        field->initial = cairn_lua_flag_option(options, "default") ? 1 : 0;
    } else if (cairn_type_is_number(type) || type->is_vector) {
        read_number(options, "default", &field->initial);
    } else if (type->form == CAIRN_FORM_NAME || type->form == CAIRN_FORM_ENUM ||
               type->form == CAIRN_FORM_COLOR) {
        field->initial_text = cairn_lua_text_option(options, "default");
    } else {
        refuse_unless(options, false, "default");
    }
}

// Whether a field's range, or else its `refers_to`, has something to be about.
static bool holds(const cairn_type* type, bool numbers)
{
    if (type->form == CAIRN_FORM_MAP) {
        return holds(type->item->fields[1].type, numbers) ||
               (!numbers && holds(type->item->fields[0].type, false));
    }
    if (type->item != NULL) {
        return holds(type->item, numbers);
    }
    return numbers ? cairn_type_is_number(type) || type->is_vector : type->form == CAIRN_FORM_NAME;
}

static void read_range(const cairn_lua_options* options, cairn_field* field)
{
    cairn_range range = {true, -HUGE_VAL, HUGE_VAL};
    refuse_unless(options, holds(field->type, true), "min");
    refuse_unless(options, holds(field->type, true), "max");
    const bool has_low = read_number(options, "min", &range.low);
    if (read_number(options, "max", &range.high) || has_low) {
        field->range = range;
    }
    if (range.low > range.high) {
        cairn_lua_fail(options->lua, "'min' of %s is above its 'max'", options->owner);
    }
}

static const char* read_kind(const cairn_lua_options* options, const cairn_type* type)
{
    const cairn_scripts* scripts = cairn_lua_scripts_of(options->lua);
    refuse_unless(options, holds(type, false), "refers_to");
    const char* key = cairn_lua_text_option(options, "refers_to");
    return key != NULL && scripts->kinds.count > 0 ? cairn_lua_check_kind(options->lua, key)->key : key;
}

static cairn_field make_field(const cairn_lua_options* options, const char* name, uint32_t depth)
{
    cairn_field field = {.name = name, .type = make_type(options, depth)};
    const char* help = cairn_lua_text_option(options, "help");
    field.help = help != NULL ? help : "";
    field.unit = cairn_lua_text_option(options, "unit");
    field.refers_to = read_kind(options, field.type);
    field.required = cairn_lua_flag_option(options, "required");
    read_default(options, &field);
    read_range(options, &field);
    return field;
}

static const cairn_type* make_struct(const cairn_lua_options* options, const char* key, const char* name,
                                     uint32_t depth)
{
    lua_State* lua = options->lua;
    const uint32_t count = cairn_lua_push_named(options, key);
    if (count > MOST_FIELDS) {
        cairn_lua_fail(lua, "%s has more than the limit of %d fields", name, MOST_FIELDS);
    }
    cairn_field* fields = cairn_lua_keep_bytes(lua, count * sizeof *fields);
    for (uint32_t i = 0; i < count; i++) {
        const char* part = cairn_lua_keep_text(lua, cairn_lua_push_entry(lua, i));
        cairn_lua_check_spelling(lua, part);
        const cairn_lua_options described =
            open_description(lua, cairn_lua_join(lua, name, part), field_keys);
        fields[i] = make_field(&described, part, depth);
        lua_settop(lua, described.index - 1);
    }
    lua_pop(lua, 2);
    return lay_out(lua, name, fields, count);
}

const cairn_type* cairn_lua_struct_option(const cairn_lua_options* options, const char* key, const char* name)
{
    return make_struct(options, key, name, 0);
}
