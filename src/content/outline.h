// A YAML file's text, and changes to it that touch only the lines concerned. Comments, order, anchors,
// quotation marks, line ends and the encoding stay as they were everywhere else.
//
//     const cairn_spot* max = CAIRN_KEY(CAIRN_KEY(CAIRN_KEY(CAIRN_ROOT("presets"), "wolf"), "health"),
//     "max"); status = cairn_outline_set(outline, document, max, "30", &report);
//
// Values are given as YAML in flow style, and are laid out to match their surroundings. An edit through an
// alias or a `<<` changes only the place named, and a value that is set, added or removed under
// an anchor changes for its aliases too.
#ifndef CAIRN_SRC_CONTENT_OUTLINE_H
#define CAIRN_SRC_CONTENT_OUTLINE_H

#include "base/text.h"
#include "content/node.h"

/// A place in nested YAML, as its last step. These make one that lasts to the end of the enclosing block.
typedef struct cairn_spot {
    const struct cairn_spot* parent; ///< Null at the top of the file.
    const char* key;                 ///< Null for an item of a list.
    uint32_t index;
} cairn_spot;

#define CAIRN_ROOT(name) (&(const cairn_spot){.key = (name)})
#define CAIRN_KEY(owner, name) (&(const cairn_spot){.parent = (owner), .key = (name)})
#define CAIRN_ITEM(list, number) (&(const cairn_spot){.parent = (list), .index = (number)})

typedef struct cairn_outline cairn_outline;

/// Takes a file's bytes, in any encoding that content may have. A file with a syntax error has an outline
/// with no documents, which refuses edits. Null when out of memory. The caller owns it.
cairn_outline* cairn_outline_create(cairn_allocator allocator, const char* path, const char* bytes,
                                    size_t size);

/// Null is ignored.
void cairn_outline_destroy(cairn_outline* outline);

/// The file as it now is, in its own encoding. It lasts until the next edit, as nodes do.
const cairn_text* cairn_outline_bytes(const cairn_outline* outline);

uint32_t cairn_outline_document_count(const cairn_outline* outline);

/// What is written at a spot, or null. A null spot is the whole document.
const cairn_node* cairn_outline_find(const cairn_outline* outline, uint32_t document, const cairn_spot* spot);

// Edits. Each reads its own result back, and after a failure, which is reported, the text is as it was.

/// Makes any mappings that are missing on the way, and the document if the file has none. If the old value
/// has the same keys or length, only the parts that differ are written, and the comments among them stay.
CAIRN_MUST_USE cairn_status cairn_outline_set(cairn_outline* outline, uint32_t document,
                                              const cairn_spot* spot, const char* value,
                                              cairn_report* report);

/// The same, but a new key goes after the key `after` of the same mapping, if it has that one.
CAIRN_MUST_USE cairn_status cairn_outline_set_after(cairn_outline* outline, uint32_t document,
                                                    const cairn_spot* spot, const char* after,
                                                    const char* value, cairn_report* report);

/// Takes out a pair or an item, with the comment at the end of its line.
CAIRN_MUST_USE cairn_status cairn_outline_remove(cairn_outline* outline, uint32_t document,
                                                 const cairn_spot* spot, cairn_report* report);

/// `item` is where the value is to be, up to the list's length. A missing list is made.
CAIRN_MUST_USE cairn_status cairn_outline_insert(cairn_outline* outline, uint32_t document,
                                                 const cairn_spot* item, const char* value,
                                                 cairn_report* report);

/// Moves a value, with its comments, into a list or under a key, where it replaces what is there. `to` is as
/// things stand before the move.
CAIRN_MUST_USE cairn_status cairn_outline_move(cairn_outline* outline, uint32_t document,
                                               const cairn_spot* from, const cairn_spot* to,
                                               cairn_report* report);

/// Refuses a key that the mapping already has.
CAIRN_MUST_USE cairn_status cairn_outline_rename(cairn_outline* outline, uint32_t document,
                                                 const cairn_spot* spot, const char* key,
                                                 cairn_report* report);

// Spelling values. See outline/spell.c.

/// Any text as a scalar that reads back as that text, in quotation marks only if it needs them.
void cairn_spell_text(cairn_text* yaml, const char* text);

/// A node and all within it.
void cairn_spell_node(cairn_text* yaml, const cairn_node* node);

/// A reflected value, without the fields that have their defaults.
void cairn_spell_value(cairn_text* yaml, const cairn_type* type, const void* value, cairn_names* names);

#endif
