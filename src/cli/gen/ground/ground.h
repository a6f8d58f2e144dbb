// A level's ground on its map: the navigation mesh, and the routes that are walked on it. Meshes are made a
// patch at a time, so a large map needs no large one.
#ifndef CAIRN_SRC_CLI_GEN_GROUND_GROUND_H
#define CAIRN_SRC_CLI_GEN_GROUND_GROUND_H

#include "base/array.h"
#include "base/table.h"
#include "cli/gen/map.h"
#include "game/ground.h"

/// Metres on the map.
typedef struct cli_gen_box {
    cairn_vec2 low;
    cairn_vec2 high;
} cli_gen_box;

typedef struct cli_gen_patrol {
    cairn_placement thing; ///< The first that has the route.
    float radius;          ///< Of the widest that walks it, in metres.
} cli_gen_patrol;

/// Set the members down to `context`, and leave the rest zeroed.
typedef struct cli_gen_ground {
    cli_gen_map* map;
    const cairn_registry* registry;
    cairn_report* report;
    cairn_vec2 origin; ///< Where the middle of one of the game's tiles of mesh lies on the map.
    cli_gen_box whole; ///< What every mesh covers, for a level that is small enough. Otherwise zeroed.
    /// Appends at least the things whose obstacles may reach into a box, with their positions on the map.
    cairn_status (*furnish)(const void* context, cli_gen_box box, cairn_placements* things);
    bool (*has_ground)(const void* context, cairn_vec2 position);
    const void* context;

    cairn_placements things;
    cairn_nav_query* query;
    cairn_navmesh* mesh; ///< The last that was needed. Its (0, 0) is `origin`.
    cli_gen_box box;
    float radius;
    CAIRN_ARRAY(cli_gen_patrol) patrols;
    cairn_table patrol_indices;
} cli_gen_ground;

// ground.c

/// Makes `mesh` one for this radius that covers a box, with every door open. Failures are reported.
cairn_status cli_gen_ground_cover(cli_gen_ground* ground, cli_gen_box box, float radius);

/// The shortest way on that mesh from near one position on the map, to as near another as it can get. Its
/// points are from `origin`, and there are none if no ground is near.
cairn_status cli_gen_ground_walk(cli_gen_ground* ground, cairn_vec2 from, cairn_vec2 to, cairn_path* path);

/// The pixel of a point of the mesh.
cairn_vec2 cli_gen_ground_pixel(const cli_gen_ground* ground, cairn_vec2 point);

/// The radius of the game's player, in metres.
float cli_gen_player_radius(const cairn_registry* registry);

/// Whether the map is large enough for an overlay. If not, and that one was asked for, it says so.
bool cli_gen_ground_has_room(const cli_gen_ground* ground, const char* overlay, bool is_asked_for);

void cli_gen_ground_free(cli_gen_ground* ground);

// mesh.c

/// Draws the mesh and lists it in the legend, if the request asks for it.
cairn_status cli_gen_draw_mesh(cli_gen_ground* ground);

// routes.c

/// Notes the route of a thing on the map, if it has one. False when out of memory.
bool cli_gen_note_route(cli_gen_ground* ground, const cairn_placement* thing);

/// Draws the routes that were noted and lists them in the legend, unless the request leaves them out.
cairn_status cli_gen_draw_routes(cli_gen_ground* ground);

/// Then this labels their waits, where other labels have left room.
void cli_gen_label_routes(const cli_gen_ground* ground);

#endif
