// The fog around the camera, as bytes for textures.
#include "game/fog/tools.h"
#include "game/run.h"
#include "systems/sight/cover.h"
#include "vision/rows.h"

#include <cairn/game/fog.h>

#include <string.h>

#define LONGEST_RADIUS 128.0F // Metres.

enum {
    STEP = 8 // Cells by which the map moves.
};

// Its size goes by the radius alone, so a texture can be kept from picture to picture.
static cairn_vision_box box_around(cairn_vec2 focus, float radius)
{
    const int64_t steps = (int64_t)ceilf(cairn_min(radius, LONGEST_RADIUS) / (STEP * CAIRN_SIGHT_CELL_SIZE));
    const cairn_vision_cell middle = cairn_sight_cell_at(focus);
    const uint32_t side = (uint32_t)(2 * steps + 1) * STEP;
    return (cairn_vision_box){(int32_t)((divide_down(middle.x, STEP) - steps) * STEP),
                              (int32_t)((divide_down(middle.y, STEP) - steps) * STEP), side, side};
}

// Far past where anything can be seen, there is no cover to read.
static void renew_cover(cairn_self* host, cairn_fog_sheet* sheet, cairn_vision_box box, uint8_t* heights)
{
    const cairn_cover* cover = cairn_cover_of(host);
    const bool is_in_place = sheet->box.x == box.x && sheet->box.y == box.y && sheet->box.width == box.width;
    if ((!is_in_place || cairn_cover_has_changed(cover, box, sheet->revision)) &&
        !cairn_read_cover(host, box, heights)) {
        memset(heights, 0, (size_t)box.width * box.height);
        box = (cairn_vision_box){0};
    }
    sheet->box = box;
    sheet->revision = cairn_cover_revision(cover);
}

cairn_status cairn_game_map_fog(cairn_game* game, cairn_vec2 focus, float radius, cairn_fog_map* map)
{
    *map = (cairn_fog_map){0};
    cairn_self* host = cairn_host(game->world);
    if (!cairn_has_fog(host) || !(radius > 0)) {
        return CAIRN_OK;
    }
    const cairn_vision_box box = box_around(focus, radius);
    const size_t count = (size_t)box.width * box.height;
    if (!CAIRN_ARRAY_RESERVE(game->def.allocator, &game->fog_sheet.bytes, 2 * count)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    uint8_t* states = game->fog_sheet.bytes.items;
    uint8_t* cover = states + count;
    cairn_fog_read_cells(host, box, states);
    renew_cover(host, &game->fog_sheet, box, cover);
    *map = (cairn_fog_map){
        .corner = cairn_vec2_scale(cairn_vec2_make((float)box.x, (float)box.y), CAIRN_SIGHT_CELL_SIZE),
        .cell_size = CAIRN_SIGHT_CELL_SIZE,
        .width = box.width,
        .height = box.height,
        .states = states,
        .cover = cover,
    };
    return CAIRN_OK;
}
