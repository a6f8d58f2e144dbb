// What to say, and what to keep, when a file is not YAML.
#ifndef CAIRN_SRC_CONTENT_SYNTAX_H
#define CAIRN_SRC_CONTENT_SYNTAX_H

#include "base/text.h"
#include "content/content.h"

#include <yaml.h>

CAIRN_INLINE cairn_place cairn_place_of_mark(const char* file, yaml_mark_t mark)
{
    return (cairn_place){file, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

/// Hears each event once it has been read, with the node that it starts, ends or names, if any. False stops
/// the reading.
typedef bool cairn_yaml_listener(void* context, const yaml_event_t* event, const cairn_node* node);

/// Adds the documents of decoded text to the content. False unless it is read to its end.
bool cairn_listen_to_yaml(cairn_content* content, const char* file, const cairn_text* text,
                          cairn_yaml_listener* listener, void* context);

/// Reports why the parser failed on `text`, in terms of the likely mistake.
void cairn_blame_syntax(cairn_content* content, const char* file, const char* text,
                        const yaml_parser_t* parser);

/// Notes whatever looks like a key in text that could not be parsed. A reference to one of those is then not
/// a second fault.
void cairn_note_lost_ids(cairn_content* content, const char* text, size_t length);

#endif
