#include "base/number.h"
#include "base/text.h"
#include "content/tiled.h"
#include "support/counting_allocator.h"
#include "support/scratch_folder.h"
#include "support/test.h"

#include <stdlib.h>

#define HEAD "<tileset tilewidth='8' tileheight='8' tilecount='9'>\n"
#define TWO_COLORS "<wangcolor name='Sea' probability='0.5'/><wangcolor name='Land' color='#ff00cc00'/>\n"
#define TILESET(before, type, tiles)                                                \
    HEAD before "<wangsets><wangset name='Coast' type='" type "'>" TWO_COLORS tiles \
                "</wangset></wangsets></tileset>"
#define COAST "<wangtile tileid='4' wangid='1,2,2,2,2,2,0,1'/>"

typedef struct loaded {
    cairn_tileset* tileset;
    cairn_tile_set* set;
    uint32_t ids[CAIRN_MAX_ORIENTED_TILES];
    cairn_report report;
} loaded;

static cairn_status try_load(loaded* result, cairn_allocator allocator, const char* bytes, size_t size,
                             const char* name)
{
    *result = (loaded){0};
    const cairn_status status =
        cairn_tileset_parse(allocator, "art/a.tsx", bytes, size, &result->tileset, &result->report);
    if (status != CAIRN_OK) {
        return status;
    }
    const cairn_wang_set* set = cairn_tileset_find_set(result->tileset, name, &result->report);
    return set != NULL
               ? cairn_wang_set_build(result->tileset, set, result->ids, &result->set, &result->report)
               : CAIRN_BAD_INPUT;
}

static void unload(loaded* result)
{
    cairn_tile_set_destroy(result->set);
    cairn_tileset_destroy(result->tileset);
    cairn_report_free(&result->report);
}

// Expects each tile as "id/turns[f] wangid*weight", with a space after it.
static void assert_tiles_of(const char* bytes, size_t size, const char* name, const char* expected)
{
    loaded result;
    assert_int_equal(try_load(&result, (cairn_allocator){0}, bytes, size, name), CAIRN_OK);
    cairn_text text = {0};
    for (uint32_t i = 0; i < cairn_tile_set_count(result.set); i++) {
        const cairn_oriented_tile* tile = cairn_tile_set_at(result.set, i);
        cairn_text_format(&text, "%u/%u%s ", result.ids[tile->definition], tile->orientation.turns,
                          tile->orientation.flipped ? "f" : "");
        for (uint32_t side = 0; side < CAIRN_SIDE_COUNT; side++) {
            cairn_text_format(&text, "%u%u", tile->marks.edges[side], tile->marks.corners[side]);
        }
        cairn_text_format(&text, "*%s ", cairn_format_double(tile->weight).text);
    }
    assert_string_equal(cairn_text_string(&text), expected);
    cairn_text_free(&text);
    unload(&result);
}

static void assert_tiles(const char* text, const char* expected)
{
    assert_tiles_of(text, strlen(text), NULL, expected);
}

TEST(a_sets_type_decides_which_colors_count_and_each_scales_the_weight)
{
    assert_tiles(TILESET("<tile id='4' probability='3'/>", "mixed", COAST), "4/0 12222201*0.75 ");
    assert_tiles(TILESET("", "edge", COAST), "4/0 10202000*0.5 ");
    assert_tiles(TILESET("", "corner", COAST "<wangtile tileid='5' wangid='0,0,0,0,0,0,0,0'/>"),
                 "4/0 02020201*0.5 ");
}

TEST(transformations_allow_all_that_they_make_together)
{
    assert_tiles(TILESET("<transformations hflip='1'/>", "edge", COAST),
                 "4/0 10202000*0.5 4/0f 10002020*0.5 ");
    assert_tiles(TILESET("<transformations vflip='1'/>", "edge", COAST),
                 "4/0 10202000*0.5 4/2f 20201000*0.5 ");
    assert_tiles(TILESET("<transformations hflip='1' vflip='1'/>", "edge", COAST),
                 "4/0 10202000*0.5 4/2 20001020*0.5 4/0f 10002020*0.5 4/2f 20201000*0.5 ");
    assert_tiles(TILESET("<transformations rotate='1'/>", "edge", COAST),
                 "4/0 10202000*0.5 4/1 00102020*0.5 4/2 20001020*0.5 4/3 20200010*0.5 ");
    assert_tiles(TILESET("<transformations rotate='1' vflip='1'/>", "edge", COAST),
                 "4/0 10202000*0.5 4/1 00102020*0.5 4/2 20001020*0.5 4/3 20200010*0.5 "
                 "4/0f 10002020*0.5 4/1f 20100020*0.5 4/2f 20201000*0.5 4/3f 00202010*0.5 ");
}

