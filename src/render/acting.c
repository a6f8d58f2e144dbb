// A pose is `idle`, blended toward `walk` and `run` by speed, and then toward `crouch` and `sneak`. A stance
// takes over the upper body. Over that goes a move that was cut short, as it fades, and last the move in
// progress, which fades in and out at its ends.
#include "render/acting.h"

#include "render/gesture.h"

static const float move_fade = 0.1F;       // The part of a move, at each end, that is blended.
static const float change_time = 0.12F;    // Seconds for a stance to come or go, and a broken move to fade.
static const float longest_gap = 0.5F;     // Seconds between pictures, past which the last tells nothing.
static const float rhythm_spread = 360.0F; // Seconds by which figures' idles differ.

enum {
    LONGEST_FALLBACK = 8
};

typedef struct choice {
    const cairn_reel* reel;
    cairn_name name; // The move that it was found under.
} choice;

float cairn_figure_trait(const cairn_figure* figure, uint32_t trait)
{
    cairn_random random = {cairn_mix(figure->variation, trait)};
    return cairn_random_between(&random, -1, 1);
}

static const cairn_move* find_move(const cairn_role* role, cairn_name name)
{
    return cairn_name_is_empty(name) ? NULL
                                     : cairn_registry_find(role->registry, CAIRN_TYPE(cairn_move), name);
}

static cairn_name alias_of(const cairn_alias_map* map, cairn_name name, cairn_name otherwise)
{
    const cairn_alias_map_entry* entry = cairn_map_find(map, sizeof *entry, name.hash);
    return entry != NULL ? entry->value : otherwise;
}

static choice choose_reel(const cairn_role* role, cairn_name name, cairn_name clip, uint32_t depth)
{
    if (cairn_name_is_empty(name) || depth > LONGEST_FALLBACK) {
        return (choice){0};
    }
    const cairn_alias_map* moves = &role->rig->moves;
    const cairn_move* move = find_move(role, name);
    if (cairn_name_is_empty(clip)) {
        clip = move != NULL && !cairn_name_is_empty(move->clip) ? move->clip : name;
    }
    choice found = {
        cairn_skeleton_find_reel(role->skeleton, alias_of(moves, name, alias_of(moves, clip, clip))), name};
    const cairn_name none = {0};
    if (found.reel == NULL) {
        found = choose_reel(role, alias_of(&role->rig->fallbacks, name, none), none, depth + 1);
    }
    return found.reel == NULL && move != NULL ? choose_reel(role, move->fallback, none, depth + 1) : found;
}

static const cairn_reel* find_reel(const cairn_role* role, cairn_name name)
{
    return choose_reel(role, name, name, 0).reel;
}

static bool is_fatal(const cairn_role* role, cairn_name name)
{
    for (uint32_t depth = 0; depth <= LONGEST_FALLBACK; depth++) {
        const cairn_move* move = find_move(role, name);
        if (cairn_name_equals(name, cairn_name_of("die")) || move == NULL) {
            break;
        }
        name = move->fallback;
    }
    return cairn_name_equals(name, cairn_name_of("die"));
}

// Bends time so that the clip's blow lands with the move's. A clip of primitives was made for the move that
// it is named after.
static float align_strike(const cairn_role* role, const cairn_move* move, choice chosen, float phase)
{
    const cairn_share_map_entry* given = cairn_map_find(&role->rig->strikes, sizeof *given, chosen.name.hash);
    const cairn_move* own = role->skeleton->is_imported ? NULL : find_move(role, chosen.name);
    const float made = own != NULL ? own->strike / own->duration : 0;
    const float in_clip = given != NULL ? given->value : made;
    const float in_move = move != NULL ? move->strike / move->duration : 0;
    if (in_clip <= 0 || in_move <= 0) {
        return phase;
    }
    return phase <= in_move ? in_clip * phase / in_move
                            : cairn_lerp(in_clip, 1, (phase - in_move) / (1 - in_move));
}

static void show_beat(const cairn_role* role, cairn_beat beat, float weight, cairn_acting_layer layer,
                      cairn_acting* acting)
{
    const cairn_name name = cairn_name_is_empty(beat.move) ? beat.clip : beat.move;
    if (cairn_name_is_empty(name) || weight <= 0) {
        return;
    }
    const cairn_move* move = find_move(role, name);
    const choice chosen = choose_reel(role, name, beat.clip, 0);
    const bool stays_down = is_fatal(role, name);
    if (stays_down) {
        acting->layers[CAIRN_ACTING_IDLE].phase = 0; // The dead do not fidget.
    }
    if (chosen.reel != NULL) {
        const float from_end = stays_down ? beat.phase : cairn_min(beat.phase, 1 - beat.phase);
        acting->layers[layer] = (cairn_layer_pose){.reel = chosen.reel,
                                                   .phase = align_strike(role, move, chosen, beat.phase),
                                                   .weight = weight * cairn_min(from_end / move_fade, 1)};
    }
    // A stagger can stand in for a death, but the body must still fall.
    if (move != NULL && (chosen.reel == NULL || (stays_down && !is_fatal(role, chosen.name)))) {
        const cairn_bone_pose gesture = cairn_gesture(move, stays_down, beat.phase);
        const bool is_new = layer == CAIRN_ACTING_MOVE && acting->gestures;
        cairn_bone_pose_blend(&acting->gesture, &gesture,
                              is_new ? cairn_min(beat.phase / move_fade, 1) : weight);
        acting->gestures = true;
    }
}

static float loop_phase(double progress, float period)
{
    const double loops = period > 0 ? progress / (double)period : 0.0;
    return (float)(loops - floor(loops));
}

