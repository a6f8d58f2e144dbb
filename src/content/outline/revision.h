// An edit while it is made. It goes by steps, each of which splices the text, reads it back as a new draft
// and compares that with what the step meant. The outline takes the last draft only if every step succeeded.
//
//     draft, span, lines    where things are written
//     spell, layout         how new values are written
//     replace, add, remove  the splices for one change
//     sharing               steps that change no meaning, but part a place from its aliases and merges
//     intent                what a step should come to
//     put, move, outline    the edits, as steps
#ifndef CAIRN_SRC_CONTENT_OUTLINE_REVISION_H
#define CAIRN_SRC_CONTENT_OUTLINE_REVISION_H

#include "content/outline/draft.h"

/// Its new text runs from `words` to the next splice's.
typedef struct cairn_splice {
    cairn_stretch old;
    cairn_stretch words;
} cairn_splice;

typedef struct cairn_revision {
    cairn_arena arena;
    const cairn_draft* draft;
    uint32_t document;
    CAIRN_ARRAY(cairn_draft*) made; ///< Kept to the end, so that their nodes last.
    CAIRN_ARRAY(cairn_splice) splices;
    cairn_text words;
    bool is_cautious; ///< The step failed once, so do without what depends on the lines around it.
    bool is_shared;   ///< What it changes under an anchor changes for the aliases too.
    bool has_grown;   ///< Entries were added between brackets.
    cairn_status status;
    cairn_report* report;
} cairn_revision;

typedef enum cairn_effect {
    CAIRN_EFFECT_NONE,
    CAIRN_EFFECT_SET,
    CAIRN_EFFECT_INSERT,
    CAIRN_EFFECT_REMOVE,
    CAIRN_EFFECT_RENAME,
} cairn_effect;

/// It names places by spots, since a span lasts for only one draft.
typedef struct cairn_revision_step cairn_revision_step;
struct cairn_revision_step {
    void (*write)(cairn_revision* edit, const cairn_revision_step* step);
    cairn_effect effect;
    const cairn_spot* spot;
    const cairn_node* value;  ///< What is set or inserted, or the new key.
    const cairn_spot* source; ///< Where the value is, in a move.
    const char* after;        ///< The key that a new one follows. May be null.
    bool is_optional;         ///< It only tidies, so it is no error if it cannot be done.
};

// Functions that return a bool return false after a failure, which is in the revision's status.

/// Also false for an optional step that was not taken.
bool cairn_revise(cairn_revision* edit, const cairn_revision_step* step);

/// Replaces a stretch with whatever is added to the returned text before the next call. Splices must not
/// overlap.
cairn_text* cairn_splice_in(cairn_revision* edit, size_t from, size_t to);

/// Adds a stretch of the draft's text to the current splice.
void cairn_splice_copy(cairn_revision* edit, size_t from, size_t to);

/// Reads bytes, which it takes over, as a draft that lasts as long as the revision. Null on failure.
const cairn_draft* cairn_revision_read(cairn_revision* edit, const char* path, cairn_text bytes);

/// Zeroed memory that lasts as long as the revision. Null on failure.
void* cairn_revision_allocate(cairn_revision* edit, size_t count, size_t size);

/// Reports that a spot, which the message starts with, cannot be edited. Returns false.
CAIRN_PRINTF(3, 4) bool cairn_refuse(cairn_revision* edit, const cairn_spot* spot, const char* format, ...);

/// What a spot reads as, and where it is written, in the current draft. Null if it is not.
const cairn_node* cairn_node_at(const cairn_revision* edit, const cairn_spot* spot);
const cairn_span* cairn_span_at(const cairn_revision* edit, const cairn_spot* spot);

// intent.c

/// The document as it should be after a step. Null on failure.
const cairn_node* cairn_intend(cairn_revision* edit, const cairn_revision_step* step);

/// A key as a node. Null on failure.
const cairn_node* cairn_key_node(cairn_revision* edit, const char* key);

/// A mapping or a list in which the last step of a spot leads to the value alone. Null on failure.
const cairn_node* cairn_wrap(cairn_revision* edit, const cairn_spot* spot, const cairn_node* value);

/// The first part of `meant` that reads otherwise in `found`, or null. The order of keys does not count.
const cairn_node* cairn_first_difference(const cairn_node* meant, const cairn_node* found);

/// Whether two are the same in order and in the use of quotation marks too.
bool cairn_nodes_match(const cairn_node* a, const cairn_node* b);

