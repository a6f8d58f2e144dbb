// What the inspector's files share.
#ifndef CAIRN_SRC_EDITOR_INSPECTOR_PARTS_H
#define CAIRN_SRC_EDITOR_INSPECTOR_PARTS_H

#include "editor/inspector/inspector.h"

typedef struct cairn_caption {
    char text[CAIRN_ID_SIZE];
} cairn_caption;

// inspector.c

/// It is cut short if it must be.
CAIRN_PRINTF(1, 2) cairn_caption cairn_caption_of(const char* format, ...);

/// "wolf #12.1".
cairn_caption cairn_caption_entity(const cairn_inspector* inspector, cairn_entity entity);

cairn_locate_query cairn_inspector_locate(const cairn_inspector* inspector, cairn_entity entity);

/// Starts or stops recording, as `skips_events` says, and takes in what is new.
void cairn_inspector_record(cairn_inspector* inspector);

// panels.c

/// Puts dim words at the right end of the last widget.
void cairn_tag_last(cairn_gui* gui, cairn_color color, const char* text);

// edits.c

/// Tells the host, and counts the edit. Call `cairn_inspector_end_edit` after making requests.
void cairn_inspector_begin_edit(cairn_inspector* inspector);
void cairn_inspector_end_edit(cairn_inspector* inspector);

/// Gives an entity's system another state or other settings. A value that content could not hold is refused,
/// with the reason in `refusal`.
bool cairn_inspector_write(cairn_inspector* inspector, cairn_entity entity, const cairn_system_def* system,
                           bool is_settings, const void* value);

// Each tab of the side has a file.

void cairn_show_entity_tab(cairn_inspector* inspector);
void cairn_show_find_tab(cairn_inspector* inspector);
void cairn_show_why_tab(cairn_inspector* inspector);
void cairn_show_time_tab(cairn_inspector* inspector);

// system.c

/// The inside of one system of the selected entity. It may change the structure.
void cairn_show_instance(cairn_inspector* inspector, const cairn_instance* instance);

#endif
