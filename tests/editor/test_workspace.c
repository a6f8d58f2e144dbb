// The editor's model, with no window: edits, patches, undo, the disk and recovery.
#include "base/file.h"
#include "content/tools.h"
#include "editor/model/workspace.h"
#include "support/counting_allocator.h"
#include "support/scratch_folder.h"
#include "support/test.h"

#include <cairn/base/declare.h>
#include <cairn/base/random.h>
#include <cairn/content/files.h>
#include <cairn/game.h>

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

CAIRN_STRUCT(drop, (int32_t, size, ""), (cairn_vec2, at, ""));
CAIRN_LIST(drop_list, drop);
CAIRN_MAP(drop_map, cairn_name, drop);
CAIRN_STRUCT(brew, (int32_t, strength, "", .initial = 5), (cairn_vec2, reach, ""), (drop_list, drops, ""),
             (drop_map, parts, ""), (cairn_name, like, "", .refers_to = "brews"),
             (cairn_name_list, notes, "", .refers_to = CAIRN_FILES));

#define BREW(id) CAIRN_SPOT_OF("brews", id)
#define FIELD(id, name) CAIRN_KEY(BREW(id), name)
#define SYSTEM(id, name) CAIRN_KEY(CAIRN_KEY(CAIRN_SPOT_OF("presets", id), "systems"), name)
#define FILES(...) ((const char* const[]){__VA_ARGS__, NULL})

static const char brews[] = "# Drinks.\n"
                            "brews:\n"
                            "  ale:\n"
                            "    strength: 10   # mild\n"
                            "    reach: [1, 2]\n"
                            "    drops:\n"
                            "      - {size: 1}\n"
                            "      - &big {size: 2, at: [3, 4]}\n"
                            "      - {size: 1.0, at: [0, 0]}\n"
                            "    parts:\n"
                            "      a: *big\n"
                            "      b: {size: 7}\n"
                            "  stout:\n"
                            "    extends: ale\n"
                            "    strength: {times: 2}\n"
                            "    reach: {times: 2}\n"
                            "    drops: {remove: {size: 1}, append: {size: 9}}\n"
                            "    parts: {without: b, c: {size: 3}}\n"
                            "  mead: {extends: [stout, water], reach: {y: 8}}\n";

static const char presets[] = "presets:\r\n"
                              "  beast:\r\n"
                              "    systems:\r\n"
                              "      health: {max: 20}\r\n"
                              "  wolf:\r\n"
                              "    extends: beast\r\n";

static cairn_status add_brews(CAIRN_MAYBE_UNUSED void* context, cairn_content* content, cairn_report* report)
{
    cairn_content_read_standard(content, "<standard>",
                                "brews: {water: {strength: 1, parts: {d: {size: 4}}}}");
    return cairn_content_add_kind(
        content, &(cairn_kind_def){.key = "brews", .noun = "brew", .type = CAIRN_TYPE(brew)}, report);
}

// A game, two mods and a recovery folder, side by side.
typedef struct desk {
    scratch_path root;
    allocation_counts counts;
    cairn_workspace* work;
    double now;
} desk;

static void lay_out(desk* d)
{
    *d = (desk){.root = scratch_create()};
    scratch_write(&d->root, "game/game.yaml", "id: tavern\n");
    scratch_write(&d->root, "game/content/brews.yaml", brews);
    scratch_write(&d->root, "game/presets.yaml", presets);
    scratch_write(&d->root, "mod/mod.yaml", "id: mine\n");
    scratch_write(&d->root, "other/mod.yaml",
                  "id: other\nbrews: {cider: {}}\npatches: {brews/mead: {strength: 3}}\n");
}

// The first of the mods is worked in.
static cairn_workspace* open_with(desk* d, uint32_t mod_count)
{
    const scratch_path paths[] = {scratch_path_of(&d->root, "game"), scratch_path_of(&d->root, "mod"),
                                  scratch_path_of(&d->root, "other"),
                                  scratch_path_of(&d->root, "kept/edits")};
    const cairn_workspace_def def = {.library = {.allocator = counting_allocator(&d->counts),
                                                 .folder = paths[0].text,
                                                 .mods = (const char* const[]){paths[1].text, paths[2].text},
                                                 .mod_count = mod_count,
                                                 .add_content = add_brews},
                                     .work_in = mod_count > 0 ? paths[1].text : NULL,
                                     .recovery_folder = paths[3].text};
    assert_int_equal(cairn_workspace_open(&def, &d->work, NULL), CAIRN_OK);
    return d->work;
}

static cairn_workspace* start(desk* d, uint32_t mod_count)
{
    lay_out(d);
    return open_with(d, mod_count);
}

static void finish(desk* d)
{
    cairn_workspace_close(d->work);
    assert_int_equal(d->counts.bytes, 0);
    scratch_remove(&d->root);
}

static void settle(desk* d)
{
    do {
        cairn_workspace_settle(d->work, ++d->now);
    } while (!cairn_workspace_is_settled(d->work));
}

// Null for a file that is not there.
static const char* text_of(desk* d, const char* name)
{
    const cairn_text* text = cairn_workspace_text(d->work, scratch_path_of(&d->root, name).text);
    return text != NULL ? cairn_text_string(text) : NULL;
}

static void assert_on_disk(const desk* d, const char* name, const char* expected)
{
    char* text = scratch_read(&d->root, name, NULL);
    assert_string_equal(text, expected);
    free(text);
}

