// A move puts a placeholder at the destination, writes the value's own text over it, and removes the
// original.
#include "content/outline/revision.h"
#include "content/outline/spell.h"

#include <string.h>

static uint32_t depth_of(const cairn_spot* spot)
{
    return spot != NULL ? depth_of(spot->parent) + 1 : 0;
}

static bool is_same(const cairn_spot* a, const cairn_spot* b)
{
    if (a == NULL || b == NULL) {
        return a == b;
    }
    const bool has_same_step = a->key != NULL && b->key != NULL ? strcmp(a->key, b->key) == 0
                                                                : a->key == b->key && a->index == b->index;
    return has_same_step && is_same(a->parent, b->parent);
}

static bool is_within(const cairn_spot* inner, const cairn_spot* outer)
{
    for (uint32_t depth = depth_of(inner); depth > depth_of(outer) && inner != NULL; depth--) {
        inner = inner->parent;
    }
    return is_same(inner, outer);
}

// A spot as it is once an item has been inserted (1) or removed (-1). Null on failure.
static const cairn_spot* shifted(cairn_revision* edit, const cairn_spot* spot, const cairn_spot* item,
                                 int32_t by)
{
    cairn_spot* copy = spot != NULL ? cairn_revision_allocate(edit, 1, sizeof *copy) : NULL;
    if (copy != NULL) {
        *copy = (cairn_spot){shifted(edit, spot->parent, item, by), spot->key, spot->index};
        if (spot->key == NULL && item->key == NULL && spot->index >= item->index &&
            is_same(spot->parent, item->parent)) {
            copy->index += (uint32_t)by;
        }
    }
    return copy;
}

// Comments.

typedef struct gleaner {
    cairn_revision* edit;
    size_t at;
    size_t column;
    const char* line_break;
} gleaner;

// Adds each comment up to `end` as a line. No scalar lies on the way.
static void glean_gap(gleaner* in, size_t end)
{
    const char* text = in->edit->draft->text;
    for (; in->at < end; in->at++) {
        if (text[in->at] == '#') {
            cairn_add_spaces(&in->edit->words, in->column);
            cairn_splice_copy(in->edit, in->at, cairn_line_end(text, in->at));
            cairn_text_add(&in->edit->words, in->line_break);
            in->at = cairn_line_end(text, in->at) - 1;
        }
    }
}

static void glean(gleaner* in, const cairn_span* span)
{
    if (span->key != NULL) {
        glean(in, span->key);
    }
    glean_gap(in, span->body);
    for (const cairn_span* child = span->first; child != NULL; child = child->next) {
        glean(in, child);
    }
    if (span->style == CAIRN_SPAN_BLOCK_TEXT) {
        glean_gap(in, cairn_span_header_comment(in->edit->draft, span).to);
    } else if (span->node->form != CAIRN_NODE_SCALAR) {
        glean_gap(in, span->end);
    }
    in->at = span->end > in->at ? span->end : in->at;
}

static bool has_own_lines(const cairn_draft* draft, const cairn_span* span)
{
    return span->is_in_flow ? cairn_stands_alone(draft, span) : cairn_starts_line(draft->text, span->entry);
}

// The comment that a removal would take.
static cairn_stretch last_comment(const cairn_draft* draft, const cairn_span* span)
{
    const size_t comma = cairn_span_comma(draft, span);
    if (span->is_in_flow && !cairn_stands_alone(draft, span)) {
        return (cairn_stretch){0};
    }
    return cairn_comment_after(draft->text, comma > 0 ? comma + 1 : span->end);
}

static cairn_stretch heading_of(const cairn_draft* draft, const cairn_span* span)
{
    const size_t line = cairn_line_start(draft->text, span->entry);
    return (cairn_stretch){has_own_lines(draft, span) ? cairn_span_heading(draft, span) : line, line};
}

// Writing.

// Whether a value's text reads the same between brackets.
static bool suits_brackets(const cairn_draft* draft, const cairn_span* span)
{
    const cairn_node* node = span->node;
    if (span->style == CAIRN_SPAN_INLINE && node->is_plain) {
        return node->count > 0 && (span->is_in_flow || strpbrk(node->text, ",[]{}:?") == NULL) &&
               cairn_on_one_line(draft->text, span->start, span->end);
    }
    return span->style != CAIRN_SPAN_BLOCK && span->style != CAIRN_SPAN_BLOCK_TEXT &&
           span->style != CAIRN_SPAN_BARE_PAIR;
}

