// Behavior trees in a running game: their faults, their aborts, and what becomes of them when they are
// edited.
#include "base/text.h"
#include "game/why.h"
#include "support/counting_allocator.h"
#include "support/scratch_folder.h"
#include "support/test.h"
#include "systems/gizmos/gather.h"

#include <cairn/game.h>
#include <cairn/systems/ai.h>

#include <string.h>

static const char yard[] =
    "id: yard\nlevel: yard\nplayer: hero\n"
    "edges: {open: }\n"
    "tile_groups: {all: }\n"
    "levels: {yard: {tiles: {groups: [all], width: 1, height: 1}}}\n"
    "tiles: {lawn: {group: all, edges: {north: open, east: open, south: open, west: open}}}\n"
    "presets:\n"
    "  hero: {systems: {place: , player_controls: }}\n"
    "  guard: {systems: {place: , movement: , agent: , health: , ai: {tree: t}}}\n";

// A leaf that says what happens to it, and counts its ticks in its state and in a key.
static const char chore[] =
    "cairn.leaf { name = 'chore', settings = { what = 'name' }, state = { done = 'int32' },\n"
    "  ports = { count = { type = 'integer', optional = true } },\n"
    "  start = function(self) print('start ' .. self.settings.what) end,\n"
    "  tick = function(self)\n"
    "    self.state.done = self.state.done + 1; self:write('count', self.state.done); return 'running' end,\n"
    "  abort = function(self) print('abort ' .. (self.settings.what or '') .. ' ' .. self.state.done) end "
    "}\n";

#define TREE(root) "trees:\n  t:\n    keys: {n: integer, foe: entity}\n    root: " root "\n"
#define PATROL "{chore: {what: patrol, count: $n}}"
#define CHASE "{sequence: [{received: wake}, {chore: {what: chase}}]}"

typedef struct post {
    scratch_path folder;
    scratch_path paths[2];
    const char* mod;
    cairn_library library;
    cairn_game* game;
    cairn_entity guard;
    cairn_report report;
    cairn_text log;
    cairn_text told;
} post;

static void print_line(void* context, const char* mod, cairn_place place, const char* text)
{
    assert_true(*mod != '\0' && place.line > 0);
    cairn_text_format(context, "%s;", text);
}

static cairn_status load(post* at, const char* trees, const char* script, const char* patch)
{
    *at = (post){.folder = scratch_create()};
    scratch_write(&at->folder, "game/game.yaml", yard);
    scratch_write(&at->folder, "game/trees.yaml", trees);
    scratch_write(&at->folder, "game/leaves.lua", script);
    scratch_write(&at->folder, "mod/mod.yaml", "id: mod\n");
    scratch_write(&at->folder, "mod/patch.yaml", patch);
    at->paths[0] = scratch_path_of(&at->folder, "game");
    at->paths[1] = scratch_path_of(&at->folder, "mod");
    at->mod = at->paths[1].text;
    const cairn_library_def def = {.folder = at->paths[0].text,
                                   .mods = &at->mod,
                                   .mod_count = 1,
                                   .print = print_line,
                                   .context = &at->log};
    return cairn_library_load(&def, &at->library, &at->report);
}

static cairn_world* world_of(const post* at)
{
    return cairn_game_world(at->game);
}

static void step(const post* at, uint32_t frames)
{
    for (uint32_t i = 0; i < frames; i++) {
        cairn_game_step(at->game, (cairn_input){0});
    }
}

static void open_post(post* at, const char* trees, const char* script)
{
    if (load(at, trees, script, "") != CAIRN_OK) {
        fail_msg("%s", at->report.messages[0].text);
    }
    const cairn_world_def def = cairn_world_defaults(at->library.registry);
    assert_int_equal(cairn_game_create(&def, &at->game, NULL), CAIRN_OK);
    at->guard = cairn_spawn(cairn_host(world_of(at)), cairn_name_of("guard"));
    cairn_world_commit(world_of(at));
}

static void close_post(post* at)
{
    cairn_report_free(&at->report);
    cairn_game_destroy(at->game);
    cairn_library_free(&at->library);
    cairn_text_free(&at->log);
    cairn_text_free(&at->told);
    scratch_remove(&at->folder);
}

