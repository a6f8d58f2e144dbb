// Turns a file as an editor saved it into the UTF-8 that the parser takes.
#ifndef CAIRN_SRC_CONTENT_ENCODING_H
#define CAIRN_SRC_CONTENT_ENCODING_H

#include "base/text.h"
#include "content/content.h"

/// Appends the file's text to the empty `text`. False after a fault; `text` is then as near as can be told.
bool cairn_decode(cairn_content* content, const char* file, const char* bytes, size_t size, cairn_text* text);

/// The same for Lua, whose lines all come to end in \n.
bool cairn_decode_script(cairn_content* content, const char* file, const char* bytes, size_t size,
                         cairn_text* text);

/// The size of the line break at the start of a string, or 0. YAML has six.
size_t cairn_line_break_size(const char* text);

#endif
