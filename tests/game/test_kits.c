// Kits as content: what is derived from them, what blocks the way once it is spawned, and their faults.
#include "base/text.h"
#include "game/kits/kinds.h"
#include "rooms/walls/roles.h"
#include "support/counting_allocator.h"
#include "support/test.h"
#include "systems/looks/parts.h"

#include <cairn/content.h>
#include <cairn/core.h>
#include <cairn/game.h>
#include <cairn/game/library.h>
#include <cairn/systems.h>

enum {
    WIDTH = 12,
    HEIGHT = 10,
    FIRST_ADDED_LINE = 17, // Of `plain`.
};

static const char plain[] =
    "presets: {lamp: {systems: {place: {}, light: {}}}, idea: {systems: {}}}\n"
    "trims:\n"
    "  grey: {materials: {stone: {color: '#808080', pattern: ashlar}, cloth: {colors: ['#f00', '#00f']}}}\n"
    "  gold: {extends: grey, materials: {stone: {color: '#ffd700', glow: 1}}}\n"
    "kits:\n"
    "  gilt: {extends: plain, trims: gold}\n"
    "  plain:\n"
    "    trims: grey\n"
    "    courses: {wall: {trim: stone, top: 3, front: 0.2}}\n"
    "    pieces:\n"
    "      wall: {fixtures: [{preset: lamp, position: [0.75, 0.25]}]}\n"
    "      door: {role: doorway}\n"
    "      nook: {role: inner_corner}\n"
    "      pier: {role: outer_corner}\n"
    "      post: {role: column, parts: {a: {trim: stone}}}\n"
    "      tile: {role: floor, parts: {a: {trim: stone, shape: floor}}}\n";

// A block is cut from its middle, and `o` is a column.
static const char plan[HEIGHT][WIDTH + 1] = {
    "############", "############", "##o#########", "############", "######...###",
    "######...###", "############", "############", "############", "############",
};
static const cairn_doorway doorways[] = {
    {1, 0, CAIRN_NORTH}, {11, 5, CAIRN_EAST}, {4, 9, CAIRN_SOUTH}, {0, 3, CAIRN_WEST}};
static const cairn_vec2 openings[] = {{3, 0}, {12, 7}, {6, 10}, {0, 5}};

typedef struct loaded {
    cairn_registry* registry;
    cairn_library library; // Of Thornwick, where it owns the registry.
    cairn_report report;
    cairn_status status;
} loaded;

static loaded load_thornwick(void)
{
    loaded made = {0};
    made.status = cairn_library_load(&(cairn_library_def){.folder = CAIRN_SOURCE_DIR "/games/thornwick"},
                                     &made.library, &made.report);
    assert_int_equal(made.status, CAIRN_OK);
    made.registry = made.library.registry;
    return made;
}

static loaded load_with(cairn_allocator allocator, const char* text)
{
    loaded made = {.registry = cairn_registry_create(&(cairn_registry_def){.allocator = allocator}),
                   .status = CAIRN_OUT_OF_MEMORY};
    cairn_content* content =
        made.registry != NULL
            ? cairn_content_create(&(cairn_content_def){.allocator = allocator, .registry = made.registry})
            : NULL;
    made.status = content != NULL ? cairn_game_add_content(content, &made.report) : made.status;
    if (made.status == CAIRN_OK) {
        made.status = cairn_content_load_text(content, text, &made.report);
    }
    cairn_content_destroy(content);
    return made;
}

static loaded load_plain(const char* added)
{
    cairn_text text = {0};
    cairn_text_format(&text, "%s%s\n", plain, added);
    const loaded made = load_with((cairn_allocator){0}, cairn_text_string(&text));
    cairn_text_free(&text);
    return made;
}

static void unload(loaded* made)
{
    if (made->library.registry != NULL) {
        cairn_library_free(&made->library);
    } else {
        cairn_registry_destroy(made->registry);
    }
    cairn_report_free(&made->report);
}

