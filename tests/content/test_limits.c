#include "sample.h"
#include "support/counting_allocator.h"

static void repeat(cairn_text* text, const char* part, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        cairn_text_add(text, part);
    }
}

// Frees the text. A null cause expects no message.
static void assert_outcome(cairn_text* text, cairn_status status, const char* cause)
{
    sample loaded = sample_load(cairn_text_string(text));
    assert_contains(cairn_text_string(&loaded.faults), cause != NULL ? cause : "");
    assert_int_equal(loaded.report.count, cause != NULL ? 1 : 0);
    assert_int_equal(loaded.status, status);
    sample_free(&loaded);
    cairn_text_free(text);
}

static void add_nest(cairn_text* text, const char* key, uint32_t depth, const char* core)
{
    cairn_text_add(text, key);
    repeat(text, "[", depth);
    cairn_text_add(text, core);
    repeat(text, "]", depth);
}

TEST(yaml_nests_64_deep_and_no_deeper_even_through_aliases)
{
    cairn_text text = {0};
    add_nest(&text, "_a: ", 63, "x");
    assert_outcome(&text, CAIRN_OK, NULL);
    add_nest(&text, "_a: ", 64, "x");
    assert_outcome(&text, CAIRN_OVER_LIMIT, "limit of 64");
    add_nest(&text, "_a: ", 1000000, "x");
    assert_outcome(&text, CAIRN_OVER_LIMIT, "limit of 64");
    add_nest(&text, "_a: &a ", 40, "x");
    add_nest(&text, "\n_b: ", 40, "*a");
    assert_outcome(&text, CAIRN_OVER_LIMIT, "game.yaml:2:45");
}

TEST(aliases_cannot_expand_past_the_limits)
{
    cairn_text text = {0};
    cairn_text_add(&text, "_0: &a0 {k: v}\n");
    for (uint32_t i = 1; i < 60; i++) {
        cairn_text_format(&text, "_%u: &a%u {<<: [*a%u, *a%u]}\n", i, i, i - 1, i - 1);
    }
    assert_outcome(&text, CAIRN_OVER_LIMIT, "limit of 2 million");

    cairn_text_add(&text, "_a: &a ");
    repeat(&text, "x", 100000);
    cairn_text_add(&text, "\n_b: [");
    repeat(&text, "*a, ", 10000);
    assert_outcome(&text, CAIRN_OVER_LIMIT, "more text than the limit");

    repeat(&text, "%TAG !a! b\n", 1000);
    assert_outcome(&text, CAIRN_BAD_INPUT, "%TAG");
}

static void add_chain(cairn_text* text, uint32_t links, const char* root)
{
    cairn_text_add(text, "presets:\n");
    for (uint32_t i = links; i > 0; i--) {
        cairn_text_format(text, "  p%u: {extends: [p%u, p%u]}\n", i, i - 1, i - 1);
    }
    cairn_text_format(text, "  p0: %s\n", root);
}

TEST(inheritance_goes_64_deep_and_a_longer_line_is_one_fault)
{
    cairn_text text = {0};
    add_chain(&text, 64, "");
    assert_outcome(&text, CAIRN_OK, NULL);
    add_chain(&text, 65, "");
    assert_outcome(&text, CAIRN_OVER_LIMIT, "game.yaml:2:19");
    add_chain(&text, 10000, "");
    assert_outcome(&text, CAIRN_OVER_LIMIT, "limit of 64");
    add_chain(&text, 10000, "{extends: p10000}");
    assert_outcome(&text, CAIRN_BAD_INPUT, "-> ... -> 'p0'");
}