static cairn_layer_pose loop_in_time(const cairn_reel* reel, double time, float weight)
{
    return (cairn_layer_pose){
        .reel = reel, .phase = reel != NULL ? loop_phase(time, reel->period) : 0, .weight = weight};
}

// Metres to a loop, for a figure of size 1.
static float pace_of(const cairn_role* role, const cairn_reel* reel, float speed)
{
    return reel == NULL ? 0 : reel->period * (role->skeleton->is_imported ? speed : role->scale);
}

// Both gaits share one phase, so that their feet agree while they are mixed.
static void show_gait(const cairn_role* role, const cairn_figure* figure, cairn_actor_memory* memory,
                      cairn_acting* acting)
{
    const cairn_rig* rig = role->rig;
    const cairn_reel* walk = find_reel(role, cairn_name_of("walk"));
    const cairn_reel* run = find_reel(role, cairn_name_of("run"));
    const float walking = cairn_clamp(figure->speed / rig->walk_speed, 0, 1);
    float running = cairn_clamp((figure->speed - rig->walk_speed) / (rig->run_speed - rig->walk_speed), 0, 1);
    if (walk == NULL || run == NULL) {
        running = run != NULL ? 1 : 0;
    }
    const float pace = figure->scale * cairn_lerp(pace_of(role, walk, rig->walk_speed),
                                                  pace_of(role, run, rig->run_speed), running);
    memory->gait =
        loop_phase((double)(memory->gait * pace) + (double)(figure->stride - memory->stride), pace);
    acting->layers[CAIRN_ACTING_WALK] =
        (cairn_layer_pose){.reel = walk, .phase = memory->gait, .weight = walking};
    acting->layers[CAIRN_ACTING_RUN] =
        (cairn_layer_pose){.reel = run, .phase = memory->gait, .weight = walking * running};
}

// It sneaks in step with its walk.
static void show_crouch(const cairn_role* role, const cairn_figure* figure, double time, cairn_acting* acting)
{
    const float depth = glm_smoothstep(0, 1, figure->crouch);
    const cairn_reel* crouch = find_reel(role, cairn_name_of("crouch"));
    const cairn_reel* sneak = find_reel(role, cairn_name_of("sneak"));
    if (crouch == NULL || sneak == NULL) {
        acting->gesture = cairn_stoop(depth);
        acting->gestures = true;
        return;
    }
    const cairn_layer_pose walk = acting->layers[CAIRN_ACTING_WALK];
    acting->layers[CAIRN_ACTING_CROUCH] = loop_in_time(crouch, time, depth);
    acting->layers[CAIRN_ACTING_SNEAK] =
        (cairn_layer_pose){.reel = sneak, .phase = walk.phase, .weight = depth * walk.weight};
}

static void recollect(const cairn_figure* figure, double time, cairn_actor_memory* memory)
{
    const cairn_beat beat = {figure->move, figure->clip, cairn_clamp(figure->clip_phase, 0, 1)};
    const float elapsed = (float)(time - memory->time);
    if (!memory->is_known || elapsed < 0 || elapsed > longest_gap) {
        *memory = (cairn_actor_memory){
            .is_known = true, .time = time, .beat = beat, .stance = figure->stance, .stance_weight = 1};
        return;
    }
    const float change = elapsed / change_time;
    const bool goes_on = cairn_name_equals(beat.move, memory->beat.move) &&
                         cairn_name_equals(beat.clip, memory->beat.clip) && beat.phase >= memory->beat.phase;
    if (!goes_on && !cairn_name_is_empty(memory->beat.clip)) {
        memory->cut_short = memory->beat;
        memory->cut_short_weight = 1;
    }
    memory->cut_short_weight = cairn_max(memory->cut_short_weight - change, 0);
    // One stance is let go before the next is taken up.
    if (memory->stance_weight <= 0 || cairn_name_is_empty(memory->stance)) {
        memory->stance = figure->stance;
        memory->stance_weight = 0;
    }
    const bool holds = cairn_name_equals(memory->stance, figure->stance);
    memory->stance_weight = cairn_clamp(memory->stance_weight + (holds ? change : -change), 0, 1);
    memory->beat = beat;
    memory->time = time;
}

cairn_acting cairn_act(const cairn_role* role, const cairn_figure* figure, double time,
                       cairn_actor_memory* memory)
{
    recollect(figure, time, memory);
    cairn_acting acting = {.gesture = {.rotation.w = 1, .scale = {{1, 1, 1, 0}}}};
    if (role->skeleton->bone_count > 0) {
        const double own_time =
            time + (double)(rhythm_spread * cairn_figure_trait(figure, CAIRN_TRAIT_RHYTHM));
        acting.layers[CAIRN_ACTING_IDLE] = loop_in_time(find_reel(role, cairn_name_of("idle")), own_time, 1);
        if (figure->speed > 0) {
            show_gait(role, figure, memory, &acting);
        }
        cairn_layer_pose* stance = &acting.layers[CAIRN_ACTING_STANCE];
        *stance = loop_in_time(find_reel(role, memory->stance), own_time, memory->stance_weight);
        stance->is_partial = true;
        stance->top_bone = cairn_skeleton_find_bone(role->skeleton, role->rig->upper_body);
    }
    if (figure->crouch > 0) {
        show_crouch(role, figure, time, &acting);
    }
    memory->stride = figure->stride;
    show_beat(role, memory->cut_short, memory->cut_short_weight, CAIRN_ACTING_CUT_SHORT, &acting);
    show_beat(role, memory->beat, 1, CAIRN_ACTING_MOVE, &acting);
    return acting;
}