static cairn_status furnish(const loaded* made, const char* kit, uint64_t seed, cairn_placements* placements,
                            cairn_report* report)
{
    uint8_t cells[WIDTH * HEIGHT];
    uint8_t outside[WIDTH * HEIGHT];
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++) {
        cells[i] = plan[i / WIDTH][i % WIDTH] == '#';
        outside[i] = UINT8_MAX;
    }
    const cairn_walled_room room = {0, 0, WIDTH, HEIGHT, cells, outside, doorways, CAIRN_COUNT_OF(doorways)};
    return cairn_kit_furnish(made->registry, cairn_name_of(kit), &room, seed, placements, report);
}

static int cell_at(float x, float y)
{
    return x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT ? '.' : plan[(int)y][(int)x];
}

// Whether a point is in a column, or in the room and within `depth` of its outline.
static bool is_walled(cairn_vec2 at, float depth)
{
    bool is_near = false;
    for (int i = 0; i < 4; i++) {
        is_near =
            is_near || cell_at(at.x + (i < 2 ? depth : -depth), at.y + (i % 2 == 0 ? depth : -depth)) == '.';
    }
    return cell_at(at.x, at.y) == 'o' || (cell_at(at.x, at.y) == '#' && is_near);
}

static bool is_in_opening(cairn_vec2 at)
{
    bool is_in = false;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(openings); i++) {
        is_in = is_in || (fabsf(at.x - openings[i].x) < 1 && fabsf(at.y - openings[i].y) < 1);
    }
    return is_in;
}

static void assert_closed(const loaded* made, const char* kit, uint64_t seed, float depth)
{
    cairn_placements placements = {0};
    assert_int_equal(furnish(made, kit, seed, &placements, NULL), CAIRN_OK);
    const cairn_world_def def = cairn_world_defaults(made->registry);
    cairn_world* world = cairn_world_create(&def);
    cairn_self* host = cairn_host(world);
    for (uint32_t i = 0; i < placements.count; i++) {
        const cairn_placement* placed = &placements.items[i];
        CAIRN_BRIEF(host, cairn_spawn(host, placed->preset), cairn_teleport_event,
                    .position = placed->position, .facing = placed->facing, .scale = placed->scale);
    }
    cairn_world_commit(world);
    const cairn_space* space = cairn_resource(host, &cairn_space_resource);
    for (int row = -5; row < 10 * HEIGHT + 5; row++) {
        for (int column = -5; column < 10 * WIDTH + 5; column++) {
            const cairn_vec2 at = {((float)column + 0.5F) / 10, ((float)row + 0.5F) / 10};
            cairn_hit hits[2];
            const uint32_t count = cairn_space_nearest(
                space, at, 0.04F, (cairn_filter){.layers = 1U << CAIRN_LAYER_OBSTACLES}, hits, 2);
            assert_int_equal(count, is_walled(at, depth) && !is_in_opening(at));
        }
    }
    cairn_world_destroy(world);
    cairn_placements_free(&placements);
}

TEST(obstacles_close_each_wall_once_and_leave_doorways_open)
{
    loaded made = load_plain("    depth: 0.3");
    assert_int_equal(made.status, CAIRN_OK);
    assert_closed(&made, "plain", 1, 0.3F);
    unload(&made);
    made = load_thornwick();
    for (uint64_t seed = 0; seed < 4; seed++) {
        assert_closed(&made, "library", seed, 0.5F);
        assert_closed(&made, "crypt", seed, 0.5F);
    }
    unload(&made);
}

static const cairn_model* model_of(const loaded* made, cairn_name name)
{
    return cairn_registry_find(made->registry, CAIRN_TYPE(cairn_model), name);
}

