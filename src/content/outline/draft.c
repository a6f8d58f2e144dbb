// Spans are made from the same events as nodes. libyaml's marks count characters, with CR LF as two, and they
// say nothing of dashes, colons and commas, which are found in the gaps. The marks of a value that is left
// out, and of a block's end, lie at whatever token comes next, so they are not used.
#include "content/outline/draft.h"

#include "content/encoding.h"
#include "content/outline/spell.h"
#include "content/syntax.h"

#include <string.h>

enum {
    USUAL_INDENT = 2,
};

#define NO_HABIT SIZE_MAX

typedef struct surveyor {
    cairn_draft* draft;
    cairn_span* open;
    cairn_span* key;      // Of the open mapping, until its value comes.
    size_t document_lead; // After the ---, or 0.
    size_t character;     // The last mark, and its offset.
    size_t byte;
    cairn_table anchors; // The latest of each name.
    cairn_table aliases; // The same, or its last alias.
} surveyor;

static bool continues_character(char byte)
{
    return ((uint8_t)byte & 0xC0U) == 0x80U;
}

static size_t offset_of(surveyor* in, yaml_mark_t mark)
{
    const char* text = in->draft->text;
    for (; in->character < mark.index && text[in->byte] != '\0'; in->character++) {
        do {
            in->byte++;
        } while (continues_character(text[in->byte]));
    }
    for (; in->character > mark.index; in->character--) {
        do {
            in->byte--;
        } while (continues_character(text[in->byte]));
    }
    return in->byte;
}

static void find_lead(const surveyor* in, cairn_span* span)
{
    const char* text = in->draft->text;
    const cairn_span* parent = span->parent;
    if (parent == NULL) {
        span->has_lead = in->document_lead > 0;
        span->entry = span->lead = span->has_lead ? in->document_lead : span->start;
    } else if (span->key != NULL) {
        const size_t colon = cairn_skip_gap(text, span->key->end);
        span->has_lead = text[colon] == ':' && colon < span->start;
        span->entry = span->key->entry;
        span->lead = span->has_lead ? colon + 1 : span->key->end;
    } else {
        const size_t inside = parent->body + (parent->style == CAIRN_SPAN_FLOW ? 1 : 0);
        const size_t at = cairn_skip_gap(text, parent->last != NULL ? parent->last->end : inside);
        span->entry = text[at] == ',' ? cairn_skip_gap(text, at + 1) : at;
        span->has_lead = !span->is_in_flow && parent->node->form == CAIRN_NODE_SEQUENCE;
        span->lead = span->entry + (span->has_lead ? 1 : 0);
    }
}

static void find_body(const char* text, cairn_span* span, const yaml_char_t* anchor, const yaml_char_t* tag)
{
    span->after_marks = span->body = span->start;
    for (uint32_t left = (anchor != NULL ? 1U : 0U) + (tag != NULL ? 1U : 0U); left > 0; left--) {
        size_t at = span->body;
        if (anchor != NULL && text[at] == '&') {
            span->anchor = (cairn_stretch){at, at + 1 + strlen((const char*)anchor)};
            at = span->anchor.to;
        } else {
            const char* stops = text[at + 1] == '<' ? " \t" : " \t,]}";
            while (strchr(stops, text[at]) == NULL && cairn_line_break_size(text + at) == 0) {
                at++;
            }
        }
        span->after_marks = at;
        span->body = cairn_skip_gap(text, at);
    }
}

static bool note_anchor(surveyor* in, cairn_span* span, const yaml_char_t* name)
{
    cairn_content* content = in->draft->content;
    const uint64_t hash = cairn_name_of((const char*)name).hash;
    cairn_span* earlier = cairn_table_get_pointer(&in->anchors, hash);
    if (earlier != NULL) {
        earlier->has_namesake = span->has_namesake = true;
    }
    return cairn_content_set(content, &in->anchors, hash, (uintptr_t)span) &&
           cairn_content_set(content, &in->aliases, hash, (uintptr_t)span) &&
           CAIRN_CONTENT_PUSH(content, &in->draft->anchors, span);
}

