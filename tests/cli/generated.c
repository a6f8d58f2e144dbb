#include "generated.h"

#include <stdio.h>
#include <stdlib.h>

json_t* take_json(program_result result)
{
    assert_exit(result, 0);
    json_t* json = program_json(&result);
    program_result_free(&result);
    return json;
}

json_int_t integer_in(const json_t* object, const char* key)
{
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

double number_in(const json_t* object, const char* key)
{
    assert_true(json_is_number(json_object_get(object, key)));
    return json_number_value(json_object_get(object, key));
}

const char* text_in(const json_t* object, const char* key)
{
    assert_true(json_is_string(json_object_get(object, key)));
    return json_string_value(json_object_get(object, key));
}

static const json_t* mark_of(const json_t* cell, const char* key, size_t index)
{
    return json_array_get(json_object_get(cell, key), index);
}

static bool cells_match(const json_t* cell, size_t side, const json_t* other)
{
    return other == NULL ||
           (json_equal(mark_of(cell, "edges", side), mark_of(other, "edges", (side + 2) % 4)) &&
            (json_object_get(cell, "corners") == NULL ||
             (json_equal(mark_of(cell, "corners", side), mark_of(other, "corners", (side + 1) % 4)) &&
              json_equal(mark_of(cell, "corners", (side + 3) % 4),
                         mark_of(other, "corners", (side + 2) % 4)))));
}

json_t* cell_at(const cell_grid* grid, json_int_t x, json_int_t y)
{
    const bool is_inside =
        x >= grid->x && x < grid->x + grid->width && y >= grid->y && y < grid->y + grid->height;
    return is_inside ? grid->cells[(y - grid->y) * grid->width + x - grid->x] : NULL;
}

static void measure(const json_t* cells, const char* axis, json_int_t* first, json_int_t* count)
{
    json_int_t last = integer_in(json_array_get(cells, 0), axis);
    *first = last;
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_int_t place = integer_in(json_array_get(cells, i), axis);
        *first = place < *first ? place : *first;
        last = place > last ? place : last;
    }
    *count = last - *first + 1;
}

cell_grid read_cells(program_result result)
{
    cell_grid grid = {.json = take_json(result)};
    const json_t* cells = json_object_get(grid.json, "cells");
    measure(cells, "x", &grid.x, &grid.width);
    measure(cells, "y", &grid.y, &grid.height);
    assert_int_equal(json_array_size(cells), grid.width * grid.height);
    grid.cells = calloc(json_array_size(cells), sizeof(json_t*));
    json_int_t last_ring = 0;
    for (size_t i = 0; i < json_array_size(cells); i++) {
        json_t* cell = json_array_get(cells, i);
        const json_int_t x = integer_in(cell, "x");
        const json_int_t y = integer_in(cell, "y");
        const json_int_t across = llabs(x - grid.x - grid.width / 2);
        const json_int_t down = llabs(y - grid.y - grid.height / 2);
        const json_int_t ring = across > down ? across : down;
        assert_true(ring >= last_ring && cell_at(&grid, x, y) == NULL);
        last_ring = ring;
        assert_in_range(integer_in(cell, "turns"), 0, 3);
        assert_true(json_is_boolean(json_object_get(cell, "landmark")) && number_in(cell, "density") >= 0);
        assert_true(cells_match(cell, 0, cell_at(&grid, x, y - 1)) &&
                    cells_match(cell, 1, cell_at(&grid, x + 1, y)) &&
                    cells_match(cell, 2, cell_at(&grid, x, y + 1)) &&
                    cells_match(cell, 3, cell_at(&grid, x - 1, y)));
        grid.cells[(y - grid.y) * grid.width + x - grid.x] = cell;
    }
    return grid;
}

void cell_grid_free(cell_grid* grid)
{
    json_decref(grid->json);
    free((void*)grid->cells);
}

void assert_says(program_result result, int exit_code, const char* message)
{
    assert_exit(result, exit_code);
    assert_contains(result.err, message);
    assert_true(exit_code == 0 || result.out[0] == '\0');
    program_result_free(&result);
}

scratch_path write_small_game(void)
{
    const scratch_path folder = scratch_create();
    scratch_write(
        &folder, "game.yaml",
        "id: small\n"
        "presets:\n"
        "  fir: {systems: {place: , tree: , obstacle: {radius: 0.3}}}\n"
        "  mud: {systems: {place: }}\n"
        "edges: {wood: {color: '#102030'}, road: {color: '#ff00fe'}}\n"
        "tile_groups: {all: {}}\n"
        "tiles:\n"
        "  glade: {group: all, edges: {north: wood, east: wood, south: wood, west: wood}}\n"
        "  copse: {extends: glade, scatter: [{presets: [fir], count: 6}]}\n"
        "  unlucky: {extends: glade, weight: 0}\n"
        "  lane: {extends: glade, edges: {north: road, south: road}, weight: 0.2,\n"
        "         trails: [{preset: mud, through: [[0, -8], [0, 8]]}]}\n"
        "  lane_end: {extends: glade, edges: {north: road}, weight: 0.2}\n"
        "landmarks:\n"
        "  well: {edges: {north: [wood], east: [wood], south: [wood], west: [wood]}}\n"
        "  manor:\n"
        "    title: \"Ch\xC3\xA2teau <%s>\"\n"
        "    width: 2\n"
        "    height: 3\n"
        "    edges: {north: [wood], east: [wood], south: [road, wood], west: [wood]}\n"
        "levels:\n"
        "  wilds:\n"
        "    tiles:\n"
        "      groups: [all]\n"
        "      landmarks: {manor: {required: {least: 5, most: 9}}, well: {one_in: 200, spacing: 5}}\n"
        "  garden: {tiles: {groups: [all], width: 7, height: 5}}\n");
    scratch_write(
        &folder, "roads.tsx",
        "<tileset tilewidth='4' tileheight='4'><transformations rotate='1'/><wangsets>"
        "<wangset name='Roads' type='edge'><wangcolor name='Grass' color='#40a040'/>"
        "<wangcolor name='Cobbles' color='#808080'/>"
        "<wangtile tileid='0' wangid='1,0,1,0,1,0,1,0'/><wangtile tileid='2' wangid='2,0,1,0,2,0,1,0'/>"
        "<wangtile tileid='10' wangid='2,0,2,0,1,0,1,0'/></wangset></wangsets></tileset>");
    return folder;
}

scratch_path outside_tileset(const char* name)
{
    const char* data = getenv("CAIRN_OUTSIDE_DATA");
    if (data == NULL) {
        skip();
    }
    scratch_path path;
    snprintf(path.text, sizeof path.text, "%s/tilesets/%s.tsx", data, name);
    return path;
}
