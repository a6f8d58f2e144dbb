// Builds nodes from libyaml's events. Its own loader is of no use here: it finds anchors by linear search,
// and cannot stop at a limit, while its scanner's time is quadratic in the depth.
//
// Aliases are never expanded. Each node's extent says what it would come to, and limits apply to that.
#include "base/check.h"
#include "base/file.h"
#include "content/encoding.h"
#include "content/node.h"
#include "content/syntax.h"

#include <string.h>

enum {
    NODE_LIMIT = 2000000,
    ALLOWANCE_PER_NODE = 256, // Bytes.
};

#define EXPANDED_TEXT_LIMIT (256 * CAIRN_MEBIBYTE)

typedef struct extent {
    uint64_t nodes;
    uint64_t text_bytes;
    uint32_t height; // Collections, one inside another.
} extent;

typedef struct anchor {
    const cairn_node* node; // Null until it is complete.
    extent size;
} anchor;

typedef struct open_collection {
    cairn_node* node;
    anchor* named;
    uint32_t first_child;
    extent before; // The file's total when it opened.
    uint32_t height;
} open_collection;

typedef struct reader {
    cairn_content* content;
    const char* file;
    cairn_file_role role;
    extent total;
    cairn_table anchors;
    CAIRN_ARRAY(const cairn_node*) children; // Of every open collection.
    open_collection open[CAIRN_NESTING_LIMIT];
    uint32_t depth;
    size_t end_of_digits; // Where the last plain scalar that ends in a digit ends, in characters.
    const cairn_node* latest;
    cairn_yaml_listener* listener; // May be null.
    void* context;
} reader;

static bool grow(reader* in, extent added, cairn_place place)
{
    in->total.nodes += added.nodes;
    in->total.text_bytes += added.text_bytes;
    if (in->depth + added.height > CAIRN_NESTING_LIMIT) {
        cairn_fault_as(in->content, CAIRN_OVER_LIMIT, place,
                       "the nesting here is deeper than the limit of %u", CAIRN_NESTING_LIMIT);
    } else if (in->total.nodes > NODE_LIMIT) {
        cairn_fault_as(in->content, CAIRN_OVER_LIMIT, place,
                       "with its aliases expanded, this file has more nodes than the limit of 2 million");
    } else if (in->total.text_bytes > EXPANDED_TEXT_LIMIT) {
        cairn_fault_as(in->content, CAIRN_OVER_LIMIT, place,
                       "with its aliases expanded, this file has more text than the limit of %zu MiB",
                       EXPANDED_TEXT_LIMIT / CAIRN_MEBIBYTE);
    } else {
        return true;
    }
    return false;
}

// Gives a complete node to the collection that it is in, or to the content.
static bool attach(reader* in, const cairn_node* node, extent size, anchor* named)
{
    in->latest = node;
    if (named != NULL) {
        *named = (anchor){node, size};
    }
    if (in->depth == 0) {
        return CAIRN_CONTENT_PUSH(in->content, &in->content->documents,
                                  (cairn_document){node, in->role, in->content->author});
    }
    open_collection* parent = &in->open[in->depth - 1];
    parent->height = size.height > parent->height ? size.height : parent->height;
    return CAIRN_CONTENT_PUSH(in->content, &in->children, node);
}

static anchor* add_anchor(reader* in, const yaml_char_t* name)
{
    anchor* added = name != NULL ? cairn_content_allocate(in->content, 1, sizeof *added) : NULL;
    if (added != NULL) {
        cairn_content_set(in->content, &in->anchors, cairn_name_of((const char*)name).hash, (uintptr_t)added);
    }
    return added;
}