// Copies text whose later lines are indented by `to` columns where they were by `from`.
static void copy_shifted(cairn_revision* edit, cairn_stretch stretch, size_t from, size_t to)
{
    const char* text = edit->draft->text;
    for (size_t at = stretch.from; at < stretch.to;) {
        const size_t next = cairn_next_line(text, at);
        cairn_splice_copy(edit, at, next < stretch.to ? next : stretch.to);
        const size_t indent = strspn(text + next, " ");
        at = next;
        if (at < stretch.to && (indent > 0 || !cairn_ends_line(text, at))) {
            cairn_add_spaces(&edit->words, indent + to > from ? indent + to - from : 0);
            at += indent;
        }
    }
}

static void write_block(cairn_revision* edit, const cairn_span* source, cairn_berth berth)
{
    const cairn_draft* draft = edit->draft;
    const char* text = draft->text;
    const size_t column = cairn_column(text, source->body);
    if (berth.is_item == (source->key == NULL)) {
        copy_shifted(edit, (cairn_stretch){source->lead, source->end}, cairn_column(text, source->entry),
                     berth.column);
    } else if (source->start < source->body || cairn_gap_has_comment(text, source->lead, source->body)) {
        copy_shifted(edit, (cairn_stretch){source->lead, source->end}, column,
                     cairn_inner_column(draft, berth, source->node->form));
    } else {
        copy_shifted(edit, (cairn_stretch){source->body, source->end}, column,
                     cairn_lay_out_opening(edit, berth, source->node->form));
    }
}

static void write_into_block(cairn_revision* edit, const cairn_span* source, const cairn_span* target)
{
    const cairn_draft* draft = edit->draft;
    const cairn_berth berth = cairn_outline_berth_of(draft, target);
    const cairn_stretch comment = last_comment(draft, source);
    cairn_text* words = cairn_splice_in(edit, target->lead, cairn_line_end(draft->text, target->end));
    if (source->style == CAIRN_SPAN_BLOCK) {
        write_block(edit, source, berth);
    } else {
        const bool is_bare = source->style == CAIRN_SPAN_BARE_PAIR;
        const size_t from =
            cairn_gap_has_comment(draft->text, source->lead, source->start) ? source->lead : source->start;
        cairn_add_spaces(words, from < source->start || from == source->end ? 0
                                : berth.is_item                             ? draft->habits.item - 1
                                                                            : 1);
        cairn_text_add(words, is_bare ? "{" : "");
        const size_t column = source->is_in_flow
                                  ? strspn(draft->text + cairn_line_start(draft->text, source->entry), " ")
                                  : cairn_column(draft->text, source->entry);
        copy_shifted(edit, (cairn_stretch){from, source->end}, column, berth.column);
        cairn_text_add(words, is_bare ? (draft->text[source->end - 1] == ':' ? " }" : "}") : "");
    }
    cairn_text_add(words, draft->text[comment.from] == '#' && comment.to > comment.from ? " " : "");
    cairn_splice_copy(edit, comment.from, comment.to);
}

// Comments that have no place beside the value go on lines above it.
static void write_comments_above(cairn_revision* edit, const cairn_span* source, const cairn_span* target)
{
    const cairn_draft* draft = edit->draft;
    const cairn_span* first_on_line = target;
    while (first_on_line->is_in_flow && !cairn_starts_line(draft->text, first_on_line->entry)) {
        first_on_line = first_on_line->parent;
    }
    const size_t line = cairn_line_start(draft->text, first_on_line->entry);
    const cairn_stretch heading = heading_of(draft, source);
    gleaner in = {edit, heading.from, strspn(draft->text + line, " "),
                  cairn_line_break_near(draft->text, line)};
    cairn_splice_in(edit, line, line);
    glean_gap(&in, heading.to);
    if (!target->is_in_flow) {
        const cairn_stretch displaced = cairn_comment_after(draft->text, target->end);
        in.at = displaced.from;
        glean_gap(&in, cairn_span_holds(target, source) ? 0 : displaced.to);
        return;
    }
    in.at = source->lead;
    if (suits_brackets(draft, source)) {
        glean_gap(&in, source->start);
    } else {
        glean(&in, source);
    }
    const cairn_stretch comment = last_comment(draft, source);
    in.at = comment.from;
    glean_gap(&in, cairn_stands_alone(draft, target) ? 0 : comment.to);
}

