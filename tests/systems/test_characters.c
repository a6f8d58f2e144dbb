// The character generator: its rules, its odds, what a new entry disturbs, and the checks of its tables.
#include "arena.h"
#include "base/text.h"
#include "systems/characters/table.h"

#include <cairn/systems/characters.h>

#include <stdio.h>

#define WARDROBE                                                                                      \
    "presets: {hat: {extends: item, systems: {item: {slots: [head]}}}, cap: {extends: hat}, "         \
    "veil: {extends: hat}, coat: {extends: item, systems: {item: {slots: [chest]}}}, "                \
    "robe: {extends: coat}, hose: {extends: item, systems: {item: {slots: [legs]}}}, bun: {extends: " \
    "item}}\n"                                                                                        \
    "effects: {bold: {title: Bold}, shy: {title: Shy}, sly: {title: Sly}}\n"

#define FOLK                                                                                             \
    WARDROBE "characters:\n"                                                                             \
             " folk:\n"                                                                                  \
             "  names:\n"                                                                                \
             "   patterns: {'{first} {last}': 3, '{first}-{first}': 1}\n"                                \
             "   parts: {first: [Al, Bo, Cy, Di], last: [Ash, Elm, Oak]}\n"                              \
             "  backgrounds: {monk: {needs: [shy], favors: {robe: 9}}, cook: {weight: 3, kit: [bun]}}\n" \
             "  builds: {tall: {stretch: [0, 0.1]}, wide: {stretch: [0.1, 0]}}\n"                        \
             "  skin: ['#100', '#200', '#300']\n"                                                        \
             "  palettes: {warm: {bold: ['#f00', '#f80'], plain: ['#888'], trim: ['#ff0']}}\n"           \
             "  traits:\n"                                                                               \
             "   one: {from: {bold: {refuses: [shy]}, shy: , sly: }}\n"                                  \
             "   two: {bare: 0.5, from: {shy: , sly: }}\n"                                               \
             "  outfit:\n"                                                                               \
             "   head: {bare: 0.2, from: {hat: {weight: 3}, cap: }}\n"                                   \
             "   chest: {from: {coat: , robe: {covers: [legs]}}}\n"                                      \
             "   legs: {from: {hose: {plain: true}}}\n"

static cairn_character roll(const arena* ring, const char* id, uint64_t seed)
{
    const cairn_character_table* table =
        cairn_registry_find(ring->registry, CAIRN_TYPE(cairn_character_table), cairn_name_of(id));
    cairn_character character;
    assert_true(cairn_roll_character(ring->registry, table, seed, &character));
    return character;
}

static uint32_t count_picks(const cairn_character* character, const char* id)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < character->pick_count; i++) {
        count += cairn_name_equals(character->picks[i].id, cairn_name_of(id)) ? 1 : 0;
    }
    return count;
}

typedef struct summary {
    char text[256];
} summary;

static summary summarize(const arena* ring, const cairn_character* character)
{
    summary line;
    int length = snprintf(line.text, sizeof line.text, "%s, skin %02x, %d%% wider:", character->name,
                          character->dyes.skin.red, (int)(character->stretch.x * 100));
    for (uint32_t i = 0; i < character->pick_count; i++) {
        const cairn_pick* pick = &character->picks[i];
        length += snprintf(line.text + length, sizeof line.text - (size_t)length,
                           pick->cloth.alpha > 0 ? " %s/%02x" : " %s",
                           cairn_registry_spell(ring->registry, pick->id), pick->cloth.green);
    }
    return line;
}

TEST(a_seed_gives_the_character_in_the_catalog)
{
    const char* const catalog[] = {
        "Bo Oak, skin 33, 0% wider: cook tall warm shy hose/88 hat/00 coat/00 bun",
        "Bo Ash, skin 11, 8% wider: cook wide warm shy robe/00 bun",
        "Al-Di, skin 11, 8% wider: monk wide warm shy hat/00 robe/00",
        "Bo Elm, skin 33, 1% wider: cook tall warm bold sly hat/88 robe/88 bun",
        "Al Elm, skin 11, 11% wider: cook wide warm shy robe/00 bun",
    };
    arena ring = arena_create(FOLK);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(catalog); i++) {
        const cairn_character character = roll(&ring, "folk", i + 1);
        assert_string_equal(summarize(&ring, &character).text, catalog[i]);
    }
    arena_destroy(&ring);
}