static void assert_told(desk* d, const char* part)
{
    cairn_report* notices = cairn_workspace_notices(d->work);
    assert_true(notices->count > 0);
    assert_contains(notices->messages[notices->count - 1].text, part);
    cairn_report_free(notices);
}

static void assert_no_errors(const desk* d)
{
    const cairn_report* problems = cairn_workspace_problems(d->work);
    for (uint32_t i = 0; i < problems->count; i++) {
        if (problems->messages[i].severity == CAIRN_ERROR) {
            fail_msg("line %u: %s", problems->messages[i].place.line, problems->messages[i].text);
        }
    }
}

static const brew* brew_of(desk* d, const char* id)
{
    cairn_workspace_settle(d->work, d->now);
    assert_no_errors(d);
    return cairn_content_find(cairn_workspace_library(d->work)->content, "brews", id)->value;
}

static void set_step(desk* d, const cairn_spot* spot, const char* value)
{
    assert_true(cairn_workspace_set(d->work, spot, value));
    cairn_workspace_end_step(d->work, "Set");
}

// What a file says, whatever its layout.
static void assert_says(desk* d, const char* name, const char* expected)
{
    const char* text = text_of(d, name);
    assert_non_null(text);
    cairn_outline* outline = cairn_outline_create((cairn_allocator){0}, name, text, strlen(text));
    cairn_text said = {0};
    cairn_spell_node(&said, cairn_outline_find(outline, 0, NULL));
    assert_string_equal(cairn_text_string(&said), expected);
    cairn_text_free(&said);
    cairn_outline_destroy(outline);
}

// Edits.

TEST(an_edit_reaches_the_library_and_heirs_before_the_disk)
{
    desk d;
    cairn_workspace* work = start(&d, 0);
    const cairn_library* held = cairn_workspace_hold(work);
    set_step(&d, FIELD("ale", "strength"), "11");
    assert_string_equal(cairn_workspace_written(work, FIELD("ale", "strength"))->text, "11");
    assert_contains(text_of(&d, "game/content/brews.yaml"), "    strength: 11   # mild\n");
    assert_int_equal(brew_of(&d, "stout")->strength, 22);
    assert_int_equal(cairn_workspace_revision(work), 2);
    assert_on_disk(&d, "game/content/brews.yaml", brews);

    set_step(&d, FIELD("ale", "strength"), "strong");
    settle(&d);
    const cairn_message* problem = cairn_workspace_problems(work)->messages;
    const char* kind = NULL;
    const char* id = NULL;
    assert_true(cairn_workspace_locate(work, problem->place, &kind, &id));
    assert_string_equal(kind, "brews");
    assert_string_equal(id, "ale");
    const cairn_library* sound = cairn_workspace_hold(work);
    assert_int_equal(((const brew*)cairn_content_find(sound->content, "brews", "ale")->value)->strength, 11);
    assert_int_equal(((const brew*)cairn_content_find(held->content, "brews", "ale")->value)->strength, 10);

    cairn_library again;
    assert_int_equal(cairn_library_load(&held->def, &again, NULL), CAIRN_OK);
    assert_int_equal(cairn_content_hash(again.content), cairn_content_hash(held->content));
    cairn_library_free(&again);
    cairn_workspace_release(work, sound);
    cairn_workspace_release(work, held);
    finish(&d);
}

TEST(an_inherited_system_is_overridden_dropped_and_brought_back)
{
    desk d;
    cairn_workspace* work = start(&d, 0);
    const cairn_spot* max = CAIRN_KEY(SYSTEM("wolf", "health"), "max");
    assert_null(cairn_workspace_own(work, max));
    assert_string_equal(cairn_workspace_written(work, max)->text, "20");
    assert_true(cairn_workspace_set(work, max, "30"));
    assert_string_equal(cairn_workspace_own(work, max)->text, "30");
    assert_true(cairn_workspace_revert(work, max));
    assert_string_equal(text_of(&d, "game/presets.yaml"), presets);

    assert_true(cairn_workspace_remove(work, max->parent));
    assert_contains(text_of(&d, "game/presets.yaml"), "    without: [health]\r\n");
    assert_null(cairn_workspace_written(work, max));
    assert_int_equal(cairn_workspace_written(work, max->parent->parent)->count, 0);
    assert_true(cairn_workspace_set(work, max->parent, "{}"));
    assert_string_equal(text_of(&d, "game/presets.yaml"), presets);
    assert_null(cairn_workspace_undo_title(work));
    finish(&d);
}

TEST(parents_are_edited_as_a_list_and_names_stay_unique)
{
    desk d;
    cairn_workspace* work = start(&d, 0);
    assert_true(cairn_workspace_define(work, "brews", "lager", "{extends: ale}", "ale"));
    assert_contains(text_of(&d, "game/content/brews.yaml"), "{size: 7}\n  lager:");
    assert_true(cairn_workspace_insert(work, CAIRN_ITEM(FIELD("lager", "extends"), 1), "water"));
    assert_true(cairn_workspace_rename(work, BREW("lager"), "pils"));
    assert_true(cairn_workspace_rename(work, CAIRN_KEY(FIELD("pils", "parts"), "b"), "e"));
    assert_int_equal(brew_of(&d, "pils")->strength, 1);
    assert_null(cairn_workspace_written(work, CAIRN_KEY(FIELD("pils", "parts"), "b")));
    assert_non_null(
        cairn_map_find(&brew_of(&d, "pils")->parts, sizeof(drop_map_entry), cairn_name_of("e").hash));
    assert_false(cairn_workspace_rename(work, BREW("pils"), "water"));
    assert_told(&d, "'water' is taken");
    assert_false(cairn_workspace_define(work, "brews", "ale", "{}", NULL));
    assert_told(&d, "'ale' is taken");
    assert_true(cairn_workspace_remove(work, BREW("pils")));
    assert_string_equal(text_of(&d, "game/content/brews.yaml"), brews);
    finish(&d);
}

