#include "content/test_folder.h"
#include "content/tools.h"
#include "game/source.h"
#include "script/script.h"
#include "systems/navigation/gates.h"

#include <cairn/game.h>
#include <cairn/game/fog.h>
#include <cairn/systems/conversation.h>
#include <cairn/systems/navigation.h>
#include <cairn/systems/sight.h>

static const char* const layers[] = {
    [CAIRN_LAYER_OBSTACLES] = "obstacles", [CAIRN_LAYER_COLLIDERS] = "colliders",
    [CAIRN_LAYER_BODIES] = "bodies",       [CAIRN_LAYER_LIGHTS] = "lights",
    [CAIRN_LAYER_ITEMS] = "items",         [CAIRN_LAYER_TERRAIN] = "terrain",
    [CAIRN_LAYER_FIXTURES] = "fixtures",
};

static const cairn_script_stage stages[] = {
    {"decide", CAIRN_ORDER_DECIDE},   {"ability", CAIRN_ORDER_ABILITY}, {"animate", CAIRN_ORDER_ANIMATE},
    {"walk", CAIRN_ORDER_WALK},       {"protect", CAIRN_ORDER_PROTECT}, {"harm", CAIRN_ORDER_HARM},
    {"collide", CAIRN_ORDER_COLLIDE}, {"place", CAIRN_ORDER_PLACE},     {"present", CAIRN_ORDER_PRESENT},
};

static uint64_t stamp_of(const cairn_library_def* def)
{
    uint64_t stamp = cairn_folder_stamp(def->folder);
    for (uint32_t i = 0; i < def->mod_count; i++) {
        stamp = cairn_mix(stamp, cairn_folder_stamp(def->mods[i]));
    }
    return stamp;
}

static void draw(const cairn_self* self, const char* layer, const cairn_gizmo* gizmo, float seconds)
{
    cairn_pen pen = cairn_pen_for(self, layer);
    pen.seconds = seconds;
    cairn_draw_gizmo(pen, gizmo);
}

static const char* fog_at(cairn_self* self, cairn_vec2 point)
{
    const cairn_fog_state state = cairn_fog_at_point(self, point);
    return state == CAIRN_FOG_VISIBLE ? "visible" : state == CAIRN_FOG_REMEMBERED ? "remembered" : "unseen";
}

static float visibility(cairn_self* self, cairn_entity viewer, cairn_entity target)
{
    const cairn_gaze gaze = cairn_gaze_of(self, viewer);
    return cairn_visibility(self, &gaze, target);
}

static cairn_status prepare(cairn_library* library, cairn_report* report)
{
    const cairn_library_def* def = &library->def;
    library->registry = cairn_registry_create(&(cairn_registry_def){.allocator = def->allocator});
    if (library->registry == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    library->content = cairn_content_create(
        &(cairn_content_def){.allocator = def->allocator, .registry = library->registry});
    library->private_.scripts = cairn_scripts_create(&(cairn_scripts_def){
        .allocator = def->allocator,
        .registry = library->registry,
        .space = &cairn_space_resource,
        .layers = layers,
        .layer_count = CAIRN_COUNT_OF(layers),
        .navmesh = cairn_world_navmesh,
        .toll = cairn_gate_toll,
        .widest_agent = CAIRN_MAX_AGENT_RADIUS,
        .visibility = visibility,
        .has_line_of_sight = cairn_has_line_of_sight,
        .light_at = cairn_light_at,
        .fog_at = fog_at,
        .player_sees = cairn_player_sees,
        .get_variable = cairn_yarn_variable_get,
        .set_variable = cairn_yarn_variable_set,
        .draw = draw,
        .stages = stages,
        .stage_count = CAIRN_COUNT_OF(stages),
        .print = def->print,
        .print_context = def->context,
    });
    if (library->content == NULL || library->private_.scripts == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    const cairn_status status = cairn_game_add_content(library->content, report);
    return status == CAIRN_OK && def->add_content != NULL
               ? def->add_content(def->context, library->content, report)
               : status;
}

static cairn_status list_packages(cairn_library* library)
{
    uint32_t count = 0;
    while (cairn_content_package_at(library->content, count) != NULL) {
        count++;
    }
    library->private_.packages =
        cairn_allocate(library->def.allocator, count * sizeof *library->private_.packages);
    if (library->private_.packages == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    library->private_.package_count = count;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_package* package = cairn_content_package_at(library->content, i);
        library->private_.packages[i] = (cairn_save_package){package->id, package->version};
    }
    return CAIRN_OK;
}

cairn_status cairn_library_load_from(const cairn_library_def* def, const cairn_content_source* source,
                                     cairn_library* library, cairn_report* report)
{
    // The stamp is taken first, so that an edit made during the load is seen afterwards.
    const uint64_t stamp = source == NULL ? stamp_of(def) : 0;
    *library = (cairn_library){.def = *def, .private_ = {.stamp = stamp, .seen_stamp = stamp}};
    const cairn_status status = prepare(library, report);
    if (status != CAIRN_OK) {
        return status;
    }
    library->content->source = source;
    cairn_content_set_test_folder(library->content, "scenarios", def->with_scenarios);
    cairn_content_read_folder(library->content, def->folder);
    cairn_content_read_mods(library->content, def->mods, def->mod_count);
    for (uint32_t i = 0; i < def->file_count; i++) {
        cairn_content_read_file(library->content, def->files[i]);
    }
    // The YAML is resolved even after a fault in the Lua, so that one run tells of both.
    const cairn_status of_scripts = cairn_scripts_load(library->private_.scripts, library->content, report);
    if (of_scripts != CAIRN_OK) {
        cairn_content_excuse_missing_systems(library->content);
    }
    const cairn_status of_content = cairn_content_resolve(library->content, report);
    library->content->source = NULL;
    if (of_scripts != CAIRN_OK) {
        return of_scripts;
    }
    return of_content == CAIRN_OK ? list_packages(library) : of_content;
}

cairn_status cairn_library_load(const cairn_library_def* def, cairn_library* library, cairn_report* report)
{
    return cairn_library_load_from(def, NULL, library, report);
}

void cairn_library_free(cairn_library* library)
{
    cairn_free(library->def.allocator, library->private_.packages,
               library->private_.package_count * sizeof *library->private_.packages);
    cairn_content_destroy(library->content);
    cairn_registry_destroy(library->registry);
    cairn_scripts_destroy(library->private_.scripts);
    *library = (cairn_library){0};
}

cairn_save_options cairn_library_save_options(const cairn_library* library)
{
    return (cairn_save_options){.packages = library->private_.packages,
                                .package_count = library->private_.package_count};
}

bool cairn_library_is_stale(cairn_library* library)
{
    const uint64_t stamp = stamp_of(&library->def);
    const bool is_still = stamp == library->private_.seen_stamp;
    library->private_.seen_stamp = stamp;
    return is_still && stamp != library->private_.stamp;
}
