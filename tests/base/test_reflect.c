// What the declaring macros describe, and the checks on a description.
#include "base/value.h"
#include "support/test.h"

#include <cairn/base.h>

CAIRN_ENUM(fuel, (FUEL_OIL, "oil"), (FUEL_WAX, "wax"));
CAIRN_STRUCT(wick, (int32_t, length, "How long.", .initial = -3));
CAIRN_STRUCT(lantern, (bool, lit, "Whether it burns.", .initial = true),
             (double, radius, "How far it shines.", .initial = 8, .unit = "m", CAIRN_RANGE(1, 30)),
             (cairn_color, color, "The flame.", .initial_text = "#ffb45e"),
             (fuel, burns, "What it burns.", .initial_text = "wax"),
             (cairn_name, maker, "Who made it.", .initial_text = "tinker"),
             (cairn_vec3, size, "How large.", .initial = 0.5), (wick, core, "What is lit."),
             (cairn_entity, owner, "Who holds it."));
CAIRN_LIST(lanterns, lantern);
CAIRN_MAP(prices, cairn_name, float);
CAIRN_STRUCT(shop, (prices, stock, "What is sold."));

TEST(a_declaration_describes_its_own_struct)
{
    const cairn_type* type = CAIRN_TYPE(lantern);
    assert_string_equal(type->name, "lantern");
    assert_true(type->form == CAIRN_FORM_STRUCT && type->size == sizeof(lantern) && type->field_count == 8);
    const cairn_field* radius = cairn_type_find_field(type, "radius");
    assert_ptr_equal(radius->type, CAIRN_TYPE(double));
    assert_int_equal(radius->offset, offsetof(lantern, radius));
    assert_string_equal(radius->help, "How far it shines.");
    assert_string_equal(radius->unit, "m");
    assert_true(radius->range.bounded && radius->range.low == 1 && radius->range.high == 30);
    assert_null(cairn_type_find_field(type, "radi"));
    assert_int_equal(cairn_type_find_choice(CAIRN_TYPE(fuel), "wax"), FUEL_WAX);
    assert_int_equal(cairn_type_find_choice(CAIRN_TYPE(fuel), "gas"), 2);
}

TEST(a_type_is_plain_unless_it_holds_a_list_or_a_map)
{
    assert_true(cairn_type_is_plain(CAIRN_TYPE(lantern)));
    assert_false(cairn_type_is_plain(CAIRN_TYPE(lanterns)));
    assert_false(cairn_type_is_plain(CAIRN_TYPE(shop)));
    assert_ptr_equal(CAIRN_TYPE(lanterns)->item, CAIRN_TYPE(lantern));
    assert_int_equal(CAIRN_TYPE(prices)->form, CAIRN_FORM_MAP);
}

TEST(resetting_sets_each_kind_of_default)
{
    lantern lamp;
    memset(&lamp, 0xab, sizeof lamp);
    cairn_value_reset(CAIRN_TYPE(lantern), &lamp);
    cairn_names* names = cairn_names_create(NULL);
    assert_int_equal(cairn_type_check(CAIRN_TYPE(lanterns), names, NULL), CAIRN_OK);
    cairn_text text = {0};
    cairn_text_add_value(&text, CAIRN_TYPE(lantern), &lamp, names);
    assert_string_equal(cairn_text_string(&text),
                        "{lit: true, radius: 8, color: #ffb45e, burns: wax, maker: tinker, "
                        "size: [0.5, 0.5, 0.5], core: {length: -3}, owner: nobody}");
    cairn_text_free(&text);
    cairn_names_destroy(names);
}

static void assert_refused(const cairn_type* type, const char* cause)
{
    cairn_names* names = cairn_names_create(NULL);
    cairn_report report = {0};
    assert_int_equal(cairn_type_check(type, names, &report), CAIRN_BAD_INPUT);
    assert_int_equal(report.count, 1);
    assert_contains(report.messages[0].text, cause);
    cairn_report_free(&report);
    cairn_names_destroy(names);
}