static void write_into_flow(cairn_revision* edit, const cairn_span* source, const cairn_span* target)
{
    const cairn_draft* draft = edit->draft;
    const cairn_stretch comment = last_comment(draft, source);
    if (suits_brackets(draft, source)) {
        cairn_splice_in(edit, target->start, target->end);
        cairn_splice_copy(edit, source->start, source->end);
    } else {
        cairn_write_over(edit, target, source->node, (cairn_stretch){0});
    }
    if (comment.to > comment.from && cairn_stands_alone(draft, target)) {
        const size_t end = cairn_line_end(draft->text, target->end);
        cairn_text_add(cairn_splice_in(edit, end, end), draft->text[comment.from] == '#' ? " " : "");
        cairn_splice_copy(edit, comment.from, comment.to);
    }
}

static void write_copy(cairn_revision* edit, const cairn_revision_step* step)
{
    const cairn_span* source = cairn_span_at(edit, step->source);
    const cairn_span* target = cairn_span_at(edit, step->spot);
    write_comments_above(edit, source, target);
    if (target->is_in_flow) {
        write_into_flow(edit, source, target);
    } else {
        write_into_block(edit, source, target);
    }
}

static void write_departure(cairn_revision* edit, const cairn_revision_step* step)
{
    cairn_write_removal(edit, cairn_span_at(edit, step->spot), CAIRN_TAKE_HEADING);
}

// Steps.

static bool wants_a_block(const cairn_draft* draft, const cairn_span* span)
{
    const cairn_stretch comment = last_comment(draft, span);
    const cairn_stretch heading = heading_of(draft, span);
    return comment.to > comment.from || heading.to > heading.from ||
           !cairn_on_one_line(draft->text, span->lead, span->end) || span->style == CAIRN_SPAN_BLOCK;
}

// `replaces_source` says that `to` holds `from`.
static bool copy(cairn_revision* edit, const cairn_spot* from, const cairn_spot* to, bool replaces_source)
{
    bool is_unfolding = wants_a_block(edit->draft, cairn_span_at(edit, from));
    while (is_unfolding) {
        is_unfolding = cairn_unfold(edit, to);
    }
    if (edit->status != CAIRN_OK) {
        return false;
    }
    const bool is_respelled =
        cairn_span_at(edit, to)->is_in_flow && !suits_brackets(edit->draft, cairn_span_at(edit, from));
    const bool is_released = replaces_source || is_respelled
                                 ? cairn_release_all(edit, replaces_source ? to : from)
                                 : cairn_release_for_move(edit, from, to);
    return is_released &&
           cairn_revise(edit,
                        &(cairn_revision_step){
                            .write = write_copy, .effect = CAIRN_EFFECT_SET, .spot = to, .source = from});
}

bool cairn_move(cairn_revision* edit, const cairn_spot* from, const cairn_spot* to)
{
    static const cairn_node placeholder = {.text = "~", .count = 1, .is_plain = true};
    const bool is_item = to->key == NULL;
    const bool is_reordering = is_same(from->parent, to->parent);
    if (is_same(from, to) ||
        (is_reordering && is_item && from->key == NULL && to->index == from->index + 1)) {
        return true;
    }
    if (is_within(to, from)) {
        return cairn_refuse(edit, from, "cannot be moved into itself");
    }
    if (!cairn_own_alone(edit, from)) {
        return false;
    }
    if (!is_item && is_within(from, to)) {
        return copy(edit, from, to, true);
    }
    // What is there already may be null, and shared.
    if (!cairn_put(edit, is_item ? CAIRN_EFFECT_INSERT : CAIRN_EFFECT_SET, to, NULL, &placeholder) ||
        !cairn_own_entry(edit, to) || !cairn_release_all(edit, to)) {
        return false;
    }
    from = shifted(edit, from, to, 1);
    if (edit->status != CAIRN_OK || !copy(edit, from, to, false) ||
        !cairn_revise(edit, &(cairn_revision_step){
                                .write = write_departure, .effect = CAIRN_EFFECT_REMOVE, .spot = from})) {
        return false;
    }
    to = shifted(edit, to, from, -1);
    if (edit->status == CAIRN_OK && !is_reordering) {
        cairn_shorten_line(edit, to);
    }
    return edit->status == CAIRN_OK;
}
