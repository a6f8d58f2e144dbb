// What the tests of `cairn gen` share.
#ifndef TESTS_CLI_GENERATED_H
#define TESTS_CLI_GENERATED_H

#include "program.h"

#include <stdbool.h>

/// A tileset whose first set fills one row and no more.
#define STRIPES                                                                          \
    "<tileset tilewidth='4' tileheight='4'>\n<image source='absent.png'/>\n<wangsets>\n" \
    "<wangset name='Row' type='edge'><wangcolor name='Sky'/><wangcolor name='Soil'/>"    \
    "<wangtile tileid='7' wangid='1,0,1,0,2,0,1,0'/></wangset>\n<wangset "               \
    "name='Other'/></wangsets></tileset>"

/// The cells that a run printed, by their places.
typedef struct cell_grid {
    json_t* json;
    json_t** cells; ///< Row by row.
    json_int_t x;   ///< Of the north-west cell.
    json_int_t y;
    json_int_t width;
    json_int_t height;
} cell_grid;

/// Takes a run's result. Expects a whole rectangle, listed ring by ring from its center, in which all
/// neighbors match. The caller frees the grid.
cell_grid read_cells(program_result result);
void cell_grid_free(cell_grid* grid);

/// Null for a cell that the grid does not have.
json_t* cell_at(const cell_grid* grid, json_int_t x, json_int_t y);

/// Takes a run's result, which must have succeeded. The caller releases the value.
json_t* take_json(program_result result);

/// These expect a member of that type.
json_int_t integer_in(const json_t* object, const char* key);
double number_in(const json_t* object, const char* key);
const char* text_in(const json_t* object, const char* key);

/// Takes a run's result. A run that fails must print no results.
void assert_says(program_result result, int exit_code, const char* message);

/// A scratch folder with a game whose endless level `wilds` has no models. Its 2x3 `manor` must lie 5 to 9
/// cells from the start, a `well` recurs, and the tile `unlucky` has no weight. The level `garden` is 7x5. It
/// also holds roads.tsx, a Wang set with no image.
scratch_path write_small_game(void);

/// A tileset of the outside data, or a skip of the test.
scratch_path outside_tileset(const char* name);

#endif