TEST(a_default_that_does_not_fit_is_reported)
{
    const cairn_field fields[] = {
        {"bad", CAIRN_TYPE(int32_t), .initial = 1.5},
        {"bad", CAIRN_TYPE(uint32_t), .initial = -1},
        {"bad", CAIRN_TYPE(float), .initial = 31, CAIRN_RANGE(1, 30)},
        {"bad", CAIRN_TYPE(cairn_vec2), CAIRN_AT_LEAST(1)},
        {"bad", CAIRN_TYPE(float), .initial_text = "8"},
        {"bad", CAIRN_TYPE(cairn_color), .initial_text = "amber"},
        {"bad", CAIRN_TYPE(fuel), .initial_text = "gas"},
        {"bad", CAIRN_TYPE(cairn_name), .initial = 1},
        {"bad", CAIRN_TYPE(cairn_name_list), .initial_text = "one"},
        {"bad", CAIRN_TYPE(lantern), .initial = 1},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(fields); i++) {
        const cairn_type type = {"thing", CAIRN_FORM_STRUCT, sizeof(lantern), &fields[i], .field_count = 1};
        assert_refused(&type, "the default of thing.bad");
    }
}

CAIRN_MAP(keyed_by_float, float, bool);
CAIRN_STRUCT(holder, (keyed_by_float, map, "A map that cannot be."));

TEST(a_repeated_field_or_a_bad_key_is_reported)
{
    const cairn_field twins[] = {{.name = "twin", .type = CAIRN_TYPE(float)},
                                 {.name = "twin", .type = CAIRN_TYPE(float), .offset = 4}};
    assert_refused(&(cairn_type){"pair", CAIRN_FORM_STRUCT, 8, twins, .field_count = 2},
                   "two fields named 'twin'");
    assert_refused(CAIRN_TYPE(holder), "the key of keyed_by_float");
}

TEST(a_number_is_written_only_if_its_type_can_hold_it)
{
    const struct {
        const cairn_type* type;
        double fits;
        double does_not;
    } cases[] = {
        {CAIRN_TYPE(bool), 1, 2},
        {CAIRN_TYPE(int32_t), -0x1p31, 0x1p31},
        {CAIRN_TYPE(int32_t), -7, 0.5},
        {CAIRN_TYPE(uint32_t), 0x1p32 - 1, -1},
        {CAIRN_TYPE(int64_t), -0x1p63, 0x1p63},
        {CAIRN_TYPE(float), 0.25, 1e39},
        {CAIRN_TYPE(double), 1e300, INFINITY},
        {CAIRN_TYPE(fuel), FUEL_WAX, 2},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        max_align_t value;
        assert_true(cairn_value_set_number(cases[i].type, &value, cases[i].fits));
        assert_false(cairn_value_set_number(cases[i].type, &value, cases[i].does_not));
        assert_false(cairn_value_set_number(cases[i].type, &value, NAN));
        assert_true(cairn_value_get_number(cases[i].type, &value) == cases[i].fits);
    }
}

TEST(colors_are_read_in_three_lengths)
{
    cairn_color color;
    assert_true(cairn_color_parse("#F80", &color));
    assert_memory_equal(&color, "\xff\x88\x00\xff", sizeof color);
    assert_true(cairn_color_parse("0a1B2c3d", &color));
    const char* bad[] = {"", "#", "#ff", "#ffff", "#ggg", "##fff", "#fff ", "#123456789"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(bad); i++) {
        assert_false(cairn_color_parse(bad[i], &color));
    }
    assert_memory_equal(&color, "\x0a\x1b\x2c\x3d", sizeof color);
}

TEST(a_handle_comes_back_from_its_key)
{
    const cairn_entity entity = {7, UINT32_MAX};
    assert_true(cairn_entity_equals(cairn_entity_from_key(cairn_entity_key(entity)), entity));
}

TEST(bools_enums_and_names_are_not_numbers)
{
    assert_true(cairn_type_is_number(CAIRN_TYPE(int32_t)) && cairn_type_is_number(CAIRN_TYPE(double)));
    assert_false(cairn_type_is_number(CAIRN_TYPE(bool)));
    assert_false(cairn_type_is_number(CAIRN_TYPE(fuel)));
    assert_false(cairn_type_is_number(CAIRN_TYPE(cairn_name)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_declaration_describes_its_own_struct),
        cmocka_unit_test(a_type_is_plain_unless_it_holds_a_list_or_a_map),
        cmocka_unit_test(resetting_sets_each_kind_of_default),
        cmocka_unit_test(a_default_that_does_not_fit_is_reported),
        cmocka_unit_test(a_repeated_field_or_a_bad_key_is_reported),
        cmocka_unit_test(a_number_is_written_only_if_its_type_can_hold_it),
        cmocka_unit_test(colors_are_read_in_three_lengths),
        cmocka_unit_test(a_handle_comes_back_from_its_key),
        cmocka_unit_test(bools_enums_and_names_are_not_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
