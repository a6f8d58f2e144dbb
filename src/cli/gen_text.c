// A generated world as JSON, or in a few lines for a person.
#include "base/number.h"
#include "cli/gen.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define TENTHS 10.0

static const char* tile_name(const gen_world* world, uint32_t definition)
{
    return world->level->tiles[definition].id;
}

static json_t* marks_json(const gen_world* world, const uint16_t marks[CAIRN_SIDE_COUNT])
{
    if (world->level == NULL) {
        return json_pack("[iiii]", marks[0], marks[1], marks[2], marks[3]);
    }
    const cairn_forest_edge* edges = world->level->edges;
    return json_pack("[oooo]", cli_json_text(edges[marks[0]].name), cli_json_text(edges[marks[1]].name),
                     cli_json_text(edges[marks[2]].name), cli_json_text(edges[marks[3]].name));
}

// The object for a cell that has this tile, without x and y, for the caller to free. Null when out of memory.
static char* describe_tile(const gen_world* world, const cairn_oriented_tile* tile)
{
    const bool has_corners = world->wang_set != NULL && world->wang_set->type != CAIRN_WANG_EDGE;
    json_t* corners = has_corners ? marks_json(world, tile->marks.corners) : NULL;
    if (has_corners && corners == NULL) {
        return NULL;
    }
    json_t* name = world->level != NULL ? cli_json_text(tile_name(world, tile->definition))
                                        : json_integer(world->ids[tile->definition]);
    json_t* object =
        json_pack("{so si sb so so* so sb}", "tile", name, "turns", tile->orientation.turns, "flipped",
                  tile->orientation.flipped, "edges", marks_json(world, tile->marks.edges), "corners",
                  corners, "density", cli_json_float(tile->density), "landmark", false);
    char* text = json_dumps(object, JSON_REAL_PRECISION(FLT_DIG + 1) | JSON_ENSURE_ASCII);
    json_decref(object);
    return text;
}

// Each tile is encoded once, and the cells are streamed, so memory does not grow with the world.
cli_exit gen_print_json(const gen_world* world)
{
    const uint32_t count = cairn_tile_set_count(world->set);
    char* descriptions[CAIRN_MAX_ORIENTED_TILES] = {0};
    bool described = true;
    for (uint32_t i = 0; i < count && described; i++) {
        descriptions[i] = describe_tile(world, cairn_tile_set_get(world->set, i));
        described = descriptions[i] != NULL;
    }
    if (described) {
        const char* before = "{\"cells\": [";
        for (cairn_tile_cell cell; !ferror(stdout) && cairn_tiler_next(world->tiler, &cell); before = ", ") {
            printf("%s{\"x\": %d, \"y\": %d, %s", before, cell.x, cell.y, descriptions[cell.tile] + 1);
        }
        puts("]}");
    }
    for (uint32_t i = 0; i < count; i++) {
        free(descriptions[i]);
    }
    return described ? CLI_EXIT_SUCCESS : cli_error("out of memory");
}

static void print_level_summary(const gen_world* world, const uint32_t* uses)
{
    const cairn_forest_info* map = world->level;
    cli_print("%9s %6s  tile\n", "cells", "trees");
    double trees = 0;
    for (uint32_t i = 0; i < cairn_tile_set_count(world->set); i++) {
        const cairn_oriented_tile* tile = cairn_tile_set_get(world->set, i);
        if (cairn_orientation_bit(tile->orientation) == CAIRN_UNTURNED) {
            trees += (double)tile->density * uses[tile->definition];
            cli_print("%9u %6s  %s\n", uses[tile->definition], cairn_format_float(tile->density).text,
                      tile_name(world, tile->definition));
        }
    }
    const double mean = trees / ((double)world->width * world->height);
    cli_print("Trees to a tile: %s\nEdges:", cairn_format_double(round(mean * TENTHS) / TENTHS).text);
    const cairn_forest_edge* edges = map->edges;
    for (uint32_t i = 0; i < map->edge_count; i++) {
        cli_print("%s %s #%02x%02x%02x", i > 0 ? "," : "", edges[i].name, edges[i].color.red,
                  edges[i].color.green, edges[i].color.blue);
    }
    cli_print("\n");
}

void gen_print_summary(const gen_world* world)
{
    uint32_t uses[CAIRN_MAX_ORIENTED_TILES] = {0};
    uint32_t used = 0;
    for (cairn_tile_cell cell; cairn_tiler_next(world->tiler, &cell);) {
        used += uses[cairn_tile_set_get(world->set, cell.tile)->definition]++ == 0 ? 1U : 0U;
    }
    cli_print("%dx%d tiles from seed %" PRIu64 "\n", world->width, world->height, world->seed);
    if (world->level != NULL) {
        print_level_summary(world, uses);
    } else {
        cli_print("Used %u of the set's %u tiles, counting each turn and flip\n", used,
                  cairn_tile_set_count(world->set));
    }
}
