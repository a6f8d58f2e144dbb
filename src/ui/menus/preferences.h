// What a player has chosen for themselves. None of it changes how a run goes.
#ifndef CAIRN_SRC_UI_MENUS_PREFERENCES_H
#define CAIRN_SRC_UI_MENUS_PREFERENCES_H

#include "platform/controls.h"

#include <cairn/render.h>

#define CAIRN_ALL_PERCENT 100
#define CAIRN_LEAST_TEXT_SIZE 80
#define CAIRN_MOST_TEXT_SIZE 160

/// Numbers are percentages.
typedef struct cairn_preferences {
    int32_t volume;
    int32_t effects_volume;
    int32_t ambience_volume;
    int32_t text_size;
    int32_t screen_shake;
    bool full_screen;
    cairn_render_quality quality;
    cairn_bindings bindings;
} cairn_preferences;

CAIRN_INLINE float cairn_share_of(int32_t percent)
{
    return (float)percent / CAIRN_ALL_PERCENT;
}

#endif
