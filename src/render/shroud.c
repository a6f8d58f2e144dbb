// The map's cells are blurred by a diffusion that does not pass between floor and wall, so a floor is evenly
// seen up to its wall and none of that shows in the next room.
#include "render/shroud.h"

#include "render/lamplight.h"

#include <cairn/vision/fog.h>

#include <string.h>

enum {
    BLUR_ROUNDS = 4,
    WALL_ROUNDS = 2, // How many cells deep a wall is lit.
    LONGEST_SIDE = 512,
};

static const float side_margin = 3.0F;  // Metres of ground past the picture's edges, where crowns have feet.
static const float south_margin = 7.0F; // More there, since tall things lean in from the south.
static const double ease_time = 0.11;   // Seconds in which a change goes 63% of its way.

// Where a run of cells starts, in metres, and how many it has, to cover `low` to `high` from the focus.
static uint32_t lay_cells(double map_edge, double focus, float low, float high, float size, double* start)
{
    const float count = cairn_min(ceilf((high - low) / size) + 1, LONGEST_SIDE);
    const double wanted = focus + (double)cairn_max(low, -count * size * low / (low - high));
    *start = map_edge + floor((wanted - map_edge) / (double)size) * (double)size;
    return (uint32_t)count;
}

static cairn_shroud_window choose_window(const cairn_fog_map* map, const cairn_view* view)
{
    cairn_shroud_window window = {.cell_size = map->cell_size};
    window.width = lay_cells((double)map->corner.x, (double)view->focus.x, view->ground_low.x - side_margin,
                             view->ground_high.x + side_margin, map->cell_size, &window.west);
    window.height = lay_cells((double)map->corner.y, (double)view->focus.y, view->ground_low.y - side_margin,
                              view->ground_high.y + south_margin, map->cell_size, &window.north);
    window.corner = cairn_vec2_make((float)(window.west - (double)view->focus.x),
                                    (float)(window.north - (double)view->focus.y));
    return window;
}

static int64_t cells_between(double from, double to, float size)
{
    return llround(fmin(fmax((to - from) / (double)size, INT32_MIN), INT32_MAX));
}

// What lies off the map is unseen.
static void read_map(cairn_shroud* shroud, const cairn_fog_map* map)
{
    const cairn_shroud_window* window = &shroud->window;
    const int64_t west = cells_between((double)map->corner.x, window->west, map->cell_size);
    const int64_t north = cells_between((double)map->corner.y, window->north, map->cell_size);
    uint32_t cell = 0;
    for (int64_t y = north; y < north + window->height; y++) {
        for (int64_t x = west; x < west + window->width; x++, cell++) {
            const bool is_on_map = x >= 0 && x < map->width && y >= 0 && y < map->height;
            const int64_t at = y * map->width + x;
            const bool is_wall =
                is_on_map && map->cover != NULL && map->cover[at] >= CAIRN_VISION_FULL_HEIGHT;
            const uint8_t state = is_on_map ? map->states[at] : CAIRN_FOG_UNSEEN;
            const float seen = state == CAIRN_FOG_VISIBLE ? 1 : 0;
            shroud->walls.items[cell] = is_wall ? 1 : 0;
            shroud->fresh.items[cell] =
                (vec4s){{seen, state != CAIRN_FOG_UNSEEN ? 1 : 0, is_wall ? 0 : seen, 0}};
        }
    }
}

static void swap_layers(cairn_shroud_layer* a, cairn_shroud_layer* b)
{
    const cairn_shroud_layer held = *a;
    *a = *b;
    *b = held;
}

// One step along rows, or with a stride of the width along columns. The cells at the rim stay as they are.
static void blur(cairn_shroud* shroud, uint32_t stride)
{
    // What flows between two cells, if they are alike and if only one is a wall.
    static const vec4s flows[] = {{{1 / 3.0F, 1 / 3.0F, 1 / 3.0F, 1 / 3.0F}}, {{0, 0, 1 / 3.0F, 0}}};
    const uint32_t width = shroud->window.width;
    const uint8_t* walls = shroud->walls.items;
    vec4s* from = shroud->fresh.items;
    vec4s* to = shroud->spare.items;
    for (uint32_t row = 1; row + 1 < shroud->window.height; row++) {
        for (uint32_t i = row * width + 1; i + 1 < (row + 1) * width; i++) {
            const vec4s before =
                glms_vec4_mul(glms_vec4_sub(from[i - stride], from[i]), flows[walls[i] ^ walls[i - stride]]);
            const vec4s after =
                glms_vec4_mul(glms_vec4_sub(from[i + stride], from[i]), flows[walls[i] ^ walls[i + stride]]);
            to[i] = glms_vec4_add(from[i], glms_vec4_add(before, after));
        }
    }
    swap_layers(&shroud->fresh, &shroud->spare);
}

