// The loader against the merge rule done the plain way: list the ancestors, and apply each in turn,
// followed by its patches.
#include "content/tools.h"
#include "modded.h"

#include <cairn/base/random.h>

#include <stdio.h>

enum {
    GRAPH_COUNT = 300,
    PRESET_COUNT = 12,
    MOST_PARENTS = 3,
    WORD_COUNT = 4,
    LAYER_COUNT = 3, // The game, and two mods.
    MOST_TAGS = LAYER_COUNT * PRESET_COUNT,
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
    list_edit parents_edit;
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
    uint32_t last_layer;
} model_number;

typedef struct model_stack {
    bool applied[PRESET_COUNT];
    bool has_dodge, has_bag;
    model_number speed;
    model_number prices[WORD_COUNT];
    uint32_t tags[MOST_TAGS];
    uint32_t tag_count;
} model_stack;

typedef struct model_world {
    model_preset layers[LAYER_COUNT][PRESET_COUNT];
} model_world;

static const char* const packages[LAYER_COUNT] = {"demo", "first", "second"};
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

static model_preset draw_preset(uint64_t* state, uint32_t index, bool is_patch)
{
    model_preset made = {.parent_count = index > 0 ? draw(state, MOST_PARENTS + 1) : 0};
    for (uint32_t i = 0; i < made.parent_count; i++) {
        made.parents[i] = draw(state, index);
    }
    made.parents_edit = is_patch ? (list_edit)draw(state, REMOVE_AND_APPEND) : SET_LIST;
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

static void write_parents(cairn_text* text, const model_preset* preset)
{
    static const char* const openings[] = {
        [SET_LIST] = "[", [APPEND] = "{append: [", [REMOVE] = "{remove: ["};
    if (preset->parents_edit != KEEP_LIST) {
        cairn_text_format(text, "extends: %s", openings[preset->parents_edit]);
        for (uint32_t i = 0; i < preset->parent_count; i++) {
            cairn_text_format(text, "p%u, ", preset->parents[i]);
        }
        cairn_text_add(text, preset->parents_edit == SET_LIST ? "], " : "]}, ");
    }
}

static void write_preset(cairn_text* text, const model_preset* preset, uint32_t index)
{
    static const char* const speed[] = {"speed"};
    cairn_text_format(text, "  p%u: {", index);
    write_parents(text, preset);
    cairn_text_add(text, "systems: {");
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

static void change_number(model_number* number, number_change change, double initial, uint32_t index,
                          uint32_t layer)
{
    const double old = number->is_given ? number->value : initial;
    const double results[NUMBER_EDIT_COUNT] = {
        [SET] = change.operand, [TIMES] = old * change.operand, [PLUS] = old + change.operand};
    if (change.edit != KEEP) {
        *number = (model_number){change.edit != DROP, results[change.edit], index, layer};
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

static void apply_layer(model_stack* stack, const model_preset* preset, uint32_t index, uint32_t layer)
{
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
        change_number(&stack->speed, preset->speed, 1, index, layer);
    }
    if (preset->lists_bag) {
        stack->has_bag = true;
        change_tags(stack, preset);
        for (uint32_t i = 0; i < WORD_COUNT; i++) {
            change_number(&stack->prices[i], preset->prices[i], 0, index, layer);
        }
    }
}

static uint32_t edit_parents(uint32_t* parents, uint32_t old_count, const model_preset* preset)
{
    const list_edit edit = preset->parents_edit;
    uint32_t count = 0;
    for (uint32_t i = 0; i < old_count && edit != SET_LIST; i++) {
        bool is_kept = true;
        for (uint32_t j = 0; j < preset->parent_count && edit == REMOVE; j++) {
            is_kept = is_kept && preset->parents[j] != parents[i];
        }
        if (is_kept) {
            parents[count++] = parents[i];
        }
    }
    for (uint32_t i = 0; i < preset->parent_count && (edit == SET_LIST || edit == APPEND); i++) {
        parents[count++] = preset->parents[i];
    }
    return count;
}

static void apply(model_stack* stack, const model_world* world, uint32_t index)
{
    if (stack->applied[index]) {
        return;
    }
    stack->applied[index] = true;
    uint32_t parents[LAYER_COUNT * MOST_PARENTS];
    uint32_t parent_count = 0;
    for (uint32_t layer = 0; layer < LAYER_COUNT; layer++) {
        parent_count = edit_parents(parents, parent_count, &world->layers[layer][index]);
    }
    for (uint32_t i = 0; i < parent_count; i++) {
        apply(stack, world, parents[i]);
    }
    for (uint32_t layer = 0; layer < LAYER_COUNT; layer++) {
        apply_layer(stack, &world->layers[layer][index], index, layer);
    }
}

// The presets are written last first, from the third line on.
static void compare_number(const cairn_definition* definition, const float* actual, model_number expected)
{
    const cairn_origin* origin = cairn_definition_origin(definition, CAIRN_TYPE(float), actual);
    assert_true(*actual == (expected.is_given ? (float)expected.value : 1.0F));
    assert_int_equal(origin != NULL ? origin->place.line : 0,
                     expected.is_given ? PRESET_COUNT + 2 - expected.last_preset : 0);
    assert_string_equal(origin != NULL ? origin->mod : "",
                        expected.is_given ? packages[expected.last_layer] : "");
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

// A zeroed patch changes nothing.
static sample draw_and_load(uint64_t seed, model_world* world, uint32_t patches_in_four)
{
    uint64_t state = seed;
    cairn_text texts[LAYER_COUNT] = {0};
    for (uint32_t layer = 0; layer < LAYER_COUNT; layer++) {
        cairn_text_format(&texts[layer], "id: %s\n%s:\n", packages[layer],
                          layer == 0 ? "presets" : "patches");
        for (uint32_t i = PRESET_COUNT; i-- > 0;) {
            const bool is_written = layer == 0 || draw(&state, 4) < patches_in_four;
            world->layers[layer][i] = is_written ? draw_preset(&state, i, layer > 0) : (model_preset){0};
            write_preset(&texts[layer], &world->layers[layer][i], i);
        }
    }
    const sample loaded =
        LOAD_MODS(cairn_text_string(&texts[0]), cairn_text_string(&texts[2]), cairn_text_string(&texts[1]));
    for (uint32_t layer = 0; layer < LAYER_COUNT; layer++) {
        cairn_text_free(&texts[layer]);
    }
    return loaded;
}

TEST(random_graphs_of_presets_and_patches_resolve_as_the_plain_rule_says)
{
    for (uint64_t seed = 0; seed < GRAPH_COUNT; seed++) {
        model_world world;
        sample loaded = draw_and_load(seed, &world, (uint32_t)(seed % 4));
        assert_int_equal(loaded.status, CAIRN_OK);
        for (uint32_t i = 0; i < PRESET_COUNT; i++) {
            model_stack expected = {0};
            apply(&expected, &world, i);
            compare(cairn_content_definition_at(loaded.content, "presets", PRESET_COUNT - 1 - i), &expected);
        }
        sample_free(&loaded);
    }
}

static bool is_same_number(model_number a, model_number b)
{
    return a.is_given == b.is_given && (!a.is_given || a.value == b.value);
}

// The order of tags does not count.
static bool is_same_stack(const model_stack* a, const model_stack* b)
{
    bool is_same =
        a->has_dodge == b->has_dodge && a->has_bag == b->has_bag && is_same_number(a->speed, b->speed);
    for (uint32_t word = 0; word < WORD_COUNT; word++) {
        int32_t balance = 0;
        for (uint32_t i = 0; i < MOST_TAGS; i++) {
            balance += (i < a->tag_count && a->tags[i] == word) - (i < b->tag_count && b->tags[i] == word);
        }
        is_same = is_same && balance == 0 && is_same_number(a->prices[word], b->prices[word]);
    }
    return is_same;
}

TEST(two_mods_whose_order_changes_a_preset_always_get_a_warning)
{
    uint32_t clash_count = 0;
    for (uint64_t seed = 0; seed < GRAPH_COUNT / 3; seed++) {
        model_world world;
        sample loaded = draw_and_load(seed, &world, 3);
        for (uint32_t i = 0; i < PRESET_COUNT; i++) {
            model_stack stacks[2] = {0};
            for (uint32_t layer = 0; layer < LAYER_COUNT; layer++) {
                apply_layer(&stacks[0], &world.layers[layer][i], i, layer);
                apply_layer(&stacks[1], &world.layers[(LAYER_COUNT - layer) % LAYER_COUNT][i], i, layer);
            }
            if (!is_same_stack(&stacks[0], &stacks[1])) {
                char words_of_warning[32];
                (void)snprintf(words_of_warning, sizeof words_of_warning, "of the preset 'p%u'", i);
                assert_contains(cairn_text_string(&loaded.faults), words_of_warning);
                clash_count++;
            }
        }
        sample_free(&loaded);
    }
    assert_true(clash_count > GRAPH_COUNT / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_graphs_of_presets_and_patches_resolve_as_the_plain_rule_says),
        cmocka_unit_test(two_mods_whose_order_changes_a_preset_always_get_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
