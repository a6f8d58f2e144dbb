// Yarn files as content: their faults, mods, saves and reloads. examples/mods/wayside has the scenarios.
#include "support/scratch_folder.h"
#include "support/test.h"

#include <cairn/game.h>
#include <cairn/save.h>
#include <cairn/systems/conversation.h>

#include <stdio.h>
#include <string.h>

#define NODE(title, body) "title: " title "\n---\n" body "===\n"
#define OFFER(first) "Sage: Well?\n" first "-> Tea.\n    Sage: Milk?\n-> Port.\n    Sage: At this hour?\n"

static const char yard[] =
    "id: yard\nlevel: yard\nplayer: hero\nloaded_radius: 8\n"
    "edges: {open: }\n"
    "tile_groups: {all: }\n"
    "levels: {yard: {tiles: {groups: [all], width: 3, height: 3}}, moor: {extends: yard}}\n"
    "tiles:\n"
    "  lawn:\n"
    "    {group: all, edges: {north: open, east: open, south: open, west: open}, scenery: [{preset: sage, "
    "at: [3, 3]}]}\n"
    "presets:\n"
    "  hero: {systems: {place: , player_controls: , health: }}\n"
    "  sage: {systems: {place: , speaker: {node: Sage}}}\n";

typedef struct parlor {
    scratch_path folder;
    scratch_path mod;
    const char* mod_path;
    cairn_library library;
    cairn_game* game;
    cairn_report report;
} parlor;

static void furnish(parlor* room, const char* yarn)
{
    *room = (parlor){.folder = scratch_create()};
    scratch_write(&room->folder, "game.yaml", yard);
    scratch_write(&room->folder, "sage.yarn", yarn);
    scratch_write(&room->folder, "extra/mod.yaml", "id: extra\n");
    room->mod = scratch_path_of(&room->folder, "extra");
    room->mod_path = room->mod.text;
}

static cairn_status load(parlor* room)
{
    const cairn_library_def def = {.folder = room->folder.text, .mods = &room->mod_path, .mod_count = 1};
    return cairn_library_load(&def, &room->library, &room->report);
}

static void step(const parlor* room, int frames)
{
    for (int i = 0; i < frames; i++) {
        cairn_game_step(room->game, (cairn_input){0});
    }
}

static void reply(const parlor* room, uint32_t choice)
{
    cairn_game_step(room->game, (cairn_input){.reply = true, .choice = choice});
}

// Of the sages that are not stowed, the one farthest to the north-west.
static void address_the_sage(const parlor* room)
{
    cairn_world* world = cairn_game_world(room->game);
    cairn_entity sage = {0};
    float least = INFINITY;
    for (cairn_entity each = {0}; !cairn_entity_is_null(each = cairn_world_next_entity(world, each));) {
        cairn_locate_query there = {0};
        CAIRN_ASK(cairn_host(world), each, cairn_locate_query, &there);
        if (there.found && cairn_world_has_system(world, each, cairn_name_of("speaker")) &&
            there.position.x + there.position.y < least) {
            least = there.position.x + there.position.y;
            sage = each;
        }
    }
    CAIRN_SEND(cairn_host(world), sage, cairn_converse_event, .node = {0});
    step(room, 2);
}

static void begin(parlor* room)
{
    if (load(room) != CAIRN_OK) {
        fail_msg("%s", room->report.messages[0].text);
    }
    const cairn_world_def def = cairn_world_defaults(room->library.registry);
    assert_int_equal(cairn_game_create(&def, &room->game, NULL), CAIRN_OK);
    address_the_sage(room);
}

static void leave(parlor* room)
{
    cairn_report_free(&room->report);
    cairn_game_destroy(room->game);
    cairn_library_free(&room->library);
    scratch_remove(&room->folder);
}

static cairn_conversation heard(const parlor* room)
{
    cairn_conversation conversation;
    assert_true(cairn_world_conversation(cairn_game_world(room->game), &conversation));
    return conversation;
}

static bool is_talking(const parlor* room)
{
    return cairn_world_conversation(cairn_game_world(room->game), &(cairn_conversation){.is_busy = false});
}