// The same kind of step, which carries lamplight to the tops of walls.
static void soak_into_walls(cairn_shroud* shroud, uint32_t stride)
{
    const uint32_t width = shroud->window.width;
    const vec4s* cells = shroud->fresh.items;
    vec4s* next = shroud->spare.items;
    for (uint32_t row = 1; row + 1 < shroud->window.height; row++) {
        for (uint32_t i = row * width + 1; i + 1 < (row + 1) * width; i++) {
            next[i] = cells[i];
            if (shroud->walls.items[i] != 0) {
                const vec4s most =
                    glms_vec4_maxv(cells[i], glms_vec4_maxv(cells[i - stride], cells[i + stride]));
                next[i].raw[CAIRN_SHROUD_LAMPLIT] = most.raw[CAIRN_SHROUD_LAMPLIT];
            }
        }
    }
    swap_layers(&shroud->fresh, &shroud->spare);
}

// The rim of a wall takes exactly after the floor beside it, since some of that floor shows under it.
static void meet_the_floor(cairn_shroud* shroud)
{
    const uint32_t width = shroud->window.width;
    const uint8_t* walls = shroud->walls.items;
    vec4s* cells = shroud->fresh.items;
    for (uint32_t row = 1; row + 1 < shroud->window.height; row++) {
        for (uint32_t i = row * width + 1; i + 1 < (row + 1) * width; i++) {
            const uint32_t around[] = {i - 1, i + 1, i - width, i + width};
            const float open = cells[i].raw[CAIRN_SHROUD_OPEN];
            bool is_rim = false;
            for (uint32_t k = 0; k < CAIRN_COUNT_OF(around) && walls[i] != 0; k++) {
                if (walls[around[k]] == 0) {
                    cells[i] = is_rim ? glms_vec4_maxv(cells[i], cells[around[k]]) : cells[around[k]];
                    cells[i].raw[CAIRN_SHROUD_OPEN] = open;
                    is_rim = true;
                }
            }
        }
    }
}

static void soften(cairn_shroud* shroud)
{
    const uint32_t width = shroud->window.width;
    memcpy(shroud->spare.items, shroud->fresh.items, (size_t)width * shroud->window.height * sizeof(vec4s));
    for (uint32_t step = 0; step < 2 * BLUR_ROUNDS; step++) {
        blur(shroud, step % 2 == 0 ? 1 : width);
    }
    for (uint32_t step = 0; step < 2 * WALL_ROUNDS; step++) {
        soak_into_walls(shroud, step % 2 == 0 ? 1 : width);
    }
    meet_the_floor(shroud);
}

// Keeps a part of what each cell was in the last picture, if it was in that window. Light is not eased.
static void ease(cairn_shroud* shroud, const cairn_shroud_window* last, float kept)
{
    const cairn_shroud_window* window = &shroud->window;
    const vec4s keep = {{kept, kept, kept, 0}};
    const int64_t west = cells_between(last->west, window->west, window->cell_size);
    const int64_t north = cells_between(last->north, window->north, window->cell_size);
    vec4s* cell = shroud->fresh.items;
    for (int64_t y = north; y < north + window->height; y++) {
        for (int64_t x = west; x < west + window->width; x++, cell++) {
            if (x >= 0 && x < last->width && y >= 0 && y < last->height) {
                const vec4s change = glms_vec4_sub(shroud->shares.items[y * last->width + x], *cell);
                *cell = glms_vec4_add(*cell, glms_vec4_mul(change, keep));
            }
        }
    }
}

static void write_texels(cairn_shroud* shroud, uint32_t count)
{
    static const float starts[CAIRN_SHROUD_SHARES] = {UINT8_MAX + 0.5F, UINT8_MAX + 0.5F, 0.5F, 0.5F};
    static const float spans[CAIRN_SHROUD_SHARES] = {-UINT8_MAX, -UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const vec4s* restrict cells = shroud->shares.items;
    uint8_t* restrict texel = shroud->texels.items;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t share = 0; share < CAIRN_SHROUD_SHARES; share++) {
            *texel++ = (uint8_t)(starts[share] + spans[share] * cells[i].raw[share]);
        }
    }
}

