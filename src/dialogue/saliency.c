// What has been seen already: `once`, and the choice among the members of a group.
//
// One <<once>> reads like any other, so a block or a node is known by its witnesses: the statements near its
// top that have an alias. Running it records the first few, and it is spent if any that it now has was
// recorded. So it stays spent when lines are added to it or reworded, and when another is put above it.
#include "dialogue/machine.h"

enum {
    WITNESSES_RECORDED = 4,
    WITNESS_REACH = 64, // Statements.
};

typedef enum purpose {
    SPENT,
    WITNESSED,
    PICKED
} purpose;

static uint32_t recall(const yarn_machine* machine, purpose why, int64_t hash)
{
    const cairn_dialogue_counts_entry* entry =
        cairn_map_find(&machine->state->seen, sizeof *entry, cairn_mix((uint64_t)hash, why));
    return entry != NULL ? entry->value : 0;
}

static void record(yarn_machine* machine, cairn_dialogue_state* state, purpose why, int64_t hash)
{
    if (hash != 0) {
        cairn_dialogue_counts_entry* entry = cairn_map_insert(machine->host->allocator, &state->seen,
                                                              sizeof *entry, cairn_mix((uint64_t)hash, why));
        if (cairn_yarn_allocated(machine, entry != NULL)) {
            entry->value += entry->value < UINT32_MAX ? 1 : 0;
        }
    }
}

// The block's next witness after a statement, or 0.
static uint32_t next_witness(const cairn_dialogue* program, uint32_t block, uint32_t after)
{
    for (uint32_t i = after + 1; i <= block + WITNESS_REACH && i < program->statements.count; i++) {
        if (program->statements.items[i].guard == block && program->statements.items[i].mark.alias != 0) {
            return i;
        }
    }
    return 0;
}

static bool is_spent(const yarn_machine* machine, uint32_t index)
{
    const yarn_statement* statements = machine->program->statements.items;
    uint32_t witness = next_witness(machine->program, index, index);
    if (witness == 0 || statements[index].visit_name != NULL) {
        return recall(machine, SPENT, statements[index].mark.key) > 0 ||
               recall(machine, SPENT, statements[index].mark.alias) > 0;
    }
    // By its key too, since tagging a line changes its alias.
    while (witness != 0 && recall(machine, WITNESSED, statements[witness].mark.alias) == 0 &&
           recall(machine, WITNESSED, statements[witness].mark.key) == 0) {
        witness = next_witness(machine->program, index, witness);
    }
    return witness != 0;
}

bool cairn_yarn_is_open(yarn_machine* machine, uint32_t statement)
{
    const yarn_statement* asked = &machine->program->statements.items[statement];
    const bool holds = asked->condition.count == 0 || cairn_yarn_evaluate(machine, asked->condition).truth;
    return cairn_yarn_spend(machine, 1, asked->place) && holds &&
           !(asked->is_once && is_spent(machine, statement));
}

void cairn_yarn_spend_once(yarn_machine* machine, cairn_dialogue_state* state, uint32_t statement)
{
    const yarn_statement* statements = machine->program->statements.items;
    if (!statements[statement].is_once) {
        return;
    }
    record(machine, state, SPENT, statements[statement].mark.key);
    record(machine, state, SPENT, statements[statement].mark.alias);
    uint32_t witness = next_witness(machine->program, statement, statement);
    for (uint32_t i = 0; i < WITNESSES_RECORDED && witness != 0; i++) {
        record(machine, state, WITNESSED, statements[witness].mark.alias);
        record(machine, state, WITNESSED, statements[witness].mark.key);
        witness = next_witness(machine->program, statement, witness);
    }
}

// The members of a node group may have the same headers, so they go by their first statement.
static int64_t identity_of(const cairn_dialogue* program, uint32_t index)
{
    const yarn_statement* member = &program->statements.items[index];
    const int64_t alias =
        member->kind == YARN_NODE ? program->statements.items[member->child].mark.alias : member->mark.alias;
    return alias != 0 ? alias : member->mark.key;
}

uint32_t cairn_yarn_pick(yarn_machine* machine, cairn_dialogue_state* state, uint32_t first)
{
    const cairn_dialogue* program = machine->program;
    const cairn_dialogue_saliency saliency = machine->host->saliency;
    const bool counts =
        saliency == CAIRN_DIALOGUE_RANDOM_BEST_LEAST_SEEN || saliency == CAIRN_DIALOGUE_BEST_LEAST_SEEN;
    cairn_random* random = saliency == CAIRN_DIALOGUE_RANDOM_BEST_LEAST_SEEN ? machine->host->random : NULL;
    uint32_t best = 0;
    uint64_t best_rank = 0;
    uint32_t ties = 0;
    for (uint32_t i = first; i != 0 && machine->status == CAIRN_OK; i = program->statements.items[i].next) {
        if (!cairn_yarn_is_open(machine, i)) {
            continue;
        }
        // The lowest wins: fewest showings, then most complex.
        const uint64_t showings = counts ? recall(machine, PICKED, identity_of(program, i)) : 0;
        const uint32_t complexity =
            saliency != CAIRN_DIALOGUE_FIRST ? program->statements.items[i].complexity : 0;
        const uint64_t rank = showings << 32U | (UINT32_MAX - complexity);
        if (best == 0 || rank < best_rank) {
            best = i;
            best_rank = rank;
            ties = 1;
        } else if (rank == best_rank && random != NULL && cairn_random_below(random, ++ties) == 0) {
            best = i;
        }
    }
    if (best != 0 && machine->status == CAIRN_OK) {
        cairn_yarn_spend_once(machine, state, best);
        record(machine, state, PICKED, counts ? identity_of(program, best) : 0);
    }
    return best;
}
