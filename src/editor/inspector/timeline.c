// Choosing the frame and the events that the timeline shows.
#include "editor/inspector/paths.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_TYPES = 256
};

// Ems.
static const float frame_width = 6;
static const float menu_width = 8.5F;

typedef struct event_type {
    const char* name;
    uint32_t last; // An entry.
} event_type;

typedef struct event_types {
    event_type items[MOST_TYPES]; // By name.
    uint32_t count;
} event_types;

static void list_types(const cairn_inspector* inspector, event_types* types)
{
    types->count = 0;
    for (uint32_t at = inspector->history->entries.count - 1; at > 0 && types->count < MOST_TYPES; at--) {
        const char* name = cairn_record_in(inspector, at)->event;
        bool is_new = cairn_is_in_scope(inspector, at);
        for (uint32_t i = 0; i < types->count && is_new; i++) {
            is_new = types->items[i].name != name;
        }
        if (is_new) {
            uint32_t place = types->count++;
            for (; place > 0 && strcmp(types->items[place - 1].name, name) > 0; place--) {
                types->items[place] = types->items[place - 1];
            }
            types->items[place] = (event_type){name, at};
        }
    }
    if (types->count == 0) {
        cairn_gui_text(inspector->gui, CAIRN_INK_DIM, "There have been none.");
    }
}

static void go_to(cairn_inspector* inspector, uint64_t frame)
{
    inspector->is_paused = true;
    inspector->shown_frame = frame;
}

// Without the memory, a type stays on show.
static void hide_type(cairn_inspector* inspector, const char* name, bool is_hidden)
{
    const uint64_t key = cairn_name_of(name).hash;
    if (!is_hidden || !cairn_table_set(inspector->allocator, &inspector->hidden_events, key, 1)) {
        cairn_table_remove(&inspector->hidden_events, key);
    }
}

static void show_type_menu(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    event_types types;
    const bool shows_all = cairn_gui_button_pressed(gui, "All");
    cairn_gui_same_line(gui);
    const bool shows_none = cairn_gui_button_pressed(gui, "None");
    if (shows_all) {
        cairn_table_free(inspector->allocator, &inspector->hidden_events);
    }
    list_types(inspector, &types);
    for (uint32_t i = 0; i < types.count; i++) {
        const char* name = types.items[i].name;
        bool is_shown = cairn_table_get(&inspector->hidden_events, cairn_name_of(name).hash) != 1;
        if (cairn_gui_checkbox(gui, cairn_caption_of("show %s", name).text, &is_shown) || shows_none) {
            hide_type(inspector, name, !is_shown || shows_none);
        }
        cairn_gui_same_line(gui);
        cairn_gui_label(gui, CAIRN_INK_TEXT, name);
    }
}

static void show_jump_menu(cairn_inspector* inspector)
{
    event_types types;
    list_types(inspector, &types);
    for (uint32_t i = 0; i < types.count; i++) {
        const event_type type = types.items[i];
        if (cairn_gui_choice(inspector->gui, cairn_caption_of("last %s", type.name).text, false)) {
            hide_type(inspector, type.name, false);
            go_to(inspector, cairn_record_in(inspector, type.last)->frame);
            inspector->chosen_event = type.last;
            inspector->next_tab = CAIRN_WHY_TAB;
        }
    }
}

// Goes to the nearest frame, from an entry on, that has something to show.
static void seek(cairn_inspector* inspector, uint32_t at, bool is_forward)
{
    const uint32_t count = inspector->history->entries.count;
    while (at > 0 && at < count && !cairn_is_on_show(inspector, at)) {
        at = is_forward ? at + 1 : at - 1;
    }
    if (at > 0 && at < count) {
        go_to(inspector, cairn_record_in(inspector, at)->frame);
    }
}

static uint64_t frame_shown(const cairn_inspector* inspector)
{
    return inspector->shown_frame != 0 ? inspector->shown_frame : inspector->history->last_frame;
}

