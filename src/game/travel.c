// Taking the player from one floor to another, within the one world.
#include "game/run.h"

#include "base/text.h"
#include "game/fog/state.h"
#include "game/fog/tools.h"
#include "game/level/kind.h"
#include "systems/gizmos/gather.h"

#include <cairn/systems/sight.h>

enum {
    // An `approach` takes a frame to reach a portal, and its `travel` another to reach the player.
    FRAMES_IN_TRANSIT = 2
};

void cairn_game_light_level(cairn_game* game)
{
    cairn_ambient* ambient = cairn_resource(cairn_host(game->world), &cairn_ambient_resource);
    ambient->light = game->site.light;
}

void cairn_game_arrive(cairn_game* game, cairn_entity player, cairn_pose pose)
{
    cairn_run_state* run = cairn_run_of(game);
    run->level = game->site.level;
    run->depth = game->site.depth;
    run->last_seen = pose.position;
    cairn_game_light_level(game);
    for (cairn_entity moved = player; !cairn_entity_is_null(moved);
         moved = cairn_world_holder_of(game->world, moved)) {
        CAIRN_BRIEF(cairn_host(game->world), moved, cairn_teleport_event, .position = pose.position,
                    .facing = pose.facing);
    }
    cairn_world_commit(game->world);
    cairn_stream_in(cairn_land_of(game), cairn_focus_of(game));
    cairn_game_note_assets(game);
    cairn_fog_enter_floor(cairn_host(game->world), run->level, run->depth);
    cairn_look_around(game->world, player);
}

void cairn_game_note_assets(cairn_game* game)
{
    const cairn_world* world = game->world;
    for (cairn_entity entity = cairn_world_next_entity(world, (cairn_entity){0});
         !cairn_entity_is_null(entity); entity = cairn_world_next_entity(world, entity)) {
        if (!cairn_world_is_stowed(world, entity)) {
            cairn_note_assets(&game->site.assets, cairn_world_preset_of(world, entity));
        }
    }
}

// Going to a floor on the trail is going back: the player stands where they left it, and the trail is cut
// there. So it never holds a floor twice.
static cairn_pose follow_trail(cairn_game* game, const cairn_site* to, cairn_locate_query here)
{
    cairn_run_state* run = cairn_run_of(game);
    for (uint32_t i = 0; i < run->trail.count; i++) {
        const cairn_departure left = run->trail.items[i];
        if (cairn_name_equals(left.level, to->level) && left.depth == to->depth) {
            run->trail.count = i;
            const cairn_pose returning = {left.position, cairn_wrap_angle(left.facing + CAIRN_PI), 1};
            return cairn_site_has_ground(to, left.position) ? returning : to->start;
        }
    }
    if (!cairn_name_equals(run->level, to->level) || run->depth != to->depth) {
        CAIRN_APPEND(cairn_host(game->world), &run->trail,
                     (cairn_departure){run->level, run->depth, here.position, here.facing});
    }
    return to->start;
}

cairn_status cairn_game_travel(cairn_game* game, cairn_name level, uint32_t depth, cairn_report* report)
{
    if (depth < 1 || depth > CAIRN_MAX_LEVEL_DEPTH) {
        return cairn_report_error(report, (cairn_place){0}, "floors count from 1 to %u",
                                  CAIRN_MAX_LEVEL_DEPTH);
    }
    cairn_site site;
    const cairn_status status = cairn_site_open(&game->def, level, depth, &site, report);
    if (status != CAIRN_OK) {
        return status;
    }
    // A mind that came home later would wake its body on the wrong floor.
    CAIRN_BRIEF(cairn_host(game->world), cairn_game_body(game), cairn_release_event, .caller = {0});
    cairn_world_commit(game->world);
    const cairn_entity player = cairn_game_body(game);
    const cairn_pose pose = follow_trail(game, &site, cairn_game_locate(game, player));
    cairn_stream_out(cairn_land_of(game), player);
    cairn_site_close(&game->site);
    game->site = site;
    cairn_world_erase_gizmos(game->world);
    cairn_game_arrive(game, player, pose);
    return CAIRN_OK;
}

// The last floor on the trail whose level still exists, or null.
static const cairn_departure* way_back(const cairn_game* game)
{
    const cairn_departure_list* trail = &cairn_run_of(game)->trail;
    for (uint32_t i = trail->count; i > 0; i--) {
        if (cairn_registry_find(game->def.registry, CAIRN_TYPE(cairn_level), trail->items[i - 1].level) !=
            NULL) {
            return &trail->items[i - 1];
        }
    }
    return NULL;
}

static cairn_status carry_player(cairn_game* game, cairn_name level, uint32_t depth, cairn_report* report)
{
    const cairn_status status = cairn_game_travel(game, level, depth, report);
    if (status == CAIRN_OK) {
        cairn_run_of(game)->settled_in = (int64_t)cairn_world_frame(game->world) + FRAMES_IN_TRANSIT + 1;
    }
    return status;
}

static cairn_status go(cairn_game* game, cairn_travel_event wish, cairn_report* report)
{
    const cairn_run_state* run = cairn_run_of(game);
    if (wish.back) {
        const cairn_departure* last = way_back(game);
        return last != NULL ? carry_player(game, last->level, last->depth, report) : CAIRN_OK;
    }
    const int64_t depth = wish.deeper != 0 ? (int64_t)run->depth + wish.deeper
                          : wish.depth > 0 ? wish.depth
                                           : 1;
    return carry_player(game, cairn_name_is_empty(wish.level) ? run->level : wish.level,
                        depth <= CAIRN_MAX_LEVEL_DEPTH && depth > 0 ? (uint32_t)depth : 0, report);
}

static void complain(cairn_game* game, cairn_status status, const cairn_report* report)
{
    cairn_text text = {.allocator = game->def.allocator};
    cairn_text_format(&text, "the player cannot travel: %s",
                      report->count > 0 ? report->messages[0].text : cairn_status_text(status));
    cairn_complain(cairn_host(game->world), cairn_text_string(&text));
    cairn_text_free(&text);
}

void cairn_game_obey_travel(cairn_game* game)
{
    if ((int64_t)cairn_world_frame(game->world) < cairn_run_of(game)->settled_in) {
        return;
    }
    const cairn_entity player = cairn_game_body(game);
    for (cairn_event_cursor cursor = {0};
         cairn_world_next_event(game->world, CAIRN_EVENT_DEF(cairn_travel_event), &cursor);) {
        if (!cairn_entity_is_null(player) && cairn_entity_equals(cursor.target, player)) {
            cairn_report report = {.allocator = game->def.allocator};
            const cairn_status status = go(game, *(const cairn_travel_event*)cursor.fields, &report);
            if (status != CAIRN_OK) {
                complain(game, status, &report);
            }
            cairn_report_free(&report);
            return;
        }
    }
}

cairn_name cairn_game_level(const cairn_game* game)
{
    return game->site.level;
}

uint32_t cairn_game_depth(const cairn_game* game)
{
    return game->site.depth;
}
