#include "base/thread.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base.h>

static void count_run(void* data, uint32_t index)
{
    uint32_t* runs = data;
    runs[index]++;
}

TEST(each_task_runs_once_before_the_pool_returns)
{
    const uint32_t thread_counts[] = {1, 2, 5, CAIRN_MAX_THREADS};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(thread_counts); i++) {
        cairn_thread_pool* pool =
            cairn_thread_pool_create(&(cairn_thread_pool_def){.thread_count = thread_counts[i]});
        const cairn_tasks tasks = cairn_thread_pool_tasks(pool);
        assert_int_equal(tasks.thread_count, thread_counts[i]);
        for (uint32_t count = 0; count < 100; count++) {
            uint32_t runs[100] = {0};
            tasks.run(tasks.context, count_run, runs, count);
            for (uint32_t index = 0; index < CAIRN_COUNT_OF(runs); index++) {
                assert_int_equal(runs[index], index < count ? 1 : 0);
            }
        }
        cairn_thread_pool_destroy(pool);
    }
}

typedef struct meeting {
    cairn_lock lock;
    cairn_wakeup arrival;
    uint32_t expected;
    uint32_t arrived;
} meeting;

static void wait_for_the_others(void* data, CAIRN_MAYBE_UNUSED uint32_t index)
{
    meeting* place = data;
    cairn_lock_take(&place->lock);
    place->arrived++;
    cairn_wakeup_all(&place->arrival);
    while (place->arrived < place->expected) {
        cairn_wakeup_wait(&place->arrival, &place->lock);
    }
    cairn_lock_release(&place->lock);
}

// A pool that ran them one after another would never return.
TEST(as_many_tasks_run_at_once_as_there_are_threads)
{
    meeting place = {.expected = 4};
    cairn_lock_start(&place.lock);
    cairn_wakeup_start(&place.arrival);
    cairn_thread_pool* pool =
        cairn_thread_pool_create(&(cairn_thread_pool_def){.thread_count = place.expected});
    const cairn_tasks tasks = cairn_thread_pool_tasks(pool);
    tasks.run(tasks.context, wait_for_the_others, &place, place.expected);
    assert_int_equal(place.arrived, 4);
    cairn_thread_pool_destroy(pool);
    cairn_wakeup_stop(&place.arrival);
    cairn_lock_stop(&place.lock);
}

TEST(a_pool_needs_memory_and_gives_it_back)
{
    allocation_counts counts = {.fail_at = 1};
    assert_null(cairn_thread_pool_create(
        &(cairn_thread_pool_def){.allocator = counting_allocator(&counts), .thread_count = 3}));
    cairn_thread_pool_destroy(NULL);
    cairn_thread_pool_destroy(cairn_thread_pool_create(
        &(cairn_thread_pool_def){.allocator = counting_allocator(&counts), .thread_count = 3}));
    assert_true(counts.peak_bytes > 0 && counts.bytes == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_runs_once_before_the_pool_returns),
        cmocka_unit_test(as_many_tasks_run_at_once_as_there_are_threads),
        cmocka_unit_test(a_pool_needs_memory_and_gives_it_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
