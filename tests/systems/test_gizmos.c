// What systems draw, how long it stays, and what it may cost.
#include "support/counting_allocator.h"
#include "support/test.h"
#include "systems/gizmos/gather.h"

#include <cairn/systems.h>

#include <stdio.h>

static const cairn_vec2 origin = {0, 0};
static const cairn_vec2 east = {1, 0};
static const cairn_color violet = {150, 0, 250, 255};

CAIRN_ON(cairn_gizmos_query, show_post)
{
    cairn_draw_circle(cairn_pen_for(self, "post"), origin, 2);
    cairn_draw_label(cairn_pen_for(self, "signs"), east, "100%s");
}

static const cairn_system_def post_system = {.name = "post", .order = 1, .own = CAIRN_HANDLERS(&show_post)};

CAIRN_TICK(scribble)
{
    char text[16];
    const uint32_t index = cairn_entity_of(self).index;
    (void)snprintf(text, sizeof text, "%u", index);
    cairn_draw_label(cairn_pen_for(self, "scribbler"), cairn_vec2_make((float)index, 0), text);
}

static const cairn_system_def scribbler_system = {
    .name = "scribbler", .order = 2, .tick = scribble, .parallel = true};

static struct {
    cairn_registry* registry;
    cairn_world* world;
    cairn_self* host;
    allocation_counts counts;
} rig;

static void open_world(uint32_t threads)
{
    rig.counts = (allocation_counts){0};
    rig.registry = cairn_registry_create(NULL);
    assert_int_equal(cairn_systems_register(rig.registry, NULL), CAIRN_OK);
    assert_int_equal(cairn_registry_add_system(rig.registry, &post_system, NULL), CAIRN_OK);
    assert_int_equal(cairn_registry_add_system(rig.registry, &scribbler_system, NULL), CAIRN_OK);
    assert_int_equal(cairn_registry_add_gizmo_layer(rig.registry, "signs", violet, NULL), CAIRN_OK);
    cairn_world_def def = cairn_world_defaults(rig.registry);
    def.allocator = threads == 1 ? counting_allocator(&rig.counts) : def.allocator;
    def.thread_count = threads;
    def.smallest_share = 1;
    rig.world = cairn_world_create(&def);
    rig.host = cairn_host(rig.world);
}

static void close_world(void)
{
    uint32_t faults = 0;
    cairn_world_faults(rig.world, &faults);
    assert_int_equal(faults, 0);
    cairn_world_destroy(rig.world);
    cairn_registry_destroy(rig.registry);
    assert_int_equal(rig.counts.bytes, 0);
}

static void spawn(const char* system, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        cairn_add_system(rig.host, cairn_spawn(rig.host, (cairn_name){0}), cairn_name_of(system),
                         (cairn_name){0});
    }
    cairn_world_commit(rig.world);
}

static void show(const char* layers)
{
    assert_int_equal(cairn_world_show_gizmos(rig.world, layers, NULL), CAIRN_OK);
}

static cairn_gizmos gather_at(cairn_vec2 focus)
{
    return cairn_world_gather_gizmos(rig.world, (cairn_gizmos_query){1, focus, 10}, NULL, NULL);
}

static cairn_gizmos gather(void)
{
    return gather_at(origin);
}

TEST(entities_are_asked_for_each_picture_in_the_layers_that_show)
{
    open_world(1);
    spawn("post", 1);
    assert_int_equal(gather().count, 0);
    show("post");
    assert_int_equal(gather().count, 1);
    assert_int_equal(gather().items[0].kind, CAIRN_GIZMO_CIRCLE);
    show(" signs, routes,signs,");
    assert_int_equal(gather().count, 1);
    assert_string_equal(gather().items[0].text, "100%s");
    assert_memory_equal(&gather().items[0].color, &violet, sizeof violet);
    show("all");
    assert_int_equal(gather().count, 2);
    assert_int_equal(gather_at(cairn_vec2_make(11.5F, 0)).count, 1);
    assert_int_equal(gather_at(cairn_vec2_make(12.5F, 0)).count, 0);
    show("");
    assert_int_equal(gather().count, 0);
    close_world();
}

TEST(an_unknown_layer_is_told_with_a_suggestion_and_changes_nothing)
{
    open_world(1);
    spawn("post", 1);
    show("post");
    cairn_report report = {0};
    assert_int_equal(cairn_world_show_gizmos(rig.world, "all,sigsn", &report), CAIRN_BAD_INPUT);
    assert_int_equal(cairn_world_show_gizmos(rig.world, "scriblber", &report), CAIRN_BAD_INPUT);
    assert_int_equal(cairn_world_show_gizmos(rig.world, "qqqqqqqq", &report), CAIRN_BAD_INPUT);
    assert_string_equal(report.messages[0].text,
                        "there is no layer of gizmos named 'sigsn'; did you mean 'signs'?");
    assert_contains(report.messages[1].text, "did you mean 'scribbler'?");
    assert_contains(report.messages[2].text, "try mesh, paths, routes, all");
    assert_int_equal(gather().count, 1);
    cairn_report_free(&report);
    close_world();
}