TEST(preferring_untransformed_tiles_flips_only_for_what_is_missing)
{
    assert_tiles(
        TILESET(
            "<transformations hflip='1' preferuntransformed='1'/>", "edge",
            "<wangtile tileid='0' wangid='0,0,2,0,0,0,0,0'/><wangtile tileid='1' wangid='0,0,0,0,0,0,2,0'/>"
            "<wangtile tileid='2' wangid='2,0,2,0,0,0,0,0'/>"),
        "0/0 00200000*1 1/0 00000020*1 2/0 20200000*1 2/0f 20000020*1 ");
}

#define OLD_TILESET                                                                                          \
    HEAD                                                                                                     \
        "<terraintypes><terrain name='a'/><terrain name='b'/></terraintypes><tile id='3' terrain='0,1,,1'/>" \
        "<wangsets><wangset name='Old'><wangedgecolor/><wangedgecolor/><wangcornercolor/><wangcornercolor/>" \
        "<wangtile tileid='0' wangid='0x11111122'/><wangtile tileid='0' wangid='0x11112211' hflip='1' "      \
        "dflip='true'/>"                                                                                     \
        "</wangset></wangsets></tileset>"

TEST(the_old_spelling_numbers_edges_and_corners_apart_and_lists_flipped_tiles)
{
    assert_tiles(OLD_TILESET, "0/0 24131313*1 0/1 13241313*1 ");
    assert_tiles_of(OLD_TILESET, strlen(OLD_TILESET), "Terrains", "3/0 02020001*1 ");
}

TEST(the_bytes_decide_the_encoding_whatever_the_declaration_says)
{
    const char* plain =
        "<?xml version='1.0' encoding='UTF-8'?>\r\n<!DOCTYPE tileset SYSTEM 'map.dtd'>\r\n" TILESET(
            "<!-- A note. -->", "edge", "<wangtile tileid=' 4 ' wangid='1, 2, 2, 2, 2, 2, 0, 1'/>");
    for (uint32_t form = 0; form < 4; form++) {
        const bool big_endian = form % 2 == 1;
        cairn_text wide = {0};
        cairn_text_add_bytes(&wide, big_endian ? "\xFE\xFF" : "\xFF\xFE", form < 2 ? 2 : 0);
        for (const char* at = plain; *at != '\0'; at++) {
            const char padded[] = {0, *at, 0};
            cairn_text_add_bytes(&wide, padded + (big_endian ? 0 : 1), 2);
        }
        assert_tiles_of(wide.bytes, wide.length, NULL, "4/0 10202000*0.5 ");
        cairn_text_free(&wide);
    }
    assert_tiles(plain, "4/0 10202000*0.5 ");
    assert_tiles("\xEF\xBB\xBF" TILESET("", "edge", COAST), "4/0 10202000*0.5 ");
    assert_tiles("<?xml version='1.0' encoding='utf-16'?>" TILESET("", "edge", COAST), "4/0 10202000*0.5 ");
}

static void assert_fault(const char* text, const char* name, uint32_t line, uint32_t column,
                         const char* cause)
{
    loaded result;
    assert_int_not_equal(try_load(&result, (cairn_allocator){0}, text, strlen(text), name), CAIRN_OK);
    assert_true(result.report.count > 0);
    assert_contains(result.report.messages[0].text, cause);
    assert_int_equal(result.report.count, 1);
    assert_string_equal(result.report.messages[0].place.file, "art/a.tsx");
    assert_int_equal(result.report.messages[0].place.line, line);
    assert_int_equal(result.report.messages[0].place.column, column);
    unload(&result);
}

