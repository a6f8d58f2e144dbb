// It goes by the median of a few pictures, so that a level that loads or a shader that compiles changes
// nothing. It steps down at once and up slowly, so that the picture does not flicker between two sizes.
#include "render/pace.h"

enum {
    MOST_STEPS = 4,
    EASY_SPELLS_TO_STEP_UP = 12,
};

static const float step_size = 0.1F;      // Of the full width.
static const double late_seconds = 0.030; // It leaves a margin within a thirtieth of a second.
static const double easy_seconds = 0.025; // A step up from here is not late.
static const double step_saving = 0.9;    // About what a step leaves of a picture's time.

static void judge(cairn_pace* pace, double usual)
{
    pace->easy_spells = usual < easy_seconds && pace->steps_down > 0 ? pace->easy_spells + 1 : 0;
    if (pace->easy_spells == EASY_SPELLS_TO_STEP_UP) {
        pace->easy_spells = 0;
        pace->steps_down--;
    }
    for (; usual > late_seconds && pace->steps_down < MOST_STEPS; pace->steps_down++) {
        usual *= step_saving;
    }
}

void cairn_pace_note(cairn_pace* pace, double seconds)
{
    uint32_t at = pace->count++;
    for (; at > 0 && pace->seconds[at - 1] > seconds; at--) {
        pace->seconds[at] = pace->seconds[at - 1];
    }
    pace->seconds[at] = seconds;
    if (pace->count == CAIRN_PACE_PICTURES) {
        pace->count = 0;
        judge(pace, pace->seconds[CAIRN_PACE_PICTURES / 2]);
    }
}

float cairn_pace_scale(const cairn_pace* pace)
{
    return 1 - step_size * (float)pace->steps_down;
}
