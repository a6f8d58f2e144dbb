// Changing the place in a conversation without running anything.
#include "dialogue/machine.h"

void cairn_dialogue_stop(cairn_dialogue_state* state, const cairn_dialogue_host* host)
{
    cairn_value_free(host->allocator, CAIRN_TYPE(cairn_dialogue_marks), &state->detours);
    cairn_value_free(host->allocator, CAIRN_TYPE(cairn_dialogue_said), &state->line);
    cairn_value_free(host->allocator, CAIRN_TYPE(cairn_dialogue_saids), &state->pending);
    *state =
        (cairn_dialogue_state){.variables = state->variables, .visits = state->visits, .seen = state->seen};
}

cairn_status cairn_dialogue_start(const cairn_dialogue* program, cairn_dialogue_state* state,
                                  const cairn_dialogue_host* host, const char* title, cairn_report* report)
{
    cairn_dialogue_stop(state, host);
    if (!cairn_dialogue_has_node(program, title)) {
        return cairn_report_error(report, (cairn_place){0}, "there is no node '%s'%s", title,
                                  cairn_yarn_title_hint(program, title).text);
    }
    yarn_machine machine = cairn_yarn_machine(program, state, host, report);
    const cairn_name node = cairn_yarn_name(&machine, title);
    if (machine.status == CAIRN_OK) {
        state->phase = CAIRN_DIALOGUE_READY;
        state->node = node;
    }
    return cairn_yarn_finish(&machine);
}

bool cairn_dialogue_choose(cairn_dialogue_state* state, const cairn_dialogue_host* host, uint32_t option)
{
    const bool is_declined = option == CAIRN_DIALOGUE_NO_OPTION;
    const uint32_t index = is_declined ? 0 : option;
    if (state->phase != CAIRN_DIALOGUE_OPTIONS || index >= state->pending.count ||
        !(is_declined || state->pending.items[index].is_enabled)) {
        return false;
    }
    state->phase = CAIRN_DIALOGUE_READY;
    state->chosen = state->pending.items[index].mark;
    state->is_declined = is_declined;
    cairn_value_free(host->allocator, CAIRN_TYPE(cairn_dialogue_saids), &state->pending);
    return true;
}

// False if what is left offers no way on that there was before.
static bool mend_pending(const cairn_dialogue* program, cairn_dialogue_state* state,
                         cairn_allocator allocator)
{
    cairn_dialogue_saids* pending = &state->pending;
    uint32_t kept = 0;
    bool had_way = false;
    bool has_way = false;
    for (uint32_t i = 0; i < pending->count; i++) {
        cairn_dialogue_said* said = &pending->items[i];
        had_way = had_way || said->is_enabled;
        if (cairn_yarn_find_said(program, said, state->phase) != 0) {
            has_way = has_way || said->is_enabled;
            pending->items[kept++] = *said;
        } else {
            cairn_value_free(allocator, CAIRN_TYPE(cairn_dialogue_said), said);
        }
    }
    pending->count = kept;
    return kept > 0 && has_way == had_way;
}

static bool is_of_kind(const cairn_dialogue* program, cairn_dialogue_mark mark, yarn_kind kind)
{
    return program->statements.items[cairn_yarn_find(program, mark)].kind == kind;
}

static bool mend_place(const cairn_dialogue* program, cairn_dialogue_state* state, cairn_allocator allocator)
{
    for (uint32_t i = 0; i < state->detours.count; i++) {
        if (!is_of_kind(program, state->detours.items[i], YARN_DETOUR)) {
            return false;
        }
    }
    const bool has_line = cairn_yarn_find_said(program, &state->line, CAIRN_DIALOGUE_LINE) != 0;
    if (!has_line) {
        cairn_value_free(allocator, CAIRN_TYPE(cairn_dialogue_said), &state->line);
        state->line = (cairn_dialogue_said){0};
    }
    if (state->phase == CAIRN_DIALOGUE_READY) {
        return state->chosen.key != 0
                   ? is_of_kind(program, state->chosen, YARN_OPTION)
                   : cairn_table_get(&program->title_of_name, state->node.hash) != CAIRN_ABSENT;
    }
    return state->phase == CAIRN_DIALOGUE_LINE ? has_line : mend_pending(program, state, allocator);
}

bool cairn_dialogue_mend(const cairn_dialogue* program, cairn_dialogue_state* state,
                         const cairn_dialogue_host* host, cairn_report* report)
{
    if (state->phase == CAIRN_DIALOGUE_IDLE || mend_place(program, state, host->allocator)) {
        return true;
    }
    const char* title = cairn_names_find(host->names, state->node);
    cairn_report_add(
        report, CAIRN_WARNING, (cairn_place){0},
        "the conversation in '%s' was left, because the place that it had reached is no longer in the script",
        title != NULL ? title : "?");
    cairn_dialogue_stop(state, host);
    return false;
}
