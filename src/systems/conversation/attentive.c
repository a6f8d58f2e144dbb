#include "systems/conversation/talk.h"
#include "systems/surroundings.h"

static const char excuse[] = "it is attending to the player";

CAIRN_ON(cairn_move_event, stand_still)
{
    cairn_cancel(self, excuse);
}

CAIRN_ON(cairn_dodge_event, stand_firm)
{
    cairn_cancel(self, excuse);
}

CAIRN_ON(cairn_attack_event, hold_blow)
{
    cairn_cancel(self, excuse);
}

CAIRN_ON(cairn_keep_attacking_event, hold_fire)
{
    cairn_cancel(self, excuse);
}

// It turns all the way at once, since the world may be held still from the next frame.
CAIRN_TICK(face_the_player)
{
    const cairn_whereabouts* player = cairn_resource(self, &cairn_player_resource);
    cairn_motion_query motion = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_motion_query, &motion);
    if (motion.top_speed > 0) {
        CAIRN_RAISE(self, cairn_displace_event,
                    .face = cairn_vec2_subtract(player->position, cairn_locate_self(self).position),
                    .turn = CAIRN_PI);
    }
}

const cairn_system_def cairn_attentive_system = {
    .name = "attentive",
    .help = "Keeps the entity from walking or fighting, and turns it to the player if it could walk. A "
            "speaker has this while it talks.",
    .order = CAIRN_ORDER_ABILITY - 1,
    .own = CAIRN_HANDLERS(&stand_still, &stand_firm, &hold_blow, &hold_fire),
    .tick = face_the_player,
};