TEST(entries_come_up_as_often_as_their_weights_and_favors_say)
{
    arena ring = arena_create(FOLK);
    uint32_t monks = 0;
    uint32_t hats = 0;
    uint32_t caps = 0;
    uint32_t robes[2] = {0};
    for (uint32_t seed = 0; seed < 4000; seed++) {
        const cairn_character character = roll(&ring, "folk", seed);
        const uint32_t is_monk = count_picks(&character, "monk");
        monks += is_monk;
        hats += count_picks(&character, "hat");
        caps += count_picks(&character, "cap");
        robes[is_monk] += count_picks(&character, "robe");
        assert_int_equal(count_picks(&character, "bun"), 1 - is_monk);
        assert_in_range(count_picks(&character, "shy"), is_monk, 1 - count_picks(&character, "bold"));
        assert_in_range(count_picks(&character, "sly"), 0, 1);
    }
    assert_in_range(monks, 900, 1100);
    assert_in_range(hats, 2280, 2520);
    assert_in_range(caps, 700, 900);
    assert_in_range(robes[0] * 100 / (4000 - monks), 46, 54);
    assert_in_range(robes[1] * 100 / monks, 86, 94);
    arena_destroy(&ring);
}

TEST(an_entry_with_a_need_keeps_its_odds_whichever_draw_meets_it)
{
    arena ring = arena_create(WARDROBE "characters:\n"
                                       " t:\n"
                                       "  traits: {one: {from: {bold: {weight: 99}, shy: }}}\n"
                                       "  outfit: {head: {bare: 1, from: {hat: }}}\n"
                                       "  kit: {one: {from: {bun: {needs: [hat, shy]}, cap: }}}\n");
    uint32_t buns = 0;
    for (uint32_t seed = 0; seed < 400; seed++) {
        const cairn_character character = roll(&ring, "t", seed);
        buns += count_picks(&character, "bun");
        assert_int_equal(count_picks(&character, "hat"), count_picks(&character, "bun"));
    }
    assert_in_range(buns, 170, 230);
    arena_destroy(&ring);
}

TEST(a_new_name_piece_or_background_changes_only_the_seeds_that_draw_it)
{
    arena ring = arena_create(FOLK " more:\n"
                                   "  extends: folk\n"
                                   "  names: {parts: {last: {append: Yew}}}\n"
                                   "  backgrounds: {spy: }\n"
                                   "  outfit: {head: {from: {veil: }}}\n");
    uint32_t untouched = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        const cairn_character before = roll(&ring, "folk", seed);
        const cairn_character after = roll(&ring, "more", seed);
        const bool has_new_name = strstr(after.name, "Yew") != NULL;
        assert_memory_equal(before.name, after.name, has_new_name ? 2 : sizeof after.name);
        assert_memory_equal(&before.dyes, &after.dyes, sizeof after.dyes);
        if (!has_new_name && count_picks(&after, "spy") + count_picks(&after, "veil") == 0) {
            assert_string_equal(summarize(&ring, &before).text, summarize(&ring, &after).text);
            untouched++;
        }
    }
    assert_in_range(untouched, 490, 600); // 13/16 of names, 4/5 of backgrounds and 21/25 of heads.
    arena_destroy(&ring);
}

// Random tables, against a search that tries every outfit. A set of pieces or of tags is a bit for each.

enum {
    SLOTS = 4,
    PIECES = 2 * SLOTS, // Piece i is in slot i / 2.
    TAGS = 3,
};

static const char* const slot_names[SLOTS] = {"head", "chest", "legs", "feet"};

typedef struct puzzle {
    bool may_be_bare[SLOTS];
    uint32_t tags[PIECES];
    uint32_t needs[PIECES];
    uint32_t refuses[PIECES];
    uint32_t covers[PIECES];
} puzzle;

static uint32_t some_of(cairn_random* random, uint32_t count, uint32_t one_in)
{
    uint32_t set = 0;
    for (uint32_t i = 0; i < count; i++) {
        set |= cairn_random_below(random, one_in) == 0 ? 1U << i : 0;
    }
    return set;
}

static puzzle make_puzzle(uint64_t seed)
{
    cairn_random random = {seed};
    puzzle made;
    for (uint32_t i = 0; i < PIECES; i++) {
        made.may_be_bare[i / 2] = cairn_random_below(&random, 3) == 0;
        made.tags[i] = some_of(&random, TAGS, 3);
        made.needs[i] = some_of(&random, TAGS, 6);
        made.refuses[i] = some_of(&random, TAGS, 9);
        made.covers[i] = some_of(&random, SLOTS, 9) & ~(1U << i / 2);
    }
    return made;
}

static void write_set(cairn_text* text, const char* key, uint32_t set, const char* const* words)
{
    cairn_text_format(text, "%s: [", key);
    for (uint32_t i = 0; set >> i != 0; i++) {
        cairn_text_format(text, (set >> i & 1U) != 0 ? "%s, " : "%.0s", words[i]);
    }
    cairn_text_add(text, "], ");
}