TEST(inheritance_that_would_fill_the_memory_is_refused)
{
    // Each item takes a MiB, so that few are needed.
    static const cairn_type slab = {.name = "slab", .form = CAIRN_FORM_STRUCT, .size = 1024 * 1024};
    static const cairn_type slabs = {
        .name = "slabs", .form = CAIRN_FORM_LIST, .size = sizeof(cairn_list), .item = &slab};
    static const cairn_field field = {.name = "slabs", .type = &slabs};
    static const cairn_type pile = {.name = "pile",
                                    .form = CAIRN_FORM_STRUCT,
                                    .size = sizeof(cairn_list),
                                    .fields = &field,
                                    .field_count = 1};
    cairn_text text = {0};
    cairn_text_add(&text, "piles:\n  a: {slabs: [");
    repeat(&text, "{}, ", 100);
    cairn_text_add(&text, "]}\n");
    for (uint32_t i = 0; i < 1000; i++) {
        cairn_text_format(&text, "  b%u: {extends: a}\n", i);
    }
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    const cairn_kind_def piles = {.key = "piles", .noun = "pile", .type = &pile};
    assert_int_equal(cairn_content_add_kind(loaded.content, &piles, NULL), CAIRN_OK);
    assert_int_equal(cairn_content_load_text(loaded.content, cairn_text_string(&text), &loaded.report),
                     CAIRN_OVER_LIMIT);
    assert_int_equal(loaded.report.count, 1);
    assert_contains(loaded.report.messages[0].text, "expand the content past the limit");
    sample_free(&loaded);
    cairn_text_free(&text);
}

// One preset with many parents that each add to a list and a map, and many children of a wide one.
static size_t peak_bytes_of_wide_inheritance(uint32_t count)
{
    cairn_text text = {0};
    cairn_text_add(&text, "presets:\n");
    for (uint32_t i = 0; i < count; i++) {
        cairn_text_format(&text, "  a%u: {systems: {bag: {tags: {append: t%u}, prices: {k%u: 1}}}}\n", i, i,
                          i);
        cairn_text_format(&text, "  c%u: {extends: [plain, b%u]}\n  b%u:\n", i, i, i);
    }
    cairn_text_add(&text, "  plain: {extends: hub, without: bag}\n  hub: {extends: [");
    for (uint32_t i = 0; i < count; i++) {
        cairn_text_format(&text, "a%u, ", i);
    }
    cairn_text_add(&text, "]}\n");

    allocation_counts counts = {0};
    sample loaded = sample_create(counting_allocator(&counts), NULL);
    assert_int_equal(cairn_content_load_text(loaded.content, cairn_text_string(&text), NULL), CAIRN_OK);
    const sample_bag* bag =
        cairn_registry_find_preset(loaded.registry, cairn_name_of("hub"))->systems[0].settings;
    assert_int_equal(bag->tags.count, count);
    assert_int_equal(bag->prices.count, count);
    sample_free(&loaded);
    cairn_text_free(&text);
    return counts.peak_bytes;
}

TEST(memory_grows_in_step_with_wide_inheritance)
{
    assert_true(peak_bytes_of_wide_inheritance(5000) < 12 * peak_bytes_of_wide_inheritance(500));
}

TEST(thousands_of_misspellings_are_all_told_and_the_first_get_suggestions)
{
    enum {
        COUNT = 5000
    };
    cairn_text text = {0};
    cairn_text_add(&text, "moves:\n");
    for (uint32_t i = 0; i < COUNT; i++) {
        cairn_text_format(&text, "  move%u: {then: mve%u}\n", i, i + 1);
    }
    sample loaded = sample_load(cairn_text_string(&text));
    assert_int_equal(loaded.report.count, COUNT);
    assert_contains(loaded.report.messages[0].text, "did you mean 'move1'?");
    assert_string_equal(loaded.report.messages[COUNT - 1].text, "there is no move named 'mve5000'");
    sample_free(&loaded);
    cairn_text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(yaml_nests_64_deep_and_no_deeper_even_through_aliases),
        cmocka_unit_test(aliases_cannot_expand_past_the_limits),
        cmocka_unit_test(inheritance_goes_64_deep_and_a_longer_line_is_one_fault),
        cmocka_unit_test(inheritance_that_would_fill_the_memory_is_refused),
        cmocka_unit_test(memory_grows_in_step_with_wide_inheritance),
        cmocka_unit_test(thousands_of_misspellings_are_all_told_and_the_first_get_suggestions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
