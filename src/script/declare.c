// cairn.event, cairn.system and the other declarations. Each is a call of its own, so that after a fault in
// one the file goes on and the others are checked too. When a state is rebuilt, they only find their
// functions again.
#include "content/reserved.h"
#include "core/gizmo_layers.h"
#include "script/options.h"
#include "script/view.h"

enum {
    MOST_DECLARATIONS = 4096
};

const cairn_lua_declaration* cairn_lua_find_declaration(const cairn_scripts* scripts, const char* noun,
                                                        const char* name)
{
    const uint64_t index =
        cairn_table_get(&scripts->declared, cairn_mix(cairn_name_of(noun).hash, cairn_name_of(name).hash));
    return index != CAIRN_ABSENT ? &scripts->declarations.items[index] : NULL;
}

static void remember(lua_State* lua, const char* noun, const char* name, void* def)
{
    cairn_scripts* scripts = cairn_lua_scripts_of(lua);
    const cairn_lua_declaration made = {cairn_lua_call_of(lua)->place, def};
    if (!CAIRN_ARRAY_PUSH(scripts->def.allocator, &scripts->declarations, made) ||
        !cairn_table_set(scripts->def.allocator, &scripts->declared,
                         cairn_mix(cairn_name_of(noun).hash, cairn_name_of(name).hash),
                         scripts->declarations.count - 1)) {
        cairn_lua_halt_call(lua, CAIRN_LUA_HOST_IS_FULL);
    }
}

// For a name that shares a table with the engine's own.
static void check_shared_name(lua_State* lua, const char* name)
{
    cairn_lua_check_spelling(lua, name);
    if (cairn_is_reserved_name(name)) {
        cairn_lua_fail(lua, "the name '%s' " CAIRN_RESERVED_CAUSE, name);
    }
}

// Opens the first argument. Its owner is the name that it declares.
static cairn_lua_options open_declaration(lua_State* lua, const char* noun, const char* const* keys)
{
    const cairn_scripts* scripts = cairn_lua_scripts_of(lua);
    const char* owner = lua_pushfstring(lua, "cairn.%s", noun);
    lua_pushvalue(lua, 1);
    cairn_lua_options options = cairn_lua_open_options(lua, owner, keys);
    options.owner = cairn_lua_text_option(&options, "name");
    if (options.owner == NULL) {
        cairn_lua_fail(lua, "every %s needs a name", noun);
    }
    check_shared_name(lua, options.owner);
    const cairn_lua_declaration* first = cairn_lua_find_declaration(scripts, noun, options.owner);
    if (first != NULL) {
        cairn_lua_fail(lua, "the %s '%s' is already declared at %s:%u", noun, options.owner,
                       first->place.file, first->place.line);
    }
    if (scripts->declarations.count == MOST_DECLARATIONS) {
        cairn_lua_fail(lua, "the %s '%s' is one declaration more than the limit of %d", noun, options.owner,
                       MOST_DECLARATIONS);
    }
    return options;
}

static const char* help_of(const cairn_lua_options* options)
{
    const char* help = cairn_lua_text_option(options, "help");
    return help != NULL ? help : "";
}

static int make_event(lua_State* lua)
{
    static const char* const keys[] = {"name",   "help",     "fields",  "opens",
                                       "closes", "optional", "askable", NULL};
    cairn_lua_mod* mod = cairn_lua_mod_of(lua);
    const cairn_lua_options options = open_declaration(lua, "event", keys);
    cairn_event_def* event = cairn_lua_keep_bytes(lua, sizeof *event);
    event->name = options.owner;
    event->help = help_of(&options);
    event->type = cairn_lua_struct_option(&options, "fields", options.owner);
    event->opens = cairn_lua_count_option(&options, "opens");
    event->closes = cairn_lua_count_option(&options, "closes");
    event->optional = cairn_lua_flag_option(&options, "optional");
    event->askable = cairn_lua_flag_option(&options, "askable");
    remember(lua, "event", event->name, event);
    cairn_report told = {.allocator = mod->scripts->def.allocator};
    const cairn_status status = cairn_registry_add_event(mod->scripts->def.registry, event, &told);
    cairn_lua_pass_on(mod, cairn_lua_call_of(lua)->place, status, &told);
    return 0;
}