// What was printed and every fault, since the last call.
static const char* log_of(post* at)
{
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(world_of(at), &count);
    for (uint32_t i = 0; i < count; i++) {
        cairn_text_add(&at->log, faults[i].text);
    }
    cairn_world_clear_faults(world_of(at));
    cairn_text_free(&at->told);
    at->told = at->log;
    at->log = (cairn_text){0};
    return cairn_text_string(&at->told);
}

static void edit(post* at, const char* file, const char* text)
{
    scratch_write(&at->folder, file, text);
    cairn_report_free(&at->report);
    assert_int_equal(cairn_game_reload(at->game, &at->library, &at->report), CAIRN_OK);
}

static int64_t count_of(const post* at)
{
    cairn_self* host = cairn_host(world_of(at));
    cairn_thoughts_query thoughts = {0};
    assert_true(CAIRN_ASK(host, at->guard, cairn_thoughts_query, &thoughts));
    const cairn_blackboard_entry* entry =
        cairn_map_find(&thoughts.keys, sizeof *entry, cairn_name_of("n").hash);
    const int64_t count = entry != NULL ? entry->value.integer : -1;
    cairn_value_free(cairn_heap(host), CAIRN_TYPE(cairn_thoughts_query), &thoughts);
    return count;
}

static bool is_going(const post* at)
{
    cairn_journey_query journey = {0};
    CAIRN_ASK(cairn_host(world_of(at)), at->guard, cairn_journey_query, &journey);
    return journey.is_going;
}

TEST(a_leaf_is_aborted_once_before_the_next_starts_and_when_its_creature_is_stowed_or_dies)
{
    post at;
    open_post(&at, TREE("{reactive_selector: [" CHASE ", " PATROL "]}"), chore);
    cairn_self* host = cairn_host(world_of(&at));
    step(&at, 3);
    CAIRN_SEND(host, at.guard, cairn_wake_event, .waker = at.guard);
    step(&at, 2);
    assert_string_equal(log_of(&at), "start patrol;abort patrol 3;start chase;");
    cairn_stow(host, at.guard);
    step(&at, 2);
    assert_string_equal(log_of(&at), "abort chase 2;");
    cairn_unstow(host, at.guard);
    step(&at, 1);
    CAIRN_SEND(host, at.guard, cairn_damage_event, .amount = 1000);
    step(&at, 3);
    assert_false(cairn_world_is_alive(world_of(&at), at.guard));
    assert_string_equal(log_of(&at), "start patrol;abort patrol 2;");
    close_post(&at);
}

TEST(a_saved_leaf_goes_on_after_an_update_inserts_a_node_above_it)
{
    post at;
    open_post(&at, TREE("{sequence: [" PATROL "]}"), chore);
    step(&at, 3);
    cairn_save_data data = {0};
    assert_int_equal(cairn_save_to_memory(world_of(&at), NULL, &data, NULL), CAIRN_OK);

    post later;
    assert_int_equal(load(&later, TREE("{sequence: [{wait: 9}, {invert: " PATROL "}]}"), chore, ""),
                     CAIRN_OK);
    const cairn_world_def def = cairn_world_defaults(later.library.registry);
    assert_int_equal(cairn_game_load(&def, NULL, data.bytes, data.size, &later.game, &later.report),
                     CAIRN_OK);
    later.guard = at.guard;
    step(&later, 2);
    assert_int_equal(later.report.warning_count, 0);
    assert_string_equal(log_of(&later), "");
    assert_int_equal(count_of(&later), 5);
    cairn_save_data_free(&data);
    close_post(&later);
    close_post(&at);
}

