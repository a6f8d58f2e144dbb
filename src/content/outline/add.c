// Adds pairs and items to a collection, in the manner of those that it has.
#include "content/outline/revision.h"
#include "content/outline/spell.h"

// Whether a blank line parts an entry from the one before, or the first from the second.
static bool is_set_apart(const cairn_draft* draft, const cairn_span* span)
{
    const cairn_span* later = span->previous != NULL ? span : span->next;
    if (later == NULL) {
        return false;
    }
    const size_t above = cairn_end_of_line_above(draft->text, cairn_span_heading(draft, later));
    return above > later->previous->end && cairn_line_is_blank(draft->text, above);
}

// Comments below an entry that are indented further belong to it.
static size_t end_of_entry(const char* text, const cairn_span* span, size_t column)
{
    size_t end = cairn_line_end(text, span->end);
    for (;;) {
        const size_t line = cairn_next_line(text, end);
        const size_t first = cairn_skip_spaces(text, line);
        if (text[first] != '#' || first - line <= column) {
            return end;
        }
        end = cairn_line_end(text, first);
    }
}

static void add_to_block(cairn_revision* edit, const cairn_span* collection, const cairn_span* after,
                         const cairn_node* entries)
{
    const cairn_draft* draft = edit->draft;
    const cairn_span* neighbor = after != NULL ? after : collection->first;
    const size_t column = cairn_column(draft->text, neighbor->entry);
    size_t at = neighbor->entry;
    if (after != NULL) {
        at = end_of_entry(draft->text, after, column);
    } else if (cairn_starts_line(draft->text, at)) {
        at = cairn_span_heading(draft, neighbor);
    }
    const cairn_berth berth = {.column = column,
                               .depth = neighbor->depth,
                               .line_break = cairn_line_break_near(draft->text, at),
                               .neighbor = neighbor};
    const char* blank_line = is_set_apart(draft, neighbor) ? berth.line_break : "";
    cairn_text* words = cairn_splice_in(edit, at, at);
    const size_t own_column = after != NULL ? column : cairn_column(draft->text, at);
    for (uint32_t i = 0; i < entries->count; i++) {
        if (after != NULL) {
            cairn_text_add(words, blank_line);
            cairn_start_line(words, berth.line_break, column);
            cairn_lay_out_entry(edit, entries, i, berth);
        } else {
            cairn_add_spaces(words, column - own_column);
            cairn_lay_out_entry(edit, entries, i, berth);
            cairn_text_add(words, blank_line);
            cairn_start_line(words, berth.line_break, own_column);
        }
    }
}

bool cairn_stands_alone(const cairn_draft* draft, const cairn_span* span)
{
    const size_t comma = cairn_span_comma(draft, span);
    return cairn_starts_line(draft->text, span->entry) && cairn_on_one_line(draft->text, span->end, comma) &&
           cairn_ends_line(draft->text, comma > 0 ? comma + 1 : span->end);
}

// How entries are parted between brackets.
typedef struct spacing {
    const char* gap; // After the comma.
    size_t column;
} spacing;

static spacing spacing_near(const cairn_draft* draft, const cairn_span* neighbor)
{
    const cairn_span* first = neighbor->parent->first;
    const cairn_span* later = neighbor->previous != NULL ? neighbor : neighbor->next;
    const bool shares_line = neighbor->next != NULL && !cairn_starts_line(draft->text, neighbor->next->entry);
    later = later != NULL ? later : neighbor;
    if (!shares_line && cairn_starts_line(draft->text, later->entry)) {
        return (spacing){cairn_line_break_near(draft->text, neighbor->end),
                         cairn_column(draft->text, later->entry)};
    }
    const bool is_tight = first->key == NULL && first->next != NULL && first->next->entry == first->end + 1;
    return (spacing){is_tight ? "" : " ", 0};
}

static void spell_entries(cairn_text* words, const cairn_node* entries, spacing between)
{
    for (uint32_t i = 0; i < entries->count; i++) {
        if (i > 0) {
            cairn_text_add(words, ",");
            cairn_start_line(words, between.gap, between.column);
        }
        cairn_spell_entry(words, entries, i);
    }
}

static void add_first_to_flow(cairn_revision* edit, const cairn_span* first, const cairn_node* entries)
{
    const spacing between = spacing_near(edit->draft, first);
    const size_t at = cairn_stands_alone(edit->draft, first)
                          ? cairn_skip_spaces(edit->draft->text, cairn_span_heading(edit->draft, first))
                          : first->entry;
    cairn_text* words = cairn_splice_in(edit, at, at);
    spell_entries(words, entries, between);
    cairn_text_add(words, ",");
    cairn_start_line(words, between.gap, between.column);
}

static void add_to_flow(cairn_revision* edit, const cairn_span* after, const cairn_node* entries)
{
    const cairn_draft* draft = edit->draft;
    const spacing between = spacing_near(draft, after);
    const bool has_own_line = cairn_stands_alone(draft, after);
    const bool has_comma = has_own_line && cairn_span_comma(draft, after) > 0;
    if (!has_comma) {
        // libyaml wants a space between a colon and a comma.
        cairn_text_add(cairn_splice_in(edit, after->end, after->end),
                       after->end == after->lead && after->has_lead ? " ," : ",");
    }
    if (has_own_line) {
        const size_t end = cairn_line_end(draft->text, after->end);
        cairn_start_line(cairn_splice_in(edit, end, end), cairn_line_break_near(draft->text, end),
                         cairn_column(draft->text, after->entry));
    } else {
        cairn_start_line(&edit->words, between.gap, between.column);
    }
    spell_entries(&edit->words, entries, between);
    cairn_text_add(&edit->words, has_comma ? "," : "");
    if (!has_own_line && after->end == after->lead && draft->text[after->end] == ' ' &&
        !cairn_ends_line(draft->text, after->end)) {
        cairn_splice_in(edit, after->end, after->end + 1);
    }
}

void cairn_write_entries(cairn_revision* edit, const cairn_span* collection, const cairn_span* after,
                         const cairn_node* entries)
{
    if (collection->style == CAIRN_SPAN_BLOCK) {
        add_to_block(edit, collection, after, entries);
        return;
    }
    edit->has_grown = true;
    if (after != NULL) {
        add_to_flow(edit, after, entries);
    } else if (collection->first != NULL) {
        add_first_to_flow(edit, collection->first, entries);
    } else {
        spell_entries(cairn_splice_in(edit, collection->body + 1, collection->body + 1), entries,
                      (spacing){" ", 0});
    }
}
