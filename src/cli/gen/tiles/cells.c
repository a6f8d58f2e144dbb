// A world's cells as JSON. Each tile is encoded once and the cells are streamed, so memory does not grow with
// the output.
#include "cli/gen/tiles/world.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

static json_t* marks_json(const cli_gen_world* world, const uint16_t marks[CAIRN_SIDE_COUNT])
{
    if (world->level == NULL) {
        return json_pack("[iiii]", marks[0], marks[1], marks[2], marks[3]);
    }
    const cairn_forest_edge* edges = world->level->edges;
    return json_pack("[oooo]", cli_json_text(edges[marks[0]].name), cli_json_text(edges[marks[1]].name),
                     cli_json_text(edges[marks[2]].name), cli_json_text(edges[marks[3]].name));
}

// Releases the object. The caller frees the text, which is null when out of memory.
static char* encode(json_t* object)
{
    char* text = json_dumps(object, JSON_REAL_PRECISION(FLT_DIG + 1) | JSON_ENSURE_ASCII);
    json_decref(object);
    return text;
}

static char* describe_tile(const cli_gen_world* world, const cairn_oriented_tile* tile)
{
    const cli_gen_source* source = world->source;
    const bool has_corners = source->wang_set != NULL && source->wang_set->type != CAIRN_WANG_EDGE;
    json_t* corners = has_corners ? marks_json(world, tile->marks.corners) : NULL;
    if (has_corners && corners == NULL) {
        return NULL;
    }
    json_t* name = world->level != NULL ? cli_json_text(world->level->tiles[tile->definition].id)
                                        : json_integer(source->ids[tile->definition]);
    return encode(json_pack("{so si sb so so* so sb}", "tile", name, "turns", tile->orientation.turns,
                            "flipped", tile->orientation.flipped, "edges",
                            marks_json(world, tile->marks.edges), "corners", corners, "density",
                            cli_json_float(tile->density), "landmark", false));
}

static char* describe_landmark(const cli_gen_world* world, const cli_gen_landmark_cell* cell)
{
    const cairn_forest_piece* piece = &world->level->landmarks[cell->kind];
    return encode(json_pack("{so si sb so so sb so}", "tile", cli_json_text(piece->id), "turns",
                            cell->orientation.turns, "flipped", cell->orientation.flipped, "edges",
                            marks_json(world, cell->edges), "density", cli_json_float(piece->density),
                            "landmark", true, "title", cli_json_text(piece->title)));
}

// False when out of memory.
static bool print_cells(const cli_gen_world* world, char* const* descriptions)
{
    const cairn_tile_area area = world->area;
    cairn_spiral spiral = cairn_spiral_start((uint32_t)area.width, (uint32_t)area.height);
    const char* before = "{\"cells\": [";
    for (int32_t column = 0, row = 0; !ferror(stdout) && cairn_spiral_next(&spiral, &column, &row);
         before = ", ") {
        const uint32_t tile = cli_gen_world_tile(world, column, row);
        char* landmark = NULL;
        if (tile == CAIRN_LANDMARK_CELL) {
            landmark = describe_landmark(
                world, &world->landmark_cells.items[cli_gen_world_landmark(world, column, row)]);
            if (landmark == NULL) {
                return false;
            }
        }
        // A description's opening brace is skipped.
        printf("%s{\"x\": %d, \"y\": %d, %s", before, area.x + column, area.y + row,
               (landmark != NULL ? landmark : descriptions[tile]) + 1);
        free(landmark);
    }
    puts("]}");
    return true;
}

cli_exit cli_gen_print_cells(const cli_gen_world* world)
{
    const uint32_t count = cairn_tile_set_count(world->set);
    char* descriptions[CAIRN_MAX_ORIENTED_TILES] = {0};
    bool ok = true;
    for (uint32_t i = 0; i < count && ok; i++) {
        descriptions[i] = describe_tile(world, cairn_tile_set_at(world->set, i));
        ok = descriptions[i] != NULL;
    }
    ok = ok && print_cells(world, descriptions);
    for (uint32_t i = 0; i < count; i++) {
        free(descriptions[i]);
    }
    return ok ? CLI_EXIT_SUCCESS : cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
}
