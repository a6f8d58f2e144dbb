#define CAIRN_EMITTER_TABLES 1
#include "systems/standard.h"

#include <cairn/systems/sound.h>

CAIRN_STRUCT(sound_settings, (cairn_name, play, "What to play.", .refers_to = "sounds"),
             (float, radius, "How far it carries.", .initial = 20, .unit = "m", CAIRN_RANGE(0, 80)));

CAIRN_ON(cairn_emission_query, emit)
{
    const sound_settings* settings = self->settings;
    *event = (cairn_emission_query){settings->play, settings->radius};
}

const cairn_system_def cairn_sound_system = {
    .name = "sound",
    .help = "Plays a sound where the entity is, as a loop or now and then. No creature hears it.",
    .order = CAIRN_ORDER_PRESENT,
    .settings = CAIRN_TYPE(sound_settings),
    .own = CAIRN_HANDLERS(&emit),
};
