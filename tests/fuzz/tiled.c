// A tileset from Tiled. Each of its Wang sets is asked to fill a grid, and `cairn gen` draws and exports one.
#include "fuzz.h"

#include "content/tiled.h"

#include <string.h>

#define EFFORT 0.001F
#define SHEET_HEADER "P5 24 24 255\n" // A PGM image.

enum {
    MOST_SETS = 3,
    SIDE = 5,
    SHEET_SIZE = sizeof SHEET_HEADER - 1 + (size_t)24 * 24,
    LARGEST_TILE_DRAWN = 16, // Pixels.
};

static const char* name_mark(const void* context, uint16_t mark)
{
    const cairn_wang_set* set = context;
    CAIRN_ASSERT(mark <= set->color_count);
    return mark > 0 ? set->colors[mark - 1].name : "none";
}

static void check_seams(const cairn_tiler* tiler, const cairn_tile_set* set)
{
    for (int32_t i = 1; i < SIDE * SIDE; i++) {
        const cairn_tile_marks* here =
            &cairn_tile_set_at(set, cairn_tiler_at(tiler, i % SIDE, i / SIDE))->marks;
        if (i % SIDE > 0) {
            const uint32_t west = cairn_tiler_at(tiler, i % SIDE - 1, i / SIDE);
            CAIRN_ASSERT(cairn_tile_set_at(set, west)->marks.edges[CAIRN_EAST] == here->edges[CAIRN_WEST]);
        }
        if (i / SIDE > 0) {
            const uint32_t north = cairn_tiler_at(tiler, i % SIDE, i / SIDE - 1);
            CAIRN_ASSERT(cairn_tile_set_at(set, north)->marks.edges[CAIRN_SOUTH] == here->edges[CAIRN_NORTH]);
        }
    }
}

static bool fill(const cairn_tileset* tileset, const cairn_wang_set* wang_set, cairn_random* random)
{
    uint32_t ids[CAIRN_MAX_ORIENTED_TILES];
    cairn_tile_set* set = NULL;
    cairn_report report = {0};
    if (!fuzz_is_accepted(cairn_wang_set_build(tileset, wang_set, ids, &set, &report), &report)) {
        return false;
    }
    cairn_tiler* tiler = NULL;
    CAIRN_ASSERT(cairn_tiler_create(&(cairn_tiler_def){.set = set, .width = SIDE, .height = SIDE}, &tiler) ==
                 CAIRN_OK);
    cairn_tiler_set_effort(tiler, EFFORT);
    const float bias = (float)cairn_random_below(random, 3) - 1;
    cairn_tiler_start(tiler, cairn_random_bits(random), bias);
    const bool is_filled = cairn_tiler_finish(tiler) == CAIRN_TILING_COMPLETE;
    if (is_filled) {
        check_seams(tiler, set);
    } else {
        const cairn_tile_wording wording = {.namer = name_mark, .context = wang_set};
        fuzz_is_accepted(cairn_tiler_report(tiler, &wording, &report), &report);
    }
    cairn_tiler_destroy(tiler);
    cairn_tile_set_destroy(set);
    return is_filled;
}

static void draw(fuzz_bench* bench, fuzz_input input)
{
    const char sheet[SHEET_SIZE] = SHEET_HEADER;
    fuzz_write(bench, "sheet.png", (fuzz_input){sheet, sizeof sheet});
    FUZZ_COMMAND("gen", "--tileset", fuzz_write(bench, "set.tsx", input).text, "--size", "2x1", "--png",
                 fuzz_path(bench, "world.png").text, "--tmx", fuzz_path(bench, "world.tmx").text);
}

static bool run(fuzz_bench* bench, fuzz_input input)
{
    cairn_random random = fuzz_random_of(input);
    cairn_tileset* tileset = NULL;
    cairn_report report = {0};
    const cairn_status status =
        cairn_tileset_parse((cairn_allocator){0}, "set.tsx", input.bytes, input.size, &tileset, &report);
    if (!fuzz_is_accepted(status, &report)) {
        return false;
    }
    for (uint32_t i = 0; i < tileset->set_count && i < MOST_SETS; i++) {
        if (fill(tileset, &tileset->sets[i], &random) && i == 0 &&
            tileset->tile_width <= LARGEST_TILE_DRAWN && tileset->tile_height <= LARGEST_TILE_DRAWN &&
            cairn_random_below(&random, 4) == 0) {
            draw(bench, input);
        }
    }
    cairn_tileset_destroy(tileset);
    return true;
}

static void sow(CAIRN_MAYBE_UNUSED fuzz_bench* bench, fuzz_garden* garden)
{
    fuzz_add_words(
        garden,
        "<tileset |<map |<image |<tile |<tileoffset |<transformations |<terraintypes>|<terrain |"
        "<properties>|<property |<wangsets>|<wangset |<wangcolor |<wangtile |<wangedgecolor |"
        "<wangcornercolor |/>| id=\"1\"| probability=\"0\"| hflip=\"1\"| vflip=\"1\"| dflip=\"1\"|"
        " rotate=\"1\"| trans=\"ff00ff\"| margin=\"1\"| spacing=\"1\"| source=\"\"| x=\"1\"|corner|edge|"
        "mixed|density|float|int|true|0x|nan|inf|&amp;|&#10;|<!DOCTYPE a [<!ENTITY b \"c\">]>|"
        "<![CDATA[|windows-1252|UTF-16|\xEF\xBB\xBF|\xFF\xFE");
}

const fuzz_target fuzz_tiled = {"tiled", run, sow, fuzz_mutate_text};