TEST(a_failed_edit_changes_nothing)
{
    desk d;
    cairn_workspace* work = start(&d, 2);
    assert_false(cairn_workspace_set(work, CAIRN_KEY(CAIRN_ITEM(FIELD("ale", "drops"), 0), "size"), "[1"));
    assert_false(cairn_workspace_set(work, FIELD("cider", "strength"), "[1"));
    assert_false(cairn_workspace_set(work, CAIRN_ITEM(FIELD("ale", "drops"), 3), "{}"));
    assert_told(&d, "no item 4");
    assert_false(cairn_workspace_set(work, FIELD("rum", "strength"), "1"));
    assert_told(&d, "no definition named 'rum'");
    assert_false(cairn_workspace_remove(work, BREW("ale")));
    assert_told(&d, "cannot be removed");
    assert_false(cairn_workspace_rewrite(work, scratch_path_of(&d.root, "game/game.yaml").text, "", 0));
    assert_told(&d, "cannot be changed");
    assert_null(cairn_workspace_unsaved_at(work, 0));
    assert_null(cairn_workspace_undo_title(work));
    finish(&d);
}

TEST(a_game_edits_a_copy_of_the_engines_definition_until_it_is_reverted)
{
    desk d;
    cairn_workspace* work = start(&d, 0);
    assert_true(cairn_workspace_set(work, FIELD("water", "strength"), "2"));
    assert_int_equal(brew_of(&d, "water")->strength, 2);
    assert_int_equal(brew_of(&d, "water")->parts.count, 1);
    assert_null(cairn_workspace_own(work, FIELD("water", "parts")));
    assert_true(cairn_workspace_revert(work, FIELD("water", "strength")));
    assert_null(cairn_workspace_unsaved_at(work, 0));

    assert_true(cairn_workspace_set(work, CAIRN_KEY(CAIRN_SPOT_OF("game", "settings"), "title"), "Inn"));
    assert_string_equal(text_of(&d, "game/game.yaml"), "id: tavern\ntitle: Inn\n");
    finish(&d);
}

// Mods.

TEST(a_mod_gets_the_least_patch_and_no_husk)
{
    desk d;
    cairn_workspace* work = start(&d, 1);
    const cairn_spot* drops = FIELD("ale", "drops");
    assert_true(cairn_workspace_set(work, CAIRN_ITEM(FIELD("ale", "reach"), 1), "6"));
    assert_true(cairn_workspace_insert(work, CAIRN_ITEM(drops, 3), "{size: 5}"));
    assert_true(cairn_workspace_set(work, CAIRN_KEY(CAIRN_ITEM(drops, 3), "size"), "6"));
    assert_true(cairn_workspace_remove(work, CAIRN_ITEM(drops, 1)));
    assert_true(cairn_workspace_set(work, CAIRN_KEY(SYSTEM("wolf", "health"), "max"), "9"));
    assert_says(&d, "mod/patches.yaml",
                "{patches: {brews/ale: {reach: {y: 6}, drops: {append: [{size: 6}], remove: [{size: 2, at: "
                "[3, 4]}]}}, "
                "wolf: {systems: {health: {max: 9}}}}}");
    assert_int_equal(brew_of(&d, "ale")->drops.count, 3);
    assert_true(cairn_workspace_save(work));
    assert_on_disk(&d, "game/content/brews.yaml", brews);
    assert_on_disk(&d, "game/presets.yaml", presets);

    assert_true(cairn_workspace_revert(work, CAIRN_KEY(FIELD("ale", "reach"), "y")));
    assert_true(cairn_workspace_revert(work, drops));
    assert_true(cairn_workspace_revert(work, CAIRN_KEY(SYSTEM("wolf", "health"), "max")));
    assert_true(cairn_workspace_save(work));
    assert_int_not_equal(access(scratch_path_of(&d.root, "mod/patches.yaml").text, F_OK), 0);
    finish(&d);
}

TEST(a_mod_reuses_its_patch_and_drops_a_copy_that_no_longer_differs)
{
    static const char patch[] = "patches:\n  brews/ale: {strength: {plus: 1}} # more\n";
    desk d;
    lay_out(&d);
    scratch_write(&d.root, "mod/more/ale.yaml", patch);
    cairn_workspace* work = open_with(&d, 1);
    const cairn_spot* size = CAIRN_KEY(CAIRN_ITEM(FIELD("ale", "drops"), 1), "size");
    assert_true(cairn_workspace_set(work, size, "8"));
    assert_null(text_of(&d, "mod/patches.yaml"));
    assert_int_equal(brew_of(&d, "ale")->drops.items[1].size, 8);
    assert_null(cairn_workspace_own(work, CAIRN_KEY(size->parent, "at")));
    assert_true(cairn_workspace_revert(work, size));
    assert_string_equal(text_of(&d, "mod/more/ale.yaml"), patch);
    finish(&d);
}