static void assert_drawn_in_the_wall(const cairn_model* model, const cairn_placement* placed)
{
    for (uint32_t i = 0; i < model->parts.count; i++) {
        const cairn_model_part_map_entry* part = &model->parts.items[i];
        for (uint32_t j = 0; j < cairn_part_copy_count(&part->value); j++) {
            const cairn_part_copy copy = cairn_part_copy_at(&part->value, part->key, j);
            const cairn_vec3 point = cairn_part_copy_point(&copy, (cairn_vec3){0.3F, 0.3F, -0.3F});
            const cairn_vec2 offset =
                cairn_vec2_turn(cairn_vec2_make(point.x, point.z), cairn_vec2_from_angle(placed->facing));
            assert_true(is_walled(cairn_vec2_add(placed->position, offset), 0.5F));
        }
    }
}

TEST(what_is_drawn_stands_where_the_wall_is)
{
    loaded made = load_thornwick();
    cairn_placements placements = {0};
    for (uint64_t seed = 0; seed < 10; seed++) {
        assert_int_equal(furnish(&made, seed % 2 == 0 ? "library" : "crypt", seed, &placements, NULL),
                         CAIRN_OK);
    }
    uint32_t drawn = 0;
    for (uint32_t i = 0; i < placements.count; i++) {
        const cairn_model* model = model_of(&made, placements.items[i].preset);
        if (placements.items[i].role == CAIRN_PLACED_WALL && model != NULL) {
            assert_drawn_in_the_wall(model, &placements.items[i]);
            drawn++;
        }
    }
    assert_true(drawn > 200);
    cairn_placements_free(&placements);
    unload(&made);
}

TEST(the_library_has_17_wall_pieces_of_every_role_and_books_on_its_shelves)
{
    loaded made = load_thornwick();
    const cairn_kit* kit =
        cairn_registry_find(made.registry, CAIRN_TYPE(cairn_kit), cairn_name_of("library"));
    uint32_t counts[CAIRN_PIECE_ROLE_COUNT] = {0};
    uint32_t lengths = 0;
    for (uint32_t i = 0; i < kit->pieces.count; i++) {
        const cairn_kit_piece* piece = &kit->pieces.items[i].value;
        counts[piece->role]++;
        lengths |= piece->role == CAIRN_PIECE_STRAIGHT ? 1U << (piece->length - 1) : 0;
    }
    assert_int_equal(kit->pieces.count - counts[CAIRN_PIECE_FLOOR], 17);
    assert_true(counts[CAIRN_PIECE_WINDOW] > 0 && lengths == 15);
    const cairn_model* shelves = model_of(&made, cairn_name_of("library/shelves_2"));
    const cairn_model_part_map_entry* books =
        cairn_map_find(&shelves->parts, sizeof *books, cairn_name_of("part: books").hash);
    assert_true(cairn_part_copy_count(&books->value) >= 70 && books->value.colors.count >= 8);
    unload(&made);
}

TEST(one_line_swaps_the_trims_and_names_stay_as_saves_know_them)
{
    loaded made = load_plain("");
    const cairn_model_part* grey = &model_of(&made, cairn_name_of("plain/nook"))->parts.items[0].value;
    const cairn_model_part* gold = &model_of(&made, cairn_name_of("gilt/nook"))->parts.items[0].value;
    assert_true(grey->color.red == 0x80 && grey->glow == 0 && grey->pattern == CAIRN_SURFACE_ASHLAR);
    assert_true(gold->color.red == 0xff && gold->glow == 1 && gold->pattern == CAIRN_SURFACE_ASHLAR);
    assert_non_null(cairn_registry_find_preset(made.registry, cairn_name_of("gilt/door")));
    assert_non_null(cairn_registry_find_preset(made.registry, cairn_name_of("gilt/door/block")));
    assert_null(cairn_registry_find_preset(made.registry, cairn_name_of("gilt/wall/block")));
    unload(&made);
}