TEST(a_reload_keeps_a_leaf_under_a_mods_new_branch_and_aborts_one_that_is_gone_with_a_warning)
{
    post at;
    open_post(&at, TREE("{reactive_selector: [{id: walk, chore: {what: patrol, count: $n}}]}"), chore);
    step(&at, 2);
    edit(&at, "mod/patch.yaml", "patches: {trees/t: {branches: {hunt: {before: walk, node: " CHASE "}}}}");
    step(&at, 2);
    assert_int_equal(at.report.warning_count, 0);
    assert_int_equal(count_of(&at), 4);
    CAIRN_SEND(cairn_host(world_of(&at)), at.guard, cairn_wake_event, .waker = at.guard);
    step(&at, 1);
    assert_string_equal(log_of(&at), "start patrol;abort patrol 4;start chase;");

    edit(&at, "mod/patch.yaml", "");
    assert_int_equal(at.report.warning_count, 1);
    assert_contains(at.report.messages[0].text, "the tree 't' no longer has a 'chore' that was running");
    step(&at, 3);
    assert_string_equal(log_of(&at), "abort  1;start patrol;");
    close_post(&at);
}

TEST(a_walk_that_a_reload_takes_away_frees_its_path_and_a_presets_new_keys_take_effect)
{
    post at;
    open_post(&at, TREE("{go_to: {position: [6, 0]}}"), "");
    step(&at, 3);
    assert_true(is_going(&at));
    edit(&at, "game/trees.yaml", TREE("{wait: 9}"));
    step(&at, 2);
    assert_false(is_going(&at));
    assert_int_equal(count_of(&at), -1);
    edit(&at, "mod/patch.yaml", "patches: {guard: {systems: {ai: {keys: {n: 7}}}}}");
    step(&at, 1);
    assert_int_equal(count_of(&at), 7);
    assert_string_equal(log_of(&at), "");
    close_post(&at);
}

TEST(only_a_key_whose_first_value_is_edited_starts_again)
{
#define KEYED(keys) "trees: {t: {keys: {" keys "}, root: {sequence: [{set: {$n: 50}}, {wait: 9}]}}}"
    static const struct {
        const char* file;
        const char* text;
        int64_t count;
    } edits[] = {
        {"game/trees.yaml", KEYED("n: {integer: 1}, m: {integer: 2}"), 50},
        {"mod/patch.yaml", "patches: {guard: {systems: {ai: {keys: {n: 1, m: 3}}}}}", 50},
        {"mod/patch.yaml", "patches: {guard: {systems: {ai: {keys: {n: 7}}}}}", 7},
        {"mod/patch.yaml", "", 1},
        {"game/trees.yaml", KEYED("n: {integer: 4}"), 4},
        {"game/trees.yaml", KEYED("n: integer"), -1},
    };
    post at;
    open_post(&at, KEYED("n: {integer: 1}, m: {integer: 1}"), "");
    step(&at, 1);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(edits); i++) {
        edit(&at, edits[i].file, edits[i].text);
        step(&at, 1);
        assert_int_equal(count_of(&at), edits[i].count);
    }
    close_post(&at);
}

TEST(an_event_with_a_list_is_heard_by_a_tree_alone_and_one_that_nothing_hears_is_reported)
{
    post at;
    open_post(
        &at,
        TREE("{reactive_selector: [{sequence: [{received: {event: alarm, into: {level: $n}}}, {raise: sigh},"
             " {wait: 9}]}, {sequence: [{raise: {event: alarm, with: {level: 2, words: [a, b]}}}, {wait: "
             "9}]}]}"),
        "cairn.event { name = 'alarm', fields = { level = 'int32', words = { type = 'list', of = 'name' } } "
        "}\n"
        "cairn.event { name = 'sigh' }");
    step(&at, 2);
    assert_string_equal(log_of(&at), "");
    assert_int_equal(count_of(&at), 2);
    step(&at, 1);
    assert_contains(log_of(&at), "raised 'sigh', which no system handles");
    close_post(&at);
}

TEST(an_event_for_one_that_has_died_does_not_reach_the_next_in_its_place)
{
    post at;
    open_post(&at, TREE("{sequence: [{received: wake}, {set: {$n: 1}}]}"), "");
    cairn_self* host = cairn_host(world_of(&at));
    const cairn_entity dead = at.guard;
    cairn_destroy(host, dead);
    step(&at, 1);
    at.guard = cairn_spawn(host, cairn_name_of("guard"));
    assert_int_equal(at.guard.index, dead.index);
    CAIRN_SEND(host, dead, cairn_wake_event, .waker = dead);
    step(&at, 2);
    assert_int_equal(count_of(&at), -1);
    close_post(&at);
}