static cairn_span* begin(surveyor* in, const yaml_event_t* event, const cairn_node* node,
                         const yaml_char_t* anchor, const yaml_char_t* tag)
{
    cairn_content* content = in->draft->content;
    cairn_span* span = cairn_arena_allocate(&content->arena, sizeof *span);
    if (span == NULL) {
        cairn_content_has_memory(content, false);
        return NULL;
    }
    cairn_span* parent = in->open;
    *span = (cairn_span){
        .node = node, .parent = parent, .key = in->key, .start = offset_of(in, event->start_mark)};
    if (parent != NULL) {
        span->depth = parent->depth + 1;
        span->is_in_flow = parent->style != CAIRN_SPAN_BLOCK;
    }
    in->key = NULL;
    find_lead(in, span);
    find_body(in->draft->text, span, anchor, tag);
    return anchor == NULL || note_anchor(in, span, anchor) ? span : NULL;
}

static void note_habits(cairn_draft* draft, const cairn_span* span)
{
    cairn_habits* habits = &draft->habits;
    size_t* habit = span->node->form == CAIRN_NODE_MAPPING ? &habits->mapping : &habits->list;
    habit = span->key != NULL ? habit : &habits->item;
    if (*habit == NO_HABIT && span->style == CAIRN_SPAN_BLOCK) {
        *habit = cairn_column(draft->text, span->body) - cairn_column(draft->text, span->entry);
    }
}

static bool finish(surveyor* in, cairn_span* span)
{
    cairn_span* parent = span->parent;
    if (parent == NULL) {
        return CAIRN_CONTENT_PUSH(in->draft->content, &in->draft->roots, span);
    }
    if (parent->node->form == CAIRN_NODE_MAPPING && span->key == NULL) {
        in->key = span;
        return true;
    }
    span->previous = parent->last;
    *(parent->last != NULL ? &parent->last->next : &parent->first) = span;
    parent->last = span;
    note_habits(in->draft, span);
    return true;
}

// The blank lines after it are its own only if a + keeps them.
static size_t end_of_block_text(const char* text, const cairn_span* span)
{
    const size_t header = cairn_line_end(text, span->body);
    const bool keeps = memchr(text + span->body, '+', strspn(text + span->body, "|>+-123456789")) != NULL;
    size_t end = span->end;
    if (end > header && cairn_line_start(text, end) == end) {
        end = cairn_end_of_line_above(text, end);
    }
    while (!keeps && end > header && cairn_starts_line(text, end)) {
        end = cairn_end_of_line_above(text, end);
    }
    return end;
}

static bool read_scalar(surveyor* in, const yaml_event_t* event, const cairn_node* node)
{
    cairn_span* span = begin(in, event, node, event->data.scalar.anchor, event->data.scalar.tag);
    if (span == NULL) {
        return false;
    }
    const char* text = in->draft->text;
    const yaml_scalar_style_t style = event->data.scalar.style;
    span->end = offset_of(in, event->end_mark);
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE) {
        span->style = CAIRN_SPAN_BLOCK_TEXT;
        span->end = end_of_block_text(text, span);
        return CAIRN_CONTENT_PUSH(in->draft->content, &in->draft->block_texts, span) && finish(in, span);
    }
    if (cairn_node_is_blank(node)) {
        if (span->after_marks == span->start) {
            span->start = span->after_marks = span->lead;
        }
        span->body = span->end = span->after_marks;
    }
    return finish(in, span);
}

static bool read_alias(surveyor* in, const yaml_event_t* event, const cairn_node* node)
{
    const uint64_t hash = cairn_name_of((const char*)event->data.alias.anchor).hash;
    cairn_span* earlier = cairn_table_get_pointer(&in->aliases, hash);
    cairn_span* span = begin(in, event, node, NULL, NULL);
    if (span == NULL || earlier == NULL) {
        return false;
    }
    span->style = CAIRN_SPAN_ALIAS;
    span->end = offset_of(in, event->end_mark);
    earlier->next_alias = span;
    return cairn_content_set(in->draft->content, &in->aliases, hash, (uintptr_t)span) && finish(in, span);
}

static bool open_collection(surveyor* in, const yaml_event_t* event, cairn_span* span, bool is_flow)
{
    if (span == NULL) {
        return false;
    }
    span->style = is_flow ? CAIRN_SPAN_FLOW : CAIRN_SPAN_BLOCK;
    if (is_flow && (event->start_mark.index == event->end_mark.index || in->draft->text[span->body] == '?')) {
        span->style = CAIRN_SPAN_BARE_PAIR;
    }
    in->open = span;
    return true;
}