TEST(a_fixture_is_placed_with_its_piece)
{
    loaded made = load_plain("");
    cairn_placements placements = {0};
    assert_int_equal(furnish(&made, "plain", 1, &placements, NULL), CAIRN_OK);
    uint32_t found = 0;
    for (uint32_t i = 0; i < placements.count; i++) {
        const cairn_placement* placed = &placements.items[i];
        if (placed->position.x == 7.25F && placed->position.y == 0.75F) {
            assert_true(cairn_name_equals(placed->preset, cairn_name_of("lamp")));
            assert_true(placed->role == CAIRN_PLACED_SCENERY && placed->facing == CAIRN_PI / 2);
            found++;
        }
    }
    assert_int_equal(found, 1);
    cairn_report report = {0};
    assert_int_equal(furnish(&made, "lamp", 1, &placements, &report), CAIRN_BAD_INPUT);
    assert_contains(report.messages[0].text, "there is no kit named 'lamp'");
    cairn_report_free(&report);
    cairn_placements_free(&placements);
    unload(&made);
}

TEST(a_mirror_image_lies_in_the_other_half_or_on_the_other_arm)
{
    const char* const roles[] = {"straight, length: 2", "inner_corner", "outer_corner"};
    const cairn_vec2 offsets[] = {{0, -1.2F}, {0.3F, -0.3F}, {-0.9F, -0.9F}};
    const float widths[] = {0.1F, 0.4F, 0.4F};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(roles); i++) {
        cairn_text text = {0};
        cairn_text_format(&text,
                          "      new: {role: %s, parts: {a: {trim: stone, position: [0.3, 0, 0.6], size: "
                          "[0.1, 1, 0.4], mirror: true}}}",
                          roles[i]);
        loaded made = load_plain(cairn_text_string(&text));
        assert_int_equal(made.status, CAIRN_OK);
        const cairn_model_part_map* parts = &model_of(&made, cairn_name_of("plain/new"))->parts;
        const cairn_model_part_map_entry* own =
            cairn_map_find(parts, sizeof *own, cairn_name_of("part: a").hash);
        const cairn_model_part_map_entry* image =
            cairn_map_find(parts, sizeof *own, cairn_name_of("mirror: a").hash);
        const cairn_part_copy copy = cairn_part_copy_at(&image->value, image->key, 0);
        const cairn_extent extent = cairn_part_copy_extent(&copy);
        assert_float_equal(image->value.position.x - own->value.position.x, offsets[i].x, 1e-5F);
        assert_float_equal(image->value.position.z - own->value.position.z, offsets[i].y, 1e-5F);
        assert_float_equal(extent.high.x - extent.low.x, widths[i], 1e-5F);
        cairn_text_free(&text);
        unload(&made);
    }
}

static void assert_fault(const char* added, const char* cause)
{
    loaded made = load_plain(added);
    assert_int_equal(made.status, CAIRN_BAD_INPUT);
    assert_contains(made.report.messages[0].text, cause);
    assert_int_equal(made.report.messages[0].place.line, FIRST_ADDED_LINE);
    unload(&made);
}

TEST(a_kit_that_lacks_a_piece_is_named_with_the_piece)
{
    assert_fault("  bare: {extends: plain, pieces: {pier: {role: inner_corner}}}",
                 "the kit 'bare' lacks an outer corner; add a piece with 'role: outer_corner'");
    assert_fault("  bare: {extends: plain, pieces: {wall: {length: 2}}}",
                 "the kit 'bare' lacks a straight piece of length 1");
}