static void assert_reported(const parlor* room, const char* file, uint32_t line, const char* words)
{
    for (uint32_t i = 0; i < room->report.count; i++) {
        const cairn_message* message = &room->report.messages[i];
        if (strstr(message->text, words) != NULL) {
            assert_non_null(strstr(message->place.file, file));
            assert_int_equal(message->place.line, line);
            return;
        }
    }
    fail_msg("no \"%s\" in \"%s\"", words, room->report.count > 0 ? room->report.messages[0].text : "");
}

static void assert_fault(const parlor* room, const char* words)
{
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(cairn_game_world(room->game), &count);
    assert_int_equal(count, 1);
    if (strstr(faults[0].text, words) == NULL) {
        fail_msg("%s", faults[0].text);
    }
}

static void update(parlor* room, const char* yarn)
{
    scratch_write(&room->folder, "sage.yarn", yarn);
    assert_int_equal(cairn_game_reload(room->game, &room->library, &room->report), CAIRN_OK);
}

TEST(each_fault_in_a_command_or_an_argument_is_reported_at_its_line)
{
    static const struct {
        const char* line;
        const char* cause;
    } faults[] = {
        {"<<jump Nowhere>>", "Nowhere"},
        {"<<set $x = 1 + \"a\">>", "'+' needs a number here, not a string"},
        {"<<giev sage>>", "no command named 'giev'; did you mean 'give'?"},
        {"<<give sage>>", "is no item"},
        {"<<spawn sgae>>", "no preset named 'sgae'; did you mean 'sage'?"},
        {"<<spawn sage 1.5>>", "COUNT must be a whole number"},
        {"<<afflict gout>>", "no effect named 'gout'"},
        {"<<conclude It is over>>", "is written <<conclude TEXT>>"},
        {"<<replenish health lots>>", "AMOUNT must be a number"},
        {"<<raise plyer damage>>", "did you mean 'player'?"},
        {"<<raise player damgae>>", "no event named 'damgae'"},
        {"<<raise player damage amuont=1>>", "no field named 'amuont'"},
        {"<<raise player damage delivery=post>>", "damage.delivery cannot be 'post'"},
        {"<<raise player damage direction=1>>", "damage.direction cannot be '1'"},
        {"{has_trait(\"gout\")}", "no effect named 'gout'"},
        {"{ask_number(\"player\", \"damage\", \"amount\")}", "not askable"},
        {"{ask_text(\"player\", \"vitals\", \"health\")}", "is read with ask_number"},
        {"-> Yes #effect:{gift}", "the name of a plain variable"},
    };
    parlor room;
    for (size_t i = 0; i < CAIRN_COUNT_OF(faults); i++) {
        char yarn[256];
        (void)snprintf(yarn, sizeof yarn, NODE("Sage", "%s\n"), faults[i].line);
        furnish(&room, yarn);
        assert_int_equal(load(&room), CAIRN_BAD_INPUT);
        assert_reported(&room, "sage.yarn", 3, faults[i].cause);
        leave(&room);
    }
    furnish(&room, NODE("Sages", "Hm.\n"));
    assert_int_equal(load(&room), CAIRN_BAD_INPUT);
    assert_reported(&room, "game.yaml", 13, "a node titled 'Sage'; did you mean 'Sages'?");
    leave(&room);
}

TEST(a_bad_argument_that_is_worked_out_in_play_is_a_fault_and_the_script_goes_on)
{
    parlor room;
    furnish(&room, NODE("Sage", "<<afflict {\"go\" + \"ut\"}>>\nFloor {depth()} of {level()}.\n"));
    begin(&room);
    step(&room, 3);
    assert_fault(&room, "sage.yarn:3: there is no effect named 'gout'");
    assert_string_equal(heard(&room).line.text, "Floor 1 of yard.");
    leave(&room);
}

TEST(a_script_that_goes_round_without_a_line_is_ended)
{
    parlor room;
    furnish(&room, NODE("Sage", "<<wait 0>>\n<<jump Sage>>\n"));
    begin(&room);
    assert_true(heard(&room).is_busy);
    step(&room, 201);
    assert_false(is_talking(&room));
    assert_fault(&room, "does it go round?");
    leave(&room);
}

TEST(a_lua_function_that_gives_the_wrong_type_is_a_fault)
{
    parlor room;
    furnish(&room, NODE("Sage", "Aged {age()}.\n"));
    scratch_write(
        &room.folder, "extra/age.lua",
        "cairn.yarn_function { name = 'age', gives = 'number', run = function() return 'old' end }");
    begin(&room);
    assert_fault(&room, "the value of 'age' must be a finite number");
    assert_string_equal(heard(&room).line.text, "Aged 0.");
    leave(&room);
}

