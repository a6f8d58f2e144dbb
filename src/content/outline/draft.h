// One state of a file: its bytes, its nodes, and where in the text each node is written. It never changes.
#ifndef CAIRN_SRC_CONTENT_OUTLINE_DRAFT_H
#define CAIRN_SRC_CONTENT_OUTLINE_DRAFT_H

#include "content/outline.h"
#include "content/outline/lines.h"

typedef enum cairn_span_style {
    CAIRN_SPAN_INLINE,     ///< A plain or quoted scalar.
    CAIRN_SPAN_BLOCK_TEXT, ///< A scalar after | or >.
    CAIRN_SPAN_ALIAS,
    CAIRN_SPAN_BLOCK,
    CAIRN_SPAN_FLOW,
    CAIRN_SPAN_BARE_PAIR, ///< A mapping with no braces, as in [a: 1].
} cairn_span_style;

/// A value as it is written. Unlike a node, it has aliases and `<<` as they stand.
///
///     speed:   &fast   [1, 2]
///     ^entry   ^start  ^body ^end
///           ^lead   ^after_marks
typedef struct cairn_span cairn_span;
struct cairn_span {
    const cairn_node* node;
    cairn_span* parent; ///< Null for a document's root.
    cairn_span* key;    ///< Null unless it is the value of a pair.
    cairn_span* previous;
    cairn_span* next;
    cairn_span* first; ///< Of a collection's values.
    cairn_span* last;
    cairn_span* next_alias; ///< From an anchor, these lead through all its aliases in order.
    size_t entry;           ///< Its key or its dash.
    size_t lead;            ///< After the colon, the dash or the ---, if it has one.
    size_t start;
    size_t after_marks; ///< After its anchor and its tag.
    size_t body;
    size_t end;
    cairn_stretch anchor; ///< With the &. Empty if it has none.
    uint32_t depth;       ///< 0 for a root.
    cairn_span_style style;
    bool has_lead;
    bool is_in_flow;
    bool has_namesake; ///< Another anchor in the file has the same name.
};

/// How a file indents, in columns.
typedef struct cairn_habits {
    size_t mapping; ///< From a key to the keys below it.
    size_t list;    ///< From a key to the dashes below it.
    size_t item;    ///< From a dash to its value.
} cairn_habits;

typedef struct cairn_draft {
    cairn_content* content; ///< Holds the nodes, the spans and the faults.
    const char* path;
    cairn_text bytes;
    cairn_text decoded;
    const char* text; ///< Of `decoded`. Spans count its bytes.
    bool is_sound;    ///< It was read to its end. If not, it has no roots.
    CAIRN_ARRAY(cairn_span*) roots;
    CAIRN_ARRAY(cairn_span*) anchors;
    CAIRN_ARRAY(cairn_span*) block_texts;
    cairn_habits habits;
} cairn_draft;

/// Takes over `bytes`, whatever happens. `path` must outlast the draft. Null when out of memory.
cairn_draft* cairn_draft_create(const char* path, cairn_text bytes);

/// Null is ignored.
void cairn_draft_destroy(cairn_draft* draft);

/// What the last step of a spot leads to from a node, or null.
const cairn_node* cairn_node_step(const cairn_node* node, const cairn_spot* spot);

/// The same among what a collection itself has written, so never through an alias or a `<<`.
const cairn_span* cairn_span_step(const cairn_span* span, const cairn_spot* spot);

/// The value of a mapping's first `<<`, or null.
const cairn_span* cairn_span_merge(const cairn_span* mapping);

/// The start of the comment lines that stand directly above an entry and line up with it; without any, the
/// start of its own line.
size_t cairn_span_heading(const cairn_draft* draft, const cairn_span* span);

/// The comma that follows an entry between brackets, or 0.
size_t cairn_span_comma(const cairn_draft* draft, const cairn_span* span);

/// The comment after the | or > of block text, with the spaces before it.
cairn_stretch cairn_span_header_comment(const cairn_draft* draft, const cairn_span* span);

CAIRN_INLINE bool cairn_span_holds(const cairn_span* outer, const cairn_span* inner)
{
    while (inner != NULL && inner != outer && inner != outer->key) {
        inner = inner->parent;
    }
    return inner != NULL;
}

#endif