// YAML's own tags, such as !!str, change nothing: the field's type decides.
static cairn_node* add_node(reader* in, cairn_node_form form, const yaml_event_t* event,
                            const yaml_char_t* tag)
{
    static const char standard[] = "tag:yaml.org,2002:";
    const cairn_place place = cairn_place_of_mark(in->file, event->start_mark);
    if (tag != NULL && strncmp((const char*)tag, standard, strlen(standard)) != 0) {
        cairn_blame(in->content, place, "content has no tag %s; quote text that starts with !",
                    cairn_quote((const char*)tag).text);
        return NULL;
    }
    in->content->allowance += ALLOWANCE_PER_NODE;
    cairn_node* node = cairn_content_allocate(in->content, 1, sizeof *node);
    if (node != NULL) {
        *node = (cairn_node){.place = place, .form = form};
    }
    return node;
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static bool read_scalar(reader* in, const yaml_event_t* event)
{
    const char* text = (const char*)event->data.scalar.value;
    const size_t length = event->data.scalar.length;
    const extent size = {.nodes = 1, .text_bytes = length};
    cairn_node* node = add_node(in, CAIRN_NODE_SCALAR, event, event->data.scalar.tag);
    if (node == NULL || !grow(in, size, node->place)) {
        return false;
    }
    if (memchr(text, '\0', length) != NULL) {
        cairn_blame(in->content, node->place, "text cannot hold the NUL character (\\0)");
        return false;
    }
    node->text = cairn_content_copy_text(in->content, text, length);
    node->count = (uint32_t)length;
    node->is_plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (node->is_plain && length > 0) {
        node->is_after_tight_comma =
            is_digit(text[0]) && in->end_of_digits > 0 && in->end_of_digits + 1 == event->start_mark.index;
        in->end_of_digits = is_digit(text[length - 1]) ? event->end_mark.index : 0;
    }
    return node->text != NULL && attach(in, node, size, add_anchor(in, event->data.scalar.anchor));
}

static bool read_alias(reader* in, const yaml_event_t* event)
{
    const char* name = (const char*)event->data.alias.anchor;
    const cairn_place place = cairn_place_of_mark(in->file, event->start_mark);
    const anchor* named = cairn_table_get_pointer(&in->anchors, cairn_name_of(name).hash);
    if (named == NULL || named->node == NULL) {
        cairn_blame(in->content, place, "the alias %s %s", cairn_quote(name).text,
                    named == NULL ? "has no anchor (&) before it in this file"
                                  : "is inside its own anchor, which makes a cycle");
        return false;
    }
    return grow(in, named->size, place) && attach(in, named->node, named->size, NULL);
}

static bool start_collection(reader* in, cairn_node* node, const yaml_char_t* anchor_name)
{
    const extent before = in->total;
    if (node == NULL || !grow(in, (extent){.nodes = 1, .height = 1}, node->place)) {
        return false;
    }
    in->latest = node;
    in->open[in->depth++] =
        (open_collection){node, add_anchor(in, anchor_name), in->children.count, before, 0};
    return CAIRN_ARRAY_RESERVE(in->content->allocator, &in->children, 1) ||
           cairn_content_has_memory(in->content, false);
}

static bool end_collection(reader* in)
{
    CAIRN_ASSERT(in->depth > 0);
    const open_collection ended = in->open[--in->depth];
    cairn_node* node = ended.node;
    const cairn_node* const* children = in->children.items + ended.first_child;
    const uint32_t count = in->children.count - ended.first_child;
    if (node->form == CAIRN_NODE_MAPPING) {
        if (!cairn_node_set_pairs(in->content, node, children, count)) {
            return false;
        }
    } else {
        node->items = cairn_content_allocate(in->content, count, sizeof(cairn_node*));
        if (node->items == NULL) {
            return false;
        }
        memcpy(node->items, children, count * sizeof(cairn_node*));
        node->count = count;
    }
    in->children.count = ended.first_child;
    const extent size = {in->total.nodes - ended.before.nodes, in->total.text_bytes - ended.before.text_bytes,
                         ended.height + 1};
    return attach(in, node, size, ended.named);
}

static bool read_event(reader* in, const yaml_event_t* event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return read_scalar(in, event);
    case YAML_ALIAS_EVENT:
        return read_alias(in, event);
    case YAML_SEQUENCE_START_EVENT:
        return start_collection(in, add_node(in, CAIRN_NODE_SEQUENCE, event, event->data.sequence_start.tag),
                                event->data.sequence_start.anchor);
    case YAML_MAPPING_START_EVENT:
        return start_collection(in, add_node(in, CAIRN_NODE_MAPPING, event, event->data.mapping_start.tag),
                                event->data.mapping_start.anchor);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return end_collection(in);
    default:
        return true;
    }
}

static bool parse(reader* in, const cairn_text* text)
{
    yaml_parser_t parser;
    if (!cairn_content_has_memory(in->content, yaml_parser_initialize(&parser) != 0)) {
        return false;
    }
    yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser, (const unsigned char*)cairn_text_string(text), text->length);
    bool is_sound = true;
    for (bool ended = false; is_sound && !ended;) {
        yaml_event_t event;
        if (yaml_parser_parse(&parser, &event) == 0) {
            cairn_blame_syntax(in->content, in->file, cairn_text_string(text), &parser);
            is_sound = false;
            break;
        }
        ended = event.type == YAML_STREAM_END_EVENT;
        in->latest = NULL;
        is_sound = read_event(in, &event) && !in->content->halted &&
                   (in->listener == NULL || in->listener(in->context, &event, in->latest));
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    CAIRN_ARRAY_FREE(in->content->allocator, &in->children);
    cairn_table_free(in->content->allocator, &in->anchors);
    return is_sound;
}

bool cairn_listen_to_yaml(cairn_content* content, const char* file, const cairn_text* text,
                          cairn_yaml_listener* listener, void* context)
{
    reader in = {.content = content, .file = file, .listener = listener, .context = context};
    return parse(&in, text);
}

// A mistake in the first line makes it a document of one scalar, and that is not a second fault.
static void drop_stray_scalar(cairn_content* content, const char* file)
{
    const uint32_t count = content->documents.count;
    const cairn_node* last = count > 0 ? content->documents.items[count - 1].root : NULL;
    if (last != NULL && last->place.file == file && last->form == CAIRN_NODE_SCALAR) {
        content->documents.count--;
    }
}

void cairn_read_yaml(cairn_content* content, const char* file, cairn_file_role role, const char* bytes,
                     size_t size)
{
    cairn_text text = {.allocator = content->allocator};
    reader in = {.content = content, .file = file, .role = role};
    content->file_count += role != CAIRN_ROLE_STANDARD ? 1 : 0;
    if (!cairn_decode(content, file, bytes, size, &text) || !parse(&in, &text)) {
        drop_stray_scalar(content, file);
        cairn_note_lost_ids(content, cairn_text_string(&text), text.length);
        if (role == CAIRN_ROLE_MANIFEST) {
            content->author->manifest = (cairn_place){0};
        }
    }
    cairn_text_free(&text);
}
