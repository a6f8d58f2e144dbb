// `cairn why`, and the trace files that it reads.
#include "program.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define HEADER "{\"format\":\"cairn-trace\",\"version\":1}\n"

// A line of every kind that docs/why.md lists.
static const char sample[] = HEADER "[\"frame\",1]\n"
                                    "[\"preset\",\"3.2\",\"fée\"]\n"
                                    "[\"preset\",\"4.1\",\"wolf\"]\n"
                                    "[\"raised\",1,\"bite\",\"3.2\",\"jaws\",\"4.1\",\"by: #4.1\"]\n"
                                    "[\"missed\",1,\"hide\",\"5.1\",\"not_relayed\",\"bag\"]\n"
                                    "[\"met\",1,\"skin\",\"3.2\",\"by: #4.1 -> nobody\",\"scars: 0 -> 1\"]\n"
                                    "[\"deferred\",9,\"bleed\",\"3.2\",\"skin\",\"3.2\",\"\",1]\n"
                                    "[\"met\",1,\"ward\",\"3.2\"]\n"
                                    "[\"cancelled\",1,\"ward\",\"3.2\",\"100%s \\u001b[2J safe\"]\n"
                                    "[\"spawned\",\"6.1\",\"skin\",1]\n"
                                    "[\"added\",\"3.2\",\"limp\",1,\"4.1\",\"wound\"]\n"
                                    "[\"removed\",\"3.2\",\"dance\",1]\n"
                                    "[\"moved\",\"3.2\",\"rabies\",1,\"4.1\"]\n"
                                    "[\"muted\",\"3.2\",\"song\",1]\n"
                                    "[\"unmuted\",\"3.2\",\"scream\",1]\n"
                                    "[\"attached\",\"6.1\",\"3.2\",\"bag\",1]\n"
                                    "[\"detached\",\"5.1\",\"3.2\",\"bag\",1]\n"
                                    "[\"destroyed\",\"5.1\",\"skin\",1]\n"
                                    "[\"fault\",2,\"the system 'skin' reports: ouch\"]\n"
                                    "[\"frame\",4]\n"
                                    "[\"lost\",7]\n"
                                    "[\"raised\",2,\"howl\",\"4.1\"]\n";

static const char bite[] =
    "Event 1: bite on fée #3.2 in frame 1, cancelled by ward\n"
    "  Raised by jaws on wolf #4.1 in its tick, with by: wolf #4.1\n"
    "  Met:\n"
    "    skin changed by: wolf #4.1 -> nobody\n"
    "      Its own state: scars: 0 -> 1\n"
    "    ward cancelled it: 100%s \\x1b[2J safe\n"
    "  Never saw it:\n"
    "    hide on entity #5.1 is behind the slot 'bag', which did not pass it on.\n"
    "      List the event in that slot's relays, or use another slot. A muted system relays nothing.\n"
    "  Went on to cause:\n"
    "    not due until frame 10: bleed on fée #3.2, from skin\n"
    "    skin spawned entity #6.1\n"
    "    fée #3.2 gained the system limp, granted by wolf #4.1, as 'wound'\n"
    "    fée #3.2 lost the system dance\n"
    "    the system rabies moved from wolf #4.1 to fée #3.2\n"
    "    the system song was muted on fée #3.2\n"
    "    the system scream was unmuted on fée #3.2\n"
    "    entity #6.1 went into the slot 'bag' of fée #3.2\n"
    "    entity #5.1 left the slot 'bag' of fée #3.2\n"
    "    skin destroyed entity #5.1\n"
    "  Faults in this frame:\n"
    "    the system 'skin' reports: ouch (2 times)\n";

static scratch_path folder;
static program_result last;

#define CAIRN(...) keep(RUN_CAIRN_WITH((program_setting){.folder = folder.text}, __VA_ARGS__))

// A result lasts until the next.
static const program_result* keep(program_result result)
{
    program_result_free(&last);
    last = result;
    return &last;
}

