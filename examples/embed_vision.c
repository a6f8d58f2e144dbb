// Field of view and fog on their own. Link it with cairn::vision.
//
// A guard looks east over a table at a thief, who ducks. Then the guard turns south, and remembers the rest.
#include <cairn/vision.h>

#include <stdio.h>

enum {
    CROUCHING = 0, // Our names for the levels.
    STANDING = 1,
    WIDTH = 24,
    HEIGHT = 11,
};

static bool furnish(cairn_vision_grid* grid)
{
    const cairn_vision_footprint table = {.position = {3.5F, 2}, .half_size = {0.5F, 1}, .height = STANDING};
    const cairn_vision_footprint pillar = {
        .position = {5.25F, 4.25F}, .radius = 0.2F, .height = CAIRN_VISION_FULL_HEIGHT};
    return cairn_vision_stamp(grid, &table) == CAIRN_VISION_NO_ERROR &&
           cairn_vision_stamp(grid, &pillar) == CAIRN_VISION_NO_ERROR;
}

static bool turn(const cairn_vision_grid* grid, cairn_viewer* guard, float facing, cairn_vision_field* field,
                 cairn_fog* fog)
{
    cairn_fog_dim(fog);
    return cairn_vision_cone_make(facing, CAIRN_PI / 2, &guard->cone) == CAIRN_VISION_NO_ERROR &&
           cairn_vision_look(grid, guard, STANDING, field) == CAIRN_VISION_NO_ERROR &&
           cairn_fog_reveal(fog, cairn_vision_field_bits(field)) == CAIRN_VISION_NO_ERROR;
}

static void draw(const cairn_fog* fog)
{
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            const cairn_fog_state state = cairn_fog_at(fog, (cairn_vision_cell){x, y});
            const char* mark = state == CAIRN_FOG_VISIBLE ? "o" : ".";
            fputs(state == CAIRN_FOG_UNSEEN ? " " : mark, stdout);
        }
        putchar('\n');
    }
}

static bool keep_watch(const cairn_vision_grid* grid, cairn_vision_field* field, cairn_fog* fog)
{
    cairn_viewer guard = {.cell = {2, 4}, .level = STANDING, .range = 20, .sees_faces = true};
    const cairn_vision_cell thief = cairn_vision_cell_at(grid, (cairn_vec2){5, 2});
    if (!turn(grid, &guard, 0, field, fog)) {
        return false;
    }
    printf("standing: %s\n", cairn_vision_sees(grid, &guard, thief, STANDING) ? "seen" : "hidden");
    printf("crouching: %s\n", cairn_vision_sees(grid, &guard, thief, CROUCHING) ? "seen" : "hidden");
    if (!turn(grid, &guard, CAIRN_PI / 2, field, fog)) {
        return false;
    }
    draw(fog);
    return true;
}

int main(void)
{
    const cairn_vision_grid_def def = {.window = {0, 0, WIDTH, HEIGHT}, .cell_size = 0.5F};
    cairn_vision_grid* grid = NULL;
    cairn_vision_field* field =
        cairn_vision_field_create(&(cairn_vision_field_def){.allocator = def.allocator});
    cairn_fog* fog = cairn_fog_create(&(cairn_fog_def){.allocator = def.allocator});
    const bool is_done = cairn_vision_grid_create(&def, &grid) == CAIRN_VISION_NO_ERROR && field != NULL &&
                         fog != NULL && furnish(grid) && keep_watch(grid, field, fog);
    cairn_fog_destroy(fog);
    cairn_vision_field_destroy(field);
    cairn_vision_grid_destroy(grid);
    return is_done ? 0 : 1;
}
