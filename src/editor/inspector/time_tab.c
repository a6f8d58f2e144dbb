// How long each system takes.
#include "editor/inspector/parts.h"

#include <inttypes.h>
#include <stdlib.h>

static const double microseconds = 1e6; // In a second.
static const float number_width = 4.5F; // Ems.
static const cairn_color bar_color = {126, 176, 232, 56};

typedef struct time_row {
    const char* name;
    cairn_time_spent spent;
} time_row;

static int compare_rows(const void* a, const void* b)
{
    const double one = ((const time_row*)a)->spent.total;
    const double other = ((const time_row*)b)->spent.total;
    return (one < other) - (one > other);
}

static void show_row(cairn_gui* gui, const time_row* row, double longest, double frame_count)
{
    cairn_gui_next_cell(gui);
    cairn_box bar = cairn_gui_room(gui);
    bar.width *= (float)(row->spent.total / longest);
    bar.height = cairn_gui_em(gui);
    cairn_gui_draw_box(gui, bar, bar_color, 0, 0);
    cairn_gui_text(gui, CAIRN_INK_TEXT, row->name);
    cairn_gui_next_cell(gui);
    cairn_gui_text(gui, CAIRN_INK_TEXT,
                   cairn_caption_of("%.1f", row->spent.total / frame_count * microseconds).text);
    cairn_gui_next_cell(gui);
    cairn_gui_text(gui, CAIRN_INK_DIM, cairn_caption_of("%.0f", row->spent.worst * microseconds).text);
}

static void show_table(const cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    const cairn_timing* timing = inspector->timing;
    time_row rows[CAIRN_MAX_SYSTEMS + 1];
    uint32_t count = 0;
    double total = 0;
    for (uint32_t rank = 0; rank < CAIRN_COUNT_OF(rows); rank++) {
        const cairn_system_def* system =
            cairn_registry_system_at(cairn_world_registry(inspector->world), rank);
        if (timing->spent[rank].total > 0) {
            rows[count++] =
                (time_row){system != NULL ? system->name : "(changes of structure)", timing->spent[rank]};
            total += timing->spent[rank].total;
        }
    }
    qsort(rows, count, sizeof *rows, compare_rows);
    cairn_gui_paragraph(gui, CAIRN_INK_TEXT,
                        cairn_caption_of("%.0f microseconds a frame in all, over %" PRIu64 " frame%s.",
                                         total / (double)timing->frame_count * microseconds,
                                         timing->frame_count, cairn_plural(timing->frame_count))
                            .text);
    const float width = number_width * cairn_gui_em(gui);
    const cairn_gui_column columns[] = {{"System", -1}, {"Mean", width}, {"Worst", width}};
    if (cairn_gui_begin_table(gui, "times", columns, CAIRN_COUNT_OF(columns))) {
        for (uint32_t i = 0; i < count; i++) {
            show_row(gui, &rows[i], rows[0].spent.total, (double)timing->frame_count);
        }
        cairn_gui_end_table(gui);
    }
}

void cairn_show_time_tab(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    bool starts_again = cairn_gui_button_pressed(gui, "Start again");
    cairn_gui_same_line(gui);
    if (cairn_gui_toggle(gui, "Record events", !inspector->skips_events)) {
        inspector->skips_events = !inspector->skips_events;
        cairn_inspector_record(inspector);
        starts_again = true;
    }
    if (!inspector->skips_events) {
        cairn_gui_paragraph(
            gui, CAIRN_INK_DIM,
            "Recording events for the timeline slows the systems that handle them. Turn it off "
            "for true times.");
    }
    if (inspector->timing != NULL && starts_again) {
        *inspector->timing = (cairn_timing){0};
    }
    if (inspector->timing == NULL || inspector->timing->frame_count == 0) {
        cairn_gui_paragraph(gui, CAIRN_INK_DIM, "No frame has been timed yet.");
    } else {
        show_table(inspector);
    }
}
