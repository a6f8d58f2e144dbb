// The parts of spelling that layout shares.
#ifndef CAIRN_SRC_CONTENT_OUTLINE_SPELL_H
#define CAIRN_SRC_CONTENT_OUTLINE_SPELL_H

#include "content/outline.h"

/// Whether nothing at all is written, as after `dodge:`.
CAIRN_INLINE bool cairn_node_is_blank(const cairn_node* node)
{
    return node->is_plain && node->count == 0;
}

/// Whether text has characters that only double quotation marks can hold. Line breaks and tabs count.
bool cairn_needs_escapes(const char* text, size_t length);

/// A scalar, as "" if it is blank.
void cairn_spell_key(cairn_text* yaml, const cairn_node* key);

/// One pair or item, as it stands between brackets.
void cairn_spell_entry(cairn_text* yaml, const cairn_node* collection, uint32_t index);

#endif
