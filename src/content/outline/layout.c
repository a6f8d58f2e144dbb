// Writes new values as a person would: what is short and simple on one line, and the rest as blocks.
#include "content/outline/revision.h"
#include "content/outline/spell.h"

#include <string.h>

enum {
    WIDTH = 110,
    DEFINITION_DEPTH = 2,   // The file, a kind, an id.
    MOST_NESTED_BRACES = 3, // On one line.
    PUNCTUATION = 2,        // A pair of brackets or quotation marks, or a comma or a colon and its space.
};

void cairn_add_spaces(cairn_text* text, size_t count)
{
    char* room = cairn_text_extend(text, count);
    if (room != NULL) {
        memset(room, ' ', count);
    }
}

void cairn_start_line(cairn_text* text, const char* line_break, size_t column)
{
    cairn_text_add(text, line_break);
    cairn_add_spaces(text, column);
}

cairn_berth cairn_outline_berth_of(const cairn_draft* draft, const cairn_span* span)
{
    return (cairn_berth){.column = span->parent != NULL ? cairn_column(draft->text, span->entry) : 0,
                         .depth = span->depth,
                         .is_item = span->parent != NULL && span->key == NULL,
                         .line_break = cairn_line_break_near(draft->text, span->lead),
                         .old = span,
                         .neighbor = span->previous};
}

size_t cairn_inner_column(const cairn_draft* draft, cairn_berth berth, cairn_node_form form)
{
    if (berth.depth == 0) {
        return 0;
    }
    if (berth.is_item) {
        return berth.column + draft->habits.item;
    }
    return berth.column + (form == CAIRN_NODE_MAPPING ? draft->habits.mapping : draft->habits.list);
}

// Adds about the width of a value to `used`. False as soon as it is too wide or too intricate for one line.
static bool suits_one_line(const cairn_node* node, uint32_t braces, size_t* used)
{
    if (node->form == CAIRN_NODE_SCALAR) {
        *used += node->count + (node->is_plain ? 0U : PUNCTUATION);
        return *used <= WIDTH && !cairn_node_is_blank(node) && strchr(node->text, '\n') == NULL;
    }
    const bool is_mapping = node->form == CAIRN_NODE_MAPPING;
    for (uint32_t i = 0; i < node->count; i++) {
        *used += PUNCTUATION + (is_mapping ? node->pairs[i].key->count + PUNCTUATION : 0);
        if (is_mapping ? braces == 0 || !suits_one_line(node->pairs[i].value, braces - 1, used)
                       : !suits_one_line(node->items[i], 0, used)) {
            return false;
        }
    }
    return true;
}

static bool has_brackets(const cairn_span* span)
{
    return span != NULL && span->style == CAIRN_SPAN_FLOW && span->first != NULL;
}

static bool goes_on_one_line(const cairn_revision* edit, const cairn_node* node, cairn_berth berth)
{
    if (node->form == CAIRN_NODE_SCALAR || node->count == 0) {
        return true;
    }
    if (berth.old != NULL && berth.old->style == CAIRN_SPAN_BLOCK && berth.old->node->form == node->form) {
        return false;
    }
    uint32_t braces = berth.depth > DEFINITION_DEPTH ? 1 : 0;
    if (berth.depth > DEFINITION_DEPTH + 1 || has_brackets(berth.old) ||
        ((berth.is_item || berth.depth == DEFINITION_DEPTH) && has_brackets(berth.neighbor))) {
        braces = MOST_NESTED_BRACES;
    }
    size_t used = cairn_column(cairn_text_string(&edit->words), edit->words.length);
    used = used > berth.column ? used : berth.column;
    return berth.depth > 0 && suits_one_line(node, braces, &used);
}

// Several lines, none of which a block would change.
static bool suits_block_text(const cairn_node* node)
{
    const char* text = node->text;
    if (node->form != CAIRN_NODE_SCALAR || strchr(text, '\n') == NULL || text[0] == '\n' ||
        strcmp(text + node->count - 2, "\n\n") == 0) {
        return false;
    }
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        if (cairn_needs_escapes(text, length) || (length > 0 && strspn(text, " ") == length)) {
            return false;
        }
        text += length + (text[length] == '\n' ? 1 : 0);
    }
    return true;
}

static void lay_out_block_text(cairn_revision* edit, const cairn_node* node, cairn_berth berth)
{
    const size_t column = cairn_inner_column(edit->draft, berth, CAIRN_NODE_MAPPING);
    cairn_text_add(&edit->words, " |");
    if (node->text[0] == ' ') {
        cairn_text_format(&edit->words, "%zu", column - berth.column);
    }
    cairn_text_add(&edit->words, node->text[node->count - 1] == '\n' ? "" : "-");
    for (const char* text = node->text; *text != '\0';) {
        const size_t length = strcspn(text, "\n");
        cairn_start_line(&edit->words, berth.line_break, length > 0 ? column : 0);
        cairn_text_add_bytes(&edit->words, text, length);
        text += length + (text[length] == '\n' ? 1 : 0);
    }
}

size_t cairn_lay_out_opening(cairn_revision* edit, cairn_berth berth, cairn_node_form form)
{
    const size_t column = cairn_inner_column(edit->draft, berth, form);
    if (berth.is_item && !berth.is_marked) {
        cairn_add_spaces(&edit->words, column - berth.column - 1);
    } else if (berth.depth > 0 || berth.is_marked || berth.old == NULL || berth.old->has_lead) {
        cairn_start_line(&edit->words, berth.line_break, column);
    }
    return column;
}

void cairn_lay_out_entry(cairn_revision* edit, const cairn_node* collection, uint32_t index,
                         cairn_berth berth)
{
    berth.is_item = collection->form == CAIRN_NODE_SEQUENCE;
    if (!berth.is_item) {
        cairn_spell_key(&edit->words, collection->pairs[index].key);
    }
    cairn_text_add(&edit->words, berth.is_item ? "-" : ":");
    cairn_lay_out(edit, berth.is_item ? collection->items[index] : collection->pairs[index].value, berth);
}

void cairn_lay_out(cairn_revision* edit, const cairn_node* value, cairn_berth berth)
{
    cairn_text* words = &edit->words;
    if (cairn_node_is_blank(value)) {
        cairn_text_add(
            words,
            berth.depth == 0 && berth.old != NULL && !berth.old->has_lead && !berth.is_marked ? "~" : "");
    } else if (!edit->is_cautious && berth.depth > 0 && suits_block_text(value)) {
        lay_out_block_text(edit, value, berth);
    } else if (goes_on_one_line(edit, value, berth)) {
        cairn_add_spaces(words, berth.is_item && !berth.is_marked ? edit->draft->habits.item - 1 : 1);
        cairn_spell_node(words, value);
    } else {
        const cairn_berth inner = {.column = cairn_lay_out_opening(edit, berth, value->form),
                                   .depth = berth.depth + 1,
                                   .line_break = berth.line_break};
        for (uint32_t i = 0; i < value->count; i++) {
            if (i > 0) {
                cairn_start_line(words, inner.line_break, inner.column);
            }
            cairn_lay_out_entry(edit, value, i, inner);
        }
    }
}
