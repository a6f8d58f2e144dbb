// The allocator's front, the arena and the recycler.
#include "base/arena.h"
#include "base/recycler.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base.h>

#include <stdalign.h>

static bool is_all(const uint8_t* bytes, size_t size, uint8_t value)
{
    return size == 0 || (bytes[0] == value && memcmp(bytes, bytes + 1, size - 1) == 0);
}

TEST(a_block_of_no_bytes_is_not_mistaken_for_a_failure)
{
    allocation_counts counts = {0};
    const cairn_allocator allocators[] = {{0}, counting_allocator(&counts)};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(allocators); i++) {
        void* block = cairn_allocate(allocators[i], 0);
        assert_non_null(block);
        block = cairn_reallocate(allocators[i], block, 0, 0);
        assert_non_null(block);
        cairn_free(allocators[i], block, 0);
        cairn_free(allocators[i], NULL, 8);
    }
    assert_int_equal(counts.bytes, 0);
}

TEST(an_arena_gives_zeroed_aligned_blocks_that_never_overlap)
{
    allocation_counts counts = {0};
    cairn_arena arena = {.allocator = counting_allocator(&counts)};
    uint8_t* blocks[250];
    size_t sizes[CAIRN_COUNT_OF(blocks)];
    cairn_random random = {1};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(blocks); i++) {
        sizes[i] = i == 100 ? 3000000 : cairn_random_below(&random, 1U << (i % 14));
        blocks[i] = cairn_arena_allocate(&arena, sizes[i]);
        assert_non_null(blocks[i]);
        assert_int_equal((uintptr_t)blocks[i] % alignof(max_align_t), 0);
        assert_true(is_all(blocks[i], sizes[i], 0));
        memset(blocks[i], (int)i, sizes[i]);
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(blocks); i++) {
        assert_true(is_all(blocks[i], sizes[i], (uint8_t)i));
    }
    cairn_arena_free(&arena);
    assert_int_equal(counts.bytes, 0);
}

TEST(an_arena_is_usable_after_a_failure_and_after_being_freed)
{
    allocation_counts counts = {.fail_at = 1};
    cairn_arena arena = {.allocator = counting_allocator(&counts)};
    assert_null(cairn_arena_copy_text(&arena, "lost", 4));
    assert_null(cairn_arena_allocate(&arena, SIZE_MAX));
    assert_string_equal(cairn_arena_copy_text(&arena, "pine and oak", 4), "pine");
    cairn_arena_free(&arena);
    assert_string_equal(cairn_arena_copy_text(&arena, NULL, 0), "");
    const cairn_allocator allocator = cairn_arena_allocator(&arena);
    char* word = cairn_arena_copy_text(&arena, "oak", 3);
    word = cairn_reallocate(allocator, word, 4, 10000);
    assert_string_equal(word, "oak");
    cairn_free(allocator, word, 10000);
    cairn_arena_free(&arena);
    assert_int_equal(counts.bytes, 0);
}

// Resizes and frees blocks at random, each filled with a byte of its own. False if one was disturbed.
static bool churn(cairn_allocator allocator, uint64_t seed, uint32_t size_bits)
{
    uint8_t* blocks[16] = {0};
    size_t sizes[CAIRN_COUNT_OF(blocks)] = {0};
    cairn_random random = {seed};
    bool intact = true;
    for (uint32_t step = 0; step < 500; step++) {
        const uint32_t i = cairn_random_below(&random, CAIRN_COUNT_OF(blocks));
        const uint8_t fill = (uint8_t)(seed * CAIRN_COUNT_OF(blocks) + i);
        const size_t size = 1 + cairn_random_below(&random, 1U << (1 + step % size_bits));
        uint8_t* resized = cairn_reallocate(allocator, blocks[i], sizes[i], size);
        if (resized != NULL) {
            intact = intact && is_all(resized, size < sizes[i] ? size : sizes[i], fill);
            blocks[i] = memset(resized, fill, size);
            sizes[i] = size;
        }
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(blocks); i++) {
        cairn_free(allocator, blocks[i], sizes[i]);
    }
    return intact;
}

TEST(work_that_repeats_stops_reaching_the_host)
{
    allocation_counts counts = {0};
    cairn_recycler recycler;
    const cairn_allocator allocator = cairn_recycler_start(&recycler, counting_allocator(&counts));
    assert_true(churn(allocator, 1, 16));
    const uint64_t calls = counts.calls;
    for (int i = 0; i < 10; i++) {
        assert_true(churn(allocator, 1, 16));
    }
    assert_int_equal(counts.calls, calls);
    cairn_recycler_stop(&recycler);
    assert_int_equal(counts.bytes, 0);
}

TEST(a_recycler_loses_nothing_when_the_host_fails)
{
    for (uint64_t fail_at = 1; fail_at <= 30; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        cairn_recycler recycler;
        assert_true(churn(cairn_recycler_start(&recycler, counting_allocator(&counts)), 2, 18));
        cairn_recycler_stop(&recycler);
        assert_true(counts.calls >= fail_at);
        assert_int_equal(counts.bytes, 0);
    }
}

typedef struct shared_churn {
    cairn_allocator allocator;
    bool intact[8];
} shared_churn;

static void churn_task(void* data, uint32_t index)
{
    shared_churn* work = data;
    work->intact[index] = churn(work->allocator, index, 18);
}

TEST(threads_can_share_a_recycler)
{
    allocation_counts counts = {0};
    cairn_recycler recycler;
    shared_churn work = {.allocator = cairn_recycler_start(&recycler, counting_allocator(&counts))};
    cairn_thread_pool* pool = cairn_thread_pool_create(&(cairn_thread_pool_def){.thread_count = 4});
    const cairn_tasks tasks = cairn_thread_pool_tasks(pool);
    tasks.run(tasks.context, churn_task, &work, CAIRN_COUNT_OF(work.intact));
    cairn_thread_pool_destroy(pool);
    cairn_recycler_stop(&recycler);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(work.intact); i++) {
        assert_true(work.intact[i]);
    }
    assert_int_equal(counts.bytes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_of_no_bytes_is_not_mistaken_for_a_failure),
        cmocka_unit_test(an_arena_gives_zeroed_aligned_blocks_that_never_overlap),
        cmocka_unit_test(an_arena_is_usable_after_a_failure_and_after_being_freed),
        cmocka_unit_test(work_that_repeats_stops_reaching_the_host),
        cmocka_unit_test(a_recycler_loses_nothing_when_the_host_fails),
        cmocka_unit_test(threads_can_share_a_recycler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