TEST(a_leaf_fails_on_a_key_that_is_no_choice_and_is_aborted_if_its_start_unsets_one)
{
    post at;
    open_post(
        &at,
        "trees: {t: {keys: {n: integer, bad: {name: rude}, good: {name: low}}, root: {selector: [\n"
        "  {bow: {how: $bad}}, {bow: {how: $good, spent: $good}}, {sequence: [{set: {$n: 1}}, {wait: "
        "9}]}]}}}",
        "cairn.leaf { name = 'bow', settings = { how = { type = 'enum', choices = { 'curt', 'low' } } },\n"
        "  ports = { spent = { type = 'name', optional = true } },\n"
        "  start = function(self) print(self.settings.how); self:write('spent', nil) end,\n"
        "  tick = function() return 'running' end, abort = function() print('abort') end }");
    step(&at, 2);
    assert_string_equal(log_of(&at), "low;abort;");
    assert_int_equal(count_of(&at), 1);
    close_post(&at);
}

TEST(branches_within_a_node_that_another_takes_out_go_with_it)
{
    post at;
    assert_int_equal(load(&at, TREE("{selector: [{id: outer, invert: {id: inner, wait: 1}}, {wait: 2}]}"), "",
                          "patches: {trees/t: {branches: {cut: {instead_of: outer},\n"
                          "  a: {after: inner, node: {wait: 3}}, b: {after: a, node: {wait: 4}}}}}"),
                     CAIRN_OK);
    assert_int_equal(at.report.warning_count, 2);
    for (uint32_t i = 0; i < at.report.count; i++) {
        assert_contains(at.report.messages[i].text, "this branch is left out, since another takes");
        assert_contains(at.report.messages[i].place.file, "patch.yaml");
    }
    close_post(&at);
}

TEST(a_walk_goes_on_after_its_creature_was_stowed)
{
    post at;
    open_post(&at, TREE("{sequence: [{go_to: {position: [6, 0]}}, {wait: 9}]}"), "");
    for (uint32_t frames_away = 0; frames_away < 3; frames_away++) {
        step(&at, 2);
        cairn_stow(cairn_host(world_of(&at)), at.guard);
        step(&at, frames_away);
        cairn_unstow(cairn_host(world_of(&at)), at.guard);
        step(&at, 3);
        assert_true(is_going(&at));
    }
    close_post(&at);
}

TEST(a_creature_that_finds_no_memory_says_so_and_thinks_when_there_is_some)
{
    post at;
    assert_int_equal(load(&at, "trees: {t: {keys: {n: {integer: 5}}, root: {wait: 9}}}", "", ""), CAIRN_OK);
    bool has_failed = true;
    for (uint64_t nth = 1; has_failed; nth++) {
        allocation_counts counts = {0};
        cairn_world_def def = cairn_world_defaults(at.library.registry);
        def.allocator = counting_allocator(&counts);
        assert_int_equal(cairn_game_create(&def, &at.game, NULL), CAIRN_OK);
        step(&at, 1);
        at.guard = cairn_spawn(cairn_host(world_of(&at)), cairn_name_of("guard"));
        cairn_world_commit(world_of(&at));
        counts.fail_at = counts.calls + nth;
        step(&at, 1);
        has_failed = counts.calls >= counts.fail_at;
        counts.fail_at = 0;
        assert_true(has_failed || nth > 1);
        assert_int_equal(strstr(log_of(&at), "memory") != NULL, has_failed);
        step(&at, 1);
        assert_int_equal(count_of(&at), 5);
        cairn_game_destroy(at.game);
        at.game = NULL;
        assert_int_equal(counts.bytes, 0);
    }
    close_post(&at);
}

TEST(thinking_changes_no_fingerprint)
{
    post at;
    open_post(&at, TREE(PATROL), chore);
    const uint64_t before = cairn_world_fingerprint(world_of(&at), at.guard);
    step(&at, 4);
    assert_int_equal(count_of(&at), 4);
    assert_int_equal(cairn_world_fingerprint(world_of(&at), at.guard), before);
    close_post(&at);
}

