// The log: the latest entry at the foot, each with its time. It scrolls by lines, back from the end.
#include "ui/screens/screens.h"

// Points.
static const float time_width = 64;
static const float widest_column = 860;
static const float bar_width = 4;
static const int32_t lines_to_a_notch = 3;

static cairn_text_style style_of(const cairn_stage* stage, const cairn_log_entry* entry)
{
    cairn_text_style style =
        cairn_aligned(cairn_stage_book(stage, cairn_color_of_entry(entry)), CAIRN_ALIGN_LEFT);
    const bool is_narration = entry->kind == CAIRN_ENTRY_SAID && cairn_name_is_empty(entry->subject);
    style.font = is_narration || entry->kind == CAIRN_ENTRY_ANSWERED ? CAIRN_FONT_ITALIC : style.font;
    return style;
}

// With no `ruling` it only counts. Returns how many lines it takes.
static uint32_t set_entry(const cairn_desk* desk, const cairn_log_entry* entry, float width,
                          const cairn_ruling* ruling, uint32_t first)
{
    const cairn_stage* stage = &desk->stage;
    const cairn_sentence words = cairn_sentence_of_entry(desk->viewer.world, stage->keys, entry);
    const cairn_prose prose = cairn_prose_of(&words, style_of(stage, entry));
    if (ruling != NULL) {
        cairn_box time = cairn_ruled_box(ruling, first, 1);
        time = (cairn_box){time.left - time_width, time.top, time_width - CAIRN_UI_PADDING, time.height};
        if (time.height > 0) {
            cairn_page_line(stage->page, time, cairn_aligned(CAIRN_UI_LABEL, CAIRN_ALIGN_RIGHT),
                            cairn_clock_reading((uint64_t)entry->frame).text);
        }
        cairn_prose_set(stage->page, &prose, ruling, first);
    }
    return cairn_prose_count_lines(stage->page, &prose, width);
}

// Wrapping them all is too slow for every picture.
static void measure(const cairn_desk* desk, const cairn_log_entry_list* entries, uint32_t count, float width)
{
    cairn_log_memory* memory = &desk->memory->log;
    const cairn_vec2 fit = {width, desk->stage.page->scale * style_of(&desk->stage, entries->items).size};
    const uint64_t frame = cairn_world_frame(desk->viewer.world);
    if (memory->frame != frame || cairn_vec2_distance(memory->fit, fit) > 0) {
        for (uint32_t i = 0; i < count; i++) {
            memory->starts[i + 1] = memory->starts[i] + set_entry(desk, &entries->items[i], width, NULL, 0);
        }
        memory->frame = frame;
        memory->fit = fit;
    }
}

void cairn_show_log(cairn_desk* desk)
{
    const cairn_stage* stage = &desk->stage;
    const cairn_log_entry_list* entries = cairn_entries_of(&desk->viewer);
    const uint32_t count = entries->count < CAIRN_MOST_LOG_ENTRIES ? entries->count : CAIRN_MOST_LOG_ENTRIES;
    if (count == 0) {
        cairn_page_line(stage->page, desk->room, cairn_stage_book(stage, CAIRN_UI_FADED),
                        cairn_desk_words(desk, "log.empty", NULL).text);
        return;
    }
    cairn_box room =
        cairn_centered(desk->room, cairn_min(desk->room.width, widest_column), desk->room.height);
    const cairn_box bar = cairn_cut_right(&room, bar_width);
    cairn_cut_right(&room, CAIRN_UI_PADDING);
    cairn_cut_left(&room, time_width);
    measure(desk, entries, count, room.width);

    cairn_log_memory* memory = &desk->memory->log;
    const cairn_menu_input* pressed = &stage->menu->input;
    const float line = cairn_stage_length(stage, 22, 28);
    cairn_ruling ruling = {room, line, .shown = (uint32_t)cairn_max(1, room.height / line)};
    const uint32_t total = memory->starts[count];
    const int64_t most = total > ruling.shown ? total - ruling.shown : 0;
    const int64_t back = (int64_t)memory->back - pressed->down - (int64_t)pressed->wheel * lines_to_a_notch -
                         (int64_t)pressed->across * ruling.shown;
    memory->back = (uint32_t)cairn_clamp((float)back, 0, (float)most);
    ruling.first = (uint32_t)most - memory->back;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_box box =
            cairn_ruled_box(&ruling, memory->starts[i], memory->starts[i + 1] - memory->starts[i]);
        if (box.height > 0) {
            cairn_page_panel(stage->page,
                             (cairn_box){box.left - time_width, box.top, box.width + time_width, box.height},
                             (cairn_panel_style){.fill = i % 2 == 0 ? CAIRN_MENU_STRIPE : (cairn_color){0}});
            set_entry(desk, &entries->items[i], room.width, &ruling, memory->starts[i]);
        }
    }
    cairn_ruling_bar(stage->page, bar, &ruling, total);
}
