// The autopilot picks up whatever it has room for, until it is laden.
#include "game/autopilot/pilot.h"

enum {
    MOST_CONSIDERED = 4,
    FRAMES_BETWEEN_TAKES = 5,
};

#define LURE 5.0F           // Metres from which it turns aside.
#define HEAVIEST_LOAD 20.0F // Kilograms.

static bool is_wanted(const cairn_pilot* pilot, cairn_entity item)
{
    const float load = cairn_weigh(pilot->host, pilot->player) + cairn_weigh(pilot->host, item);
    return (load <= HEAVIEST_LOAD || cairn_pilot_is_key(pilot, item)) &&
           cairn_has_room_for(pilot->host, pilot->player, item);
}

static void turn_aside(const cairn_pilot* pilot, cairn_input* input)
{
    cairn_hit near[MOST_CONSIDERED];
    const uint32_t count =
        cairn_space_nearest(pilot->space, pilot->here.position, LURE,
                            (cairn_filter){1U << CAIRN_LAYER_ITEMS, pilot->player}, near, MOST_CONSIDERED);
    for (uint32_t i = 0; i < count; i++) {
        if (cairn_pilot_sees(pilot, near[i].position) && is_wanted(pilot, near[i].entity)) {
            input->walk = cairn_pilot_toward(pilot, near[i].position);
            input->dodge = false;
            return;
        }
    }
}

void cairn_pilot_forage(const cairn_pilot* pilot, cairn_input* input)
{
    // Without hands, nobody answers.
    if (!cairn_would_hear(pilot->world, pilot->player, CAIRN_EVENT_DEF(cairn_reach_query))) {
        return;
    }
    if (pilot->may_stray) {
        turn_aside(pilot, input);
    }
    cairn_reach_query reach = {0};
    if (pilot->frame % FRAMES_BETWEEN_TAKES == 0 &&
        CAIRN_ASK(pilot->host, pilot->player, cairn_reach_query, &reach) &&
        !cairn_entity_is_null(reach.item) && is_wanted(pilot, reach.item)) {
        input->deed = CAIRN_DEED_TAKE;
        input->item = reach.item;
    }
}