TEST(why_names_the_node_that_raised_an_event_and_a_gizmo_the_running_leaf)
{
    post at;
    open_post(&at, TREE("{id: round, sequence: [{raise: wake}, ring, {wait: 9}]}"),
              "cairn.leaf { name = 'ring', tick = function(self) self:raise('died'); return true end }");
    cairn_history* history = cairn_history_create((cairn_allocator){0});
    for (uint32_t i = 0; i < 3; i++) {
        assert_int_equal(cairn_history_take(history, world_of(&at)), CAIRN_OK);
        step(&at, 1);
    }
    cairn_why_answer answer;
    assert_int_equal(cairn_history_explain(history, &(cairn_why_query){.event = "wake"}, &answer), CAIRN_OK);
    assert_contains(answer.text, "Raised by ai, for the node 'raise wake' in 'round' of the tree 't' (");
    assert_contains(answer.text, "game/trees.yaml:4:35), 1 frame earlier");
    assert_int_equal(cairn_history_explain(history, &(cairn_why_query){.event = "died"}, &answer), CAIRN_OK);
    assert_contains(answer.text, "for the node 'ring' in 'round'");
    assert_contains(answer.text, "1 frame earlier");
    cairn_history_destroy(history);

    assert_int_equal(cairn_world_show_gizmos(world_of(&at), "ai", NULL), CAIRN_OK);
    const cairn_gizmos drawn =
        cairn_world_gather_gizmos(world_of(&at), (cairn_gizmos_query){.reach = 99}, NULL, NULL);
    assert_int_equal(drawn.count, 1);
    assert_string_equal(drawn.items[0].text, "round: wait");
    close_post(&at);
}

