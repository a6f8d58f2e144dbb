// Setting and inserting.
#include "content/outline/revision.h"

#include <inttypes.h>

enum {
    LONGEST_LINE = 120, // Bytes. Brackets that grow past it become a block.
};

static void write_document(cairn_revision* edit, const cairn_revision_step* step)
{
    (void)step;
    const char* text = edit->draft->text;
    const size_t end = edit->draft->decoded.length;
    const char* line_break = cairn_line_break_near(text, end);
    const bool lacks_break = cairn_column(text, end) > 0;
    cairn_text_format(cairn_splice_in(edit, end, end), "%s~%s", lacks_break ? line_break : "",
                      lacks_break ? "" : line_break);
}

static void write_value(cairn_revision* edit, const cairn_revision_step* step)
{
    cairn_write_changes(edit, cairn_span_at(edit, step->spot), step->value);
}

static void write_entry(cairn_revision* edit, const cairn_revision_step* step)
{
    const cairn_spot* spot = step->spot;
    const cairn_span* collection = cairn_span_at(edit, spot->parent);
    const cairn_span* after = NULL;
    if (spot->key != NULL) {
        after = step->after != NULL ? cairn_span_step(collection, CAIRN_ROOT(step->after)) : NULL;
        after = after != NULL ? after : collection->last;
    } else if (spot->index > 0) {
        after = cairn_span_step(collection, CAIRN_ITEM(NULL, spot->index - 1));
    }
    const cairn_node* entry = cairn_wrap(edit, &(cairn_spot){.key = spot->key}, step->value);
    if (entry != NULL) {
        cairn_write_entries(edit, collection, after, entry);
    }
}

static bool replace(cairn_revision* edit, const cairn_spot* spot, const cairn_node* value)
{
    const cairn_revision_step step = {
        .write = write_value, .effect = CAIRN_EFFECT_SET, .spot = spot, .value = value};
    const cairn_span* span = cairn_span_at(edit, spot);
    const bool keeps_anchor = edit->is_shared && span->style == CAIRN_SPAN_INLINE &&
                              span->node->form == CAIRN_NODE_SCALAR && value->form == CAIRN_NODE_SCALAR;
    return (keeps_anchor || cairn_release_all(edit, spot)) && cairn_revise(edit, &step);
}

// Whether a collection has nothing that new entries could take their manner from.
static bool is_hollow(const cairn_revision* edit, const cairn_spot* spot, const cairn_node* node)
{
    const cairn_span* span = cairn_span_at(edit, spot);
    return node->count == 0 &&
           (span == NULL ||
            (span->first == NULL && !cairn_gap_has_comment(edit->draft->text, span->lead, span->end)));
}

static bool check_room(cairn_revision* edit, const cairn_spot* spot, const cairn_node* owner)
{
    const cairn_node_form form = spot->key != NULL ? CAIRN_NODE_MAPPING : CAIRN_NODE_SEQUENCE;
    if (owner != NULL && owner->form != form) {
        return cairn_refuse(edit, spot->parent, "is %s, not %s", cairn_node_describe(owner).text,
                            spot->key != NULL ? "a mapping" : "a list");
    }
    const uint32_t count = owner != NULL ? owner->count : 0;
    return spot->key != NULL || spot->index <= count ||
           cairn_refuse(edit, spot, "is past the end of a list of %" PRIu32 " item%s", count,
                        cairn_plural(count));
}

bool cairn_put(cairn_revision* edit, cairn_effect effect, const cairn_spot* spot, const char* after,
               const cairn_node* value)
{
    if (spot == NULL) {
        return (edit->draft->roots.count > 0 ||
                cairn_revise(edit, &(cairn_revision_step){.write = write_document})) &&
               replace(edit, NULL, value);
    }
    const cairn_node* owner = cairn_node_at(edit, spot->parent);
    owner = owner != NULL && !cairn_node_is_null(owner) ? owner : NULL;
    if (!check_room(edit, spot, owner)) {
        return false;
    }
    if (owner == NULL || is_hollow(edit, spot->parent, owner)) {
        const cairn_node* wrapped = cairn_wrap(edit, spot, value);
        return wrapped != NULL && cairn_put(edit, CAIRN_EFFECT_SET, spot->parent, NULL, wrapped);
    }
    const cairn_node* old = effect == CAIRN_EFFECT_SET ? cairn_node_step(owner, spot) : NULL;
    if (old != NULL && cairn_nodes_match(old, value)) {
        return true;
    }
    if (!cairn_own_collection(edit, spot->parent)) {
        return false;
    }
    if (old != NULL && cairn_span_at(edit, spot) != NULL) {
        return replace(edit, spot, value);
    }
    const cairn_revision_step step = {
        .write = write_entry, .effect = effect, .spot = spot, .value = value, .after = after};
    return cairn_release_holders(edit, spot->parent) && cairn_revise(edit, &step);
}

// Unfolding.

static const cairn_span* outermost_brackets(const cairn_span* span)
{
    while (span->is_in_flow) {
        span = span->parent;
    }
    return span;
}

static void write_unfolded(cairn_revision* edit, const cairn_revision_step* step)
{
    cairn_write_unfolded(edit, outermost_brackets(cairn_span_at(edit, step->spot)));
}

bool cairn_unfold(cairn_revision* edit, const cairn_spot* spot)
{
    const cairn_span* span = cairn_span_at(edit, spot);
    if (span == NULL || !span->is_in_flow) {
        return false;
    }
    const cairn_span* outer = outermost_brackets(span);
    return cairn_on_one_line(edit->draft->text, outer->lead, outer->end) &&
           cairn_revise(edit,
                        &(cairn_revision_step){.write = write_unfolded, .spot = spot, .is_optional = true});
}

void cairn_shorten_line(cairn_revision* edit, const cairn_spot* spot)
{
    const cairn_span* span = cairn_span_at(edit, spot);
    while (span != NULL && cairn_column(edit->draft->text, outermost_brackets(span)->end) > LONGEST_LINE &&
           cairn_unfold(edit, spot)) {
        span = cairn_span_at(edit, spot);
    }
}
