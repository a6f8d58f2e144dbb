// Tiled's own renderer draws each --tmx, and must agree with --png on every pixel. To compare the two without
// decoding them, it also draws the PNG as an image layer, so that one encoder writes both.
#include "generated.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ;

#define ANY_ORIENTATION "<transformations rotate='1' hflip='1'/>"

// Bends, so that a wrong flip cannot go unseen.
#define WANG_SET(first, second, third)                                                 \
    "<wangsets><wangset name='a' type='edge'><wangcolor/><wangcolor/>"                 \
    "<wangtile tileid='" first "' wangid='1,0,2,0,2,0,1,0'/><wangtile tileid='" second \
    "' wangid='1,0,1,0,1,0,2,0'/>"                                                     \
    "<wangtile tileid='" third "' wangid='2,0,1,0,2,0,2,0'/></wangset></wangsets></tileset>"

// A PPM file in which no two pixels are alike, but for magenta ones.
static void write_image(const scratch_path* folder, const char* name, int width, int height)
{
    unsigned char bytes[2048];
    int size = snprintf((char*)bytes, sizeof bytes, "P6\n%d %d\n255\n", width, height);
    for (int i = 0; i < width * height; i++) {
        const unsigned char magenta[] = {255, 0, 255};
        const unsigned char unique[] = {(unsigned char)(i % width * 12), (unsigned char)(i / width * 12),
                                        (unsigned char)width};
        memcpy(bytes + size, i % 7 == 0 ? magenta : unique, 3);
        size += 3;
    }
    scratch_write_bytes(folder, name, bytes, (size_t)size);
}

// Returns the picture's bytes, for the caller to free.
static char* rasterize(const scratch_path* folder, const char* map, size_t* size)
{
    scratch_path from = scratch_path_of(folder, map);
    scratch_path to = scratch_path_of(folder, "drawn.png");
    unlink(to.text);
    char* const arguments[] = {"tmxrasterizer", "--no-smoothing", from.text, to.text, NULL};
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    setenv("XDG_RUNTIME_DIR", folder->text, 1);
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ);
    if (error == ENOENT) {
        scratch_remove(folder);
        skip();
    }
    int status = 0;
    assert_true(error == 0 && waitpid(child, &status, 0) == child && status == 0);
    return scratch_read(folder, "drawn.png", size);
}

static void assert_tiled_agrees(const scratch_path* folder, const char* tileset, const char* map,
                                const char* area, int tile_width, int tile_height)
{
    char text[512];
    snprintf(text, sizeof text,
             "<map orientation='orthogonal' width='20' height='15' tilewidth='%d' tileheight='%d'>"
             "<imagelayer><image source='ours.png'/></imagelayer></map>",
             tile_width, tile_height);
    scratch_write(folder, "ours.tmx", text);
    program_result result = RUN_CAIRN_WITH((program_setting){.folder = folder->text}, "gen", "--tileset",
                                           tileset, area, "--png=ours.png", "--tmx", map);
    assert_exit(result, 0);
    assert_null(strstr(result.err, "warning"));
    program_result_free(&result);
    size_t our_size = 0;
    size_t their_size = 0;
    char* theirs = rasterize(folder, map, &their_size);
    char* ours = rasterize(folder, "ours.tmx", &our_size);
    assert_true(their_size > 1000);
    assert_true(our_size == their_size && memcmp(ours, theirs, our_size) == 0);
    free(ours);
    free(theirs);
}

TEST(a_sheet_with_margin_spacing_and_a_transparent_color_in_every_orientation)
{
    const scratch_path folder = scratch_create();
    write_image(&folder, "caf\xC3\xA9 & art/sheet.ppm", 19, 19);
    scratch_write(&folder, "caf\xC3\xA9 & art/a.tsx",
                  "<tileset tilewidth='7' tileheight='7' margin='2' spacing='1'>" ANY_ORIENTATION
                  "<image source='sheet.ppm' trans='ff00ff'/>" WANG_SET("0", "1", "3"));
    scratch_write(&folder, "maps/deep/a.tmx", "");
    assert_tiled_agrees(&folder, "caf\xC3\xA9 & art/a.tsx", "maps/deep/a.tmx", "--size=20x15", 7, 7);
    assert_int_equal(symlink("maps/deep", scratch_path_of(&folder, "link").text), 0);
    assert_tiled_agrees(&folder, "caf\xC3\xA9 & art/a.tsx", "link/b.tmx", "--region=-1000007,-7,20,15", 7, 7);
    scratch_remove(&folder);
}

TEST(a_collection_of_images_of_several_sizes_with_an_offset)
{
    const scratch_path folder = scratch_create();
    write_image(&folder, "a.ppm", 8, 10);
    write_image(&folder, "b.ppm", 6, 4);
    write_image(&folder, "more/c.ppm", 4, 8);
    scratch_write(&folder, "a.tsx",
                  "<tileset tilewidth='8' tileheight='10' tilecount='3' columns='0'>" ANY_ORIENTATION
                  "<tileoffset x='1' y='-2'/><tile id='0'><image source='a.ppm'/></tile>"
                  "<tile id='5'><image source='b.ppm'/></tile><tile id='40'><image "
                  "source='more/c.ppm'/></tile>" WANG_SET("0", "5", "40"));
    assert_tiled_agrees(&folder, "a.tsx", "a.tmx", "--size=20x15", 8, 10);
    scratch_remove(&folder);
}

// Tiled draws a tile that it cannot load as one fixed marker, which would make any two worlds look alike.
TEST(a_levels_map_carries_its_own_pictures)
{
    const scratch_path folder = scratch_create();
    char* pictures[2] = {0};
    size_t sizes[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        program_result result = RUN_CAIRN_WITH((program_setting){.folder = folder.text}, "gen", "forest",
                                               "--tmx=a.tmx", i == 0 ? "--bias=-1" : "--bias=1");
        assert_exit(result, 0);
        program_result_free(&result);
        pictures[i] = rasterize(&folder, "a.tmx", &sizes[i]);
    }
    assert_true(sizes[0] != sizes[1] || memcmp(pictures[0], pictures[1], sizes[0]) != 0);
    free(pictures[0]);
    free(pictures[1]);
    scratch_remove(&folder);
}

TEST(the_outside_tilesets_that_have_images)
{
    static const char* const names[] = {"desert", "wangblob", "tilesheet_wangsets"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const scratch_path path = outside_tileset(names[i]);
        const scratch_path folder = scratch_create();
        assert_tiled_agrees(&folder, path.text, "a.tmx", i == 0 ? "--region=-9,-9,20,15" : "--size=20x15", 32,
                            32);
        scratch_remove(&folder);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheet_with_margin_spacing_and_a_transparent_color_in_every_orientation),
        cmocka_unit_test(a_collection_of_images_of_several_sizes_with_an_offset),
        cmocka_unit_test(a_levels_map_carries_its_own_pictures),
        cmocka_unit_test(the_outside_tilesets_that_have_images),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
