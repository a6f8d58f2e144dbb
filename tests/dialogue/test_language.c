// What each part of the language does.
#include "stage.h"

#include <stdlib.h>

static void expect_with(cairn_dialogue_saliency saliency, const char* script, const char* choices,
                        const char* steps)
{
    stage on = {.host = {.saliency = saliency}};
    (void)(stage_load(&on, script) && stage_start(&on));
    assert_string_equal(stage_play(&on, choices), steps);
    stage_free(&on);
}

static void expect(const char* script, const char* choices, const char* steps)
{
    expect_with(CAIRN_DIALOGUE_BEST_LEAST_SEEN, script, choices, steps);
}

static void open_at_start(stage* on, const char* script)
{
    stage_load(on, script);
    assert_string_equal(stage_message(on), "");
    assert_true(stage_start(on));
}

TEST(a_line_has_a_speaker_tags_and_an_id)
{
    stage on = {0};
    open_at_start(&on, START("Old Tom : Time: late. #tired #line:late//Aside.\nNote\\: none\n-> Go #leave"));
    assert_string_equal(stage_next(&on), "Old Tom : Time: late.");
    assert_string_equal(on.view.line.speaker, "Old Tom");
    assert_string_equal(on.view.line.text, "Time: late.");
    assert_string_equal(on.view.line.source->id, "line:late");
    assert_int_equal(on.view.line.source->tag_count, 1);
    assert_string_equal(on.view.line.source->tags[0], "tired");
    assert_string_equal(stage_next(&on), "Note: none");
    assert_string_equal(on.view.line.speaker, "");
    assert_string_equal(on.view.line.source->tags[0], "lastline");
    stage_next(&on);
    assert_string_equal(on.view.options[0].source->tags[0], "leave");
    stage_free(&on);
}

TEST(other_headers_are_kept_for_the_host)
{
    stage on = {0};
    open_at_start(&on, "#file_tag\ntags: night  rain // Aside.\n" NODE("Start\nempty:", "Hm."));
    assert_string_equal(cairn_dialogue_header_at(on.program, 0)->node, "Start");
    assert_string_equal(cairn_dialogue_header_at(on.program, 0)->key, "tags");
    assert_string_equal(cairn_dialogue_header_at(on.program, 0)->value, "night  rain");
    assert_string_equal(cairn_dialogue_header_at(on.program, 1)->value, "");
    assert_null(cairn_dialogue_header_at(on.program, 2));
    stage_free(&on);
}

TEST(options_nest_and_have_conditions)
{
    static const char script[] =
        START("-> A\n    -> A1 <<if 1 > 2>>\n    -> A2\n        Deep\n    Out\n-> B\n\tOther\n\n-> C\nEnd");
    expect(script, "121", "(A,B)|(!A1,A2)|Deep|Out|(C)|End");
    expect(script, "21", "(A,B)|Other|(C)|End");
    expect(START("-> A <<if false>>\n  Never\nPast"), "0", "(!A)|Past");
}

TEST(if_takes_the_first_branch_that_holds)
{
    expect(START("<<set $n += 1>>\n<<if $n == 1>>\nOne\n<<elseif $n < "
                 "3>>\nTwo\n<<else>>\nMany\n<<stop>>\n<<endif>>\n"
                 "Odd <<if $n % 2 == 1>>\n<<jump Start>>"),
           "", "One|Odd|Two|Many");
}

TEST(variables_are_declared_inferred_set_and_worked_out)
{
    expect(START("<<declare $n = -2 as number>>\n<<declare $twice = $n * 2>>\n{$n} {$twice} {$word}{$flag}\n"
                 "<<set $n to 10>>\n<<set $n -= 1>>\n<<set $n *= 4>>\n<<set $n /= 2>>\n<<set $n %= 7>>\n"
                 "<<set $word += \"é\">>\n<<set $flag = true>>\n{$n} {$twice} {$word}{$flag}"),
           "", "-2 -4 False|4 8 éTrue");
    expect(START("<<enum Tea>>\n<<case Black>>\n<<case Green>>\n<<endenum>>\n"
                 "<<enum Door>>\n<<case Green = \"g\">>\n<<endenum>>\n"
                 "<<declare $cup = Tea.Black>>\n<<set $cup = .Green>>\n{$cup == Tea.Green} {number($cup)} "
                 "{Door.Green}"),
           "", "True 1 g");
}