static int set_up(__attribute__((unused)) void** state)
{
    folder = scratch_create();
    scratch_write(&folder, "sample", sample);
    return 0;
}

static int tear_down(__attribute__((unused)) void** state)
{
    keep((program_result){0});
    scratch_remove(&folder);
    return 0;
}

static void assert_prints(const program_result* result, const char* text)
{
    assert_exit(*result, 0);
    assert_string_equal(result->err, "");
    assert_contains(result->out, text);
}

static void assert_fails(const program_result* result, const char* text)
{
    assert_exit(*result, 1);
    assert_contains(result->err, text);
}

TEST(a_traced_run_is_the_same_run_and_its_dodges_are_explained)
{
    char* plain = strdup(CAIRN("sim", "--frames", "300", "--json")->out);
    assert_prints(CAIRN("sim", "--frames", "300", "--json", "--trace", "one"), plain);
    assert_prints(CAIRN("sim", "--frames", "300", "--json", "--trace", "two", "--threads", "2"), plain);
    free(plain);
    char* one = scratch_read(&folder, "one", NULL);
    char* two = scratch_read(&folder, "two", NULL);
    assert_int_equal(strcmp(one, two), 0);
    free(one);
    free(two);
    assert_prints(CAIRN("why", "one"), "Frames 0 to 300: ");
    assert_prints(CAIRN("why", "one", "--event", "dodge"), "  Raised by player_controls in its tick, with ");
    assert_contains(last.out, "    dodge changed move: (empty) -> roll\n");
}

TEST(a_mods_odd_names_come_through_the_file_and_ids_go_on_from_a_save)
{
    scratch_write(&folder, "odd/mod.yaml", "id: odd\nneeds: [thornwick]\n");
    scratch_write(&folder, "odd/moves.yaml",
                  "moves:\n  'pas\"é\\%n': {duration: 1}\n"
                  "patches:\n  adventurer: {systems: {dodge: {move: 'pas\"é\\%n'}}}\n");
    assert_exit(*CAIRN("sim", "--mod", "odd", "--frames", "300", "--trace", "whole"), 0);
    assert_prints(CAIRN("why", "whole", "--event", "dodge"), "changed move: (empty) -> pas\"é\\%n\n");

    char* unbroken = strdup(last.out);
    assert_exit(*CAIRN("sim", "--mod", "odd", "--frames", "1", "--save", "save"), 0);
    assert_exit(*CAIRN("sim", "--mod", "odd", "--load", "save", "--frames", "299", "--trace", "rest"), 0);
    assert_string_equal(CAIRN("why", "rest", "--event", "dodge")->out, unbroken);
    free(unbroken);
}

TEST(a_lua_system_is_traced_like_any_other_and_its_error_shows)
{
    scratch_write(&folder, "lua/mod.yaml", "id: lua\nneeds: [thornwick]\n");
    scratch_write(&folder, "lua/patch.yaml", "patches:\n  adventurer: {systems: {clumsy: }}\n");
    scratch_write(&folder, "lua/clumsy.lua",
                  "cairn.system{name = 'clumsy', order = 260, own = {dodge = function(self, event)\n"
                  "  event.move = 'stagger'\n"
                  "  error('tripped')\n"
                  "end}}\n");
    CAIRN("sim", "--mod", "lua", "--frames", "300", "--trace", "scripted");
    assert_prints(CAIRN("why", "scripted", "--event", "dodge"), "    clumsy changed move: ");
    assert_contains(last.out, " -> stagger\n");
    assert_contains(last.out, "  Faults in this frame:\n    the system 'clumsy' reports: ");
    assert_contains(last.out, "clumsy.lua:3");
}

TEST(a_trace_that_cannot_be_written_fails_the_run_and_is_told_once)
{
    assert_fails(CAIRN("sim", "--frames", "5", "--trace", "no/such"),
                 "no/such: error: cannot write this trace");
    if (access("/dev/full", W_OK) == 0) {
        assert_fails(CAIRN("sim", "--frames", "5", "--trace", "/dev/full"), "");
        assert_string_equal(last.err, "/dev/full: error: cannot write this trace: the disk is full\n");
    }
}

