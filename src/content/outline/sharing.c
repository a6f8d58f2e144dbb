// An edit through an alias changes only the place that it names, so first the alias becomes a value of its
// own. An anchor that is in the way of an edit passes, with a copy of its value, to its first alias. None of
// these steps changes what the file reads as.
#include "content/outline/revision.h"

static const cairn_stretch no_anchor = {0};

// Anchors.

typedef struct release {
    const cairn_span* holder;      // It and the collections that hold it are to change.
    const cairn_span* leaving;     // It is to go, with all inside it. May be null.
    const cairn_span* destination; // Where its text goes to, if anywhere.
} release;

static bool is_leaving(const release* plan, const cairn_span* span)
{
    return plan->leaving != NULL && cairn_span_holds(plan->leaving, span);
}

static const cairn_span* next_staying_alias(const release* plan, const cairn_span* span)
{
    do {
        span = span->next_alias;
    } while (span != NULL && is_leaving(plan, span));
    return span;
}

static bool must_pass_on(const release* plan, const cairn_span* anchor)
{
    if (!is_leaving(plan, anchor)) {
        const cairn_span* holder = plan->holder;
        while (holder != NULL && holder != anchor) {
            holder = holder->parent;
        }
        return holder != NULL && anchor->next_alias != NULL;
    }
    if (plan->destination == NULL || anchor == plan->leaving->key) {
        return anchor->next_alias != NULL;
    }
    const cairn_span* alias = next_staying_alias(plan, anchor);
    return anchor->has_namesake || (alias != NULL && alias->start < plan->destination->start);
}

static void cut_anchor(cairn_revision* edit, const cairn_span* span)
{
    const char* text = edit->draft->text;
    const cairn_stretch anchor = span->anchor;
    if (!cairn_ends_line(text, anchor.to)) {
        cairn_text_add(cairn_splice_in(edit, anchor.from, cairn_skip_spaces(text, anchor.to)),
                       span->key == NULL && span->end == anchor.to ? "~" : "");
    } else {
        cairn_splice_in(edit, cairn_skip_spaces_back(text, anchor.from), anchor.to);
    }
}

static void copy_to_leaving_aliases(cairn_revision* edit, const release* plan, const cairn_span* anchor)
{
    for (const cairn_span* alias = anchor->next_alias; alias != NULL; alias = alias->next_alias) {
        if (is_leaving(plan, alias)) {
            cairn_write_over(edit, alias, alias->node, no_anchor);
        }
    }
}

static void write_release(cairn_revision* edit, release plan)
{
    plan.holder = edit->is_shared ? NULL : plan.holder;
    for (uint32_t i = 0; i < edit->draft->anchors.count; i++) {
        const cairn_span* anchor = edit->draft->anchors.items[i];
        if (must_pass_on(&plan, anchor)) {
            const cairn_span* heir = next_staying_alias(&plan, anchor);
            cut_anchor(edit, anchor);
            copy_to_leaving_aliases(edit, &plan, anchor);
            if (heir != NULL) {
                cairn_write_over(edit, heir, heir->node,
                                 next_staying_alias(&plan, heir) != NULL ? anchor->anchor : no_anchor);
            }
        } else if (plan.destination != NULL && !is_leaving(&plan, anchor) &&
                   (anchor->has_namesake || anchor->end > plan.destination->start)) {
            copy_to_leaving_aliases(edit, &plan, anchor);
        }
    }
}

static void release_holders(cairn_revision* edit, const cairn_revision_step* step)
{
    write_release(edit, (release){.holder = cairn_span_at(edit, step->spot)});
}

static void release_all(cairn_revision* edit, const cairn_revision_step* step)
{
    const cairn_span* span = cairn_span_at(edit, step->spot);
    write_release(edit, (release){span->parent, span, NULL});
}

static void release_key(cairn_revision* edit, const cairn_revision_step* step)
{
    const cairn_span* span = cairn_span_at(edit, step->spot);
    write_release(edit, (release){span->parent, span->key, NULL});
}

static void release_for_move(cairn_revision* edit, const cairn_revision_step* step)
{
    const cairn_span* span = cairn_span_at(edit, step->source);
    write_release(edit, (release){span->parent, span, cairn_span_at(edit, step->spot)});
}

bool cairn_release_holders(cairn_revision* edit, const cairn_spot* spot)
{
    return cairn_revise(edit, &(cairn_revision_step){.write = release_holders, .spot = spot});
}

bool cairn_release_all(cairn_revision* edit, const cairn_spot* spot)
{
    return cairn_revise(edit, &(cairn_revision_step){.write = release_all, .spot = spot});
}

