// A file as text, for mending what no page can show: broken YAML, Lua and Yarn.
//
// ImGui cannot hold every byte, so it edits a likeness of the file, in which each line ends in \n and what it
// would spoil is a replacement sign. Only the part that differs is put back among the file's own bytes.
#include "editor/shell.h"

#include <stdio.h>
#include <string.h>

enum {
    ROOM_TO_TYPE = 256 * 1024, // Bytes, for one picture's typing or pasting.
    GUTTER_EMS = 4,
};
static const char replacement[] = "\uFFFD";

typedef struct source_state {
    cairn_text path;
    cairn_text file;   // As it was when the likeness was made.
    cairn_text shown;  // The likeness.
    cairn_text edited; // A copy with room, for ImGui.
    uint32_t wanted_line;
    uint32_t wanted_column;
} source_state;

// Takes one letter of a file, and gives the bytes that stand for it.
static size_t take_letter(const cairn_text* file, size_t* at, const char** likeness)
{
    const char* bytes = file->bytes + *at;
    uint32_t letter = 0;
    const size_t size = cairn_utf8_decode(bytes, file->length - *at, &letter);
    *at += size > 0 ? size : 1;
    if (bytes[0] == '\r' && bytes[1] == '\n') {
        ++*at;
        *likeness = "\n";
        return 1;
    }
    const bool is_kept = size > 0 && letter != 0;
    *likeness = is_kept ? bytes : replacement;
    return is_kept ? size : sizeof replacement - 1;
}

static void follow_file(source_state* source, const cairn_text* file)
{
    if (source->edited.length > 0 && file->length == source->file.length &&
        memcmp(cairn_text_string(file), cairn_text_string(&source->file), file->length) == 0) {
        return;
    }
    cairn_text_truncate(&source->file, 0);
    cairn_text_add_bytes(&source->file, cairn_text_string(file), file->length);
    cairn_text_truncate(&source->shown, 0);
    for (size_t at = 0; at < source->file.length;) {
        const char* likeness = NULL;
        const size_t size = take_letter(&source->file, &at, &likeness);
        cairn_text_add_bytes(&source->shown, likeness, size);
    }
    cairn_text_truncate(&source->edited, 0);
    cairn_text_add_bytes(&source->edited, cairn_text_string(&source->shown), source->shown.length + 1);
    (void)cairn_text_extend(&source->edited, ROOM_TO_TYPE);
}

// Keeps the file's bytes for the letters that are the same at the start and at the end.
// False if the file takes no edits.
static bool put_back(cairn_editor* editor, const source_state* source)
{
    const char* before = cairn_text_string(&source->shown);
    const char* after = source->edited.bytes;
    const size_t before_size = source->shown.length;
    const size_t after_size = strlen(after);
    const char* likeness = NULL;
    size_t start = 0; // In the file.
    size_t same = 0;  // In the likeness.
    for (size_t next = 0; next < source->file.length; start = next) {
        const size_t size = take_letter(&source->file, &next, &likeness);
        if (strncmp(after + same, likeness, size) != 0) {
            break;
        }
        same += size;
    }
    size_t tail = 0;
    while (same + tail < before_size && same + tail < after_size &&
           before[before_size - tail - 1] == after[after_size - tail - 1]) {
        tail++;
    }
    size_t end = start;
    size_t passed = same;
    while (passed < before_size - tail) {
        passed += take_letter(&source->file, &end, &likeness);
    }
    const char* bytes = cairn_text_string(&source->file);
    const char* line_end = strstr(bytes, "\r\n") != NULL ? "\r\n" : "\n";
    cairn_text file = {.allocator = editor->allocator};
    cairn_text_add_bytes(&file, bytes, start);
    for (size_t i = same; i < after_size - (before_size - passed); i++) {
        cairn_text_add(&file, after[i] == '\n' ? line_end : (const char[]){after[i], '\0'});
    }
    cairn_text_add_bytes(&file, bytes + end, source->file.length - end);
    const bool is_put = !file.failed && cairn_workspace_rewrite(editor->workspace, source->path.bytes,
                                                                cairn_text_string(&file), file.length);
    cairn_text_free(&file);
    return is_put;
}

static size_t offset_of(const char* text, uint32_t line, uint32_t column)
{
    const char* at = text;
    for (uint32_t i = 1; i < line && strchr(at, '\n') != NULL; i++) {
        at = strchr(at, '\n') + 1;
    }
    for (uint32_t i = 1; i < column && *at != '\n' && *at != '\0'; i++) {
        uint32_t letter = 0;
        at += cairn_utf8_decode(at, strnlen(at, sizeof letter), &letter);
    }
    return (size_t)(at - text);
}

static void mark_problems(cairn_editor* editor, const source_state* source, cairn_box box)
{
    const cairn_report* problems = cairn_workspace_problems(editor->workspace);
    const float em = cairn_gui_em(editor->gui);
    for (uint32_t i = 0; i < problems->count; i++) {
        const cairn_place place = problems->messages[i].place;
        if (place.file != NULL && place.line > 0 && strcmp(place.file, source->path.bytes) == 0) {
            cairn_color ink = cairn_problem_ink(problems->messages[i].severity);
            ink.alpha = 130;
            const float top = cairn_gui_text_origin(editor->gui).y + (float)(place.line - 1) * em;
            cairn_gui_draw_box(editor->gui, (cairn_box){box.left, top, box.width, em}, ink, 2, 0);
        }
    }
}

