// Reading and writing variables.
//
// The state's are in a sorted map, where each new one moves half of the rest. So once a call has added a few,
// further newcomers wait aside, and are merged in all at once before anyone else can look.
#include "dialogue/machine.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_SINGLE_INSERTIONS = 16
};

typedef cairn_dialogue_variables_entry variable_entry;

static variable_entry* find_entry(const yarn_machine* machine, cairn_name name)
{
    const uint64_t newcomer = cairn_table_get(&machine->newcomer_of_name, name.hash);
    return newcomer != CAIRN_ABSENT
               ? &machine->newcomers.items[newcomer]
               : cairn_map_find(&machine->state->variables, sizeof(variable_entry), name.hash);
}

// Null when out of memory. A newcomer's room in the map is taken now, so that settling cannot fail.
static variable_entry* add_entry(yarn_machine* machine, cairn_dialogue_variables* variables, cairn_name name)
{
    const cairn_allocator allocator = machine->host->allocator;
    if (machine->insertions < MOST_SINGLE_INSERTIONS) {
        machine->insertions++;
        return cairn_map_insert(allocator, variables, sizeof(variable_entry), name.hash);
    }
    const uint32_t index = machine->newcomers.count;
    if (!CAIRN_ARRAY_RESERVE(allocator, variables, (uint64_t)variables->count + index + 1) ||
        !CAIRN_ARRAY_RESERVE(allocator, &machine->newcomers, index + 1) ||
        !cairn_table_set(allocator, &machine->newcomer_of_name, name.hash, index)) {
        return NULL;
    }
    machine->awaited = variables;
    machine->newcomers.items[machine->newcomers.count++] = (variable_entry){.key = name};
    return &machine->newcomers.items[index];
}

static int compare_entries(const void* first, const void* second)
{
    const uint64_t a = ((const variable_entry*)first)->key.hash;
    const uint64_t b = ((const variable_entry*)second)->key.hash;
    return (a > b) - (a < b);
}

void cairn_yarn_settle_variables(yarn_machine* machine)
{
    machine->insertions = 0;
    uint32_t waiting = machine->newcomers.count;
    if (waiting == 0) {
        return;
    }
    variable_entry* newcomers = machine->newcomers.items;
    qsort(newcomers, waiting, sizeof *newcomers, compare_entries);
    variable_entry* items = machine->awaited->items;
    uint32_t unmoved = machine->awaited->count;
    machine->awaited->count += waiting;
    while (waiting > 0) {
        variable_entry* last = &items[unmoved + waiting - 1];
        const bool is_old = unmoved > 0 && items[unmoved - 1].key.hash > newcomers[waiting - 1].key.hash;
        *last = is_old ? items[--unmoved] : newcomers[--waiting];
    }
    machine->newcomers.count = 0;
    cairn_table_clear(&machine->newcomer_of_name);
}

// What was stored before an update changed the variable's type is passed over.
cairn_dialogue_value cairn_yarn_variable_value(yarn_machine* machine, uint32_t index)
{
    const yarn_variable* variable = &machine->program->variables.items[index];
    if (variable->is_smart) {
        return cairn_yarn_evaluate(machine, variable->code);
    }
    const variable_entry* entry = find_entry(machine, cairn_name_of(variable->name));
    if (entry == NULL || entry->value.type != variable->initial.type) {
        return variable->initial;
    }
    const cairn_dialogue_stored stored = entry->value;
    const char* text =
        stored.type == CAIRN_DIALOGUE_STRING ? cairn_names_find(machine->host->names, stored.text) : "";
    return text != NULL ? (cairn_dialogue_value){stored.type, stored.truth, stored.number, text}
                        : variable->initial;
}

void cairn_yarn_store(yarn_machine* machine, cairn_dialogue_state* state, uint32_t index,
                      cairn_dialogue_value value)
{
    const cairn_name name = cairn_yarn_name(machine, machine->program->variables.items[index].name);
    const cairn_dialogue_stored stored = {
        .type = value.type,
        .truth = value.type == CAIRN_DIALOGUE_BOOL && value.truth,
        .number = value.type == CAIRN_DIALOGUE_NUMBER ? value.number + 0.0F : 0,
        .text = cairn_yarn_name(machine,
                                value.type == CAIRN_DIALOGUE_STRING && value.text != NULL ? value.text : ""),
    };
    if (machine->status == CAIRN_OK) {
        variable_entry* entry = find_entry(machine, name);
        entry = entry != NULL ? entry : add_entry(machine, &state->variables, name);
        if (cairn_yarn_allocated(machine, entry != NULL)) {
            entry->value = stored;
        }
    }
}

cairn_status cairn_dialogue_get(const cairn_dialogue* program, const cairn_dialogue_state* state,
                                const cairn_dialogue_host* host, const char* name,
                                cairn_dialogue_value* value)
{
    const uint32_t index = yarn_look_up(&program->variable_of_name, name);
    if (index == YARN_NONE) {
        return CAIRN_BAD_INPUT;
    }
    yarn_machine machine = cairn_yarn_machine(program, state, host, NULL);
    *value = cairn_yarn_variable_value(&machine, index);
    value->text = value->type == CAIRN_DIALOGUE_STRING
                      ? cairn_names_find(host->names, cairn_yarn_name(&machine, value->text))
                      : NULL;
    return cairn_yarn_finish(&machine);
}

cairn_status cairn_dialogue_set(const cairn_dialogue* program, cairn_dialogue_state* state,
                                const cairn_dialogue_host* host, const char* name, cairn_dialogue_value value)
{
    const uint32_t index = yarn_look_up(&program->variable_of_name, name);
    if (index == YARN_NONE || program->variables.items[index].is_smart ||
        program->variables.items[index].initial.type != value.type ||
        (value.type == CAIRN_DIALOGUE_NUMBER && !isfinite(value.number))) {
        return CAIRN_BAD_INPUT;
    }
    yarn_machine machine = cairn_yarn_machine(program, state, host, NULL);
    cairn_yarn_store(&machine, state, index, value);
    return cairn_yarn_finish(&machine);
}
