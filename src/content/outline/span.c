// Questions about what a draft holds.
#include "content/outline/draft.h"

#include <string.h>

const cairn_node* cairn_node_step(const cairn_node* node, const cairn_spot* spot)
{
    if (node == NULL) {
        return NULL;
    }
    if (spot->key == NULL) {
        return node->form == CAIRN_NODE_SEQUENCE && spot->index < node->count ? node->items[spot->index]
                                                                              : NULL;
    }
    const cairn_pair* pair = cairn_node_find(node, spot->key);
    return pair != NULL ? pair->value : NULL;
}

static bool is_merge(const cairn_span* span)
{
    return span->key != NULL && span->key->node->is_plain && cairn_node_is(span->key->node, "<<");
}

const cairn_span* cairn_span_step(const cairn_span* span, const cairn_spot* spot)
{
    uint32_t index = 0;
    for (const cairn_span* child = span != NULL ? span->first : NULL; child != NULL; child = child->next) {
        if (child->key == NULL
                ? spot->key == NULL && index++ == spot->index
                : spot->key != NULL && cairn_node_is(child->key->node, spot->key) && !is_merge(child)) {
            return child;
        }
    }
    return NULL;
}

const cairn_span* cairn_span_merge(const cairn_span* mapping)
{
    const cairn_span* child = mapping->first;
    while (child != NULL && !is_merge(child)) {
        child = child->next;
    }
    return child;
}

size_t cairn_span_heading(const cairn_draft* draft, const cairn_span* span)
{
    const char* text = draft->text;
    size_t start = cairn_line_start(text, span->entry);
    const size_t column = span->entry - start;
    // What stands above the first key of all is about the whole file.
    if (!cairn_starts_line(text, span->entry) || span->parent == NULL ||
        (span->depth == 1 && span->previous == NULL)) {
        return start;
    }
    const size_t limit = span->previous != NULL ? span->previous->end : span->parent->lead;
    while (start > limit) {
        const size_t above = cairn_line_start(text, cairn_end_of_line_above(text, start));
        if (above < limit || cairn_skip_spaces(text, above) != above + column ||
            text[above + column] != '#') {
            break;
        }
        start = above;
    }
    return start;
}

size_t cairn_span_comma(const cairn_draft* draft, const cairn_span* span)
{
    const size_t at = cairn_skip_gap(draft->text, span->end);
    return span->is_in_flow && draft->text[at] == ',' ? at : 0;
}

cairn_stretch cairn_span_header_comment(const cairn_draft* draft, const cairn_span* span)
{
    return cairn_comment_after(draft->text, span->body + strspn(draft->text + span->body, "|>+-123456789"));
}
