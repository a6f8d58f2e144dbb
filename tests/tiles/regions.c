#include "regions.h"

#include "support/test.h"

cairn_tile_set* make_set(const cairn_tile_def* tiles, uint32_t count)
{
    cairn_tile_set* set = NULL;
    assert_int_equal(cairn_tile_set_create(&(cairn_tile_set_def){.tiles = tiles, .tile_count = count}, &set),
                     CAIRN_OK);
    return set;
}

cairn_tile_set* make_woods(void)
{
    cairn_tile_def tiles[] = {
        {.marks.edges = {WOOD, WOOD, WOOD, WOOD}, .weight = 8},
        {.marks.edges = {GLADE, GLADE, GLADE, GLADE}, .weight = 2},
        {.marks.edges = {GLADE, WOOD, WOOD, WOOD}, .weight = 2},
        {.marks.edges = {GLADE, GLADE, WOOD, WOOD}, .weight = 3},
        {.marks.edges = {GLADE, GLADE, GLADE, WOOD}, .weight = 2},
        {.marks.edges = {PATH, WOOD, PATH, WOOD}, .weight = 2},
        {.marks.edges = {PATH, GLADE, PATH, WOOD}, .weight = 1},
        {.marks.edges = {PATH, PATH, WOOD, WOOD}, .weight = 1},
        {.marks.edges = {PATH, PATH, GLADE, GLADE}, .weight = 0.5},
        {.marks.edges = {PATH, WOOD, WOOD, WOOD}, .weight = 0.2},
        {.marks.edges = {STREAM, WOOD, STREAM, WOOD}, .weight = 1},
        {.marks.edges = {STREAM, GLADE, STREAM, WOOD}, .weight = 0.5},
        {.marks.edges = {STREAM, STREAM, WOOD, WOOD}, .weight = 0.7},
        {.marks.edges = {STREAM, PATH, STREAM, PATH}, .weight = 0.3},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(tiles); i++) {
        tiles[i].orientations = CAIRN_ANY_TURN;
        for (uint32_t side = 0; side < CAIRN_SIDE_COUNT; side++) {
            tiles[i].density += tiles[i].marks.edges[side] == WOOD ? 1.0F : 0.0F;
        }
    }
    return make_set(tiles, CAIRN_COUNT_OF(tiles));
}

static const char* name_mark(CAIRN_MAYBE_UNUSED const void* context, uint16_t mark)
{
    static const char* const names[] = {"wood", "glade", "path", "stream"};
    return mark < CAIRN_COUNT_OF(names) ? names[mark] : "lava";
}

cairn_tile_wording woods_wording(void)
{
    return (cairn_tile_wording){.subject = "moor", .namer = name_mark};
}

cairn_tile_world* make_world(cairn_tile_world_def def)
{
    cairn_report report = {0};
    cairn_tile_world* made = NULL;
    def.wording = woods_wording();
    if (cairn_tile_world_create(&def, &made, &report) != CAIRN_OK) {
        fail_msg("%s", report.count > 0 ? report.messages[0].text : "no message");
    }
    assert_int_equal(report.count, 0);
    return made;
}

void assert_refused(cairn_tile_world_def def, cairn_status status, const char* text, const char* more)
{
    cairn_report report = {0};
    cairn_tile_world* made = NULL;
    def.wording = woods_wording();
    assert_int_equal(cairn_tile_world_create(&def, &made, &report), status);
    assert_null(made);
    assert_int_equal(report.count, 1);
    assert_contains(report.messages[0].text, text);
    assert_contains(report.messages[0].text, more);
    cairn_report_free(&report);
}

uint16_t* fill_region(cairn_tile_world* made, cairn_tile_area area)
{
    uint16_t* tiles = test_malloc((size_t)area.width * (size_t)area.height * sizeof *tiles);
    cairn_tile_world_read_area(made, area, tiles);
    return tiles;
}

uint64_t hash_spot(const cairn_tile_spot* spot)
{
    const uint64_t hash = cairn_mix(spot->tile, spot->held);
    if (spot->tile != CAIRN_LANDMARK_CELL) {
        return hash;
    }
    const cairn_landmark_site* site = &spot->landmark;
    return cairn_mix(cairn_mix(cairn_mix(hash, site->kind), cairn_orientation_bit(site->orientation)),
                     spot->part);
}

static void assert_neighbors_match(const cairn_tile_spot* spot, cairn_side side, const cairn_tile_spot* other)
{
    if (spot->tile == CAIRN_LANDMARK_CELL && other->tile == CAIRN_LANDMARK_CELL) {
        assert_memory_equal(&spot->landmark.area, &other->landmark.area, sizeof spot->landmark.area);
    } else {
        assert_true(marks_match(&spot->marks, side, &other->marks));
    }
}

uint64_t assert_region_valid(cairn_tile_world* made, cairn_tile_area area)
{
    uint16_t* tiles = fill_region(made, area);
    cairn_tile_spot* above = test_calloc((size_t)area.width, sizeof *above);
    uint64_t hash = 0;
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            const cairn_tile_spot spot = cairn_tile_world_at(made, area.x + x, area.y + y);
            assert_int_equal(spot.tile, tiles[y * area.width + x]);
            if (x > 0) {
                assert_neighbors_match(&spot, CAIRN_WEST, &above[x - 1]);
            }
            if (y > 0) {
                assert_neighbors_match(&spot, CAIRN_NORTH, &above[x]);
            }
            above[x] = spot;
            hash = cairn_mix(hash, hash_spot(&spot));
        }
    }
    test_free(above);
    test_free(tiles);
    return hash;
}