TEST(operators_have_words_and_symbols)
{
    expect(START("{1 + 2 * 3} {(1 + 2) * 3} {7 - 2 - 1} {7 / 2} {-7 % 3} {\"a\" + \"\\\"b\"} {0 * -1}"), "",
           "7 9 4 3.5 -1 a\"b 0");
    expect(START("{1 < 2} {2 < 2} {2 <= 2} {3 <= 2} {3 > 2} {2 > 2} {2 >= 2} {1 >= 2}\n"
                 "{1 lt 2} {2 lt 2} {2 lte 2} {3 lte 2} {3 gt 2} {2 gt 2} {2 gte 2} {1 gte 2}"),
           "", "True False True False True False True False|True False True False True False True False");
    expect(START("{1 == 1} {\"a\" is \"A\"} {true eq true} {1 != 1} {1 neq 2} {not true} {!false}\n"
                 "{true and false} {true && true} {false or false} {false || true} {true xor true} {true ^ "
                 "false}\n"
                 "{true or true and false} {false and tick() == 0} {tick()}"),
           "", "True False True False True False True|False True False True False True|False False 2");
}

TEST(built_in_functions_give_what_yarn_spinners_do)
{
    expect(START("{round(2.5)} {round(3.5)} {round_places(1.256, 2)} {floor(-1.5)} {ceil(1.2)} {int(-1.7)}\n"
                 "{inc(1)} {inc(1.5)} {dec(1)} {dec(1.5)} {decimal(4.25)} {min(1, 2)} {max(1, 2)}\n"
                 "{string(1) + string(true)} {number(\"2.5\") + number(true)} {bool(0)} {bool(\"TRUE\")} "
                 "{format_invariant(4.51)}"),
           "", "2 4 1.26 -2 2 -1|2 2 0 1 0.25 1 2|1True 3.5 False True 4.51");
    expect(
        START("{format(\"{{{0}}}\", true)} {format(\"{0:F1} {0:N} {0:n0} {0:000000} {0:0.0##}\", -1234.5)}\n"
              "{format(\"{0:F2}\", \"word\")} {format(\"{0:F0} {0:0.#}\", -0.01)}"),
        "", "{True} -1234.5 -1,234.50 -1,235 -001235 -1234.5|word 0 0");
}

TEST(dice_reach_both_ends_and_no_farther)
{
    cairn_random random = {1};
    stage on = {.host = {.random = &random}};
    open_at_start(&on, START("<<call assert(random() < 1 and floor(random_range_float(2, 3)) == 2)>>\n"
                             "{dice(3) * 3 + random_range(-3, -1)}\n<<jump Start>>"));
    uint32_t seen = 0;
    for (int i = 0; i < 100; i++) {
        const unsigned long rolled = strtoul(stage_next(&on), NULL, 10);
        assert_in_range(rolled, 0, 8);
        seen |= 1U << rolled;
    }
    assert_int_equal(seen, 0x1FF);
    stage_free(&on);
}

TEST(jumps_leave_and_detours_come_back_across_files)
{
    expect(START("<<detour Aside>>\nBack\n<<detour {\"Aw\" + $end}>>\nNever") "\f" NODE(
               "Aside", "In\n<<return>>\nNever")
               NODE("Away", "<<jump {\"Last\"}>>") "\f" NODE("Last", "<<declare $end = \"ay\">>\nGone"),
           "", "In|Back|Gone");
}

TEST(a_visit_counts_when_the_node_is_left)
{
    expect(START("<<detour A>>\n<<detour A>>\n<<detour B>>\n{visited_count(\"A\")} {visited(\"B\")} "
                 "{visited(\"Start\")}") NODE("A", "{visited_count(\"A\")}") NODE("B\ntracking: never", ""),
           "", "0|1|2 False False");
}

TEST(once_is_spent_by_blocks_lines_and_options)
{
    expect(START("<<once>>\nFirst\n<<else>>\nAgain\n<<endonce>>\nHint <<once if visited(\"Start\")>>\n"
                 "-> Ask <<once>>\n-> Wait\n<<jump Start>>"),
           "21", "First|(Ask,Wait)|Again|Hint|(Ask,Wait)|Again|(!Ask,Wait)");
}