TEST(an_update_that_inserts_a_choice_above_resumes_at_the_same_place)
{
    parlor room;
    furnish(&room, NODE("Sage", OFFER("")));
    begin(&room);
    update(&room, NODE("Sage", "-> Knock.\n-> Cough.\n" OFFER("-> Gin.\n    Sage: No.\n")));
    assert_int_equal(room.report.count, 0);
    assert_string_equal(heard(&room).line.text, "Well?");
    assert_string_equal(heard(&room).options[1].text, "Port.");
    reply(&room, 2);
    assert_string_equal(heard(&room).line.text, "At this hour?");
    leave(&room);
}

TEST(an_update_that_takes_the_place_away_leaves_the_conversation_with_a_warning)
{
    parlor room;
    furnish(&room, NODE("Sage", OFFER("")));
    begin(&room);
    reply(&room, 1);
    update(&room, NODE("Sage", "Sage: Out.\n"));
    assert_int_equal(room.report.warning_count, 1);
    assert_false(is_talking(&room));
    step(&room, 1);
    address_the_sage(&room);
    assert_string_equal(heard(&room).line.text, "Out.");
    leave(&room);
}

static void save_and_load_under(parlor* room, const char* yarn)
{
    cairn_save_data data = {0};
    assert_int_equal(cairn_save_to_memory(cairn_game_world(room->game), NULL, &data, NULL), CAIRN_OK);
    cairn_game_destroy(room->game);
    cairn_library_free(&room->library);
    scratch_write(&room->folder, "sage.yarn", yarn);
    assert_int_equal(load(room), CAIRN_OK);
    const cairn_world_def def = cairn_world_defaults(room->library.registry);
    assert_int_equal(cairn_game_load(&def, NULL, data.bytes, data.size, &room->game, &room->report),
                     CAIRN_OK);
    cairn_save_data_free(&data);
}

TEST(a_save_in_mid_conversation_resumes_under_a_new_script_or_warns)
{
    parlor room;
    furnish(&room, NODE("Sage", "<<set $my_cups to 2>>\n" OFFER("") "{$my_cups} cups.\n"));
    begin(&room);
    save_and_load_under(&room, NODE("Sage", "<<set $my_cups to 5>>\n" OFFER(
                                                "-> Gin.\n    Sage: No.\n") "{$my_cups} cups.\n"));
    assert_int_equal(room.report.count, 0);
    assert_string_equal(heard(&room).options[1].text, "Port.");
    reply(&room, 2);
    assert_string_equal(heard(&room).line.text, "At this hour?");
    reply(&room, 0);
    assert_string_equal(heard(&room).line.text, "2 cups.");
    save_and_load_under(&room, NODE("Sage", "Out.\n"));
    assert_int_equal(room.report.warning_count, 1);
    assert_contains(room.report.messages[0].text, "the conversation in 'Sage' was left");
    assert_false(is_talking(&room));
    leave(&room);
}

// A roll that is made again after a miss would win three times in four.
TEST(looking_ahead_for_options_does_not_load_the_dice)
{
    parlor room;
    furnish(&room, NODE("Sage",
                        "Call.\n<<if dice(2) == 1>>\n-> Heads\n<<else>>\nTails\n<<endif>>\n<<jump Sage>>\n"));
    begin(&room);
    int heads = 0;
    for (int toss = 0; toss < 400; toss++) {
        if (heard(&room).option_count == 0) {
            reply(&room, 0);
        }
        heads += heard(&room).option_count > 0 ? 1 : 0;
        reply(&room, 1);
    }
    assert_in_range(heads, 160, 240);
    leave(&room);
}

TEST(a_mod_replaces_one_node_and_joins_a_group)
{
    parlor room;
    furnish(&room, NODE("Sage", "Old.\n") NODE("Gossip\nwhen: always", "Rain.\n"));
    scratch_write(&room.folder, "extra/more.yarn",
                  NODE("Sage", "New.\n<<detour Gossip>>\n<<detour Gossip>>\n")
                      NODE("Gossip\nwhen: once", "Murder.\n"));
    begin(&room);
    assert_string_equal(heard(&room).line.text, "New.");
    reply(&room, 0);
    assert_string_equal(heard(&room).line.text, "Murder.");
    reply(&room, 0);
    assert_string_equal(heard(&room).line.text, "Rain.");
    leave(&room);
}

