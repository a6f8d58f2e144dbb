// The latest of the log: news above the belt, a hint under the prompt, and a landmark's name across the top.
// They age by the world's frames, so nothing fades while a screen is up.
#include "ui/hud/hud.h"

#include <string.h>

enum {
    MOST_SHOWN = 4,
    MOST_LINES = 4,
    ENTRIES_CONSIDERED = 24,
    SHADE = 150,
};

// Seconds.
static const float least_stay = 4;
static const float stay_for_a_byte = 0.05F;
static const float hint_stay = 3; // More than that.
static const float banner_stay = 4.5F;
static const float fade_in = 0.15F;
static const float fade_out = 0.7F;

// Points.
static const float widest_news = 400;
static const float widest_hint = 520;
static const float least_room_for_two_hints = 520;
static const float line_height = 21;
static const float banner_size = 36;
static const float banner_rule = 180;

static const float banner_share_down = 0.2F;
static const cairn_text_style news_style = {CAIRN_FONT_BOOK, 17, .has_shadow = true};
static const cairn_color shade = {5, 6, 11, SHADE};

static float opacity_of(const cairn_viewer* viewer, const cairn_log_entry* entry, float stay)
{
    const float age =
        (float)((int64_t)cairn_world_frame(viewer->world) - entry->frame + 1) / CAIRN_FRAMES_PER_SECOND;
    return cairn_clamp(cairn_min(age / fade_in, (stay - age) / fade_out), 0, 1);
}

static float stay_of(const cairn_sentence* words)
{
    return least_stay + stay_for_a_byte * (float)strlen(words->text);
}

static cairn_ruling ruling_for(const cairn_page* page, const cairn_prose* prose, cairn_box room)
{
    const uint32_t lines = cairn_prose_count_lines(page, prose, room.width);
    const uint32_t shown = lines < MOST_LINES ? lines : MOST_LINES;
    return (cairn_ruling){cairn_cut_bottom(&room, line_height * (float)shown), line_height, .shown = shown};
}

static bool is_hint(const cairn_log_entry* entry)
{
    return entry->kind == CAIRN_ENTRY_TOLD && entry->tone == CAIRN_TONE_HINT;
}

// The latest that `is_wanted`, from the one before `*index`, which begins as the count. Null when there is
// none.
static const cairn_log_entry* look_back(const cairn_viewer* viewer, uint32_t* index,
                                        bool (*is_wanted)(const cairn_log_entry*))
{
    const cairn_log_entry_list* entries = cairn_entries_of(viewer);
    while (*index > 0 && entries->count - *index < ENTRIES_CONSIDERED) {
        const cairn_log_entry* entry = &entries->items[--*index];
        if (is_wanted(entry)) {
            return entry;
        }
    }
    return NULL;
}

static bool is_news(const cairn_log_entry* entry)
{
    return (entry->kind == CAIRN_ENTRY_TOLD && !is_hint(entry)) || entry->kind == CAIRN_ENTRY_GAINED ||
           entry->kind == CAIRN_ENTRY_DONE;
}

static bool is_discovery(const cairn_log_entry* entry)
{
    return entry->kind == CAIRN_ENTRY_FOUND;
}

// It stays high enough for the longest entry, if it was, so that the latest is not lost.
static cairn_box lifted_to(cairn_box room, float bottom)
{
    bottom = cairn_min(bottom, room.top + room.height);
    room.height = cairn_min(room.height, cairn_max(bottom - room.top, MOST_LINES * line_height));
    room.top = bottom - room.height;
    return room;
}