TEST(each_fault_has_its_place_and_cause)
{
    static const struct {
        const char* text;
        uint32_t line;
        uint32_t column;
        const char* cause;
    } faults[] = {
        {"", 1, 1, "the file is empty"},
        {"{\"type\": \"tileset\"}", 1, 1, "this is JSON"},
        {"<map/>", 1, 1, "expected <tileset>, found <map>"},
        {HEAD " <image", 2, 2, "the file ends before </tileset>"},
        {HEAD "<a></b>", 2, 6, "mismatched tag"},
        {HEAD "<a b='caf\xE9s'/>", 2, 10, "Windows-1252"},
        {"\xEF\xBB\xBF<tileset tilewidth='8'/>", 1, 1, "<tileset> needs 'tileheight'"},
        {"<!DOCTYPE t [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><tileset name='&b;'/>", 1, 13,
         "may not declare entities"},
        {HEAD "</tileset>", 1, 1, "has no Wang set"},
        {TILESET("", "edge", ""), 2, 11, "Wang set 'Coast' has no tiles"},
        {TILESET("", "edges", COAST), 2, 11, "'type' must be edge, corner or mixed, not 'edges'"},
        {TILESET(" <tile id='1' probability='0,5'/>", "edge", COAST), 2, 2, "write a decimal point"},
        {TILESET("<tile id='1' probability='-1'/>", "edge", COAST), 2, 1, "must be a number from 0"},
        {TILESET("<tile id='1'/><tile id='1'/>", "edge", COAST), 2, 15, "tile 1 is described twice"},
        {TILESET("<image trans='pink'/>", "edge", COAST), 2, 1, "'trans' must be a color"},
        {TILESET("<transformations rotate='2'/>", "edge", COAST), 2, 1, "'rotate' must be 0 or 1"},
        {TILESET("", "edge", "<wangtile tileid='9' wangid='0x1'/>"), 3, 1, "there is no tile 9"},
        {TILESET("", "edge", "<wangtile tileid='1'/>"), 3, 1, "needs 'wangid'"},
        {TILESET("", "edge", "<wangtile tileid='1' wangid='1,0,1,0,1,0,1'/>"), 3, 1,
         "must be 8 color numbers"},
        {TILESET("", "edge", "<wangtile tileid='1' wangid='1,0,1,0,1,0,1,0,'/>"), 3, 1,
         "must be 8 color numbers"},
        {TILESET("", "edge", "<wangtile tileid='1' wangid='0x101010101'/>"), 3, 1, "must be 8 color numbers"},
        {TILESET("", "edge", "<wangtile tileid='1' wangid='3,0,1,0,1,0,1,0'/>"), 3, 1,
         "uses color 3, but the set has 2"},
        {TILESET("", "edge", COAST "\n<wangtile tileid='4' wangid='0x1'/>"), 4, 1,
         "tile 4 is already in this set"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(faults); i++) {
        assert_fault(faults[i].text, NULL, faults[i].line, faults[i].column, faults[i].cause);
    }
    assert_fault(TILESET("", "edge", COAST), "Caost", 1, 1, "did you mean 'Coast'?");
}

TEST(too_many_tiles_and_too_deep_a_nesting_are_refused)
{
    cairn_text text = {0};
    cairn_text_add(&text, "<tileset tilewidth='8' tileheight='8'><transformations "
                          "rotate='1'/><wangsets>\n<wangset>" TWO_COLORS);
    for (uint32_t id = 0; id <= CAIRN_MAX_ORIENTED_TILES / 4; id++) {
        cairn_text_format(&text, "<wangtile tileid='%u' wangid='0x1'/>", id);
    }
    cairn_text_add(&text, "</wangset></wangsets></tileset>");
    assert_fault(text.bytes, NULL, 2, 1, "more than 4096 tiles");
    cairn_text_truncate(&text, 0);
    for (uint32_t depth = 0; depth < 1000; depth++) {
        cairn_text_add(&text, HEAD);
    }
    assert_fault(text.bytes, NULL, 65, 1, "nested more than 64 deep");
    cairn_text_free(&text);
}

static cairn_tiled_cell second_tile(const void* context, int32_t x, int32_t y)
{
    const loaded* result = context;
    assert_true(x == 0 && y == 0);
    const cairn_oriented_tile* tile = cairn_tile_set_at(result->set, 1);
    return (cairn_tiled_cell){result->ids[tile->definition], tile->orientation};
}

static cairn_status write_map(const loaded* result, cairn_allocator allocator, const char* tileset,
                              const char* path)
{
    const cairn_tiled_map map = {second_tile, result, 1, 1, 8, 8, .tileset_path = tileset};
    return cairn_tiled_map_write(allocator, &map, path, NULL);
}

TEST(a_map_names_its_tileset_from_its_own_folder_and_any_allocation_may_fail)
{
    const scratch_path folder = scratch_create();
    const scratch_path tileset = scratch_write(&folder, "art & co/a.tsx", "");
    const scratch_path map = scratch_write(&folder, "art/maps/a.tmx", "");
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        loaded result;
        cairn_status status =
            try_load(&result, counting_allocator(&counts), OLD_TILESET, strlen(OLD_TILESET), NULL);
        if (status == CAIRN_OK) {
            status = write_map(&result, counting_allocator(&counts), tileset.text, map.text);
        }
        assert_int_equal(status, has_run_out(&counts) ? CAIRN_OUT_OF_MEMORY : CAIRN_OK);
        unload(&result);
    }
    char* text = scratch_read(&folder, "art/maps/a.tmx", NULL);
    assert_contains(text, "source=\"../../art &#38; co/a.tsx\"");
    assert_contains(text, ">\n2684354561\n</data>");
    free(text);
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sets_type_decides_which_colors_count_and_each_scales_the_weight),
        cmocka_unit_test(transformations_allow_all_that_they_make_together),
        cmocka_unit_test(preferring_untransformed_tiles_flips_only_for_what_is_missing),
        cmocka_unit_test(the_old_spelling_numbers_edges_and_corners_apart_and_lists_flipped_tiles),
        cmocka_unit_test(the_bytes_decide_the_encoding_whatever_the_declaration_says),
        cmocka_unit_test(each_fault_has_its_place_and_cause),
        cmocka_unit_test(too_many_tiles_and_too_deep_a_nesting_are_refused),
        cmocka_unit_test(a_map_names_its_tileset_from_its_own_folder_and_any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
