// The loader against the merge rule done the plain way: list the ancestors, and apply each in turn.
#include "sample.h"

#include <cairn/base/random.h>

enum {
    GRAPH_COUNT = 300,
    PRESET_COUNT = 12,
    MOST_PARENTS = 3,
    WORD_COUNT = 4,
    MOST_TAGS = 2 * PRESET_COUNT,
};

typedef enum number_edit {
    KEEP,
    SET,
    TIMES,
    PLUS,
    DROP,
    NUMBER_EDIT_COUNT
} number_edit;
typedef enum list_edit {
    KEEP_LIST,
    SET_LIST,
    APPEND,
    REMOVE,
    REMOVE_AND_APPEND,
    LIST_EDIT_COUNT
} list_edit;

typedef struct number_change {
    number_edit edit;
    uint32_t operand;
} number_change;

typedef struct model_preset {
    uint32_t parents[MOST_PARENTS];
    uint32_t parent_count;
    bool drops_dodge, drops_bag, lists_dodge, lists_bag;
    number_change speed;
    number_change prices[WORD_COUNT];
    list_edit tags_edit;
    uint32_t added_tag, removed_tag;
} model_preset;

typedef struct model_number {
    bool is_given;
    double value;
    uint32_t last_preset;
} model_number;

typedef struct model_stack {
    bool applied[PRESET_COUNT];
    bool has_dodge, has_bag;
    model_number speed;
    model_number prices[WORD_COUNT];
    uint32_t tags[MOST_TAGS];
    uint32_t tag_count;
} model_stack;

static const char* const words[WORD_COUNT] = {"ash", "elm", "oak", "yew"};

static uint32_t draw(uint64_t* state, uint32_t count)
{
    *state = cairn_mix(*state, 1);
    return (uint32_t)(*state % count);
}

static number_change draw_change(uint64_t* state)
{
    const number_edit edit = (number_edit)draw(state, NUMBER_EDIT_COUNT);
    return (number_change){edit, 2 + draw(state, 3)};
}

static model_preset draw_preset(uint64_t* state, uint32_t index)
{
    model_preset made = {.parent_count = index > 0 ? draw(state, MOST_PARENTS + 1) : 0};
    for (uint32_t i = 0; i < made.parent_count; i++) {
        made.parents[i] = draw(state, index);
    }
    made.drops_dodge = draw(state, 8) == 0;
    made.drops_bag = draw(state, 8) == 0;
    made.lists_dodge = draw(state, 3) > 0;
    made.lists_bag = draw(state, 3) > 0;
    made.speed = draw_change(state);
    for (uint32_t i = 0; i < WORD_COUNT; i++) {
        made.prices[i] = draw_change(state);
    }
    made.tags_edit = (list_edit)draw(state, LIST_EDIT_COUNT);
    made.added_tag = draw(state, WORD_COUNT);
    made.removed_tag = draw(state, WORD_COUNT);
    return made;
}

static void write_numbers(cairn_text* text, const char* const* keys, const number_change* changes,
                          uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (changes[i].edit == SET) {
            cairn_text_format(text, "%s: %u, ", keys[i], changes[i].operand);
        } else if (changes[i].edit == TIMES || changes[i].edit == PLUS) {
            cairn_text_format(text, "%s: {%s: %u}, ", keys[i], changes[i].edit == TIMES ? "times" : "plus",
                              changes[i].operand);
        }
    }
    cairn_text_add(text, "without: [");
    for (uint32_t i = 0; i < count; i++) {
        cairn_text_format(text, "%s%s", changes[i].edit == DROP ? keys[i] : "",
                          changes[i].edit == DROP ? ", " : "");
    }
    cairn_text_add(text, "]");
}

static void write_bag(cairn_text* text, const model_preset* preset)
{
    cairn_text_add(text, "bag: {prices: {");
    write_numbers(text, words, preset->prices, WORD_COUNT);
    cairn_text_add(text, "}");
    const char* added = words[preset->added_tag];
    const char* removed = words[preset->removed_tag];
    if (preset->tags_edit == SET_LIST) {
        cairn_text_format(text, ", tags: [%s]", added);
    } else if (preset->tags_edit != KEEP_LIST) {
        cairn_text_format(text, ", tags: {append: [%s], remove: [%s]}",
                          preset->tags_edit != REMOVE ? added : "",
                          preset->tags_edit != APPEND ? removed : "");
    }
    cairn_text_add(text, "}");
}

static void write_preset(cairn_text* text, const model_preset* preset, uint32_t index)
{
    static const char* const speed[] = {"speed"};
    cairn_text_format(text, "  p%u: {extends: [", index);
    for (uint32_t i = 0; i < preset->parent_count; i++) {
        cairn_text_format(text, "p%u, ", preset->parents[i]);
    }
    cairn_text_add(text, "], systems: {");
    if (preset->lists_dodge) {
        cairn_text_add(text, "dodge: {");
        write_numbers(text, speed, &preset->speed, 1);
        cairn_text_add(text, "}, ");
    }
    if (preset->lists_bag) {
        write_bag(text, preset);
    }
    cairn_text_format(text, "}, without: [%s%s]}\n", preset->drops_dodge ? "dodge, " : "",
                      preset->drops_bag ? "bag" : "");
}

