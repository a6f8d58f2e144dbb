// What to say, and what to keep, when a file is not YAML.
#ifndef CAIRN_SRC_CONTENT_SYNTAX_H
#define CAIRN_SRC_CONTENT_SYNTAX_H

#include "content/content.h"

#include <yaml.h>

CAIRN_INLINE cairn_place cairn_place_of_mark(const char* file, yaml_mark_t mark)
{
    return (cairn_place){file, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

/// Reports why the parser failed on `text`, in terms of the likely mistake.
void cairn_blame_syntax(cairn_content* content, const char* file, const char* text,
                        const yaml_parser_t* parser);

/// Notes whatever looks like a key in text that could not be parsed. A reference to one of those is then not
/// a second fault.
void cairn_note_lost_ids(cairn_content* content, const char* text, size_t length);

#endif