// The nodes have {max: 1,5} as one pair, so that the mistake can be named. So must the spans, to mend it.
static void rejoin_decimal_commas(cairn_span* mapping)
{
    for (cairn_span* span = mapping->first; span != NULL; span = span->next) {
        cairn_span* whole = span->previous;
        if (whole == NULL || !span->key->node->is_after_tight_comma ||
            whole->key->node->form != CAIRN_NODE_SCALAR ||
            cairn_node_find(mapping->node, span->key->node->text) != NULL) {
            continue;
        }
        const cairn_pair* pair = cairn_node_find(mapping->node, whole->key->node->text);
        whole->node = pair != NULL ? pair->value : whole->node;
        whole->end = span->end;
        whole->next = span->next;
        *(span->next != NULL ? &span->next->previous : &mapping->last) = whole;
    }
}

static bool close_collection(surveyor* in, const yaml_event_t* event)
{
    cairn_span* span = in->open;
    span->end = span->style == CAIRN_SPAN_FLOW || span->last == NULL ? offset_of(in, event->end_mark)
                                                                     : span->last->end;
    if (span->node->form == CAIRN_NODE_MAPPING) {
        rejoin_decimal_commas(span);
    }
    in->open = span->parent;
    return finish(in, span);
}

static bool listen(void* context, const yaml_event_t* event, const cairn_node* node)
{
    surveyor* in = context;
    switch (event->type) {
    case YAML_DOCUMENT_START_EVENT:
        in->document_lead = event->data.document_start.implicit != 0 ? 0 : offset_of(in, event->end_mark);
        return true;
    case YAML_SCALAR_EVENT:
        return read_scalar(in, event, node);
    case YAML_ALIAS_EVENT:
        return read_alias(in, event, node);
    case YAML_SEQUENCE_START_EVENT:
        return open_collection(
            in, event,
            begin(in, event, node, event->data.sequence_start.anchor, event->data.sequence_start.tag),
            event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE);
    case YAML_MAPPING_START_EVENT:
        return open_collection(
            in, event,
            begin(in, event, node, event->data.mapping_start.anchor, event->data.mapping_start.tag),
            event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return close_collection(in, event);
    default:
        return true;
    }
}

static void survey(cairn_draft* draft)
{
    cairn_content* content = draft->content;
    surveyor in = {.draft = draft};
    cairn_habits* habits = &draft->habits;
    *habits = (cairn_habits){NO_HABIT, NO_HABIT, NO_HABIT};
    draft->is_sound = cairn_decode(content, draft->path, cairn_text_string(&draft->bytes),
                                   draft->bytes.length, &draft->decoded);
    draft->text = cairn_text_string(&draft->decoded);
    draft->is_sound =
        draft->is_sound && cairn_listen_to_yaml(content, draft->path, &draft->decoded, listen, &in);
    draft->roots.count = draft->is_sound ? draft->roots.count : 0;
    habits->mapping = habits->mapping != NO_HABIT ? habits->mapping : USUAL_INDENT;
    habits->list = habits->list != NO_HABIT ? habits->list : habits->mapping;
    habits->item = habits->item != NO_HABIT && habits->item > USUAL_INDENT ? habits->item : USUAL_INDENT;
    cairn_table_free(content->allocator, &in.anchors);
    cairn_table_free(content->allocator, &in.aliases);
}

cairn_draft* cairn_draft_create(const char* path, cairn_text bytes)
{
    const cairn_allocator allocator = bytes.allocator;
    cairn_draft* draft = bytes.failed ? NULL : cairn_allocate(allocator, sizeof *draft);
    if (draft == NULL) {
        cairn_text_free(&bytes);
        return NULL;
    }
    *draft = (cairn_draft){.content = cairn_content_create_for_nodes(allocator),
                           .path = path,
                           .bytes = bytes,
                           .decoded = {.allocator = allocator}};
    if (draft->content != NULL) {
        survey(draft);
    }
    if (draft->content == NULL || draft->content->status == CAIRN_OUT_OF_MEMORY) {
        cairn_draft_destroy(draft);
        return NULL;
    }
    return draft;
}

void cairn_draft_destroy(cairn_draft* draft)
{
    if (draft == NULL) {
        return;
    }
    const cairn_allocator allocator = draft->bytes.allocator;
    CAIRN_ARRAY_FREE(allocator, &draft->roots);
    CAIRN_ARRAY_FREE(allocator, &draft->anchors);
    CAIRN_ARRAY_FREE(allocator, &draft->block_texts);
    cairn_text_free(&draft->bytes);
    cairn_text_free(&draft->decoded);
    cairn_content_destroy(draft->content);
    cairn_free(allocator, draft, sizeof *draft);
}
