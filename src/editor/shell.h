// What the parts of the shell share: the menus, the tabs, the status bar, the problems and the dialogs.
#ifndef CAIRN_SRC_EDITOR_SHELL_H
#define CAIRN_SRC_EDITOR_SHELL_H

#include "editor/editor.h"

#define CAIRN_MOST_PAGES 16U

typedef enum cairn_dialog {
    CAIRN_NO_DIALOG,
    CAIRN_CONFLICT_DIALOG,
    CAIRN_CLOSING_DIALOG,
    CAIRN_KEYS_DIALOG,
} cairn_dialog;

/// What the menus and keys ask for. It is done after the page has had its say.
typedef enum cairn_wish {
    CAIRN_NO_WISH,
    CAIRN_WISH_SAVE,
    CAIRN_WISH_UNDO,
    CAIRN_WISH_REDO,
    CAIRN_WISH_CLOSE,
} cairn_wish;

/// Where to go before the next picture.
typedef struct cairn_destination {
    bool is_set;
    char kind[CAIRN_ID_SIZE]; ///< Empty for a file's text.
    char id[CAIRN_ID_SIZE];
    cairn_text file;
    cairn_text problem; ///< The one that was clicked, if any.
    uint32_t line;
    uint32_t column;
} cairn_destination;

typedef struct cairn_editor_shell {
    const cairn_editor_page* pages[CAIRN_MOST_PAGES]; ///< The last is the one for text.
    void* states[CAIRN_MOST_PAGES];
    uint32_t page_count;
    uint32_t page;
    cairn_destination destination;
    cairn_wish wish;
    cairn_dialog asked;
    cairn_dialog dialog; ///< The one that shows.
    bool is_closed;
    uint32_t quiet; ///< Pictures since a button was down, or a field had the keys.
    cairn_text notice;
    cairn_severity notice_severity;
    double notice_end; ///< When it goes.
    bool shows_problems;
} cairn_editor_shell;

// shell.c

/// As `cairn_editor_frame`, but a picture in which an edit is made is not drawn, so that the one that shows
/// the edit comes sooner. False if it was not.
bool cairn_editor_frame_unless_outdated(cairn_editor* editor, cairn_vec2 size, double time);

// menus.c

/// Before the page.
void cairn_read_shortcuts(cairn_editor* editor);
void cairn_show_menu_bar(cairn_editor* editor);

/// After it.
void cairn_grant_wish(cairn_editor* editor);

/// Says how it went. False if anything is left unsaved.
bool cairn_save_all(cairn_editor* editor);

// status.c

/// Moves the workspace's notices to the status bar.
void cairn_take_notices(cairn_editor* editor);

/// How much of the window's height the problems and the status bar take.
float cairn_footer_height(const cairn_editor* editor, float window_height);
void cairn_show_footer(cairn_editor* editor);

/// Adds which game or mod takes the edits.
void cairn_editor_name_work(const cairn_editor* editor, cairn_text* name);

uint32_t cairn_unsaved_count(const cairn_editor* editor);

/// A path without the folder that is worked in, if it is in that.
const char* cairn_short_path(const cairn_editor* editor, const char* path);

// dialogs.c

void cairn_show_dialogs(cairn_editor* editor);

// source.c

/// Its `reveal` needs only the place.
extern const cairn_editor_page cairn_source_page;

/// The file that it shows, or null.
const char* cairn_source_path(const void* state);

#endif
