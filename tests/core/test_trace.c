#include "rig.h"

#include <stdio.h>

CAIRN_STRUCT(hit, (int32_t, amount, "How much."));
CAIRN_EVENT(hit, "hit", "An event.");
CAIRN_STRUCT(echo, (int32_t, amount, "How much."));
CAIRN_EVENT(echo, "echo", "What a hit causes.");

CAIRN_TICK(swing)
{
    hit* state = self->state;
    if (state->amount++ == 0) {
        CAIRN_RAISE(self, hit, .amount = 8);
    }
}

CAIRN_ON(hit, halve)
{
    event->amount /= 2;
}

CAIRN_ON(hit, suffer)
{
    ((hit*)self->state)->amount += event->amount;
    CAIRN_DEFER(self, cairn_entity_of(self), 2, echo, .amount = event->amount);
    cairn_add_system(self, cairn_entity_of(self), cairn_name_of("scar"), (cairn_name){0});
}

CAIRN_ON(hit, refuse)
{
    cairn_cancel(self, "not today");
}

CAIRN_ON(echo, hear_echo)
{
    ((hit*)self->state)->amount =
        (int32_t)(cairn_current_event(self).number * 100 + cairn_current_cause(self).number);
}

static const cairn_system_def early = {.name = "early", .order = 1, .own = CAIRN_HANDLERS(&halve)};
static const cairn_system_def swinger = {
    .name = "swinger", .order = 2, .state = CAIRN_TYPE(hit), .tick = swing};
static const cairn_system_def halver = {.name = "halver", .order = 3, .own = CAIRN_HANDLERS(&halve)};
static const cairn_system_def helmet = {.name = "helmet", .order = 4, .carried = CAIRN_HANDLERS(&halve)};
static const cairn_system_def victim = {
    .name = "victim", .order = 5, .state = CAIRN_TYPE(hit), .own = CAIRN_HANDLERS(&suffer)};
static const cairn_system_def refuser = {.name = "refuser", .order = 6, .own = CAIRN_HANDLERS(&refuse)};
static const cairn_system_def late = {.name = "late", .order = 7, .own = CAIRN_HANDLERS(&halve)};
static const cairn_system_def scar = {
    .name = "scar", .order = 8, .state = CAIRN_TYPE(hit), .own = CAIRN_HANDLERS(&hear_echo)};
static const cairn_system_def pocket = {
    .name = "pocket", .order = 9, .slots = CAIRN_SLOTS({.name = "pocket", .capacity = 1})};

static rig rig_with_all(void)
{
    return RIG(&early, &swinger, &halver, &helmet, &victim, &refuser, &late, &scar, &pocket);
}

static int amount_in(const void* value)
{
    return value != NULL ? ((const hit*)value)->amount : -1;
}

static const char* spell_trace(const cairn_world* world)
{
    static const char* const kinds[] = {"raised", "deferred", "handled",   "cancelled", "missed",
                                        "ticked", "spawned",  "destroyed", "added",     "removed",
                                        "moved",  "muted",    "unmuted",   "attached",  "detached"};
    static const char* const misses[] = {"",          "dead",        "too early", "muted",
                                         "cancelled", "not relayed", "not own",   "not carried"};
    static char text[4096];
    size_t length = 0;
    text[0] = '\0';
    const cairn_trace_span span = cairn_world_trace_span(world);
    for (uint64_t number = span.first; number < span.end; number++) {
        const cairn_trace_record* record = cairn_world_trace_at(world, number);
        length += (size_t)snprintf(
            text + length, sizeof text - length, "%d %s %s@%u #%d<%d %d>%d %d>%d %s%s\n", (int)record->frame,
            kinds[record->kind], record->system != NULL ? record->system->name : "host", record->entity.index,
            (int)record->id.number, (int)record->cause.number, amount_in(record->before),
            amount_in(record->after), amount_in(record->state_before), amount_in(record->state_after),
            misses[record->miss], record->text != NULL ? record->text : "");
    }
    return text;
}