// layout.c

/// Where a value goes in a block.
typedef struct cairn_berth {
    size_t column; ///< Of its key or its dash.
    uint32_t depth;
    bool is_item;
    bool is_marked; ///< An anchor or a tag comes before it.
    const char* line_break;
    const cairn_span* old;      ///< What it replaces. May be null.
    const cairn_span* neighbor; ///< May be null.
} cairn_berth;

/// The berth that a value has now.
cairn_berth cairn_outline_berth_of(const cairn_draft* draft, const cairn_span* span);

/// The column of the entries of a block that is put in a berth.
size_t cairn_inner_column(const cairn_draft* draft, cairn_berth berth, cairn_node_form form);

void cairn_add_spaces(cairn_text* text, size_t count);
void cairn_start_line(cairn_text* text, const char* line_break, size_t column);

/// Adds what goes between a colon or a dash and the first entry of a block, whose column it returns.
size_t cairn_lay_out_opening(cairn_revision* edit, cairn_berth berth, cairn_node_form form);

/// Adds what follows a colon or a dash to the current splice.
void cairn_lay_out(cairn_revision* edit, const cairn_node* value, cairn_berth berth);

/// Adds one pair or item of a collection, from its key or its dash on.
void cairn_lay_out_entry(cairn_revision* edit, const cairn_node* collection, uint32_t index,
                         cairn_berth berth);

// replace.c, add.c and remove.c make splices.

/// `anchor` is a stretch of the draft to put before the value. It may be empty.
void cairn_write_over(cairn_revision* edit, const cairn_span* span, const cairn_node* value,
                      cairn_stretch anchor);

/// Replaces only the parts that differ.
void cairn_write_changes(cairn_revision* edit, const cairn_span* span, const cairn_node* value);

/// Turns brackets that are on one line into a block, with each entry as it was written.
void cairn_write_unfolded(cairn_revision* edit, const cairn_span* span);

/// Adds all the entries of a node to a collection, after one of its own or else at its start.
void cairn_write_entries(cairn_revision* edit, const cairn_span* collection, const cairn_span* after,
                         const cairn_node* entries);

typedef enum cairn_taking {
    CAIRN_TAKE_ENTRY_ALONE,
    CAIRN_TAKE_COMMENT, ///< The one at the end of its line too.
    CAIRN_TAKE_HEADING, ///< That, and those above it.
} cairn_taking;

void cairn_write_removal(cairn_revision* edit, const cairn_span* span, cairn_taking taking);

/// Whether an entry between brackets has its lines to itself.
bool cairn_stands_alone(const cairn_draft* draft, const cairn_span* span);

// sharing.c

/// Sees that what is at a spot is written there, and not reached through an alias or a `<<`.
bool cairn_own_entry(cairn_revision* edit, const cairn_spot* spot);

/// The same, and that the collection there can take entries of its own.
bool cairn_own_collection(cairn_revision* edit, const cairn_spot* spot);

/// As `cairn_own_entry`, and that no `<<` would bring the key back if it went.
bool cairn_own_alone(cairn_revision* edit, const cairn_spot* spot);

/// Parts a spot, and the collections that hold it, from their aliases.
bool cairn_release_holders(cairn_revision* edit, const cairn_spot* spot);

/// The same, and everything inside it.
bool cairn_release_all(cairn_revision* edit, const cairn_spot* spot);

/// Parts what holds `from` from its aliases, and any anchor and alias that its going to `to` would upset.
bool cairn_release_for_move(cairn_revision* edit, const cairn_spot* from, const cairn_spot* to);

/// Parts the key at a spot, and the collections that hold it, from their aliases.
bool cairn_release_key(cairn_revision* edit, const cairn_spot* spot);

// put.c and move.c

/// Sets or inserts, making what is missing on the way. `after` may be null.
bool cairn_put(cairn_revision* edit, cairn_effect effect, const cairn_spot* spot, const char* after,
               const cairn_node* value);

/// Makes a block of the outermost brackets around a spot. False if there are none, or they span lines.
bool cairn_unfold(cairn_revision* edit, const cairn_spot* spot);

/// Unfolds until a spot's line is of a readable length, or can be no shorter.
void cairn_shorten_line(cairn_revision* edit, const cairn_spot* spot);

bool cairn_move(cairn_revision* edit, const cairn_spot* from, const cairn_spot* to);

#endif