bool cairn_shroud_follow(cairn_shroud* shroud, const cairn_scene* scene, const cairn_view* view)
{
    const cairn_fog_map* map = &scene->fog;
    const cairn_shroud_window last = shroud->window;
    shroud->window = (cairn_shroud_window){0};
    if (map->width == 0 || map->height == 0 || !(map->cell_size > 0)) {
        return true;
    }
    const cairn_shroud_window window = choose_window(map, view);
    const uint32_t count = window.width * window.height;
    if (!CAIRN_ARRAY_RESERVE(shroud->allocator, &shroud->shares, count) ||
        !CAIRN_ARRAY_RESERVE(shroud->allocator, &shroud->fresh, count) ||
        !CAIRN_ARRAY_RESERVE(shroud->allocator, &shroud->spare, count) ||
        !CAIRN_ARRAY_RESERVE(shroud->allocator, &shroud->walls, count) ||
        !CAIRN_ARRAY_RESERVE(shroud->allocator, &shroud->texels, (uint64_t)count * CAIRN_SHROUD_SHARES)) {
        return false;
    }
    shroud->window = window;
    read_map(shroud, map);
    cairn_lamplight_spread(shroud, view);
    soften(shroud);
    if (scene->level_stamp == shroud->level_stamp && scene->time > shroud->time &&
        last.cell_size == window.cell_size) {
        ease(shroud, &last, (float)exp((shroud->time - scene->time) / ease_time));
    }
    swap_layers(&shroud->shares, &shroud->fresh);
    write_texels(shroud, count);
    shroud->time = scene->time;
    shroud->level_stamp = scene->level_stamp;
    return true;
}

// In cells from the first one's middle, and no further than the last one's.
static cairn_vec2 locate(const cairn_shroud_window* window, cairn_vec2 point)
{
    const cairn_vec2 at = cairn_vec2_scale(cairn_vec2_subtract(point, window->corner), 1 / window->cell_size);
    return cairn_vec2_make(fminf(fmaxf(at.x - 0.5F, 0), (float)window->width - 1),
                           fminf(fmaxf(at.y - 0.5F, 0), (float)window->height - 1));
}

vec4s cairn_shroud_at(const cairn_shroud* shroud, cairn_vec2 point)
{
    const cairn_shroud_window* window = &shroud->window;
    const cairn_vec2 at = locate(window, point);
    const uint32_t x = (uint32_t)at.x;
    const uint32_t y = (uint32_t)at.y;
    const vec4s* upper = &shroud->shares.items[y * window->width + x];
    const vec4s* lower = y + 1 < window->height ? upper + window->width : upper;
    const uint32_t east = x + 1 < window->width ? 1 : 0;
    return glms_vec4_lerp(glms_vec4_lerp(upper[0], upper[east], at.x - (float)x),
                          glms_vec4_lerp(lower[0], lower[east], at.x - (float)x), at.y - (float)y);
}

float cairn_shroud_most_known(const cairn_shroud* shroud, cairn_vec2 low, cairn_vec2 high)
{
    const cairn_shroud_window* window = &shroud->window;
    if (window->width == 0) {
        return 1;
    }
    const cairn_vec2 first = locate(window, low);
    const cairn_vec2 last = locate(window, high);
    const uint32_t east = (uint32_t)ceilf(last.x);
    const uint32_t south = (uint32_t)ceilf(last.y);
    float most = 0;
    for (uint32_t y = (uint32_t)first.y; y <= south && most < 1; y++) {
        for (uint32_t x = (uint32_t)first.x; x <= east; x++) {
            most = cairn_max(most, shroud->shares.items[y * window->width + x].raw[CAIRN_SHROUD_KNOWN]);
        }
    }
    return most;
}

void cairn_shroud_free(cairn_shroud* shroud)
{
    CAIRN_ARRAY_FREE(shroud->allocator, &shroud->shares);
    CAIRN_ARRAY_FREE(shroud->allocator, &shroud->fresh);
    CAIRN_ARRAY_FREE(shroud->allocator, &shroud->spare);
    CAIRN_ARRAY_FREE(shroud->allocator, &shroud->walls);
    CAIRN_ARRAY_FREE(shroud->allocator, &shroud->texels);
    *shroud = (cairn_shroud){.allocator = shroud->allocator};
}