TEST(a_mod_lists_another_that_it_patches_names_or_overrules)
{
    const cairn_spot* const spots[] = {FIELD("cider", "strength"), FIELD("ale", "like"),
                                       FIELD("mead", "strength")};
    const char* const values[] = {"4", "cider", "4"};
    desk d;
    cairn_workspace* work = start(&d, 2);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(spots); i++) {
        assert_true(cairn_workspace_set(work, spots[i], values[i]));
        assert_string_equal(text_of(&d, "mod/mod.yaml"), "id: mine\nneeds: [other]\n");
        assert_int_equal(brew_of(&d, "mead")->strength, i == 2 ? 4 : 3);
        assert_int_equal(cairn_workspace_problems(work)->count, 0);
        cairn_workspace_cancel_step(work);
        assert_int_equal(brew_of(&d, "mead")->strength, 3);
    }
    assert_true(cairn_workspace_set(work, FIELD("mead", "reach"), "[1, 1]"));
    assert_string_equal(text_of(&d, "mod/mod.yaml"), "id: mine\n");
    finish(&d);
}

TEST(a_path_that_is_copied_into_a_mod_leads_to_the_same_file)
{
    desk d;
    lay_out(&d);
    scratch_write(&d.root, "game/content/gin.yaml", "brews: {gin: {notes: [a.txt, b.txt]}}");
    cairn_workspace* work = open_with(&d, 1);
    const cairn_name second = brew_of(&d, "gin")->notes.items[1];
    assert_true(cairn_workspace_remove(work, CAIRN_ITEM(FIELD("gin", "notes"), 0)));
    assert_int_equal(brew_of(&d, "gin")->notes.count, 1);
    assert_int_equal(brew_of(&d, "gin")->notes.items[0].hash, second.hash);
    finish(&d);
}

// Random edits, against a plain model of what each should do.

enum {
    EDIT_COUNT = 50,
    PART_COUNT = 5,
    MOST_DROPS = EDIT_COUNT + 4,
    SMALL = 4, // Values are below this, so that equal items are common.
};

typedef struct plain_brew {
    int32_t strength;
    cairn_vec2 reach;
    uint32_t count;
    drop drops[MOST_DROPS];
    uint32_t has_part[PART_COUNT];
    drop parts[PART_COUNT];
} plain_brew;

static const char* const part_names[PART_COUNT] = {"a", "b", "c", "d", "e"};

static plain_brew plain_of(const brew* value)
{
    plain_brew plain = {value->strength, value->reach, .count = value->drops.count};
    for (uint32_t i = 0; i < plain.count; i++) {
        plain.drops[i] = value->drops.items[i];
    }
    for (uint32_t i = 0; i < PART_COUNT; i++) {
        const drop_map_entry* entry =
            cairn_map_find(&value->parts, sizeof *entry, cairn_name_of(part_names[i]).hash);
        plain.has_part[i] = entry != NULL;
        plain.parts[i] = entry != NULL ? entry->value : (drop){0};
    }
    return plain;
}

static drop take_drop(plain_brew* plain, uint32_t index)
{
    const drop taken = plain->drops[index];
    memmove(plain->drops + index, plain->drops + index + 1, (plain->count-- - index) * sizeof taken);
    return taken;
}

static void put_drop(plain_brew* plain, uint32_t index, drop value)
{
    memmove(plain->drops + index + 1, plain->drops + index, (plain->count++ - index) * sizeof value);
    plain->drops[index] = value;
}

static bool edit_drop(cairn_workspace* work, cairn_random* random, const cairn_spot* spot, drop* value)
{
    const uint32_t number = cairn_random_below(random, SMALL);
    const char text[] = {(char)('0' + number), '\0'};
    if (cairn_random_below(random, 2) == 0) {
        value->size = (int32_t)number;
        return cairn_workspace_set(work, CAIRN_KEY(spot, "size"), text);
    }
    value->at.y = (float)number;
    return cairn_workspace_set(work, CAIRN_ITEM(CAIRN_KEY(spot, "at"), 1), text);
}

static bool edit_list(cairn_workspace* work, cairn_random* random, const cairn_spot* list, plain_brew* plain)
{
    const uint32_t choice = plain->count > 0 ? cairn_random_below(random, 5) : 0;
    const uint32_t from = cairn_random_below(random, plain->count > 0 ? plain->count : 1);
    const uint32_t to = choice == 0 ? plain->count : cairn_random_below(random, plain->count + 1);
    if (choice <= 1) {
        put_drop(plain, to, (drop){.size = 1});
        return cairn_workspace_insert(work, CAIRN_ITEM(list, to), "{size: 1}");
    }
    if (choice == 2) {
        return edit_drop(work, random, CAIRN_ITEM(list, from), &plain->drops[from]);
    }
    const drop taken = take_drop(plain, from);
    if (choice == 3) {
        return cairn_workspace_remove(work, CAIRN_ITEM(list, from));
    }
    put_drop(plain, to > from ? to - 1 : to, taken);
    return cairn_workspace_move(work, CAIRN_ITEM(list, from), CAIRN_ITEM(list, to));
}

static bool edit_map(cairn_workspace* work, cairn_random* random, const cairn_spot* map, plain_brew* plain)
{
    const uint32_t part = cairn_random_below(random, PART_COUNT);
    const cairn_spot* spot = CAIRN_KEY(map, part_names[part]);
    if (cairn_random_below(random, 2) == 0) {
        plain->has_part[part] = true;
        return edit_drop(work, random, spot, &plain->parts[part]);
    }
    plain->has_part[part] = false;
    plain->parts[part] = (drop){0};
    return cairn_workspace_remove(work, spot);
}

