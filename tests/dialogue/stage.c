#include "stage.h"

static cairn_dialogue_value add_three(const cairn_dialogue_call* call)
{
    return (cairn_dialogue_value){.number = call->arguments[0].number + call->arguments[1].number +
                                            call->arguments[2].number};
}

static cairn_dialogue_value insist(const cairn_dialogue_call* call)
{
    assert_true(call->arguments[0].truth);
    return call->arguments[0];
}

static cairn_dialogue_value tick(const cairn_dialogue_call* call)
{
    stage* on = call->context;
    return (cairn_dialogue_value){.number = (float)++on->ticks};
}

static cairn_dialogue_value give_data(const cairn_dialogue_call* call)
{
    return (cairn_dialogue_value){.truth = true, .number = 1, .text = call->function->data};
}

static const cairn_dialogue_function functions[] = {
    {"add_three_operands",
     CAIRN_DIALOGUE_NUMBER,
     3,
     {CAIRN_DIALOGUE_NUMBER, CAIRN_DIALOGUE_NUMBER, CAIRN_DIALOGUE_NUMBER},
     add_three,
     NULL},
    {"assert", CAIRN_DIALOGUE_BOOL, 1, {CAIRN_DIALOGUE_BOOL}, insist, NULL},
    {"tick", CAIRN_DIALOGUE_NUMBER, .call = tick},
    {"dummy_bool", CAIRN_DIALOGUE_BOOL, .call = give_data},
    {"dummy_number", CAIRN_DIALOGUE_NUMBER, .call = give_data},
    {"dummy_string", CAIRN_DIALOGUE_STRING, .call = give_data, .data = "string"},
};

bool stage_load(stage* on, const char* script)
{
    cairn_dialogue_source sources[] = {{.file = "1.yarn"}, {.file = "2.yarn"}, {.file = "3.yarn"}};
    cairn_dialogue_def def = {on->host.allocator, sources, 0, functions, CAIRN_COUNT_OF(functions)};
    for (const char* at = script; *at != '\0'; at += *at == '\f' ? 1 : 0) {
        assert_true(def.source_count < CAIRN_COUNT_OF(sources));
        sources[def.source_count].bytes = at;
        sources[def.source_count].size = strcspn(at, "\f");
        at += sources[def.source_count++].size;
    }
    on->host.context = on;
    on->host.names = on->host.names != NULL ? on->host.names : cairn_names_create(NULL);
    cairn_dialogue_destroy(on->program);
    on->status = cairn_dialogue_compile(&def, &on->program, &on->report);
    return on->status == CAIRN_OK;
}

bool stage_start(stage* on)
{
    on->status = cairn_dialogue_start(on->program, &on->state, &on->host, "Start", &on->report);
    return on->status == CAIRN_OK;
}

static bool look(stage* on)
{
    on->status = on->status == CAIRN_OK ? cairn_dialogue_look(on->program, &on->state, &on->host, &on->view)
                                        : on->status;
    return on->status == CAIRN_OK;
}

const char* stage_next(stage* on)
{
    on->status = cairn_dialogue_advance(on->program, &on->state, &on->host, &on->report);
    return look(on) ? on->view.line.full_text : "";
}

static void tell_step(const cairn_dialogue_view* view, cairn_text* told)
{
    cairn_text_add(told, told->length > 0 ? "|" : "");
    if (view->phase == CAIRN_DIALOGUE_LINE) {
        cairn_text_add(told, view->line.full_text);
    } else if (view->phase == CAIRN_DIALOGUE_COMMAND) {
        cairn_text_format(told, "<%s>", view->command.text);
    }
    for (uint32_t i = 0; i < view->option_count; i++) {
        cairn_text_format(told, "%s%s%s%s", i == 0 ? "(" : ",", view->options[i].is_enabled ? "" : "!",
                          view->options[i].full_text, i + 1 == view->option_count ? ")" : "");
    }
}

static void tell_message(stage* on)
{
    if (on->report.count > 0) {
        const cairn_message* first = &on->report.messages[0];
        cairn_text_format(&on->told, "%s:%u:%u %s", first->place.file != NULL ? first->place.file : "",
                          first->place.line, first->place.column, first->text);
    }
}

const char* stage_play(stage* on, const char* choices)
{
    cairn_text_truncate(&on->told, 0);
    while (on->status == CAIRN_OK) {
        stage_next(on);
        if (on->status != CAIRN_OK || on->view.phase == CAIRN_DIALOGUE_IDLE) {
            break;
        }
        tell_step(&on->view, &on->told);
        if (on->view.phase == CAIRN_DIALOGUE_OPTIONS) {
            if (*choices == '\0') {
                break;
            }
            assert_true(cairn_dialogue_choose(&on->state, &on->host, (uint32_t)(*choices++ - '1')));
        }
    }
    if (on->status != CAIRN_OK) {
        tell_message(on);
    }
    return cairn_text_string(&on->told);
}

const char* stage_message(stage* on)
{
    cairn_text_truncate(&on->told, 0);
    tell_message(on);
    return cairn_text_string(&on->told);
}

void stage_free(stage* on)
{
    cairn_dialogue_view_free(&on->view);
    cairn_value_free(on->host.allocator, CAIRN_TYPE(cairn_dialogue_state), &on->state);
    cairn_dialogue_destroy(on->program);
    cairn_names_destroy(on->host.names);
    cairn_report_free(&on->report);
    cairn_text_free(&on->told);
}
