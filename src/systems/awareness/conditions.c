// What a tree can ask about a creature and its foe. Of a foe it learns nothing unless it sees them.
#include "systems/awareness/leaves.h"

#define RUNNING_SPEED 3.0F // Metres a second.

CAIRN_STRUCT(feels_settings, (cairn_alertness, is, "How roused it must be."));

CAIRN_LEAF(feels)
{
    const feels_settings* settings = self->settings;
    return cairn_succeed_if(cairn_own_awareness(self).alertness == settings->is);
}

const cairn_leaf_def cairn_feels_leaf = {
    .name = "feels",
    .help = "Whether it is calm, suspicious, alert or searching.",
    .settings = CAIRN_TYPE(feels_settings),
    .instant = true,
    .tick = feels,
};

CAIRN_LEAF(sees_foe)
{
    return cairn_succeed_if(cairn_own_awareness(self).sees_foe);
}

const cairn_leaf_def cairn_sees_foe_leaf = {
    .name = "sees_foe",
    .help = "Whether it saw a foe at its last glance.",
    .instant = true,
    .tick = sees_foe,
};

CAIRN_LEAF(fears_foe)
{
    return cairn_succeed_if(cairn_own_awareness(self).fears_foe);
}

const cairn_leaf_def cairn_fears_foe_leaf = {
    .name = "fears_foe",
    .help = "Whether its foe is of a faction that it runs from.",
    .instant = true,
    .tick = fears_foe,
};

CAIRN_STRUCT(lead_within_settings,
             (float, distance, "How near.", .initial = 4, .unit = "m", CAIRN_RANGE(0, 1000)));

CAIRN_LEAF(lead_within)
{
    const lead_within_settings* settings = self->settings;
    return cairn_succeed_if(cairn_own_awareness(self).suspicion > 0 &&
                            cairn_vec2_length(cairn_way_to_lead(self)) <= settings->distance);
}

const cairn_leaf_def cairn_lead_within_leaf = {
    .name = "lead_within",
    .help = "Whether the place where it last noticed something is near.",
    .settings = CAIRN_TYPE(lead_within_settings),
    .instant = true,
    .tick = lead_within,
};

CAIRN_STRUCT(is_alone_settings,
             (uint32_t, friends, "How many it needs close by.", .initial = 1, CAIRN_RANGE(0, 1000)));

CAIRN_LEAF(is_alone)
{
    const is_alone_settings* settings = self->settings;
    return cairn_succeed_if(settings->friends > 0 && cairn_own_awareness(self).friends < settings->friends);
}

const cairn_leaf_def cairn_is_alone_leaf = {
    .name = "is_alone",
    .help = "Whether it has too few friends close by.",
    .settings = CAIRN_TYPE(is_alone_settings),
    .instant = true,
    .tick = is_alone,
};

CAIRN_STRUCT(is_wounded_settings,
             (float, below, "A share of its full health.", .initial = 0.5, CAIRN_RANGE(0, 1)));

CAIRN_LEAF(is_wounded)
{
    const is_wounded_settings* settings = self->settings;
    cairn_vitals_query vitals = {0};
    return cairn_succeed_if(settings->below > 0 &&
                            CAIRN_ASK(self, cairn_entity_of(self), cairn_vitals_query, &vitals) &&
                            vitals.health < vitals.max_health * settings->below);
}

const cairn_leaf_def cairn_is_wounded_leaf = {
    .name = "is_wounded",
    .help = "Whether it has little health left.",
    .settings = CAIRN_TYPE(is_wounded_settings),
    .instant = true,
    .tick = is_wounded,
};

CAIRN_LEAF(foe_runs)
{
    const cairn_awareness_query knows = cairn_own_awareness(self);
    cairn_motion_query motion = {0};
    return cairn_succeed_if(knows.sees_foe && CAIRN_ASK(self, knows.foe, cairn_motion_query, &motion) &&
                            cairn_vec2_dot(motion.velocity, cairn_vec2_normalize(cairn_way_to_lead(self))) >
                                RUNNING_SPEED);
}

const cairn_leaf_def cairn_foe_runs_leaf = {
    .name = "foe_runs",
    .help = "Whether it sees its foe running away.",
    .instant = true,
    .tick = foe_runs,
};

CAIRN_STRUCT(foe_strikes_settings,
             (float, chance, "That it sees any one blow coming.", .initial = 1, CAIRN_RANGE(0, 1)),
             (float, reaction, "How long the move must have been playing.", .initial = 0.08, .unit = "s",
              CAIRN_RANGE(0, 10)),
             (float, distance, "How near the foe must be.", .initial = 3, .unit = "m", CAIRN_RANGE(0, 100)));

// The draw goes by the frame in which the move began, so that it falls alike all through one blow.
static bool sees_it_coming(cairn_self* self, const cairn_leaf_call* leaf, uint32_t frames_played)
{
    const foe_strikes_settings* settings = self->settings;
    const cairn_world* world = cairn_world_of(self);
    const uint64_t watcher = cairn_mix(cairn_entity_key(cairn_entity_of(self)), leaf->private_node->node);
    cairn_random random = {
        cairn_mix(cairn_mix(cairn_world_seed(world), watcher), cairn_world_frame(world) - frames_played)};
    return cairn_random_fraction(&random) < settings->chance;
}

CAIRN_LEAF(foe_strikes)
{
    const foe_strikes_settings* settings = self->settings;
    const cairn_awareness_query knows =
        settings->chance > 0 ? cairn_own_awareness(self) : (cairn_awareness_query){0};
    if (!knows.sees_foe) {
        return CAIRN_BEHAVIOR_FAILURE;
    }
    const cairn_activity_query theirs = cairn_activity_of(self, knows.foe);
    const cairn_move* move = CAIRN_DEFINITION(self, cairn_move, theirs.move);
    return cairn_succeed_if(
        move != NULL && move->power > 0 && theirs.frames < cairn_frames_in(move->strike) &&
        theirs.frames >= cairn_frames_in(settings->reaction) && sees_it_coming(self, leaf, theirs.frames) &&
        cairn_vec2_length(cairn_way_to_lead(self)) <= settings->distance &&
        !cairn_activity_of(self, cairn_entity_of(self)).busy);
}

const cairn_leaf_def cairn_foe_strikes_leaf = {
    .name = "foe_strikes",
    .help = "Whether it sees a blow coming from its foe, and is free to do something about it.",
    .settings = CAIRN_TYPE(foe_strikes_settings),
    .instant = true,
    .tick = foe_strikes,
};