static bool edit_at_random(cairn_workspace* work, cairn_random* random, const char* id, plain_brew* plain)
{
    const cairn_spot* strength = FIELD(id, "strength");
    switch (cairn_random_below(random, 10)) {
    case 0:
        plain->strength = 40;
        return cairn_workspace_set(work, strength, "40");
    case 1:
        plain->strength = 5;
        return cairn_workspace_remove(work, strength);
    case 2:
        plain->reach.x = 7;
        return cairn_workspace_set(work, CAIRN_KEY(FIELD(id, "reach"), "x"), "7");
    case 3:
        return cairn_workspace_own(work, strength) != NULL ||
               cairn_workspace_written(work, strength) == NULL ||
               (cairn_workspace_set(work, strength, "41") && cairn_workspace_revert(work, strength));
    case 4:
    case 5:
        return edit_map(work, random, FIELD(id, "parts"), plain);
    default:
        return edit_list(work, random, FIELD(id, "drops"), plain);
    }
}

static uint64_t hash_files(desk* d)
{
    uint64_t hash = 0;
    for (const char* const* name =
             FILES("game/game.yaml", "game/content/brews.yaml", "mod/mod.yaml", "mod/patches.yaml");
         *name != NULL; name++) {
        hash = cairn_mix(hash, text_of(d, *name) != NULL ? cairn_name_of(text_of(d, *name)).hash + 1 : 0);
    }
    return hash;
}

static void edit_then_undo(uint32_t mod_count, uint64_t seed)
{
    static const char* const ids[] = {"ale", "stout", "mead", "water"};
    desk d;
    cairn_workspace* work = start(&d, mod_count);
    cairn_random random = {seed};
    uint64_t states[EDIT_COUNT + 1] = {hash_files(&d)};
    uint32_t step_count = 0;
    for (uint32_t i = 0; i < EDIT_COUNT; i++) {
        const char* id = ids[cairn_random_below(&random, CAIRN_COUNT_OF(ids))];
        plain_brew expected = plain_of(brew_of(&d, id));
        const plain_brew before = expected;
        const bool is_done = edit_at_random(work, &random, id, &expected);
        const plain_brew found = plain_of(brew_of(&d, id));
        // One of ale's parts is an alias of a drop, and may follow it.
        if (mod_count == 0 && id == ids[0] &&
            strstr(text_of(&d, "game/content/brews.yaml"), "*big") != NULL &&
            memcmp((const char*)before.drops, (const char*)expected.drops, sizeof before.drops) != 0) {
            expected.parts[0] = found.parts[0];
        }
        if (!is_done || memcmp((const char*)&found, (const char*)&expected, sizeof found) != 0) {
            const char* text = text_of(&d, mod_count > 0 ? "mod/patches.yaml" : "game/content/brews.yaml");
            fail_msg("seed %u, edit %u, to %s, %s:\n%s", (uint32_t)seed, i, id,
                     is_done ? "is wrong" : "failed", text != NULL ? text : "");
        }
        const cairn_node* drops = cairn_workspace_written(work, FIELD(id, "drops"));
        assert_int_equal(drops != NULL ? drops->count : 0, found.count);
        cairn_workspace_end_step(work, "Edit");
        step_count += hash_files(&d) != states[step_count] ? 1 : 0;
        states[step_count] = hash_files(&d);
    }
    assert_true(step_count > EDIT_COUNT / 2);
    assert_true(mod_count == 0 || strcmp(text_of(&d, "game/content/brews.yaml"), brews) == 0);
    for (uint32_t i = step_count; i-- > 0;) {
        assert_true(cairn_workspace_undo(work));
        assert_int_equal(hash_files(&d), states[i]);
    }
    assert_false(cairn_workspace_undo(work));
    assert_null(cairn_workspace_unsaved_at(work, 0));
    for (uint32_t i = 1; i <= step_count; i++) {
        assert_true(cairn_workspace_redo(work));
        assert_int_equal(hash_files(&d), states[i]);
    }
    assert_false(cairn_workspace_redo(work));
    finish(&d);
}

TEST(random_edits_in_a_game_do_what_they_say_and_undo_byte_for_byte)
{
    for (uint64_t seed = 1; seed <= 2; seed++) {
        edit_then_undo(0, seed);
    }
}

TEST(random_edits_in_a_mod_do_what_they_say_and_undo_byte_for_byte)
{
    for (uint64_t seed = 1; seed <= 2; seed++) {
        edit_then_undo(1, seed);
    }
}

TEST(history_forgets_its_oldest_steps_to_stay_within_its_memory)
{
    enum {
        SIZE = 4 * 1024 * 1024,
        STEP_COUNT = 11
    };
    desk d;
    lay_out(&d);
    scratch_write(&d.root, "kept", "A file, so that nothing is kept.");
    cairn_workspace* work = open_with(&d, 0);
    assert_told(&d, "would not survive a crash");
    char* bytes = test_malloc(SIZE);
    for (int i = 0; i < STEP_COUNT; i++) {
        memset(bytes, 'a' + i, SIZE);
        assert_true(
            cairn_workspace_rewrite(work, scratch_path_of(&d.root, "game/presets.yaml").text, bytes, SIZE));
        cairn_workspace_end_step(work, "Paste");
    }
    test_free(bytes);
    int undone = 0;
    while (cairn_workspace_undo(work)) {
        undone++;
    }
    assert_int_equal(undone, 7);
    assert_int_equal(text_of(&d, "game/presets.yaml")[0], 'a' + STEP_COUNT - 1 - undone);
    finish(&d);
}

