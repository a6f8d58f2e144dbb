// The autopilot's jobs. Each goes by its senses and its notes, and says what to press. docs/autopilot.md
// describes them. When memory runs out it forgets, and plays on.
#ifndef CAIRN_SRC_GAME_AUTOPILOT_PILOT_H
#define CAIRN_SRC_GAME_AUTOPILOT_PILOT_H

#include "game/autopilot/notes.h"
#include "game/autopilot/senses.h"

enum {
    CAIRN_PILOT_SECOND = CAIRN_FRAMES_PER_SECOND,
    CAIRN_FRAMES_PER_THOUGHT = 15,
};

/// What every job needs. It lasts for one frame.
typedef struct cairn_pilot {
    const cairn_senses* senses;
    cairn_allocator heap;
    cairn_pilot_notes* notes;
    cairn_pilot_floor* floor;
    int64_t frame;
    bool thinks; ///< It takes stock in this frame. In the others it only reacts.
    cairn_felt_body body;
    cairn_seen_creature creatures[CAIRN_MOST_SIGHTED];
    uint32_t creature_count;
    cairn_input input;
} cairn_pilot;

CAIRN_INLINE float cairn_pilot_distance(const cairn_pilot* pilot, cairn_vec2 point)
{
    return cairn_vec2_distance(pilot->body.position, point);
}

/// With length 1, or zero.
CAIRN_INLINE cairn_vec2 cairn_pilot_toward(const cairn_pilot* pilot, cairn_vec2 point)
{
    return cairn_vec2_normalize(cairn_vec2_subtract(point, pilot->body.position));
}

// autopilot.c

/// Chooses the input for `pilot->frame`, given the members up to that one.
void cairn_pilot_play(cairn_pilot* pilot);

/// Random numbers that follow from the frame. They are no part of the play.
cairn_random cairn_pilot_whim(const cairn_pilot* pilot);

/// One of its gauges; zeroed if it has none of that name.
cairn_felt_gauge cairn_pilot_gauge(const cairn_pilot* pilot, const char* name);

/// How full that is, from 0 to 1; 1 if it has none.
float cairn_pilot_share(const cairn_pilot* pilot, const char* name);

/// Has nothing to do with a foe, a preset or an answer for some seconds, times the number of times so far.
void cairn_pilot_snub(cairn_pilot* pilot, uint64_t key, uint32_t seconds);
bool cairn_pilot_snubs(const cairn_pilot* pilot, uint64_t key);

// leads.c

typedef struct cairn_belongings_list {
    cairn_appraisal items[CAIRN_MOST_CARRIED];
    uint32_t count;
} cairn_belongings_list;

/// Notes what is in sight or in the journal, and forgets what is seen to be gone.
void cairn_pilot_note_leads(cairn_pilot* pilot, const cairn_belongings_list* carried);

cairn_lead* cairn_pilot_lead(const cairn_pilot* pilot, int64_t key);

// goals.c

/// Each round of despair goes through these.
enum cairn_despair_stage {
    CAIRN_SEARCHES_NOOKS = 1,
    CAIRN_BREAKS_DOORS,
    CAIRN_TRIES_ALL_AGAIN,
    CAIRN_STARTS_AFRESH,
    CAIRN_DESPAIR_STAGES = CAIRN_STARTS_AFRESH,
};

/// Keeps, drops or replaces its goal.
void cairn_pilot_choose_goal(cairn_pilot* pilot);

/// Walks to its goal, and does there what it came for.
void cairn_pilot_pursue_goal(cairn_pilot* pilot);

// walk.c

typedef enum cairn_headway {
    CAIRN_UNDER_WAY,
    CAIRN_AT_THE_END,
    CAIRN_WAY_LOST, ///< It needs a new route.
} cairn_headway;

/// Plans a route to as near a point as there is room to stand. False if it knows that there is none.
bool cairn_pilot_plan(cairn_pilot* pilot, cairn_vec2 point);

/// Follows its route, through doors and round whatever snags it.
cairn_headway cairn_pilot_walk(cairn_pilot* pilot);

/// Takes back any step, roll or lunge that would carry it into a portal that it does not mean to take.
void cairn_pilot_mind_its_step(cairn_pilot* pilot);

/// Goes any way at all for some frames.
void cairn_pilot_swerve(cairn_pilot* pilot, uint32_t frames);

// fight.c

/// The foe that it should be fighting, or null.
const cairn_seen_creature* cairn_pilot_choose_foe(cairn_pilot* pilot);

void cairn_pilot_fight(cairn_pilot* pilot, const cairn_seen_creature* foe);

// defend.c

/// Dodges, blocks or steps out of the way of what it sees coming. Returns whether it can do nothing else.
bool cairn_pilot_defend(cairn_pilot* pilot);

/// Whether it could take a step or two in a direction.
bool cairn_pilot_has_room(const cairn_pilot* pilot, cairn_vec2 direction);

/// The direction with room that is nearest to straight away from a point.
cairn_vec2 cairn_pilot_way_from(const cairn_pilot* pilot, cairn_vec2 point);

// worth.c

float cairn_blow_worth(const cairn_felt_blow* blow);

/// It compares only with that of another item with the same use.
float cairn_item_worth(const cairn_appraisal* item);

/// Whether an item, carried or not, is of any use beside the rest.
bool cairn_pilot_values(const cairn_pilot* pilot, const cairn_belongings_list* carried,
                        const cairn_appraisal* item);

// gear.c

/// Uses, wields, wears, fits or drops one thing, if it should. `foe` may be null.
void cairn_pilot_tend_gear(cairn_pilot* pilot, const cairn_belongings_list* carried,
                           const cairn_seen_creature* foe);

// talk.c

/// Answers. Returns false if there is no conversation.
bool cairn_pilot_talk(cairn_pilot* pilot);

#endif
