#include "theater.h"

#include <cairn/game.h>

#include <stdio.h>

// A hamper has a slot, and state of every form.

CAIRN_MAP(hamper_tallies, cairn_name, int32_t);
CAIRN_MAP(hamper_grudges, cairn_entity, float);
CAIRN_ENUM(hamper_mood, (HAMPER_CALM, "calm"), (HAMPER_CROSS, "cross"));
CAIRN_STRUCT(hamper_state, (cairn_entity_list, friends, "Help."), (hamper_tallies, tallies, "Help."),
             (hamper_grudges, grudges, "Help."), (hamper_mood, mood, "Help."), (cairn_color, color, "Help."),
             (float, weight, "Help.", CAIRN_RANGE(0, 1e9)));

CAIRN_STRUCT(toll, (int32_t, offer, "Help.", .initial = 1), (int32_t, change, "Help."),
             (cairn_entity_list, witnesses, "Help."));
CAIRN_EVENT(toll, "toll", "Help.", .askable = true);

CAIRN_ON(toll, take_toll)
{
    event->change = event->offer - 1;
    CAIRN_APPEND(self, &event->witnesses, cairn_entity_of(self));
    if (event->change < 0) {
        cairn_cancel(self, "too little");
    }
}

CAIRN_STRUCT(purse, (int32_t, coins, "Help."));
static const cairn_resource_def purse_resource = {.name = "purse", .type = CAIRN_TYPE(purse)};

CAIRN_ON(cairn_wake_event, grumble)
{
    cairn_complain(self, "it was asleep");
}

// Each of these breaks a rule of the world in a way of its own.

CAIRN_STRUCT(counter_state, (int64_t, count, "Help."));

CAIRN_TICK(count_in_a_static)
{
    static int64_t count;
    ((counter_state*)self->state)->count = ++count;
}

static void* create_count(cairn_allocator allocator)
{
    (void)allocator;
    return cairn_allocate((cairn_allocator){0}, sizeof(int64_t));
}

static void destroy_count(void* cache)
{
    cairn_free((cairn_allocator){0}, cache, sizeof(int64_t));
}

static const cairn_resource_def count_cache = {
    .name = "count", .create_cache = create_count, .destroy_cache = destroy_count};

CAIRN_TICK(count_in_a_cache)
{
    ((counter_state*)self->state)->count = ++*(int64_t*)cairn_resource(self, &count_cache);
}

CAIRN_TICK(count_unseen)
{
    ++*(int64_t*)cairn_resource(self, &count_cache);
}

CAIRN_ON(toll, answer_from_a_cache)
{
    event->change = (int32_t) * (int64_t*)cairn_resource(self, &count_cache);
}

// It takes the thread that started it for the one that ticks it.
static _Thread_local int64_t home_thread;

static void mark_thread(cairn_self* self)
{
    (void)self;
    home_thread = 1;
}

CAIRN_TICK(read_the_thread)
{
    ((counter_state*)self->state)->count = home_thread;
}

// It takes the order of its instances for granted.
static _Atomic uint32_t last_ticked;

CAIRN_TICK(follow_the_last)
{
    const uint32_t index = cairn_entity_of(self).index;
    ((counter_state*)self->state)->count = index > 2 && last_ticked != index - 1;
    last_ticked = index;
}

#define COUNTER(word) .name = (word), .order = 500, .state = CAIRN_TYPE(counter_state)

static const cairn_system_def systems[] = {
    {.name = "hamper",
     .order = 500,
     .state = CAIRN_TYPE(hamper_state),
     .own = CAIRN_HANDLERS(&take_toll, &grumble),
     .slots = CAIRN_SLOTS({.name = "pocket", .capacity = 1})},
    {COUNTER("static_counter"), .tick = count_in_a_static},
    {COUNTER("cached_counter"), .tick = count_in_a_cache},
    {COUNTER("cached_answer"), .tick = count_unseen, .own = CAIRN_HANDLERS(&answer_from_a_cache)},
    {COUNTER("homebody"), .tick = read_the_thread, .start = mark_thread, .parallel = true},
    {COUNTER("follower"), .tick = follow_the_last, .parallel = true},
};

static const char presets[] =
    "presets:\n"
    "  thing: {systems: {place: , collider: , movement: , animation: , health: {max: 12}, flinch: }}\n"
    "  hero: {extends: thing, systems: {player_controls: , attack: , dodge: }}\n"
    "  hamper: {systems: {hamper: }}\n"
    "  den: {systems: {place: , spawner: {preset: thing, count: 2, radius: 4}}}\n";

theater theater_open(cairn_allocator allocator, const char* yaml, const char* lua)
{
    theater house = {.registry = cairn_registry_create(NULL)};
    house.content =
        cairn_content_create(&(cairn_content_def){.allocator = allocator, .registry = house.registry});
    cairn_report report = {0};
    assert_int_equal(cairn_game_add_content(house.content, &report), CAIRN_OK);
    assert_int_equal(cairn_registry_add_resource(house.registry, &purse_resource, &report), CAIRN_OK);
    assert_int_equal(cairn_registry_add_resource(house.registry, &count_cache, &report), CAIRN_OK);
    for (size_t i = 0; i < CAIRN_COUNT_OF(systems); i++) {
        assert_int_equal(cairn_registry_add_system(house.registry, &systems[i], &report), CAIRN_OK);
    }
    cairn_status status = CAIRN_OK;
    if (lua != NULL) {
        house.scripts = cairn_scripts_create(&(cairn_scripts_def){.registry = house.registry});
        status = cairn_scripts_load_text(house.scripts, "test", "test.lua", lua, &report);
    }
    cairn_content_read_text(house.content, "presets.yaml", presets, strlen(presets));
    cairn_content_read_text(house.content, "test.yaml", yaml, strlen(yaml));
    if (status != CAIRN_OK || cairn_content_resolve(house.content, &report) != CAIRN_OK) {
        fail_msg("line %u: %s", report.messages[0].place.line, report.messages[0].text);
    }
    cairn_report_free(&report);
    return house;
}

void theater_close(theater* house)
{
    cairn_content_destroy(house->content);
    cairn_registry_destroy(house->registry);
    cairn_scripts_destroy(house->scripts);
}

review review_of(const char* yaml, const char* lua)
{
    theater house = theater_open((cairn_allocator){0}, yaml, lua);
    cairn_report report = {0};
    cairn_scenarios scenarios;
    review result = {.status = cairn_scenarios_read(house.content, &scenarios, &report)};
    assert_true(result.status != CAIRN_OK || scenarios.count > 0);
    for (uint32_t i = 0; i < scenarios.count && result.status == CAIRN_OK; i++) {
        result.status = cairn_scenario_run(&scenarios.items[i],
                                           &(cairn_scenario_run_def){.scripts = house.scripts}, &report);
    }
    for (uint32_t i = 0; i < report.count; i++) {
        const cairn_message* message = &report.messages[i];
        const size_t length = strlen(result.text);
        snprintf(result.text + length, sizeof result.text - length, "%u:%u: %s\n", message->place.line,
                 message->place.column, message->text);
    }
    result.error_count = report.error_count;
    cairn_report_free(&report);
    theater_close(&house);
    return result;
}

void assert_review_at(const char* yaml, const char* words, const char* file, int line)
{
    const review result = review_of(yaml, NULL);
    if (result.status != (words != NULL ? CAIRN_BAD_INPUT : CAIRN_OK)) {
        print_error("%s: %s\n%s", cairn_status_text(result.status), result.text, yaml);
        _fail(file, line);
    }
    assert_contains_at(result.text, words != NULL ? words : "", file, line);
}
