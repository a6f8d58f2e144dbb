// Listing the world's faults, and the records that its ring had no room for.
#include "game/why/phrase.h"

enum {
    MOST_TROUBLES = 8
};

typedef struct listing {
    const char* heading;
    bool shows_frames;
    uint32_t count;
} listing;

static uint64_t frame_of_trouble(const cairn_history* history, uint32_t number)
{
    return history->entries.items[history->troubles.items[number]].record.frame;
}

static void list_trouble(cairn_history* history, listing* list, uint32_t number)
{
    const uint32_t at = history->troubles.items[number];
    const cairn_why_record* record = &history->entries.items[at].record;
    if (++list->count > MOST_TROUBLES) {
        return;
    }
    cairn_text_add(&history->answer, list->count == 1 ? list->heading : "");
    cairn_say(history, at, list->shows_frames ? "    frame {frame}: " : "    ");
    if (record->kind == CAIRN_WHY_LOST) {
        cairn_say(history, at, "the trace had no room for {count} record{s}, so parts are missing\n");
    } else {
        cairn_say(history, at, record->count > 1 ? "{text} ({count} times)\n" : "{text}\n");
    }
}

static void end_list(cairn_history* history, const listing* list)
{
    if (list->count > MOST_TROUBLES) {
        cairn_text_format(&history->answer, "    ... and %u more\n", list->count - MOST_TROUBLES);
    }
}

void cairn_tell_troubles(cairn_history* history, uint64_t first_frame, uint64_t last_frame,
                         const char* heading)
{
    listing list = {.heading = heading, .shows_frames = first_frame < last_frame};
    for (uint32_t i = 0; i < history->troubles.count; i++) {
        if (frame_of_trouble(history, i) >= first_frame && frame_of_trouble(history, i) <= last_frame) {
            list_trouble(history, &list, i);
        }
    }
    end_list(history, &list);
}

// A script may fail in every frame, so the search is by halves. Frames can repeat, but entries only rise.
void cairn_tell_troubles_beside(cairn_history* history, uint32_t at)
{
    const uint64_t frame = history->entries.items[at].record.frame;
    uint32_t first = 0;
    for (uint32_t end = history->troubles.count; first < end;) {
        const uint32_t middle = first + (end - first) / 2;
        if (history->troubles.items[middle] < at) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    while (first > 0 && frame_of_trouble(history, first - 1) == frame) {
        first--;
    }
    listing list = {.heading = "  Faults in this frame:\n"};
    for (uint32_t i = first; i < history->troubles.count && frame_of_trouble(history, i) == frame; i++) {
        list_trouble(history, &list, i);
    }
    end_list(history, &list);
}