TEST(a_translation_shows_at_once_and_leaves_the_hash_alone)
{
    parlor room;
    furnish(&room, NODE("Sage", "Sage: {1 + 1} teas? #line:teas\n"));
    begin(&room);
    // Any first reload marks the sage as changed in the level's ledger.
    assert_int_equal(cairn_game_reload(room.game, &room.library, NULL), CAIRN_OK);
    const uint64_t hash = cairn_world_hash(cairn_game_world(room.game));
    scratch_write(
        &room.folder, "extra/french.yaml",
        "translations:\n  \"line:teas\": \"Sage: {0} thés ?\"\n  Sage: Mage\n  \"line:gone\": Non\n");
    assert_int_equal(cairn_game_reload(room.game, &room.library, &room.report), CAIRN_OK);
    assert_reported(&room, "french.yaml", 4, "no line of dialogue has this id");
    assert_string_equal(heard(&room).line.speaker, "Mage");
    assert_string_equal(heard(&room).line.text, "2 thés ?");
    assert_int_equal(cairn_world_hash(cairn_game_world(room.game)), hash);
    leave(&room);
}

#define FORM(number) "[plural value=" #number " one=a few=b many=c other=d/]"

TEST(a_translation_states_its_plural_rules)
{
    parlor room;
    furnish(&room, NODE("Sage", "Sage: " FORM(0) FORM(21) FORM(111) FORM(5) FORM(1.5) "\n"));
    begin(&room);
    assert_string_equal(heard(&room).line.text, "ddddd");
    scratch_write(&room.folder, "extra/rules.yaml",
                  "translations: {plural.0: few, plural.*1: one, plural.*11: many, plural.*: many}\n");
    assert_int_equal(cairn_game_reload(room.game, &room.library, &room.report), CAIRN_OK);
    assert_string_equal(heard(&room).line.text, "baccd");
    scratch_write(&room.folder, "extra/rules.yaml", "translations: {plural.0: un}\n");
    assert_int_not_equal(cairn_game_reload(room.game, &room.library, &room.report), CAIRN_OK);
    assert_reported(&room, "rules.yaml", 1, "a number's class is");
    leave(&room);
}

TEST(a_level_remembers_what_a_placed_speaker_was_told_before_the_player_left_it)
{
    parlor room;
    furnish(&room,
            NODE("Sage", "<<declare $my_count = 0>>\n<<set $my_count += 1>>\n{$my_count} {times_met()}\n"));
    begin(&room);
    assert_string_equal(heard(&room).line.text, "1 0");
    assert_int_equal(cairn_game_travel(room.game, cairn_name_of("moor"), 1, NULL), CAIRN_OK);
    assert_false(is_talking(&room));
    address_the_sage(&room);
    assert_string_equal(heard(&room).line.text, "1 0");
    assert_int_equal(cairn_game_travel(room.game, cairn_name_of("yard"), 1, NULL), CAIRN_OK);
    address_the_sage(&room);
    assert_string_equal(heard(&room).line.text, "2 1");
    leave(&room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_in_a_command_or_an_argument_is_reported_at_its_line),
        cmocka_unit_test(a_bad_argument_that_is_worked_out_in_play_is_a_fault_and_the_script_goes_on),
        cmocka_unit_test(a_script_that_goes_round_without_a_line_is_ended),
        cmocka_unit_test(a_lua_function_that_gives_the_wrong_type_is_a_fault),
        cmocka_unit_test(an_update_that_inserts_a_choice_above_resumes_at_the_same_place),
        cmocka_unit_test(an_update_that_takes_the_place_away_leaves_the_conversation_with_a_warning),
        cmocka_unit_test(a_save_in_mid_conversation_resumes_under_a_new_script_or_warns),
        cmocka_unit_test(looking_ahead_for_options_does_not_load_the_dice),
        cmocka_unit_test(a_mod_replaces_one_node_and_joins_a_group),
        cmocka_unit_test(a_translation_shows_at_once_and_leaves_the_hash_alone),
        cmocka_unit_test(a_translation_states_its_plural_rules),
        cmocka_unit_test(a_level_remembers_what_a_placed_speaker_was_told_before_the_player_left_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