bool cairn_release_key(cairn_revision* edit, const cairn_spot* spot)
{
    return cairn_revise(edit, &(cairn_revision_step){.write = release_key, .spot = spot});
}

bool cairn_release_for_move(cairn_revision* edit, const cairn_spot* from, const cairn_spot* to)
{
    return cairn_revise(edit, &(cairn_revision_step){.write = release_for_move, .spot = to, .source = from});
}

// Aliases.

// A mapping goes on sharing what is not edited: *base becomes {<<: *base}.
static void open_collection(cairn_revision* edit, const cairn_revision_step* step)
{
    const cairn_span* span = cairn_span_at(edit, step->spot);
    const bool is_alias = span->style == CAIRN_SPAN_ALIAS;
    if (is_alias && (span->node->form != CAIRN_NODE_MAPPING || span->node->count == 0)) {
        cairn_write_over(edit, span, span->node, no_anchor);
    } else if (is_alias || span->style == CAIRN_SPAN_BARE_PAIR) {
        cairn_text_add(cairn_splice_in(edit, span->start, span->start), is_alias ? "{<<: " : "{");
        cairn_text_add(cairn_splice_in(edit, span->end, span->end),
                       edit->draft->text[span->end - 1] == ':' ? " }" : "}");
    }
}

bool cairn_own_collection(cairn_revision* edit, const cairn_spot* spot)
{
    return cairn_own_entry(edit, spot) &&
           cairn_revise(edit, &(cairn_revision_step){.write = open_collection, .spot = spot});
}

// Merges.

static void copy_merged_pair(cairn_revision* edit, const cairn_revision_step* step)
{
    const cairn_span* mapping = cairn_span_at(edit, step->spot->parent);
    const cairn_node* pair = cairn_wrap(edit, step->spot, cairn_node_at(edit, step->spot));
    if (pair != NULL) {
        cairn_write_entries(edit, mapping, mapping->last, pair);
    }
}

bool cairn_own_entry(cairn_revision* edit, const cairn_spot* spot)
{
    if (spot == NULL) {
        return true;
    }
    return cairn_own_collection(edit, spot->parent) &&
           (cairn_span_at(edit, spot) != NULL ||
            cairn_revise(edit, &(cairn_revision_step){.write = copy_merged_pair, .spot = spot}));
}

// A mapping's node has its own pairs first.
static void copy_merged_pairs(cairn_revision* edit, const cairn_revision_step* step)
{
    const cairn_span* mapping = cairn_span_at(edit, step->spot);
    cairn_node merged = *mapping->node;
    for (const cairn_span* child = mapping->first; child != NULL && merged.count > 0; child = child->next) {
        if (child->key->node == merged.pairs[0].key) {
            merged.pairs++;
            merged.count--;
        }
    }
    if (merged.count > 0) {
        cairn_write_entries(edit, mapping, cairn_span_merge(mapping), &merged);
    }
}

static void release_merge(cairn_revision* edit, const cairn_revision_step* step)
{
    write_release(edit, (release){.leaving = cairn_span_merge(cairn_span_at(edit, step->spot))});
}

static void remove_merge(cairn_revision* edit, const cairn_revision_step* step)
{
    cairn_write_removal(edit, cairn_span_merge(cairn_span_at(edit, step->spot)), CAIRN_TAKE_ENTRY_ALONE);
}

static bool is_merged_in(const cairn_span* mapping, const char* key)
{
    for (const cairn_span* child = cairn_span_merge(mapping); child != NULL; child = child->next) {
        for (uint32_t i = 0; cairn_node_is(child->key->node, "<<") && i < cairn_node_one_or_many(child->node);
             i++) {
            if (cairn_node_find(cairn_node_one_of(child->node, i), key) != NULL) {
                return true;
            }
        }
    }
    return false;
}

bool cairn_own_alone(cairn_revision* edit, const cairn_spot* spot)
{
    const cairn_spot* owner = spot->parent;
    bool is_sound = cairn_own_collection(edit, owner);
    while (is_sound && spot->key != NULL && is_merged_in(cairn_span_at(edit, owner), spot->key)) {
        is_sound = cairn_revise(edit, &(cairn_revision_step){.write = copy_merged_pairs, .spot = owner}) &&
                   cairn_revise(edit, &(cairn_revision_step){.write = release_merge, .spot = owner}) &&
                   cairn_revise(edit, &(cairn_revision_step){.write = remove_merge, .spot = owner});
    }
    return is_sound;
}
