// Puts one value in the place of another.
#include "content/outline/revision.h"
#include "content/outline/spell.h"

#include <string.h>

// A tag may not suit another form of value, and an anchor that is left has no aliases to keep.
static bool keeps_marks(const cairn_span* span, const cairn_node* value)
{
    return span->after_marks > span->start && span->node->form == value->form;
}

static void write_inline(cairn_revision* edit, const cairn_span* span, const cairn_node* value,
                         cairn_stretch anchor)
{
    const size_t from = keeps_marks(span, value) ? span->body : span->start;
    cairn_text* words = cairn_splice_in(edit, from, span->end);
    cairn_text_add(words, span->key != NULL && !span->has_lead ? ":" : "");
    const bool is_tight = from == span->after_marks && from > span->start;
    cairn_text_add(words, is_tight || (span->key != NULL && from == span->lead) ? " " : "");
    cairn_splice_copy(edit, anchor.from, anchor.to);
    cairn_text_add(words, anchor.to > anchor.from ? " " : "");
    cairn_text_add(words, span->key == NULL && cairn_node_is_blank(value) ? "~" : "");
    cairn_spell_node(words, value);
}

// The comment that is about a value as a whole.
static cairn_stretch comment_on(const cairn_draft* draft, const cairn_span* span)
{
    const size_t marks =
        cairn_on_one_line(draft->text, span->lead, span->after_marks) ? span->after_marks : span->lead;
    const cairn_stretch first = cairn_comment_after(draft->text, marks);
    if (first.to > first.from || span->style == CAIRN_SPAN_BLOCK) {
        return first;
    }
    return span->style == CAIRN_SPAN_BLOCK_TEXT ? cairn_span_header_comment(draft, span)
                                                : cairn_comment_after(draft->text, span->end);
}

// Puts a comment at the end of the first line of what has been written since `start`.
static void insert_comment(cairn_revision* edit, size_t start, cairn_stretch comment)
{
    cairn_text* words = &edit->words;
    const char* text = edit->draft->text + comment.from;
    const size_t length = comment.to - comment.from;
    const size_t space = length > 0 && *text == '#' ? 1 : 0;
    const size_t at = cairn_line_end(cairn_text_string(words), start);
    const size_t rest = words->length - at;
    if (cairn_text_extend(words, space + length) != NULL) {
        memmove(words->bytes + at + space + length, words->bytes + at, rest);
        memset(words->bytes + at, ' ', space);
        memcpy(words->bytes + at + space, text, length);
    }
}

// Starts a splice over a value in a block, to the end of its last line.
static cairn_berth clear_berth(cairn_revision* edit, const cairn_span* span, cairn_stretch marks)
{
    cairn_berth berth = cairn_outline_berth_of(edit->draft, span);
    cairn_text* words = cairn_splice_in(edit, span->lead, cairn_line_end(edit->draft->text, span->end));
    if (span->key != NULL && !span->has_lead) {
        cairn_start_line(words, berth.line_break, berth.column);
        cairn_text_add(words, ":");
    }
    berth.is_marked = marks.to > marks.from;
    cairn_text_add(words, berth.is_marked && (span->has_lead || span->key != NULL) ? " " : "");
    cairn_splice_copy(edit, marks.from, marks.to);
    return berth;
}

static bool is_key(const cairn_span* span)
{
    return span->parent != NULL && span->parent->node->form == CAIRN_NODE_MAPPING && span->key == NULL;
}

// One word for another needs no layout, and so keeps the spaces around it.
static bool is_word_for_word(const cairn_span* span, const cairn_node* value)
{
    return span->style == CAIRN_SPAN_INLINE && !cairn_node_is_blank(span->node) &&
           value->form == CAIRN_NODE_SCALAR && !cairn_node_is_blank(value) &&
           strchr(value->text, '\n') == NULL;
}

void cairn_write_over(cairn_revision* edit, const cairn_span* span, const cairn_node* value,
                      cairn_stretch anchor)
{
    if (span->is_in_flow || is_key(span) || is_word_for_word(span, value)) {
        write_inline(edit, span, value, anchor);
        return;
    }
    const cairn_stretch marks =
        keeps_marks(span, value) ? (cairn_stretch){span->start, span->after_marks} : anchor;
    const cairn_berth berth = clear_berth(edit, span, marks);
    const size_t start = edit->words.length;
    cairn_lay_out(edit, value, berth);
    insert_comment(edit, start, comment_on(edit->draft, span));
}

static bool has_same_entries(const cairn_span* span, const cairn_node* value)
{
    if (span->first == NULL || span->node->form != value->form || cairn_span_merge(span) != NULL) {
        return false;
    }
    uint32_t index = 0;
    for (const cairn_span* child = span->first; child != NULL; child = child->next, index++) {
        if (index == value->count ||
            (child->key != NULL && !cairn_node_is(child->key->node, value->pairs[index].key->text))) {
            return false;
        }
    }
    return index == value->count;
}

void cairn_write_changes(cairn_revision* edit, const cairn_span* span, const cairn_node* value)
{
    if (has_same_entries(span, value)) {
        uint32_t index = 0;
        for (const cairn_span* child = span->first; child != NULL; child = child->next, index++) {
            cairn_write_changes(edit, child,
                                child->key != NULL ? value->pairs[index].value : value->items[index]);
        }
    } else if (!cairn_nodes_match(span->node, value)) {
        edit->has_grown |= span->is_in_flow && value->form != CAIRN_NODE_SCALAR;
        cairn_write_over(edit, span, value, (cairn_stretch){0});
    }
}

void cairn_write_unfolded(cairn_revision* edit, const cairn_span* span)
{
    cairn_text* words = &edit->words;
    const cairn_berth berth = clear_berth(edit, span, (cairn_stretch){span->start, span->after_marks});
    const size_t start = words->length;
    const size_t column = cairn_lay_out_opening(edit, berth, span->node->form);
    for (const cairn_span* child = span->first; child != NULL; child = child->next) {
        if (child != span->first) {
            cairn_start_line(words, berth.line_break, column);
        }
        if (child->key != NULL) {
            cairn_splice_copy(edit, child->key->start, child->key->end);
        }
        cairn_text_add(words, child->key != NULL ? ":" : "-");
        if (child->end > child->start) {
            cairn_add_spaces(words, child->key != NULL ? 1 : edit->draft->habits.item - 1);
            cairn_splice_copy(edit, child->start, child->end);
        }
    }
    insert_comment(edit, start, comment_on(edit->draft, span));
}