// The disk.

static struct stat facts_of(const desk* d, const char* name)
{
    struct stat facts;
    assert_int_equal(lstat(scratch_path_of(&d->root, name).text, &facts), 0);
    return facts;
}

TEST(saving_writes_only_what_changed_and_keeps_permissions_and_links)
{
    desk d;
    lay_out(&d);
    const scratch_path real = scratch_write(&d.root, "game/.hidden/gin.yaml", "brews: {gin: {strength: 1}}");
    assert_int_equal(chmod(real.text, 0640), 0);
    assert_int_equal(symlink(".hidden/gin.yaml", scratch_path_of(&d.root, "game/gin.yaml").text), 0);
    cairn_workspace* work = open_with(&d, 0);
    const ino_t untouched = facts_of(&d, "game/presets.yaml").st_ino;
    set_step(&d, FIELD("gin", "strength"), "2");
    settle(&d);
    assert_true(cairn_workspace_save(work));
    assert_on_disk(&d, "game/.hidden/gin.yaml", "brews: {gin: {strength: 2}}");
    assert_true(S_ISLNK(facts_of(&d, "game/gin.yaml").st_mode));
    assert_int_equal(facts_of(&d, "game/.hidden/gin.yaml").st_mode & 0777U, 0640);
    assert_int_equal(facts_of(&d, "game/presets.yaml").st_ino, untouched);
    assert_false(cairn_workspace_settle(work, ++d.now));
    assert_int_equal(cairn_workspace_notices(work)->count, 0);

    assert_true(cairn_workspace_undo(work));
    assert_true(cairn_workspace_save(work));
    assert_on_disk(&d, "game/gin.yaml", "brews: {gin: {strength: 1}}");
    finish(&d);
}

TEST(files_that_change_appear_or_go_on_disk_are_followed)
{
    desk d;
    cairn_workspace* work = start(&d, 0);
    set_step(&d, CAIRN_KEY(SYSTEM("beast", "health"), "max"), "1");
    const scratch_path gin = scratch_write(&d.root, "game/new/gin.yaml", "brews: {gin: {strength: 1}}");
    settle(&d);
    assert_int_equal(brew_of(&d, "gin")->strength, 1);
    scratch_write(&d.root, "game/new/gin.yaml", "brews: {gin: {strength: 22}}");
    settle(&d);
    assert_told(&d, "reloaded");
    assert_int_equal(brew_of(&d, "gin")->strength, 22);
    assert_int_equal(unlink(gin.text), 0);
    settle(&d);
    assert_null(cairn_workspace_written(work, BREW("gin")));
    assert_string_equal(cairn_workspace_undo_title(work), "Set");

    assert_true(cairn_workspace_save(work));
    scratch_write(&d.root, "game/presets.yaml", "# Gone.\n");
    settle(&d);
    assert_string_equal(cairn_workspace_undo_title(work), "Reload presets.yaml");
    assert_true(cairn_workspace_undo(work) && cairn_workspace_undo(work));
    assert_string_equal(text_of(&d, "game/presets.yaml"), presets);
    assert_null(cairn_workspace_conflict(work));
    finish(&d);
}

TEST(a_file_that_changed_a_moment_before_saving_is_a_conflict_and_neither_side_is_lost)
{
    static const char theirs[] = "brews: {ale: {strength: 99}}\n";
    for (cairn_conflict_side side = CAIRN_KEEP_MINE; side <= CAIRN_TAKE_THEIRS; side++) {
        desk d;
        cairn_workspace* work = start(&d, 0);
        set_step(&d, FIELD("ale", "strength"), "11");
        const scratch_path path = scratch_write(&d.root, "game/content/brews.yaml", theirs);
        assert_false(cairn_workspace_save(work));
        assert_told(&d, "changed on disk");
        assert_on_disk(&d, "game/content/brews.yaml", theirs);
        assert_string_equal(cairn_workspace_conflict(work), path.text);
        cairn_workspace_decide(work, side);
        assert_null(cairn_workspace_conflict(work));
        assert_int_equal(brew_of(&d, "ale")->strength, side == CAIRN_KEEP_MINE ? 11 : 99);
        assert_true(cairn_workspace_undo(work));
        assert_int_equal(brew_of(&d, "ale")->strength, side == CAIRN_KEEP_MINE ? 99 : 11);
        assert_true(cairn_workspace_save(work));
        while (cairn_workspace_undo(work)) {
        }
        assert_string_equal(text_of(&d, "game/content/brews.yaml"), brews);
        finish(&d);
    }
}

static bool refuse(CAIRN_MAYBE_UNUSED void* context)
{
    return false;
}

TEST(a_write_that_is_refused_at_the_last_moment_leaves_the_file_and_no_draft)
{
    desk d = {.root = scratch_create()};
    const scratch_path path = scratch_write(&d.root, "a.yaml", "old");
    assert_int_equal(
        cairn_file_write_with(path.text, "new", 3, (cairn_write_options){.may_replace = refuse}, NULL),
        CAIRN_FILE_ERROR);
    assert_on_disk(&d, "a.yaml", "old");
    assert_int_equal(unlink(path.text), 0);
    assert_int_equal(rmdir(d.root.text), 0);
}