TEST(a_line_group_picks_by_the_hosts_saliency)
{
    static const char script[] = START("<<detour G>>\n<<detour G>>\n<<detour G>>\n<<detour G>>") NODE(
        "G",
        "=> Plain\n=> Shut <<if false>>\n=> Some <<if true>>\n=> Most <<if true and true>>\n    <<nod>>");
    expect_with(CAIRN_DIALOGUE_FIRST, script, "", "Plain|Plain|Plain|Plain");
    expect_with(CAIRN_DIALOGUE_BEST, script, "", "Most|<nod>|Most|<nod>|Most|<nod>|Most|<nod>");
    expect_with(CAIRN_DIALOGUE_BEST_LEAST_SEEN, script, "", "Most|<nod>|Some|Plain|Most|<nod>");
    expect(START("=> Shut <<if false>>\nPast"), "", "Past");
}

TEST(ties_are_broken_at_random_and_none_repeats_before_all_are_seen)
{
    cairn_random random = {1};
    stage on = {.host = {.random = &random}};
    open_at_start(&on, START("=> 1\n=> 2\n=> 4\n<<jump Start>>"));
    int firsts = 0;
    for (int round = 0; round < 20; round++) {
        int seen = *stage_next(&on) - '0';
        firsts |= seen;
        seen |= *stage_next(&on) - '0';
        assert_int_equal(seen | (*stage_next(&on) - '0'), 7);
    }
    assert_int_equal(firsts, 7);
    stage_free(&on);
}

TEST(a_node_group_picks_by_its_when_headers)
{
    expect_with(CAIRN_DIALOGUE_BEST,
                START("<<detour G>>\n<<detour G>>\n<<set $a = true>>\n<<detour G>>\n<<detour Shut>>\n"
                      "{has_any_content(\"G\")} {has_any_content(\"Shut\")} {visited_count(\"G\")} "
                      "{visited_count(\"G.New\")}") NODE("G\nwhen: always", "Usual")
                    NODE("G\nsubtitle: New\nwhen: once", "New") NODE("G\nwhen: $a\nwhen: true", "Both")
                        NODE("Shut\nwhen: true\nwhen: false", "Never"),
                "", "New|Usual|Both|True False 3 1");
}

TEST(escapes_give_their_characters)
{
    expect(START("\\{a\\} \\[b\\] \\#c \\<\\<d\\>\\> e\\/\\/f \\\\ 50% < {\"{0} %s \\\\\"}"), "",
           "{a} [b] #c <<d>> e//f \\ 50% < {0} %s \\");
}

TEST(markup_gives_spans_and_chooses_words)
{
    stage on = {0};
    open_at_start(&on, START("Zoë: [wave size=2 by=\"a b\"]so [b]cold[/] [pause=5/] now"));
    assert_string_equal(stage_next(&on), "Zoë: so cold now");
    const cairn_dialogue_span* spans = on.view.line.spans;
    assert_int_equal(on.view.line.span_count, 3);
    assert_string_equal(spans[0].name, "wave");
    assert_string_equal(spans[0].properties[1].value, "a b");
    assert_true(spans[0].start == 6 && spans[0].length == 7 && spans[1].start == 9 && spans[1].length == 4);
    assert_string_equal(spans[2].properties[0].name, "pause");
    assert_true(spans[2].start == 14 && spans[2].length == 0);
    stage_free(&on);
    expect(START("[select value={\"m\"} m=he f=she/] [plural value={2} one=pie other=\"% pies\"/]\n"
                 "[ordinal value=22 two=%nd other=%th/] [ordinal value=12 two=%nd other=%th/]\n"
                 "[nomarkup][b][/nomarkup] [i trimwhitespace=true] x[/i]\n{\"[broken\"} stays"),
           "", "he 2 pies|22nd 12th|[b] x|[broken stays");
}

TEST(commands_and_functions_reach_the_host)
{
    stage on = {0};
    open_at_start(&on, START("<<say \"a {dummy_string()}\"  {add_three_operands(1, 2, 3)}>>"));
    stage_next(&on);
    assert_int_equal(on.view.command.word_count, 3);
    assert_string_equal(on.view.command.words[1], "a string");
    assert_string_equal(on.view.command.words[2], "6");
    stage_free(&on);
    expect(START("<<iffy>>\n<<settle down>>\n<<stop music>>\n<<call tick()>>\n{tick()}\n<<stop >>\nNever"),
           "", "<iffy>|<settle down>|<stop music>|2");
}

