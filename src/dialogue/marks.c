// Marks: how a saved state names a statement, so that the name outlives edits around it.
//
// The alias comes from the statement's #line: tag, or else from its text and its node's title, if nothing
// else there reads the same. The key comes from its text and the keys of what encloses it, and among twins
// from their order. Order is trusted only while the number of twins stays the same: a conversation had better
// end than go on from the wrong line.
#include "dialogue/compiler.h"

static bool has_mark(const yarn_statement* statement)
{
    return !yarn_is_fork(statement->kind);
}

static uint32_t count_of(const cairn_table* counts, uint64_t key)
{
    const uint64_t count = cairn_table_get(counts, key);
    return count != CAIRN_ABSENT ? (uint32_t)count : 0;
}

static const yarn_statement* encloser_of(const yarn_compiler* compiler, const yarn_statement* statement)
{
    const yarn_statement* parent = yarn_statement_at(compiler, statement->parent);
    return has_mark(parent) ? parent : yarn_statement_at(compiler, parent->parent);
}

typedef struct likeness {
    uint64_t in_node;
    uint64_t in_place;
} likeness;

static bool make_keys(yarn_compiler* compiler, likeness* likenesses, cairn_table* counts)
{
    const cairn_dialogue* program = compiler->program;
    cairn_name title = {0};
    for (uint32_t i = 1; i < program->statements.count; i++) {
        yarn_statement* statement = yarn_statement_at(compiler, i);
        title = statement->kind == YARN_NODE ? cairn_name_of(program->titles.items[statement->index].text)
                                             : title;
        if (!has_mark(statement)) {
            continue;
        }
        likeness* like = &likenesses[i];
        like->in_node = cairn_mix(cairn_mix(title.hash, statement->kind), (uint64_t)statement->mark.key);
        like->in_place = cairn_mix(like->in_node, (uint64_t)encloser_of(compiler, statement)->mark.key);
        const uint32_t order = count_of(counts, like->in_place);
        statement->mark.key = (int64_t)cairn_mix(like->in_place, order);
        if (!cairn_table_set(compiler->allocator, counts, like->in_place, order + 1) ||
            !cairn_table_set(compiler->allocator, counts, like->in_node,
                             count_of(counts, like->in_node) + 1)) {
            return false;
        }
    }
    return true;
}

static bool finish_marks(yarn_compiler* compiler, const likeness* likenesses, const cairn_table* counts)
{
    cairn_table* table = &compiler->program->statement_of_mark;
    for (uint32_t i = 1; i < compiler->program->statements.count; i++) {
        yarn_statement* statement = yarn_statement_at(compiler, i);
        cairn_dialogue_mark* mark = &statement->mark;
        if (!has_mark(statement)) {
            continue;
        }
        mark->twins =
            count_of(counts, likenesses[i].in_place) - 1 + encloser_of(compiler, statement)->mark.twins;
        // A tagged line is found by its text too, for a state that was saved before it was tagged.
        const uint64_t by_text = count_of(counts, likenesses[i].in_node) == 1 ? likenesses[i].in_node : 0;
        const uint64_t hashes[] = {(uint64_t)mark->key, (uint64_t)mark->alias, by_text};
        mark->alias = mark->alias != 0 ? mark->alias : (int64_t)by_text;
        for (uint32_t each = 0; each < CAIRN_COUNT_OF(hashes); each++) {
            if (hashes[each] != 0 && !cairn_table_set(compiler->allocator, table, hashes[each], i)) {
                return false;
            }
        }
    }
    return true;
}

void cairn_yarn_make_marks(yarn_compiler* compiler)
{
    if (compiler->status != CAIRN_OK) {
        return;
    }
    const size_t size = compiler->program->statements.count * sizeof(likeness);
    likeness* likenesses = cairn_allocate(compiler->allocator, size);
    cairn_table counts = {0};
    cairn_yarn_has_memory(compiler, likenesses != NULL && make_keys(compiler, likenesses, &counts) &&
                                        finish_marks(compiler, likenesses, &counts));
    cairn_table_free(compiler->allocator, &counts);
    cairn_free(compiler->allocator, likenesses, size);
}
