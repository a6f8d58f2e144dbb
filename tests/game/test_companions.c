// Presets in which a system waits for another that is not there.
#include "estate.h"

#define NOWHERE "the preset 'ghost' lacks the system 'place', so it will be nowhere"
#define GHOST "presets: {ghost: {systems: {spawner: {preset: hare}}}}\n"

static void assert_warns(estate* place, const char* more, uint32_t line, const char* text)
{
    cairn_report_free(&place->report);
    estate_edit(place, more);
    assert_int_equal(place->report.count, 1);
    assert_int_equal(place->report.messages[0].severity, CAIRN_WARNING);
    assert_string_equal(place->report.messages[0].text, text);
    assert_contains(place->report.messages[0].place.file, "more.yaml");
    assert_int_equal(place->report.messages[0].place.line, line);
}

TEST(what_is_put_somewhere_needs_a_place)
{
    static const char* const uses[] = {
        GHOST "patches: {tiles/vault: {spawners: [{preset: ghost, at: [1, 1]}]}}",
        GHOST "patches: {tiles/vault: {scatter: [{presets: [ghost], count: 1}]}}",
        GHOST "patches: {tiles/vault: {trails: [{preset: ghost, through: [[-3, 2], [3, 2]]}]}}",
        GHOST "patches: {warren: {systems: {spawner: {preset: ghost}}}}",
        GHOST "rooms: {cell: {size: [8, 8], furniture: {a: {preset: ghost, at: [4, 4]}}}}",
        GHOST "rooms: {cell: {size: [8, 8], scatter: {a: {presets: [ghost]}}}}",
        GHOST "populations: {haunt: {groups: {a: {presets: {ghost: 1}}}}}",
    };
    estate place;
    estate_open(&place, 1, NULL);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(uses); i++) {
        assert_warns(&place, uses[i], 2, NOWHERE);
    }
    estate_close(&place);
}

TEST(what_waits_to_be_approached_needs_a_sensor)
{
    estate place;
    estate_open(&place, 1, NULL);
    scratch_write(&place.mod, "talk.yarn", "title: Hello\n---\nHello.\n===\n");
    assert_warns(&place, "presets: {a: {systems: {place: , portal: {back: true}}}}", 1,
                 "this portal does nothing without the system 'sensor'");
    assert_warns(&place, "presets: {a: {systems: {place: , landmark: }}}", 1,
                 "this landmark does nothing without the system 'sensor'");
    assert_warns(&place, "presets: {a: {systems: {place: , fixture: , speaker: {greeting: Hello}}}}", 1,
                 "this greeting does nothing without the system 'sensor'");
    estate_close(&place);
}

TEST(a_preset_that_may_only_be_granted_needs_nothing)
{
    estate place;
    estate_open(&place, 1, GHOST "patches: {ghost: {systems: {portal: {back: true}}}}");
    assert_int_equal(place.report.count, 0);
    estate_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_put_somewhere_needs_a_place),
        cmocka_unit_test(what_waits_to_be_approached_needs_a_sensor),
        cmocka_unit_test(a_preset_that_may_only_be_granted_needs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