static int make_resource(lua_State* lua)
{
    static const char* const keys[] = {"name", "help", "fields", NULL};
    cairn_lua_mod* mod = cairn_lua_mod_of(lua);
    const cairn_lua_options options = open_declaration(lua, "resource", keys);
    cairn_resource_def* resource = cairn_lua_keep_bytes(lua, sizeof *resource);
    resource->name = options.owner;
    resource->help = help_of(&options);
    resource->type = cairn_lua_struct_option(&options, "fields", options.owner);
    remember(lua, "resource", resource->name, resource);
    cairn_report told = {.allocator = mod->scripts->def.allocator};
    const cairn_status status = cairn_registry_add_resource(mod->scripts->def.registry, resource, &told);
    cairn_lua_pass_on(mod, cairn_lua_call_of(lua)->place, status, &told);
    return 0;
}

static int make_gizmo_layer(lua_State* lua)
{
    static const char* const keys[] = {"name", "color", NULL};
    cairn_lua_mod* mod = cairn_lua_mod_of(lua);
    cairn_registry* registry = mod->scripts->def.registry;
    const cairn_type* type = CAIRN_TYPE(cairn_gizmo_layer);
    const cairn_lua_options options = open_declaration(lua, "gizmo_layer", keys);
    if (strcmp(options.owner, CAIRN_EVERY_GIZMO_LAYER) == 0 ||
        cairn_registry_find(registry, type, cairn_name_of(options.owner)) != NULL) {
        cairn_lua_fail(lua, "the name '%s' is taken; give this layer another", options.owner);
    }
    cairn_gizmo_layer layer = {CAIRN_GIZMO_COLOR};
    if (cairn_lua_push_option(&options, "color", LUA_TSTRING)) {
        cairn_lua_fill(lua, lua_gettop(lua),
                       &(cairn_lua_spot){CAIRN_TYPE(cairn_color), type->fields, &layer.color, NULL});
    }
    remember(lua, "gizmo_layer", options.owner, NULL);
    cairn_report told = {.allocator = mod->scripts->def.allocator};
    const cairn_status status = cairn_registry_define(registry, type, options.owner, &layer, &told);
    cairn_lua_pass_on(mod, cairn_lua_call_of(lua)->place, status, &told);
    return 0;
}

static void bind(const cairn_lua_options* options, const char* key, cairn_lua_callback* callback)
{
    lua_State* lua = options->lua;
    if (cairn_lua_push_option(options, key, LUA_TFUNCTION)) {
        callback->place = cairn_lua_locate_function(lua, -1, cairn_lua_call_of(lua)->place);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, callback);
    }
}

static void bind_handlers(const cairn_lua_options* options, const char* key,
                          const cairn_lua_handlers* handlers)
{
    if (cairn_lua_push_option(options, key, LUA_TTABLE)) {
        const cairn_lua_options table = {options->lua, lua_gettop(options->lua), options->owner};
        for (uint32_t i = 0; i < handlers->count; i++) {
            bind(&table, handlers->items[i].event, &handlers->items[i].callback);
        }
    }
}

static void bind_system(const cairn_lua_options* options, cairn_lua_system* system)
{
    bind(options, "tick", &system->tick);
    bind(options, "run", &system->tick);
    bind(options, "start", &system->start);
    bind(options, "abort", &system->abort);
    bind(options, "stop", &system->stop);
    bind(options, "pause", &system->pause);
    bind(options, "attached", &system->attached);
    bind(options, "detaching", &system->detaching);
    bind_handlers(options, "own", &system->own);
    bind_handlers(options, "carried", &system->carried);
}