TEST(the_host_reads_and_writes_variables_of_the_right_type)
{
    stage on = {0};
    open_at_start(&on, START("<<declare $name = \"\">>\n<<declare $call = $name + \"!\">>\n{$call}"));
    cairn_dialogue_value value = {.type = CAIRN_DIALOGUE_STRING, .text = "Ada"};
    assert_int_equal(cairn_dialogue_set(on.program, &on.state, &on.host, "$name", value), CAIRN_OK);
    assert_int_equal(cairn_dialogue_set(on.program, &on.state, &on.host, "$call", value), CAIRN_BAD_INPUT);
    assert_int_equal(cairn_dialogue_get(on.program, &on.state, &on.host, "$none", &value), CAIRN_BAD_INPUT);
    value.type = CAIRN_DIALOGUE_BOOL;
    assert_int_equal(cairn_dialogue_set(on.program, &on.state, &on.host, "$name", value), CAIRN_BAD_INPUT);
    assert_int_equal(cairn_dialogue_get(on.program, &on.state, &on.host, "$call", &value), CAIRN_OK);
    assert_string_equal(value.text, "Ada!");
    stage_free(&on);
}

static const char* into_french(void* context, const cairn_dialogue_line* line)
{
    (void)context;
    if (strcmp(line->id, "line:yes") == 0) {
        return "Oui";
    }
    return strcmp(line->id, "line:owe") == 0 ? "{1} doit [plural value={0} one=\"% sou\" other=\"% sous\"/]"
                                             : NULL;
}

static const char* french_class(void* context, double number, bool is_ordinal)
{
    (void)context;
    return !is_ordinal && number < 2 ? "one" : NULL;
}

TEST(a_host_translates_lines_their_shadows_and_plurals)
{
    stage on = {.host = {.translate = into_french, .plural_class = french_class}};
    open_at_start(&on, START("{$n} from {\"Ada\"} #line:owe\nYes #line:yes\nKept\n-> Yes #shadow:yes\n<<set "
                             "$n += 2>>\n<<jump Start>>"));
    assert_string_equal(stage_play(&on, "1"), "Ada doit 0 sou|Oui|Kept|(Oui)|Ada doit 2 sous|Oui|Kept|(Oui)");
    const cairn_dialogue_line* owe = cairn_dialogue_line_at(on.program, 0);
    assert_string_equal(owe->text, "{0} from {1}");
    assert_int_equal(cairn_dialogue_check_translation(on.host.allocator, owe, "{1}", owe->place, NULL),
                     CAIRN_OK);
    assert_int_equal(cairn_dialogue_check_translation(on.host.allocator, owe, "{2}", owe->place, NULL),
                     CAIRN_BAD_INPUT);
    stage_free(&on);
}

#define NO_BREAK "\xC2\xA0"

TEST(a_file_reads_the_same_as_windows_or_a_web_page_gives_it)
{
    expect("\xEF\xBB\xBFtitle: Start \r\n---\r\n-> Go \r\n\tGone\r\n===", "1", "(Go)|Gone");
    expect(
        START("<<set" NO_BREAK "$n" NO_BREAK "to 2>>\n-> Go\n" NO_BREAK "<<pay" NO_BREAK "{$n}>>\n-> Stay"),
        "1", "(Go,Stay)|<pay 2>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_has_a_speaker_tags_and_an_id),
        cmocka_unit_test(other_headers_are_kept_for_the_host),
        cmocka_unit_test(options_nest_and_have_conditions),
        cmocka_unit_test(if_takes_the_first_branch_that_holds),
        cmocka_unit_test(variables_are_declared_inferred_set_and_worked_out),
        cmocka_unit_test(operators_have_words_and_symbols),
        cmocka_unit_test(built_in_functions_give_what_yarn_spinners_do),
        cmocka_unit_test(dice_reach_both_ends_and_no_farther),
        cmocka_unit_test(jumps_leave_and_detours_come_back_across_files),
        cmocka_unit_test(a_visit_counts_when_the_node_is_left),
        cmocka_unit_test(once_is_spent_by_blocks_lines_and_options),
        cmocka_unit_test(a_line_group_picks_by_the_hosts_saliency),
        cmocka_unit_test(ties_are_broken_at_random_and_none_repeats_before_all_are_seen),
        cmocka_unit_test(a_node_group_picks_by_its_when_headers),
        cmocka_unit_test(escapes_give_their_characters),
        cmocka_unit_test(markup_gives_spans_and_chooses_words),
        cmocka_unit_test(commands_and_functions_reach_the_host),
        cmocka_unit_test(the_host_reads_and_writes_variables_of_the_right_type),
        cmocka_unit_test(a_host_translates_lines_their_shadows_and_plurals),
        cmocka_unit_test(a_file_reads_the_same_as_windows_or_a_web_page_gives_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
