// Walking the statements. Each step gives the statement to run next, or 0 to stop. To arrive at a node's own
// statement is to reach its end.
#include "dialogue/machine.h"

typedef struct runner {
    yarn_machine machine;
    cairn_dialogue_state* state;
    const yarn_statement* statements;
} runner;

static uint32_t after(const runner* run, uint32_t index)
{
    for (;;) {
        const yarn_statement* statement = &run->statements[index];
        if (statement->kind == YARN_NODE) {
            return index;
        }
        if (!yarn_is_alternative(statement->kind) && statement->next != 0) {
            return statement->next;
        }
        index = statement->parent;
    }
}

static uint32_t into(const runner* run, uint32_t index)
{
    return run->statements[index].child != 0 ? run->statements[index].child : after(run, index);
}

static void count_visit(runner* run, const char* title)
{
    const cairn_name name = cairn_yarn_name(&run->machine, title);
    if (run->machine.status == CAIRN_OK) {
        cairn_dialogue_visits_entry* entry =
            cairn_map_insert(run->machine.host->allocator, &run->state->visits, sizeof *entry, name.hash);
        cairn_yarn_allocated(&run->machine, entry != NULL);
        if (entry != NULL) {
            entry->value += entry->value < UINT32_MAX ? 1 : 0;
        }
    }
}

static const yarn_title* title_of(const runner* run, uint32_t statement)
{
    return &run->machine.program->titles.items[run->statements[run->statements[statement].node].index];
}

static void leave_node(runner* run, uint32_t statement)
{
    const char* member = run->statements[run->statements[statement].node].visit_name;
    if (title_of(run, statement)->is_tracked) {
        count_visit(run, title_of(run, statement)->text);
    }
    if (member != NULL) {
        count_visit(run, member);
    }
}

// The innermost detour, taken off the stack; 0 if there is none.
static uint32_t pop_detour(runner* run)
{
    cairn_dialogue_marks* detours = &run->state->detours;
    return detours->count > 0 ? cairn_yarn_find(run->machine.program, detours->items[--detours->count]) : 0;
}

static uint32_t go_back(runner* run)
{
    const uint32_t detour = pop_detour(run);
    return detour != 0 ? after(run, detour) : 0;
}

static void leave_all_nodes(runner* run, uint32_t statement)
{
    for (; statement != 0; statement = pop_detour(run)) {
        leave_node(run, statement);
    }
}

// A node group with nothing to say ends at once.
static uint32_t enter_node(runner* run, const yarn_title* title)
{
    const uint32_t node =
        title->is_group ? cairn_yarn_pick(&run->machine, run->state, title->first) : title->first;
    if (node != 0) {
        return into(run, node);
    }
    count_visit(run, title->text);
    return go_back(run);
}

static uint32_t travel(runner* run, uint32_t index)
{
    yarn_machine* machine = &run->machine;
    const yarn_statement* statement = &run->statements[index];
    const char* destination = cairn_yarn_evaluate(machine, statement->values).text;
    const uint32_t title = yarn_look_up(&machine->program->title_of_name, destination);
    if (title == YARN_NONE) {
        cairn_yarn_fail(machine, CAIRN_BAD_INPUT, statement->place, "there is no node '%s'%s", destination,
                        cairn_yarn_title_hint(machine->program, destination).text);
    } else if (statement->kind == YARN_JUMP) {
        leave_all_nodes(run, index);
    } else if (run->state->detours.count >= CAIRN_DIALOGUE_MAX_NESTING) {
        cairn_yarn_fail(machine, CAIRN_OVER_LIMIT, statement->place,
                        "detours are nested more than %d deep here", CAIRN_DIALOGUE_MAX_NESTING);
    } else {
        cairn_yarn_allocated(
            machine, CAIRN_ARRAY_PUSH(machine->host->allocator, &run->state->detours, statement->mark));
    }
    return machine->status == CAIRN_OK ? enter_node(run, &machine->program->titles.items[title]) : 0;
}

// Keeps what a statement's expressions come to, so that showing it again runs nothing.
static void present(runner* run, uint32_t index, cairn_dialogue_said* said, cairn_dialogue_phase phase)
{
    yarn_machine* machine = &run->machine;
    said->mark = run->statements[index].mark;
    said->values.count = 0;
    cairn_yarn_push_values(machine, run->statements[index].values);
    for (uint32_t i = 0; i < machine->stack.count && machine->status == CAIRN_OK; i++) {
        const cairn_name value = cairn_yarn_name(machine, cairn_yarn_spell(machine, machine->stack.items[i]));
        cairn_yarn_allocated(machine, CAIRN_ARRAY_PUSH(machine->host->allocator, &said->values, value));
    }
    machine->stack.count = 0;
    run->state->phase = phase;
    run->state->node = cairn_yarn_name(machine, title_of(run, index)->text);
}

