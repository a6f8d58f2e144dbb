#include "systems/combat/combat.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(remains_settings,
             (cairn_name, preset, "What it leaves.", .initial_text = "corpse", .refers_to = "presets"),
             (cairn_name, move, "How it falls.", .initial_text = "die", .refers_to = "moves"));

CAIRN_ON(cairn_died_event, leave_a_body)
{
    const remains_settings* settings = self->settings;
    const cairn_locate_query here = cairn_locate_self(self);
    if (!here.found || cairn_name_is_empty(settings->preset)) {
        return;
    }
    cairn_appearance_query look = {.blend = 1, .scale = 1};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_appearance_query, &look);
    const cairn_entity body = cairn_spawn(self, settings->preset);
    CAIRN_BRIEF(self, body, cairn_teleport_event, .position = here.position, .facing = here.facing,
                .scale = here.scale);
    CAIRN_BRIEF(self, body, cairn_fall_event, .look = look, .move = settings->move);
}

const cairn_system_def cairn_remains_system = {
    .name = "remains",
    .help = "Leaves something that looks like the entity where it dies.",
    .order = CAIRN_ORDER_HARM + 50,
    .settings = CAIRN_TYPE(remains_settings),
    .own = CAIRN_HANDLERS(&leave_a_body),
};