TEST(every_kind_of_line_is_read_and_its_text_escaped)
{
    assert_string_equal(CAIRN("why", "sample", "--id", "1")->out, bite);
}

TEST(with_no_option_it_gives_an_overview)
{
    assert_prints(CAIRN("why", "sample"), "Frames 1 to 4: 2 events, 1 cancelled.\n");
    assert_contains(last.out, "     raised  cancelled    not due  first frame  event\n"
                              "          1          1          0            1  bite\n"
                              "          0          0          1            1  bleed\n"
                              "          1          0          0            4  howl\n");
    assert_contains(last.out, "frame 1: the system 'skin' reports: ouch");
    assert_contains(last.out, "frame 4: the trace had no room for 7 records");
    assert_contains(last.out, "cairn why sample --event ");
}

TEST(an_entity_is_an_index_a_handle_as_printed_or_a_preset)
{
    const char* const spellings[] = {"4", "4.1", "#4.1", "wolf #4.1", "wolf"};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        assert_prints(CAIRN("why", "sample", "--entity", spellings[i]), "Event 1: bite");
        assert_contains(last.out, "Event 2: howl");
        assert_null(strstr(last.out, "Not due"));
    }
}

TEST(past_the_limit_it_says_how_many_more_there_are)
{
    assert_prints(CAIRN("why", "sample", "--limit", "1"), "\n2 more events match.");
    assert_null(strstr(last.out, "howl"));
    assert_prints(CAIRN("why", "sample", "--limit", "1", "--last"), "Event 2: howl");
}

TEST(no_match_comes_with_a_suggestion_and_an_unknown_subject_is_an_error)
{
    assert_prints(CAIRN("why", "sample", "--frame", "2"), "The nearest are at --frame 1 and --frame 4.\n");
    assert_prints(CAIRN("why", "sample", "--frame", "9", "--event", "bite"),
                  "The nearest is at --frame 1.\n");
    assert_prints(CAIRN("why", "sample", "--entity", "3", "--event", "howl"), "No event matches.");
    assert_fails(CAIRN("why", "sample", "--event", "bote"), "type 'bote'; did you mean 'bite'?");
    assert_fails(CAIRN("why", "sample", "--entity", "wlof"), "preset 'wlof'; did you mean 'wolf'?");
    assert_fails(CAIRN("why", "sample", "--entity", "3.1"), "no entity #3.1; did you mean #3.2?");
    assert_fails(CAIRN("why", "sample", "--entity", "77"), "no entity #77");
    assert_exit(*CAIRN("why"), 2);
}

TEST(a_last_line_that_is_cut_short_is_only_a_warning)
{
    scratch_write_bytes(&folder, "cut", sample, strlen(sample) - 6);
    assert_exit(*CAIRN("why", "cut", "--id", "1"), 0);
    assert_string_equal(last.out, bite);
    assert_contains(last.err, "cut:23:");
    assert_contains(last.err, "warning: the last line is cut short");
    scratch_write_bytes(&folder, "cut", sample, strlen(sample) - 1);
    assert_prints(CAIRN("why", "cut", "--id", "2"), "howl");
}