TEST(a_leaf_in_lua_that_goes_wrong_is_a_fault_and_fails)
{
    static const char* const cases[][2] = {
        {"while true do end", "leaves.lua:2: in the game 'yard'"},
        {"return 'done'", "a leaf's tick must return"},
        {"self:write('foe', 'x')", "foe"},
        {"self:read('fo')", "there is no port named 'fo'; did you mean 'foe'?"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        cairn_text script = {0};
        cairn_text_format(
            &script,
            "cairn.leaf { name = 'bad', ports = { foe = 'entity' }, abort = function() print('abort') "
            "end,\n tick = function(self) %s end }",
            cases[i][0]);
        post at;
        open_post(&at, TREE("{selector: [{bad: {foe: $foe}}, {set: {$n: 3}}]}"), cairn_text_string(&script));
        step(&at, 1);
        const char* log = log_of(&at);
        assert_contains(log, "abort;the system 'ai' reports");
        assert_contains(log, cases[i][1]);
        assert_int_equal(count_of(&at), 3);
        close_post(&at);
        cairn_text_free(&script);
    }
}

TEST(each_fault_in_a_tree_is_told_once_with_its_place)
{
    static const char* const cases[][2] = {
        {TREE("{sequnce: [{wait: 1}]}"), "4:12: unknown node 'sequnce'; did you mean 'sequence'?"},
        {TREE("{set: {$n: many}}"), "4:22: 'n' must be a number, not 'many'"},
        {TREE("{go_to: {position: $foe}}"),
         "4:12: key 'foe' is of type entity, but 'position' is of type vec2"},
        {TREE("{guard: $fo, do: {wait: 1}}"), "4:19: the tree 't' has no key 'fo'; did you mean 'foe'?"},
        {TREE("{subtree: u}") "  u: {abstract: true, root: {wait: 1}}\n", "4:21: the tree 'u' is abstract"},
        {TREE("{subtree: t}"), "4:12: tree 't' includes itself"},
        {TREE("{subtree: u}") "  u: {root: {wiat: 1}}\n", "5:14: unknown node 'wiat'"},
        {TREE("{subtree: {tree: u, with: {x: $n}}}") "  u: {keys: {x: bool}, root: {wait: 1}}\n",
         "4:12: key 'n' is of type integer, but 'x' is of type bool"},
        {TREE("{raise: dodg}"), "4:19: there is no event named 'dodg'; did you mean 'dodge'?"},
        {TREE("{raise: {event: dodge, with: {move: nope}}}"), "4:47: there is no move named 'nope'"},
        {TREE("{ask: dodge}"), "4:17: the event 'dodge' cannot be asked"},
        {TREE("{ask: {query: vitals, into: {helth: $n}}}"), "4:40: 'vitals' has no field 'helth'"},
        {TREE("{compare: {$foe: {below: 1}}}"), "4:36: 'foe' is not a number, so it has no order"},
        {TREE("{cooldown: 1}"), "4:12: 'cooldown' has no child"},
        {TREE("{wait: 1, sequence: []}"), "4:21: this node is already a 'wait'"},
        {TREE("{wait: -1}"), "4:18: 'wait' is -1, which is out of range"},
        {TREE("{wait: $n}"), "4:18: 'wait' cannot come from a key; write pause"},
        {TREE("go_to"), "4:11: 'go_to' needs 'position'"},
        {TREE("{sequence: [{id: a, wait: 1}, {id: a, wait: 2}]}"), "4:49: id 'a' is used twice"},
        {TREE("{wait: 1}") "    branches: {b: {after: a, node: {wait: 1}}}\n",
         "5:27: no node of the tree 't' has the id 'a'"},
        {TREE("{wait: 1}") "    branches: {b: {after: a, node: {wait: 1}}, c: {after: b, node: {wait: 1}}}\n",
         "5:27: no node of the tree 't' has the id 'a'"},
        {TREE("{wait: 1}") "    branches: {b: {after: a, node: {invert: {id: a, wait: 1}}}}\n",
         "5:27: 'a' is placed by this branch, so this branch cannot be placed by it"},
        {"trees: {t: {keys: {n: int}, root: {set: {$n: 1}}}}", "1:23: the key 'n' must be a bool, integer"},
        {TREE("{wait: 1}") "presets: {p: {systems: {ai: {tree: t, keys: {n: 1.5}}}}}\n",
         "5:49: 'n' must be a whole number"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        post at;
        assert_int_equal(load(&at, cases[i][0], "", ""), CAIRN_BAD_INPUT);
        const cairn_message* message = at.report.messages;
        cairn_text_format(&at.log, "%s:%u:%u: %s", message->place.file, message->place.line,
                          message->place.column, message->text);
        assert_contains(cairn_text_string(&at.log), "game/trees.yaml:");
        assert_contains(cairn_text_string(&at.log), cases[i][1]);
        assert_int_equal(at.report.count, 1);
        close_post(&at);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_leaf_is_aborted_once_before_the_next_starts_and_when_its_creature_is_stowed_or_dies),
        cmocka_unit_test(a_saved_leaf_goes_on_after_an_update_inserts_a_node_above_it),
        cmocka_unit_test(
            a_reload_keeps_a_leaf_under_a_mods_new_branch_and_aborts_one_that_is_gone_with_a_warning),
        cmocka_unit_test(a_walk_that_a_reload_takes_away_frees_its_path_and_a_presets_new_keys_take_effect),
        cmocka_unit_test(only_a_key_whose_first_value_is_edited_starts_again),
        cmocka_unit_test(
            an_event_with_a_list_is_heard_by_a_tree_alone_and_one_that_nothing_hears_is_reported),
        cmocka_unit_test(an_event_for_one_that_has_died_does_not_reach_the_next_in_its_place),
        cmocka_unit_test(a_leaf_fails_on_a_key_that_is_no_choice_and_is_aborted_if_its_start_unsets_one),
        cmocka_unit_test(branches_within_a_node_that_another_takes_out_go_with_it),
        cmocka_unit_test(a_walk_goes_on_after_its_creature_was_stowed),
        cmocka_unit_test(a_creature_that_finds_no_memory_says_so_and_thinks_when_there_is_some),
        cmocka_unit_test(thinking_changes_no_fingerprint),
        cmocka_unit_test(why_names_the_node_that_raised_an_event_and_a_gizmo_the_running_leaf),
        cmocka_unit_test(a_leaf_in_lua_that_goes_wrong_is_a_fault_and_fails),
        cmocka_unit_test(each_fault_in_a_tree_is_told_once_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
