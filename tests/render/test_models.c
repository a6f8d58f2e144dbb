// Which models the renderer holds, as levels come and go.
#include "looks_fixture.h"
#include "platform/machine.h"
#include "render/tools.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/render.h>

#include <string.h>

enum {
    SIDE = 32,
    BYTES = SIDE * SIDE * 3,
};

static const char looks[] = "models:\n"
                            "  red: {parts: {a: {size: [4, 4, 4], color: '#ff0000', glow: 1}}}\n"
                            "  green: {parts: {a: {size: [4, 4, 4], color: '#00ff00', glow: 1}}}\n"
                            "  blue: {parts: {a: {size: [4, 4, 4], color: '#0000ff', glow: 1}}}\n"
                            "  white: {parts: {a: {size: [4, 4, 4], color: '#ffffff', glow: 1}}}\n";

static cairn_registry* registry;
static cairn_renderer* renderer;
static uint8_t pixels[BYTES];

// Draws a scene that lists these models and shows the first. Returns how many the renderer then holds.
#define DRAW(level, ...) draw(level, (const char*[]){__VA_ARGS__, NULL})
static uint32_t draw(uint64_t level, const char* const* listed)
{
    cairn_name models[4];
    uint32_t count = 0;
    for (; listed[count] != NULL; count++) {
        models[count] = cairn_name_of(listed[count]);
    }
    const cairn_figure figure = {.model = models[0], .scale = 1};
    const cairn_scene scene = {.registry = registry,
                               .level_stamp = level,
                               .models = models,
                               .model_count = count,
                               .figures = &figure,
                               .figure_count = 1};
    assert_int_equal(cairn_renderer_capture(renderer, &scene, SIDE, SIDE, pixels, NULL), CAIRN_OK);
    return cairn_renderer_model_count(renderer);
}

TEST(a_new_level_loads_what_it_lists_and_frees_the_rest_and_memory_stays_flat)
{
    allocation_counts counts = {0};
    cairn_platform* platform = NULL;
    registry = load_looks(looks);
    assert_int_equal(
        cairn_platform_create(&(cairn_platform_def){.width = SIDE, .height = SIDE, .off_screen = true},
                              &platform, NULL),
        CAIRN_OK);
    assert_int_equal(cairn_renderer_create(&(cairn_renderer_def){.allocator = counting_allocator(&counts)},
                                           &renderer, NULL),
                     CAIRN_OK);
    assert_int_equal(DRAW(1, "red", "green"), 2);
    uint8_t red[BYTES];
    memcpy(red, pixels, BYTES);
    assert_int_equal(DRAW(1, "red", "green", "blue", "white"), 3); // One a picture, within a level.
    assert_int_equal(DRAW(1, "red", "green", "blue", "white"), 4);
    assert_int_equal(DRAW(2, "red"), 1);
    assert_memory_equal(pixels, red, BYTES);

    size_t bytes = 0;
    for (int change = 0; change < 100; change += 2) {
        assert_int_equal(DRAW(3, "green", "blue", "white"), 3);
        assert_memory_not_equal(pixels, red, BYTES);
        assert_int_equal(DRAW(4, "red", "blue"), 2);
        assert_memory_equal(pixels, red, BYTES);
        bytes = change == 0 ? counts.bytes : bytes;
    }
    assert_int_equal(counts.bytes, bytes);
    cairn_renderer_destroy(renderer);
    assert_int_equal(counts.bytes, 0);
    cairn_platform_destroy(platform);
    cairn_registry_destroy(registry);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_level_loads_what_it_lists_and_frees_the_rest_and_memory_stays_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