void cairn_hud_news(cairn_page* page, cairn_box room, cairn_box prompt, const cairn_viewer* viewer,
                    const cairn_key_names* keys)
{
    room.width = cairn_min(room.width, cairn_min(widest_news, page->bounds.width / 3));
    if (prompt.width > 0 && prompt.left < room.left + room.width) {
        room = lifted_to(room, prompt.top - CAIRN_UI_GAP);
    }
    uint32_t index = cairn_entries_of(viewer)->count;
    const cairn_log_entry* entry = NULL;
    for (uint32_t i = 0; i < MOST_SHOWN && (entry = look_back(viewer, &index, is_news)) != NULL; i++) {
        const cairn_sentence words = cairn_sentence_of_entry(viewer->world, keys, entry);
        const float opacity = opacity_of(viewer, entry, stay_of(&words));
        const cairn_prose prose =
            cairn_prose_of(&words, cairn_in_color(news_style, cairn_color_of_entry(entry)));
        const cairn_ruling ruling =
            opacity > 0
                ? ruling_for(page, &prose, cairn_centered(room, room.width - 4 * CAIRN_UI_GAP, room.height))
                : (cairn_ruling){0};
        if (opacity > 0 && ruling.box.height <= room.height) {
            const cairn_group group = cairn_page_open(page);
            cairn_box plate = cairn_cut_bottom(&room, ruling.box.height);
            plate.width = cairn_prose_set(page, &prose, &ruling, 0) + 4 * CAIRN_UI_GAP;
            cairn_page_close(page, group, plate, (cairn_panel_style){.fill = shade, .radius = CAIRN_UI_GAP},
                             0);
            cairn_page_fade(page, group, opacity);
            cairn_cut_bottom(&room, CAIRN_UI_GAP / 2);
        }
    }
}

static float add_hint(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                      const cairn_key_names* keys, const cairn_log_entry* entry)
{
    const cairn_sentence words = cairn_sentence_of_entry(viewer->world, keys, entry);
    const float opacity = opacity_of(viewer, entry, stay_of(&words) + hint_stay);
    if (opacity <= 0 || entry->is_withdrawn) {
        return 0;
    }
    const cairn_prose prose =
        cairn_prose_of(&words, cairn_aligned(cairn_in_color(news_style, CAIRN_UI_PAPER), CAIRN_ALIGN_MIDDLE));
    room = cairn_centered(room, room.width - 2 * CAIRN_UI_PADDING, room.height - CAIRN_UI_PADDING);
    const cairn_ruling ruling =
        ruling_for(page, &prose, cairn_centered(room, cairn_min(room.width, widest_hint), room.height));
    const cairn_group group = cairn_page_open(page);
    const float width = cairn_prose_set(page, &prose, &ruling, 0);
    cairn_panel_style style = CAIRN_UI_PANEL;
    style.rim = cairn_with_alpha(CAIRN_UI_BRASS, SHADE);
    cairn_page_close(
        page, group,
        cairn_centered(ruling.box, width + 2 * CAIRN_UI_PADDING, ruling.box.height + CAIRN_UI_PADDING), style,
        0);
    cairn_page_fade(page, group, opacity);
    return ruling.box.height + CAIRN_UI_PADDING + CAIRN_UI_GAP;
}

// The one before the latest stays too, if there is room, in case it has not been read.
float cairn_hud_hints(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                      const cairn_key_names* keys)
{
    const uint32_t most = room.height >= least_room_for_two_hints ? 2 : 1;
    const float height = room.height;
    uint32_t index = cairn_entries_of(viewer)->count;
    const cairn_log_entry* entry = NULL;
    for (uint32_t i = 0; i < most && (entry = look_back(viewer, &index, is_hint)) != NULL; i++) {
        cairn_cut_bottom(&room, add_hint(page, room, viewer, keys, entry));
    }
    return height - room.height;
}

void cairn_hud_banner(cairn_page* page, cairn_box room, const cairn_viewer* viewer)
{
    uint32_t index = cairn_entries_of(viewer)->count;
    const cairn_log_entry* entry = look_back(viewer, &index, is_discovery);
    const float opacity = entry != NULL ? opacity_of(viewer, entry, banner_stay) : 0;
    if (entry == NULL || opacity <= 0) {
        return;
    }
    const cairn_phrase title = cairn_phrase_of_name(viewer->world, entry->subject);
    cairn_text_style style = {CAIRN_FONT_TITLE, banner_size, CAIRN_UI_PAPER, CAIRN_ALIGN_MIDDLE, true};
    style.size *=
        cairn_clamp(room.width / (cairn_page_measure(page, style, title.text) + banner_size), 0.5F, 1);
    cairn_cut_top(&room, room.height * banner_share_down);
    const cairn_group group = cairn_page_open(page);
    cairn_page_line(page, cairn_cut_top(&room, banner_size + CAIRN_UI_GAP), style, title.text);
    cairn_page_panel(page, cairn_centered(cairn_cut_top(&room, CAIRN_UI_PADDING), banner_rule, 1),
                     (cairn_panel_style){.fill = CAIRN_UI_BRASS});
    cairn_page_fade(page, group, opacity);
}