TEST(the_trace_tells_what_each_system_changed_and_what_came_of_it)
{
    rig bench = rig_with_all();
    const cairn_entity entity = rig_spawn(&bench, "swinger halver victim refuser late");
    assert_true(cairn_world_set_trace(bench.world, &(cairn_trace_def){.capacity = 100}));
    rig_step(&bench, 3);
    assert_string_equal(spell_trace(bench.world), "1 raised swinger@1 #1<0 -1>8 -1>-1 \n"
                                                  "1 handled halver@1 #1<0 8>4 -1>-1 \n"
                                                  "1 handled victim@1 #1<0 -1>-1 0>4 \n"
                                                  "1 deferred victim@1 #0<1 -1>4 -1>-1 \n"
                                                  "1 handled refuser@1 #1<0 -1>-1 -1>-1 \n"
                                                  "1 cancelled refuser@1 #1<0 -1>-1 -1>-1 not today\n"
                                                  "1 missed late@1 #1<0 -1>-1 -1>-1 cancelled\n"
                                                  "1 added scar@1 #0<1 -1>-1 -1>-1 \n"
                                                  "3 raised victim@1 #2<1 -1>4 -1>-1 \n"
                                                  "3 handled scar@1 #2<0 -1>-1 0>201 \n");
    assert_int_equal(cairn_world_instance(bench.world, entity, cairn_name_of("scar")).cause.number, 1);
    rig_destroy(&bench);
}

TEST(causes_are_known_with_the_trace_off)
{
    rig bench = rig_with_all();
    const cairn_entity entity = rig_spawn(&bench, "swinger victim");
    rig_step(&bench, 3);
    assert_int_equal(amount_in(rig_state(&bench, entity, "scar")), 201);
    assert_int_equal(cairn_world_instance(bench.world, entity, cairn_name_of("scar")).cause.number, 1);
    assert_int_equal(cairn_world_instance(bench.world, entity, cairn_name_of("victim")).cause.number, 0);
    assert_string_equal(spell_trace(bench.world), "");
    rig_destroy(&bench);
}

TEST(the_trace_says_why_each_listener_missed_an_event)
{
    rig bench = rig_with_all();
    const cairn_entity entity = rig_spawn(&bench, "early swinger halver helmet pocket");
    rig_attach(&bench, rig_spawn(&bench, "helmet late"), entity, "pocket");
    cairn_mute(bench.host, entity, cairn_name_of("halver"));
    CAIRN_SEND(bench.host, ((cairn_entity){9, 9}), hit, .amount = 1);
    cairn_world_commit(bench.world);
    assert_true(cairn_world_set_trace(bench.world, &(cairn_trace_def){.capacity = 100}));
    rig_step(&bench, 1);
    assert_string_equal(spell_trace(bench.world), "1 raised host@9 #1<0 -1>1 -1>-1 \n"
                                                  "1 missed host@9 #1<0 -1>-1 -1>-1 dead\n"
                                                  "1 raised swinger@1 #2<0 -1>8 -1>-1 \n"
                                                  "1 missed early@1 #2<0 -1>-1 -1>-1 too early\n"
                                                  "1 missed halver@1 #2<0 -1>-1 -1>-1 muted\n"
                                                  "1 missed helmet@1 #2<0 -1>-1 -1>-1 not carried\n"
                                                  "1 missed helmet@2 #2<0 -1>-1 -1>-1 not relayed\n"
                                                  "1 missed late@2 #2<0 -1>-1 -1>-1 not own\n");
    rig_destroy(&bench);
}

TEST(the_ring_keeps_only_the_newest_records)
{
    rig bench = rig_with_all();
    rig_spawn(&bench, "swinger");
    assert_true(cairn_world_set_trace(bench.world, &(cairn_trace_def){.capacity = 2, .ticks = true}));
    rig_step(&bench, 50);
    assert_string_equal(spell_trace(bench.world), "49 ticked swinger@1 #0<0 -1>-1 48>49 \n"
                                                  "50 ticked swinger@1 #0<0 -1>-1 49>50 \n");
    assert_null(cairn_world_trace_at(bench.world, 0));
    rig_destroy(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trace_tells_what_each_system_changed_and_what_came_of_it),
        cmocka_unit_test(causes_are_known_with_the_trace_off),
        cmocka_unit_test(the_trace_says_why_each_listener_missed_an_event),
        cmocka_unit_test(the_ring_keeps_only_the_newest_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