static cairn_lua_handlers list_handlers(const cairn_lua_options* options, const char* key,
                                        cairn_batch_callback* run)
{
    lua_State* lua = options->lua;
    cairn_lua_handlers handlers = {.count = cairn_lua_push_named(options, key)};
    handlers.items = cairn_lua_keep_bytes(lua, handlers.count * sizeof(cairn_lua_handler));
    handlers.defs = cairn_lua_keep_bytes(lua, (handlers.count + 1) * sizeof(cairn_handler*));
    for (uint32_t i = 0; i < handlers.count; i++) {
        handlers.items[i].event = cairn_lua_keep_text(lua, cairn_lua_push_entry(lua, i));
        handlers.items[i].def.run = run;
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
    return handlers;
}

static void list_slots(const cairn_lua_options* options, cairn_lua_system* system)
{
    static const char* const keys[] = {"capacity", "relays", "relays_all", NULL};
    lua_State* lua = options->lua;
    system->slot_count = cairn_lua_push_named(options, "slots");
    system->relays = cairn_lua_keep_bytes(lua, system->slot_count * sizeof(cairn_lua_relays));
    cairn_slot_def* slots = cairn_lua_keep_bytes(lua, (system->slot_count + 1) * sizeof *slots);
    for (uint32_t i = 0; i < system->slot_count; i++) {
        const char* name = cairn_lua_keep_text(lua, cairn_lua_push_entry(lua, i));
        check_shared_name(lua, name);
        const cairn_lua_options slot = cairn_lua_open_options(lua, name, keys);
        const int32_t capacity = cairn_lua_count_option(&slot, "capacity");
        cairn_lua_relays* relays = &system->relays[i];
        relays->names = cairn_lua_words_option(&slot, "relays", &relays->count);
        relays->defs = cairn_lua_keep_bytes(lua, (relays->count + 1) * sizeof(cairn_event_def*));
        slots[i] = (cairn_slot_def){name, capacity > 0 ? (uint32_t)capacity : UINT32_MAX, relays->defs,
                                    cairn_lua_flag_option(&slot, "relays_all")};
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
    system->def.slots = system->slot_count > 0 ? slots : NULL;
}

static const cairn_type* fields_of(const cairn_lua_options* options, const char* key)
{
    const cairn_type* type =
        cairn_lua_struct_option(options, key, cairn_lua_join(options->lua, options->owner, key));
    return type->field_count > 0 ? type : NULL;
}

// What a system and a leaf have in common.
static cairn_lua_system* begin_system(const cairn_lua_options* options)
{
    lua_State* lua = options->lua;
    cairn_lua_system* system = cairn_lua_keep_bytes(lua, sizeof *system);
    *system = (cairn_lua_system){.def = {.name = options->owner, .context = system},
                                 .mod = cairn_lua_mod_of(lua),
                                 .index = cairn_lua_scripts_of(lua)->systems.count,
                                 .place = cairn_lua_call_of(lua)->place};
    system->def.help = help_of(options);
    system->def.settings = fields_of(options, "settings");
    system->def.state = fields_of(options, "state");
    return system;
}

static void enlist(lua_State* lua, const char* noun, cairn_lua_system* system)
{
    cairn_scripts* scripts = cairn_lua_scripts_of(lua);
    if (system->index == CAIRN_MAX_SYSTEMS) {
        cairn_lua_fail(lua, "the %s '%s' is one more than the limit of %u", noun, system->def.name,
                       CAIRN_MAX_SYSTEMS);
    }
    remember(lua, noun, system->def.name, system);
    if (!CAIRN_ARRAY_PUSH(scripts->def.allocator, &scripts->systems, system)) {
        cairn_lua_halt_call(lua, CAIRN_LUA_HOST_IS_FULL);
    }
}

static int make_system(lua_State* lua)
{
    static const char* const keys[] = {"name",     "help",      "order",    "settings", "state", "own",
                                       "carried",  "slots",     "tick",     "start",    "stop",  "pause",
                                       "attached", "detaching", "fleeting", NULL};
    const cairn_lua_options options = open_declaration(lua, "system", keys);
    cairn_lua_system* system = begin_system(&options);
    cairn_system_def* def = &system->def;
    def->order = cairn_lua_count_option(&options, "order");
    def->fleeting = cairn_lua_flag_option(&options, "fleeting");
    system->own = list_handlers(&options, "own", cairn_lua_run_own);
    system->carried = list_handlers(&options, "carried", cairn_lua_run_carried);
    list_slots(&options, system);
    bind_system(&options, system);
    def->own = system->own.defs;
    def->carried = system->carried.defs;
    def->tick = system->tick.place.file != NULL ? cairn_lua_run_tick : NULL;
    def->start = system->start.place.file != NULL ? cairn_lua_run_start : NULL;
    def->stop = system->stop.place.file != NULL ? cairn_lua_run_stop : NULL;
    def->pause = system->pause.place.file != NULL ? cairn_lua_run_pause : NULL;
    def->attached = system->attached.place.file != NULL ? cairn_lua_run_attached : NULL;
    def->detaching = system->detaching.place.file != NULL ? cairn_lua_run_detaching : NULL;
    enlist(lua, "system", system);
    return 0;
}

static int make_leaf(lua_State* lua)
{
    static const char* const keys[] = {"name",    "help",  "settings", "state", "ports",
                                       "instant", "start", "tick",     "abort", NULL};
    const cairn_lua_options options = open_declaration(lua, "leaf", keys);
    cairn_lua_system* system = begin_system(&options);
    bind_system(&options, system);
    system->leaf = (cairn_leaf_def){.name = system->def.name,
                                    .help = system->def.help,
                                    .settings = system->def.settings,
                                    .state = system->def.state,
                                    .start = system->start.place.file != NULL ? cairn_lua_start_leaf : NULL,
                                    .tick = system->tick.place.file != NULL ? cairn_lua_tick_leaf : NULL,
                                    .abort = system->abort.place.file != NULL ? cairn_lua_abort_leaf : NULL,
                                    .context = system};
    system->leaf.ports = cairn_lua_ports_option(&options);
    system->leaf.instant = cairn_lua_flag_option(&options, "instant");
    enlist(lua, "leaf", system);
    return 0;
}

static int make_yarn(lua_State* lua, const char* noun, const char* const* keys, bool is_function)
{
    const cairn_lua_options options = open_declaration(lua, noun, keys);
    cairn_lua_system* system = begin_system(&options);
    bind_system(&options, system);
    if (system->tick.place.file == NULL) {
        cairn_lua_fail(lua, "the %s '%s' needs a run", noun, options.owner);
    }
    system->yarn = (cairn_yarn_def){options.owner, is_function, .run = cairn_lua_run_yarn, .context = system};
    cairn_lua_read_signature(&options, &system->yarn);
    enlist(lua, noun, system);
    return 0;
}

static int make_yarn_command(lua_State* lua)
{
    static const char* const keys[] = {"name", "help", "takes", "run", NULL};
    return make_yarn(lua, "yarn_command", keys, false);
}

static int make_yarn_function(lua_State* lua)
{
    static const char* const keys[] = {"name", "help", "takes", "gives", "run", NULL};
    return make_yarn(lua, "yarn_function", keys, true);
}

static int bind_again(lua_State* lua, const char* noun)
{
    const cairn_lua_options options = {lua, 1, noun};
    luaL_checktype(lua, 1, LUA_TTABLE);
    const char* name = cairn_lua_push_option(&options, "name", LUA_TSTRING) ? lua_tostring(lua, -1) : "";
    const cairn_lua_declaration* known = cairn_lua_find_declaration(cairn_lua_scripts_of(lua), noun, name);
    if (known != NULL && ((cairn_lua_system*)known->def)->mod == cairn_lua_mod_of(lua)) {
        bind_system(&options, known->def);
    }
    return 0;
}

static int find_system_again(lua_State* lua)
{
    return bind_again(lua, "system");
}

static int find_leaf_again(lua_State* lua)
{
    return bind_again(lua, "leaf");
}

static int find_yarn_command_again(lua_State* lua)
{
    return bind_again(lua, "yarn_command");
}

static int find_yarn_function_again(lua_State* lua)
{
    return bind_again(lua, "yarn_function");
}

static int declare(lua_State* lua, lua_CFunction first_time, lua_CFunction again)
{
    cairn_lua_mod* mod = cairn_lua_mod_of(lua);
    if (!mod->is_loading) {
        cairn_lua_fail(lua, "events, systems and resources can be declared only while files load");
    }
    const lua_CFunction work = mod->is_declared ? again : first_time;
    if (work != NULL && !mod->is_borrowing) {
        lua_settop(lua, 1);
        lua_pushcfunction(lua, work);
        lua_insert(lua, 1);
        cairn_lua_run_loading(mod, 1, cairn_lua_locate(lua, cairn_lua_call_of(lua)->place));
    }
    return 0;
}

int cairn_lua_declare_event(lua_State* lua)
{
    return declare(lua, make_event, NULL);
}

int cairn_lua_declare_resource(lua_State* lua)
{
    return declare(lua, make_resource, NULL);
}

int cairn_lua_declare_gizmo_layer(lua_State* lua)
{
    return declare(lua, make_gizmo_layer, NULL);
}

int cairn_lua_declare_system(lua_State* lua)
{
    return declare(lua, make_system, find_system_again);
}

int cairn_lua_declare_leaf(lua_State* lua)
{
    return declare(lua, make_leaf, find_leaf_again);
}

int cairn_lua_declare_yarn_command(lua_State* lua)
{
    return declare(lua, make_yarn_command, find_yarn_command_again);
}

int cairn_lua_declare_yarn_function(lua_State* lua)
{
    return declare(lua, make_yarn_function, find_yarn_function_again);
}
