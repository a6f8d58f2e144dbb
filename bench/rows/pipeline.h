// The dodge chain: its data and its arithmetic, which every contestant shares. They differ only in how they
// store the state and bring each event to it. The parameter is the frames between one entity's dodges.
#ifndef BENCH_ROWS_PIPELINE_H
#define BENCH_ROWS_PIPELINE_H

#include "bench.h"

enum {
    PIPELINE_ENTITIES = 100000,
    PIPELINE_10_PERIOD = 10,
    ACROBAT_SPACING = 4,
    MOVE_NONE = 0,
    MOVE_ROLL = 1,
    MOVE_FLIP = 2,
};

CAIRN_SHARED_STRUCT(PIPELINE_TABLES, dodge_event, (cairn_vec2, direction, "Where to."),
                    (uint32_t, move, "Empty until a system fills it."), (float, reach, "How far."));

CAIRN_SHARED_STRUCT(PIPELINE_TABLES, controls_state, (uint32_t, countdown, "Frames to the next dodge."),
                    (uint32_t, period, "Frames between dodges."), (cairn_vec2, stick, "Where it points."));

// Dodge and Acrobatic each have one of these.
CAIRN_SHARED_STRUCT(PIPELINE_TABLES, skill_state, (uint32_t, move, "The move it gives."),
                    (float, reach, "How far that goes."), (uint32_t, uses, "Times used."),
                    (float, travelled, "The sum of their reach."));

CAIRN_SHARED_STRUCT(PIPELINE_TABLES, animation_state, (uint32_t, move, "The move playing."),
                    (uint32_t, plays, "Moves played."), (cairn_vec2, offset, "Where they have led."));

CAIRN_INLINE bool is_acrobat(uint32_t index)
{
    return index % ACROBAT_SPACING == 0;
}

// The phases are random, so no branch predictor can learn who dodges next.
CAIRN_INLINE controls_state first_controls(uint32_t index, uint32_t period)
{
    cairn_random random = {cairn_scramble(index)};
    controls_state controls = {1 + cairn_random_below(&random, period), period, {0, 0}};
    controls.stick = cairn_vec2_from_angle(cairn_random_between(&random, -CAIRN_PI, CAIRN_PI));
    return controls;
}

CAIRN_INLINE skill_state first_skill(uint32_t move)
{
    const skill_state skill = {move, 1.5F * (float)move, 0, 0};
    return skill;
}

/// True when it is time to dodge.
CAIRN_INLINE bool count_down(controls_state* controls)
{
    if (--controls->countdown != 0) {
        return false;
    }
    controls->countdown = controls->period;
    return true;
}

CAIRN_INLINE dodge_event empty_dodge(const controls_state* controls)
{
    const dodge_event event = {controls->stick, MOVE_NONE, 0};
    return event;
}

CAIRN_INLINE void fill_move(skill_state* skill, dodge_event* event)
{
    event->move = skill->move;
    event->reach = skill->reach;
    skill->uses++;
    skill->travelled += skill->reach;
}

CAIRN_INLINE void override_move(skill_state* skill, dodge_event* event)
{
    if (event->move != MOVE_NONE) {
        fill_move(skill, event);
    }
}

CAIRN_INLINE void play_move(animation_state* animation, const dodge_event* event)
{
    if (event->move != MOVE_NONE) {
        animation->move = event->move;
        animation->plays++;
        animation->offset =
            cairn_vec2_add(animation->offset, cairn_vec2_scale(event->direction, event->reach));
    }
}

/// Folds one entity's state into a checksum. `acrobatic` may be null.
CAIRN_API uint64_t pipeline_fold(uint64_t sum, const controls_state* controls, const skill_state* dodge,
                                 const skill_state* acrobatic, const animation_state* animation);

struct bench_stage;
struct cairn_system_def;

/// Cairn's side, in steps: a registry that knows the event, and then a world with this system as Acrobatic.
CAIRN_API void pipeline_open(struct bench_stage* stage, uint32_t entity_count);
CAIRN_API void pipeline_populate(struct bench_stage* stage, const struct cairn_system_def* acrobatic,
                                 uint32_t period);
CAIRN_API uint64_t pipeline_checksum(void* state); ///< The state begins with a stage.

CAIRN_API const bench_contestant pipeline_cairn;
CAIRN_API const bench_contestant pipeline_objects;
CAIRN_API const bench_contestant pipeline_objects_fused;
CAIRN_API const bench_contestant pipeline_entt;
CAIRN_API const bench_contestant pipeline_entt_signal;
CAIRN_API const bench_contestant pipeline_arrays;

#endif