static void show_gutter(cairn_editor* editor, const source_state* source, cairn_box box)
{
    cairn_gui* gui = editor->gui;
    const float em = cairn_gui_em(gui);
    cairn_gui_begin_clip(gui, box);
    mark_problems(editor, source, box);
    const char* line = source->edited.bytes;
    for (uint32_t i = 0; line != NULL;
         i++, line = strchr(line, '\n'), line = line != NULL ? line + 1 : NULL) {
        const float top = cairn_gui_text_origin(gui).y + (float)i * em;
        if (top > box.top - em && top < box.top + box.height) {
            char number[sizeof "4294967295"];
            snprintf(number, sizeof number, "%u", i + 1);
            const float left = box.left + box.width - cairn_gui_measure(gui, 0, number).x - em / 2;
            cairn_gui_draw_text(gui, (cairn_vec2){left, top}, 0, CAIRN_INK_DIM, number);
        }
    }
    cairn_gui_end_clip(gui);
}

static void show_text(cairn_editor* editor, source_state* source)
{
    cairn_gui* gui = editor->gui;
    cairn_gui_begin_mono(gui);
    cairn_box gutter = cairn_gui_room(gui);
    gutter.width = GUTTER_EMS * cairn_gui_em(gui);
    cairn_gui_move_to(gui, (cairn_vec2){gutter.left + gutter.width, gutter.top});
    if (source->wanted_line > 0) {
        cairn_gui_next_caret(gui,
                             offset_of(source->edited.bytes, source->wanted_line, source->wanted_column));
        source->wanted_line = 0;
    }
    if (cairn_gui_text_area(gui, "text", source->edited.bytes, source->edited.length, (cairn_vec2){0, 0}) &&
        !put_back(editor, source)) {
        // What was refused must not look as if it were in the file.
        cairn_gui_let_go_of(gui, "text");
        memcpy(source->edited.bytes, cairn_text_string(&source->shown), source->shown.length + 1);
    }
    if (cairn_gui_last(gui).is_done) {
        cairn_workspace_end_step(editor->workspace, "Edit the text");
    }
    show_gutter(editor, source, gutter);
    cairn_gui_end_mono(gui);
}

static void show(cairn_editor* editor, void* state)
{
    source_state* source = state;
    const char* path = cairn_text_string(&source->path);
    const cairn_text* file = cairn_workspace_text(editor->workspace, path);
    cairn_gui_label(editor->gui, CAIRN_INK_ACCENT, cairn_short_path(editor, path));
    if (file == NULL || strlen(cairn_text_string(file)) != file->length) {
        cairn_gui_paragraph(editor->gui, CAIRN_INK_DIM,
                            "This file cannot be shown here. Mend it in another program, and the editor will "
                            "read it again.");
        return;
    }
    const size_t length = source->file.length;
    const bool is_foreign = file->length != length ||
                            memcmp(cairn_text_string(file), cairn_text_string(&source->file), length) != 0;
    // While ImGui has the keys it keeps its own copy, which must not be written over a change from elsewhere.
    if (is_foreign) {
        cairn_gui_let_go_of(editor->gui, "text");
    }
    follow_file(source, file);
    if (!source->file.failed && !source->shown.failed && !source->edited.failed) {
        show_text(editor, source);
        file = cairn_workspace_text(editor->workspace, path);
    }
    if (file != NULL) {
        follow_file(source, file);
    }
}

static bool reveal(cairn_editor* editor, void* state, const char* kind, const char* id, cairn_place place)
{
    source_state* source = state;
    const cairn_definition* definition = place.file == NULL && kind[0] != '\0'
                                             ? cairn_content_find(cairn_editor_content(editor), kind, id)
                                             : NULL;
    place = definition != NULL ? definition->place : place;
    if (place.file == NULL) {
        return false;
    }
    source->path.allocator = editor->allocator;
    source->file.allocator = editor->allocator;
    source->shown.allocator = editor->allocator;
    source->edited.allocator = editor->allocator;
    cairn_text_truncate(&source->path, 0);
    cairn_text_add(&source->path, place.file);
    source->wanted_line = place.line > 0 ? place.line : 1;
    source->wanted_column = place.column;
    return !source->path.failed;
}

static void free_source(CAIRN_MAYBE_UNUSED cairn_editor* editor, void* state)
{
    source_state* source = state;
    cairn_text_free(&source->path);
    cairn_text_free(&source->file);
    cairn_text_free(&source->shown);
    cairn_text_free(&source->edited);
}

const char* cairn_source_path(const void* state)
{
    const source_state* source = state;
    return source->path.length > 0 ? source->path.bytes : NULL;
}

const cairn_editor_page cairn_source_page = {
    .title = "Text", .state_size = sizeof(source_state), .show = show, .reveal = reveal, .free = free_source};
