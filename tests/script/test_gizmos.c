// Drawing from Lua.
#include "playhouse.h"
#include "script/script.h"
#include "systems/gizmos/gather.h"

static cairn_gizmos gather(const playhouse* house)
{
    return cairn_world_gather_gizmos(house->world, (cairn_gizmos_query){.blend = 1, .reach = 50}, NULL, NULL);
}

static void show(const playhouse* house, const char* layers)
{
    assert_int_equal(cairn_world_show_gizmos(house->world, layers, NULL), CAIRN_OK);
}

TEST(one_call_draws_a_line_in_the_systems_own_layer)
{
    playhouse* house = playhouse_open("cairn.system { name = 't', order = 1, tick = function(self) "
                                      "self:draw_line({ 1, 2 }, { x = 3, y = 4 }) end }");
    playhouse_spawn(house, "t");
    show(house, "t");
    playhouse_step(house, 3);
    const cairn_gizmos drawn = gather(house);
    assert_int_equal(drawn.count, 1);
    assert_int_equal(drawn.items[0].kind, CAIRN_GIZMO_LINE);
    assert_memory_equal(drawn.items[0].points, ((const float[]){1, 2, 3, 4}), 4 * sizeof(float));
    show(house, "paths");
    playhouse_step(house, 1);
    assert_int_equal(gather(house).count, 0);
    assert_string_equal(playhouse_log(house), "");
    playhouse_close(house);
}

TEST(a_style_gives_the_layer_color_width_and_time)
{
    playhouse* house = playhouse_open("cairn.gizmo_layer { name = 'sight', color = '#010203' }\n"
                                      "SIGHT = { layer = 'sight' }\n"
                                      "cairn.system { name = 't', order = 1,\n"
                                      "  start = function(self) self:draw_arrow({ 0, 0 }, { 1, 0 }, { layer "
                                      "= 'sight', width = 5, seconds = 1 }) end,\n"
                                      "  own = { gizmos = function(self, view)\n"
                                      "    self:draw_circle(view.focus, 3, '#ff000080')\n"
                                      "    self:draw_label(view.focus, 12.5, SIGHT)\n"
                                      "  end } }");
    assert_int_equal(cairn_scripts_rebuild(house->library.private_.scripts, NULL), CAIRN_OK);
    show(house, "sight,t");
    playhouse_spawn(house, "t");
    playhouse_step(house, 60);
    const cairn_gizmos drawn = gather(house);
    assert_string_equal(playhouse_log(house), "");
    assert_int_equal(drawn.count, 3);
    assert_true(drawn.items[0].kind == CAIRN_GIZMO_ARROW && drawn.items[0].width == 5);
    assert_true(drawn.items[1].radius == 3 && drawn.items[1].color.alpha == 128);
    assert_string_equal(drawn.items[2].text, "12.5");
    assert_int_equal(drawn.items[2].color.blue, 3);
    playhouse_step(house, 1);
    assert_int_equal(gather(house).count, 2);
    playhouse_close(house);
}

// The count that a script reaches before its steps run out would tell of any difference in cost.
static uint64_t hash_after_drawing_without_end(const char* layers)
{
    playhouse* house = playhouse_open("cairn.system { name = 't', order = 1, state = { n = 'int32' },\n"
                                      "  tick = function(self) while true do\n"
                                      "    self:draw_label({ 0, 0 }, 'x'); self.state.n = self.state.n + 1\n"
                                      "  end end }");
    playhouse_spawn(house, "t");
    show(house, layers);
    playhouse_step(house, 1);
    assert_int_equal(gather(house).left_out > 0, *layers != '\0');
    assert_contains(playhouse_log(house), "steps");
    const uint64_t hash = cairn_world_hash(house->world);
    playhouse_close(house);
    return hash;
}

TEST(drawing_costs_the_same_steps_whether_or_not_it_shows)
{
    assert_int_equal(hash_after_drawing_without_end("all"), hash_after_drawing_without_end(""));
}

TEST(mistakes_are_told_even_while_nothing_shows)
{
    assert_tick_fails("", "self:draw_line({ 0, 0 }, { 1, 1 }, { layer = 'rotues' })",
                      "did you mean 'routes'?");
    assert_tick_fails("", "self:draw_line({ 0, 0 }, { 1, 1 }, { layer = 'qqqqqq' })", "cairn.gizmo_layer");
    assert_tick_fails("", "self:draw_line({ 0, 0 }, { 1, 1 }, { colour = '#ffffff' })",
                      "did you mean 'color'?");
    assert_tick_fails("", "self:draw_line({ 0, 0 }, { 1, 1 }, { width = 99 })", "width");
    assert_tick_fails("", "self:draw_line({ 0, 0 }, { 1, 1 }, 'red')", "must be a color");
    assert_tick_fails("", "self:draw_line({ 0, 0 }, { 1, 1 }, 7)", "a style must be a table");
    assert_tick_fails("", "self:draw_arrow({ 0, 0 }, { 0 / 0, 1 })", "to");
    assert_tick_fails("", "self:draw_circle({ 0, 0 }, -1)", "radius");
    assert_load_fails("cairn.gizmo_layer { name = 'all' }", "the name 'all' is taken");
    assert_load_fails("cairn.gizmo_layer { name = 'mesh' }", "the name 'mesh' is taken");
    assert_load_fails("cairn.gizmo_layer { name = 'a,b' }", "will not do as a name");
    assert_load_fails("cairn.gizmo_layer { name = 'a' }; cairn.gizmo_layer { name = 'a' }",
                      "already declared");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_call_draws_a_line_in_the_systems_own_layer),
        cmocka_unit_test(a_style_gives_the_layer_color_width_and_time),
        cmocka_unit_test(drawing_costs_the_same_steps_whether_or_not_it_shows),
        cmocka_unit_test(mistakes_are_told_even_while_nothing_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