static void change_number(model_number* number, number_change change, double initial, uint32_t index)
{
    const double old = number->is_given ? number->value : initial;
    const double results[NUMBER_EDIT_COUNT] = {
        [SET] = change.operand, [TIMES] = old * change.operand, [PLUS] = old + change.operand};
    if (change.edit != KEEP) {
        *number = (model_number){change.edit != DROP, results[change.edit], index};
    }
}

static void change_tags(model_stack* stack, const model_preset* preset)
{
    const list_edit edit = preset->tags_edit;
    const uint32_t count = edit == SET_LIST ? 0 : stack->tag_count;
    stack->tag_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (stack->tags[i] != preset->removed_tag || edit == KEEP_LIST || edit == APPEND) {
            stack->tags[stack->tag_count++] = stack->tags[i];
        }
    }
    if (edit != KEEP_LIST && edit != REMOVE) {
        stack->tags[stack->tag_count++] = preset->added_tag;
    }
}

static void apply(model_stack* stack, const model_preset* presets, uint32_t index)
{
    const model_preset* preset = &presets[index];
    if (stack->applied[index]) {
        return;
    }
    stack->applied[index] = true;
    for (uint32_t i = 0; i < preset->parent_count; i++) {
        apply(stack, presets, preset->parents[i]);
    }
    if (preset->drops_dodge) {
        stack->has_dodge = false;
        stack->speed.is_given = false;
    }
    if (preset->drops_bag) {
        stack->has_bag = false;
        stack->tag_count = 0;
        memset(stack->prices, 0, sizeof stack->prices);
    }
    if (preset->lists_dodge) {
        stack->has_dodge = true;
        change_number(&stack->speed, preset->speed, 1, index);
    }
    if (preset->lists_bag) {
        stack->has_bag = true;
        change_tags(stack, preset);
        for (uint32_t i = 0; i < WORD_COUNT; i++) {
            change_number(&stack->prices[i], preset->prices[i], 0, index);
        }
    }
}

// The presets are written last first, from the second line on.
static void compare_number(const cairn_definition* definition, const float* actual, model_number expected)
{
    const cairn_origin* origin = cairn_definition_origin(definition, CAIRN_TYPE(float), actual);
    assert_true(*actual == (expected.is_given ? (float)expected.value : 1.0F));
    assert_int_equal(origin != NULL ? origin->place.line : 0,
                     expected.is_given ? PRESET_COUNT + 1 - expected.last_preset : 0);
}

static void compare_bag(const cairn_definition* definition, const sample_bag* bag,
                        const model_stack* expected)
{
    assert_int_equal(bag->tags.count, expected->tag_count);
    for (uint32_t i = 0; i < expected->tag_count; i++) {
        assert_int_equal(bag->tags.items[i].hash, cairn_name_of(words[expected->tags[i]]).hash);
    }
    for (uint32_t i = 0; i < WORD_COUNT; i++) {
        const sample_prices_entry* entry =
            cairn_map_find(&bag->prices, sizeof *entry, cairn_name_of(words[i]).hash);
        assert_int_equal(entry != NULL, expected->prices[i].is_given);
        if (entry != NULL) {
            compare_number(definition, &entry->value, expected->prices[i]);
        }
    }
}

static void compare(const cairn_definition* definition, const model_stack* expected)
{
    const cairn_preset_system* dodge = cairn_preset_find_system(definition->value, cairn_name_of("dodge"));
    const cairn_preset_system* bag = cairn_preset_find_system(definition->value, cairn_name_of("bag"));
    assert_int_equal(dodge != NULL, expected->has_dodge);
    assert_int_equal(bag != NULL, expected->has_bag);
    if (dodge != NULL) {
        compare_number(definition, &((const sample_dodge*)dodge->settings)->speed, expected->speed);
    }
    if (bag != NULL) {
        compare_bag(definition, bag->settings, expected);
    }
}

TEST(random_graphs_of_presets_resolve_as_the_plain_rule_says)
{
    for (uint64_t seed = 0; seed < GRAPH_COUNT; seed++) {
        uint64_t state = seed;
        model_preset presets[PRESET_COUNT];
        cairn_text text = {0};
        cairn_text_add(&text, "presets:\n");
        for (uint32_t i = PRESET_COUNT; i-- > 0;) {
            presets[i] = draw_preset(&state, i);
            write_preset(&text, &presets[i], i);
        }
        sample loaded = sample_load(cairn_text_string(&text));
        assert_int_equal(loaded.status, CAIRN_OK);
        for (uint32_t i = 0; i < PRESET_COUNT; i++) {
            model_stack expected = {0};
            apply(&expected, presets, i);
            compare(cairn_content_definition_at(loaded.content, "presets", PRESET_COUNT - 1 - i), &expected);
        }
        sample_free(&loaded);
        cairn_text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_graphs_of_presets_resolve_as_the_plain_rule_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
