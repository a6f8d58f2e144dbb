// The story of the event that was clicked, as `cairn why` tells it.
#include "editor/inspector/parts.h"

#include "game/why/phrase.h"

#include <string.h>

static const float indent_of_a_space = 0.4F; // Ems.

// An event that was deferred has its story where it arrived, if it has.
static uint32_t arrival_of(const cairn_history* history, uint32_t at)
{
    const cairn_why_record* sent = &history->entries.items[at].record;
    const uint64_t due = sent->frame + sent->count;
    for (uint32_t later = at + 1; sent->kind == CAIRN_TRACE_DEFERRED && later < history->entries.count &&
                                  history->entries.items[later].record.frame <= due;
         later++) {
        const cairn_why_record* record = &history->entries.items[later].record;
        if (record->kind == CAIRN_TRACE_RAISED && record->frame == due && record->count == sent->count &&
            record->event == sent->event && record->system == sent->system && record->cause == sent->cause &&
            cairn_entity_equals(record->entity, sent->entity) &&
            cairn_entity_equals(record->other, sent->other)) {
            return later;
        }
    }
    return at;
}

// Each line wraps within its own indent.
static void show_line(cairn_gui* gui, const char* line)
{
    const size_t spaces = strspn(line, " ");
    const float indent = (float)spaces * indent_of_a_space * cairn_gui_em(gui);
    if (spaces == 0) {
        cairn_gui_paragraph(gui, CAIRN_INK_ACCENT, line);
        return;
    }
    cairn_gui_indent(gui, indent);
    cairn_gui_paragraph(gui, line[strlen(line) - 1] == ':' ? CAIRN_INK_LINK : CAIRN_INK_TEXT, line + spaces);
    cairn_gui_indent(gui, -indent);
}

void cairn_show_why_tab(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    cairn_history* history = inspector->history;
    if (history == NULL || inspector->chosen_event == 0) {
        cairn_gui_paragraph(
            gui, CAIRN_INK_DIM,
            "Click an event in the timeline to see who raised it, what each system did with it, "
            "and what came of it.");
        return;
    }
    cairn_text_free(&history->answer);
    cairn_tell_story(history, arrival_of(history, inspector->chosen_event));
    if (history->answer.failed) {
        return;
    }
    if (cairn_gui_button_pressed(gui, "Copy")) {
        cairn_gui_set_clipboard(gui, cairn_text_string(&history->answer));
    }
    char* line = history->answer.bytes;
    for (char* end = strchr(line, '\n'); end != NULL; line = end + 1, end = strchr(line, '\n')) {
        *end = '\0';
        show_line(gui, line);
    }
}
