// A whole small game, through the library, with each allocation failing in turn. A failure must show as an
// error or a fault, or else change nothing.
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/game.h>

#define SAMPLE CAIRN_SOURCE_DIR "/tests/limits/sample"

enum {
    FRAMES = 12
};

static cairn_library load_sample(cairn_allocator allocator)
{
    static const char* const mods[] = {SAMPLE "/mod"};
    const cairn_library_def def = {
        .allocator = allocator, .folder = SAMPLE "/game", .mods = mods, .mod_count = 1};
    cairn_library library;
    assert_int_equal(cairn_library_load(&def, &library, NULL), CAIRN_OK);
    return library;
}

static cairn_world_def def_of(const cairn_library* library, allocation_counts* counts)
{
    cairn_world_def def = cairn_world_defaults(library->registry);
    def.allocator = counting_allocator(counts);
    return def;
}

static bool has_faults(const cairn_game* game)
{
    uint32_t count = 0;
    (void)cairn_world_faults(cairn_game_world(game), &count);
    return count > 0;
}

// Returns the hash, or 0 after a fault.
static uint64_t play(cairn_game* game)
{
    for (int frame = 0; frame < FRAMES; frame++) {
        cairn_game_step(game, (cairn_input){.walk = {1, 0}});
    }
    return has_faults(game) ? 0 : cairn_world_hash(cairn_game_world(game));
}

// Plays, saves, loads, travels and plays on. Returns the hash, or 0 after an error or a fault.
static uint64_t live_a_life(const cairn_library* library, allocation_counts* counts)
{
    const cairn_world_def def = def_of(library, counts);
    const cairn_save_options options = cairn_library_save_options(library);
    cairn_game* first = NULL;
    cairn_game* second = NULL;
    cairn_save_data data = {0};
    cairn_status status = cairn_game_create(&def, &first, NULL);
    if (status == CAIRN_OK && play(first) != 0) {
        status = cairn_save_to_memory(cairn_game_world(first), &options, &data, NULL);
        status = status == CAIRN_OK ? cairn_game_load(&def, &options, data.bytes, data.size, &second, NULL)
                                    : status;
    }
    if (second != NULL && play(second) != 0) {
        status = cairn_game_travel(second, cairn_name_of("park"), 2, NULL);
    }
    if (status != CAIRN_OK && status != CAIRN_OUT_OF_MEMORY) {
        fail_msg("call %lu is taken for: %s", (unsigned long)counts->fail_at, cairn_status_text(status));
    }
    const uint64_t hash = status == CAIRN_OK && second != NULL ? play(second) : 0;
    cairn_save_data_free(&data);
    cairn_game_destroy(first);
    cairn_game_destroy(second);
    return hash;
}

TEST(any_allocation_may_fail_while_a_game_is_made_played_saved_and_loaded)
{
    cairn_library library = load_sample((cairn_allocator){0});
    allocation_counts whole = {0};
    const uint64_t expected = live_a_life(&library, &whole);
    assert_int_not_equal(expected, 0);
    print_message("%lu allocations\n", (unsigned long)whole.calls);
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        const uint64_t hash = live_a_life(&library, &counts);
        if (hash != expected && (hash != 0 || !has_run_out(&counts))) {
            fail_msg("call %lu fails in silence, and changes the game", (unsigned long)counts.fail_at);
        }
    }
    cairn_library_free(&library);
}

// A reload loads a whole library, and then carries the game over to it.
TEST(any_allocation_may_fail_in_a_reload_which_leaves_the_game_as_it_was)
{
    allocation_counts counts = {0};
    cairn_library library = load_sample(counting_allocator(&counts));
    const cairn_world_def def = def_of(&library, &counts);
    cairn_game* game = NULL;
    assert_int_equal(cairn_game_create(&def, &game, NULL), CAIRN_OK);
    const uint64_t expected = play(game);
    const uint64_t content_hash = cairn_content_hash(library.content);
    bool has_failed = true;
    uint64_t pass = 0;
    for (; has_failed; pass++) {
        counts.fail_at = counts.calls + 1 + pass / 2;
        counts.keeps_failing = pass % 2 == 1;
        cairn_report report = {0};
        const cairn_status status = cairn_game_reload(game, &library, &report);
        has_failed = has_run_out(&counts);
        counts.fail_at = 0;
        if (status == CAIRN_OK ? report.count > 0 || has_faults(game)
                               : status != CAIRN_OUT_OF_MEMORY || !has_failed) {
            fail_msg("call %lu gives '%s': %s", (unsigned long)(1 + pass / 2), cairn_status_text(status),
                     report.count > 0 ? report.messages[0].text : "");
        }
        assert_int_equal(cairn_world_hash(cairn_game_world(game)), expected);
        assert_int_equal(cairn_content_hash(library.content), content_hash);
        cairn_report_free(&report);
    }
    print_message("%lu allocations\n", (unsigned long)(pass / 2));
    assert_int_not_equal(play(game), 0);
    cairn_game_destroy(game);
    cairn_library_free(&library);
    assert_int_equal(counts.bytes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail_while_a_game_is_made_played_saved_and_loaded),
        cmocka_unit_test(any_allocation_may_fail_in_a_reload_which_leaves_the_game_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
