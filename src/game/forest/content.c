#include "game/forest/checks.h"
#include "game/forest/kinds.h"

cairn_status cairn_forest_add_content(cairn_content* content, cairn_report* report)
{
    static const cairn_kind_def kinds[] = {
        {.key = "edges",
         .noun = "edge",
         .help = "What a tile's side is like.",
         .type = CAIRN_TYPE(cairn_edge_type)},
        {.key = "tile_groups",
         .noun = "tile group",
         .help = "Tiles that levels use together.",
         .type = CAIRN_TYPE(cairn_tile_group)},
        {.key = "tiles",
         .noun = "tile",
         .help = "A square of scenery, spawners and sounds.",
         .type = CAIRN_TYPE(cairn_tile),
         .check = cairn_check_tile,
         .derive = cairn_walk_tile_routes},
        {.key = "landmarks",
         .noun = "landmark",
         .help = "A rare place of one or more cells, which tiles fit around.",
         .type = CAIRN_TYPE(cairn_landmark),
         .check = cairn_check_landmark,
         .derive = cairn_walk_landmark_routes},
    };
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(kinds) && status == CAIRN_OK; i++) {
        status = cairn_content_add_kind(content, &kinds[i], report);
    }
    return status;
}
