// The methods of `self` that draw. A script cannot tell whether a layer shows: each call checks the same,
// costs the same and returns nothing either way, so an overlay cannot change what a script does.
#include "core/gizmo_layers.h"
#include "script/options.h"
#include "script/view.h"

#define LONGEST_STAY 3600 // Seconds.

enum {
    DRAW_STEPS = 20
};

typedef struct style {
    const char* layer;
    cairn_color color;
    float width;
    float seconds;
} style;

// Leaves a value as it is if the option is absent.
static void read_option(const cairn_lua_options* options, int lua_type, const cairn_field* field, void* value)
{
    if (cairn_lua_push_option(options, field->name, lua_type)) {
        cairn_lua_fill(options->lua, lua_gettop(options->lua),
                       &(cairn_lua_spot){field->type, field, value, NULL});
    }
}

static void choose_layer(lua_State* lua, const char* layer, style* chosen)
{
    const cairn_registry* registry = cairn_lua_scripts_of(lua)->def.registry;
    const cairn_name name = cairn_name_of(layer);
    if (!cairn_is_gizmo_layer(registry, name)) {
        cairn_suggestion suggestion = {.typed = layer};
        cairn_suggest_gizmo_layer(registry, &suggestion);
        cairn_lua_fail(lua, "there is no layer of gizmos named '%.100s'%s", layer,
                       suggestion.best != NULL ? cairn_suggestion_hint(&suggestion).text
                                               : "; declare it with cairn.gizmo_layer");
    }
    const cairn_gizmo_layer* added = cairn_registry_find(registry, CAIRN_TYPE(cairn_gizmo_layer), name);
    chosen->layer = layer;
    chosen->color = added != NULL ? added->color : CAIRN_GIZMO_COLOR;
}

// A style is a table, a color, or nothing.
static style check_style(lua_State* lua, int index)
{
    static const char* const keys[] = {"layer", "color", "width", "seconds", NULL};
    static const cairn_field color = {.name = "color", .type = CAIRN_TYPE(cairn_color)};
    static const cairn_field width = {
        .name = "width", .type = CAIRN_TYPE(float), CAIRN_RANGE(0, (double)CAIRN_MAX_GIZMO_WIDTH)};
    static const cairn_field seconds = {
        .name = "seconds", .type = CAIRN_TYPE(float), CAIRN_RANGE(0, LONGEST_STAY)};
    style chosen = {.width = CAIRN_GIZMO_WIDTH};
    choose_layer(lua, cairn_lua_call_of(lua)->layer, &chosen);
    if (lua_type(lua, index) == LUA_TSTRING) {
        cairn_lua_fill(lua, index, &(cairn_lua_spot){color.type, &color, &chosen.color, NULL});
    } else if (!lua_isnil(lua, index)) {
        const cairn_lua_options options = cairn_lua_open_argument(lua, index, "a style", keys);
        if (cairn_lua_push_option(&options, "layer", LUA_TSTRING)) {
            choose_layer(lua, cairn_lua_check_text(lua, -1), &chosen);
        }
        read_option(&options, LUA_TSTRING, &color, &chosen.color);
        read_option(&options, LUA_TNUMBER, &width, &chosen.width);
        read_option(&options, LUA_TNUMBER, &seconds, &chosen.seconds);
    }
    return chosen;
}

// Each method takes `self`, two arguments and a style.
static void begin(lua_State* lua)
{
    lua_settop(lua, 4);
    cairn_lua_check_self(lua);
    cairn_lua_spend(lua, DRAW_STEPS);
}

static int finish(lua_State* lua, cairn_gizmo gizmo)
{
    const style chosen = check_style(lua, 4);
    cairn_script_drawer* draw = cairn_lua_scripts_of(lua)->def.draw;
    gizmo.color = chosen.color;
    gizmo.width = chosen.width;
    if (draw != NULL) {
        draw(cairn_lua_call_of(lua)->self, chosen.layer, &gizmo, chosen.seconds);
    }
    return 0;
}

static int draw_between(lua_State* lua, cairn_gizmo_kind kind)
{
    begin(lua);
    const cairn_vec2 from = cairn_lua_check_point(lua, 2, "from");
    const cairn_vec2 to = cairn_lua_check_point(lua, 3, "to");
    return finish(lua, (cairn_gizmo){.kind = kind, .points = {from, to}});
}

static int draw_line(lua_State* lua)
{
    return draw_between(lua, CAIRN_GIZMO_LINE);
}

static int draw_arrow(lua_State* lua)
{
    return draw_between(lua, CAIRN_GIZMO_ARROW);
}

static int draw_circle(lua_State* lua)
{
    begin(lua);
    const cairn_vec2 center = cairn_lua_check_point(lua, 2, "center");
    const float radius = cairn_lua_check_distance(lua, 3, "radius", CAIRN_LUA_FARTHEST);
    return finish(lua, (cairn_gizmo){.kind = CAIRN_GIZMO_CIRCLE, .points = {center}, .radius = radius});
}

static int draw_label(lua_State* lua)
{
    begin(lua);
    const cairn_vec2 position = cairn_lua_check_point(lua, 2, "position");
    const char* text = cairn_lua_push_text(lua, 3);
    return finish(lua, (cairn_gizmo){.kind = CAIRN_GIZMO_LABEL, .points = {position}, .text = text});
}

const luaL_Reg cairn_lua_gizmo_methods[] = {
    {"draw_line", draw_line},
    {"draw_arrow", draw_arrow},
    {"draw_circle", draw_circle},
    {"draw_label", draw_label},
    {NULL, NULL},
};