TEST(a_shape_that_would_overlap_or_leave_a_gap_is_a_fault)
{
    assert_fault("      new: {parts: {a: {trim: stone, position: [0.25, 0, 0.1], size: [0.5, 1, 1]}}}",
                 "'a' sticks 0.1 m out of the piece 'new', and would overlap what is next to it; keep its z "
                 "from -0.5 to 0.5");
    assert_fault("      new: {length: 2, parts: {a: {trim: stone, position: [0.3, 0, 0], size: [0.1, 1, "
                 "0.1], turn: [0, 0, -90]}}}",
                 "sticks 0.8 m out of the piece 'new', and would overlap what is next to it; keep its x from "
                 "0 to 0.5");
    assert_fault(
        "      new: {role: doorway, parts: {a: {trim: stone, position: [0.2, 1.8, 0], size: [0.2, 1, 2]}}}",
        "'a' stands in the opening of the doorway 'new'");
    assert_fault("      new: {role: inner_corner, parts: {a: {trim: stone, position: [0.5, 0, 0.5]}}}",
                 "'a' sticks out of the arms of the corner 'new'");
    assert_fault("      new: {role: outer_corner, parts: {a: {trim: stone, position: [-0.5, 0, 0.5]}}}",
                 "'a' sticks out of the arms");
    assert_fault("      new: {role: floor, length: 2, parts: {a: {trim: stone, shape: floor}}}",
                 "'size: [2, 0, 2]'");
    loaded made = load_plain("    height: 3.5");
    assert_int_equal(made.report.error_count, 8); // Each end of the four wall pieces.
    assert_contains(made.report.messages[0].text, "the piece 'wall' does not reach its end at z = ");
    assert_contains(made.report.messages[0].text, "from 3 to 3.5 m up, and would leave a gap");
    assert_int_equal(made.report.messages[0].place.line, 11);
    unload(&made);
}

TEST(other_faults_are_told_where_they_are_written)
{
    assert_fault("      new: {parts: {a: {trim: stoen}}}", "has no material 'stoen'; did you mean 'stone'?");
    assert_fault("      new: {role: doorway, length: 2}", "a doorway is always 4 m long");
    assert_fault("      new: {role: column}", "the column 'new' has no parts");
    assert_fault("      new: {fixtures: [{preset: idea}]}", "the preset 'idea' needs the place system");
    assert_fault(
        "      new: {fixtures: [{preset: cask}]}\n---\npresets: {cask: {systems: {place: , obstacle: }}}",
        "a fixture cannot be an obstacle");
    assert_fault("  odd: {extends: plain, pieces: {a: {role: doorway}, a/block: {}}}",
                 "two presets named 'odd/a/block'");
    assert_fault("      new: {parts: {a: {trim: stone, copies: {count: 512, tiers: 32}}}}",
                 "and the limits are 256 and 20000");
    assert_fault("  odd: {extends: plain, courses: {wall: {bottom: 3, top: 2}}}",
                 "top must be above its bottom");
    assert_fault("  odd: {extends: plain, courses: {wall: {back: 0.3, front: 0.1}}}",
                 "greater than its back");
    assert_fault("  odd: {extends: plain, depth: 0.2, courses: {wall: {front: 0.3}}}",
                 "greater than the kit's depth");
}

TEST(any_allocation_may_fail)
{
    allocation_counts counts = {0};
    for (cairn_status status = CAIRN_OUT_OF_MEMORY; status != CAIRN_OK;) {
        counts = (allocation_counts){.fail_at = counts.fail_at + 1};
        loaded made = load_with(counting_allocator(&counts), plain);
        cairn_placements placements = {.allocator = counting_allocator(&counts)};
        status = made.status == CAIRN_OK ? furnish(&made, "gilt", 1, &placements, NULL) : made.status;
        assert_true(status == CAIRN_OK || (status == CAIRN_OUT_OF_MEMORY && placements.count == 0));
        cairn_placements_free(&placements);
        unload(&made);
        assert_int_equal(counts.bytes, 0);
    }
    assert_true(counts.fail_at > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(obstacles_close_each_wall_once_and_leave_doorways_open),
        cmocka_unit_test(what_is_drawn_stands_where_the_wall_is),
        cmocka_unit_test(the_library_has_17_wall_pieces_of_every_role_and_books_on_its_shelves),
        cmocka_unit_test(one_line_swaps_the_trims_and_names_stay_as_saves_know_them),
        cmocka_unit_test(a_fixture_is_placed_with_its_piece),
        cmocka_unit_test(a_mirror_image_lies_in_the_other_half_or_on_the_other_arm),
        cmocka_unit_test(a_kit_that_lacks_a_piece_is_named_with_the_piece),
        cmocka_unit_test(a_shape_that_would_overlap_or_leave_a_gap_is_a_fault),
        cmocka_unit_test(other_faults_are_told_where_they_are_written),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
