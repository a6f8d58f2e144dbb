#include "systems/standard.h"

CAIRN_STRUCT(sound_settings, (cairn_name, cue, "The sound's name."),
             (float, radius, "How far it carries.", .initial = 20, .unit = "m", CAIRN_RANGE(0, 1000)));

const cairn_system_def cairn_sound_system = {
    .name = "sound",
    .help = "Marks where a sound comes from. The engine has no audio output, so a host must play it.",
    .order = CAIRN_ORDER_PRESENT,
    .settings = CAIRN_TYPE(sound_settings),
};