static cairn_text write_puzzle(const puzzle* rules)
{
    const char* const tags[TAGS] = {"x", "y", "z"};
    cairn_text text = {0};
    cairn_text_add(&text, "presets:\n");
    for (uint32_t i = 0; i < PIECES; i++) {
        cairn_text_format(&text, " p%u: {systems: {item: {slots: [%s]}}}\n", i, slot_names[i / 2]);
    }
    cairn_text_add(&text, "characters:\n t:\n  outfit:\n");
    for (uint32_t i = 0; i < PIECES; i++) {
        if (i % 2 == 0) {
            cairn_text_format(&text, "   %s:\n    bare: %s\n    from:\n", slot_names[i / 2],
                              rules->may_be_bare[i / 2] ? "0.3" : "0");
        }
        cairn_text_format(&text, "     p%u: {", i);
        write_set(&text, "tags", rules->tags[i], tags);
        write_set(&text, "needs", rules->needs[i], tags);
        write_set(&text, "refuses", rules->refuses[i], tags);
        write_set(&text, "covers", rules->covers[i], slot_names);
        cairn_text_add(&text, "}\n");
    }
    return text;
}

static uint32_t union_over(const uint32_t* sets, uint32_t pieces)
{
    uint32_t all = 0;
    for (uint32_t i = 0; i < PIECES; i++) {
        all |= (pieces >> i & 1U) != 0 ? sets[i] : 0;
    }
    return all;
}

static bool keeps_the_rules(const puzzle* rules, uint32_t pieces)
{
    bool does = (union_over(rules->needs, pieces) & ~union_over(rules->tags, pieces)) == 0;
    for (uint32_t i = 0; i < PIECES; i++) {
        const uint32_t own = pieces & 1U << i;
        const uint32_t in_slot = pieces >> (i / 2 * 2) & 3U;
        const bool is_covered = (union_over(rules->covers, pieces) >> i / 2 & 1U) != 0;
        does = does && (union_over(rules->refuses, own) & union_over(rules->tags, pieces & ~own)) == 0 &&
               (in_slot == 0 ? is_covered || rules->may_be_bare[i / 2] : in_slot != 3 && !is_covered);
    }
    return does;
}

static void assert_rolls_keep_the_rules(const puzzle* rules, const char* yaml)
{
    arena ring = arena_create(yaml);
    for (uint32_t seed = 0; seed < 100; seed++) {
        const cairn_character character = roll(&ring, "t", seed);
        uint32_t pieces = 0;
        for (uint32_t i = 0; i < character.pick_count; i++) {
            pieces |= 1U << (uint32_t)(cairn_registry_spell(ring.registry, character.picks[i].id)[1] - '0');
        }
        assert_true(keeps_the_rules(rules, pieces));
    }
    arena_destroy(&ring);
}

TEST(a_random_table_loads_just_if_each_piece_can_be_drawn_and_then_every_roll_keeps_its_rules)
{
    uint32_t loaded = 0;
    for (uint32_t seed = 0; seed < 200; seed++) {
        const puzzle rules = make_puzzle(seed);
        uint32_t drawable = 0;
        for (uint32_t pieces = 0; pieces < 1U << PIECES; pieces++) {
            drawable |= keeps_the_rules(&rules, pieces) ? pieces : 0;
        }
        cairn_text yaml = write_puzzle(&rules);
        if (drawable == (1U << PIECES) - 1) {
            assert_rolls_keep_the_rules(&rules, cairn_text_string(&yaml));
            loaded++;
        } else {
            assert_string_not_equal(arena_refusal(cairn_text_string(&yaml)), "");
        }
        cairn_text_free(&yaml);
    }
    assert_in_range(loaded, 30, 170);
}

// Ten draws that must each take a different one of nine tags, unless there is an escape. Finding out that
// they cannot takes nine factorial steps.
static cairn_text write_pigeonholes(const char* backgrounds)
{
    cairn_text text = {0};
    cairn_text_add(&text, "presets:\n");
    for (uint32_t hole = 0; hole < 9; hole++) {
        cairn_text_format(&text, " hole%u: {extends: item}\n", hole);
    }
    cairn_text_format(&text, " escape: {extends: item}\ncharacters:\n t:\n  backgrounds: %s\n  kit:\n",
                      backgrounds);
    for (uint32_t pigeon = 0; pigeon < 10; pigeon++) {
        cairn_text_format(&text, "   draw%u:\n    from:\n     escape: {weight: 1000, refuses: [caged]}\n",
                          pigeon);
        for (uint32_t hole = 0; hole < 9; hole++) {
            cairn_text_format(&text, "     hole%u: {refuses: [hole%u]}\n", hole, hole);
        }
    }
    return text;
}