TEST(an_edited_file_whose_folder_is_deleted_can_be_kept)
{
    desk d;
    cairn_workspace* work = start(&d, 0);
    set_step(&d, FIELD("ale", "strength"), "11");
    const scratch_path folder = scratch_path_of(&d.root, "game/content");
    scratch_remove(&folder);
    settle(&d);
    assert_non_null(cairn_workspace_conflict(work));
    cairn_workspace_decide(work, CAIRN_KEEP_MINE);
    assert_true(cairn_workspace_save(work));
    assert_on_disk(&d, "game/content/brews.yaml", text_of(&d, "game/content/brews.yaml"));
    finish(&d);
}

TEST(content_with_errors_opens_with_the_problems_of_a_plain_load_and_can_be_mended)
{
    desk d;
    lay_out(&d);
    const scratch_path broken = scratch_write(&d.root, "game/broken.yaml", "brews: {gin: [\n");
    scratch_write(&d.root, "game/odd.yaml", "brews: {rum: {strenght: 1, extends: rum}}\n");
    cairn_workspace* work = open_with(&d, 0);
    cairn_library plain;
    cairn_report expected = {0};
    assert_int_equal(cairn_library_load(&cairn_workspace_library(work)->def, &plain, &expected),
                     CAIRN_BAD_INPUT);
    assert_int_equal(expected.count, 3);
    assert_int_equal(cairn_workspace_problems(work)->count, expected.count);
    for (uint32_t i = 0; i < expected.count; i++) {
        assert_string_equal(cairn_workspace_problems(work)->messages[i].text, expected.messages[i].text);
    }
    cairn_report_free(&expected);
    cairn_library_free(&plain);
    assert_null(cairn_workspace_hold(work));
    assert_true(cairn_workspace_rename(work, FIELD("rum", "strenght"), "strength"));
    assert_true(cairn_workspace_remove(work, FIELD("rum", "extends")));
    assert_true(cairn_workspace_rewrite(work, broken.text, "", 0));
    assert_int_equal(brew_of(&d, "rum")->strength, 1);
    finish(&d);
}

TEST(only_a_missing_game_or_mod_fails_to_open)
{
    cairn_workspace* work = NULL;
    cairn_report report = {0};
    const cairn_workspace_def def = {
        .library = {.folder = THORNWICK, .mods = FILES(THORNWICK), .mod_count = 1}};
    assert_int_equal(cairn_workspace_open(&def, &work, &report), CAIRN_FILE_ERROR);
    assert_null(work);
    assert_contains(report.messages[0].text, "it is a game, not a mod");
    cairn_report_free(&report);
}

// Nothing is saved after the edit, so the game's own folder will do.
TEST(thornwick_opens_and_saves_unchanged_and_its_slow_checks_follow_a_pause)
{
    const uint64_t stamp = cairn_folder_stamp(THORNWICK);
    desk d = {0};
    assert_int_equal(
        cairn_workspace_open(&(cairn_workspace_def){.library = {.folder = THORNWICK, .with_scenarios = true}},
                             &d.work, NULL),
        CAIRN_OK);
    assert_int_equal(cairn_workspace_problems(d.work)->count, 0);
    assert_null(cairn_workspace_unsaved_at(d.work, 0));
    assert_true(cairn_workspace_save(d.work));
    assert_int_equal(cairn_folder_stamp(THORNWICK), stamp);

    const cairn_library* proven = cairn_workspace_library(d.work);
    const cairn_definition* room = NULL;
    for (uint32_t i = 0; (room = cairn_content_definition_at(proven->content, "rooms", i)) != NULL; i++) {
        set_step(&d, CAIRN_KEY(CAIRN_SPOT_OF("rooms", room->id), "walker_radius"), "0.9");
    }
    assert_true(cairn_workspace_settle(d.work, d.now));
    assert_int_equal(cairn_workspace_problems(d.work)->count, 0);
    assert_false(cairn_workspace_is_settled(d.work));
    const cairn_library* hasty = cairn_workspace_hold(d.work);
    assert_ptr_not_equal(hasty, proven);
    cairn_game* game = NULL;
    const cairn_world_def def = cairn_world_defaults(hasty->registry);
    assert_int_equal(cairn_game_create(&def, &game, NULL), CAIRN_OK);
    assert_int_equal(cairn_game_travel(game, cairn_name_of("halls"), 1, NULL), CAIRN_OK);
    cairn_game_destroy(game);
    settle(&d);
    assert_true(cairn_workspace_problems(d.work)->error_count > 0);
    assert_contains(cairn_workspace_problems(d.work)->messages[0].text, "a walker of radius 0.9 m");
    assert_ptr_equal(cairn_workspace_hold(d.work), proven);
    cairn_workspace_release(d.work, proven);
    cairn_workspace_release(d.work, hasty);
    cairn_workspace_close(d.work);
}

// Recovery.