static void add_pending(runner* run, uint32_t index, cairn_dialogue_phase phase)
{
    const bool is_enabled = cairn_yarn_is_open(&run->machine, index);
    cairn_dialogue_said* said =
        cairn_list_append(run->machine.host->allocator, &run->state->pending, sizeof *said);
    if (cairn_yarn_allocated(&run->machine, said != NULL)) {
        said->is_enabled = is_enabled;
        present(run, index, said, phase);
    }
}

static uint32_t say(runner* run, uint32_t index)
{
    run->state->line.is_enabled = true;
    present(run, index, &run->state->line, CAIRN_DIALOGUE_LINE);
    return 0;
}

// The first open statement from `first` on, with its `once` spent; with `is_alone`, only `first` is tried.
static uint32_t take_open(runner* run, uint32_t first, bool is_alone)
{
    for (uint32_t i = first; i != 0; i = is_alone ? 0 : run->statements[i].next) {
        if (cairn_yarn_is_open(&run->machine, i)) {
            cairn_yarn_spend_once(&run->machine, run->state, i);
            return i;
        }
    }
    return 0;
}

static uint32_t step(runner* run, uint32_t index)
{
    const yarn_statement* statement = &run->statements[index];
    uint32_t member = 0;
    switch (statement->kind) {
    case YARN_LINE:
        return take_open(run, index, true) != 0 ? say(run, index) : after(run, index);
    case YARN_GROUP:
        member = cairn_yarn_pick(&run->machine, run->state, statement->child);
        return member != 0 ? say(run, member) : after(run, index);
    case YARN_BRANCHES:
        member = take_open(run, statement->child, false);
        return member != 0 ? into(run, member) : after(run, index);
    case YARN_OPTIONS:
        for (member = statement->child; member != 0; member = run->statements[member].next) {
            add_pending(run, member, CAIRN_DIALOGUE_OPTIONS);
        }
        return 0;
    case YARN_COMMAND:
        add_pending(run, index, CAIRN_DIALOGUE_COMMAND);
        return 0;
    case YARN_SET:
        cairn_yarn_store(&run->machine, run->state, statement->index,
                         cairn_yarn_evaluate(&run->machine, statement->values));
        return after(run, index);
    case YARN_CALL:
        cairn_yarn_evaluate(&run->machine, statement->values);
        return after(run, index);
    case YARN_JUMP:
    case YARN_DETOUR:
        return travel(run, index);
    case YARN_STOP:
        leave_all_nodes(run, index);
        return 0;
    default:
        leave_node(run, index);
        return go_back(run);
    }
}

// Where a mended state goes on from.
static uint32_t resume(runner* run)
{
    const cairn_dialogue* program = run->machine.program;
    const cairn_dialogue_state* state = run->state;
    if (state->phase != CAIRN_DIALOGUE_READY) {
        return into(run, cairn_yarn_find(program, state->phase == CAIRN_DIALOGUE_LINE
                                                      ? state->line.mark
                                                      : state->pending.items[0].mark));
    }
    if (state->chosen.key == 0) {
        return enter_node(run,
                          &program->titles.items[cairn_table_get(&program->title_of_name, state->node.hash)]);
    }
    const uint32_t option = cairn_yarn_find(program, state->chosen);
    if (state->is_declined) {
        return after(run, option);
    }
    cairn_yarn_spend_once(&run->machine, run->state, option);
    return into(run, option);
}

cairn_status cairn_dialogue_advance(const cairn_dialogue* program, cairn_dialogue_state* state,
                                    const cairn_dialogue_host* host, cairn_report* report)
{
    if (!cairn_dialogue_mend(program, state, host, report) || state->phase == CAIRN_DIALOGUE_IDLE ||
        state->phase == CAIRN_DIALOGUE_OPTIONS) {
        return CAIRN_OK;
    }
    runner run = {cairn_yarn_machine(program, state, host, report), state, program->statements.items};
    uint32_t next = resume(&run);
    cairn_value_free(host->allocator, CAIRN_TYPE(cairn_dialogue_saids), &state->pending);
    state->phase = CAIRN_DIALOGUE_IDLE;
    state->chosen = (cairn_dialogue_mark){0};
    state->is_declined = false;
    while (next != 0 && cairn_yarn_spend(&run.machine, 1, run.statements[next].place)) {
        next = step(&run, next);
    }
    if (state->phase == CAIRN_DIALOGUE_IDLE || run.machine.status != CAIRN_OK) {
        cairn_dialogue_stop(state, host);
    }
    return cairn_yarn_finish(&run.machine);
}