static void show_stepper(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    const cairn_history* history = inspector->history;
    double frame = (double)frame_shown(inspector);
    if (cairn_gui_button_pressed(gui, "<")) {
        seek(inspector, cairn_first_entry_from(inspector, frame_shown(inspector)) - 1, false);
    }
    cairn_gui_explain(gui, "The frame before that has something to show. The game itself does not go back.");
    cairn_gui_same_line(gui);
    cairn_gui_next_width(gui, frame_width * cairn_gui_em(gui));
    const cairn_gui_number_style style = {(double)history->first_frame, (double)history->last_frame, 0.25F,
                                          true};
    if (cairn_gui_number(gui, "Shown frame", &frame, style)) {
        go_to(inspector, (uint64_t)fmin(fmax(frame, fmax(style.low, 1)), style.high));
    }
    cairn_gui_explain(gui,
                      cairn_caption_of("The frame that is shown: drag, or click and type. Frames %" PRIu64
                                       " to %" PRIu64 " are kept.",
                                       history->first_frame, history->last_frame)
                          .text);
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, ">")) {
        seek(inspector, cairn_first_entry_from(inspector, frame_shown(inspector) + 1), true);
    }
    cairn_gui_explain(gui, "The next frame that has something to show.");
}

static void show_menu(cairn_inspector* inspector, const char* id, const char* shown,
                      void (*fill)(cairn_inspector*))
{
    cairn_gui* gui = inspector->gui;
    cairn_gui_same_line(gui);
    cairn_gui_next_width(gui, menu_width * cairn_gui_em(gui));
    if (cairn_gui_begin_combo(gui, id, shown)) {
        fill(inspector);
        cairn_gui_end_popup(gui);
    }
}

static void show_controls(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    show_stepper(inspector);
    show_menu(inspector, "Jump", "Jump to the...", show_jump_menu);
    show_menu(inspector, "Types", inspector->hidden_events.count > 0 ? "Chosen types" : "All types",
              show_type_menu);
    cairn_gui_same_line(gui);
    if (cairn_gui_toggle(gui, "Everyone", inspector->shows_everyone)) {
        inspector->shows_everyone = !inspector->shows_everyone;
    }
    cairn_gui_explain(gui, "Shows the events of all entities, and not only those of the selected one.");
    cairn_gui_same_line(gui);
    if (cairn_gui_toggle(gui, "All misses", inspector->shows_all_misses)) {
        inspector->shows_all_misses = !inspector->shows_all_misses;
    }
    cairn_gui_explain(gui,
                      "Also shows each carried thing that handles a type of event, but missed its holder's.");
}

void cairn_inspector_choose_longest(cairn_inspector* inspector)
{
    inspector->next_tab = CAIRN_WHY_TAB;
    if (inspector->history == NULL) {
        return;
    }
    cairn_paths paths = cairn_find_paths(inspector, frame_shown(inspector));
    const cairn_halt* halts = paths.halts.items;
    for (uint32_t i = 0, length = 0, longest = 0; i < paths.halts.count; i++) {
        length = i > 0 && halts[i - 1].event == halts[i].event ? length + 1 : 1;
        if (length > longest) {
            longest = length;
            inspector->chosen_event = halts[i].event;
        }
    }
    cairn_paths_free(inspector, &paths);
}

void cairn_inspector_show_timeline(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    if (inspector->history == NULL) {
        cairn_gui_paragraph(gui, CAIRN_INK_DIM, "Events are not being recorded. Turn that on under Time.");
        return;
    }
    show_controls(inspector);
    cairn_show_legend(gui);
    cairn_paths paths = cairn_find_paths(inspector, frame_shown(inspector));
    if (paths.left_out > 0) {
        cairn_gui_same_line(gui);
        cairn_gui_text(gui, CAIRN_INK_WARNING,
                       cairn_caption_of("%u more events are left out", paths.left_out).text);
    }
    if (paths.event_count > 0) {
        cairn_show_paths(inspector, &paths);
    } else {
        const bool is_narrowed = !inspector->shows_everyone && !cairn_entity_is_null(inspector->selected);
        cairn_gui_draw_box(gui, cairn_gui_room(gui), CAIRN_INK_WELL, 0, 0);
        cairn_gui_label(
            gui, CAIRN_INK_DIM,
            cairn_caption_of("  This frame has no events to show%s%s. Press < for one that has.",
                             is_narrowed ? " for " : "",
                             is_narrowed ? cairn_caption_entity(inspector, inspector->selected).text : "")
                .text);
    }
    cairn_paths_free(inspector, &paths);
}
