// Takes a pair or an item out of its collection.
#include "content/outline/revision.h"

// A file that ends without a line break still does.
static void cut_lines(cairn_revision* edit, size_t from, size_t last)
{
    const char* text = edit->draft->text;
    const bool lacks_break = text[cairn_line_end(text, last)] == '\0' && !edit->is_cautious;
    cairn_splice_in(edit, lacks_break ? cairn_end_of_line_above(text, from) : from,
                    cairn_next_line(text, last));
}

// The blank line that set an entry apart goes with it, unless it is still needed for that.
static void cut_entry_lines(cairn_revision* edit, const cairn_span* span, cairn_taking taking)
{
    const char* text = edit->draft->text;
    size_t from = taking == CAIRN_TAKE_HEADING ? cairn_span_heading(edit->draft, span)
                                               : cairn_line_start(text, span->entry);
    size_t last = span->end;
    const size_t above = cairn_end_of_line_above(text, from);
    const size_t below = cairn_next_line(text, last);
    const bool is_blank_below = cairn_line_is_blank(text, below);
    if (span->previous != NULL && above > span->previous->end && cairn_line_is_blank(text, above) &&
        (span->next == NULL || is_blank_below)) {
        from = cairn_line_start(text, above);
    } else if (span->previous == NULL && span->next != NULL && is_blank_below &&
               !cairn_gap_has_comment(text, cairn_line_start(text, above), from)) {
        last = below;
    }
    cut_lines(edit, from, last);
}

static void remove_only_entry(cairn_revision* edit, const cairn_span* span, cairn_taking taking)
{
    const char* text = edit->draft->text;
    const cairn_span* parent = span->parent;
    const char* empty = span->key != NULL ? "{}" : "[]";
    if (parent->parent == NULL || !cairn_starts_line(text, span->entry)) {
        cairn_text_add(cairn_splice_in(edit, span->entry, cairn_line_end(text, span->end)), empty);
        return;
    }
    const size_t at = parent->after_marks > parent->start ? parent->after_marks : parent->lead;
    cairn_text_format(cairn_splice_in(edit, at, at), " %s", empty);
    cut_entry_lines(edit, span, taking);
}

static void remove_from_block(cairn_revision* edit, const cairn_span* span, cairn_taking taking)
{
    const char* text = edit->draft->text;
    const size_t end = cairn_line_end(text, span->end);
    if (span->previous == NULL && span->next == NULL) {
        remove_only_entry(edit, span, taking);
    } else if (taking == CAIRN_TAKE_ENTRY_ALONE && cairn_gap_has_comment(text, span->end, end)) {
        cairn_splice_in(edit, span->entry, cairn_skip_spaces(text, span->end));
    } else if (cairn_starts_line(text, span->entry) || span->next == NULL) {
        cut_entry_lines(edit, span, taking);
    } else if (cairn_gap_has_comment(text, end, span->next->entry)) {
        cairn_splice_in(edit, cairn_skip_spaces_back(text, span->entry), end);
    } else {
        cairn_splice_in(edit, span->entry, span->next->entry); // The next takes its place after the dash.
    }
}

static void cut_comma(cairn_revision* edit, size_t comma)
{
    if (comma > 0) {
        cairn_splice_in(edit, comma, comma + 1);
    }
}

static void remove_from_flow(cairn_revision* edit, const cairn_span* span, cairn_taking taking)
{
    const cairn_draft* draft = edit->draft;
    const char* text = draft->text;
    const cairn_span* parent = span->parent;
    const cairn_span* previous = span->previous;
    const size_t comma = cairn_span_comma(draft, span);
    const size_t comma_before = previous != NULL ? cairn_span_comma(draft, previous) : 0;
    if (previous == NULL && span->next == NULL && !cairn_gap_has_comment(text, parent->body, span->entry) &&
        !cairn_gap_has_comment(text, span->end, parent->end)) {
        cairn_splice_in(edit, parent->body + 1, parent->end - 1);
    } else if (taking != CAIRN_TAKE_ENTRY_ALONE && cairn_stands_alone(draft, span)) {
        cut_comma(edit, comma == 0 ? comma_before : 0);
        cut_entry_lines(edit, span, taking);
    } else if (span->next != NULL &&
               (cairn_on_one_line(text, span->end, span->next->entry) ||
                (previous == NULL && !cairn_gap_has_comment(text, span->end, span->next->entry)))) {
        cairn_splice_in(edit, span->entry, span->next->entry);
    } else if (previous != NULL && !cairn_gap_has_comment(text, previous->end, span->entry)) {
        // libyaml wants a space after a colon, and a value that is left out has no other use for one.
        const bool has_spare_space =
            span->end == span->lead && text[span->end] == ' ' && !cairn_ends_line(text, span->end);
        cairn_text_add(cairn_splice_in(edit, previous->end, span->end + (has_spare_space ? 1 : 0)),
                       previous->has_lead && previous->end == previous->lead ? " " : "");
    } else {
        cairn_splice_in(edit, span->entry, span->end);
        cut_comma(edit, comma > 0 ? comma : comma_before);
    }
}

void cairn_write_removal(cairn_revision* edit, const cairn_span* span, cairn_taking taking)
{
    if (span->is_in_flow) {
        remove_from_flow(edit, span, taking);
    } else {
        remove_from_block(edit, span, taking);
    }
}