TEST(edits_survive_being_killed_in_the_middle_of_a_step)
{
    desk d;
    lay_out(&d);
    const pid_t child = fork();
    if (child == 0) {
        cairn_workspace_set(open_with(&d, 1), FIELD("ale", "strength"), "11");
        (void)raise(SIGKILL);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    cairn_workspace_close(open_with(&d, 0));
    cairn_workspace* work = open_with(&d, 1);
    assert_told(&d, "recovered");
    assert_int_equal(brew_of(&d, "ale")->strength, 11);
    assert_null(cairn_workspace_conflict(work));
    assert_string_equal(cairn_workspace_undo_title(work), "Recover edits");
    cairn_workspace_discard(work);
    cairn_workspace_close(work);
    assert_null(cairn_workspace_unsaved_at(open_with(&d, 1), 0));
    finish(&d);
}

TEST(two_editors_keep_their_own_edits_and_the_second_conflicts_with_what_the_first_saved)
{
    desk d;
    cairn_workspace* first = start(&d, 0);
    set_step(&d, FIELD("ale", "strength"), "11");
    assert_null(cairn_workspace_unsaved_at(open_with(&d, 0), 0));
    set_step(&d, FIELD("ale", "strength"), "12");
    cairn_workspace_close(first);
    cairn_workspace_close(d.work);

    open_with(&d, 0);
    assert_told(&d, "another editor left unsaved edits");
    assert_int_equal(brew_of(&d, "ale")->strength, 11);
    assert_true(cairn_workspace_save(d.work));
    for (uint32_t i = 0; i < 2; i++) {
        cairn_workspace_close(d.work);
        assert_non_null(cairn_workspace_conflict(open_with(&d, 0)));
        assert_told(&d, "changed on disk since");
        assert_int_equal(brew_of(&d, "ale")->strength, 12);
    }
    finish(&d);
}

TEST(damaged_recovery_data_is_set_aside)
{
    desk d;
    start(&d, 0);
    for (uint32_t i = 1; i <= 2; i++) {
        set_step(&d, FIELD("ale", "strength"), "11");
        cairn_workspace_close(d.work);
        glob_t found;
        assert_int_equal(glob(scratch_path_of(&d.root, "kept/edits/*.edits").text, 0, NULL, &found), 0);
        assert_int_equal(truncate(found.gl_pathv[0], i == 1 ? 100 : 0), 0);
        globfree(&found);
        assert_null(cairn_workspace_unsaved_at(open_with(&d, 0), 0));
        assert_told(&d, "set aside");
        assert_int_equal(glob(scratch_path_of(&d.root, "kept/edits/*.damaged-*").text, 0, NULL, &found), 0);
        assert_int_equal(found.gl_pathc, i);
        globfree(&found);
    }
    finish(&d);
}

TEST(an_edit_that_runs_out_of_memory_changes_nothing)
{
    desk d;
    cairn_workspace* work = start(&d, 2);
    const cairn_spot* size = CAIRN_KEY(CAIRN_ITEM(FIELD("mead", "drops"), 0), "size");
    uint64_t failures = 0;
    for (bool has_failed = true; has_failed; failures++) {
        d.counts.fail_at = d.counts.calls + failures + 1;
        const bool is_done = cairn_workspace_set(work, size, "8");
        has_failed = d.counts.calls >= d.counts.fail_at;
        d.counts.fail_at = 0;
        assert_string_equal(cairn_workspace_written(work, size)->text, is_done ? "8" : "2");
        assert_true(is_done == (cairn_workspace_unsaved_at(work, 0) != NULL) && (is_done || has_failed));
        cairn_workspace_cancel_step(work);
    }
    assert_true(failures > 10);
    finish(&d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_reaches_the_library_and_heirs_before_the_disk),
        cmocka_unit_test(an_inherited_system_is_overridden_dropped_and_brought_back),
        cmocka_unit_test(parents_are_edited_as_a_list_and_names_stay_unique),
        cmocka_unit_test(a_failed_edit_changes_nothing),
        cmocka_unit_test(a_game_edits_a_copy_of_the_engines_definition_until_it_is_reverted),
        cmocka_unit_test(a_mod_gets_the_least_patch_and_no_husk),
        cmocka_unit_test(a_mod_reuses_its_patch_and_drops_a_copy_that_no_longer_differs),
        cmocka_unit_test(a_mod_lists_another_that_it_patches_names_or_overrules),
        cmocka_unit_test(a_path_that_is_copied_into_a_mod_leads_to_the_same_file),
        cmocka_unit_test(random_edits_in_a_game_do_what_they_say_and_undo_byte_for_byte),
        cmocka_unit_test(random_edits_in_a_mod_do_what_they_say_and_undo_byte_for_byte),
        cmocka_unit_test(history_forgets_its_oldest_steps_to_stay_within_its_memory),
        cmocka_unit_test(saving_writes_only_what_changed_and_keeps_permissions_and_links),
        cmocka_unit_test(files_that_change_appear_or_go_on_disk_are_followed),
        cmocka_unit_test(a_file_that_changed_a_moment_before_saving_is_a_conflict_and_neither_side_is_lost),
        cmocka_unit_test(a_write_that_is_refused_at_the_last_moment_leaves_the_file_and_no_draft),
        cmocka_unit_test(an_edited_file_whose_folder_is_deleted_can_be_kept),
        cmocka_unit_test(content_with_errors_opens_with_the_problems_of_a_plain_load_and_can_be_mended),
        cmocka_unit_test(only_a_missing_game_or_mod_fails_to_open),
        cmocka_unit_test(thornwick_opens_and_saves_unchanged_and_its_slow_checks_follow_a_pause),
        cmocka_unit_test(edits_survive_being_killed_in_the_middle_of_a_step),
        cmocka_unit_test(two_editors_keep_their_own_edits_and_the_second_conflicts_with_what_the_first_saved),
        cmocka_unit_test(damaged_recovery_data_is_set_aside),
        cmocka_unit_test(an_edit_that_runs_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