TEST(rules_too_tangled_to_search_are_refused_or_fall_back_on_a_roll_that_keeps_them)
{
    cairn_text yaml = write_pigeonholes("{caged: }");
    assert_contains(arena_refusal(cairn_text_string(&yaml)), "the rules of 't' are too tangled to be met");
    cairn_text_free(&yaml);

    yaml = write_pigeonholes("{caged: {weight: 0.3}, free: }");
    arena ring = arena_create(cairn_text_string(&yaml));
    for (uint32_t seed = 0; seed < 12; seed++) {
        const cairn_character character = roll(&ring, "t", seed);
        assert_int_equal(count_picks(&character, "free"), 1);
        assert_int_equal(character.pick_count, 11);
    }
    arena_destroy(&ring);
    cairn_text_free(&yaml);
}

TEST(a_fault_in_a_table_is_told_where_it_is_written)
{
    const char* const cases[][2] = {
        {"outfit: {head: {from: {coat: }}}", "5: 'coat' does not fit 'head'"},
        {"outfit: {tail: {from: {hat: }}}", "5: no system has a slot named 'tail'"},
        {"outfit: {head: {from: {hat: {weight: 0}}}}", "5: this draw is never bare, but has no entry"},
        {"outfit: {head: {from: {hat: {covers: [legs]}}}}", "5: 'legs' is not another slot"},
        {"outfit: {head: {from: {hat: {tags: [felt]}, cap: {needs: [flet]}}}}",
         "5: 'cap' needs the tag 'flet', which nothing that the table can draw has; did you mean 'felt'?"},
        {"outfit: {head: {from: {hat: , cap: {needs: [hat]}}}}", "5: 'cap' can never be drawn"},
        {"outfit: {head: {from: {hat: {refuses: [coat]}}}, chest: {from: {coat: }}}",
         "4: the rules of 't' can never all be met"},
        {"traits: {a: {from: {shy: }}, b: {from: {shy: }}}", "4: the rules of 't' can never all be met"},
        {"kit: {a: {slot: head, from: {hat: }}, b: {slot: head, from: {cap: }}}",
         "5: more draws go to 'head' than it has room for"},
        {"names: {patterns: {'{first': 1}}", "5: a brace in this pattern has no partner"},
        {"names: {patterns: {'a} b': 1}}", "5: a brace in this pattern has no partner"},
        {"names: {patterns: {'{first}': 1}, parts: {first: []}}", "5: there are no words for 'first'"},
        {"names: {patterns: {'{a}{a}{a}{a}{a}{a}': 1}, parts: {a: [Featherstonehaugh]}}",
         "5: this pattern can make a name of 102 bytes, and the limit is 95"},
        {"outfit: {head: {from: {hat: }}}\n---\npresets: {slug: {systems: {character: {table: t}}}}",
         "7: this table fills the slot 'head', so 'slug' needs the system 'outfit'"},
        {"kit: {a: {from: {imp: }}}\n---\npresets: {imp: {systems: {pockets: , character: {table: t}}}}",
         "5: 'imp' is a character too"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        cairn_text yaml = {0};
        cairn_text_format(&yaml, WARDROBE "characters:\n t:\n  %s\n", cases[i][0]);
        assert_contains(arena_refusal(cairn_text_string(&yaml)), cases[i][1]);
        cairn_text_free(&yaml);
    }
}

TEST(a_table_past_a_limit_is_refused)
{
    const struct {
        const char* before;
        const char* after;
        const char* key;
        uint32_t limit;
    } cases[] = {
        {"d", ": {bare: 1}", "kit", CAIRN_MAX_CHARACTER_DRAWS},
        {"b", ": {}", "builds", CAIRN_MAX_CHARACTER_ENTRIES},
    };
    for (uint32_t i = 0; i < 2 * CAIRN_COUNT_OF(cases); i++) {
        cairn_text yaml = {0};
        cairn_text_format(&yaml, "characters:\n t:\n  %s:\n", cases[i / 2].key);
        for (uint32_t k = 0; k < cases[i / 2].limit + i % 2; k++) {
            cairn_text_format(&yaml, "   %s%u%s\n", cases[i / 2].before, k, cases[i / 2].after);
        }
        const char* refusal = arena_refusal(cairn_text_string(&yaml));
        assert_int_equal(strstr(refusal, "a table has at most") != NULL, i % 2);
        cairn_text_free(&yaml);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_character_in_the_catalog),
        cmocka_unit_test(entries_come_up_as_often_as_their_weights_and_favors_say),
        cmocka_unit_test(an_entry_with_a_need_keeps_its_odds_whichever_draw_meets_it),
        cmocka_unit_test(a_new_name_piece_or_background_changes_only_the_seeds_that_draw_it),
        cmocka_unit_test(
            a_random_table_loads_just_if_each_piece_can_be_drawn_and_then_every_roll_keeps_its_rules),
        cmocka_unit_test(rules_too_tangled_to_search_are_refused_or_fall_back_on_a_roll_that_keeps_them),
        cmocka_unit_test(a_fault_in_a_table_is_told_where_it_is_written),
        cmocka_unit_test(a_table_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