TEST(a_drawing_stays_for_its_frame_and_its_seconds)
{
    open_world(1);
    show("signs");
    cairn_pen pen = cairn_pen_for(rig.host, "signs");
    cairn_draw_label(pen, origin, "brief");
    pen.seconds = 3 * CAIRN_FRAME_SECONDS;
    cairn_draw_label(pen, origin, "lasting");
    assert_int_equal(gather().count, 2);
    assert_int_equal(gather().count, 2);
    for (uint32_t frame = 0; frame < 3; frame++) {
        cairn_world_step(rig.world);
        assert_int_equal(gather().count, 1);
        assert_string_equal(gather().items[0].text, "lasting");
    }
    cairn_world_step(rig.world);
    assert_int_equal(gather().count, 0);
    cairn_draw_arrow(pen, origin, east);
    cairn_world_erase_gizmos(rig.world);
    assert_int_equal(gather().count, 0);
    close_world();
}

TEST(what_is_not_finite_or_past_the_limits_is_left_out)
{
    open_world(1);
    show("signs");
    const cairn_pen pen = cairn_pen_for(rig.host, "signs");
    cairn_draw_line(pen, origin, cairn_vec2_make(NAN, 0));
    cairn_draw_circle(pen, origin, INFINITY);
    cairn_draw_circle(pen, origin, -1);
    cairn_draw_polygon(pen, (const cairn_vec2[]){{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, INFINITY}}, 5);
    assert_int_equal(gather().count, 2);
    for (uint32_t i = 0; i < CAIRN_MAX_GIZMO_LABELS + 5; i++) {
        cairn_draw_label(pen, origin, "x");
    }
    assert_int_equal(gather().left_out, 5);
    for (uint32_t i = 0; i < CAIRN_MAX_GIZMOS; i++) {
        cairn_draw_line(pen, origin, east);
    }
    assert_int_equal(gather().count, CAIRN_MAX_GIZMOS);
    assert_int_equal(gather().left_out, 5 + 2 + CAIRN_MAX_GIZMO_LABELS);
    cairn_world_step(rig.world);
    assert_int_equal(gather().count + gather().left_out, 0);
    close_world();
}

TEST(a_long_label_is_cut_between_characters)
{
    open_world(1);
    show("signs");
    char text[81] = "a";
    for (size_t i = 1; i + 2 < sizeof text; i += 2) {
        memcpy(text + i, "\xc3\xa9", 3);
    }
    cairn_draw_label(cairn_pen_for(rig.host, "signs"), origin, text);
    memcpy(text + 59, "...", 4);
    assert_string_equal(gather().items[0].text, text);
    close_world();
}

TEST(a_parallel_tick_loses_nothing_that_it_draws)
{
    open_world(4);
    spawn("scribbler", 1000);
    show("scribbler");
    for (uint32_t frame = 0; frame < 20; frame++) {
        cairn_world_step(rig.world);
        const cairn_gizmos drawn = gather();
        assert_int_equal(drawn.count, 1000);
        for (uint32_t i = 0; i < drawn.count; i++) {
            char text[16];
            (void)snprintf(text, sizeof text, "%u", (uint32_t)drawn.items[i].points[0].x);
            assert_string_equal(drawn.items[i].text, text);
        }
    }
    close_world();
}

TEST(only_the_first_showing_allocates_and_it_may_fail)
{
    open_world(1);
    spawn("scribbler", 10);
    spawn("post", 10);
    cairn_world_step(rig.world);
    cairn_world_step(rig.world);
    rig.counts.fail_at = rig.counts.calls + 1;
    show("");
    assert_int_equal(cairn_world_show_gizmos(rig.world, "all", NULL), CAIRN_OUT_OF_MEMORY);
    assert_int_equal(gather().count, 0);
    show("post");
    const uint64_t calls = rig.counts.calls;
    show("all");
    for (uint32_t frame = 0; frame < 10; frame++) {
        cairn_world_step(rig.world);
        assert_int_equal(gather().count, 30);
    }
    assert_int_equal(rig.counts.calls, calls);
    close_world();
}

TEST(a_whole_gizmo_keeps_its_own_color_and_width_and_shows_with_its_layer)
{
    const cairn_gizmo line = {CAIRN_GIZMO_LINE, {1, 2, 3, 255}, {origin, east}, .width = 7};
    open_world(1);
    show("signs");
    cairn_draw_gizmo(cairn_pen_for(rig.host, "post"), &line);
    assert_int_equal(gather().count, 0);
    cairn_draw_gizmo(cairn_pen_for(rig.host, "signs"), &line);
    const cairn_gizmos drawn = gather();
    assert_int_equal(drawn.count, 1);
    assert_memory_equal(&drawn.items[0].color, &line.color, sizeof line.color);
    assert_true(drawn.items[0].width == 7 && drawn.items[0].points[1].x == 1);
    close_world();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entities_are_asked_for_each_picture_in_the_layers_that_show),
        cmocka_unit_test(an_unknown_layer_is_told_with_a_suggestion_and_changes_nothing),
        cmocka_unit_test(a_drawing_stays_for_its_frame_and_its_seconds),
        cmocka_unit_test(what_is_not_finite_or_past_the_limits_is_left_out),
        cmocka_unit_test(a_long_label_is_cut_between_characters),
        cmocka_unit_test(a_parallel_tick_loses_nothing_that_it_draws),
        cmocka_unit_test(only_the_first_showing_allocates_and_it_may_fail),
        cmocka_unit_test(a_whole_gizmo_keeps_its_own_color_and_width_and_shows_with_its_layer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