TEST(a_broken_foreign_or_newer_file_is_refused_at_its_place)
{
    static const char* const cases[][2] = {
        {"", "bad:1:1: error: this file is empty"},
        {"presets:\n", "bad:1:1: error: this is not a trace"},
        {"{\"frame\": 3}\n", "bad:1:1: error: this is not a trace"},
        {"{\"format\":\"cairn-trace\"}\n", "bad:1:1: error: the trace's 'version' must be"},
        {"{\"format\":\"cairn-trace\",\"version\":2}\n",
         "bad:1:25: error: this trace is of version 2, from a newer"},
        {HEADER "[\"frame\";1]\n", "bad:2:9: error: this line is not JSON"},
        {HEADER "[\"fault\",1,\"\xE9\"]\n", "save it as UTF-8"},
        {HEADER HEADER, "were two traces joined?"},
        {HEADER "\n[\"frme\",1]\n",
         "bad:3:2: error: there is no kind of record called 'frme'; did you mean 'frame'?"},
        {HEADER "[\"frame\", -1]\n",
         "bad:2:11: error: the 'frame' of a 'frame' record must be a whole number"},
        {HEADER "[\"frame\",1,2]\n", "bad:2:12: error: a 'frame' record ends with its 'frame'"},
        {HEADER "[\"met\",1,\"a\"]\n", "bad:2:1: error: this 'met' record lacks its 'entity'"},
        {HEADER "[\"met\",1,\"\xC3\xA9,\\\"\",\"1.x\"]\n",
         "bad:2:17: error: the 'entity' of a 'met' record must be a handle"},
        {HEADER "[\"missed\",1,\"a\",\"1.1\",\"shy\"]\n", "bad:2:23: error: the 'miss' of"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        scratch_write(&folder, "bad", cases[i][0]);
        assert_fails(CAIRN("why", "bad"), cases[i][1]);
    }
    assert_fails(CAIRN("why", "absent"), "absent: error: cannot read this trace");
    assert_fails(CAIRN("why", "."), ".: error: cannot read this trace");
}

typedef struct saving {
    const char* mark;
    const char* line_break;
    size_t width;
    size_t low_byte; // Its place in a unit.
} saving;

static size_t put_unit(char* bytes, size_t size, char unit, saving way)
{
    bytes[size + way.low_byte] = unit;
    return size + way.width;
}

static void save_sample(saving way)
{
    char bytes[4 * sizeof sample] = {0};
    size_t size = (size_t)snprintf(bytes, sizeof bytes, "%s", way.mark);
    for (const char* at = sample; *at != '\0'; at++) {
        if (*at == '\n') {
            for (const char* unit = way.line_break; *unit != '\0'; unit++) {
                size = put_unit(bytes, size, *unit, way);
            }
        } else if (way.width == 2 && *at == '\xC3') {
            size = put_unit(bytes, size, '\xE9', way);
            at++;
        } else {
            size = put_unit(bytes, size, *at, way);
        }
    }
    scratch_write_bytes(&folder, "saved", bytes, size);
}

TEST(a_trace_reads_alike_however_an_editor_saved_it)
{
    static const saving ways[] = {
        {"\xEF\xBB\xBF", "\n", 1, 0}, {"", "\r\n", 1, 0},       {"", "\r", 1, 0}, {"", " \n\n", 1, 0},
        {"\xFF\xFE", "\r\n", 2, 0},   {"\xFE\xFF", "\n", 2, 1}, {"", "\n", 2, 0}, {"", "\n", 2, 1}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        save_sample(ways[i]);
        assert_prints(CAIRN("why", "saved", "--id", "1"), bite);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_traced_run_is_the_same_run_and_its_dodges_are_explained),
        cmocka_unit_test(a_mods_odd_names_come_through_the_file_and_ids_go_on_from_a_save),
        cmocka_unit_test(a_lua_system_is_traced_like_any_other_and_its_error_shows),
        cmocka_unit_test(a_trace_that_cannot_be_written_fails_the_run_and_is_told_once),
        cmocka_unit_test(every_kind_of_line_is_read_and_its_text_escaped),
        cmocka_unit_test(with_no_option_it_gives_an_overview),
        cmocka_unit_test(an_entity_is_an_index_a_handle_as_printed_or_a_preset),
        cmocka_unit_test(past_the_limit_it_says_how_many_more_there_are),
        cmocka_unit_test(no_match_comes_with_a_suggestion_and_an_unknown_subject_is_an_error),
        cmocka_unit_test(a_last_line_that_is_cut_short_is_only_a_warning),
        cmocka_unit_test(a_broken_foreign_or_newer_file_is_refused_at_its_place),
        cmocka_unit_test(a_trace_reads_alike_however_an_editor_saved_it),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
